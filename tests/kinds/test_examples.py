"""Each kind's example goes from its file to a graded class, and gets all that a function gets."""

import json
import os
import re
import shutil
import subprocess
import sys
import textwrap
import time
import zipfile
from contextlib import nullcontext
from itertools import cycle
from pathlib import Path
from unittest import mock

import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output

from autograder.commands.setting_up import EXAMPLES
from hangman_lib.cell_runs import cell_runs
from hangman_lib.source.replies import grade_id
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
TASKS = {"function": "count_vowels", "program": "guess_number"} | {kind: slip[0] for kind, slip in SLIPS.items()}
HEADINGS = {
    "function": "def count_vowels(*given):",
    "program": "def guess_number():\n        input('Guess? ')",
    "class": "class Account:\n    def __init__(self, *given):",
    "statements": "def countdown(start):\n        yield start",
    "chance": "def roll_two():",
    "plot": "def rain_chart(*given):",
    "table": "def best_sellers(*given):",
    "turtle": "def draw_stairs(*given):",
}
# What stands in the answer, and what the check says.
TROUBLES = {
    "blank": (None, "not attempted yet"),
    "syntax error": ("assert is_leap(2024) = True", "SyntaxError"),
    "crash": ("sizes = [1]\nprint(sizes[3])", "`sizes` has 1 item"),
    "endless": ("left = 1\nwhile left > 0:\n    right = 2", "Nothing inside this loop gives `left` a new value"),
    "print for return": ("print(7)", "`return`"),
}
IN_A_QUESTION = {
    "syntax error": ("which_numbers = 'a", "no quotation mark of the same kind ends it"),
    "crash": ("which_numbers = b", "Put a text or a letter in quotation marks"),
    "endless": ("which_numbers = max(each for each in iter(int, 1))", "stopped"),
    "print for return": ("which_numbers == 'a'", "write one: `which_numbers = ...`"),
}
# Of the kinds that return nothing.
TO_ONE_WHO_PRINTS = {
    "program": "could not be played",
    "script": "It should ask 2 times",
    "statements": "gives the wrong value",
    "class": "The last `>>>` line",
    "tests": "they catch 0 of 8",
    "plot": "This draws nothing",
    "turtle": "This draws nothing",
}


@pytest.fixture(scope="module")
def course(new_course, tmp_path_factory):
    course = shutil.copytree(new_course, tmp_path_factory.mktemp("kinds") / "course")
    for kind in EXAMPLES:
        told(course, "new", f"a_{kind}", "--example", kind)
    told(course, "build", *(f"a_{kind}" for kind in EXAMPLES))
    told(course, "release", *(f"a_{kind}" for kind in EXAMPLES))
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


class Notebook:
    """A student's copy of an example's notebook, in a session."""

    def __init__(self, course, kind, session, folder, has_ids=True):
        shutil.copytree(course / "out/hangman-course", folder, dirs_exist_ok=True)
        os.chdir(folder / f"a_{kind}")
        self.task, self._session, self._has_ids = TASKS[kind], session, has_ids
        self._path = next(
            each for each in sorted(Path().glob("*.ipynb")) if f'"{self.task}_answer"' in each.read_text("utf-8")
        )
        self._saved = json.loads(self._path.read_text(encoding="utf-8"))
        cells = [each for each in self._saved["cells"] if each["cell_type"] == "code"]
        place = next(at for at, each in enumerate(cells) if grade_id(each) == f"{self.task}_answer")
        self._answer = cells[place]
        cell_runs(InteractiveShell.instance())  # as importing the package does
        for cell in cells[:place]:
            self._run(cell)

    def _run(self, cell):
        with capture_output():
            cell_id = cell["id"] if self._has_ids else None
            InteractiveShell.instance().run_cell("".join(cell["source"]), store_history=True, cell_id=cell_id)

    def write(self, answer):
        self._answer["source"] = "".join(self._answer["source"]) if answer is None else answer

    def run(self, is_stopped=False):
        """An endless cell is one that the student stops, which leaves only its text behind."""
        shell = InteractiveShell.instance()
        with mock.patch.object(shell, "run_ast_nodes", mock.AsyncMock()) if is_stopped else nullcontext():
            self._run(self._answer)

    def save(self):
        self._path.write_text(json.dumps(self._saved), encoding="utf-8")

    def __call__(self, command):
        return self._session(f"hangman_lib.{command}({repr(self.task) * (command in ('check', 'hint'))})")


@pytest.fixture
def notebook(course, session, tmp_path, monkeypatch):
    replies = cycle(["2", "q", *map(str, range(1, 101))])
    monkeypatch.setattr("builtins.input", lambda *prompt: next(replies))
    return lambda kind, **options: Notebook(course, kind, session, tmp_path, **options)


def with_a_body(kind, body):
    heading = HEADINGS.get(kind)
    return f"{heading}\n{textwrap.indent(body, ' ' * 8)}" if heading else body


@pytest.mark.parametrize("kind", TASKS)
@pytest.mark.parametrize("trouble", TROUBLES)
def test_every_kind_answers_every_trouble_in_every_command(notebook, kind, trouble):
    student, (body, advice) = notebook(kind), TROUBLES[trouble]
    if kind == "questions" and body:
        body, advice = IN_A_QUESTION[trouble]
    student.write(body and with_a_body(kind, body))
    student.run(is_stopped=trouble == "endless" and kind not in HEADINGS)
    student.save()
    checked = student("check")
    assert (TO_ONE_WHO_PRINTS.get(kind, advice) if trouble == "print for return" else advice) in checked
    assert "saved notebook differs" not in checked
    assert f"`{student.task}`" in student("hint")
    headline = re.search(f"{student.task}: .*", checked)[0]
    assert "all correct" not in headline
    assert headline in student("progress")
    assert headline in student("hand_in")


@pytest.mark.parametrize("kind", ["script", "statements", "tests"])
@pytest.mark.parametrize(("has_ids", "runs_the_stub"), [(True, False), (False, False), (False, True)])
def test_a_lessons_example_is_never_taken_for_the_answer(notebook, kind, has_ids, runs_the_stub):
    student = notebook(kind, has_ids=has_ids)
    if runs_the_stub:
        student.run()
        for path in Path().glob("*.ipynb"):  # as on Colab
            path.unlink()
    assert "not attempted yet" in student("check")


@pytest.mark.parametrize("kind", ["script", "class"])
def test_the_check_knows_whether_the_saved_or_the_run_version_is_the_later(course, notebook, kind):
    student, (right, wrong) = notebook(kind), (each[TASKS[kind]] for each in answers(course, kind))
    for answer, action in ((wrong, student.run), (wrong, student.save), (right, student.run)):
        student.write(answer)
        action()
    assert "not saved yet" in (checked := student("check"))
    assert "all correct" in checked
    assert "restart" not in checked
    time.sleep(0.02)  # a disk's clock is coarser than Python's
    student.write(wrong)
    student.save()
    assert "Run your answer's cell, and then this one" in (checked := student("check"))
    assert "not saved yet" not in checked
