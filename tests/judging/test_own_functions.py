"""An instructor's own function tasks, judged by the live model and by its answer key."""

import pytest

from hangman_lib.judging.workshop import TaskError
from hangman_lib.reporting.plain_text import report_text
from tests.helpers import failed
from tests.judging.authored import answer_to, function_task, own_assignment

LISTS = "[([3, 1, 2],), ([5, 4],), ([9, 7, 8, 6],)]"
TOP_K = "def top_k(lst, k): return sorted(lst, reverse=True)[:k]"
SOME = "[([random.randint(1, 9) for _ in range(n)], 2) for n in (8, 7, 3, 6)]"


@pytest.fixture(params=[False, True], ids=["live", "key"])
def judged(request):
    def report(task, answer):
        return answer_to(own_assignment(task, withheld=request.param), answer).report

    return report


@pytest.mark.parametrize(
    ("model", "right", "wrong", "told"),
    [
        (
            "def f(a): a.sort(); return a[0]",
            "def f(a): return min(a)",
            "def f(a): return a[0]",
            "f([5, 4])\n  returned  5\n  expected  4",
        ),
        ("def f(a): print(*a)", "def f(a):\n for n in a: print(n, end=' ')", "def f(a): return", "prints nothing"),
        ("def f(a): print(*a)", "def f(a): print(*a); return 1", "def f(a): print(a[1:])", "`5` is missing"),
        (
            "def f(a): print(len(a)); return a[0]",
            "def f(a): print(len(a)); return a[0]",
            "def f(a): return a[0]",
            "printed",
        ),
        ("def f(a): a.reverse()", "def f(a): a[:] = a[::-1]", "def f(a): a = a[::-1]", "is unchanged"),
        (
            "def f(a): return [{'x': n * 0.1} for n in a]",
            "def f(a): return [{'x': n / 10} for n in a]",
            "def f(a): return [{'x': n / 9} for n in a]",
            "wrong answer",
        ),
        ("def f(a): return len(a) > 2", "def f(a): return bool(a[2:])", "def f(a): return int(len(a) > 2)", "a number"),
        (
            "def f(a):\n if len(a) < 3: raise KeyError\n return a",
            "def f(a): return {3: a, 4: a}[len(a)]",
            "def f(a): return a",
            "should raise",
        ),
    ],
)
def test_a_function_is_judged_by_what_its_model_gives(judged, model, right, wrong, told):
    task = function_task(model, LISTS)
    assert judged(task, right).passed
    report = judged(task, wrong)
    assert report.points == 0
    assert told in report_text(report)


def test_without_valid_only_a_call_that_the_task_made_is_shown(judged):
    call = judged(function_task(TOP_K, SOME), "def top_k(lst, k): return [max(lst)]").failures[0].finding.example.call
    assert call.count(",") == 3


def test_with_valid_a_call_is_shrunk_and_the_key_knows_that_call_for_a_known_mistake(judged):
    mistake = "@task.mistake('You lose repeats.')\ndef as_a_set(lst, k): return sorted(set(lst), reverse=True)[:k]"
    task = function_task(TOP_K, "[([4, 9, 1, 9, 5], 3), ([1], 1)]", "valid=lambda lst, k: 0 < k <= len(lst)", mistake)
    finding = judged(task, "def top_k(a, k): return sorted({*a})[::-1][:k]").failures[0].finding
    assert (finding.example.call, finding.diagnosis) == ("top_k([9, 9], 2)", "You lose repeats.")


def test_a_looser_comparison_need_not_foresee_every_answer(judged):
    task = function_task("def f(a): return a[1:]", LISTS, "same=lambda got, expected: sorted(got) == sorted(expected)")
    assert [judged(task, f"def f(a): {body}").points for body in ("return a[:0:-1]", "return", "return [1, 'a']")] == [
        1,
        0,
        0,
    ]


def test_a_constant_earns_nothing_even_from_a_criterion_of_one_case(judged):
    task = function_task("def f(a): return len(a)", LISTS, more="@task.cases(1)\ndef empty(random): yield ([],)")
    assert [judged(task, f"def f(a): return {body}").points for body in ("0", "sum(a)")] == [0, 1]


def test_a_model_that_never_ends_as_a_mistake_is_still_named(judged):
    endless = "def f(a):\n    while a: pass\n"
    task = function_task(
        "def f(a): return a", "[([1],), ([],)]", more=f"@task.mistake('Stuck.')\n{endless.replace('f(', 'g(')}"
    )
    assert "Stuck." in report_text(judged(task, endless))


@pytest.mark.parametrize(
    ("answer", "is_allowed"),
    [
        ("def f(a): return sorted(a)", False),
        ("def f(a): a.sort(); return a", False),
        ("order = sorted\ndef f(a): return order(a)", False),
        ("sorted = sorted\ndef f(a): return sorted(a)", False),
        ("def g(a): return sorted(a)\ndef f(a): return g(a)", False),
        ("def g(a): sorted = a; return sorted\ndef f(a): return sorted(g(a))", False),
        ("from heapq import nsmallest as n\ndef f(a): return n(9, a)", False),
        ("def f(a): return [n for n in range(10) if n in {*a}]", False),
        ("def f(a):\n    sorted = [n for n in range(10) if n in a]\n    return sorted", True),
        ("def sort(a): return [n for n in range(10) if n in a]\ndef f(a): return sort(a)", True),
        ("def sorted(a): return [n for n in range(10) if n in a]\ndef f(a): return sorted(a)", True),
        (
            "class S:\n    def sort(self, a): return [n for n in range(10) if n in a]\ndef f(a): return S().sort(a)",
            True,
        ),
        (
            "import heapq\ndef f(a): return [n for n in range(10) if n in a]  # not sorted\nprint(f([1]) == sorted([1]))",
            True,
        ),
    ],
)
def test_forbid(judged, answer, is_allowed):
    task = function_task(
        "def f(a): return [n for n in range(10) if n in a]", LISTS, more="task.forbid('sort', 'sorted', 'heapq', 'set')"
    )
    report = judged(task, answer)
    assert (report.points, failed(report)) == ((1, set()) if is_allowed else (0, {"allowed_tools"}))


def test_recursion_can_be_forbidden(judged):
    task = function_task("def f(a): return len(a)", LISTS, more="task.forbid('recursion')")
    assert failed(judged(task, "def f(a): return 1 + f(a[1:]) if a else 0")) == {"allowed_tools"}


def test_a_local_variable_neither_hides_a_helper_nor_gives_one_away():
    symptom = "@task.symptom('Low.')\ndef low(got, expected):\n    total = got + 1\n    return total == expected"
    task = "def total(tasks):\n    for task in tasks: return 77 * task\n" + function_task(
        "def f(a): return total(a)", LISTS, more=symptom
    )
    assert answer_to(own_assignment(task), own_assignment(task).tasks[0].model_source).report.passed
    assert "77" not in own_assignment(task, withheld=True).course.settings["own"].files[0][1]


def test_a_stub_has_what_its_defaults_need():
    task = "import math\n" + function_task("def f(a, key=abs, top=math.inf): return min(key(a), top)", "[(1,), (-2,)]")
    assert (
        own_assignment(task)
        .tasks[0]
        .answer_text(solved=False)
        .startswith("import math\n\ndef f(a, key=abs, top=math.inf):")
    )


def test_a_later_task_is_lent_the_earlier_model_with_its_helpers():
    first = "import math\nHALF = 2\n" + function_task("def half(n): return math.floor(n / HALF)", "[(4,), (7,)]")
    assignment = own_assignment(first, function_task("def quarter(n): return half(half(n))", "[(4,), (9,)]"))
    assert answer_to(assignment, "def half(n): return 0", "def quarter(n): return half(half(n))").report.passed


@pytest.mark.parametrize(
    "model", ["def f(a, b=2): return a * 77", "def f(a: int, b: int = 2) -> int:\n\t'Doc.'; return a * 77"]
)
def test_the_stub_holds_nothing_of_a_short_model(model):
    assignment = own_assignment(function_task(model, "[(1,), (2,)]"))
    stub, solved = (assignment.tasks[0].answer_text(solved) for solved in (False, True))
    assert stub.startswith("def f(a, b=2):\n")
    assert "77" not in stub
    assert [answer_to(assignment, source).report.points for source in (stub, solved)] == [0, 1]


@pytest.mark.parametrize(
    ("task", "told"),
    [
        (
            function_task("def f(a): return a[0]", "[([1],), ([],)]"),
            r"1.py, line 2: IndexError.*fails on the case \(\[\],\)",
        ),
        (function_task("def f(a): return a", "[[1], [2]]"), "line 4: `any_call` must yield a tuple"),
        (function_task("def f(a): return a", "[(1, 2)]"), "does not fit the model"),
        (function_task("def f(a): return a", "[(1 / 0,)]"), "line 6: ZeroDivisionError"),
        (function_task("def f(a): return a", "[(1,)]", "same=lambda got, expected: oops"), "line 3: NameError"),
        (function_task("def f(a): return input()", "[(1,)]"), "ScriptTask"),
        (function_task("def f(a):\n while a: pass", "[(1,)]"), "line 3: this does not finish"),
        (function_task("def f(a) return a", "[(1,)]"), "line 2: SyntaxError"),
        (function_task("def f(a): return a", "[(1,)]", "tittle='x'"), "line 3: TypeError"),
        ("def f(a): return a\ntask = FunctionTask(f)\n@task.cases()\ndef c(): yield (1,)", "line 4.*takes .random"),
        (function_task("def f(a): return a", "[(1,)]", "valid=lambda: True"), "line 3.*the model's arguments"),
        (
            function_task("def f(a): return a", "[(1,)]", more="@task.symptom\ndef s(got, expected): pass"),
            "advice in brackets",
        ),
        ("def f(): input()\ntask = ProgramTask(f)\n@task.rule()\ndef r(): pass", "takes .play"),
        ("task = FunctionTask(lambda a: a)", "made with `def`"),
        ("def f(a): return a\ntask = FunctionTask(f)", "earns no points yet"),
        ("def f(a): return a\ntask = FunctionTask(f)\n@task.cases\ndef c(random): yield (1,)", "points in brackets"),
    ],
)
def test_a_fault_of_the_authors_is_placed_and_is_no_verdict(task, told):
    with pytest.raises(TaskError, match=told):
        answer_to(own_assignment(task), "def f(a): return a")
