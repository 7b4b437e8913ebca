"""Where an author's own code runs: beside the assignment's data, with no screen or keyboard, and not for ever."""

import io
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext, redirect_stdout
from functools import cached_property
from traceback import walk_tb
from typing import NoReturn

from hangman_lib.running.guard import Guard
from hangman_lib.running.world.memory_disk import Disk
from hangman_lib.running.world.system import World
from hangman_lib.source.instruments import IDLE, LOOP, TICK

STEPS = 2_000_000


class TaskError(LookupError):
    """A fault in a task's own file, which must never cost a learner a mark. Its text says where."""


class Endless(BaseException):
    def __str__(self) -> str:
        return "this does not finish"


class Workshop:
    """`file` names an author's file. The tasks of this package have none, and need no protecting."""

    def __init__(self, file: str = "", data: Mapping[str, bytes] | None = None) -> None:
        self.file, self.data = file, data or {}
        self._steps_left: int | None = None
        self.names = {TICK: self._tick, LOOP: self._tick, IDLE: lambda done: False, "input": self._no_keyboard}

    @contextmanager
    def open(self) -> Iterator[io.StringIO]:
        """Give all that is printed in the block."""
        if self.file:
            self._world.reset()
        self._steps_left = STEPS
        try:
            with self._world.in_force() if self.file else nullcontext(), redirect_stdout(io.StringIO()) as printed:
                yield printed
        finally:
            self._steps_left = None

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Turn an error that passed through the author's file into a TaskError."""
        try:
            yield
        except TaskError:
            raise
        except (Exception, Endless, SystemExit) as error:
            if not self.line_of(error):
                raise
            raise self.fault(error) from None

    def line_of(self, error: BaseException) -> int:
        if isinstance(error, SyntaxError) and error.filename == self.file:
            return error.lineno or 1
        lines = [line for frame, line in walk_tb(error.__traceback__) if frame.f_code.co_filename == self.file]
        return lines[-1] if lines else 0

    def fault(self, error: BaseException, more: str = "") -> TaskError:
        detail = error.msg if isinstance(error, SyntaxError) else str(error)
        kind = "" if isinstance(error, Endless) else f"{type(error).__name__}: "
        return self.at(self.line_of(error), f"{kind}{detail.removesuffix('.')}. {more}".strip())

    def at(self, line: int, trouble: str) -> TaskError:
        return TaskError(f"{self.file}, line {line}: {trouble}")

    @cached_property
    def _world(self) -> World:
        guard = Guard({}, skips_pauses=False)
        return World(guard, Disk(self.data, on_read=guard.allow), fixes_the_date=False)

    def _tick(self) -> bool:
        if self._steps_left is not None:
            self._steps_left -= 1
            if self._steps_left < 0:
                raise Endless
        return True

    def _no_keyboard(self, *prompt: object) -> NoReturn:
        raise EOFError("nobody can type here. A program that asks for input is the model of a ProgramTask")
