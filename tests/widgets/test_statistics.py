import json
import subprocess
import sys
from datetime import timedelta
from pathlib import Path

import pytest

from hangman_lib.widgets import stores
from hangman_lib.widgets.stores import StatisticsFile
from tests.widgets.playing import DAY, SIX_MISSES, click, daily, press, said

GOOD = {"format": 1, "played": 1, "streak": 1, "best_streak": 1, "wins_by_attempt": [1, 0, 0, 0, 0, 0], "daily": {}}
BAD_GAME = {"guesses": ["four"], "marking": "herdle", "arrows": False, "hard": False}
DAMAGE = [{"played": "1"}, {"played": 0}, {"wins_by_attempt": [1]}, {"daily": []}, {"daily": {"x": BAD_GAME}}]
MANY_WINS = """
from hangman_lib.games.herdle import Herdle
from hangman_lib.widgets.stores import StatisticsFile
for _ in range(40):
    StatisticsFile().update(lambda statistics: statistics.after(Herdle("enter").guess("enter")))
"""


@pytest.fixture(autouse=True)
def file(tmp_path, monkeypatch):
    monkeypatch.setenv("HANGMAN_LIB_HOME", str(tmp_path))
    return tmp_path / "herdle.json"


def test_streaks_and_the_distribution_are_kept_between_runs(file):
    for days, keys in enumerate(["enter\n", "green\nenter\n", SIX_MISSES, "green\nenter\n"]):
        press(daily(day=DAY + timedelta(days)), keys)
    kept = StatisticsFile().read()
    assert (kept.played, kept.won, kept.streak, kept.best_streak) == (4, 3, 1, 2)
    assert kept.wins_by_attempt == (1, 2, 0, 0, 0, 0)
    assert len(kept.daily) == 1
    assert json.loads(file.read_bytes())["format"] == 1
    assert list(file.parent.iterdir()) == [file]


def test_todays_game_resumes_with_its_rules_and_without_its_word(file):
    first = daily()
    first.set_option("arrows", True)
    first.set_option("marking", "wordle")
    press(first, "green\n")
    assert daily().view["rows"] == first.view["rows"]
    assert b"enter" not in file.read_bytes()
    assert daily(day=DAY + timedelta(1)).view["rows"] == daily("apple").view["rows"] == []
    assert click(first, "New game")["rows"] == []
    assert len(click(first, "Today")["rows"]) == 1


def test_two_boards_count_the_day_once_and_lose_no_practice_game():
    one, two = daily(), daily()
    press(one, "enter\n")
    assert press(two, "green\n")["outcome"] == "won"
    assert "another board" in said(two)
    for board in (one, two):
        click(board, "New game")
        press(board, "enter\n")
    assert StatisticsFile().read().played == 3


def test_two_kernels_lose_no_game():
    kernels = [subprocess.Popen([sys.executable, "-c", MANY_WINS]) for _ in range(2)]
    assert [kernel.wait() for kernel in kernels] == [0, 0]
    assert StatisticsFile().read().played == 80


def test_a_lock_left_by_a_killed_kernel_is_cleared(file, monkeypatch):
    monkeypatch.setattr(stores, "LOCK_SECONDS", 0.01)
    file.with_suffix(".lock").mkdir()
    press(daily(), "enter\n")
    assert list(file.parent.iterdir()) == [file]


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        *((content, "damaged") for content in (b"", b'{"format": 1', b"\xff\xfe", b"[]", b"null", b"[" * 9999)),
        *((json.dumps(GOOD | change).encode(), "damaged") for change in DAMAGE),
        (b'{"format": 2}', "newer version"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_file_that_is_not_understood_is_left_alone(file, content, reason):
    file.write_bytes(content)
    view = press(daily(), "enter\n")
    assert view["results"]["figures"][0] == ["Played", 1]
    assert reason in view["notice"]
    assert file.read_bytes() == content


def test_a_read_only_file_is_not_replaced(file):
    file.write_text(json.dumps(GOOD))
    file.chmod(0o444)
    view = press(daily(), "green\nenter\n")
    assert view["results"]["figures"][0] == ["Played", 2]
    assert "cannot be written" in view["notice"]
    assert json.loads(file.read_bytes()) == GOOD


def test_a_failed_write_leaves_the_old_file_whole(file, monkeypatch):
    def full_disk(*_):
        raise OSError

    file.write_text(json.dumps(GOOD))
    monkeypatch.setattr(Path, "replace", full_disk)
    assert "cannot be written" in press(daily(), "enter\n")["notice"]
    assert json.loads(file.read_bytes()) == GOOD
    assert list(file.parent.iterdir()) == [file]


def test_a_home_that_is_not_a_folder_does_not_stop_the_game(file, monkeypatch):
    file.touch()
    monkeypatch.setenv("HANGMAN_LIB_HOME", str(file))
    view = press(daily(), "enter\n")
    assert view["outcome"] == "won"
    assert "not being saved" in view["notice"]


def test_options_outlive_the_board_and_a_game_saved_without_them_keeps_its_rules(file):
    daily().set_option("any_letters", True)
    assert len(press(daily(), "qqqqq\n")["rows"]) == 1
    before_options = json.loads(file.read_bytes())
    del before_options["options"]
    next(iter(before_options["daily"].values()))["hard"] = True
    file.write_text(json.dumps(before_options))
    assert daily().game.hard


def visit(kept, today=(2026, 3, 14)):
    board = daily()
    board.receive({"name": "page 1", "browser": {"today": list(today), "kept": kept}})
    return board


@pytest.mark.parametrize("variable", [("SERVER_SOFTWARE", "voila/0.5"), ("VOILA_PREHEAT", "True")])
def test_on_voila_each_visitor_starts_clean_and_keeps_their_own(file, monkeypatch, variable):
    press(daily(), "enter\n")
    before = file.read_bytes()
    monkeypatch.setenv(*variable)
    first = visit("")
    assert (first.view["rows"], first.view["to_keep"]) == ([], "")
    assert press(first, "green\nenter\n")["results"]["figures"][0] == ["Played", 1]
    assert visit("").view["rows"] == []
    assert visit(first.view["to_keep"]).view["rows"] == first.view["rows"]
    tomorrow = visit(first.view["to_keep"], (2026, 3, 15))
    assert tomorrow.view["title"].endswith("15 March")
    assert press(tomorrow, "enter\n")["results"]["figures"][0] == ["Played", 2]
    assert (list(file.parent.iterdir()), file.read_bytes()) == ([file], before)
    for kept in (None, "{", '{"format": 2}'):
        view = press(visit(kept), "enter\n")
        assert (view["outcome"], view["to_keep"]) == ("won", "")
        assert "not being saved" in view["notice"]
