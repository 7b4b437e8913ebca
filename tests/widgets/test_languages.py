# ruff: noqa: RUF001

import ipywidgets
import pytest

from hangman_lib.games.rules import USUAL
from hangman_lib.language import Language, speaking
from hangman_lib.widgets.arcade import arcade
from hangman_lib.widgets.board import Board
from hangman_lib.widgets.task_views import board_for
from tests.games.languages import RUSSIAN, SPANISH, bracketed
from tests.helpers import TASKS
from tests.widgets.playing import click, press, said
from tests.widgets.test_game_boards import parts


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HANGMAN_LIB_HOME", str(tmp_path))


def test_a_word_is_shown_with_its_accents():
    classic, _, herdle = parts(games := arcade(["Λόγος"]), Board)
    assert [slot["letter"] for slot in press(classic, "Ος")["slots"]] == ["", "ό", "", "ο", "ς"]
    assert press(classic, "q")["left"] == 6 and "another language" in said(classic)
    assert press(classic, "λγ")["score"] == 24 and not any(slot["missed"] for slot in classic.view["slots"])
    assert [row["word"] for row in press(herdle, "ααααά\nλογοσ\n")["rows"]] == ["ααααα", "λόγος"]
    assert "Any five letters" not in [box.description for box in parts(games, ipywidgets.Checkbox)]


def test_todays_game_in_cyrillic_is_saved():
    press(parts(arcade(["чайка"]), Board)[2], "книга\n")
    view = parts(arcade(["чайка"]), Board)[2].view
    assert (view["rows"][0]["word"], view["notice"]) == ("книга", "")


def test_a_friends_word_is_in_the_lists_alphabet():
    board = parts(arcade(SPANISH), Board)[1]
    click(board, "Friend’s word")
    board.receive({"text": "мир"})
    assert "not 'м'" in said(board)
    board.receive({"text": "Ñandú"})
    assert press(board, "ñandu")["outcome"] == "won"


def test_buttons_work_whatever_they_are_called():
    with speaking(bracketed()):
        board = parts(arcade(["enter"]), Board)[0]
        assert [action["label"] for action in board.view["actions"]] == ["⟦Hint⟧", "⟦New game⟧"]
        assert press(board, "?") and said(board) == "⟦1 listed word fits.⟧ ⟦Try E.⟧"
        assert board.setup["language"] == "xx-YY"


@pytest.mark.parametrize("kind", ["hangman", "five letters", "marks"])
def test_a_learners_code_is_dealt_only_a_to_z(kind, monkeypatch):
    monkeypatch.setattr("hangman_lib.widgets.replay.ReplayBoard.deal", lambda board: None)
    task = next(task for task in TASKS if task.board == kind)

    def dealt(words):
        return board_for(task, None, words, USUAL)._words

    assert dealt(["árbol", "señor"]) == ["arbol"]
    assert "apple" in dealt(RUSSIAN)
    with speaking(Language("es")):
        assert "arbol" in dealt(RUSSIAN) and "".join(dealt(())).isascii()
