"""The Herdle board: tiles and a keyboard, marked by the rules or by a learner's own functions."""

import random
import re
from collections.abc import Callable, Sequence
from string import ascii_lowercase

from hangman_lib.games.herdle import EARLIER, ELSEWHERE, HERE, LATER, LENGTH, NOWHERE, Herdle, check_guess
from hangman_lib.games.rules import USUAL, Rules
from hangman_lib.games.words import herdle_answers
from hangman_lib.language import N_, sentences, tr
from hangman_lib.widgets.board import NEW_GAME, Actions, Board, View, script, static
from hangman_lib.wording import shortened

Mark = Callable[[str, str], str]
Available = Callable[[str, str, str], str]
Row = tuple[str, str]

MARK_NAMES = {
    # Translators: Herdle's mark for a letter in its right place.
    HERE: N_("here"),
    # Translators: Herdle's mark for a letter that belongs in another place.
    ELSEWHERE: N_("elsewhere"),
    # Translators: Herdle's mark for a letter that belongs further left.
    EARLIER: N_("earlier"),
    # Translators: Herdle's mark for a letter that belongs further right.
    LATER: N_("later"),
    # Translators: Herdle's mark for a letter that is not in the word.
    NOWHERE: N_("nowhere"),
}
# Translators: praise for a win on the first attempt, the second, and so on.
PRAISE = (N_("First time!"), N_("Brilliant!"), N_("Very sharp!"), N_("Nicely done!"), N_("Well played!"))


class HerdleBoard(Board):
    """Typing and drawing. A subclass says how to deal a game."""

    _esm = script("results.js", "herdle.js")
    _css = static("board.css", "herdle.css")

    def __init__(self, game: Herdle) -> None:
        super().__init__(game.alphabet)
        self.game, self._typed = game, ""

    def texts(self) -> View:
        return super().texts() | {
            "board": tr("Herdle. Type a word and press Enter."),
            "states": {name: tr(name) for name in MARK_NAMES.values()},
            # Translators: the name of a key, which has room for about six letters.
            "enter": tr("Enter"),
            # Translators: the name of a key, for a screen reader.
            "backspace": tr("Backspace"),
            "attempt": tr("Attempt {number}: {letters}"),
            "empty_attempt": tr("Attempt {number}: empty"),
            "statistics": tr("Statistics"),
            # Translators: a button.
            "copy": tr("Copy result"),
            # Translators: what the button says once the result is copied.
            "copied": tr("Copied"),
            "selected": tr("Selected: now copy it"),
        }

    def deal(self) -> None:
        raise NotImplementedError

    def start(self, game: Herdle) -> None:
        self.game, self._typed = game, ""
        if game.guesses:
            self._announce()
        else:
            self.say(tr("Guess a five-letter word. Click here to type."))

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
            "rows": [
                {"word": self.game.written(guess), "marks": [MARK_NAMES[mark] for mark in marks]}
                for guess, marks in rows
            ],
            "typed": self._typed,
            "attempts": self.game.attempts,
            "keys": _key_states(rows, self.in_play(), self.alphabet.letters),
            "legend": ["here", *(["earlier", "later"] if arrows else ["elsewhere"]), "nowhere"],
            "outcome": "" if not self.game.over else "won" if self.game.won else "lost",
            # Translators: the title of a game that is not the word of the day.
            "title": tr("Practice"),
        }

    def _announce(self) -> None:
        game, (guess, marks) = self.game, self.rows()[-1]
        capitals, used = self.alphabet.upper(guess), len(game.guesses)
        spoken = ", ".join(f"{letter} {tr(MARK_NAMES[mark])}" for letter, mark in zip(capitals, marks, strict=True))
        if game.won:
            praise = tr("Just in time!") if used == game.attempts else tr(PRAISE[:used][-1])
            # Translators: the number is that of the attempts.
            self.say(sentences(praise, tr("You won in {used}.", used=used)), "won", spoken)
        elif game.over:
            self.say(tr("Out of attempts. The word was {word}.", word=self.alphabet.upper(game.word)), "lost", spoken)
        else:
            self.say("", spoken=tr("Attempt {number}: {letters}", number=used, letters=spoken) + ".")


class PracticeBoard(HerdleBoard):
    """Keeps no statistics, and takes any five letters. `mark` gives the tiles, and `available` the keys in play."""

    def __init__(
        self,
        mark: Mark = check_guess,
        available: Available | None = None,
        word: str = "",
        rules: Rules = USUAL,
        words: Sequence[str] = (),
    ) -> None:
        self._words = words or herdle_answers()
        self._mark, self._available, self._word, self._attempts = mark, available, word, rules.attempts
        self._rows: list[Row] = []
        self._in_play = ascii_lowercase
        super().__init__(self._new_game())
        self.perform(self.deal)

    def deal(self) -> None:
        self._rows, self._in_play = [], ascii_lowercase
        self.start(self._new_game())

    def actions(self) -> Actions:
        return {NEW_GAME: self.deal}

    def play(self, guess: str) -> None:
        # Nothing is kept until both functions have answered, so that a fault in either costs no attempt.
        game = self.game.guess(guess)
        marks = self._mark(guess, game.word)
        if not isinstance(marks, str) or not re.fullmatch("[Yy<>-]{5}", marks):
            given = shortened(repr(marks), 60)
            raise ValueError(tr("The marks must be five of the symbols Y y < > -, not {given}.", given=given))
        in_play = self._available(self._in_play, guess, marks) if self._available else game.available
        if not isinstance(in_play, str):
            given = shortened(repr(in_play), 60)
            raise ValueError(tr("The letters in play must be a string, not {given}.", given=given))
        self.game, self._rows, self._in_play = game, [*self._rows, (guess, marks)], in_play

    def rows(self) -> list[Row]:
        return self._rows

    def in_play(self) -> str:
        return self._in_play

    def _new_game(self) -> Herdle:
        word = self._word.lower() or random.Random().choice(self._words)
        return Herdle(word, attempts=self._attempts)


def _key_states(rows: list[Row], in_play: str, letters: str) -> dict[str, str]:
    marked = [pair for guess, marks in rows for pair in zip(guess, marks, strict=True)]
    return (
        {letter: "elsewhere" for letter, mark in marked if mark != NOWHERE}
        | {letter: "here" for letter, mark in marked if mark == HERE}
        | {letter: "nowhere" for letter in letters if letter not in in_play}
    )
