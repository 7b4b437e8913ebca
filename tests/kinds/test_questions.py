"""Multiple choice and short answers."""

import json

import pytest

from tests.judging.authored import answer_to, own_assignment
from tests.kinds.authored import says


@pytest.mark.parametrize(
    ("answer", "points"), [("4", 1), ("4.0", 1), ("' 4 '", 1), ("'FOUR'", 1), ("5", 0), ("four", 0)]
)
def test_a_short_answer_goes_by_its_value(answer, points):
    question = own_assignment("task = ShortQuestion('n', answer=[4, 'four'])", withheld=True)
    assert answer_to(question, f"n = {answer}").report.points == points


def test_a_verdict_that_is_kept_back_is_not_in_the_release():
    def released(letter):
        question = f"task = ChoiceQuestion('q', ['x', 'y'], answer='{letter}', wrong={{}}, marked_at_once=False)"
        return own_assignment(question, withheld=True), own_assignment(question)

    (students, graders), (others, _) = released("a"), released("b")
    assert json.dumps(students.course.settings["own"].stored) == json.dumps(others.course.settings["own"].stored)
    assert says(students, "q = 'a'") == says(students, "q = 'b'")
    assert "one of the letters" in says(students, "q = 'z'")
    assert answer_to(graders, "q = 'A'").report.passed


@pytest.mark.parametrize(
    ("answer", "points"),
    [
        ("a and c", 1),
        ("a y c", 1),
        ("a, und c", 1),
        ("a и c", 1),
        ("a和c", 1),
        ("a b c", 0),
        ("a y b", 0),
        ("a, e, c", 0),
        ("a and a and c", 1),
        ("aa and c", 1),
    ],
)
def test_two_letters_may_be_joined_in_any_language(answer, points):
    question = own_assignment("task = ChoiceQuestion('q', ['1', '2', '3'], answer='ac')")
    assert answer_to(question, f"q = {answer!r}").report.points == points
