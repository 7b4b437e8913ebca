"""Each student's standing on an assignment, as the gradebook has it after any marking by hand."""

from typing import Any

from autograder.course.folder import Course
from autograder.course.plain import PlainAssignment
from autograder.course.roster import load_roster, other_rosters
from autograder.course.times import moment_of
from autograder.grading.records import Record, Standing
from autograder.scores.gradebook import Book, score_of
from autograder.scores.penalties import enter_penalties
from hangman_lib.judging.assignment import Assignment


def standings_in(book: Book, course: Course, assignment: Assignment) -> list[Standing]:
    """Return everyone's standing, after bringing late penalties into line with the scores."""
    names, submissions, handed_in = book.names(), book.submissions(), set(course.students(assignment))
    doubles = _perhaps_here_under_another_id(course, assignment) - submissions.keys()
    everyone = sorted(handed_in | (names.keys() - doubles))
    records = {student: Record.load(course.record(assignment, student)) for student in everyone}
    for student, submission in submissions.items():
        if record := records.get(student):  # an earlier release may have misread the time
            submission.timestamp = moment_of(record.timestamp, *book.zones)
    enter_penalties(book, course, assignment)
    standings, roster = [], load_roster(course, assignment)
    for student, record in records.items():
        if student in names and student in submissions:
            standings.append(_standing(book, submissions[student], names[student], record, assignment))
        else:
            name = names.get(student, roster[student].name if student in roster else "")
            is_waiting = student in handed_in and not (record and record.status == "missing")
            status = "ungraded" if is_waiting else "missing"
            standings.append(Standing(student, name, status, book.max_points, record=record))
    return standings


def totals_in(book: Book) -> dict[str, float]:
    """Return what the gradebook adds up for each student who has a score."""
    totals = {}
    for student, submission in book.submissions().items():
        scores = [score_of(grade) for notebook in submission.notebooks for grade in notebook.grades]
        if any(score is not None for score in scores):
            totals[student] = round(sum(score or 0 for score in scores) - _penalty_of(submission), 6)
    return totals


def _penalty_of(submission: Any) -> float:
    return float(sum(notebook.late_submission_penalty or 0 for notebook in submission.notebooks))


def _perhaps_here_under_another_id(course: Course, assignment: Assignment) -> set[str]:
    """Moodle's namesakes and anonymous students get an id for each assignment, and are not missing from the others."""
    here = {person.name for person in load_roster(course, assignment).values() if person.system == "moodle"}
    return {
        student
        for roster in other_rosters(course, assignment)
        for student, person in roster.items()
        if person.system == "moodle" and here and (not person.name or here & {"", person.name})
    }


def _standing(book: Book, submission: Any, name: str, record: Record | None, assignment: Assignment) -> Standing:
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
    elif not record and isinstance(assignment, PlainAssignment):  # nbgrader graded it, or failed to
        status = "ungraded" if {scores.get(task.name) for task in assignment.tasks} == {None} else status
    elif not record and None in scores.values():
        status = "unreadable"
    penalty = _penalty_of(submission)
    total = round(sum(score or 0 for score in scores.values()) - penalty, 6)
    comments = {
        book.label(book.answer_cells[comment.cell_id]).removesuffix("_answer"): comment.manual_comment
        for notebook in submission.notebooks
        for comment in notebook.comments
        if comment.manual_comment
    }
    doubts = {task: why for task, why in (record.doubts if record else {}).items() if task not in by_hand}
    with_extra = {cell for cell, grade in grades.items() if grade.extra_credit and scores[cell] is not None}
    to_review = {cell for cell in by_hand | (with_extra - doubts.keys()) if grades[cell].needs_manual_grade}
    to_review |= {cell for cell in by_hand if grades[cell].manual_score > maxima[cell]}
    return Standing(
        submission.student_id,
        name,
        status,
        book.max_points,
        points=total if status == "graded" else None,
        penalty=penalty,
        tasks=scores,
        comments=comments,
        maxima=maxima,
        bad_timestamp=bool(record and record.timestamp and not moment_of(record.timestamp, *book.zones)),
        doubts=doubts,
        to_review=sorted(to_review),
        by_hand=by_hand,
        extra_credit={cell: grades[cell].extra_credit for cell in with_extra},
        record=record,
        is_late=bool(submission.timestamp and submission.total_seconds_late),
    )
