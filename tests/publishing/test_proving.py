"""Wrong and right programs are made from a model, and marked."""

import textwrap

import pytest

from autograder.publishing.proving import testing
from autograder.publishing.withholding import for_students
from hangman_lib.catalogue import Catalogue
from hangman_lib.settings import Settings
from hangman_lib.values import read
from tests.helpers import changed
from tests.judging.authored import API, answer_to, function_task

SEEDS = ["visible", *map(str, range(25))]
FEE = "def fee(age):\n    if age < 700:\n        return 5\n    return 9"


class Proved:
    """A task that has been tested. Its first line is line 2 of its file."""

    def __init__(self, source, lesson=""):
        self.settings = Settings(files=(("assignments/own/1.py", API + textwrap.dedent(source)),), lessons=(lesson,))
        self.unpinned = Catalogue({"own": self.settings})["own"]
        task = self.unpinned.tasks[0]
        self.pinned, weaknesses = testing.tested(task, self.unpinned, "hidden")
        self.warnings = [f"{line}: {text}" for line, text in weaknesses if text != testing.EXCUSE]
        self.settings = self.settings._replace(pinned={task.name: self.pinned})
        self.assignment = Catalogue({"own": self.settings})["own"]

    @property
    def students(self):
        return Catalogue({"own": for_students(self.assignment, self.settings)})["own"]

    @property
    def about_wrong_programs(self):
        return [each for each in self.warnings if "A right answer" not in each]

    @property
    def cases(self):
        return [read(each) for cases in self.pinned.values() for each in cases]


def marks(assignment, answer):
    return {answer_to(assignment, answer, seed=seed).report.points for seed in SEEDS}


def script_task(body, cases):
    model = "def main():\n" + textwrap.indent(textwrap.dedent(body).strip("\n"), "    ")
    return function_task(model, cases).replace("FunctionTask", "ScriptTask")


class TestPinning:
    def test_a_boundary_that_one_draw_in_a_thousand_reaches_is_in_every_check_and_grading(self):
        proved = Proved(function_task(FEE, "[(random.randint(0, 1000),) for _ in range(20)]"))
        wrong = changed(FEE, "<", "<=")
        assert 1 in marks(proved.unpinned, wrong)
        assert (proved.warnings, sorted(proved.cases)) == ([], [(699,), (700,)])
        assert marks(proved.assignment, wrong) == {0}
        assert marks(proved.assignment, FEE) == {1}
        assert [answer_to(proved.students, each).report.points for each in (wrong, FEE)] == [0, 1]

    def test_a_fault_that_the_visible_cases_catch_by_luck_is_caught_on_every_seed(self):
        proved = Proved(function_task(FEE, "[(random.randint(685, 715),) for _ in range(25)]"))
        wrong = changed(FEE, "<", "<=")
        assert not answer_to(proved.unpinned, wrong).report.points
        assert marks(proved.unpinned, wrong) == {0, 1}
        assert marks(proved.assignment, wrong) == {0}

    def test_no_seed_decides_the_mark_for_any_one_criterion(self):
        second = "@task.cases(points=2)\ndef others(random):\n    yield from [(random.randint(600, 800),) for _ in range(40)]"
        proved = Proved(function_task(FEE, "[(5,), (699,), (700,)]", more=second))
        assert list(proved.pinned) == ["others"]
        assert marks(proved.unpinned, changed(FEE, "<", "<=")) == {0, 2}
        assert marks(proved.assignment, changed(FEE, "<", "<=")) == {0}

    def test_nothing_is_pinned_where_fixed_cases_do_the_work(self):
        proved = Proved(function_task(FEE, "[(699,), (700,), *[(random.randint(0, 1000),) for _ in range(20)]]"))
        assert (proved.pinned, proved.warnings) == ({}, [])

    def test_each_boundary_of_a_table_is_pinned(self):
        model = """def grade(mark):
    for lowest, letter in [(900, "A"), (750, "B"), (400, "C")]:
        if mark >= lowest:
            return letter
    return "F"
"""
        proved = Proved(function_task(model, "[(random.randint(0, 1000),) for _ in range(20)]"))
        assert sorted(mark for (mark,) in proved.cases) == [399, 400, 749, 750, 899, 900]

    def test_a_script_gets_its_rare_case(self):
        body = "age = int(input())\nprint(f'{age * 2 if age < 700 else age * 3}')"
        proved = Proved(script_task(body, "[(random.randint(1, 1000),) for _ in range(20)]"))
        assert proved.about_wrong_programs == []
        assert marks(proved.assignment, changed(body, "<", "<=")) == {0}

    def test_a_class_gets_its_rare_case(self):
        model = "class Tank:\n    def __init__(self, litres):\n        self.litres = litres\n    def is_low(self):\n        return self.litres < 700"
        cases = "@task.cases(points=1)\ndef levels(random):\n    for _ in range(20):\n        yield f'Tank({random.randint(0, 1000)}).is_low()'"
        proved = Proved(f"{model}\ntask = ClassTask(Tank)\n{cases}")
        assert proved.about_wrong_programs == []
        assert marks(proved.assignment, changed(model, "<", "<=")) == {0}

    @pytest.mark.parametrize(
        ("model", "case", "options"),
        [
            ("def fee(age):\n    return 5 if age < 700 else 9", "(random.randint(0, 1000),)", "valid=lambda age: age != 700"),
            ("def fee(age):\n    return (5 if age < 700 else 9) + 0 // (age - 700)", "(random.randint(0, 1000),)", ""),
            ("def fee(ages):\n    return 5 if ages['x'] < 700 else 9 + ages['y']", "(__import__('collections').Counter(x=random.randint(0, 1000)),)", ""),
            ("def fee(a, b):\n    a.append(1)\n    return 5 if b[0] < 700 else len(b)", "([random.randint(0, 1000)],) * 2", ""),
        ],
        ids=["invalid", "the model breaks", "a Counter", "one list twice"],
    )  # fmt: skip
    def test_a_case_that_is_unfair_or_would_change_in_storage_is_not_pinned(self, model, case, options):
        proved = Proved(function_task(model, f"[{case} for _ in range(20)]", options))
        assert "700" not in str(proved.pinned)
        assert answer_to(proved.assignment, model).report.passed

    def test_a_case_on_which_right_arithmetic_may_fail_is_not_pinned(self):
        model = "def passes(work, exam):\n    return (work * 3 + exam * 7) / 10 >= 41"
        proved = Proved(function_task(model, "[(random.randint(0, 100), random.randint(0, 100)) for _ in range(20)]"))
        meeting = [(work, exam) for work, exam in proved.cases if work * 3 + exam * 7 == 410]
        assert meeting
        assert all(work * 3 / 10 + exam * 7 / 10 >= 41 for work, exam in meeting)

    def test_a_large_case_is_not_pinned(self):
        model = "def total(numbers):\n    return sum(numbers) + 1"
        assert Proved(function_task(model, "[(random.sample(range(10**6), 5000),) for _ in range(2)]")).pinned == {}

    def test_a_generator_that_breaks_on_some_seeds_is_still_searched(self):
        cases = "[(random.randint(0, 1000) + 0 // random.randint(0, 300),) for _ in range(20)]"
        assert (700,) in Proved(function_task(FEE, cases)).cases


class TestWarnings:
    @pytest.mark.parametrize(
        ("model", "cases", "line", "change", "remedy"),
        [
            (FEE, "[(random.randint(0, 300),), (random.randint(800, 900),)]", 3, "`age <= 700` in place of `age < 700`", "`yield (700,)`"),
            ("def ok(word):\n    return len(word) >= 8", "[('cat',), ('hippopotamus',)]", 3, "`len(word) > 8`", "`yield ('catcatca',)`"),
            ("def can(price, money):\n    return price <= money", "[(3, 50), (90, 20)]", 3, "`price < money`", "`yield (50, 50)`"),
            ("def pay(hours):\n    return min(hours * 4, 100)", "[(3,), (5,), (11,)]", 3, "`hours * 4` in place of `min(hours * 4, 100)`", "`yield (26,)`"),
            ("def area(a, b):\n    return a * b", "[(2, 2), (0, 0)]", 3, "`a + b` in place of `a * b`", "`yield (3, 2)`"),
            ("def middle(xs):\n    xs = sorted(xs)\n    return xs[1]", "[([1, 2, 3, 4],), ([4, 6, 8, 9],)]", 3, "leaves out `xs = sorted(xs)`", "`yield ([4, 3, 2, 1],)`"),
            ("def old(age):\n    return age > 64\ndef label(age):\n    return f'{age} {old(age)}'", "[(3,), (90,)]", 3, "`age >= 64`", "`yield (64,)`"),
            ("def label(age):\n    return f'{\"old\" if age > 64 else \"young\"}'", "[(3,), (90,)]", 3, "`age >= 64`", "`yield (64,)`"),
        ],
    )  # fmt: skip
    def test_a_wrong_program_that_passes_is_named_with_a_case_that_catches_it(self, model, cases, line, change, remedy):
        name = model.rpartition("def ")[2].partition("(")[0]
        source = function_task(model, cases).replace("FunctionTask(old", f"FunctionTask({name}")
        [warning] = [each for each in Proved(source).warnings if change in each]
        assert warning.startswith(f"{line}: A wrong answer that ")
        assert remedy in warning
        mended = changed(source, cases, f"[*{cases}, {remedy.strip('`').removeprefix('yield ')}]")
        assert not [each for each in Proved(mended).warnings if change in each]

    def test_a_scripts_warning_has_the_line_of_the_authors_file_and_a_whole_run(self):
        body = """
            # A comment, and a blank line.

            age = int(input("Age? "))
            while age > 120:
                age = int(input("Age? "))
            print(age * 12)
        """
        warnings = Proved(script_task(body, "[(5,), (31,), (44,), (300, 400, 7)]")).about_wrong_programs
        assert warnings[0].startswith("6: A wrong answer that has `age >= 120` in place of `age > 120`")
        assert "`yield ('120',)`" in warnings[0]
        assert "`yield ('121', '5')`" in warnings[1]

    def test_only_the_outermost_branch_that_no_case_reaches_is_named(self):
        model = "def size(word):\n    if word == 'none':\n        if word:\n            return 0\n        return -1\n    return len(word)"
        warnings = Proved(function_task(model, "[('a',), ('abc',)]")).warnings
        assert warnings == ["4: No case reaches `if word:`. Add a case that does."]

    def test_a_change_that_no_session_looks_at_is_named(self):
        source = """\
            class Till:
                def __init__(self):
                    self.sales = 0
                def sell(self, price):
                    self.sales += 1
                    return price * 2
            task = ClassTask(Till)
            @task.cases(points=1)
            def selling(random):
                yield from [f"till = Till()\\ntill.sell({price})" for price in (3, 8)]
        """
        warnings = Proved(source, "It counts its `sales`.").about_wrong_programs
        assert any(each.startswith("6: ") and "till.sales" in each for each in warnings)
        assert Proved(source, "It doubles the price.").about_wrong_programs == []

    def test_it_warns_when_every_case_expects_the_same(self):
        warnings = Proved(script_task("print(int(input()) % 2)", "[(2,), (4,), (18,)]")).warnings
        assert warnings[0].startswith("2: Every case expects the same answer")

    def test_a_script_that_takes_no_input_has_only_one_answer_to_give(self):
        assert Proved(script_task("print(sum(range(101)))", "[()]")).about_wrong_programs == []

    def test_a_plots_boundary_is_named(self):
        model = "def chart(values):\n    import matplotlib.pyplot as plt\n    plt.plot([each for each in values if each > 10])\n    plt.show()"
        source = function_task(model, "[([3, 40, 50],), ([70, 2, 30, 20],)]").replace("FunctionTask", "PlotTask")
        assert "`each >= 10` in place of `each > 10`" in Proved(source).warnings[0]

    def test_an_author_can_excuse_a_line(self):
        cases = "[(3,), (900,)]"
        assert Proved(function_task(FEE, cases)).warnings
        assert Proved(function_task(changed(FEE, "700:", "700:  # not tested"), cases)).warnings == []

    def test_no_case_is_suggested_that_valid_refuses(self):
        assert Proved(function_task(FEE, "[(300,), (900,)]", "valid=lambda age: age % 300 == 0")).warnings == []

    @pytest.mark.parametrize(
        ("model", "case"),
        [
            ("def top(xs):\n    best = xs[0]\n    for x in xs:\n        if x > best:\n            best = x\n    return best", "(random.sample(range(1000), 5),)"),
            ("def pay(hours):\n    if hours > 40:\n        return 400 + (hours - 40) * 15\n    return hours * 10", "(random.choice([5, 20, 39, 41, 60]),)"),
            ("def size(n):\n    if n < 0:\n        return -n\n    return n", "(random.choice([-5, -1, 1, 7]),)"),
            ("def factorial(n):\n    return 1 if n <= 1 else n * factorial(n - 1)", "(random.randint(0, 9),)"),
            ("def prime(n):\n    for d in range(2, n):\n        if d * d > n:\n            break\n        if n % d == 0:\n            return False\n    return n > 1", "(random.randint(0, 60),)"),
            ("def steps(n):\n    count = 0\n    while n > 1:\n        n = n // 2\n        count += 1\n    return count", "(random.randint(1, 99),)"),
        ],
    )  # fmt: skip
    def test_a_change_that_changes_nothing_is_passed_over(self, model, case):
        assert Proved(function_task(model, f"[{case} for _ in range(20)]")).warnings == []

    def test_wording_is_passed_over(self):
        body = "print('Welcome')\nprint()\nn = int(input('Number? '))\nprint('You typed', n)\nprint('Twice that is', n * 2)\nprint('Bye')"
        assert Proved(script_task(body, "[(random.randint(3, 99),) for _ in range(12)]")).about_wrong_programs == []

    def test_a_phrase_that_the_judge_fails_to_hold_an_answer_to_is_named(self):
        model = "def double(n):\n    if n == 4:\n        print('Jackpot')\n    return 2 * n"
        source = function_task(
            model, "[(3,), (4,), (5,)]", "compare=['returned']", "task.kept_words = lambda: ['jackpot']"
        )
        warnings = Proved(source).warnings
        assert any(each.startswith("4: A wrong answer that leaves out") and 'does not say "jackpot"' in each for each in warnings)  # fmt: skip

    def test_work_that_runs_out_is_owned_up_to(self, monkeypatch):
        monkeypatch.setattr(testing, "MOST_WORK", 1)
        assert "took too long to try" in Proved(function_task(FEE, "[(699,), (700,)]")).warnings[0]


class TestRightPrograms:
    def test_another_order_of_arithmetic_that_loses_marks_is_named(self):
        model = "def share(part, whole):\n    return int(part * 100 / whole)"
        [warning] = Proved(function_task(model, "[(29, 100), (1, 3), (5, 8)]")).warnings[:1]
        assert warning.startswith("3: A right answer that has `part / whole * 100` in place of `part * 100 / whole`")
        assert "rounding edge" in warning

    def test_a_rule_that_wants_words_which_the_lesson_does_not_give_is_named(self):
        source = changed(COIN, "win.reply != loss.reply", "'win' in win.reply and 'win' not in loss.reply")
        [warning] = Proved(source).warnings
        assert warning.startswith("5: A right answer that has other words in `print('You win!' if")
        assert "Name in the lesson the words" in warning
        assert Proved(source, "Tell a winner that they **win**.").warnings == []

    def test_a_rule_that_wants_silence_is_named(self):
        source = changed(COIN, "win.reply != loss.reply", "win.reply != loss.reply and win.shown.count('.') == 0")
        assert "prints a message of its own first" in Proved(source).warnings[0]


COIN = """\
import random
def coin():
    side, call = random.choice(["heads", "tails"]), input("Heads or tails? ")
    print("You win!" if call == side else "You lose.")
task = ProgramTask(coin, secrets=["heads", "tails"])
@task.rule(points=1)
def tells(play):
    win, loss = play("heads", secret="heads"), play("heads", secret="tails")
    assert win.reply != loss.reply
"""
DOORMAN = """\
def doorman():
    if int(input("Age? ")) < 180:
        input("Who is with you? ")
    print("Come in.")
task = ProgramTask(doorman)
@task.rule(points=1)
def asks_children(play, random):
    for age in (5, 900, random.randint(150, 250)):
        assert play(age).asks_again == (age < 180)
"""


class TestPrograms:
    def test_a_rule_that_draws_its_moves_gets_a_seed_that_reaches_the_boundary(self):
        proved, right = Proved(DOORMAN), DOORMAN.partition("task =")[0]
        wrong = changed(right, "<", "<=")
        assert proved.warnings == []
        assert 1 in marks(proved.unpinned, wrong)
        assert marks(proved.assignment, wrong) == marks(proved.students, wrong) == {0}
        assert marks(proved.assignment, right) == {1}

    def test_a_boundary_that_no_rule_plays_is_named(self):
        warning = Proved(changed(DOORMAN, ", random.randint(150, 250)", "")).warnings[0]
        assert warning.startswith("3: A wrong answer that has `int(input('Age? ')) <= 180`")
        assert "In `play('180')` it goes on too long." in warning

    def test_a_dropped_message_that_told_two_games_apart_is_named(self):
        warnings = Proved(changed(COIN, "win.reply != loss.reply", "win.over and loss.over")).warnings
        assert any("It gives one reply in `play('heads', secret='tails')` and" in each for each in warnings)

    def test_a_rule_that_breaks_on_a_wrong_answer_is_named(self):
        warnings = Proved(changed(COIN, "win.reply != loss.reply", "win.reply[-2] != loss.reply[-2]")).warnings
        assert any(each.startswith("10: An answer that") and "IndexError" in each for each in warnings)


class TestChance:
    DIE = "import random\ndef roll():\n    return random.randint(1, {})\ntask = ChanceTask(roll)\n"
    RULE = "@task.always(points=1)\ndef on_the_die(result):\n    return 1 <= result <= {}\n"

    def test_other_chances_that_pass_are_named(self):
        [warning] = Proved((self.DIE + self.RULE).format(6, 6)).warnings
        assert warning.startswith("4: A wrong answer that has `2` in place of `1`")
        assert "task.same_chances" in warning

    def test_a_rare_result_that_should_never_come_is_named(self):
        source = self.DIE.format(100) + "task.same_chances(points=1)\n"
        assert "can give 0. Add a `@task.always`" in Proved(source).warnings[0]
        assert Proved(source + self.RULE.format(100)).warnings == []


class TestTests:
    SOURCE = """\
def is_adult(age):
    if age < 0:
        raise ValueError
    return age >= 18
def test_is_adult():
    assert is_adult(40) and not is_adult(0)
task = TestsTask(test_is_adult, of=is_adult)
@task.fault(points=1)
def everyone(age):
    return True
"""

    def test_what_the_authors_own_tests_miss_is_named(self):
        warnings = Proved(self.SOURCE).warnings
        assert any(each.startswith("4: No case reaches `raise ValueError`") for each in warnings)
        assert any(each.startswith("5: A wrong function that has `age > 18`") and "`is_adult(18)`" in each for each in warnings)  # fmt: skip

    def test_thorough_tests_are_proved(self):
        more = "is_adult(18) and not is_adult(17) and not is_adult(0)\n    with __import__('pytest').raises(ValueError):\n        is_adult(-1)"
        assert Proved(changed(self.SOURCE, "is_adult(40) and not is_adult(0)", more)).warnings == []


def test_a_branch_that_an_own_kind_of_task_never_reaches_is_named():
    claim = "from hangman_lib.authoring import Case, Task\ntask = Task(fee)\n@task.criterion(1)\ndef cheap(subject):\n    subject.run(Case(('fee(3)',)))"
    assert Proved(f"{FEE}\n{claim}").warnings == ["5: No case reaches `return 9`. Add a criterion that does."]
