"""The content of the course: a module a task, with its criteria, hints and known mistakes."""

from difflib import get_close_matches
from importlib import import_module
from typing import Any

from hangman_lib.judging.task import Assignment, Task


def _assignment(name: str, title: str, tasks: str, builds_on: Assignment | None = None) -> Assignment:
    def load_tasks() -> list[Task[Any]]:
        return [import_module(f"{__name__}.{name}.{task}").task for task in tasks.split()]

    return Assignment(name, title, load_tasks, builds_on, games=("hangman", "custom_hangman", "herdle_game"))


_HANGMAN = _assignment("hangman", "Hangman", "is_word_guessed get_guessed_word get_available_letters hangman")
_CHALLENGE = _assignment(
    "challenge",
    "The Hangman challenge",
    "scrabble_score words_for clean_word custom_hangman matching_words next_guess",
    builds_on=_HANGMAN,
)
_HERDLE = _assignment(
    "herdle",
    "Herdle",
    "mark_exact mark_elsewhere update_available mark_arrows herdle_game word_of_the_day mark_counted",
)
ASSIGNMENTS = {assignment.name: assignment for assignment in (_HANGMAN, _CHALLENGE, _HERDLE)}


def find_task(name: str) -> tuple[Assignment, Task[Any]]:
    """Return the task whose function is called `name`, and its assignment."""
    for assignment in ASSIGNMENTS.values():
        for task in assignment.tasks:
            if name in task.names:
                return assignment, task
    names = [task.name for assignment in ASSIGNMENTS.values() for task in assignment.tasks]
    # The name may be what a call returned, as in `check(mark_exact("crane", "crate"))`.
    advice = f"Give only your function's name, with no brackets after it. The tasks are: {', '.join(names)}."
    if close := get_close_matches(name.lower(), names, n=1, cutoff=0.7):
        advice = f"Did you mean `{close[0]}`?"
    raise LookupError(f"There is no task called `{name}`. {advice}")
