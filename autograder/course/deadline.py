"""An assignment's terms for late work, kept in deadlines/ASSIGNMENT.json.

The due date, extensions and penalties themselves go into the gradebook, so that both exports agree. This file holds
what it has no column for: the time zone, the rate, and extensions given before a student has handed in. It also has a
copy of the due date, which format 1 lacks.
"""

import json
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from autograder.course.errors import CourseError
from autograder.course.folder import Course
from autograder.course.roster import load_roster
from autograder.course.storage import read_versioned, write_atomically
from hangman_lib.judging.assignment import Assignment

FILE, FORMAT = "deadlines/{}.json", 2
OUR_ENDING = b".000000 UTC"


@dataclass(frozen=True)
class Terms:
    zone: str = "UTC"
    points_a_day: float = 0
    extensions: dict[str, float] = field(default_factory=dict)  # days, by student
    due: str = ""  # in UTC
    entered_in: str = ""  # the id of the gradebook's row that last had it

    def in_utc(self, moment: datetime) -> datetime:
        """Return `moment` as nbgrader keeps times. One without a zone is read in the course's."""
        try:
            zone = ZoneInfo(self.zone)
        except (ZoneInfoNotFoundError, ValueError, OSError):
            raise CourseError(f"{self.zone!r} is not a time zone. Name one such as Europe/London, or UTC.") from None
        return moment.replace(tzinfo=moment.tzinfo or zone).astimezone(UTC).replace(tzinfo=None)


def load_terms(course: Course, assignment: Assignment) -> Terms:
    remedy = "Delete it, and set the due date and extensions again."
    return read_versioned(course.file(FILE, assignment), FORMAT, lambda fields: Terms(**fields), remedy) or Terms()


def save_terms(course: Course, assignment: Assignment, terms: Terms) -> None:
    write_atomically(course.file(FILE, assignment), json.dumps({"format": FORMAT, **asdict(terms)}, indent=1))


def stamp_downloads(course: Course, assignment: Assignment) -> None:
    """Give each submission whose download had a time the timestamp.txt that nbgrader reads. One by hand stays."""
    terms = load_terms(course, assignment)
    for student, person in load_roster(course, assignment).items():
        path = course.submitted(assignment, student) / "timestamp.txt"
        if person.handed_in and path.parent.is_dir():
            stamp = f"{terms.in_utc(datetime.fromisoformat(person.handed_in)):%Y-%m-%d %H:%M:%S}".encode() + OUR_ENDING
            if not path.exists() or (_is_ours(path) and path.read_bytes() != stamp):
                write_atomically(path, stamp)


def take_back_stamp(folder: Path) -> None:
    if (path := folder / "timestamp.txt").exists() and _is_ours(path):
        path.unlink()


def _is_ours(stamp: Path) -> bool:
    return stamp.read_bytes().endswith(OUR_ENDING)
