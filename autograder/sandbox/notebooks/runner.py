"""The grader's side: hands a notebook's cells to a child, and goes on without any cell that ends or stalls it."""

import json
import os
import sys
import sysconfig
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from autograder.course.errors import CourseError
from autograder.course.plain_builds import Allowance
from autograder.course.storage import make_folder
from autograder.sandbox.confinement import AUDIT_HOOK
from autograder.sandbox.launcher import Launcher, Process
from autograder.sandbox.notebooks.kernels import folders_of, runs_python
from autograder.sandbox.notebooks.outputs import (
    ENDED,
    MOST_SHOWN,
    REFUSAL,
    TIMED_OUT,
    Output,
    error_output,
    well_formed,
)
from autograder.sandbox.notebooks.quota import Quota
from autograder.sandbox.notebooks.walls import available
from hangman_lib.language import sentences, tr

PATIENCE, TO_START = 4, 60  # seconds: for a cell to heed its interrupt, as in nbgrader; for a kernel to start
GO_ON = b"\n"
PASSED_ON = "PATH HOME USERPROFILE USER LOGNAME USERNAME SHELL LANG LC_ALL TZ PYTHONPATH JUPYTER_PATH APPDATA".split()


class DidNotStart(CourseError):
    """No cell was run, so this says nothing of the notebook."""


class NotebookRunner(Launcher):
    """With a `kernel`'s name, a real one runs the cells. `modules` are imported once, for all children."""

    child = "autograder.sandbox.notebooks.child"
    flags = ("-P", "-B", "-X", "utf8")

    def __init__(
        self, root: Path, protection: Sequence[str], allowance: Allowance, kernel: str = "", modules: Sequence[str] = ()
    ) -> None:
        super().__init__([root], protection)
        self._scratch, self._kernel, self._allowance = root / ".running", kernel, allowance
        may_run_unconfined = allowance.programs or not allowance.confined
        if kernel and not runs_python(kernel) and AUDIT_HOOK in available(protection) and not may_run_unconfined:
            raise CourseError(
                f"The kernel {kernel} is not Python, so it cannot be confined on this computer. Grade on Linux, or let "
                "it run with your rights: put `programs = true` in the assignment's table in course.toml."
            )
        kernels_folders = folders_of(kernel) if kernel else []
        allowed = [*(str(root / each) for each in allowance.read), *map(str, kernels_folders)]
        self._settings.append([allowed, allowance, bool(kernel), modules])
        self._environment |= {name: os.environ[name] for name in PASSED_ON if name in os.environ} | {
            "PATH": sysconfig.get_path("scripts") + os.pathsep + os.environ.get("PATH", ""),
            "__PYVENV_LAUNCHER__": sys.executable,  # on Windows, the real python.exe finds its environment by this
            "NBGRADER_EXECUTION": "autograde",
            "MPLBACKEND": "module://matplotlib_inline.backend_inline",
            **dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MALLOC_ARENA_MAX"), "1"),
        }
        if kernel:  # it may be described in the instructor's home folder, and a notebook has another
            self._environment["JUPYTER_PATH"] = str(kernels_folders[0].parent)

    def _own_settings(self, libraries: Sequence[str], afterwards: ExitStack) -> list[Any]:
        return []

    def run(
        self, name: str, cells: Sequence[str], files: Mapping[str, bytes], seconds: float, then: Callable[[Path], None]
    ) -> list[list[Output]]:
        """Return each cell's outputs. `then` is given the folder as the notebook left it.

        That lies as deep as nbgrader's, so that ../../../data is the same.
        """
        lost: dict[int, list[Output]] = {}
        make_folder(self._scratch)
        while True:
            with TemporaryDirectory(dir=self._scratch, ignore_cleanup_errors=True) as home:
                _lay_out(folder := Path(home, name), files)
                left = {place: cell for place, cell in enumerate(cells) if place not in lost}
                outputs, fatal = self._once(folder, left, seconds)
                if fatal is None:
                    then(folder)
                    return [(outputs | lost)[place] for place in range(len(cells))]
                lost[fatal] = outputs[fatal]

    def _once(self, folder: Path, cells: dict[int, str], seconds: float) -> tuple[dict[int, list[Output]], int | None]:
        """Return the outputs so far, and the place of any cell after which the child could not go on."""
        request = {"folder": str(folder), "seconds": seconds, "kernel": self._kernel}
        outputs: dict[int, list[Output]] = {}
        with self.launch() as child, ExitStack() as watching:
            child.requests.write(json.dumps(request | {"cells": list(cells.values())}).encode() + b"\n")
            child.requests.flush()
            if _reply(child, TO_START)[1]:
                what = f"The kernel {self._kernel}" if self._kernel else f"The notebooks' shell ({sys.executable})"
                raise DidNotStart(f"{what} did not start.")
            quota = Quota(child.pid, folder.parent, self._allowance) if self._allowance.confined else None
            if quota:
                watching.enter_context(quota.watched())
            for place in cells:
                with suppress(OSError):  # if it has ended, no reply comes
                    child.requests.write(GO_ON)
                    child.requests.flush()
                outputs[place], is_fatal = _reply(child, seconds + PATIENCE)
                if quota and (limit := quota.look()):
                    return outputs | {place: _stopped_at(limit)}, place
                if is_fatal:
                    return outputs, place
        return outputs, None


def _reply(child: Process, seconds: float) -> tuple[list[Output], bool]:
    """Return a cell's outputs, and whether the child can go no further."""
    watchdog = threading.Timer(seconds, child.kill)
    watchdog.start()
    line = child.replies.readline(3 * MOST_SHOWN)
    is_late = watchdog.finished.is_set() or not watchdog.is_alive()
    watchdog.cancel()
    with suppress(ValueError, TypeError, RecursionError):
        outputs, is_spent, refusals = json.loads(line)
        return [*map(well_formed, outputs), *map(_refused, refusals)], bool(is_spent)
    why = (
        tr("The cell did not stop when its time was up.")
        if is_late
        else tr("The cell ended Python itself, or took all its time or memory.")
    )
    return [error_output(TIMED_OUT if is_late else ENDED, sentences(why, tr("The others were run without it.")))], True


def _refused(refusal: object) -> Output:
    """Return an output that says so, and counts for nothing in the score."""
    what = str(refusal).partition(" ")[2]
    said = tr("The grader refused this: {what}", what=what) if what else ""
    return {"output_type": "display_data", "metadata": {}, "data": {REFUSAL: str(refusal), "text/plain": said}}


def _stopped_at(limit: str) -> list[Output]:
    why = tr("The cell started too many processes, or wrote too much.")
    return [error_output(ENDED, sentences(why, tr("The others were run without it."))), _refused(limit)]


def _lay_out(folder: Path, files: Mapping[str, bytes]) -> None:
    folder.mkdir()
    for name, content in reversed([*files.items()]):  # of a file and a folder of one name, the later stays
        with suppress(FileExistsError, NotADirectoryError, IsADirectoryError):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
            (folder / name).chmod(0o755)  # it may be a program, and the notebook cannot change a mode
