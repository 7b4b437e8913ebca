"""Where an author's own code runs: beside the assignment's data, with no screen or keyboard, and not for ever."""

import ast
import inspect
import io
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext, redirect_stdout
from functools import cached_property
from traceback import walk_tb
from types import CodeType
from typing import Any, NoReturn

from hangman_lib.running.guard import Guard
from hangman_lib.running.world.memory_disk import Disk
from hangman_lib.running.world.system import World
from hangman_lib.source.call_graph import global_loads
from hangman_lib.source.instruments import IDLE, LOOP, TICK
from hangman_lib.source.needs import needed_by
from hangman_lib.source.statements import Kind, statements_in

STEPS = 2_000_000


class TaskError(LookupError):
    """A fault in a task's own file, which must never cost a learner a mark. Its text says where."""


class Endless(BaseException):
    def __str__(self) -> str:
        return "this does not finish"


class Workshop:
    """`file` names an author's file. The tasks of this package have none, and need no protecting."""

    def __init__(self, file: str = "", source: str = "", data: Mapping[str, bytes] | None = None) -> None:
        self.file, self.source, self.data = file, source, data or {}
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

    def source_of(self, model: Callable[..., Any]) -> str:
        """Return the text of `model`, with all that it needs of the author's cell."""
        if not self.file:
            return inspect.getsource(model)
        name = model.__name__
        statements = [each for each in statements_in(self.source) if each.code and not _is_about_the_task(each.code)]
        needed = [each for each in needed_by(name, statements) if each.kind is not Kind.LIBRARY]
        if not any(isinstance(each.node, ast.FunctionDef) and each.node.name == name for each in needed):
            raise self.at_the_end(f"Write the model, `{name}`, with `def` in this same cell.")
        written = (node for node in ast.parse(self.source).body if any(node.lineno in each.lines for each in needed))
        return "\n\n\n".join(_text(node, self.source) for node in written)

    def at_the_end(self, trouble: str) -> TaskError:
        return self.at(self.source.rstrip().count("\n") + 1, trouble)

    def about(self, function: Callable[..., Any], trouble: str) -> TaskError:
        code = getattr(inspect.unwrap(function), "__code__", None)
        return self.at(code.co_firstlineno, trouble) if code else self.at_the_end(trouble)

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


def _is_about_the_task(code: CodeType) -> bool:
    return "task" in code.co_names or any(name == "task" for _, name in global_loads(code))


def _text(node: ast.stmt, source: str) -> str:
    decorators = "".join(f"@{ast.unparse(each)}\n" for each in getattr(node, "decorator_list", ()))
    return f"{decorators}{ast.get_source_segment(source, node)}"
