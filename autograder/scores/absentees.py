"""Who handed in nothing, kept in results/ASSIGNMENT-absent.json. Only an LMS's gradebook lists the whole class."""

import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from autograder.course.errors import CourseError
from autograder.course.folder import Course
from autograder.course.storage import read_versioned, write_atomically
from hangman_lib.judging.assignment import Assignment

FORMAT = 1


def save_absentees(course: Course, assignment: Assignment, names: Sequence[str]) -> None:
    fields = {"format": FORMAT, "absent": names, "present": course.students(assignment)}
    with suppress(OSError):  # the course may be read-only
        write_atomically(_path(course, assignment), json.dumps(fields))


def load_absentees(course: Course, assignment: Assignment) -> list[str] | None:
    """Return None if they are not known, or if others have handed in since."""
    with suppress(CourseError):
        fields = read_versioned(_path(course, assignment), FORMAT, dict, remedy="") or {}
        if fields.get("present") == course.students(assignment):
            return fields.get("absent")
    return None


def _path(course: Course, assignment: Assignment) -> Path:
    return course.root / "results" / f"{assignment.name}-absent.json"
