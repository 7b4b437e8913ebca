"""Finds an interactive program, gives it a secret and plays it."""
