"""Reads folders and zips from outside, refusing what could do harm. Nothing is unpacked to disk here."""

import io
import os
import re
import stat
import unicodedata
import zipfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from hangman_lib.language import N_
from hangman_lib.source.code_file import Unreadable
from hangman_lib.source.saved_folder import LEFT_OUT

MB = 2**20
LARGEST_FILE = 100 * MB
UTF8_NAMES = 0x800
NO_YEAR = 1980
LINK = N_("{file} is a link or a device, not a file.")
CANNOT_BE_OPENED = N_("{file} cannot be opened: {error}.")
TOO_LARGE = N_("{file} is larger than {most} MB.")
EARLIER = ".earlier"  # where a student's attempts are kept
NEVER_READ = {EARLIER, ".ipynb_checkpoints", ".venv", "venv", "site-packages", "__pycache__", "__MACOSX"}

PathTest = Callable[[PurePosixPath], bool]


class Refused(Unreadable):
    """A file or archive will not be read."""


class Limits(NamedTuple):
    files: int
    size: int


@dataclass(frozen=True)
class Entry:
    """A file in a folder or zip. `read` raises Refused for one that is a link, too large or damaged."""

    path: PurePosixPath
    size: int
    read: Callable[[], bytes]
    open: Callable[[], IO[bytes]] | None = None  # for what is too large to read at once
    stamped: datetime | None = None  # only from a zip: copying a folder changes its times


def refused_entry(path: PurePosixPath, reason: Refused) -> Entry:
    def refuse() -> bytes:
        raise reason

    return Entry(path, 0, refuse)


def too_many_files(limits: Limits) -> Refused:
    return Refused(N_("{file} holds more than {most} files."), most=f"{limits.files:,}")


def too_large_unpacked(limits: Limits) -> Refused:
    return Refused(N_("{file} unpacks to more than {most} MB."), most=f"{limits.size // MB:,}")


def is_clutter(path: PurePosixPath) -> bool:
    return any(part in LEFT_OUT or part.startswith(".") for part in path.parts)


def is_never_read(path: PurePosixPath) -> bool:
    """Of the clutter, a notebook may well open the rest, such as .env."""
    return not NEVER_READ.isdisjoint(path.parts)


def folder_entries(folder: Path, limits: Limits, leave_out: PathTest = is_clutter) -> list[Entry]:
    return _within(limits, _walk(folder, PurePosixPath(), leave_out))


def zip_entries(source: bytes | IO[bytes], limits: Limits, leave_out: PathTest = is_clutter) -> list[Entry]:
    try:
        archive = zipfile.ZipFile(io.BytesIO(source) if isinstance(source, bytes) else source)
    except (zipfile.BadZipFile, ValueError, OSError, NotImplementedError):
        raise Refused(N_("{file} is a damaged zip, or no zip at all.")) from None
    return _within(limits, _members(archive, leave_out))


def _within(limits: Limits, entries: Iterator[Entry]) -> list[Entry]:
    kept, size = [], 0
    for entry in entries:
        kept.append(entry)
        size += entry.size
        if len(kept) > limits.files:
            raise too_many_files(limits)
        if size > limits.size:
            raise too_large_unpacked(limits)
    return sorted(kept, key=lambda entry: entry.path)


def _walk(folder: Path, below: PurePosixPath, leave_out: PathTest) -> Iterator[Entry]:
    for found in os.scandir(folder):
        path = below / unicodedata.normalize("NFC", found.name)
        if leave_out(path):
            continue
        if found.is_dir(follow_symlinks=False):
            yield from _walk(Path(found), path, leave_out)
        elif found.is_file(follow_symlinks=False):
            yield Entry(path, found.stat().st_size, partial(_read_file, Path(found)), partial(io.FileIO, found))
        else:
            yield refused_entry(path, Refused(LINK))


def _members(archive: zipfile.ZipFile, leave_out: PathTest) -> Iterator[Entry]:
    for member in archive.infolist():
        path = PurePosixPath(name_of(member))
        if path.is_absolute() or ".." in path.parts or re.match("[A-Za-z]:/", str(path)):
            raise Refused(N_("{file} holds a path that leaves its folder ({path})."), path=path)
        if path.parts and not member.filename.endswith(("/", "\\")) and not leave_out(path):
            if stat.S_ISLNK(member.external_attr >> 16):
                yield refused_entry(path, Refused(LINK))
            else:
                opener = partial(_open_member, archive, member)
                yield Entry(path, member.file_size, partial(_read_member, opener), opener, _time_of(member))


def _time_of(member: zipfile.ZipInfo) -> datetime | None:
    with suppress(ValueError):
        return datetime(*member.date_time) if member.date_time[0] > NO_YEAR else None
    return None


def name_of(member: zipfile.ZipInfo) -> str:
    name = member.filename
    if not member.flag_bits & UTF8_NAMES:
        with suppress(UnicodeError):  # macOS and many servers write UTF-8 without saying so
            name = name.encode("cp437").decode()
    return unicodedata.normalize("NFC", name).replace("\\", "/")


def _read_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return _read_limited(file)
    except OSError as error:
        raise Refused(CANNOT_BE_OPENED, error=error.strerror) from None


def _open_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    if member.flag_bits & 1:
        raise Refused(N_("{file} is locked with a password."))
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # the others unpack without a bound
        raise Refused(N_("{file} is compressed in an unusual way: zip it again."))
    return archive.open(member)


def _read_member(opener: Callable[[], IO[bytes]]) -> bytes:
    try:
        with opener() as file:
            return _read_limited(file)
    except Refused:
        raise
    except Exception:  # zipfile and zlib have many ways to say it
        raise Refused(N_("{file} is damaged inside its zip.")) from None


def _read_limited(file: IO[bytes]) -> bytes:
    data = bytearray()
    while piece := file.read(MB):
        data += piece
        if len(data) > LARGEST_FILE:
            raise Refused(TOO_LARGE, most=LARGEST_FILE // MB)
    return bytes(data)
