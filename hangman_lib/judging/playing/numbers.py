"""Reads the numbers on a screen."""

import re
from itertools import pairwise

NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven")
NUMBER = re.compile(rf"\d{{1,9}}|\b(?:{'|'.join(NUMBER_WORDS)})\b")
MANY = 7
LIST_OF_NUMBERS = re.compile(rf"(?<!\d)\d+(?:[ \t,;|]+\d+){{{MANY - 1},}}")


def numbers(screen: str) -> list[int]:
    """Return the numbers that a player would take in. One in a long list, or in a count up or down, is not shown."""
    texts = NUMBER.findall(LIST_OF_NUMBERS.sub(" ", screen.lower()))
    found = [NUMBER_WORDS.index(number) if number in NUMBER_WORDS else int(number) for number in texts]
    counted: set[int] = set()
    for start in range(len(found) - MANY + 1):
        if {later - earlier for earlier, later in pairwise(found[start : start + MANY])} in ({1}, {-1}):
            counted.update(range(start, start + MANY))
    return [number for place, number in enumerate(found) if place not in counted]
