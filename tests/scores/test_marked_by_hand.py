"""Written questions reach their marker, and what the marker gives is never lost or stale."""

import json
import shutil
import subprocess
import sys
import zipfile

import pytest

from autograder.grading.records import TaskRecord
from tests.helpers import changed, graded, run, submit
from tests.judging.authored import answer_to, function_task, own_assignment
from tests.publishing.editing import cell_with, cells_of, gradebook_of, told
from tests.publishing.test_own_assignments import ANSWERS, NO_REPEATS, released, run_notebook

QUESTION = "\n# %% [markdown]\n# ## Think\n# Why does a <loop> help?\n\n# %%\ntask = WrittenQuestion('why', points=4)\n"
LESSON = "1_remove_extras.ipynb"


@pytest.fixture(scope="module")
def built(new_course, tmp_path_factory):
    course = shutil.copytree(new_course, tmp_path_factory.mktemp("written") / "course")
    (course / "assignments/week4").mkdir(parents=True)
    lesson = changed(NO_REPEATS, "import FunctionTask", "import FunctionTask, WrittenQuestion") + QUESTION
    (course / "assignments/week4/1_remove_extras.py").write_text(lesson)
    told(course, "build", "week4")
    return course


@pytest.fixture
def course(built, tmp_path):
    return shutil.copytree(built, tmp_path / "course")


def write(path, text, how="in the cell"):
    with cells_of(path) as cells:
        place = cells.index(cell_with(cells, "YOUR ANSWER HERE"))
        new = {"cell_type": "markdown", "id": "3f2a-77", "metadata": {}, "source": text}
        if how in ("below", "above"):
            cells.insert(place + (how == "below"), new)
        elif how == "in its place":
            cells[place] = new
        else:
            cells[place]["source"] = text
        for cell in cells if how == "without metadata" else ():
            cell["metadata"] = {}
            del cell["id"]


def hand_in(course, text="It repeats.", how="in the cell"):
    write(submit(course, "ann", ANSWERS, "week4") / LESSON, text, how)


def mark(course, score=3, comment="Well put."):
    with gradebook_of(course) as gradebook:
        grade = gradebook.find_grade("why", "1_remove_extras", "week4", "ann")
        grade.manual_score, grade.needs_manual_grade = score, False
        gradebook.find_comment("why", "1_remove_extras", "week4", "ann").manual_comment = comment


def page(course):
    return (course / "feedback_pages/week4/ann.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("how", ["in the cell", "below", "above", "in its place", "without metadata"])
def test_an_answer_reaches_formgrader_wherever_it_was_typed(course, how):
    hand_in(course, how=how)
    told(course, "grade", "week4")
    with cells_of(course / "autograded/ann/week4" / LESSON) as cells:
        assert cell_with(cells, "It repeats.")["source"] == "It repeats."


def test_a_blank_question_is_pointed_out_before_handing_in(course):
    lesson = released(course, "week4")[0] / "week4" / LESSON
    shown = run_notebook(lesson, ANSWERS, "hangman_lib.hand_in()", "hangman_lib.progress()")
    assert shown.count("why: this written question is not answered yet") == 2
    assert "Ready to hand in" not in shown
    write(lesson, "It repeats.", "below")
    assert "Ready to hand in" in run_notebook(lesson, ANSWERS, "hangman_lib.hand_in()")


def test_feedback_follows_the_marking_and_says_when_the_answer_has_changed(course):
    hand_in(course)
    told(course, "grade", "week4")
    told(course, "report", "week4")
    assert "Nobody" in (course / "week4-report.html").read_text().partition('id="attention"')[2].partition("<h2")[0]
    mark(course)
    told(course, "export", "week4")
    assert all(
        text in page(course) for text in ("Why does a &lt;loop&gt; help?", "It repeats.", "Well put.", "\n4 of ")
    )
    assert "have changed since" not in page(course)
    hand_in(course, "It saves typing.")
    told(course, "grade", "week4")
    assert "have changed since it was marked" in page(course)


@pytest.mark.parametrize("fate", ["lost", "damaged", "made anew by nbgrader"])
def test_marks_by_hand_outlive_the_gradebook(course, fate):
    hand_in(course)
    told(course, "grade", "week4")
    mark(course)
    told(course, "release", "week4")
    (course / "gradebook.db").write_bytes(b"x" * 5000)
    if fate == "damaged":
        assert "restores the marks given by hand" in told(course, "grade", "week4", ok=False)
    (course / "gradebook.db").unlink()
    if fate == "made anew by nbgrader":
        run("nbgrader", "db", "student", "list", cwd=course)
    assert "restored from marks-by-hand.jsonl: ann (week4)" in told(course, "grade", "week4")
    assert "Well put." in page(course)
    assert "have changed since" not in page(course)
    assert graded(course, assignment="week4")["ann"]["why"] == "3"
    mark(course, None, None)
    assert graded(course, assignment="week4")["ann"]["why"] == ""


def test_gradescope_shows_the_answer_to_its_marker(course, tmp_path):
    assert "Enable Manual Grading" in told(course, "gradescope", "week4")
    with zipfile.ZipFile(course / "week4-gradescope.zip") as upload:
        upload.extractall(tmp_path / "source")
    hand_in(course, how="below")
    shutil.copytree(course / "submitted/ann/week4", tmp_path / "submission")
    subprocess.run(
        [sys.executable, "-m", "autograder.publishing.gradescope", tmp_path], cwd=tmp_path / "source", check=True
    )
    results = json.loads((tmp_path / "results/results.json").read_text())
    assert (results["score"], results["tests"][-1]["name"]) == (1, "why (marked by hand, 4 points)")
    assert results["tests"][-1]["output"].endswith("help?\n\nYour answer:\nIt repeats.")


def test_the_report_and_formgrader_say_only_what_is_so(course):
    hand_in(course)
    told(course, "grade", "week4")
    told(course, "report", "week4")
    assert "students can read" not in (course / "week4-report.html").read_text()
    assert "feedback for ann<" in page(course)
    with gradebook_of(course) as gradebook:
        assert gradebook.find_student("ann").first_name


def test_a_record_names_a_forbidden_tool_and_shows_where_long_values_differ():
    task = own_assignment(
        function_task("def upto(n): return list(range(n))", "[(99,), (98,)]", more="task.forbid('sorted')")
    )

    def summary(answer):
        return TaskRecord.of(answer_to(task, f"def upto(n): return {answer}")).faults[0].summary

    assert summary("sorted(range(n))") == "The code uses `sorted`, which the task forbids."
    assert "96, 97, 0]`, where `…" in summary("[*range(n - 1), 0]")
