"""The reason for a failure, where only the code shows it."""

import pytest

from tests.judging.authored import function_task, own_assignment
from tests.kinds.authored import says

CLOCK = """
class Clock:
    def __init__(self, hour):
        self.hour = hour
    def add(self, hours):
        self.hour += hours
    def __str__(self):
        return f"{self.hour}:00"
"""
CASES = (
    "task = ClassTask(Clock)\n@task.cases(points=1)\ndef told(random):\n    yield 'c = Clock(7)\\nc.add(1)\\nstr(c)'"
)
TRANSPOSE = """def transpose(matrix):
    for i in range(len(matrix)):
        for j in range(i):
            matrix[i][j], matrix[j][i] = matrix[j][i], matrix[i][j]
"""


@pytest.mark.parametrize("withheld", [False, True])
@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        *(("__init__", each) for each in ("_init_", "__init", "init", "__int__", "__innit__", "__Init__")),
        ("__str__", "_str_"),
    ],
)
def test_a_misspelt_special_method_is_named(right, wrong, withheld):
    told = says(own_assignment(CLOCK + CASES, withheld=withheld), CLOCK.replace(right, wrong))
    assert f"Python never calls `{wrong}` by itself. Name it `{right}`" in told
    assert "not of the type" not in told


def test_a_method_with_a_name_like_one_is_left_alone():
    helpers = "    def _len(self):\n        return 1\n    def __int__(self):\n        return self._len()\n"
    told = says(own_assignment(CLOCK + CASES), CLOCK.replace("+=", "-=") + helpers)
    assert "wrong value" in told
    assert "never calls" not in told


@pytest.mark.parametrize(
    ("body", "reason", "false_reason"),
    [
        (TRANSPOSE.partition("\n")[2].replace("range(i)", "range(len(matrix))"), "swapped twice", "copy"),
        ("    for row in matrix:\n        row.reverse()\n        row.reverse()", "Line 3 can change it", "copy"),
        ("    matrix = [list(row) for row in zip(*matrix)]", "is a copy", "swapped"),
        ("    matrix = [row[:] for row in matrix]\n    matrix[0][1] = 9", "is a copy", "swapped"),
        ("    new = matrix[:]\n    new[0] = []\n    return new", "is a copy", "swapped"),
    ],
)
def test_an_argument_that_is_left_as_it_was_gets_the_true_reason(body, reason, false_reason):
    told = says(own_assignment(function_task(TRANSPOSE, "[([[1, 2], [3, 4]],)]")), f"def transpose(matrix):\n{body}")
    assert reason in told
    assert false_reason not in told
