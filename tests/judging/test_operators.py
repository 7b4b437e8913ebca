"""`forbid` and `require` take an operator."""

import pytest

from hangman_lib.judging.tools import first_use
from hangman_lib.judging.workshop import TaskError
from hangman_lib.source.statements import statements_in
from tests.judging.authored import answer_to, function_task, own_assignment
from tests.kinds.authored import says

BY_LOOP = "def power(a, n):\n    result = 1\n    for _ in range(n):\n        result *= a\n    return result"


def power_task(rule):
    return own_assignment(function_task(BY_LOOP, "[(2, 3), (3, 2), (5, 0)]", more=rule))


@pytest.mark.parametrize(
    ("tool", "code"),
    [
        ("**", "y = x ** 2"),
        ("**", "x **= 2"),
        ("+=", "x += 1"),
        ("**", "print(f'{x ** 2}')"),
        ("%", "y = x % 2"),
        ("%", "x %= 2"),
        ("%", "print('%d' % (x % 2))"),
        ("%", "x = '7'\nx = int(x)\ny = x % 2"),
        ("//", "y = x // 2"),
        ("<=", "y = 0 < x <= 9"),
        ("in", "y = x not in z"),
        ("not in", "y = x not in z"),
        ("is", "y = x is not None"),
        ("and", "y = x and z"),
        ("not", "y = not x"),
        ("-", "y = z + -x"),
        ("~", "y = ~x"),
        (":=", "print(y := 1)"),
    ],
)
def test_an_operator_is_found(tool, code):
    assert first_use([tool], statements_in(code)).code == code.split("\n")[-1]


@pytest.mark.parametrize(
    ("tool", "code"),
    [
        ("**", "def f(**options):\n    return g(**options), {**options}"),
        ("*", "def f(*items):\n    first, *rest = items\n    return g(*rest) ** 2"),
        ("**", "y = 'x ** 2'  # x ** 2"),
        ("%", "print('%d items' % x)"),
        ("%", "form = '%d'\nform += ' items'\nprint(form % x)"),
        ("%", "print(form % (x, y), ('%d' + end) % x, f'{x:.0%}')"),
        ("/", "y = x // 2"),
        ("<", "y = x <= 2"),
        ("+=", "x = x + 1"),
        ("-", "y = x[-1] + -2.5"),
        ("in", "for x in y:\n    print([z for z in x])"),
        ("|", "def f(x: int | None) -> int | str:\n    return x"),
        ("==", "if __name__ == '__main__':\n    main()"),
        ("if", "for i in range(9):\n    total += i"),
    ],
)
def test_what_only_looks_like_it_is_not(tool, code):
    assert first_use([tool], statements_in(code)) is None


def test_a_forbidden_operator_forfeits_the_task_and_is_listed():
    assignment = power_task("task.forbid('**', 'pow')")
    assert answer_to(assignment, BY_LOOP, "print(power(2, 3) == 2 ** 3)").report.passed
    told = says(assignment, "def power(a, n):\n    return a ** n")
    assert "0 of 1 point" in told
    assert "Line 2: return a ** n" in told
    assert assignment.tasks[0].told() == ["It does not use `**` or `pow`."]


def test_a_required_operator_is_asked_for():
    assignment = power_task("task.require('*')")
    assert answer_to(assignment, BY_LOOP).report.passed
    assert "asks you to use `*`" in says(assignment, "def power(a, n):\n    return a ** n")


def test_a_sign_that_is_no_operator_is_refused():
    with pytest.raises(TaskError, match="'=>' is not a name or an operator"):
        power_task("task.forbid('=>')").tasks  # noqa: B018
