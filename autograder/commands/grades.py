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

from autograder.commands.building import opened
from autograder.commands.options import CourseFolder, LmsZone, OneAssignment
from autograder.course.builds import names_in
from autograder.course.deadline import note_exchange_zone, note_lms_zone, stamp_downloads
from autograder.course.errors import CourseError
from autograder.course.folder import Course
from autograder.course.roster import load_roster
from autograder.course.storage import write_atomically
from autograder.grading.one_student import Marker
from autograder.grading.plain.retrials import told_of_retrials
from autograder.grading.records import Record, Standing
from autograder.grading.whole_class import marker_for, marking
from autograder.intake.download import Intake, take_in
from autograder.sandbox.proof import proven_launcher
from autograder.scores.arranging import Arranged
from autograder.scores.cautions import cautions, misplaced, namesakes, once_for_each_work
from autograder.scores.outline import retire_unused_games
from hangman_lib.judging.assignment import Assignment
from hangman_lib.judging.workshop import TaskError
from hangman_lib.reporting.display import one_line, readable

MOST_NOTES_SHOWN = 10
STUDENTS_A_TRANSACTION = 25


def grade(
    assignment: OneAssignment = None,
    download: Annotated[
        Path | None, typer.Argument(metavar="[DOWNLOAD]", help="An LMS's zip, or a file or folder a student.")
    ] = None,
    course_folder: CourseFolder = Path(),
    force: Annotated[bool, typer.Option("--force", help="Judge unchanged submissions again.")] = False,
    lms_timezone: LmsZone = None,
    everything: Annotated[bool, typer.Option("--all", help="Every assignment that has work in submitted/.")] = False,
) -> None:
    """Grade a download, or the course's submitted folder, into nbgrader's gradebook and a page a student."""
    if bool(assignment) == everything:
        raise CourseError("Name one assignment, or give --all, which takes no download.")
    if not assignment:
        _grade_all(course_folder, force, lms_timezone)
        return
    with opened(course_folder, assignment) as (course, chosen):
        note_lms_zone(course, chosen, lms_timezone)
        if download:
            _tell_intake(take_in(course, chosen, download))
        if not course.students(chosen):
            nothing = f"There is nothing to grade in {course.submitted(chosen, 'STUDENT')}."
            raise CourseError(readable(" ".join([nothing, *misplaced(course, chosen)])))
        grade_and_tell(course, chosen, force)


def _grade_all(folder: Path, force: bool, lms_timezone: str | None) -> None:
    """One assignment's trouble does not keep the others from being graded."""
    course, failed = Course.open(folder), []
    if not (names := [name for name in names_in(course) if any(course.root.glob(f"submitted/*/{name}"))]):
        raise CourseError(f"There is nothing to grade in {course.root / 'submitted'}.")
    for name in names:
        print(f"== {name}")
        try:
            grade(name, None, folder, force, lms_timezone)
        except (CourseError, TaskError) as error:
            failed.append(f"{name} was not graded. {error}")
    if failed:
        raise CourseError("\n".join(failed))


def grade_and_tell(course: Course, assignment: Assignment, force: bool = False) -> None:
    """Mark the class, enter its scores, write its feedback and sum it up. The caller holds the course's lock."""
    for task in assignment.tasks:
        task.require_libraries()
    stamp_downloads(course, assignment)
    students = Arranged(course, assignment).enrolled(course.students(assignment))
    with closing(proven_launcher([course.root])) as launcher:
        marker = marker_for(course, assignment, launcher)
        print(f"Protection: {marker.protection}")
    write_atomically(course.unfinished(assignment.name), "")
    before, rows, unchanged = _mark_and_enter(marker, students, force)
    from autograder.reports.feedback import write_feedback

    retire_unused_games(course)
    standings = (arranged := Arranged(course, assignment)).standings(rows)
    feedback, left_out = write_feedback(course, assignment, standings)
    records = {each.student: each.record for each in rows if each.record and each.student in students}
    _write_notes(notes := course.file("results/{}-notes.txt", assignment), once_for_each_work(standings), records)
    course.unfinished(assignment.name).unlink()
    _tell_summary(standings, records, unchanged, notes)
    _tell_changes(before, [each for each in rows if each.student in students])
    if penalised := sum(standing.penalty > 0 for standing in standings):
        print(f"Late penalties: {penalised}")
    for sentence in (
        *told_of_retrials(records.values()),
        *cautions(course, assignment, standings, arranged),
        *namesakes(arranged.people),
    ):
        print(readable(sentence))
    print(f"Feedback: {', '.join(map(str, feedback))}")
    if left_out:
        why = "as they uploaded no notebook, Python, text or zip file"
        print(f"Send these their page yourself, {why}: {', '.join(left_out)}.")


def _mark_and_enter(marker: Marker, students: list[str], force: bool) -> tuple[dict[str, float], list[Standing], int]:
    """Return the totals as they were, the standings, and how many were unchanged.

    The workers mark while this process loads nbgrader.
    """
    course, assignment, unchanged = marker.course, marker.assignment, 0
    roster = load_roster(course, assignment)
    bar = Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())
    job = bar.add_task(f"Grading {assignment.name}", total=len(students))
    with bar, marking(marker, students, force) as results:
        from autograder.scores.gradebook import open_book
        from autograder.scores.standings import standings_in, totals_in

        note_exchange_zone(course, assignment)
        with open_book(course, assignment) as book:
            before, batch = totals_in(book), []
            for done, marked in enumerate(results, 1):
                bar.advance(job)
                unchanged += not marked.judged_now
                batch.append(marked)
                if len(batch) == STUDENTS_A_TRANSACTION or done == len(students):
                    book.enter(batch, roster)
                    batch = []
            return before, standings_in(book, course, assignment), unchanged


def _tell_changes(before: dict[str, float], rows: list[Standing]) -> None:
    for row in (row for row in rows if row.student in before and row.sum_so_far != before[row.student]):
        now = "no total" if row.points is None else f"{row.points:g}"
        print(readable(f"Changed: {one_line(row.student)}: from {before[row.student]:g} to {now}"))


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
    unreadable = [each.student for each in once_for_each_work(standings) if each.status == "unreadable"]
    recovered = [record for record in records.values() if record.notes]
    mean = f"{statistics.mean(each.points or 0 for each in graded):.1f} of {graded[0].max_points:g}" if graded else "-"
    table = Table("graded", "recovered", "unreadable", "missing", "unchanged", "mean", box=box.SIMPLE_HEAD)
    missing = sum(each.status in ("missing", "ungraded") for each in standings)
    table.add_row(*map(str, (len(graded), len(recovered), len(unreadable), missing, unchanged, mean)))
    Console().print(table)
    for student in unreadable:
        causes = records[student].unreadable if student in records else []
        print(readable(f"Unreadable, so no total: {one_line(student)}: {' '.join(causes)}"))
    for record in recovered[:MOST_NOTES_SHOWN]:
        print(readable(f"Recovered: {one_line(record.student)}: {' '.join(record.notes)}"))
    if recovered or any(record.unreadable for record in records.values()):
        print(f"All the notes are in {notes_file}.")
