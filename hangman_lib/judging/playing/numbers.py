"""Reads the numbers on a screen: in the digits of any script, by name, or by behaviour in any language."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import TypeVar

from hangman_lib.judging.playing.number_names import in_digits
from hangman_lib.judging.playing.words import is_lone_letter, smallest_words

Number = TypeVar("Number", bound=float)

NUMBER = re.compile(r"\d{1,9}")
MANY = 7
LIST_OF_NUMBERS = re.compile(rf"(?<!\d)\d+(?:[ \t,;|\u060c\u3001\uff0c]+\d+){{{MANY - 1},}}")
LAST_PLAIN_NAME = 10  # a larger number's name may hold a smaller one's, as "twenty-one" does
FEWEST_MISNAMED = 2  # one word of another language may look like a number in ours


def numbers(screen: str) -> list[float]:
    """Return the numbers on a screen, with their signs and decimals. Long lists and counts are left out."""
    from hangman_lib.judging.tokens import tokens_in  # a game's check need not wait for it to load

    tokens = tokens_in(LIST_OF_NUMBERS.sub(" ", screen))
    found = [each.value for each in tokens if not isinstance(each.value, str)]
    return _without_counts([int(each) if each == int(each) else float(each) for each in found])


def whole_numbers(screen: str, *, named_too: bool = False) -> list[int]:
    """Return the runs of digits that a player would take in. A long list, or a count up or down, is left out.

    With `named_too`, "six" and "seis" count as well. That suits a search for a number that is due, and no other.
    """
    text = in_digits(screen) if named_too else screen
    return _without_counts(list(map(int, NUMBER.findall(LIST_OF_NUMBERS.sub(" ", text)))))


def spelt_out(seen: Sequence[tuple[str, int]]) -> set[int]:
    """Return the values that have words of their own: on every screen with that value, and on none with another.

    `seen` pairs each screen with the value that it should show. Screens of one value should differ in all else.
    No value has words of its own if those are the names of other numbers.
    """
    if _are_misnamed(seen):
        return set()
    screens = [(_tally(screen), value) for screen, value in seen]
    steady: dict[int, Counter[str]] = {}
    for words, value in screens:
        steady[value] = steady.get(value, words) & words
    return {
        value
        for value, own in steady.items()
        if len(steady) > 1
        and not any(own <= words for words, other in screens if other < value or value < other <= LAST_PLAIN_NAME)
        and not any(own == others for other, others in steady.items() if other != value)
    }


def _are_misnamed(seen: Sequence[tuple[str, int]]) -> bool:
    """True if screens that lack their values name other numbers, which change as the values do."""
    named: dict[int, set[int]] = {}
    for screen, value in seen:
        if value not in (shown := set(whole_numbers(screen, named_too=True))):
            names = shown - set(whole_numbers(screen))
            named[value] = named.get(value, names) & names
    changing = {frozenset(names - set.intersection(*named.values())) for names in named.values()}
    return len(changing - {frozenset()}) >= FEWEST_MISNAMED


def _tally(screen: str) -> Counter[str]:
    """Count the words, since "one" may be in every prompt as well. Neither xxxx nor the end of 2nd is a word."""
    screen = re.sub(r"\d[a-z]{2}\b", " ", screen)
    words = (re.sub(r"(.)\1+", r"\1", word) for word in smallest_words(screen.lower()))
    return Counter(word for word in words if not is_lone_letter(word))


def _without_counts(found: list[Number]) -> list[Number]:
    counted: set[int] = set()
    for start in range(len(found) - MANY + 1):
        if {later - earlier for earlier, later in pairwise(found[start : start + MANY])} in ({1}, {-1}):
            counted.update(range(start, start + MANY))
    return [number for place, number in enumerate(found) if place not in counted]
