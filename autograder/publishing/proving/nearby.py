"""Makes up cases that are a little different from the author's. They serve as evidence, and are never graded."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from autograder.publishing.proving.tracing import Pair

NUMBER = re.compile(r"(?<![\w.])-?\d{1,15}(?:\.(\d{1,9}))?(?![\w.])")
MOST_DIALS, MOST_TURNS, LONGEST, LARGEST = 16, 3, 500, 1e15
FIRST_STEPS = (1, -1, 100)  # to find a slope. Rounding may hide a small step


class Dial(NamedTuple):
    """A number or a length in a case. `set_to` gives the case with another in its place."""

    value: float
    places: int
    set_to: Callable[[float], Any]

    @property
    def unit(self) -> float:
        return 10**-self.places  # type: ignore[no-any-return]


def at_a_boundary(case: Any, sides_on: Callable[[Any], Pair | None], lowest: float) -> Iterator[Any]:
    """Yield cases in which one number of `case` has moved until the sides of a comparison meet, or nearly.

    Many a lesson promises positive numbers, so it goes below the cases' `lowest` only if it is itself compared.
    """
    for dial in islice(_dials(case), MOST_DIALS):
        if found := _meeting_point(dial, sides_on):
            root, sides = found
            if root > 0 or root >= lowest or any(abs(root - side) <= dial.unit for side in sides):
                yield from (dial.set_to(round(root + step * dial.unit, dial.places)) for step in (0, 1, -1))


def nudged(case: Any) -> Iterator[Any]:
    """Yield `case` with one number a little larger."""
    for dial in islice(_dials(case), MOST_DIALS):
        yield dial.set_to(round(dial.value + dial.unit, dial.places))


def disordered(case: Any) -> Iterator[Any]:
    """Yield a call with one list in it reversed, or one string in capitals."""
    for place, part in enumerate(case) if type(case) is tuple else ():
        if type(part) in (list, str):
            yield _with(case, place, part[::-1] if type(part) is list else part.upper())


def lowest_in(cases: Sequence[Any]) -> float:
    """Return the lowest of the numbers and lengths in these cases."""
    return min((dial.value for case in cases for dial in islice(_dials(case), MOST_DIALS)), default=0)


def _meeting_point(dial: Dial, sides_on: Callable[[Any], Pair | None]) -> tuple[float, Pair] | None:
    """Return the dial's value at which the sides are nearest, and those sides. This is the secant method."""
    seen: dict[float, Pair] = {}

    def gap_at(value: float) -> float | None:
        if value not in seen and abs(value) < LARGEST and (sides := sides_on(dial.set_to(value))):
            seen[value] = sides
        return seen[value][0] - seen[value][1] if value in seen else None

    before, first_gap = dial.value, gap_at(dial.value)
    steps = (round(before + units * dial.unit, dial.places) for units in FIRST_STEPS)
    value = next((each for each in steps if gap_at(each) not in (None, first_gap)), None)
    if value is None or first_gap is None:
        return None
    for _ in range(MOST_TURNS):
        gap, gap_before = gap_at(value), gap_at(before)
        if gap is None or gap_before is None or gap == gap_before:
            break
        before, value = value, round(value - gap * (value - before) / (gap - gap_before), dial.places)
    gap_at(value)
    return min(seen.items(), key=lambda each: abs(each[1][0] - each[1][1]))


def _dials(case: Any) -> Iterator[Dial]:
    """A session's text and a run's lists are not values of their own, so their lengths stay."""
    if isinstance(case, str):
        yield from _numbers_in(case, str)
    elif isinstance(case, dict):
        for name, parts in case.items():
            yield from _dials_of_parts(parts, partial(_with, case, name))
    else:
        yield from _dials_of_parts(case, tuple)


def _dials_of(value: Any, put: Callable[[Any], Any]) -> Iterator[Dial]:
    """`put` gives the whole case, with its argument in place of `value`."""
    if type(value) in (int, float):
        yield from _numbers_in(repr(value), lambda text: put(type(value)(text)))
    elif type(value) is str:
        yield from _numbers_in(value, put)
    elif type(value) in (list, tuple, dict):
        yield from _dials_of_parts(value, put)
    if type(value) in (str, list) and value and not NUMBER.fullmatch(str(value)):
        yield Dial(len(value), 0, lambda length: put((value * LONGEST)[: min(LONGEST, max(0, int(length)))]))


def _dials_of_parts(whole: Any, put: Callable[[Any], Any]) -> Iterator[Dial]:
    def put_at(place: Any, part: Any) -> Any:
        return put(_with(whole, place, part))

    for place, part in whole.items() if isinstance(whole, dict) else enumerate(whole):
        yield from _dials_of(part, partial(put_at, place))


def _numbers_in(text: str, put: Callable[[str], Any]) -> Iterator[Dial]:
    def set_to(match: re.Match[str], places: int, value: float) -> Any:
        return put(f"{text[: match.start()]}{value + 0:.{places}f}{text[match.end() :]}")

    for match in NUMBER.finditer(text):
        places = len(match[1] or "")
        yield Dial(float(match[0]), places, partial(set_to, match, places))


def _with(whole: Any, place: Any, part: Any) -> Any:
    if isinstance(whole, dict):
        return whole | {place: part}
    return type(whole)([*whole[:place], part, *whole[place + 1 :]])
