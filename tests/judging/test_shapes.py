"""A right game in any shape, with its secret from anywhere, loses at most the rule that it takes its word."""

import re
import textwrap

import pytest

from hangman_lib.judging.judge import best_answer
from hangman_lib.reporting.plain_text import report_text
from hangman_lib.source.code import codes_of
from hangman_lib.source.code_file import CodeFile
from tests.helpers import as_script, changed, find_task, judged, model, stub, told, unmet

GAME, BODY = model("hangman"), as_script("hangman")
WORDS = "import random\nWORDS = ['otter', 'plank', 'gravel', 'mitten']\n"
SCRIPT = WORDS + "secret_word = random.choice(WORDS)\n" + BODY
SECRETS = {
    "an index, read twice": "n = random.randrange(4)\nprint('_' * len(WORDS[n]))\nsecret_word = WORDS[n]",
    "shuffle and pop": "random.shuffle(WORDS)\nsecret_word = WORDS.pop()",
    "sample, unpacked": "secret_word, spare = random.sample(WORDS, 2)",
    "drawn twice": "secret_word = random.choice(WORDS)\ninput('Name? ')\nsecret_word = random.choice(WORDS)",
    "a hint looked up": "HINTS = dict.fromkeys(WORDS, 'a thing')\nsecret_word = random.choice(WORDS)\nprint(HINTS[secret_word])",
    "taken off the list": "secret_word = random.choice(WORDS)\nWORDS.remove(secret_word)",
    "a pair": "secret_word, clue = random.choice([(word, 'a thing') for word in WORDS])",
    "a category": "KINDS = {'beasts': WORDS[:2], 'things': WORDS[2:]}\nsecret_word = random.choice(KINDS[random.choice(list(KINDS))])",
    "after a keyboard": "ROWS = [list('qwertyuiop'), list('asdfghjkl'), list('zxcvbnm')]\nsecret_word = random.choice(WORDS)\ndef get_available_letters(tried): return [c for row in ROWS for c in row if c not in tried]",
    "a fixed word": "secret_word = 'python'",
    "capitals, lowered": "secret_word = random.choice([word.upper() for word in WORDS]).lower()",
    "drawn until long enough": "secret_word = random.choice(WORDS)\nwhile len(secret_word) < 5:\n    secret_word = random.choice(WORDS)",
    "drawn until short enough": "while True:\n    secret_word = random.choice(WORDS)\n    if len(secret_word) < 6:\n        break",
    "a missing file": "secret_word = random.choice(open('C:/me/words.txt').readlines())[:-1]",
    "a missing file, forgiven": "try:\n    WORDS = open('words.txt').read().split()\nexcept OSError:\n    exit()\nsecret_word = random.choice(WORDS)",
    "a missing module": "from my_words import LIST\nsecret_word = random.choice(LIST).lower()",
    "a web service": "import requests\nsecret_word = requests.get('words').json()[0]",
    "secrets": "import secrets\nsecret_word = secrets.choice(WORDS)",
    "a typed number": "secret_word = WORDS[int(input('Pick 0 to 3: '))]",
    "a second player": "import getpass\ninput('Player 1? ')\ninput('Player 2? ')\nsecret_word = getpass.getpass('Word: ').lower()",
    "a choosy second player": "secret_word = ''\nwhile len(secret_word) < 5:\n    secret_word = input('Secret word: ')",
}


def indented(code, levels=1):
    return textwrap.indent(code, "    " * levels)


def answer(name, **files):
    codes = codes_of([CodeFile(f"{path.replace('__', '/')}.py", (source,)) for path, source in files.items()])
    return best_answer(*find_task(name), codes)


@pytest.mark.parametrize("secret", SECRETS)
def test_the_secret_is_planted_however_it_is_got(secret):
    report = judged("hangman", f"{WORDS}{SECRETS[secret]}\n{BODY}")
    assert unmet(report) == {"uses_secret_word"}
    assert report.failures[0].finding.problem.code in SECRETS[secret]


DRAW = "secret_word = random.choice(WORDS)\n"
SHAPES = {
    "main, never called": [f"{WORDS}def main():\n{indented(DRAW + BODY)}"],
    "the name without the parameter": [f"{WORDS}def hangman():\n{indented(DRAW + BODY)}hangman()"],
    "the name with a list": [f"{WORDS}def hangman(WORDS):\n{indented(DRAW + BODY)}hangman(WORDS)"],
    "a global for the parameter": [f"{WORDS}{DRAW}def hangman(word):\n{indented(BODY)}"],
    "a class": [
        f"{WORDS}class Game:\n    word = random.choice(WORDS)\n    def run(self):\n{indented('secret_word = self.word' + chr(10) + BODY, 2)}"
    ],
    "hangman only draws": [
        "def hangman(left): print('+' * left)\n" + changed(SCRIPT, "print()", "hangman(guesses_left)")
    ],
    "hangman is the pictures": ["hangman = ['+'] * 7\n" + changed(SCRIPT, "print()", "print(hangman[guesses_left])")],
    "a game a word, with no pause": [f"{WORDS}for secret_word in WORDS:\n{indented(BODY)}"],
    "games for ever": [f"{WORDS}while True:\n{indented(DRAW + BODY)}"],
    "beside the stub": [stub("hangman"), SCRIPT],
    "loose cells": [WORDS, DRAW, *re.split(r"\n\n(?=\S)", BODY)],
    "rehearsals and a second game": [
        WORDS + DRAW + "print(secret_word)",
        "guess = input('Try a letter: ')",
        "if guess not in secret_word:\n    print('no')",
        BODY,
        "while input('Again? ') != 'n':\n    print('No time.')",
    ],
    "a word typed in its own cell": ["secret_word = input('Word? ')", "secret_word = secret_word.lower()\n" + BODY],
    "an older version above": [changed(SCRIPT, "-= 2", "-= 1"), SCRIPT],
    "written to a file and run": ["%%writefile game.py\n" + SCRIPT, "%run game.py"],
}


@pytest.mark.parametrize("shape", SHAPES)
def test_a_game_with_its_own_word_loses_that_rule_alone(shape):
    report = judged("hangman", *SHAPES[shape])
    assert (unmet(report), report.doubt) == ({"uses_secret_word"}, "")


@pytest.mark.parametrize(
    "source",
    [
        changed(GAME, "def hangman", "def spiel") + WORDS + "spiel(random.choice(WORDS))",
        f"class Game:\n    def __init__(self, word): self.word = word\n    def run(self):\n{indented('secret_word = self.word' + chr(10) + BODY, 2)}",
        changed(GAME, "def hangman", "def play", '    print(f"The word has {len(secret_word)} letters.")\n', "")
        + f"{WORDS}{DRAW}print(len(secret_word), 'letters')\nplay(secret_word)",
    ],
)
def test_a_game_that_takes_its_word_under_another_name_loses_nothing(source):
    assert judged("hangman", source).passed
    assert "give it that name" in told("hangman", source)


def test_a_games_parts_may_lie_in_a_package():
    found = answer(
        "hangman",
        main="from parts.game import start as go\ngo()",
        parts__game=f"from . import words\nimport random\ndef start():\n    secret_word = random.choice(words.ALL)\n{indented(BODY)}",
        parts__words="ALL = []\nALL.append('otter')",
    )
    assert unmet(found.report) == {"uses_secret_word"}
    assert "Guesses remaining" in found.text


@pytest.mark.parametrize("attempt", ["def hangman(secret_word): print('Welcome')", changed(GAME, "-= 2", "-= 1")])
def test_an_attempt_at_the_name_wins_over_a_better_game(attempt):
    better = changed(GAME, "def hangman", "def play")
    alone = judged("hangman", attempt).points
    assert judged("hangman", attempt, better, SCRIPT).points == alone
    assert answer("hangman", a=better, b=attempt).report.points == alone


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("hangman", model("custom_hangman") + "def main(): custom_hangman('otter')\nmain()"),
        ("hangman", changed(GAME, "def hangman", "def play") + "def custom_hangman(word, level): play(word)"),
        ("custom_hangman", GAME + "hangman('otter')"),
        ("herdle_game", GAME),
        ("hangman", "import hangman_lib\ndef play(word): hangman_lib.hangman(word)\nplay('otter')"),
        ("hangman", "def take_order():\n    print(input('Tea? '))\ntake_order()"),
    ],
)
def test_no_other_game_is_taken_for_the_answer(name, source):
    report = judged(name, stub(name), source)
    assert (report.attempted, report.points, report.doubt) == (False, 0, "")


@pytest.mark.parametrize(
    "source",
    [
        "left = 6\nwhile left:\n    if input('Letter? ') not in 'c' + 'a' + 't':\n        left -= 1",
        "import tkinter\nwindow = tkinter.Tk()\ndef press(letter):\n"
        + "    print(letter)\n" * 12
        + "window.mainloop()",
    ],
)
def test_a_game_that_cannot_be_steered_is_attempted_and_doubted(source):
    found = answer("hangman", game=source)
    assert (found.report.attempted, found.report.points, found.text) == (True, 0, source)
    assert "your teacher is asked to look" in report_text(found.report)


def test_a_script_that_does_not_parse_is_shown_its_line():
    assert "Line 9: while guesses_left" in told("hangman", changed(SCRIPT, "letters_guessed):\n", "letters_guessed)\n"))


def test_the_later_games_are_judged_in_other_shapes_too():
    menu = "game_difficulty = ['easy', 'medium', 'hard'][int(input('1 Leicht, 2 Mittel, 3 Schwer: ')) - 1]\n"
    levels = judged("custom_hangman", WORDS + menu + DRAW + as_script("custom_hangman"))
    assert unmet(levels) == {"uses_secret_word", "easy_by_default"}
    herdle = f"def main():\n    input('Name? ')\n    word = 'crane'\n{indented(as_script('herdle_game'))}"
    assert unmet(judged("herdle_game", herdle)) == {"marks_the_guess"}
    for name in ("custom_hangman", "herdle_game"):
        assert judged(name, changed(model(name), f"def {name}", "def spiel")).passed


@pytest.mark.parametrize(
    ("heading", "first_line", "lost"),
    [
        ('custom_hangman(game_difficulty="easy")', DRAW, {"uses_secret_word"}),
        ('custom_hangman(game_difficulty="easy", secret_word="")', "", set()),
        ('hangman(game_difficulty="easy", word_difficulty="easy", word="")', "secret_word = word\n", set()),
    ],
)
def test_a_level_is_passed_by_its_name_wherever_it_stands(heading, first_line, lost):
    source = f"{WORDS}def {heading}:\n{indented(first_line + as_script('custom_hangman'))}"
    assert unmet(judged("custom_hangman", source)) == lost


def test_a_lessons_examples_and_a_try_out_are_no_part_of_a_game():
    example = "def walk(steps):\n    while steps:\n        steps -= 1\n        print('Steps:', steps)\nwalk(8)"
    assert "Steps:" not in told(
        "hangman", example, changed(BODY, "-= 2", "-= 1", "guesses_left = 6", "guesses_left = 6; secret_word = 'cat'")
    )
    for try_out in ("while input('Tea? ') != 'yes':\n    print('Go on.')", "drink = input('Tea? '"):
        assert not judged("hangman", try_out, stub("hangman")).attempted
    assert "Select it and press Tab" in told("hangman", stub("hangman") + BODY)


def test_a_drawing_that_has_the_name_and_hides_a_game_is_doubted():
    assert "another game" in judged("hangman", "def hangman(left): print('+' * left)", SCRIPT).doubt
