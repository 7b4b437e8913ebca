"""The content of the course: a module a task, with its criteria, hints and known mistakes."""

from importlib import import_module
from typing import Any

from hangman_lib.checking.task import Assignment, Task


def _assignment(name: str, title: str, *tasks: str) -> Assignment:
    return Assignment(name, title, [import_module(f"{__name__}.{name}.{task}").task for task in tasks])


ASSIGNMENTS = {
    assignment.name: assignment
    for assignment in (
        _assignment("hangman", "Hangman", "is_word_guessed", "get_guessed_word", "get_available_letters", "hangman"),
    )
}


def find_task(name: str) -> tuple[Assignment, Task[Any]]:
    """Return the task whose function is called `name`, and its assignment."""
    tasks = [(assignment, task) for assignment in ASSIGNMENTS.values() for task in assignment.tasks]
    for assignment, task in tasks:
        if name in task.names:
            return assignment, task
    raise LookupError(f"There is no task called `{name}`. The tasks are: {', '.join(task.name for _, task in tasks)}.")
