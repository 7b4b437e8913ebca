"""All three games behind one chooser, each with its options under the board."""

import random
from collections.abc import Callable, Sequence
from functools import partial
from html import escape
from typing import Any

import ipywidgets

from hangman_lib.games.alphabet import alphabet_of, script_of, small
from hangman_lib.games.difficulty import clean_word, easy_if_any
from hangman_lib.games.hangman import Hangman
from hangman_lib.games.rules import USUAL, Rules
from hangman_lib.games.word_choice import dictionary_for, fives, herdle_list, secret_words
from hangman_lib.language import ntr, tr
from hangman_lib.widgets.board import Board, static
from hangman_lib.widgets.daily import DailyBoard
from hangman_lib.widgets.hangman import ChallengeBoard, HangmanBoard


def arcade(words: Sequence[str] | None = None, rules: Rules = USUAL) -> ipywidgets.Widget:
    """Return the chooser and its games. With `words`, Hangman plays those, and Herdle the ones of five letters."""
    if words is not None and (isinstance(words, str) or not words):
        raise ValueError("words must be a list of one word or more.")
    own = list(dict.fromkeys(map(_checked, words or ())))
    secrets = secret_words(own)
    pages = [_classic(secrets, rules), _challenge(secrets, rules), _herdle(own, rules)]
    boxes = [page.add_class(f"hl-page-{number}") for number, page in enumerate(pages, 1)]
    # Translators: the names of two games, on buttons.
    names = [tr("Hangman"), tr("Challenge"), "Herdle"]
    chooser = ipywidgets.ToggleButtons(options=names).add_class("hl-chooser")  # arcade.css shows its choice
    style = ipywidgets.HTML(f"<style>{static('arcade.css')}</style>", layout={"display": "none"})
    return ipywidgets.VBox([style, chooser, *boxes]).add_class("hl-arcade")


def _checked(word: str) -> str:
    return small(word) if isinstance(word, str) and word and all(map(script_of, small(word))) else clean_word(word)


def _classic(words: Sequence[str], rules: Rules) -> ipywidgets.Widget:
    alphabet = alphabet_of(words)
    board = HangmanBoard(lambda: Hangman.classic(random.Random().choice(words), rules, alphabet), words=words)
    return _page(board, [_picture_option(board)])


def _challenge(words: Sequence[str], rules: Rules) -> ipywidgets.Widget:
    level = easy_if_any(words)
    board = ChallengeBoard(words, level, rules)
    levels = [
        (ntr("Easy: {count} mistake", "Easy: {count} mistakes", rules.easy), "easy"),
        (ntr("Medium: {count} mistake", "Medium: {count} mistakes", rules.medium), "medium"),
        (ntr("Hard: {count} mistake", "Hard: {count} mistakes", rules.hard), "hard"),
    ]
    # Translators: beside the choice of how hard the game is.
    game_level = _wired(board, ipywidgets.Dropdown(description=tr("Game"), options=levels), board.set_game_difficulty)
    return _page(board, [game_level, *_word_options(board, level), _picture_option(board)])


def _word_options(board: ChallengeBoard, first_level: str) -> list[ipywidgets.Widget]:
    levels = [
        (tr("Easy: score below 1"), "easy"),
        (tr("Hard: score above 1"), "hard"),
        # Translators: words of any difficulty.
        (tr("Any"), "none"),
        (tr("A range of scores"), "range"),
    ]
    # Translators: beside the choice of how hard the words are.
    level = ipywidgets.Dropdown(description=tr("Words"), options=levels, value=first_level)
    ends = [
        ipywidgets.BoundedFloatText(value, description=name, max=10, step=0.1, layout={"display": "none"})
        # Translators: the ends of a range of scores.
        for name, value in ((tr("From"), 1), (tr("To"), 2))
    ]

    def choose(_: object) -> None:
        for end in ends:
            end.layout.display = "flex" if level.value == "range" else "none"
        board.set_word_difficulty([end.value for end in ends] if level.value == "range" else level.value)

    return [_wired(board, control, choose) for control in (level, *ends)]


def _picture_option(board: HangmanBoard) -> ipywidgets.Widget:
    return _wired(board, _checkbox(tr("A flower instead of the gallows")), board.show_flower)


def _herdle(own: Sequence[str], rules: Rules) -> ipywidgets.Widget:
    answers, alphabet = herdle_list(own)
    accepted = dictionary_for(answers)
    board = DailyBoard(answers, accepted, attempts=rules.attempts, alphabet=alphabet)
    markings = [(tr("Herdle: ignore repeats"), "herdle"), (tr("Wordle: count repeats"), "wordle")]
    controls = {
        # Translators: beside the choice of how a guess's letters are marked.
        "marking": ipywidgets.Dropdown(description=tr("Marking"), options=markings).add_class("hl-own-line"),
        # Translators: an option that shows which way a misplaced letter belongs.
        "arrows": _checkbox(tr("Arrows")),
        "hard": _checkbox(tr("Hard mode")),
    }
    if accepted is not None:
        controls["any_letters"] = _checkbox(tr("Any five letters"))

    def show_options(_: object = None) -> None:  # those that a browser keeps come only once the board is on the page
        for name, control in controls.items():
            control.value = getattr(board.options, name)

    show_options()
    board.observe(show_options, "view")
    options = [_wired(board, control, partial(board.set_option, name)) for name, control in controls.items()]
    note = tr("Your list has no word of five letters, so Herdle uses its own.") if own and not fives(own) else ""
    return _page(board, options, note)


def _page(board: Board, options: list[ipywidgets.Widget], note: str = "") -> ipywidgets.Widget:
    notes = [ipywidgets.HTML(escape(note)).add_class("hl-note")] if note else []
    return ipywidgets.VBox([*notes, board, ipywidgets.Box(options).add_class("hl-options")])


def _wired(board: Board, control: ipywidgets.Widget, apply: Callable[[Any], None]) -> ipywidgets.Widget:
    control.observe(lambda _: board.perform(lambda: apply(control.value)), "value")
    return control


def _checkbox(label: str) -> ipywidgets.Widget:
    return ipywidgets.Checkbox(description=label, indent=False)
