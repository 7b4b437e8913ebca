"""An assignment takes all that it has to its new name."""

import shutil
from pathlib import Path

import pytest

from autograder.course.errors import CourseError
from autograder.course.folder import Course
from autograder.course.renamed_settings import renamed_settings
from tests.helpers import contents, exported, graded
from tests.publishing.editing import follow, text_of, told
from tests.scores.marking import mark, marks


def named(course, name):
    return list(course.rglob(f"*{name}*"))


def test_everything_follows_and_no_score_moves(week):
    (week / "submitted/ann/week4/timestamp.txt").write_text("2027-02-06 12:00 UTC")
    told(week, "due", "week4", "2027-02-05", "--timezone", "UTC", "--penalty", "0.5")
    told(week, "excuse", "week4", "bob")
    older = (week / "gradebook.db").read_bytes()
    mark(week, 3)
    before, seed = exported(week, "week4"), Course.open(week).hidden_cases("week4")
    told(week, "rename", "week4", "loops")
    assert not named(week, "week4")
    assert (week / "arrangements/loops.json").exists()
    assert 'hand_in("loops")' in text_of(week / "release/loops/1_double.ipynb")
    assert Course.open(week).hidden_cases("loops") == seed
    assert "hangman-course grade" not in told(week, "export", "loops")
    assert exported(week, "loops") == before
    (week / "gradebook.db").write_bytes(older)
    assert graded(week, assignment="loops") == before


def test_a_renaming_that_was_cut_short_is_finished_by_running_it_again(week, monkeypatch):
    def fail_at_the_work(path, target):
        if "bob" in path.parts:
            raise OSError("The disk has gone.")
        return shutil.move(path, target)

    mark(week, 3)
    seed = Course.open(week).hidden_cases("week4")
    with monkeypatch.context() as patch:
        patch.setattr(Path, "rename", fail_at_the_work)
        told(week, "rename", "week4", "loops", ok=False)
    follow(week, told(week, "grade", "loops", ok=False))
    assert not named(week, "week4")
    assert (marks(week, "loops"), Course.open(week).hidden_cases("loops")) == ({"ann": "3", "bob": ""}, seed)


def test_renaming_only_the_folder_is_pointed_out(week):
    mark(week, 3)
    (week / "assignments/week4").rename(week / "assignments/loops")
    assert "rename week4 loops" in told(week, "export", "week4")
    assert "rename week4 loops" in told(week, "build", ok=False)
    follow(week, told(week, "grade", "loops", ok=False))
    assert marks(week, "loops") == {"ann": "3", "bob": ""}


@pytest.mark.parametrize("by_hand", [False, True])
def test_a_plain_assignment_of_an_earlier_release_is_renamed(tmp_path, by_hand):
    shutil.unpack_archive(Path(__file__).parents[1] / "plain/third_release_course.tar.xz", tmp_path)
    course = tmp_path / "course"
    before = exported(course, "ps1")
    if by_hand:
        (course / "source/ps1").rename(course / "source/set_1")
        assert "rename ps1 set_1" in told(course, "grade", "set_1", ok=False)
    told(course, "rename", "ps1", "set_1")
    assert not named(course, "ps1")
    assert exported(course, "set_1") == before


def test_a_name_that_will_not_do_changes_nothing(week):
    told(week, "new", "week5")
    (week / "rosters").mkdir(exist_ok=True)
    for name in ("week4", "left"):
        (week / f"rosters/{name}.json").write_text("{}")
    before = contents(week)
    for old, new, cause in (
        ("hangman", "x", "built in"),
        ("week9", "x", "no assignment 'week9'"),
        ("week4", "Week5", "already has"),
        ("week4", "week4", "already has"),
        ("week4", "herdle", "in use"),
        ("week4", "../x", "cannot name"),
        ("week4", "term", "a key of"),
        ("week4", "left", "in the way"),
    ):
        assert cause in told(week, "rename", old, new, ok=False)
    assert contents(week) == before


SETTINGS = """\
# lab is hard\r
assignments = [
  'NAME',  # lab
  "lab2",
]
[term]
weights = { KEY = 2, lab2 = 1 }
[KEY]
[KEY.points]
lab = 3
[lab2]
title = "lab"
replaces = "NAME"
"""


@pytest.mark.parametrize(("new", "key"), [("loops", "loops"), ("año", '"año"')])
def test_only_the_name_changes_in_the_settings(tmp_path, new, key):
    (path := tmp_path / "course.toml").write_bytes(SETTINGS.replace("NAME", "lab").replace("KEY", "lab").encode())
    assert renamed_settings(path, "lab", new) == SETTINGS.replace("NAME", new).replace("KEY", key)
    with pytest.raises(CourseError, match="both lab and lab2"):
        renamed_settings(path, "lab", "lab2")
