"""Turns names from outside into names that are safe on any disk, and in nbgrader's glob patterns."""

import hashlib
import re
import unicodedata
from itertools import count
from pathlib import PurePosixPath

from autograder.intake.submission import STAMPS
from hangman_lib.source.saved_folder import LEFT_OUT

# In bytes. Together with the course's own folders, they stay near the 260 characters that Windows allows.
LONGEST_ID = 60
LONGEST_NAME = 100
LONGEST_FOLDERS = 60
DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\.|$)", re.IGNORECASE)
FORBIDDEN = re.compile(r'[<>:"/\\|?*\[\]\x00-\x1f\x7f-\x9f\ud800-\udfff]')


def folded(name: str) -> str:
    """Return what is left of a name on a disk that ignores case and the way accents are encoded."""
    return unicodedata.normalize("NFD", name.upper().casefold())


def short_hash(text: str, length: int = 6) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:length]


def student_id(label: str) -> str:
    """Return `label` as a folder name of letters, in any script, digits and `_.@-`."""
    kept = (c if unicodedata.category(c)[0] in "LMN" or c in "_.@-" else " " for c in label)
    name = unicodedata.normalize("NFC", "_".join("".join(kept).split()).strip(".-")) or "student"
    name = f"_{name}" if DEVICE.match(name) else name
    return name if len(name.encode()) <= LONGEST_ID else f"{_cut(name, LONGEST_ID - 7)}_{short_hash(label)}"


def file_name(name: str) -> str:
    name = FORBIDDEN.sub("_", name)
    if len(name.encode()) > LONGEST_NAME:
        suffix = _cut(PurePosixPath(name).suffix, 12)
        name = f"{_cut(name, LONGEST_NAME - 20)}_{short_hash(name)}{suffix}"
    name = name.rstrip(". ") or "_"
    is_special = name.startswith(".") or DEVICE.match(name) or name in LEFT_OUT or folded(name) in STAMPS
    return f"_{name}" if is_special else name


class Names:
    """Gives out paths within one folder, no two of which clash on any disk."""

    def __init__(self) -> None:
        self._files: set[str] = set()
        self._folders: dict[str, str] = {}

    def claim(self, path: PurePosixPath) -> str:
        *folders, name = map(file_name, path.parts or ("_",))
        if len("/".join(folders).encode()) > LONGEST_FOLDERS:
            folders = [f"{_cut(folders[-1], LONGEST_FOLDERS - 7)}_{short_hash(str(path.parent))}"]
        parent = ""
        for folder in folders:
            while folded(parent + folder) in self._files:
                folder += "_"
            parent = self._folders.setdefault(folded(parent + folder), parent + folder) + "/"
        wanted = PurePosixPath(name)
        choices = (parent + (name if n == 1 else f"{wanted.stem} ({n}){wanted.suffix}") for n in count(1))
        free = next(c for c in choices if folded(c) not in self._files and folded(c) not in self._folders)
        self._files.add(folded(free))
        return free


def _cut(text: str, size: int) -> str:
    return text.encode()[:size].decode(errors="ignore")
