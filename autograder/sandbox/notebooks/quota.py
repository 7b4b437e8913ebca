"""Watches, from outside, how many processes a notebook has and how much it has written, and ends it at a limit."""

import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from autograder.course.plain_builds import Allowance
from hangman_lib.running.world.scratch import size_of

MB = 2**20
LOOK_EVERY = 0.1  # seconds
DISK, PROCESSES = "disk", "processes"


class Quota:
    """Counts from now. `pid` leads a process group, and `home` holds all that the notebook may write."""

    def __init__(self, pid: int, home: Path, allowance: Allowance) -> None:
        self._family, self._home, self._lock = Family(pid), home, threading.Lock()
        members = self._family.members()
        self._most_processes = len(members) + allowance.processes
        self._most_bytes = self._written(members) + allowance.disk * MB
        self._exceeded = ""

    @contextmanager
    def watched(self) -> Iterator[None]:
        """No process of the notebook's outlives the block."""

        def watch() -> None:
            while not done.wait(LOOK_EVERY):
                self.look()
                with self._lock:
                    self._family.find_descendants()

        done, watcher = threading.Event(), threading.Thread(target=watch, daemon=True)
        watcher.start()
        try:
            yield
        finally:
            done.set()
            watcher.join()
            self._family.kill()

    def look(self) -> str:
        """Return the limit for which the notebook has been ended, now or before, if there is one."""
        with self._lock:
            if not self._exceeded:
                if len(members := self._family.members()) > self._most_processes:
                    self._exceeded = PROCESSES
                elif self._written(members) > self._most_bytes:
                    self._exceeded = DISK
                if self._exceeded:
                    self._family.kill()
            return self._exceeded

    def _written(self, members: set[int]) -> int:
        """A temporary file may have no name, and then only Linux shows it."""
        nameless = {}
        for pid in members if sys.platform == "linux" else ():
            with suppress(OSError), os.scandir(f"/proc/{pid}/fd") as descriptors:
                for descriptor in descriptors:
                    with suppress(OSError):
                        if not (file := descriptor.stat()).st_nlink:
                            nameless[file.st_ino] = file.st_size
        return size_of(self._home) + sum(nameless.values())


class Family:
    """A process and all that it has started. Where there are process groups, they show even those with no parent."""

    def __init__(self, pid: int) -> None:
        self._known: set[psutil.Process] = set()
        self._groups = {pid}
        with suppress(psutil.Error):
            self._known.add(psutil.Process(pid))
        self.find_descendants()

    def find_descendants(self) -> None:
        """This reads every process of the machine, and so is too slow to do after each cell."""
        found: set[psutil.Process] = set()
        for process in self._known:
            with suppress(psutil.Error):
                if process not in found and process.is_running():
                    found |= {process, *process.children(recursive=True)}
        self._known = found
        self._groups |= {process.pid for process in found}  # each may lead a group

    def members(self) -> set[int]:
        if sys.platform == "win32":
            return {process.pid for process in self._known if process.is_running()}
        groups = {}
        for pid in psutil.pids():
            with suppress(OSError):
                if (group := os.getpgid(pid)) in self._groups:
                    groups[pid] = group
        self._groups = set(groups.values())  # the number of an empty one may go to a stranger
        return set(groups)

    def kill(self) -> None:
        if sys.platform == "win32":
            self.find_descendants()
            for process in self._known:
                with suppress(psutil.Error):
                    process.kill()
            return
        if len(self.members()) > 1:
            self.find_descendants()
        for group in self._groups:
            with suppress(OSError):
                os.killpg(group, signal.SIGKILL)
