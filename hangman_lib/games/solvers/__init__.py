"""Hints. A solver reads only what the player can see, and its effort is bounded by counts, never by the clock."""

from hangman_lib.games.solvers.hangman import hangman_hint
from hangman_lib.games.solvers.herdle import herdle_hint
from hangman_lib.games.solvers.word_sets import Hint

__all__ = ["Hint", "hangman_hint", "herdle_hint"]
