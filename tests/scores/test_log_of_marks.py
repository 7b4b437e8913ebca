"""The gradebook is a view of the log of marks by hand."""

import getpass
import json
import re
import shutil
import sqlite3
from contextlib import chdir, closing
from pathlib import Path

import pytest
from nbconvert.filters.markdown_mistune import markdown2html_mistune

from autograder.course import hand_marks
from autograder.course.errors import CourseError
from autograder.course.folder import Course
from autograder.course.hand_marks import COMMENT, FILE, SCORE, Event
from hangman_lib.notebook.hidden_cases import HIDDEN, hidden_for
from tests.helpers import exported, run
from tests.publishing.editing import gradebook_of, text_of, told
from tests.scores.marking import mark, marks
from tests.scores.test_marked_by_hand import write


def event(value, at, by="cy", student="ann", part=SCORE):
    return Event("week4", student, "1_double", "why", part, value, by, f"2026-01-01T00:00:0{at}Z")


def without_triggers(course):
    """Make the gradebook as earlier releases left it."""
    with closing(sqlite3.connect(course / "gradebook.db")) as database:
        for kind, name in database.execute(
            "select type, name from sqlite_master where name like 'hangman%'"
        ).fetchall():
            database.execute(f"drop {kind} if exists {name}")


@pytest.mark.parametrize("backup_is", ["logged", "not yet logged", "of an earlier release"])
def test_an_older_gradebook_undoes_nothing(week, backup_is):
    if backup_is == "of an earlier release":
        without_triggers(week)
    mark(week, 1, "Thin.")
    mark(week, 2, student="bob")
    if backup_is == "logged":
        marks(week)
    backup = (week / "gradebook.db").read_bytes()
    mark(week, 3, "Well put.")
    marks(week)
    mark(week, None, student="bob")
    marks(week)
    log = (week / FILE).read_bytes()
    (week / "gradebook.db").write_bytes(backup)
    assert "restored from marks-by-hand.jsonl: ann (week4), bob (week4)." in told(week, "export", "week4")
    assert marks(week) == {"ann": "3", "bob": ""}
    assert "Well put." in (week / "feedback_pages/week4/ann.html").read_text()
    assert "restored" not in told(week, "export", "week4")
    assert (week / FILE).read_bytes().startswith(log)


def test_a_change_made_in_an_older_gradebook_stays(week):
    mark(week, 1)
    marks(week)
    backup = (week / "gradebook.db").read_bytes()
    mark(week, 3)
    mark(week, 4, student="bob")
    marks(week)
    (week / "gradebook.db").write_bytes(backup)
    mark(week, None)
    assert marks(week) == {"ann": "", "bob": "4"}
    mark(week, 1)
    assert marks(week) == {"ann": "1", "bob": "4"}
    scores = [each.value for each in hand_marks.events_of(week, "week4") if each.student == "ann"]
    assert scores == [1, 3, None, 1]


def test_a_mark_comes_back_flagged_if_its_answer_has_changed_though_its_lesson_was_renamed(week):
    mark(week, 3)
    mark(week, 2, student="bob")
    marks(week)
    (week / "gradebook.db").unlink()
    write(week / "submitted/ann/week4/1_double.ipynb", "A new answer.")
    (week / "assignments/week4/1_double.py").rename(week / "assignments/week4/1_twice.py")
    assert "have changed since: ann (why)." in told(week, "grade", "week4")
    assert marks(week) == {"ann": "3", "bob": "2"}


def test_the_first_format_is_taken_in_whole(week):
    given = {"manual_score": 0, "extra_credit": 1.5, "auto_score": None, "needs_manual_grade": 1}
    entry = {"row": "a lost gradebook's", "as_of": "2026-01-01 10:00 UTC", "grade": [["1_double", "why", given]]}
    entry["comment"] = [["1_double", "why", {"manual_comment": "Très bien."}]]
    stored = {"week4": {"ann": entry, "bob": entry}, "retired": {"cy": entry}}
    (week / "marks-by-hand.json").write_text(json.dumps({"format": 1, "marks": stored}))
    without_triggers(week)
    mark(week, 4, "Changed since.", student="bob")
    assert "have changed since: ann (why)" in told(week, "export", "week4")
    assert marks(week) == {"ann": "1.5", "bob": "5.5"}
    assert "Très bien." in (week / "feedback_pages/week4/ann.html").read_text(encoding="utf-8")
    assert len(hand_marks.events_of(week, "retired")) == 3
    assert not (week / "marks-by-hand.json").exists()


def test_two_markers_logs_merge_in_any_order(week, tmp_path):
    logs = {"cy": [event(1, 1), event(4, 3, student="bob")], "di": [event(2, 2, "di"), event(3, 3, "di", "bob")]}
    for name, events in logs.items():
        (tmp_path / name).mkdir()
        hand_marks.append(tmp_path / name, events)
    for root, other in ((week, "di"), (week, "cy"), (week, "di"), (tmp_path / "cy", "di")):
        hand_marks.append(root, hand_marks.read(tmp_path / other / FILE))
    assert marks(week) == {"ann": "2", "bob": "3"}
    assert hand_marks.events_of(week, "week4") == hand_marks.events_of(tmp_path / "cy", "week4")


def test_a_kill_in_mid_write_loses_nothing_earlier(tmp_path):
    first, second, third = event(1, 1), event("Más", 2, part=COMMENT), event(3, 3)
    hand_marks.append(tmp_path, [first, second])
    whole = (tmp_path / FILE).read_bytes()
    for size in range(whole.index(b"\n"), len(whole) - 1, 5):
        (tmp_path / FILE).write_bytes(whole[:size])
        hand_marks.append(tmp_path, [third])
        assert hand_marks.read(tmp_path / FILE) == [first, third]
    (tmp_path / FILE).write_bytes(whole + b"something else\n")
    with pytest.raises(CourseError, match="Line 3 of"):
        hand_marks.read(tmp_path / FILE)


def test_formgraders_process_can_log_each_mark_as_it_is_saved(week):
    program = """
from nbgrader import api
from traitlets.config.loader import PyFileConfigLoader
PyFileConfigLoader("nbgrader_config.py").load_config()
with api.Gradebook("sqlite:///gradebook.db", "hangman_course") as gradebook:
    gradebook.find_grade("why", "1_double", "week4", "ann").manual_score = 3
    gradebook.db.commit()"""
    run("python", "-c", program, cwd=week)
    (logged,) = hand_marks.events_of(week, "week4")
    assert (logged.value, logged.by) == (3, f"{getpass.getuser()} in Formgrader")


def test_stock_feedback_does_not_show_our_note_to_the_staff(week):
    with gradebook_of(week) as gradebook:
        note = gradebook.find_comment("double_answer", "1_double", "week4", "bob")
        assert (note.auto_comment[:14], note.comment) == ("Please look at", "")
        note.manual_comment = None  # as earlier releases left it
    exported(week, "week4")
    (week / "nbgrader_config.py").write_text("c.CourseDirectory.course_id = 'hangman_course'")
    run("nbgrader", "generate_feedback", "week4", "--student", "bob", cwd=week)
    assert "Please look at" not in (week / "feedback/bob/week4/1_double.html").read_text(encoding="utf-8")


def test_building_takes_the_seed_out_of_an_earlier_releases_hidden_tests(tmp_path):
    shutil.unpack_archive(Path(__file__).parents[1] / "publishing/first_release_course.tar.xz", tmp_path)
    seed, lesson = Course.open(tmp_path).hidden_cases("hangman"), tmp_path / "source/hangman/4_hangman.ipynb"
    assert seed in lesson.read_text(encoding="utf-8")
    told(tmp_path, "build", "hangman")
    assert seed not in lesson.read_text(encoding="utf-8")
    with gradebook_of(tmp_path) as gradebook:
        assert seed not in gradebook.find_source_cell("hangman", "4_hangman", "hangman").source
    (kernels_folder := tmp_path / "autograded/ann/hangman").mkdir(parents=True)
    with chdir(kernels_folder):
        assert hidden_for(HIDDEN, "hangman").seed == seed


def test_no_heading_of_a_release_has_the_id_of_a_box_in_formgrader(graded_week):
    html = markdown2html_mistune(text_of(graded_week / "release/week4/1_double.ipynb"))
    assert re.findall(r'<h1 id="(.*?)">(.*?)<', html)[0] == ("double-", "double ")
