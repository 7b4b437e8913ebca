"""Lets a notebook go on where it may start no programs. A kernel is sent this text, which so imports nothing of ours.

Commands that only tidy the screen, install a package or list a folder are answered here. Any other command for a shell
fails by its status, as one that the shell cannot run does.
"""

from __future__ import annotations

import os
import re
import subprocess
from pathlib import Path
from typing import Any

# A package that turns out to be missing gets a doubt of its own.
NEEDLESS = re.compile(r"clear|cls|(?:[^;&|]*python[^;&|]* -m )?pip3?(?: -q)? install [^;&|]*")
LISTING = re.compile(r"ls(?: +(\w[\w./-]*|\.))?")
CANNOT_RUN = 126
real_run = subprocess.run


def install() -> None:
    from IPython.core import interactiveshell

    vars(os)["system"] = system
    vars(subprocess).update(run=run, call=call)
    vars(interactiveshell)["getoutput"] = output_of  # for `files = !ls`
    os.environ["JOBLIB_MULTIPROCESSING"] = "0"  # scikit-learn's `n_jobs` then gives the same result in one process


def run(args: Any, *more: Any, **named: Any) -> subprocess.CompletedProcess[Any]:
    line = " ".join(map(str, args)) if isinstance(args, (list, tuple)) else str(args)
    is_plain = not named.get("cwd") and named.get("stdout") in (None, subprocess.PIPE, subprocess.DEVNULL)
    status, text = 0, _answer_to(line.strip()) if is_plain else None
    if text is None:
        try:
            return real_run(args, *more, **named)  # so that the refusal is logged
        except PermissionError:
            if not named.get("shell"):
                raise
        status, text = CANNOT_RUN, ""
    is_text = any(map(named.get, ("text", "universal_newlines", "encoding", "errors")))
    output = text if is_text else text.encode()
    done = subprocess.CompletedProcess(args, status, output, output[:0])
    if not (named.get("capture_output") or named.get("stdout")):
        os.write(1, text.encode())
    if named.get("check"):
        done.check_returncode()
    return done


def call(*arguments: Any, **named: Any) -> int:
    return run(*arguments, **named).returncode


def system(command: str) -> int:
    return call(command, shell=True) << (0 if os.name == "nt" else 8)


def output_of(command: str) -> str:
    return str(run(command, shell=True, capture_output=True, text=True).stdout)


def _answer_to(line: str) -> str | None:
    if NEEDLESS.fullmatch(line):
        return ""
    if (listing := LISTING.fullmatch(line)) and (folder := Path(listing[1] or ".")).is_dir():
        return "".join(sorted(f"{entry.name}\n" for entry in folder.glob("[!.]*")))
    return None
