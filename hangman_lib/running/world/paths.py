"""Says where in the scratch folder a path leads. One from the learner's own computer finds the file of that name."""

import os
import posixpath
import re
import sys
from enum import Enum, auto
from pathlib import Path

from hangman_lib.running.world.scratch import Scratch
from hangman_lib.text import composed

# The patterns are compiled on first use, which a task without files never comes to.
AT_HOME = r"[A-Za-z]:/|~|/(Users|home|root|content|mnt|media|Volumes|storage|drive)(/|$)"
# Libraries have to go on finding their own data, and the system's fonts and time zones.
SYSTEMS = (
    *(os.path.dirname(os.__file__) + os.sep, os.devnull),  # noqa: PTH120
    *("/usr/share/", "/dev/", "/proc/", "/sys/", "/System/", "/Library/", f"{sys.prefix}{os.sep}share{os.sep}"),
)
A_FILE = r"(?i)\.([a-z]\w{0,3}|ipynb|jsonl|parquet|pickle|sqlite3?)$"
FONTS = (".ttf", ".otf", ".ttc", ".afm")


class Use(Enum):
    READ = auto()  # a file
    WRITE = auto()  # a file
    LOOK = auto()  # at a file or a folder
    CHANGE = auto()  # a file or a folder


def is_the_systems(name: str, use: Use) -> bool:
    is_theirs = name.startswith(SYSTEMS) or f"-packages{os.sep}" in name or name.lower().endswith(FONTS)
    return name == os.devnull or (is_theirs and use in (Use.READ, Use.LOOK))


def is_inside(path: str, folder: str) -> bool:
    return os.path.normcase(path + os.sep).startswith(os.path.normcase(folder.rstrip(os.sep) + os.sep))


def place_of(path: str, use: Use, scratch: Scratch, is_lenient: bool) -> str:
    """Return `path` itself, unless it has to lead elsewhere.

    A file that is to be read is also found in other capitals or another folder. If `is_lenient`, so is one that is
    only looked for.
    """
    name = composed(path).replace("\\", "/")
    whole = os.path.abspath(name)  # noqa: PTH100
    is_at_home = bool(re.match(AT_HOME, name)) and not (posixpath.isabs(name) or Path(name).drive)
    if is_inside(whole, scratch.root) and not is_at_home:
        own = path if name == path or Path(path).exists() else name
        if use in (Use.WRITE, Use.CHANGE) or os.path.lexists(own):
            return own
        return _given_as(name, scratch, may_differ=use is Use.READ or is_lenient) or own
    if use is Use.LOOK and is_inside(scratch.root, whole) and not re.match(AT_HOME, name):
        return path  # as on the way to the folder itself
    if use is not Use.WRITE and (given := _given_as(name, scratch, may_differ=True)):
        return given
    if posixpath.isabs(name) and not re.match(AT_HOME, name):
        return scratch.root + posixpath.normpath(name)
    return _from_home(
        [part for part in name.split("/") if part not in ("", ".", "..") and ":" not in part], use, scratch
    )


def _given_as(name: str, scratch: Scratch, may_differ: bool) -> str:
    """Return the place of the given file of that name. A folder that the code has made holds none."""
    folder, base = posixpath.split(name)
    made = Path(folder).resolve() if not re.match(AT_HOME, name) else Path(scratch.work)
    is_in_its_own = made != Path(scratch.work) and is_inside(str(made), scratch.work) and made.is_dir()
    alike = (
        Path(scratch.work, each) for each in scratch.given if posixpath.basename(each).casefold() == base.casefold()
    )
    found = next((str(each) for each in alike if each.exists()), "") if may_differ and not is_in_its_own else ""
    if not found and base:
        is_beside = is_inside(str(made), scratch.work) and not re.match(AT_HOME, name)
        scratch.missed.append(Path(made, base).relative_to(scratch.work).as_posix() if is_beside else base)
    return found


def _from_home(parts: list[str], use: Use, scratch: Scratch) -> str:
    """Any folder on their computer is the one that the code runs in, as far as the rest of the path allows."""
    ends = [Path(scratch.work, *parts[start:]) for start in range(len(parts))]
    if found := next(filter(Path.exists, ends), None):
        return str(found)
    if not parts or (use in (Use.LOOK, Use.CHANGE) and not re.search(A_FILE, parts[-1])):
        return scratch.work
    return str(next(each for each in ends if each.parent.is_dir()))
