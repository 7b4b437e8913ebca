"""Whole programs of every shape get their labels."""

import re

import pytest

from hangman_lib.judging.judge import best_answer
from hangman_lib.reporting.plain_text import report_text
from hangman_lib.source.code import codes_of
from hangman_lib.source.code_file import read_code
from hangman_lib.source.saved_folder import Folder
from tests.helpers import LEARNERS, failed, find_task, unmet

FAULTS = sorted((LEARNERS / "faults").iterdir())
SHAPES = sorted((LEARNERS / "shapes").iterdir())


def judged_at(path, seed="visible"):
    """Return the report on a file or a folder's main file, and a way to read the labels at its top."""
    main = path if path.is_file() else next(path.glob("main.*"))
    file = read_code(main.name, main.read_bytes())
    task = "is_word_guessed" if "def is_word_guessed" in file.cells[0] and path in FAULTS else "hangman"

    def labels(heading):
        return set(re.findall(r"\w+", " ".join(re.findall(f"(?m)^# {heading}: (.*)", file.cells[0])))) - {"nothing"}

    return best_answer(*find_task(task), codes_of([file], Folder(main.parent)), seed).report, labels


@pytest.mark.parametrize("seed", ["visible", "a", "b"])
@pytest.mark.parametrize("path", FAULTS, ids=lambda path: path.stem)
def test_a_fault_fails_just_what_it_must(path, seed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    report, labels = judged_at(path, seed)
    may_be_unmet = {
        "stuck_counter": {"tells_win_from_loss", "reveals_word_on_loss"},
        "first_nine_letters": {"wrong_guesses", "repeated_letters", "no_side_effects"},
    }.get(path.stem, set())
    assert failed(report) - may_be_unmet == unmet(report) - may_be_unmet == labels("Must fail")
    assert not report.doubt
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("seed", ["visible", "a"])
@pytest.mark.parametrize("path", SHAPES, ids=lambda path: path.stem)
def test_a_program_of_any_shape_gets_its_label(path, seed):
    report, labels = judged_at(path, seed)
    assert unmet(report) - labels("open") == labels("fails")


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("own_word", "picks its own word on the line below"),
        ("own_word", "Line 8: secret_word = random.choice(WORDS)\nPlay with the argument `secret_word`"),
        ("script", "Put the game in `def hangman(secret_word):`"),
        ("asks_for_word", 'Line 4: secret_word = input("Word to hide? ")'),
        ("renamed", "Note: Your game is called `play_round`"),
        ("remembers_last_game", "Note: A second game goes wrong"),
        ("count_in_message", "ended after 3 more misses. Without that guess, it ends after 5"),
        ("loser_congratulated", "The player lost, and is told all that a winner is told"),
        ("winner_also_loses", "The player won, and is also told all that a loser is told"),
    ],
)
def test_the_learner_is_told_what_the_game_shows(name, told):
    assert told in report_text(judged_at(LEARNERS / "faults" / f"{name}.py")[0])
