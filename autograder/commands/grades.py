"""Commands that give and export grades."""

import statistics
import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from autograder.commands.options import AssignmentName, CourseFolder
from autograder.course import Course, assignment_named
from autograder.errors import CourseError
from autograder.grading import Summary, grade_class
from autograder.marking import Marker
from autograder.sandbox.launcher import Launcher
from autograder.storage import write_atomically
from hangman_lib.checking.display import readable

MOST_NOTES_SHOWN = 10


def grade(
    assignment: AssignmentName,
    course_folder: CourseFolder = Path(),
    force: Annotated[bool, typer.Option("--force", help="Judge unchanged submissions again.")] = False,
) -> None:
    """Grade all that is in the course's submitted folder, into nbgrader's gradebook."""
    from rich.console import Console
    from rich.progress import Progress

    course, chosen = Course.open(course_folder), assignment_named(assignment)
    with course.locked(), closing(Launcher([course.root])) as launcher:
        if not (students := course.students(chosen)):
            raise CourseError(f"There is nothing to grade in {course.submitted(chosen, 'STUDENT')}.")
        marker = Marker(course, chosen, launcher)
        print(f"Protection: {launcher.describe()}")
        with Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as bar:
            job = bar.add_task(f"Grading {chosen.name}", total=len(students))
            summary = grade_class(marker, students, force, lambda: bar.advance(job))
    _print_summary(summary, chosen.max_points, course.notes(chosen))


def export(
    assignment: AssignmentName,
    course_folder: CourseFolder = Path(),
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Where to write. The default is the screen.")] = None,
) -> None:
    """Write the grades as CSV."""
    course, chosen = Course.open(course_folder), assignment_named(assignment)
    from autograder.export import grades_csv
    from autograder.standings import standings

    text = grades_csv(chosen, standings(course, chosen))
    if out:
        write_atomically(out, text)
        print(f"Wrote {out}.")
    else:
        print(text, end="")


def _print_summary(summary: Summary, max_points: float, notes_file: Path) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table("graded", "recovered", "unreadable", "unchanged", "mean", box=box.SIMPLE_HEAD)
    mean = f"{statistics.mean(summary.points):.1f} of {max_points:g}" if summary.points else "-"
    counts = len(summary.points), len(summary.notes), len(summary.unreadable), summary.unchanged
    table.add_row(*map(str, counts), mean)
    Console().print(table)
    for student, causes in summary.unreadable.items():
        print(readable(f"Unreadable, so no total: {student}: {' '.join(causes)}"))
    for student, notes in list(summary.notes.items())[:MOST_NOTES_SHOWN]:
        print(readable(f"Recovered: {student}: {' '.join(notes)}"))
    if summary.missing:
        print(f"Empty folders, exported as missing: {summary.missing}")
    if summary.notes or summary.unreadable:
        print(f"All the notes are in {notes_file}.")
