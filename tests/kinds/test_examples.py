"""Each kind's example goes from its file to a graded class, and gets all that a function gets."""

import json
import shutil
import subprocess
import sys
import zipfile

import pytest

from autograder.commands.setting_up import EXAMPLES
from tests.helpers import changed, contents, graded, run, submit
from tests.judging.authored import answer_to
from tests.kinds.authored import example
from tests.publishing.editing import gradebook_of, solutions, told

KINDS = [kind for kind in EXAMPLES if kind not in ("function", "program")]
# For each kind: its task, a slip in the solution, the points that leaves, and what the learner is told.
SLIPS = {
    "script": ("split_the_bill", "while people", "if people", "2", "You ask again only once."),
    "statements": ("countdown", "start > 0", "start >= 0", "0", "You go on to 0."),
    "class": ("Account", "amount > self", "amount >= self", "1", ">>> account.withdraw("),
    "tests": ("test_is_leap", "assert is_leap(2000)", "", "2", "no century as a leap year"),
    "chance": ("roll_two", "(1, 6) + random.randint(1, 6)", "(2, 12)", "1", "Roll each die by itself."),
    "plot": ("rain_chart", "plt.bar(", "plt.plot(", "0", "the wrong kind of plot"),
    "table": ("best_sellers", ", ascending=False", "", "0", "not their order"),
    "turtle": ("draw_stairs", "range(steps)", "range(steps - 1)", "0", "Part of the drawing is missing"),
    "questions": ("which_numbers", "'b'", "'A'", "1", "A range leaves its end out."),
}
# What a check says of the slip and of the solution, where only grading marks them.
KEPT_BACK = {"tests": ("they catch 5 of 8", "they catch 8 of 8"), "questions": ("Your answer is noted.",) * 2}


@pytest.fixture(scope="module")
def course(new_course, tmp_path_factory):
    course = shutil.copytree(new_course, tmp_path_factory.mktemp("kinds") / "course")
    for kind in KINDS:
        told(course, "new", f"a_{kind}", "--example", kind)
    told(course, "build", *(f"a_{kind}" for kind in KINDS))
    told(course, "release", *(f"a_{kind}" for kind in KINDS))
    shutil.unpack_archive(course / "hangman-course.zip", course / "out")
    return course


def answers(course, kind):
    right, (task, old, new, *_) = solutions(course, f"a_{kind}"), SLIPS[kind]
    return right, right | {task: changed(right[task], old, new)}


@pytest.mark.parametrize("kind", KINDS)
def test_a_class_is_graded_with_feedback_and_a_report(course, kind):
    for student, given in zip(("right", "slip", "blank"), (*answers(course, kind), {}), strict=True):
        submit(course, student, given, f"a_{kind}")
    rows = graded(course, assignment=f"a_{kind}")
    assert [rows[each]["points"] for each in ("right", "slip", "blank")] == [
        rows["right"]["max_points"],
        SLIPS[kind][3],
        "0",
    ]
    told(course, "report", f"a_{kind}")
    for page in (f"feedback_pages/a_{kind}/slip.html", f"a_{kind}-report.html"):
        assert SLIPS[kind][4].replace(">", "&gt;") in (course / page).read_text(encoding="utf-8")
    assert "Not attempted" in (course / f"feedback_pages/a_{kind}/blank.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("kind", KINDS)
def test_a_students_check_needs_only_the_key(course, session, monkeypatch, kind):
    monkeypatch.chdir(folder := course / f"out/hangman-course/a_{kind}")
    monkeypatch.setattr("builtins.input", lambda *prompt: "2")
    (right, wrong), task = answers(course, kind), SLIPS[kind][0]
    check, lend = f"hangman_lib.check('{task}')", f"is_leap = hangman_lib.earlier_work('{task}')" * (kind == "tests")
    assert "not attempted yet" in session(check)
    said = KEPT_BACK.get(kind, (SLIPS[kind][4], "all correct"))
    assert said[0] in session(lend, wrong[task], check)
    assert said[1] in session(right[task], check)
    released = b"".join(contents(folder).values()).decode()
    assert not [
        line for line in ("people = int", "yield start", "-= amount", "% 400", "(1, 6)", "plt.bar(") if line in released
    ]


def test_gradescope_gives_the_same_marks(course, tmp_path):
    told(course, "gradescope", "a_class")
    with zipfile.ZipFile(course / "a_class-gradescope.zip") as upload:
        upload.extractall(tmp_path / "source")
    (tmp_path / "submission").mkdir()
    (tmp_path / "submission/work.py").write_text(answers(course, "class")[0]["Account"])
    subprocess.run(
        [sys.executable, "-m", "autograder.publishing.gradescope", tmp_path], cwd=tmp_path / "source", check=True
    )
    assert json.loads((tmp_path / "results/results.json").read_text())["score"] == 3


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_stock_nbgrader_gives_the_same_marks(course, tmp_path, kind):
    stock = shutil.copytree(
        course, tmp_path / "stock", ignore=shutil.ignore_patterns("*_config.py", "submitted", "autograded")
    )
    (stock / "nbgrader_config.py").write_text("c.CourseDirectory.course_id = 'hangman_course'")
    submit(stock, "ann", answers(course, kind)[kind != "script" and SLIPS[kind][3] != "0"], f"a_{kind}")
    run("nbgrader", "autograde", f"a_{kind}", cwd=stock)
    with gradebook_of(stock) as gradebook:
        mark = gradebook.find_submission(f"a_{kind}", "ann")
        assert mark.score == (float(SLIPS[kind][3]) if kind != "script" and SLIPS[kind][3] != "0" else mark.max_score)


def test_the_account_is_emptied_whatever_the_seed(course):
    account, slip = example("account"), answers(course, "class")[1]["Account"]
    assert not [seed for seed in range(100) if answer_to(account, slip, seed=str(seed)).report.passed]
