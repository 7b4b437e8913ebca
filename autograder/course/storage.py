"""Reads and writes a course's files. A kill or a full disk leaves the old version or the new, and never part of one."""

import json
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from autograder.course.errors import CourseError

Stored = TypeVar("Stored")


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


def write_atomically(path: Path, content: str | bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.draft")
    try:
        draft.write_bytes(content.encode(errors="replace") if isinstance(content, str) else content)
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
                    folder.mkdir()
                    undo.callback(folder.rmdir)
            earlier = Path(shutil.copy2(path, Path(scratch, str(number)))) if path.exists() else None
            if content is None:
                path.unlink()
            else:
                write_atomically(path, content)
            undo.callback(partial(earlier.replace, path) if earlier else path.unlink)
        yield
        undo.pop_all()
