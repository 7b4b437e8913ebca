"""Runs a learner's program in this process, guarded. The grader's child process runs this same class."""

import copy
import linecache
import pickle
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, suppress
from functools import partial
from itertools import chain
from types import CodeType, FunctionType, ModuleType
from typing import Any, NamedTuple

from hangman_lib.running.cases import Arguments, Outcome, Plant, Planted, Subject, Transcript, plain
from hangman_lib.running.console import Console
from hangman_lib.running.guard import Guard, Stop
from hangman_lib.running.planter import Planter, planter_for
from hangman_lib.running.tracing import Moment, Recorder
from hangman_lib.running.world.memory_disk import Disk
from hangman_lib.running.world.stand_ins import StandIns, is_ours
from hangman_lib.running.world.system import World
from hangman_lib.source.instruments import SEE, TICK
from hangman_lib.source.problems import DELEGATED, ENDLESS, EXITED, FLOOD, LIMITS, WAITING, Problem
from hangman_lib.source.program import ARGUMENTS, Program, Step

Namespace = dict[str, Any]
Ending = tuple[Any, Problem | None]

MOST_FILES_SUPPLIED = 8


class Trace(NamedTuple):
    """A run's moments, less `skipped` at its start and, if it `is_cut`, some at its end."""

    moments: Sequence[Moment]
    skipped: int
    is_cut: bool
    sources: Mapping[str, str]
    inputs: Sequence[str]
    transcript: Transcript


class LocalSubject:
    """A Subject that loads its program again before each run, which puts globals and defaults back.

    `given` holds values from a live session for names that no step defines.
    """

    def __init__(self, program: Program, given: Namespace | None = None) -> None:
        self._program, self._given, self._first_steps = program, given or {}, program.steps
        function = self._given.get(program.name)
        traced = [function.__code__.co_filename] if isinstance(function, FunctionType) else []
        self._traced = {filename: "".join(linecache.getlines(filename)) for filename in traced}
        self._guard = Guard({**program.sources, **self._traced}, skips_pauses=program.is_game)
        self._guard.most_steps //= 20 if program.is_a_trial else 1
        self._console = Console(self._guard)
        self._disk = Disk(program.data, on_read=self._guard.allow)
        self._world = World(self._guard, self._disk, fixes_the_date=program.is_game)
        self._lent: Namespace = {}
        self._stand_ins = StandIns(self._guard, self._world, self._lent, self._own_module)
        self._plant(None, ())
        self._start = compile(program.start or "None", "<start>", "eval")
        self._namespace: Namespace = {}
        self._modules: dict[str, ModuleType] = {}
        self._load_problems: dict[int, Problem] = {}  # by step
        self._is_attached = False
        self._recorder: Recorder | None = None
        self._no_help: set[str] = set()  # missing files that a word list is no good for

    @contextmanager
    def attached(self) -> Iterator[None]:
        """Put the stand-ins in place. Each run does so by itself, but a process with no other work can do it once."""
        with self._console.attached(), self._stand_ins.library_hidden(), self._world.in_force():
            self._is_attached = True
            try:
                yield
            finally:
                self._is_attached = False

    def call(self, arguments: Arguments, fresh: bool = True) -> Outcome:
        arguments = pickle.loads(pickle.dumps(arguments))
        value, problem = self._run(arguments, (), fresh, plant=None)
        return Outcome(value, self._console.screens[0], plain(arguments), problem, self._stand_ins.lacked)

    def calls(self, cases: Sequence[Arguments]) -> Iterator[Outcome]:
        """As `call` on each case, putting the stand-ins in place only once. From a runaway on, it waits to be asked."""
        outcomes: list[Outcome] = []
        with self.attached():
            while len(outcomes) < len(cases) and not (
                outcomes and outcomes[-1].problem and outcomes[-1].problem.kind in LIMITS
            ):
                outcomes.append(self.call(cases[len(outcomes)]))
        return chain(outcomes, map(self.call, cases[len(outcomes) :]))

    def play(
        self, arguments: Arguments, inputs: Sequence[str], again: bool = False, plant: Plant | None = None
    ) -> Transcript:
        value, problem = self._run_with_word_lists(arguments, inputs, plant)
        if again and self._program.start:
            value, problem = self._run(arguments, inputs, fresh=False, plant=plant)
        return self._transcript(value, problem)

    def _transcript(self, value: Any, problem: Problem | None) -> Transcript:
        *screens, last = self._console.screens
        waiting = bool(problem and problem.kind == WAITING)
        if problem and problem.kind in (WAITING, EXITED):
            value, problem = problem.detail, None
        # A notebook shows what a call returns, so a returned message counts as shown.
        if isinstance(value, str) or (type(value) is tuple and any(isinstance(part, str) for part in value)):
            last += str(value)
        sightings = self._planter.sightings if self._planter else ()
        return Transcript((*screens, last), waiting, problem, self._stand_ins.lacked, sightings)

    def revise(self, steps: range, code: CodeType) -> None:
        """Run `code` in place of these steps of the first program. It is a guess, so it gets few steps to finish in."""
        first = self._first_steps
        self._program = self._program._replace(steps=(*first[: steps.start], Step(code), *first[steps.stop :]))
        self._load_problems.clear()
        self._guard.shorten()

    def trace(self, arguments: Arguments, inputs: Sequence[str], plant: Plant | None) -> Trace:
        """Play as `play` does, and record the lines that run."""
        self.play(pickle.loads(pickle.dumps(arguments)), inputs, plant=plant)  # which finds the files that it needs
        recorder = self._recorder = Recorder(self._guard, self._console, len(inputs))
        try:
            value, problem = self._run(pickle.loads(pickle.dumps(arguments)), inputs, True, plant)
        finally:
            self._recorder = None
        transcript = self._transcript(value if inputs else None, problem)
        return Trace(recorder.moments, recorder.skipped, recorder.is_cut, self._guard.sources, inputs, transcript)

    def _run_with_word_lists(self, arguments: Arguments, inputs: Sequence[str], plant: Plant | None) -> Ending:
        """Files start out missing, as on a first run. One that the game cannot go on without becomes a word list."""

        def progress(ending: Ending) -> tuple[int, bool]:
            kind = ending[1].kind if ending[1] else EXITED
            return self._console.turn() + (kind == WAITING), kind in (WAITING, EXITED)

        ending = self._run(arguments, inputs, True, plant)
        screens, is_sound = progress(ending)
        if is_sound and (screens > len(inputs) or (plant and plant.sites)):
            return ending
        supplied, kept = self._disk.supplied, len(self._disk.supplied)
        while missed := [path for path in self._disk.missed if path not in self._no_help]:
            supplied.append(missed[-1])
            ending = self._run(arguments, inputs, True, plant)
            if progress(ending) > (screens, is_sound):
                return ending
            if len(supplied) > MOST_FILES_SUPPLIED:
                break
        if len(supplied) == kept:
            return ending
        self._no_help.update(supplied[kept:])
        del supplied[kept:]
        return self._run(arguments, inputs, True, plant)

    def _run(self, arguments: Arguments, inputs: Sequence[str], fresh: bool, plant: Plant | None) -> Ending:
        if plant or self._planter:
            self._plant(plant, arguments)
        with nullcontext() if self._is_attached else self.attached():
            if fresh or not self._namespace:
                self._load()
            if not self._program.start:
                with self._recorder.recording() if self._recorder else nullcontext():
                    return self._guarded(self._run_script, inputs)
            while_loading = self._load_problems.values()
            if self._namespace.get(self._program.name) is None:
                self._console.begin(())
                return None, [Problem("NameError", f"name '{self._program.name}' is not defined"), *while_loading][-1]
            scopes = self._namespace, {ARGUMENTS: arguments}
            with self._tracing() if self._traced else self._recorder.recording() if self._recorder else nullcontext():
                value, problem = self._guarded(lambda: plain(eval(self._start, *scopes)), inputs)
        if problem and problem.kind == "NameError":  # the line that gives the name its value may have lacked a file
            problem = next((cause for cause in while_loading if cause.kind == "FileNotFoundError"), problem)
        return value, problem

    def _plant(self, plant: Plant | None, arguments: Arguments) -> None:
        modules = {"__main__", *self._program.modules}
        planter = plant and planter_for(self._guard, self._console.turn, modules, plant, arguments)
        self._planter: Planter | None = planter
        self._stand_ins.builtins[SEE] = planter.see if planter else lambda site, value: value
        self._console.second_player = planter.answer if planter else lambda usual: None

    def _run_script(self) -> None:
        for step in self._program.steps:
            self._console.muted = step.muted
            with suppress(Exception) if step.may_fail else nullcontext():
                exec(step.code, self._namespace)
            self._lend(self._namespace)

    def _guarded(self, action: Callable[[], Any], inputs: Sequence[str]) -> Ending:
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
        self._console.reclaim_streams()
        return value, guard.problem

    def _load(self) -> None:
        self._world.reset()
        self._modules.clear()
        if not self._namespace:
            for name, helper in self._program.lent.items():
                scope = self._new_namespace("helper")
                for code in helper.steps:
                    self._guarded(partial(exec, code, scope), ())
                self._lent[name] = scope.get(helper.name)
        namespace = self._namespace = self._new_namespace("__main__")
        namespace.update({name: self._adopted(name, value) for name, value in self._given.items()})
        self._stand_ins.builtins[TICK] = self._tick_while_loading
        for place, step in enumerate(self._program.steps if self._program.start else ()):
            problem = self._load_problems.pop(place, None)
            if not problem or problem.kind not in (ENDLESS, FLOOD, DELEGATED, "MemoryError"):  # those are not run twice
                _, problem = self._guarded(partial(exec, step.code, namespace), step.inputs)
            if problem:
                self._load_problems[place] = problem
        self._stand_ins.builtins[TICK] = self._guard.tick
        self._lend(namespace)

    def _lend(self, namespace: Namespace) -> None:
        if self._program.prefer_lent:
            namespace.update(self._lent)

    def _adopted(self, name: str, value: Any) -> Any:
        """Return a live session's value, copied so that judging leaves the session as it was."""
        if isinstance(value, ModuleType):
            return self._stand_ins.builtins["__import__"](value.__name__, fromlist=["*"])
        if not isinstance(value, FunctionType):
            return _copied(value)
        if is_ours(value):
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

    def _own_module(self, name: str) -> ModuleType | None:
        """Return the learner's module of that name, or the package that holds one."""
        modules = self._program.modules
        if name not in self._modules and any(f"{other}.".startswith(f"{name}.") for other in modules):
            module = self._modules[name] = ModuleType(name)

            def part(attribute: str) -> ModuleType:
                if inner := self._own_module(f"{name}.{attribute}"):
                    return inner
                raise AttributeError(f"module {name!r} has no attribute {attribute!r}")

            vars(module).update(self._new_namespace(name), __getattr__=part)
            for step in modules.get(name, ()):
                with suppress(Exception):
                    exec(step.code, vars(module))
            self._lend(vars(module))
        return self._modules.get(name)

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


def trace_of(subject: Subject, arguments: Arguments, inputs: Sequence[str]) -> Trace:
    local, plant = (subject.subject, subject.plant) if isinstance(subject, Planted) else (subject, None)
    assert isinstance(local, LocalSubject)
    return local.trace(arguments, inputs, plant)


def _copied(value: Any) -> Any:
    return copy.copy(value) if type(value) in (list, set, dict) else value
