import pytest

import hangman_lib
from tests.helpers import run


def play(monkeypatch, capsys, word, guesses):
    remaining = list(guesses)
    monkeypatch.setattr("builtins.input", lambda prompt: print(prompt + remaining[0]) or remaining.pop(0))
    hangman_lib.hangman(word)
    assert not remaining
    return capsys.readouterr().out


def test_the_winning_demo_game(monkeypatch, capsys):
    shown = play(monkeypatch, capsys, "banana", "uabn")
    assert shown.startswith("Welcome to Hangman!\nThe word has 6 letters.\n")
    assert "Guesses remaining: 4\nAvailable letters: cdefghijklmnopqrstvwxyz\nWord: ba_ a_ a\n" in shown
    assert shown.endswith("Good guess!\n\nCongratulations! You've guessed the word: banana\nYour score: 12\n")


def test_the_losing_demo_game(monkeypatch, capsys):
    shown = play(monkeypatch, capsys, "banana", "hwkdabe")
    assert "Guesses remaining: 2\nAvailable letters: cefgijlmnopqrstuvxyz\n" in shown
    assert shown.endswith("Incorrect guess.\n\nYou've run out of guesses. The word was: banana\n")


@pytest.mark.parametrize("guesses", [list("eikprs"), "eikprs"])
def test_the_helpers_take_a_list_or_a_string(guesses):
    assert hangman_lib.is_word_guessed("apple", guesses) is False
    assert hangman_lib.is_word_guessed("pike", guesses) is True
    assert hangman_lib.get_guessed_word("apple", guesses) == "_ pp_ e"
    assert hangman_lib.get_available_letters(guesses) == "abcdfghjlmnoqtuvwxyz"


def test_importing_the_library_loads_nothing_else():
    loaded = run("python", "-c", "import sys, hangman_lib; print(*sys.modules)").stdout.split()
    assert [name for name in loaded if name.startswith(("hangman_lib.", "IPython", "ipywidgets"))] == []
