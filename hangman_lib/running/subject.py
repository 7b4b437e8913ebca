"""Runs a learner's program in this process, guarded. The grader's child process runs this same class."""

import copy
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, suppress
from types import CodeType, FunctionType, ModuleType
from typing import Any, NamedTuple

from hangman_lib.running.console import Console
from hangman_lib.running.evidence import (
    DELEGATED,
    ENDLESS,
    EXITED,
    FLOOD,
    WAITING,
    Arguments,
    Outcome,
    Problem,
    Transcript,
    plain,
)
from hangman_lib.running.guard import TICK, Guard, Stop
from hangman_lib.running.stand_ins import LIBRARY, StandIns

Namespace = dict[str, Any]


class Step(NamedTuple):
    """One top-level statement, compiled with ticks, and what to type if it asks."""

    code: CodeType
    inputs: tuple[str, ...] = ()


class Program(NamedTuple):
    """All that is needed to run the learner's function called `name`."""

    name: str
    steps: tuple[Step, ...]
    sources: Mapping[str, str]
    siblings: Mapping[str, tuple[Step, ...]]
    lent: Mapping[str, tuple[CodeType, Arguments | None]]  # each helper's code and default arguments
    defines: frozenset[str]
    prefer_lent: bool = False


class LocalSubject:
    """A Subject that loads its program again before each run, which puts globals and defaults back.

    `given` holds values from a live session for names that no step defines.
    """

    def __init__(self, program: Program, given: Namespace | None = None) -> None:
        self._program, self._given = program, given or {}
        function = self._given.get(program.name)
        self._traced = {function.__code__.co_filename: ""} if isinstance(function, FunctionType) else {}
        self._guard = Guard({**program.sources, **self._traced})
        self._console = Console(self._guard)
        self._lent: Namespace = {}
        lent_scope: Namespace = {}
        for name, (code, defaults) in program.lent.items():
            self._lent[name] = lent_scope[name] = FunctionType(code, lent_scope, name, defaults)
        self._stand_ins = StandIns(self._guard, self._lent, self._load_sibling)
        self._namespace: Namespace = {}
        self._siblings: dict[str, ModuleType] = {}
        self._abandoned: set[Step] = set()
        self._load_problem: Problem | None = None

    def call(self, arguments: Arguments, fresh: bool = True) -> Outcome:
        arguments = tuple(_copied(argument) for argument in arguments)
        value, problem = self._run(arguments, (), fresh)
        return Outcome(value, self._console.screens[0], plain(arguments), problem)

    def play(self, arguments: Arguments, inputs: Sequence[str]) -> Transcript:
        value, problem = self._run(arguments, inputs, fresh=True)
        *screens, last = self._console.screens
        if problem and problem.kind == WAITING:
            return Transcript((*screens, last), waiting=True)
        if problem and problem.kind == EXITED:
            value, problem = problem.detail, None
        # A notebook shows what a call returns, so a returned message counts as shown.
        if isinstance(value, str) or (type(value) is tuple and any(isinstance(part, str) for part in value)):
            last += str(value)
        return Transcript((*screens, last), False, problem)

    def _run(self, arguments: Arguments, inputs: Sequence[str], fresh: bool) -> tuple[Any, Problem | None]:
        with self._console.attached(), self._stand_ins.library_hidden():
            if fresh or not self._namespace:
                self._load()
            function = self._namespace.get(self._program.name)
            if function is None:
                self._console.begin(())
                return None, self._load_problem or Problem("NameError", f"name '{self._program.name}' is not defined")
            with self._tracing() if self._traced else nullcontext():
                return self._guarded(lambda: plain(function(*arguments)), inputs)

    def _guarded(self, action: Callable[[], Any], inputs: Sequence[str]) -> tuple[Any, Problem | None]:
        guard, value = self._guard, None
        guard.start()
        self._console.begin(inputs)
        try:
            value = action()
        except BaseException as error:
            problem = guard.problem = guard.problem or self._problem_from(error)
            if isinstance(error, KeyboardInterrupt) and "KeyboardInterrupt" not in problem.code:
                raise  # the stop button, and not a line of the learner's
        guard.finish()
        return value, guard.problem

    def _load(self) -> None:
        self._stand_ins.reset()
        self._siblings.clear()
        namespace = self._namespace = self._new_namespace("__main__")
        namespace.update({name: self._adopted(name, value) for name, value in self._given.items()})
        self._stand_ins.builtins[TICK] = self._tick_while_loading
        for step in self._program.steps:
            if step not in self._abandoned:
                _, problem = self._guarded(lambda: exec(step.code, namespace), step.inputs)  # noqa: B023
                self._load_problem = problem or self._load_problem
                if problem and problem.kind in (ENDLESS, FLOOD, DELEGATED, "MemoryError"):
                    self._abandoned.add(step)
        self._stand_ins.builtins[TICK] = self._guard.tick
        if self._program.prefer_lent:
            namespace.update(self._lent)

    def _adopted(self, name: str, value: Any) -> Any:
        """Return a live session's value, copied so that judging leaves the session as it was."""
        if isinstance(value, ModuleType):
            return self._stand_ins.builtins["__import__"](value.__name__, fromlist=["*"])
        if not isinstance(value, FunctionType):
            return _copied(value)
        if str(value.__globals__.get("__name__")).partition(".")[0] == LIBRARY:
            return self._lent.get(name, self._stand_ins.library)
        if value.__code__.co_filename not in self._traced:
            return value
        defaults = tuple(map(_copied, value.__defaults__ or ()))
        return FunctionType(value.__code__, self._namespace, name, defaults, value.__closure__)

    def _tick_while_loading(self) -> bool:
        # A left-over trial of the function would leave its mark on the globals.
        if sys._getframe(1).f_code.co_qualname == self._program.name:
            raise Stop
        return self._guard.tick()

    def _load_sibling(self, name: str) -> ModuleType | None:
        if name in self._program.siblings and name not in self._siblings:
            module = self._siblings[name] = ModuleType(name)
            vars(module).update(self._new_namespace(name))
            for step in self._program.siblings[name]:
                with suppress(Exception):
                    exec(step.code, vars(module))
            if self._program.prefer_lent:
                vars(module).update(self._lent)
        return self._siblings.get(name)

    def _new_namespace(self, name: str) -> Namespace:
        return {"__name__": name, "__file__": f"{name}.py", "__builtins__": self._stand_ins.builtins, **self._lent}

    def _problem_from(self, error: BaseException) -> Problem:
        if isinstance(error, SystemExit):
            kind, detail = EXITED, error.code if isinstance(error.code, str) else ""
        else:
            kind = next(base.__name__ for base in type(error).__mro__ if base.__module__ == "builtins")
            detail = ""
            with suppress(Exception, Stop):  # `__str__` may be the learner's
                detail = str(error)[:300]
        frame, line, traceback = None, 0, error.__traceback__
        while traceback:
            if traceback.tb_frame.f_code.co_filename in self._guard.sources:
                frame, line = traceback.tb_frame, traceback.tb_lineno
            traceback = traceback.tb_next
        return self._guard.locate(kind, detail, frame, line)

    @contextmanager
    def _tracing(self) -> Iterator[None]:
        before = sys.gettrace()
        sys.settrace(self._guard.trace)
        try:
            yield
        finally:
            sys.settrace(before)


def _copied(value: Any) -> Any:
    return copy.copy(value) if type(value) in (list, set, dict) else value
