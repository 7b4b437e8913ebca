"""Writes files so that a kill or a full disk leaves the old version or the new, and never part of one."""

import os
from contextlib import suppress
from pathlib import Path


def write_atomically(path: Path, content: str | bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.draft")
    try:
        draft.write_bytes(content.encode(errors="replace") if isinstance(content, str) else content)
        if os.name == "nt":
            with suppress(FileNotFoundError):
                path.chmod(0o644)  # nbgrader leaves its files read-only, and Windows will not replace those
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise OSError(error.errno, error.strerror, str(path)) from None
