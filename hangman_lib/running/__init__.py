"""Turns a learner's cells into statements, and those into a guarded subject. It knows no task."""
