"""What counts in printed output comes from the model's source and the lesson. Each entry is one kind of task."""

import json
import textwrap
from pathlib import Path
from typing import NamedTuple

import pytest

from hangman_lib.catalogue import Catalogue
from hangman_lib.judging.judge import best_answer
from hangman_lib.judging.workshop import TaskError
from hangman_lib.language import Language, speaking
from hangman_lib.reporting.plain_text import report_text
from hangman_lib.settings import Settings
from hangman_lib.source.code import codes_of
from hangman_lib.source.code_file import CodeFile
from tests.judging.authored import answer_to, function_task, own_assignment


class Kind(NamedTuple):
    """`wrong` has what each wrong answer is told."""

    lesson: str
    model: str
    cases: str
    right: tuple = ()
    wrong: dict = {}  # noqa: RUF012
    options: str = ""

    def assignment(self, withheld=False):
        body = textwrap.indent(self.model, "    ")
        source = f"import sys\ndef job():\n{body}\ntask = ScriptTask(job, {self.options})\n@task.cases(points=1)\ndef any_run(random):\n    yield from {self.cases}"
        return own_assignment(source, lesson=self.lesson, withheld=withheld)

    def report(self, source, withheld=False):
        assignment = self.assignment(withheld)
        return best_answer(assignment, assignment.tasks[0], codes_of([CodeFile("work.py", (source,))])).report


STORED = Path(__file__).parent / "stored"  # by the release ad44272
N = "n = int(input())\n"
SMALL = "[(n,) for n in range(1, 13)]"
UNTIL_DONE = "[(*random.sample(range(1, 99), random.randint(1, 5)), 'done') for _ in range(15)]"
READS = "ns = []\nwhile (t := input()) != 'done':\n    ns.append(int(t))\n"
NOTES = """notes = []
while (c := input()) != 'quit':
    if c == 'add':
        notes.append(input())
        {added}
    elif not notes:
        {empty}
    else:
        {listed}
"""
NOTE_CASES = "[(*[w for _ in range(5) for w in random.choice([['list'], ['add', random.choice(['jam', 'tea', 'egg'])]])], 'quit') for _ in range(20)]"
YEARS = "[(y,) for y in range(1990, 2010)]"
LEAP = "print('That is a leap year.' if int(input()) % 4 == 0 else 'That is not a leap year.')"
THIRD = N + "print(f'A third is {n / 3:.2f}')"
TABLE = N + "for r in range(1, n + 1):\n    print(f'{r * 7:5}{r * r:5}')"
ROWS = N + "for r in range(1, n + 1):\n    "
ARGV = "[Run(), *(Run(argv=[n]) for n in range(9))]"
USAGE = "if len(sys.argv) < 2:\n    sys.exit('Usage: twice N')\nprint(int(sys.argv[1]) * 2)"
QUIET = "import sys\nif sys.argv[1:]:\n    print(int(sys.argv[1]) * 2)"
PAY = "h, r = float(input()), float(input())\n"

KINDS = {
    "a menu's own wording": Kind(
        "`add` asks for a note, `list` shows the notes or says `empty`, and `quit` ends.",
        "print('Notes: add, list or quit')\n" + NOTES.format(added="print(f'Saved {notes[-1]}.')", empty="print('It is empty')", listed="for n in notes: print('-', n)") + "print('Bye')",
        NOTE_CASES,
        right=(
            NOTES.format(added="pass", empty="print('EMPTY')", listed="print(*notes)"),
            "print('list says empty if it is')\n" + NOTES.format(added="print('OK:', notes[-1], len(notes))", empty="print('Your list is empty')", listed="print('You have', notes)"),
        ),
        wrong={
            NOTES.format(added="pass", empty="pass", listed="print(*notes)"): "should say `empty`",
            NOTES.format(added="print('Put', notes[-1], 'in')", empty="print('empty')", listed="print(*sorted(notes))"): "out of its order",
            NOTES.format(added="print('empty')", empty="print('empty')", listed="print(*notes)"): "`empty`",
        },
    ),
    "a phrase inside another": Kind(
        'Say "leap year" or "not a leap year".', LEAP, YEARS,
        right=("y = int(input('Leap year? '))\nprint('Leap year check:', y, 'not a leap year' if y % 4 else 'leap year')",),
        wrong={
            "input()\nprint('not a leap year')": "leap year`",
            "input()\nprint('leap year')\nprint('not a leap year')": "whatever it is given",
            N + "print('leap year' if n % 4 else 'not a leap year')": "should say",
        },
    ),
    "a phrase that is denied": Kind(
        "Say `prime` or `composite`.", N + "print('prime' if n in (2, 3, 5, 7, 11) else 'composite')", SMALL,
        right=(N + "print('It is prime' if n in (2, 3, 5, 7, 11) else 'It is not prime, but composite')",),
        wrong={N + "print('not prime' if n in (2, 3, 5, 7, 11) else 'composite')": "should say `prime`"},
    ),
    "verdicts that the lesson does not word": Kind(
        "Tell the user what kind of year it is.", LEAP, YEARS,
        right=(N + "print('Not leap' if n % 4 else 'Leap')", N + "print('365 days: common' if n % 4 else 'One more day')"),
        wrong={
            N + "print('Leap' if n % 4 else 'Not leap')": "says something else",
            N + "print('Common' if n % 4 or n == 2000 else 'Leap')": "says the same as runs",
            "input()\nprint('A year')": "should show a message",
        },
    ),
    "a warning that the lesson does not word": Kind(
        "Show twice the number, and warn the user if it is over 15, which is too heavy.",
        N + "print('Twice:', 2 * n)\nif 2 * n > 15:\n    print('That is heavy!')", SMALL,
        right=(N + "print(2 * n)\nprint('Careful' if n > 7 else 'Fine')",),
        wrong={N + "print(2 * n)": "should show a message", N + "print(2 * n)\nif n > 6: print('Careful')": "does not apply here"},
    ),
    "a report": Kind(
        "Read numbers until `done`. Show their total.", READS + "print('Total:', sum(ns))", UNTIL_DONE,
        right=(READS + "    print('Got', t)\nprint('You typed', ns)\nprint(sum(ns), 'in all')\nprint('So it is', sum(ns))",),
        wrong={
            READS + "    print('Total:', sum(ns))": "is missing",
            READS + "    print('Total:', sum(ns))\nprint('Total:', sum(ns))": "also shows",
            READS + "for n in ns:\n    print('Total:', sum(ns))": "too often",
        },
    ),
    "a sequence": Kind(
        "Count down to 1.", N + "for k in range(n, 0, -1):\n    print(k)\nprint('Go!')", SMALL,
        right=(N + "print('From', n)\nprint(*range(n, 0, -1), sep=', ')",),
        wrong={N + "print(*range(n, 1, -1))": "`1` is missing", N + "for k in range(n, 0, -1): print(k)\nprint(0)": "also shows `0`", N + "print(*range(n, 1, -1))\nprint('Down to 1 from', n)": "`1`"},
    ),
    "a choice among the inputs": Kind(
        "Show the largest.", "a, b, c = (int(input()) for _ in 'abc')\nprint(f'Of {a}, {b} and {c}, it is {max(a, b, c)}')",
        "[tuple(random.sample(range(30), 3)) for _ in range(14)]",
        right=("print(max(int(input()) for _ in 'abc'))",),
        wrong={"a, b, c = (int(input()) for _ in 'abc')\nprint(f'Of {a}, {b} and {c}, it is {max(a, b)}')": "only where it repeats"},
    ),
    "values that the lesson does not ask for": Kind(
        "Read numbers until `done`. Show their mean.", READS + "print(f'Read {len(ns)} numbers.')\nprint('Spread:', max(ns) - min(ns))\nprint('Mean:', sum(ns) / len(ns))", UNTIL_DONE,
        right=(READS + "print(f'{sum(ns) / len(ns):.2f}')",),
        wrong={READS + "print('Spread:', max(ns) - min(ns) + 1)\nprint(sum(ns) / len(ns))": "is missing"},
    ),
    "a value that hangs on an answer": Kind(
        "Read scores until `done`. Show how many scores are even.",
        READS + "print(f'{sum(n % 2 == 0 for n in ns)} of {len(ns)} scores are even')", UNTIL_DONE,
        right=(READS + "print(sum(1 - n % 2 for n in ns))",), wrong={READS + "print(len(ns))": "is missing"},
    ),
    "a separator that the lesson quotes": Kind(
        "Show the two words, last first, with ` / ` between them.", "a, b = input(), input()\nprint(b, '/', a)",
        "[('jam', 'tea'), ('egg', 'ham'), ('fig', 'nut')]",
        right=("a, b = input(), input()\nprint(f'Label: {b} / {a}.')",), wrong={"a, b = input(), input()\nprint(b, a)": "written exactly"},
    ),
    "a code in two parts": Kind(
        "Show the start of each word in capitals, as in `JA-TE`.", "a, b = input(), input()\nprint(f'Code {a[:2].upper()}-{b[:2].upper()}')",
        "[('jam', 'tea'), ('egg', 'ham'), ('fig', 'nut')]",
        right=("print((input()[:2] + '-' + input()[:2]).upper())",), wrong={"print(input()[:2].upper(), input()[:2].upper())": "written exactly"},
    ),
    "a title of several words": Kind(
        "Print the title and a `*` for each point.", "title = input()\n" + N + "print(title, '*' * n)",
        "[(random.choice(['Up', 'Tokyo Story']), n) for n in range(1, 9)]",
        right=("title = input('Film? ')\n" + N + "print('Seen:', title, '*' * n)",), wrong={"title = input()\n" + N + "print(title, '*' * (n + 1))": "written exactly"},
    ),
    "letters that are no drawing": Kind(
        "Start by asking for a mark. Say `A` from 7 up, and `B` below.", N + "print('A' if n > 6 else 'B')", SMALL,
        right=(N + "print('Grade:', 'A' if n > 6 else 'B')",), wrong={N + "print('A' if n > 7 else 'B')": "should say `A`"},
    ),
    "a drawing with a letter": Kind(
        "Draw a quilt of `#` and `o`.", ROWS + "print(*('o' if (r + c) % 2 else '#' for c in range(n)), sep='')", SMALL,
        right=(ROWS + "print(''.join('#o'[(r + c) % 2] for c in range(n)))",), wrong={ROWS + "print(('o#' * n)[:n])": "layout counts"},
    ),
    "part of a name in a greeting": Kind(
        "Ask for a full name, and show how long the name is.", "name = input()\nprint(f'Hello, {name.split()[0]}!')\nprint(len(name))",
        "[('Ann Lee',), ('Bo Diaz Roy',), ('Cyrus Ng',)]", right=("print(len(input()))",),
    ),
    "a name that the lesson asks for": Kind(
        "Print a heading with the name, and then twice the number.", "name = input()\n" + N + "print('For', name)\nprint(2 * n)",
        "[(random.choice(['Ann', 'Bo', 'Cy']), n) for n in range(12)]",
        right=("name = input()\n" + N + "print(f'{name}: {2 * n}')",), wrong={"input()\n" + N + "print(2 * n)": "is missing"},
    ),
    "decimal places that are asked for": Kind(
        "Show a third, to two decimal places.", THIRD, SMALL,
        right=(N + "print(round(n / 3, 2))",),
        wrong={N + "print(n / 3)": "decimal places", N + "print(f'{n / 3:.1f}')": "decimal places", N + "print(int(n / 3 * 100) / 100)": "`0.67` is missing"},
    ),
    "decimal places that are asked for in one answer": Kind(
        "Show the third to two decimal places, and the seventh.", THIRD + "\nprint(f'A seventh is {n / 7:.2f}')", SMALL,
        right=(N + "print(round(n / 3, 2), n / 7)",), wrong={N + "print(n / 3, round(n / 7, 2))": "decimal places"},
    ),
    "a choice that the lesson leaves": Kind(
        "Print the numbers down to 1, on one line or on many.", N + "print(*range(n, 0, -1))", SMALL,
        right=(N + "for k in range(n, 0, -1): print(k)",),
    ),
    "a quotation of the input": Kind(
        "A note starts with `Note:`. Show how many there are.", "print(input().count('Note:'), 'of them have a note')",
        "[('Note: jam ' * n,) for n in range(9)]", right=("print(input().count('Note:'))",),
    ),
    "a phrase in another's caption": Kind(
        "Say `kept` or `dropped` for each number. At `done`, show the total.",
        "ns = []\nwhile (t := input()) != 'done':\n    ns.append(int(t) * (int(t) > 9))\n    print('kept' if ns[-1] else 'dropped')\nprint(sum(ns))", UNTIL_DONE,
        right=(READS + "    print('kept' if ns[-1] > 9 else 'dropped')\nprint('All that is kept:', sum(n for n in ns if n > 9))",),
    ),
    "zeros that are asked for": Kind("Show a third, with exactly two decimal places.", THIRD, SMALL, wrong={N + "print(round(n / 3, 2))": "Show it as `1.00`"}),
    "decimal places that are not": Kind("Show a third.", THIRD, SMALL, right=(N + "print(n / 3)", N + "print(f'{n / 3:.3f}')"), wrong={N + "print(n // 3)": "is missing", N + "t = n / 3\nprint('{t:.2f}')": "put an `f`"}),
    "a rounding edge": Kind(
        "Show the pay to two decimals.", PAY + "print(f'Pay: {40 * r + (h - 40) * r * 1.5:.2f}')", "[(63, 12.27), (50, 10), (42, 20.01), (41, 9.333)]",
        right=(PAY + "print(f'{h * r + (h - 40) * r * 0.5:.2f}')",),
        wrong={PAY + "print(f'{h * r + (h - 40) * r * 0.5 - 0.01:.2f}')": "is missing"},
    ),
    "a drawing": Kind(
        "Draw a tree.", ROWS + "print(' ' * (n - r) + '*' * (2 * r - 1))", SMALL,
        right=(N + "print('A tree:')\nfor r in range(n): print(('*' * (2 * r + 1)).center(2 * n - 1))\nprint('=' * 30)",),
        wrong={ROWS + "print('*' * (2 * r - 1))": "layout counts", ROWS + "print(' ' * (n - r) + '*' * (2 * r - 1))\nprint('*')": "a line too many"},
    ),
    "columns of a given width": Kind("Print a table, each number 5 characters wide.", TABLE, SMALL, right=(ROWS + "print(str(r * 7).rjust(5) + '%5d' % (r * r))",), wrong={ROWS + "print(r * 7, r * r)": "layout counts"}),
    "columns that line up": Kind("Print a table whose columns line up.", TABLE, SMALL, right=(ROWS + "print(f'{r * 7:<9}{r * r}')",), wrong={ROWS + "print(r * 7, r * r)": "line up"}),
    "a padded table": Kind("", TABLE, SMALL, right=(ROWS + "print(r * 7, r * r)",), wrong={ROWS + "print(r * 7, r * r, end=' ')": "start a new line"}),
    "an exit status that is not spoken of": Kind("Show twice the argument.", USAGE, ARGV, right=(QUIET, QUIET + "\nsys.exit(1)"), wrong={"import sys\nprint(int(sys.argv[1]) * 2)": "ends in an error"}),
    "one that is": Kind("Show twice the argument, or leave with `sys.exit`.", USAGE, ARGV, right=(QUIET + "\nelse:\n    exit(2)",), wrong={QUIET: "should end with an error"}),
    "results that come at the end": Kind(
        "Show the square of each of three numbers.", "for _ in 'abc':\n    print(int(input()) ** 2)", "[tuple(random.sample(range(2, 30), 3)) for _ in range(9)]",
        right=("print([int(input()) ** 2 for _ in 'abc'])",),
    ),
    "listed answers": Kind(
        "", N + "double, square = 2 * n, n * n\nprint('Double', double)\nprint('Square', square)", SMALL, options="answers=['square']",
        right=(N + "print(n * n)",), wrong={N + "print(2 * n)": "is missing"},
    ),
    "listed phrases": Kind(
        "Say `Done`.", N + "print('Saved', n * n)\nprint('Done')", SMALL, options="phrases=['Saved']",
        right=(N + "print('saved', n * n)",), wrong={N + "print(n * n, 'Done')": "should say `Saved`"},
    ),
    "layout that is set": Kind("", TABLE, SMALL, options="layout=True", wrong={ROWS + "print(r * 7, r * r)": "layout counts"}),
    "layout that is waived": Kind("Each is 5 characters wide.", TABLE, SMALL, options="layout=False", right=(ROWS + "print(r * 7, r * r, end=' ')",)),
    "a tolerance": Kind("To two decimal places.", THIRD, SMALL, options="tolerance=0.1", right=(N + "print(n * 0.33)",), wrong={N + "print(n * 0.3)": "is missing"}),
    "an exit status that is set": Kind("", USAGE, ARGV, options="exit_status=True", wrong={QUIET: "should end with an error"}),
}  # fmt: skip


@pytest.mark.parametrize("withheld", [False, True])
@pytest.mark.parametrize(("kind", "source"), [(name, source) for name, kind in KINDS.items() for source in kind.right])
def test_a_right_answer_loses_nothing(kind, source, withheld):
    assert (report := KINDS[kind].report(source, withheld)).passed, report_text(report)


@pytest.mark.parametrize("withheld", [False, True])
@pytest.mark.parametrize(("kind", "source"), [(name, source) for name, kind in KINDS.items() for source in kind.wrong])
def test_a_wrong_answer_is_told_why(kind, source, withheld):
    report = KINDS[kind].report(source, withheld)
    assert not report.points
    assert KINDS[kind].wrong[source] in report.first_to_mend[1].message


def test_verdicts_in_words_that_the_judge_cannot_read_keep_their_marks_and_get_a_doubt():
    even = Kind("", N + "print(n, 'is', 'odd' if n % 2 else 'even')", SMALL)
    own, models = (
        even.report(N + f"print({odd!r} if n % 2 else {other!r})") for odd, other in (("impar", "par"), ("Odd", "Even"))
    )
    assert (own.passed, bool(own.doubt), models.passed, bool(models.doubt)) == (True, True, True, False)


def test_a_function_that_prints_is_judged_as_a_script_is():
    task = own_assignment(
        function_task("def half(n): print('Half of', n, 'is', n / 2)", "[(n,) for n in range(0, 40, 2)]")
    )
    assert answer_to(task, "def half(n): print(n // 2)").report.passed
    assert "is missing" in report_text(answer_to(task, "def half(n): print('Half of', n, 'is', n / 3)").report)


@pytest.mark.parametrize("kind", ["script", "function"])
def test_a_key_that_was_released_before_mark_schemes_still_checks(kind):
    stored = json.loads((STORED / f"{kind}_that_prints.json").read_text(encoding="utf-8"))
    assignment = Catalogue({"own": Settings.of(stored, STORED)})["own"]
    body = "print('Twice that:', n * {})"
    answer = N + body if kind == "script" else f"def double(n): {body}"
    assert [answer_to(assignment, answer.format(times)).report.passed for times in (2, 3)] == [True, False]


def test_a_progress_message_costs_nothing_where_the_model_prints_none():
    cases = "[f'half({n})' for n in range(20)] + [(n,) for n in range(20)]"
    task = own_assignment(function_task("def half(n): return n / 2", cases))
    assert answer_to(task, "def half(n):\n    print('Halving', n)\n    return n / 2").report.passed


@pytest.mark.parametrize("withheld", [False, True])
def test_a_returned_number_may_round_either_way_on_an_edge_alone(withheld):
    model = "def pay(h, r): return round(40 * r + (h - 40) * r * 1.5, 2)"
    task = own_assignment(function_task(model, "[(63, 12.27), (50, 10), (41, 9.333)]"), withheld=withheld)
    other = "def pay(h, r): return round(h * r + (h - 40) * r * 0.5, 2)"
    assert [answer_to(task, each).report.passed for each in (other, f"{other} - 0.01")] == [True, False]


@pytest.mark.parametrize(
    ("kind", "told"),
    [
        ("a menu's own wording", ["Say `empty` when it", "in this order: `- […]`", "All other wording"]),
        ("a warning that the lesson does not word", ["own words when these apply: `That is heavy`"]),
        ("values that the lesson does not ask for", ["order: `Mean: […]`.", "may be left out", "`Spread: […]`"]),
        ("decimal places that are asked for", ["Give 2 decimal places in `A third is […]`"]),
        ("a drawing", ["line for line"]),
        ("columns that line up", ["line up the columns"]),
        ("one that is", ["error status"]),
        ("a tolerance", ["off by 0.1"]),
    ],
)
def test_the_lesson_says_what_is_marked(kind, told):
    text = KINDS[kind].assignment().tasks[0].cells([])
    assert [each for each in told if each not in text] == []


def test_the_list_names_files_and_tools_and_is_in_the_courses_language():
    kind = Kind("", N + "open('out.txt', 'w').write(str(n))", SMALL)
    task = kind.assignment().tasks[0]
    task.forbid("**")
    assert "- Write `out.txt`." in task.cells([])
    assert "- It does not use `**`." in task.cells([])
    with speaking(Language("es")):
        assert "- Escribe `out.txt`." in task.cells([])


@pytest.mark.parametrize(
    ("options", "said"),
    [("answers=['cube']", "`cube`, which the model never prints"), ("phrases=['Bye']", "'Bye', which the model never says"), ("answers='n'", "a list of texts"), ("tolerance=-1", "not negative")],
)  # fmt: skip
def test_an_option_that_does_not_fit_the_model_is_refused(options, said):
    kind = Kind("", THIRD, SMALL, options=options)
    with pytest.raises(TaskError, match=said):
        kind.assignment().tasks[0].prove(kind.assignment().tasks[0], "visible")
