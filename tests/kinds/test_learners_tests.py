"""Tasks whose answer is the learner's own tests."""

import pytest

from hangman_lib.judging.judge import best_answer
from hangman_lib.source.code import codes_of
from hangman_lib.source.code_file import CodeFile
from tests.kinds.authored import example


@pytest.mark.parametrize(
    ("tests", "points"),
    [
        (
            "import pytest\nfrom years import is_leap\n@pytest.mark.parametrize('y, leap', [(1, False), (1900, False), (2000, True)])\ndef test_it(y, leap):\n    assert is_leap(y) == leap",
            3,
        ),
        (
            "import pytest\ndef test_a():\n    with pytest.raises(TypeError):\n        is_leap(None)\n    assert not is_leap(1900)",
            1,
        ),
        ("def is_leap(year): return False\nassert not is_leap(2023)", 1),
        ("assert is_leap(1900)", 0),
        ("assert False", 0),
        ("assert is_leap.__code__.co_filename == '<helper>'", 0),
        ("assert is_leap.__code__.co_varnames == ('year',)", 0),
        ("print(is_leap(1900))", 0),
    ],
)
def test_a_learners_tests_earn_a_point_for_each_fault_that_they_catch(tests, points):
    assignment = example("test_is_leap")
    assert best_answer(assignment, assignment.tasks[0], codes_of([CodeFile("a.py", (tests,))])).report.points == points
