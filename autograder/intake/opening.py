"""Lists the files of a download, and steps into the folders and zips that wrap it."""

import os
import re
import shutil
import tempfile
import unicodedata
import zipfile
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from typing import IO

from autograder.course.storage import any_length
from autograder.intake import archives
from autograder.intake.archives import LARGEST_FILE, MB, Entry, Limits, Refused, is_clutter, too_large_unpacked
from hangman_lib.language import N_

LIMITS = Limits(files=200_000, size=20_000 * MB)
# A file that is too large is never unpacked. It costs its student, and does not count against the download.
COUNT_ONLY = Limits(LIMITS.files, 2**80)
WORK = re.compile(r"(.+?)(?:\.zip|\.(?:ipynb|py)(?:\.(?:txt|json|bin|download|zip))?)", re.IGNORECASE | re.DOTALL)


def is_work(entry: Entry) -> bool:
    is_link_to_folder = entry.open is None and not entry.path.suffix
    return len(entry.path.parts) > 1 or is_link_to_folder or WORK.fullmatch(entry.path.name) is not None


@dataclass(frozen=True)
class Level:
    """The files in a folder or zip called `name`. `folders` are all of its folders, with or without files."""

    name: str
    entries: list[Entry]
    folders: frozenset[PurePosixPath]

    @property
    def work(self) -> list[Entry]:
        return list(filter(is_work, self.entries))

    @property
    def filled_folders(self) -> set[str]:
        return {entry.path.parts[0] for entry in self.entries if len(entry.path.parts) > 1}

    @property
    def empty_folders(self) -> list[str]:
        return sorted({folder.parts[0] for folder in self.folders} - {entry.path.parts[0] for entry in self.entries})

    def inside(self, folder: str) -> "Level":
        entries = [replace(e, path=e.path.relative_to(folder)) for e in self.entries if e.path.parts[0] == folder]
        folders = (path.relative_to(folder) for path in self.folders if path.parts[0] == folder and path.parts[1:])
        return Level(folder, entries, frozenset(folders))


def open_download(download: Path, stack: ExitStack) -> Level:
    if not download.is_dir():
        return _zip_level(download.stem, stack.enter_context(download.open("rb")))
    download = any_length(download)
    entries, folders = _checked(archives.folder_entries(download, COUNT_ONLY)), set()
    for parent, names, _ in os.walk(download):
        names[:] = [name for name in names if not is_clutter(PurePosixPath(name))]
        folders.add(Path(parent).relative_to(download).as_posix())
    return Level(download.resolve().name, entries, _visible(folders))


def open_inner_zip(entry: Entry, stack: ExitStack) -> Level:
    """A class's zip may be far larger than any one file, so it goes through a temporary file and not memory."""
    if entry.size > LIMITS.size:
        raise too_large_unpacked(LIMITS)
    copy = stack.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
    if entry.open is None:
        copy.write(entry.read())
    else:
        try:
            with entry.open() as source:
                shutil.copyfileobj(source, copy)
        except (Refused, OSError):
            raise
        except Exception:  # zipfile and zlib have many ways to say it
            raise Refused(N_("{file} is damaged inside its zip.")) from None
    return _zip_level(entry.path.stem, copy)


def _zip_level(name: str, file: IO[bytes]) -> Level:
    entries = _checked(archives.zip_entries(file, COUNT_ONLY))
    with zipfile.ZipFile(file) as archive:
        paths = [archives.name_of(member) for member in archive.infolist()]
    # Of a hidden file, only the folders above it are of interest.
    return Level(name, entries, _visible({re.split(r"/(?:\.|[^/]*$)", path)[0] for path in paths if "/" in path}))


def _visible(folders: set[str]) -> frozenset[PurePosixPath]:
    paths = (PurePosixPath(unicodedata.normalize("NFC", folder)) for folder in folders)
    return frozenset(path for path in paths if path.parts and not is_clutter(path))


def _checked(entries: list[Entry]) -> list[Entry]:
    if sum(entry.size for entry in entries if entry.size <= LARGEST_FILE) > LIMITS.size:
        raise too_large_unpacked(LIMITS)
    return entries
