"""Fills in templates: a lesson's with the course's rules and points."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import count
from pathlib import Path

import jinja2

from autograder.course.errors import CourseError
from autograder.course.task_files import TEMPLATE
from autograder.publishing.lesson_messages import translated
from hangman_lib.catalogue import OURS, rules_for
from hangman_lib.judging.assignment import Assignment
from hangman_lib.judging.judge import program_in
from hangman_lib.judging.task import Task
from hangman_lib.language import example, in_points, ntr, number, tr
from hangman_lib.running.cases import Arguments, Case
from hangman_lib.running.subject import LocalSubject
from hangman_lib.settings import Settings
from hangman_lib.source.code import Code
from hangman_lib.source.code_file import CodeFile
from hangman_lib.wording import counted, figure

TEMPLATES = Path(__file__).with_name("templates")
NUMBER, DROPPED = "\1", "\2"


@dataclass(frozen=True)
class TaskText:
    """What a template may ask of a task. It is false if the course has left the task out."""

    assignment: Assignment
    task: Task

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
        return in_points(sum(self.task.worth[each] for each in criteria or self.task.worth))

    def step(self, group: str) -> str:
        return self.points(*(each.id for each in self.task.criteria if each.group == group))

    def played(self, arguments: Arguments, inputs: str) -> str:
        """Return the model's game, so that a worked example cannot disagree with the rules."""
        code, typed = Code(CodeFile("", (self.task.model_source,))), inputs.split()
        program = program_in(code, self.task, self.assignment.setup_for(self.task))
        assert program
        screens = LocalSubject(program).run(Case.game(arguments, typed)).screens
        text = "".join(screen + reply + "\n" for screen, reply in zip(screens, [*typed, ""], strict=True))
        return "\n".join(line.rstrip() for line in text.strip().split("\n"))


def lesson_text(assignment: Assignment, settings: Settings, template: str) -> str:
    """Return nothing for a lesson whose tasks have all been dropped."""
    tasks = {task.name: TaskText(assignment, task) for task in assignment.all_tasks}
    if (answered := re.findall(r'answer="(\w+)"', template)) and not any(map(tasks.get, answered)):
        return ""
    rules = {name: settings.rules.get(name, rule.usual) for name, rule in rules_for(assignment.name).items()}
    template = translated(template) if assignment.name in OURS else template
    text = filled(template, **{**tasks, "rules": rules, "lends": settings.model_answers})
    nothing_graded = tr("None of this earns points in your course.")
    text = re.sub(rf"(?m)(?<=\n\n)(?:{DROPPED}.*\n(?: +.*\n)*)+(?=\n)", lambda _: f"{nothing_graded}\n", text)
    text = re.sub(rf"(?m)^{DROPPED}.*\n(?: +.*\n)*", "", text)
    numbers = count(1)
    return re.sub(NUMBER, lambda _: f"{next(numbers)}.", text)


def templated(name: str, /, folder: Path = TEMPLATES, **values: object) -> str:
    """Return the text of a file that we write for people."""
    template = (folder / f"{name}{TEMPLATE}").read_text(encoding="utf-8")
    return filled(translated(template) if name.endswith(".md") else template, **values)


def filled(template: str, /, **values: object) -> str:
    try:
        return _environment().from_string(template).render(values)
    except (jinja2.TemplateError, KeyError) as error:
        start = template.strip().partition("\n")[0]
        raise CourseError(f"The template that starts {start!r} cannot be filled in: {error}.") from None


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(trim_blocks=True, keep_trailing_newline=True, undefined=jinja2.StrictUndefined)
    environment.filters |= {"counted": counted, "figure": figure}
    environment.globals |= {each.__name__: each for each in (tr, ntr, example, in_points, number)}
    return environment
