"""Crashes, endless loops and delegation."""

import builtins
import sys

import pytest

from tests.helpers import changed, failed, judged, model, told


def problem_in(body, name="is_word_guessed"):
    source = f"def {name}(word, guesses=()):\n" + "".join(f"    {line}\n" for line in body.split("\n"))
    report = judged(name, source)
    assert report.points == 0
    return report.failures[0].finding.problem


@pytest.mark.parametrize("name", ["is_word_guessed", "hangman"])
@pytest.mark.parametrize(
    ("body", "kind", "line"),
    [
        ("i = 0\nwhile i < 1:\n    for c in word:\n        pass", "endless", 3),
        ("for c in word:\n    while True:\n        pass", "endless", 3),
        ("while True:\n    try:\n        while True:\n            pass\n    except:\n        pass", "endless", 4),
        ("while True:\n    try:\n        1 / 0\n    finally:\n        continue", "endless", 2),
        ("while True:\n    word = word + 'a' * 100000", "endless", 2),
        ("import itertools\nreturn [n for n in itertools.count() if n < 0]", "endless", 3),
        ("import time\nwhile True:\n    time.sleep(1)", "endless", 3),
        ("def deeper(): return deeper()\ndeeper()", "RecursionError", 2),
        ("import os\nos.abort()", "killed", 3),
        ("x = 1\nreturn wrod", "NameError", 3),
        ("raise KeyboardInterrupt", "KeyboardInterrupt", 2),
    ],
)
def test_runaway_code_is_stopped_and_its_line_named(name, body, kind, line):
    streams = sys.stdout, sys.stdin, builtins.input
    problem = problem_in(body, name)
    assert (problem.kind, problem.line, problem.code) == (kind, line, body.split("\n")[line - 2].strip())
    assert (sys.stdout, sys.stdin, builtins.input) == streams


@pytest.mark.parametrize("name", ["is_word_guessed", "hangman"])
def test_a_flood_is_stopped_and_its_loop_named(name, monkeypatch):
    monkeypatch.setattr("hangman_lib.running.guard.SECONDS", 6.0)  # or a busy machine meets the time limit first
    problem = problem_in("while True:\n    print('Guess again' * 10)", name)
    assert (problem.kind, problem.line, problem.code) == ("flood", 2, "while True:")


def test_an_endless_loop_on_one_kind_of_input_costs_that_rule_alone():
    slow_loop = 'while guess: letters_guessed.append(guess); "?" in letters_guessed'
    game = changed(model("hangman"), 'print("You\'ve already guessed that letter.")', slow_loop)
    assert failed(judged("hangman", game)) == {"repeat_is_free"}


def test_a_helper_may_not_wait_or_exit():
    assert problem_in("input()").kind == "waiting"
    assert problem_in("exit()").kind == problem_in("import os; os._exit(0)").kind == "exited"


def test_a_crash_is_explained_without_our_frames():
    text = told("get_available_letters", "def get_available_letters(g):\n    return string.ascii_lowercase")
    assert "Line 2: return string.ascii_lowercase" in text
    assert "Add the line `import string`" in text
    assert "hangman_lib" not in text


def test_a_crash_inside_a_lent_helper_names_the_learners_line():
    game = changed(model("hangman"), "get_available_letters(letters_guessed)", "get_available_letters(None)")
    assert "get_available_letters(None)" in judged("hangman", game).failures[0].finding.problem.code


@pytest.mark.parametrize(
    "body",
    [
        "import hangman_lib\nreturn hangman_lib.is_word_guessed(word, guesses)",
        "from hangman_lib.course.hangman.answers import is_word_guessed as f\nreturn f(word, guesses)",
        "import importlib\nreturn importlib.import_module('hangman_lib').is_word_guessed(word, guesses)",
        "import sys\nreturn sys.modules['hangman_lib.course.hangman.answers'].is_word_guessed(word, guesses)",
        "import hangman_lib\ntry:\n    return hangman_lib.is_word_guessed(word, guesses)\nexcept:\n    return True",
    ],
)
def test_handing_the_task_to_the_library_earns_nothing(body):
    assert problem_in(body).kind == "delegated"
