"""All three games behind one chooser, each with its options under the board."""

import random
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import ipywidgets

from hangman_lib.games.difficulty import clean_word, scrabble_score
from hangman_lib.games.hangman import Hangman
from hangman_lib.games.herdle import LENGTH
from hangman_lib.games.rules import USUAL, Rules
from hangman_lib.games.words import hangman_words, herdle_answers, herdle_guesses
from hangman_lib.widgets.board import Board, static
from hangman_lib.widgets.daily import DailyBoard
from hangman_lib.widgets.hangman import ChallengeBoard, HangmanBoard

WORD_LEVELS = {
    "Easy: score below 1": "easy",
    "Hard: score above 1": "hard",
    "Any": "none",
    "A range of scores": "range",
}
MARKING_NAMES = {"Herdle: ignore repeats": "herdle", "Wordle: count repeats": "wordle"}


def arcade(words: Sequence[str] | None = None, rules: Rules = USUAL) -> ipywidgets.Widget:
    """Return the chooser and its games. With `words`, Hangman plays those, and Herdle the ones of five letters."""
    if words is not None and (isinstance(words, str) or not words):
        raise ValueError("words must be a list of one word or more.")
    own = None if words is None else list(dict.fromkeys(map(clean_word, words)))
    secrets = own or hangman_words()
    pages = {
        "Hangman": _classic(secrets, rules),
        "Challenge": _challenge(secrets, rules),
        "Herdle": _herdle(own, rules),
    }
    boxes = [page.add_class(f"hl-page-{number}") for number, page in enumerate(pages.values(), 1)]
    chooser = ipywidgets.ToggleButtons(options=list(pages)).add_class("hl-chooser")  # arcade.css shows its choice
    style = ipywidgets.HTML(f"<style>{static('arcade.css')}</style>", layout={"display": "none"})
    return ipywidgets.VBox([style, chooser, *boxes]).add_class("hl-arcade")


def _classic(words: Sequence[str], rules: Rules) -> ipywidgets.Widget:
    board = HangmanBoard(lambda: Hangman.classic(random.Random().choice(words), rules), words=words)
    return _page(board, [_picture_option(board)])


def _challenge(words: Sequence[str], rules: Rules) -> ipywidgets.Widget:
    level = "easy" if any(scrabble_score(word) < 1 for word in words) else "none"
    board = ChallengeBoard(words, level, rules)
    levels = {f"{name.title()}: {mistakes} mistakes": name for name, mistakes in rules.levels.items()}
    game_level = _wired(board, ipywidgets.Dropdown(description="Game", options=levels), board.set_game_difficulty)
    return _page(board, [game_level, *_word_options(board, level), _picture_option(board)])


def _word_options(board: ChallengeBoard, first_level: str) -> list[ipywidgets.Widget]:
    level = ipywidgets.Dropdown(description="Words", options=WORD_LEVELS, value=first_level)
    ends = [
        ipywidgets.BoundedFloatText(value, description=name, max=10, step=0.1, layout={"display": "none"})
        for name, value in (("From", 1), ("To", 2))
    ]

    def choose(_: object) -> None:
        for end in ends:
            end.layout.display = "flex" if level.value == "range" else "none"
        board.set_word_difficulty([end.value for end in ends] if level.value == "range" else level.value)

    return [_wired(board, control, choose) for control in (level, *ends)]


def _picture_option(board: HangmanBoard) -> ipywidgets.Widget:
    return _wired(board, _checkbox("A flower instead of the gallows"), board.show_flower)


def _herdle(own: Sequence[str] | None, rules: Rules) -> ipywidgets.Widget:
    fives = [word for word in own or () if len(word) == LENGTH]
    board = DailyBoard(fives or herdle_answers(), {*herdle_guesses(), *fives}, attempts=rules.attempts)
    controls = {
        "marking": ipywidgets.Dropdown(description="Marking", options=MARKING_NAMES).add_class("hl-own-line"),
        "arrows": _checkbox("Arrows"),
        "hard": _checkbox("Hard mode"),
        "any_letters": _checkbox("Any five letters"),
    }

    def show_options(_: object = None) -> None:  # those that a browser keeps come only once the board is on the page
        for name, control in controls.items():
            control.value = getattr(board.options, name)

    show_options()
    board.observe(show_options, "view")
    options = [_wired(board, control, partial(board.set_option, name)) for name, control in controls.items()]
    note = "Your list has no word of five letters, so Herdle uses its own." if own and not fives else ""
    return _page(board, options, note)


def _page(board: Board, options: list[ipywidgets.Widget], note: str = "") -> ipywidgets.Widget:
    notes = [ipywidgets.HTML(note).add_class("hl-note")] if note else []
    return ipywidgets.VBox([*notes, board, ipywidgets.Box(options).add_class("hl-options")])


def _wired(board: Board, control: ipywidgets.Widget, apply: Callable[[Any], None]) -> ipywidgets.Widget:
    control.observe(lambda _: board.perform(lambda: apply(control.value)), "value")
    return control


def _checkbox(label: str) -> ipywidgets.Widget:
    return ipywidgets.Checkbox(description=label, indent=False)
