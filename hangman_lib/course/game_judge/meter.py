"""Measures how many guesses a player has left, without trusting any wording.

The first instrument is survival: how many more misses the game takes before it ends. The second is the counter: the
number on screen that falls with each miss. With both, a wrong start, a wrong cost, a wrong display and a wrong ending
can be told apart, and each fails its own rule alone.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hangman_lib.authoring import Game, whole_numbers
from hangman_lib.course.game_judge.screens import Slot, readings
from hangman_lib.course.game_judge.words import CONSONANTS, VOWELS, missing

Play = Callable[[str, Sequence[str]], Game]


class Counter(NamedTuple):
    slot: Slot
    start: int
    step: int


@dataclass(frozen=True)
class Meter:
    """The game starts with `budget` guesses, and a miss with one of `letters` costs `step`.

    `lasts` is how many such misses ended the game that it was calibrated on. If none did, `floor` is where its
    counter sticks.
    """

    play: Play
    letters: str
    step: int
    budget: int
    lasts: int | None
    counter: Counter | None
    floor: int = 0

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
        now = self.survival(word, after)
        if now == 0:
            return 0
        roughly = None if self.lasts is None or now is None else self.budget - (self.lasts - now) * self.step
        if self.step == 1 and roughly is not None:
            return roughly
        # The counter was found on the screen after a miss, so that is where it is read best.
        for extra in (self.misses(word, after)[:1], []):
            shown = self._shown(word, [*after, *extra])
            if shown is not None and not (extra and self.floor and shown == self.floor):
                left = shown + self.step * len(extra)
                if roughly is None or abs(left - roughly) < self.step:
                    return left
        return roughly

    def _shown(self, word: str, after: Sequence[str]) -> int | None:
        game = self.play(word, after)
        if not self.counter or game.over:
            return None
        shown = readings(game.screens[-1]).get(self.counter.slot)
        return None if shown is None else shown + self.budget - self.counter.start


def calibrated(play: Play, word: str, expected_budget: int, vowel_cost: int) -> Meter | None:
    """Return a meter for this game, or None if no miss has any effect that can be measured."""
    for letters, expected_step in ((CONSONANTS, 1), (VOWELS, vowel_cost)):
        game = play(word, missing(letters, word))
        survival = len(game.moves) if game.over else None
        counter = _counter_in(game, survival, expected_budget)
        if counter:
            # A counter that does not foretell the end is wrong itself, if the game lasts as long as it should.
            misleads = survival != math.ceil(counter.start / counter.step)
            fits = misleads and expected_budget == (survival or 0) * counter.step
            floor = int(all(readings(screen).get(counter.slot) == 1 for screen in game.screens[-3:]))
            budget = expected_budget if fits else counter.start
            return Meter(play, letters, counter.step, budget, survival, counter, floor)
        if survival and survival > 1:
            # With no counter to ask, half the misses are likelier the cost of a vowel than half the budget.
            step = vowel_cost if survival == math.ceil(expected_budget / vowel_cost) else expected_step
            fits = survival == math.ceil(expected_budget / step)
            return Meter(play, letters, step, expected_budget if fits else survival * step, survival, None)
    return None


def _counter_in(game: Game, survival: int | None, expected_budget: int) -> Counter | None:
    skipped = int(len(game.rounds) > 2)  # the opening has numbers of its own, so only a very short game needs it
    screens = [readings(screen) for screen in game.rounds[skipped:4]]
    if len(screens) < 2:
        return None
    candidates = []
    for slot, first in screens[0].items():
        step = first - screens[1].get(slot, first)
        start = first + step * skipped
        likely = step in (1, 2, 3) if skipped else 0 < step < start == expected_budget
        steady = likely and all(_has_fallen(screen.get(slot), first - step * n) for n, screen in enumerate(screens))
        if step > 1 and start == expected_budget * step and slot[0] not in ("first", "last"):
            continue  # a bar with several symbols to a guess
        if steady and (start == expected_budget or abs(start / step - (survival or start / step)) <= 1.5):
            candidates.append(Counter(slot, start, step))
    opening = whole_numbers(game.screens[0])
    return min(
        (counter for counter in candidates if counter.start < 20),  # not the count of letters still available
        key=lambda counter: (counter.start != expected_budget, counter.start not in opening, counter.step),
        default=None,
    )


def _has_fallen(shown: int | None, due: int) -> bool:
    """A counter may stick at 0 or 1, which is the ending's fault."""
    return shown == due or (due <= 0 and shown in (0, 1))
