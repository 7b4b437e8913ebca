"""Gives code the depth of calls that it has in a notebook, however deep the judge is when it runs it."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

# IPython raises Python's 1,000 to 3,000. A browser has a small stack, and a deeper one can overflow any system's.
USUAL, DEEPEST = (1_000, 1_000) if sys.platform == "emscripten" else (3_000, 12_000)


@contextmanager
def room_to_recurse(calls: int = USUAL) -> Iterator[None]:
    before = sys.getrecursionlimit()
    allow(calls)
    try:
        yield
    finally:
        sys.setrecursionlimit(before)


def allow(calls: int) -> None:
    if sys.platform != "emscripten":  # Pyodide counts depth in its own way, to fit the browser's stack
        sys.setrecursionlimit(depth_of(sys._getframe()) + min(max(calls, USUAL), DEEPEST) + 50)


def depth_of(frame: FrameType | None) -> int:
    depth = 0
    while frame:
        frame, depth = frame.f_back, depth + 1
    return depth
