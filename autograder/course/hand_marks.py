"""A copy of all that people have entered in the gradebook, in marks-by-hand.json. It alone cannot be made again.

Each student's entry names the gradebook's row for the assignment. If that row has another id, the gradebook is a new
one, and the entry waits to be restored.
"""

import json
import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from autograder.course.storage import read_versioned, write_atomically

FILE, FORMAT = "marks-by-hand.json", 1
SCORE = ("manual_score", "extra_credit", "auto_score", "needs_manual_grade")
# Plain SQL, since every command runs it, and nbgrader takes seconds to load.
SUBMISSIONS = """
    select assignment.name, submitted_assignment.student_id, assignment.id {} from submitted_assignment
    join assignment on assignment.id = submitted_assignment.assignment_id
"""
CELLS = """
    join submitted_notebook on submitted_notebook.assignment_id = submitted_assignment.id
    join notebook on notebook.id = submitted_notebook.notebook_id
    join {0} on {0}.notebook_id = submitted_notebook.id join base_cell on base_cell.id = {0}.cell_id
    where {1}
"""
TABLES = {
    "grade": (SCORE, "manual_score is not null or extra_credit != 0"),
    "comment": (("manual_comment",), "manual_comment != ''"),
}

Entry = dict[str, Any]  # `row`, `as_of`, and under each of TABLES a list of [notebook, cell, values by column]
Marks = dict[str, dict[str, Entry]]  # by assignment and student


def load_marks(root: Path) -> Marks:
    remedy = "Delete it, and a new copy is made from the gradebook."
    return read_versioned(root / FILE, FORMAT, lambda fields: dict(fields["marks"]), remedy) or {}


def save_marks(root: Path, marks: Marks) -> None:
    write_atomically(root / FILE, json.dumps({"format": FORMAT, "marks": marks}, indent=1))


def copy_marks(root: Path, gradebook: Path) -> None:
    """Bring the copy up to date. A gradebook that cannot be read leaves it as it is, and is reported elsewhere."""
    with suppress(sqlite3.Error), closing(sqlite3.connect(gradebook, timeout=1)) as database:
        marks, entries = load_marks(root), _entries_in(database)
        before = json.dumps(marks)
        for (assignment, student), entry in entries.items():
            kept = marks.get(assignment, {})
            if kept.get(student, entry)["row"] == entry["row"]:
                kept.pop(student, None)
                if entry.keys() & TABLES:
                    marks.setdefault(assignment, {})[student] = entry
        if json.dumps(marks) != before:
            save_marks(root, marks)


def _entries_in(database: sqlite3.Connection) -> dict[tuple[str, str], Entry]:
    now = f"{datetime.now(UTC):%Y-%m-%d %H:%M} UTC"
    entries = {
        (name, student): {"row": row, "as_of": now} for name, student, row in database.execute(SUBMISSIONS.format(""))
    }
    for table, (columns, condition) in TABLES.items():
        query = SUBMISSIONS.format(f", notebook.name, base_cell.name, {', '.join(columns)}") + CELLS.format(
            table, condition
        )
        for name, student, _, notebook, cell, *values in database.execute(query):
            entries[name, student].setdefault(table, []).append(
                [notebook, cell, dict(zip(columns, values, strict=True))]
            )
    return entries
