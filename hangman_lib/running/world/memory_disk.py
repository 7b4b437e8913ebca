"""The files that a learner's code finds: those that it came with, and those that it writes. All are in memory."""

import errno
import io
import json
import os
import posixpath
import stat
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import nullcontext, suppress
from typing import IO, Any, NamedTuple

from hangman_lib.text import composed, decode

MOST_SHOWN, LARGEST_SHOWN = 10, 50_000  # of the files that a run leaves, and their bytes
FIRST_DESCRIPTOR = 2**20  # above any real one
# Long, for a program that picks a line by a number of its own, and with words of every length that it may ask for.
WORD_LIST = "elk moth lemon almond dolphin hedgehog artichoke grapefruit caterpillar hippopotamus".split() * 100


class Disk:
    """`supplied` names missing files that read as a word list. `on_read` is told the size of each file that is read."""

    def __init__(self, handed_in: Mapping[str, bytes], on_read: Callable[[int], None]) -> None:
        handed_in = {composed(path): content for path, content in handed_in.items()}
        self._handed_in, self._on_read = handed_in, on_read
        self._by_name = {posixpath.basename(path).casefold(): path for path in handed_in}
        self.supplied: list[str] = []
        self.reset()

    def reset(self) -> None:
        """Go back to how things are on a first run."""
        self.files = {**self._handed_in, **{path: _word_file(path) for path in self.supplied}}
        self.missed: list[str] = []
        self._folders = {"."}
        self._descriptors: dict[int, tuple[str, IO[bytes]]] = {}

    def changes(self) -> tuple[tuple[str, bytes], ...]:
        """Return the files that the program did not come with, or has changed."""
        return tuple(
            (path, content[:LARGEST_SHOWN])
            for path, content in self.files.items()
            if content is not self._handed_in.get(path) and path not in self.supplied
        )[:MOST_SHOWN]

    def os_functions(self) -> dict[str, Callable[..., Any]]:
        """Return what takes the place of these functions of `os`. pathlib, shutil, glob and tempfile stand on them."""
        return {
            **dict.fromkeys(("stat", "lstat", "fstat"), self.stat),
            **dict.fromkeys(("remove", "unlink"), self._remove),
            **dict.fromkeys(("rename", "replace"), self._rename),
            **dict.fromkeys(("link", "symlink"), self._link),
            **dict.fromkeys(("chmod", "chown", "fsync", "chdir"), lambda *arguments, **options: None),
            "utime": lambda path, *arguments, **options: self.stat(path),
            "listxattr": lambda *arguments, **options: [],
            "access": lambda path, *arguments, **options: self.exists(path),
            "truncate": lambda path, size: self.open(path, "r+b").truncate(size),
            "mkdir": self._make_folder,
            "rmdir": lambda path, dir_fd=None: self._folders.discard(self._key(path, dir_fd)),
            "listdir": lambda path=".": [entry.name for entry in self._entries(path)],
            "scandir": lambda path=".": _Listing(self._entries(path)),
            "open": self._open_descriptor,
            "read": lambda descriptor, size: self._descriptors[descriptor][1].read(size),
            "write": lambda descriptor, data: self._descriptors[descriptor][1].write(data),
            "close": lambda descriptor: None,
        }

    def open(
        self,
        file: Any,
        mode: str = "r",
        buffering: int = -1,
        encoding: str | None = None,
        errors: str | None = None,
        newline: str | None = None,
        closefd: bool = True,
        opener: Callable[[Any, int], int] | None = None,
    ) -> IO[Any]:
        place = opener(file, os.O_RDWR | os.O_CREAT) if opener else file
        key = self._key(place) if set(mode) & set("wxa") else self._found(place)
        if "x" in mode and key in self.files:
            raise FileExistsError(errno.EEXIST, "File exists", file)
        if self._is_folder(key) and key not in self.files:
            raise IsADirectoryError(errno.EISDIR, "Is a directory", file)
        content = self.files[key] = b"" if "w" in mode else self.files.get(key, b"")
        self._on_read(len(content))
        stream = _File(self.files, key, mode, file)
        if "b" in mode:
            return stream
        if encoding in (None, "locale"):  # the learner's own computer could read the file
            encoding = decode(content)[1]
        return io.TextIOWrapper(stream, encoding, errors, newline, write_through=True)

    def stat(self, path: Any, *, dir_fd: int | None = None, follow_symlinks: bool = True) -> os.stat_result:
        key = self._found(path, dir_fd)
        kind = stat.S_IFREG if key in self.files else stat.S_IFDIR
        fields = (kind | 0o755, zlib.crc32(ascii(key).encode()), 0, 1, 0, 0, len(self.files.get(key, b"")), 0, 0, 0)
        return os.stat_result(fields)

    def exists(self, path: Any, is_kind: Callable[[int], bool] = bool) -> bool:
        with suppress(FileNotFoundError):
            return is_kind(self.stat(path).st_mode)
        return False

    def _key(self, path: Any, dir_fd: int | None = None) -> str:
        """Return the path from the program's own folder, with forward slashes."""
        if isinstance(path, int):
            return self._descriptors[path][0]
        name, here = (composed(os.fsdecode(each)).replace("\\", "/") for each in (path, os.getcwd()))  # noqa: PTH109
        if dir_fd is not None:
            name = f"{self._key(dir_fd)}/{name}"
        return posixpath.normpath(f"{name}/".removeprefix(here.rstrip("/") + "/"))

    def _found(self, path: Any, dir_fd: int | None = None) -> str:
        key = self._key(path, dir_fd)
        if key in self.files or self._is_folder(key):
            return key
        # The path may be one on the learner's computer, which may also take no notice of capitals.
        folder, name = posixpath.split(key)
        if folder not in self._folders and (same_name := self._by_name.get(name.casefold(), "")) in self.files:
            return same_name
        self.missed.append(key)
        raise FileNotFoundError(errno.ENOENT, "No such file or directory", os.fspath(path))

    def _is_folder(self, key: str) -> bool:
        return key in self._folders or any(path.startswith(f"{key}/") for path in (*self.files, *self._folders))

    def _make_folder(self, path: Any, mode: int = 0, *, dir_fd: int | None = None) -> None:
        if self._is_folder(key := self._key(path, dir_fd)) or key in self.files:
            raise FileExistsError(errno.EEXIST, "File exists", path)
        self._folders.add(key)

    def _remove(self, path: Any, *, dir_fd: int | None = None) -> None:
        self.files.pop(self._found(path, dir_fd), None)

    def _link(self, src: Any, dst: Any, *arguments: object, **options: object) -> None:
        self.files[self._key(dst)] = self.files.get(self._found(src), b"")

    def _rename(self, src: Any, dst: Any, **options: object) -> None:
        old, new = self._found(src), self._key(dst)
        for path in [path for path in self.files if f"{path}/".startswith(f"{old}/")]:
            self.files[new + path.removeprefix(old)] = self.files.pop(path)

    def _entries(self, path: Any) -> list["_Entry"]:
        key = self._found(path)
        prefix, folder = "" if key == "." else f"{key}/", "" if isinstance(path, int) else os.fspath(path)
        inside = (each.removeprefix(prefix) for each in (*self.files, *self._folders) if each.startswith(prefix))
        names = sorted({each.partition("/")[0] for each in inside} - {"", ".", ".."})
        return [_Entry(name, posixpath.join(folder, name), self.stat(prefix + name)) for name in names]

    def _open_descriptor(self, path: Any, flags: int, mode: int = 0, *, dir_fd: int | None = None) -> int:
        key = self._key(path, dir_fd) if flags & (os.O_CREAT | os.O_RDWR) else self._found(path, dir_fd)
        if flags & os.O_TRUNC or (flags & (os.O_CREAT | os.O_RDWR) and key not in self.files):
            self.files[key] = b""
        descriptor = FIRST_DESCRIPTOR + len(self._descriptors)
        self._descriptors[descriptor] = key, _File(self.files, key, "a+" if flags & os.O_APPEND else "r+", path)
        return descriptor


def is_pythons_own(path: object) -> bool:
    """True for a real descriptor, or a file of an installed library, which must go on finding its own data."""
    if isinstance(path, int):
        return path < FIRST_DESCRIPTOR
    name = os.fsdecode(path) if isinstance(path, str | bytes | os.PathLike) else ""
    return name.startswith((os.__file__.removesuffix("os.py"), os.devnull)) or "-packages" + os.sep in name


def _word_file(path: str) -> bytes:
    return (json.dumps(WORD_LIST) if path.lower().endswith(".json") else "\n".join(WORD_LIST) + "\n").encode()


class _File(io.BytesIO):
    """Each write reaches `files` at once, since beginners seldom close a file."""

    def __init__(self, files: dict[str, bytes], key: str, mode: str, name: Any) -> None:
        super().__init__(files.get(key, b""))
        self._files, self._key, self._mode, self.name = files, key, mode, name
        self.seek(0, io.SEEK_END if "a" in mode else io.SEEK_SET)

    def readable(self) -> bool:
        return bool(set(self._mode) & set("r+"))

    def writable(self) -> bool:
        return bool(set(self._mode) & set("wxa+"))

    def write(self, data: Any) -> int:
        if "a" in self._mode:
            self.seek(0, io.SEEK_END)
        return self._kept(super().write(data))

    def truncate(self, size: int | None = None) -> int:
        return self._kept(super().truncate(size))

    def _kept(self, result: int) -> int:
        self._files[self._key] = self.getvalue()
        return result


class _Entry(NamedTuple):
    name: str
    path: str
    status: os.stat_result

    def is_dir(self, follow_symlinks: bool = True) -> bool:
        return stat.S_ISDIR(self.status.st_mode)

    def is_file(self, follow_symlinks: bool = True) -> bool:
        return not self.is_dir()

    def is_symlink(self) -> bool:
        return False

    def is_junction(self) -> bool:
        return False

    def stat(self, follow_symlinks: bool = True) -> os.stat_result:
        return self.status

    def __fspath__(self) -> str:
        return self.path


class _Listing(nullcontext[Any]):
    """What `os.scandir` gives: an iterator that is its own context manager."""

    def __init__(self, entries: list[_Entry]) -> None:
        super().__init__(self)
        self._entries = iter(entries)

    def __iter__(self) -> Iterator[_Entry]:
        return self._entries

    def __next__(self) -> _Entry:
        return next(self._entries)
