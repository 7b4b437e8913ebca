"""Runs a program on a case, guarded. It knows no task."""
