"""Who is who in an LMS download, kept in rosters/ASSIGNMENT.json. Students graded without a download are not in it.

Who handed in nothing is kept in results/ASSIGNMENT-absent.json. Only an LMS's gradebook lists the whole class.
"""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import Any

from autograder.course.errors import CourseError
from autograder.course.folder import Course
from autograder.course.storage import read_versioned, write_atomically
from hangman_lib.judging.assignment import Assignment

FILE, FORMAT = "rosters/{}.json", 2  # adds `group`
ABSENTEES, ABSENTEES_FORMAT = "results/{}-absent.json", 1
DOWNLOAD_AGAIN = "Restore it, or delete it and grade the downloads again."


@dataclass(frozen=True)
class Person:
    """`key` is the system's own: Canvas's user id, Moodle's participant number, Blackboard's username, or the first
    number of a Brightspace folder. For a plain download it is the name of the student's file or folder.
    """

    system: str  # canvas, moodle, blackboard, brightspace or plain
    key: str
    name: str = ""  # as the download gives it; empty if anonymous
    handed_in: str = ""  # ISO 8601, with no zone where the download gives none
    marked_late: bool = False
    feedback_name: str = ""  # the page's path in a zip for the system's bulk feedback upload, if it has one
    group: str = ""  # where the download names both it and its members


Roster = dict[str, Person]  # by student id


def load_roster(course: Course, assignment: Assignment) -> Roster:
    def parse(fields: dict[str, Any]) -> Roster:
        return {student: Person(**person) for student, person in fields["students"].items()}

    return read_versioned(course.file(FILE, assignment), FORMAT, parse, DOWNLOAD_AGAIN) or {}


def all_rosters(course: Course) -> dict[str, Roster]:
    names = sorted(path.stem for path in course.root.glob(FILE.format("*")))
    return {name: load_roster(course, Assignment(name, name, (), {})) for name in names}


def other_rosters(course: Course, assignment: Assignment) -> list[Roster]:
    return [roster for name, roster in all_rosters(course).items() if name != assignment.name]


def save_roster(course: Course, assignment: Assignment, roster: Roster) -> None:
    students = {student: asdict(person) for student, person in sorted(roster.items())}
    write_atomically(course.file(FILE, assignment), json.dumps({"format": FORMAT, "students": students}, indent=1))


def save_absentees(course: Course, assignment: Assignment, names: Sequence[str]) -> None:
    fields = {"format": ABSENTEES_FORMAT, "absent": names, "present": course.students(assignment)}
    with suppress(OSError):  # the course may be read-only
        write_atomically(course.file(ABSENTEES, assignment), json.dumps(fields))


def load_absentees(course: Course, assignment: Assignment) -> list[str] | None:
    """Return None if they are not known, or if others have handed in since."""
    with suppress(CourseError):
        fields = read_versioned(course.file(ABSENTEES, assignment), ABSENTEES_FORMAT, dict, remedy="") or {}
        if fields.get("present") == course.students(assignment):
            return fields.get("absent")
    return None
