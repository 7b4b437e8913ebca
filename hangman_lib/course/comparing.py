"""Looser comparisons, with which an answer that is right in substance earns part of the points."""

import re
from typing import Any


def same_but_for_layout(got: Any, expected: str) -> bool:
    """True if `got` is the expected text, perhaps as a list or with other spaces or commas."""
    if isinstance(got, list | tuple) and all(isinstance(piece, str) for piece in got):
        got = "".join(got)
    return isinstance(got, str) and re.sub(r"[\s,]", "", got) == expected.replace(" ", "")
