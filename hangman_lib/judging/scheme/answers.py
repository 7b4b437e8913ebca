"""Says which holes of the model's lines hold its answers: what it works out, unless that only repeats the input."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import takewhile

from hangman_lib.judging.scheme.lesson import Lesson, stems
from hangman_lib.judging.scheme.rows import Key, Piece, Row
from hangman_lib.judging.tokens import CURRENCIES, Values, find, values_in, words_in

CLAUSE = re.compile(r"[,.;!?] | - | and ")
Uses = Sequence[tuple[Row, Piece]]  # of one hole


class Answers:
    """Of the `keys` that hold answers, the lesson shows no sign of asking for the `unasked`. Those may be left out."""

    def __init__(self, rows: Sequence[Row], runs: int, lesson: Lesson) -> None:
        self._lesson, self._runs = lesson, runs
        self.uses: dict[Key, list[tuple[Row, Piece]]] = defaultdict(list)
        for row in rows:
            for hole in row.holes:
                self.uses[hole.key].append((row, hole))
        fillings = {key: uses[0][1].filling for key, uses in self.uses.items()}
        self.are_listed = bool({"listed", "unlisted"} & set(fillings.values()))
        self.keys, self.unasked = {key for key in fillings if fillings[key] == "listed"}, set[Key]()
        if not self.are_listed:
            worked_out = {key: uses for key, uses in self.uses.items() if not self._is_an_echo(uses)}
            varying = {key for key, uses in worked_out.items() if _varies(uses)}
            self.keys = varying | {key for key, uses in worked_out.items() if self._is_a_set_answer(uses, varying)}
            self.keys -= {key for key in self.keys if self._says_again(key)}
            if lesson.asked and not lesson.is_exact and not lesson.options.layout:
                self.unasked = {key for key in self.keys if not self._is_asked(self.uses[key])}
        self.places = {key: max((t.places for _, h in self.uses[key] for t in h.tokens), default=0) for key in fillings}

    def take_the_echoes(self) -> None:
        """For a model that does nothing but repeat its input, as a greeting does."""
        self.keys = {key for key, ((_, hole), *_) in self.uses.items() if hole.tokens and hole.filling != "constant"}

    def of(self, row: Row) -> list[Piece]:
        return [hole for hole in row.holes if self._holds_one(hole, row)]

    def asked_of(self, row: Row) -> list[Piece]:
        return [hole for hole in self.of(row) if hole.key not in self.unasked]

    def _holds_one(self, hole: Piece, row: Row) -> bool:
        """A hole that no visible case reaches does, unless it only has what was given."""
        if hole.key in self.uses:
            return hole.key in self.keys
        return hole.filling in ("asked", "listed") and not row.run.given.issuperset(hole.values)

    def _is_an_echo(self, uses: Uses) -> bool:
        """True if it always says one and the same input again. To pick out a part of one is work, but in a command."""
        ways = []
        for row, hole in uses:
            texts = row.screen.entries.values()
            entries = set(map(values_in, texts))
            is_recased = self._lesson.has_case and words_in(hole.text) and not any(hole.text in each for each in texts)
            ends_a_list = any(
                sum(bool(find(e, other.values)) for e in set(map(words_in, texts))) > 1 for other in row.holes
            )
            if not hole.tokens or is_recased or ends_a_list:
                return False
            parts = Counter(value for other in row.holes if other.values not in entries for value in other.values)
            is_all_there = any(hole.values[0] in each and Counter(each) <= parts for each in entries)
            ways.append(row.screen.repeated(hole.values, in_part=is_all_there or not row.screen.is_last))
        return bool(set.intersection(*ways))

    def _is_a_set_answer(self, uses: Uses, varying: set[Key]) -> bool:
        """Of a hole that is always filled alike. It is an answer if it is one branch's, or if nothing else varies."""
        row, hole = uses[0]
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

        earlier = (each for each in takewhile(key.__ne__, self.uses) if each in self.keys)
        return len({hole.values for _, hole in self.uses[key]}) > 2 and shown(key) in map(shown, earlier)

    def _is_asked(self, uses: Uses) -> bool:
        """Goes by its variable and its caption. A row's number and the size of the input need more than that."""
        lesson, (row, hole) = self._lesson, uses[-1]
        is_alone = sum(other.key in self.keys for other in row.holes) == 1
        if _counts_up(uses):
            is_a_heading = row.screen.lines[-1].is_prompt and not lesson.counts
            return lesson.speaks_of("numbering") or (is_alone and not is_a_heading)
        if hole.filling == "length" or _is_the_size(uses):
            if not is_alone and words_in(row.text[: hole.start])[-1:] in (("of",), ("de",)):
                return lesson.has(("out", "of"))
            if not lesson.counts:
                return any(each.values[1:] and lesson.has(each.values) for each in row.spelled)
        if _is_the_size(uses) and not stems(caption_of(row, hole)) & stems(["count", "number"]):
            return sum(_are_whole(self.uses[key]) for key in self.keys) <= lesson.counts
        if hole.filling == "asked" or not hole.tokens:
            return True
        caption = caption_of(row, hole)
        if hole.tokens[0].is_number and not stems(caption):
            caption = tuple(word for word in words_in(CLAUSE.split(row.text[: hole.start])[-1]) if word in row.wording)
        is_bare = not stems(caption) if hole.tokens[0].is_number else not caption
        return is_bare or bool(stems(caption) & lesson.asked)


def caption_of(row: Row, hole: Piece) -> Values:
    """Return the model's words on each side of a hole, as far as its clause goes."""
    own = [each for each in row.spelled if len(each.key) == 2]
    before = [CLAUSE.split(row.text[each.start : hole.start])[-1] for each in own if each.start <= hole.start][-1:]
    after = [CLAUSE.split(row.text[hole.end : each.end])[0] for each in own if each.start > hole.start][:1]
    return tuple(word for word in words_in(" ".join(before + after)) if word in row.wording)


def _counts_up(uses: Uses) -> bool:
    runs = _by_run(uses).values()
    return max(map(len, runs)) > 1 and all(each == tuple(map(str, range(1, len(each) + 1))) for each in runs)


def _are_whole(uses: Uses) -> bool:
    return all(hole.text.isdecimal() and len(hole.text) < 9 for _, hole in uses)


def _is_the_size(uses: Uses) -> bool:
    """True if it keeps step with the number of lines or items that were given. A case may use other data."""
    if not _are_whole(uses) or len({row.run.size for row, _ in uses}) < 3:
        return False
    return max(Counter(int(hole.text) - row.run.size for row, hole in uses).values()) >= 0.8 * len(uses)


def _by_run(uses: Uses) -> dict[int, tuple[str, ...]]:
    texts = defaultdict(list)
    for row, hole in uses:
        texts[id(row.run)].append(hole.text)
    return {run: tuple(each) for run, each in texts.items()}


def _varies(uses: Uses) -> bool:
    return len(set(_by_run(uses).values())) > 1 and len({hole.text for _, hole in uses}) > 1
