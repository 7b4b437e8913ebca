"""Colour for a terminal. It only repeats what the text says."""

import os
import sys

BOLD, GREEN, RED = "1", "32", "31"
ON_GREEN, ON_YELLOW, ON_GREY = "30;42", "30;43", "97;100"


def wanted() -> bool:
    """Return whether the output is a terminal that shows colour, to someone who has not turned it off."""
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb" or not sys.stdout.isatty():
        return False
    # The old Windows console prints the codes as they are. Its successors set one of these.
    return sys.platform != "win32" or any(name in os.environ for name in ("WT_SESSION", "TERM", "TERM_PROGRAM"))


def paint(text: str, style: str) -> str:
    return f"\x1b[{style}m{text}\x1b[0m" if wanted() else text
