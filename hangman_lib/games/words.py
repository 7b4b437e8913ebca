"""The shipped word lists. The English ones are made by scripts/derive_words.py, and their notices are beside them."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from hangman_lib.games.alphabet import Alphabet, alphabet_of
from hangman_lib.games.herdle import LENGTH
from hangman_lib.language import spoken


@cache
def hangman_words() -> tuple[str, ...]:
    """Return common words of 4 to 12 letters, in alphabetical order."""
    return tuple(_read("hangman.txt"))


@cache
def herdle_answers() -> tuple[str, ...]:
    """Return the five-letter words that can be the secret, in alphabetical order."""
    return tuple(_read("herdle_answers.txt"))


@cache
def herdle_guesses() -> frozenset[str]:
    """Return the five-letter words that are accepted as a guess. Every answer is one."""
    return frozenset(_read("herdle_guesses.txt"))


def secret_words(own: Sequence[str] = ()) -> Sequence[str]:
    """Return the words to play Hangman on: a course's own, or else its language's, or else the English ones."""
    return own or _of_the_language() or hangman_words()


def herdle_list(own: Sequence[str] = ()) -> tuple[Sequence[str], Alphabet]:
    """Return the five-letter words of the first of those lists that has any, and the alphabet of that whole list."""
    words = own if fives(own) else _of_the_language() or herdle_answers()
    return fives(words), alphabet_of(words)


def fives(words: Sequence[str]) -> list[str]:
    return [word for word in words if len(word) == LENGTH]


def dictionary_for(answers: Sequence[str]) -> set[str] | None:
    """Return the guesses that Herdle accepts, or None for any letters. We have a dictionary only for English."""
    folded = set(map(alphabet_of(answers).fold, answers))
    seems_english = spoken().base == "en" and all(map(str.isascii, answers))
    if seems_english or len(folded & herdle_guesses()) >= 0.75 * len(folded):
        return folded | herdle_guesses()
    return None


def _of_the_language() -> list[str]:
    path = spoken().folder / "words.txt"
    return path.read_text(encoding="utf-8").split() if path.is_file() else []


def _read(name: str) -> list[str]:
    return (Path(__file__).parent / "wordlists" / name).read_text(encoding="ascii").split()
