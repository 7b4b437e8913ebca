"""Proves an instructor's tasks before students meet them. A fault raises TaskError, with its file and line."""

from collections.abc import Sequence
from contextlib import suppress

from autograder.sandbox.launcher import Launcher
from autograder.sandbox.remote import confined
from hangman_lib.judging.answer import VISIBLE_CASES
from hangman_lib.judging.assignment import Assignment
from hangman_lib.judging.judge import best_answer
from hangman_lib.judging.task import Task
from hangman_lib.reporting.plain_text import finding_text
from hangman_lib.reporting.results import Report
from hangman_lib.source.code import codes_of
from hangman_lib.source.code_file import CodeFile

CONSTANT = "def {name}(*arguments):\n    print(1)\n    return 1"


def prove(assignment: Assignment, again: Assignment, blank: Sequence[CodeFile], seed: str, launcher: Launcher) -> None:
    """`again` is the assignment loaded a second time, and `blank` its notebooks as students get them."""
    for task, twin in zip(assignment.tasks, again.tasks, strict=True):
        for cases in (VISIBLE_CASES, seed):
            with task.workshop.blamed():
                task.prove(twin, cases)
            model = CodeFile(f"{task.name}.py", (task.model_source,))
            if first := _judged(assignment, task, [model], cases, launcher).first_to_mend:
                trouble = f"The model fails its own task: {first[0]}\n{finding_text(first[1])}"
                raise task.workshop.about(task.model, trouble)
        constant = CodeFile("constant.py", (CONSTANT.format(name=task.name),))
        for name, files in (("the untouched notebooks", blank), ("a constant", [constant])):
            report = _judged(assignment, task, files, seed, launcher)
            if report.attempted and not report.failures and not report.points and files is blank:
                raise task.workshop.about(task.model, "The starter code is right as it is. Leave something to do.")
            if report.points:
                raise task.workshop.about(task.model, f"Points would go to {name}. Is the answer in the lesson?")


def prove_without_answers(assignment: Assignment, students: Assignment, launcher: Launcher) -> None:
    """See that a learner's check, which has only the answer key, passes the model too."""
    for place, task in enumerate(assignment.tasks):
        models = CodeFile(
            f"{task.name}.py", (*(each.model_source for _, each in assignment.before(task)), task.model_source)
        )
        with suppress(LookupError):
            if (
                not task.is_checked
                or _judged(students, students.tasks[place], [models], VISIBLE_CASES, launcher).passed
            ):
                continue
        trouble = "Students get no model answer, so `same` and the rules must not call one."
        raise task.workshop.about(task.model, trouble)


def _judged(assignment: Assignment, task: Task, files: Sequence[CodeFile], seed: str, launcher: Launcher) -> Report:
    with confined(launcher) as start:
        return best_answer(assignment, task, codes_of(files), seed, start).report
