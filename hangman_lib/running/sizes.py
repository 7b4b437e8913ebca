"""How large a case is, and so how much work an answer may need for it."""

import re
from collections import deque
from typing import Any

from hangman_lib.running.cases import Case

LARGE = 1_000  # items, or the value of a number
LONG_TEXT = 50  # characters; a shorter text in a list is one item
MOST_ITEMS, STEPS_AN_ITEM = 200_000, 30  # enough to sort them
MOST_COUNTED_TO, STEPS_A_NUMBER = 1_000_000, 5  # a larger number is given so that counting up to it will not do
COLLECTIONS = (list, tuple, set, frozenset, dict, deque)


def size_of(case: Case) -> int:
    return items_in(case) + _largest_number(case)


def is_large(case: Case) -> bool:
    return size_of(case) >= LARGE


def items_in(case: Case) -> int:
    """Return how many items and characters the case hands to the code."""
    items = sum(map(len, case.typed or ())) + sum(len(content) for _, content in case.files)
    for statement in case.statements:
        items += len(statement) if isinstance(statement, str) else sum(map(_items, statement))
    return items


def steps_for(case: Case) -> int:
    """Return the steps that a case gets on top of the usual ones. They suffice for linear work, and not quadratic."""
    number = _largest_number(case)
    for_number = STEPS_A_NUMBER * number if number <= MOST_COUNTED_TO else 0
    return STEPS_AN_ITEM * min(items_in(case), MOST_ITEMS) + for_number


def _items(value: Any) -> int:
    """The first item of a collection stands for the rest, so that a flat one is not gone through."""
    if isinstance(value, str | bytes):
        return len(value)
    if not isinstance(value, COLLECTIONS):
        return getattr(value, "size", 0)  # of an array
    parts = value.values() if isinstance(value, dict) else value
    first = next(iter(parts), None)
    is_nested = isinstance(first, COLLECTIONS) or (isinstance(first, str) and len(first) > LONG_TEXT)
    return sum(max(1, _items(part)) for part in parts) if is_nested else len(parts)


def _largest_number(case: Case) -> int:
    """Only a number that stands alone may be a count. Those in a list are data."""
    numbers = [abs(each) for call in case.statements if type(call) is tuple for each in call if type(each) is int]
    texts = [*(case.typed or ()), *case.argv, *(each for each in case.statements if isinstance(each, str))]
    written = (digits for text in texts if len(text) < LARGE for digits in re.findall(r"[0-9][0-9_]*", text))
    return max([0, *numbers, *(int(each.replace("_", "")) for each in written)])
