"""Interactive programs, judged by their author's rules."""

import json

import pytest

from hangman_lib.judging.judge import best_answer
from hangman_lib.judging.playing.numbers import numbers
from hangman_lib.source.code import codes_of
from hangman_lib.source.code_file import read_code
from tests.judging.authored import answer_to, own_assignment
from tests.kinds.authored import says


def test_numbers_keep_their_signs_decimals_and_separators():
    assert numbers("From 1-10: -3 and $1,100.00, or 2.5") == [1, 10, -3, 1100, 2.5]


TWO_MOVES = "a = input('Move: '); b = input('Move: '); print('Won' if a == b else 'Lost')"


GAME = f"""def game():
    {TWO_MOVES}
task = ProgramTask(game)
@task.rule(points=1)
def ends(play, random):
    move = random.randint(1, 10**6)
    assert play(move).asks_again, 'Ask twice.'
    assert play(move, move).over, 'Then stop.'
@task.mistake('You ask once too often.')
def three():
    input(); input(); input()
"""


def test_a_program_may_offer_another_round_and_has_known_mistakes_and_hidden_games():
    assert answer_to(
        own_assignment(GAME), f"while True:\n    {TWO_MOVES}\n    if input('Again? ') != 'y': break"
    ).report.passed
    wrong = "while True: input('Move')"
    assert "You ask once too often." in says(own_assignment(GAME, withheld=True), wrong)
    assert says(own_assignment(GAME), wrong) != says(own_assignment(GAME), wrong, seed="hidden")


@pytest.mark.parametrize("has_metadata", [True, False])
def test_two_interactive_programs_in_one_notebook_are_each_found(has_metadata):
    programs = {"echo": "print(input('Word: ') * 2)", "twice": "input('A: ')\ninput('B: ')\nprint('Done')"}
    rules = {"echo": "'abab' in play('ab').shown", "twice": "play('a').asks_again and play('a', 'b').over"}
    tasks = (
        f"def {name}():\n    {body.replace(chr(10), '; ')}\ntask = ProgramTask({name})\n@task.rule(points=1)\ndef r(play):\n    assert {rules[name]}"
        for name, body in programs.items()
    )
    both = own_assignment(*tasks)
    cells = [
        {
            "cell_type": "code",
            "metadata": {"nbgrader": {"grade_id": f"{name}_answer"}} if has_metadata else {},
            "source": body,
        }
        for name, body in programs.items()
    ]
    codes = codes_of([read_code("a.ipynb", json.dumps({"cells": cells}).encode())])
    assert [best_answer(both, task, codes).report.points for task in both.tasks] == [1, 1]
