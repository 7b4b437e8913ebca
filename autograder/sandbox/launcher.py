"""Starts child processes: by forking a prepared one where the system can, and from scratch where it cannot."""

import json
import os
import socket
import subprocess
import sys
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any, ClassVar, NamedTuple

import autograder
import hangman_lib
from autograder.course.errors import CourseError
from autograder.sandbox.child import FORK, REAP, kill_all
from autograder.sandbox.confinement import AUDIT_HOOK, package_folders

OUR_PACKAGES = [Path(package.__path__[0]) for package in (autograder, hangman_lib)]
START = "import sys; sys.path.append(sys.argv[1]); from {} import main; main(sys.argv[2])"
# On Windows, a virtual environment's python.exe only starts the real one, whose time and end we need to watch.
PYTHON = getattr(sys, "_base_executable", sys.executable) if os.name == "nt" else sys.executable
# "basic" does without the kernel's protections, and "portable" without forking too, as on Windows.
PROTECTION_SETTING = "HANGMAN_COURSE_PROTECTION"
# To start Python, and for matplotlib to find the list of fonts that takes it seconds to make. No child keeps them.
NEEDED = ("SYSTEMROOT", "LD_LIBRARY_PATH", "HOME", "USERPROFILE", "LOCALAPPDATA", "XDG_CACHE_HOME", "MPLCONFIGDIR")


class Process(NamedTuple):
    pid: int
    requests: IO[bytes]
    replies: IO[bytes]
    kill: Callable[[], None]


class Launcher:
    """`protection` names what confines the children. They cannot read anything under `secrets`.

    `kernel` names the kernel's protections to use if they are there, and `broken` those that had to be left out.
    """

    child: ClassVar = "autograder.sandbox.child"
    flags: ClassVar[Sequence[str]] = ("-S", "-s", "-P", "-B", "-X", "utf8")

    def __init__(self, secrets: Sequence[Path], kernel: Sequence[str]) -> None:
        level = os.environ.get(PROTECTION_SETTING, "")
        kernel = () if level in ("basic", "portable") else kernel
        self._settings: list[Any] = [package_folders(), list(map(str, [*OUR_PACKAGES, *secrets])), kernel]
        needed = {name: os.environ[name] for name in NEEDED if name in os.environ}
        # The hash seed is fixed so that code which prints a set gets the same marks every time.
        self._environment = {"PYTHONHASHSEED": "0", **needed}
        self._forks = hasattr(os, "fork") and level != "portable"
        self._server: tuple[subprocess.Popen[bytes], socket.socket] | None = None
        self._afterwards = ExitStack()
        self.protection: list[str] = []
        self.broken: list[str] = []

    @contextmanager
    def launch(self, libraries: Collection[str] = ()) -> Iterator[Process]:
        """Give a fresh child with these libraries loaded, which is gone when the block ends."""
        with (self._forked if self._forks else self._spawned)(sorted(libraries)) as process:
            try:
                yield process
            finally:
                process.kill()
                process.replies.close()
                with suppress(OSError):
                    process.requests.close()

    def describe(self) -> str:
        """Return the protection in force, in words."""
        level = "basic (see docs/security.md for what it does not stop)" if AUDIT_HOOK in self.protection else "full"
        fallback = f". A right answer did not run under {' or '.join(self.broken)} here, so that was left out."
        return f"{level}: {', '.join(['a separate process', *self.protection])}{fallback * bool(self.broken)}"

    def close(self) -> None:
        if self._server:
            server, control = self._server
            control.close()
            with server:
                self._server = None
            self._afterwards.close()

    @contextmanager
    def _spawned(self, libraries: Sequence[str]) -> Iterator[Process]:
        with ExitStack() as afterwards:
            child = self._start(None, self._own_settings(libraries, afterwards))
            assert child.stdin and child.stdout
            afterwards.callback(child.wait)
            yield Process(child.pid, child.stdin, child.stdout, child.kill)

    @contextmanager
    def _forked(self, libraries: Sequence[str]) -> Iterator[Process]:
        if self._server and self._server[0].poll() is not None:
            self.close()
        if not self._server:
            control, far_end = socket.socketpair()
            with far_end:
                self._server = self._start(far_end.fileno(), self._own_settings((), self._afterwards)), control
        control = self._server[1]
        (far_requests, requests), (replies, far_replies) = os.pipe(), os.pipe()
        socket.send_fds(control, [FORK + " ".join(libraries).encode()], [far_requests, far_replies])
        try:
            pid = int.from_bytes(control.recv(4, socket.MSG_WAITALL))
        finally:  # not before the reply: macOS may lose a descriptor that is closed on its way
            os.close(far_requests)
            os.close(far_replies)
        if not pid:
            raise CourseError("The process that runs students' code has stopped. Run the command again.")
        try:
            yield Process(pid, os.fdopen(requests, "wb"), os.fdopen(replies, "rb"), partial(kill_all, pid))
        finally:
            with suppress(OSError):
                control.sendall(REAP)

    def _own_settings(self, libraries: Sequence[str], afterwards: ExitStack) -> list[Any]:
        """Return what this sort of child needs to know, for one start."""
        folder = afterwards.enter_context(TemporaryDirectory(prefix="hangman-", ignore_cleanup_errors=True))
        return [[folder, libraries]]

    def _start(self, control: int | None, own: list[Any]) -> subprocess.Popen[bytes]:
        settings = json.dumps([*self._settings, *own, control])
        process = subprocess.Popen(
            [PYTHON, *self.flags, "-c", START.format(self.child), str(OUR_PACKAGES[0].parent), settings],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=self._environment,
            cwd=Path(sys.executable).anchor,
            pass_fds=() if control is None else [control],
            start_new_session=True,
        )
        assert process.stdout
        if not (greeting := process.stdout.readline()):
            raise CourseError(f"The process that runs students' code did not start ({sys.executable}).")
        self.protection = json.loads(greeting)
        return process
