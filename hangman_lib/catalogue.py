"""The assignments of a course, ours and the instructor's alike, each under its own settings."""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from hangman_lib import course
from hangman_lib.judging.assignment import Assignment, Borrow, load_task
from hangman_lib.judging.task import Task
from hangman_lib.language import sentences, speaking, tr
from hangman_lib.settings import FILE, Settings, latest

if TYPE_CHECKING:
    from hangman_lib.games.rules import Rule

COURSE_NAME, COMMANDS, OUR_FOLDER = course.NAME, course.COMMANDS, Path(course.__file__).parent
OURS = {name: import_module(f"{course.__name__}.{name}") for name in course.WEEKS}
FIRST_WEEK = course.WEEKS[0]
FIRST_TASK = OURS[FIRST_WEEK].TASKS[0]
# A copy of the library that has no model answers has their keys, for a notebook whose settings are not at hand.
OUR_KEYS = OUR_FOLDER / "keys"


class Catalogue(dict[str, Assignment]):
    """`borrow` finds what to lend in place of a model answer that is withheld."""

    def __init__(self, settings: Mapping[str, Settings] | None = None, borrow: Borrow = lambda *_: None) -> None:
        self.settings = settings or {}
        games = [game for week in OURS.values() for game in week.GAMES]
        last = latest(self.settings)
        is_a_students = bool(last.keys) and not last.model_answers  # so a week whose folder is absent is withheld too
        for name, week in OURS.items():
            own = self.settings.get(name, Settings(language=last.language, messages=last.messages))
            loaders = [
                partial(_load_ours, name, task, own, is_a_students and name not in self.settings) for task in week.TASKS
            ]
            with speaking(own.spoken):
                title, summary = own.title or tr(week.TITLE), own.description or tr(week.SUMMARY)
            more = self.get(week.BUILDS_ON), games, summary, own.spoken
            self[name] = Assignment(name, title, loaders, self, borrow, *more, are_models_public=own.model_answers)
        for name in sorted(self.settings.keys() - OURS.keys()):
            title, own = name.replace("_", " "), self.settings[name]
            data = cache(own.read_data)
            loaders = [partial(_load_own, place, own, data) for place in range(len(own.files))]
            self[name] = Assignment(
                name,
                own.title or title[0].upper() + title[1:],
                loaders,
                self,
                borrow,
                summary=own.description,
                language=own.spoken,
            )

    def find(self, name: str) -> tuple[Assignment, Task]:
        """Return the task whose function is called `name`, and its assignment. The last with settings comes first."""
        for week in dict.fromkeys([*reversed(list(self.settings)), *self]):
            if week in OURS and name not in OURS[week].TASKS and any(name in each.TASKS for each in OURS.values()):
                continue  # which spares loading it
            for task in self[week].each_task():
                if name in task.names:
                    return self[week], task
        from difflib import get_close_matches

        names = [task.name for each in self.settings or self for task in self[each].tasks]
        # The name may be what a call returned, as in `check(double(2))`.
        advice = tr(
            "Give only your function's name, with no brackets after it. The tasks are: {names}.", names=", ".join(names)
        )
        if close := get_close_matches(name.lower(), names, n=1, cutoff=0.7):
            advice = tr("Did you mean `{name}`?", name=close[0])
        elif not self.settings and name.isidentifier():
            beside = tr(
                "If it is a task of your teacher's, keep this notebook in its folder, beside {file}.", file=FILE
            )
            advice = sentences(advice, beside)
        raise LookupError(sentences(tr("There is no task called `{name}`.", name=name), advice))


def rules_for(assignment: str) -> "dict[str, Rule]":
    """Return the numbers that a course may set for an assignment."""
    return import_module("hangman_lib.games.rules").rules_of(assignment)  # type: ignore[no-any-return]


def part_of(assignment: str, module: str) -> Any:
    """Return a module of one of our assignments."""
    return import_module(f"{OURS[assignment].__name__}.{module}")


def _load_ours(assignment: str, name: str, settings: Settings, is_withheld: bool, earlier: Sequence[Task]) -> Task:
    if callable(task := part_of(assignment, name).task):
        task = task(import_module("hangman_lib.games.rules").Rules(**settings.rules))
    key = settings.keys.get(name)
    if key is None and OUR_KEYS.is_dir():
        key = json.loads((OUR_KEYS / f"{name}.json").read_bytes())["key"]
    elif key is None and is_withheld:
        key = task.recorded_key()
    return task.in_course(settings.points, key)  # type: ignore[no-any-return]


def _load_own(place: int, settings: Settings, data: Callable[[], dict[str, bytes]], earlier: Sequence[Task]) -> Task:
    task = load_task(*settings.files[place], earlier, data())
    task.lesson = settings.lessons[place] if settings.lessons else ""
    task.points, task.key = settings.points, settings.keys.get(task.name)
    task.pinned = settings.pinned.get(task.name, {})
    return task


ASSIGNMENTS = Catalogue()
