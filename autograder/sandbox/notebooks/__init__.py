"""Runs a whole notebook, from top to bottom, in a confined process."""
