"""Finds the cells that answer a task which is plain statements, and so has no `def` to be known by."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import takewhile
from pathlib import PurePosixPath
from typing import NamedTuple

from hangman_lib.language import tr
from hangman_lib.source.code import Code
from hangman_lib.source.code_file import GIVEN
from hangman_lib.source.needs import Cue, Supplies, assembled, needed_by
from hangman_lib.source.program import Program
from hangman_lib.source.projects import Project
from hangman_lib.source.statements import LIBRARY, Kind, Statement, statements_in

MARKED = re.compile(r"(?m)^# (?:Your answer to |<<(?=[^\W\d]\w*>> ))(\w+)")


class Script(NamedTuple):
    """Some cells of `code`. It `is_sure` to be the task's answer if a label or the file's name says so."""

    code: Code
    places: Sequence[int]
    is_sure: bool

    @property
    def statements(self) -> list[Statement]:
        return [each for place in self.places for each in self.code.cells[place] if not _is_ours(each)]

    @property
    def text(self) -> str:
        return "\n\n".join(self.code.file.cells[place] for place in self.places)

    def program(self, supplies: Supplies, lent: Collection[str] = ()) -> Program:
        """Return it with what it uses of the cells above. Whatever would bind a name that is `lent` is left out."""
        if isinstance(self.code, Project):
            return self.code.running(supplies)
        own = [each for each in self.statements if not each.binds & set(lent)]
        above = [each for cell in self.code.cells[: self.places[0]] for each in cell if not self.code.calls.asks(each)]
        above = [each for each in above if not _is_ours(each) and not each.binds & set(lent)]
        bound = {name for each in own for name in each.binds if each.kind is not Kind.OTHER}
        wanted = {name for each in own for name in each.loads} - bound
        needed = {each for name in wanted if any(name in s.binds for s in above) for each in needed_by(name, above)}
        setting_up = [Cue(each, may_fail=True, muted=True) for each in above if each in needed]
        return assembled("", [*setting_up, *map(Cue, own)], self.code, supplies, plantable=False)


def marker_for(task: str) -> str:
    """Return the comment that opens an answer's cell. A translated one is known by its signs, and not its words."""
    words = " ".join(tr("Your answer").split())
    return f"# Your answer to {task}" if words == "Your answer" else f"# <<{task}>> {words}"


def our_cell_id(place: str) -> str:
    import hashlib  # a function's check need not wait for it to load

    return hashlib.sha256(place.encode()).hexdigest()[:12]


def labels_in(code: Code) -> list[str]:
    """Return the task that each cell answers, GIVEN, or nothing. The stub's comment tells where metadata does not."""
    labels = code.file.labels or [""] * len(code.file.cells)
    marks = (MARKED.search(cell) for cell in code.file.cells)
    is_live = not code.file.name and bool(code.file.labels)  # where an earlier run of the cell has its comment too
    return [
        mark[1] if mark and label in ("", GIVEN) and not is_live else label
        for label, mark in zip(labels, marks, strict=True)
    ]


def scripts_for(name: str, others: Collection[str], codes: Sequence[Code]) -> Iterator[Script]:
    """Yield what may answer the task `name`, the likeliest first. `others` are the names of the other tasks."""
    scripts = [script for code in codes for script in _scripts_in(code, name, others) if script.statements]
    sure = [script for script in scripts if script.is_sure]
    return iter(sure or scripts)


def _scripts_in(code: Code, name: str, others: Collection[str]) -> Iterator[Script]:
    labels, path = labels_in(code), PurePosixPath(code.file.name.casefold())
    if path.suffix == ".py" and name not in labels:
        named = [
            each for each in (name, *others) if re.search(rf"(?<![^\W\d_]){each.casefold()}(?![^\W\d_])", str(path))
        ]
        if not named or name in named:
            yield Script(code, range(len(labels)), bool(named))
        return
    for place, label in reversed(list(enumerate(labels))):
        if label == name:
            added = (
                len(list(takewhile(lambda each: not each, labels[place + 1 : place + 4])))
                if any(code.file.labels) and code.file.name
                else 0
            )
            yield from (Script(code, range(place, place + 1 + more), True) for more in range(added + 1))
        elif not label and not any(each.binds & set(others) and each.kind is Kind.STUB for each in code.cells[place]):
            yield Script(code, [place], False)
    if not any(labels) and len(labels) > 1:
        yield Script(code, range(len(labels)), False)


def is_only_ours(cell: str) -> bool:
    """True for a cell such as a check, which holds nothing of the learner's."""
    return all(map(_is_ours, statements_in(cell)))


def _is_ours(statement: Statement) -> bool:
    is_a_stub = statement.text.strip() == "raise NotImplementedError()"
    return is_a_stub or statement.kind is Kind.LIBRARY or (statement.kind is Kind.OTHER and LIBRARY in statement.loads)
