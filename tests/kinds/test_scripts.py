"""A script is judged by its answers, in any wording."""

import json

import pytest

from hangman_lib.judging.judge import best_answer
from hangman_lib.reporting.plain_text import report_text
from hangman_lib.source.code import codes_of
from hangman_lib.source.code_file import CodeFile, read_code
from tests.judging.authored import own_assignment
from tests.mending.samples import searcher


def script_task(body, cases, options="", name="job"):
    lines = body.replace("\n", "\n    ")
    return f"import sys\ndef {name}():\n    {lines}\ntask = ScriptTask({name}, {options})\n@task.cases(points=1)\ndef any_run(random):\n    yield from {cases}"


NUMBERS = "[(random.randint(2, 9999),) for _ in range(14)]"
TASKS = {
    "tip": script_task(
        "print(f'The tip is ${float(input(\"Price? \")) * 0.15:.2f}')", NUMBERS + " + [(20000,), (-40,)]"
    ),
    "even": script_task("n = int(input('? '))\nprint(n, 'is', 'odd' if n % 2 else 'even')", NUMBERS),
    "max": script_task(
        "print(max(int(input()) for _ in 'abc'))", "[tuple(random.sample(range(30), 3)) for _ in range(14)]"
    ),
    "meal": script_task(
        "h = int(input())\nif h in (7, 12): print('breakfast' if h == 7 else 'lunch', 'time')",
        "[(h,) for h in range(5, 15)]",
    ),
    "again": script_task(
        "while not (t := input('N: ')).isdigit(): print('No good')\nprint(int(t) * 2)",
        "[('cat', 4), ('a', 'b', 9), (3,), ('x',), (7,)]",
    ),
    "sum": script_task("print('Total', sum(map(int, sys.stdin)))", "[(1, 2), (), (5,), (4, 4, 9)]"),
    "snake": script_task(
        "print('snake:', input().lower().replace(' ', '_'))", "[('First Name',), ('A b c',), ('one',)]", "exact=True"
    ),
    "copy": script_task(
        "if len(sys.argv) != 2: sys.exit('One name')\nopen('out.txt', 'w').write(open(sys.argv[1]).read().upper())",
        "[Run(), Run(argv=['a'], files={'a': 'x\\ny\\n'}), Run(argv=['b'], files={'b': 'z'})]",
        "exit_status=True",
    ),
    "stars": script_task("for n in range(int(input())): print('*' * (n + 1))", "[(n,) for n in range(1, 6)]"),
    "hello": script_task("print('Hello, world')", "[()]"),
    "total": script_task("total = 6 * 7", "['total']"),
}
RIGHT = [
    ("tip", "p = float(input())\nprint('15% of', p, 'es', p * 15 / 100)"),
    (
        "tip",
        "def main():\n    print('Hi')\n    print(f'{float(input()) * .15:,.2f} $')\nif __name__ == '__main__':\n    main()",
    ),
    ("tip", "p = float(input())\nprint(f'Trinkgeld: {p * .15:.2f}'.replace('.', ','), 'Summe', round(p * 1.15))"),
    ("even", "print('EVEN' if int(input('Odd or even? ')) % 2 == 0 else 'Odd')"),
    ("max", "n = [int(input()) for _ in range(3)]\nprint('Of', n, 'the largest is', max(n))"),
    ("meal", "print({'7': 'Breakfast!', '12': 'Lunch!'}.get(input(), 'Nothing now'))"),
    (
        "again",
        "while True:\n    try:\n        n = int(input())\n        break\n    except:\n        print('Try 1, 2 or 3')\nprint('Twice:', n + n)",
    ),
    ("sum", "t = 0\nwhile True:\n    try: t += int(input('> '))\n    except EOFError: break\nprint(t)"),
    ("snake", "print(f\"It is '{input('Words: ').lower().replace(' ', '_')}'.\")"),
    (
        "copy",
        "import sys\nif not sys.argv[1:]:\n    print('Usage')\n    exit(1)\nprint(open(sys.argv[1]).read().upper().strip(), file=open('out.txt', 'w'), end='\\r\\n')",
    ),
    ("stars", "n = int(input('Rows'))\nprint('Here:')\nfor i in range(1, n + 1): print('*' * i)"),
    ("hello", "print('HELLO WORLD!')"),
    ("total", "price = 6\ntotal = price * 7"),
]
WRONG = [
    ("tip", "print(abs(float(input()) * .15))", "`-6.00` is missing"),
    ("tip", "print(round(float(input()) * .15))", "is missing"),
    ("tip", "def main():\n    print(float(input()) * .15)", "call it on the last line"),
    ("tip", "print(input() * .15)", "TypeError"),
    ("tip", "input()\nfor n in range(300000): print(n / 100)", ""),
    ("even", "n = int(input())\nif n % 2: print('odd')\nprint('even')", "`even` whatever it is given"),
    ("even", "print('even' if int(input()) % 2 else 'odd')", "should mean `odd`"),
    (
        "max",
        "n = [int(input()) for _ in range(3)]\nprint('Of', n, 'the largest is', max(n[:2]))",
        "only where it repeats",
    ),
    ("meal", "print('breakfast' if input() == '7' else 'lunch')", "says `lunch`, and should not"),
    ("again", "print(int(input()) * 2)", "ends in an error"),
    ("sum", "t = 0\nwhile True: t += int(input())", "EOFError"),
    ("snake", "print(input().replace(' ', '_'))", "exactly as `a_b_c`"),
    (
        "copy",
        "import sys\nif sys.argv[1:]: open('out.txt', 'w').write(open(sys.argv[1]).read().upper())\nelse: print('No')",
        "should end with an error",
    ),
    ("copy", "import sys\nprint(open(sys.argv[1]).read().upper())", "should write the file `out.txt`"),
    ("stars", "for i in range(int(input()) + 1): print('*' * (i + 1))", "a line too many"),
    ("hello", "print('Hello')", "should say `Hello, world`"),
    ("total", "totl = 42", "'total' is not defined"),
]


def report_on(task, source, withheld=False):
    assignment = own_assignment(TASKS[task], withheld=withheld)
    return best_answer(assignment, assignment.tasks[0], codes_of([CodeFile("work.py", (source,))])).report


@pytest.mark.parametrize("withheld", [False, True])
@pytest.mark.parametrize(("task", "source"), RIGHT)
def test_a_right_script_passes_in_any_wording(task, source, withheld):
    assert (report := report_on(task, source, withheld)).passed, report_text(report)


@pytest.mark.parametrize(("task", "source", "said"), WRONG)
def test_a_wrong_script_is_told_why(task, source, said):
    report = report_on(task, source)
    assert not report.points
    assert said in report_text(report)


def test_answers_in_other_words_get_a_doubt_and_a_plain_mistake_none():
    assert report_on("even", "print('impar' if int(input()) % 2 else 'par')").doubt
    assert not report_on("even", "print('even' if int(input()) % 2 else 'odd')").doubt


def test_a_script_is_mended():
    assignment = own_assignment(TASKS["even"])
    mend = searcher(assignment, assignment.tasks[0], "n = input()\nprint('odd' if n % 2 else 'even')")()
    assert "n = float(input())" in mend.source


@pytest.mark.parametrize("has_metadata", [True, False])
def test_two_scripts_in_one_notebook_are_each_found(has_metadata):
    doubles, halves = (
        script_task(f"print(int(input()) {sign} 2)", NUMBERS, name=name)
        for name, sign in (("double", "*"), ("half", "/"))
    )
    assignment, cells = own_assignment(doubles, halves), []
    for name, sign in (("double", "*"), ("half", "/")):
        metadata = {"nbgrader": {"grade_id": f"{name}_answer"}} if has_metadata else {}
        cells.append({"cell_type": "code", "metadata": metadata, "source": f"n = int(input())\nprint(n {sign} 2)"})
    codes = codes_of([read_code("a.ipynb", json.dumps({"cells": cells}).encode())])
    assert [best_answer(assignment, task, codes).report.points for task in assignment.tasks] == [1, 1]
