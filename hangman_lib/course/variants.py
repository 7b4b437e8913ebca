"""The model games under a course's own rules. Each is rewritten as text, so that a beginner still reads plain code."""

import inspect
import linecache
from collections.abc import Callable
from functools import cache
from types import FunctionType
from typing import Any

from hangman_lib.course.challenge import answers as challenge
from hangman_lib.course.hangman import answers as classic
from hangman_lib.course.herdle import answers as herdle
from hangman_lib.games.rules import Rules
from hangman_lib.wording import in_words, listed, ordinal

Game = Callable[..., Any]

VOWEL_OR_NOT = """\
            if guess in "aeiou":
                guesses_left -= 2
            else:
                guesses_left -= 1
"""
VOWELS_ARE_FREE = """\
            if guess not in "aeiou":
                guesses_left -= 1
"""
REFUSALS = """:
            print("Please enter a single letter.")
        elif guess in letters_guessed:
            print("You've already guessed that letter.")
"""
ONE_REFUSAL = """ or guess in letters_guessed:
            print("Please enter a single letter that you have not guessed yet.")
"""
WARN_OR_CHARGE = """\
            if warnings_left > 0:
                warnings_left -= 1
                print("Warnings remaining:", warnings_left)
            else:
                guesses_left -= 1
"""
CHARGE = "            guesses_left -= 1\n"


@cache
def hangman(rules: Rules) -> Game:
    start = f"guesses_left = {rules.guesses}" + (f"\n    warnings_left = {rules.warnings}" if rules.warnings else "")
    miss = {0: VOWELS_ARE_FREE, 1: CHARGE}.get(rules.vowel_cost, VOWEL_OR_NOT.replace("2", str(rules.vowel_cost)))
    slip = REFUSALS if rules.warnings is None else ONE_REFUSAL + (WARN_OR_CHARGE if rules.warnings else CHARGE)
    return _rewritten(classic.hangman, {"guesses_left = 6": start, VOWEL_OR_NOT: miss, REFUSALS: slip})


@cache
def custom_hangman(rules: Rules) -> Game:
    losing = listed([f"{ordinal(lives)} ({level})" for level, lives in rules.levels.items()], "or")
    lives = repr(rules.levels).replace("'", '"')
    changes = {"11th (easy), 8th (medium) or 6th (hard)": losing, '{"easy": 11, "medium": 8, "hard": 6}': lives}
    return _rewritten(challenge.custom_hangman, changes)


@cache
def herdle_game(rules: Rules) -> Game:
    changes = {"six attempts": f"{in_words(rules.attempts)} attempts", "<= 6": f"<= {rules.attempts}"}
    return _rewritten(herdle.herdle_game, changes)


def _rewritten(game: Game, changes: dict[str, str]) -> Game:
    if all(old == new for old, new in changes.items()):
        return game
    source = inspect.getsource(game)
    for old, new in changes.items():
        assert source.count(old) == 1, old
        source = source.replace(old, new)
    filename = f"<{game.__name__} {hash(source):x}>"
    linecache.cache[filename] = (len(source), None, source.splitlines(keepends=True), filename)
    made: dict[str, FunctionType] = {}
    exec(compile(source, filename, "exec"), game.__globals__, made)
    return made[game.__name__]
