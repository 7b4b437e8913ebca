"""Collects the code in one student's folder, whatever shape it came in."""

import hashlib
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path, PurePosixPath

from autograder.course.folder import Course
from autograder.course.plain import PlainAssignment
from autograder.course.storage import any_length
from autograder.intake.archives import (
    CANNOT_BE_OPENED,
    MB,
    Entry,
    Limits,
    Refused,
    folder_entries,
    is_clutter,
    is_never_read,
    zip_entries,
)
from hangman_lib.judging.assignment import Assignment
from hangman_lib.language import N_, tr
from hangman_lib.settings import FILE as SETTINGS_FILE
from hangman_lib.source.code import MOST_DATA, named_in
from hangman_lib.source.code_file import CODE_SUFFIXES, EMPTY, MANIFEST, CodeFile, Unreadable, read_code

LIMITS = Limits(files=2000, size=300 * MB)
ROOMY = Limits(files=100_000, size=1000 * MB)  # a plain assignment's data is handed back with it
DEEPEST_ZIP = 3
TOP = PurePosixPath()  # of a submission, outside any zip
# Translators: it stands in place of {file}, in the messages on what cannot be read.
THE_WHOLE = N_("The submission")
# nbgrader's own files, which travel with a submission.
STAMPS = ("timestamp.txt", "submission_secret.txt")
# Stands in for a file that could not be copied out of a download, and holds the reason.
REFUSED_SUFFIX = ".refused"
# Browsers and mail programs add these endings to a notebook's name.
PERHAPS_CODE = ("", ".txt", ".json", ".bin", ".download")


@dataclass
class Submission:
    """`unreadable` are sentences about files that should hold code, and `others` the names of files that do not.

    `blank` are those sentences that are about empty files. `data` holds those of the others that the code may open.
    If it `is_whole_folder`, as for a plain assignment, the code may open any file, even a hidden one or a zip.
    """

    files: list[CodeFile] = field(default_factory=list)
    stamps: dict[str, bytes] = field(default_factory=dict)
    unreadable: list[str] = field(default_factory=list)
    others: list[str] = field(default_factory=list)
    hand_ins: list[str] = field(default_factory=list)  # the zips that `hand_in` made
    blank: list[str] = field(default_factory=list)
    room: Limits = LIMITS
    is_whole_folder: bool = False
    _in_english: list[str] = field(default_factory=list)  # so that the digest is the same in any language
    _other_entries: dict[str, Entry] = field(default_factory=dict)
    _folders: dict[PurePosixPath, list[Entry]] = field(default_factory=dict)  # all that is at the top, and in each zip

    @cached_property
    def data(self) -> dict[str, bytes]:
        data, room = {}, MOST_DATA
        source = "\n".join(cell for file in self.files for cell in file.cells)
        for name in named_in(source, self.others):
            if (room := room - self._other_entries[name].size) >= 0:
                with suppress(Refused):
                    data[name] = self._other_entries[name].read()
        return data

    @property
    def unused(self) -> list[str]:
        """The other files that the code does not open."""
        return [name for name in self.others if name not in self.data]

    @property
    def is_empty(self) -> bool:
        return not (self.files or self.unreadable or self.others)

    @property
    def digest(self) -> str:
        contents = {file.name: file.data for file in self.files} | self.stamps | self.data
        contents |= {name: data for name, data in self.contents_of(TOP).items() if name not in contents}
        hashed = {name: hashlib.sha256(data).hexdigest() for name, data in contents.items()}
        return hashlib.sha256(ascii([hashed, self._in_english, self.others]).encode()).hexdigest()

    def contents_of(self, folder: PurePosixPath) -> dict[str, bytes]:
        """Return every file under a folder, which may lie in a zip, by its path from there."""
        inside = next((each for each in (folder, *folder.parents) if each in self._folders), TOP)
        contents = {}
        for entry in self._folders.get(inside, ()):
            if (path := inside / entry.path).is_relative_to(folder):
                with suppress(Refused):
                    contents[str(path.relative_to(folder))] = entry.read()
        return contents

    def add(self, entries: list[Entry], inside: PurePosixPath = TOP, depth: int = 0) -> None:
        self.room = Limits(self.room.files - len(entries), self.room.size - sum(entry.size for entry in entries))
        for entry in entries:
            try:
                self._add(entry, inside / entry.path, depth)
            except Unreadable as reason:
                self.refuse(inside / entry.path, reason)

    def add_all(self, listed: Callable[..., list[Entry]], inside: PurePosixPath = TOP, depth: int = 0) -> None:
        """Add a folder or a zip. `listed` takes limits and what to leave out, and returns its entries."""
        entries = listed(self.room, is_clutter)
        if self.is_whole_folder:
            self._folders[inside] = entries
            with suppress(Refused, OSError):  # hidden files never cost the rest
                self._folders[inside] = listed(self.room, is_never_read)
        self.add(entries, inside, depth)

    def refuse(self, file: object, reason: Unreadable) -> None:
        """`file` is its name, or THE_WHOLE."""
        self.unreadable.append(reason.about(tr(THE_WHOLE) if str(file) == THE_WHOLE else file))
        self._in_english.append(f"{file} {reason}.")
        self.blank += self.unreadable[-1:] * (reason.why == EMPTY)

    def _add(self, entry: Entry, path: PurePosixPath, depth: int) -> None:
        name, suffix = str(path), path.suffix.lower()
        if name in STAMPS:
            self.stamps[name] = entry.read()[:200]
        elif path.name == SETTINGS_FILE:  # it comes along with a whole folder, and only the course's own counts
            pass
        elif suffix == REFUSED_SUFFIX:
            self.refuse(path.with_suffix(""), _as_stored(entry.read()[:200].decode(errors="replace")))
        elif suffix == ".zip":
            if depth == DEEPEST_ZIP:
                raise Refused(N_("{file} lies inside more than {most} zips."), most=DEEPEST_ZIP)
            data = entry.read()
            self.add_all(partial(zip_entries, data), path, depth + 1)
            if MANIFEST.encode() in data:
                self.hand_ins.append(name)
        elif suffix in CODE_SUFFIXES or (suffix in PERHAPS_CODE and _looks_like_code(entry.read())):
            self.files.append(read_code(name, entry.read()))
        else:
            self.others.append(name)
            self._other_entries[name] = entry


def handed_in_by(student: str, course: Course, assignment: Assignment) -> Submission:
    return read_submission(course.submitted(assignment, student), isinstance(assignment, PlainAssignment))


def read_submission(folder: Path, is_whole_folder: bool = False) -> Submission:
    submission = Submission(room=ROOMY if is_whole_folder else LIMITS, is_whole_folder=is_whole_folder)
    try:
        if folder.is_symlink():
            raise Refused(N_("{file} is a link."))
        submission.add_all(partial(folder_entries, any_length(folder)))
    except Refused as reason:
        submission.refuse(THE_WHOLE, reason)
    except (OSError, RecursionError) as error:
        submission.refuse(THE_WHOLE, Refused(CANNOT_BE_OPENED, error=getattr(error, "strerror", "too deep")))
    return submission


def _as_stored(reason: str) -> Refused:
    """Return the message whose English is in a .refused file. Any number in it is a limit, which fills {most}."""
    first, *rest = re.split(r"(\d[\d,]*)", reason.replace("{", "{{").replace("}", "}}"), maxsplit=1)
    return Refused(f"{{file}} {first}{{most}}{rest[1]}.", most=rest[0]) if rest else Refused(f"{{file}} {first}.")


def _looks_like_code(data: bytes) -> bool:
    return re.search(rb'"cell_type"\s*:|^def \w+\(', data, re.MULTILINE) is not None
