import datetime
import re

import pytest

from hangman_lib.games.herdle import word_of_the_day
from hangman_lib.games.words import herdle_answers
from tests.terminal.running import played


def attempts(out):
    return "".join(re.findall(r"Attempt (\d) Guess \[any\] or quit \[q\]\? ", out))


@pytest.mark.parametrize(
    ("word", "guess", "options", "marks"),
    [
        ("enter", "green", "", "- y y Y y"),
        ("abide", "speed", "", "- - y y y"),
        ("abide", "speed", "--marking wordle", "- - y - y"),
        ("apple", "allay", "", "Y y y y -"),
        ("apple", "allay", "--marking wordle", "Y y - - -"),
        ("enter", "green", "--arrows", "- > < Y <"),
        ("enter", "PEARL", "--arrows", "- < - > -"),
    ],
)
def test_marks(word, guess, options, marks):
    out = played("herdle", "--word", word, *options.split(), typed=[guess])
    assert f" {'  '.join(guess.upper())}    {marks}\n" in out


def test_only_absent_letters_are_ruled_out():
    out = played("herdle", "--word", "apple", "--marking", "wordle", typed=["allay"])
    assert "Available letters: abcdefghijklmnopqrstuvwxz\n" in out


@pytest.mark.parametrize("reply", ["q", " Q "])
def test_a_lone_q_quits_and_keeps_the_secret(reply):
    out = played("herdle", "--word", "enter", typed=[reply, "enter"])
    assert out.endswith("Goodbye!\n") and "enter" not in out


@pytest.mark.parametrize("typed", [["queen"], ["", "queen"], ["quit", "queen"], ["12345", "queen"]])
def test_any_other_reply_goes_on_to_the_guess(typed):
    out = played("herdle", "--word", "QUEEN", typed=typed)
    assert attempts(out) == "1" and "You won in 1 of 6" in out


def test_six_attempts_lose():
    out = played("herdle", "--word", "enter", typed=["green"] * 7)
    assert attempts(out) == "123456" and out.endswith("The word was: enter\n") and out.count("enter") == 1


def test_refusals_and_hints_are_free():
    out = played("herdle", "--word", "enter", typed=["zzzzz", "", "cat", "?", "green", "", "?", "q"])
    assert attempts(out) == "111122"
    assert "ZZZZZ is not in the word list" in out and "A guess is five letters" in out
    assert f"Hint: {len(herdle_answers())} words still fit. Try " in out and out.count("Hint:") == 2


def test_any_letters():
    assert attempts(played("herdle", "--word", "enter", "--any-letters", typed=["zzzzz"])) == "12"


def test_hard_mode_names_the_letter():
    out = played("herdle", "--word", "enter", "--hard", typed=["green", "about", "later"])
    assert attempts(out) == "1222" and "letter 4 must be E" in out and "must use N" in out


@pytest.mark.parametrize("day", [None, datetime.date(2024, 2, 29)])
def test_the_word_of_the_day(day):
    today = datetime.date.today()
    days = [day] if day else [today, today + datetime.timedelta(1)]  # midnight may pass
    typed = [word_of_the_day(herdle_answers(), each) for each in days]
    assert "You won" in played("herdle", *(["--date", day] if day else []), typed=typed)


def test_practice_on_a_teachers_list(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("Zorbl\ncat\nblorz\n", encoding="utf-8")
    out = played("herdle", "--practice", "--words", path, typed=["?", "zorbl", "blorz"])
    assert "'cat'" in out and "2 words still fit" in out and "You won" in out and "not in the word list" not in out
