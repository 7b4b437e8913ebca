"""The word lists. The English ones are made by scripts/derive_words.py, and their notices are beside them."""

from functools import cache
from pathlib import Path

from hangman_lib.language import Language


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


def words_of(language: Language, name: str = "words.txt") -> list[str]:
    """Return a list from the language's folder, or no words if it has none."""
    path = language.folder / name
    return path.read_text(encoding="utf-8").split() if path.is_file() else []


def _read(name: str) -> list[str]:
    return (Path(__file__).parent / "wordlists" / name).read_text(encoding="ascii").split()
