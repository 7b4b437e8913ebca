"""The basic level's refusals. A real kernel is sent this file's text to run, so it imports nothing of ours."""

import errno
import os
import sys
from pathlib import Path
from typing import Any

ON_A_PATH = ("open", "sqlite3.connect", "os.listdir", "os.scandir", "os.remove", "os.rename")


def add_audit_hook(secrets: list[str], free: list[str], network: bool) -> None:
    """Refuse the network, and all under `secrets` that is not under `free`."""

    def refuse(event: str, arguments: tuple[Any, ...]) -> None:
        if event in ON_A_PATH and isinstance(arguments[0], (str, bytes, Path)):
            path = Path(os.fsdecode(arguments[0])).resolve()
            if any(map(path.is_relative_to, secrets)) and not any(map(path.is_relative_to, free)):
                raise PermissionError(errno.EACCES, "Permission denied")
        elif event in ("socket.connect", "socket.sendto") and isinstance(arguments[1], tuple) and not network:
            is_a_pair = sys._getframe(1).f_code.co_name.endswith("socketpair")  # Windows makes one by connecting
            if not is_a_pair:
                raise PermissionError(errno.EPERM, "Operation not permitted")

    sys.addaudithook(refuse)
