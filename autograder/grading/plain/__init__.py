"""Grades a plain nbgrader assignment as nbgrader would, but confined, fast and forgiving."""
