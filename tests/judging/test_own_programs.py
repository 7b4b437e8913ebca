"""An instructor's own interactive programs, in any shape and wording."""

import re

import pytest

from autograder.course.task_files import lessons_in
from hangman_lib.judging.judge import best_answer
from hangman_lib.reporting.plain_text import report_text
from hangman_lib.source.code import codes_of
from hangman_lib.source.code_file import read_code
from tests.helpers import LEARNERS, ROOT, changed, unmet
from tests.judging.authored import answer_to, own_assignment

EXAMPLE = (ROOT / "autograder/examples/1_guess_number.py").read_bytes()
GUESS_NUMBER = lessons_in("assignments/own", {"1.py": EXAMPLE})[0].tasks[0][1]
HANDS = """
import random
def hands():
    while True:
        mine, theirs = input("Hand? "), random.choice(["rock", "paper", "scissors"])
        if mine != theirs:
            return print("Win" if (mine, theirs) in [("rock", "scissors"), ("paper", "rock"), ("scissors", "paper")] else "Lose")
        print("Again")
"""
HANDS_RULES = """
task = ProgramTask(hands, secrets=["rock", "paper", "scissors"])
@task.rule()
def tells_win_from_loss(play):
    assert play("rock", secret="scissors").reply != play("rock", secret="paper").reply
@task.rule()
def a_tie_is_played_again(play):
    assert play("rock", "rock", secret=["rock", "rock"]).asks_again
    assert play("rock", "rock", secret=["rock", "paper"]).over
"""
DRAW = 'random.choice(["rock", "paper", "scissors"])'


@pytest.mark.parametrize("path", sorted((LEARNERS / "guess_number").iterdir()), ids=lambda path: path.stem)
def test_a_guessing_game_gets_its_label(path):
    file, assignment = read_code(path.name, path.read_bytes()), own_assignment(GUESS_NUMBER)
    fails, either = (
        set(re.findall(r"\w+_\w+", " ".join(re.findall(f"(?m)^# {heading}: (.*)", file.cells[0]))))
        for heading in ("fails", "open")
    )
    assert unmet(best_answer(assignment, assignment.tasks[0], codes_of([file])).report) - either == fails - either


def test_the_example_has_at_most_sixty_lines_of_code():
    assert len(re.findall(r"(?m)^ *[^#\s]", EXAMPLE.decode())) <= 60


@pytest.mark.parametrize(
    "start",
    [
        "def guess_number():\n    secret = 42",
        "def guess_number():\n    share = random.random()\n    secret = int(share * 100) + 1",
        "def guess_number():\n    below = random.randrange(100)\n    secret = below + 1",
        "def guess_number():\n    secret = int(input('Player 1, your number? '))",
        "def play(secret):",
    ],
)
def test_the_secret_is_planted_however_it_comes(start):
    assignment = own_assignment(GUESS_NUMBER)
    source = re.sub(
        r"(?s)def guess_number.*?None, 0", start + "\n    guess, guesses = None, 0", assignment.tasks[0].model_source
    )
    assert answer_to(assignment, source).report.passed


def test_a_failed_assert_shows_its_own_games_and_its_advice():
    assignment = own_assignment(GUESS_NUMBER, withheld=True)
    source = changed(own_assignment(GUESS_NUMBER).tasks[0].model_source, "Too low", "Too high")
    told = report_text(answer_to(assignment, source).report)
    assert re.search(r"(?s)The secret is 17.*'\d+'.*Too high.*The secret is 83.*Compare with `<`", told)


@pytest.mark.parametrize(
    ("changes", "lost"),
    [
        ((DRAW, '["rock", "paper", "scissors"][random.randint(0, 2)]'), set()),
        ((DRAW, 'random.choice(["Rock", "Paper", "Scissors"]).lower()'), set()),
        (("def hands():", "if input('Your name? '):", "return print", "raise SystemExit"), set()),
        (('print("Again")', 'if input("Play again? ") != "y": return'), {"a_tie_is_played_again"}),
        (('"Lose"', '"Win"'), {"tells_win_from_loss"}),
        (('print("Again")', 'return print("Tie")'), {"a_tie_is_played_again"}),
    ],
)
def test_a_game_of_rounds_gets_a_word_for_each(changes, lost):
    assert unmet(answer_to(own_assignment(HANDS + HANDS_RULES), changed(HANDS, *changes)).report) == lost


def test_a_program_with_no_secret_gets_its_inputs_in_order():
    task = "def add(): print(int(input()) + int(input()))\ntask = ProgramTask(add)\n@task.rule()\ndef adds(play): assert 7 in play(3, 4).numbers"
    script = "a = int(input('First? '))\nb = int(input('Second? '))\nprint(f'{a} and {b} make {a + b}')"
    assert [
        answer_to(own_assignment(task), each).report.points for each in (script, changed(script, "+", "*"), "print(7)")
    ] == [1, 0, 0]


@pytest.mark.parametrize(
    ("source", "told"),
    [
        ("def guess_number():\n    raise NotImplementedError()", "not attempted"),
        ("def guess_number():\n    print('Hello')", "never asks for input"),
        ("def guess_number()\n    input()", "SyntaxError"),
        ("while True\n    input()", "SyntaxError"),
        ("n = random.randint(1, 100)\nwhile int(input()) != n: pass", "import random"),
        ("while True: input()", "your teacher is asked to look"),
    ],
)
def test_what_cannot_be_played_earns_nothing_and_is_told_why(source, told):
    report = answer_to(own_assignment(GUESS_NUMBER), source).report
    assert report.points == 0
    assert told in report_text(report)
