"""Herdle's statistics and today's game, kept between runs. No trouble with the file ever stops a game."""

import json
import os
import re
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from hangman_lib.games.herdle import MARKINGS, Herdle
from hangman_lib.games.rules import USUAL, rules_of

FORMAT = 1
LOCK_SECONDS = 1.0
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

    def restore(self, game: Herdle) -> Herdle:
        return replace(game, **asdict(self))


@dataclass(frozen=True)
class Statistics:
    """A streak is games won in a row. `daily` is keyed by a date, a space, and a name for the word list."""

    played: int = 0
    streak: int = 0
    best_streak: int = 0
    wins_by_attempt: tuple[int, ...] = (0,) * USUAL.attempts
    daily: Mapping[str, SavedGame] = field(default_factory=dict)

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
        return Statistics(self.played + 1, streak, max(streak, self.best_streak), wins, self.daily)


class StatisticsFile:
    """After any trouble the file is left alone, the statistics go on in memory, and `notice` says why."""

    def __init__(self) -> None:
        home = os.environ.get("HANGMAN_LIB_HOME") or "~/.hangman_lib"
        self.path = Path(os.path.expanduser(home)) / "herdle.json"  # noqa: PTH111 (Path's raises without a home)
        self.notice = ""
        self.latest = Statistics()

    def read(self) -> Statistics:
        if not self.notice:
            try:
                self.latest = _parsed(json.loads(self.path.read_text(encoding="utf-8-sig")))
            except FileNotFoundError:
                self.latest = Statistics()
            except NewerFormat:
                self._give_up("comes from a newer version")
            except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
                self._give_up("is damaged (delete it to start afresh)")
            except OSError:
                self._give_up("cannot be read")
        return self.latest

    def update(self, change: Callable[[Statistics], Statistics]) -> None:
        """Apply `change` to what the file holds now, so that no other board's games are lost."""
        with _locked(self.path.with_suffix(".lock")):
            self.latest = change(self.read())
            if not self.notice:
                try:
                    _write(self.path, json.dumps({"format": FORMAT, **asdict(self.latest)}, indent=2))
                except OSError:
                    self._give_up("cannot be written")

    def _give_up(self, reason: str) -> None:
        self.notice = f"Your games are not being saved: {self.path} {reason}."


def _parsed(data: Any) -> Statistics:
    if data["format"] != FORMAT:
        raise NewerFormat if data["format"] > FORMAT else ValueError
    counts, wins = (data["played"], data["streak"], data["best_streak"]), tuple(data["wins_by_attempt"])
    if not USUAL.attempts <= len(wins) <= MOST_ATTEMPTS:
        raise ValueError
    if any(type(n) is not int or n < 0 for n in counts + wins) or sum(wins) > counts[0]:
        raise ValueError
    return Statistics(*counts, wins, {day: _parsed_game(saved) for day, saved in data["daily"].items()})


def _parsed_game(data: Any) -> SavedGame:
    guesses = tuple(data["guesses"])
    if len(guesses) > MOST_ATTEMPTS or data["marking"] not in MARKINGS:
        raise ValueError
    if not all(re.fullmatch("[a-z]{5}", guess) for guess in guesses):
        raise ValueError
    return SavedGame(guesses, data["marking"], bool(data["arrows"]), bool(data["hard"]))


def _write(path: Path, text: str) -> None:
    # Renaming would replace even a file that its owner has made read-only.
    if path.exists() and not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222):
        raise PermissionError(path)
    draft = path.with_suffix(f".{os.getpid()}.tmp")
    try:
        draft.write_text(text + "\n", encoding="utf-8")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def _locked(lock: Path) -> Iterator[None]:
    """Keep other kernels out. Making a folder is atomic on every system."""
    with suppress(OSError):  # if this fails so will the write, which reports it
        lock.parent.mkdir(parents=True, exist_ok=True)
        _acquire(lock)
    try:
        yield
    finally:
        with suppress(OSError):
            lock.rmdir()


def _acquire(lock: Path) -> None:
    # A write takes a millisecond. A lock that outlasts the wait was left by a killed kernel, and becomes ours.
    deadline = time.monotonic() + LOCK_SECONDS
    while time.monotonic() < deadline:
        try:
            return lock.mkdir()
        except FileExistsError:
            time.sleep(0.002)
    return None
