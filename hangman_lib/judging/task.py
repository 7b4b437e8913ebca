"""A task is a model answer, hints and criteria. A criterion is a function whose docstring the learner reads."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any, Generic, TypeVar

from hangman_lib.reporting.results import Finding, Result, State
from hangman_lib.running.evidence import Subject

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


@dataclass
class Task(Generic[Examiner]):
    """`examiner` wraps the subject in whatever this task's criteria want to be handed."""

    model: Function
    title: str
    hints: Sequence[str]
    examiner: Callable[[Subject, Random], Examiner]
    next_step: str = ""
    aliases: Sequence[str] = ()
    is_game: bool = False  # a game is never lent: it would play a later one for the learner
    also_lent: Sequence[Function] = ()  # like a model answer, each may use only builtins and earlier tasks
    criteria: list[Criterion[Examiner]] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.model.__name__

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.aliases)

    @property
    def max_points(self) -> float:
        return sum(criterion.points for criterion in self.criteria)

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

    def examine(self, subject: Subject, seed: str) -> Iterator[Result]:
        """Yield a result for each criterion, on cases drawn from `seed`."""
        examiner = self.examiner(subject, Random(f"{self.name} {seed}"))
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


def result_of(criterion: Criterion[Any], state: State, finding: Finding | None = None) -> Result:
    return Result(criterion.id, criterion.title, criterion.group, criterion.points, state, finding)


@dataclass(frozen=True)
class Assignment:
    """Tasks in teaching order. Each may use the functions of those before it, and of those in `builds_on`."""

    name: str
    title: str
    load_tasks: Callable[[], Sequence[Task[Any]]]  # called on first use, so that a first check is quick
    builds_on: "Assignment | None" = None

    @cached_property
    def tasks(self) -> Sequence[Task[Any]]:
        return self.load_tasks()

    @property
    def max_points(self) -> float:
        return sum(task.max_points for task in self.tasks)

    def helpers_of(self, task: Task[Any]) -> dict[str, Function]:
        """Return the model answers that the judge lends to `task`, under each accepted name."""
        earlier = self.tasks[: [other.name for other in self.tasks].index(task.name)]
        foundation = self.builds_on.tasks if self.builds_on else ()
        helpers = [helper for helper in (*foundation, *earlier) if not helper.is_game]
        extras = {function.__name__: function for function in task.also_lent}
        return {name: helper.model for helper in helpers for name in helper.names} | extras
