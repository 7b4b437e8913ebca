"""A task is a model answer, hints and criteria. A criterion is a function whose docstring the learner reads."""

import copy
import inspect
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any, Generic, NamedTuple, Self, TypeVar

from hangman_lib.judging.points import shares, weighed
from hangman_lib.reporting.results import PLACES, Finding, Report, Result, State
from hangman_lib.running.evidence import Arguments, Subject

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
    """`examiner` wraps the subject in whatever this task's criteria want to be handed."""

    model: Function
    title: str
    hints: Sequence[str]
    examiner: Callable[[Subject, Random], Examiner]
    next_step: str = ""
    aliases: Sequence[str] = ()
    probe: Probe | None = None  # for a game, whose first criterion must be that it plays the secret it is given
    also_lent: Sequence[Function] = ()  # like a model answer, each may use only builtins and earlier tasks
    criteria: list[Criterion[Examiner]] = field(default_factory=list)
    remarks: Sequence[Callable[[Examiner], str]] = ()  # each gives advice that costs nothing, or no text
    points: Mapping[str, float] = field(default_factory=dict)  # the course's own, by task or "task.criterion"

    @property
    def name(self) -> str:
        return self.model.__name__

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.aliases)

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

    def with_points(self, points: Mapping[str, float]) -> Self:
        task = copy.copy(self)
        task.points = points
        return task

    def weighed(self, report: Report) -> Report:
        return weighed(report, self.worth, self.dropped) if self.points else report

    def criterion(
        self, points: float, group: str = "", gate: bool = False
    ) -> Callable[[Callable[[Examiner], None]], Callable[[Examiner], None]]:
        """Register the decorated function as a criterion."""

        def register(test: Callable[[Examiner], None]) -> Callable[[Examiner], None]:
            self.criteria.append(Criterion(test.__name__, test.__doc__ or "", points, test, group, gate))
            return test

        return register

    def step(self, group: str, points: Mapping[Callable[[Examiner], None], float], gate: bool = False) -> None:
        """Register criteria that the checklist shows under one heading. With `gate`, the first is one."""
        for position, (test, worth) in enumerate(points.items()):
            self.criterion(worth, group, gate and position == 0)(test)

    def examine(self, subject: Subject, seed: str) -> Report:
        """Return a result for each criterion, on cases drawn from `seed`."""
        examiner = self.examiner(subject, Random(f"{self.name} {seed}"))
        results = tuple(self._results(examiner))
        remarks = [remark(examiner) for remark in self.remarks if results[0].state == "passed"]
        return Report(self.name, results, next_step=self.next_step, remarks=tuple(filter(None, remarks)))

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


def restated(test: Callable[[Examiner], None], title: str, id_: str = "") -> Callable[[Examiner], None]:
    """Return a criterion's test under the title that a course's rules call for."""

    def again(examiner: Examiner) -> None:
        test(examiner)

    again.__name__, again.__doc__ = id_ or test.__name__, title
    return again


def result_of(criterion: Criterion[Any], state: State, finding: Finding | None = None) -> Result:
    return Result(criterion.id, criterion.title, criterion.group, criterion.points, state, finding)


@dataclass(frozen=True)
class Assignment:
    """Tasks in teaching order. Each may use the functions of those before it, and of those in `builds_on`."""

    name: str
    title: str
    load_tasks: Callable[[], Sequence[Task[Any]]]  # called on first use, so that a first check is quick
    builds_on: "Assignment | None" = None
    games: Sequence[str] = ()  # the names of all the course's games, none of which is the answer to another
    summary: str = ""

    @cached_property
    def all_tasks(self) -> Sequence[Task[Any]]:
        return self.load_tasks()

    @cached_property
    def tasks(self) -> Sequence[Task[Any]]:
        """Those that earn points in this course."""
        return [task for task in self.all_tasks if task.max_points]

    @property
    def max_points(self) -> float:
        return round(sum(task.max_points for task in self.tasks), PLACES)

    @property
    def names(self) -> set[str]:
        """Every name that is spoken for, by one of its tasks or by another assignment's game."""
        return {*self.games, *(name for task in self.all_tasks for name in task.names)}

    def helpers_of(self, task: Task[Any]) -> dict[str, Function]:
        """Return the model answers that the judge lends to `task`, under each accepted name."""
        earlier = self.all_tasks[: [other.name for other in self.all_tasks].index(task.name)]
        foundation = self.builds_on.all_tasks if self.builds_on else ()
        helpers = [helper for helper in (*foundation, *earlier) if not helper.probe]  # a game would play a later one
        extras = {function.__name__: function for function in task.also_lent}
        return {name: helper.model for helper in helpers for name in helper.names} | extras
