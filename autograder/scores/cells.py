"""Makes the gradebook's notebooks and cells agree with an assignment's. nbgrader will not, once work is handed in."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from nbgrader import api, utils

ROLES = {api.GradeCell: utils.is_grade, api.SolutionCell: utils.is_solution, api.TaskCell: utils.is_task}


class CellChange:
    """Finds what would change, and then `apply` does it. A cell keeps its marks when it moves to another notebook.

    So does one that is `renamed`, which has its new name by its notebook and its old one.
    """

    def __init__(
        self,
        gradebook: api.Gradebook,
        name: str,
        notebooks: Mapping[str, Any],
        renamed: Mapping[tuple[str, str], str] | None = None,
    ) -> None:
        self._renamed = renamed or {}
        self._db, self._notebooks = gradebook.db, {Path(file).stem: each for file, each in notebooks.items()}
        self._row = self._db.query(api.Assignment).filter_by(name=name).first()
        self.is_new = self._row is None
        self._row = self._row or api.Assignment(name=name, course_id=gradebook.course_id)
        self._gone = [
            cell for each in self._row.notebooks for cell in (*each.grade_cells, *each.solution_cells, *each.task_cells)
        ]
        wanted = [
            (notebook, cell.metadata.nbgrader.grade_id, role, cell)
            for notebook, content in self._notebooks.items()
            for cell in content.cells
            for role, has_it in ROLES.items()
            if has_it(cell)
        ]
        stayed = [self._claim(name, role, notebook) for notebook, name, role, _ in wanted]
        self._wanted = [(*each, row or self._claim(each[1], each[2])) for each, row in zip(wanted, stayed, strict=True)]

    def manual_marks_lost(self) -> dict[str, set[str]]:
        """Return, for each cell that would go, the students who were given a score or a comment there by hand."""
        lost: dict[str, set[str]] = {}
        for cell in self._gone:
            marks: list[Any] = [grade for grade in cell.grades if grade.manual_score is not None or grade.extra_credit]
            for mark in marks + [comment for comment in cell.comments if comment.manual_comment]:
                lost.setdefault(cell.name, set()).add(mark.notebook.assignment.student_id)
        return lost

    def apply(self) -> list[str]:
        """Make the changes, without committing them, and return what a person should know."""
        self._db.add(self._row)
        old = {each.name: each for each in self._row.notebooks}
        rows = {name: old.pop(name, None) or api.Notebook(name=name, assignment=self._row) for name in self._notebooks}
        self._db.add_all(rows.values())
        sheets = {name: self._sheets(row) for name, row in rows.items()}
        for cell in self._gone:
            self._delete(*cell.grades, *cell.comments, cell)
        warnings = []
        for notebook, name, role, content, cell in self._wanted:
            points = {"max_score": float(content.metadata.nbgrader.get("points") or 0), "cell_type": content.cell_type}
            points = {} if role is api.SolutionCell else points
            if cell is None:
                self._add(role(name=name, notebook=rows[notebook], **points), sheets[notebook].values())
                continue
            cell.name = name
            if cell.notebook is not rows[notebook]:
                cell.notebook = rows[notebook]
                for mark in (*cell.grades, *cell.comments):
                    mark.notebook = sheets[notebook][mark.notebook.assignment_id]
            if points:
                warnings += self._rescale(cell, points["max_score"])
                cell.cell_type = content.cell_type
        self._delete(*(cell for row in (*rows.values(), *old.values()) for cell in row.source_cells))
        self._db.flush()
        self._db.expire_all()
        self._delete(*(each for row in old.values() for each in (*row.submissions, row)))
        for name, row in rows.items():
            row.kernelspec = json.dumps(self._notebooks[name].metadata.get("kernelspec", {}))
            self._db.add_all(_source_cells(row, self._notebooks[name]))
        self._db.flush()
        return warnings

    def _claim(self, name: str, role: Any, notebook: str = "") -> Any:
        alike: list[Any] = [cell for cell in self._gone if (self._new_name(cell), type(cell)) == (name, role)]
        if found := next((cell for cell in alike if notebook in ("", cell.notebook.name)), None):
            self._gone.remove(found)
        return found

    def _new_name(self, cell: Any) -> str:
        return self._renamed.get((cell.notebook.name, cell.name), str(cell.name))

    def _sheets(self, notebook: api.Notebook) -> dict[str, api.SubmittedNotebook]:
        """Return each submission's copy of the notebook, by the submission's id."""
        sheets = {sheet.assignment_id: sheet for sheet in notebook.submissions}
        for submission in self._row.submissions:
            if submission.id not in sheets:
                sheets[submission.id] = api.SubmittedNotebook(notebook=notebook, assignment=submission)
                self._db.add(sheets[submission.id])
        return sheets

    def _add(self, cell: Any, sheets: Any) -> None:
        kinds = {api.GradeCell: [api.Grade], api.SolutionCell: [api.Comment]}.get(type(cell), [api.Grade, api.Comment])
        self._db.add_all([cell, *(kind(cell=cell, notebook=sheet) for kind in kinds for sheet in sheets)])

    def _delete(self, *rows: object) -> None:
        for row in rows:
            self._db.delete(row)

    def _rescale(self, cell: Any, points: float) -> list[str]:
        """The judge's scores follow the cell's points. A person's do not, and are flagged."""
        before, cell.max_score, by_hand = cell.max_score, points, []
        if before != points:
            for grade in cell.grades:
                grade.auto_score = grade.auto_score and round(grade.auto_score * points / (before or 1), 6)
                if grade.manual_score is not None:
                    grade.needs_manual_grade = True
                    by_hand.append(grade.notebook.assignment.student_id)
        trouble = f"{cell.name} is now out of {points:g}, but these were marked by hand out of {before:g}"
        return [f"{trouble}: {', '.join(sorted(by_hand))}. Mark them again in Formgrader."] if by_hand else []


def _source_cells(row: api.Notebook, notebook: Any) -> Iterator[api.SourceCell]:
    for cell in notebook.cells:
        if utils.is_locked(cell) or any(has_it(cell) for has_it in ROLES.values()):
            role = cell.metadata.nbgrader
            yield api.SourceCell(
                name=role.grade_id,
                notebook_id=row.id,
                cell_type=cell.cell_type,
                locked=utils.is_locked(cell),
                source=cell.source,
                checksum=role.get("checksum"),
            )
