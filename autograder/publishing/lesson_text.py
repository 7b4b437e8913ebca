"""Fills a lesson's template with the course's rules and points."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any

import jinja2

from hangman_lib import wording
from hangman_lib.judging.assignment import Assignment
from hangman_lib.judging.judge import program_in
from hangman_lib.judging.task import Task
from hangman_lib.running.cases import Arguments
from hangman_lib.running.subject import LocalSubject
from hangman_lib.settings import Settings
from hangman_lib.source.code import Code
from hangman_lib.source.code_file import CodeFile

NUMBER, DROPPED = "\1", "\2"
NOTHING_GRADED = "None of this earns points in your course.\n"


@dataclass(frozen=True)
class TaskText:
    """What a template may ask of a task. It is false if the course has left the task out."""

    assignment: Assignment
    task: Task[Any]

    def __bool__(self) -> bool:
        return bool(self.task.max_points)

    def has(self, *criteria: str) -> bool:
        return any(self.task.worth[each] for each in criteria)

    def rule(self, *criteria: str) -> str:
        """Begin a numbered item, which is left out with its criteria."""
        return NUMBER if self.has(*criteria) else DROPPED

    def item(self, *criteria: str) -> str:
        return "-" if self.has(*criteria) else DROPPED

    def points(self, *criteria: str) -> str:
        return wording.counted(sum(self.task.worth[each] for each in criteria or self.task.worth), "point")

    def step(self, group: str) -> str:
        return self.points(*(each.id for each in self.task.criteria if each.group == group))

    def played(self, arguments: Arguments, inputs: str) -> str:
        """Return the model's game, so that a worked example cannot disagree with the rules."""
        code = Code(CodeFile("", (self.task.model_source,)))
        program, typed = program_in(code, self.assignment, self.task), inputs.split()
        assert program
        screens = LocalSubject(program).play(arguments, typed).screens
        text = "".join(screen + reply + "\n" for screen, reply in zip(screens, [*typed, ""], strict=True))
        return "\n".join(line.rstrip() for line in text.strip().split("\n"))


def lesson_text(lesson: Path, assignment: Assignment, settings: Settings) -> str:
    tasks = {task.name: TaskText(assignment, task) for task in assignment.all_tasks}
    text = filled(lesson, rules=settings.rules, lends=settings.model_answers, **tasks)
    text = re.sub(rf"(?m)(?<=\n\n)(?:{DROPPED}.*\n(?: +.*\n)*)+(?=\n)", NOTHING_GRADED, text)
    text = re.sub(rf"(?m)^{DROPPED}.*\n(?: +.*\n)*", "", text)
    numbers = count(1)
    return re.sub(NUMBER, lambda _: f"{next(numbers)}.", text)


def filled(template: Path, **values: object) -> str:
    return _environment().from_string(template.read_text(encoding="utf-8")).render(values)


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(trim_blocks=True, keep_trailing_newline=True, undefined=jinja2.StrictUndefined)
    for function in (wording.counted, wording.figure, wording.in_words, wording.ordinal):
        environment.filters[function.__name__] = function
    return environment
