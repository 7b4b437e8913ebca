"""Looks for the model's answers in what a program shows. Only slots that give them are held to them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from hangman_lib.judging.scheme.dues import Answer, Due
from hangman_lib.judging.scheme.lesson import Lesson
from hangman_lib.judging.scheme.rows import Key
from hangman_lib.judging.scheme.screens import Screen, Seen
from hangman_lib.judging.scheme.vocabulary import stems
from hangman_lib.judging.scripts.slots import MOST_COMPARED, Run, Said, Slots, gives, grouped
from hangman_lib.judging.tokens import Token

BY_CHANCE = 0.4  # of the screens: a program that has a value on more of them means to show it


class Miss(NamedTuple):
    """`kind` names its message."""

    kind: str
    text: str = ""


class ValueReading:
    def __init__(self, lesson: Lesson, runs: Sequence[Run], style: int) -> None:
        self._lesson = lesson
        self._slots = slots = Slots(lesson, runs, style)
        self._keys, given = defaultdict[object, set[Key]](set), []  # the keys that each slot gives
        for _, screen, due, said in self._slots.screens:
            for each, answer in zip(self._given(said, due) or (), due.answers, strict=False):
                self._keys[each.slot].add(answer.key)
                given.append((screen, each))
            for each in (each for each in slots.left_over(said, due.answers) if not each.token.is_number):
                self._keys[each.slot] |= {one.key for one in due.spare if one.key and gives(each.token, one, lesson)}
        self._has_lists = any(due.lists for _, _, due, _ in slots.screens)
        self._answering = {each.shape for _, each in given}
        self._reporting = {each.slot for _, each in given} - {each.slot for screen, each in given if not screen.is_last}

    def miss(self, run: Seen, screen: Screen, due: Due) -> Miss | None:
        self._slots.learn_words([due])
        said = self._slots.said(screen, run)
        if (given := self._given(said, due)) is None:
            return self._absent(said, due)
        return (
            self._rival([each for each in said if not screen.is_first or due.answers], due)
            or _reported_on_each_pass(given, said, due, self._lesson)
            or self._row_too_many(given, said, due)
            or self._working_shown(said, due)
            or self._ill_rounded(said, due)
            or _ill_placed(given, due)
        )

    def given_on(self, run: Seen, screen: Screen, due: Due) -> list[Said]:
        return self._given(self._slots.said(screen, run), due) or []

    def cleanly_left_out(self, keys: Iterable[Key]) -> set[Key]:
        """Return those that the program does not show or try to, if every screen still has something that is marked."""
        absent = self.absent(keys)
        for _, _, due, _ in self._slots.screens:
            own = {each.key for each in due.answers}
            absent -= own if own <= absent and not (due.phrases or due.verdicts) else set()
        return absent

    def absent(self, keys: Iterable[Key]) -> set[Key]:
        return set(filter(self._never_shows, keys))

    def _never_shows(self, key: Key) -> bool:
        slots, tries = self._slots, []
        for _, _, due, said in slots.screens:
            if answers := [each for each in (*due.answers, *due.spare) if each.key == key]:
                alike = [e for e in said if e.token.is_number == answers[0].token.is_number and not e.line.is_prompt]
                own = [
                    e for e in alike if e.slot not in slots.echoes and _may_be_for(e, answers[0], slots, self._lesson)
                ]
                tries.append(bool(slots.left_over(own, [e for e in (*due.answers, *due.spare) if e.key != key])))
        return sum(tries) < BY_CHANCE * len(tries)

    def gets_wrong(self, key: Key) -> bool:
        """True if the program sets out to show this answer, which it might have left out, and is at times wrong."""
        slots, is_right, tries = self._slots, True, []
        is_a_series = any(sum(each.key == key for each in due.spare) > 2 for _, _, due, _ in slots.screens)
        hit_by, missed_by = defaultdict[object, list[Token]](list), set[object]()
        for _, screen, due, said in slots.screens:
            if answers := [each for each in due.spare if each.key == key and each.token.value]:
                # A word that is always there may be part of an answer, as "day" is of "next day".
                own = [
                    e
                    for e in said
                    if e.slot not in slots.repeating and not (e.token.is_number and e.slot in slots.constant)
                ]
                own = slots.left_over([e for e in own if e.slot in slots.serial or not is_a_series], due.answers)
                others = slots.left_over(own, answers)
                hits = [each for each in own if each not in others]
                unexplained = [each for each in slots.left_over(others, due.spare) if each.slot not in slots.constant]
                is_a_count = answers[0].token.is_number and not answers[0].places
                is_a_result = answers[0].is_alone and screen.is_last and not (due.verdicts or is_a_count)
                has_more = is_a_result and any(each.slot == hit.slot for each in unexplained for hit in hits[:1])
                is_like = not due.is_a_confirmation and any(
                    _looks_like(each, answers[0], is_a_result) for each in unexplained
                )
                is_right &= not has_more and (len(hits) == len(answers) or not (hits or is_like))
                tries.append(is_like or 2 * len(hits) >= len(answers))
                for slot, token in {each.slot: each.token for each in hits}.items():
                    hit_by[slot].append(token)
                missed_by.update(each.slot for each in unexplained if len(hits) < len(answers))
        is_its_slot = (
            len({each.value for each in hit_by[slot]}) > 2 and 2 * len(hit_by[slot]) >= len(tries) for slot in missed_by
        )
        return any(is_its_slot) or (not is_right and sum(tries) >= BY_CHANCE * len(tries))

    def _given(self, said: Sequence[Said], due: Due) -> list[Said] | None:
        """Return what gives the answers, from the slots that are most often right."""
        slots = self._slots
        unsure = slots.mixed | slots.constant | slots.repeating
        for left_out in (unsure, slots.mixed, slots.stray | slots.idle, slots.idle):
            given = self._matched([each for each in said if each.slot not in left_out], due)
            if len(given) == len(due.answers):
                return given
        return None

    def _matched(self, said: Sequence[Said], due: Due, with_places: bool = False) -> list[Said]:
        """Return what gives the first answers. A name may come after its number, unless the lesson gives an order."""
        given = self._in_order(said, due.answers, with_places)
        if len(given) < len(due.answers) and not self._lesson.speaks_of("order"):
            answers = sorted(due.answers, key=_words_first)
            if len(other := self._in_order(sorted(said, key=_words_first), answers, with_places)) == len(answers):
                by_answer = dict(zip(map(id, answers), other, strict=True))
                return [by_answer[id(answer)] for answer in due.answers]
        return given

    def _in_order(self, said: Sequence[Said], answers: Sequence[Answer], with_places: bool) -> list[Said]:
        given: list[Said] = []
        for each in said:
            for answer in answers[len(given) : len(given) + 1]:
                is_in_a_list = bool(given) and answers[len(given) - 1].key == answer.key
                is_a_caption = (
                    is_in_a_list and each.slot in self._slots.captions and each.line.site != given[-1].line.site
                )
                is_right = gives(each.token, answer, self._lesson) and not is_a_caption
                given += [each] if is_right and (not with_places or self._has_places(each.token, answer)) else []
        return given

    def _absent(self, said: Sequence[Said], due: Due) -> Miss | None:
        slots = self._slots
        active = [each for each in said if each.slot not in slots.idle]
        first = len(self._matched(active, due))
        if len(given := self._matched(said, due)) == len(due.answers):
            idle = next(each for each in given if each.slot in slots.idle)
            if idle.slot not in slots.echoes:
                return Miss("always", idle.token.text)
            return Miss("repeated", idle.token.text) if slots.left_over(said, due.answers) else None
        if Counter(each.token.value for each in active) >= Counter(each.token.value for each in due.answers):
            return Miss("order", due.answers[first].token.text)
        shown = [each.token for each in said[:MOST_COMPARED] if not each.line.is_prompt]
        absent = (one for one in due.answers[:MOST_COMPARED] if not any(gives(e, one, self._lesson) for e in shown))
        lacking = next(absent, None)
        return Miss("missing", lacking.token.text) if lacking else Miss("not there", due.answers[first].token.text)

    def _rival(self, said: Sequence[Said], due: Due) -> Miss | None:
        """A line that gives answers may not show more than there are. Nor may its copy, or in a list its like."""
        slots = self._slots
        own = [each for each in said if each.shape in self._answering and not each.line.is_prompt]
        echoes = set() if due.lists and self._lesson.speaks_of("no other rows") else slots.echoes
        own = [each for each in own if each.slot not in (echoes if each.token.is_number else slots.idle)]
        own = [each for each in own if not due.is_free or each.slot in self._reporting]
        groups = grouped(own, lambda each: (each.shape if due.lists else each.slot) if due.answers else None)
        copies = grouped([each for each in own if each.shape[0][0]], lambda each: (each.line.text, each.token))
        keys = {each.key for each in (*due.answers, *due.spare)}
        for each in said if due.is_closed else ():  # as a winner is, who is named after a tie
            is_a_name = not (each.token.is_number or each.line.is_prompt or each.slot in slots.idle)
            if is_a_name and self._keys[each.slot] and self._keys[each.slot].isdisjoint(keys):
                return Miss("rival", each.token.text)
        rows = grouped([each for each in own if each.token.is_number and not self._has_lists], lambda each: each.row)
        for group in (*groups, *copies, *rows):
            for extra in slots.left_over(slots.left_over(group, due.answers), due.spare):
                is_again = any(gives(extra.token, answer, self._lesson) for answer in due.answers)
                return Miss("again" if is_again else "rival", extra.token.text)
        return None

    def _row_too_many(self, given: Sequence[Said], said: Sequence[Said], due: Due) -> Miss | None:
        """The `print` that gives the rows of a list may not give one more, even in words that no answer has."""
        rows = Counter(site for site, _ in {(each.line.site, each.row) for each in given})
        numbers = [each for each in said if rows[each.line.site] > 1 and each.token.is_number]
        extras = self._slots.left_over(numbers, [*due.answers, *due.spare])
        return next((Miss("rival", each.line.text) for each in extras if each.row > given[-1].row), None)

    def _working_shown(self, said: Sequence[Said], due: Due) -> Miss | None:
        if not self._lesson.speaks_of("only the result"):
            return None
        others = self._slots.left_over(said, [*due.answers, *due.spare])
        series = grouped([each for each in others if each.slot not in self._slots.echoes], lambda each: each.slot)
        return next((Miss("rival", own[0].token.text) for own in series if own[0].row < own[-1].row), None)

    def _ill_rounded(self, said: Sequence[Said], due: Due) -> Miss | None:
        count = len(self._matched(said, due, with_places=True) if self._lesson.places else due.answers)
        return Miss("places", due.answers[count].token.text) if count < len(due.answers) else None

    def _has_places(self, got: Token, answer: Answer) -> bool:
        """12.5 will do for 12.50, unless the lesson asks for the zeros."""
        if not answer.is_rounded or got.places == answer.places or not got.is_number:
            return True
        needs_zeros = self._lesson.speaks_of("zeros") and answer.token.places == answer.places
        return not needs_zeros and got.places < answer.places and got.value in (answer.token.value, *answer.edges)


def _may_be_for(said: Said, answer: Answer, slots: Slots, lesson: Lesson) -> bool:
    """A value that never changes is only part of a sentence, unless it is right, or a 0 with its caption."""
    is_like = bool(stems(said.shape[0][0]) & answer.caption) and said.token.value == 0
    return said.slot not in slots.constant or is_like or gives(said.token, answer, lesson)


def _words_first(each: Said | Answer) -> tuple[int, bool]:
    return each.row, each.token.is_number


def _looks_like(said: Said, answer: Answer, is_a_result: bool) -> bool:
    """True for a value near the answer, under a caption like its own or none. For a result, one of those will do."""
    got, due, caption = said.token.value, answer.token.value, stems(said.shape[0][0])
    if type(got) is not type(due):
        return False
    is_near = isinstance(got, str) or abs(abs(got) - abs(Decimal(due))) <= max(Decimal(2), abs(Decimal(due)) / 2)
    has_its_caption = not caption or bool(caption & answer.caption)
    return (is_near or has_its_caption) if is_a_result else (is_near and has_its_caption)


def _reported_on_each_pass(given: Sequence[Said], said: Sequence[Said], due: Due, lesson: Lesson) -> Miss | None:
    """A result that has a line to itself, and comes once, may not come only as the last of a series of such lines."""
    times, slots = Counter(each.key for each in due.answers), Counter(each.slot for each in given)
    rows = {own[0].slot: {each.row for each in own} for own in grouped(said, lambda each: each.slot)}
    for each, answer in zip(given, due.answers, strict=True):
        is_a_report = answer.is_alone and times[answer.key] == slots[each.slot] == 1 and each.token.is_number
        shown_once = (other.token for other in said if len(rows[other.slot]) == 1)
        if is_a_report and len(rows[each.slot]) > 1 and not any(gives(other, answer, lesson) for other in shown_once):
            return Miss("again", each.line.text)
    return None


def _ill_placed(given: Sequence[Said], due: Due) -> Miss | None:
    columns: dict[object, list[Token]] = defaultdict(list)
    for (before, each), answer in zip(pairwise([*given[:1], *given]), due.answers, strict=True):
        columns[answer.place.column].append(each.token)
        if answer.place.starts_a_line and before is not each and before.row == each.row:
            return Miss("new line", answer.token.text)
        if answer.place.stays_on_the_line and before.row != each.row:
            return Miss("same line", answer.token.text)
    for tokens in (tokens for column, tokens in columns.items() if column):
        if len({each.start for each in tokens}) > 1 and len({each.end for each in tokens}) > 1:
            return Miss("columns")
    return None
