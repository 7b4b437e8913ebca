"""Hangman, classic and as the challenge."""

from dataclasses import dataclass, replace
from string import ascii_lowercase

from hangman_lib.games import Refusal
from hangman_lib.games.rules import USUAL, Rules

VOWELS = "aeiou"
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

    @classmethod
    def classic(cls, word: str, rules: Rules) -> "Hangman":
        return cls(word, rules.guesses, rules.vowel_cost, warnings=rules.warnings)

    @classmethod
    def challenge(cls, word: str, game_difficulty: str = "easy", rules: Rules = USUAL) -> "Hangman":
        level = game_difficulty.strip().lower() if isinstance(game_difficulty, str) else None
        if level not in rules.levels:
            raise ValueError(f"game_difficulty must be easy, medium or hard, not {game_difficulty!r}.")
        return cls(word, rules.levels[level], vowel_cost=1)

    @property
    def misses(self) -> str:
        return "".join(letter for letter in self.guesses if letter not in self.word)

    @property
    def available(self) -> str:
        return "".join(letter for letter in ascii_lowercase if letter not in self.guesses)

    @property
    def pattern(self) -> str:
        """The word so far, such as `_pp_e`."""
        return "".join(letter if letter in self.guesses else BLANK for letter in self.word)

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
        return self.left * len(set(self.word)) if self.won else 0

    def cost(self, miss: str) -> int:
        return self.vowel_cost if miss in VOWELS else 1

    def parts_drawn(self, parts: int) -> int:
        """Return how much of a drawing to show. With at least `budget` parts, each miss adds some."""
        return parts * (self.budget - self.left) // self.budget

    def after_refusal(self) -> tuple["Hangman", str]:
        """Return the game after an input that it refused, and what that cost, if anything."""
        if self.warnings is None or self.over:
            return self, ""
        left = self.warnings - self.slips - 1
        return replace(self, slips=self.slips + 1), f"Warnings left: {left}." if left >= 0 else "That costs a guess."

    def guess(self, typed: str) -> "Hangman":
        """Return the game after this guess, or raise Refusal."""
        letter = typed.strip().lower()
        if self.over:
            raise Refusal("The game is over.")
        if len(letter) != 1 or letter not in ascii_lowercase:
            raise Refusal("Please enter a single letter.")
        if letter in self.guesses:
            raise Refusal("You've already guessed that letter.")
        return replace(self, guesses=self.guesses + letter)
