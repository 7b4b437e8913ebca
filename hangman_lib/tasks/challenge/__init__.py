"""The second assignment: rating words, a game with levels, and a first algorithm."""
