"""Pairs the things that a lesson asks for with the model's answers, to see which answers it can do without."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from hangman_lib.judging.scheme.answers import Answers
from hangman_lib.judging.scheme.asides import caption_of, is_once
from hangman_lib.judging.scheme.lesson import Lesson
from hangman_lib.judging.scheme.rows import Key, Piece
from hangman_lib.judging.scheme.things import Thing, things_in
from hangman_lib.judging.scheme.vocabulary import stems
from hangman_lib.judging.tokens import Value, words_in

CLEAR = 2.1  # how much better the lesson has to be met with an answer than without it, for it to be surely meant


class Matching:
    def __init__(self, answers: Answers, lesson: Lesson) -> None:
        self._answers, self._lesson, self._things = answers, lesson, things_in(lesson)
        self._keys = [key for key in answers.uses if key in answers.keys]
        screens = self._screens()
        self._fits_by_screen = list(map(self._fits, screens))
        asked = ([key for key in shown if key not in answers.unasked] for shown in screens)
        self._headings = {shown[0] for shown in asked if self._heads_a_list(shown)}

    def doubtful(self) -> set[Key]:
        """Return the answers that a program could each leave out."""
        return {key for key in self._keys if self._can_be_missed(key) and self.is_met_without({key})}

    def is_met_without(self, absent: set[Key]) -> bool:
        """True if the other answers fit the lesson nearly as well. A number that only heads a list is never needed."""
        losses = (
            _how_well_met(fits, self._headings) - _how_well_met(fits, absent | self._headings)
            for fits in self._fits_by_screen
        )
        return all(loss < CLEAR for loss in losses)

    def _screens(self) -> set[tuple[Key, ...]]:
        screens = defaultdict[int, list[Key]](list)
        for key in self._keys:
            for screen in {id(row.screen) for row, _ in self._answers.uses[key]}:
                screens[screen].append(key)
        return set(map(tuple, screens.values()))

    def _fits(self, shown: Collection[Key]) -> list[tuple[float, int, Key]]:
        """Return how well each answer of a screen fits each thing, best first. A thing may belong on another screen."""
        fits = []
        for number, thing in enumerate(self._things):
            named = {key for key in self._keys if thing.head & set.union(*self._words_of(key))}
            is_elsewhere = named and named.isdisjoint(shown)
            keys = (key for key in shown if key in named or not (thing.is_bare or is_elsewhere))
            fits += [(self._fit(thing, key), number, key) for key in keys]
        return sorted(fits, key=lambda each: -each[0])

    def _fit(self, thing: Thing, key: Key) -> float:
        """The words of the thing's head count for most, then the answer's form, and then slighter signs."""
        uses, (caption, names) = self._answers.uses[key], self._words_of(key)
        row, hole = uses[-1]
        if (thing.is_a_count and not _has_a_number(hole)) or (thing.is_a_name and not words_in(hole.text)):
            return 0
        is_a_series = not is_once(uses) or len(hole.tokens) > 2
        is_rounded = self._answers.places[key] in self._lesson.places - {0} and not thing.is_a_count
        by_words = 2 * _share(thing.head, caption | names) + _share(thing.head, caption & names)
        slight = _share(thing.tail, caption | names) + (not caption) + (hole is row.holes[-1])
        return 1 + by_words + is_rounded + (is_a_series == thing.is_a_series) + slight / 2

    def _words_of(self, key: Key) -> tuple[set[Value], set[Value]]:
        """Return those of its caption, and those of its expression."""
        row, hole = self._answers.uses[key][-1]
        return stems(caption_of(row, hole)), set(hole.names)

    def _heads_a_list(self, shown: Sequence[Key]) -> bool:
        """True if the first is a number that comes once, and a series follows it, as after "Results of 30 votes"."""
        uses = [self._answers.uses[key] for key in shown[:2]]
        return list(map(is_once, uses)) == [True, False] and _has_a_number(uses[0][-1][1])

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


def _share(wanted: set[Value], found: set[Value]) -> float:
    return len(wanted & found) / max(1, len(wanted))
