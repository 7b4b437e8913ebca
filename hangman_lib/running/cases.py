"""What running a learner's code leaves behind. All of it is plain data, so it can cross a pipe."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from hangman_lib.source.problems import Problem

Arguments = tuple[Any, ...]

MOST_ITEMS = 100_000
MOST_PRINTED = 20_000  # characters of one call that are compared


class Outcome(NamedTuple):
    """What one call did. `arguments` are as the call left them, and `lacked` names modules that were not there."""

    value: Any
    printed: str
    arguments: Arguments
    problem: Problem | None = None
    lacked: tuple[str, ...] = ()


class Sighting(NamedTuple):
    """Text that appeared at a place in a running program, after `turn` inputs. It may be the program's secret."""

    site: str
    value: str
    turn: int
    typed: bool
    line: int
    code: str


class Plant(NamedTuple):
    """Where to put a game's first argument, within its first `turns` inputs. With no sites, sightings are gathered.

    A second draw ends the game, unless it `goes_on`. Then each draw gets the next argument, and is a sighting.
    """

    sites: frozenset[str] = frozenset()
    capitals: bool = False
    turns: int = 0
    goes_on: bool = False


class Transcript(NamedTuple):
    """One game. `screens[i]` is all that was shown before input `i`, and the last screen follows the last input."""

    screens: tuple[str, ...]
    waiting: bool
    problem: Problem | None = None
    lacked: tuple[str, ...] = ()
    sightings: tuple[Sighting, ...] = ()


class Opaque(NamedTuple):
    """Stands for a value that is not plain data. It equals no expected answer."""

    kind: str

    def __repr__(self) -> str:
        return f"<{self.kind}>"


class Subject(Protocol):
    """A learner's function or program, as a criterion sees it."""

    def call(self, arguments: Arguments, fresh: bool = True) -> Outcome:
        """Call the function; unless `fresh`, with its globals as the last call left them."""

    def play(
        self, arguments: Arguments, inputs: Sequence[str], again: bool = False, plant: Plant | None = None
    ) -> Transcript:
        """Run the game afresh, typing `inputs`, until it ends or they run out. With `again`, run it twice in a row."""


@dataclass(frozen=True)
class Planted:
    """A subject that plays its first argument as if it had been passed, so that no criterion knows its shape."""

    subject: Subject
    plant: Plant | None

    def call(self, arguments: Arguments, fresh: bool = True) -> Outcome:
        return self.subject.call(arguments, fresh)

    def play(
        self, arguments: Arguments, inputs: Sequence[str], again: bool = False, plant: Plant | None = None
    ) -> Transcript:
        return self.subject.play(arguments, inputs, again, self.plant)


def call_each(subject: Subject, cases: Sequence[Arguments]) -> Iterator[Outcome]:
    """Yield the outcome of a fresh call on each case. Some subjects have `calls`, which is quicker."""
    return subject.calls(cases) if hasattr(subject, "calls") else map(subject.call, cases)


class NoMarks(Exception):
    """The whole task earns nothing, for the reason in `problem`."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem


def plain(value: Any) -> Any:
    """Return a copy of `value` made of built-in types alone, so that no learner's `__eq__` decides a mark."""
    room = MOST_ITEMS

    def copy(item: Any, depth: int) -> Any:
        nonlocal room
        kind = type(item)
        room -= 1
        if room < 0 or depth > 10 or (kind is str and len(item) > MOST_ITEMS):
            raise OverflowError
        if kind is str or kind is bool or kind is float or item is None:
            return item
        if kind is int:
            return item if item.bit_length() < 1000 else Opaque("huge int")
        if kind in (list, tuple, set):
            return kind([copy(part, depth + 1) for part in item])
        if issubclass(kind, tuple) and kind is not Opaque:  # a named one
            return tuple(copy(part, depth + 1) for part in tuple.__iter__(item))
        if issubclass(kind, dict):
            return {copy(key, depth + 1): copy(part, depth + 1) for key, part in dict.items(item)}
        if kind.__module__ == "numpy" and hasattr(item, "tolist"):
            return copy(item.tolist(), depth + 1)
        return Opaque(kind.__name__)

    try:
        return copy(value, 0)
    except OverflowError:
        return Opaque(f"huge {type(value).__name__}")
