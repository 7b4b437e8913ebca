"""What a real Python kernel has to do otherwise here. It is sent this file's text, which so imports nothing of ours."""

import os
import subprocess
import sys
from typing import Any


def run_line(shell: Any, cmd: str) -> None:
    """Run a `!` line. A kernel gives it a terminal, which the walls refuse, so all that it says counts as stdout."""
    line = shell.var_expand(cmd, depth=1)
    done = subprocess.run(line, shell=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    sys.stdout.write(done.stdout.decode(errors="replace"))
    shell.user_ns["_exit_code"] = done.returncode


def stay(shell: Any) -> None:
    """Answer `exit()`. A kernel would end a moment later, in whichever cell was then running."""


def set_times(path: Any, *more: Any, real: Any = os.utime, **named: Any) -> None:
    """The walls let `os.utime` succeed and do nothing, and `Path.touch` makes a file only if that fails."""
    os.stat(path, dir_fd=named.get("dir_fd"), follow_symlinks=isinstance(path, int))
    real(path, *more, **named)


if __name__ == "in_a_kernel":
    from IPython.core.interactiveshell import InteractiveShell

    kernels_shell: Any = type(InteractiveShell.instance())
    kernels_shell.system, kernels_shell.ask_exit = run_line, stay
    vars(os)["utime"] = set_times
