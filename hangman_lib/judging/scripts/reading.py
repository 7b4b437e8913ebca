"""Looks for the model's answers in what a learner's program shows, and for any rival to them."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from hangman_lib.judging.scripts.model_answers import LONGEST_ANSWER, Expected, ModelAnswers, drawing_on
from hangman_lib.judging.scripts.output import (
    CURRENCIES,
    NO_SPACES,
    WIDE_SIGNS,
    Line,
    Seen,
    Token,
    Value,
    gives,
    lines_of,
)

# What may touch an exact answer.
BEFORE = rf"""(?<![^\s:=>"'(\[«»“„\u2018¡¿{CURRENCIES}{WIDE_SIGNS}{NO_SPACES}])"""
AFTER = rf"""(?=[.!]?["')\]»«”“’]?[.!,;।،]?(?:[\s{WIDE_SIGNS}{NO_SPACES}]|$))"""
MOST_ASIDES = 8  # numbers that a run may show beside its answers, for each of those
Slot = tuple[tuple[Value, ...], int, int]  # a line's caption, and how many of its words and signs come before a token


class Said(NamedTuple):
    """A word or number on the learner's screen. It `is_bare` on a line with no caption."""

    token: Token
    line: Line
    slot: Slot
    is_asked_with: bool  # in a prompt, or before the first one
    place: int

    @property
    def is_bare(self) -> bool:
        return not self.slot[0] and not self.is_asked_with


class Miss(NamedTuple):
    """`kind` is "missing", "format", "rival" or "silent". `is_unsure` where a caption may be what we took it for."""

    kind: str
    text: str = ""
    is_unsure: bool = False


class Reading:
    """What a program's runs show of its wording, with numbers read in one `style`."""

    def __init__(self, model: ModelAnswers, runs: Sequence[tuple[Seen, Expected]], style: int) -> None:
        self._model, self._style = model, style
        rows = [
            (run, expected, self._said(run)) for run, expected in runs if expected.speaks and not run.outcome.problem
        ]
        self._wording = _wording_of([(expected, said) for _, expected, said in rows])
        widths = {len(each.line.tokens) for _, _, said in rows for each in said if each.is_bare}
        self._is_a_table = model.has_lists and len(widths) == 1
        hits: dict[Slot, list[bool]] = defaultdict(list)
        echoes: dict[Slot, list[set[object]]] = defaultdict(list)
        for run, expected in runs:
            values: dict[Slot, list[Value]] = defaultdict(list)
            for each in (each for each in self._said(run) if each.token.is_number):
                values[each.slot].append(each.token.value)
                hits[each.slot].append(_is_among(each.token, expected))
            for slot, shown in values.items():
                echoes[slot].append(_ways_to_echo(shown, run))
        self._echoes = {slot for slot, ways in echoes.items() if set.intersection(*ways) and not all(hits[slot])}
        self._for_answers = {slot for slot, each in hits.items() if 2 * sum(each) > len(each)} - self._echoes

    def miss(self, run: Seen, expected: Expected) -> Miss | None:
        said = [each for each in self._said(run) if not (each.token.is_number and each.slot in self._echoes)]
        spare = Counter(self._wording)
        said = [each for each in said if each.is_bare or self._is_listed(each) or not _takes(spare, each.token.text)]
        extras, given = [], list[Said]()
        for each in said:
            wanted = expected.answers[len(given) : len(given) + 1]
            if wanted and gives(each.token.value, wanted[0].value):
                given.append(each)
            elif not self._repeats(each, given):
                extras.append(each)
        if missing := expected.answers[len(given) :]:
            return Miss(
                "missing",
                missing[0].text.strip(),
                is_unsure=missing[0].value in run.given and bool(given) and not self._model.are_drawn,
            )
        if self._model.is_exact and (piece := _first_absent(expected.pieces, run)):
            return Miss("format", piece)
        if expected.speaks and not any(
            (each.screen and not each.is_prompt) or not run.outcome.prompts for each in lines_of(run.outcome)
        ):
            return Miss("silent")
        return self._rival(run, extras, given, expected)

    def _rival(self, run: Seen, extras: Sequence[Said], given: Sequence[Said], expected: Expected) -> Miss | None:
        shown = Counter(each.token.value for each in extras)
        # Where the answers are picked from the input, part of it is no echo, but a wrong pick.
        echo = Counter(run.given) if not self._model.are_drawn or shown >= Counter(run.given) else Counter()
        own = [
            each
            for each in extras
            if not each.is_asked_with
            and (
                self._model.are_drawn
                or each.token.value not in echo
                or (shown[each.token.value] == 1 and self._ends_a_list(each, given))
            )
        ]
        own = [each for each in own if not (self._model.are_drawn and _takes(echo, each.token.value))]
        models_own = Counter(expected.wording)
        own = [each for each in own if not _takes(models_own, each.token.value)]
        spellings = {each.token.text for each in given} | {token.text for token in expected.answers}
        for each in own:
            if each.token.is_number and self._is_a_further_column(each, given):
                continue
            if each.token.is_number:
                is_rival = each.slot in self._for_answers or (
                    each.is_bare and (bool(self._for_answers) or not expected.answers)
                )
            else:
                is_known = each.token.value in self._model.words or (
                    self._model.are_drawn and each.token.value in run.given
                )
                is_article = (
                    len(each.token.text) == 1 and each.token.text.islower() and all(map(str.isupper, spellings))
                )
                is_rival = is_known and not (is_article and not each.is_bare)
            if is_rival:
                return Miss(
                    "rival",
                    each.token.text.strip(),
                    is_unsure=not each.is_bare and not any(each.slot == g.slot for g in given),
                )
        asides = [each for each in own if each.token.is_number]
        is_crowded = given and len(asides) > MOST_ASIDES * max(len(given), len(run.outcome.prompts))
        return Miss("rival", asides[0].token.text, is_unsure=True) if is_crowded else None

    def _is_listed(self, said: Said) -> bool:
        return self._model.has_lists and said.token.is_number and said.slot in self._for_answers

    def _ends_a_list(self, said: Said, given: Sequence[Said]) -> bool:
        """True if it follows the last answer as one more. An echo of the input would have a caption of its own."""
        return bool(given) and self._is_listed(said) and said.slot == given[-1].slot and said.place > given[-1].place

    def _is_a_further_column(self, said: Said, given: Sequence[Said]) -> bool:
        """True for the number of a row, and for a column with no answers in a table whose rows are all as wide."""
        if not any(each.line is said.line for each in given):
            return False
        if said.token is said.line.tokens[0] and re.match(r"[.)] ", said.line.text[said.token.end :]):
            return True
        return self._is_a_table and said.line.tokens.index(said.token) not in {
            each.line.tokens.index(each.token) for each in given if each.line.tokens
        }

    def _repeats(self, said: Said, given: Sequence[Said]) -> bool:
        """True if it only says an answer again, and is no further member of a list."""
        same = [
            each
            for each in given
            if gives(said.token.value, each.token.value) or gives(each.token.value, said.token.value)
        ]
        return bool(same) and (
            not self._model.has_lists or said.slot != same[-1].slot or said.line.screen > same[-1].line.screen
        )

    def _said(self, run: Seen) -> list[Said]:
        said, no_caption = list[Said](), self._model.words | set(run.given)
        for line in lines_of(run.outcome, self._style):
            tokens = line.tokens or [drawing_on(line)]
            captions = [token for token in line.tokens if not token.is_number and token.value not in no_caption]
            words, asks = (
                tuple(token.value for token in captions),
                line.is_prompt or line.screen == 0 < len(run.outcome.prompts),
            )
            if self._model.answers_last and line.screen < len(run.outcome.prompts) and len(captions) > LONGEST_ANSWER:
                tokens = [token for token in tokens if token.is_number]  # a complaint may well list the answers
            signs = [found.start() for found in re.finditer(r":\s|[\uff1a=*×]", line.text)]
            for token in tokens:
                slot = words, sum(each.start < token.start for each in captions), bisect_left(signs, token.start)
                said.append(Said(token, line, slot, asks, len(said)))
        return said


def _is_among(token: Token, expected: Expected) -> bool:
    return any(gives(token.value, answer.value) for answer in expected.answers)


def _wording_of(rows: Sequence[tuple[Expected, Sequence[Said]]]) -> Counter[str]:
    """Return what is in every run's prompts and captions, going by the runs in which it is no answer."""
    counts = [(expected, Counter(each.token.text for each in said if not each.is_bare)) for expected, said in rows]
    tokens = {each.token.text: each.token for _, said in rows for each in said}
    wording: Counter[str] = Counter()
    for text, token in tokens.items():
        if all(count[text] for _, count in counts):
            wording[text] = min(
                (count[text] for expected, count in counts if not _is_among(token, expected)), default=0
            )
    return wording


def _takes(spare: Counter[Any], key: object) -> bool:
    spare[key] -= 1
    return spare[key] >= 0


def _ways_to_echo(shown: Sequence[Value], run: Seen) -> set[object]:
    """Return the parts of the typed numbers, from the front or the back, that `shown` repeats."""
    typed = run.numbers
    parts = {(start, stop): typed[start:stop] for start in (0, 1, 2, 3, -1, -2) for stop in (None, 1, 2, 3, 4, -1)}
    return {cut for cut, part in parts.items() if part and (part == shown or part * len(shown) == shown)}


def _first_absent(pieces: Sequence[str], run: Seen) -> str:
    """Return the first piece that does not stand in the output as it is, with no more than a caption beside it."""
    text, at = "\n".join(line.text for line in lines_of(run.outcome)), 0
    for piece in pieces:
        edges = ("^", "$") if not any(map(str.isalnum, piece)) and piece.isascii() else (BEFORE, AFTER)
        if not (found := re.compile(edges[0] + re.escape(piece) + edges[1], re.MULTILINE).search(text, at)):
            return piece
        at = found.end()
    return ""
