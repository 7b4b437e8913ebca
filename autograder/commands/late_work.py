"""Commands about deadlines. Each grades again, so that scores and pages follow at once."""

import math
import re
from dataclasses import replace
from datetime import datetime, time, timedelta
from pathlib import Path
from typing import Annotated

import typer

from autograder.commands.building import opened
from autograder.commands.grades import grade_and_tell
from autograder.commands.options import AssignmentName, CourseFolder, LmsZone
from autograder.course.deadline import load_terms, note_lms_zone, save_terms
from autograder.course.errors import CourseError


def due(
    assignment: AssignmentName,
    when: Annotated[str, typer.Argument(metavar="WHEN", help='Such as "2027-02-05 17:00". A date alone is its end.')],
    timezone: Annotated[str, typer.Option(help="Such as Europe/London.")],
    penalty: Annotated[float | None, typer.Option(min=0, help="Points off for each day or part of one.")] = None,
    course_folder: CourseFolder = Path(),
    lms_timezone: LmsZone = None,
) -> None:
    """Set the due date, and the penalty for late work."""
    from autograder.scores.gradebook import open_book

    moment = _moment(when)
    with opened(course_folder, assignment) as (course, chosen):
        note_lms_zone(course, chosen, lms_timezone)
        with open_book(course, chosen) as book:
            has_seconds = bool(re.search(r"[ T]\d\d?:\d\d:\d\d", when))
            terms = replace(load_terms(course, chosen), zone=timezone, to_the_second=has_seconds)
            terms = terms if penalty is None else replace(terms, points_a_day=penalty)
            book.row.duedate = terms.in_utc(moment)
            save_terms(course, chosen, replace(terms, due=book.row.duedate.isoformat(), entered_in=book.row.id))
            book.db.commit()
            if penalty == 0:
                book.clear_penalties()
            print(f"Due at {book.row.duedate} UTC, with {terms.points_a_day:g} points off for each day late.")
        if course.students(chosen):
            grade_and_tell(course, chosen)


def extend(
    assignment: AssignmentName,
    student: Annotated[str, typer.Argument(metavar="STUDENT", help="The student's id, as the export has it.")],
    days: Annotated[float, typer.Option(min=0, max=3650, help="Days beyond the due date. 0 takes it back.")],
    course_folder: CourseFolder = Path(),
) -> None:
    """Give one student more time."""
    from autograder.scores.gradebook import open_book

    if math.isnan(days):
        raise CourseError(f"{days} is not a number of days.")
    with opened(course_folder, assignment) as (course, chosen):
        with open_book(course, chosen) as book:
            terms, student = load_terms(course, chosen), course.student_called(student)
            if book.row.duedate is None:
                raise CourseError(f"{chosen.name} has no due date yet. Set one with `hangman-course due`.")
            save_terms(course, chosen, replace(terms, extensions=terms.extensions | {student: days}))
            if submission := book.submissions([student]).get(student):
                submission.extension = timedelta(days)
                book.db.commit()
        waiting = "" if submission else " Nobody of that id has been graded yet: check its spelling."
        print(f"{student} has {days:g} more days.{waiting}")
        if submission:
            grade_and_tell(course, chosen)


def _moment(when: str) -> datetime:
    try:
        moment = datetime.fromisoformat(when)
    except ValueError:
        raise CourseError(f'{when!r} is not a date. Write it as "2027-02-05 17:00".') from None
    return moment if len(when) > len("2027-02-05") else datetime.combine(moment, time(23, 59, 59))
