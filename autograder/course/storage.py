"""Reads and writes a course's files. A kill or a full disk leaves the old version or the new, and never part of one."""

import io
import json
import os
import shutil
import sqlite3
import stat
import tempfile
import zipfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import Any, TypeVar

from autograder.course.errors import CourseError

Stored = TypeVar("Stored")
LITTER = (".ipynb_checkpoints", "__pycache__", ".DS_Store")


def read_versioned(path: Path, newest: int, parse: Callable[[dict[str, Any]], Stored], remedy: str) -> Stored | None:
    """Return what `parse` makes of a JSON file's fields, or None if there is no such file. `remedy` is for damage."""
    try:
        fields = json.loads(path.read_bytes())
        if (version := fields.pop("format")) > newest:
            raise CourseError(f"{path} was written by a newer hangman-course (format {version}). Upgrade.")
        return parse(fields)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (ValueError, KeyError, TypeError, AttributeError):
        raise CourseError(f"{path} is damaged. {remedy}") from None


def files_in(folder: Path, prefix: str = "") -> dict[str, bytes]:
    paths = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    return {prefix + path.as_posix(): (folder / path).read_bytes() for path in paths if not {*path.parts} & {*LITTER}}


def zipped(files: Mapping[str, bytes]) -> bytes:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            member = zipfile.ZipInfo(name)
            member.external_attr = (0o100755 if content.startswith(b"#!") else 0o100644) << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def share(path: Path) -> None:
    """If a group can write in the folder of `path`, let it write `path` too, whatever this user's umask."""
    folder = path.parent.stat()
    if folder.st_mode & (stat.S_IWGRP | stat.S_IWOTH) == stat.S_IWGRP:
        with suppress(OSError):  # it is another's, or we are not in the group
            os.chown(path, -1, folder.st_gid)
            path.chmod(path.stat().st_mode | (0o070 if path.is_dir() else 0o060))


def is_allowed(path: Path, use: int) -> bool:
    """As `os.access`, but with the rights that opening the file would have."""
    return os.access(path, use, effective_ids=os.access in os.supports_effective_ids)


def rows_in(database: Path, query: str, seconds_to_wait: float = 1) -> list[Any]:
    """Ask in plain SQL, as nbgrader takes seconds to load. Whoever opens a damaged gradebook says what is wrong."""
    if database.is_file():
        with suppress(sqlite3.Error), closing(sqlite3.connect(database, timeout=seconds_to_wait)) as connection:
            return connection.execute(query).fetchall()
    return []


def make_folder(folder: Path) -> None:
    for absent in reversed(list(takewhile(lambda each: not each.is_dir(), [folder, *folder.parents]))):
        absent.mkdir(exist_ok=True)
        share(absent)


def any_length(path: Path) -> Path:
    """Return `path` in the form under which Windows takes more than 260 characters."""
    if os.name != "nt" or (whole := os.path.abspath(path)).startswith("\\\\?\\"):  # noqa: PTH100
        return path
    return Path(rf"\\?\UNC{whole[1:]}" if whole.startswith("\\\\") else rf"\\?\{whole}")


def write_atomically(path: Path, content: str | bytes, mode: int = 0o666) -> None:
    make_folder(path.parent)
    draft = path.with_name(f".{path.name}.draft")
    try:
        draft.touch(mode)
        draft.write_bytes(content.encode(errors="replace") if isinstance(content, str) else content)
        share(draft)
        if os.name == "nt":
            with suppress(FileNotFoundError):
                path.chmod(0o644)  # nbgrader leaves its files read-only, and Windows will not replace those
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise OSError(error.errno, error.strerror, str(path)) from None


@contextmanager
def all_or_nothing(root: Path, files: Mapping[Path, bytes | None]) -> Iterator[None]:
    """Write these files, deleting those with no content, and put all back if that or the block fails."""
    with tempfile.TemporaryDirectory(dir=root, prefix=".building-") as scratch, ExitStack() as undo:
        for number, (path, content) in enumerate(files.items()):
            for folder in reversed(path.parents):
                if not folder.exists():
                    make_folder(folder)
                    undo.callback(folder.rmdir)
            earlier = Path(shutil.copy2(path, Path(scratch, str(number)))) if path.exists() else None
            if content is None:
                path.unlink()
            else:
                write_atomically(path, content)
            undo.callback(partial(earlier.replace, path) if earlier else path.unlink)
        yield
        undo.pop_all()
