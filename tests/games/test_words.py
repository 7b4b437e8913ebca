import re
from pathlib import Path

import pytest

from hangman_lib.games import words
from hangman_lib.games.difficulty import words_for
from hangman_lib.games.words import hangman_words, herdle_answers, herdle_guesses

SCRIPTS = Path(__file__).parents[2] / "scripts"


def reviewed(name):
    return set(re.sub("#.*", "", (SCRIPTS / name).read_text(encoding="utf-8")).split())


@pytest.mark.parametrize(
    ("listed", "least", "shape"), [(hangman_words, 5000, "[a-z]{4,12}"), (herdle_answers, 1950, "[a-z]{5}")]
)
def test_secret_words_are_many_plain_and_in_order(listed, least, shape):
    assert len(listed()) >= least
    assert list(listed()) == sorted(set(listed()))
    assert all(re.fullmatch(shape, word) for word in listed())


def test_guesses_are_broad_and_hold_every_answer():
    assert len(herdle_guesses()) > 10_000
    assert all(re.fullmatch("[a-z]{5}", word) for word in herdle_guesses())
    assert herdle_guesses() >= {*herdle_answers(), *"apple green enter pearl speed abide allay queen boxes".split()}


def test_the_lists_follow_the_review():
    assert reviewed("removed_words.txt") >= {"noose", "vodka", "weest"}
    assert not reviewed("removed_words.txt") & {*hangman_words(), *herdle_answers()}
    assert not reviewed("refused_words.txt") & herdle_guesses()
    assert reviewed("added_answers.txt") <= set(herdle_answers())


@pytest.mark.parametrize("difficulty", ["easy", "hard"])
def test_each_difficulty_has_plenty_of_words(difficulty):
    assert len(words_for(hangman_words(), difficulty)) > 500


@pytest.mark.parametrize("holder", ["Kevin Atkinson", "J Ross Beresford", "WordNet 3.0 Copyright 2006"])
def test_the_notices_are_beside_the_lists(holder):
    notices = (Path(words.__file__).parent / "wordlists").glob("LICENSE-*")
    assert any(holder in path.read_text(encoding="utf-8") for path in notices)
