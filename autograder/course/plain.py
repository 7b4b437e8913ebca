"""A plain assignment: a folder in source/ that was written for nbgrader alone. Its gradebook holds the true cells."""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any

from autograder.course.errors import CourseError
from autograder.course.folder import Course
from hangman_lib.catalogue import OURS
from hangman_lib.judging.answer import Setup
from hangman_lib.judging.assignment import Assignment
from hangman_lib.judging.criteria import Criterion
from hangman_lib.judging.task import Task
from hangman_lib.language import ENGLISH, N_, Language
from hangman_lib.source.code import Code
from hangman_lib.source.replies import Cell, Notebook, grade_id, is_graded, parsed_notebook, role_of, text_of

PASSES = "passes"
CELLS = """
select n.name, n.kernelspec, s.name, s.cell_type, s.source, s.locked, (
    select g.max_score
    from base_cell c, (select id, max_score from grade_cells union all select id, max_score from task_cells) g
    where g.id = c.id and c.notebook_id = n.id and c.name = s.name)
from assignment a join notebook n on n.assignment_id = a.id left join source_cell s on s.notebook_id = n.id
where a.name = ?"""


class CellTask(Task):
    """One test cell. `stub` and `solution` are the code that stands between it and the tests before it."""

    def __init__(self, name: str, notebook: str, cell: Cell, stub: str, solution: str) -> None:
        def passes() -> None:
            """The test passes."""

        super().__init__(passes, N_("Test"))
        self.add(Criterion.of(passes, role_of(cell).get("points") or 0, lambda examiner: None))
        self.name, self.names, self.lent_as = name, (), ()
        self.notebook, self.cell, self._stub, self._solution = notebook, cell, stub, solution
        self.workshop.file = notebook

    def answer_text(self, solved: bool) -> str:
        return self._solution if solved else self._stub

    def is_attempted_in(self, code: Code, setup: Setup) -> bool:
        is_named = PurePosixPath(code.file.name).name == self.notebook
        return is_named or json.dumps(grade_id(self.cell)).encode() in code.file.data


@dataclass(eq=False, repr=False)
class PlainAssignment(Assignment):
    """`masters` are the `released` notebooks with their hidden tests put back, and `solved` have the solutions too."""

    masters: dict[str, Notebook] = field(default_factory=dict)
    released: dict[str, Notebook] = field(default_factory=dict)
    solved: dict[str, Notebook] = field(default_factory=dict)

    def label(self, notebook: str, cell: Cell) -> str:
        """Return a cell's name, with its notebook's if another notebook has a graded cell of that name."""
        return f"{Path(notebook).stem}." * (self._homes[grade_id(cell)] > is_graded(cell)) + grade_id(cell)

    def kernel(self, notebook: str) -> str:
        return str(self.masters[notebook]["metadata"].get("kernelspec", {}).get("name", "")).lower()

    def is_python(self, notebook: str) -> bool:
        language = self.masters[notebook]["metadata"].get("kernelspec", {}).get("language", "python")
        return str(language).lower().startswith("python")

    def __post_init__(self) -> None:
        cells = (cell for each in self.masters.values() for cell in each["cells"])
        self._homes = Counter(grade_id(cell) for cell in cells if is_graded(cell))
        self._loaded = list(self._tests())

    def each_task(self) -> Iterator[Task]:
        return iter(self._loaded)

    @property
    def tests(self) -> list[CellTask]:
        return [task for task in self._loaded if isinstance(task, CellTask)]

    def _tests(self) -> Iterator[CellTask]:
        for name, master in self.masters.items():
            stubs, solutions = (code_before_tests(each[name]["cells"]) for each in (self.masters, self.solved))
            for cell in filter(is_test, master["cells"]):
                yield CellTask(self.label(name, cell), name, cell, stubs[grade_id(cell)], solutions[grade_id(cell)])


def is_test(cell: Cell) -> bool:
    return bool(role_of(cell).get("grade") and not role_of(cell).get("solution") and cell["cell_type"] == "code")


def code_before_tests(cells: list[Cell], given: frozenset[str] | None = None) -> dict[str, str]:
    """Return the answers that lead up to each test. Cells whose text is not among the `given` count as answers too."""
    code, answers, is_closed = {}, list[str](), False
    for cell in (cell for cell in cells if cell["cell_type"] == "code"):
        is_added = given is not None and not grade_id(cell) and text_of(cell) not in given
        if is_test(cell):
            code[grade_id(cell)], is_closed = "\n\n".join(answers), True
        elif (role_of(cell).get("solution") or is_added) and text_of(cell).strip():
            answers, is_closed = [*([] if is_closed else answers), text_of(cell)], False
    return code


def plain_names(course: Course) -> list[str]:
    built = {*course.own_assignments, *(path.stem for path in course.root.glob("builds/*.json"))}
    folders = {path.parent.name for path in course.root.glob("source/[!.]*/*.ipynb")}
    return sorted(folders - built - (set() if course.is_adopted else set(OURS)))


def entered_cells(course: Course, name: str, gradebook: Path | None = None) -> list[Any]:
    if not course.gradebook.is_file() or not course.gradebook.stat().st_size:
        return []
    try:
        with closing(sqlite3.connect(gradebook or course.gradebook, timeout=60)) as database:
            return database.execute(CELLS, [name]).fetchall()
    except sqlite3.Error as error:
        remedy = "If it comes from an older nbgrader, run `nbgrader db upgrade`."
        raise CourseError(f"The gradebook cannot be used: {error}. {remedy}") from None


def load_plain(
    course: Course, name: str, title: str = "", language: Language = ENGLISH, gradebook: Path | None = None
) -> PlainAssignment:
    """The cells come from the course's gradebook, unless another is given."""
    if not (rows := entered_cells(course, name, gradebook)):
        raise CourseError(f"{name} is not in the gradebook yet. Run `hangman-course build {name}`.")
    entered = {(f"{row[0]}.ipynb", row[2]): row[3:] for row in rows}
    masters, released, solved = {}, {}, {}
    for file, kernel in sorted({(f"{row[0]}.ipynb", row[1]) for row in rows}):
        source, given = (_read(folder / file) for folder in (course.source(name), course.release(name)))
        if not (frame := given or source):
            raise CourseError(f"{course.source(name) / file} is missing or damaged, but is in the gradebook.")
        cells = [_restored(cell, entered.get((file, grade_id(cell)))) for cell in frame["cells"]]
        metadata = frame.get("metadata", {}) | ({"kernelspec": spec} if (spec := json.loads(kernel or "{}")) else {})
        answers = {
            grade_id(each): text_of(each) for each in (source or frame)["cells"] if role_of(each).get("solution")
        }
        released[file], masters[file] = frame, frame | {"cells": cells, "metadata": metadata}
        solved[file] = masters[file] | {"cells": [c | {"source": answers.get(grade_id(c), c["source"])} for c in cells]}
    course_of_one: dict[str, Assignment] = {}
    course_of_one[name] = assignment = PlainAssignment(
        name, title or name, (), course_of_one, language=language, masters=masters, released=released, solved=solved
    )
    return assignment


def _read(path: Path) -> Notebook | None:
    return parsed_notebook(path.read_bytes()) if path.is_file() else None


def _restored(cell: Cell, row: Any) -> Cell:
    metadata = {key: value for key, value in cell.get("metadata", {}).items() if key != "nbgrader"}
    if not row:
        return cell | {"source": text_of(cell), "metadata": metadata}
    kind, source, locked, points = row
    role = {**role_of(cell), "locked": bool(locked)} | ({} if points is None else {"points": points})
    return cell | {"cell_type": kind, "source": source, "metadata": metadata | {"nbgrader": role}}
