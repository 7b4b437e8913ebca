import re
from itertools import pairwise

import pytest

from hangman_lib.games.hangman import Hangman
from hangman_lib.terminal import drawing
from tests.terminal.running import piped, played

MISSES = "eiouzqxjkvw"  # for banana
PROMPT = "Guess a letter: "


@pytest.mark.parametrize(("level", "mistakes"), [("easy", 11), ("medium", 8), ("HARD", 6)])
def test_the_last_mistake_loses_and_completes_the_drawing(level, mistakes):
    *before, last = played("hangman", level, "--word", "banana", typed=MISSES).split(PROMPT)
    whole = drawing.PICTURE.strip("\n")
    assert len(before) == mistakes
    assert whole in last and "The word was: banana" in last
    assert not any(whole in screen or "banana" in screen for screen in before)


def test_each_of_the_eleven_parts_adds_to_the_drawing():
    ink = [len("".join(drawing.draw(parts).split())) for parts in range(drawing.PARTS + 1)]
    assert drawing.PARTS == Hangman.challenge("a").budget == 11
    assert all(less < more for less, more in pairwise(ink))


@pytest.mark.parametrize("typed", ["uabn", "hwkdabe", ["", "ab", "7", "Y", "y", "B", "a", "n"]])
def test_the_classic_game_has_the_wording_of_the_model_answer(typed):
    model = played("python", "-c", "import hangman_lib; hangman_lib.hangman('banana')", typed=typed)
    lines = played("hangman", "--classic", "--word", "banana", typed=typed).splitlines()
    wording = [line.replace(" Type ? for a hint.", "") for line in lines if re.search("[a-z]", line)]
    assert wording == [line.rstrip() for line in model.splitlines() if line]


def test_repeats_bad_input_and_hints_are_free():
    out = played("hangman", "--word", "Banana", typed=["z", "Z", "", "ab", "3", " ? ", *"ban"])
    assert re.findall(r"remaining: (\d+)", out) == ["11", *["10"] * 8]
    assert re.search(r"Hint: \d+ words still fit\. Try [A-Y]\.", out)
    assert "Your score: 30" in out


def test_a_hint_for_a_word_outside_the_list():
    assert re.search(r"No word in the list fits\. Try [A-Z]", played("hangman", "--word", "qqqqx", typed="q?"))


@pytest.mark.parametrize(
    "arguments",
    [
        "hard hard banana",
        "--game_difficulty hard --word_difficulty hard --word banana",
        "--game-difficulty=hard --word-difficulty 0,1 --word banana",
        "hard --word banana none",
    ],
)
def test_a_word_overrides_the_difficulty_with_a_notice(arguments):
    out = played("hangman", *arguments.split(), typed="ban")
    assert out.startswith("A word was given, so word_difficulty is ignored.\nWelcome")
    assert "Your score: 18" in out


def test_python_dash_m_is_the_same_command():
    out = played("python", "-m", "hangman_lib", "easy", "easy", "banana", typed="ban")
    assert out.startswith("Welcome") and out == played("hangman", "--word", "banana", typed="ban")


@pytest.fixture
def words(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("Apple\ntact\n\njazzy\n", encoding="utf-8")
    return path


@pytest.mark.parametrize(
    ("difficulty", "word"),
    [(text, "apple") for text in ["easy", "0.2,0.8", "[.2,.8]", "[0.2, 0.8]", "(.2,.8)", "0.2-0.8", "0..0.8", "0:.8"]]
    + [("1,1", "tact"), ("hard", "jazzy")],
)
def test_word_difficulty(words, difficulty, word):
    assert f"word: {word}" in played("hangman", "easy", *difficulty.split(), "--words", words, typed=word)


def test_a_teachers_csv_is_played_whatever_its_scores(tmp_path):
    path = tmp_path / "class.csv"
    path.write_text("Topic;Term\nmusic;JAZZ\nfood;café au lait\n", encoding="utf-16")
    out = played("hangman", "--words", path, "--column", "term", typed="?jaz", PYTHONIOENCODING="ascii")
    assert "line 3" in out and "1 word still fits" in out and "guessed the word: jazz" in out


def test_a_range_with_no_word_names_the_scores(words):
    status, out, errors = piped("hangman", "easy", "8,9", "--words", words)
    assert (status, out) == (2, "") and "from 0.80 to 4.40" in errors
