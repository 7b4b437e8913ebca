"""One idea of a value serves arguments, results and keys."""

import json
from contextlib import closing

import pytest

from autograder.sandbox.proof import proven_launcher
from autograder.sandbox.remote import confined
from hangman_lib.judging.judge import best_answer
from hangman_lib.reporting.plain_text import report_text
from hangman_lib.source.code import codes_of
from hangman_lib.source.code_file import CodeFile
from hangman_lib.values import Opaque, equal, plain, read, written
from tests.judging.authored import answer_to, function_task, own_assignment

IMPORTS = """\
from collections import namedtuple
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from fractions import Fraction
Point = namedtuple("Point", "x y")
"""
# Each makes a different value of every n, and the second is a near miss.
VALUES = {
    "date": ("date(2024, 2, n)", "datetime(2024, 2, n)"),
    "datetime": ("datetime(2024, 2, n, tzinfo=UTC)", "datetime(2024, 2, n)"),
    "timedelta": ("timedelta(n)", "timedelta(n, 1)"),
    "Fraction": ("Fraction(n, 7)", "n / 7"),
    "Decimal": ("Decimal(n) / 10", "Decimal(n / 10)"),
    "complex": ("complex(n, 0.1)", "complex(n, -0.1)"),
    "bytes": ("bytes([n, 255])", "str(bytes([n, 255]))"),
    "frozenset": ("frozenset({n, 'a', (n,)})", "frozenset({n, 'a'})"),
    "range": ("range(n, 10**30, 2)", "range(n, 10**30)"),
    "named tuple": ("Point(n, [n])", "[n, [n]]"),
    "5,000 digits": ("10**5000 + n", "10**5000 + n + 1"),
    "5,000 entries": ("{key: n for key in range(5000)}", "{key: n for key in range(4999)}"),
    "array": ("numpy.arange(6).reshape(2, 3) * n", "numpy.arange(6) * n"),
    "scalar": ("numpy.float32(n)", "numpy.int8(n + 1)"),
}


@pytest.fixture(scope="module")
def launcher():
    with closing(proven_launcher()) as launcher:
        yield launcher


@pytest.mark.parametrize("name", VALUES)
def test_a_value_is_an_argument_and_a_result_in_the_sandbox_and_in_a_key(name, launcher):
    right, wrong = VALUES[name]
    imports = IMPORTS + "import numpy\n" * ("numpy" in right)
    model = f"def pair(given, n):\n    return type(given).__name__, given, {right}\n"
    task = imports + function_task(model, f"[({right}, n) for n in (1, 2, 3)]")
    assignment, withheld = own_assignment(task), own_assignment(task, withheld=True)
    assignment.tasks[0].prove(own_assignment(task).tasks[0], "seed")
    for source, passes in ((model, True), (model.replace(right, wrong), False)):
        with confined(launcher) as start:
            codes = codes_of([CodeFile("work.py", (imports + source,))])
            graded = best_answer(assignment, assignment.tasks[0], codes, start=start).report
        for report in (graded, answer_to(withheld, imports + source).report):
            assert report.passed == passes, report_text(report)
            assert passes or "gives the wrong answer" in report_text(report)


def test_a_named_tuple_keeps_its_fields_as_an_argument():
    model = "def left(point): return point.x"
    task = IMPORTS + function_task(model, "[(Point(n, 0),) for n in (1, 2)]")
    assert answer_to(own_assignment(task, withheld=True), model).report.passed


@pytest.mark.parametrize(
    ("got", "expected", "are_equal"),
    [(0.1 + 0.2, 0.3, True), (2.0, 2, True), (True, 1, False), ([1], (1,), False), ({1}, frozenset({1}), True)],
)
def test_what_counts_as_equal(got, expected, are_equal):
    assert equal(plain(got), plain(expected)) == are_equal


def test_a_value_without_end_or_of_the_learners_own_class_is_opaque():
    endless = []
    endless.append(endless)
    assert [plain(endless), plain([object()])] == [Opaque("huge list"), [Opaque("object")]]
    assert read(written(plain([object()]))) == [Opaque("object")]


@pytest.mark.parametrize(
    "data",
    [{"os.system": ["true"]}, {"numpy": [[0], "<i8", [10**12]]}, {"int": ["z"]}, {"set": [[1]]}, {"a": 1, "b": 2}],
)
def test_a_childs_text_that_is_no_value_is_refused(data):
    with pytest.raises(ValueError):
        read(json.dumps(data), is_ours=False)
