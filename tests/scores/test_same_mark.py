"""A mark does not depend on the system, the spelling of a name or the hour at which clocks change."""

import json
import os
import socket
import sys
import unicodedata
import zipfile
from contextlib import closing
from datetime import datetime, timedelta

import pytest

from autograder.course.deadline import Terms
from autograder.course.task_files import lessons_in
from autograder.grading.one_submission import judge_files
from autograder.sandbox.proof import proven_launcher
from autograder.sandbox.remote import confined
from hangman_lib.catalogue import ASSIGNMENTS
from hangman_lib.running.cases import Case
from hangman_lib.source.code import codes_of
from hangman_lib.source.code_file import CodeFile
from tests.helpers import changed, exported, graded, model, models, notebook, submit
from tests.publishing.editing import told
from tests.running.test_world import CHANCE_AND_TIME, FILES, program_with

NFC, NFD = (unicodedata.normalize(form, "zoë") for form in ("NFC", "NFD"))


@pytest.mark.parametrize("level", ["", "basic"], ids=["full", "basic"])
def test_honest_programs_do_the_same_under_each_protection(level, monkeypatch):
    monkeypatch.setenv("HANGMAN_COURSE_PROTECTION", level)
    with closing(proven_launcher()) as launcher:
        for body in (*FILES, *CHANCE_AND_TIME):
            with confined(launcher) as start:
                outcome = start(program_with(body)).run(Case.game((), []))
            assert not outcome.problem, body
            assert body not in FILES or outcome.screens[0].strip() == FILES[body]


def test_a_database_in_memory_cannot_attach_a_real_one(monkeypatch, course):
    monkeypatch.setenv("HANGMAN_COURSE_PROTECTION", "basic")
    attach = f"connect(':memory:').execute(\"attach '{course}/gradebook.db' as g\")"
    with closing(proven_launcher([course])) as launcher, confined(launcher) as start:
        for module in ("sqlite3", "_sqlite3"):
            assert start(program_with(f"import {module}; {module}.{attach}")).run(Case.game((), [])).problem


def test_the_ends_of_a_childs_pipes_stay_open_until_it_has_them(monkeypatch):
    sent, send, receive = [], socket.send_fds, socket.socket.recv
    monkeypatch.setattr(socket, "send_fds", lambda *given: (sent.extend(given[2]), send(*given)))
    monkeypatch.setattr(socket.socket, "recv", lambda *given: (os.fstat(sent[-1]), receive(*given))[1])
    with closing(proven_launcher()) as launcher:
        assert sent
        assert not launcher.broken


def test_a_name_is_one_student_however_its_accent_is_encoded(course, tmp_path):
    submit(course, NFD, {})
    assert list(graded(course)) == [NFD]
    (tmp_path / "download").mkdir()
    (tmp_path / f"download/{NFC}.py").write_text("\n".join(models().values()))
    assert {name: row["points"] for name, row in graded(course, tmp_path / "download").items()} == {NFD: "20"}
    submit(course, NFC, {"hangman": model("hangman")})
    assert "differ only in how an accent is encoded" in told(course, "grade", "hangman")
    assert {name: row["points"] for name, row in exported(course).items()} == {NFD: "14"}


@pytest.mark.parametrize(("saved", "opened"), [(NFC, NFD), (NFD, NFC)])
def test_a_data_file_is_found_however_its_accent_is_encoded(saved, opened):
    answer = f"def get_available_letters(g): return ''.join(c for c in open('{opened}.txt').read() if c not in g)"
    codes = codes_of([CodeFile("a.py", (answer,))], {f"{saved}.txt": b"abcdefghijklmnopqrstuvwxyz"})
    with closing(proven_launcher()) as launcher:
        assert judge_files(ASSIGNMENTS["hangman"], codes, "", launcher).points == 2


@pytest.mark.parametrize(
    ("due", "handed_in", "extension", "days"),
    [
        ("2027-11-06 20:00", "2027-11-07 19:30", 0, 1),
        ("2027-11-06 20:00", "2027-11-07 19:30", 1, 0),
        ("2027-11-06 20:00", "2027-11-07 20:01", 0, 2),
        ("2027-03-13 20:00", "2027-03-14 20:30", 0, 2),
        ("2027-11-06 20:00", "2027-11-06 20:00:59", 0, 0),
        ("2027-11-06 20:00", "2027-11-06 20:01", 0, 1),
        ("2027-11-06 23:59:59", "2027-11-07 00:00", 0, 1),
        ("2027-11-06 20:00", "2027-12-06 20:00:30", 0.5, 30),
    ],
)
def test_days_are_counted_on_the_deadlines_own_clock(due, handed_in, extension, days):
    terms = Terms("America/New_York")
    moments = (terms.in_utc(datetime.fromisoformat(each)) for each in (handed_in, due))
    assert terms.days_late(*moments, timedelta(extension)) == days


def test_the_zone_of_a_moodle_server_can_be_given_and_is_named(course, tmp_path):
    with zipfile.ZipFile(download := tmp_path / "moodle.zip", "w") as archive:
        for number, (name, hour) in enumerate((("Ann Lee", 9), ("Bo Ek", 21)), 701):
            member = zipfile.ZipInfo(f"{name}_{number}_assignsubmission_file/a.py", (2027, 2, 5, hour, 0, 0))
            archive.writestr(member, "\n".join(models().values()))
    told(course, "due", "hangman", "2027-02-05 17:00", "--timezone", "America/New_York", "--penalty", "2")
    assert "were read in America/New_York" in told(course, "grade", "hangman", download)
    assert sorted(row["points"] for row in exported(course).values()) == ["18", "20"]
    assert "is not a time zone" in told(course, "grade", "hangman", "--lms-timezone", "Mars", ok=False)
    assert "were read in" not in told(course, "grade", "hangman", "--lms-timezone", "UTC")
    assert {row["points"] for row in graded(course).values()} == {"20"}


def test_grade_warns_once_of_a_newer_python(course):
    saved = json.loads(notebook(*models().values()))
    saved["metadata"]["language_info"] = {"version": f"3.{sys.version_info[1] + 1}.0"}
    for student in ("ann", "bo"):
        (submit(course, student, {}) / "work.ipynb").write_text(json.dumps(saved))
    assert told(course, "grade", "hangman").count("2 students used a newer Python") == 1


@pytest.mark.parametrize(
    ("name", "form"), [("a.py", "# %% [markdown]\n# Hi\n\n# %%\n{}\n"), ("a.md", "Hi\n\n```python\n{}\n```\n")]
)
def test_an_authors_comments_stay_comments(name, form):
    code = "# copy the list\n# why?\n# cd is a disc\n# % of the class\nx = 1"
    (lesson,) = lessons_in("week", {name: form.format(code).encode()})
    assert lesson.cells[-1].source == code


def test_a_magic_in_a_script_is_still_a_magic():
    (lesson,) = lessons_in("week", {"a.py": b"# %% [markdown]\n# Hi\n\n# %%\n# %time x = 1\n"})
    assert lesson.cells[-1].source == "%time x = 1"


def test_a_module_that_a_cell_writes_is_not_said_to_be_missing(course):
    cells = (
        f"%%writefile tools.py\n{model('is_word_guessed')}",
        changed(model("hangman"), "    guesses_left = 6", "    import tools\n    guesses_left = 6"),
    )
    (submit(course, "ann", {}) / "work.ipynb").write_text(notebook(*cells))
    said = told(course, "grade", "hangman")
    assert "not installed" not in said
    assert "Nobody has an answer for get_guessed_word" in said
    assert "Nobody has an answer for hangman" not in said
