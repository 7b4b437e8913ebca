"""Fills an assignment's column in the gradebook file of an LMS, and leaves every other byte as it was."""
