"""Mends, hints, stepping and predictions in a live session."""

import html
import json
import re

import pytest

from hangman_lib.settings import Settings
from scripts.notebooks import usual_notebooks
from tests.helpers import changed, model

EARLY = changed(model("is_word_guessed"), "    return True", "        return True")


def run_in(page):
    return json.loads(html.unescape(re.search('data-run="(.*?)"', page)[1]))


@pytest.mark.parametrize("show_mends", [True, False])
def test_the_check_names_the_line_and_only_the_last_hint_shows_the_edit(session, tmp_path, show_mends):
    (tmp_path / "hangman-settings.json").write_bytes(Settings(show_mends=show_mends).as_file("hangman"))
    shown = session(model("is_word_guessed"), EARLY, "hangman_lib.check('is_word_guessed')")
    assert "Look at line 7: return True" in shown
    hints = [session("hangman_lib.hint('is_word_guessed')") for _ in range(5)]
    assert "+     return True" not in shown
    assert sum("+     return True" in hint for hint in hints) == show_mends


def test_a_cell_that_python_could_not_read_is_mended_too(session):
    with pytest.raises(SyntaxError):
        session(model("hangman"), changed(model("hangman"), '"aeiou":', '"aeiou"'))
    assert "Look at line 26" in session("hangman_lib.check('hangman')")


def test_a_failing_call_can_be_stepped_through(session):
    run = run_in(session(EARLY, "hangman_lib.check('is_word_guessed')", form="text/html"))
    assert [(step["line"], step["returned"]) for step in run["steps"]] == [
        (1, None),
        (4, None),
        (5, None),
        (7, None),
        (7, "True"),
    ]
    assert set(run["steps"][2]["frames"][-1][1]) == {"secret_word", "letters_guessed", "letter"}


def test_a_game_opens_at_the_move_that_went_wrong(session):
    game = changed(model("hangman"), "if guesses_left > 0:", "if guesses_left >= 0:")
    run = run_in(session(game, "hangman_lib.check('hangman')", form="text/html"))
    here, following = run["steps"][run["start"] :][:2]
    assert "input(" in run["files"][here["file"]][here["line"] - 1]
    assert following["turn"] == len(run["inputs"]) > 1


def test_any_call_can_be_stepped_through_and_a_long_one_is_cut(session):
    spin = "def spin(items):\n    while True:\n        items.append('</script>')"
    page = session(spin, "mine = []", "hangman_lib.step_through(spin, mine)", form="text/html")
    assert page.count("</script>") == 1
    assert ("later steps are left out" in run_in(page)["note"], len(run_in(page)["steps"])) == (True, 400)
    assert session("mine") == "[]"
    assert "positional argument" in session("hangman_lib.step_through(spin)", form="text/html")
    assert "Give your function's name" in session("hangman_lib.step_through(3)")


def test_a_prediction_is_checked_and_a_wrong_one_is_not_given_the_answer(session):
    session("def double(n):\n    return n * 2")
    assert "three dots" in session("hangman_lib.predict('double(21)', ...)")
    assert "Yes" in session("hangman_lib.predict('double(21)', 42)")
    assert "42" not in session("hangman_lib.predict('double(21)', 22)")
    assert run_in(session("hangman_lib.predict('double(21)', 22)", form="text/html"))["steps"][-1]["returned"] == "42"


def test_the_game_is_shown_a_step_at_a_time_with_what_to_do_next(session):
    first_step = "def hangman(word):\n    print(len(word))\n    print('Yes' if input() in word else 'No')"
    page = session(first_step, "hangman_lib.check('hangman')", form="text/html")
    assert re.findall("<details open><summary.*?<b>(.*?)</b>", page) == ["Step 2: Keep asking"]
    assert "<b>Next:</b> Start an empty list" in page


def test_every_cell_that_we_supply_runs_first_in_a_fresh_kernel(session, monkeypatch):
    cells = {
        cell.source for notebook in usual_notebooks().values() for cell in notebook.cells if cell.cell_type == "code"
    }
    assert len(cells) > 100
    monkeypatch.setattr("gc.collect", lambda: 0)  # which %reset would spend minutes on
    for cell in sorted(cells):
        session("%reset -f\n" + cell.replace("# hangman_lib.", "hangman_lib."))
