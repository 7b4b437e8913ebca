"""Judges handed-in work, and keeps a record of each verdict. Nothing here loads nbgrader."""
