"""What the instructor has decided about students, in students.json and in arrangements/ASSIGNMENT.json."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from autograder.course.folder import Course
from autograder.course.storage import read_versioned, write_atomically

STUDENTS, ARRANGEMENTS, FORMAT = "students.json", "arrangements/{}.json", 1


@dataclass(frozen=True)
class TermMark:
    """One that was set by hand. With no `percent`, it takes back those before it."""

    student: str
    percent: float | None
    reason: str
    by: str
    at: str  # in UTC


@dataclass
class Decisions:
    """Each list of `merged` is one person's ids, the main one first. The pairs that are `apart` are two people."""

    merged: list[list[str]] = field(default_factory=list)
    apart: list[list[str]] = field(default_factory=list)
    dropped: list[str] = field(default_factory=list)
    term_marks: list[TermMark] = field(default_factory=list)  # only ever added to

    @classmethod
    def load(cls, course: Course) -> "Decisions":
        def parse(fields: dict[str, Any]) -> Decisions:
            return cls(term_marks=[TermMark(**each) for each in fields.pop("term_marks")], **fields)

        remedy = "Restore it, or delete it and run `merge`, `drop` and `set-term` again."
        return read_versioned(course.root / STUDENTS, FORMAT, parse, remedy) or cls()

    def save(self, course: Course) -> None:
        _save(course.root / STUDENTS, asdict(self))


@dataclass(frozen=True)
class Member:
    """A row of a list of groups. It is matched to a student anew each time, as they may hand in nothing until later."""

    group: str
    name: str
    ids: list[str]


@dataclass
class Arrangements:
    """`excused` has each student's reason. `excused_in_lms` is what the LMS's gradebook last said."""

    excused: dict[str, str] = field(default_factory=dict)
    excused_in_lms: list[str] = field(default_factory=list)
    members: list[Member] = field(default_factory=list)

    @classmethod
    def load(cls, course: Course, name: str) -> "Arrangements":
        def parse(fields: dict[str, Any]) -> Arrangements:
            return cls(members=[Member(**each) for each in fields.pop("members")], **fields)

        remedy = "Restore it, or delete it and run `excuse` and `groups` again."
        return read_versioned(course.root / ARRANGEMENTS.format(name), FORMAT, parse, remedy) or cls()

    def save(self, course: Course, name: str) -> None:
        _save(course.root / ARRANGEMENTS.format(name), asdict(self))


def _save(path: Path, fields: dict[str, Any]) -> None:
    write_atomically(path, json.dumps({"format": FORMAT, **fields}, indent=1))
