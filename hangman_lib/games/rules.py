"""The numbers of the games, which a course may set. Everything that states or tests one reads it here."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple

from hangman_lib.settings import Settings, latest, nearby_settings

LEVELS = ("easy", "medium", "hard")
BUDGETS = range(4, 17)  # the judge needs a few misses to find a game's counter, and enough consonants to lose with


class Rule(NamedTuple):
    usual: int | None
    allowed: range
    meaning: str


def _rule(default: int | None, assignment: str, allowed: range, meaning: str) -> Any:
    return field(default=default, metadata={assignment: Rule(default, allowed, meaning)})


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
    return {each.name: each.metadata[assignment] for each in fields(Rules) if assignment in each.metadata}


def rules_in(found: Mapping[str, Settings]) -> Rules:
    """Return one value for all the games. Weeks are released at different times, so each speaks for its own rules."""
    own = {
        name: each.rules.get(name, rule.usual) for week, each in found.items() for name, rule in rules_of(week).items()
    }
    return Rules(**{**latest(found).rules, **own})  # type: ignore[arg-type]


def nearby_rules() -> Rules:
    return rules_in(nearby_settings())
