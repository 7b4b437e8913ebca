"""The model's output with each word and number traced to its source, and which of those are its answers."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from hangman_lib.judging.scripts.forms import COUNT, FIXED, NAMED, UNNAMED, Key, Piece, Source, pieces_of
from hangman_lib.judging.scripts.lesson import Lesson
from hangman_lib.judging.scripts.output import Screen, Seen
from hangman_lib.judging.tokens import CURRENCIES, Token, Value, Values, find, tokens_in, values_in, words_in


class Field(NamedTuple):
    """A piece of a line, with its words and numbers."""

    piece: Piece
    tokens: tuple[Token, ...]

    @property
    def values(self) -> Values:
        return tuple(token.value for token in self.tokens)


class Row(NamedTuple):
    """One line that the model printed, on the screen of that `turn`."""

    text: str
    tokens: tuple[Token, ...]
    spelled: list[Field]
    holes: list[Field]
    screen: Screen
    turn: int
    given: frozenset[Value]
    size: int


def rows_of(run: Seen, source: Source) -> Iterator[Row]:
    for turn, screen in enumerate(run.screens):
        for text in (line.text for line in screen.lines if not line.is_prompt):
            tokens, spelled, holes, taken = tokens_in(text, source.style), [], [], 0
            for piece in pieces_of(text, source.forms, run.given):
                # A word such as "attempts" may be spelled out but for its ending.
                own = tuple(
                    takewhile(lambda each: each.start + (each.end - each.start) // 2 < piece.end, tokens[taken:])
                )
                taken += len(own)
                if piece.kind:
                    holes.append(Field(piece, own))
                    continue
                spelled += [Field(piece, own)] * bool(own)
                if len(numbers := [each for each in own if each.is_number]) == 1:  # such as a price
                    key = tuple(re.sub(r"[\d.]+", "", str(part)) for part in piece.key)
                    holes.append(Field(Piece(numbers[0].start, numbers[0].end, key, FIXED), (numbers[0],)))
            yield Row(text, tokens, spelled, holes, screen, turn, run.given, run.size)


Use = tuple[int, Row, Field]  # the first is the number of the run


def answer_keys(uses: dict[Key, list[Use]], runs: int, lesson: Lesson, takes_echoes: bool) -> set[Key]:
    """Return the holes that hold answers. A model that has nothing else is marked on what it repeats."""
    if any(field.piece.kind in (NAMED, UNNAMED) for each in uses.values() for _, _, field in each):
        return {key for key, each in uses.items() if each[0][2].piece.kind == NAMED}
    worked_out = {key: each for key, each in uses.items() if not _is_an_echo(each, lesson)}
    varying = {key for key, each in worked_out.items() if _varies(each)}
    found = {key for key, each in worked_out.items() if key in varying or _is_a_set_answer(each, runs, varying)}
    if essential := {key for key in found if not _is_an_aside(uses[key], found, lesson)}:
        return {key for key in essential if not _says_again(key, uses, essential)}
    if found or not takes_echoes:
        return found
    return {key for key, each in uses.items() if each[0][2].piece.kind != FIXED and each[0][2].tokens}


def _by_run(uses: Sequence[Use]) -> dict[int, tuple[str, ...]]:
    texts = defaultdict(list)
    for run, row, field in uses:
        texts[run].append(row.text[field.piece.start : field.piece.end])
    return {run: tuple(each) for run, each in texts.items()}


def _is_an_echo(uses: Sequence[Use], lesson: Lesson) -> bool:
    """True if it always says one and the same input again. To pick out a part of one is work, but for a command's."""
    ways = []
    for _, row, field in uses:
        entries, text = row.screen.entries.values(), row.text[field.piece.start : field.piece.end]
        if not field.tokens or (
            lesson.has_case and not field.tokens[0].is_number and not any(text in e for e in entries)
        ):
            return False
        if any(sum(bool(find(entry, each.values)) for entry in set(map(words_in, entries))) > 1 for each in row.holes):
            return False  # it ends a list, as in "Ann, Bo and Cy"
        parts = Counter(
            value for each in row.holes if not row.screen.repeated(each.values, False) for value in each.values
        )
        is_all_there = any(field.values[0] in values_in(each) and Counter(values_in(each)) <= parts for each in entries)
        ways.append(row.screen.repeated(field.values, in_part=is_all_there or not row.screen.is_last))
    return bool(set.intersection(*ways))


def _varies(uses: Sequence[Use]) -> bool:
    runs = set(_by_run(uses).values())
    return len(runs) > 1 and len({text for each in runs for text in each}) > 1


def _is_a_set_answer(uses: Sequence[Use], runs: int, varying: set[Key]) -> bool:
    """Of a hole that is always filled alike. It is an answer if it belongs to one branch, or if nothing else varies."""
    _, row, field = uses[0]
    if not field.tokens or any(other.piece.key in varying for other in row.holes):
        return False
    is_a_branch = len(_by_run(uses)) < runs
    if field.piece.kind != FIXED:
        return is_a_branch or not varying
    is_a_price = len(row.tokens) <= 2 or re.search(rf"[{CURRENCIES}:=] *$", row.text[: field.piece.start])
    return is_a_branch and row.screen.is_last and field.tokens[0].is_number and bool(is_a_price)


def _is_an_aside(uses: Sequence[Use], answers: set[Key], lesson: Lesson) -> bool:
    """True for a row's number or the size of the input, unless the lesson asks for it: "Day 2", "3 of 5 marks"."""
    _, row, field = uses[-1]
    if not lesson.speaks_of("known language") or not all(each.tokens[:1] and each.tokens[0].is_number for *_, each in uses):
        return False
    before = words_in(row.text[: field.piece.start])[-1:]
    is_beside = any(each.piece.key in answers - {field.piece.key} and each.tokens for each in row.holes)
    runs = _by_run(uses).values()
    if all(each == tuple(map(str, range(1, len(each) + 1))) for each in runs) and max(map(len, runs)) > 1:
        is_a_heading = row.screen.lines[-1].is_prompt and not lesson.speaks_of("count")
        return (is_beside or is_a_heading) and not lesson.numbers_its_rows(*before)
    sizes = {each.values[0] - row.size for _, row, each in uses}
    is_a_size = field.piece.kind == COUNT or (len(sizes) == 1 and len({row.size for _, row, _ in uses}) > 2)
    is_asked = lesson.speaks_of("count") or any(each.tokens[1:] and lesson.has(each.values) for each in row.spelled)
    is_a_whole = is_beside and before in (("of",), ("de",)) and not lesson.has(("out", "of"))
    return is_a_size and (is_a_whole or not is_asked)


def _says_again(key: Key, uses: dict[Key, list[Use]], answers: set[Key]) -> bool:
    """True if it always repeats an earlier answer of the same screen, as a closing summary does."""

    def shown(key: Key) -> set[object]:
        return {(run, row.turn, field.values) for run, row, field in uses[key]}

    earlier = (each for each in takewhile(key.__ne__, uses) if each in answers and len(uses[each]) == len(uses[key]))
    return len({field.values for _, _, field in uses[key]}) > 2 and any(shown(key) == shown(each) for each in earlier)
