"""Where an author's own code runs: beside the assignment's data, with no screen or keyboard, and not for ever."""

import ast
import builtins
import inspect
import io
import sys
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, redirect_stdout
from functools import cached_property
from traceback import walk_tb
from types import CodeType, ModuleType
from typing import Any, NoReturn

from hangman_lib.language import sentences, tr
from hangman_lib.reporting.explanations import how_to_install
from hangman_lib.running.cases import Files
from hangman_lib.running.guard import Guard
from hangman_lib.running.world.blanks import Blank
from hangman_lib.running.world.libraries.loading import ON_PYPI, is_installed
from hangman_lib.running.world.system import World
from hangman_lib.source.call_graph import global_loads
from hangman_lib.source.instruments import IDLE, LOOP, TICK
from hangman_lib.source.needs import libraries_in, needed_by
from hangman_lib.source.statements import LIBRARY, Kind, Statement, statements_in
from hangman_lib.text import decode

STEPS = 2_000_000


class TaskError(LookupError):
    """A fault in a task's own file, which must never cost a learner a mark. Its text says where."""


class MissingLibrary(TaskError):
    """Nothing is wrong with the task or the answer, but this Python cannot run them."""

    def __init__(self, cause: str, packages: Sequence[str]) -> None:
        super().__init__(sentences(cause, how_to_install(packages)))


class Endless(BaseException):
    def __str__(self) -> str:
        return "this does not finish"


class Workshop:
    """`file` names an author's file. The tasks of this package have none, and need no protecting."""

    def __init__(self, file: str = "", source: str = "", data: Mapping[str, bytes] | None = None) -> None:
        self.file, self.source, self.data = file, source, data or {}
        self._steps_left: int | None = None
        self.names: dict[str, Any] = {
            TICK: self._tick,
            LOOP: self._tick,
            IDLE: lambda done: False,
            "input": self._no_keyboard,
        }
        self.modules = {
            name.removesuffix(".py"): decode(content)[0]
            for name, content in self.data.items()
            if name.endswith(".py") and "/" not in name
        }
        if file:
            self.names["__builtins__"] = vars(builtins) | {"__import__": self._import, "open": self._world.files.open}

    @contextmanager
    def open(self) -> Iterator[io.StringIO]:
        """Give all that is printed in the block."""
        self._steps_left = STEPS
        try:
            with self._world.in_force() if self.file else nullcontext(), redirect_stdout(io.StringIO()) as printed:
                if self.file:
                    self._world.reset()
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
            if missing := [each for each in sorted(self.libraries & ON_PYPI.keys()) if not is_installed(each)]:
                raise MissingLibrary(tr("The task {name} cannot be judged here.", name=self.file), missing) from None
            raise self.fault(error) from None

    def files_left(self) -> Files:
        """Return what was written since the workshop was last opened."""
        return self._world.files.changes() if self.file else ()

    def line_of(self, error: BaseException) -> int:
        if isinstance(error, SyntaxError) and error.filename == self.file:
            return error.lineno or 1
        lines = [line for frame, line in walk_tb(error.__traceback__) if frame.f_code.co_filename == self.file]
        return lines[-1] if lines else 0

    def fault(self, error: BaseException, more: str = "") -> TaskError:
        detail = error.msg if isinstance(error, SyntaxError) else str(error)
        kind = "" if isinstance(error, Endless) else f"{type(error).__name__}: "
        return self.at(self.line_of(error), f"{kind}{detail.removesuffix('.')}. {more}".strip())

    def source_of(self, model: Callable[..., Any], more: Collection[str] = ()) -> str:
        """Return the text of `model` and of any `more` names, with all that they need of the author's cell."""
        if not self.file:
            return inspect.getsource(model)
        name = model.__name__
        needed = [each for each in needed_by(name, self.statements, more) if each.kind is not Kind.LIBRARY]
        if not any(getattr(each.node, "name", "") == name for each in needed):
            raise self.at_the_end(f"Write the model, `{name}`, with `def` or `class` in this same cell.")
        written = (node for node in self._tree.body if any(node.lineno in each.lines for each in needed))
        return "\n\n\n".join(_text(node, self.source) for node in written)

    @cached_property
    def statements(self) -> list[Statement]:
        """The author's own code, without the lines that set the task up."""
        return [each for each in statements_in(self._bare) if each.code and not _is_about_the_task(each.code)]

    @cached_property
    def libraries(self) -> frozenset[str]:
        """The packages that the author's code imports, but for its own modules and those that every Python has."""
        sources = (self.source, *self.modules.values())
        packages = libraries_in(statement for source in sources for statement in statements_in(source))
        return packages - {LIBRARY, *self.modules, *sys.stdlib_module_names} | (packages & {"turtle"})

    @cached_property
    def _tree(self) -> ast.Module:
        return ast.parse(self._bare)

    @cached_property
    def _bare(self) -> str:
        """The source, with blank lines in place of decorators such as `@task.mistake`."""
        lines = self.source.split("\n")
        for node in ast.parse(self.source).body:
            for each in getattr(node, "decorator_list", ()):
                if ast.unparse(each).startswith("task."):
                    lines[each.lineno - 1 : each.end_lineno] = [""] * (each.end_lineno - each.lineno + 1)
        return "\n".join(lines)

    def at_the_end(self, trouble: str) -> TaskError:
        return self.at(self.source.rstrip().count("\n") + 1, trouble)

    def about(self, function: Callable[..., Any], trouble: str) -> TaskError:
        if code := getattr(inspect.unwrap(function), "__code__", None):
            return self.at(code.co_firstlineno, trouble)
        lines = [each.lines.start for each in self.statements if getattr(function, "__name__", "") in each.binds]
        return self.at(lines[0], trouble) if lines else self.at_the_end(trouble)

    def at(self, line: int, trouble: str) -> TaskError:
        return TaskError(f"{self.file}, line {line}: {trouble}")

    @cached_property
    def _world(self) -> World:
        return World(Guard({}, skips_pauses=False), self.data)

    def _import(self, name: str, scope: Any = None, names: Any = None, fromlist: Any = (), level: int = 0) -> Any:
        """The task still loads without a library, so that it can say what to install, and later ones can be checked."""
        if (package := name.partition(".")[0]) == LIBRARY:
            with self._world.files.suspended():
                return builtins.__import__(name, fromlist=fromlist)
        if name not in self.modules:
            if package in (*ON_PYPI, "turtle") and not is_installed(package):
                return Blank()
            return self._world.imported(name, fromlist)
        vars(module := ModuleType(name)).update(self.names)
        exec(compile(self.modules[name], f"{name}.py", "exec"), vars(module))
        return module

    def _tick(self) -> bool:
        if self._steps_left is not None:
            self._steps_left -= 1
            if self._steps_left < 0:
                raise Endless
        return True

    def _no_keyboard(self, *prompt: object) -> NoReturn:
        raise EOFError("nobody can type here. A program that asks for input is the model of a ScriptTask")


def _is_about_the_task(code: CodeType) -> bool:
    return "task" in code.co_names or any(name == "task" for _, name in global_loads(code))


def _text(node: ast.stmt, source: str) -> str:
    decorators = "".join(f"@{ast.unparse(each)}\n" for each in getattr(node, "decorator_list", ()))
    return f"{decorators}{ast.get_source_segment(source, node)}"
