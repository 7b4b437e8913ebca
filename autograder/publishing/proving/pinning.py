"""Chooses, for one criterion, the few cases that catch every wrong program that its generator could catch."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property

from autograder.publishing.proving.harnesses.base import Harness, Variant
from autograder.publishing.proving.model import Change
from autograder.publishing.proving.pool import Entry, Pool

LONGEST_PINNED = 2_000  # characters. A large case is there to try speed, and another would slow grading down
LOADING = 12  # the work of making a changed model ready, for each character of it


class Attempt:
    """A changed model, with the verdicts on it so far."""

    def __init__(self, harness: Harness, change: Change, is_in_one_place: bool = True) -> None:
        self._harness, self.change = harness, change
        self.branch = harness.tracer.branch_of(change.node) if is_in_one_place else None
        self._verdicts: dict[tuple[str, str], bool] = {}
        self._tries = Counter[object]()

    @cached_property
    def source(self) -> str:
        return self._harness.model.source(self.change.replacements)

    @cached_property
    def variant(self) -> Variant:
        self._harness.work += LOADING * len(self.source)
        return self._harness.variant(self.source)

    def fails(self, criterion: str, entry: Entry) -> bool:
        if self.branch is not None and self.branch not in entry.trace.events:
            return False
        if (key := (criterion, entry.text)) not in self._verdicts:
            self._tries[criterion, entry.trace.events] += 1
            if self._tries[criterion, entry.trace.events] > self._harness.most_alike and not any(
                self._verdicts.values()
            ):
                return False
            self._verdicts[key] = self.variant.fails(criterion, entry.case)
        return self._verdicts[key]


class Pins:
    """`right_ones` are right programs, which a pinned case must not catch."""

    def __init__(self, harness: Harness, pool: Pool, right_ones: Sequence[Attempt]) -> None:
        self._harness, self._right_ones, self.criterion = harness, right_ones, pool.criterion
        self._fixed = sorted(pool.fixed, key=lambda each: len(each.text))
        fixed = {each.text for each in self._fixed}
        self._telling = [each for each in pool.telling() if each.text not in fixed]
        self._large = [pool.entries[text] for text in pool.visible if len(text) > LONGEST_PINNED]
        self._caught: dict[str, list[Attempt]] = {}  # by pinned case
        self.entries: list[Entry] = []

    def catch(self, wrong: Attempt) -> bool:
        """Pin a case that catches `wrong`, unless every seed has one. Return False if no case does."""
        if self._first_to_catch(wrong, self._small(self._fixed)):
            return True
        entry = self._first_to_catch(wrong, self.entries)
        if not entry:
            catching = (each for each in self._small(self._telling) if wrong.fails(self.criterion, each))
            entry = next(filter(self._is_fair, catching), None)
            self.entries += [entry] if entry else []
        if entry:
            self._caught.setdefault(entry.text, []).append(wrong)
        return bool(entry)

    def is_caught_by_luck(self, wrong: Attempt) -> bool:
        """True if it fails a case that cannot be pinned."""
        return bool(self._first_to_catch(wrong, [*self._small(self._telling), *self._large[:2]]))

    def thin_out(self) -> None:
        """Drop each case whose work the others do."""
        for entry in list(self.entries):
            others = [each for each in self.entries if each is not entry]
            if all(self._first_to_catch(wrong, others) for wrong in self._caught[entry.text]):
                self.entries = others
                for wrong in self._caught.pop(entry.text):
                    self._caught[next(each.text for each in others if wrong.fails(self.criterion, each))].append(wrong)

    def _first_to_catch(self, wrong: Attempt, entries: Iterable[Entry]) -> Entry | None:
        return next((each for each in entries if wrong.fails(self.criterion, each)), None)

    def _small(self, entries: Iterable[Entry]) -> list[Entry]:
        return [each for each in entries if len(each.text) <= LONGEST_PINNED]

    def _is_fair(self, entry: Entry) -> bool:
        if entry.trace.is_on_an_edge or not self._harness.is_fair(self.criterion, entry.case):
            return False
        return not any(each.fails(self.criterion, entry) for each in self._right_ones)
