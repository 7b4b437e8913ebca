"""Which widget shows which of the learner's functions. A task that names no board gets the explorer."""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from typing import Any

import ipywidgets

from hangman_lib.course.challenge.strategy import LIVES, strategy_of
from hangman_lib.games.alphabet import in_a_to_z
from hangman_lib.games.hangman import Hangman
from hangman_lib.games.herdle import in_daily_order
from hangman_lib.games.rules import Rules
from hangman_lib.games.word_choice import fives, herdle_list, secret_words
from hangman_lib.games.words import hangman_words, herdle_answers
from hangman_lib.judging.comparing.diagnosis import only_prints
from hangman_lib.judging.criteria import Failure
from hangman_lib.judging.task import Task
from hangman_lib.language import tr
from hangman_lib.reporting import rich_text
from hangman_lib.reporting.plain_text import finding_text
from hangman_lib.reporting.results import Finding
from hangman_lib.running.cases import Case, Outcome, Subject
from hangman_lib.widgets.explorer import explorer
from hangman_lib.widgets.hangman import HangmanBoard
from hangman_lib.widgets.herdle import PracticeBoard
from hangman_lib.widgets.replay import LevelledBoard, ReplayBoard
from hangman_lib.widgets.studies import score_histogram, strategy_study
from hangman_lib.wording import shortened


def board_for(task: Task, subject: Subject, own_words: Sequence[str], rules: Rules) -> ipywidgets.Widget:
    """Return the widget for `play(function)`. A learner's code is written for a to z, so it is dealt no other word."""
    words = _words_in_a_to_z(own_words)
    answers = fives(in_a_to_z(own_words)) or in_a_to_z(herdle_list()[0]) or herdle_answers()

    def run(secret: object, inputs: Sequence[str]) -> Outcome:
        return subject.run(Case.game((secret,), inputs))

    match task.board:
        case "hangman":
            return ReplayBoard(run, words)
        case "levels":
            return _levelled_replay(subject, words)
        case "five letters":
            return ReplayBoard(run, answers, letter_keys=False)
        case "strategy":
            return _strategy_board(subject, list(words))
        case "letters in play":
            return PracticeBoard(available=_as_function(task, subject), rules=rules, words=answers)
        case "daily word":
            return _daily_board(_as_function(task, subject), answers, rules)
        case "program":
            return ReplayBoard(run, task.secrets or [None], letter_keys=False)
        case "marks":
            return PracticeBoard(mark=_as_function(task, subject), rules=rules, words=answers)
    return study_for(task, subject, own_words, rules)


def study_for(task: Task, subject: Subject, own_words: Sequence[str], rules: Rules) -> ipywidgets.Widget:
    """Return the widget for `explore(function)`."""
    if task.board == "strategy":
        return ipywidgets.HTML(strategy_study(subject))
    if not (caller := task.try_out and task.caller_for(subject)):
        if task.board:
            return board_for(task, subject, own_words, rules)
        title, advice = map(rich_text.text, [tr("This task has no board"), tr("Run its check instead.")])
        return ipywidgets.HTML(rich_text.panel(rich_text.BLUE, title, advice))
    charts = [ipywidgets.HTML(score_histogram(subject, _words_in_a_to_z(own_words)))] if task.board == "scores" else []
    return ipywidgets.VBox([explorer(caller, is_recorded=task.key is not None), *charts])


def _words_in_a_to_z(own_words: Sequence[str]) -> Sequence[str]:
    return in_a_to_z(own_words) or in_a_to_z(secret_words()) or hangman_words()


def _levelled_replay(subject: Subject, words: Sequence[str]) -> ipywidgets.Widget:
    # Translators: the levels of a game.
    levels = [(tr("easy"), "easy"), (tr("medium"), "medium"), (tr("hard"), "hard")]
    # Translators: beside the choice of how hard the game is.
    level = ipywidgets.Dropdown(description=tr("Level"), options=levels)
    board = LevelledBoard(lambda arguments, inputs: subject.run(Case.game(arguments, inputs)), words, level.value)
    level.observe(lambda _: board.perform(lambda: board.set_level(level.value)), "value")
    return ipywidgets.VBox([level, board])


def _strategy_board(subject: Subject, words: list[str]) -> ipywidgets.Widget:
    def next_move(game: Hangman) -> str:
        fitting = [word for word in words if replace(game, word=word).pattern == game.pattern]
        try:
            return strategy_of(subject)(fitting, list(game.guesses))
        except Failure as failure:
            raise ValueError(finding_text(failure.finding)) from None

    return HangmanBoard(lambda: Hangman(random.Random().choice(words), LIVES, vowel_cost=1), next_move)


def _daily_board(word_of_the_day: Callable[..., Any], answers: Sequence[str], rules: Rules) -> ipywidgets.Widget:
    try:
        word = word_of_the_day(in_daily_order(answers), date.today())
        if word in answers:
            return PracticeBoard(word=word, rules=rules)
        raise ValueError(
            tr(
                "Your function returns {given} for today, which is not a word from the list.",
                given=shortened(repr(word), 60),
            )
        )
    except ValueError as error:
        why = rich_text.paragraph(rich_text.text(str(error)))
        return ipywidgets.HTML(rich_text.panel(rich_text.RED, rich_text.text(tr("There is no word to play yet")), why))


def _as_function(task: Task, subject: Subject) -> Callable[..., Any]:
    """Return the learner's function, guarded. Whatever stops it becomes a ValueError, which a board shows."""

    def guarded(*arguments: Any) -> Any:
        outcome = subject.run(Case.call(arguments))
        if outcome.problem:
            raise ValueError(finding_text(Finding(tr("Your {name} stopped.", name=task.name), problem=outcome.problem)))
        if only_prints(outcome):
            raise ValueError(tr("Your {name} prints its answer. The board needs you to return it.", name=task.name))
        return outcome.value

    return guarded
