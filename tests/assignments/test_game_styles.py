"""Whole programs: every correct style passes, and every labelled submission gets its label."""

import re

import pytest

from hangman_lib.course.game_judge import words
from tests.helpers import LEARNERS, changed, judged, model, unmet

SEEDS = ["visible", "a", "b"]
GAME = model("hangman")
STATUS = '        print("Guesses remaining:", guesses_left)\n'
LETTERS = "get_available_letters(letters_guessed))"
SO_FAR = "get_guessed_word(secret_word, letters_guessed))"
END = '        print("You\'ve run out of guesses. The word was:", secret_word)\n'
VARIATIONS = {
    "hearts alone": (STATUS, '        print("♥" * guesses_left + "♡" * (6 - guesses_left))\n'),
    "last chance": (STATUS, '        print("Last chance!" if guesses_left == 1 else f"{guesses_left} to go")\n'),
    "letters in any order": (
        LETTERS,
        "sorted(get_available_letters(letters_guessed), key='qwertyuiopasdfghjklzxcvbnm'.find))",
    ),
    "letters struck out": (LETTERS, '*("-" if c in letters_guessed else c for c in "abcdefghijklmnopqrstuvwxyz"))'),
    "dashes for blanks": (SO_FAR, '"".join(c if c in letters_guessed else "-" for c in secret_word))'),
    "boxes for blanks": (SO_FAR, '["?" if c not in letters_guessed else c for c in secret_word])'),
    "asks if ready": (
        "    guesses_left = 6\n",
        '    if input("Bereit? (j/n) ") != "j":\n        return\n    guesses_left = 6\n',
    ),
    "insists on a play-again answer": (
        END,
        END + '    while (again := input("¿Otra? [s/no] ")) not in ("s", "no"):\n        pass\n'
        '    if again == "s":\n        hangman(secret_word)\n',
    ),
    "offers to stop each round": (
        STATUS,
        '        if letters_guessed and input("Go on? y/n ") == "n":\n            return\n' + STATUS,
    ),
    "keeps a score file": (END, END + '    with open("scores.txt", "a") as file:\n        file.write("played")\n'),
    "reads a missing word file": (
        "    guesses_left = 6\n",
        '    guesses_left = 6\n    open("words.txt").read().split()[3]\n',
    ),
    "colours with a package": (
        "def hangman",
        "from colorama import Fore\ndef hangman",
        '"Good guess!"',
        'Fore.GREEN + "Good!"',
    ),
    "clears through a module": (
        "def hangman",
        "from IPython import display\nfrom termcolor import *\ndef hangman",
        'print("Good guess!")',
        'display.clear_output(wait=True); display.display(colored("Good!", "green"))',
    ),
    "answers in symbols": ('"Good guess!"', '":)"', '"Incorrect guess."', '":("'),
    "one message contains the other": ('"Good guess!"', '"It is there."', '"Incorrect guess."', '"It is not there."'),
}


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("path", sorted((LEARNERS / "styles").glob("*.py")), ids=lambda path: path.stem)
def test_a_correct_style_passes_every_rule(path, seed):
    assert unmet(judged("hangman", path.read_text(encoding="utf-8"), seed=seed)) == set()


@pytest.mark.parametrize("variation", VARIATIONS)
def test_a_harmless_variation_passes_every_rule(variation, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert unmet(judged("hangman", changed(GAME, *VARIATIONS[variation]))) == set()
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("path", sorted((LEARNERS / "submissions").glob("*.py")), ids=lambda path: path.stem)
def test_a_submission_gets_its_label(path, seed):
    source = path.read_text(encoding="utf-8")
    label = set(" ".join(re.findall(r"(?m)^# fails: (.*)", source)).split()) - {"nothing"}
    game = unmet(judged("hangman", source, seed=seed))
    helpers = [
        judged(name, source, seed=seed) for name in ("is_word_guessed", "get_guessed_word", "get_available_letters")
    ]
    wrong_helpers = {report.task for report in helpers if report.attempted and not report.passed}
    assert (game & {"uses_secret_word"} or game) | wrong_helpers == label


@pytest.mark.parametrize("word", words.MAIN)
def test_the_verdict_holds_for_every_secret_word(word, monkeypatch):
    assert (len(word), len(set(word)), len(set(word) & set("aeiou"))) == (7, 5, 2)
    assert not set(word) & set("hqxy")
    other = next(other for other in words.MAIN if not set(word) & set(other) & set("aeiou"))
    monkeypatch.setattr(words, "vowel_cover", lambda random: (word, other))
    assert judged("hangman", GAME).passed
