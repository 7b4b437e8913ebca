"""Our three assignments, a folder each. A task's module has `task`, or a function that makes it from the rules.

Each folder also has its lessons and `answers.py`. A model answer is written for a beginner to read, and uses only
builtins, its own imports and earlier tasks, because it is copied into the solved notebook.
"""

NAME = "Hangman"
WEEKS = ("hangman", "challenge", "herdle")
COMMANDS = ("hangman", "herdle")  # that play in a terminal
