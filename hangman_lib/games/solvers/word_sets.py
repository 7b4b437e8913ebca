"""What the solvers share. A set of words is an integer with a bit for each, so that `&` filters thousands at once."""

import math
from collections.abc import Sequence
from typing import NamedTuple

WordSet = int
Places = tuple[int, ...]


class Hint(NamedTuple):
    """How many listed words still fit, and a good next guess. Once the game is over, the guess is empty."""

    fitting: int
    guess: str


def all_of(words: Sequence[str]) -> WordSet:
    return (1 << len(words)) - 1


def places_of(letter: str, word: str) -> Places:
    return tuple(place for place, found in enumerate(word) if found == letter)


def by_places(words: Sequence[str], letter: str) -> dict[Places, WordSet]:
    """Return the words grouped by where they hold the letter. The group `()` is those without it."""
    groups: dict[Places, WordSet] = {}
    for number, word in enumerate(words):
        places = places_of(letter, word) if letter in word else ()
        groups[places] = groups.get(places, 0) | 1 << number
    return groups


def sample(words: Sequence[str], most: int) -> Sequence[str]:
    """Return at most that many of the words, evenly spread."""
    return words if len(words) <= most else words[:: math.ceil(len(words) / most)]
