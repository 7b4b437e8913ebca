"""Leads Python's file functions into the scratch folder. They are the real ones, and only their paths are changed."""

import builtins
import errno
import io
import os
import tokenize
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, nullcontext
from pathlib import Path
from threading import get_ident
from typing import Any

from hangman_lib.running.guard import Guard
from hangman_lib.running.world import backstop
from hangman_lib.running.world.paths import Use, is_the_systems, place_of
from hangman_lib.running.world.real_disk import is_on_the_real_disk
from hangman_lib.running.world.scratch import Scratch
from hangman_lib.source.problems import OVERFULL
from hangman_lib.text import decode

Call = Callable[..., Any]
Patches = list[tuple[Any, dict[str, Any]]]  # each is a module or a class, and what takes the place of its attributes

OPEN, OPEN_DESCRIPTOR, LIST, SCAN, MAKE_FOLDER = io.open, os.open, os.listdir, os.scandir, os.mkdir
LOOKING = {name: getattr(os, name) for name in ("stat", "lstat", "access", "chdir")}
CHANGING, MOVING = ("rmdir", "remove", "unlink", "truncate"), ("rename", "replace")
MOST_READINGS = 20  # of one file that earn a run more steps, or an endless loop would earn more than it spends
SETTING = {name: getattr(os, name) for name in ("utime", "chmod")}
# Windows has these in C, where they pass `os.stat` by.
TESTS = {name: getattr(os.path, name) for name in ("exists", "isfile", "isdir") if os.name == "nt"}


class FileSystem:
    """With `is_lenient`, a given file is found by its name alone even where the code only asks whether it exists."""

    def __init__(self, handed_in: Mapping[str, bytes], guard: Guard, is_lenient: bool) -> None:
        self.scratch, self._guard, self._is_lenient = Scratch(handed_in), guard, is_lenient
        self.thread: int | None = None  # of the code that is being run
        self._stay: ExitStack | None = None  # in the folder
        self._is_wanted = False
        self._readings = Counter[Any]()

    @property
    def patches(self) -> Patches:
        system = {name: self.led(real, Use.LOOK) for name, real in LOOKING.items()}
        system |= {name: self.led(getattr(os, name), Use.CHANGE) for name in CHANGING}
        system |= {name: self.led(_if_it_exists(real), Use.CHANGE) for name, real in SETTING.items()}
        system |= {name: self._moving(getattr(os, name)) for name in MOVING}
        system |= {"open": self._open_descriptor, "listdir": self._list, "scandir": self._scan}
        system |= {"mkdir": self.led(self._make_folder, Use.CHANGE)}
        return [
            (os, system),
            (os.path, {name: self.led(real, Use.LOOK) for name, real in TESTS.items()}),
            (builtins, {"open": self.open}),
            (io, {"open": self.open}),
            (tokenize, {"_builtin_open": self.open}),  # for `linecache.getline`
        ]

    @contextmanager
    def in_force(self) -> Iterator[None]:
        self.thread = get_ident()
        try:
            if self._is_wanted:
                self.enter()
            yield
        finally:
            self.thread, stay, self._stay = None, self._stay, None
            if stay:
                stay.close()

    @contextmanager
    def suspended(self) -> Iterator[None]:
        """Let Python see the real computer, as it must to import a library."""
        thread, self.thread = self.thread, None
        try:
            yield
        finally:
            self.thread = thread

    def enter(self) -> None:
        """Move into the folder, for the rest of this run and in all later ones."""
        self._is_wanted = True
        if self._stay is None and self.thread is not None:
            with self.suspended(), self._guard.paused():
                import tempfile

                if not self.scratch.root:
                    self.scratch.make()
                self._stay = ExitStack()
                self._stay.callback(os.chdir, Path.cwd())
                self._stay.callback(setattr, tempfile, "tempdir", tempfile.tempdir)
                self._stay.callback(self.scratch.close_files)
                self._stay.enter_context(backstop.watching(self._may_write))
                tempfile.tempdir = self.scratch.temporary
                os.chdir(self.scratch.work)

    def reset(self, files: tuple[tuple[str, bytes], ...]) -> None:
        self._readings.clear()
        if self._stay is None and not self.scratch.root:
            self.scratch.reset(files)
            return
        with self.suspended():
            if self._stay:
                os.chdir(self.scratch.root)
            self.scratch.reset(files)
            if self._stay:
                os.chdir(self.scratch.work)

    def changes(self) -> tuple[tuple[str, bytes], ...]:
        if not self.scratch.is_changed:  # only for speed
            return self.scratch.changes()
        with self.suspended():
            return self.scratch.changes()

    def is_overfull(self) -> bool:
        with self.suspended(), self._guard.paused():
            return self.scratch.is_overfull()

    def led(self, real: Call, use: Use) -> Call:
        """Return a function whose first argument is a path, with that path led into the folder."""

        def call(*arguments: Any, **options: Any) -> Any:
            if not arguments or options.get("dir_fd") is not None:
                return real(*arguments, **options)
            return self._at(arguments[0], use, lambda place: real(place, *arguments[1:], **options))

        return call

    def open(
        self, file: Any, mode: str = "r", buffering: int = -1, encoding: Any = None, *more: Any, **named: Any
    ) -> Any:
        """With no encoding, a file reads as it did on the learner's own computer."""

        def opened(place: Any) -> Any:
            text = encoding
            if not isinstance(place, int) and get_ident() == self.thread and isinstance(mode, str):
                content = self._content_at(place) if "w" not in mode else b""
                self._readings[place] += 1
                self._guard.allow(len(content) if self._readings[place] <= MOST_READINGS else 0)
                text = decode(content)[1] if "b" not in mode and encoding in (None, "locale") else encoding
            stream = OPEN(place, mode, buffering, text, *more, **named)
            if self._stay and get_ident() == self.thread and not is_systems:
                self.scratch.keep_track_of(stream)
            return stream

        use = Use.WRITE if isinstance(mode, str) and set(mode) & set("wxa") else Use.READ
        is_systems = not isinstance(file, str | bytes | os.PathLike) or is_the_systems(os.fsdecode(file), use)
        return OPEN(file, mode, buffering, encoding, *more, **named) if is_systems else self._at(file, use, opened)

    def _at(self, path: Any, use: Use, action: Call) -> Any:
        """An error names the path as the code wrote it."""
        place = self._place(path, use)
        try:
            return action(place)
        except OSError as error:
            if place is not path and error.filename == place:
                error.filename = os.fspath(path)
            raise

    def _is_the_codes(self) -> bool:
        return get_ident() == self.thread and not is_on_the_real_disk()

    def _place(self, path: Any, use: Use) -> Any:
        if not (self._is_the_codes() and isinstance(path, str | bytes | os.PathLike)):
            return path
        if not (name := os.fsdecode(path)) or "\0" in name or is_the_systems(name, use):
            return path
        self.enter()
        with self.suspended():
            place = place_of(name, use, self.scratch, self._is_lenient)
        return path if place == name else place

    def _content_at(self, place: Any) -> bytes:
        try:
            with OPEN(place, "rb") as file:
                return file.read()
        except (OSError, ValueError):  # which the code's own call will raise
            return b""

    def _open_descriptor(self, path: Any, flags: int, *more: Any, **named: Any) -> Any:
        use = Use.WRITE if flags & os.O_CREAT else Use.CHANGE if flags & backstop.WRITING else Use.LOOK

        def opened(place: Any, **named: Any) -> int:
            """The backstop cannot see where a folder's descriptor leads, and `shutil.rmtree` deletes through one."""
            if self._is_the_codes() and named.get("dir_fd") is None and self._is_a_folder_outside(place):
                raise PermissionError(errno.EACCES, backstop.REFUSAL, place)
            return OPEN_DESCRIPTOR(place, flags, *more, **named)

        return self.led(opened, use)(path, **named)

    def _is_a_folder_outside(self, place: Any) -> bool:
        with self.suspended():
            return Path(name := os.fsdecode(place)).is_dir() and not backstop.lies_in(name, self.scratch.root)

    def _make_folder(self, path: Any, *more: Any, **named: Any) -> None:
        """A new one on the learner's own computer is led to the folder that the code runs in, which is there."""
        if path != self.scratch.work:
            MAKE_FOLDER(path, *more, **named)

    def _list(self, path: Any = ".") -> list[Any]:
        """Each system lists a folder in an order of its own, on which no mark may depend."""
        return sorted(self._at(path, Use.LOOK, LIST))

    def _scan(self, path: Any = ".") -> Any:
        if not self._is_the_codes():
            return SCAN(path)
        with self._at(path, Use.LOOK, SCAN) as entries:
            return _Listing(sorted(entries, key=lambda entry: entry.name))

    def _moving(self, real: Call) -> Call:
        def move(src: Any, dst: Any, **options: Any) -> None:
            real(self._place(src, Use.CHANGE), self._place(dst, Use.WRITE), **options)

        return move

    def _may_write(self, path: str) -> bool:
        if self.thread is None:
            return True
        if not backstop.lies_in(path, self.scratch.root):
            return False
        self.scratch.is_changed = True
        self._guard.keep_looking_at(self._stop_if_overfull)
        return True

    def _stop_if_overfull(self) -> None:
        if self.is_overfull():
            self._guard.halt(OVERFULL)


def _if_it_exists(real: Call) -> Call:
    """The sandbox lets these succeed and do nothing, and `Path.touch` makes a file only if the first one fails."""

    def call(path: Any, *more: Any, **named: Any) -> None:
        LOOKING["stat"](path, dir_fd=named.get("dir_fd"))
        real(path, *more, **named)

    return call


class _Listing(nullcontext[Any]):
    """What `os.scandir` gives: an iterator that is its own context manager."""

    def __init__(self, entries: list[os.DirEntry[Any]]) -> None:
        super().__init__(self)
        self._entries = iter(entries)

    def __iter__(self) -> Iterator[os.DirEntry[Any]]:
        return self._entries

    def __next__(self) -> os.DirEntry[Any]:
        return next(self._entries)

    def close(self) -> None:
        pass
