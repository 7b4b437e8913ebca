"""The assignments of a course, ours and the instructor's alike, each under its own settings."""

import pkgutil
from collections.abc import Callable, Iterator, Mapping
from difflib import get_close_matches
from functools import partial
from importlib import import_module
from types import ModuleType
from typing import Any

from hangman_lib import course as our_tasks
from hangman_lib.judging.assignment import Assignment
from hangman_lib.judging.task import Task
from hangman_lib.judging.task_file import load_task
from hangman_lib.settings import FILE, Settings
from hangman_lib.source.program import Helper

Borrow = Callable[[Assignment, Task[Any]], Helper | None]


def _our_folders() -> dict[str, ModuleType]:
    names = [each.name for each in pkgutil.iter_modules(our_tasks.__path__) if each.ispkg]
    folders = {name: import_module(f"{our_tasks.__name__}.{name}") for name in names}
    return dict(
        sorted(((name, each) for name, each in folders.items() if hasattr(each, "WEEK")), key=lambda item: item[1].WEEK)
    )


OURS = _our_folders()


class Catalogue(Mapping[str, Assignment]):
    """`borrow` finds what to lend in place of a model answer that is withheld."""

    def __init__(self, settings: Mapping[str, Settings] | None = None, borrow: Borrow = lambda *_: None) -> None:
        self.settings = settings or {}
        self._assignments: dict[str, Assignment] = {}
        games = [game for folder in OURS.values() for game in folder.GAMES]
        for name, folder in OURS.items():
            load = partial(_load_ours, folder, self.settings.get(name, Settings()))
            self._assignments[name] = Assignment(
                name, folder.TITLE, load, self.get(folder.BUILDS_ON), games, folder.SUMMARY, self, borrow
            )
        for name in sorted(self.settings.keys() - OURS.keys()):
            title = name.replace("_", " ")
            load = partial(_load_own, self.settings[name])
            self._assignments[name] = Assignment(name, title[0].upper() + title[1:], load, course=self, borrow=borrow)

    def __getitem__(self, name: str) -> Assignment:
        return self._assignments[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._assignments)

    def __len__(self) -> int:
        return len(self._assignments)

    def find(self, name: str) -> tuple[Assignment, Task[Any]]:
        """Return the task whose function is called `name`, and its assignment. The last with settings comes first."""
        for assignment in (self[each] for each in dict.fromkeys([*reversed(list(self.settings)), *self])):
            for task in assignment.all_tasks:
                if name in task.names and not task.by_hand:
                    return assignment, task
        names = [task.name for each in self.settings or self for task in self[each].tasks]
        # The name may be what a call returned, as in `check(mark_exact("crane", "crate"))`.
        advice = f"Give only your function's name, with no brackets after it. The tasks are: {', '.join(names)}."
        if close := get_close_matches(name.lower(), names, n=1, cutoff=0.7):
            advice = f"Did you mean `{close[0]}`?"
        elif not self.settings and name.isidentifier():
            advice += f" If it is a task of your teacher's, keep this notebook in its folder, beside {FILE}."
        raise LookupError(f"There is no task called `{name}`. {advice}")


def _load_ours(folder: ModuleType, settings: Settings) -> list[Task[Any]]:
    made = [import_module(f"{folder.__name__}.{module}").task for module in folder.TASKS]
    return [_in_course(task(settings.rules) if callable(task) else task, settings) for task in made]


def _load_own(settings: Settings) -> list[Task[Any]]:
    tasks: list[Task[Any]] = []
    data = settings.read_data()
    for file, source in settings.files:
        earlier = {task.name: task.model for task in tasks if not task.by_hand}
        tasks.append(_in_course(load_task(file, source, earlier, data), settings))
    return tasks


def _in_course(task: Task[Any], settings: Settings) -> Task[Any]:
    return task.in_course(settings.points, settings.keys.get(task.name))


ASSIGNMENTS = Catalogue()
