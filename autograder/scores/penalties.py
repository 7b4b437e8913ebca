"""Enters late penalties in the gradebook."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from autograder.course.deadline import Terms, load_terms
from autograder.course.folder import Course
from autograder.course.plain import PlainAssignment
from autograder.course.roster import load_roster
from autograder.scores.arranging import Arranged
from autograder.scores.gradebook import Book, score_of
from hangman_lib.judging.assignment import Assignment
from hangman_lib.reporting.results import PLACES

DAY = timedelta(days=1)


def enter_penalties(book: Book, course: Course, assignment: Assignment, students: Sequence[str] | None = None) -> None:
    """Charge these students, or else all, for each day or part of one that work is late. No score goes below zero."""
    if isinstance(assignment, PlainAssignment) and not load_terms(course, assignment).points_a_day:
        for notebook in (each for submission in book.submissions(students).values() for each in submission.notebooks):
            if kept := notebook.late_submission_penalty:  # it is nbgrader's own
                notebook.late_submission_penalty = min(kept, sum(score_of(grade) or 0 for grade in notebook.grades))
        book.db.commit()
        return
    if book.row.duedate is None:  # it may have been taken away in Formgrader
        book.clear_penalties()
        return
    terms, roster = load_terms(course, assignment), load_roster(course, assignment)
    arranged = Arranged(course, assignment) if terms.extensions else None
    for student, submission in book.submissions(students).items():
        if submission.extension is None and student in terms.extensions:
            submission.extension = terms.extensions[student] * DAY
        shared = arranged.extension(student, terms, own_too=False) if arranged else timedelta()
        extension = max(submission.extension or timedelta(), shared)
        days = _days_late(submission, terms, extension, student in roster and roster[student].marked_late)
        owed = round(days * terms.penalty_a_day(book.max_points), PLACES)
        for notebook in sorted(submission.notebooks, key=lambda notebook: notebook.name):
            taken = max(0, min(owed, sum(score_of(grade) or 0 for grade in notebook.grades)))
            notebook.late_submission_penalty, owed = taken or None, owed - taken
    book.db.commit()


def _days_late(submission: Any, terms: Terms, extension: timedelta, marked_late: bool) -> int:
    if submission.timestamp is None:
        return int(marked_late and not extension)  # a late mark with no time is one day
    return terms.days_late(submission.timestamp, submission.assignment.duedate, extension)
