"""An instructor's slips are refused or pointed out, and never leave a wrong mark unremarked."""

import os
import shutil
from contextlib import closing
from datetime import datetime

import pytest
from typer.testing import CliRunner

from autograder.commands import app
from autograder.course.deadline import Terms, save_terms
from autograder.course.errors import CourseError
from autograder.course.folder import Course
from autograder.course.storage import zipped
from autograder.grading.one_student import Marker
from autograder.intake.download import take_in
from autograder.sandbox.proof import proven_launcher
from autograder.scores.gradebook import open_book
from autograder.scores.results import Results
from autograder.scores.standings import standings_in
from hangman_lib.catalogue import ASSIGNMENTS
from tests.helpers import contents, model, notebook, submit

HANGMAN = ASSIGNMENTS["hangman"]


def enter(root, student, timestamp=""):
    """Grade a student who has earned two points."""
    folder = submit(root, student, {"is_word_guessed": model("is_word_guessed")})
    (folder / "timestamp.txt").write_text(timestamp, encoding="utf-8")
    with closing(proven_launcher()) as launcher, open_book(Course.open(root), HANGMAN) as book:
        book.enter([Marker(Course.open(root), HANGMAN, launcher).mark(student)], {})


def standings(root):
    with open_book(Course.open(root), HANGMAN) as book:
        return standings_in(book, Course.open(root), HANGMAN)


def warnings(root):
    cautions = Results.read(Course.open(root), "hangman").cautions()
    return "\n".join(each for each in cautions if not each.startswith("Nobody has an answer"))


def test_a_course_can_move_to_a_path_that_looks_like_a_url(course):
    moved = course.rename(course.with_name("été 1?a#b%20"))
    assert standings(moved) == []
    assert list(moved.parent.iterdir()) == [moved]


@pytest.mark.parametrize("meant", ASSIGNMENTS)
def test_a_download_is_taken_only_for_its_own_assignment(course, tmp_path, meant):
    work = {f"ada/{path.name}": path.read_bytes() for path in (course / "release" / meant).iterdir()}
    download = tmp_path / "download.zip"
    download.write_bytes(zipped(work | {name.replace("ada", "bob"): data for name, data in work.items()}))
    before = contents(course)
    for other in ASSIGNMENTS.keys() - {meant}:
        with pytest.raises(CourseError, match=f"work on {meant}, not {other}"):
            take_in(Course.open(course), ASSIGNMENTS[other], download)
    assert contents(course) == before
    assert take_in(Course.open(course), ASSIGNMENTS[meant], download).added == ["ada", "bob"]


def test_scores_that_may_be_stale_or_incomplete_are_pointed_out(course, tmp_path):
    assert "Nothing has been graded" in warnings(course)
    enter(course, "ada")
    assert not warnings(course)
    enter(course, "bob", "yesterday")
    shutil.rmtree(course / "submitted/ada")
    for student in ("eve", "x" * 250):
        submit(course, student, {})
    (course / "submitted/loose.py").touch()
    told = warnings(course)
    for text in ("no result: eve.", "still scored: ada.", "two ways: bob.", "Not graded: loose.py.", "too long"):
        assert text in told
    (tmp_path / "download.zip").write_bytes(zipped({"a_1_2_work.ipynb": notebook("").encode()}))
    take_in(Course.open(course), HANGMAN, tmp_path / "download.zip")
    assert "did not finish" in warnings(course)


def test_penalties_follow_the_due_date_even_when_it_or_the_students_folder_is_gone(course):
    enter(course, "ada", "\ufeff2027-02-06 12:00:00 UTC")
    shutil.rmtree(course / "submitted/ada")
    save_terms(Course.open(course), HANGMAN, Terms(points_a_day=0.5))
    for due, points in ((datetime(2027, 2, 5), 1), (datetime(2027, 2, 6), 1.5), (None, 2)):
        with open_book(Course.open(course), HANGMAN) as book:
            book.row.duedate = due
            book.db.commit()
        assert standings(course)[0].points == points


def test_a_folder_is_refused_as_the_file_to_write():
    assert CliRunner().invoke(app, ["export", "hangman", "--out", os.curdir]).exit_code == 2
