"""After grading, a plain assignment's cells can still be added, renamed and removed."""

import sqlite3
from contextlib import closing

import nbformat
import pytest

from tests.helpers import contents, graded, run
from tests.plain.courses import PS1, RIGHT, cell, entered, hand_in, hidden, write

SOURCE = "source/ps1/squares.ipynb"


def ours(root, *arguments, **options):
    return run("hangman-course", *arguments, cwd=root, **options)


def points(root):
    return {student: row["points"] for student, row in graded(root, assignment="ps1").items()}


def renamed(each, name):
    return nbformat.from_dict(each | {"metadata": {"nbgrader": each.metadata.nbgrader | {"grade_id": name}}})


@pytest.fixture
def marked(adopted):
    hand_in(adopted, "ada", RIGHT | {"why": "It does."})
    hand_in(adopted, "blank", {})
    ours(adopted, "grade", "ps1")
    with closing(sqlite3.connect(adopted / "gradebook.db")) as database, database:
        database.execute("update grade set manual_score = 3 where auto_score is null")  # ada's `why`
    return adopted


def test_a_test_is_added_and_another_removed(marked):
    write(marked / SOURCE, [*PS1[:3], *PS1[4:], cell("test", "new", hidden("assert square(5) == 25"), 10)])
    done = ours(marked, "grade", "ps1")
    assert "Traceback" not in done.stderr
    assert "Recovered" not in done.stdout
    assert points(marked) == {"ada": "17", "blank": "0"}
    assert {name for *_, name in entered(marked)} == {"large", "halves", "why", "new"}
    assert "== 25" not in (marked / "release/ps1/squares.ipynb").read_text()
    assert "Your code" not in (marked / "feedback_pages/ps1/blank.html").read_text()


def test_renamed_cells_keep_their_answers_and_their_marks(marked):
    names = {2: "squaring", 3: "tiny", 9: "reason"}
    write(marked / SOURCE, [renamed(each, names[n]) if n in names else each for n, each in enumerate(PS1)])
    assert "Run `hangman-course grade ps1`" in ours(marked, "build", "ps1").stdout
    assert "built again after grading" in ours(marked, "export", "ps1").stderr
    assert points(marked) == {"ada": "9", "blank": "0"}
    assert {name for *_, name in entered(marked)} == {"tiny", "large", "halves", "reason"}
    assert "It does." in (marked / "feedback_pages/ps1/ada.html").read_text()


def test_marks_by_hand_are_deleted_only_when_that_is_agreed(marked):
    released, scores = contents(marked / "release"), entered(marked)
    write(marked / SOURCE, PS1[:-1])
    write(marked / "source/ps1/more.ipynb", [cell("test", "more", "pass")])
    said = ours(marked, "grade", "ps1", ok=False).stderr
    assert "Removing why from ps1 deletes what was marked by hand for: ada." in said
    assert "build ps1 --yes" in said
    assert (contents(marked / "release"), entered(marked)) == (released, scores)
    ours(marked, "build", "ps1", "--yes")
    assert points(marked) == {"ada": "6", "blank": "0"}


@pytest.mark.slow
def test_nbgrader_still_grades_the_changed_assignment(marked):
    write(marked / SOURCE, [*PS1, cell("test", "new", "pass\n" + hidden("assert square(-5) == 25"), 10)])
    ours(marked, "build", "ps1")
    hand_in(marked, "late", RIGHT | {"square": "def square(n): return n * abs(n)"})
    run("nbgrader", "autograde", "ps1", "--student=late", cwd=marked)
    scores = {name: score for (student, _, name), (score, _) in entered(marked).items() if student == "late"}
    assert scores == {"small": 2, "large": 0, "halves": 1, "why": 0, "new": 0}
