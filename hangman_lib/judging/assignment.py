"""An assignment: its tasks, and what each of them may use of the others."""

import ast
import inspect
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile
from typing import Any

from hangman_lib.judging.answer import VISIBLE_CASES, Setup, StartSubject
from hangman_lib.judging.task import Task
from hangman_lib.judging.workshop import Workshop
from hangman_lib.language import ENGLISH, Language, speaking
from hangman_lib.reporting.results import PLACES
from hangman_lib.running.subject import LocalSubject
from hangman_lib.source.instruments import add_ticks
from hangman_lib.source.program import Helper

Loader = Callable[[Sequence[Task]], Task]  # is given the tasks before its own
Borrow = Callable[["Assignment", Task], Helper | None]


@dataclass(eq=False, repr=False)
class Assignment:
    """Tasks in teaching order. Each may use the functions of those before it, and of those in `builds_on`.

    `borrow` finds what to lend in place of a model that is withheld. `games` names those of the whole course.
    """

    name: str
    title: str
    _loaders: Sequence[Loader]
    course: "Mapping[str, Assignment]"
    _borrow: Borrow = lambda assignment, task: None
    builds_on: "Assignment | None" = None
    _games: Sequence[str] = ()
    summary: str = ""
    language: Language = ENGLISH
    are_models_public: bool = False  # students have them already
    _loaded: list[Task] = field(default_factory=list)

    def each_task(self) -> Iterator[Task]:
        """Load each only when it is reached, so that a check does not wait for later ones."""
        for place, load in enumerate(self._loaders):
            if place == len(self._loaded):
                with speaking(self.language):
                    self._loaded.append(load(self._loaded))
            yield self._loaded[place]

    @property
    def all_tasks(self) -> Sequence[Task]:
        return list(self.each_task())

    @cached_property
    def tasks(self) -> Sequence[Task]:
        """Those that the judge gives points for in this course."""
        return [task for task in self.each_task() if task.judged_points]

    @property
    def questions(self) -> Sequence[Task]:
        """Those that a person gives points for."""
        return [task for task in self.each_task() if task.max_points > task.judged_points]

    @property
    def max_points(self) -> float:
        return round(sum(task.judged_points for task in self.tasks), PLACES)

    def before(self, task: Task) -> list[tuple["Assignment", Task]]:
        """Return the tasks whose functions `task` may use."""
        foundation = [(self.builds_on, each) for each in self.builds_on.each_task()] if self.builds_on else []
        earlier = [(self, each) for each in takewhile(lambda each: each.name != task.name, self.each_task())]
        return [(home, each) for home, each in (*foundation, *earlier) if each.lent_as]

    def setup_for(self, task: Task, seed: str = VISIBLE_CASES, start: StartSubject = LocalSubject) -> Setup:
        """An answer is lent the earlier functions, under each accepted name, and the data."""
        task.require_libraries()

        def others() -> set[str]:
            return {*self._games, *(name for each in self.each_task() for name in each.names)} - set(task.names)

        helpers = [(each.lent_as, each.helper or self._borrow(home, each)) for home, each in self.before(task)]
        extras = {each.__name__: Helper.of(each.__name__, inspect.getsource(each)) for each in task.also_lent}
        lent = {name: helper for names, helper in helpers for name in names if helper}
        return Setup(task.supplies(lent | extras), others, seed, start)


def load_task(file: str, source: str, earlier: Sequence[Task], data: Mapping[str, bytes]) -> Task:
    """Run the author's cell of a lesson, which may call the models of `earlier` tasks. A fault raises TaskError."""
    workshop = Workshop(file, source, data)
    models = {task.name: task.model for task in earlier if task.lent_as}
    names: dict[str, Any] = {"__name__": "task", "__file__": file.rpartition("/")[2], **models, **workshop.names}
    with workshop.blamed(), workshop.open():
        tree = ast.parse(source, file)
        add_ticks(list(ast.walk(tree)))
        exec(compile(tree, file, "exec", optimize=0), names)  # its rules are `assert` statements
    if not isinstance(task := names.get("task"), Task):
        raise workshop.at_the_end("`task` must be a task, such as a FunctionTask, a ScriptTask or a WrittenQuestion.")
    if not task.max_points:
        raise workshop.at_the_end("The task earns no points yet. Add `@task.cases(points=1)`, or `@task.rule`.")
    task.workshop, task.earlier = workshop, list(earlier)
    return task
