"""Hangman, classic and as the challenge."""

from dataclasses import dataclass, replace

from hangman_lib.games import Refusal
from hangman_lib.games.alphabet import A_TO_Z, Alphabet, is_vowel, not_in_alphabet
from hangman_lib.games.rules import USUAL, Rules
from hangman_lib.language import tr

BLANK = "_"


@dataclass(frozen=True)
class Hangman:
    """A game so far. The defaults are the classic game's."""

    word: str
    budget: int = USUAL.guesses
    vowel_cost: int = USUAL.vowel_cost
    guesses: str = ""
    warnings: int | None = None  # the repeats and bad inputs that are free, if not all are
    slips: int = 0
    alphabet: Alphabet = A_TO_Z

    @classmethod
    def classic(cls, word: str, rules: Rules, alphabet: Alphabet = A_TO_Z) -> "Hangman":
        return cls(word, rules.guesses, rules.vowel_cost, warnings=rules.warnings, alphabet=alphabet)

    @classmethod
    def challenge(
        cls, word: str, game_difficulty: str = "easy", rules: Rules = USUAL, alphabet: Alphabet = A_TO_Z
    ) -> "Hangman":
        level = game_difficulty.strip().lower() if isinstance(game_difficulty, str) else None
        if level not in rules.levels:
            raise ValueError(
                tr("game_difficulty must be easy, medium or hard, not {given}.", given=repr(game_difficulty))
            )
        return cls(word, rules.levels[level], vowel_cost=1, alphabet=alphabet)

    @property
    def spelling(self) -> str:
        """The word as it is guessed, without its accents."""
        return self.alphabet.fold(self.word)

    @property
    def misses(self) -> str:
        return "".join(letter for letter in self.guesses if letter not in self.spelling)

    @property
    def available(self) -> str:
        return "".join(letter for letter in self.alphabet.letters if letter not in self.guesses)

    @property
    def pattern(self) -> str:
        """The word so far, such as `_pp_e`."""
        return "".join(
            shown if letter in self.guesses else BLANK for shown, letter in zip(self.word, self.spelling, strict=False)
        )

    @property
    def left(self) -> int:
        unwarned = max(0, self.slips - (self.warnings or 0))
        return max(0, self.budget - sum(map(self.cost, self.misses)) - unwarned)

    @property
    def won(self) -> bool:
        return self.pattern == self.word

    @property
    def over(self) -> bool:
        return self.won or not self.left

    @property
    def score(self) -> int:
        return self.left * len(set(self.spelling)) if self.won else 0

    def cost(self, miss: str) -> int:
        return self.vowel_cost if is_vowel(miss) else 1

    def parts_drawn(self, parts: int) -> int:
        """Return how much of a drawing to show. With at least `budget` parts, each miss adds some."""
        return parts * (self.budget - self.left) // self.budget

    def after_refusal(self) -> tuple["Hangman", str]:
        """Return the game after an input that it refused, and what that cost, if anything."""
        if self.warnings is None or self.over:
            return self, ""
        left = self.warnings - self.slips - 1
        cost = tr("Warnings left: {left}.", left=left) if left >= 0 else tr("That costs a guess.")
        return replace(self, slips=self.slips + 1), cost

    def guess(self, typed: str) -> "Hangman":
        """Return the game after this guess, or raise Refusal."""
        letter = self.alphabet.fold(typed.strip())
        if self.over:
            raise Refusal(tr("The game is over."))
        if len(letter) != 1 or not self.alphabet.spells(letter):
            is_foreign = len(letter) == 1 and letter.isalpha() and self.alphabet != A_TO_Z
            raise Refusal(not_in_alphabet(typed.strip()) if is_foreign else tr("Please enter a single letter."))
        if letter in self.guesses:
            raise Refusal(tr("You've already guessed that letter."))
        return replace(self, guesses=self.guesses + letter)
