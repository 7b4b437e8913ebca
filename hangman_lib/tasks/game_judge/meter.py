"""Measures how many guesses a player has left, without trusting any wording.

The first instrument is survival: how many more misses the game takes before it ends. The second is the counter: the
number on screen that falls with each miss. With both, a wrong start, a wrong cost, a wrong display and a wrong ending
can be told apart, and each fails its own rule alone.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hangman_lib.checking.dialogue import Game
from hangman_lib.tasks.game_judge.screens import Slot, numbers, readings
from hangman_lib.tasks.game_judge.words import CONSONANTS, VOWELS, missing

Play = Callable[[str, Sequence[str]], Game]


class Counter(NamedTuple):
    slot: Slot
    start: int
    step: int


@dataclass(frozen=True)
class Meter:
    """The game starts with `budget` guesses, and a miss with one of `letters` costs `step`."""

    play: Play
    letters: str
    step: int
    budget: int
    counter: Counter | None

    @property
    def misses_to_lose(self) -> int:
        return math.ceil(self.budget / self.step)

    def misses(self, word: str, after: Sequence[str] = ()) -> list[str]:
        """Return the letters that drain the budget and are not used in `after`."""
        return list(missing(self.letters, word + "".join(after).lower()))

    def survival(self, word: str, after: Sequence[str] = ()) -> int | None:
        """Return how many more misses end the game, or None if it never ends."""
        game = self.play(word, [*after, *self.misses(word, after)])
        return max(0, len(game.moves) - len(after)) if game.over else None

    def left(self, word: str, after: Sequence[str]) -> int | None:
        """Return the guesses left after these moves, or None if that cannot be seen."""
        at_first, now = self.survival(word), self.survival(word, after)
        if now == 0:
            return 0
        if self.counter and (self.step > 1 or at_first is None or now is None):
            game = self.play(word, [*after, *self.misses(word, after)[:1]])
            if not game.over and (shown := readings(game.screens[-1]).get(self.counter.slot)) is not None:
                return shown + self.step + self.budget - self.counter.start
        return None if at_first is None or now is None else self.budget - (at_first - now) * self.step


def calibrated(play: Play, word: str, expected_budget: int, vowel_cost: int) -> Meter | None:
    """Return a meter for this game, or None if no miss has any effect that can be measured."""
    for letters, expected_step in ((CONSONANTS, 1), (VOWELS, vowel_cost)):
        game = play(word, missing(letters, word))
        survival = len(game.moves) if game.over else None
        counter = _counter_in(game, survival, expected_budget)
        if counter:
            fits = expected_budget in (counter.start, (survival or 0) * counter.step)
            return Meter(play, letters, counter.step, expected_budget if fits else counter.start, counter)
        if survival and survival > 1:
            # With no counter to ask, half the misses are likelier a double cost than half the budget.
            step = 2 if survival == math.ceil(expected_budget / 2) else expected_step
            fits = survival == math.ceil(expected_budget / step)
            return Meter(play, letters, step, expected_budget if fits else survival * step, None)
    return None


def _counter_in(game: Game, survival: int | None, expected_budget: int) -> Counter | None:
    screens = [readings(screen) for screen in game.rounds[1:4]]
    candidates = []
    for slot, first in screens[0].items() if len(screens) > 1 else ():
        step = first - screens[1].get(slot, first)
        if step in (1, 2, 3) and all(screen.get(slot) == first - step * n for n, screen in enumerate(screens)):
            start = first + step
            if start == expected_budget or abs(start / step - (survival or start / step)) <= 1.5:
                candidates.append(Counter(slot, start, step))
    opening = numbers(game.screens[0])
    return min(
        (counter for counter in candidates if counter.start < 20),  # not the count of letters still available
        key=lambda counter: (counter.start != expected_budget, counter.start not in opening, counter.step),
        default=None,
    )
