"""Each student's standing on an assignment, as the gradebook has it after any marking by hand."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from autograder.course import Course
from autograder.gradebook import Book, open_book
from autograder.grading import batches
from autograder.records import Record
from hangman_lib.checking.task import Assignment


@dataclass(frozen=True)
class Standing:
    """`points` is None unless the status is `graded`, and has any late penalty taken off."""

    student: str
    name: str
    status: str
    max_points: float
    points: float | None = None
    penalty: float = 0
    tasks: dict[str, float | None] = field(default_factory=dict)
    comments: dict[str, str] = field(default_factory=dict)


def standings(course: Course, assignment: Assignment) -> list[Standing]:
    with open_book(course, assignment) as book:
        return list(standings_in(book, course, assignment))


def standings_in(book: Book, course: Course, assignment: Assignment) -> Iterator[Standing]:
    for students in batches(iter(book.students())):
        submissions = book.submissions([student.id for student in students])
        for student in students:
            name = " ".join(filter(None, [student.first_name, student.last_name]))
            if student.id in submissions:
                record = Record.load(course.record(assignment, student.id))
                yield _standing(book, submissions[student.id], name, record)
            else:
                yield Standing(student.id, name, "missing", book.max_points)


def _standing(book: Book, submission: Any, name: str, record: Record | None) -> Standing:
    grades = {book.graded_cells[g.cell_id].name: g for notebook in submission.notebooks for g in notebook.grades}
    scores = {
        cell: None if grade.auto_score is None and grade.manual_score is None else float(grade.score)
        for cell, grade in grades.items()
    }
    status = "graded"
    if record and record.status != "graded":
        # Marking by hand every task that could not be read, or else any task, settles the matter.
        unread = [task for task, found in record.tasks.items() if found.points is None]
        by_hand = {cell for cell, grade in grades.items() if grade.manual_score is not None}
        status = "graded" if by_hand and by_hand >= set(unread) else record.status
    elif not record and None in scores.values():
        status = "unreadable"
    penalty = sum(notebook.late_submission_penalty or 0 for notebook in submission.notebooks)
    total = round(sum(score or 0 for score in scores.values()) - penalty, 6)
    comments = {
        book.answer_cells[comment.cell_id].name.removesuffix("_answer"): comment.manual_comment
        for notebook in submission.notebooks
        for comment in notebook.comments
        if comment.manual_comment
    }
    points = total if status == "graded" else None
    return Standing(submission.student_id, name, status, book.max_points, points, penalty, scores, comments)
