"""An assignment: its tasks, and what each of them may use of the others."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from hangman_lib.judging.task import Task
from hangman_lib.reporting.results import PLACES
from hangman_lib.source.needs import Supplies
from hangman_lib.source.program import Helper


@dataclass(frozen=True, eq=False)
class Assignment:
    """Tasks in teaching order. Each may use the functions of those before it, and of those in `builds_on`."""

    name: str
    title: str
    load_tasks: Callable[[], Sequence[Task[Any]]]  # called on first use, so that a first check is quick
    builds_on: "Assignment | None" = None
    games: Sequence[str] = ()  # the names of all the course's games, none of which is the answer to another
    summary: str = ""
    course: "Mapping[str, Assignment]" = field(default_factory=dict, repr=False)
    # Stands in for a task whose model is withheld.
    borrow: Callable[["Assignment", Task[Any]], Helper | None] = lambda assignment, task: None

    @cached_property
    def all_tasks(self) -> Sequence[Task[Any]]:
        return self.load_tasks()

    @cached_property
    def tasks(self) -> Sequence[Task[Any]]:
        """Those that the judge gives points for in this course."""
        return [task for task in self.all_tasks if task.max_points and not task.by_hand]

    @property
    def questions(self) -> Sequence[Task[Any]]:
        return [task for task in self.all_tasks if task.max_points and task.by_hand]

    @property
    def max_points(self) -> float:
        return round(sum(task.max_points for task in self.tasks), PLACES)

    @property
    def names(self) -> set[str]:
        """Every name that is spoken for, by one of its tasks or by another assignment's game."""
        return {*self.games, *(name for task in self.all_tasks for name in task.names)}

    def before(self, task: Task[Any]) -> list[tuple["Assignment", Task[Any]]]:
        """Return the functions that `task` may use. A game is none of them, since it would play a later one."""
        earlier = [(self, each) for each in self.all_tasks[: [each.name for each in self.all_tasks].index(task.name)]]
        foundation = [(self.builds_on, each) for each in self.builds_on.all_tasks] if self.builds_on else []
        return [(home, each) for home, each in (*foundation, *earlier) if not each.is_interactive and not each.by_hand]

    def supplies_for(self, task: Task[Any]) -> Supplies:
        """Return what the judge lends to an answer: earlier functions under each accepted name, and the data."""
        helpers = [(each.names, each.helper or self.borrow(home, each)) for home, each in self.before(task)]
        extras = {each.__name__: Helper.of(each.__name__, inspect.getsource(each)) for each in task.also_lent}
        lent = {name: helper for names, helper in helpers for name in names if helper}
        return Supplies(lent | extras, task.workshop.data)
