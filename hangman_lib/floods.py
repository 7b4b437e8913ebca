"""Stops a cell that prints without end, before the page freezes and takes unsaved work with it."""

import ast
import linecache
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from time import monotonic
from types import FrameType
from typing import Any

MOST_LINES = 5_000  # in one burst, from a `while` loop
MOST_LINES_OF_ANY_LOOP = 100_000
CHARACTERS_A_LINE = 100
PAUSE = 0.5  # seconds without output that end a burst, as when a game waits for its player


class EndlessOutput(BaseException):
    def _render_traceback_(self) -> list[str]:
        return [str(self)]


@cache
def watch_output(shell: Any) -> None:
    """Count what each cell prints, from this one on."""
    watch = _Watch()
    shell.events.register("pre_run_cell", lambda *cell: watch.begin())


class _Watch:
    def __init__(self) -> None:
        self._write: Any = None
        self.begin()

    def begin(self) -> None:
        self._lines, self._limit, self._last, self._message = 0.0, MOST_LINES, monotonic(), ""
        # IPython puts a `write` of its own in place for each cell, and the first one back afterwards.
        if (write := sys.stdout.write) is not self._write:
            with suppress(AttributeError):  # not every stream lets it be replaced
                sys.stdout.write = self._write = lambda text: write(self._counted(text))  # type: ignore[method-assign]

    def _counted(self, text: str) -> str:
        before, self._last = self._last, monotonic()
        lines = text.count("\n") + len(text) / CHARACTERS_A_LINE
        self._lines = 0 if self._last - before > PAUSE else self._lines + lines
        if self._lines > self._limit or self._message:
            frames = list(_cells_frames(sys._getframe()))
            loops = [line for frame in frames for line in _while_loops_around(frame)]
            if frames and not self._message and (loops or self._limit > MOST_LINES):
                self._message = _about(*loops[-1] if loops else _line_of(frames[0], frames[0].f_lineno))
            if frames and self._message:
                raise EndlessOutput(self._message)
            self._limit = MOST_LINES_OF_ANY_LOOP
        return text


def _about(line: int, code: str) -> str:
    from hangman_lib.language import tr  # importing the package must stay instant
    from hangman_lib.settings import speak_as_the_course

    speak_as_the_course()
    stopped = tr("This cell prints without end, so it was stopped.")
    advice = tr("Check that something inside that loop changes its condition, or waits for input().")
    return "\n".join([stopped, f"{tr('Line {line}:', line=line)} {code}", advice])


def _cells_frames(frame: FrameType | None) -> Iterator[FrameType]:
    while frame:
        if frame.f_globals.get("__name__") == "__main__" and "get_ipython" in frame.f_globals:
            yield frame
        frame = frame.f_back


def _while_loops_around(frame: FrameType) -> list[tuple[int, str]]:
    """Return the lines of the loops that the frame is in, the outermost last."""
    with suppress(SyntaxError):
        tree = ast.parse("".join(linecache.getlines(frame.f_code.co_filename)))
        loops = [node for node in ast.walk(tree) if isinstance(node, ast.While)][::-1]
        starts = [loop.lineno for loop in loops if loop.lineno <= frame.f_lineno <= (loop.end_lineno or 0)]
        return [_line_of(frame, start) for start in starts]
    return []


def _line_of(frame: FrameType, number: int) -> tuple[int, str]:
    return number, linecache.getline(frame.f_code.co_filename, number).strip()
