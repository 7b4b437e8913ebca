"""The check speaks of the code on the screen, and says when the grader will see other code."""

import os

import pytest
from IPython import get_ipython

from hangman_lib.cell_runs import cell_runs
from scripts.notebooks import usual_notebooks
from tests.helpers import changed, model, notebook, stub

CHECK = "hangman_lib.check('is_word_guessed')"
RIGHT = model("is_word_guessed")
EARLY = changed(RIGHT, "    return True", "        return True")
WITH_IMPORT = (
    "def get_available_letters(tried):\n    return ''.join(c for c in string.ascii_lowercase if c not in tried)"
)


@pytest.fixture
def save(tmp_path):
    return lambda *cells: (tmp_path / "work.ipynb").write_text(notebook(*cells))


def test_advice_is_of_the_latest_attempt(session):
    other = "def is_word_guessed(word, tried):\n    return len(set(word) - set(tried)) == 1"
    shown = session(changed(RIGHT, "not in", "in"), other, EARLY, CHECK)
    assert "Look at line 7: return True" in shown


def test_a_cell_that_is_run_again_replaces_its_old_text_however_unlike(session, monkeypatch):
    cell_runs(get_ipython())  # as the first import does
    monkeypatch.setattr("builtins.input", lambda *prompt: "o")
    script = "word = 'o'\nwhile input() != word:\n    print('No')\nprint('Yes')\n"
    get_ipython().run_cell(script, store_history=True, cell_id="answer")
    assert "not attempted" not in session("hangman_lib.check('hangman')")
    get_ipython().run_cell("x = 1", store_history=True, cell_id="answer")
    assert "not attempted" in session("hangman_lib.check('hangman')")


def test_an_edit_that_is_saved_but_not_run_is_judged_as_the_grader_will(session, save):
    save(EARLY)
    shown = session(RIGHT, CHECK)
    for text in (
        "differs from what you ran",
        "will give `is_word_guessed` 0 of 2",
        "only the first letter",
        "all correct",
    ):
        assert text in shown
    assert "and then this one" in session(CHECK, form="text/html")


def test_an_import_that_is_only_in_the_kernel_is_noticed(session, save):
    save(WITH_IMPORT)
    shown = session("import string", WITH_IMPORT, "hangman_lib.check('get_available_letters')")
    assert "will give `get_available_letters` 0 of 2" in shown
    assert "Add the line `import string`" in shown


def test_a_mend_that_is_saved_but_not_run_is_noticed(session, save):
    save(RIGHT)
    assert "will give `is_word_guessed` 2 of 2" in session(EARLY, CHECK)


@pytest.mark.parametrize("saved", [stub("is_word_guessed"), EARLY])
def test_a_better_answer_that_is_not_saved_yet_gets_a_reminder(session, save, saved):
    save(saved)
    assert "differs" not in session(EARLY, CHECK)
    assert "not saved yet" in session(RIGHT, CHECK)
    save(RIGHT)
    assert "differs" not in session(CHECK)


def test_yesterdays_saved_attempt_does_not_get_in_the_way_of_todays(session, save, tmp_path):
    save(changed(EARLY, "letter ", "each "))
    os.utime(tmp_path / "work.ipynb", (0, 0))
    cell_runs(get_ipython())
    assert "differs" not in session(EARLY, CHECK)
    assert "not saved yet" in session(RIGHT, CHECK)


def test_nothing_is_said_where_no_notebook_can_be_read(session, tmp_path):
    (tmp_path / "work.ipynb").write_text("{")
    assert session(RIGHT, CHECK).startswith("is_word_guessed: all correct")


def test_two_edits_are_shown_before_and_after(session):
    shown = session(changed(EARLY, "in secret_word", "in secret_word[1:]"), CHECK)
    before, after = shown.split("\nBefore\n")[1].split("\nAfter\n")
    assert "-         return True" in before
    assert "+     return True" in after
    assert "\n+" not in before


def test_the_first_cell_of_every_lesson_sets_the_guard_against_floods():
    for lesson in usual_notebooks().values():
        assert "import hangman_lib" in next(cell.source for cell in lesson.cells if cell.cell_type == "code")
