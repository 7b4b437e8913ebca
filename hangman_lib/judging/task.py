"""A task is a model answer, hints and criteria. A criterion is a function whose docstring the learner reads."""

import copy
import inspect
import math
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from hangman_lib.judging.points import shares, weighed
from hangman_lib.judging.workshop import Workshop
from hangman_lib.reporting.results import PLACES, Finding, Report, Result, State
from hangman_lib.running.cases import Arguments, Plant, Planted, Subject
from hangman_lib.source.program import Helper
from hangman_lib.source.statements import Statements

Examiner = TypeVar("Examiner")
Function = Callable[..., Any]


class Failure(Exception):
    """Raised by a criterion that does not hold."""

    def __init__(self, finding: Finding) -> None:
        self.finding = finding


class CannotTell(Exception):
    """Raised by a criterion that another fault hides. Its text says what has to work first."""


@dataclass(frozen=True)
class Criterion(Generic[Examiner]):
    id: str
    title: str
    points: float
    test: Callable[[Examiner], None]
    group: str = ""
    gate: bool = False  # if it fails, the later criteria are skipped
    needs_a_pass: bool = False  # doing nothing satisfies it, so it counts only beside another pass
    comes_last: bool = False

    @classmethod
    def of(cls, named: Function, points: float, test: Callable[[Examiner], None]) -> "Criterion[Examiner]":
        """Return a criterion with the name and the docstring of `named`."""
        title = " ".join((named.__doc__ or f"{named.__name__.replace('_', ' ').capitalize()}.").split())
        return cls(named.__name__, title, points, test)


class Probe(NamedTuple):
    """How to know a task's game in code of any shape. Its first argument is its `secret`, such as "word".

    `plays(subject, opening)` is true if, after those inputs, the subject is a game that heeds the secret it is given.
    `arguments` and `unlike_moves` are for a Dialogue that looks for such an opening.
    """

    secret: str
    arguments: Arguments
    unlike_moves: Callable[[Arguments, tuple[str, ...], str], tuple[str, str]]
    plays: Callable[[Subject, tuple[str, ...]], bool]


@dataclass
class Task(Generic[Examiner]):
    """`examiner` wraps the subject in whatever this task's criteria want to be handed.

    `key` is set where the model answer is withheld, and holds what was recorded of it.
    """

    model: Function
    title: str
    hints: Sequence[str]
    examiner: Callable[[Subject, Random], Examiner] | None = None
    next_step: str = ""
    aliases: Sequence[str] = ()
    probe: Probe | None = None  # for a game, whose first criterion must be that it plays the secret it is given
    also_lent: Sequence[Function] = ()  # like a model answer, each may use only builtins and earlier tasks
    criteria: list[Criterion[Examiner]] = field(default_factory=list)
    remarks: Sequence[Callable[[Examiner], str]] = ()  # each gives advice that costs nothing, or no text
    points: Mapping[str, float] = field(default_factory=dict)  # the course's own, by task or "task.criterion"
    steps: dict[str, str] = field(default_factory=dict)  # how to go about each
    board: str = ""  # the kind of board that shows it, where the explorer will not do
    workshop: Workshop = field(default_factory=Workshop)
    key: Mapping[str, Any] | None = None

    by_hand: ClassVar[bool] = False

    def __post_init__(self) -> None:
        if not inspect.isfunction(inspect.unwrap(self.model)) or self.name == "<lambda>":
            raise TypeError("the first argument must be the model answer: the name of a function made with `def`")
        self.title = self.title or self.name.replace("_", " ").capitalize()
        self.hints = [self.hints] if isinstance(self.hints, str) else [str(hint) for hint in self.hints]

    @cached_property
    def model_source(self) -> str:
        """The model's text, with all that it needs but earlier tasks."""
        return inspect.getsource(self.model)

    @cached_property
    def helper(self) -> Helper | None:
        """What later tasks are lent under this one's name."""
        return None if self.key is not None else Helper.of(self.name, self.model_source)

    @property
    def name(self) -> str:
        return self.model.__name__

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.aliases)

    @property
    def is_interactive(self) -> bool:
        return bool(self.probe)

    @property
    def parameters(self) -> list[str]:
        return list(inspect.signature(self.model).parameters)

    @property
    def worth(self) -> dict[str, float]:
        """Each criterion's points in this course."""
        return shares(self.name, {criterion.id: criterion.points for criterion in self.criteria}, self.points)

    @property
    def max_points(self) -> float:
        return round(sum(self.worth.values()), PLACES)

    @property
    def dropped(self) -> set[str]:
        """The criteria that the course has given no points. A task with none at all is practice, and keeps them."""
        worth = self.worth
        return {each.id for each in self.criteria if each.points and not worth[each.id] and any(worth.values())}

    def in_course(self, points: Mapping[str, float], key: Mapping[str, Any] | None = None) -> Self:
        task = copy.copy(self)
        task.points, task.key = points, key
        return task

    def add(self, criterion: Criterion[Examiner]) -> None:
        if criterion.id in self.worth:
            raise ValueError(f"two criteria are called `{criterion.id}`. Rename one")
        self.criteria = sorted([*self.criteria, criterion], key=lambda each: each.comes_last)

    def require_points(self, points: object) -> None:
        if type(points) not in (int, float) or not 0 < points < math.inf:  # type: ignore[operator]
            raise ValueError("give the points in brackets, as a number above 0: (points=1)")

    def weighed(self, report: Report) -> Report:
        return weighed(report, self.worth, self.dropped) if self.points else report

    def criterion(
        self, points: float, group: str = "", gate: bool = False
    ) -> Callable[[Callable[[Examiner], None]], Callable[[Examiner], None]]:
        """Register the decorated function as a criterion."""

        def register(test: Callable[[Examiner], None]) -> Callable[[Examiner], None]:
            self.add(replace(Criterion.of(test, points, test), group=group, gate=gate))
            return test

        return register

    def step(
        self, group: str, points: Mapping[Callable[[Examiner], None], float], gate: bool = False, how: str = ""
    ) -> None:
        """Register criteria that the checklist shows under one heading. With `gate`, the first is one."""
        self.steps[group] = how
        for position, (test, worth) in enumerate(points.items()):
            self.criterion(worth, group, gate and position == 0)(test)

    def random_for(self, seed: str) -> Random:
        return Random(f"{self.name} {seed}")

    def examiner_for(self, subject: Subject, random: Random) -> Examiner:
        assert self.examiner
        return self.examiner(subject, random)

    def examiner_like(self, subject: Subject, plant: Plant | None, opening: tuple[str, ...], seed: str) -> Examiner:
        """Return an examiner that plays `subject` in the way that was found for code just like it."""
        return self.examiner_for(Planted(subject, plant) if plant else subject, self.random_for(seed))

    def examine(self, subject: Subject, seed: str) -> Report:
        """Return a result for each criterion, on cases drawn from `seed`."""
        return self.verdict(self.examiner_for(subject, self.random_for(seed)))

    def vetted(self, report: Report, statements: Statements) -> Report:
        """Return `report` after a look at the code itself, which may already use what the next step would offer."""
        offered = re.findall(r"`(?:[^`]*\.)?(\w+)[^`]*`", self.next_step)[:1]
        return (
            replace(report, next_step="")
            if any(name in each.reads for each in statements for name in offered)
            else report
        )

    def verdict(self, examiner: Examiner) -> Report:
        with self.workshop.blamed():
            results = tuple(self._results(examiner))
        remarks = [remark(examiner) for remark in self.remarks if results[0].state == "passed"]
        return Report(
            self.name, results, next_step=self.next_step, remarks=tuple(filter(None, remarks)), steps=self.steps
        )

    def _results(self, examiner: Examiner) -> Iterator[Result]:
        closed, any_passed = False, False
        for criterion in self.criteria:
            try:
                if closed or (criterion.needs_a_pass and not any_passed):
                    raise CannotTell("Not judged until the first rule holds.")
                criterion.test(examiner)
            except Failure as failure:
                closed = criterion.gate
                yield result_of(criterion, "failed", failure.finding)
            except CannotTell as reason:
                yield result_of(criterion, "skipped", Finding(str(reason)))
            else:
                any_passed = True
                yield result_of(criterion, "passed")


def require_parameters(function: Function | None, number: int, what: str, example: str) -> None:
    try:
        if function:
            inspect.signature(function).bind(*range(number))
    except TypeError:
        raise TypeError(f"{what} must be a function that takes {example}") from None


def restated(test: Callable[[Examiner], None], title: str, id_: str = "") -> Callable[[Examiner], None]:
    """Return a criterion's test under the title that a course's rules call for."""

    def again(examiner: Examiner) -> None:
        test(examiner)

    again.__name__, again.__doc__ = id_ or test.__name__, title
    return again


def result_of(criterion: Criterion[Any], state: State, finding: Finding | None = None) -> Result:
    return Result(criterion.id, criterion.title, criterion.group, criterion.points, state, finding)
