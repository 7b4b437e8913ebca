"""The files in a real folder, as a learner's code would find them. None is read until it is wanted."""

import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from hangman_lib.source.code import MOST_DATA

# Copies of our own packages come along when a student zips the whole folder, and they hold the model answers.
LEFT_OUT = {"__MACOSX", "__pycache__", "hangman_lib", "autograder", "site-packages", "venv", "Thumbs.db", "desktop.ini"}
DEEPEST = 3
MOST_FOLDERS = 50  # it may be someone's home folder


class Folder(Mapping[str, bytes]):
    def __init__(self, root: Path) -> None:
        self._root = root

    @cached_property
    def _paths(self) -> dict[str, None]:
        paths, folders = [], [""]
        for folder in folders:
            with suppress(OSError), os.scandir(self._root / folder) as entries:
                for entry in sorted(entries, key=lambda entry: entry.name):
                    if entry.name in LEFT_OUT or entry.name.startswith("."):
                        continue
                    if entry.is_file(follow_symlinks=False):
                        paths.append(folder + entry.name)
                    elif entry.is_dir(follow_symlinks=False) and folder.count("/") < DEEPEST:
                        folders.append(f"{folder}{entry.name}/")
            del folders[MOST_FOLDERS:]
        return dict.fromkeys(paths)

    def __getitem__(self, path: str) -> bytes:
        with suppress(OSError):
            if path in self._paths and (self._root / path).stat().st_size <= MOST_DATA:
                return (self._root / path).read_bytes()
        raise KeyError(path)

    def __contains__(self, path: object) -> bool:
        return path in self._paths

    def __iter__(self) -> Iterator[str]:
        return iter(self._paths)

    def __len__(self) -> int:
        return len(self._paths)
