"""Judges calls by comparing them with the model's."""
