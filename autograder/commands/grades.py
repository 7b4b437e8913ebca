"""The `grade` command."""

import statistics
import sys
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer
from rich import box
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from autograder.commands.building import opened
from autograder.commands.options import AssignmentName, CourseFolder, LmsZone
from autograder.course.deadline import load_terms, note_exchange_zone, note_lms_zone, stamp_downloads
from autograder.course.errors import CourseError
from autograder.course.folder import Course
from autograder.course.plain_builds import PlainBuild
from autograder.course.roster import load_roster
from autograder.course.storage import write_atomically
from autograder.grading.one_student import Marker
from autograder.grading.plain.retrials import told_of_retrials
from autograder.grading.records import Record, Standing
from autograder.grading.whole_class import marker_for, marking
from autograder.intake.download import Intake, take_in
from autograder.sandbox.proof import proven_launcher
from autograder.scores.cautions import SECOND_PENALTY, cautions, misplaced, unanswered
from hangman_lib.judging.assignment import Assignment
from hangman_lib.reporting.display import one_line, readable
from hangman_lib.source.newer_python import OURS
from hangman_lib.wording import counted

MOST_NOTES_SHOWN = 10
STUDENTS_A_TRANSACTION = 25


def grade(
    assignment: AssignmentName,
    download: Annotated[
        Path | None, typer.Argument(metavar="[DOWNLOAD]", help="An LMS's zip, or a file or folder a student.")
    ] = None,
    course_folder: CourseFolder = Path(),
    force: Annotated[bool, typer.Option("--force", help="Judge unchanged submissions again.")] = False,
    lms_timezone: LmsZone = None,
) -> None:
    """Grade a download, or the course's submitted folder, into nbgrader's gradebook and a page a student."""
    with opened(course_folder, assignment) as (course, chosen):
        note_lms_zone(course, chosen, lms_timezone)
        if download:
            _tell_intake(take_in(course, chosen, download))
        if not course.students(chosen):
            nothing = f"There is nothing to grade in {course.submitted(chosen, 'STUDENT')}."
            raise CourseError(readable(" ".join([nothing, *misplaced(course, chosen)])))
        grade_and_tell(course, chosen, force)


def grade_and_tell(course: Course, assignment: Assignment, force: bool = False) -> None:
    """Mark the class, enter its scores, write its feedback and sum it up. The caller holds the course's lock."""
    for task in assignment.tasks:
        task.require_libraries()
    stamp_downloads(course, assignment)
    students = course.students(assignment)
    with closing(proven_launcher([course.root])) as launcher:
        marker = marker_for(course, assignment, launcher)
        print(f"Protection: {marker.protection}")
    write_atomically(course.unfinished(assignment.name), "")
    standings, unchanged = _mark_and_enter(marker, students, force)
    from autograder.reports.feedback import write_feedback

    feedback, left_out = write_feedback(course, assignment, standings)
    records = {each.student: each.record for each in standings if each.record and each.student in students}
    _write_notes(notes := course.file("results/{}-notes.txt", assignment), standings, records)
    course.unfinished(assignment.name).unlink()
    _tell_summary(standings, records, unchanged, notes)
    _tell_lateness(course, assignment, standings)
    if not PlainBuild.load(course, assignment.name).kernels:  # a kernel has a Python of its own
        _tell_of_newer_pythons(records)
    for sentence in told_of_retrials(records.values()):
        print(sentence)
    for sentence in (*cautions(course, assignment, standings), *unanswered(assignment, standings)):
        print(readable(sentence))
    print(f"Feedback: {', '.join(map(str, feedback))}")
    if left_out:
        why = "as they uploaded no notebook, Python, text or zip file"
        print(f"Send these their page yourself, {why}: {', '.join(left_out)}.")


def _mark_and_enter(marker: Marker, students: list[str], force: bool) -> tuple[list[Standing], int]:
    """Return the standings, and how many were unchanged. The workers mark while this process loads nbgrader."""
    course, assignment, unchanged = marker.course, marker.assignment, 0
    roster = load_roster(course, assignment)
    bar = Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())
    job = bar.add_task(f"Grading {assignment.name}", total=len(students))
    with bar, marking(marker, students, force) as results:
        from autograder.scores.gradebook import open_book
        from autograder.scores.standings import standings_in

        note_exchange_zone(course, assignment)
        with open_book(course, assignment) as book:
            batch = []
            for done, marked in enumerate(results, 1):
                bar.advance(job)
                unchanged += not marked.judged_now
                batch.append(marked)
                if len(batch) == STUDENTS_A_TRANSACTION or done == len(students):
                    book.enter(batch, roster)
                    batch = []
            return standings_in(book, course, assignment), unchanged


def _write_notes(path: Path, standings: list[Standing], records: dict[str, Record]) -> None:
    remarks = [(student, said) for student, record in records.items() for said in (record.unreadable, record.notes)]
    remarks += [(each.student, [f"Look at {task}. {why}" for task, why in each.doubts.items()]) for each in standings]
    lines = [one_line(f"{student}: {sentence}") + "\n" for student, said in sorted(remarks) for sentence in said]
    write_atomically(path, "".join(lines))


def _tell_intake(intake: Intake) -> None:
    counts = f"{len(intake.added)} new, {len(intake.updated)} updated, {len(intake.unchanged)} as before"
    print(f"Read a {intake.system} download: {counts}.")
    for sentence in (*intake.notes, *(f"Not placed: {sentence}" for sentence in intake.unplaced)):
        print(readable(sentence))


def _tell_summary(standings: list[Standing], records: dict[str, Record], unchanged: int, notes_file: Path) -> None:
    graded = [standing for standing in standings if standing.points is not None]
    unreadable = [standing.student for standing in standings if standing.status == "unreadable"]
    recovered = [record for record in records.values() if record.notes]
    mean = f"{statistics.mean(each.points or 0 for each in graded):.1f} of {graded[0].max_points:g}" if graded else "-"
    table = Table("graded", "recovered", "unreadable", "missing", "unchanged", "mean", box=box.SIMPLE_HEAD)
    missing = len(standings) - len(graded) - len(unreadable)
    table.add_row(*map(str, (len(graded), len(recovered), len(unreadable), missing, unchanged, mean)))
    Console().print(table)
    for student in unreadable:
        causes = records[student].unreadable if student in records else []
        print(readable(f"Unreadable, so no total: {one_line(student)}: {' '.join(causes)}"))
    for record in recovered[:MOST_NOTES_SHOWN]:
        print(readable(f"Recovered: {one_line(record.student)}: {' '.join(record.notes)}"))
    if recovered or any(record.unreadable for record in records.values()):
        print(f"All the notes are in {notes_file}.")


def _tell_lateness(course: Course, assignment: Assignment, standings: list[Standing]) -> None:
    roster, terms = load_roster(course, assignment), load_terms(course, assignment)
    timeless = [person for person in roster.values() if not person.handed_in]
    times = (roster[each.student].handed_in for each in standings if each.is_late and each.student in roster)
    if any(time and not datetime.fromisoformat(time).tzinfo for time in times):
        remedy = "If your LMS's server keeps another zone, grade again with --lms-timezone."
        print(f"The download's times name no zone, and were read in {terms.lms_zone or terms.zone}. {remedy}")
    if penalised := sum(standing.penalty > 0 for standing in standings):
        print(f"Late penalties: {penalised}")
        if any(person.system == "canvas" for person in timeless):
            print(SECOND_PENALTY)
    if marked := sum(person.marked_late for person in timeless):
        counts_as = "Each counts as one day, unless given an extension."
        print(f"Marked late, with no time in the download: {marked}. {counts_as}")
    if terms.points_a_day and any(person.system != "canvas" for person in timeless):
        print("Some work came with neither a time nor a late mark, and counts as on time.")


def _tell_of_newer_pythons(records: dict[str, Record]) -> None:
    if newer := [tuple(record.python) for record in records.values() if tuple(record.python) > OURS]:
        theirs, ours = (".".join(map(str, version)) for version in (max(newer), OURS))
        print(
            f"{counted(len(newer), 'student')} used a newer Python than this one: up to {theirs}, and this is {ours}. "
            f"Work that may need it gets a doubt. To avoid those, install the course in Python {theirs}."
        )
