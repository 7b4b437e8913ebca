"""Commands that read the gradebook."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from autograder.commands.options import AssignmentName, CourseFolder, OutFile
from autograder.course.builds import assignment_named, last_build
from autograder.course.errors import CourseError
from autograder.course.folder import Course
from autograder.course.roster import load_absentees, load_roster, save_absentees
from autograder.course.storage import write_atomically
from autograder.grading.records import Standing
from autograder.scores.cautions import cautions, changed_since_grading
from hangman_lib.catalogue import OURS
from hangman_lib.judging.assignment import Assignment
from hangman_lib.reporting.display import readable


def export(
    assignment: AssignmentName,
    course_folder: CourseFolder = Path(),
    out: OutFile = None,
    into: Annotated[Path | None, typer.Option(metavar="CSV", help="An LMS's gradebook file to fill.")] = None,
    column: Annotated[str | None, typer.Option(help="With --into: the column to fill.")] = None,
    id_column: Annotated[str | None, typer.Option(help="With --into: the column that tells students apart.")] = None,
    maximum: Annotated[float | None, typer.Option(help="With --into: full marks in that column.")] = None,
) -> None:
    """Print the grades as CSV, or fill them into an LMS's own gradebook file."""
    if not into and (column or id_column or maximum):
        raise CourseError("--column, --id-column and --maximum go with --into.")
    before = into.read_bytes() if into else b""
    course, chosen, standings, _ = _scores(course_folder, assignment)
    if into:
        from autograder.scores.lms_files.filling import fill

        filled = fill(before, chosen, standings, load_roster(course, chosen), column, id_column, maximum)
        if (out or into).resolve() == into.resolve() and filled.data != before:
            print(f"The file as it was is kept in {_back_up(into, before)}.")
        write_atomically(out or into, filled.data)
        save_absentees(course, chosen, filled.absent)
        for sentence in (f"Grades filled into {filled.column!r} of {out or into}: {filled.filled}", *filled.remarks):
            print(readable(sentence))
        return
    from autograder.scores.export import grades_csv

    text = grades_csv(chosen, standings)
    if out:
        write_atomically(out, text)
    print(f"Wrote {out}.\n" if out else text, end="")


def report(assignment: AssignmentName, course_folder: CourseFolder = Path(), out: OutFile = None) -> None:
    """Write one page on the class: scores, misconceptions, who needs attention, and similar work."""
    from autograder.reports.class_report import report_page

    course, chosen, standings, warnings = _scores(course_folder, assignment)
    records = {each.student: each.record for each in standings if each.record}
    are_public = chosen.name in OURS and last_build(course, chosen.name).settings.model_answers
    page = report_page(chosen, standings, records, warnings, load_absentees(course, chosen), are_public)
    out = out or course_folder / f"{chosen.name}-report.html"
    write_atomically(out, page)
    print(f"Wrote {out}.")


def _scores(folder: Path, name: str) -> tuple[Course, Assignment, list[Standing], list[str]]:
    """The last part is the cautions about the standings, which are printed too."""
    from autograder.reports.feedback import write_feedback
    from autograder.scores.gradebook import book_to_read
    from autograder.scores.standings import standings_in

    assignment = assignment_named(name, course := Course.open(folder))
    with book_to_read(course, assignment) as book:
        standings = standings_in(book, course, assignment)
        if not course.is_read_only:  # marks may have been given in Formgrader since
            write_feedback(course, assignment, standings)
        warnings = [*cautions(course, assignment, standings), *changed_since_grading(course, assignment, standings)]
    for sentence in warnings:
        print(readable(sentence), file=sys.stderr)
    return course, assignment, standings, warnings


def _back_up(path: Path, content: bytes) -> Path:
    backup = path.with_name(f"{path.name}.bak")
    while backup.exists() and backup.read_bytes() != content:
        backup = backup.with_name(f"{backup.name}.bak")
    write_atomically(backup, content)
    return backup
