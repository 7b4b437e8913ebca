"""The reason for a failure, where only the code shows it."""

import textwrap

import pytest

from hangman_lib.catalogue import Catalogue
from hangman_lib.judging.causes.scene import Listing
from hangman_lib.judging.causes.slips import slips_in
from hangman_lib.reporting.plain_text import report_text
from hangman_lib.running.cases import Case
from hangman_lib.running.subject import LocalSubject
from tests.helpers import changed, judged, model
from tests.judging.authored import answer_to, function_task, own_assignment
from tests.kinds.authored import example, says
from tests.mending.samples import searcher

CLOCK = """
class Clock:
    def __init__(self, hour):
        self.hour = hour
    def add(self, hours):
        self.hour += hours
    def __str__(self):
        return f"{self.hour}:00"
"""
CASES = (
    "task = ClassTask(Clock)\n@task.cases(points=1)\ndef told(random):\n    yield 'c = Clock(7)\\nc.add(1)\\nstr(c)'"
)
TRANSPOSE = """def transpose(matrix):
    for i in range(len(matrix)):
        for j in range(i):
            matrix[i][j], matrix[j][i] = matrix[j][i], matrix[i][j]
"""


@pytest.mark.parametrize("withheld", [False, True])
@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        *(("__init__", each) for each in ("_init_", "__init", "init", "__int__", "__innit__", "__Init__")),
        ("__str__", "_str_"),
    ],
)
def test_a_misspelt_special_method_is_named(right, wrong, withheld):
    told = says(own_assignment(CLOCK + CASES, withheld=withheld), CLOCK.replace(right, wrong))
    assert f"Python never calls `{wrong}` by itself. Name it `{right}`" in told
    assert "not of the type" not in told


def test_a_method_with_a_name_like_one_is_left_alone():
    helpers = "    def _len(self):\n        return 1\n    def __int__(self):\n        return self._len()\n"
    told = says(own_assignment(CLOCK + CASES), CLOCK.replace("+=", "-=") + helpers)
    assert "wrong value" in told
    assert "never calls" not in told


@pytest.mark.parametrize(
    ("body", "reason", "false_reason"),
    [
        (TRANSPOSE.partition("\n")[2].replace("range(i)", "range(len(matrix))"), "swapped twice", "copy"),
        ("    for row in matrix:\n        row.reverse()\n        row.reverse()", "Line 3 can change it", "copy"),
        ("    matrix = [list(row) for row in zip(*matrix)]", "is a copy", "swapped"),
        ("    matrix = [row[:] for row in matrix]\n    matrix[0][1] = 9", "is a copy", "swapped"),
        ("    new = matrix[:]\n    new[0] = []\n    return new", "is a copy", "swapped"),
    ],
)
def test_an_argument_that_is_left_as_it_was_gets_the_true_reason(body, reason, false_reason):
    told = says(own_assignment(function_task(TRANSPOSE, "[([[1, 2], [3, 4]],)]")), f"def transpose(matrix):\n{body}")
    assert reason in told
    assert false_reason not in told


def script_task(body, cases):
    model = "def own():\n" + textwrap.indent(body, "    ")
    return f"{model}\ntask = ScriptTask(own)\n@task.cases(points=1)\ndef runs(random):\n    yield from {cases}"


ACCOUNT = """class Account:
    def __init__(self, balance):
        self.balance = balance
        self.log = []
    def deposit(self, amount):
        if amount < 0:
            raise ValueError("Too little")
        self.balance = self.balance + amount
        self.log.append(amount)
    def count(self):
        return len(self.log)
    def __str__(self):
        return f"You have {self.balance}"
"""
SESSION = r"f'a = Account({n})\na.deposit({n % 7})\na.deposit(-1)\na.balance\na.count()\nstr(a)'"
BILL = 'price = float(input("Price? "))\npeople = int(input("People? "))\nprint(f"Each pays {price / people:.2f}")\n'
TOTAL = 'total = 0\nline = input()\nwhile line != "done":\n    total += int(line)\n    line = input()\nprint(total)\n'
SQUEEZE = 'def squeeze(text):\n    return text.replace(" ", "")\n'
SPRUCE = """n = int(input())
for i in range(n):
    print(" " * (n - 1 - i) + "*" * (2 * i + 1))
print(" " * (n - 1) + "*")
"""
SAVE = 'with open("out.txt", "w") as file:\n    for line in open("in.txt"):\n        file.write(line.upper())\n'
FIRSTS = """def firsts(words):
    found = {}
    for word in words:
        if word[0] not in found:
            found[word[0]] = word
    return found
"""
WORDS = "[(random.sample(['ant', 'ape', 'bee', 'bat', 'cow'], random.randint(1, 5)),) for _ in range(30)]"
TASKS = {
    ACCOUNT: ACCOUNT
    + CASES.replace("Clock", "Account").partition("yield")[0]
    + f"yield from ({SESSION} for n in range(1, 30))",
    BILL: script_task(BILL, "[(n + 0.5, n % 5 + 2) for n in range(10, 40)]"),
    TOTAL: script_task(TOTAL, "[(n, n + 3, 'done') for n in range(10, 40)]"),
    SPRUCE: script_task(SPRUCE, "[(n,) for n in range(1, 10)]"),
    SAVE: script_task(SAVE, "[Run(files={'in.txt': f'a{n}\\nb\\n'}) for n in range(9)]"),
    SQUEEZE: function_task(SQUEEZE, "[(f'a b{n} c ',) for n in range(30)]"),
    FIRSTS: function_task(FIRSTS, WORDS),
}
# The right answer, a part of it, what a beginner writes instead, and what they must be told.
MISTAKES = [
    (ACCOUNT, "self.balance = balance", "balance = balance", "Line 3 puts the value into a plain variable"),
    (ACCOUNT, "self.balance = balance", "balance = self.balance", "Line 3 is the wrong way round"),
    (ACCOUNT, "count(self)", "count()", "Add it to `def count` on line 10"),
    (ACCOUNT, "len(self.log)", "len(log)", "Inside a method, write `self.log`"),
    (ACCOUNT, "self.balance + amount", "balance + amount", "Inside a method, write `self.balance`"),
    (ACCOUNT, "raise", "return", "Line 7 hands an error back"),
    (ACCOUNT, 'return f"You have {self.balance}"', 'print(f"You have {self.balance}")', "`__str__` has to `return`"),
    (ACCOUNT, "self.balance = self.balance + amount", "new = self.balance + amount", "store it in `self.balance`"),
    (
        ACCOUNT,
        "self.balance = self.balance + amount\n        self.log.append(amount)",
        "self.log.append(amount)\n        return self.balance + amount",
        "store it in `self.balance`",
    ),
    (ACCOUNT, "len(self.log)", "len(self.logs)", "Did you mean `log`?"),
    (
        ACCOUNT,
        "    def count(self):\n        return",
        "        def count(self):\n            return",
        "is indented inside `deposit`",
    ),
    (ACCOUNT, "self.log = []", "self.log, self.count = [], 0", "hides the method `count`"),
    (BILL, 'float(input("Price? "))', 'input("Price? ")', "On line 1, turn `price` into a number"),
    (BILL, "float", "int", "this one has a decimal point. Use `float`"),
    (BILL, 'f"Each', '"Each', "is filled in only if an `f` comes first"),
    (BILL, "people = ", "", "Line 2 asks for input, but does not keep it"),
    (BILL, 'f"Each pays {price / people:.2f}"', '"Each pays " + price', "Write `str(price)`"),
    (BILL, "price / people:", "price(1 / people):", "write `*` between"),
    (TOTAL, "    line = input()\n", "", "Ask again at the end of the loop's body"),
    (TOTAL, '"done"', "done", 'put it in quotation marks: `"done"`'),
    (TOTAL, "total = 0\n", "", "builds on the old value of `total`"),
    (TOTAL, "    line = input()", "    line = int(input())", "`done` is not a number. Test for it first"),
    (SPRUCE, "(n - 1) +", "n +", "It is `·*`, and should be `*`. It is 1 space too far to the right"),
    (SAVE, "out.txt", "output.txt", "This run writes `output.txt`, and should write `out.txt`"),
    (SQUEEZE, 'replace(" ", "")', 'remove(" ")', "nothing can be taken out of one in place"),
    (SQUEEZE, '.replace(" ", "")', ' - " "', "Strings cannot be subtracted"),
    (SQUEEZE, 'replace(" ", "")', 'strip(" ")', "`strip` works only at the two ends"),
    (SQUEEZE, 'return text.replace(" ", "")', 'text.replace(" ", "")\n    return text', "nothing keeps it"),
    (FIRSTS, "word[0] not in found", "word[0] in found == False", "+         if word[0] not in found:"),
    (FIRSTS, "word[0] not in", "word[5] not in", "`word` has 3 items, so its positions run from 0 to 2"),
    (FIRSTS, "word[0] not in", "words[word][0] not in", "each item of `words`, and not its position"),
    (TOTAL, "total += ", "total = ", "it throws away what `total` held"),
    (FIRSTS, "found[word[0]] = word", "found[word[0]] = words[0] + word[len(word)]", "`word` has 3 items"),
    (BILL, 'f"Each pays {price / people:.2f}"', '"Each pays " + price / people', "Write `str(price / people)`"),
    (FIRSTS, "return found", "return fond", "Did you mean `found`?"),
]


@pytest.mark.parametrize(("right", "old", "new", "advice"), MISTAKES, ids=[each[2][:24] for each in MISTAKES])
def test_a_beginners_mistake_is_explained_from_what_happened(right, old, new, advice):
    assignment, wrong = own_assignment(TASKS[right], withheld=True), changed(right, old, new)
    mend = searcher(assignment, assignment.tasks[0], wrong)()
    told = report_text(answer_to(assignment, wrong).report._replace(mend=mend))
    assert advice in told
    assert "shows nothing" not in told


@pytest.mark.parametrize("right", TASKS, ids=lambda right: right[:12])
def test_no_right_answer_has_a_slip(right):
    answer = answer_to(own_assignment(TASKS[right]), right)
    assert answer.report.passed
    assert not list(slips_in(Listing(answer.program)))


def test_looking_at_the_values_of_an_error_runs_none_of_the_learners_code():
    spy = "    @property\n    def spy(self):\n        print('once')\n    def __repr__(self):\n        print('ran')\n"
    wrong = changed(ACCOUNT, "len(self.log)", "[self.spy, self][0] + self.log") + spy
    answer = answer_to(own_assignment(TASKS[ACCOUNT]), wrong)
    outcome = LocalSubject(answer.program).run(Case(("Account(1).count()",)))
    assert ("self.log", "list", 0, "[]") in outcome.problem.culprits
    assert outcome.printed == "once\n"


@pytest.mark.parametrize(
    "line",
    ["print(f\"{'\u00a0' * 2}{int(text)}\")", "print(" + " + ".join(["text"] * 400) + " + 1)"],
    ids=["space", "long"],
)
def test_code_that_python_cannot_write_back_is_still_judged(line):
    assert "0 of 1 point" in says(own_assignment(TASKS[SQUEEZE]), f"def squeeze(text):\n    {line}")


def test_a_guess_at_a_mend_cannot_fill_the_memory():
    right = "total = 0\nfor n in range(int(input())):\n    total += 2**n\nprint(total)\n"
    assignment = own_assignment(script_task(right, "[(n,) for n in range(5, 30)]"))
    mend = searcher(assignment, assignment.tasks[0], changed(right, "total = 0", "total = 7"))()
    assert "total = 0" in mend.source


@pytest.mark.parametrize(
    ("tests", "advice"),
    [
        ("is_leap(2024) == True\nassert is_leap(4)", "Line 2 compares, but nothing fails if it is false"),
        ("assert (is_leap(1900), 'a century')", "always passes"),
        ("def check_it():\n    assert is_leap(4)", "`check_it` is never run"),
    ],
)
@pytest.mark.parametrize("withheld", [False, True])
def test_a_test_that_cannot_fail_is_named(tests, advice, withheld):
    assert advice in says(example("test_is_leap", withheld), f"# Your answer to test_is_leap\n{tests}")


@pytest.mark.parametrize("withheld", [False, True])
@pytest.mark.parametrize("answer", ["'three'", "three"])
def test_a_word_for_a_number_is_told_so(answer, withheld):
    told = says(own_assignment("task = ShortQuestion('floor', answer=3)", withheld=withheld), f"floor = {answer}")
    assert "The answer is a number. Write it in digits." in told
    assert "is right" not in told


def test_no_mend_gives_a_questions_answer_away():
    assignment = own_assignment("task = ShortQuestion('floor', answer=3)")
    assert not searcher(assignment, assignment.tasks[0], "floor = 1 + 1")()


def test_dice_that_print_are_told_to_return():
    told = says(example("roll_two"), "import random\ndef roll_two():\n    print(random.randint(2, 12))")
    assert "returns `None` every time" in told
    assert "To `print` it is not enough" in told


def test_a_game_that_shows_the_word_from_the_last_guess_is_told_of_that_alone():
    shown = '        print("Word:", get_guessed_word(secret_word, {}))\n'
    game = changed(model("hangman"), shown.format("letters_guessed"), "")
    game = changed(game, "guesses_left -= 1\n", "guesses_left -= 1\n" + shown.format("guess"))
    assignment, task = Catalogue({}).find("hangman")
    assert [each.id for each in judged("hangman", game).failures] == ["shows_partial_word"]
    assert shown.format("letters_guessed") in searcher(assignment, task, game)().source


def test_a_shorter_example_shows_the_same_fault():
    wrong = changed(ACCOUNT, "self.balance + amount", "self.balance - amount").partition("    def __str__")[0]
    assert ">>> a.balance\n  gave" in says(own_assignment(TASKS[ACCOUNT]), wrong)


def test_a_rule_is_shown_with_an_example_of_its_own():
    rules = "@task.cases(points=1)\ndef long_ones(random):\n    yield ('a b c d e f',)\n"
    mistake = "@task.mistake('Ends.')\ndef ends(text):\n    return text.strip()"
    assignment = own_assignment(function_task(SQUEEZE, "[('a b',)]", more=rules + mistake), withheld=True)
    failures = answer_to(assignment, "def squeeze(text):\n    return text.upper()").report.failures
    assert [each.finding.example.call for each in failures] == ["squeeze('a b')", "squeeze('a b c d e f')"]
