"""Writes each student's page of feedback, and the zips that an LMS takes them back in."""

from collections.abc import Iterable
from pathlib import Path

from autograder.course.bundles import zipped
from autograder.course.folder import Course
from autograder.course.roster import load_roster
from autograder.course.storage import write_atomically
from autograder.grading.records import Record
from autograder.reports.pages import render
from autograder.scores.standings import Standing
from hangman_lib.judging.task import Assignment


def write_feedback(course: Course, assignment: Assignment, standings: Iterable[Standing]) -> list[Path]:
    """Return the folder of pages, and after it any zips. nbgrader's own feedback/ folder is left to nbgrader."""
    folder = course.root / "feedback_pages" / assignment.name
    pages = {}
    for standing in standings:
        if record := Record.load(course.record(assignment, standing.student)):
            page = render("feedback.html", assignment=assignment, standing=standing, record=record)
            pages[standing.student] = folder / f"{standing.student}.html"
            write_atomically(pages[standing.student], page)
    roster = load_roster(course, assignment)
    written = [folder]
    for system in sorted({person.system for person in roster.values() if person.feedback_name}):
        names = {id_: person.feedback_name for id_, person in roster.items() if person.system == system}
        written.append(folder.with_name(f"{assignment.name}-{system}.zip"))
        write_atomically(
            written[-1], zipped({names[id_]: page.read_bytes() for id_, page in pages.items() if names.get(id_)})
        )
    return written
