"""`play` and `explore`, which put games and the learner's own functions on the screen."""

import sys
from collections.abc import Callable
from importlib.util import find_spec
from os import PathLike
from typing import Any

from hangman_lib.catalogue import COMMANDS
from hangman_lib.games.own_words import read_word_list
from hangman_lib.games.rules import rules_in
from hangman_lib.judging.answer import VISIBLE_CASES
from hangman_lib.judging.task import Task
from hangman_lib.language import one_of, tr
from hangman_lib.notebook.output import say, shell, show, show_widget
from hangman_lib.notebook.session import live_answer
from hangman_lib.notebook.this_course import this_course
from hangman_lib.reporting.plain_text import finding_text
from hangman_lib.reporting.stepper import stepper_script
from hangman_lib.running.cases import Subject
from hangman_lib.running.subject import Namespace
from hangman_lib.settings import BadSettings, latest

FunctionOrName = Callable[..., Any] | str


def play(
    function: FunctionOrName | None = None, *, words: str | PathLike[str] | None = None, column: str | int | None = None
) -> None:
    """Open the games, or with `play(your_game)` put your own function on a board.

    `words` is a file of your own words, one a line or in a CSV file's `column`.
    """
    try:
        found = this_course().settings  # first, since it sets the language
        own_words = read_word_list(words, column=column) if words else None
    except ValueError as error:
        is_settings = isinstance(error, BadSettings)
        say(tr("There is nothing to show.") if is_settings else tr("That word list cannot be used."), str(error))
        return
    if own_words and own_words.skipped:
        say(tr("Some entries of the word list were skipped."), own_words.report())
    secrets, rules = own_words.words if own_words else latest(found).words, rules_in(found)
    if function is None and _can_show():
        from hangman_lib.widgets.arcade import arcade

        show_widget(arcade(secrets or None, rules))
    elif function is not None and (answer := _answer(function, sys._getframe(1).f_globals)) and _can_show():
        from hangman_lib.widgets.task_views import board_for

        show_widget(board_for(*answer, secrets, rules))


def explore(function: FunctionOrName) -> None:
    """Try your function on arguments that you choose, beside the expected answer: `explore(your_function)`."""
    if (answer := _answer(function, sys._getframe(1).f_globals)) and _can_show():
        from hangman_lib.widgets.task_views import study_for

        show("", stepper_script())  # a widget's HTML cannot bring a script of its own
        found = this_course().settings
        show_widget(study_for(*answer, latest(found).words, rules_in(found)))


def _answer(function: FunctionOrName, scope: Namespace) -> tuple[Task, Subject] | None:
    try:
        answer = live_answer(function, scope)
    except LookupError as error:
        say(tr("There is nothing to show."), str(error))
        return None
    if subject := answer.subject():
        return answer.task, subject
    why = answer.report(VISIBLE_CASES).notice
    title = tr("Write `{name}` and run its cell. Then run this one again to see it at work.", name=answer.task.name)
    say(title, finding_text(why) if why else "")
    return None


def _can_show() -> bool:
    if not shell():
        commands = one_of([f"`{command}`" for command in COMMANDS])
        say(tr("The boards need a notebook."), tr("In a terminal, run {commands}.", commands=commands))
    elif not find_spec("anywidget"):
        say(
            tr("The boards need one more package."),
            tr("Run `%pip install anywidget` in a cell, then restart JupyterLab."),
        )
    else:
        return True
    return False
