"""Herdle: find a five-letter word in a few attempts."""

import datetime

from hangman_lib.games.herdle import check_guess
from hangman_lib.terminal import dialogue, herdle_round, word_source

__all__ = ["check_guess", "herdle"]


def herdle(
    word: str | None = None,
    date: datetime.date | str | None = None,
    *,
    practice: bool = False,
    marking: str = "herdle",
    arrows: bool = False,
    hard: bool = False,
    any_letters: bool = False,
    words: word_source.WordFile | None = None,
    column: str | int | None = None,
) -> None:
    """Play one round through input() and print(). Type ? for a hint.

    The secret is today's word, unless you give one of `word`, `date` (a date, or "YYYY-MM-DD") and `practice`.

    practice: play a random word.
    marking: "herdle" does not count repeated letters, and "wordle" does.
    arrows: show whether a misplaced letter belongs earlier (<) or later (>).
    hard: each guess must use the letters found so far.
    any_letters: take any five letters as a guess.
    words, column: a text or CSV file of your own words, and the CSV column that holds them.

    A bad argument raises ValueError before the first prompt.
    """
    with dialogue.one_round():
        answers, alphabet = word_source.for_herdle(words, column)
        secret = herdle_round.choose_word(answers, alphabet, word, date, practice)
        herdle_round.play(secret, answers, alphabet, any_letters, marking, arrows, hard)
