"""A course folder: an ordinary nbgrader course, plus a record of its format and its secret seed."""

import hashlib
import hmac
import json
import os
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from autograder.course.errors import CourseError
from autograder.course.hand_marks import copy_marks
from autograder.course.storage import read_versioned, share
from hangman_lib.judging.assignment import Assignment

FORMAT = 2  # adds `adopted`, and is written only where that is needed
RECORD = "hangman-course.json"
COURSE_ID = "hangman_course"
LONGEST_ID = 240  # bytes: a file's name has 255, and we add to it


@dataclass(frozen=True)
class Course:
    root: Path
    seed: str
    id: str = COURSE_ID  # nbgrader's
    is_adopted: bool = False

    @classmethod
    def open(cls, root: Path) -> "Course":
        def parse(fields: dict[str, Any]) -> Course:
            return cls(root.resolve(), str(fields["seed"]), fields.get("adopted", COURSE_ID), "adopted" in fields)

        course = read_versioned(root / RECORD, FORMAT, parse, "Restore it from a backup: it holds the course's seed.")
        if not course:
            remedy = "Give --course, or run `hangman-course init`."
            raise CourseError(f"{root} is not a course: it has no {RECORD}. {remedy}")
        return course

    def save(self) -> None:
        path = self.root / RECORD
        path.touch(mode=0o600)
        fields = {"format": FORMAT, "adopted": self.id} if self.is_adopted else {"format": 1}
        path.write_text(json.dumps(fields | {"seed": self.seed}) + "\n", encoding="utf-8")
        share(path)

    def hidden_cases(self, name: str) -> str:
        """Return the seed of an assignment's hidden cases. It tells nothing of the course's, or of another's."""
        return hmac.new(self.seed.encode(), name.encode(), hashlib.sha256).hexdigest()[:24]

    @property
    def gradebook(self) -> Path:
        return self.root / "gradebook.db"

    @property
    def is_read_only(self) -> bool:
        return not all(os.access(path, os.W_OK) for path in (self.root, self.gradebook) if path.exists())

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

        lock = FileLock(self.root / ".lock")
        try:
            held = lock.acquire(blocking=False)
        except Timeout:
            print("Another run is using this course. Waiting for it to finish.", file=sys.stderr)
            held = lock.acquire()
        with held:
            share(self.root / ".lock")
            if self.gradebook.is_file() and not self.is_read_only:
                copy_marks(self.root, self.gradebook)
            yield


def can_be_an_id(name: str) -> bool:
    """False for a hidden folder, and for a name that the gradebook or a record's file could not take."""
    encoded = name.encode(errors="replace")
    return not name.startswith(".") and encoded.decode() == name and len(encoded) <= LONGEST_ID


def _spellings(name: str) -> list[str]:
    return list(dict.fromkeys([unicodedata.normalize("NFC", name), unicodedata.normalize("NFD", name), name]))


def _last_change(folder: Path) -> float:
    return max(path.lstat().st_mtime for path in (folder, *folder.glob("*")))
