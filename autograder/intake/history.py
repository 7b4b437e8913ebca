"""Keeps every attempt of a student under .earlier/, and lays out beside that folder the files to be graded.

Attempts are stored first, then the index, then the graded files. Those are only ever copies of what is stored, so
whatever a kill interrupts can be done again.
"""

import hashlib
import json
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any

from autograder.course.errors import CourseError
from autograder.course.roster import DOWNLOAD_AGAIN, Person
from autograder.course.storage import any_length, make_folder, read_versioned, write_atomically
from autograder.intake.archives import (
    EARLIER,
    LARGEST_FILE,
    MB,
    TOO_LARGE,
    Entry,
    Refused,
    is_clutter,
    refused_entry,
    too_many_files,
)
from autograder.intake.attempts import carried_over
from autograder.intake.handed_in import Attempt
from autograder.intake.portable import Names, short_hash
from autograder.intake.submission import LIMITS, REFUSED_SUFFIX, STAMPS, THE_WHOLE
from hangman_lib.judging.assignment import Assignment

INDEX = "index.json"
FORMAT = 1

Hashes = dict[str, str]  # by path


@dataclass
class Stored:
    """An attempt in .earlier/NAME. `person` is None for what the instructor put in the folder, or changed there."""

    name: str
    rank: str
    files: Hashes
    person: dict[str, Any] | None

    @property
    def is_whole(self) -> bool:
        return not any(path.endswith(REFUSED_SUFFIX) for path in self.files)

    @property
    def is_timed(self) -> bool:
        return bool(self.person and self.person["handed_in"])


@dataclass
class History:
    folder: Path
    attempts: list[Stored] = field(default_factory=list)  # the latest last
    laid_out: Hashes | None = None  # None until the graded files agree with the attempts

    @classmethod
    def load(cls, folder: Path) -> "History":
        folder = any_length(folder)

        def parse(index: dict[str, Any]) -> History:
            return cls(folder, [Stored(**attempt) for attempt in index["attempts"]], index["laid_out"])

        return read_versioned(folder / EARLIER / INDEX, FORMAT, parse, DOWNLOAD_AGAIN) or cls(folder)

    @property
    def person(self) -> Person:
        """The student as the download with the latest attempt gave them."""
        return next(Person(**stored.person) for stored in reversed(self.attempts) if stored.person)

    def take(self, attempts: list[Attempt], assignment: Assignment, notes: list[str]) -> bool:
        """Add the attempts that are new, and return whether the graded files changed."""
        before, new = self._index(), []
        for attempt in attempts:
            stored = _described(attempt)
            if known := next((other for other in self.attempts if other.name == stored.name), None):
                if self._is_latest_again(known, stored):
                    self.attempts.remove(known)
                    new.append(known)
            else:
                self._store(attempt, stored.name)
                new.append(stored)
        changed = False
        if new or self.laid_out is None:
            graded, was_cut_short = _hashes(self.folder), self.laid_out is None
            self._keep_changes_by_hand(graded)
            for each in new:
                self._insert(each, notes)
            self.laid_out = None
            self._save()
            self.laid_out = self._lay_out(assignment, notes)
            changed = was_cut_short or self.laid_out != graded
        if stored.name != next(other.name for other in reversed(self.attempts) if other.person):
            notes.append("This download holds an earlier attempt than the one that is graded.")
        if self._index() != before:
            self._save()
        return changed

    def _insert(self, stored: Stored, notes: list[str]) -> None:
        if later := [n for n, other in enumerate(self.attempts) if stored.rank and other.rank > stored.rank]:
            self.attempts.insert(later[0], stored)
            return
        if stored.is_timed and self.attempts:
            (self.folder / "timestamp.txt").unlink(missing_ok=True)  # even one written by hand was for other work
            if not self.attempts[-1].rank:
                notes.append("This replaces work that came with no time. If that was newer, grade its zip again.")
        self.attempts.append(stored)

    def _is_latest_again(self, known: Stored, again: Stored) -> bool:
        """Note what a download says of work that was seen before. It may undo damage, or be handed in anew."""
        last, latest = self.attempts[-1], next(other for other in reversed(self.attempts) if other.person)
        mends = known.is_whole and not last.is_whole and last.rank <= again.rank
        went_back = again.is_timed and known is not latest and "" < latest.rank < again.rank
        is_better_known = again.rank <= known.rank and again.is_timed and not known.is_timed
        if mends or went_back or is_better_known or not known.rank:
            known.person, known.rank = again.person, again.rank
        elif again.rank == known.rank if again.is_timed else again.rank > known.rank or not known.is_timed:
            known.person = again.person  # the same work is never made later
        return mends or went_back

    def _store(self, attempt: Attempt, name: str) -> None:
        for path, content in _contents(attempt):
            write_atomically(self.folder / EARLIER / name / path, content)
        if attempt.receipt and attempt.files:
            with suppress(Refused):
                write_atomically(self.folder / EARLIER / name / ".receipt.txt", attempt.receipt.read())

    def _keep_changes_by_hand(self, graded: Hashes) -> None:
        """Store the graded files as an attempt of their own, unless they are as we left them."""
        was_cut_short = self.laid_out is None and bool(self.attempts)
        if not graded or graded == self.laid_out:
            return
        if was_cut_short:  # a mixture of attempts, which must not pass for the latest
            known = {digest for stored in self.attempts for digest in stored.files.values()}
            graded = {path: digest for path, digest in graded.items() if digest not in known}
        name = f"found-{short_hash(ascii([len(self.attempts), sorted(graded.items())]), 10)}"
        for path in graded:
            copy = self.folder / EARLIER / name / path
            make_folder(copy.parent)
            copy.unlink(missing_ok=True)
            shutil.copyfile(self.folder / path, copy, follow_symlinks=False)
        if not was_cut_short:
            self.attempts.append(Stored(name, self.attempts[-1].rank if self.attempts else "", graded, None))

    def _lay_out(self, assignment: Assignment, notes: list[str]) -> Hashes:
        folders = [self.folder / EARLIER / stored.name for stored in self.attempts]
        if not folders[-1].is_dir():
            raise CourseError(f"{folders[-1]} is gone. Restore it, or delete {INDEX} beside it and grade again.")
        _clear(self.folder)
        names, laid_out = Names(), {}
        for name, content in _files_to_grade(folders, assignment, notes):
            path = names.claim(PurePosixPath(name))
            write_atomically(self.folder / path, content)
            laid_out[path] = _digest(content)
        return laid_out

    def _index(self) -> str:
        attempts = [asdict(stored) for stored in self.attempts]
        return json.dumps({"format": FORMAT, "attempts": attempts, "laid_out": self.laid_out}, indent=1)

    def _save(self) -> None:
        write_atomically(self.folder / EARLIER / INDEX, self._index())


def _files_to_grade(folders: list[Path], assignment: Assignment, notes: list[str]) -> Iterator[tuple[str, bytes]]:
    for name, path in _files_in(folders[-1]).items():
        if not path.is_symlink():
            yield name, path.read_bytes()
    for name, content in carried_over(assignment, folders, notes):
        yield re.sub(r"(?i)\.zip/", "/", name), content


def _described(attempt: Attempt) -> Stored:
    files = {path: _digest(content) for path, content in _contents(attempt)}
    # A receipt changes when the attempt is given a grade, so it must not tell attempts apart.
    # Nor must Moodle's time, which may be that of the download.
    rank = "" if attempt.named.person.system == "moodle" else attempt.named.rank
    identity = [attempt.named.attempt, rank, sorted(files.items()) if attempt.files else []]
    return Stored(short_hash(ascii(identity), 10), attempt.named.rank, files, asdict(attempt.named.person))


def _contents(attempt: Attempt) -> Iterator[tuple[str, bytes]]:
    """Yield each file under a portable name. For one that cannot be read, yield a stand-in that says why."""
    names = Names()
    for entry in _within_limits(attempt):
        try:
            if entry.size > LARGEST_FILE:
                raise Refused(TOO_LARGE, most=LARGEST_FILE // MB)
            path, content = entry.path, entry.read()
        except Refused as reason:
            path, content = PurePosixPath(f"{entry.path}{REFUSED_SUFFIX}"), str(reason).encode()
        yield names.claim(path), content


def _within_limits(attempt: Attempt) -> list[Entry]:
    if attempt.receipt and not attempt.files:
        return [Entry(PurePosixPath("receipt.txt"), attempt.receipt.size, attempt.receipt.read)]
    size = sum(entry.size for entry in attempt.files if entry.size <= LARGEST_FILE)
    if len(attempt.files) > LIMITS.files or size > LIMITS.size:
        reason = Refused(TOO_LARGE, most=LIMITS.size // MB) if size > LIMITS.size else too_many_files(LIMITS)
        return [refused_entry(PurePosixPath(THE_WHOLE), reason)]
    return attempt.files


def _files_in(folder: Path) -> dict[str, Path]:
    """Return the files that grading would see, without nbgrader's stamps."""
    files = {}
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not is_clutter(PurePosixPath(name))]
        for path in (Path(parent, name) for name in names if not is_clutter(PurePosixPath(name))):
            files[path.relative_to(folder).as_posix()] = path
    return {name: path for name, path in sorted(files.items()) if name not in STAMPS}


def _hashes(folder: Path) -> Hashes:
    files = _files_in(folder).items()
    return {name: "link" if path.is_symlink() else _digest(path.read_bytes()) for name, path in files}


def _clear(folder: Path) -> None:
    for name, path in _files_in(folder).items():
        if os.name == "nt":
            path.chmod(0o644)  # Windows will not delete a read-only file
        path.unlink()
        for parent in PurePosixPath(name).parents[:-1]:
            with suppress(OSError):  # not yet empty
                (folder / parent).rmdir()


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
