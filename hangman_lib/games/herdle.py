"""Herdle: five letters, and a few attempts."""

import hashlib
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from string import ascii_lowercase

from hangman_lib.games import Refusal
from hangman_lib.games.rules import USUAL

LENGTH = 5
HERE, ELSEWHERE, NOWHERE, EARLIER, LATER = "Y", "y", "-", "<", ">"
MARKINGS = ("herdle", "wordle")
FIRST_DAY = date(2022, 1, 1)


def check_guess(guess: str, word: str, marking: str = "herdle", arrows: bool = False) -> str:
    """Return a symbol for each letter of `guess`: `Y` here, `y` elsewhere (or `<`, `>` with arrows), `-` nowhere.

    The `wordle` marking counts repeated letters, and the `herdle` marking does not.
    """
    _require_marking(marking)
    if len(guess) != len(word):
        raise ValueError(f"The guess has {len(guess)} letters, but the word has {len(word)}.")
    guess, word, counted = guess.lower(), word.lower(), marking == "wordle"
    targets = [" " if counted and letter == tried else letter for tried, letter in zip(guess, word, strict=True)]
    spare = Counter(targets)
    marks = ""
    for place, letter in enumerate(guess):
        if letter == word[place]:
            marks += HERE
        elif spare[letter]:
            spare[letter] -= counted
            marks += (EARLIER if letter in targets[:place] else LATER) if arrows else ELSEWHERE
        else:
            marks += NOWHERE
    return marks


def in_daily_order(words: Collection[str]) -> list[str]:
    """Return the words in an order fixed by a hash, so that it is the same everywhere and gives no clue."""
    return sorted(set(words), key=lambda word: hashlib.sha256(word.encode()).digest())


def word_of_the_day(words: Collection[str], day: date) -> str:
    in_turn = in_daily_order(words)
    return in_turn[(day - FIRST_DAY).days % len(in_turn)]


@dataclass(frozen=True)
class Herdle:
    """A game so far. With `accepted` as None, any five letters are a guess."""

    word: str
    accepted: Collection[str] | None = field(default=None, repr=False)
    marking: str = "herdle"
    arrows: bool = False
    hard: bool = False
    guesses: Sequence[str] = ()
    attempts: int = USUAL.attempts

    def __post_init__(self) -> None:
        _require_marking(self.marking)
        if not _is_five_letters(self.word):
            raise ValueError(f"The word must be five letters from a to z, not {self.word!r}.")

    @property
    def rows(self) -> list[tuple[str, str]]:
        """Each guess with its marks."""
        return [(guess, check_guess(guess, self.word, self.marking, self.arrows)) for guess in self.guesses]

    @property
    def won(self) -> bool:
        return self.word in self.guesses

    @property
    def over(self) -> bool:
        return self.won or len(self.guesses) >= self.attempts

    @property
    def letter_states(self) -> dict[str, str]:
        """The best that is known of each letter tried: HERE, ELSEWHERE or NOWHERE."""
        tried = {letter: ELSEWHERE if letter in self.word else NOWHERE for guess in self.guesses for letter in guess}
        return tried | {letter: HERE for letter, mark in self._marked_letters() if mark == HERE}

    @property
    def available(self) -> str:
        states = self.letter_states
        return "".join(letter for letter in ascii_lowercase if states.get(letter) != NOWHERE)

    def guess(self, typed: str) -> "Herdle":
        """Return the game after this guess, or raise Refusal."""
        guess = typed.strip().lower()
        if self.over:
            raise Refusal("The game is over.")
        if not _is_five_letters(guess):
            raise Refusal("A guess is five letters from a to z.")
        if self.accepted is not None and guess not in self.accepted and guess != self.word:
            raise Refusal(f"{guess.upper()} is not in the word list.")
        if self.hard and (complaint := self.hard_mode_complaint(guess)):
            raise Refusal(complaint)
        return replace(self, guesses=(*self.guesses, guess))

    def hard_mode_complaint(self, guess: str) -> str:
        """Return which known letter `guess` fails to use, or nothing."""
        for number, (letter, mark) in enumerate(self._marked_letters()):
            if mark == HERE and guess[number % LENGTH] != letter:
                return f"Hard mode: letter {number % LENGTH + 1} must be {letter.upper()}."
        unused = [letter for letter, mark in self._marked_letters() if mark != NOWHERE and letter not in guess]
        return f"Hard mode: the guess must use {unused[0].upper()}." if unused else ""

    def _marked_letters(self) -> list[tuple[str, str]]:
        return [pair for guess, marks in self.rows for pair in zip(guess, marks, strict=True)]


def _is_five_letters(word: str) -> bool:
    return len(word) == LENGTH and set(word) <= set(ascii_lowercase)


def _require_marking(marking: str) -> None:
    if marking not in MARKINGS:
        raise ValueError(f"marking must be herdle or wordle, not {marking!r}.")
