"""Finding the answer among whatever else a learner's file holds."""

import pytest

from hangman_lib.judging.judge import best_answer
from hangman_lib.source.code import codes_of
from hangman_lib.source.code_file import CodeFile, Unreadable, read_code
from tests.helpers import LEARNERS, changed, find_task, judged, model, notebook, stub, told

RIGHT, WRONG = model("is_word_guessed"), "def is_word_guessed(word, guesses): return False"
GAME = model("hangman")
GLOBAL_START = changed(GAME, "guesses_left = 6", "guesses_left = START")


@pytest.mark.parametrize(
    "cells",
    [
        [WRONG, RIGHT],
        [RIGHT, stub("is_word_guessed")],
        [RIGHT, "from hangman_lib import is_word_guessed", "from hangman_lib import *"],
        [RIGHT, "import hangman_lib\nis_word_guessed = hangman_lib.earlier_work('is_word_guessed')"],
        [RIGHT, "is_word_guessed = is_word_guessed('a', [])"],
        [RIGHT, "def is_word_guessed(word guesses): pass"],
        ["%matplotlib inline\n!pip install x\nlen?\n" + RIGHT + "%timeit 1"],
        ["def is_word_guessed(w, g): return set(w) <= set(g)", "set = ['a', 'b']\nis_word_guessed = True"],
        ["def is_word_guessed(w, g): return len(set(w) - set(g)) == max", "max = 0"],
        ["%%time\n" + RIGHT],
        ["def broken(:\n    pass\n\nprint 'old'\n" + RIGHT + "x = (\n"],
        ['text = """\ndef is_word_guessed(): 1\n"""\nif\n' + RIGHT],
        ["while True: pass", "import os; os._exit(1)", "name = input()\n" + RIGHT, "exit()", "10**10**10"],
        ["def check(f): return 2\nhint = play = hangman_lib = 3", RIGHT],
        ["def is_word_guessed(w: List[str], g) -> Bool: return inner(w, g)", RIGHT.replace("is_word_guessed", "inner")],
        ["try:\n    def is_word_guessed(w, g): return set(w) <= set(g)\nexcept Exception:\n    pass"],
    ],
)
def test_the_real_answer_is_found(cells):
    assert judged("is_word_guessed", *cells).passed


@pytest.mark.parametrize(
    "setup",
    [
        "if __name__ == '__main__':\n    START = 6\n    hangman('apple')",
        "def main():\n    global START\n    START = 6\n    hangman(input())\nmain()",
        "while True:\n    START = 6\n    hangman('apple')",
        "numbers = []\nfor n in range(6):\n    numbers.append(n)\nSTART = len(numbers)",
        "name = input('Name? ')\nSTART = 6 if name else 0",
        "import msvcrt, my_own_art\nSTART = 6",
        "def load(): return open('C:/me/words.txt').read().split()\nwords = load()\nSTART = 6 if words else 0",
    ],
)
def test_what_the_game_needs_from_the_top_level_is_there(setup):
    assert judged("hangman", GLOBAL_START, setup).passed


def test_a_trial_game_leaves_no_mark_on_the_globals():
    game = (LEARNERS / "styles" / "state_in_globals.py").read_text()
    assert judged(
        "hangman",
        changed(game, "    global remaining\n", "    global remaining\n    remaining -= 1\n"),
        "remaining = 7\nhangman('a')",
    ).passed


def test_a_module_beside_the_file_is_used():
    files = [
        CodeFile("game.py", ("import settings\nSTART = settings.lives\n" + GLOBAL_START,)),
        CodeFile("settings.py", ("lives = 6",)),
    ]
    assert best_answer(*find_task("hangman"), codes_of(files)).report.passed


def test_a_syntax_error_in_the_answer_names_its_line():
    text = told("is_word_guessed", "x = 1\n" + changed(RIGHT, "in secret_word:", "in secret_word"))
    assert "Line 5: for letter in secret_word\n" in text
    assert "has to end with a colon" in text


def test_an_import_alone_earns_nothing():
    assert "only imported" in told("is_word_guessed", "from hangman_lib import is_word_guessed")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_usual_encoding_gives_the_same_code(encoding, newline):
    source = "# café\n" + RIGHT
    for name, text in (("a.py", source), ("a.ipynb", notebook(source))):
        file = read_code(name, text.replace("\n", newline).encode(encoding))
        assert "café" in file.cells[0]
        assert judged("is_word_guessed", *file.cells).passed


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (notebook(RIGHT).encode()[:90], "cut short"),
        (b"<!DOCTYPE html><html>", "web page"),
        (b"PK\x03\x04\x00\x00junk", "not text"),
        (b'{"a": 1}', "no list of cells"),
        (b'{"cells": [3]}', "damaged"),
        (b"Dear teacher", "not a notebook"),
    ],
)
def test_an_unreadable_notebook_has_its_cause_named(data, cause):
    with pytest.raises(Unreadable, match=cause):
        read_code("a.ipynb", data)
