"""The model answers, written to be read by a beginner.

Each function uses only builtins, its own imports and earlier tasks, because it is copied into the solved notebook.
"""
