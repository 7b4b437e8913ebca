"""Function tasks, and what an author can add to any kind."""

import pytest

from hangman_lib.authoring import ChanceTask, FunctionTask, ProgramTask
from tests.helpers import contents, graded, submit
from tests.judging.authored import answer_to, function_task, own_assignment
from tests.kinds.authored import says
from tests.publishing.editing import text_of, told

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


def test_a_function_that_hands_itself_to_map_is_recursive():
    total = own_assignment(function_task(*TOTAL, more="task.require('recursion')"))
    assert answer_to(total, "def total(n): return n and n + sum(map(total, [n - 1]))").report.passed
    assert not answer_to(total, "def total(n):\n    total = range(n + 1)\n    return sum(total)").report.points


def test_a_forbidden_tool_that_is_not_used_is_no_pass_for_doing_nothing():
    total = own_assignment(function_task(*TOTAL, more="task.forbid('sum')\ntask.forbid_side_effects()"))
    assert not answer_to(total, "def total(n): return 1").report.points


@pytest.mark.parametrize("kind", [FunctionTask, ChanceTask, ProgramTask])
def test_a_mistake_needs_its_advice(kind):
    with pytest.raises(TypeError, match="give the advice in brackets"):
        kind(says).mistake(says)
