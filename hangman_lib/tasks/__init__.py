"""The content of the course: a module a task, with its criteria, hints and known mistakes."""

from importlib import import_module
from typing import Any

from hangman_lib.checking.task import Assignment, Task


def _tasks(package: str, names: str) -> list[Task[Any]]:
    return [import_module(f"{__name__}.{package}.{name}").task for name in names.split()]


_HANGMAN = _tasks("hangman", "is_word_guessed get_guessed_word get_available_letters hangman")
_CHALLENGE = _tasks("challenge", "scrabble_score words_for clean_word custom_hangman matching_words next_guess")
_HERDLE = _tasks(
    "herdle", "mark_exact mark_elsewhere update_available mark_arrows herdle_game word_of_the_day mark_counted"
)
ASSIGNMENTS = {
    "hangman": Assignment("hangman", "Hangman", _HANGMAN),
    "challenge": Assignment("challenge", "The Hangman challenge", _CHALLENGE, builds_on=_HANGMAN),
    "herdle": Assignment("herdle", "Herdle", _HERDLE),
}


def find_task(name: str) -> tuple[Assignment, Task[Any]]:
    """Return the task whose function is called `name`, and its assignment."""
    tasks = [(assignment, task) for assignment in ASSIGNMENTS.values() for task in assignment.tasks]
    for assignment, task in tasks:
        if name in task.names:
            return assignment, task
    raise LookupError(f"There is no task called `{name}`. The tasks are: {', '.join(task.name for _, task in tasks)}.")
