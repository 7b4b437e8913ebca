"""Nothing but marks comes out of a run with a lent model."""

import json
from contextlib import closing

import pytest

from autograder.grading.formgrader_copy import graded_notebook
from autograder.grading.one_submission import judge_files
from autograder.grading.records import TaskRecord
from autograder.intake.submission import Submission
from autograder.publishing.gradescope.__main__ import results
from autograder.sandbox.proof import proven_launcher
from hangman_lib.reporting.plain_text import report_text
from hangman_lib.source.code import codes_of
from hangman_lib.source.code_file import CodeFile
from tests.helpers import changed, graded, model, models, submit
from tests.judging.authored import function_task, own_assignment

SECRET = "918273"
FIRST = function_task(f"def first(n):\n    return n * {SECRET} // {SECRET} + 1", "[(1,), (5,)]")
SECOND = function_task("def second(n):\n    return 2 * first(n)", "[(random.randint(3, 99),) for _ in range(30)]")
THIRD = function_task("def third(n):\n    return -n", "[(3,), (7,)]")
TESTS = f"""
def half(n): return n * {SECRET} // {SECRET} // 2
def test_half(): assert half(3) == 1
task = TestsTask(test_half, of=half)
@task.fault()
def rounds_up(n): return (n + 1) * {SECRET} // {SECRET} // 2
"""
OWN_FIRST, CONSTANTS = "def first(n):\n    return n + 1", "str(first.__code__.co_consts)"
SLIP = "def second(n):\n    return 2 + first(n)"


@pytest.fixture(scope="module")
def judge():
    with closing(proven_launcher([])) as launcher:
        yield lambda cells, *answers: judge_files(
            own_assignment(*cells),
            codes_of([CodeFile(f"{place}.py", (each,)) for place, each in enumerate(answers)]),
            "seed",
            launcher,
            mend=True,
        )


def all_that_is_shown(verdict):
    cells = [{"metadata": {"nbgrader": {"grade_id": each.report.task}}} for each in verdict.answers]
    notebook = graded_notebook("", {"cells": cells}, verdict.answers, [], Submission())
    pages = [TaskRecord.of(each) for each in verdict.answers]
    return json.dumps([results(verdict, []), notebook, verdict.tasks_json(), repr(pages)])


@pytest.mark.parametrize("earlier", [OWN_FIRST, ""])
@pytest.mark.parametrize(
    "body",
    [
        f"return {CONSTANTS}",
        f"print({CONSTANTS})",
        f"raise ValueError({CONSTANTS})",
        f"open({CONSTANTS})",
        "return str(globals()['fir' + 'st'].__code__.co_consts)",
    ],
)
def test_a_lent_model_is_shown_nowhere(judge, earlier, body):
    verdict = judge([FIRST, SECOND], earlier, f"def second(n):\n    {body}")
    assert verdict.answers[1].report.failures
    assert SECRET not in all_that_is_shown(verdict)


def test_a_right_answer_cannot_leave_a_model_behind_for_the_next(judge):
    leaves = f"def second(n):\n    type(print.__self__).kept = {CONSTANTS}\n    return 2 * first(n)"
    verdict = judge([FIRST, SECOND, THIRD], leaves, "def third(n):\n    return print.__self__.kept")
    assert [each.report.points for each in verdict.answers] == [0, 1, 0]
    assert SECRET not in all_that_is_shown(verdict)


def test_a_fault_in_a_later_task_is_told_in_full_and_mended(judge):
    report = judge([FIRST, SECOND], OWN_FIRST, SLIP).answers[1].report
    assert report.failures[0].finding.example.got.isdecimal()
    assert "2 * first(n)" in report.mend.source


@pytest.mark.parametrize("earlier", ["def first(n):\n    return 100", ""])
def test_a_wrong_or_absent_earlier_answer_costs_nothing_and_misleads_nobody(judge, earlier):
    assert judge([FIRST, SECOND], earlier, changed(SLIP, "+", "*")).answers[1].report.passed
    told = report_text(judge([FIRST, SECOND], earlier, SLIP).answers[1].report)
    assert "It goes wrong on `second(" in told
    assert "102" not in told
    assert "NameError" not in told


def test_tests_cannot_show_the_function_that_they_test(judge):
    verdict = judge([TESTS], "# Your answer to test_half\nassert half(3) == 2, half.__code__.co_consts")
    assert SECRET not in (shown := all_that_is_shown(verdict))
    assert "assert half(3) == 2" in report_text(verdict.answers[0].report)
    assert "this test expects the wrong thing" in shown


def test_our_own_models_stay_off_the_feedback_page(course):
    shows = "def hangman(secret_word):\n    print(get_guessed_word.__code__.co_varnames)\n    input()"
    own = "def get_guessed_word(word, letters):\n    return ''.join(x if x in letters else '_ ' for x in word)"
    submit(course, "eve", {"get_guessed_word": own, "hangman": shows})
    submit(course, "ada", models() | {"hangman": changed(model("hangman"), "-= 2", "-= 1")})
    assert graded(course)["ada"]["points"] == "19"
    assert "Guesses remaining" in (course / "feedback_pages/hangman/ada.html").read_text(encoding="utf-8")
    notebook = (course / "autograded/eve/hangman/4_hangman.ipynb").read_text(encoding="utf-8")
    assert "'letters_guessed', '" not in notebook
    assert "letters_guessed&#" not in (course / "feedback_pages/hangman/eve.html").read_text(encoding="utf-8")
