"""Herdle's statistics, today's game and the player's options, and their stored form."""

import json
from collections.abc import Mapping
from dataclasses import asdict, astuple, dataclass, field, replace
from typing import Any

from hangman_lib.games.herdle import LENGTH, MARKINGS, Herdle
from hangman_lib.games.rules import USUAL, rules_of

FORMAT = 1
MOST_ATTEMPTS = rules_of("herdle")["attempts"].allowed[-1]


class NewerFormat(ValueError):
    """The file was written by a later version of the library."""


@dataclass(frozen=True)
class SavedGame:
    """A daily game, without its word."""

    guesses: tuple[str, ...] = ()
    marking: str = "herdle"
    arrows: bool = False
    hard: bool = False


@dataclass(frozen=True)
class Options:
    marking: str = "herdle"
    arrows: bool = False
    hard: bool = False
    any_letters: bool = False


@dataclass(frozen=True)
class Statistics:
    """A streak is games won in a row. `daily` is keyed by a date, a space, and a name for the word list."""

    played: int = 0
    streak: int = 0
    best_streak: int = 0
    wins_by_attempt: tuple[int, ...] = (0,) * USUAL.attempts
    daily: Mapping[str, SavedGame] = field(default_factory=dict)
    options: Options | None = None

    @property
    def won(self) -> int:
        return sum(self.wins_by_attempt)

    def wins_up_to(self, attempts: int) -> list[int]:
        """Return the wins by attempt, with a row for each of a game's attempts at least."""
        return [*self.wins_by_attempt, *[0] * (attempts - len(self.wins_by_attempt))]

    def after(self, game: Herdle, day: str | None = None) -> "Statistics":
        """Return the statistics after the last guess of `game`, which is a practice game unless it has a day."""
        if day is None:
            return self._counting(game)
        if self.daily.get(day, SavedGame()).guesses != tuple(game.guesses[:-1]):
            return self  # another board got there first, and a day counts once
        kept = {key: saved for key, saved in self.daily.items() if key.split(" ")[0] >= day.split(" ")[0]}
        saved = SavedGame(tuple(game.guesses), game.marking, game.arrows, game.hard)
        return replace(self._counting(game), daily={**kept, day: saved})

    def _counting(self, game: Herdle) -> "Statistics":
        if not game.over:
            return self
        streak = self.streak + 1 if game.won else 0
        rows = self.wins_up_to(len(game.guesses))
        wins = tuple(n + (game.won and row == len(game.guesses)) for row, n in enumerate(rows, 1))
        best = max(streak, self.best_streak)
        return replace(self, played=self.played + 1, streak=streak, best_streak=best, wins_by_attempt=wins)


def as_text(statistics: Statistics) -> str:
    return json.dumps({"format": FORMAT, **asdict(statistics)}, indent=2)


def from_text(text: str) -> Statistics:
    data = json.loads(text)
    if data["format"] != FORMAT:
        raise NewerFormat if data["format"] > FORMAT else ValueError
    counts, wins = (data["played"], data["streak"], data["best_streak"]), tuple(data["wins_by_attempt"])
    if not USUAL.attempts <= len(wins) <= MOST_ATTEMPTS:
        raise ValueError
    if any(type(n) is not int or n < 0 for n in counts + wins) or sum(wins) > counts[0]:
        raise ValueError
    options = Options(**data["options"]) if data.get("options") else None
    if options and (options.marking not in MARKINGS or {type(flag) for flag in astuple(options)[1:]} != {bool}):
        raise ValueError
    return Statistics(*counts, wins, {day: _parsed_game(saved) for day, saved in data["daily"].items()}, options)


def _parsed_game(data: Any) -> SavedGame:
    guesses = tuple(data["guesses"])
    if len(guesses) > MOST_ATTEMPTS or data["marking"] not in MARKINGS:
        raise ValueError
    if not all(len(guess) == LENGTH and guess.isalpha() and guess == guess.lower() for guess in guesses):
        raise ValueError
    return SavedGame(guesses, data["marking"], bool(data["arrows"]), bool(data["hard"]))
