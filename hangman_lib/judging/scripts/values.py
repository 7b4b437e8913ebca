"""Looks for the model's answers in what a program shows. Only the places in it that give answers are held to them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from hangman_lib.judging.scripts.lesson import Lesson
from hangman_lib.judging.scripts.output import Line, Screen, Seen
from hangman_lib.judging.scripts.scheme import Answer, Due, Scheme
from hangman_lib.judging.tokens import Token, Value, tokens_in, words_in

PARTING = re.compile(
    r":\s|->|→|[\uff1a=(|]|(?<=\d)[.)]\s"
)  # signs that part one value from the next, as a caption does
MOST_COMPARED = 200
Run = tuple[Seen, list[Due]]


class Miss(NamedTuple):
    """What is wrong on the screen of that `turn`. `kind` names its message."""

    kind: str
    text: str = ""
    turn: int = 0


class Said(NamedTuple):
    """A value on a line. Its `shape` is the line's wording with its place there, and its slot adds who printed it."""

    token: Token
    line: Line
    row: int
    shape: tuple[object, ...]

    @property
    def slot(self) -> tuple[object, ...]:
        return self.line.site, self.line.is_prompt, self.shape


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
        return True
    if not answer.places:
        return error < Decimal("0.5") and not lesson.speaks_of("rounding")
    is_rounder = 0 < got.places < answer.places and error < abs(due) / 20
    return error <= Decimal(5).scaleb(-1 - (got.places if is_rounder else answer.places))


def has_its_places(got: Token, answer: Answer, lesson: Lesson) -> bool:
    if not got.is_number or answer.places not in lesson.places:
        return True
    is_padded = lesson.speaks_of("zeros") and answer.token.places == answer.places
    is_that_number = got.value in (answer.token.value, *answer.edges) or got.places == answer.places
    return got.places == answer.places if is_padded else got.places <= answer.places and is_that_number


class ValueReading:
    """What one program's runs show of its slots, with numbers read in one `style`.

    A slot is idle if it only repeats the input, or shows the same in every run. It cannot give an answer then.
    """

    def __init__(self, scheme: Scheme, runs: Sequence[Run], style: int) -> None:
        self._lesson, self._style = scheme.lesson, style
        self._vocabulary = {
            each.token.value for _, dues in runs for due in dues for each in due.answers if not each.token.is_number
        }
        self._captions: dict[int, Counter[Value]] = {}
        self._widths: dict[object, set[int]] = defaultdict(set)
        lines = [(line, seen) for seen, _ in runs for screen in seen.screens for line in screen.lines]
        for line in dict.fromkeys(line for line, _ in lines) if self._vocabulary else ():
            words = Counter(words_in(line.text))
            self._captions[line.site] = self._captions.get(line.site, words) & words
        for line, seen in lines:
            for gap, tokens in self._gaps(line, seen):
                self._widths[gap].add(len(tokens))
        self._lists = {each for _, dues in runs for due in dues for each in due.lists}
        screens = [
            (n, s, due, self._said(s, seen))
            for n, (seen, dues) in enumerate(runs)
            for s, due in zip(seen.screens, dues, strict=False)
        ]
        self._sort_slots(screens, runs)
        self._answering = {each.shape for _, _, due, said in screens for each in self._given(said, due) or ()}

    def _sort_slots(self, screens: Sequence[tuple[int, Screen, Due, list[Said]]], runs: Sequence[Run]) -> None:
        self._impure, self._unclean, echoes = set[object](), set[object](), dict[object, set[object]]()
        shown: dict[object, set[tuple[int, Value]]] = defaultdict(set)
        balance = Counter[object]()  # of its values that are answers, over those that are not
        for run, screen, due, said in screens:
            for slot, own in _grouped(said, "slot").items():
                values = tuple(each.token.value for each in own)
                given = {each for each in runs[run][0].given if type(each) is type(values[0])}
                is_all = given >= set(values) and len(given - set(values)) <= 1 < len(values)
                ways = screen.repeated(values, in_part=True) | ({"all"} if is_all else set())
                if len(given) > 2 or ways or slot not in echoes or not given >= set(values):
                    echoes[slot] = echoes.get(slot, ways) & ways
                shown[slot].update((run, value) for value in values)
                others = len(self._strays(own, due._replace(spare=[]))) if not due.is_free else 0
                balance[slot] += len(own) - 2 * others
                if others:
                    self._impure.add(slot)
                    self._unclean.update([slot] * bool(self._strays(own, due)))
        self._echoes = {
            slot for slot in self._impure if echoes[slot] - {"all"} or (echoes[slot] and balance[slot] <= 0)
        }
        constant = (slot for slot, each in shown.items() if len(each) == len(runs) > 1 == len({v for _, v in each}))
        self._idle = self._echoes | self._impure.intersection(constant)

    def miss(self, seen: Seen, dues: Sequence[Due]) -> Miss | None:
        self._vocabulary |= {each.token.value for due in dues for each in due.answers if not each.token.is_number}
        for turn, (screen, due) in enumerate(zip(seen.screens, dues, strict=False)):
            said = self._said(screen, seen)
            given = self._given(said, due)
            if (
                miss := self._absent(said, due)
                if given is None
                else self._rival(said, due) or self._ill_set(given, said, due)
            ):
                return miss._replace(turn=turn)
        return None

    def _given(self, said: Sequence[Said], due: Due) -> list[Said] | None:
        """Return what gives the answers, from the slots that are most often right."""
        for left_out in (self._impure, self._unclean | self._idle, self._idle) if due.answers else ():
            if len(given := self._matched([each for each in said if each.slot not in left_out], due)) == len(
                due.answers
            ):
                return given
        return None if due.answers else []

    def _matched(self, said: Sequence[Said], due: Due, with_places: bool = False) -> list[Said]:
        given: list[Said] = []
        for each in said:
            if len(given) < len(due.answers) and gives(each.token, answer := due.answers[len(given)], self._lesson):
                given += [each] if not with_places or has_its_places(each.token, answer, self._lesson) else []
        return given

    def _absent(self, said: Sequence[Said], due: Due) -> Miss | None:
        active = [each for each in said if each.slot not in self._idle]
        answer = due.answers[len(self._matched(active, due))]
        if len(given := self._matched(said, due)) == len(due.answers):
            if not self._strays(said, due._replace(spare=[])) and all(each.slot in self._echoes for each in given):
                return None
            return Miss(
                "repeated" if given[due.answers.index(answer)].slot in self._echoes else "always", answer.token.text
            )
        values = Counter(each.token.value for each in active)
        is_all_there = values >= Counter(each.token.value for each in due.answers)
        absent = (
            each
            for each in due.answers[:MOST_COMPARED]
            if not any(gives(s.token, each, self._lesson) for s in active[:MOST_COMPARED])
        )
        return Miss("order", answer.token.text) if is_all_there else Miss("missing", next(absent, answer).token.text)

    def _rival(self, said: Sequence[Said], due: Due) -> Miss | None:
        """A line that gives answers may not show more than there are. In a list, nor may another that looks like it."""
        own = [
            each
            for each in said
            if each.shape in self._answering and each.slot not in self._echoes and not each.line.is_prompt
        ]
        for group in _grouped(own, "shape" if due.lists else "slot").values() if not due.is_free else ():
            if strays := self._strays(group, due):
                is_again = any(gives(strays[0].token, each, self._lesson) for each in due.answers)
                return Miss("again" if is_again else "rival", strays[0].token.text)
        return None

    def _strays(self, said: Sequence[Said], due: Due) -> list[Said]:
        """Return what is left when each answer, and each spare value, has been taken once."""
        unused, spare, strays = list(due.answers), list(due.spare), list[Said]()
        for each in said:
            answer = next((one for one in unused[:MOST_COMPARED] if gives(each.token, one, self._lesson)), None)
            if answer:
                unused.remove(answer)
            elif each.token.value in spare:
                spare.remove(each.token.value)
            else:
                strays.append(each)
        return strays

    def _ill_set(self, given: Sequence[Said], said: Sequence[Said], due: Due) -> Miss | None:
        if (count := len(self._matched(said, due, with_places=True))) < len(due.answers):
            return Miss("places", due.answers[count].token.text)
        columns: dict[object, list[Token]] = defaultdict(list)
        for (before, each), (token, _, place, _) in zip(pairwise([*given[:1], *given]), due.answers, strict=True):
            columns[place.column].append(each.token)
            if place.starts_a_line and before is not each and before.row == each.row:
                return Miss("new line", token.text)
            if place.stays_on_the_line and before.row != each.row:
                return Miss("same line", token.text)
        for tokens in (each for column, each in columns.items() if column):
            if len({each.start for each in tokens}) > 1 < len({each.end for each in tokens}):
                return Miss("columns")
        return None

    def _said(self, screen: Screen, seen: Seen) -> list[Said]:
        said = []
        for row, line in enumerate(screen.lines):
            for gap, tokens in self._gaps(line, seen):
                is_a_list = len(self._widths.get(gap, ())) > 1 or (
                    tokens[0].is_number in self._lists and len(tokens) > 2
                )
                said += [Said(token, line, row, (gap, 0 if is_a_list else n)) for n, token in enumerate(tokens)]
        return sorted(said, key=lambda each: (each.row, each.token.start))

    def _gaps(self, line: Line, seen: Seen) -> Iterator[tuple[object, list[Token]]]:
        """Yield the numbers, and the words that may be answers, between each caption and the next."""
        vocabulary, fixed = self._vocabulary, self._captions.get(line.site, Counter()).copy()
        partings = [found.start() for found in PARTING.finditer(line.text)]
        wording, gaps = list[Value](), defaultdict(list)
        for token in tokens_in(line.text, self._style):
            may_be = token.is_number or (vocabulary and (token.value in vocabulary or token.value in seen.given))
            if is_fixed := fixed[token.value] > 0:
                fixed[token.value] -= 1
            if is_fixed or not may_be:
                wording.append(token.value)
            if may_be:
                gaps[len(wording), sum(at < token.start for at in partings), token.is_number, is_fixed].append(token)
        return (((tuple(wording), place), tokens) for place, tokens in gaps.items())


def _grouped(said: Sequence[Said], by: str) -> dict[object, list[Said]]:
    groups = defaultdict(list)
    for each in said:
        groups[getattr(each, by)].append(each)
    return groups
