"""Reads and writes nbgrader's gradebook, through its public models."""

import getpass
import os
import shutil
import sqlite3
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from nbgrader import api
from sqlalchemy import URL, event
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import Session, object_session, selectinload

from autograder.course.deadline import load_terms, save_terms
from autograder.course.errors import CourseError
from autograder.course.folder import RECORD, Course
from autograder.course.gradebook_view import NOTE_TO_STAFF, follow_log, tell_restored
from autograder.course.hand_marks import FILE, FIRST_FILE, Event
from autograder.course.roster import Roster
from autograder.course.storage import share
from autograder.course.times import moment_of
from autograder.course.troubles import damaged, not_writable
from autograder.grading.one_student import Marked
from autograder.grading.records import Record, TaskRecord
from hangman_lib.judging.assignment import Assignment
from hangman_lib.reporting.results import PLACES
from hangman_lib.source.replies import task_called

FOLLOWS_THE_LOG = "follows_the_log"  # marks a session of our own commands, which see to that themselves
SECONDS_TO_WAIT = 60
NO_NAME = "(no first name)"
IN_USE = "The gradebook is locked by another program, such as nbgrader or a database viewer."


class Book:
    """One assignment's part of the gradebook."""

    def __init__(self, gradebook: api.Gradebook, course: Course, assignment: Assignment) -> None:
        terms = load_terms(course, assignment)
        self.db, self.zones = gradebook.db, (terms.zone, terms.exchange_zone)
        self._is_adopted, self._path = course.is_adopted, course.gradebook
        self._record_of = partial(course.record, assignment)
        self.db().expire_on_commit = False
        try:
            self.row = gradebook.find_assignment(assignment.name)
        except api.MissingEntry:
            remedy = f"Run `hangman-course grade {assignment.name}`."
            raise CourseError(f"The gradebook has no {assignment.name}. {remedy}") from None
        notebooks = self.row.notebooks
        self.graded_cells = {cell.id: cell for each in notebooks for cell in (*each.grade_cells, *each.task_cells)}
        self.answer_cells = {cell.id: cell for each in notebooks for cell in (*each.solution_cells, *each.task_cells)}
        self.restored: list[Event] = []

    def label(self, cell: api.BaseCell) -> str:
        """Return a cell's name, with its notebook's if another notebook has a question of that name."""
        homes = {other.notebook_id for other in self.graded_cells.values() if other.name == cell.name}
        return f"{cell.notebook.name}." * bool(homes - {cell.notebook_id}) + task_called(cell.name)

    @property
    def max_points(self) -> float:
        return round(float(sum(cell.max_score for cell in self.graded_cells.values())), PLACES)

    def names(self) -> dict[str, str]:
        """Return the name of each student in the course, by id. It is empty where we know only the id."""
        rows = self.db.query(api.Student)
        names = {row.id: f"{row.first_name or ''} {row.last_name or ''}".removeprefix(NO_NAME).strip() for row in rows}
        return {student: "" if name == student else name for student, name in names.items()}

    def submissions(self, students: Sequence[str] | None = None) -> dict[str, api.SubmittedAssignment]:
        """Return the submissions of these students, or else of all, with their rows loaded."""
        notebooks = selectinload(api.SubmittedAssignment.notebooks)
        query = self.db.query(api.SubmittedAssignment).options(
            notebooks.selectinload(api.SubmittedNotebook.grades), notebooks.selectinload(api.SubmittedNotebook.comments)
        )
        if students is not None:
            query = query.filter(api.SubmittedAssignment.student_id.in_(students))
        return {submission.student_id: submission for submission in query.filter_by(assignment_id=self.row.id)}

    def enter(self, batch: Sequence[Marked], roster: Roster) -> None:
        """Make the gradebook agree with these records, in one transaction. What a person entered is left alone."""
        names = [marked.record.student for marked in batch]
        known = {row.id: row for row in self.db.query(api.Student).filter(api.Student.id.in_(names))}
        for name in names:
            if name in roster or name not in known or not self._is_adopted:
                self.db.add(_named(known.get(name) or api.Student(id=name), roster))
        submissions = self.submissions(names)
        for record, _ in batch:
            if record.student in submissions or record.status != "missing":
                submission = submissions.get(record.student) or self._new_submission(record.student)
                self._fill(submission, record)
        self.db.commit()
        if submissions.keys() != set(names):  # new rows, for which the log may have marks
            self.follow_log()
        for record in (marked.record for marked in batch if marked.record.changed):
            replace(record, changed=[]).save(self._record_of(record.student))

    def follow_log(self) -> None:
        """Bring the marks by hand into line with their log. Commit first."""
        if restored := follow_log(self._path, SECONDS_TO_WAIT):
            self.restored += restored
            self.db.expire_all()

    def clear_penalties(self) -> None:
        ours = api.SubmittedNotebook.notebook_id.in_([notebook.id for notebook in self.row.notebooks])
        charged = api.SubmittedNotebook.late_submission_penalty > 0
        for notebook in self.db.query(api.SubmittedNotebook).filter(ours, charged):
            notebook.late_submission_penalty = None
        self.db.commit()

    def _new_submission(self, student: str) -> api.SubmittedAssignment:
        submission = api.SubmittedAssignment(id=api.new_uuid(), assignment_id=self.row.id, student_id=student)
        for notebook in self.row.notebooks:
            sheet = api.SubmittedNotebook(id=api.new_uuid(), notebook_id=notebook.id)
            graded, answers = notebook.grade_cells + notebook.task_cells, notebook.solution_cells + notebook.task_cells
            sheet.grades = [api.Grade(id=api.new_uuid(), cell_id=cell.id) for cell in graded]
            sheet.comments = [api.Comment(id=api.new_uuid(), cell_id=cell.id) for cell in answers]
            submission.notebooks.append(sheet)
        self.db.add(submission)
        return submission

    def _fill(self, submission: api.SubmittedAssignment, record: Record) -> None:
        submission.timestamp = moment_of(record.timestamp, *self.zones)
        for notebook in submission.notebooks:
            for grade in notebook.grades:
                cell = self.graded_cells[grade.cell_id]
                name = task_called(cell.name)
                if task := record.tasks.get(name) or record.tasks.get(f"{cell.notebook.name}.{name}"):
                    # Formgrader's own Generate button may have given the cell other points since the last build.
                    score = task.points and round(task.points * cell.max_score / task.max_points, PLACES)
                    is_news = name in record.changed or score != grade.auto_score
                    is_by_hand = grade.manual_score is not None or bool(grade.extra_credit)
                    grade.auto_score = score
                    if is_news or not is_by_hand:
                        grade.needs_manual_grade = score is None or is_by_hand or bool(task.doubt)
                    continue
                if record.unanswered is not None:  # as in nbgrader, a blank answer needs no person
                    grade.auto_score = 0 if self.label(cell) in record.unanswered else None
                    if grade.manual_score is None:
                        grade.needs_manual_grade = grade.auto_score is None
                if name.removesuffix("_answer") in record.changed and (grade.manual_score, grade.auto_score) != (
                    None,
                    0,
                ):
                    grade.needs_manual_grade = True
            for comment in notebook.comments:
                if record.unanswered is not None:
                    is_blank = self.label(self.answer_cells[comment.cell_id]) in record.unanswered
                    comment.auto_comment = "No response." if is_blank else None
                elif task := record.tasks.get(
                    task_called(self.answer_cells[comment.cell_id].name).removesuffix("_answer")
                ):
                    _leave_comment(comment, _comment(record, task))


@contextmanager
def open_book(course: Course, assignment: Assignment) -> Iterator[Book]:
    if not course.gradebook.is_file():
        remedy = f"Restore it, or run `hangman-course grade {assignment.name}`."
        raise CourseError(f"{course.gradebook} is missing. {remedy}")
    with open_gradebook(course) as gradebook:
        book = Book(gradebook, course, assignment)
        keep_due_date(book, course, assignment)
        book.follow_log()
        yield book
        tell_restored(book.restored)


@contextmanager
def book_to_read(course: Course, assignment: Assignment) -> Iterator[Book]:
    """Open the book under the course's lock. Reading it enters penalties, so a read-only course lends a copy."""
    with ExitStack() as stack:
        if course.is_read_only and course.gradebook.is_file():
            original, course = course, replace(course, root=Path(stack.enter_context(TemporaryDirectory())))
            shutil.copyfile(original.gradebook, course.gradebook)
            for name in (name for name in (FILE, FIRST_FILE) if (original.root / name).exists()):
                shutil.copyfile(original.root / name, course.root / name)
            save_terms(course, assignment, load_terms(original, assignment))
        stack.enter_context(course.locked())
        yield stack.enter_context(open_book(course, assignment))


@contextmanager
def open_gradebook(course: Course) -> Iterator[api.Gradebook]:
    """Open the gradebook, making an empty one if there is none."""
    # As text, a ? or % would change the path.
    url = URL.create("sqlite", database=str(course.gradebook), query={"timeout": str(SECONDS_TO_WAIT)})
    if _is_locked(course.gradebook):
        print(f"{IN_USE} Waiting up to {SECONDS_TO_WAIT} seconds.", file=sys.stderr, flush=True)
    try:
        with _scripts_on_path(), api.Gradebook(url, course.id) as gradebook:
            share(course.gradebook)
            gradebook.db().info[FOLLOWS_THE_LOG] = True
            yield gradebook
    except (DBAPIError, sqlite3.Error) as error:
        cause = str(error.orig if isinstance(error, DBAPIError) else error)
        if "not a database" in cause or "malformed" in cause:
            raise damaged(course.gradebook, cause) from None
        if "readonly" in cause:
            raise not_writable(course.root, course.gradebook) from None
        remedy = "Mend that, and run the command again."
        if "no such column" in cause:
            remedy = "It comes from an older nbgrader. Run `nbgrader db upgrade`."
        elif "locked" in cause:
            remedy = "Close the program that has it open, and run the command again."
        raise CourseError(f"The gradebook cannot be used: {cause}. {remedy}") from None


def log_marks_as_they_are_saved() -> None:
    """For Formgrader's process. Otherwise a mark reaches the log only with the next of our commands."""
    if not event.contains(Session, "after_commit", _log_marks):
        event.listen(Session, "after_commit", _log_marks)
        for column in (api.Grade.manual_score, api.Comment.manual_comment):  # Formgrader sets extra credit with a score
            event.listen(column, "set", _note_a_mark)


def _note_a_mark(row: api.Grade | api.Comment, value: object, *_: object) -> None:
    if (session := object_session(row)) and FOLLOWS_THE_LOG not in session.info:
        session.info["has_marks"] = True


def _log_marks(session: Session) -> None:
    if session.info.pop("has_marks", False):
        path = Path(session.get_bind().engine.url.database or "").resolve()
        if (path.parent / RECORD).exists():
            with suppress(sqlite3.Error, OSError, KeyError, CourseError):  # the next command logs it, or says why not
                tell_restored(follow_log(path, seconds_to_wait=1, by=f"{getpass.getuser()} in Formgrader"))


def _is_locked(path: Path) -> bool:
    try:
        if path.is_file():
            with closing(sqlite3.connect(path, timeout=0.2)) as database:
                database.execute("begin exclusive")
    except sqlite3.Error as error:
        return "locked" in str(error)
    return False


def keep_due_date(book: Book, course: Course, assignment: Assignment) -> None:
    """The date is kept in two places, so that it outlives the gradebook. Formgrader changes the gradebook's."""
    terms, due = load_terms(course, assignment), book.row.duedate
    if terms.due and not due and terms.entered_in != book.row.id:  # a new gradebook, so nobody took the date away
        due = book.row.duedate = datetime.fromisoformat(terms.due)
        book.db.commit()
    kept = replace(terms, due=due.isoformat() if due else "", entered_in=book.row.id)
    if kept != terms and (due or terms.due):
        save_terms(course, assignment, kept)


@contextmanager
def _scripts_on_path() -> Iterator[None]:
    """nbgrader runs the `alembic` command to make a gradebook, and the environment may not be activated."""
    before = os.environ.get("PATH", "")
    schemes = (sysconfig.get_default_scheme(), sysconfig.get_preferred_scheme("user"))
    os.environ["PATH"] = os.pathsep.join([*(sysconfig.get_path("scripts", scheme) for scheme in schemes), before])
    try:
        yield
    finally:
        os.environ["PATH"] = before


def score_of(grade: api.Grade) -> float | None:
    """Return a cell's score as nbgrader works it out, or None if neither a person nor the judge has given one."""
    given = grade.auto_score if grade.manual_score is None else grade.manual_score
    return None if given is None else float(given + (grade.extra_credit or 0))


def _named(row: api.Student, roster: Roster) -> api.Student:
    """Fill in the names that nobody has given. Formgrader shows "last, first", and "None" for one that is absent."""
    if row.first_name in (None, "", NO_NAME) and row.last_name in (None, row.id):
        row.first_name, _, row.last_name = ((roster[row.id].name if row.id in roster else "") or row.id).rpartition(" ")
    row.first_name = row.first_name or NO_NAME
    return row


def _leave_comment(comment: api.Comment, text: str | None) -> None:
    """Formgrader shows the automatic comment in an empty box. Feedback shows it only if the manual one is None."""
    was_for_staff, is_for_staff = ((each or "").startswith(NOTE_TO_STAFF) for each in (comment.auto_comment, text))
    if not comment.manual_comment and was_for_staff != is_for_staff:
        comment.manual_comment = "" if is_for_staff else None
    comment.auto_comment = text


def _comment(record: Record, task: TaskRecord) -> str | None:
    if task.points is None and record.unreadable:
        return " ".join(record.unreadable)
    if task.doubt:
        why = "its marks may be too low" if task.faults or not task.points else "the judge could not read all of it"
        return f"{NOTE_TO_STAFF}, as {why}. {task.doubt}"
    return None if task.attempted else "No response."
