"""Records a run line by line, for a learner to step through."""

import reprlib
from collections import deque
from collections.abc import Mapping, Sequence
from types import FrameType, ModuleType
from typing import Any, NamedTuple

from hangman_lib.running.cases import Arguments, Case, Outcome, Planted, Subject
from hangman_lib.running.console import Console
from hangman_lib.running.guard import Guard
from hangman_lib.running.subject import LocalSubject
from hangman_lib.values import any_number_of_digits, plain

MOST_MOMENTS = 400  # before the last input, and again after it
MOST_VARIABLES = 30

_SHORT = reprlib.Repr()
_SHORT.maxlist = _SHORT.maxtuple = _SHORT.maxset = _SHORT.maxdict = 26
_SHORT.maxstring = _SHORT.maxother = 100


class Moment(NamedTuple):
    """The instant before a line runs, or at which it has `returned` a value. `frames` end with the innermost."""

    file: str
    line: int
    frames: list[tuple[str, dict[str, str]]]
    turn: int
    printed: int  # characters since the last input
    returned: str | None = None


def trace_of(subject: Subject, arguments: Arguments, inputs: Sequence[str], case: Case | None = None) -> "Trace":
    """Run a call or a game, and record the lines that run."""
    local, case = subject.subject if isinstance(subject, Planted) else subject, case or Case.game(arguments, inputs)
    assert isinstance(local, LocalSubject)
    # A first run finds the files that it needs.
    trace, usual = Trace(local.guard, local.console, inputs, subject.run(case)), local.tracer
    local.tracer = usual or trace.trace
    try:
        trace.outcome = subject.run(case)
    finally:
        local.tracer = usual
    if not inputs and not trace.outcome.waiting:  # the stepper shows what a call returns, and so the screen need not
        trace.outcome = trace.outcome._replace(screens=local.console.screens)
    return trace


class Trace:
    """Keeps the moments around the last of `inputs`. `skipped` counts earlier ones, and `is_cut` tells of later."""

    def __init__(self, guard: Guard, console: Console, inputs: Sequence[str], outcome: Outcome) -> None:
        self._guard, self.sources, self._console = guard, guard.sources, console
        self.inputs, self.outcome = inputs, outcome
        self._before: deque[Moment] = deque(maxlen=MOST_MOMENTS)
        self._after: list[Moment] = []
        self._unwinding = False
        self.skipped, self.is_cut = 0, False

    @property
    def moments(self) -> list[Moment]:
        return [*self._before, *self._after]

    def trace(self, frame: FrameType, event: str, argument: Any) -> Any:
        name = frame.f_code.co_name
        is_unnamed = name.startswith("<") and name != "<module>"
        if self.is_cut or is_unnamed or frame.f_code.co_filename not in self.sources:
            return None
        if event == "line" or (event == "return" and not self._unwinding and name != "<module>"):
            with self._guard.paused():
                self._note(frame, _shown(argument) if event == "return" else None)
        self._unwinding = event == "exception" or (self._unwinding and event == "return")
        return self.trace

    def _note(self, frame: FrameType, returned: str | None) -> None:
        if not frame.f_lineno or self._console.muted:
            return
        turn = self._console.turn()
        file, printed = frame.f_code.co_filename, self._console.printed()
        moment = Moment(file, frame.f_lineno, self._frames(frame), turn, printed, returned)
        if turn < len(self.inputs):
            self.skipped += len(self._before) == MOST_MOMENTS
            self._before.append(moment)
        else:
            self._after.append(moment)
            self.is_cut = len(self._after) == MOST_MOMENTS

    def _frames(self, innermost: FrameType) -> list[tuple[str, dict[str, str]]]:
        frames: list[tuple[str, dict[str, str]]] = []
        frame = innermost
        while frame.f_back and len(frames) < 5:
            if frame.f_code.co_filename in self.sources and not frame.f_code.co_name.startswith("<"):
                frames.append((frame.f_code.co_name, _variables(frame.f_locals)))
            frame = frame.f_back
        outside = _variables(innermost.f_globals)
        return ([("", outside)] if outside else []) + frames[::-1]


def _variables(names: Mapping[str, Any]) -> dict[str, str]:
    values = [(name, value) for name, value in names.items() if name.isidentifier() and not name.startswith("__")]
    data = [(name, value) for name, value in values if not isinstance(value, ModuleType) and not callable(value)]
    return {name: _shown(value) for name, value in data[:MOST_VARIABLES]}


def _shown(value: Any) -> str:
    """A learner's own `__repr__` is not called, as it might print, or change what it shows."""
    if type(value) is list and len(value) > 30:
        value = value[:30]
    is_builtin = type(value).__module__ in ("builtins", "datetime")
    is_safe = is_builtin and not isinstance(value, list | tuple | dict | set | int)
    with any_number_of_digits():
        return _SHORT.repr(value if is_safe else plain(value))
