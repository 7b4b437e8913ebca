"""Refuses a write outside the scratch folder, by whatever way it comes. It stops accidents, and is no sandbox."""

import errno
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from hangman_lib.language import N_
from hangman_lib.running.world.paths import is_inside
from hangman_lib.running.world.real_disk import is_on_the_real_disk, on_the_real_disk

WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
# Python's audit events that change files, each with how many of its first arguments are paths.
CHANGES = {
    **dict.fromkeys("open os.remove os.mkdir os.rmdir os.truncate os.chmod os.chown os.utime".split(), 1),
    **dict.fromkeys("os.chflags os.setxattr os.removexattr sqlite3.connect _winapi.CopyFile2".split(), 1),
    **dict.fromkeys("os.rename os.link os.symlink".split(), 2),
}
STARTS = frozenset("os.system os.exec os.spawn os.posix_spawn os.startfile subprocess.Popen".split())
REFUSAL = N_("While code is checked, it can only write in its own folder")
_judges: list[Callable[[str], bool]] = []


@contextmanager
def watching(may_write: Callable[[str], bool]) -> Iterator[None]:
    """Ask `may_write` about each path that is to be changed in the block. A program to start has no path."""
    _add_hook()
    _judges.append(may_write)
    try:
        yield
    finally:
        _judges.remove(may_write)


def paths_changed_by(event: str, arguments: tuple[Any, ...]) -> list[str]:
    """A descriptor has been asked about already, when it was opened."""
    if event == "open" and not arguments[2] & WRITING:
        return []
    given = arguments[1:2] if event in ("os.symlink", "_winapi.CopyFile2") else arguments[: CHANGES[event]]
    paths = (os.fsdecode(each) for each in given if not isinstance(each, int))
    return [path.removeprefix("file:") for path in paths if path not in (os.devnull, ":memory:", "")]


def lies_in(path: str, folder: str) -> bool:
    return bool(path) and is_inside(real_path(path), folder)


def real_path(path: str) -> str:
    with on_the_real_disk():
        return os.path.realpath(path)


@cache  # a hook cannot be taken away again
def _add_hook() -> None:
    watched = STARTS.union(CHANGES)

    def refuse(event: str, arguments: tuple[Any, ...]) -> None:
        if event in watched and _judges and not is_on_the_real_disk():
            paths = [""] if event in STARTS else paths_changed_by(event, arguments)
            if not all(map(_judges[-1], paths)):
                raise PermissionError(errno.EACCES, REFUSAL)

    sys.addaudithook(refuse)
