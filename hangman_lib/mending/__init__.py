"""Finds a small edit of the learner's own code that the judge then accepts. It knows no task."""
