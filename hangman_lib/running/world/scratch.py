"""A real, private folder for code to run in. It is made when the code first reaches for a file."""

import json
import os
import posixpath
import weakref
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from hangman_lib.running.cases import Files
from hangman_lib.running.world.real_disk import on_the_real_disk
from hangman_lib.text import composed

MOST_SHOWN, LARGEST_SHOWN = 10, 50_000  # of the files that a run leaves, and their bytes
MOST_WRITTEN, LEAST_A_FILE = 50 * 2**20, 2**15  # bytes, beyond the files that it came with
# Long, for a program that picks a line by a number of its own, and with words of every length that it may ask for.
WORD_LIST = "elk moth lemon almond dolphin hedgehog artichoke grapefruit caterpillar hippopotamus".split() * 100
WORK, TEMPORARY = "home/work", "tmp"  # in the root. A student's data may lie in the folder above their code


class Scratch:
    """`supplied` names missing files that read as a word list, and `missed` those that a run looked for in vain.

    Whoever lets code write sets `is_changed`, so that a run which only reads costs no look at the disk.
    """

    def __init__(self, handed_in: Mapping[str, bytes]) -> None:
        self._handed_in = {_within_reach(path): content for path, content in handed_in.items()}
        self.supplied: list[str] = []
        self.missed: list[str] = []
        self.given, self._laid_out = self._handed_in, dict[str, bytes]()
        self.root = self.work = self.temporary = ""
        self.is_changed = False
        self._left_open = weakref.WeakSet[Any]()

    def reset(self, files: Files = ()) -> None:
        """Go back to how things are on a first run, with these files too."""
        self.missed, self.given = [], self._handed_in
        if files or self.supplied:
            self.given = self.given | {path: _word_file(path) for path in self.supplied}
            self.given |= {_within_reach(path): content for path, content in files}
        if self.root and (self.is_changed or self.given != self._laid_out):
            self._lay_out()

    def make(self) -> None:
        import tempfile  # a task without files need not wait for it to load

        folder = tempfile.TemporaryDirectory(prefix="hangman-", dir=_base(), ignore_cleanup_errors=True)
        weakref.finalize(self, on_the_real_disk()(folder.cleanup))  # which may come during another program's run
        self.root = os.path.realpath(folder.name)
        self.work, self.temporary = (str(Path(self.root, each)) for each in (WORK, TEMPORARY))
        self._lay_out()

    def keep_track_of(self, opened: Any) -> None:
        """Beginners seldom close a file, and Windows cannot delete one that is open."""
        self._left_open.add(opened)

    def close_files(self) -> None:
        for each in list(self._left_open):
            with suppress(Exception):
                each.close()
        self._left_open.clear()

    def changes(self) -> Files:
        """Return the files that the program did not come with, or has changed."""
        if not self.is_changed and self.given is self._handed_in:
            return ()
        files = self.given
        if self.is_changed:
            found = (each for each in _entries_in(Path(self.work).parent) if each.is_file(follow_symlinks=False))
            files = {self._name_of(each): _content_of(each) for each in found}
        changed = (path for path in sorted(files) if files[path] != self._handed_in.get(path))
        return tuple((path, files[path][:LARGEST_SHOWN]) for path in changed if path not in self.supplied)[:MOST_SHOWN]

    def is_overfull(self) -> bool:
        came_with = sum(max(len(content), LEAST_A_FILE) for content in self.given.values())
        return self.is_changed and size_of(Path(self.root)) > came_with + MOST_WRITTEN

    def _lay_out(self) -> None:
        self.close_files()
        if self.is_changed or not self._laid_out.keys() <= self.given.keys():
            self._laid_out = self._cleared()
        for folder in (self.work, self.temporary):
            Path(folder).mkdir(parents=True, exist_ok=True)
        for path, content in self.given.items():
            if content is not self._laid_out.get(path):
                with suppress(OSError, ValueError):  # for a name that this system does not allow
                    if "/" in path:
                        Path(self.work, path).parent.mkdir(parents=True, exist_ok=True)
                    Path(self.work, path).write_bytes(content)
        self._laid_out, self.is_changed = self.given, False

    def _cleared(self) -> dict[str, bytes]:
        """Delete all but the given files that are still as they were, and return those."""
        kept, frame = {}, (self.work, self.temporary, str(Path(self.work).parent))
        for entry in _entries_in(Path(self.root)):
            with suppress(OSError):  # a folder stays if it holds one of those
                if entry.is_dir(follow_symlinks=False):
                    if entry.path not in frame:
                        Path(entry).rmdir()
                elif self._is_as_given(entry):
                    kept[self._name_of(entry)] = self.given[self._name_of(entry)]
                else:
                    if os.name == "nt":  # where a read-only file cannot be deleted
                        Path(entry).chmod(0o600)
                    Path(entry).unlink()
        return kept

    def _is_as_given(self, entry: os.DirEntry[str]) -> bool:
        content = self.given.get(self._name_of(entry))
        is_alike = content is not None and not entry.is_symlink() and entry.stat().st_size == len(content)
        return is_alike and os.access(entry, os.W_OK) and _content_of(entry) == content

    def _name_of(self, entry: os.DirEntry[str]) -> str:
        inside = entry.path.removeprefix(self.work + os.sep)
        return composed(os.path.relpath(inside, self.work) if inside == entry.path else inside).replace(os.sep, "/")


def size_of(folder: Path) -> int:
    """Return the bytes in a folder. A small file takes room too."""
    size = 0
    for entry in _entries_in(folder):
        with suppress(OSError):
            size += max(entry.stat(follow_symlinks=False).st_size, LEAST_A_FILE)
    return size


def _entries_in(folder: Path) -> list[os.DirEntry[str]]:
    """Return all that lies under a folder, with each folder after what it holds."""
    entries = list(_listed(folder))
    for entry in entries:
        entries += _listed(entry) if entry.is_dir(follow_symlinks=False) else ()
    return entries[::-1]


def _listed(folder: os.PathLike[str]) -> Iterator[os.DirEntry[str]]:
    with suppress(OSError), os.scandir(folder) as entries:
        yield from entries


def _content_of(entry: os.DirEntry[str]) -> bytes:
    with suppress(OSError):
        return Path(entry).read_bytes()
    return b""


def _within_reach(path: str) -> str:
    path = posixpath.normpath(composed(path).replace("\\", "/"))
    return posixpath.basename(path) if path.startswith(("/", "../../")) or path[1:2] == ":" else path


def _word_file(path: str) -> bytes:
    return (json.dumps(WORD_LIST) if path.lower().endswith(".json") else "\n".join(WORD_LIST) + "\n").encode()


@cache
def _base() -> str:
    """During a run, `tempfile` points into that run's own folder."""
    import tempfile

    return tempfile.gettempdir()
