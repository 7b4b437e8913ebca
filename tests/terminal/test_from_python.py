import datetime

import pytest
from jupyter_client.manager import run_kernel

from hangman_lib.challenge import hangman, scrabble_score
from hangman_lib.games.herdle import word_of_the_day
from hangman_lib.games.words import herdle_answers
from hangman_lib.herdle import check_guess, herdle


def test_the_small_functions():
    assert [scrabble_score(word) for word in ["banana", "Apple", "TACT", "jazz"]] == [2 / 3, 0.8, 1, 4.5]
    assert check_guess("green", "enter") == "-yyYy"


@pytest.mark.parametrize(
    ("function", "arguments"),
    [(scrabble_score, {"word": word}) for word in ["", "a b", "café", None]]
    + [(hangman, {"game_difficulty": level}) for level in ["brutal", None, 6]]
    + [(hangman, {"word_difficulty": rating}) for rating in ["medium", [1], (50, 60), 0.5]]
    + [(game, {"word": word}) for game in (hangman, herdle) for word in ["ab3de", 0]]
    + [(game, {"words": words}) for game in (hangman, herdle) for words in ["missing.txt", ["apple"]]]
    + [(herdle, {"date": "tomorrow"}), (herdle, {"date": 3}), (herdle, {"marking": "odd"})]
    + [(herdle, {"word": "enter", "practice": True})],
)
def test_a_bad_argument_raises_before_any_prompt(function, arguments, capsys):
    with pytest.raises(ValueError):
        function(**arguments)
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize("day", ["2024-02-29", datetime.date(2024, 2, 29), datetime.datetime(2024, 2, 29, 23)])
def test_a_date_in_any_form(day, monkeypatch, capsys):
    monkeypatch.setattr("builtins.input", lambda prompt: word_of_the_day(herdle_answers(), datetime.date(2024, 2, 29)))
    herdle(date=day)
    assert "You won in 1" in capsys.readouterr().out


@pytest.mark.parametrize("game", [hangman, herdle])
@pytest.mark.parametrize("reason", [KeyboardInterrupt, EOFError])
def test_stopping_leaves_cleanly(game, reason, monkeypatch, capsys):
    def stop(prompt):
        raise reason

    monkeypatch.setattr("builtins.input", stop)
    game()
    assert capsys.readouterr().out.endswith("Goodbye!\n")


def test_both_games_play_in_a_notebooks_kernel():
    cell = """
from hangman_lib.challenge import hangman
from hangman_lib.herdle import herdle
hangman("hard", [.2, .8], "banana")
herdle("enter")
"""
    replies, printed = iter([*"b?an", "green", "enter"]), []
    with run_kernel() as kernel:
        reply = kernel.execute_interactive(
            cell,
            allow_stdin=True,
            stdin_hook=lambda request: kernel.input(next(replies)),
            output_hook=lambda message: printed.append(message["content"].get("text", "")),
            timeout=60,
        )
    assert reply["content"]["status"] == "ok"
    assert "Your score: 18" in "".join(printed) and "You won in 2" in "".join(printed)
