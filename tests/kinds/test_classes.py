"""Classes, and cases that are statements."""

import pytest

from hangman_lib.judging.workshop import TaskError
from tests.helpers import changed
from tests.judging.authored import answer_to, function_task, own_assignment
from tests.kinds.authored import example, says
from tests.mending.samples import searcher

SHAPES = """
from dataclasses import dataclass
@dataclass
class Shape:
    side: int
    def _square(self): return self.side ** 2
    @property
    def area(self):
        "The area."
        return self._square()
class Cube(Shape):
    def __len__(self): return 6
task = ClassTask(Shape)
@task.cases(points=1)
def any_shape(random):
    for n in range(25):
        yield f"s = Shape({n})\\nc = Cube(2)\\nlen(c)\\ns == Shape({n})\\ns.area = 1\\ns.area\\nisinstance(c, Shape)"
"""


OWN_SHAPES = """class Shape:
    def __init__(self, n): self.__n = n
    def __eq__(self, other): return self.area == other.area
    area = property(lambda self: self.__n * self.__n)
class Cube(Shape):
    __len__ = lambda self: 6"""


@pytest.mark.parametrize("withheld", [False, True])
def test_a_class_is_judged_by_its_public_side_and_a_failure_is_cut_down(withheld):
    shapes = own_assignment(SHAPES, withheld=withheld)
    assert answer_to(shapes, OWN_SHAPES).report.passed
    assert "  >>> c = Cube(2)\n  >>> len(c)\n  gave      4\n  expected  6" in says(
        shapes, changed(OWN_SHAPES, ": 6", ": 4")
    )
    assert "s = Shape" not in says(shapes, changed(OWN_SHAPES, ": 6", ": 4"))


def test_a_classs_stub_has_its_public_methods_and_is_no_attempt():
    stub = (shapes := own_assignment(SHAPES)).tasks[0].answer_text(solved=False)
    assert all(part in stub for part in ("@property", '"""The area."""', "class Cube(Shape):", "def __len__(self):"))
    assert "_square" not in stub
    assert not answer_to(shapes, stub).report.attempted


def test_a_class_is_mended():
    account = example("account")
    slip = changed(account.tasks[0].model_source, "-= amount", "+= amount")
    assert searcher(account, account.tasks[0], slip)().source == account.tasks[0].model_source


def test_a_case_may_pass_a_function_and_ask_for_a_variable():
    task = function_task(
        "def twice(f, x): return f(f(x))", "['twice(lambda x: x + 1, 3)', 'twice(str.upper, NAME)']", more="NAME = 'ab'"
    )
    assignment = own_assignment(task)
    assert "NAME = ..." in assignment.tasks[0].answer_text(solved=False)
    assert answer_to(assignment, "NAME = 'ab'", "def twice(g, y): return g(g(y))").report.passed
    assert "'NAME' is not defined" in says(assignment, "def twice(g, y): return g(g(y))")


@pytest.mark.parametrize(
    ("case", "said"), [("f(1)._hidden", "private names"), ("f(nothing)", "NameError"), ("f(", "must yield")]
)
def test_a_bad_session_is_refused_with_its_line(case, said):
    with pytest.raises(TaskError, match=rf"1.py, line \d: .*{said}"):
        answer_to(own_assignment(function_task("def f(n): return n", repr([case]))), "def f(n): return n")


def test_a_family_of_classes_earns_what_its_finished_members_can():
    more = "@task.cases(points=2)\ndef base(random):\n    yield from (f'Shape({n}).area' for n in range(25))"
    shapes = own_assignment(changed(SHAPES, "ClassTask(Shape)", "ClassTask(Cube)") + more)
    unfinished = changed(
        OWN_SHAPES, "__len__ = lambda self: 6", "def __len__(self):\n        raise NotImplementedError()"
    )
    assert answer_to(shapes, unfinished).report.points == 2
    assert not answer_to(shapes, shapes.tasks[0].answer_text(solved=False)).report.attempted


def test_the_author_is_shown_the_errors_that_their_cases_end_in():
    summary = own_assignment(changed(SHAPES, "s.area = 1", "s.aera")).tasks[0].proof_summary()
    assert "AttributeError on `s.aera`" in summary


SPENDING = """
class Overdrawn(ValueError): pass
def spend(n):
    if n > 5: raise Overdrawn()
    return 5 - n
task = FunctionTask(spend)
@task.cases(points=1)
def any_sum(random): yield from {cases}
"""
RAISERS = ["class Overdrawn(ValueError): pass", "class Overdrawn(Exception): pass", "Overdrawn = ValueError"]


@pytest.mark.parametrize("withheld", [False, True])
@pytest.mark.parametrize("cases", ["[(1,), (2,), (9,)]", "['spend(1)', 'spend(9)']"])
@pytest.mark.parametrize(
    ("lesson", "passes"),
    [
        ("Over 5, raise your own `Overdrawn`. Below 0, raise `ValueError`.", [True, True, False]),
        ("Over 5, raise `Overdrawn`, which extends `ValueError`.", [True, False, False]),
        ("Over 5, raise `ValueError`.", [True, False, True]),
    ],
)
def test_an_authors_own_exception_is_due_as_far_as_the_lesson_asks(lesson, passes, cases, withheld):
    assignment = own_assignment(SPENDING.format(cases=cases), lesson=lesson, withheld=withheld)
    spend = "def spend(n):\n    if n > 5: raise Overdrawn()\n    return 5 - n"
    assert [answer_to(assignment, each, spend).report.passed for each in RAISERS] == passes
