"""All the edits that may be tried on a draft, and how plain each leaves the code."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence, Set
from itertools import takewhile
from operator import eq

from hangman_lib.mending.additions import additions
from hangman_lib.mending.cuts import cuts
from hangman_lib.mending.drafts import LIKELY, REMOTE, Draft, Edit
from hangman_lib.mending.misuses import misuses
from hangman_lib.mending.moves import moves
from hangman_lib.mending.objects import objects
from hangman_lib.mending.rewordings import rewordings
from hangman_lib.mending.texts import texts


def edits_of(draft: Draft) -> list[Edit]:
    """Return the different edits, the likeliest first."""
    edits = [edit for kind in (cuts, moves, misuses, objects, texts, additions, rewordings) for edit in kind(draft)]
    distinct: dict[str, Edit] = {}
    for edit in sorted([*edits, *_repeated(draft, edits)], key=lambda each: each.rank):
        distinct.setdefault(edit.source, edit)
    return [edit for source, edit in distinct.items() if source != draft.source]


def size(source: str) -> int:
    """Count words and signs. The fewer, the plainer."""
    return len(re.findall(r"\w+|\S", source))


def cuts_instead(source: str, edit: Edit, edits: Sequence[Edit]) -> list[Edit]:
    """Return those of `edits` that take code away where `edit` is made, and leave less than it. The least is first."""
    most = min(size(source), size(edit.source))
    shorter = (each for each in edits if len(each.source) < len(source) and edit.line in _lines_changed(source, each))
    return sorted((each for each in shorter if size(each.source) < most), key=lambda each: size(each.source))


def sparing(lines: Set[int], source: str, edits: Sequence[Edit]) -> list[Edit]:
    """Return those of `edits` that delete none of these lines."""
    length = source.count("\n")
    return [each for each in edits if each.source.count("\n") >= length or not lines & _lines_changed(source, each)]


def _lines_changed(source: str, edit: Edit) -> set[int]:
    old, new = source.split("\n"), edit.source.split("\n")
    before, after = (sum(takewhile(bool, map(eq, old[::way], new[::way]))) for way in (1, -1))
    return {edit.line, *range(before + 1, len(old) - after + 1)}


def _repeated(draft: Draft, edits: Sequence[Edit]) -> Iterator[Edit]:
    """A slip such as `print` for `return` is often made on several lines. Yield the edit of them all."""
    alike: dict[str, dict[int, Edit]] = defaultdict(dict)
    for edit in edits if draft.clues else ():
        if edit.rank <= LIKELY and not edit.is_repeated and edit.source.count("\n") == len(draft.lines) - 1:
            alike[edit.advice.message].setdefault(edit.line, edit)
    for by_line in alike.values():
        own = {line: edit for line, edit in by_line.items() if _lines_changed(draft.source, edit) == {line}}
        if len(own) > 1:
            lines = [own[n].source.split("\n")[n - 1] if n in own else line for n, line in enumerate(draft.lines, 1)]
            first = own[min(own)]
            yield Edit(REMOTE + 1, first.line, first.advice, "\n".join(lines), is_repeated=True)
