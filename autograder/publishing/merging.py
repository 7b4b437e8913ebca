"""Brings an assignment's notebooks in source/ up to date, and keeps all that the instructor has done to them.

Each of our cells is compared with what the last build wrote there. If it is the same, it is ours to change.
"""

import copy
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace

from nbformat import NotebookNode
from rapidfuzz.fuzz import ratio

from autograder.course.builds import Written, digest
from autograder.course.errors import CourseError
from autograder.publishing.notebooks import Notebooks, cell_ids, link_to
from hangman_lib.notebook.hidden_cases import HIDDEN
from hangman_lib.source.replies import grade_id, points_of

MOST_LINES_SHOWN = 6
ALIKE = 70  # per cent


@dataclass
class Source:
    """The notebooks in `folder`. `written` says what we last wrote, by cell id, and `warnings` what needs a person."""

    folder: str
    notebooks: Notebooks
    written: dict[str, Written]
    warnings: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        """Give each of our cells its id again. An older release numbered them, and an editor may have lost them."""
        homes: dict[str, str] = {}
        numbered = {each.was: id_ for id_, each in self.written.items() if each.was}
        for name, notebook in self.notebooks.items():
            for cell, by_role in zip(notebook.cells, cell_ids(name, notebook.cells), strict=True):
                is_ours = grade_id(cell) and by_role in self.written
                if is_ours and homes.setdefault(by_role, name) != name:
                    raise CourseError(
                        f"{homes[by_role]} and {name} in {self.folder} both have the cell {grade_id(cell)}. "
                        "Is one a spare copy? Move it away."
                    )
                cell.id = by_role if is_ours else numbered.get(f"{name} {cell.id}", cell.id)
        unclaimed = {id_: each.text for id_, each in self.written.items() if id_ not in self._places()}
        for _, cell in self._cells():
            id_ = cell.id not in self.written and next((i for i in unclaimed if unclaimed[i] == self._text(cell)), "")
            if id_:
                cell.id = id_
                del unclaimed[id_]

    def check_cell(self, task: str) -> tuple[Written | None, NotebookNode | None]:
        """Return a task's check cell as we wrote it, and as it is now."""
        id_ = cell_ids("", [NotebookNode(cell_type="code", metadata={"nbgrader": {"grade_id": task}})])[0]
        return self.written.get(id_), next((cell for _, cell in self._cells() if grade_id(cell) == task), None)

    def edited_answers(self) -> Iterator[tuple[str, str]]:
        """Yield the notebook and the task of each solution that the instructor has changed."""
        for name, cell in self._cells():
            if cell.id in self.written and grade_id(cell).endswith("_answer") and self._is_edited(cell):
                yield name, grade_id(cell).removesuffix("_answer")

    def merge(self, fresh: Notebooks, usual_points: Mapping[str, float], leave: Collection[str]) -> None:
        """`usual_points` are the tasks' before any edit here. `leave` are the cells of tasks that were removed here."""
        self._follow_renamed(fresh)
        ours = {cell.id: cell for notebook in fresh.values() for cell in notebook.cells}
        homes = {cell.id: name for name, notebook in fresh.items() for cell in notebook.cells}
        self._reclaim(ours)
        keep = {id_: each for id_, each in self.written.items() if id_ in leave and id_ not in ours}
        written = {
            id_: Written(self._text(cell), usual_points.get(grade_id(cell), 0), notebook=homes[id_])
            for id_, cell in ours.items()
        }
        as_written = [name for name, notebook in self.notebooks.items() if _is_in_order(notebook, self.written)]
        for name, notebook in self.notebooks.items():
            for number, cell in enumerate(list(notebook.cells), 1):
                was_here = self.written.get(cell.id, Written("")).notebook == name
                if was_here and homes.get(cell.id, name) != name and not self._is_edited(cell):
                    notebook.cells.remove(cell)  # its lesson has a new name
                elif cell.id in ours:
                    outdated = self._update(cell, ours[cell.id], f"Cell {number} of {self.folder}/{name}")
                    written[cell.id] = replace(written[cell.id], outdated=outdated)
                elif cell.id in self.written and cell.id not in keep:
                    self._retire(cell, notebook, f"{self.folder}/{name}")
        for name, notebook in fresh.items():
            self._insert_new(name, notebook)
        for name in as_written:
            _put_in_order(self.notebooks[name], ours)
        self.notebooks = {name: notebook for name, notebook in self.notebooks.items() if notebook.cells}
        self.written = written | keep

    def _follow_renamed(self, fresh: Notebooks) -> None:
        """Make our links lead to the names that the instructor has given the notebooks."""
        places = self._places()
        for name, lesson in fresh.items():
            own = {id_ for id_, each in self.written.items() if each.notebook in ("", name) and id_ in places}
            moved = [places[each.id] for each in lesson.cells if each.id in own]
            if moved and name not in self.notebooks:
                for cell in (cell for each in fresh.values() for cell in each.cells):
                    cell.source = cell.source.replace(f"]({link_to(name)})", f"]({link_to(moved[0])})")

    def _reclaim(self, ours: Mapping[str, NotebookNode]) -> None:
        """Know a cell of ours that has been edited and has also lost its id, by its likeness to our text."""
        lost = [id_ for id_ in self.written if id_ in ours and id_ not in self._places()]
        known = {*self.written, *ours}
        strangers = [cell for _, cell in self._cells() if cell.id not in known and not grade_id(cell)]
        for id_ in lost:
            text, kind = ours[id_].source, ours[id_].cell_type
            likeness = [ratio(text, cell.source) * (cell.cell_type == kind) for cell in strangers]
            if max(likeness, default=0) > ALIKE:
                strangers.pop(likeness.index(max(likeness))).id = id_

    def _update(self, cell: NotebookNode, ours: NotebookNode, where: str) -> str:
        """Return the digest of the cell's text if that is the instructor's, and we would now write something else."""
        if points_of(ours) and points_of(cell) != points_of(ours):
            cell.metadata.setdefault("nbgrader", ours.metadata.nbgrader).points = points_of(ours)
        before = self.written.get(cell.id, Written(""))
        if not self._is_edited(cell) or not cell.source.strip():
            if cell.source != ours.source:
                cell.source = ours.source
                cell.update({"outputs": [], "execution_count": None} if cell.cell_type == "code" else {})
            return ""
        news = [line for line in ours.source.split("\n") if line.strip() and line not in cell.source.split("\n")]
        is_as_before = self._text(ours) == before.text and before.outdated != self._text(cell)
        if self._text(cell) == self._text(ours) or is_as_before:
            return ""
        shown = "".join(f"\n    {line}" for line in news[:MOST_LINES_SHOWN])
        self.warnings.append(
            f"{where} ({_start_of(cell)}) has your own edits, so it was kept, but may be out of "
            f"date. Edit it to agree, or empty it to get our text."
            + (f" Ours now says:{shown}" if news else "")
            + ("\n    ..." if len(news) > MOST_LINES_SHOWN else "")
        )
        return self._text(cell)

    def _retire(self, cell: NotebookNode, notebook: NotebookNode, where: str) -> None:
        if self._is_edited(cell):
            self.warnings.append(f"{where} keeps a cell that you edited ({_start_of(cell)}), though ours is gone.")
            if points_of(cell):
                cell.metadata.nbgrader.points = 0
        else:
            notebook.cells.remove(cell)

    def _insert_new(self, name: str, lesson: NotebookNode) -> None:
        """A cell that the instructor deleted stays deleted, unless its lesson's task has been asked for again."""
        places = self._places()
        is_back = any(points_of(cell) and cell.id not in places for cell in lesson.cells)
        home = next((places[cell.id] for cell in lesson.cells if cell.id in places), name)
        cells, position = self.notebooks.setdefault(home, NotebookNode(lesson | {"cells": []})).cells, 0
        for cell in lesson.cells:
            if cell.id in places:
                cells = self.notebooks[places[cell.id]].cells
                position = [each.id for each in cells].index(cell.id) + 1
            elif is_back or cell.id not in self.written:
                cells.insert(position, copy.deepcopy(cell))
                position += 1

    def _cells(self) -> Iterator[tuple[str, NotebookNode]]:
        return ((name, cell) for name, notebook in self.notebooks.items() for cell in notebook.cells)

    def _places(self) -> dict[str, str]:
        return {cell.id: name for name, cell in self._cells()}

    def _text(self, cell: NotebookNode) -> str:
        return digest(cell.source.strip(), HIDDEN)

    def _is_edited(self, cell: NotebookNode) -> bool:
        return cell.id not in self.written or self._text(cell) != self.written[cell.id].text


def _is_in_order(notebook: NotebookNode, written: Mapping[str, Written]) -> bool:
    ids = [cell.id for cell in notebook.cells if cell.id in written]
    return ids == [id_ for id_ in written if id_ in ids]


def _put_in_order(notebook: NotebookNode, ours: Mapping[str, NotebookNode]) -> None:
    """Sort our cells as the lesson has them. Each of the instructor's stays below the one that it followed."""
    places, place = {}, -1
    for cell in notebook.cells:
        places[cell.id] = place = list(ours).index(cell.id) if cell.id in ours else place
    notebook.cells.sort(key=lambda cell: places[cell.id])


def _start_of(cell: NotebookNode) -> str:
    return '"' + "".join(cell.source.strip().splitlines()[:1])[:40] + '"'
