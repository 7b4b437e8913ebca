"""Makes a failing call as small as it can be."""

from collections.abc import Callable, Iterator
from typing import Any

from hangman_lib.running.cases import Arguments

MOST_CUTS = 100  # a number may get smaller by only one at a time


def shrink(arguments: Arguments, still_fails: Callable[[Arguments], bool]) -> Arguments:
    """Return arguments that fail too, and from which nothing more can be taken."""
    for _ in range(MOST_CUTS):
        if not (smaller := next(filter(still_fails, _smaller(arguments)), None)):
            break
        arguments = smaller
    return arguments


def _smaller(arguments: Arguments) -> Iterator[Arguments]:
    for position, argument in enumerate(arguments):
        for part in _with_a_piece_cut(argument):
            yield (*arguments[:position], part, *arguments[position + 1 :])
    # A letter of the word may fail only together with its guess, so take it out of every argument at once.
    letters = {item for argument in arguments if isinstance(argument, str) for item in argument}
    for letter in sorted(letters):
        yield tuple(_without(letter, argument) for argument in arguments)


def _with_a_piece_cut(value: Any) -> Iterator[Any]:
    if type(value) is int and value:
        yield from dict.fromkeys([0, abs(value) // 2 * (1 if value > 0 else -1), value - 1 if value > 0 else value + 1])
    if type(value) is dict:
        yield from map(dict, _with_a_piece_cut(list(value.items())))
    size = len(value) if type(value) in (str, list, tuple) else 0
    while size:
        for start in range(0, len(value), size):
            yield value[:start] + value[start + size :]
        size //= 2


def _without(letter: str, value: Any) -> Any:
    if isinstance(value, list):
        return [item for item in value if item != letter]
    return value.replace(letter, "") if isinstance(value, str) else value
