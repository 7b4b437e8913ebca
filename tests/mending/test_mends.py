"""Advice is proved on the learner's own code."""

import json

import pytest

from tests.helpers import as_script, changed, find_task, judged, model, run, told
from tests.judging.authored import function_task, own_assignment
from tests.judging.test_own_programs import GUESS_NUMBER
from tests.mending.samples import samples, searcher

RECORDED_FIRST = """def hangman(secret_word):
    left, tried = 6, []
    print(len(secret_word), "letters")
    while left > 0 and not is_word_guessed(secret_word, tried):
        print(left, get_available_letters(tried), get_guessed_word(secret_word, tried))
        guess = input("? ").lower()
        tried.append(guess)
        if len(guess) != 1 or not guess.isalpha() or guess in tried:
            print("Again")
            continue
        if guess in secret_word:
            print("Hit")
        else:
            print("Miss")
            left -= 2 if guess in "aeiou" else 1
    print(f"Won {left * len(set(secret_word))}" if left > 0 else f"Lost {secret_word}")"""


def mend_of(name, *cells):
    return searcher(*find_task(name), *cells)()


@pytest.mark.parametrize(
    ("name", "old", "new", "line", "advice"),
    [
        (
            "get_guessed_word",
            '    shown = ""\n    for letter in secret_word:',
            '    for letter in secret_word:\n        shown = ""',
            5,
            "runs again on every pass",
        ),
        ("get_guessed_word", "in secret_word:", "in letters_guessed:", 5, "goes through `letters_guessed`"),
        ("get_guessed_word", '        else:\n            shown += "_ "\n', "", 6, "is false, nothing happens"),
        ("get_guessed_word", "        else:\n    ", "", 8, "also runs when the test above it was true"),
        ("get_guessed_word", "if letter in", "if letter ==", 6, "Should it look inside?"),
        ("get_guessed_word", "        else:\n    ", "    else:\n", 8, "lined up with the loop"),
        ("get_guessed_word", "+= letter", '+= "letter"', 7, "quotation marks"),
        ("get_guessed_word", "if letter in", "if secret_word in", 6, "uses `secret_word`"),
        ("get_available_letters", "letter not in", "letter !=", 6, "Should it look inside?"),
        (
            "is_word_guessed",
            "    return True",
            "        else:\n            return True",
            8,
            "before the loop has seen everything",
        ),
        ("is_word_guessed", "return False", "return None", 6, "`None`"),
        ("is_word_guessed", "in secret_word:", "in secret_word", 4, "What must such a line end with?"),
        (
            "hangman",
            "left > 0 and not is_word_guessed(secret_word, letters_guessed)",
            "left > 0 and not is_word_guessed",
            9,
            "does not call it",
        ),
        ("hangman", 'if guess in "aeiou":', 'if guess in "aeiou"', 26, "What must such a line end with?"),
        ("hangman", "len(guess) != 1 or ", "", 16, '`"fg" in "efgh"` is true'),
        ("hangman", "while guesses_left > 0", "while guesses_left >= 0", 9, "two sides are equal"),
    ],
)
def test_a_slip_is_placed_and_its_mend_passes(name, old, new, line, advice):
    mend = mend_of(name, changed(model(name), old, new))
    assert (mend.changes[0].line, mend.is_whole) == (line, True)
    assert advice in mend.changes[0].advice
    assert judged(name, mend.source, seed="another").passed


@pytest.mark.parametrize(
    ("name", "source", "line"),
    [
        ("hangman", RECORDED_FIRST, 7),
        (
            "is_word_guessed",
            "def is_word_guessed(word, tried):\n    if word in tried:\n        return True\n    return False",
            2,
        ),
        (
            "get_available_letters",
            "import string\ndef get_available_letters(tried):\n    s = string.ascii_lowercase\n    for c in tried:\n        s.replace(c, '')\n    return s",
            5,
        ),
        (
            "hangman",
            "import random\nsecret_word = random.choice(['otter', 'plank'])\n"
            + changed(as_script("hangman"), "-= 2", "-= 1"),
            26,
        ),
    ],
)
def test_other_shapes_of_code(name, source, line):
    assert mend_of(name, source).changes[0].line == line


def test_nested_loops_and_a_right_answer_in_quotation_marks_get_advice():
    nested = (
        "def {}(*given):\n    s = ''\n    for c in {}:\n        for g in given[-1]:\n            s += {}\n    return s"
    )
    assert "one piece for each letter" in told(
        "get_guessed_word", nested.format("get_guessed_word", "given[0]", "c if c == g else '_ '")
    )
    assert "more than once" in told(
        "get_available_letters", nested.format("get_available_letters", "'abcdefghijklmnopqrstuvwxyz'", "c * (c != g)")
    )
    assert "quotation marks" in told(
        "get_guessed_word", changed(model("get_guessed_word"), "return shown", """return "'" + shown + "'" """)
    )


def test_two_edits_are_found_with_an_answer_key_and_keep_their_own_line_numbers():
    task = function_task(
        "def f(a): return sum(n for n in a if n > 0)",
        "[([random.randint(-3, 3) for _ in range(n % 9)],) for n in range(36)]",
    )
    assignment = own_assignment(task, withheld=True)
    source = (
        "def f(a):\n    for n in a:\n        total = 0\n        if n < 0:\n            total += n\n    return total"
    )
    mend = searcher(assignment, assignment.tasks[0], "x = 1", source)()
    assert (sorted(change.line for change in mend.changes), mend.is_whole) == ([3, 4], True)


def test_an_instructors_own_program_is_mended():
    assignment = own_assignment(GUESS_NUMBER)
    mend = searcher(assignment, assignment.tasks[0], changed(assignment.tasks[0].model_source, "None, 0", "None, 1"))()
    assert (mend.changes[0].code, mend.is_whole) == ("secret, guess, guesses = random.randint(1, 100), None, 1", True)


def test_a_mend_of_one_fault_among_several_breaks_nothing():
    source = changed(model("hangman"), "-= 2", "-= 1", '    print(f"The word has {len(secret_word)} letters.")\n', "")
    mend = mend_of("hangman", source)
    assert (mend.points, mend.is_whole, judged("hangman", mend.source).points) == (13.5, False, 13.5)


@pytest.mark.parametrize("source", ["def is_word_guessed(w, g): return 'no idea'", model("is_word_guessed"), "x = ("])
def test_nothing_is_said_that_is_not_proved(source):
    assert mend_of("is_word_guessed", source) is None


@pytest.mark.slow
def test_the_right_line_is_named_six_times_in_seven():
    slips = samples("single_slips.txt")[::2]
    mends = [(mend_of(name, source), lines) for (name, *lines), source in slips]
    assert sum(bool(mend and str(mend.changes[0].line) in lines) for mend, lines in mends) >= len(slips) * 6 / 7


def test_check_mends_in_the_sandbox_only_when_asked_and_as_the_notebook_does(tmp_path):
    source = changed(model("is_word_guessed"), "    return True", "        return True") + changed(
        model("hangman"), "-= 2", "-= 1"
    )
    (tmp_path / "work.py").write_text(source)
    assert '"mend"' not in run("hangman-course", "check", tmp_path / "work.py", "--json").stdout
    tasks = json.loads(run("hangman-course", "check", tmp_path / "work.py", "--json", "--mend").stdout)["tasks"]
    for name in ("is_word_guessed", "hangman"):
        local = mend_of(name, source)
        assert tasks[name]["mend"] == {
            "line": local.changes[0].line,
            "advice": local.changes[0].advice,
            "source": local.source,
        }
    assert "+     return True" in run("hangman-course", "check", tmp_path / "work.py", "--mend").stdout


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("len(guess) != 1 or ", "", 'in "abcdefghijklmnopqrstuvwxyz"` is true'),
        ("elif guess in letters_guessed:", "elif False:", "answers a repeat just like a new guess"),
        (
            'letters_guessed.append(guess)\n            print("Incorrect',
            'print("Incorrect',
            "Are misses remembered too?",
        ),
        ('that letter.")', 'that letter."); guesses_left -= 1', "notices the repeat, and goes on to count it"),
    ],
)
def test_the_commonest_failures_of_games_say_why(old, new, why):
    assert why in " ".join(
        each.finding.diagnosis for each in judged("hangman", changed(model("hangman"), old, new)).failures
    )


def test_a_next_step_is_not_offered_to_those_who_took_it():
    assert "`all`" in told("is_word_guessed", model("is_word_guessed"))
    assert "`all`" not in told("is_word_guessed", "def is_word_guessed(w, g): return all(c in g for c in w)")
    assert "join" not in told(
        "get_guessed_word", "def get_guessed_word(w, g): return ''.join(c if c in g else '_ ' for c in w)"
    )
