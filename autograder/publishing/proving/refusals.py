"""The faults for which a task is refused. Each raises TaskError, with its file and line."""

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
FREE_POINTS = "Points would go to {}. Is the answer in the lesson?"


def require_a_sound_model(assignment: Assignment, task: Task, twin: Task, seed: str, launcher: Launcher) -> None:
    """`twin` is the task loaded a second time."""
    for cases in (VISIBLE_CASES, seed):
        with task.workshop.blamed():
            task.prove(twin, cases)
        model = CodeFile(f"{task.name}.py", (task.model_source,))
        if first := _judged(assignment, task, [model], cases, launcher).first_to_mend:
            raise task.workshop.about(task.model, f"The model fails its own task: {first[0]}\n{finding_text(first[1])}")


def require_no_points_for_nothing(
    assignment: Assignment, task: Task, blank: Sequence[CodeFile], seed: str, launcher: Launcher
) -> None:
    """`blank` are the notebooks as students get them."""
    report = _judged(assignment, task, blank, seed, launcher)
    if report.attempted and not report.failures and not report.points:
        raise task.workshop.about(task.model, "The starter code is right as it is. Leave something to do.")
    if report.points:
        raise task.workshop.about(task.model, FREE_POINTS.format("the untouched notebooks"))


def require_no_points_for_a_constant(assignment: Assignment, task: Task, seed: str, launcher: Launcher) -> None:
    constant = CodeFile("constant.py", (CONSTANT.format(name=task.name),))
    if _judged(assignment, task, [constant], seed, launcher).points:
        raise task.workshop.about(task.model, FREE_POINTS.format("a constant"))


def require_a_check_that_passes(assignment: Assignment, task: Task, students: Assignment, launcher: Launcher) -> None:
    """See that a learner's check, which has only the answer key, passes the model too."""
    sources = (*(each.model_source for _, each in assignment.before(task)), task.model_source)
    models = CodeFile(f"{task.name}.py", sources)
    with suppress(LookupError):
        theirs = students.tasks[assignment.tasks.index(task)]
        if not task.is_checked:
            return
        report = _judged(students, theirs, [models], VISIBLE_CASES, launcher)
        if report.passed or report.is_kept_back:
            return
    raise task.workshop.about(task.model, "Students get no model answer, so `same` and the rules must not call one.")


def _judged(assignment: Assignment, task: Task, files: Sequence[CodeFile], seed: str, launcher: Launcher) -> Report:
    with confined(launcher) as start:
        return best_answer(assignment, task, codes_of(files), seed, start).report
