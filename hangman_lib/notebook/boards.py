"""`play` and `explore`, which put games and the learner's own functions on the screen."""

import sys
from collections.abc import Callable
from os import PathLike
from typing import Any

from hangman_lib.checking.evidence import Subject
from hangman_lib.checking.subject import Namespace
from hangman_lib.checking.task import Task
from hangman_lib.games.own_words import read_word_list
from hangman_lib.games.words import hangman_words
from hangman_lib.notebook.output import say, shell, show_widget
from hangman_lib.notebook.session import live_answer
from hangman_lib.widgets.arcade import arcade
from hangman_lib.widgets.task_views import board_for, study_for

Function = Callable[..., Any] | str


def play(
    function: Function | None = None, *, words: str | PathLike[str] | None = None, column: str | int | None = None
) -> None:
    """Open the games, or with `play(hangman)` put your own function on a board.

    `words` is a file of your own words, one a line or in a CSV file's `column`.
    """
    try:
        own_words = read_word_list(words, column=column) if words else None
    except ValueError as error:
        say("That word list cannot be used.", str(error))
        return
    if own_words and own_words.skipped:
        say("Some entries of the word list were skipped.", own_words.report())
    chosen = own_words.words if own_words else None
    if function is None:
        _open(lambda: arcade(chosen))
    elif found := _answer(function, sys._getframe(1).f_globals):
        _open(lambda: board_for(*found, chosen or hangman_words()))


def explore(function: Function) -> None:
    """Try your function on arguments that you choose, beside the expected answer: `explore(is_word_guessed)`."""
    if found := _answer(function, sys._getframe(1).f_globals):
        _open(lambda: study_for(*found, hangman_words()))


def _answer(function: Function, scope: Namespace) -> tuple[Task[Any], Subject] | None:
    try:
        answer = live_answer(function, scope)
    except LookupError as error:
        say("There is nothing to show.", str(error))
        return None
    if subject := answer.subject():
        return answer.task, subject
    say(f"Write `{answer.task.name}` and run its cell. Then run this one again to see it at work.")
    return None


def _open(make_widget: Callable[[], object]) -> None:
    if shell():
        show_widget(make_widget())
    else:
        say("The boards need a notebook.", "In a terminal, run `hangman` or `herdle`.")
