"""The numbers of the games, which a course may set. Everything that states or tests one reads it here."""

from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple

LEVELS = ("easy", "medium", "hard")
BUDGETS = range(4, 17)  # the judge needs a few misses to find a game's counter, and enough consonants to lose with


class Rule(NamedTuple):
    assignment: str
    allowed: range
    meaning: str


def _rule(default: int | None, assignment: str, allowed: range, meaning: str) -> Any:
    return field(default=default, metadata={"rule": Rule(assignment, allowed, meaning)})


@dataclass(frozen=True)
class Rules:
    guesses: int = _rule(6, "hangman", BUDGETS, "The guesses that a player starts with")
    vowel_cost: int = _rule(2, "hangman", range(4), "The guesses that a missed vowel costs")
    warnings: int | None = _rule(
        None, "hangman", range(11), "The repeats and bad inputs that are free, before each costs a guess"
    )
    easy: int = _rule(11, "challenge", BUDGETS, "The mistake that loses an easy game")
    medium: int = _rule(8, "challenge", BUDGETS, "The mistake that loses a medium game")
    hard: int = _rule(6, "challenge", BUDGETS, "The mistake that loses a hard game")
    attempts: int = _rule(6, "herdle", range(3, 11), "The attempts at the word")

    @property
    def levels(self) -> dict[str, int]:
        return {level: getattr(self, level) for level in LEVELS}


USUAL = Rules()


def rules_of(assignment: str) -> dict[str, Rule]:
    return {
        each.name: each.metadata["rule"] for each in fields(Rules) if each.metadata["rule"].assignment == assignment
    }
