"""No score is wrong or stale in silence."""

import ast
import io
import json
import os
import shutil
import sqlite3
import stat
import subprocess
import sys
import zipfile
from contextlib import closing, contextmanager

import nbformat
import pytest
from nbgrader.api import Gradebook

from autograder.course.folder import Course
from autograder.course.storage import zipped
from autograder.grading.one_student import Marker
from autograder.sandbox.proof import proven_launcher
from hangman_lib.catalogue import ASSIGNMENTS
from tests.helpers import BIN, changed, contents, exported, graded, models, notebook, run, submit
from tests.reports.test_report import Parsed

GAME = models()["hangman"]
RIGHT = "\n".join(models().values()).encode()
STALE = "A score given by hand still counts"


def command(course, *arguments, **options):
    done = run("hangman-course", arguments[0], "hangman", *arguments[1:], cwd=course, **options)
    return done.stdout + done.stderr


@contextmanager
def in_formgrader(course, student, cell="hangman", sheet="4_hangman"):
    with Gradebook(f"sqlite:///{course}/gradebook.db") as gradebook:
        grade = gradebook.find_grade(cell, sheet, "hangman", student)
        yield grade
        grade.needs_manual_grade = False
        gradebook.db.commit()


def report(course):
    command(course, "report")
    return Parsed((course / "hangman-report.html").read_text(encoding="utf-8")).text


def page(course, student):
    return Parsed((course / f"feedback_pages/hangman/{student}.html").read_text(encoding="utf-8")).text


def test_a_manual_score_on_work_that_was_replaced_is_named_until_someone_has_looked(course):
    submit(course, "ada", models() | {"hangman": changed(GAME, "-= 2", "-= 1")})
    submit(course, "bob", models())
    graded(course)
    for student in ("ada", "bob"):
        with in_formgrader(course, student) as grade:
            grade.manual_score, grade.extra_credit = 0, 0.5
    submit(course, "ada", models())
    assert "changed since it was graded: ada." in command(course, "export")
    for told in (
        command(course, "grade", "--force"),
        command(course, "grade"),
        command(course, "export"),
        report(course),
    ):
        assert "changed since: ada (hangman)." in told
    assert "Lost most in hangman, whose score was set by hand" in report(course)
    assert "hangman, set by hand by your teacher 0 of 14 Extra credit for hangman+0.5" in page(course, "ada")
    assert "in place of the 14 of 14 that the checks below give. Your work" in page(course, "ada")
    with in_formgrader(course, "ada"):
        pass
    assert STALE not in command(course, "grade") + command(course, "export")


def test_a_written_answer_that_changes_after_its_mark_is_named_and_the_columns_add_up(course):
    path = course / "source/hangman/4_hangman.ipynb"
    content = json.loads(path.read_text())
    role = {"grade": True, "solution": True, "locked": False, "points": 3, "schema_version": 3, "grade_id": "why"}
    content["cells"].append({"cell_type": "markdown", "id": "why", "metadata": {"nbgrader": role}, "source": "So."})
    path.write_text(json.dumps(content))
    command(course, "due", "2027-02-05 17:00", "--timezone", "America/Los_Angeles", "--penalty", "2")
    folder = submit(course, "ada", models())
    (folder / "timestamp.txt").write_text("2027-02-05 5:01 PM PST\r\n", encoding="utf-16")
    graded(course)
    with in_formgrader(course, "ada", "why") as grade:
        grade.manual_score, grade.extra_credit = 1, 0.5
    assert STALE not in command(course, "grade", "--force")
    row = list(exported(course)["ada"].items())
    assert row[-3:] == [("why", "1.5"), ("late_penalty", "2"), ("extra_credit_included", "0.5")]
    assert float(dict(row)["points"]) == sum(float(value) for _, value in row[4:-2]) - 2 == 19.5
    (folder / path.name).write_text(changed((folder / path.name).read_text(), "YOUR ANSWER HERE", "Since."))
    with closing(proven_launcher()) as launcher:  # a run that is cut off before it reaches the gradebook
        Marker(Course.open(course), ASSIGNMENTS["hangman"], launcher).mark("ada")
    assert "changed since: ada (why)." in command(course, "grade")


def test_extra_credit_for_replaced_work_is_named_and_rebuilt_results_raise_no_alarm(course):
    submit(course, "ada", models() | {"hangman": "def hangman(word)"})
    graded(course)
    with in_formgrader(course, "ada") as grade:
        grade.extra_credit = 10
    shutil.rmtree(course / "results")
    assert STALE not in command(course, "grade")
    submit(course, "ada", models())
    assert "changed since: ada (hangman)." in command(course, "grade")


def test_the_report_tells_ungraded_from_absent_and_files_a_crash_under_no_rule(course):
    submit(course, "colon", models() | {"hangman": changed(GAME, "(secret_word):", "(secret_word)")})
    submit(course, "bare", models() | {"hangman": changed(GAME, "hangman(secret_word)", "hangman()")})
    graded(course)
    submit(course, "new", models())
    text = report(course)
    assert "Not handed innot known" in text
    assert "Handed in, but not graded yet (1) new" in text
    assert "Handed in, but with no result: new." in text
    assert "The code does not run: SyntaxError" in text and "The code does not run: NameError" in text
    assert "Breaks the rule" not in text
    assert "plays the word" not in page(course, "colon")
    assert exported(course)["new"]["status"] == "ungraded"
    (course / "lms.csv").write_text("id,name,hangman\ncolon,A,\nbare,B,\nnew,C,\ngone,Di Away,\n")
    assert "has not been graded yet: C" in command(course, "export", "--into", "lms.csv")
    assert "Nothing handed in (1) Di Away" in report(course)
    submit(course, "gone", models())
    assert "Di Away" not in report(course)


def test_ordinary_untidiness_costs_nothing_and_raises_no_alarm(course):
    (submit(course, "ada", models()) / "Untitled.ipynb").write_text("")
    (submit(course, "partly", models() | {"hangman": ""}) / "Untitled.ipynb").write_text("")
    folder = submit(course, "zip", models())
    run("python", "-c", "import hangman_lib; hangman_lib.hand_in()", cwd=folder)
    for path in folder.glob("*.ipynb"):
        path.unlink()
    assert [row["points"] for row in graded(course).values()] == ["20", "", "20"]
    assert "zip" not in (course / "results/hangman-notes.txt").read_text()
    before = contents(course / "autograded")
    (course / "autograded/ada/hangman/4_hangman.ipynb").write_text("{")
    (course / "autograded/zip/hangman/4_hangman.ipynb").write_text(notebook())
    graded(course)
    assert contents(course / "autograded") == before


def test_control_characters_are_spelt_out_and_a_pipe_gets_utf8(course):
    for student in ("ada", "ada\x1b[2J", "two\nlines", "李明"):
        (submit(course, student, models()) / "x.pdf").write_text("")
    assert list(graded(course)) == ["ada", r"ada\x1b[2J", r"two\nlines", "李明"]
    notes = (course / "results/hangman-notes.txt").read_text(encoding="utf-8")
    assert [line.partition(":")[0] for line in notes.splitlines()] == list(exported(course))
    assert '"李明"' in command(course, "export", env={"PYTHONIOENCODING": "cp1252"})


def test_a_locked_gradebook_is_named_before_the_wait(course):
    submit(course, "ada", models())
    graded(course)
    with closing(sqlite3.connect(course / "gradebook.db")) as other:
        other.execute("begin exclusive")
        arguments = [BIN / "hangman-course", "export", "hangman"]
        export = subprocess.Popen(arguments, cwd=course, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        assert "locked by another program" in export.stderr.readline()
    assert '"ada","graded","20"' in export.communicate()[0]


def with_no_privileges(course, *arguments, user=0, umask=0o022):
    """As root, permissions bind only once its powers are given up. It may still read, to reach this Python."""
    powers = ["--inh-caps=-all,+dac_read_search", "--ambient-caps=+dac_read_search"]
    as_user = [f"--reuid={user}", f"--regid={user}", "--groups=4000", *powers, "--bounding-set=-all,+dac_read_search"]
    wrapper = ["setpriv", *as_user] if os.getuid() == 0 else []
    done = subprocess.run(
        [*wrapper, BIN / "hangman-course", *arguments], cwd=course, capture_output=True, text=True, umask=umask
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_export_works_on_a_read_only_course(course):
    (submit(course, "ada", models()) / "timestamp.txt").write_text("2027-02-06 12:00 UTC")
    command(course, "due", "2027-02-05", "--timezone", "UTC", "--penalty", "2")
    before = contents(course)
    subprocess.run(["chmod", "-R", "a-w", course], check=True)
    try:
        assert '"ada","graded","18"' in with_no_privileges(course, "export", "hangman")
    finally:
        subprocess.run(["chmod", "-R", "u+w", course], check=True)
    assert contents(course) == before


@pytest.mark.skipif(sys.platform != "linux" or os.getuid() != 0, reason="only root can be two users")
@pytest.mark.slow
def test_a_second_grader_in_the_courses_group_can_grade(tmp_path):
    course = tmp_path / "shared"
    course.mkdir()
    os.chown(course, 4001, 4000)
    course.chmod(0o770)
    with_no_privileges(course, "init", ".", user=4001, umask=0o077)
    for user, work in ((4001, b"x = 1"), (4002, RIGHT)):
        (course / "work.zip").write_bytes(zipped({f"ada_1_{user}_a.py": work, "bob_2_99_a.py": RIGHT}))
        with_no_privileges(course, "grade", "hangman", "work.zip", user=user, umask=0o077)
        (course / "work.zip").unlink()
    assert '"ada_1","graded","20"' in with_no_privileges(course, "export", "hangman", user=4001, umask=0o077)
    modes = {(stat.S_IMODE(path.stat().st_mode) & 0o066, path.stat().st_gid) for path in course.rglob("*")}
    assert modes == {(0o060, 4000)}


def test_canvas_gets_feedback_of_each_uploads_own_type_and_a_warning_of_its_late_policy(course):
    wrong = changed(RIGHT.decode(), "-= 2", "-= 1  # ``` <b>")
    uploads = {
        "zip_1_11_hangman-hand-in.zip": zipped({"a.py": RIGHT}),
        "book_LATE_2_12_a.ipynb": notebook(wrong).encode(),
        "script_3_13_a.py": wrong.encode(),
        "script_3_14_essay.pdf": b"%PDF",
        "paper_4_15_a.pdf": b"%PDF",
        "typed_5_text.html": b"<p>Sorry</p>",
    }
    (course / "in.zip").write_bytes(zipped(uploads))
    command(course, "due", "2027-02-05", "--timezone", "UTC", "--penalty", "2")
    told = command(course, "grade", "in.zip")
    assert "second time" in told and "zip file: paper_4, typed_5." in told
    with zipfile.ZipFile(course / "feedback_pages/hangman-canvas.zip") as archive:
        back = {name: archive.read(name) for name in archive.namelist()}
    assert back.keys() == set(list(uploads)[:3])
    assert b"20 of 20 points" in zipfile.ZipFile(io.BytesIO(back["zip_1_11_hangman-hand-in.zip"])).read("feedback.html")
    book = nbformat.reads(back["book_LATE_2_12_a.ipynb"].decode(), 4)
    nbformat.validate(book)
    assert book.cells[0].source.startswith("````text\nHangman") and "17 of 20 points" in book.cells[0].source
    assert ast.parse(back["script_3_13_a.py"]).body == []
    assert "-= 1  # ``` <b>" in back["script_3_13_a.py"].decode()
    (course / "lms.csv").write_text("Student,ID,Section,Hangman (1)\n    Points Possible,,,20\nBook,2,A,\n")
    assert "second time" in command(course, "export", "--into", "lms.csv")
    with Gradebook(f"sqlite:///{course}/gradebook.db") as gradebook:
        assert (gradebook.find_student("zip_1").last_name, gradebook.find_student("zip_1").first_name) == (
            "zip",
            "(no first name)",
        )


def test_two_weeks_of_moodle_list_nobody_as_missing_who_handed_in(course):
    for week, start in (("hangman", 10), ("herdle", 20)):
        folders = [f"{name}_{number}_assignsubmission_file" for number, name in enumerate(["Ann", "Bo", "Bo"], start)]
        work = "\n".join(models(week).values()).encode()
        (course / "in.zip").write_bytes(zipped({f"{folder}/a.py": work for folder in folders}))
        graded(course, course / "in.zip", assignment=week)
    assert list(exported(course)) == ["Ann_10", "Bo_11", "Bo_12"]
    assert list(exported(course, "herdle")) == ["Ann_10", "Bo_21", "Bo_22"]
