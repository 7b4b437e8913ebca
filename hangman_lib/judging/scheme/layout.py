"""Says where layout counts: in a drawing, in a table, and in an answer that has to be written just so."""

import re
from collections.abc import Iterator, Sequence
from itertools import filterfalse, pairwise, zip_longest
from typing import NamedTuple

from hangman_lib.judging.scheme.answers import Answers
from hangman_lib.judging.scheme.forms import Source
from hangman_lib.judging.scheme.lesson import Lesson
from hangman_lib.judging.scheme.rows import Piece, Row
from hangman_lib.judging.scheme.vocabulary import stems
from hangman_lib.judging.tokens import CURRENCIES, NO_SPACES, Token, values_in, words_in

GAP = rf"\s\u3000-\u303f\uff01-\uff0f\uff1a{NO_SPACES}"  # Chinese and Japanese have no spaces
OPENING, CLOSING, STOPS = "\"'([{«“„\u2018¡¿", "\"')]}»”’", ".,;:!?।،"
# What may touch an answer that has to be written just so.
BEFORE = rf"(?<![^{GAP}:=>|{re.escape(OPENING)}{CURRENCIES}])"
AFTER = rf"(?=['’]s\b|(?<=\d)/[^\W\d]|[.!…]*[{re.escape(CLOSING)}]*[{STOPS}]?(?:[{GAP}|]|$))"
ZERO_PADDED = re.compile(r"(?<![\d.,])0\d")
CODE = re.compile(r"[^\W\d]\d")  # as a seat or a username is
PROSE = re.compile(r"^[^\[({]*[^\W\d][.!?]( |$)")


class Place(NamedTuple):
    """Where an answer stands after the one before it. Those of one `column` have to line up."""

    starts_a_line: bool = False
    stays_on_the_line: bool = False
    column: object = None


class Layout:
    """`signs` are those that the model draws with."""

    def __init__(self, lesson: Lesson, source: Source, runs: Sequence[Sequence[Row]], answers: Answers) -> None:
        self._lesson, self._answers, wanted = lesson, answers, lesson.options.layout
        spacing = source.spacing
        holes = [(row, hole) for rows in runs for row in rows for hole in answers.of(row)]
        self.signs = _signs_drawn(runs, lesson, has_values=any(hole.tokens for _, hole in holes))
        is_free = wanted is False or (wanted is None and lesson.speaks_of("free layout"))
        is_measured = spacing == "indents" or (spacing == "pads" and lesson.gives_the_widths(source.widths))
        is_a_grid = any(len(values_in(row.text)) > 1 and not words_in(row.text) for row, _ in holes)
        self._is_fixed = bool(wanted) or (is_measured and not is_free)
        self._is_aligned = bool(spacing) and lesson.speaks_of("alignment") and not is_free
        is_a_grid |= lesson.speaks_of("a row to a line")
        self._has_rows = not is_free and (bool(spacing) or (is_a_grid and lesson.speaks_of("rows")))
        self._one_line = wanted is not False and lesson.speaks_of("one line")
        self._own_lines = wanted is not False and lesson.speaks_of("own lines")
        self._padded = {hole.key for _, hole in holes if ZERO_PADDED.search(hole.text) and lesson.speaks_of("padding")}
        worded = {hole.key: stems(row.wording) for row, hole in holes if words_in(hole.text)}
        named = {key for key, caption in worded.items() if not caption or caption & lesson.in_case}
        self._cased = (named or set(worded)) if lesson.has_case else set()
        self._prose = {hole.key for _, hole in holes if PROSE.search(hole.text)}

    def is_drawn(self, line: str) -> bool:
        """True for a line of a drawing, which may be a frame with words in it."""
        is_framed = self.signs >= {line.strip()[0], line[-1]}
        return is_framed and (bool(values_in(line)) or self.signs >= set(line) - {" "})

    def whole_lines(self, rows: Sequence[Row]) -> Iterator[str]:
        """Yield the lines that have to be just as they are. None has a caption that students were not shown."""
        lesson, examples = self._lesson, " ".join(self._lesson.examples)
        for row, following in zip_longest(rows, rows[1:]):
            is_shown = all(each.text in examples for each in row.spelled)
            is_told = is_shown or all(lesson.has(each.values) for each in row.spelled)
            is_as_set = lesson.has_a_set_example and lesson.options.layout is not False and row.spelled and is_shown
            is_a_heading = row.text.strip() in lesson.examples and following and not following.spelled
            is_a_heading = is_a_heading and not lesson.speaks_of("any heading")
            is_in_a_table = self._is_fixed and (self._answers.of(row) or is_a_heading)
            if is_as_set or (is_told and (self.is_drawn(row.text) or is_in_a_table)):
                yield row.text

    def places(self, rows: Sequence[Row]) -> Iterator[tuple[tuple[int, Token], Place]]:
        """Yield the place of each word and number that is asked for, by its row's id and itself."""
        answered = [(row, holes) for row in rows if (holes := [h for h in self._answers.asked_of(row) if h.tokens])]
        kinds = [holes[0].key for _, holes in answered]
        is_wide = any(
            sum(len(hole.tokens) for hole in row.holes if hole.filling != "constant") > 1 for row, _ in answered
        )
        for (row, holes), kind in zip(answered, kinds, strict=True):
            tokens, is_listed = [token for hole in holes for token in hole.tokens], kinds.count(kind) > 1
            is_in_a_table = self._has_rows and is_listed and is_wide
            starts = is_in_a_table or (is_listed and self._own_lines)
            stays = (is_in_a_table and not words_in(row.text)) or (self._one_line and len(holes) <= 2)
            glued = [each for each in tokens if row.text[each.end : each.end + 1].strip()]
            for token in tokens:
                opens_a_cell = token.is_number and not any(each.end == token.start - 1 for each in glued)  # as in 4:08
                column = (kind, token.end) if opens_a_cell and self._is_aligned and is_listed else None
                yield (id(row), token), Place(starts and token is tokens[0], stays and token is not tokens[0], column)

    def written(self, row: Row) -> Iterator[str]:
        """Yield the parts of a row's answers in which more counts than the words and numbers."""
        holes = [] if self.is_drawn(row.text) else self._answers.asked_of(row)
        if self._lesson.is_exact:
            is_a_format = holes and self._lesson.options.exact and not row.wording  # its echoes have their signs too
            yield from _spans(row.text, row.holes if is_a_format else holes, joins_words=True)
            return
        between = {row.text[one.end : other.start].strip() for one, other in pairwise(holes)}
        if between and between <= self._lesson.separators and all(words_in(each.text) for each in holes):
            yield row.text[holes[0].start : holes[-1].end]
            return
        glued = [each for each in holes if row.is_glued(each)]
        whole = [each for each in holes if each.key in self._padded or (each in glued and words_in(each.text))]
        for span in _spans(row.text, whole, joins_words=False):
            yield from filterfalse(str.isalpha, (each.strip(OPENING + CLOSING + STOPS) for each in span.split()))
        for hole in (each for each in holes if each not in whole + glued and values_in(row.text)):
            stretches = (each.strip(OPENING + CLOSING + STOPS) for each in re.split(r"[\s,]+", hole.text))
            is_prose = hole.key in self._prose and len(hole.tokens) > 1
            if not hole.tokens and row.text[hole.end : hole.end + 1] == "]":  # a bar, in which dots count too
                yield row.text[row.text.rfind("[", 0, hole.start) + 1 : hole.end] + "]"
            yield from [hole.text] if is_prose else (each for each in stretches if self._is_set(each, hole, row))

    def pattern_for(self, piece: str) -> re.Pattern[str]:
        """Return what finds a piece that is `written`. A plain word counts only for its capitals."""
        before, after = (r"\b", r"\b") if piece.isalpha() and not self._lesson.is_exact else (BEFORE, AFTER)
        return re.compile(before + re.escape(piece) + after, re.M if self._lesson.has_case else re.M | re.I)

    def _is_set(self, stretch: str, hole: Piece, row: Row) -> bool:
        """True for a bar, a code, a word with signs that students have seen, and any word if capitals count."""
        if not values_in(stretch):
            return bool(stretch) and not hole.tokens
        signs = {each for each in stretch if not each.isalnum()}
        is_known = signs <= set(self._lesson.text).union(*row.screen.entries.values())
        return bool(words_in(stretch)) and (
            is_known if signs else hole.key in self._cased or bool(CODE.search(stretch))
        )


def _signs_drawn(runs: Sequence[Sequence[Row]], lesson: Lesson, has_values: bool) -> set[str]:
    """Lines of signs are a drawing if they differ between runs, and the lesson asks for one or for nothing else.

    A letter that it quotes for the drawing is a sign too.
    """
    letters = dict.fromkeys(map(ord, lesson.drawn_with))
    pictures = [{row.text for row in rows if not values_in(row.text.translate(letters))} for rows in runs]
    drawn = set[str]().union(*pictures)
    if any(values_in(row.text) for rows in runs for row in rows):
        drawn -= set.intersection(drawn, *filter(None, pictures))
    is_asked = lesson.speaks_of("drawing") or any(each.strip() in lesson.examples for each in drawn)
    return set("".join(drawn)) - {" "} if is_asked or not has_values else set()


def _spans(line: str, holes: Sequence[Piece], joins_words: bool) -> Iterator[str]:
    """Yield each run of holes that no caption breaks, with all that clings to its ends."""
    spans: list[tuple[int, int]] = []
    for hole in holes:
        if spans:
            start, end = spans[-1]
            between = line[end : hole.start]
            is_a_sentence = words_in(line[start:end]) and words_in(hole.text) and not re.search("[:=]", between)
            if not re.search(f"[{GAP}]", between) or (joins_words and (is_a_sentence or not values_in(between))):
                spans[-1] = start, hole.end
                continue
        spans.append((hole.start, hole.end))
    for start, end in spans:
        before, after = re.split(f"[{GAP}:=]", line[:start])[-1], re.split(f"[{GAP}]", line[end:])[0]
        yield before.lstrip(OPENING) + line[start:end] + after.rstrip(CLOSING + STOPS)
