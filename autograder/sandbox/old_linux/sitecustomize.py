"""Lets Python move and truncate files, where an old Landlock cannot allow that in one folder alone.

It is copied onto the notebook's PYTHONPATH, so that a kernel or a script runs it too. So it imports nothing of ours.
"""

import errno
import os
from collections.abc import Callable
from typing import Any


def install() -> None:
    vars(os).update(rename=_moving(os.rename), replace=_moving(os.replace), truncate=_truncate)


def _moving(rename: Callable[..., None]) -> Callable[..., None]:
    def move(src: Any, dst: Any, **folders: Any) -> None:
        try:
            rename(src, dst, **folders)
        except OSError as error:
            if error.errno != errno.EXDEV or folders:
                raise
            _move_by_copying(os.fsdecode(src), os.fsdecode(dst), rename)

    return move


def _move_by_copying(source: str, target: str, rename: Callable[..., None]) -> None:
    """The copy is made beside the target and then renamed, so that it replaces, or fails to, as a real move would."""
    import shutil
    from pathlib import Path

    def remove(path: Path) -> None:
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)

    original, copy = Path(source), Path(target).with_name(f".moving-{os.urandom(8).hex()}")
    try:
        if original.is_dir() and not original.is_symlink():
            shutil.copytree(original, copy, symlinks=True)
        else:
            shutil.copy2(original, copy, follow_symlinks=False)
        rename(copy, target)
    except OSError as error:
        remove(copy)
        raise OSError(error.errno, error.strerror, source, None, target) from None
    remove(original)


def _truncate(path: Any, length: int) -> None:
    """Opening the file to write has Landlock check it, which it does not do for the call that takes a path."""
    descriptor = os.dup(path) if isinstance(path, int) else os.open(path, os.O_WRONLY)
    try:
        os.ftruncate(descriptor, length)
    finally:
        os.close(descriptor)


if __name__ == "sitecustomize":
    install()
