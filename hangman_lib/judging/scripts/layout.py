"""Where layout counts: in a drawing, in a table, and in an answer that has to be written just so."""

import re
from collections.abc import Iterator, Sequence, Set
from typing import NamedTuple

from hangman_lib.judging.scripts.forms import Key
from hangman_lib.judging.scripts.lesson import Lesson
from hangman_lib.judging.scripts.model import Field, Row
from hangman_lib.judging.tokens import CURRENCIES, NO_SPACES, tokens_in, values_in, words_in

GAP = rf"\s\u3000-\u303f\uff01-\uff0f\uff1a{NO_SPACES}"  # Chinese and Japanese have no spaces
OPENING, CLOSING = "\"'([{«“„\u2018¡¿", "\"')]}»”’.,;:!?।،"
BEFORE = rf"(?<![^{GAP}:=>|{re.escape(OPENING)}{CURRENCIES}])"
AFTER = rf"(?=['’]s\b|[.!]?[{re.escape(CLOSING[:8])}]?[{CLOSING[8:]}]?(?:[{GAP}|]|$))"
PADDED = re.compile(r"(?<![\d.,])0\d")
SHORTEST_RULE = 8  # characters, of a line that is only ruled across the screen


class Place(NamedTuple):
    """Where an answer stands after the one before it. Those of one `column` have to line up."""

    starts_a_line: bool = False
    stays_on_the_line: bool = False
    column: object = None


class Layout:
    """`signs` are those that the model draws with. Where it `is_fixed`, its lines are compared whole."""

    def __init__(self, lesson: Lesson, spacing: str, runs: Sequence[Sequence[Row]], keys: Set[Key]) -> None:
        """`spacing` is "pads" or "indents" if the model's source does that."""
        self._lesson, self._keys, wanted = lesson, keys, lesson.options.layout
        rows = [row for run in runs for row in run]
        answers = [(row, field) for row in rows for field in self._answers(row)]
        pictures = [{row.text for row in run if not row.tokens} for run in runs]
        changing = set[str]().union(*pictures) - set.intersection(
            *filter(None, pictures), *[set()] * (not any(pictures))
        )
        is_all = not any(field.tokens for _, field in answers) and len(set(map(frozenset, pictures))) > 1
        is_shown = lesson.speaks_of("drawing") or any(each.strip() in lesson.examples for each in changing)
        drawn = changing if is_all or is_shown else set[str]()
        self.signs = set("".join(drawn if any(row.tokens for row in rows) else set[str]().union(*pictures))) - {" "}
        is_free = wanted is False or (wanted is None and lesson.speaks_of("free layout"))
        is_measured = spacing == "indents" or (spacing == "pads" and lesson.speaks_of("width"))
        self.is_fixed = bool(wanted) or (is_measured and not is_free)
        self.is_aligned = bool(spacing) and lesson.speaks_of("alignment") and not is_free
        is_a_grid = any(len(row.tokens) > 1 and not words_in(row.text) for row, _ in answers)
        self.has_rows = not is_free and (bool(spacing) or (is_a_grid and lesson.speaks_of("rows")))
        self.one_line, self.own_lines = (
            wanted is not False and lesson.speaks_of(each) for each in ("one line", "own lines")
        )
        texts = [(field.piece.key, row.text[field.piece.start : field.piece.end]) for row, field in answers]
        self._padded = {key for key, text in texts if PADDED.search(text) and lesson.speaks_of("padding")}
        self._prose = {key for key, text in texts if re.search(r"^[^\[({]*[^\W\d][.!?]( |$)", text)}

    def is_drawn(self, line: str) -> bool:
        """True for a line of a drawing, which may be a frame with words in it."""
        ends = line.strip()[0] + line[-1]
        return self.signs >= set(ends) and (bool(values_in(line)) or self.signs >= set(line) - {" "})

    def whole_lines(self, rows: Sequence[Row]) -> Iterator[str]:
        for row in rows:
            is_told = all(self._lesson.has(each.values) for each in row.spelled)
            if (self.is_drawn(row.text) and (row.holes or not row.tokens)) or (
                self.is_fixed and self._answers(row) and is_told
            ):
                yield row.text

    def places(self, rows: Sequence[Row]) -> Iterator[Place]:
        """Yield one for each word and number of the answers."""
        answers = [fields for row in rows if (fields := [each for each in self._answers(row) if each.tokens])]
        texts = [row.text for row in rows if any(each.tokens for each in self._answers(row))]
        firsts = [fields[0].piece.key for fields in answers]
        for text, fields, first in zip(texts, answers, firsts, strict=True):
            tokens = [token for field in fields for token in field.tokens]
            is_listed = firsts.count(first) > 1
            is_a_row = self.has_rows and is_listed and max(map(len, map(tokens_in, texts))) > 1
            is_one = (is_a_row and not words_in(text)) or (self.one_line and len(fields) <= 2 < len(tokens) + 1)
            for place, token in enumerate(tokens):
                is_lined_up = self.is_aligned and is_listed and token.is_number
                column = (first, sum(each.is_number for each in tokens[:place])) if is_lined_up else None
                yield Place(not place and (is_a_row or (is_listed and self.own_lines)), bool(place) and is_one, column)

    def written(self, row: Row) -> Iterator[str]:
        """Yield the parts of a row's answers in which more counts than the words and numbers."""
        if self.is_drawn(row.text):
            return
        if self._lesson.is_exact:
            yield from self._spans(row)
            return
        done = 0
        for field in self._answers(row):
            start, end, key, _ = field.piece
            if key in self._prose:
                yield row.text[start:end]
            elif key in self._padded:
                yield from [_with_what_clings(row.text, start, end)] * (" " in row.text[done:start] or not done)
                done = end
            elif row.tokens:
                stretches = (each.strip(OPENING + CLOSING) for each in re.split(r"[\s,]+", row.text[start:end]))
                yield from (each for each in stretches if self._is_set(each, field))

    def _is_set(self, stretch: str, field: Field) -> bool:
        """True for a bar of signs, for a word with signs in it, and for any word if capitals count."""
        if not values_in(stretch):
            return bool(stretch) and not field.tokens
        return bool(words_in(stretch)) and (self._lesson.has_case or not stretch.isalnum())

    def _spans(self, row: Row) -> Iterator[str]:
        """Yield each run of answers that no caption breaks."""
        spans: list[list[int]] = []
        for field in self._answers(row):
            between = row.text[spans[-1][1] : field.piece.start] if spans else ":a"
            is_prose = not re.search("[:=]", between) and all(
                words_in(row.text[a:b]) for a, b in (spans[-1], field.piece[:2])
            )
            if is_prose or not values_in(between) or (spans and not re.search(f"[{GAP}]", between)):
                spans[-1][1] = field.piece.end
            else:
                spans.append([field.piece.start, field.piece.end])
        return (_with_what_clings(row.text, start, end) for start, end in spans)

    def _answers(self, row: Row) -> list[Field]:
        return [field for field in row.holes if field.piece.key in self._keys]


def _with_what_clings(line: str, start: int, end: int) -> str:
    before, after = re.split(rf"[{GAP}:=]", line[:start])[-1], re.split(rf"[{GAP}]", line[end:])[0]
    return before.lstrip(OPENING) + line[start:end] + after.rstrip(CLOSING)


def first_absent(pieces: Sequence[str], text: str, has_case: bool) -> str:
    """Return the first piece that does not stand in `text` as it is, with no more than a caption beside it."""
    at = 0
    for piece in pieces:
        if not (
            found := re.compile(BEFORE + re.escape(piece) + AFTER, re.M if has_case else re.M | re.I).search(text, at)
        ):
            return piece
        at = found.end()
    return ""
