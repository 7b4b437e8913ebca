"""`nbgrader autograde`, which is what Formgrader's button runs, grades a plain notebook as `grade` does."""

import json

from autograder.course.builds import MARKING_CHANGED, why_stale
from autograder.course.folder import Course
from autograder.course.nbgraders_own import config_in
from autograder.nbgrader_hooks import expect_every_notebook
from tests.helpers import exported, run
from tests.plain.courses import PS1, RIGHT, entered, hand_in, write

OWN_SETTINGS = """
c.LateSubmissionPlugin.penalty_method = 'zero'
c.GenerateFeedback.preprocessors = ['nbgrader.preprocessors.GetGrades']
c.Autograde.pre_convert_hook = lambda **_: open('called', 'w').close()
"""


def deleting(path):
    path.write_text("mine")
    return RIGHT | {"half": f"import os\nos.remove({str(path)!r})\n{RIGHT['half']}"}


def test_in_a_course_that_init_created(course, tmp_path):
    write(course / "source/ps1/squares.ipynb", PS1)
    run("hangman-course", "build", "ps1", cwd=course)
    hand_in(course, "ada", deleting(tmp_path / "thesis.txt"), rename="mine.ipynb")
    assert "Look at ada's halves" in run("nbgrader", "autograde", "ps1", cwd=course).stderr
    assert (tmp_path / "thesis.txt").exists()
    assert {name: score for (*_, name), (score, _) in entered(course).items()} == {
        "small": 2,
        "large": 3,
        "halves": 0,
        "why": 0,
    }


def test_the_line_that_init_shows_confines_an_adopted_course_and_keeps_its_own_settings(stock, tmp_path):
    line = next(each.strip() for each in run("hangman-course", "init", stock).stdout.splitlines() if "import" in each)
    with (stock / "nbgrader_config.py").open("a") as config:
        config.write(OWN_SETTINGS + line)
    run("hangman-course", "due", "ps1", "2027-02-05", "--timezone", "UTC", cwd=stock)
    hand_in(stock, "ada", deleting(tmp_path / "thesis.txt"))
    hand_in(stock, "late", RIGHT)
    (stock / "submitted/late/ps1/timestamp.txt").write_text("2027-02-06 12:00:00 UTC")
    run("nbgrader", "autograde", "ps1", cwd=stock)
    assert (tmp_path / "thesis.txt").exists() and (stock / "called").exists()
    marks = {student: (row["points"], row["late_penalty"]) for student, row in exported(stock, "ps1").items()}
    assert marks == {"ada": ("5", "0"), "late": ("0", "6")}
    assert config_in(stock).GenerateFeedback.preprocessors == ["nbgrader.preprocessors.GetGrades"]


def test_an_upgrade_of_the_marking_is_built_first_but_not_together_with_the_instructors_edit(course):
    def causes_left():
        build = json.loads((course / "builds/week4.json").read_bytes())
        build["inputs"]["marking"] = "older"
        (course / "builds/week4.json").write_text(json.dumps(build))
        assert MARKING_CHANGED in why_stale(Course.open(course), "week4")
        expect_every_notebook([str(course / "submitted/ada/week4/mine.ipynb")])
        return why_stale(Course.open(course), "week4")

    run("hangman-course", "new", "week4", cwd=course)
    run("hangman-course", "build", "week4", cwd=course)
    assert causes_left() == []
    with (course / "assignments/week4/1_count_vowels.py").open("a") as task:
        task.write("# an edit\n")
    assert causes_left() == ["assignments/week4 has changed", MARKING_CHANGED]
