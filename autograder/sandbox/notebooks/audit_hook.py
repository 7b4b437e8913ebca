"""The basic level's refusals. A real kernel is sent this file's text to run, so it imports nothing of ours."""

from __future__ import annotations

import errno
import os
import platform
import sqlite3
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, unquote, urlsplit

READ, WRITE, NETWORK, PROGRAM = "read", "write", "network", "program"  # the kinds of refusal
LOG, MOST_LOGGED = ".refused", 100  # a file in the notebook's home, with a line for each refusal
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
STREAMS = (os.devnull, *(f"/dev/{name}" for name in "zero random urandom stdin stdout stderr".split()))
# For each event, the places among its arguments of a path, and of the descriptor of the folder that it starts from.
Places = dict[str, list[tuple[int, int | None]]]
ON_A_NAME: Places = {
    **{event: [(0, 1)] for event in ("os.remove", "os.rmdir")},
    **{event: [(0, 2), (1, 3)] for event in ("os.rename", "os.link")},
    "os.mkdir": [(0, 2)],
    "os.symlink": [(1, 2)],
}
ON_A_FILE: Places = {
    **{f"os.{verb}": [(0, None)] for verb in ("truncate", "chflags", "setxattr", "removexattr")},
    **{event: [(0, 3)] for event in ("os.chown", "os.utime")},
    **{event: [(1, None)] for event in ("_winapi.CopyFile2", "_winapi.CreateJunction")},
    "os.chmod": [(0, 2)],
    "os.link": [(0, 2)],
}
READS = ("os.listdir", "os.scandir", "_winapi.CopyFile2")
CONNECTS = ("socket.connect", "socket.sendto", "socket.sendmsg")
# Each with the place of its command.
STARTS = {
    **dict.fromkeys(("os.system", "os.startfile", "pty.spawn", "fork_exec", "_winapi.CreateProcess"), 0),
    **dict.fromkeys(("subprocess.Popen", "os.exec", "os.posix_spawn"), 1),
    "os.spawn": 2,
}
WATCHED = {"open", "sqlite3.connect", "os.kill", "os.killpg", *ON_A_NAME, *ON_A_FILE, *READS, *CONNECTS, *STARTS}


class Refuser:
    """A notebook may change only `home`, and read only that, Python and the `readable` folders, less the `secrets`."""

    def __init__(self, home: str, readable: list[str], secrets: list[str], network: bool, programs: bool) -> None:
        self._network, self._programs = network, programs
        self._log = Path(home, LOG)
        self._logged: set[str] = set()
        self._writable = (_place(home), _place("/dev/shm") + "pym-")  # the second is multiprocessing's shared memory
        self._ours = tuple(map(_place, secrets[:-1]))
        python = filter(None, (sys.prefix, sys.base_prefix, *sys.path))
        verdicts = dict.fromkeys(map(_place, (*python, *readable, home)), True)
        verdicts.update(dict.fromkeys(map(_place, secrets), False))
        # The innermost folder decides, since Python's own may lie inside the course, and ours inside Python's.
        self._verdicts = sorted(verdicts.items(), reverse=True)

    def install(self) -> None:
        def hook(event: str, arguments: tuple[Any, ...]) -> None:
            if event in WATCHED:
                self._judge(event, arguments)

        platform.uname()  # pandas asks for this, which on Windows starts a program the first time
        self._watch_what_has_no_event()
        sys.addaudithook(hook)

    def _judge(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            self._check_opening(arguments[0], arguments[2])
        elif event == "sqlite3.connect":
            path, is_read_only = _database(arguments[0])
            self._check_opening(path, os.O_RDONLY if is_read_only else os.O_RDWR)
        elif event in READS:
            self._check_opening(arguments[0] or ".", os.O_RDONLY)
        elif event in CONNECTS:
            self._check_address(arguments[1])
        elif event in STARTS and not self._programs:
            self._refuse(PROGRAM, str(arguments[STARTS[event]] or event))
        elif event in ("os.kill", "os.killpg") and not self._programs and not _is_own(arguments[0]):
            self._refuse(PROGRAM, "kill")
        for events, follows_link in ((ON_A_NAME, False), (ON_A_FILE, True)):
            for name, folder in events.get(event, ()):
                if not isinstance(arguments[name], int):
                    self._check_change(_from(arguments[name], folder and arguments[folder]), follows_link)

    def _check_opening(self, path: Any, flags: int) -> None:
        """A descriptor was checked when it was opened. What is not there is left to fail as it usually does."""
        if isinstance(path, int) or (path := os.fsdecode(path)) in ("", *STREAMS):
            return
        if flags & WRITING:
            self._check_change(path, follows_link=True)
        elif not self._may_read(place := _place(path)) and os.path.lexists(path):
            if place.startswith(self._ours):  # a traceback looks for our source, and does without it
                raise PermissionError(errno.EACCES, "Permission denied", path)
            self._refuse(READ, path)

    def _may_read(self, place: str) -> bool:
        if place.startswith("/proc/") and place.endswith(("/environ/", "/mem/")):
            return False
        return next((verdict for folder, verdict in self._verdicts if place.startswith(folder)), False)

    def _check_change(self, path: str, follows_link: bool) -> None:
        """To delete or rename a link changes only the folder that holds it."""
        folder, name = os.path.split(path)
        is_whole = follows_link or name in ("", ".", "..")
        place = _place(path) if is_whole else _place(folder) + os.path.normcase(name) + os.sep
        if not place.startswith(self._writable) and Path(place).parent.exists():
            self._refuse(WRITE, path)

    def _check_address(self, address: Any) -> None:
        caller = sys._getframe(3).f_code.co_name
        if self._network or address is None or caller.endswith("socketpair"):  # Windows makes a pair by connecting
            return
        if isinstance(address, tuple):
            self._refuse(NETWORK, str(address[0]))
        elif "\0" in (path := os.fsdecode(address)) or not _place(path).startswith(self._writable):
            self._refuse(NETWORK, path)

    def _refuse(self, kind: str, what: str) -> None:
        """The log lets the grader doubt a mark even if the notebook catches the error."""
        line = f"{kind} {ascii(what)[1:-1][:200]}\n"
        if not self._log.exists():  # the grader takes it after each cell
            self._logged.clear()
        if line not in self._logged and len(self._logged) < MOST_LOGGED:
            self._logged.add(line)
            with suppress(OSError), self._log.open("a", encoding="ascii") as log:
                log.write(line)
        number = errno.EACCES if kind in (READ, WRITE) else errno.EPERM
        raise PermissionError(number, os.strerror(number), what)

    def _watch_what_has_no_event(self) -> None:
        real_open, real_connect = os.open, sqlite3.connect

        def open_(path: Any, flags: int, mode: int = 0o777, *, dir_fd: int | None = None) -> int:
            return real_open(_from(path, dir_fd), flags, mode)  # the event does not name the folder

        def connect(database: Any, *more: Any, **named: Any) -> Any:
            """SQLite opens a file to write unless told otherwise, and opens further ones by itself."""
            path, _ = _database(database)
            if path and not _place(path).startswith(self._writable):
                database, named["uri"] = f"{Path(path).resolve().as_uri()}?mode=ro", True
            connection = real_connect(database, *more, **named)
            connection.set_authorizer(self._authorize)
            return connection

        vars(os)["open"] = open_
        vars(sqlite3)["connect"] = vars(sqlite3.dbapi2)["connect"] = connect
        if sys.platform != "win32":
            import _posixsubprocess

            real_start = _posixsubprocess.fork_exec

            def fork_exec(command: Any, *more: Any) -> int:
                sys.audit("fork_exec", command[:1])  # multiprocessing starts Python by this
                return real_start(command, *more)

            vars(_posixsubprocess)["fork_exec"] = fork_exec

    def _authorize(self, action: int, file: str | None, *_: Any) -> int:
        if action != sqlite3.SQLITE_ATTACH:
            return sqlite3.SQLITE_OK
        with suppress(PermissionError):
            sys.audit("sqlite3.connect", os.sep if file is None else file)  # None is a name yet to be worked out
            return sqlite3.SQLITE_OK
        return sqlite3.SQLITE_DENY


def _place(path: str) -> str:
    """Return where a path leads, in a form that starts with that of each folder around it."""
    return os.path.normcase(os.path.realpath(path)).removeprefix("\\\\?\\").rstrip(os.sep) + os.sep


def _from(path: Any, folder: int | None) -> str:
    """Return a path that may start from an open folder, as one that does not."""
    if folder is None or folder < 0:
        return os.fsdecode(path)
    if sys.platform == "darwin":
        import fcntl

        start = Path(os.fsdecode(fcntl.fcntl(folder, fcntl.F_GETPATH, bytes(1024)).rstrip(b"\0")))
    else:
        start = Path(f"/proc/self/fd/{folder}").readlink()
    return str(start / os.fsdecode(path))


def _database(name: Any) -> tuple[str, bool]:
    """Return the file of an SQLite database, if it has one, and whether it is only to be read."""
    name, mode = os.fsdecode(name), None
    if name.startswith("file:"):
        address = urlsplit(name)
        name, mode = unquote(address.path), parse_qs(address.query).get("mode")
        name = name.lstrip("/") if os.name == "nt" and name[2:3] == ":" else name
    return "" if name == ":memory:" or mode == ["memory"] else name, mode == ["ro"]


def _is_own(process: int) -> bool:
    if sys.platform == "win32":
        return process == os.getpid()
    return process >= 0 and os.getpgid(process) == os.getpgrp()
