"""The `grade` command."""

import statistics
import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer
from rich import box
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from autograder.commands.building import up_to_date
from autograder.commands.grading_run import Summary, grade_class
from autograder.commands.options import AssignmentName, CourseFolder
from autograder.course.deadline import load_terms, stamp_downloads
from autograder.course.errors import CourseError
from autograder.course.folder import Course
from autograder.course.roster import load_roster
from autograder.grading.one_student import Marker
from autograder.intake.download import Intake, take_in
from autograder.sandbox.proof import proven_launcher
from autograder.scores.cautions import SECOND_PENALTY, cautions, misplaced
from hangman_lib.judging.assignment import Assignment
from hangman_lib.reporting.display import one_line, readable

MOST_NOTES_SHOWN = 10


def grade(
    assignment: AssignmentName,
    download: Annotated[
        Path | None, typer.Argument(metavar="[DOWNLOAD]", help="An LMS's zip, or a file or folder a student.")
    ] = None,
    course_folder: CourseFolder = Path(),
    force: Annotated[bool, typer.Option("--force", help="Judge unchanged submissions again.")] = False,
) -> None:
    """Grade a download, or the course's submitted folder, into nbgrader's gradebook and a page a student."""
    course = Course.open(course_folder)
    with course.locked():
        chosen = up_to_date(course, assignment)
        if download:
            _tell_intake(take_in(course, chosen, download))
        if not course.students(chosen):
            nothing = f"There is nothing to grade in {course.submitted(chosen, 'STUDENT')}."
            raise CourseError(readable(" ".join([nothing, *misplaced(course, chosen)])))
        grade_and_tell(course, chosen, force)


def grade_and_tell(course: Course, assignment: Assignment, force: bool = False) -> None:
    stamp_downloads(course, assignment)
    students = course.students(assignment)
    with closing(proven_launcher([course.root])) as launcher:
        marker = Marker(course, assignment, launcher)
        print(f"Protection: {launcher.describe()}")
    with Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as bar:
        job = bar.add_task(f"Grading {assignment.name}", total=len(students))
        summary = grade_class(marker, students, force, lambda: bar.advance(job))
    _tell_summary(summary, course.notes(assignment))
    _tell_lateness(course, assignment, summary)
    for sentence in cautions(course, assignment, summary.standings):
        print(readable(sentence))
    print(f"Feedback: {', '.join(map(str, summary.feedback))}")
    from autograder.reports.feedback import left_out_of_canvas_zip

    if left_out := left_out_of_canvas_zip(course, assignment):
        why = "as they uploaded no notebook, Python, text or zip file"
        print(f"Send these their page yourself, {why}: {', '.join(left_out)}.")


def _tell_intake(intake: Intake) -> None:
    counts = f"{len(intake.added)} new, {len(intake.updated)} updated, {len(intake.unchanged)} as before"
    print(f"Read a {intake.system} download: {counts}.")
    for sentence in (*intake.notes, *(f"Not placed: {sentence}" for sentence in intake.unplaced)):
        print(readable(sentence))


def _tell_summary(summary: Summary, notes_file: Path) -> None:
    graded = [standing for standing in summary.standings if standing.points is not None]
    unreadable = [standing.student for standing in summary.standings if standing.status == "unreadable"]
    mean = f"{statistics.mean(each.points or 0 for each in graded):.1f} of {graded[0].max_points:g}" if graded else "-"
    table = Table("graded", "recovered", "unreadable", "missing", "unchanged", "mean", box=box.SIMPLE_HEAD)
    missing = len(summary.standings) - len(graded) - len(unreadable)
    table.add_row(*map(str, (len(graded), len(summary.notes), len(unreadable), missing, summary.unchanged, mean)))
    Console().print(table)
    for student in unreadable:
        print(
            readable(f"Unreadable, so no total: {one_line(student)}: {' '.join(summary.unreadable.get(student, []))}")
        )
    for student, notes in list(summary.notes.items())[:MOST_NOTES_SHOWN]:
        print(readable(f"Recovered: {one_line(student)}: {' '.join(notes)}"))
    if summary.notes or summary.unreadable:
        print(f"All the notes are in {notes_file}.")


def _tell_lateness(course: Course, assignment: Assignment, summary: Summary) -> None:
    timeless = [person for person in load_roster(course, assignment).values() if not person.handed_in]
    if penalised := sum(standing.penalty > 0 for standing in summary.standings):
        print(f"Late penalties: {penalised}")
        if any(person.system == "canvas" for person in timeless):
            print(SECOND_PENALTY)
    if marked := sum(person.marked_late for person in timeless):
        print(
            f"Marked late, with no time in the download: {marked}. Each counts as one day, unless given an extension."
        )
    if load_terms(course, assignment).points_a_day and any(person.system != "canvas" for person in timeless):
        print("Some work came with neither a time nor a late mark, and counts as on time.")
