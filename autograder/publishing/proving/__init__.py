"""Proves an instructor's tasks before students meet them.

A fault raises TaskError, with its file and line. A weak task still builds, with warnings in place of "is proved".
"""
