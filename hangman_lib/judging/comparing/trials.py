"""Compares one call of a learner's function with the same call of the model."""

import io
import json
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from hangman_lib.judging.comparing.errors import kinds_of
from hangman_lib.language import N_
from hangman_lib.reporting.results import Finding
from hangman_lib.running.cases import Arguments, Outcome
from hangman_lib.tables import Table, is_a_table, with_each
from hangman_lib.values import equal, shown

Same = Callable[[Any, Any], bool]

# What a call can be judged by, with the word that a learner reads beside it.
RETURNED, PRINTED, ARGUMENTS, FILES = "returned", "printed", "arguments", "files"
DRAWN = "drawn"
VERBS = {
    # Translators: stands between a call and the value that it returned.
    RETURNED: N_("returned"),
    # Translators: stands between a call and the text that it printed.
    PRINTED: N_("printed"),
    # Translators: stands between a call and its arguments, as it left them.
    ARGUMENTS: N_("left"),
    # Translators: stands between a call and the files that it wrote.
    FILES: N_("wrote"),
}


def seen(outcome: Outcome, aspect: str) -> Any:
    if aspect == PRINTED:  # nobody can see spaces at the ends of lines
        return "\n".join(line.rstrip() for line in outcome.printed.split("\n")).strip("\n")
    if aspect == FILES:
        return {
            name: _as_text(name, content) for name, content in sorted(outcome.files) if is_comparable(name, content)
        }
    if aspect == ARGUMENTS:
        return outcome.arguments[0] if len(outcome.arguments) == 1 else outcome.arguments
    return outcome.value


def is_comparable(name: str, content: bytes) -> bool:
    """False for a picture and a database. Right code can leave quite other bytes in those."""
    is_a_shelf = name.endswith((".dir", ".bak")) and re.match(rb"'.*', \(\d+, \d+\)\s|$", content)
    is_binary = content.startswith((b"SQLite format", b"\x89PNG", b"\xff\xd8", b"%PDF")) or b"\0" * 64 in content
    return not (
        is_a_shelf or is_binary or name.endswith((".svg", ".db")) or (name.endswith(".dat") and content[:1] == b"\x80")
    )


def _as_text(name: str, content: bytes) -> str:
    """JSON and CSV go by what a program would read from them."""
    import csv  # a task without files need not wait for it to load

    text = re.sub(r"\r*\n|\r", "\n", content.decode(errors="backslashreplace"))
    with suppress(ValueError, RecursionError, csv.Error):
        if name.endswith(".json"):
            return json.dumps(json.loads(text), sort_keys=True, ensure_ascii=False)
        if name.endswith(".csv") and '"' in text:
            csv.writer(plain := io.StringIO(), lineterminator="\n").writerows(
                csv.reader(io.StringIO(text), strict=True)
            )
            text = plain.getvalue()
    return text.removesuffix("\n")


class Unsaid(NamedTuple):
    """What is wrong with the text on the screen of that `turn`."""

    message: str
    turn: int


class Trial(NamedTuple):
    """A case is a tuple for a call. Any other has a `judge`, which gives what is wrong with the trial, if anything.

    Where printing counts, `reads` tells the answers in it from the wording.
    """

    arguments: Any
    got: Outcome
    expected: Outcome
    aspects: Sequence[str] = (RETURNED,)
    judge: "Callable[[Trial, Same], Finding | None] | None" = None
    reads: "Callable[[Trial], Unsaid | None] | None" = None
    is_equal: Same = equal  # where the author has no `same` of their own

    @property
    def errors(self) -> tuple[str | None, str | None]:
        return kinds_of(self.got.problem, self.expected.problem)

    @property
    def answer(self) -> tuple[Any, ...]:
        """All that the learner's call is judged by."""
        if self.judge:
            steps = (*self.got.earlier, self.got)
            return tuple((e.screens, e.value, e.files, e.problem and e.problem.kind, *e.figures) for e in steps)
        return (self.errors[0],) if self.got.problem else tuple(seen(self.got, aspect) for aspect in self.aspects)

    def values(self, aspect: str = "") -> tuple[Any, Any]:
        return seen(self.got, aspect or self.aspects[0]), seen(self.expected, aspect or self.aspects[0])

    def is_right(self, same: Same) -> bool:
        if self.judge:
            return not self.judge(self, same)
        if self.got.problem or self.expected.problem:
            return self.errors[0] == self.errors[1]
        return not self.wrong_aspect(same)

    def wrong_aspect(self, same: Same) -> str:
        """`same` is for the first aspect."""
        for place, aspect in enumerate(self.aspects):
            comparison = equal if place else same
            if aspect == PRINTED and self.reads and comparison is equal:
                is_right = not self.reads(self)
            else:
                comparison = self.is_equal if comparison is equal else comparison
                rights = (seen(each, aspect) for each in (self.expected, *self.expected.edges))
                is_right = any(holds(comparison, seen(self.got, aspect), each) for each in rights)
            if not is_right:
                return aspect
        return ""


def holds(same: Same, got: Any, expected: Any) -> bool:
    """An author's comparison need not foresee an answer of the wrong make, such as None for a list."""
    try:
        return bool(same(got, expected))
    except Exception:
        same(expected, expected)  # if it fails here too, the fault is the author's
        return False


def with_real_tables(same: Same) -> Same:
    """An author's comparison is given pandas's own DataFrames and Series."""
    return lambda *values: same(*(with_each(each, is_a_table, Table.real) for each in values))


def written_call(name: str, arguments: Arguments) -> str:
    return f"{name}({', '.join(map(shown, arguments))})"
