"""The words of a round: a file's, the course's, or the shipped ones."""

import os
from collections.abc import Sequence

from hangman_lib.games.alphabet import Alphabet
from hangman_lib.games.herdle import LENGTH
from hangman_lib.games.own_words import read_word_list
from hangman_lib.games.word_choice import herdle_list, secret_words
from hangman_lib.language import tr
from hangman_lib.settings import latest, nearby_settings

WordFile = str | os.PathLike[str]


def for_hangman(file: WordFile | None, column: str | int | None) -> Sequence[str]:
    return secret_words(_own_words(file, column) or of_the_course())


def for_herdle(file: WordFile | None, column: str | int | None) -> tuple[Sequence[str], Alphabet]:
    return herdle_list(_own_words(file, column, LENGTH) or of_the_course())


def of_the_course() -> Sequence[str]:
    return latest(nearby_settings()).words


def _own_words(file: WordFile | None, column: str | int | None, length: int | None = None) -> Sequence[str]:
    """Return the file's words and report what was skipped. With no file there are none."""
    if file is None:
        if column is not None:
            raise ValueError(tr("A column needs a file of words to be read from."))
        return ()
    if not isinstance(file, str | os.PathLike):
        raise ValueError(tr("words must be the path of a text or CSV file, not a {type}.", type=type(file).__name__))
    word_list = read_word_list(file, length=length, column=column)
    if report := word_list.report():
        print(report)
    return word_list.words
