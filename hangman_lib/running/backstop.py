"""Refuses a real write by code that is being judged in the learner's own Python, where there is no sandbox.

The disk in memory takes every usual way to a file. This is for the rest, such as `io.FileIO`.
"""

import errno
import os
import sys
from functools import cache
from typing import Any

from hangman_lib.language import tr
from hangman_lib.running.console import Console

WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
REFUSED = frozenset(
    """open os.remove os.rename os.mkdir os.rmdir os.truncate os.link os.symlink os.system os.exec os.spawn
    os.posix_spawn os.startfile sqlite3.connect subprocess.Popen""".split()
)


@cache  # a hook cannot be taken away again
def refuse_real_writes() -> None:
    def refuse(event: str, arguments: tuple[Any, ...]) -> None:
        if event in REFUSED and isinstance(sys.stdin, Console):
            is_harmless = not arguments[2] & WRITING if event == "open" else arguments[0] == ":memory:"
            if not is_harmless:
                raise PermissionError(errno.EACCES, tr("Nothing is saved while code is checked"))

    sys.addaudithook(refuse)
