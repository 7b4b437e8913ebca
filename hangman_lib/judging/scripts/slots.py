"""Sorts the values that a program shows into slots: each is one place on the lines that one part of its code prints."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from hangman_lib.judging.scheme.dues import Answer, Due
from hangman_lib.judging.scheme.lesson import Lesson
from hangman_lib.judging.scheme.screens import Line, Screen, Seen
from hangman_lib.judging.tokens import Token, Value, Values, tokens_in, words_in

PARTING = re.compile(r":\s|->|→|[\uff1a=(|]|(?<=\d)[.)]\s")  # signs that part two values, as a caption does
MOST_COMPARED = 200  # answers, with each value that a screen shows
Run = tuple[Seen, Sequence[Due]]
Gap = tuple[Values, int, int, bool, bool]  # a line's wording, the words and signs before a value, and its kind


class Said(NamedTuple):
    """A value on the line `row` of a screen. Its `shape` is its place, on any line that is worded alike."""

    token: Token
    line: Line
    row: int
    shape: tuple[Gap, int]
    slot: object


def gives(got: Token, answer: Answer, lesson: Lesson) -> bool:
    """True for the same word, or for a number that is the answer to as many places as both show."""
    value, due = got.value, answer.token.value
    if value == due or not (isinstance(value, Decimal) and isinstance(due, Decimal)):
        return value == due
    edges = [due, *(each for each in answer.edges if isinstance(each, Decimal))]
    error = max(min(edges) - value, value - max(edges))
    if lesson.options.tolerance is not None:
        return error <= Decimal(str(lesson.options.tolerance))
    if error <= 0 or ((answer.places or got.places) and error <= abs(due) * Decimal("1e-9") + Decimal("1e-12")):
        return True  # as near as two floats come
    if not answer.places:
        return error < Decimal("0.5") and not lesson.speaks_of("rounding")
    is_rounder = 0 < got.places < answer.places and (bool(value) or answer.places <= 2)
    return error <= Decimal(5).scaleb(-1 - (got.places if is_rounder else answer.places))


def grouped(said: Sequence[Said], by: Callable[[Said], object]) -> list[list[Said]]:
    groups = defaultdict(list)
    for each in said:
        groups[by(each)].append(each)
    return list(groups.values())


class Slots:
    """What one program's runs show of its slots, with numbers read in one `style`.

    The `mixed` ones show more than answers, and the `stray` ones more than the model shows at all. The `idle` ones
    cannot give an answer, as they show the same in every run or are `echoes` of the input. `captions` show
    one number for ever, in a sentence about something else. The `serial` ones can show several values on a screen.
    """

    def __init__(self, lesson: Lesson, runs: Sequence[Run], style: int) -> None:
        self._lesson, self._style, self._words = lesson, style, set[Value]()
        self._lists = {each for _, dues in runs for due in dues for each in due.lists}
        for _, dues in runs:
            self.learn_words(dues)
        lines = [(line, run) for run, _ in runs for screen in run.screens for line in screen.lines]
        self._captions: dict[int, Counter[Value]] = {}  # the words that each site always prints
        for line in dict.fromkeys(line for line, _ in lines) if self._words else ():
            words = Counter(words_in(line.text))
            self._captions[line.site] = self._captions.get(line.site, words) & words
        self._widths: dict[Gap, set[int]] = defaultdict(set)
        for line, run in lines:
            for gap, tokens in self._gaps(line, run):
                self._widths[gap].add(len(tokens))
        self.screens = [
            (run, screen, due, self.said(screen, run))
            for run, dues in runs
            for screen, due in zip(run.screens, dues, strict=False)
        ]
        self._sort(len(runs))

    def learn_words(self, dues: Sequence[Due]) -> None:
        """A word is looked at only if it is ever an answer, was given, or has a line to itself."""
        answers = (each for due in dues for each in (*due.answers, *(spare for spare in due.spare if spare.key)))
        self._words |= {each.token.value for each in answers if not each.token.is_number}

    def _sort(self, runs: int) -> None:
        self.mixed, self.stray, echoes, balance = (
            set[object](),
            set[object](),
            dict[object, set[object]](),
            Counter[object](),
        )
        shown: dict[object, set[tuple[int, Value]]] = defaultdict(set)
        series: dict[object, list[Values]] = defaultdict(list)
        for run, screen, due, said in self.screens:
            for own in grouped(said, lambda each: each.slot):
                slot, values = own[0].slot, tuple(each.token.value for each in own)
                shown[slot].update((id(run), value) for value in values)
                series[slot].append(values)
                if (ways := _ways_to_echo(values, screen, run)) is not None:
                    echoes[slot] = echoes.get(slot, ways) & ways
                others = [] if due.is_free else self.left_over(own, due.answers)
                balance[slot] += len(own) - 2 * len(others)
                self.mixed.update([slot] if others else [])
                self.stray.update([slot] if self.left_over(others, due.spare) else [])
        # A list of all the input is an echo only if most of it is no answer.
        self.repeating = {slot for slot, ways in echoes.items() if ways - {"all"} or (ways and balance[slot] <= 0)}
        self.echoes = self.repeating & self.mixed
        self.serial = {slot for slot, each in series.items() if max(map(len, each)) > 1}
        self.constant = {slot for slot, each in shown.items() if len({value for _, value in each}) == 1}
        fixed = {slot for slot in self.mixed if len(series[slot]) == runs > 1 and len(set(series[slot])) == 1}
        self.idle = self.echoes | fixed | {slot for slot in self.mixed & self.constant if len(shown[slot]) == runs > 1}
        lines = (line for *_, said in self.screens for line in grouped(said, lambda each: each.row))
        beside = (each for line in lines if {each.slot for each in line} - self.constant for each in line)
        self.captions = {each.slot for each in beside if each.shape[0][0] and each.token.is_number} & self.constant

    def left_over(self, said: Sequence[Said], answers: Sequence[Answer]) -> list[Said]:
        """Return what is left of `said` when each of the answers has been taken once."""
        unused, left = list(answers), []
        for each in said:
            places = (n for n, answer in enumerate(unused[:MOST_COMPARED]) if gives(each.token, answer, self._lesson))
            if (place := next(places, None)) is None:
                left.append(each)
            else:
                del unused[place]
        return left

    def said(self, screen: Screen, run: Seen) -> list[Said]:
        said = []
        for row, line in enumerate(screen.lines):
            for gap, tokens in self._gaps(line, run):
                is_a_list = len(self._widths.get(gap, ())) > 1 or (
                    len(tokens) > 2 and tokens[0].is_number in self._lists
                )
                for place, token in enumerate(tokens):
                    shape = gap, 0 if is_a_list else place
                    said.append(Said(token, line, row, shape, (line.site, line.is_prompt, shape)))
        return sorted(said, key=lambda each: (each.row, each.token.start))

    def _gaps(self, line: Line, run: Seen) -> Iterator[tuple[Gap, list[Token]]]:
        """Yield the numbers, and the words that may be answers, between each caption and the next."""
        captions, partings = (
            dict(self._captions.get(line.site, {})),
            [each.start() for each in PARTING.finditer(line.text)],
        )
        wording, gaps = list[Value](), defaultdict(list)
        for token in (tokens := tokens_in(line.text, self._style)):
            is_known = token.value in self._words or token.value in run.given or len(tokens) == 1
            is_a_value = token.is_number or bool(self._words and is_known)
            if is_a_caption := captions.get(token.value, 0) > 0:
                captions[token.value] -= 1
            if is_a_caption or not is_a_value:
                wording.append(token.value)
            if is_a_value:
                signs = sum(at < token.start for at in partings)
                gaps[len(wording), signs, token.is_number, is_a_caption].append(token)
        return (((tuple(wording), *place), own) for place, own in gaps.items())


def _ways_to_echo(values: Values, screen: Screen, run: Seen) -> set[object] | None:
    """Return the inputs that `values` repeat, with "all" for all but a sentinel. None if there are too few to tell."""
    given = {each for each in run.given if type(each) is type(values[0])}
    is_all = given.issuperset(values) and len(given.difference(values)) <= 1 < len(values)
    ways = screen.repeated(values, in_part=True) | ({"all"} if is_all else set())
    return ways | {"all"} if len(given) <= 2 and given.issuperset(values) and ways else ways
