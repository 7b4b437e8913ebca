"""Material for the cases of function tasks."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from random import Random
from string import ascii_lowercase
from typing import Any

from hangman_lib.games.words import hangman_words, words_of
from hangman_lib.language import Language, example, examples, spoken

Cases = Iterator[tuple[Any, ...]]

CASES = 20  # random cases a criterion


def long_word() -> str:
    """Return a word of 15 letters, none of them repeated."""
    return example("uncopyrightable")


def groups(written: str) -> Iterator[tuple[str, ...]]:
    """Yield the parts of each group in a text such as "green/enter pearl/enter", in the course's language."""
    return (tuple(group.split("/")) for group in examples(written.split()))


def guessed(written: str) -> Cases:
    """Yield a word and a list of guesses for each group in a text such as "cat/tca cat/"."""
    return ((word, list(guesses)) for word, guesses in groups(written))


def is_word(text: str) -> bool:
    """True for one or more small letters from a to z."""
    return bool(text) and set(text) <= set(ascii_lowercase)


def has_a_miss(word: str, letters_guessed: list[str]) -> bool:
    return not set(letters_guessed) <= set(word)


def distinct_letters(random: Random, fewest: int, most: int, without: Iterable[str] = "") -> list[str]:
    return random.sample(sorted(set(ascii_lowercase) - set(without)), random.randint(fewest, most))


def real_words(random: Random, count: int, length: int | None = None) -> list[str]:
    return random.sample(_of_length(length, spoken()), count)


@cache
def _of_length(length: int | None, language: Language) -> list[str]:
    words = list(filter(is_word, words_of(language))) or hangman_words()
    return [word for word in words if length in (None, len(word))]


def plain_word(random: Random) -> str:
    """Return a made-up word in which no letter repeats."""
    return "".join(distinct_letters(random, 2, 14))


def word_with_repeats(random: Random) -> str:
    """Return a made-up word in which some letter occurs two to four times."""
    letters = distinct_letters(random, 2, 10)
    return "".join(shuffled(random, letters + random.choices(letters[:2], k=random.randint(1, 3))))


def some_of(random: Random, word: str) -> list[str]:
    """Return some of the word's letters, but never all."""
    letters = sorted(set(word))
    return random.sample(letters, random.randint(0, len(letters) - 1))


def with_misses(random: Random, word: str, hits: Iterable[str]) -> list[str]:
    """Return `hits`, once each, mixed with letters that are not in the word."""
    return shuffled(random, [*dict.fromkeys(hits), *distinct_letters(random, 1, 6, without=word)])


def shuffled(random: Random, items: Iterable[str]) -> list[str]:
    items = list(items)
    return random.sample(items, len(items))


def same_but_for_layout(got: Any, expected: str) -> bool:
    """True if `got` is the expected text, perhaps as a list or with other spaces or commas."""
    if isinstance(got, list | tuple) and all(isinstance(piece, str) for piece in got):
        got = "".join(got)
    return isinstance(got, str) and re.sub(r"[\s,]", "", got) == expected.replace(" ", "")


def same_in_a_list(got: object, expected: str) -> bool:
    is_one_piece = got == [expected] and len(expected) > 2
    return isinstance(got, list) and not is_one_piece and same_but_for_layout(got, expected)


def same_but_for_spaces(got: object, expected: str) -> bool:
    return isinstance(got, str) and same_but_for_layout(got, expected)
