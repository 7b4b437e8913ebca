"""The Herdle board: tiles and a keyboard, marked by the rules or by a learner's own functions."""

import random
import re
from collections.abc import Callable
from string import ascii_lowercase

from hangman_lib.games.herdle import EARLIER, ELSEWHERE, HERE, LATER, LENGTH, NOWHERE, Herdle, check_guess
from hangman_lib.games.rules import USUAL, Rules
from hangman_lib.games.words import herdle_answers
from hangman_lib.widgets.board import Actions, Board, View, script, static
from hangman_lib.wording import shortened

Mark = Callable[[str, str], str]
Available = Callable[[str, str, str], str]
Row = tuple[str, str]

MARK_NAMES = {HERE: "here", ELSEWHERE: "elsewhere", EARLIER: "earlier", LATER: "later", NOWHERE: "nowhere"}
PRAISE = ("First time!", "Brilliant!", "Very sharp!", "Nicely done!", "Well played!")
INVITATION = "Guess a five-letter word. Click here to type."


class HerdleBoard(Board):
    """Typing and drawing. A subclass says how to deal a game."""

    _esm = script("results.js", "herdle.js")
    _css = static("board.css", "herdle.css")

    def __init__(self, game: Herdle) -> None:
        super().__init__()
        self.game, self._typed = game, ""

    def deal(self) -> None:
        raise NotImplementedError

    def start(self, game: Herdle) -> None:
        self.game, self._typed = game, ""
        if game.guesses:
            self._announce()
        else:
            self.say(INVITATION)

    def play(self, guess: str) -> None:
        self.game = self.game.guess(guess)

    def rows(self) -> list[Row]:
        return self.game.rows

    def in_play(self) -> str:
        return self.game.available

    def press_letter(self, letter: str) -> None:
        if not self.game.over:
            self._typed = (self._typed + letter)[:LENGTH]

    def press_key(self, key: str) -> None:
        if key == "Backspace":
            self._typed = self._typed[:-1]
        elif key == "Enter" and not self.game.over:
            self.play(self._typed)
            self._typed = ""
            self._announce()

    def draw(self) -> View:
        rows = self.rows()
        arrows = self.game.arrows or any(mark in (EARLIER, LATER) for _, marks in rows for mark in marks)
        return {
            "rows": [{"word": guess, "marks": [MARK_NAMES[mark] for mark in marks]} for guess, marks in rows],
            "typed": self._typed,
            "attempts": self.game.attempts,
            "keys": _key_states(rows, self.in_play()),
            "legend": ["here", *(["earlier", "later"] if arrows else ["elsewhere"]), "nowhere"],
            "outcome": "" if not self.game.over else "won" if self.game.won else "lost",
            "title": "Practice",
        }

    def _announce(self) -> None:
        game, (guess, marks) = self.game, self.rows()[-1]
        spoken = ", ".join(f"{letter.upper()} {MARK_NAMES[mark]}" for letter, mark in zip(guess, marks, strict=True))
        if game.won:
            praise = "Just in time!" if len(game.guesses) == game.attempts else PRAISE[: len(game.guesses)][-1]
            self.say(f"{praise} You won in {len(game.guesses)}.", "won", spoken)
        elif game.over:
            self.say(f"Out of attempts. The word was {game.word.upper()}.", "lost", spoken)
        else:
            self.say("", spoken=f"Attempt {len(game.guesses)}: {spoken}.")


class PracticeBoard(HerdleBoard):
    """Keeps no statistics, and takes any five letters. `mark` gives the tiles, and `available` the keys in play."""

    def __init__(
        self, mark: Mark = check_guess, available: Available | None = None, word: str = "", rules: Rules = USUAL
    ) -> None:
        self._mark, self._available, self._word, self._attempts = mark, available, word, rules.attempts
        self._rows: list[Row] = []
        self._in_play = ascii_lowercase
        super().__init__(self._new_game())
        self.perform(self.deal)

    def deal(self) -> None:
        self._rows, self._in_play = [], ascii_lowercase
        self.start(self._new_game())

    def actions(self) -> Actions:
        return {"New game": self.deal}

    def play(self, guess: str) -> None:
        # Nothing is kept until both functions have answered, so that a fault in either costs no attempt.
        game = self.game.guess(guess)
        marks = self._mark(guess, game.word)
        if not isinstance(marks, str) or not re.fullmatch("[Yy<>-]{5}", marks):
            raise ValueError(f"The marks must be five of the symbols Y y < > -, not {shortened(repr(marks), 60)}.")
        in_play = self._available(self._in_play, guess, marks) if self._available else game.available
        if not isinstance(in_play, str):
            raise ValueError(f"The letters in play must be a string, not {shortened(repr(in_play), 60)}.")
        self.game, self._rows, self._in_play = game, [*self._rows, (guess, marks)], in_play

    def rows(self) -> list[Row]:
        return self._rows

    def in_play(self) -> str:
        return self._in_play

    def _new_game(self) -> Herdle:
        word = self._word.lower() or random.Random().choice(herdle_answers())
        return Herdle(word, attempts=self._attempts)


def _key_states(rows: list[Row], in_play: str) -> dict[str, str]:
    marked = [pair for guess, marks in rows for pair in zip(guess, marks, strict=True)]
    return (
        {letter: "elsewhere" for letter, mark in marked if mark != NOWHERE}
        | {letter: "here" for letter, mark in marked if mark == HERE}
        | {letter: "nowhere" for letter in ascii_lowercase if letter not in in_play}
    )
