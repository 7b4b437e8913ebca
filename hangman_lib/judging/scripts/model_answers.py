"""Tells the model's answers from its prompts, captions and complaints, by comparing its runs."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import groupby, takewhile
from operator import eq
from typing import Any, NamedTuple

from hangman_lib.judging.scripts.output import Line, Token, Value, lines_of, tokens_in
from hangman_lib.running.cases import Outcome

PUNCTUATION = ".,:;!?'\"()"
LONGEST_ANSWER = 2  # words, of the one reply that stands in place of a number. A longer one is a complaint

Role = tuple[bool, bool]  # of some lines: whether they end the run, and whether they have numbers
Reply = Sequence[Line]  # the lines of one role on one screen
Found = list[tuple[Line, Token]]


class Seen(NamedTuple):
    """One run. `given` are the words and numbers that were typed, or passed as arguments."""

    given: tuple[Value, ...]
    outcome: Outcome

    @classmethod
    def of(cls, case: Any, outcome: Outcome) -> "Seen":
        lines = (*case["argv"], *case["typed"])
        return cls(tuple(token.value for line in lines for token in tokens_in(line)), outcome)

    @property
    def numbers(self) -> list[Decimal]:
        return [value for value in self.given if isinstance(value, Decimal)]


class Expected(NamedTuple):
    """`pieces` are the answers as they stand, and `speaks` is true if the run ends with some reply."""

    answers: list[Token]
    pieces: list[str]
    speaks: bool


class Wording:
    """What the replies of one role have in common."""

    def __init__(self, replies: Sequence[Reply]) -> None:
        self.is_one_reply = len({tuple(line.text for line in reply) for reply in replies}) == 1
        self.longest = max(len(_values(reply)) for reply in replies)
        counts = [Counter(_values(reply)) for reply in replies]
        self._captions = {
            word
            for word in counts[0]
            if isinstance(word, str) and all(each[word] for each in counts)
            if 1
            in (
                len({each[word] for each in counts}),
                len({len(r) - c[word] for r, c in zip(replies, counts, strict=True)}),
            )
        }
        slots: dict[object, set[Value]] = defaultdict(set)
        for line in (line for reply in replies for line in reply):
            for place, token in enumerate(line.tokens):
                slots[_shape(line), place].add(token.value)
        # A number is a caption if it is always there, and nothing else ever stands in its place.
        constant = {slot: value for slot, (value, *others) in slots.items() if not others and not self.is_one_reply}
        self._fixed = {slot for slot, value in constant.items() if all(each[value] for each in counts)}
        is_one_line = all(len(reply) == 1 for reply in replies)
        self._opening = _shared_start([_values(reply) for reply in replies]) if is_one_line else 0

    def is_caption(self, line: Line, place: int) -> bool:
        if line.tokens[place].is_number:
            return (_shape(line), place) in self._fixed
        return line.tokens[place].value in self._captions or place < self._opening


class ModelAnswers:
    """`words` are all that the model ever gives as an answer, and `are_drawn` is true if its input always has them."""

    def __init__(self, runs: Sequence[Seen], is_exact: bool) -> None:
        self._said: dict[int, tuple[Outcome, list[Line]]] = {}
        self._opening_varies = len({run.outcome.screens[0] for run in runs if run.outcome.prompts}) > 1
        by_run = [list(self._replies(run.outcome)) for run in runs]
        roles = {role for replies in by_run for role, _ in replies}
        self._wording = {role: Wording([r for each in by_run for other, r in each if other == role]) for role in roles}
        # If nothing but a drawing varies, or nothing at all, then all of it is the answer.
        self._is_constant = len({tuple(line.text for _, reply in each for line in reply) for each in by_run}) == 1
        self._is_all = self._is_constant or not any(self._varying(run.outcome) for run in runs)
        self._echo = self._echoed_place(runs)
        found = [self._found(run) for run in runs]
        self.words = {token.value for each in found for _, token in each if not token.is_number}
        answers = [[token.value for _, token in each] for each in found]
        self.are_drawn = any(answers) and all(
            set(each) <= set(run.given) for each, run in zip(answers, runs, strict=True)
        )
        is_echo = self.are_drawn and all(each == list(run.given) for each, run in zip(answers, runs, strict=True))
        self.has_lists = len({len(each) for each in answers if each}) > 1
        spans = [span for each in found for span in _spans(each)]
        self._ends = ["".join({span[end] for span in spans}) for end in (0, -1)]
        # A model that only gives its input back, with no caption, can differ from doing nothing in its format alone.
        has_captions = any(
            len(line.tokens) > sum(other is line for other, _ in each) for each in found for line, _ in each
        )
        self.is_exact = is_exact or (is_echo and not has_captions)

    def of(self, run: Seen) -> Expected:
        found = self._found(run)
        first, last = (
            ends if len(ends) == 1 and ends in PUNCTUATION and not self._is_constant else "" for ends in self._ends
        )
        pieces = [span.removeprefix(first).removesuffix(last) for span in _spans(found)]
        speaks = any(is_last for (is_last, _), _ in self._replies(run.outcome))
        return Expected([token for _, token in found], pieces, speaks)

    def _found(self, run: Seen) -> Found:
        if self._is_all:
            lines = [line for (is_last, _), reply in self._replies(run.outcome) for line in reply if is_last]
            return [(line, token) for line in lines for token in line.tokens or [drawing_on(line)]]
        found = self._varying(run.outcome)
        if self._echo is None:
            return found
        echoed = run.numbers[self._echo : self._echo + 1]
        by_line = [list(group) for _, group in groupby(found, lambda each: id(each[0]))]
        echoes = [next((each for each in line if each[1].value in echoed), None) for line in by_line]
        return [each for line, echo in zip(by_line, echoes, strict=True) for each in line if each is not echo]

    def _varying(self, outcome: Outcome) -> Found:
        replies = {(role, reply[0].screen): reply for role, reply in self._replies(outcome)}
        found: Found = []
        for ((is_last, has_number), screen), reply in replies.items():
            wording = self._wording.get((is_last, has_number))
            # One short reply that sometimes stands in place of a number, such as "Free", is an answer too.
            is_in_its_place = is_last and (True, True) in self._wording and ((True, True), screen) not in replies
            if wording and is_in_its_place and wording.is_one_reply and wording.longest <= LONGEST_ANSWER:
                wording = None
            tokens = ((line, place, token) for line in reply for place, token in enumerate(line.tokens))
            found += [
                (line, token) for line, place, token in tokens if not (wording and wording.is_caption(line, place))
            ]
        order = {id(line): place for place, line in enumerate(self._lines(outcome))}
        return sorted(found, key=lambda each: order[id(each[0])])

    def _echoed_place(self, runs: Sequence[Seen]) -> int | None:
        """Return which of the typed numbers every line of answers repeats, as in "7 is odd", beside other answers."""
        lines = [
            (run, [t.value for _, t in each])
            for run in runs
            for _, each in groupby(self._varying(run.outcome), lambda f: id(f[0]))
        ]
        for place in range(3):
            is_on_each = all(set(run.numbers[place : place + 1]) & set(values) for run, values in lines)
            if lines and is_on_each and any(not set(values) <= set(run.given) for run, values in lines):
                return place
        return None

    def _lines(self, outcome: Outcome) -> list[Line]:
        """Leave out prompts, a welcome, and whatever is said before stopping with an error."""
        if id(outcome) not in self._said:
            asks = len(outcome.prompts)
            silent = {0 if asks and not self._opening_varies else None, asks if outcome.problem else None}
            self._said[id(outcome)] = (
                outcome,
                [each for each in lines_of(outcome) if not each.is_prompt and each.screen not in silent],
            )
        return self._said[id(outcome)][1]

    def _replies(self, outcome: Outcome) -> Iterator[tuple[Role, Reply]]:
        for screen, group in groupby(self._lines(outcome), lambda line: line.screen):
            lines = list(group)
            for has_number in (False, True):
                if reply := [line for line in lines if line.has_number == has_number]:
                    yield (screen == len(outcome.prompts), has_number), reply


def drawing_on(line: Line) -> Token:
    """Return a line of signs alone, such as a row of stars, as one word."""
    return Token(line.text, line.text.strip(), 0, len(line.text))


def _values(reply: Reply) -> list[Value]:
    return [token.value for line in reply for token in line.tokens]


def _shape(line: Line) -> tuple[Value, ...]:
    return tuple("" if token.is_number else token.value for token in line.tokens)


def _shared_start(replies: Sequence[Sequence[Value]]) -> int:
    return min(sum(takewhile(bool, map(eq, replies[0], other))) for other in replies)


def _spans(found: Found) -> Iterator[str]:
    """Yield the text of each run of answers that no caption breaks, with the signs that cling to its ends."""
    for _, group in groupby(found, lambda each: id(each[0])):
        (line, *_), answers = zip(*group, strict=True)
        tokens = line.tokens or answers
        for is_answer, stretch in groupby(tokens, set(answers).__contains__):
            places = list(map(tokens.index, stretch))
            if is_answer:
                before = line.text[tokens[places[0] - 1].end if places[0] else 0 : tokens[places[0]].start]
                after = line.text[
                    tokens[places[-1]].end : tokens[places[-1] + 1].start if tokens[places[-1] + 1 :] else None
                ]
                text = line.text[tokens[places[0]].start : tokens[places[-1]].end]
                yield before.rpartition(" ")[2].lstrip(":=") + text + after.partition(" ")[0]
