"""A case says what to do to a learner's program, and an outcome what was seen. Both are plain data."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from hangman_lib.source.problems import Problem

Arguments = tuple[Any, ...]
Inputs = tuple[str, ...]
Files = tuple[tuple[str, bytes], ...]

MOST_PRINTED = 20_000  # characters of one call that are compared


class Plant(NamedTuple):
    """Where to put a game's first argument, within its first `turns` inputs. With no sites, sightings are gathered.

    A second draw ends the game, unless it `goes_on`. Then each draw gets the next argument.
    """

    sites: frozenset[str] = frozenset()
    capitals: bool = False
    turns: int = 0
    goes_on: bool = False


class Case(NamedTuple):
    """`statements` run in order on a freshly loaded program. Each is Python, or the arguments of a call of the answer.

    Each is given the `typed` lines, and stops when it asks for more. With None, asking for input is a fault.
    With `ends_input`, asking for more raises EOFError, and an exit with an error status is a problem.
    """

    statements: tuple[str | Arguments, ...]
    typed: Inputs | None = None
    plant: Plant | None = None
    argv: tuple[str, ...] = ()
    files: Files = ()
    ends_input: bool = False
    with_pictures: bool = False  # of its figures

    @classmethod
    def call(cls, *calls: Arguments) -> "Case":
        return cls(calls)

    @classmethod
    def game(cls, arguments: Arguments, typed: Sequence[str], plant: Plant | None = None) -> "Case":
        return cls((arguments,), tuple(typed), plant)


class Sighting(NamedTuple):
    """Text that appeared at a place in a running program, after `turn` inputs. It may be the program's secret."""

    site: str
    value: str
    turn: int
    typed: bool
    line: int
    code: str


class Outcome(NamedTuple):
    """What a case's last statement did. `screens[i]` was shown before input `i`, and the last one after the last."""

    screens: tuple[str, ...]
    waiting: bool = False
    problem: Problem | None = None
    value: Any = None
    arguments: Arguments = ()  # as a call left them
    files: Files = ()  # those that differ from the ones that the program came with
    lacked: tuple[str, ...] = ()  # modules that it wanted, and did not get
    sightings: tuple[Sighting, ...] = ()
    draws: tuple[int, ...] = ()  # the turn at which each secret was planted
    earlier: tuple["Outcome", ...] = ()  # what each of the statements before it did
    prompts: tuple[int, ...] = ()  # with `ends_input`, how much of each screen's end was handed to `input`
    sites: tuple[int, ...] = ()  # for each line shown, a number for the place in the code that printed it
    figures: tuple[Any, ...] = ()  # each is the parts of a Chart or a Drawing
    edges: tuple["Outcome", ...] = ()  # of a model: what it does if a number on a rounding edge goes the other way

    @property
    def printed(self) -> str:
        return self.screens[0]


class Subject:
    """A learner's function or program, as a criterion sees it."""

    is_for_guesses = False  # at a mend, on which a rough verdict will do

    def run(self, case: Case) -> Outcome:
        raise NotImplementedError

    def run_each(self, cases: Sequence[Case]) -> Iterator[Outcome]:
        """As `run` on each case. Some subjects have a quicker way."""
        return map(self.run, cases)


class Planted(Subject):
    """A subject that plays its first argument as if it had been passed, so that no criterion knows its shape."""

    def __init__(self, subject: Subject, plant: Plant | None) -> None:
        self.subject, self.plant = subject, plant

    def run(self, case: Case) -> Outcome:
        return self.subject.run(case._replace(plant=self.plant))


class NoMarks(Exception):
    """The whole task earns nothing, for the reason in `problem`."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
