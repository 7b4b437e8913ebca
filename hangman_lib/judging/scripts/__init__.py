"""Judges a script in any wording. What all of a program's runs share is its wording, and what varies is its answer."""
