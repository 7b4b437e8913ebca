"""Multiple choice and short answers."""

import json

import pytest

from hangman_lib.judging.workshop import TaskError
from tests.helpers import graded, rows, run, submit
from tests.judging.authored import answer_to, own_assignment
from tests.kinds.authored import says
from tests.publishing.editing import text_of, told

PRINTS = "What does this print?\n\n```python\nprint(x)\n```"
WHICH_TYPE = "You have seen what `print(x)` prints. Which type cannot be changed?"


@pytest.mark.parametrize(
    ("answer", "points"), [("4", 1), ("4.0", 1), ("' 4 '", 1), ("'FOUR'", 1), ("5", 0), ("four", 0)]
)
def test_a_short_answer_goes_by_its_value(answer, points):
    question = own_assignment("task = ShortQuestion('n', answer=[4, 'four'], marked_at_once=True)", withheld=True)
    assert answer_to(question, f"n = {answer}").report.points == points


def test_a_verdict_that_is_kept_back_is_not_in_the_release():
    def released(letter):
        question = f"task = ChoiceQuestion('q', ['x', 'y'], answer='{letter}', wrong={{}})"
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


@pytest.mark.parametrize("withheld", [False, True])
@pytest.mark.parametrize(
    ("options", "lesson", "right", "wrong"),
    [
        ("answer='HELLO'", "", ["'HELLO'", "' HELLO '"], ["'hello'", "'Hello'"]),
        ("answer='hELLO'", "", ["'hELLO'"], ["'hello'"]),
        ("answer='Tuple'", "", ["'tuple'", "'TUPLE.'"], ["'list'"]),
        ("answer='Tuple'", WHICH_TYPE, ["'tuple'"], ["'list'"]),
        ("answer='ValueError'", "Which error does `print(int('a'))` raise?", ["'valueerror'"], ["'TypeError'"]),
        ("answer='CPU'", "Which part runs the instructions?", ["'cpu'"], ["'RAM'"]),
        ("answer='print'", "Which function prints a line?", ["'Print'"], ["'input'"]),
        ("answer='hello'", PRINTS, ["'hello'"], ["'HELLO'", "'Hello'"]),
        ("answer='hello'", "Give the value of `'Hello'.lower()`.", ["'hello'"], ["'Hello'"]),
        ("answer='True'", "¿Qué imprime `print(1 < 2)`?", ["True", "'True'"], ["'true'"]),
        ("answer='[1, 2]'", PRINTS, ["[1, 2]", "'[1,2]'"], ["(1, 2)"]),
        ("answer='2.0'", "", ["'2.0'", "2.0", "'2,0'"], ["'2'", "2"]),
        ("answer='2'", "", ["'2'", "2"], ["'2.0'", "2.0"]),
        ("answer='2.50'", "", ["'2.50'", "2.50  # so"], ["'2.5'", "2.5"]),
        ("answer='0.5'", "", ["'0.50'", "1 / 2"], ["5"]),
        ("answer=2", PRINTS, ["2.0", "'2.00'"], ["3"]),
        ("answer=1500", "", ["'1,500'", "1,500"], ["1.5"]),
        ("answer=(3, 5)", "", ["3,5", "'(3,5)'"], ["3.5"]),
        ("answer='HELLO', exact=False", PRINTS, ["'hello'"], ["'hell'"]),
        ("answer='2.0', exact=False", "", ["2"], ["3"]),
        ("answer='a,  B.', exact=True", "", ["' a,  B.'", "'a,\u00a0 B.'"], ["'a, B.'", "'a,  B'", "'a,  b.'"]),
        ("answer='hello', wrong={'Hello': 'No.'}", "", ["'hello'"], ["'Hello'"]),
        ("answer=3.5, wrong={'3,5': 'Python has a point.'}", "", ["3.5"], ["'3,5'"]),
        ("answer='\u22123.5'", "", ["-3.5"], ["3.5"]),
        (
            "answer=-3.5",
            "",
            ["'\u22123.5'", "'-3.5\u202c'", "'-3,5'", "-3,5", "\u22123.5", "-3.5\u200b", "\u201c\u20133.5\u201d"],
            ["3.5", "'-35'", "-3, 5", "\u22123.6"],
        ),
    ],
)
def test_an_answer_is_compared_as_the_question_asks(options, lesson, right, wrong, withheld):
    question = own_assignment(
        f"task = ShortQuestion('q', {options}, marked_at_once=True)", withheld=withheld, lesson=lesson
    )
    assert [each for each in (*right, *wrong) if answer_to(question, f"q = {each}").report.passed] == right


def test_a_strict_question_says_so_before_and_after():
    question = own_assignment("task = ShortQuestion('q', answer='HELLO')")
    assert "Capital letters count." in question.tasks[0].cells([])
    assert "`exact=False`" in question.tasks[0].proof_summary()
    assert "matters how the answer is written" in says(question, "q = 'hello'")
    assert "matters how" not in says(question, "q = 'bye'")


def test_a_line_that_cannot_be_read_is_not_taken_for_no_answer():
    question = own_assignment("task = ShortQuestion('q', answer='two words')")
    assert "in quotation marks" in says(question, "q = two words")
    assert "not attempted" in says(question, question.tasks[0].own_stub())


def test_a_release_holds_only_digests():
    students = own_assignment(
        "task = ShortQuestion('q', answer='HELLO', wrong={'Howdy': 'No.'}, marked_at_once=True)", withheld=True
    )
    stored = json.dumps(students.course.settings["own"].stored).lower()
    assert "replies" in stored
    assert "hello" not in stored
    assert "howdy" not in stored


def test_a_key_of_the_first_format_marks_as_it_did():
    short, choice = (
        own_assignment(f"task = {each}", withheld=True)
        for each in ("ShortQuestion('q', answer=0)", "ChoiceQuestion('q', ['x', 'y', 'z'], answer='b')")
    )
    # Of answer=["HELLO", "2.0", "\u22127"] with wrong={"Bye": "Not that."}, and of answer="ac".
    right = dict.fromkeys(["0d7360e387070eef", "8ae9e1385b5fe12a", "cd41f7a579a71131"], "")
    short.tasks[0].key = {"replies": {**right, "7b18711472a1ee19": "Not that."}}
    choice.tasks[0].key = {"replies": {"74bd71c0d34766e9": ""}}
    assert [answer_to(short, f"q = {each!r}").report.points for each in ("hello", 2, "\u22127", 3)] == [1, 1, 1, 0]
    assert "Not that." in says(short, "q = 'bye'")
    assert [answer_to(choice, f"q = {each!r}").report.points for each in ("c, a", "a")] == [1, 0]


@pytest.mark.parametrize("withheld", [False, True])
def test_part_marks_do_not_pay_for_choosing_everything(withheld):
    source = "task = ChoiceQuestion('q', list('vwxyz'), points=6, answer='ac', part_marks=True, marked_at_once=True)"
    question = own_assignment(source, withheld=withheld)
    expected = {"ac": 6, "a\u200bc": 6, "a": 3, "abc": 4, "ab": 1, "abd": 0, "b": 0, "abcde": 0, "aa": 3}
    assert {each: answer_to(question, f"q = {each!r}").report.points for each in expected} == expected
    assert "partly right" in says(question, "q = 'a'")


@pytest.mark.parametrize(
    "task", ["ShortQuestion('q', answer=1, exact='yes')", "ChoiceQuestion('q', [1, 2], exact=True)"]
)
def test_a_wrong_option_is_refused(task):
    with pytest.raises(TaskError, match="`exact`"):
        own_assignment(f"task = {task}").tasks  # noqa: B018


def test_a_pasted_sign_costs_nothing_in_the_notebook(course, session, monkeypatch):
    quiz_in(course, "task = ShortQuestion('q', answer=-3.5, marked_at_once=True)")
    monkeypatch.chdir(course / "release/quiz")
    with pytest.raises(SyntaxError):
        session("q = \u22123.5")
    assert "all correct" in session("hangman_lib.check('q')")


@pytest.mark.slow
def test_part_marks_reach_the_gradebook_under_both_graders(course):
    quiz_in(course, "task = ChoiceQuestion('q', list('wxyz'), points=2, answer='ac', part_marks=True)")
    assert "takes a share away" in text_of(course / "release/quiz/1_quiz.ipynb")
    expected = {"ac": 2, "a": 1, "abcd": 0}
    for letters in expected:
        submit(course, letters, {"q": f"q = {letters!r}"}, "quiz")
    assert {student: float(row["points"]) for student, row in graded(course, assignment="quiz").items()} == expected
    (course / "nbgrader_config.py").unlink()
    run("nbgrader", "autograde", "quiz", "--force", cwd=course)
    run("nbgrader", "export", "--assignment=quiz", cwd=course)
    assert {student: float(row["score"]) for student, row in rows(course / "grades.csv").items()} == expected


def quiz_in(course, task):
    (folder := course / "assignments/quiz").mkdir(parents=True)
    (folder / "1_quiz.py").write_text(f"# %%\nfrom hangman_lib.authoring import *\n{task}\n", encoding="utf-8")
    told(course, "build", "quiz")
