"""Fills an assignment's column in the gradebook file of an LMS, and leaves every other byte as it was."""

from autograder.scores.lms_files.filling import Filled, fill

__all__ = ["Filled", "fill"]
