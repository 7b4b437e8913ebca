"""The cases that one criterion's generator can give, each with what the model does on it."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from random import Random
from typing import Any, NamedTuple

from autograder.publishing.proving.harnesses.base import Harness
from autograder.publishing.proving.tracing import Standing, Trace
from hangman_lib.values import shown

MOST_DRAWN = 12_000  # cases. One that comes once in a thousand is then missed about once in 100,000 tasks
FEWEST_DRAWS = 30  # that must all have a case, for it to count as fixed
OF_EACH_EVENT, ORDINARY = 6, 30  # cases to try a wrong program on


class Entry(NamedTuple):
    case: Any
    text: str
    trace: Trace


class Pool:
    """The seeds are the same in every course, so that nothing here tells of a course's hidden cases."""

    def __init__(self, harness: Harness, criterion: str) -> None:
        self._harness, self.criterion = harness, criterion
        self._random = Random(f"proving {criterion}")
        self.entries: dict[str, Entry] = {}
        self.visible = self._add(harness.visible[criterion])
        self._fixed, self._drawn, self._draws = set(self.visible), 0, 0
        self.is_exhausted = False

    @property
    def fixed(self) -> list[Entry]:
        """The cases that every seed gives."""
        is_sure = self.is_exhausted or self._draws >= FEWEST_DRAWS
        return [self.entries[text] for text in self.visible if text in self._fixed and is_sure]

    def straddles(self, comparisons: Collection[int]) -> bool:
        """True if it has cases on both sides of one of these, so that one on the boundary may be yet to come."""
        events = frozenset().union(*(each.trace.events for each in self.entries.values()))
        signs = {(each.comparison, each.sign) for each in events if isinstance(each, Standing)}
        return not self.is_exhausted and any({(each, -1), (each, 1)} <= signs for each in comparisons)

    def grow(self, work: int) -> None:
        """Draw more cases, for about this much work."""
        end = self._harness.work + work
        while self._harness.work < end and not self.is_exhausted:
            state = None if self._draws else self._random.getstate()
            cases = self._harness.draw(self.criterion, self._random)
            self._fixed &= set(self._add(cases))
            self._drawn, self._draws = self._drawn + len(cases), self._draws + 1
            self.is_exhausted = self._drawn >= MOST_DRAWN or (state is not None and state == self._random.getstate())

    def telling(self) -> list[Entry]:
        """Return a few cases that between them have every event, and some ordinary ones. The rarest come first."""
        entries = sorted(self.entries.values(), key=lambda each: len(each.text))
        of_each_course: dict[frozenset[object], Entry] = {}
        for each in entries:
            of_each_course.setdefault(each.trace.events, each)
        ordinary = list(self.entries.values())[: len(self.visible) + ORDINARY]
        chosen = {each.text: each for each in (*_covering(of_each_course.values()), *_covering(entries), *ordinary)}
        times = Counter(event for each in entries for event in each.trace.events)
        return sorted(chosen.values(), key=lambda each: -math.fsum(1 / times[event] for event in each.trace.events))

    def _add(self, cases: list[Any]) -> list[str]:
        by_text = {shown(case): case for case in cases}
        new = {text: case for text, case in by_text.items() if text not in self.entries}
        traces = self._harness.traces(self.criterion, list(new.values())) if new else []
        self.entries |= {
            text: Entry(case, text, trace) for (text, case), trace in zip(new.items(), traces, strict=True)
        }
        return list(by_text)


def _covering(entries: Iterable[Entry]) -> Iterator[Entry]:
    """Yield the first few that have each event."""
    times = Counter[object]()
    for each in entries:
        if any(times[event] < OF_EACH_EVENT for event in each.trace.events):
            times.update(each.trace.events)
            yield each
