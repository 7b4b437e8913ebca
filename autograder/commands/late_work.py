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
from autograder.commands.options import AssignmentName, CourseFolder, LmsZone, StudentId
from autograder.course.deadline import load_terms, note_lms_zone, save_terms
from autograder.course.errors import CourseError
from autograder.scores.arranging import Arranged


def due(
    assignment: AssignmentName,
    when: Annotated[str, typer.Argument(metavar="WHEN", help='Such as "2027-02-05 17:00". A date alone is its end.')],
    timezone: Annotated[str, typer.Option(help="Such as Europe/London.")],
    penalty: Annotated[
        str | None, typer.Option(help="Off for each day or part of one: points, or a share of the maximum such as 10%.")
    ] = None,
    course_folder: CourseFolder = Path(),
    lms_timezone: LmsZone = None,
) -> None:
    """Set the due date, and the penalty for late work."""
    from autograder.scores.gradebook import open_book

    moment, rate = _moment(when), None if penalty is None else _rate(penalty)
    with opened(course_folder, assignment) as (course, chosen):
        note_lms_zone(course, chosen, lms_timezone)
        with open_book(course, chosen) as book:
            has_seconds = bool(re.search(r"[ T]\d\d?:\d\d:\d\d", when))
            terms = replace(load_terms(course, chosen), zone=timezone, to_the_second=has_seconds)
            terms = terms if rate is None else replace(terms, points_a_day=rate, is_in_percent="%" in str(penalty))
            book.row.duedate = terms.in_utc(moment)
            save_terms(course, chosen, replace(terms, due=book.row.duedate.isoformat(), entered_in=book.row.id))
            book.db.commit()
            if rate == 0:
                book.clear_penalties()
            unit = "% of the maximum" if terms.is_in_percent else " points"
            print(f"Due at {book.row.duedate} UTC, with {terms.points_a_day:g}{unit} off for each day late.")
        if course.students(chosen):
            grade_and_tell(course, chosen)


def extend(
    assignment: AssignmentName,
    student: StudentId,
    days: Annotated[float | None, typer.Option(min=0, max=3650, help="Beyond the due date. 0 takes it back.")] = None,
    hours: Annotated[float | None, typer.Option(min=0, max=100_000, help="On top of any days.")] = None,
    minutes: Annotated[float | None, typer.Option(min=0, max=1_000_000, help="On top of those.")] = None,
    course_folder: CourseFolder = Path(),
) -> None:
    """Give one student, and any partners, more time."""
    from autograder.scores.gradebook import open_book

    given = {unit: n for unit, n in (("days", days), ("hours", hours), ("minutes", minutes)) if n is not None}
    if not given:
        raise CourseError("Say how much more time, with --days, --hours or --minutes.")
    for unit in (unit for unit in given if math.isnan(given[unit])):
        raise CourseError(f"{given[unit]} is not a number of {unit}.")
    extension = timedelta(**given)
    with opened(course_folder, assignment) as (course, chosen):
        with open_book(course, chosen) as book:
            terms, student = load_terms(course, chosen), course.student_called(student)
            if book.row.duedate is None:
                raise CourseError(f"{chosen.name} has no due date yet. Set one with `hangman-course due`.")
            extensions = terms.extensions | {student: extension / timedelta(days=1)}
            save_terms(course, chosen, replace(terms, extensions=extensions))
            if submission := book.submissions([student]).get(student):
                submission.extension = extension
                book.db.commit()
        arranged = Arranged(course, chosen)
        is_known = submission or arranged.people.find(student) or student in arranged.groups.members
        waiting = "" if is_known else " Nobody of that id has been graded yet: check its spelling."
        print(f"{student} has {' and '.join(f'{n:g} more {unit}' for unit, n in given.items())}.{waiting}")
        if is_known and course.students(chosen):
            grade_and_tell(course, chosen)


def _rate(penalty: str) -> float:
    if not (found := re.fullmatch(r"\s*(\d+\.?\d*|\.\d+)\s*%?\s*", penalty)):
        raise CourseError(f"{penalty!r} is not a penalty. Give points, such as 2, or a share, such as 10%.")
    return float(found[1])


def _moment(when: str) -> datetime:
    try:
        moment = datetime.fromisoformat(when)
    except ValueError:
        raise CourseError(f'{when!r} is not a date. Write it as "2027-02-05 17:00".') from None
    return moment if len(when) > len("2027-02-05") else datetime.combine(moment, time(23, 59, 59))
