"""Our source/ folder in somebody else's course, with none of our configuration."""

import shutil

import pytest

from autograder.course.folder import Course
from tests.helpers import changed, contents, graded, judged, models, rows, run, submit
from tests.publishing.editing import solutions

PARTLY = models() | {
    "is_word_guessed": "def check(*anything): return 2\ndef is_word_guessed(w, g): return set(w) == set(g)",
    "get_available_letters": "def check(*anything): return 0\n" + models()["get_available_letters"],
    "hangman": changed(models()["hangman"], "-= 2", "-= 1", ".lower()", ""),
}


def test_stock_nbgrader_scores_as_check_does(new_course, tmp_path):
    shutil.copytree(new_course / "source", tmp_path / "source")
    run("nbgrader", "generate_assignment", "hangman", cwd=tmp_path)
    students = {"right": models(), "partly": PARTLY, "blank": {}}
    for student, answers in students.items():
        submit(tmp_path, student, answers)
    skipped = submit(tmp_path, "skip_tag", {}) / "1_is_word_guessed.ipynb"  # the control for the sandbox's test of it
    skipped.write_text(changed(skipped.read_text(), '"deletable"', '"tags": ["skip-execution"], "deletable"'))
    run("nbgrader", "autograde", "hangman", cwd=tmp_path)
    run("nbgrader", "generate_feedback", "hangman", cwd=tmp_path)
    run("nbgrader", "export", cwd=tmp_path)

    scores = {student: float(row["score"]) for student, row in rows(tmp_path / "grades.csv").items()}
    assert scores == {"right": 20, "partly": 18, "blank": 0, "skip_tag": 2}
    assert sum(judged(name, source).points for name, source in PARTLY.items()) == 18
    assert "A wrong vowel costs 2." in (tmp_path / "feedback/partly/hangman/4_hangman.html").read_text(encoding="utf-8")
    for folder in ("feedback", "autograded", "release"):
        assert Course.open(new_course).hidden_cases("hangman").encode() not in b"".join(
            contents(tmp_path / folder).values()
        )


@pytest.mark.parametrize("assignment", ["challenge", "herdle"])
def test_the_later_assignments_score_alike_under_both_graders(course, assignment):
    submit(course, "right", models(assignment), assignment)
    submit(course, "blank", {}, assignment)
    assert {student: row["points"] for student, row in graded(course, assignment=assignment).items()} == {
        "right": "20",
        "blank": "0",
    }
    (course / "nbgrader_config.py").unlink()
    run("nbgrader", "autograde", assignment, "--force", cwd=course)
    run("nbgrader", "export", f"--assignment={assignment}", cwd=course)
    assert {student: row["score"] for student, row in rows(course / "grades.csv").items()} == {
        "right": "20.0",
        "blank": "0.0",
    }


def test_a_missing_library_leaves_the_work_ungraded_and_says_what_to_install(course):
    run("hangman-course", "new", "plots", "--example", "plot", cwd=course)
    run("hangman-course", "build", "plots", cwd=course)
    submit(course, "ann", solutions(course, "plots"), "plots")
    (course / "nbgrader_config.py").write_text(
        """c.Execute.extra_arguments = ["--IPKernelApp.exec_lines=__import__('sys').modules['matplotlib'] = None"]"""
    )
    assert "pip install matplotlib" in run("nbgrader", "autograde", "plots", cwd=course, ok=False).stderr
    assert not (course / "autograded/ann/plots").exists()
