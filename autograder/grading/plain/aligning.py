"""Finds the course's notebooks among a student's files, and the course's cells in those, whatever happened to them."""

from collections.abc import Callable, Container, Mapping, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from hangman_lib.language import all_of, tr
from hangman_lib.source.code_file import CodeFile
from hangman_lib.source.replies import Cell, Notebook, grade_id, parsed_notebook, role_of, text_of


class Aligned(NamedTuple):
    """A student's notebook with each of the course's cells once, as it should be. `work` is the answers in it.

    `retired` has the texts of the course's cells that have been removed since. As in nbgrader, they still run.
    """

    file: str
    cells: list[Cell]
    notes: list[str]
    work: tuple[str, ...]
    likeness: float
    retired: frozenset[str]
    doubt: str = ""


def found_in(
    files: Sequence[CodeFile], masters: Mapping[str, Notebook], released: Mapping[str, Notebook], added: Container[str]
) -> dict[str, Aligned]:
    """Return the student's version of each notebook that they handed in. It may be from before the `added` cells."""
    versions: dict[str, list[Aligned]] = {}
    for file in files:
        if notebook := parsed_notebook(file.data):
            own = PurePosixPath(file.name).name
            fits = {
                name: aligned(file.name, notebook, masters[name], released[name], added)
                for name in masters
                if own == name or own not in masters
            }
            name = max(fits, key=lambda name: (fits[name].likeness, PurePosixPath(name).stem in own))
            if name == own or fits[name].likeness >= 0.3:
                versions.setdefault(name, []).append(fits[name])
    return {name: _best(name, each) for name, each in versions.items()}


def _best(name: str, versions: Sequence[Aligned]) -> Aligned:
    best = max(versions, key=lambda each: (bool(each.work), PurePosixPath(each.file).name == name, len(each.work)))
    notes = [f"{best.file} was taken for {name}."] * (PurePosixPath(best.file).name != name) + best.notes
    rivals = [each.file for each in versions if set(each.work) - set(best.work)]
    doubt = (
        tr("{file} was graded, but there are other answers in {others}.", file=best.file, others=all_of(rivals))
        if rivals
        else ""
    )
    return best._replace(notes=notes + [doubt] * bool(doubt), doubt=doubt)


def aligned(file: str, notebook: Notebook, master: Notebook, released: Notebook, added: Container[str]) -> Aligned:
    own, given, true = (
        [each for each in notebook["cells"] if isinstance(each, dict)],
        released["cells"],
        master["cells"],
    )
    places = _places(own, given)
    likeness = len(places) / max(1, len(given))
    known = [each for n, each in enumerate(true) if grade_id(each) and n in places]
    copied = [grade_id(each) for each in known if sum(grade_id(cell) == grade_id(each) for cell in own) > 1]
    unmarked = [grade_id(true[n]) for n, at in places.items() if grade_id(true[n]) and not grade_id(own[at])]
    retyped = [grade_id(true[n]) for n, at in places.items() if grade_id(true[n]) and _kind(own[at]) != _kind(true[n])]
    absent = [n for n, each in enumerate(true) if grade_id(each) and n not in places]
    rows = {float(at): _as_own(cell) for at, cell in enumerate(own)}
    rows |= {at: _as_true(true[n], own[at]) for n, at in places.items() if grade_id(true[n])}
    for n in absent:  # just before the next cell that is there, and so after any answer that was typed in between
        before = max((at for other, at in places.items() if other < n), default=-1)
        after = min((at for other, at in places.items() if other > n and at > before), default=len(own))
        rows[after - 1 + (n + 1) / (len(true) + 1)] = _as_true(true[n], {"source": ""})
    deleted = [grade_id(true[n]) for n in absent if grade_id(true[n]) not in added]
    troubles = {"copied": copied, "changed in type": retyped, "deleted": deleted}
    troubles["without their nbgrader metadata"] = unmarked
    notes = [f"{file} had cells {what}: {', '.join(names[:8])}." for what, names in troubles.items() if names]
    ids = set(map(grade_id, true))
    retired = [each for each in own if grade_id(each) and grade_id(each) not in ids and not _is_an_answer(each)]
    cells = [rows[at] for at in sorted(rows)]
    texts = {"", *(text_of(each).strip() for each in (*given, *true, *retired))}
    work = tuple(text for each in cells if (text := each["source"].strip()) not in texts)
    return Aligned(file, cells, notes, work, likeness, frozenset(map(text_of, retired)))


def _places(own: Sequence[Cell], given: Sequence[Cell]) -> dict[int, int]:
    """Return where each given cell is among the student's: by nbgrader's id, Jupyter's id, its text, or its place."""
    places: dict[int, int] = {}
    ids = set(map(grade_id, given)) - {""}  # a cell with any other id may have been renamed since
    signs: list[Callable[[Cell], object]] = [grade_id, lambda cell: cell.get("id"), lambda cell: text_of(cell).strip()]
    for sign in signs:
        of_own = list(map(sign, own))
        for n, cell in enumerate(given):
            if n not in places and (wanted := sign(cell)):
                free = [at for at, each in enumerate(of_own) if each == wanted and at not in places.values()]
                if sign is not grade_id:
                    free = [at for at in free if grade_id(own[at]) not in ids]
                if sign is signs[-1]:  # answers' stubs are all alike
                    is_common = sum(sign(each) == wanted for each in given) > 1
                    free = [] if is_common else free
                is_an_answer = _is_an_answer(cell)
                if free:  # of copies, the answer is the one that was changed, and the test the one that was not
                    places[n] = max(free, key=lambda at: ((text_of(own[at]) != text_of(cell)) == is_an_answer, at))
    for n, cell in enumerate(given):
        if n not in places and grade_id(cell):
            start = max((at for other, at in places.items() if other < n), default=-1)
            stop = min((at for other, at in places.items() if other > n), default=len(own))
            gap = [
                at for at in range(start + 1, stop) if grade_id(own[at]) not in ids and _kind(own[at]) == _kind(cell)
            ]
            if _is_an_answer(cell):
                gap = [at for at in gap if _is_an_answer(own[at])] or [at for at in gap if not grade_id(own[at])]
            else:
                gap = [at for at in gap if text_of(own[at]).strip() == text_of(cell).strip()]
            places |= {n: gap[0]} if gap else {}
    return places


def _is_an_answer(cell: Cell) -> bool:
    return bool(role_of(cell).get("solution"))


def _kind(cell: Cell) -> str:
    return kind if (kind := cell.get("cell_type")) in ("markdown", "raw") else "code"


def _as_own(cell: Cell) -> Cell:
    match cell:
        case {"metadata": {"tags": list(tags)}} if "skip-execution" in tags:
            metadata = {"tags": ["skip-execution"]}
        case _:
            metadata = {}
    return {"cell_type": _kind(cell), "metadata": metadata, "source": text_of(cell), **_pictures(cell)}


def _as_true(true: Cell, own: Cell) -> Cell:
    kept = {"cell_type": true["cell_type"], "metadata": true["metadata"]}
    is_students = not role_of(true)["locked"]
    pictures = _pictures(own if is_students else true) if true["cell_type"] == "markdown" else {}
    return kept | {"source": text_of(own if is_students else true)} | pictures


def _pictures(cell: Cell) -> Cell:
    return {"attachments": cell["attachments"]} if _kind(cell) == "markdown" and "attachments" in cell else {}
