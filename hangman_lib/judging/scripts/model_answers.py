"""Tells the model's answers from its prompts, captions and complaints, by comparing its runs."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence, Set
from decimal import Decimal
from functools import partial
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from hangman_lib.judging.scripts.captions import Captions, Reply, quoted_verdicts
from hangman_lib.judging.scripts.echoes import Echoes
from hangman_lib.judging.scripts.output import NO_SPACES, WIDE_SIGNS, Found, Line, Seen, Token, Value, lines_of
from hangman_lib.running.cases import Outcome

PUNCTUATION = ".,:;!?'\"()¡¿«»“”„।،\u3002\uff01\uff0c\uff1a\uff1f"
BREAK = f"{WIDE_SIGNS}{NO_SPACES}"  # what parts an answer from its caption where no space does
LONGEST_ANSWER = 2  # words, of a set reply. A longer one is a remark, which learners word as they like
MOST_COMPLAINTS = 5

Role = tuple[bool, bool]  # of some lines: whether they end the run, and whether they have numbers


class Expected(NamedTuple):
    """`pieces` are the answers as they stand, and `speaks` is true if the run ends with some reply."""

    answers: list[Token]
    pieces: list[str]
    speaks: bool
    wording: list[Value]  # all else in its replies


class ModelAnswers:
    """`words` are all that the model ever gives as an answer, and `are_drawn` is true if its input always has them."""

    def __init__(self, runs: Sequence[Seen], spelled: Set[str], quoted: Set[Value], is_exact: bool) -> None:
        self._said: dict[int, tuple[Outcome, list[Line]]] = {}
        self._opening_varies = len({run.outcome.screens[0] for run in runs if run.outcome.prompts}) > 1
        by_run = [list(self._replies(run.outcome)) for run in runs]
        roles = {role for replies in by_run for role, _ in replies}
        self._captions = {
            role: Captions([reply for each in by_run for other, reply in each if other == role], spelled, role[0])
            for role in roles
        }
        ended = [dict(each) for each, run in zip(by_run, runs, strict=True) if not run.outcome.problem]
        self._has_a_rare_reply = not all((True, False) in each for each in ended)
        closing = [
            {token.value for role, reply in each if role[0] for line in reply for token in line.tokens} & spelled
            for each in by_run
        ]
        self._spelled, self._verdicts = spelled, quoted_verdicts([each for each in closing if each], quoted)
        self._complains = False
        self._complains = self._only_complains(runs)
        self._is_constant = len({tuple(line.text for _, reply in each for line in reply) for each in by_run}) == 1
        computes = any(token.value not in run.given for run in runs for _, token in self._varying(run))
        drawings = {tuple(line.text for line in self._lines(run.outcome) if not line.tokens) for run in runs}
        self._draws = not computes and len(drawings - {()}) > 1
        self._only_writes = not computes and len({repr(run.outcome.files) for run in runs}) > 1
        is_same = self._is_constant or not any(map(self._varying, runs))
        self._is_all = is_same and not self._draws and not self._only_writes
        self._echoes = Echoes([(run, self._varying(run)) for run in runs])
        found = [self._found(run) for run in runs]
        self.words = {token.value for each in found for _, token in each if not token.is_number}
        answers = [[token.value for _, token in each] for each in found]
        self.are_drawn = any(answers) and all(
            set(each) <= set(run.given) for each, run in zip(answers, runs, strict=True)
        )
        is_echo = self.are_drawn and all(each == list(run.given) for each, run in zip(answers, runs, strict=True))
        self.answers_last = all(
            line.screen == len(run.outcome.prompts) for each, run in zip(found, runs, strict=True) for line, _ in each
        )
        self.has_lists = len({len(each) for each in answers if each}) > 1
        tails = {line.text[line.tokens[-1].end :] for each in found for line, _ in each if line.tokens}
        self._spans = partial(_spans, has_tails=any(" " in each for each in tails) and len(tails) > 2)
        spans = [span for each in found for span in self._spans(each)]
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
        pieces = [span.removeprefix(first).removesuffix(last) for span in self._spans(found)]
        speaks = not self._only_writes and any(is_last for (is_last, _), _ in self._replies(run.outcome))
        shown = ((line, token) for line in self._lines(run.outcome) for token in line.tokens)
        answers = {(id(line), token) for line, token in found}
        wording = [token.value for line, token in shown if (id(line), token) not in answers]
        return Expected([token for _, token in found], pieces, speaks, wording)

    def _found(self, run: Seen) -> Found:
        if self._is_all:
            lines = [line for (is_last, _), reply in self._replies(run.outcome) for line in reply if is_last]
            return [(line, token) for line in lines for token in line.tokens or [drawing_on(line)]]
        if self._draws:
            return [(line, drawing_on(line)) for line in self._lines(run.outcome) if not line.tokens]
        return [] if self._only_writes else self._echoes.left_out_of(run, self._varying(run))

    def _varying(self, run: Seen) -> Found:
        found: Found = []
        for role, reply in self._replies(run.outcome):
            if (captions := self._captions.get(role)) is None:
                found += [(line, token) for line in reply for token in line.tokens if role[0]]
            elif role[0] or not self._complains:
                # One short reply that comes only now and then, such as "Free", is an answer too.
                is_rare = role == (True, False) and self._has_a_rare_reply and (True, True) in self._captions
                is_answer = is_rare and captions.is_one_reply and captions.longest <= LONGEST_ANSWER
                tokens = ((line, place, token) for line in reply for place, token in enumerate(line.tokens))
                for line, place, token in tokens:
                    if role[0] and self._verdicts and token.value in self._spelled:
                        found += [(line, token)] if token.value in self._verdicts else []
                    elif is_answer or not captions.has(line, place):
                        found.append((line, token))
        order = {id(line): place for place, line in enumerate(self._lines(run.outcome))}
        return sorted(found, key=lambda each: order[id(each[0])])

    def _only_complains(self, runs: Sequence[Seen]) -> bool:
        """True if what it says before its last question is a few set remarks, and its answers come after that."""
        closing, remarks, slots = set[Value](), set[tuple[Value, ...]](), defaultdict(set)
        for run in runs:
            for line, group in groupby(self._varying(run), itemgetter(0)):
                values = [token.value for _, token in group]
                if line.screen == len(run.outcome.prompts):
                    closing.update(values)
                    continue
                remarks.add(tuple(each for each in values if isinstance(each, str) and each not in run.given))
                for place, value in enumerate(values):
                    if isinstance(value, Decimal) and value not in run.given:
                        slots[line.shape, place].add(value)
        counts_something = any(len(each) > 1 for each in slots.values())
        ends = {run.given[-1:] for run in runs if run.outcome.prompts and not run.has_run_out}
        asks_again = len({len(run.outcome.prompts) for run in runs}) > 1 and len(ends) > 2
        return (
            bool(closing)
            and not counts_something
            and len(remarks) <= MOST_COMPLAINTS
            and not any(each and closing.issuperset(each) for each in remarks)
            and (asks_again or any(len(each) > LONGEST_ANSWER for each in remarks))
        )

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


def _spans(found: Found, has_tails: bool) -> Iterator[str]:
    """Yield the text of each run of answers that no caption breaks, with all that clings to its ends.

    Where the signs after a line's last word differ from run to run, it `has_tails`, which belong to the answer.
    """
    for _, group in groupby(found, lambda each: id(each[0])):
        (line, *_), answers = zip(*group, strict=True)
        done = 0
        for is_answer, (first, *others) in groupby(line.tokens or answers, set(answers).__contains__):
            if is_answer and (end := [first, *others][-1].end) > done:
                before = re.split(rf"[\s:={BREAK}]", line.text[done : max(first.start, done)])[-1]
                start, done = max(first.start, done), end + len(re.split(f"[ {BREAK}]", line.text[end:])[0])
                done = len(line.text) if has_tails and end == (line.tokens or answers)[-1].end else done
                yield before + line.text[start:done]
