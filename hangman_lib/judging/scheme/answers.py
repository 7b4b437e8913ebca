"""Says which holes of the model's lines hold its answers: what it works out, unless that only repeats the input."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import chain, pairwise, takewhile

from hangman_lib.judging.scheme.lesson import Lesson
from hangman_lib.judging.scheme.rows import Key, Piece, Row
from hangman_lib.judging.tokens import CURRENCIES, find, values_in, words_in

USAGE = re.compile(r"(?i)\W*(usage|uso)\b")
Uses = Sequence[tuple[Row, Piece]]  # of one hole


class Answers:
    """Of the `keys` that hold answers, the lesson shows no sign of asking for the `unasked`. Those may be left out.

    It shows little sign for the `doubtful`. To leave one of those out costs nothing, but a person is asked to look.
    """

    def __init__(self, rows: Sequence[Row], runs: int, lesson: Lesson) -> None:
        self._lesson, self._runs = lesson, runs
        self.uses: dict[Key, list[tuple[Row, Piece]]] = defaultdict(list)
        for row in rows:
            for hole in () if USAGE.match(row.text) else row.holes:
                self.uses[hole.key].append((row, hole))
        fillings = {key: uses[0][1].filling for key, uses in self.uses.items()}
        self.are_listed = bool({"listed", "unlisted"} & set(fillings.values()))
        self.keys, self.unasked = {key for key in fillings if fillings[key] == "listed"}, set[Key]()
        self.asked_echoes, self.doubtful = set[Key](), set[Key]()
        if not self.are_listed:
            worked_out = {key: uses for key, uses in self.uses.items() if not self._is_an_echo(uses)}
            varying = {key for key, uses in worked_out.items() if _varies(uses)}
            self.keys = varying | {key for key, uses in worked_out.items() if self._is_a_set_answer(uses, varying)}
            self.asked_echoes = self._name_in_the_heading() if lesson.speaks_of("a name") and self.keys else set()
            self.keys |= self.asked_echoes
        self.places = {key: max((t.places for _, h in self.uses[key] for t in h.tokens), default=0) for key in fillings}

    def drop_the_repeats(self) -> None:
        """Of two holes that always show the same, one is enough. That is the first that the lesson asks for."""
        repeats = set() if self.are_listed else set(filter(self._says_again, self.keys - self.asked_echoes))
        self.keys, self.unasked = self.keys - repeats, self.unasked - repeats

    def ask_for_whole_values(self) -> None:
        """Holes with no space between them, as in 21:05, are one value. A part of it is never an aside."""
        for row in (row for key in self.unasked & self.keys for row, _ in self.uses[key][-1:]):
            for one, other in pairwise(self.of(row)):
                if row.text[one.end : other.start] == ":" and not self.unasked >= {one.key, other.key}:
                    self.unasked -= {one.key, other.key}

    def ask_for_the_echo_in(self, row: Row) -> None:
        """Of several, that is the one whose variable the lesson names."""
        echoes = [each for each in row.holes if each.key in self.uses.keys() - self.keys and each.filling != "constant"]
        named = [each for each in echoes if each.filling == "asked" or len(row.holes) == 1]
        if len(named) == 1 and not self.are_listed:
            self.asked_echoes.add(named[0].key)
            self.keys.add(named[0].key)

    def take_the_echoes(self) -> None:
        """For a model that does nothing but repeat its input, as a greeting does."""
        self.keys = {key for key, ((_, hole), *_) in self.uses.items() if hole.tokens and hole.filling != "constant"}
        self.asked_echoes = set(self.keys)

    def of(self, row: Row) -> list[Piece]:
        return [hole for hole in row.holes if self._holds_one(hole, row)]

    def asked_of(self, row: Row) -> list[Piece]:
        return [hole for hole in self.of(row) if hole.key not in self.unasked]

    def _holds_one(self, hole: Piece, row: Row) -> bool:
        """A hole that no visible case reaches does, unless it only has what was given."""
        if hole.key in self.uses:
            return hole.key in self.keys and not self._is_only_a_label(hole, row)
        return hole.filling in ("asked", "listed") and not row.run.given.issuperset(hole.values)

    def _is_only_a_label(self, hole: Piece, row: Row) -> bool:
        """True for the word that was just typed, before its value, though a listing may use the same form."""
        is_last_typed = not row.screen.is_last and hole.text == row.screen.entries.get("last") and words_in(hole.text)
        has_a_value = any(each.key in self.keys and each.start > hole.start for each in row.holes)
        return bool(is_last_typed and has_a_value) and hole.filling != "listed"

    def _name_in_the_heading(self) -> set[Key]:
        """Return the echoes of words on the first line of results, which the lesson has asked for."""
        closing = (uses[0][0] for uses in self.uses.values() if uses[0][0].screen.is_last)
        row = next(chain(closing, (uses[0][0] for key, uses in self.uses.items() if key in self.keys)), None)
        return {each.key for each in row.holes if words_in(each.text) and each.key in self.uses} if row else set()

    def _is_an_echo(self, uses: Uses) -> bool:
        """True if it always says one and the same input again. To pick out a part of one is work, but in a command."""
        ways = []
        for row, hole in uses:
            texts = row.screen.entries.values()
            entries = set(map(values_in, texts))
            is_recased = self._lesson.has_case and words_in(hole.text) and not any(hole.text in each for each in texts)
            lists = (other.values for other in row.holes if other.values not in entries)
            ends_a_list = any(sum(bool(find(e, each)) for e in set(map(words_in, texts))) > 1 for each in lists)
            if not hole.tokens or is_recased or ends_a_list:
                return False
            parts = Counter(value for other in row.holes if other.values not in entries for value in other.values)
            is_all_there = any(hole.values[0] in each and Counter(each) <= parts for each in entries)
            ways.append(row.screen.repeated(hole.values, in_part=is_all_there or not row.screen.is_last))
        return bool(set.intersection(*ways))

    def _is_a_set_answer(self, uses: Uses, varying: set[Key]) -> bool:
        """Of a hole that is always filled alike. It is an answer if it is one branch's, or if nothing else varies."""
        row, hole = uses[0]
        if hole.filling == "asked" and len({each.text for _, each in uses}) > 1:  # as a chart's labels are
            return True
        if not hole.tokens or any(other.key in varying for other in row.holes):
            return False
        is_a_branch = len(_by_run(uses)) < self._runs
        if hole.filling != "constant":
            return is_a_branch or not varying
        is_a_price = len(values_in(row.text)) <= 2 or re.search(rf"[{CURRENCIES}:=] *$", row.text[: hole.start])
        return is_a_branch and row.screen.is_last and hole.tokens[0].is_number and bool(is_a_price)

    def _says_again(self, key: Key) -> bool:
        """True if it always repeats an earlier answer of the same screen, as a closing summary does."""

        def shown(key: Key) -> list[object]:
            return [(id(row.run), row.turn, hole.values) for row, hole in self.uses[key]]

        if Row.is_glued(*self.uses[key][0]):
            return False
        rivals = self.keys if key in self.unasked else self.keys - self.unasked
        earlier = (each for each in takewhile(key.__ne__, self.uses) if each in rivals)
        return len({hole.values for _, hole in self.uses[key]}) > 2 and shown(key) in map(shown, earlier)


def _by_run(uses: Uses) -> dict[int, tuple[str, ...]]:
    texts = defaultdict(list)
    for row, hole in uses:
        texts[id(row.run)].append(hole.text)
    return {run: tuple(each) for run, each in texts.items()}


def _varies(uses: Uses) -> bool:
    return len(set(_by_run(uses).values())) > 1 and len({hole.text for _, hole in uses}) > 1
