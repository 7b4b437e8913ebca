"""Work that is right on small cases, and meets a limit on large ones."""

import json
from contextlib import closing

import pytest

from autograder.grading.one_submission import judge_files
from autograder.sandbox import remote
from autograder.sandbox.proof import proven_launcher
from hangman_lib.reporting.plain_text import report_text
from hangman_lib.reporting.rich_text import report_html
from hangman_lib.running import guard
from hangman_lib.source.code import codes_of
from hangman_lib.source.code_file import CodeFile
from tests.judging.authored import API, answer_to, own_assignment
from tests.notebook.conftest import session  # noqa: F401
from tests.publishing.editing import text_of, told

MODEL = """
def first_repeat(numbers):
    seen = set()
    for n in numbers:
        if n in seen:
            return n
        seen.add(n)
"""
SMALL = """
@task.cases(points=1)
def small(random):
    for _ in range(25):
        yield ([random.randint(0, 9) for _ in range(random.randint(0, 7))],)
    yield (list(range(150)),)
"""
LARGE = """
@task.cases(points=2, how="Use a set.")
def large(random):
    for _ in range(4):
        numbers = random.sample(range(10**6), 50000)
        yield (numbers + [random.choice(numbers)],)
"""
TASK = f"{MODEL}task = FunctionTask(first_repeat, valid=lambda numbers: True)"
BY_TIME = MODEL.replace("set()", "[]").replace("add", "append")
BY_STEPS = """
def first_repeat(numbers):
    for i in range(len(numbers)):
        j = 0
        while j < i:
            if numbers[i] == numbers[j]:
                return numbers[i]
            j += 1
"""
IN_ONE_CALL = MODEL.replace("seen = set()", "seen = set(); list(map(numbers.count, numbers[-{}:]))")


@pytest.fixture(scope="module")
def linear():
    return own_assignment(TASK + SMALL + LARGE)


def confined(assignment, source):
    with closing(proven_launcher()) as launcher:
        return judge_files(assignment, codes_of([CodeFile("a.py", (source,))]), "seed", launcher).answers[0].report


def local(assignment, source):
    return answer_to(assignment, source).report


def assert_too_slow(report, points=1):
    text = report_text(report)
    assert (report.points, report.doubt) == (points, "")
    assert "too slow" in text
    assert "never finishes" not in text
    assert "only when" not in text
    assert len(text) < 1500
    assert len(report_html(report)) < 5000
    return text


@pytest.mark.parametrize("judge", [local, confined])
@pytest.mark.parametrize("source", [BY_TIME, BY_STEPS], ids=["time", "steps"])
def test_quadratic_work_is_too_slow_and_gets_the_authors_advice(linear, source, judge):
    text = assert_too_slow(judge(linear, source))
    assert "Use a set." in text
    assert "50,001 items in all" in text


def test_the_small_cases_keep_their_marks_when_they_come_last():
    assert_too_slow(local(own_assignment(TASK + LARGE + SMALL), BY_STEPS))


def test_a_run_that_the_watchdog_ends_is_too_slow(linear, monkeypatch):
    monkeypatch.setattr(remote, "SECONDS_A_LARGE_CASE", 1)
    assert_too_slow(confined(linear, IN_ONE_CALL.format(50000)))


def test_so_is_one_long_call_where_there_is_no_watchdog(linear, monkeypatch):
    monkeypatch.setattr(guard, "SECONDS", 0.02)
    monkeypatch.setattr(guard, "SECONDS_AN_ITEM", 0)
    counts_last = MODEL.replace("return n", "return n + 0 * sum(map(numbers.count, numbers[-2000:]))")
    assert_too_slow(local(linear, counts_last))


@pytest.mark.parametrize("judge", [local, confined])
def test_linear_work_of_many_steps_is_not_stopped(linear, judge):
    laborious = MODEL.replace("seen.add(n)", "seen.add(n)\n        for _ in range(20):\n            pass")
    laborious = laborious.replace("seen = set()", "seen = set(); [n for n in numbers for _ in range(8)]")
    assert judge(linear, laborious).passed


def test_an_endless_loop_on_a_small_case_does_not_cost_the_large_ones(linear):
    report = local(linear, MODEL.replace("seen = set()", "seen = set()\n    while not numbers:\n        pass"))
    assert report.points == 2
    assert "never finishes" in report_text(report)


@pytest.mark.parametrize(
    "loop",
    [
        "i = 0\n    while len(numbers) > 1000:\n        i += 1",
        "i = len(numbers)\n    while i != 0:\n        i -= 2",
        "for n in numbers:\n        numbers.append(n)",
    ],
)
def test_an_endless_loop_is_still_called_that(linear, loop):
    report = local(linear, MODEL.replace("seen = set()", f"seen = set()\n    {loop}"))
    texts = [report_text(report._replace(results=(each,))) for each in report.failures]
    assert texts
    assert all("never finishes" in each and "too slow" not in each and len(each) < 1500 for each in texts)


def test_a_large_number_is_a_large_case():
    model = "def fib(n):\n    a, b = 0, 1\n    for _ in range(n):\n        a, b = b, a + b\n    return a\n"
    cases = "@task.cases(points=1)\ndef {}(random):\n    yield from ((n,) for n in range{})\n"
    task = own_assignment(f"{model}task = FunctionTask(fib)\n{cases.format('a', (26,))}{cases.format('b', (50, 90))}")
    assert_too_slow(local(task, "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)"))


def test_a_script_and_a_class_can_be_too_slow():
    script = own_assignment("""
        def distinct():
            print(len(set(input().split())))
        task = ScriptTask(distinct)
        @task.cases(points=1)
        def small(random):
            yield from [("a b a",), ("a",), ("a b c",), ("a a",)]
        @task.cases(points=1)
        def large(random):
            yield (" ".join(map(str, range(9000))),)
    """)
    slow = "words = input().split()\nprint(sum(all(w != words[j] for j in range(i)) for i, w in enumerate(words)))"
    assert "characters in all" in assert_too_slow(local(script, slow))
    bag = "class Bag:\n    def __init__(self, items):\n        self.size = {}\n"
    classes = own_assignment(
        bag.format("len(set(items))") + "task = ClassTask(Bag)\n"
        "@task.cases(points=1)\ndef small(random):\n    yield from (f'Bag([1, 1, {n}]).size' for n in range(4))\n"
        "@task.cases(points=1)\ndef large(random):\n    yield f'bag = Bag({list(range(9000))})\\nbag.size'"
    )
    slow = bag.format("sum(all(x != y for y in items[:i]) for i, x in enumerate(items))")
    assert "9,000 items in all" in assert_too_slow(local(classes, slow))


def test_a_wrong_answer_on_a_large_case_is_shown_where_it_differs():
    task = own_assignment(
        "def double(numbers):\n    return [2 * n for n in numbers]\ntask = FunctionTask(double)\n"
        "@task.cases(points=1)\ndef large(random):\n    yield (list(range(20000)),)\n    yield ([1],)\n"
        "task.forbid_side_effects()"
    )
    text = report_text(local(task, "def double(numbers):\n    return [2 * n * (n != 9000) for n in numbers]"))
    assert len(text) < 1000
    assert "17998, 0, 18002" in text
    assert "20,000 items in all" in text
    spoils = "def double(numbers):\n    result = [2 * n for n in numbers]\n    del numbers[19000:]\n    return result"
    text = report_text(local(task, spoils))
    assert len(text) < 1000
    assert "19,000 items in all" in text


def test_the_lesson_the_check_and_the_command_all_say_so(course, session, monkeypatch, tmp_path):  # noqa: F811
    (folder := course / "assignments/linear").mkdir(parents=True)
    (folder / "1_linear.py").write_text(f"# %%\n{API}{TASK}{SMALL}{LARGE}")
    told(course, "build", "linear")
    assert "of about 50,000 items" in text_of(course / "release/linear/1_linear.ipynb")
    (tmp_path / "slow.py").write_text(BY_TIME)
    line = told(course, "check", "--course", ".", "--assignment", "linear", "--json", "--mend", tmp_path / "slow.py")
    assert (json.loads(line)["points"], "too slow" in line, len(line) < 2000) == (1, True, True)
    monkeypatch.chdir(course / "release/linear")
    page = session(BY_TIME, "hangman_lib.check('first_repeat')", form="text/html")
    assert ("too slow" in page, "Use a set." in page, len(page) < 5000) == (True, True, True)
