"""Herdle: five letters, and a few attempts."""

import hashlib
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from hangman_lib.games import Refusal
from hangman_lib.games.alphabet import A_TO_Z, Alphabet, small
from hangman_lib.games.rules import USUAL
from hangman_lib.language import ntr, sentences, tr

LENGTH = 5
HERE, ELSEWHERE, NOWHERE, EARLIER, LATER = "Y", "y", "-", "<", ">"
MARKINGS = ("herdle", "wordle")
FIRST_DAY = date(2022, 1, 1)


def check_guess(guess: str, word: str, marking: str = "herdle", arrows: bool = False) -> str:
    """Return a symbol for each letter of `guess`: `Y` here, `y` elsewhere (or `<`, `>` with arrows), `-` nowhere.

    The `wordle` marking counts repeated letters, and the `herdle` marking does not.
    """
    require_marking(marking)
    guess, word, counted = small(guess), small(word), marking == "wordle"
    if len(guess) != len(word):
        tried = ntr("The guess has {count} letter.", "The guess has {count} letters.", len(guess))
        raise ValueError(
            sentences(tried, ntr("The word has {count} letter.", "The word has {count} letters.", len(word)))
        )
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
    alphabet: Alphabet = A_TO_Z

    def __post_init__(self) -> None:
        require_marking(self.marking)
        if self._is_five_letters(self.spelling) and self.word == self.word.lower():
            return
        if self.alphabet == A_TO_Z:
            raise ValueError(tr("The word must be five letters from a to z, not {word}.", word=repr(self.word)))
        raise ValueError(tr("The word must be five letters, not {word}.", word=repr(self.word)))

    @property
    def spelling(self) -> str:
        """The word as it is guessed, without its accents."""
        return self.alphabet.fold(self.word)

    def written(self, guess: str) -> str:
        """Return a guess as it is shown: the right one gets its accents."""
        return self.word if guess == self.spelling else guess

    @property
    def rows(self) -> list[tuple[str, str]]:
        """Each guess with its marks."""
        return [(guess, check_guess(guess, self.spelling, self.marking, self.arrows)) for guess in self.guesses]

    @property
    def won(self) -> bool:
        return self.spelling in self.guesses

    @property
    def over(self) -> bool:
        return self.won or len(self.guesses) >= self.attempts

    @property
    def letter_states(self) -> dict[str, str]:
        """The best that is known of each letter tried: HERE, ELSEWHERE or NOWHERE."""
        held = self.spelling
        tried = {letter: ELSEWHERE if letter in held else NOWHERE for guess in self.guesses for letter in guess}
        return tried | {letter: HERE for letter, mark in self._marked_letters() if mark == HERE}

    @property
    def available(self) -> str:
        states = self.letter_states
        return "".join(letter for letter in self.alphabet.letters if states.get(letter) != NOWHERE)

    def guess(self, typed: str) -> "Herdle":
        """Return the game after this guess, or raise Refusal."""
        guess = self.alphabet.fold(typed.strip())
        if self.over:
            raise Refusal(tr("The game is over."))
        if not self._is_five_letters(guess):
            if self.alphabet == A_TO_Z:
                raise Refusal(tr("A guess is five letters from a to z."))
            if self.alphabet.spells(guess):
                raise Refusal(tr("A guess is five letters."))
            raise Refusal(tr("A guess is five of these letters: {letters}", letters=self.alphabet.letters))
        if self.accepted is not None and guess not in self.accepted and guess != self.spelling:
            raise Refusal(tr("{guess} is not in the word list.", guess=self.alphabet.upper(guess)))
        if self.hard and (complaint := self.hard_mode_complaint(guess)):
            raise Refusal(complaint)
        return replace(self, guesses=(*self.guesses, guess))

    def hard_mode_complaint(self, guess: str) -> str:
        """Return which known letter `guess` fails to use, or nothing."""
        for number, (letter, mark) in enumerate(self._marked_letters()):
            if mark == HERE and guess[number % LENGTH] != letter:
                place, capital = number % LENGTH + 1, self.alphabet.upper(letter)
                return tr("Hard mode: letter {place} must be {letter}.", place=place, letter=capital)
        unused = [letter for letter, mark in self._marked_letters() if mark != NOWHERE and letter not in guess]
        return tr("Hard mode: the guess must use {letter}.", letter=self.alphabet.upper(unused[0])) if unused else ""

    def _marked_letters(self) -> list[tuple[str, str]]:
        return [pair for guess, marks in self.rows for pair in zip(guess, marks, strict=True)]

    def _is_five_letters(self, folded: str) -> bool:
        return len(folded) == LENGTH and self.alphabet.spells(folded)


def require_marking(marking: str) -> None:
    if marking not in MARKINGS:
        raise ValueError(tr("marking must be herdle or wordle, not {given}.", given=repr(marking)))
