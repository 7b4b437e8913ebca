"""The words of a round: the shipped ones, or a teacher's own."""

import os
from collections.abc import Sequence

from hangman_lib.games.herdle import LENGTH
from hangman_lib.games.own_words import read_word_list
from hangman_lib.games.words import hangman_words, herdle_answers

WordFile = str | os.PathLike[str]


def for_hangman(file: WordFile | None, column: str | int | None) -> Sequence[str]:
    return _own_words(file, column) or hangman_words()


def for_herdle(file: WordFile | None, column: str | int | None) -> Sequence[str]:
    return _own_words(file, column, LENGTH) or herdle_answers()


def _own_words(file: WordFile | None, column: str | int | None, length: int | None = None) -> Sequence[str]:
    """Return the file's words and report what was skipped. With no file there are none."""
    if file is None:
        if column is not None:
            raise ValueError("A column needs a file of words to be read from.")
        return ()
    if not isinstance(file, str | os.PathLike):
        raise ValueError(f"words must be the path of a text or CSV file, not a {type(file).__name__}.")
    word_list = read_word_list(file, length=length, column=column)
    if report := word_list.report():
        print(report)
    return word_list.words
