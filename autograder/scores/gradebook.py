"""Reads and writes nbgrader's gradebook, through its public models."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import islice
from typing import TypeVar

# jsonschema, which nbgrader imports, would spend half of our start-up building a grammar that nothing here uses.
sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]

from nbgrader import api
from nbgrader.utils import parse_utc
from sqlalchemy import URL
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import selectinload

from autograder.course.errors import CourseError
from autograder.course.folder import COURSE_ID, Course
from autograder.course.roster import Roster
from autograder.grading.one_student import Marked
from autograder.grading.records import Record, TaskRecord
from hangman_lib.judging.task import Assignment

Item = TypeVar("Item")

STUDENTS_A_BATCH = 50


class Book:
    """One assignment's part of the gradebook."""

    def __init__(self, gradebook: api.Gradebook, assignment: Assignment) -> None:
        self.db = gradebook.db
        self.db().expire_on_commit = False
        try:
            self.row = gradebook.find_assignment(assignment.name)
        except api.MissingEntry:
            raise CourseError(f"The gradebook has no {assignment.name}. Run `nbgrader generate_assignment`.") from None
        notebooks = self.row.notebooks
        self.graded_cells = {cell.id: cell for each in notebooks for cell in (*each.grade_cells, *each.task_cells)}
        self.answer_cells = {cell.id: cell for each in notebooks for cell in (*each.solution_cells, *each.task_cells)}

    @property
    def max_points(self) -> float:
        return float(sum(cell.max_score for cell in self.graded_cells.values()))

    def everyone(self) -> Iterator[tuple[api.Student, api.SubmittedAssignment | None]]:
        """Yield each student with their submission, loading a batch at a time."""
        for students in batches(self.db.query(api.Student).order_by(api.Student.id).all()):
            submissions = self.submissions([student.id for student in students])
            yield from ((student, submissions.get(student.id)) for student in students)

    def submissions(self, students: Sequence[str]) -> dict[str, api.SubmittedAssignment]:
        """Return the submissions of a batch of students, with all their rows loaded."""
        notebooks = selectinload(api.SubmittedAssignment.notebooks)
        query = self.db.query(api.SubmittedAssignment).options(
            notebooks.selectinload(api.SubmittedNotebook.grades), notebooks.selectinload(api.SubmittedNotebook.comments)
        )
        found = query.filter_by(assignment_id=self.row.id).filter(api.SubmittedAssignment.student_id.in_(students))
        return {submission.student_id: submission for submission in found}

    def enter(self, batch: Sequence[Marked], roster: Roster) -> None:
        """Make the gradebook agree with these records, in one transaction. What a person entered is left alone."""
        names = [marked.record.student for marked in batch]
        known = {name for (name,) in self.db.query(api.Student.id).filter(api.Student.id.in_(names))}
        self.db.add_all(_student(name, roster) for name in names if name not in known)
        submissions = self.submissions(names)
        for record, _, is_news in batch:
            if record.student in submissions or record.status != "missing":
                self._fill(submissions.get(record.student) or self._new_submission(record.student), record, is_news)
        self.db.commit()

    def students(self) -> list[str]:
        """Return who has a submission in the gradebook."""
        query = self.db.query(api.SubmittedAssignment.student_id).filter_by(assignment_id=self.row.id)
        return sorted(student for (student,) in query)

    def clear_penalties(self) -> None:
        ours = api.SubmittedNotebook.notebook_id.in_([notebook.id for notebook in self.row.notebooks])
        charged = api.SubmittedNotebook.late_submission_penalty > 0
        for notebook in self.db.query(api.SubmittedNotebook).filter(ours, charged):
            notebook.late_submission_penalty = None
        self.db.commit()

    def _new_submission(self, student: str) -> api.SubmittedAssignment:
        submission = api.SubmittedAssignment(id=api.new_uuid(), assignment_id=self.row.id, student_id=student)
        for notebook in self.row.notebooks:
            graded, answers = (
                [cell.id for cell in cells.values() if cell.notebook_id == notebook.id]
                for cells in (self.graded_cells, self.answer_cells)
            )
            submission.notebooks.append(
                api.SubmittedNotebook(
                    id=api.new_uuid(),
                    notebook_id=notebook.id,
                    grades=[api.Grade(id=api.new_uuid(), cell_id=cell) for cell in graded],
                    comments=[api.Comment(id=api.new_uuid(), cell_id=cell) for cell in answers],
                )
            )
        self.db.add(submission)
        return submission

    def _fill(self, submission: api.SubmittedAssignment, record: Record, is_news: bool) -> None:
        submission.timestamp = moment_of(record.timestamp)
        for notebook in submission.notebooks:
            for grade in notebook.grades:
                cell = self.graded_cells[grade.cell_id]
                if task := record.tasks.get(cell.name):
                    # The instructor may have given the cell other points than the task's own.
                    score = None if task.points is None else task.points * cell.max_score / task.max_points
                    if is_news or score != grade.auto_score:
                        grade.auto_score = score
                        grade.needs_manual_grade = score is None or grade.manual_score is not None or bool(task.doubt)
            for comment in notebook.comments:
                if task := record.tasks.get(self.answer_cells[comment.cell_id].name.removesuffix("_answer")):
                    comment.auto_comment = _comment(record, task)


@contextmanager
def open_book(course: Course, assignment: Assignment) -> Iterator[Book]:
    path = course.root / "gradebook.db"
    if not path.is_file():
        raise CourseError(
            f"{path} is missing. Restore it, or run `nbgrader generate_assignment {assignment.name} --force`."
        )
    url = URL.create("sqlite", database=str(path), query={"timeout": "60"})  # as text, a ? or % would change the path
    try:
        with api.Gradebook(url, COURSE_ID) as gradebook:
            yield Book(gradebook, assignment)
    except DBAPIError as error:
        raise CourseError(
            f"The gradebook cannot be used: {error.orig}. Mend that, and run the command again."
        ) from None


def batches(items: Iterable[Item]) -> Iterator[list[Item]]:
    remaining = iter(items)
    while batch := list(islice(remaining, STUDENTS_A_BATCH)):
        yield batch


def score_of(grade: api.Grade) -> float | None:
    """Return a cell's score as nbgrader works it out, or None if neither a person nor the judge has given one."""
    given = grade.auto_score if grade.manual_score is None else grade.manual_score
    return None if given is None else float(given + (grade.extra_credit or 0))


def _student(student: str, roster: Roster) -> api.Student:
    first_name, _, last_name = (roster[student].name if student in roster else "").rpartition(" ")
    return api.Student(id=student, first_name=first_name or None, last_name=last_name or None)


def _comment(record: Record, task: TaskRecord) -> str | None:
    if task.points is None and record.unreadable:
        return " ".join(record.unreadable)
    if task.doubt:
        return f"Please look at this answer, as its marks may be too low. {task.doubt}"
    return None if task.attempted else "No response."


def moment_of(timestamp: str) -> datetime | None:
    with suppress(ValueError, OverflowError):
        moment: datetime | None = parse_utc(timestamp) if timestamp else None
        return moment
    return None
