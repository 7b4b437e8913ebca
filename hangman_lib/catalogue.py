"""The assignments of a course, each under its own settings."""

from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from importlib import import_module
from typing import Any

from hangman_lib.judging.task import Assignment, Task
from hangman_lib.settings import Settings
from hangman_lib.tasks import CONTENTS, GAMES


class Catalogue(Mapping[str, Assignment]):
    def __init__(self, settings: Mapping[str, Settings] | None = None) -> None:
        self.settings = settings or {}
        self._assignments: dict[str, Assignment] = {}
        for name in CONTENTS:
            self._assignments[name] = self._assignment(name)

    def __getitem__(self, name: str) -> Assignment:
        return self._assignments[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._assignments)

    def __len__(self) -> int:
        return len(self._assignments)

    def find(self, name: str) -> tuple[Assignment, Task[Any]]:
        """Return the task whose function is called `name`, and its assignment."""
        for assignment in self.values():
            for task in assignment.all_tasks:
                if name in task.names:
                    return assignment, task
        names = [task.name for assignment in self.values() for task in assignment.tasks]
        # The name may be what a call returned, as in `check(mark_exact("crane", "crate"))`.
        advice = f"Give only your function's name, with no brackets after it. The tasks are: {', '.join(names)}."
        if close := get_close_matches(name.lower(), names, n=1, cutoff=0.7):
            advice = f"Did you mean `{close[0]}`?"
        raise LookupError(f"There is no task called `{name}`. {advice}")

    def _assignment(self, name: str) -> Assignment:
        (title, summary, modules, builds_on), settings = CONTENTS[name], self.settings.get(name, Settings())

        def load_tasks() -> list[Task[Any]]:
            made = [import_module(f"hangman_lib.tasks.{name}.{module}").task for module in modules.split()]
            return [(task(settings.rules) if callable(task) else task).with_points(settings.points) for task in made]

        return Assignment(name, title, load_tasks, self.get(builds_on), GAMES, summary)


ASSIGNMENTS = Catalogue()
