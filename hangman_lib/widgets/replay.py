"""A board for a learner's own blocking game, which is run again from the start after each input."""

import random
from collections.abc import Callable, Sequence
from typing import Any

from hangman_lib.language import sentences, tr
from hangman_lib.reporting.display import readable
from hangman_lib.reporting.explanations import explain
from hangman_lib.running.cases import Outcome
from hangman_lib.source.problems import Problem
from hangman_lib.widgets.board import LEVEL_WAITS, NEW_GAME, Actions, Board, View, script, static

Run = Callable[[Any, Sequence[str]], Outcome]
LONGEST_SCREEN, LONGEST_INPUT = 4000, 200


class ReplayBoard(Board):
    """Shows what `run(word, inputs)` prints. With `letter_keys`, one key is a whole input."""

    _esm = script("replay.js")
    _css = static("board.css", "replay.css")

    def __init__(self, run: Run, words: Sequence[Any], letter_keys: bool = True) -> None:
        super().__init__()
        self._run, self._words, self._letter_keys = run, words, letter_keys
        self._word, self._transcript = "", Outcome((), waiting=False)
        self._inputs: tuple[str, ...] = ()
        self.perform(self.deal)

    def texts(self) -> View:
        return super().texts() | {
            "board": tr("Your own game"),
            "screen": tr("Your game's text"),
            # Translators: the name of a field.
            "input": tr("Type any input"),
            # Translators: a button that gives the game what was typed.
            "send": tr("Send"),
            # Translators: said of a key that has been pressed.
            "states": {"used": tr("used")},
        }

    def deal(self) -> None:
        # A generator of its own: replaying seeds the shared one.
        self._replay(random.Random().choice(self._words), ())

    def actions(self) -> Actions:
        return {NEW_GAME: self.deal}

    def press_letter(self, letter: str) -> None:
        if self._letter_keys:
            self.submit(letter)

    def press_foreign_letter(self, letter: str) -> None:
        self.press_key(letter)

    def press_key(self, key: str) -> None:
        if self._letter_keys and (len(key) == 1 or key == "Enter"):
            self.submit("" if key == "Enter" else key)  # the learner's game decides what a bad input costs

    def submit(self, text: str) -> None:
        if self._transcript.waiting:
            self._replay(self._word, (*self._inputs, text[:LONGEST_INPUT]))

    def draw(self) -> View:
        screens, waiting, problem, *_ = self._transcript
        typed = [*map(readable, self._inputs[: len(screens) - 1]), None]
        return {
            "turns": [{"shown": _shortened(text), "typed": x} for text, x in zip(screens, typed, strict=False)],
            "keys": {text.lower(): "used" for text in self._inputs if len(text) == 1 and text.isascii()},
            "letter_keys": self._letter_keys,
            "problem": problem and _described(problem),
            "outcome": "" if waiting else "ended",
        }

    def _replay(self, word: Any, inputs: tuple[str, ...]) -> None:
        self._transcript, self._word, self._inputs = self._run(word, inputs), word, inputs
        screens, waiting, problem, *_ = self._transcript
        spoken = _shortened("".join(screens[-1:]))
        if isinstance(word, str):
            secret = tr("The word was {word}.", word=word.upper())
        else:
            secret = "" if word is None else tr("The secret was {secret}.", secret=word)
        if problem:
            self.say(sentences(tr("Your game stopped."), secret), "lost", " ".join(_described(problem)))
        elif waiting:
            self.say(tr("Your game is waiting for input."), spoken=spoken)
        else:
            self.say(sentences(tr("Your game has ended."), secret), "hint", spoken)


class LevelledBoard(ReplayBoard):
    """Shows what `run((word, level), inputs)` prints. A game that has begun keeps its level."""

    def __init__(self, run: Run, words: Sequence[str], level: str) -> None:
        self._level = self._next_level = level
        super().__init__(lambda word, inputs: run((word, self._level), inputs), words)

    def deal(self) -> None:
        self._level = self._next_level
        super().deal()

    def set_level(self, level: str) -> None:
        self._next_level = level
        if self._inputs and self._transcript.waiting:
            self.say(tr(LEVEL_WAITS), "hint")
        else:
            self.deal()


def _described(problem: Problem) -> list[str]:
    """Return where the problem is, if that is known, and what it means."""
    line, code = problem.line, problem.code.strip()
    place = tr("Line {line}: {code}", line=line, code=code) if code else tr("Line {line}", line=line)
    return [readable(place) if line else "", readable(explain(problem))]


def _shortened(screen: str) -> str:
    text, half = readable(screen), LONGEST_SCREEN // 2
    return text if len(text) <= LONGEST_SCREEN else f"{text[:half]}\n[...]\n{text[-half:]}"
