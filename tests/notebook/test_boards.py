import re
from unittest.mock import patch

import ipywidgets
import pytest

from hangman_lib.games.words import hangman_words
from hangman_lib.settings import Settings
from tests.helpers import TASKS, changed, model, stub
from tests.widgets.playing import press


@pytest.fixture
def opened(session, monkeypatch):
    """Runs cells, and returns the parts of the widget that they open."""
    shown = []
    monkeypatch.setattr("hangman_lib.notebook.boards.show_widget", shown.append)

    def parts(widget):
        return [widget, *(part for child in getattr(widget, "children", ()) for part in parts(child))]

    def run_cells(*cells):
        session(*cells)
        return parts(shown.pop())

    return run_cells


def first(parts, kind, description=None):
    return next(part for part in parts if isinstance(part, kind) and description in (None, part.description))


def test_the_explorer_follows_its_controls(opened):
    parts = opened("def is_word_guessed(w, g): return set(w) == set(g)", "hangman_lib.explore(is_word_guessed)")
    verdict = first(parts, ipywidgets.HTML)
    assert "As expected" in verdict.value
    first(parts, ipywidgets.ToggleButton, "z").value = True
    assert "Not as expected" in verdict.value
    first(parts, ipywidgets.Text).value = "<b>"
    assert "never gets such arguments" in verdict.value


def test_the_explorer_survives_an_endless_loop(opened):
    source = changed(model("get_available_letters"), "return available", "while True: pass")
    parts = opened(source, "hangman_lib.explore('get_available_letters')")
    assert "never finishes" in first(parts, ipywidgets.HTML).value


@pytest.mark.parametrize("verb", ["play", "explore"])
def test_a_stub_gets_advice_in_place_of_a_board(session, verb):
    assert "Write `hangman` and run its cell" in session(stub("hangman"), f"hangman_lib.{verb}(hangman)")


def test_a_teachers_list_is_read_and_what_was_skipped_is_reported(session, tmp_path):
    (tmp_path / "words.txt").write_text("Plant\nice cream\nriver\n")
    assert "ice cream" in session("hangman_lib.play(words='words.txt')")
    assert "cannot be used" in session("hangman_lib.play(words='nowhere.txt')")


@pytest.mark.parametrize("verb", ["play", "explore"])
@pytest.mark.parametrize("task", TASKS, ids=lambda task: task.name)
def test_every_task_has_a_widget_for_a_right_and_for_a_broken_answer(opened, task, verb):
    right = opened(model(task.name), f"hangman_lib.{verb}({task.name})")
    broken = opened(f"def {task.name}(*arguments): 1 / 0", f"hangman_lib.{verb}({task.name})")
    assert not any("Not as expected" in str(getattr(part, "value", "")) for part in right)
    assert right[0] is not broken[0]


def test_the_charts_are_drawn_from_the_learners_functions(opened):
    histogram = opened("def scrabble_score(word): return 0.3", "hangman_lib.explore(scrabble_score)")[-1].value
    assert f"0: 0, 0.25: {len(hangman_words())}, 0.5: 0" in histogram
    study = opened(model("next_guess"), "hangman_lib.explore(next_guess)")[0].value
    assert re.search(r"fixed letter order: 1\d\.\d%, your strategy: 9\d\.\d%", study)
    assert re.search(r"by ScrabbleScore \(correlation \+.*by length \(correlation -", study)


@pytest.mark.parametrize(("verb", "name"), [("explore", "mark_exact"), ("play", "word_of_the_day")])
def test_a_widget_tells_print_from_return(opened, verb, name):
    parts = opened(f"def {name}(a, b): print(a)", f"hangman_lib.{verb}({name})")
    assert re.search("print the answer|prints its answer", first(parts, ipywidgets.HTML).value)


def test_the_explorer_boxes_nothing_in_a_right_answer_and_says_what_arguments_it_needs(opened):
    parts = opened(model("matching_words"), "hangman_lib.explore(matching_words)")
    assert "outline" not in first(parts, ipywidgets.HTML).value
    first(parts, ipywidgets.Text, "pattern").value = "d_g"
    assert "click each letter that it shows" in first(parts, ipywidgets.HTML).value


def test_the_board_plays_a_game_that_picks_its_own_word_on_the_boards_word(opened):
    own_word = changed(model("hangman"), "def hangman(secret_word):", "def main():\n    secret_word = 'fox'")
    board = opened(stub("hangman"), own_word, "hangman_lib.play('hangman')")[0]
    assert f"The word has {len(board._word)} letters" in board.draw()["turns"][0]["shown"]


def test_the_boards_play_by_the_courses_rules_and_words(session, tmp_path, monkeypatch):
    monkeypatch.setenv("HANGMAN_LIB_HOME", str(tmp_path))
    settings = Settings({"guesses": 4, "warnings": 1, "easy": 13, "attempts": 8}, words=("zebra",))
    (tmp_path / "hangman-settings.json").write_bytes(settings.as_file("hangman"))
    shown = []
    with patch("hangman_lib.notebook.boards.show_widget", shown.append):
        session("hangman_lib.play()")
    classic, challenge, herdle = (page.children[0] for page in shown[0].children[2:])
    assert (classic.game.word, challenge.view["budget"], herdle.view["attempts"]) == ("zebra", 13, 8)
    assert [press(classic, "x")["left"] for _ in range(5)] == [3, 3, 2, 1, 0]
    assert classic.view["outcome"] == "lost"
    view = press(herdle, "green\n" * 7 + "zebra\n")
    assert (view["outcome"], view["results"]["wins"]) == ("won", [0] * 7 + [1])
    (tmp_path / "hangman-settings.json").write_text("{")
    for call in ("play()", "check('hangman')", "hint('hangman')", "progress()", "hand_in()"):
        assert "Copy it again" in session(f"hangman_lib.{call}")
