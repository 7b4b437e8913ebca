"""What a check says is true, and a mend is what a teacher would write."""

import pytest

from hangman_lib.reporting.plain_text import report_text
from tests.helpers import changed, failed, find_task, judged, model, told
from tests.judging.authored import answer_to, function_task, own_assignment
from tests.judging.test_own_programs import GUESS_NUMBER
from tests.mending.samples import searcher

ALPHABET = "'abcdefghijklmnopqrstuvwxyz'"
KEPT = f"def get_available_letters(tried):\n    kept = [c for c in {ALPHABET} if c not in tried]\n    return "
SMALLEST = "def second(numbers): return sorted(numbers)[1]"
LUCKY = "def second(numbers):\n    small = min(numbers)\n    return small"


def mend_of(name, *cells):
    return searcher(*find_task(name), *cells)()


def own_mend(task, source, withheld=False):
    assignment = own_assignment(task, withheld=withheld)
    return searcher(assignment, assignment.tasks[0], source)()


@pytest.mark.parametrize(
    ("name", "above", "leftover"),
    [
        ("is_word_guessed", "    for letter in", '    secret_word = "cat"\n'),
        ("get_guessed_word", '    shown = ""', '    secret_word = "cat"\n    letters_guessed = ["a"]\n'),
        ("get_guessed_word", "    for letter in", "    letters_guessed = []\n"),
        ("get_guessed_word", "        if letter in", '        letter = "a"\n'),
        ("hangman", "    letters_guessed = []", "    print(secret_word)\n"),
        ("mark_exact", "    for ", '    word = "crane"\n'),
    ],
)
def test_a_leftover_is_deleted(name, above, leftover):
    mend = mend_of(name, changed(model(name), above, leftover + above))
    assert mend.source == model(name)
    assert "Delete" in mend.changes[0].advice


@pytest.mark.parametrize(
    "rule",
    [
        'if guess in "aeiou":\n@    lives -= 2\n@else:\n@    lives -= 1',
        'lives -= 1\n@if guess in "aeiou":\n@    lives -= 1',
        'lives -= 2 if guess in "aeiou" else 1',
    ],
)
def test_a_vowel_rule_that_is_left_over_is_deleted(rule):
    right = model("custom_hangman")
    (line,) = (line for line in right.split("\n") if line.endswith("lives -= 1"))
    source = changed(right, "lives -= 1", rule.replace("@", line.removesuffix("lives -= 1")))
    assert mend_of("custom_hangman", source).source == right


def test_a_games_line_that_breaks_is_repaired_and_not_deleted():
    mend = mend_of(
        "hangman", changed(model("hangman"), "\"You've already", "get_guesed_word(secret_word, []), \"You've already")
    )
    assert "get_guessed_word(secret_word, [])" in mend.source


def test_no_mend_leaves_a_pass_behind():
    source = (
        "def is_word_guessed(word, tried):\n    for c in word:\n        if c in tried:\n            tried.remove(c)\n"
    )
    mend = mend_of("is_word_guessed", source + "        else:\n            return False\n    return True")
    assert "        if c not in tried:\n            return False\n" in mend.source


@pytest.mark.parametrize("withheld", [False, True])
def test_an_edit_that_fits_a_few_cases_by_luck_is_not_shown(withheld):
    task = function_task(SMALLEST, "[([1, 2, 9],), ([7, 4, 5],), ([8, 3, 2, 6],)]")
    assignment = own_assignment(task, withheld=withheld)
    assert answer_to(assignment, LUCKY + " + 1").report.passed
    assert own_mend(task, LUCKY, withheld) is None


def test_few_cases_are_enough_with_the_model_at_hand_but_not_with_a_key():
    task, slip = function_task(SMALLEST, "[([1, 2, 9],), ([7, 4, 5],)]"), changed(SMALLEST, "[1]", "[2]")
    assert own_mend(task, slip).source == SMALLEST
    assert own_mend(task, slip, withheld=True) is None


def test_a_string_is_not_said_to_be_a_list():
    mend = mend_of("mark_counted", SPARE)
    assert "`list(word)`" in mend.changes[0].advice
    assert "changes both" not in mend.changes[0].advice


SPARE = """def mark_counted(guess, word):
    spare = word
    marks = ["Y" if one == other else "-" for one, other in zip(guess, word)]
    for place in range(5):
        if marks[place] == "Y":
            spare.remove(guess[place])
    for place in range(5):
        if marks[place] == "-" and guess[place] in spare:
            marks[place] = "y"
            spare.remove(guess[place])
    return "".join(marks)"""


@pytest.mark.parametrize(
    ("value", "said"),
    [
        ("(c for c in word)", "a value of type generator"),
        ("type('Score', (), {'n': len(word)})()", "a value of type Score"),
        ("[iter(word)]", "cannot read"),
        ("word * 200_000", "too large to show"),
        ("__import__('decimal').Decimal(len(word))", "returned  Decimal('1')"),
    ],
)
def test_nothing_is_claimed_of_a_value_that_was_not_seen(value, said):
    report = judged("scrabble_score", f"def scrabble_score(word): return {value}")
    assert said in report_text(report)
    assert "same answer" not in str(report)


def test_the_rule_to_mend_first_is_the_one_that_the_mend_is_for():
    source = changed(model("hangman"), "-= 2", "-= 1", '    print(f"The word has {len(secret_word)} letters.")\n', "")
    report = judged("hangman", source)
    assert "vowel" not in report.first_to_mend[0]
    assert "vowel" in report._replace(mend=mend_of("hangman", source)).first_to_mend[0]


@pytest.mark.parametrize("name", ["mark_exact", "mark_elsewhere", "mark_arrows"])
def test_five_symbols_are_not_crossed_out_for_being_the_wrong_ones(name):
    assert "exact_text" not in failed(judged(name, changed(model(name), '"Y"', '"X"')))
    assert failed(judged(name, changed(model(name), "return marks", "return list(marks)"))) == {"exact_text"}


@pytest.mark.parametrize("test", ["len(a) == len(b)", "len(a) <= len(b)", "len(set(a)) == len(b)"])
def test_comparing_lengths_earns_nothing(test):
    assert judged("is_word_guessed", f"def is_word_guessed(a, b): return {test}").points == 0


def test_a_rule_is_not_crossed_out_for_a_fault_that_is_not_its_own():
    report = judged("clean_word", changed(model("clean_word"), "return word", "return [word]"))
    assert (failed(report), report.points) == ({"lower_case"}, 0)


def test_a_second_edit_does_not_quote_what_the_first_left():
    mend = mend_of("get_guessed_word", changed(model("get_guessed_word"), '+= "_ "', '+= " -"'))
    assert (len(mend.changes), mend.is_intricate) == (1, True)


def test_a_crash_on_a_miss_is_charged_to_the_rule_about_misses():
    source = "def is_word_guessed(a, b):\n    left = set(a)\n    for c in b: left.remove(c)\n    return not left"
    assert failed(judged("is_word_guessed", source)) == {"wrong_guesses"}


@pytest.mark.parametrize(
    ("name", "source", "said"),
    [
        (
            "get_available_letters",
            f"import string\n{changed(KEPT, ALPHABET, 'string.ascii_uppercase')}''.join(kept)",
            "capital",
        ),
        ("get_available_letters", KEPT + "str(kept)", "`str` of a list keeps its brackets"),
        ("get_available_letters", KEPT + "[''.join(kept)]", "the one item of a list"),
        (
            "get_guessed_word",
            changed(model("get_guessed_word"), "return shown", "return [shown]"),
            "the one item of a list",
        ),
        ("is_word_guessed", "def is_word_guessed(a, b): return len(a) == len(b)", "the two lengths alone"),
        ("word_of_the_day", changed(model("word_of_the_day"), "len(words)", "3"), "`% len(words)`"),
        (
            "mark_exact",
            "def mark_exact(g, w): return ''.join('-Y'[w[g.index(c)] == c] for c in g)",
            "a repeated letter",
        ),
        (
            "next_guess",
            "def next_guess(words, tried): return min(set(''.join(words)) - set(tried))",
            "first in the alphabet",
        ),
        (
            "next_guess",
            "def next_guess(words, tried): return [c for c in ''.join(words) if c not in tried][0]",
            "first candidate",
        ),
        ("hangman", "def hangman(word): print(len(word))", "`input`"),
        ("herdle_game", "def herdle_game(word): print('Welcome')", "Use `input`"),
    ],
)
def test_a_wrong_answer_is_told_what_is_wrong(name, source, said):
    assert said in told(name, source)


def test_an_instructors_program_that_only_prints_is_told_of_input():
    assert "`input`" in report_text(answer_to(own_assignment(GUESS_NUMBER), "def guess_number(): print('Hi')").report)


@pytest.mark.parametrize(("old", "new"), [("count > best_count", "count < best_count"), ("in word]", "in candidates]")])
def test_a_slip_in_a_strategy_is_mended(old, new):
    assert mend_of("next_guess", changed(model("next_guess"), old, new)).source == model("next_guess")


def test_a_rules_approach_is_given_only_when_no_line_can_be_named():
    cases = "[([random.randint(0, 99) for _ in range(4)],) for _ in range(30)]"
    task = function_task(SMALLEST, cases).replace("points=1", "points=1, how='Sort them first.'")
    for source, is_given in ((LUCKY, True), (changed(SMALLEST, "[1]", "[2]"), False)):
        report = answer_to(own_assignment(task), source).report._replace(mend=own_mend(task, source))
        assert ("Sort them first." in report_text(report)) == is_given
