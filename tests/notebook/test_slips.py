"""A beginner's slips get advice that can be acted on, and the same points live as from the saved notebook."""

import pytest

from tests.helpers import TASKS, changed, judged, model, stub, told

RIGHT, STUB = model("mark_exact"), stub("mark_exact")
CHECK = "hangman_lib.check('mark_exact')"
GAME_CHECK = "hangman_lib.check('hangman')"
MARKS = "''.join('Y' if guess[i] == word[i] else '-' for i in range(5))"
DAY = "def word_of_the_day(words, day):\n    return words[{} % len(words)]"


def run_and_fail(session, cell):
    with pytest.raises((SyntaxError, NameError)):
        session(cell)


@pytest.mark.parametrize("before", ["", STUB, RIGHT])
def test_an_older_version_does_not_stand_in_for_one_with_a_syntax_error(session, before):
    session(before)
    run_and_fail(session, changed(RIGHT, "==", "="))
    assert "0 of 2 points" in session(CHECK)
    for cell in (CHECK, "hangman_lib.play('mark_exact')"):
        assert "'='? One `=` stores a value" in session(cell)
    assert "all correct" in session(RIGHT, CHECK)


@pytest.mark.parametrize("before", ["", STUB])
@pytest.mark.parametrize(
    ("cell", "advice"),
    [
        (changed(RIGHT, "    return", "return"), "This line is outside the function"),
        (f"def helper()\n    pass\n{RIGHT}", "Line 1: def helper()"),
    ],
)
def test_a_syntax_error_beside_the_function_is_named(session, before, cell, advice):
    session(before)
    run_and_fail(session, cell)
    shown = session(CHECK)
    assert advice in shown
    assert shown.endswith(f"\n{judged('mark_exact', cell).points:.1f}")


@pytest.mark.parametrize("line", [f"return {MARKS}", f"marks = {MARKS}"])
def test_code_at_the_left_edge_is_noticed(session, line):
    run_and_fail(session, STUB + line)
    assert "Your code is outside `mark_exact`" in session(CHECK)
    assert "Your code is outside `mark_exact`" in told("mark_exact", STUB + line)


@pytest.mark.parametrize("line", ["print(mark_exact(guess, word))", "guess = 'crane'", "def mark_arrows(g, w): 1 / 0"])
def test_a_trial_or_another_task_is_not_taken_for_a_misplaced_answer(line):
    assert "There is no answer" in told("mark_exact", STUB + line)


@pytest.mark.parametrize("name", ["Mark_Exact", "markexact", "my_mark_exact"])
def test_a_renamed_function_is_noticed(session, name):
    renamed = changed(RIGHT, "def mark_exact", f"def {name}")
    assert f"Is `{name}` your answer?" in session(STUB, renamed, CHECK)
    assert f"Is `{name}` your answer?" in told("mark_exact", renamed)


def test_a_def_pasted_under_the_def_is_noticed(session):
    twice = f"def mark_exact(guess, word):\n    def mark_exact(guess, word):\n        return {MARKS}"
    assert "is there twice" in session(twice, CHECK)
    assert "is there twice" not in session(RIGHT, CHECK)


@pytest.mark.parametrize(
    ("argument", "advice"),
    [("'Mark Exact'", "Did you mean `mark_exact`?"), ("mark_exact('crane', 'crate')", "no brackets after it")],
)
def test_a_wrong_name_gets_advice(session, argument, advice):
    assert advice in session(RIGHT, f"hangman_lib.hint({argument})")


@pytest.mark.parametrize(
    ("name", "source"),
    [
        (
            "mark_exact",
            f"marks = []\ndef mark_exact(guess, word):\n    marks.extend({MARKS})\n    return ''.join(marks)",
        ),
        ("scrabble_score", "total = 0\n" + changed(model("scrabble_score"), "total = 0", "global total")),
    ],
)
def test_a_function_that_is_right_only_once_loses_points(name, source):
    report = judged(name, source)
    assert 0 < report.points < report.max_points
    assert "kept from one call to the next" in told(name, source)


@pytest.mark.parametrize(
    ("name", "source", "advice"),
    [
        ("word_of_the_day", DAY.format("(day - date(2022, 1, 1)).days"), "`from datetime import date`"),
        ("word_of_the_day", DAY.format("(day - day)"), "Its `.days` is the number"),
        ("word_of_the_day", "from datetime import *\n" + DAY.format("(day - datetime(2022, 1, 1))"), "not `datetime`"),
        ("is_word_guessed", "def is_word_guessed(w, g): return false", "start with a capital"),
        ("clean_word", changed(model("clean_word"), "word.lower()", "word.lower"), "without calling it"),
        ("hangman", changed(model("hangman"), ".lower()", ".lower"), "named but not called"),
        ("clean_word", changed(model("clean_word"), "raise ValueError", "raise Exception"), "wrong kind of error"),
        ("words_for", "def words_for(w, d):\n    print(w)\n    raise ValueError", "You print the answer"),
        ("herdle_game", "def herdle_game(word): input('Attempt', 1)", "`input` takes one string"),
        ("mark_exact", changed(RIGHT, "range(5)", "range(1, 5)"), "The first letter gets no mark"),
    ],
    ids=lambda value: value[:20],
)
def test_a_common_slip_is_explained(name, source, advice):
    assert advice in told(name, source)


def test_a_helper_that_only_the_check_has_is_named(session):
    assert "does not have `get_available_letters`, `get_guessed_word` and" in session(model("hangman"), GAME_CHECK)
    helpers = map(model, ("is_word_guessed", "get_guessed_word", "get_available_letters"))
    assert "does not have" not in session(*helpers, GAME_CHECK)


def test_no_untouched_stub_is_taken_for_a_slip():
    assert all("There is no answer" in told(task.name, stub(task.name)) for task in TASKS)
