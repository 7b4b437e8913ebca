"""Chance, time, files and the operating system as a learner's code meets them: the same in every run, and harmless."""

import builtins
import io
import os
import random
import stat
import sys
import time
import tokenize
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from threading import get_ident
from types import ModuleType
from typing import Any

from hangman_lib.language import N_
from hangman_lib.running.guard import Guard
from hangman_lib.running.recursion import DEEPEST, allow, room_to_recurse
from hangman_lib.running.world.blanks import Blank
from hangman_lib.running.world.memory_disk import Disk, is_pythons_own
from hangman_lib.source.problems import EXITED, KILLED

Call = Callable[..., Any]

START_OF_EVERY_RUN = 1_761_991_200.0  # seconds since 1970
CLOCKS = ("time", "monotonic", "perf_counter", "process_time")
READING = ("stat", "lstat", "fstat", "access", "listdir", "scandir")


def do_nothing(*arguments: object, **options: object) -> int:
    return 0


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
    """With `fixes_the_date`, `datetime` keeps to the clock too. A function that is given dates needs the real types."""

    def __init__(self, guard: Guard, disk: Disk, fixes_the_date: bool) -> None:
        self._guard, self.disk, self._fixes_the_date = guard, disk, fixes_the_date
        self.clock = Clock()
        self._chance: random.Random | None = None
        self._shelves: dict[str, Any] = {}
        self._databases: dict[str, Any] = {}
        self._thread: int | None = None
        self._uses_numpy = False
        self.wants_more_depth = False  # than we give
        self.open = self._on_disk(io.open, disk.open)
        patches = self._replacements()
        self._patches = [(vars(home), ours, {name: getattr(home, name) for name in ours}) for home, ours in patches]

    def reset(self) -> None:
        """Forget what was written, and repeat the same chances, so that a replay is the same game."""
        self.disk.reset()
        self.clock.reset()
        self._shelves.clear()
        self._databases.clear()
        if self._chance:
            self._chance.seed(0)
        if self._uses_numpy:
            sys.modules["numpy.random"].seed(0)

    @contextmanager
    def in_force(self) -> Iterator[None]:
        """Stand under every library, whichever of them the code reaches its files or its chances through."""
        with room_to_recurse():
            self._thread = get_ident()
            for names, ours, _ in self._patches:
                names.update(ours)
            try:
                yield
            finally:
                self._thread = None
                for names, _, real in self._patches:
                    names.update(real)

    @contextmanager
    def suspended(self) -> Iterator[None]:
        """Let Python see the real computer, as it must to import a library."""
        thread, self._thread = self._thread, None
        try:
            yield
        finally:
            self._thread = thread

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
            case "numpy" | "numpy.random" if not self._uses_numpy:
                self._uses_numpy = True
                import_module("numpy.random").seed(0)
                return module
            case "os":
                changes = {"startfile": do_nothing, "getlogin": lambda: "player"}
            case "shutil":  # on Windows, `copy2` passes `open` by
                changes = {"copy2": module.copy}
            case "glob" | "pathlib" if globber := getattr(import_module("glob"), "_StringGlobber", None):
                _look_up_os_afresh(globber)
                return module
            case "locale":
                changes = {"setlocale": lambda *arguments, **options: "C"}
            case "dbm":
                changes = {"open": import_module("dbm.dumb").open}
            case "subprocess":
                changes = dict.fromkeys(("run", "call", "check_call", "check_output", "getoutput", "Popen"), Blank())
            case "shelve":
                changes = {"open": lambda filename, *_, **__: module.Shelf(self._shelves.setdefault(str(filename), {}))}
            case "tempfile":  # it would delete the file with a real `unlink` that it kept
                kept = module.NamedTemporaryFile
                changes = {"NamedTemporaryFile": lambda *given, **named: kept(*given, **named | {"delete": False})}
            case "sqlite3":
                changes = {"connect": lambda database, *_, **__: self.database(module, str(database))}
            case _:
                return module
        tamed = ModuleType(module.__name__)
        vars(tamed).update(vars(module) | changes)
        return tamed

    def _replacements(self) -> list[tuple[ModuleType, dict[str, Call]]]:
        disk, halt = self.disk, self._guard.halt
        system: dict[str, Call] = {
            "system": do_nothing,
            "popen": lambda *arguments, **options: io.StringIO(),
            "get_terminal_size": lambda *file: os.terminal_size((80, 24)),
            "urandom": self._random_bytes,
            "_exit": lambda *status: halt(EXITED),
            "abort": lambda: halt(KILLED, N_("It calls `os.abort`, which kills Python.")),
        }
        tests: dict[str, Call] = {  # Windows has these in C, where they would pass `os.stat` by
            "exists": disk.exists,
            "isfile": lambda path: disk.exists(path, stat.S_ISREG),
            "isdir": lambda path: disk.exists(path, stat.S_ISDIR),
        }
        present = {name: ours for name, ours in disk.os_functions().items() if hasattr(os, name)}
        files = {name: self._on_disk(getattr(os, name), ours, name in READING) for name, ours in present.items()}
        return [
            (os, files | {name: self._during_a_run(getattr(os, name), ours) for name, ours in system.items()}),
            (os.path, {name: self._on_disk(getattr(os.path, name), ours) for name, ours in tests.items()}),
            (random, {"_urandom": self._during_a_run(os.urandom, self._random_bytes)}),
            (sys, {"setrecursionlimit": self._during_a_run(sys.setrecursionlimit, self._deepen)}),
            (builtins, {"open": self.open}),
            (io, {"open": self.open}),
            (tokenize, {"_builtin_open": self.open}),  # for `linecache.getline`
        ]

    def _during_a_run(self, real: Call, ours: Call) -> Call:
        # A notebook's kernel has threads of its own, and a library may keep hold of the function after the run.
        return lambda *arguments, **options: (ours if get_ident() == self._thread else real)(*arguments, **options)

    def _on_disk(self, real: Call, ours: Call, only_reads: bool = True) -> Call:
        def either(*arguments: Any, **options: Any) -> Any:
            path, mode = (*arguments, None, None)[0], options.get("mode", (*arguments, None, None)[1])
            reads = only_reads and not (isinstance(mode, str) and set(mode) & set("wxa+"))
            is_real = is_pythons_own(path) and (reads or isinstance(path, int))
            return (real if is_real else ours)(*arguments, **options)

        return self._during_a_run(real, either)

    def _deepen(self, calls: int) -> None:
        self.wants_more_depth = calls > DEEPEST
        with self.suspended():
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

        drawing = {name: getattr(chance, name) for name in random.__all__ if hasattr(chance, name)}
        return drawing | {"seed": do_nothing, "Random": Random, "choice": choice}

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

    def database(self, sqlite3: Any, name: str) -> Any:
        if name not in self._databases:
            stays_open = type("Connection", (sqlite3.Connection,), {"close": do_nothing})
            self._databases[name] = sqlite3.connect(":memory:", factory=stays_open)
            self._databases[name].setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)  # which would open a real file
            if self.disk.exists(name):
                self._databases[name].deserialize(self.disk.open(name, "rb").read())
        return self._databases[name]


def _look_up_os_afresh(globber: type) -> None:
    """From 3.13, `Path.glob` keeps hold of the functions that `os` had when it was loaded."""
    for home, name in ((os, "scandir"), (os, "lstat"), (os.path, "lexists")):
        if getattr(vars(globber).get(name), "__module__", "glob") != "glob":
            setattr(globber, name, staticmethod(partial(_call, home, name)))


def _call(home: ModuleType, name: str, *arguments: Any) -> Any:
    return getattr(home, name)(*arguments)


def _calendar(real: Any, clock: Clock) -> dict[str, type]:
    def now(kind: Any, tz: Any = None) -> Any:
        return kind.fromtimestamp(clock.now(), real.UTC).replace(tzinfo=tz)

    moment = type("datetime", (real.datetime,), dict.fromkeys(("now", "utcnow", "today"), classmethod(now)))
    today = classmethod(lambda kind: kind.fromordinal(now(moment).toordinal()))
    return {"datetime": moment, "date": type("date", (real.date,), {"today": today})}
