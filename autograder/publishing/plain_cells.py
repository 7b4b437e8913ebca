"""Has nbgrader generate a plain assignment, even after work was handed in, when it refuses to add or remove a cell."""

import sqlite3
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from autograder.course.folder import Course
from autograder.course.nbgraders_own import generate_assignment
from autograder.course.plain import entered_cells, load_plain
from autograder.course.storage import files_in, write_atomically
from autograder.publishing.adoption import require_current_metadata
from hangman_lib.source.replies import Cell, Notebook, grade_id, parsed_notebook, role_of, text_of

HANDED_IN = "select 1 from submitted_assignment s, assignment a where s.assignment_id = a.id and a.name = ?"
FORGET_WORK = (
    "delete from grade; delete from comment; delete from submitted_notebook; delete from submitted_assignment;"
)


def generate(course: Course, name: str, agree: Callable[[str], None]) -> tuple[list[str], list[str]]:
    """Return the ids of the cells that work handed in may lack, and sentences for the instructor.

    `agree` raises unless a loss of manual marks is accepted.
    """
    require_current_metadata(course.root, name)
    with _release_kept_safe(course.release(name)) as before:
        entered = {(f"{row[0]}.ipynb", row[2]) for row in entered_cells(course, name)}
        if not (entered and _has_work(course, name)):
            generate_assignment(course.root, course.id, name)
            return [], []
        masters = _generated_apart(course, name)
        renamed = dict(_renamed(before, files_in(course.release(name))))
        news = _enter(course, name, masters, renamed, agree)
    cells = ((file, grade_id(cell)) for file, master in masters.items() for cell in master["cells"] if grade_id(cell))
    return [id_ for file, id_ in cells if (file, id_) not in entered], news


@contextmanager
def _release_kept_safe(folder: Path) -> Iterator[dict[str, bytes]]:
    """nbgrader empties release/NAME first, even if it then fails. What it does not make anew is put back."""
    before = files_in(folder)
    try:
        yield before
    except BaseException:
        for file in files_in(folder).keys() - before.keys():
            (folder / file).unlink()
        for file, content in before.items():
            write_atomically(folder / file, content)
        raise
    for file, content in before.items():
        if not ((folder / file).exists() or file.endswith(".ipynb")):
            write_atomically(folder / file, content)


def _has_work(course: Course, name: str) -> bool:
    with closing(sqlite3.connect(course.gradebook, timeout=60)) as database:
        return bool(database.execute(HANDED_IN, [name]).fetchone())


def _generated_apart(course: Course, name: str) -> dict[str, Notebook]:
    """Generate into a copy of the gradebook that has no work in it, and return the notebooks with their tests."""
    with TemporaryDirectory() as scratch:
        path = Path(scratch, "gradebook.db")
        with closing(sqlite3.connect(course.gradebook, timeout=60)) as real, closing(sqlite3.connect(path)) as copy:
            real.backup(copy)
            copy.executescript(FORGET_WORK)
        generate_assignment(course.root, course.id, name, gradebook=path)
        return load_plain(course, name, gradebook=path).masters


def _renamed(before: Mapping[str, bytes], after: Mapping[str, bytes]) -> Iterator[tuple[tuple[str, str], str]]:
    """Yield a notebook and a cell's old id, with its new one. The cell is known by Jupyter's id, or else its text."""
    for file in (file for file in before if file in after and file.endswith(".ipynb")):
        old, new = (_by_id(files[file]) for files in (before, after))
        gone, come = ({id_: each[id_] for id_ in each if id_ not in other} for each, other in ((old, new), (new, old)))
        signs: list[Callable[[Cell], object]] = [lambda cell: cell.get("id"), text_of]
        for sign in signs:
            for value in filter(None, [sign(cell) for cell in gone.values()]):
                was, now = ([id_ for id_, cell in each.items() if sign(cell) == value] for each in (gone, come))
                if len(was) == len(now) == 1:
                    del gone[was[0]], come[now[0]]
                    yield (Path(file).stem, was[0]), now[0]


def _by_id(notebook: bytes) -> dict[str, Cell]:
    cells = (parsed_notebook(notebook) or {}).get("cells", [])
    return {role_of(cell)["grade_id"]: cell for cell in cells if grade_id(cell)}


def _enter(
    course: Course,
    name: str,
    masters: Mapping[str, Notebook],
    renamed: Mapping[tuple[str, str], str],
    agree: Callable[[str], None],
) -> list[str]:
    """Make the real gradebook agree with the notebooks, in one transaction."""
    from nbformat import from_dict
    from nbgrader.utils import compute_checksum

    from autograder.scores.cells import CellChange
    from autograder.scores.gradebook import open_gradebook

    notebooks = {file: from_dict(master) for file, master in masters.items()}
    for cell in (cell for notebook in notebooks.values() for cell in notebook.cells if grade_id(cell)):
        cell.metadata.nbgrader.checksum = compute_checksum(cell)  # the released one was made without the hidden tests
    with open_gradebook(course) as gradebook:
        change = CellChange(gradebook, name, notebooks, renamed)
        for lost, students in change.manual_marks_lost().items():
            agree(f"Removing {lost} from {name} deletes what was marked by hand for: {', '.join(sorted(students))}.")
        news = change.apply()
        gradebook.db.commit()
    return news
