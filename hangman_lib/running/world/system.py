"""Chance, time, files and the operating system as a learner's code meets them: the same in every run, and harmless."""

import builtins
import io
import os
import random
import sys
import time
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from threading import get_ident
from types import ModuleType
from typing import Any

from hangman_lib.language import N_
from hangman_lib.running.cases import Files
from hangman_lib.running.guard import Guard
from hangman_lib.running.recursion import DEEPEST, allow, room_to_recurse
from hangman_lib.running.world.blanks import Blank
from hangman_lib.running.world.files import Call, FileSystem
from hangman_lib.running.world.libraries.base import Library, Look, do_nothing
from hangman_lib.running.world.libraries.loading import ADAPTERS, SLOW, STANDS_ON, adapter_for
from hangman_lib.source.problems import EXITED, KILLED
from hangman_lib.source.program import TIME, WORD_FILE

START_OF_EVERY_RUN = 1_761_991_200.0  # seconds since 1970
CLOCKS = ("time", "monotonic", "perf_counter", "process_time")
# Code that imports nothing else has no way to a file but `open`, and needs no folder until it calls that.
WITHOUT_FILES = frozenset(
    """__future__ abc bisect calendar collections copy csv dataclasses datetime decimal enum fractions functools heapq
    itertools json math operator random re statistics string sys textwrap time typing unicodedata""".split()
)


class Clock:
    """Time passes only by sleeping and by looking. Each look takes longer than the last, so that a watch soon ends."""

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self._now, self.looks = START_OF_EVERY_RUN, 0

    def now(self) -> float:
        self.looks += 1
        self._now += self.looks / 200
        return self._now

    def sleep(self, seconds: float) -> None:
        self._now, self.looks = self._now + seconds, 0


class World:
    """`handed_in` are the files that the code comes with, and `stand_ins` those that its task asks for."""

    def __init__(self, guard: Guard, handed_in: Mapping[str, bytes], stand_ins: Collection[str] = ()) -> None:
        self._guard, self._fixes_the_date = guard, TIME in stand_ins  # a function that is given dates needs real ones
        self.files = FileSystem(handed_in, guard, is_lenient=WORD_FILE in stand_ins)
        self.clock = Clock()
        self._chance: random.Random | None = None
        self._libraries: dict[str, Library] = {}
        self._look = Look.NOT
        self._in_force: ExitStack | None = None
        self.wants_more_depth = False  # than we give
        self._patches = [(vars(home), ours) for home, ours in (*self.files.patches, *self._replacements())]

    def reset(self, files: Files = (), look: Look = Look.NOT) -> None:
        """Forget what was written and drawn, and repeat the same chances, so that a replay is the same game."""
        self.files.reset(files)
        self.clock.reset()
        if self._chance:
            self._chance.seed(0)
        self._look = look
        for library in self._libraries.values():
            library.look = look
            library.reset()

    @contextmanager
    def in_force(self) -> Iterator[None]:
        """Stand under every library, whichever of them the code reaches its files or its chances through."""
        before = [(names, {name: names[name] for name in ours}) for names, ours in self._patches]
        with room_to_recurse(), self.files.in_force(), ExitStack() as self._in_force:
            with self.files.suspended():
                for library in self._libraries.values():
                    self._in_force.enter_context(library.in_force())
            for names, ours in self._patches:
                names.update(ours)
            try:
                yield
            finally:
                self.files.thread = None
                for names, real in before:
                    names.update(real)

    def prepare_for(self, package: str) -> None:
        """Make ready for a package that the code is about to use. Raise ImportError if it is not installed."""
        if package in self._libraries or package in WITHOUT_FILES:
            return
        for other in STANDS_ON.get(package, ()):
            with suppress(ImportError):  # the package's own import will say so, if it cannot do without
                self.prepare_for(other)
        self.files.enter()
        if package in SLOW:
            self._guard.be_patient()
        if package in ADAPTERS and self._in_force:
            with self._guard.paused(), self.files.suspended():
                library = adapter_for(package)(self.files)
                self._in_force.enter_context(library.in_force())
                library.look = self._look
                library.reset()
            self._libraries[package] = library

    def prepare_for_all(self, packages: Iterable[str]) -> None:
        """Code may use a library that it never imports, as through a table that it is given."""
        for package in sorted(SLOW.keys() & packages):
            with suppress(ImportError):
                self.prepare_for(package)

    def turn_the_page(self) -> None:
        for library in self._libraries.values():
            library.turn_the_page()

    def finish(self) -> None:
        """Do what the end of a cell does. An error here is the code's own."""
        for library in self._libraries.values():
            library.finish()

    @property
    def figures(self) -> tuple[Any, ...]:
        return tuple(each for library in self._libraries.values() for each in library.figures)

    def imported(self, name: str, fromlist: Any = ()) -> ModuleType:
        """Return an installed module, as `__import__` does."""
        self.prepare_for(package := name.partition(".")[0])
        if package in self._libraries and (own := self._libraries[package].module):
            return own  # type: ignore[no-any-return]
        with self._guard.paused(), self.files.suspended():
            return builtins.__import__(name, fromlist=fromlist)

    def tamed(self, module: ModuleType) -> ModuleType:
        """Return the module as the learner's `import` should give it."""
        changes: dict[str, Any]
        match module.__name__:
            case "time":
                changes = self._time()
            case "datetime" if self._fixes_the_date:
                changes = _calendar(module, self.clock)
            case "random":
                changes = self._random()
            case "os":
                changes = {"startfile": do_nothing, "getlogin": lambda: "player"}
            case "locale":
                changes = {"setlocale": lambda *arguments, **options: "C"}
            case "subprocess":
                changes = dict.fromkeys(("run", "call", "check_call", "check_output", "getoutput", "Popen"), Blank())
            case "unittest" | "pytest":  # a task of tests runs them afterwards
                changes = {"main": do_nothing}
            case _:
                return module
        tamed = ModuleType(module.__name__)
        vars(tamed).update(vars(module) | changes)
        return tamed

    def _replacements(self) -> list[tuple[ModuleType, dict[str, Call]]]:
        halt = self._guard.halt
        system: dict[str, Call] = {
            "system": lambda command: 0,
            "fsync": do_nothing,
            "popen": lambda *arguments, **options: io.StringIO(),
            "get_terminal_size": lambda *file: os.terminal_size((80, 24)),
            "urandom": self._random_bytes,
            "_exit": lambda *status: halt(EXITED),
            "abort": lambda: halt(KILLED, N_("It calls `os.abort`, which kills Python.")),
        }
        return [
            (os, {name: self._during_a_run(getattr(os, name), ours) for name, ours in system.items()}),
            (random, {"_urandom": self._during_a_run(os.urandom, self._random_bytes)}),
            (sys, {"setrecursionlimit": self._during_a_run(sys.setrecursionlimit, self._deepen)}),
        ]

    def _during_a_run(self, real: Call, ours: Call) -> Call:
        # A notebook's kernel has threads of its own, and a library may keep hold of the function after the run.
        return lambda *arguments, **options: (ours if get_ident() == self.files.thread else real)(*arguments, **options)

    def _deepen(self, calls: int) -> None:
        self.wants_more_depth = calls > DEEPEST
        with self.files.suspended():
            allow(calls)

    def _generator(self) -> random.Random:
        self._chance = self._chance or random.Random(0)
        return self._chance

    def _random_bytes(self, count: int) -> bytes:
        return self._generator().randbytes(count)

    def _random(self) -> dict[str, Any]:
        chance = self._generator()

        class Random(random.Random):
            def __init__(self, seed: Any = None) -> None:
                super().__init__(seed)

            def seed(self, a: Any = None, version: int = 2) -> None:
                super().seed(chance.random() if a is None else a, version)

        def choice(seq: Any) -> Any:  # a missing module's list of words still gives a place for the secret
            return seq if isinstance(seq, Blank) else chance.choice(seq)

        def seed(a: Any = None, version: int = 2) -> None:
            chance.seed(chance.random() if a is None else a, version)

        choice.__qualname__, seed.__qualname__ = "Random.choice", "Random.seed"  # as errors name them
        drawing = {name: getattr(chance, name) for name in random.__all__ if hasattr(chance, name)}
        return drawing | {"seed": seed, "Random": Random, "choice": choice}

    def _time(self) -> dict[str, Any]:
        now = self.clock.now
        return {
            **dict.fromkeys(CLOCKS, now),
            **dict.fromkeys((f"{name}_ns" for name in CLOCKS), lambda: int(now() * 1e9)),
            **dict.fromkeys(
                ("localtime", "gmtime"), lambda seconds=None: time.gmtime(now() if seconds is None else seconds)
            ),
            "ctime": lambda seconds=None: time.asctime(time.gmtime(now() if seconds is None else seconds)),
            "asctime": lambda moment=None: time.asctime(moment or time.gmtime(now())),
            "strftime": lambda form, moment=None: time.strftime(form, moment or time.gmtime(now())),
            "sleep": self.clock.sleep,
        }


def _calendar(real: Any, clock: Clock) -> dict[str, type]:
    def now(kind: Any, tz: Any = None) -> Any:
        return kind.fromtimestamp(clock.now(), real.UTC).replace(tzinfo=tz)

    moment = type("datetime", (real.datetime,), dict.fromkeys(("now", "utcnow", "today"), classmethod(now)))
    today = classmethod(lambda kind: kind.fromordinal(now(moment).toordinal()))
    return {"datetime": moment, "date": type("date", (real.date,), {"today": today})}
