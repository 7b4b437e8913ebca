"""Cuts each line that the model prints by its forms, so that every word and number is traced to its source."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, pairwise
from typing import NamedTuple

from hangman_lib.judging.scheme.forms import HOLE, Filling, Form, Source
from hangman_lib.judging.scheme.screens import Screen, Seen
from hangman_lib.judging.tokens import LETTER, Token, Value, Values, tokens_in, words_in

GLUE = re.compile(r"[@_]|[-./][^\W\d]")
Key = tuple[object, ...]  # a place in a form, after those of the forms that it lies in


class Piece(NamedTuple):
    """Part of a line. With no `filling`, it is spelled out."""

    start: int
    end: int
    key: Key
    filling: Filling | None = None
    text: str = ""
    tokens: tuple[Token, ...] = ()
    names: tuple[str, ...] = ()  # those of the lesson's words that its expression has

    @property
    def values(self) -> Values:
        return tuple(token.value for token in self.tokens)


class Row(NamedTuple):
    """One line that the model printed in `run`, on the screen of that `turn`."""

    text: str
    spelled: list[Piece]
    holes: list[Piece]
    run: Seen
    turn: int

    @property
    def screen(self) -> Screen:
        return self.run.screens[self.turn]

    def is_glued(self, hole: Piece) -> bool:
        """True if it is only part of an address or a name."""
        return bool(GLUE.match(self.text, hole.end) or GLUE.match(self.text[: hole.start][::-1]))

    @property
    def wording(self) -> Values:
        return tuple(value for piece in self.spelled for value in piece.values if isinstance(value, str))


def rows_of(run: Seen, source: Source) -> Iterator[Row]:
    for turn, screen in enumerate(run.screens):
        for text in (line.text for line in screen.lines if not line.is_prompt):
            pieces = pieces_of(text, source, run.given)
            spelled = [piece for piece in pieces if not piece.filling and piece.tokens]
            holes = [piece for piece in pieces if piece.filling] + [each for s in spelled for each in _number_in(s)]
            yield Row(text, spelled, sorted(holes, key=lambda piece: piece.start), run, turn)


def _number_in(spelled: Piece) -> Iterator[Piece]:
    """A lone number may be a price, which differs between branches that are worded alike."""
    if len(numbers := [token for token in spelled.tokens if token.is_number]) == 1:
        key = tuple(re.sub(r"[\d.]+", "", str(part)) for part in spelled.key)
        yield Piece(numbers[0].start, numbers[0].end, key, "constant", numbers[0].text, (numbers[0],))


def pieces_of(line: str, source: Source, given: frozenset[Value] = frozenset()) -> list[Piece]:
    """Cut a line by the form that explains most of it, and then each of its holes in the same way."""
    uncut, pieces, tokens = [Piece(0, len(line), (), "computed")], [], list(reversed(tokens_in(line, source.style)))
    while uncut:
        start, end, key, filling, *_ = piece = uncut.pop()
        text = line[start:end].strip()
        start = line.index(text, start)
        if filling and text and (fit := next(_fits(text, source.forms, given, key), None)):
            uncut += reversed(_cut(piece._replace(start=start, end=start + len(text)), *fit))
        elif text:
            own = []
            while tokens and (tokens[-1].start + tokens[-1].end) // 2 < start + len(text):  # "attempt" has its "s"
                own.append(tokens.pop())
            pieces.append(Piece(start, start + len(text), key, filling, text, tuple(own), piece.names))
    return pieces


def _fits(text: str, forms: Sequence[Form], given: frozenset[Value], key: Key) -> Iterator[tuple[Form, re.Match[str]]]:
    """A form with no words can only explain a whole line. Within one, words that were typed are not the model's own."""
    forms = [
        each for each in forms if all(map(text.count, each.text.replace(HOLE, " ").split())) and each.text not in key
    ]
    worded = [each for each in forms if words_in(each.text)]
    fits = chain(
        ((each, _pattern(each.text).fullmatch(text)) for each in worded),
        ((each, _pattern(each.text).fullmatch(text)) for each in forms if not key and each.text.strip(f"{HOLE} ")),
        ((each, _pattern(each.text).search(text)) for each in worded if not given.issuperset(words_in(each.text))),
        ((each, _best_match(each, text)) for each in forms if not key),
    )
    return ((form, found) for form, found in fits if found and not _builds_a_word(form, found))


def _builds_a_word(form: Form, found: re.Match[str]) -> bool:
    """True for such as `word + "ay"`, which is work and not wording."""
    cuts = (at for number in range(len(form.holes)) for at in found.span(number + 1))
    return " " not in form.text and any(re.fullmatch(f"{LETTER}{{2}}", found.string[at - 1 : at + 1]) for at in cuts)


def _best_match(form: Form, text: str) -> re.Match[str] | None:
    """Spaces alone can part a line in several ways. "Tokyo Story ***" is best parted where the words end."""

    def mixed_holes(found: re.Match[str]) -> int:
        return sum(len({bool(words_in(each)) for each in hole.split()}) > 1 for hole in found.groups())

    matches = (_pattern(form.text, hole).fullmatch(text) for hole in ("(.*?)", r"(.*\S(?=\s)|.*)"))
    return min(filter(None, matches), key=mixed_holes, default=None)


def _cut(whole: Piece, form: Form, found: re.Match[str]) -> list[Piece]:
    """Return what lies before the form, its words and holes by turns, and what lies after it."""
    holes = (at for number in range(len(form.holes)) for at in found.span(number + 1))
    cuts = [whole.start + at for at in (found.start(), *holes, found.end())]
    fillings = ["listed" if whole.filling == "listed" else each for each in form.holes]
    inside = [
        Piece(start, end, (*whole.key, form.text, place), fillings[place // 2] if place % 2 else None)
        for place, (start, end) in enumerate(pairwise(cuts))
    ]
    for place, names in zip(range(1, len(inside), 2), form.names, strict=False):
        inside[place] = inside[place]._replace(names=(*whole.names, *names))
    return [whole._replace(end=cuts[0]), *inside, whole._replace(start=cuts[-1])]


@cache
def _pattern(text: str, hole: str = "(.*?)") -> re.Pattern[str]:
    """No word is cut in two at the form's ends, nor any number at its decimal point."""
    spelled = [re.sub(r"(\\\s)+", r"\\s+", re.escape(each)) for each in text.split(HOLE)]
    if text.endswith(f" {HOLE}"):  # the hole may be empty, and a line has lost its last spaces
        spelled[-2] = spelled[-2].removesuffix(r"\s+") + r"(?:\s+|$)"
    inner = hole.join(each if each == "," else rf"(?!(?<=\d)[.,]\d){each}" for each in spelled)
    return re.compile(rf"(?<!{LETTER})(?<!\d[.,]){inner}(?!{LETTER}(?<={LETTER}.)){'$' * text.endswith(HOLE)}")
