"""Statements, classes, tests, chance, plots and questions, and what an author can add to any kind."""

import json

import pytest

from hangman_lib.judging.judge import best_answer
from hangman_lib.judging.playing.numbers import numbers
from hangman_lib.judging.workshop import TaskError
from hangman_lib.reporting.plain_text import report_text
from hangman_lib.reporting.rich_text import report_html
from hangman_lib.source.code import codes_of
from hangman_lib.source.code_file import CodeFile, read_code
from tests.helpers import ROOT, changed, contents, graded, submit
from tests.judging.authored import answer_to, function_task, own_assignment
from tests.mending.samples import searcher
from tests.publishing.editing import text_of, told


def example(name, withheld=False):
    source = (ROOT / f"autograder/examples/1_{name}.py").read_text(encoding="utf-8")
    return own_assignment(
        source.partition("# This cell is the author's")[2].partition("\n")[2].partition("# %%")[0], withheld=withheld
    )


def says(assignment, *cells, **options):
    return report_text(answer_to(assignment, *cells, **options).report)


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
        ("print(is_leap(1900))", 0),
    ],
)
def test_a_learners_tests_earn_a_point_for_each_fault_that_they_catch(tests, points):
    assignment = example("test_is_leap", withheld=True)
    assert best_answer(assignment, assignment.tasks[0], codes_of([CodeFile("a.py", (tests,))])).report.points == points


SHUFFLE = "import random\ndef mixed(a): return random.sample(a, len(a))\ntask = ChanceTask(mixed, calls=[([1, 2, 3],), (list('abcdefg'),)])\ntask.same_chances(1)"


@pytest.mark.parametrize(
    ("answer", "is_right"),
    [
        ("random.shuffle(a); return a", True),
        ("return sorted(a, key=lambda _: random.random())", True),
        ("n = random.randrange(len(a)); return a[n:] + a[:n]", False),
        ("random.seed(1); random.shuffle(a); return a", False),
        ("return a[::-1]", False),
    ],
)
def test_a_shuffle_is_judged_by_its_chances(answer, is_right):
    assert answer_to(own_assignment(SHUFFLE), f"import random\ndef mixed(a):\n    {answer}").report.passed == is_right


def test_a_die_that_only_counts_round_is_not_random():
    die = own_assignment(
        "import random\ndef roll(): return random.randint(1, 6)\ntask = ChanceTask(roll)\ntask.same_chances(1)"
    )
    assert "twice" in says(
        die, "import itertools\nfaces = itertools.cycle(range(1, 7))\ndef roll(): return next(faces)"
    )


@pytest.mark.parametrize(
    ("drawing", "said"),
    [
        (
            "fig, ax = plt.subplots(figsize=(4, 3)); ax.bar(rain.keys(), rain.values(), color='c'); ax.set(title='rainfall', ylabel='mm')",
            "all correct",
        ),
        (
            "plt.bar(range(len(rain)), rain.values()); plt.xticks(range(len(rain)), list(rain)); plt.title('Rainfall'); plt.ylabel('mm')",
            "all correct",
        ),
        (
            "[plt.bar(month, rain[month]) for month in rain]; plt.title('Rainfall'); plt.ylabel('mm'); plt.xlabel('Month')",
            "all correct",
        ),
        ("plt.bar(list(rain), sorted(rain.values())); plt.title('Rainfall'); plt.ylabel('mm')", "the wrong data"),
        ("plt.bar(list(rain), rain.values()); plt.title('<Rain>')", "Look at the title"),
        ("print(rain)", "draws nothing"),
    ],
)
def test_a_plot_is_judged_by_its_data_kind_and_labels(drawing, said):
    report = answer_to(
        example("rain_chart"), f"from matplotlib import pyplot as plt\ndef rain_chart(rain):\n    {drawing}"
    ).report
    assert said in report_text(report)
    assert ("<svg" in report_html(report)) != report.passed
    assert "<Rain>" not in report_html(report)


@pytest.mark.parametrize(
    ("answer", "points"), [("4", 1), ("4.0", 1), ("' 4 '", 1), ("'FOUR'", 1), ("5", 0), ("four", 0)]
)
def test_a_short_answer_goes_by_its_value(answer, points):
    question = own_assignment("task = ShortQuestion('n', answer=[4, 'four'])", withheld=True)
    assert answer_to(question, f"n = {answer}").report.points == points


def test_a_verdict_that_is_kept_back_is_not_in_the_release():
    def released(letter):
        question = f"task = ChoiceQuestion('q', ['x', 'y'], answer='{letter}', wrong={{}}, marked_at_once=False)"
        return own_assignment(question, withheld=True), own_assignment(question)

    (students, graders), (others, _) = released("a"), released("b")
    assert json.dumps(students.course.settings["own"].stored) == json.dumps(others.course.settings["own"].stored)
    assert says(students, "q = 'a'") == says(students, "q = 'b'")
    assert "one of the letters" in says(students, "q = 'z'")
    assert answer_to(graders, "q = 'A'").report.passed


TOTAL = "def total(n): return n and n + total(n - 1)", "[(random.randint(0, 200),) for _ in range(40)]"


@pytest.mark.parametrize(
    ("answer", "points"),
    [
        (TOTAL[0], 1),
        ("def total(n): return up(n)\ndef up(n): return n and n + total(n - 1)", 1),
        ("def total(n): return sum(range(n + 1))", 0),
    ],
)
def test_a_construct_can_be_required(answer, points):
    assert (
        answer_to(own_assignment(function_task(*TOTAL, more="task.require('recursion')")), answer).report.points
        == points
    )


def test_a_table_of_the_visible_answers_earns_nothing_in_grading():
    assignment = own_assignment(
        function_task(*TOTAL, more="@task.cases(points=1)\ndef fixed(random): yield from [(0,), (1,)]")
    )
    visible = assignment.tasks[0].caller_for(None).cases.values()
    table = f"def total(n): return { ({n: n * (n + 1) // 2 for cases in visible for (n,) in cases}) }.get(n)"
    assert [answer_to(assignment, table, seed=seed).report.points for seed in ("visible", "hidden")] == [2, 0]


def test_an_answer_that_writes_no_file_fails():
    save = own_assignment(
        function_task("def save(name, n): print(n, file=open(name, 'w'))", "[('a.txt', 1), ('b.txt', 2)]")
    )
    assert "writes no file" in says(save, "def save(name, n): return")
    assert answer_to(save, "def save(name, n):\n    with open(name, 'w') as f: f.write(str(n))").report.passed


def test_numbers_keep_their_signs_decimals_and_separators():
    assert numbers("From 1-10: -3 and $1,100.00, or 2.5") == [1, 10, -3, 1100, 2.5]


TWO_MOVES = "a = input('Move: '); b = input('Move: '); print('Won' if a == b else 'Lost')"
GAME = f"""def game():
    {TWO_MOVES}
task = ProgramTask(game)
@task.rule(points=1)
def ends(play, random):
    move = random.randint(1, 10**6)
    assert play(move).asks_again, 'Ask twice.'
    assert play(move, move).over, 'Then stop.'
@task.mistake('You ask once too often.')
def three():
    input(); input(); input()
"""


def test_a_program_may_offer_another_round_and_has_known_mistakes_and_hidden_games():
    assert answer_to(
        own_assignment(GAME), f"while True:\n    {TWO_MOVES}\n    if input('Again? ') != 'y': break"
    ).report.passed
    wrong = "while True: input('Move')"
    assert "You ask once too often." in says(own_assignment(GAME, withheld=True), wrong)
    assert says(own_assignment(GAME), wrong) != says(own_assignment(GAME), wrong, seed="hidden")


LEAP = """# %% [markdown]
# # Años

# %%
import calendario
from hangman_lib.authoring import FunctionTask

def año_bisiesto(year):
    return calendario.divides(year, int(open("rule.txt").read()))

task = FunctionTask(año_bisiesto)
task.forbid("for")
task.starter('''
    import calendario
    def año_bisiesto(year):
        return calendario.divides(year, 2)  # mend me
''')

@task.cases(points=2)
def any_year(random):
    yield from [(year,) for year in range(2000, 2025)]
"""


def test_a_starter_a_module_hidden_data_a_title_and_a_name_in_any_alphabet(course):
    files = {
        "1.py": LEAP,
        "calendario.py": "def divides(a, b): return not [a % b for _ in 'x'][0]",
        "rule.txt": "4",
        "_grading/rule.txt": "5",
    }
    for name, text in files.items():
        (path := course / "assignments/week4" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    (course / "course.toml").write_text(
        '[week4]\ntitle = "Calendarios"\ndescription = "Sobre los años."', encoding="utf-8"
    )
    told(course, "build", "week4")
    assert "# mend me" in text_of(course / "release/week4/1.ipynb")
    assert {path.name for path in contents(course / "release/week4")} == {
        "1.ipynb",
        "calendario.py",
        "rule.txt",
        "hangman-settings.json",
    }
    assert "grading_data" not in (course / "release/week4/hangman-settings.json").read_text()
    right = "import calendario\ndef año_bisiesto(y): return calendario.divides(y, int(open('rule.txt').read()))"
    for student, answer in {"right": right, "fixed": "def año_bisiesto(y): return y % 4 == 0", "blank": ""}.items():
        submit(course, student, {"año_bisiesto": answer} if answer else {}, "week4")
    rows = graded(course, assignment="week4")
    assert {student: row["año_bisiesto"] for student, row in rows.items()} == {"right": "2", "fixed": "0", "blank": "0"}
    assert "Calendarios: feedback" in (course / "feedback_pages/week4/right.html").read_text(encoding="utf-8")


def test_a_family_of_classes_earns_what_its_finished_members_can():
    more = "@task.cases(points=2)\ndef base(random):\n    yield from (f'Shape({n}).area' for n in range(25))"
    shapes = own_assignment(changed(SHAPES, "ClassTask(Shape)", "ClassTask(Cube)") + more)
    unfinished = changed(
        OWN_SHAPES, "__len__ = lambda self: 6", "def __len__(self):\n        raise NotImplementedError()"
    )
    assert answer_to(shapes, unfinished).report.points == 2
    assert not answer_to(shapes, shapes.tasks[0].answer_text(solved=False)).report.attempted


def test_a_function_that_hands_itself_to_map_is_recursive():
    total = own_assignment(function_task(*TOTAL, more="task.require('recursion')"))
    assert answer_to(total, "def total(n): return n and n + sum(map(total, [n - 1]))").report.passed
    assert not answer_to(total, "def total(n):\n    total = range(n + 1)\n    return sum(total)").report.points


def test_a_forbidden_tool_that_is_not_used_is_no_pass_for_doing_nothing():
    total = own_assignment(function_task(*TOTAL, more="task.forbid('sum')\ntask.forbid_side_effects()"))
    assert not answer_to(total, "def total(n): return 1").report.points


def test_the_author_is_shown_the_errors_that_their_cases_end_in():
    summary = own_assignment(changed(SHAPES, "s.area = 1", "s.aera")).tasks[0].proof_summary()
    assert "AttributeError on `s.aera`" in summary


def test_a_question_after_a_plot_gets_no_doubt_about_matplotlib():
    plot = "import matplotlib.pyplot as plt\ndef draw(a): plt.plot(a)\ntask = PlotTask(draw)\n@task.cases()\ndef c(random): yield ([1],)"
    both = own_assignment(plot, "task = ChoiceQuestion('keys', ['x', 'y', 'z'], answer='ac')")
    wrong, right = (
        best_answer(both, both.tasks[1], codes_of([CodeFile("a.py", (f"keys = {each!r}",))])).report
        for each in ("ab", "a and c")
    )
    assert (wrong.points, wrong.doubt, right.points) == (0, "", 1)


@pytest.mark.parametrize("has_metadata", [True, False])
def test_two_interactive_programs_in_one_notebook_are_each_found(has_metadata):
    programs = {"echo": "print(input('Word: ') * 2)", "twice": "input('A: ')\ninput('B: ')\nprint('Done')"}
    rules = {"echo": "'abab' in play('ab').shown", "twice": "play('a').asks_again and play('a', 'b').over"}
    tasks = (
        f"def {name}():\n    {body.replace(chr(10), '; ')}\ntask = ProgramTask({name})\n@task.rule(points=1)\ndef r(play):\n    assert {rules[name]}"
        for name, body in programs.items()
    )
    both = own_assignment(*tasks)
    cells = [
        {
            "cell_type": "code",
            "metadata": {"nbgrader": {"grade_id": f"{name}_answer"}} if has_metadata else {},
            "source": body,
        }
        for name, body in programs.items()
    ]
    codes = codes_of([read_code("a.ipynb", json.dumps({"cells": cells}).encode())])
    assert [best_answer(both, task, codes).report.points for task in both.tasks] == [1, 1]
