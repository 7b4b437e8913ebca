"""The grader's side: hands a notebook's cells to a child, and goes on without any cell that ends or stalls it."""

import json
import os
import sys
import sysconfig
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from autograder.course.errors import CourseError
from autograder.course.plain_builds import Allowance
from autograder.course.storage import make_folder
from autograder.sandbox.launcher import Launcher, Process
from autograder.sandbox.notebooks.outputs import ENDED, MOST_SHOWN, TIMED_OUT, Output, error_output, well_formed
from hangman_lib.language import sentences, tr

PATIENCE, TO_START = 4, 60  # seconds: for a cell to heed its interrupt, as in nbgrader; for a kernel to start
PASSED_ON = ("PATH", "HOME", "USERPROFILE", "LANG", "LC_ALL", "TZ", "PYTHONPATH", "JUPYTER_PATH", "APPDATA")


class NotebookRunner(Launcher):
    """With a `kernel`'s name, nbgrader's own executor runs the cells. `modules` are imported once, for all children."""

    child = "autograder.sandbox.notebooks.child"
    flags = ("-P", "-B", "-X", "utf8")

    def __init__(
        self, root: Path, protection: Sequence[str], allowance: Allowance, kernel: str = "", modules: Sequence[str] = ()
    ) -> None:
        super().__init__([root], protection)
        self._scratch, self._kernel, self._memory = root / ".running", kernel, allowance.memory
        allowed = [str(root / each) for each in allowance.read] + _folders_of(kernel)
        self._settings.append([allowed, allowance.network, allowance.confined, bool(kernel), modules])
        self._environment |= {name: os.environ[name] for name in PASSED_ON if name in os.environ} | {
            "PATH": sysconfig.get_path("scripts") + os.pathsep + os.environ.get("PATH", ""),
            "__PYVENV_LAUNCHER__": sys.executable,  # on Windows, the real python.exe finds its environment by this
            "NBGRADER_EXECUTION": "autograde",
            "MPLBACKEND": "module://matplotlib_inline.backend_inline",
            **dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MALLOC_ARENA_MAX"), "1"),
        }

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
        request = {"folder": str(folder), "seconds": seconds, "kernel": self._kernel, "memory": self._memory}
        outputs: dict[int, list[Output]] = {}
        with self.launch() as child:
            child.requests.write(json.dumps(request | {"cells": list(cells.values())}).encode() + b"\n")
            child.requests.flush()
            if _reply(child, TO_START)[1]:
                raise CourseError(f"The process that runs notebooks did not start ({sys.executable}).")
            for place in cells:
                is_starting = bool(self._kernel) and not outputs
                outputs[place], is_fatal = _reply(child, seconds + PATIENCE + TO_START * is_starting)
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
        outputs, is_spent = json.loads(line)
        return list(map(well_formed, outputs)), bool(is_spent)
    why = (
        tr("The cell did not stop when its time was up.")
        if is_late
        else tr("The cell ended Python itself, or took all its time or memory.")
    )
    return [error_output(TIMED_OUT if is_late else ENDED, sentences(why, tr("The others were run without it.")))], True


def _lay_out(folder: Path, files: Mapping[str, bytes]) -> None:
    folder.mkdir()
    for name, content in reversed([*files.items()]):  # of a file and a folder of one name, the later stays
        with suppress(FileExistsError, NotADirectoryError, IsADirectoryError):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
            (folder / name).chmod(0o755)  # it may be a program, and the notebook cannot change a mode


def _folders_of(kernel: str) -> list[str]:
    """Return where a kernel is described, and where its program is installed."""
    if not kernel:
        return []
    from jupyter_client.kernelspec import get_kernel_spec

    spec = get_kernel_spec(kernel)
    programs = [each for each in (Path(spec.argv[0]), Path(spec.argv[0]).resolve()) if Path(spec.argv[0]).is_absolute()]
    return [spec.resource_dir, *(str(each.parents[1]) for each in programs if len(each.parents) > 2)]
