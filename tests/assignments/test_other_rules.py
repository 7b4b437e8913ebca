"""The judge under a course's own rules and points."""

import itertools

import pytest

from hangman_lib.catalogue import Catalogue
from hangman_lib.games.rules import BUDGETS
from hangman_lib.judging.judge import best_answer
from hangman_lib.reporting.plain_text import report_text
from hangman_lib.settings import Settings
from hangman_lib.source.code import codes_of
from hangman_lib.source.code_file import CodeFile
from tests.helpers import LEARNERS, changed, failed, model, unmet

SLIPS = {"repeat_is_free", "non_letter_is_free", "one_letter_at_a_time"}


def task_under(name, points=(), **rules):
    return Catalogue(dict.fromkeys(Catalogue(), Settings(rules, dict(points)))).find(name)


def game(name="hangman", **rules):
    return task_under(name, **rules)[1].answer_text(solved=True)


def judged(source, name="hangman", seed="visible", points=(), **rules):
    return best_answer(*task_under(name, points, **rules), codes_of([CodeFile("work.py", (source,))]), seed).report


def some_of(*choices, every):
    """Return each combination. `every` is a prime, so that those which are not slow still have each single choice."""
    combinations = enumerate(itertools.product(*choices))
    return [pytest.param(*each, marks=[pytest.mark.slow] * bool(place % every)) for place, each in combinations]


@pytest.mark.parametrize(("guesses", "cost", "warnings"), some_of(BUDGETS, range(4), (None, 0, 1, 3, 10), every=13))
def test_every_hangman_that_may_be_set_has_a_model_that_passes(guesses, cost, warnings):
    rules = {"guesses": guesses, "vowel_cost": cost, "warnings": warnings}
    report = judged(game(**rules), seed=str(rules), **rules)
    assert report.points == 14, report_text(report)


@pytest.mark.parametrize(
    ("guesses", "cost", "own_guesses", "own_cost"),
    some_of((4, 5, 6, 8, 11, 16), range(4), (4, 6, 8, 16), range(4), every=13),
)
def test_a_game_for_another_course_fails_just_the_rules_that_differ(guesses, cost, own_guesses, own_cost):
    source = game(guesses=own_guesses, vowel_cost=own_cost)
    report = judged(source, seed=source, guesses=guesses, vowel_cost=cost)
    differ = {"starts_with_six": guesses != own_guesses, "vowel_costs_two": cost != own_cost}
    assert unmet(report) == {rule for rule in differ if differ[rule]}, report_text(report)


@pytest.mark.parametrize(
    ("asked", "given", "lost"),
    [
        (3, None, {"warnings_run_out"}),
        (3, 4, {"warnings_run_out"}),
        (3, 2, {"repeat_is_free"}),
        (3, 0, SLIPS | {"warnings_run_out"}),
        (0, None, SLIPS | {"warnings_run_out"}),
        (None, 3, {"repeat_is_free"}),
    ],
)
def test_warnings(asked, given, lost):
    assert unmet(judged(game(warnings=given), warnings=asked)) == lost


@pytest.mark.parametrize(
    ("old", "new", "lost"),
    [
        ('print("Good guess!")', 'print("Good guess!"); warnings_left = 3', "warnings_run_out"),
        (
            "if warnings_left > 0:",
            "if guess in letters_guessed: pass\n            elif warnings_left > 0:",
            "warnings_run_out",
        ),
        ("if warnings_left > 0:", "if warnings_left > 0 and not guess.isdigit():", "non_letter_is_free"),
        (
            "            else:\n                guesses_left -= 1\n        elif",
            "            elif guesses_left > 1:\n                guesses_left -= 1\n        elif",
            "warnings_run_out",
        ),
        ("len(guess) != 1 or", "len(guess) > 1 or", "one_letter_at_a_time"),
    ],
)
def test_one_fault_with_warnings_costs_once(old, new, lost):
    assert unmet(judged(changed(game(warnings=3), old, new), warnings=3)) == {lost}


def test_a_textbook_game_with_three_warnings_loses_nothing_for_them():
    source = (LEARNERS / "submissions/textbook_warnings_rule.py").read_text(encoding="utf-8")
    assert unmet(judged(source, warnings=3)) == unmet(judged(source)) - {"repeat_is_free"}


@pytest.mark.parametrize("lives", [(16, 10, 4), (5, 5, 5), (4, 9, 12)])
def test_the_challenges_levels(lives):
    rules = dict(zip(("easy", "medium", "hard"), lives, strict=True))
    assert judged(game("custom_hangman", **rules), "custom_hangman", **rules).passed
    assert unmet(judged(model("custom_hangman"), "custom_hangman", **rules)) == {"lives_by_level"}


@pytest.mark.parametrize(("attempts", "own"), some_of(range(3, 11), range(3, 11), every=3))
def test_herdles_attempts(attempts, own):
    report = judged(game("herdle_game", attempts=own), "herdle_game", seed=str(own), attempts=attempts)
    assert unmet(report) == ({"six_attempts"} if own != attempts else set()), report_text(report)


@pytest.mark.parametrize(
    ("points", "right", "wrong_vowel"),
    [
        ({"hangman": 10}, 10, 9.285714),
        ({"hangman.score_is_right": 0}, 13, 12),
        ({"hangman.vowel_costs_two": 0}, 13, 13),
        ({"hangman": 20, "hangman.vowel_costs_two": 5}, 20, 15),
    ],
)
def test_points(points, right, wrong_vowel):
    reports = [judged(source, points=points) for source in (model("hangman"), game(vowel_cost=1))]
    assert [(report.points, report.max_points) for report in reports] == [(right, right), (wrong_vowel, right)]
    assert not {f"hangman.{result.id}" for result in reports[0].results} & {key for key in points if not points[key]}


def test_a_course_that_drops_the_first_rule_takes_scripts_and_still_says_why_a_game_cannot_be_played():
    points = {"hangman.uses_secret_word": 0}
    assert judged((LEARNERS / "faults/script.py").read_text(), points=points).passed
    report = judged("def hangman(word): print(word)", points=points)
    assert (report.points, report.max_points, failed(report)) == (0, 13.5, {"uses_secret_word"})
