"""Judges a game of Hangman by playing it, whatever its wording."""
