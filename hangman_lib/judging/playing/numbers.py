"""Reads the numbers on a screen."""

import re
from itertools import pairwise
from typing import TypeVar

Number = TypeVar("Number", bound=float)

NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven")
NUMBER = re.compile(rf"\d{{1,9}}|\b(?:{'|'.join(NUMBER_WORDS)})\b")
MANY = 7
LIST_OF_NUMBERS = re.compile(rf"(?<!\d)\d+(?:[ \t,;|]+\d+){{{MANY - 1},}}")


def numbers(screen: str) -> list[float]:
    """Return the numbers on a screen, with their signs and decimals. Long lists and counts are left out."""
    from hangman_lib.judging.scripts.output import tokens_in  # a game's check need not wait for it to load

    tokens = tokens_in(LIST_OF_NUMBERS.sub(" ", screen))
    values = [NUMBER_WORDS.index(each.value) if each.value in NUMBER_WORDS else each.value for each in tokens]
    found = [value for value in values if not isinstance(value, str)]
    return _without_counts([int(each) if each == int(each) else float(each) for each in found])


def whole_numbers(screen: str) -> list[int]:
    """Return the runs of digits that a player would take in. A long list, or a count up or down, is left out."""
    texts = NUMBER.findall(LIST_OF_NUMBERS.sub(" ", screen.lower()))
    found = [NUMBER_WORDS.index(number) if number in NUMBER_WORDS else int(number) for number in texts]
    return _without_counts(found)


def _without_counts(found: list[Number]) -> list[Number]:
    counted: set[int] = set()
    for start in range(len(found) - MANY + 1):
        if {later - earlier for earlier, later in pairwise(found[start : start + MANY])} in ({1}, {-1}):
            counted.update(range(start, start + MANY))
    return [number for place, number in enumerate(found) if place not in counted]
