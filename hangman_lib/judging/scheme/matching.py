"""Weighs the signs that the lesson asks for each of the model's answers, to see which a program can do without."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence

from hangman_lib.judging.scheme.answers import Answers
from hangman_lib.judging.scheme.asides import caption_of, is_once, is_the_size
from hangman_lib.judging.scheme.lesson import Lesson
from hangman_lib.judging.scheme.rows import Key, Piece
from hangman_lib.judging.scheme.things import Thing, things_in
from hangman_lib.judging.scheme.vocabulary import stems
from hangman_lib.judging.tokens import words_in

SURELY_ASKED = 1.25  # of an answer's weight. docs/architecture.md says how this and the weights were found
HARDLY_ASKED = -0.8
ONE_THING = 1.5  # of fit: answers that stand in for each other lose this much more together than each alone
Screen = Sequence[Key]  # its answers, in order


class Matching:
    def __init__(self, answers: Answers, lesson: Lesson, data: Collection[bytes]) -> None:
        self._answers, self._things, self._data = answers, things_in(lesson), data
        self._asks_for_names_alone = not lesson.speaks_of("more than names")
        self._keys = [key for key in answers.uses if key in answers.keys]
        screens = defaultdict[int, list[Key]](list)
        for key in self._keys:
            for screen in {id(row.screen) for row, _ in answers.uses[key]}:
                screens[screen].append(key)
        self._fits = {tuple(shown): self._fits_on(shown) for shown in screens.values()}

    def doubtful(self) -> set[Key]:
        """Return the answers that a program could each leave out."""
        weak = {key for key in self._keys if self._can_be_missed(key) and self._weight(key) < SURELY_ASKED}
        return weak | set(filter(self._only_describes, self._keys))

    def unlikely(self, keys: Collection[Key]) -> set[Key]:
        """Return those that weigh so little that a program could also show them elsewhere."""
        return {key for key in keys if self._weight(key) < HARDLY_ASKED or self._only_describes(key)}

    def is_met_without(self, absent: set[Key]) -> bool:
        """False if the lesson needs one of these answers, though it needs none of them in particular."""
        return self._loss(absent) - sum(self._loss({key}) for key in absent) < ONE_THING

    def _weight(self, key: Key) -> float:
        uses = self._answers.uses[key]
        row, hole = uses[-1]
        screens = [shown for shown in self._fits if key in shown]
        surplus = max(map(len, screens)) - sum(not thing.is_bare for thing in self._things)
        signs = (
            (0.8, min(self._loss({key}), 3)),  # it alone fits something that is asked for
            (1.6, bool(re.search(r"[:=]\W*$", row.text[: hole.start]))),
            (1.0, hole.filling == "asked"),
            (0.8, all(shown[-1] == key for shown in screens)),
            (0.6, not re.search(r"\d", row.text[hole.end :])),
            (-0.3, max(-1, min(surplus, 2))),
            (-0.5, is_once(uses)),
            (-1.0, hole.filling == "length"),
            (-2.0, is_the_size(uses) or all(each.values == at.run.returned for at, each in uses)),
        )
        return sum(weight * sign for weight, sign in signs)

    def _loss(self, absent: Collection[Key]) -> float:
        """Return how much worse the lesson is met without these, on the screen where that is most."""
        return max((_how_well_met(fits, ()) - _how_well_met(fits, absent) for fits in self._fits.values()), default=0)

    def _fits_on(self, shown: Screen) -> list[tuple[float, int, Key]]:
        """Return how well each answer of a screen fits each thing, best first."""
        fits = [(self._fit(thing, key), number, key) for number, thing in enumerate(self._things) for key in shown]
        return sorted(fits, key=lambda each: -each[0])

    def _fit(self, thing: Thing, key: Key) -> float:
        """Goes by the words of the answer's caption and of its expression."""
        row, hole = self._answers.uses[key][-1]
        if thing.is_a_count and not _has_a_number(hole):
            return 0
        caption, names = stems(caption_of(row, hole)), set(hole.names)
        either = caption | names
        return 2 * _share(thing.head, either) + _share(thing.head, caption & names) + _share(thing.tail, either) / 2

    def _only_describes(self, key: Key) -> bool:
        """True for a number, or words in brackets, copied from the input beside a name that is all the lesson asks."""
        uses = self._answers.uses[key]
        is_named = all(any(words_in(each.text) for each in self._answers.of(row)) for row, _ in uses)
        own = (hole.text.encode() for row, hole in uses if not row.run.given.issuperset(hole.values))
        is_copied = (any(text in content for content in self._data) for text in own)
        row, hole = uses[-1]
        is_in_brackets = row.text[: hole.start].endswith("(") and hole is not row.holes[0]
        is_aside = bool(hole.tokens) and (is_in_brackets or not words_in(hole.text))
        return self._asks_for_names_alone and is_named and is_aside and all(is_copied)

    def _can_be_missed(self, key: Key) -> bool:
        """A wrong word cannot be told from none. So a word has to be said again, like Ann in "Ann won by 3"."""
        row, hole = self._answers.uses[key][-1]
        if all(each.is_number for each in hole.tokens):
            return bool(hole.tokens)
        others = (use for each in self._keys for use in self._answers.uses[each])
        above = (each.values for at, each in others if at.screen is row.screen and at is not row)
        return hole.values in above and any(map(_has_a_number, self._answers.asked_of(row)))


def _how_well_met(fits: Sequence[tuple[float, int, Key]], without: Collection[Key]) -> float:
    """Return the sum of the best fits that use no thing and no answer twice."""
    paired, total = set[object](without), 0.0
    for fit, thing, key in fits:
        if paired.isdisjoint((thing, key)):
            paired |= {thing, key}
            total += fit
    return total


def _has_a_number(hole: Piece) -> bool:
    return any(each.is_number for each in hole.tokens)


def _share(wanted: Collection[object], found: Collection[object]) -> float:
    return sum(each in found for each in wanted) / max(1, len(wanted))
