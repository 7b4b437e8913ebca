"""A course folder: an ordinary nbgrader course, plus a record of its format and its secret seed."""

import hashlib
import hmac
import json
import os
import sqlite3
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from autograder.course.errors import CourseError
from autograder.course.gradebook_view import follow_log, tell_restored
from autograder.course.storage import is_allowed, read_versioned, share, write_atomically
from autograder.course.troubles import not_writable
from hangman_lib.judging.assignment import Assignment

FORMAT = 3  # 2 adds `adopted`, and 3 `first_names`. Each is written only where it is needed
RECORD = "hangman-course.json"
COURSE_ID = "hangman_course"
LONGEST_ID = 240  # bytes: a file's name has 255, and we add to it


@dataclass(frozen=True)
class Course:
    root: Path
    seed: str
    id: str = COURSE_ID  # nbgrader's
    is_adopted: bool = False
    first_names: tuple[tuple[str, str], ...] = ()  # of each renamed assignment, after its present name

    @classmethod
    def open(cls, root: Path) -> "Course":
        def parse(fields: dict[str, Any]) -> Course:
            seed, first_names = str(fields["seed"]), tuple(fields.get("first_names", {}).items())
            return cls(root.resolve(), seed, fields.get("adopted", COURSE_ID), "adopted" in fields, first_names)

        course = read_versioned(root / RECORD, FORMAT, parse, "Restore it from a backup: it holds the course's seed.")
        if not course:
            remedy = "Give --course, or run `hangman-course init`."
            raise CourseError(f"{root} is not a course: it has no {RECORD}. {remedy}")
        return course

    def save(self) -> None:
        fields: dict[str, Any] = {"format": 2, "adopted": self.id} if self.is_adopted else {"format": 1}
        if self.first_names:
            fields |= {"format": FORMAT, "first_names": dict(self.first_names)}
        write_atomically(self.root / RECORD, json.dumps(fields | {"seed": self.seed}) + "\n", mode=0o600)

    def first_name(self, name: str) -> str:
        """Return what an assignment was called before any renaming."""
        return dict(self.first_names).get(name, name)

    def with_first_name(self, name: str, first: str, instead_of: str) -> "Course":
        names = dict(self.first_names) | {instead_of: instead_of, name: first}
        return replace(self, first_names=tuple(pair for pair in names.items() if pair[0] != pair[1]))

    def hidden_cases(self, name: str) -> str:
        """Return the seed of an assignment's hidden cases. It tells nothing of the course's, or of another's."""
        return hmac.new(self.seed.encode(), self.first_name(name).encode(), hashlib.sha256).hexdigest()[:24]

    @property
    def gradebook(self) -> Path:
        return self.root / "gradebook.db"

    @property
    def is_read_only(self) -> bool:
        return not all(is_allowed(path, os.W_OK) for path in (self.root, self.gradebook) if path.exists())

    def authored(self, name: str) -> Path:
        return self.root / "assignments" / name

    @property
    def own_assignments(self) -> list[str]:
        """The folders in assignments/, which hold the instructor's own."""
        folders = (path for path in self.root.glob("assignments/*") if path.is_dir())
        return sorted(folder.name for folder in folders if not folder.name.startswith((".", "_")))

    def source(self, name: str) -> Path:
        return self.root / "source" / name

    def release(self, name: str) -> Path:
        return self.root / "release" / name

    def build(self, name: str) -> Path:
        return self.root / "builds" / f"{name}.json"

    def submitted(self, assignment: Assignment, student: str) -> Path:
        """Of two folders whose names differ only in how an accent is encoded, return the one changed last."""
        folders = self.folders_of(assignment, student) or [self.root / "submitted" / student / assignment.name]
        return max(folders, key=_last_change) if folders[1:] else folders[0]

    def folders_of(self, assignment: Assignment, student: str) -> list[Path]:
        folders = (self.root / "submitted" / name / assignment.name for name in _spellings(student))
        return list({folder.stat().st_ino: folder for folder in folders if folder.exists()}.values())

    def student_called(self, name: str) -> str:
        """Return the one id for a name, however its accents are encoded: that with results, or else with a folder."""
        if len(spellings := _spellings(name)) == 1:
            return name
        known = [path.stem for path in self.root.glob("results/*/*.json")]
        folders = [path.name for path in self.root.glob("submitted/*")]
        return next((each for names in (known, folders) for each in spellings if each in names), spellings[0])

    def autograded(self, assignment: Assignment, student: str) -> Path:
        return self.root / "autograded" / student / assignment.name

    def record(self, assignment: Assignment, student: str) -> Path:
        return self.root / "results" / assignment.name / f"{student}.json"

    def file(self, pattern: str, assignment: Assignment) -> Path:
        return self.root / pattern.format(assignment.name)

    def unfinished(self, name: str) -> Path:
        """Return the file that exists while the scores may be behind, and may say why."""
        return self.root / "results" / f".{name}-unfinished"

    def students(self, assignment: Assignment) -> list[str]:
        """Return who has a folder for the assignment."""
        folders = self.root.glob(f"submitted/*/{assignment.name}")
        return sorted({self.student_called(each.parent.name) for each in folders if can_be_an_id(each.parent.name)})

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other runs out of the course, waiting for one that is in it. The lock ends with its process."""
        from filelock import FileLock, Timeout

        if self.is_read_only:
            raise not_writable(self.root, self.gradebook if is_allowed(self.root, os.W_OK) else self.root)
        lock = FileLock(self.root / ".lock")
        try:
            held = lock.acquire(blocking=False)
        except Timeout:
            print("Another run is using this course. Waiting for it to finish.", file=sys.stderr)
            held = lock.acquire()
        with held:
            share(self.root / ".lock")
            self._follow_log()
            yield
            self._follow_log()  # a build may have renamed a cell, or made the gradebook

    def _follow_log(self) -> None:
        with suppress(sqlite3.Error):  # whoever needs the gradebook waits for it, or says what is wrong
            tell_restored(follow_log(self.gradebook, seconds_to_wait=1))


def can_be_an_id(name: str) -> bool:
    """False for a hidden folder, and for a name that the gradebook or a record's file could not take."""
    encoded = name.encode(errors="replace")
    return not name.startswith(".") and encoded.decode() == name and len(encoded) <= LONGEST_ID


def _spellings(name: str) -> list[str]:
    return list(dict.fromkeys([unicodedata.normalize("NFC", name), unicodedata.normalize("NFD", name), name]))


def _last_change(folder: Path) -> float:
    return max(path.lstat().st_mtime for path in (folder, *folder.glob("*")))
