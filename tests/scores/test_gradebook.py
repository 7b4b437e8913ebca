"""nbgrader stays the system of record, and nothing is lost."""

import json
import os
import resource
import shutil
import sqlite3
import subprocess
import time
from contextlib import closing

import pytest
from nbgrader.api import Gradebook

from autograder.course.folder import Course
from autograder.demo import hand_in_for_class
from autograder.grading.one_student import Marker
from autograder.grading.whole_class import marking
from autograder.sandbox.proof import proven_launcher
from hangman_lib.catalogue import ASSIGNMENTS
from tests.helpers import BIN, changed, contents, exported, graded, models, notebook, rows, run, submit

PARTLY = models() | {"hangman": changed(models()["hangman"], "-= 2", "-= 1")}


def book(course):
    return Gradebook(f"sqlite:///{course}/gradebook.db")


@pytest.mark.slow
def test_what_a_person_entered_survives_a_regrade_and_reaches_nbgraders_own_outputs(course):
    (submit(course, "ada", models()) / "timestamp.txt").write_text("2026-10-05 14:03:22.000000 UTC")
    submit(course, "=cmd()", {})
    graded(course)
    with book(course) as gradebook:
        gradebook.add_student("absent")
        gradebook.find_grade("is_word_guessed", "1_is_word_guessed", "hangman", "ada").manual_score = 0.5
        gradebook.find_grade("hangman", "4_hangman", "hangman", "ada").extra_credit = 0.25
        gradebook.find_comment("hangman_answer", "4_hangman", "hangman", "ada").manual_comment = "Tidy loop."
        gradebook.db.commit()
    submit(course, "ada", PARTLY)

    grades = graded(course)
    assert list(grades["ada"].values()) == ["ada", "graded", "17.75", "20", "0.5", "2", "2", "13.25", "0", "0.25"]
    assert (grades["absent"]["status"], grades["absent"]["points"]) == ("missing", "")
    assert '"\'=cmd()","graded","0"' in (course / "out.csv").read_text()
    run("nbgrader", "export", "--assignment=hangman", cwd=course)
    stock = rows(course / "grades.csv")["ada"]
    assert (stock["score"], stock["timestamp"]) == ("17.75", "2026-10-05 14:03:22")
    run("nbgrader", "generate_feedback", "hangman", "--student=ada", cwd=course)
    page = (course / "feedback/ada/hangman/4_hangman.html").read_text(encoding="utf-8")
    assert all(text in page for text in ("Tidy loop.", "A wrong vowel costs 2.", "guesses_left"))
    assert Course.open(course).hidden_cases("hangman") not in page


def test_an_unreadable_resubmission_leaves_no_old_score_and_marking_by_hand_settles_it(course):
    folder = submit(course, "ada", models())
    assert graded(course)["ada"]["points"] == "20"
    (folder / "4_hangman.ipynb").write_text("")
    assert [graded(course)["ada"][column] for column in ("status", "points", "hangman")] == ["unreadable", "", ""]
    with book(course) as gradebook:
        grade = gradebook.find_grade("hangman", "4_hangman", "hangman", "ada")
        assert (grade.auto_score, grade.needs_manual_grade) == (None, True)
        grade.manual_score = 10
        gradebook.db.commit()
    assert exported(course)["ada"]["points"] == "16"


def test_unchanged_work_is_skipped_unless_forced_or_the_criteria_change(course):
    submit(course, "ada", PARTLY)

    def judged_now(force=False):
        with closing(proven_launcher()) as launcher:
            return Marker(Course.open(course), ASSIGNMENTS["hangman"], launcher).mark("ada", force).judged_now

    assert [judged_now(), judged_now(), judged_now(force=True)] == [True, False, True]
    Course(course, "another seed").save()
    assert [judged_now(), judged_now()] == [True, False]


@pytest.mark.slow
def test_nbgrader_autograde_goes_through_the_confined_judge(course):
    planted = course / "planted"
    submit(course, "ada", PARTLY | {"is_word_guessed": f"open({str(planted)!r}, 'w')\n" + PARTLY["is_word_guessed"]})
    (submit(course, "cut", models()) / "4_hangman.ipynb").write_text("{")
    (course / "submitted/renamed/hangman").mkdir(parents=True)
    (course / "submitted/renamed/hangman/all.ipynb").write_text(notebook(*models().values()))
    run("nbgrader", "autograde", "hangman", cwd=course)
    grades = exported(course)
    assert [grades[student]["points"] for student in ("ada", "cut", "renamed")] == ["19", "", "20"]
    assert not planted.exists()


def test_a_question_that_the_instructor_added_is_kept_for_marking_by_hand(course):
    path = course / "source/hangman/4_hangman.ipynb"
    content = json.loads(path.read_text())
    role = {"grade": True, "solution": True, "locked": False, "points": 1, "schema_version": 3, "grade_id": "why"}
    content["cells"].append(
        {"cell_type": "markdown", "id": "why", "metadata": {"nbgrader": role}, "source": "Because."}
    )
    path.write_text(json.dumps(content))
    run("nbgrader", "generate_assignment", "hangman", "--force", cwd=course)
    handed_in = submit(course, "ada", models()) / path.name
    handed_in.write_text(changed(handed_in.read_text(), "YOUR ANSWER HERE", "My reasons."))
    assert graded(course)["ada"]["max_points"] == "21"
    assert "My reasons." in (course / "autograded/ada/hangman" / path.name).read_text()


@pytest.fixture(scope="module")
def demo(new_course, tmp_path_factory):
    """An ungraded class, and the grades that an undisturbed run gives it."""
    course = shutil.copytree(new_course, tmp_path_factory.mktemp("demo") / "course")
    hand_in_for_class(Course.open(course), 60)
    return course, graded(shutil.copytree(course, course.with_name("undisturbed")))


def start_grading(course, **options):
    command = [BIN / "hangman-course", "grade", "hangman"]
    return subprocess.Popen(command, cwd=course, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **options)


def assert_a_second_run_finishes(course, expected):
    with closing(sqlite3.connect(course / "gradebook.db")) as database:
        assert database.execute("pragma integrity_check").fetchone() == ("ok",)
    assert graded(course) == expected


@pytest.mark.slow
def test_the_demo_class_is_varied_and_two_fifths_right(demo):
    points = [row["points"] for row in demo[1].values()]
    assert points.count("20") == 24
    assert len(set(points)) > 8


@pytest.mark.parametrize("records_before_the_kill", [3, 55])
@pytest.mark.slow
def test_a_killed_run_loses_nothing(demo, tmp_path, records_before_the_kill):
    course = shutil.copytree(demo[0], tmp_path / "course")
    before = contents(course / "submitted")
    with start_grading(course) as grader:
        while len(list(course.glob("results/hangman/*.json"))) < records_before_the_kill and grader.poll() is None:
            time.sleep(0.01)
        grader.kill()
        grader.communicate()  # returns only once every worker has gone too
    assert_a_second_run_finishes(course, demo[1])
    assert contents(course / "submitted") == before


@pytest.mark.parametrize("largest_file", [4_000, 150_000], ids=["notebook", "gradebook"])
@pytest.mark.slow
def test_a_full_disk_gives_a_clear_error_and_loses_nothing(demo, tmp_path, largest_file):
    course = shutil.copytree(demo[0], tmp_path / "course")
    grader = start_grading(course, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (largest_file,) * 2))
    complaint = grader.communicate()[1]
    assert grader.returncode == 1
    assert complaint.startswith("hangman-course: ")
    assert_a_second_run_finishes(course, demo[1])


@pytest.mark.slow
def test_two_runs_at_once_both_finish(demo, tmp_path):
    course = shutil.copytree(demo[0], tmp_path / "course")
    graders = [start_grading(course), start_grading(course)]
    assert [grader.communicate() and grader.returncode for grader in graders] == [0, 0]
    assert exported(course) == demo[1]


class CourseThatKillsAWorker(Course):
    def submitted(self, assignment, student):
        if student == "bad":
            os._exit(1)
        return super().submitted(assignment, student)


@pytest.mark.slow
def test_a_worker_that_dies_costs_one_student_alone(course):
    students = ["ada", "bad", "eve"]
    for student in students:
        submit(course, student, models())
    marker = Marker(CourseThatKillsAWorker(course, "seed"), ASSIGNMENTS["hangman"], proven_launcher())
    with marking(marker, students, force=False) as results:
        assert [marked.record.status for marked in results] == ["graded", "unreadable", "graded"]


def test_a_course_of_a_later_format_is_refused(course):
    (course / "hangman-course.json").write_text('{"format": 99}')
    assert "newer" in run("hangman-course", "grade", "hangman", cwd=course, ok=False).stderr
