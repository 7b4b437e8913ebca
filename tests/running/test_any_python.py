"""A mark does not depend on which Python judges, or on how deep the judge is when it does."""

import decimal
import json
import sys

import pytest

from hangman_lib.judging.judge import best_answer
from hangman_lib.source.code import codes_of
from hangman_lib.source.code_file import read_code
from hangman_lib.source.newer_python import with_older_f_strings
from tests.helpers import changed, find_task, judged, model, notebook, unmet
from tests.judging.authored import answer_to, function_task, own_assignment

ON_THE_OLDEST = pytest.mark.skipif(sys.version_info >= (3, 12), reason="it is this Python's own syntax")
DEEP = function_task("def total(n): return n and n + total(n - 1)", "[(3,), (900,)]")
CACHED = "import functools\n@functools.cache\ndef total(n): return n and n + total(n - 1)"


def in_python(version, source):
    saved = json.loads(notebook(source))
    saved["metadata"]["language_info"] = {"codemirror_mode": {"version": 3}, "name": "python", "version": version}
    file = read_code("a.ipynb", json.dumps(saved, indent=1).encode())
    return best_answer(*find_task("is_word_guessed"), codes_of([file])).report


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ('f"{"".join(c if c == "a" else "_ " for c in w)}"', "a_ "),
        ('f"{{{d["k"]:>{n}.1f}}} {w!r}"', "{ 2.0} 'ab'"),
        ('f"{"\\n".join(w)} # {n != 4}"', "a\nb # False"),
        ("f'{f'{w[0] + '}'}'}'", "a}"),
        ('f"{d["k"]=}"', 'd["k"]=2'),
        ('f"{n +\n 1}"  # it\'s five', "5"),
    ],
)
def test_an_f_string_of_any_python_has_its_value(written, value):
    assert eval(with_older_f_strings(written), {"w": "ab", "n": 4, "d": {"k": 2}}) == value


def test_a_newer_f_string_earns_full_marks():
    answer = 'def get_guessed_word(w, seen):\n    return f"{"".join(c if c in seen else "_ " for c in w)}"'
    assert judged("get_guessed_word", answer).passed


@ON_THE_OLDEST
@pytest.mark.parametrize(
    ("version", "source", "named"),
    [
        ("3.13.1", "def is_word_guessed[T](w, g): return set(w) <= set(g)", "3.13"),
        ("", "def is_word_guessed[T](w, g): return set(w) <= set(g)", "3.12"),
        ("3.12.4", "import itertools\ndef is_word_guessed(w, g): return itertools.batched(w, 1)", "3.12"),
    ],
)
def test_what_only_a_newer_python_has_gets_a_doubt_with_both_versions(version, source, named):
    assert f"may need Python {named}, and was judged in Python 3.11. To be sure" in in_python(version, source).doubt


@pytest.mark.parametrize("version", ["3.11.2", "3.14.0", ""])
def test_an_ordinary_slip_gets_no_doubt(version):
    report = in_python(version, changed(model("is_word_guessed"), "in secret_word:", "in secret_word"))
    assert (report.points, report.doubt) == (0, "")


@pytest.mark.parametrize("source", [CACHED, f"import sys\nsys.setrecursionlimit(5000)\n{CACHED}"])
def test_recursion_goes_as_deep_as_in_a_notebook(source):
    before = sys.getrecursionlimit()
    assert answer_to(own_assignment(DEEP), source).report.passed
    assert sys.getrecursionlimit() == before


def test_a_limit_that_the_learner_raises_is_kept_to_or_doubted():
    task = own_assignment(function_task("def total(n): return sum(range(n + 1))", "[(3,), (8000,)]"))
    deeper = "import sys\nsys.setrecursionlimit(10**6)\ndef total(n): return n and n + total(n - 1)"
    assert answer_to(task, deeper).report.passed
    assert answer_to(task, deeper.replace("n and ", "")).report.doubt


def test_a_line_that_sets_the_precision_of_decimals_is_run():
    task = own_assignment(function_task("def third(n): return f'{n / 3:.3}'", "[(1,), (2,)]"))
    answer = "import decimal\ndecimal.getcontext().prec = 3\ndef third(n): return str(decimal.Decimal(n) / 3)"
    with decimal.localcontext():
        assert answer_to(task, answer).report.passed


@pytest.mark.parametrize(
    ("won", "lost", "is_right"),
    [
        ("You won!\\nYour score is {score}", "You won!\\nThe word was {secret_word}", False),
        ("¡Ganaste! Puntos: {score}", "¡Ganaste!\\nLa palabra era {secret_word}.", False),
        ("GAME OVER\\nYou won! Score: {score}", "GAME OVER\\nThe word was {secret_word}", True),
        ("GAME OVER\\nWell done for {score} points", "GAME OVER\\nBad luck, the word was {secret_word}", True),
        ("You scored {score}\\nThanks for playing", "The word was {secret_word}\\nThanks for playing", True),
    ],
)
def test_a_loser_who_is_congratulated_is_noticed(won, lost, is_right):
    ending = f"""    score = guesses_left * len(set(secret_word))
    print(f"{won}" if guesses_left > 0 else f"{lost}")"""
    report = judged("hangman", model("hangman").partition("    if guesses_left > 0:")[0] + ending)
    assert unmet(report) == (set() if is_right else {"tells_win_from_loss"})
