"""Each student's standing on an assignment, as the gradebook has it after any marking by hand."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from autograder.course.folder import Course
from autograder.grading.records import Record
from autograder.scores.gradebook import Book, moment_of, score_of
from autograder.scores.penalties import enter_penalties
from hangman_lib.judging.task import Assignment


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
    maxima: dict[str, float] = field(default_factory=dict)
    bad_timestamp: bool = False
    doubts: dict[str, str] = field(default_factory=dict)  # by task, until it has a manual score
    to_review: Sequence[str] = ()  # manual scores that were given before the work or the points changed


def standings_in(book: Book, course: Course, assignment: Assignment) -> list[Standing]:
    """Return everyone's standing, after bringing late penalties into line with the scores."""
    enter_penalties(book, course, assignment, book.students())
    standings = []
    for student, submission in book.everyone():
        name = " ".join(filter(None, [student.first_name, student.last_name]))
        if submission:
            standings.append(_standing(book, submission, name, Record.load(course.record(assignment, student.id))))
        else:
            standings.append(Standing(student.id, name, "missing", book.max_points))
    return standings


def _standing(book: Book, submission: Any, name: str, record: Record | None) -> Standing:
    by_cell = {grade.cell_id: grade for notebook in submission.notebooks for grade in notebook.grades}
    grades = {book.label(cell): by_cell[cell.id] for cell in book.graded_cells.values() if cell.id in by_cell}
    scores = {cell: score_of(grade) for cell, grade in grades.items()}
    maxima = {book.label(cell): cell.max_score for cell in book.graded_cells.values()}
    by_hand = {cell for cell, grade in grades.items() if grade.manual_score is not None}
    status = "graded"
    if record and record.status != "graded":
        # Marking by hand every task that could not be read, or else any task, settles the matter.
        unread = [task for task, found in record.tasks.items() if found.points is None]
        status = "graded" if by_hand and by_hand >= set(unread) else record.status
    elif not record and None in scores.values():
        status = "unreadable"
    penalty = sum(notebook.late_submission_penalty or 0 for notebook in submission.notebooks)
    total = round(sum(score or 0 for score in scores.values()) - penalty, 6)
    comments = {
        book.label(book.answer_cells[comment.cell_id]).removesuffix("_answer"): comment.manual_comment
        for notebook in submission.notebooks
        for comment in notebook.comments
        if comment.manual_comment
    }
    points = total if status == "graded" else None
    bad_timestamp = bool(record and record.timestamp and not moment_of(record.timestamp))
    doubts = {task: why for task, why in (record.doubts if record else {}).items() if task not in by_hand}
    return Standing(
        submission.student_id,
        name,
        status,
        book.max_points,
        points,
        penalty,
        scores,
        comments,
        maxima,
        bad_timestamp,
        doubts,
        [
            cell
            for cell in grades
            if cell in by_hand
            and (
                grades[cell].manual_score > maxima[cell]
                or (record and cell in record.tasks and grades[cell].needs_manual_grade)
            )
        ],
    )
