"""Runs a learner's program in this process, guarded. The grader's child process runs this same class."""

import copy
import linecache
import sys
import warnings
from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from functools import lru_cache, partial
from itertools import chain
from types import CodeType, FunctionType, ModuleType, TracebackType
from typing import Any

from hangman_lib.language import N_
from hangman_lib.running.cases import MOST_PRINTED, Arguments, Case, Inputs, Outcome, Plant, Subject
from hangman_lib.running.console import Console
from hangman_lib.running.culprits import with_culprits
from hangman_lib.running.guard import Guard, Stop
from hangman_lib.running.planter import MOST_SIGHTINGS, Planter
from hangman_lib.running.world.blanks import presented
from hangman_lib.running.world.libraries.base import Look
from hangman_lib.running.world.stand_ins import StandIns, is_ours
from hangman_lib.running.world.system import World
from hangman_lib.source.instruments import SEE, TICK
from hangman_lib.source.problems import (
    DELEGATED,
    ENDLESS,
    EXITED,
    FLOOD,
    KILLED,
    LIMITS,
    OVERFULL,
    WAITING,
    Problem,
    kind_of,
    own_name_of,
)
from hangman_lib.source.program import ARGUMENTS, MODULES, TIME, WORD_FILE, Program, Step
from hangman_lib.values import copied, plain, shown
from hangman_lib.wording import shortened

Namespace = dict[str, Any]
Ending = tuple[Any, Problem | None]

MOST_FILES_SUPPLIED = 8
WITH_VALUES = ("TypeError", "ValueError", "IndexError", "KeyError", "AttributeError", "ZeroDivisionError")
LACKS = ("FileNotFoundError", "ModuleNotFoundError")


class LocalSubject(Subject):
    """Loads its program again for each case, which puts globals and defaults back.

    `given` holds values from a live session for names that no step defines.
    """

    def __init__(self, program: Program, given: Namespace | None = None) -> None:
        self._program, self._given, self._first_steps = program, given or {}, program.steps
        function = self._given.get(program.name)
        traced = [function.__code__.co_filename] if isinstance(function, FunctionType) else []
        self._traced = {filename: "".join(linecache.getlines(filename)) for filename in traced}
        self.guard = Guard({**program.sources, **self._traced}, skips_pauses=TIME in program.stand_ins)
        self.guard.most_steps //= 20 if program.is_a_trial else 1
        self.console = Console(self.guard)
        self._world = World(self.guard, program.data, program.stand_ins)
        self._scratch = self._world.files.scratch
        self._lent: Namespace = {}
        self._stand_ins = StandIns(self.guard, self._world, self._lent, self._own_module, MODULES in program.stand_ins)
        self._stand_ins.builtins["print"] = self.console.print
        for name in ("display", "get_ipython") if program.is_a_project else ():  # only a notebook has these
            del self._stand_ins.builtins[name]
        self._plant(None, ())
        self._start = compile(program.start or "None", "<start>", "eval")
        self._namespace: Namespace = {}
        self._modules: dict[str, ModuleType] = {}
        self._load_problems: dict[int, Problem] = {}  # by step
        self._is_attached = self._exited_badly = False
        self.tracer: Any = self.guard.trace if self._traced else None  # is told of each line that a statement runs
        self._no_help: set[str] = set()  # missing files that a word list is no good for

    @contextmanager
    def attached(self) -> Iterator[None]:
        """Put the stand-ins in place. Each run does so by itself, but a process with no other work can do it once."""
        no_warnings = warnings.catch_warnings(action="ignore")  # each Python has its own, and they would be output
        with self.console.attached(), self._stand_ins.library_hidden(), self._world.in_force(), no_warnings:
            self._is_attached, argv = True, sys.argv
            try:
                self._world.prepare_for_all(self._program.libraries if MODULES not in self._program.stand_ins else ())
                yield
            finally:
                self._is_attached, sys.argv = False, argv

    def run(self, case: Case) -> Outcome:
        if not self._is_attached:
            with self.attached():
                return self.run(case)
        outcome = self._run(case)
        lacks_words = self._scratch.missed and case.typed is not None and WORD_FILE in self._program.stand_ins
        return self._with_word_files(case, outcome) if lacks_words else outcome

    def run_each(self, cases: Sequence[Case]) -> Iterator[Outcome]:
        """Put the stand-ins in place only once. After a runaway, each further case waits to be asked for."""
        outcomes: list[Outcome] = []
        with self.attached():
            for outcome in map(self.run, cases):
                outcomes.append(outcome)
                if outcome.problem and outcome.problem.kind in LIMITS:
                    break
        return chain(outcomes, map(self.run, cases[len(outcomes) :]))

    def revise(self, steps: range, code: CodeType) -> None:
        """Run `code` in place of these steps of the first program. It is a guess, so it gets few steps to finish in."""
        first = self._first_steps
        self._program = self._program._replace(steps=(*first[: steps.start], Step(code), *first[steps.stop :]))
        self._load_problems.clear()
        self.guard.shorten()

    def _with_word_files(self, case: Case, first: Outcome) -> Outcome:
        """Files start out missing, as on a first run. One that the game cannot go on without becomes a word list."""

        def progress(outcome: Outcome) -> tuple[int, bool]:
            return len(outcome.screens) - (not outcome.waiting), not outcome.problem

        if not first.problem and (first.waiting or (case.plant and case.plant.sites)):
            return first
        supplied, kept = self._scratch.supplied, len(self._scratch.supplied)
        while missed := [path for path in self._scratch.missed if path not in self._no_help]:
            supplied.append(missed[-1])
            if progress(outcome := self._run(case)) > progress(first):
                return outcome
            if len(supplied) > MOST_FILES_SUPPLIED:
                break
        self._no_help.update(supplied[kept:])
        del supplied[kept:]
        return first

    def _run(self, case: Case) -> Outcome:
        outcomes: list[Outcome] = []
        sys.argv, self.guard.case = ["main.py", *case.argv], case
        self.console.notes_sites = case.ends_input or case.typed is None  # a game is quicker without
        for place, statement in enumerate(case.statements, 1):
            arguments = () if isinstance(statement, str) else copied(statement)
            if case.plant or self._planter:
                self._plant(case.plant if arguments else None, arguments)
            if not outcomes or not (self._program.start or isinstance(statement, str)):  # a script starts afresh
                self._load(case)
                if isinstance(statement, str) and not self._program.start:  # it asks about the script's variables
                    self._note_while_loading(-1, self._guarded(self._run_script, ())[1])
            self.console.ends_input = case.ends_input
            ending = self._execute(statement, arguments, case.typed or ())
            self.console.ends_input = False
            outcomes.append(self._shown(*ending, arguments, case))
            if place == len(case.statements):
                outcomes[-1] = self._ended(outcomes[-1])
            elif files := self._world.files.changes():
                outcomes[-1] = outcomes[-1]._replace(files=files)
        return outcomes[-1]._replace(earlier=tuple(outcomes[:-1])) if outcomes[1:] else outcomes[0]

    def _execute(self, statement: str | Arguments, arguments: Arguments, typed: Inputs) -> Ending:
        while_loading, name = self._load_problems.values(), self._program.name
        if isinstance(statement, str):
            start = _compiled(statement)
        elif not self._program.start:
            return self._guarded(self._run_script, typed, self.tracer)
        elif self._namespace.get(name) is None:
            self.console.begin(())
            return None, [Problem("NameError", f"name '{name}' is not defined"), *while_loading][-1]
        else:
            start = self._start
        scopes = self._namespace, {ARGUMENTS: arguments} if start is self._start else None
        value, problem = self._guarded(lambda: plain(presented(eval(start, *scopes))), typed, self.tracer)
        if problem and problem.kind == "NameError":  # the line that gives the name its value may have lacked something
            is_in_the_case = not problem.line
            problem = next((cause for cause in while_loading if cause.kind in LACKS or is_in_the_case), problem)
        return value, problem

    def _ended(self, outcome: Outcome) -> Outcome:
        """Add what a run leaves behind."""
        if self._program.is_watched:
            _, problem = self._guarded(self._world.finish, ())
            outcome = outcome._replace(problem=outcome.problem or problem, figures=self._world.figures)
        if self._scratch.is_changed:
            self._guarded(self._exit, ())
            if self._world.files.is_overfull():
                problem = outcome.problem or Problem(OVERFULL)
                if problem.kind == "OSError":  # the system's own limit was quicker than our look
                    problem = problem._replace(kind=OVERFULL, detail="")
                return outcome._replace(problem=problem, waiting=False)
        return outcome._replace(files=files) if (files := self._world.files.changes()) else outcome

    def _exit(self) -> None:
        """As Python does when it ends, let go of the variables, so that what they hold is saved and closed."""
        for scope in (self._namespace, *map(vars, self._modules.values())):
            for name in [each for each in scope if not each.startswith("__")][::-1]:
                del scope[name]
        self._scratch.close_files()

    def _shown(self, value: Any, problem: Problem | None, arguments: Arguments, case: Case) -> Outcome:
        screens, lacked = self.console.screens, self._stand_ins.lacked
        prompts, sites = tuple(self.console.prompts), tuple(self.console.sites)
        if case.ends_input:
            problem = None if problem and problem.kind == EXITED and not self._exited_badly else problem
            return Outcome(screens, False, problem, None, (), (), lacked, prompts=prompts, sites=sites)
        if case.typed is None:
            left = tuple(map(plain, arguments))
            return Outcome((screens[0][:MOST_PRINTED],), False, problem, value, left, (), lacked, sites=sites)
        waiting = bool(problem and problem.kind == WAITING)
        if problem and problem.kind in (WAITING, EXITED):
            value, problem = problem.detail, None
        # A notebook shows what a call returns, so a returned message counts as shown.
        if isinstance(value, str) or (isinstance(value, tuple) and any(isinstance(part, str) for part in value)):
            screens = (*screens[:-1], screens[-1] + (value if isinstance(value, str) else shown(tuple(value))))
        sightings, draws = (self._planter.sightings, tuple(self._planter.draws)) if self._planter else ((), ())
        return Outcome(screens, waiting, problem, None, (), (), lacked, sightings, draws[:MOST_SIGHTINGS])

    def _plant(self, plant: Plant | None, arguments: Arguments) -> None:
        modules = {"__main__", *self._program.modules}
        planter = plant and Planter(self.guard, self.console.turn, modules, plant, arguments)
        self._planter: Planter | None = planter
        self._stand_ins.builtins[SEE] = planter.see if planter else lambda site, value: value
        self.console.second_player = planter.answer if planter else None

    def _run_script(self) -> None:
        for step in self._program.steps:
            self.console.muted = step.muted
            with suppress(Exception) if step.may_fail else nullcontext():
                exec(step.code, self._namespace)
            if step.muted:
                self._world.turn_the_page()
            self._lend(self._namespace)

    def _guarded(self, action: Callable[[], Any], inputs: Inputs, tracer: Any = None) -> Ending:
        guard, value = self.guard, None
        guard.start()
        self.console.begin(inputs)
        try:
            value = _traced(action, tracer) if tracer else action()
        except BaseException as error:
            problem = guard.problem = guard.problem or self._problem_from(error)
            if isinstance(error, KeyboardInterrupt) and "KeyboardInterrupt" not in problem.code:
                raise  # the stop button, and not a line of the learner's
        guard.finish()
        self.console.reclaim_streams()
        return value, guard.problem

    def _load(self, case: Case) -> None:
        look = Look.PICTURES if case.with_pictures else Look.FIGURES
        self._world.reset(case.files, look if self._program.is_watched else Look.NOT)
        self._modules.clear()
        self._exited_badly = False
        if not self._namespace:
            for name, helper in self._program.lent.items():
                scope = self._new_namespace("typing")  # a dataclass looks its module up, so it must be a real one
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
            self._note_while_loading(place, problem)
        self._stand_ins.builtins[TICK] = self.guard.tick
        self._lend(namespace)
        if self._program.is_watched:
            self._guarded(self._world.turn_the_page, ())

    def _note_while_loading(self, step: int, problem: Problem | None) -> None:
        if problem:
            self._load_problems[step] = problem

    def _lend(self, namespace: Namespace) -> None:
        if self._program.prefer_lent:
            namespace.update(self._lent)

    def _adopted(self, name: str, value: Any) -> Any:
        """Return a live session's value, copied so that judging leaves the session as it was."""
        if isinstance(value, ModuleType):
            return self._stand_ins.builtins["__import__"](value.__name__, fromlist=["*"])
        if not isinstance(value, FunctionType):
            return _shallow_copy(value)
        if is_ours(value):
            return self._lent.get(name, self._stand_ins.library)
        if value.__code__.co_filename not in self._traced:
            return value
        defaults = tuple(map(_shallow_copy, value.__defaults__ or ()))
        return FunctionType(value.__code__, self._namespace, name, defaults, value.__closure__)

    def _tick_while_loading(self) -> bool:
        # A left-over trial of the function would leave its mark on the globals.
        if sys._getframe(1).f_code.co_qualname == self._program.name:
            raise Stop
        return self.guard.tick()

    def _own_module(self, name: str) -> ModuleType | None:
        """Return the learner's module of that name, or the package that holds one."""
        modules = self._program.modules
        if self._program.is_a_project and "." in name:
            self._own_module(name.rpartition(".")[0])
        if name not in self._modules and any(f"{other}.".startswith(f"{name}.") for other in modules):
            module = self._modules[name] = ModuleType(name)

            def part(attribute: str) -> ModuleType:
                if inner := self._own_module(f"{name}.{attribute}"):
                    return inner
                raise AttributeError(f"module {name!r} has no attribute {attribute!r}")

            vars(module).update(self._new_namespace(name), __getattr__=part)
            self._run_module(name, module)
            self._lend(vars(module))
        return self._modules.get(name)

    def _run_module(self, name: str, module: ModuleType) -> None:
        is_new = name not in sys.modules and name not in sys.stdlib_module_names
        if is_new:  # a dataclass looks its module up
            sys.modules[name] = module
        try:
            for step in self._program.modules.get(name, ()):
                with nullcontext() if self._program.is_a_project else suppress(Exception):
                    exec(step.code, vars(module))
        except BaseException:
            del self._modules[name]
            raise
        finally:
            if is_new:
                sys.modules.pop(name, None)

    def _new_namespace(self, name: str) -> Namespace:
        return {"__name__": name, "__file__": f"{name}.py", "__builtins__": self._stand_ins.builtins, **self._lent}

    def _problem_from(self, error: BaseException) -> Problem:
        if isinstance(error, SystemExit):
            self._exited_badly = error.code not in (None, 0)
            kind, detail = EXITED, error.code if isinstance(error.code, str) else ""
        elif isinstance(error, RecursionError) and self._world.wants_more_depth:
            kind, detail = KILLED, N_("Its calls go deeper than the judge allows.")
        else:
            kind, detail = kind_of(error), ""
            with suppress(Exception, Stop):  # `__str__` may be the learner's
                detail = shortened(str(error), 300)
        own = _last_step_in(error.__traceback__, self.guard.sources)
        place = (own.tb_frame, own.tb_lineno) if own else (None, 0)
        problem = self.guard.locate(kind, detail, *place)._replace(own=own_name_of(error))
        if not own or kind not in WITH_VALUES or self._program.is_a_trial or problem.code.startswith("raise"):
            return problem
        return with_culprits(problem, own, self.guard.sources[own.tb_frame.f_code.co_filename])


def _last_step_in(traceback: TracebackType | None, files: Container[str]) -> TracebackType | None:
    last = None
    while traceback:
        last = traceback if traceback.tb_frame.f_code.co_filename in files else last
        traceback = traceback.tb_next
    return last


def _traced(action: Callable[[], Any], tracer: Any) -> Any:
    before = sys.gettrace()
    sys.settrace(tracer)
    try:
        return action()
    finally:
        sys.settrace(before)


@lru_cache(maxsize=256)
def _compiled(statement: str) -> CodeType:
    """Return code that gives the statement's value, if it has one."""
    try:
        return compile(statement, "<case>", "eval")
    except SyntaxError:
        return compile(statement, "<case>", "exec")


def _shallow_copy(value: Any) -> Any:
    return copy.copy(value) if type(value) in (list, set, dict) else value
