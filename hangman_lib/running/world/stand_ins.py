"""The builtins that a learner's code runs with, and above all its `import`."""

import builtins
import sys
from collections import ChainMap
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from types import FunctionType, ModuleType, SimpleNamespace
from typing import Any, cast

from hangman_lib.running.guard import Guard
from hangman_lib.running.world.blanks import DECORATION, DRAWING, REPLACED, Blank, Printer
from hangman_lib.running.world.libraries.base import do_nothing
from hangman_lib.running.world.system import World
from hangman_lib.source.instruments import IDLE, LOOP, TICK
from hangman_lib.source.problems import DELEGATED
from hangman_lib.source.program import RUN_TESTS
from hangman_lib.source.statements import LIBRARY

ENGINE = tuple(
    f"{LIBRARY}.{part}" for part in ("running", "source", "tables", "text", "values", "wording")
)  # which holds no answers
LIBRARY_TOOLS = ("check", "hint", "progress", "hand_in", "explore", "play", "predict", "step_through")


def is_ours(value: object) -> bool:
    """True for a function of our library."""
    return isinstance(value, FunctionType) and str(value.__globals__.get("__name__")).partition(".")[0] == LIBRARY


class Forbidden:
    """Any part of our library that a task may not use. Importing it is harmless, and calling it ends the run."""

    def __init__(self, guard: Guard, allowed: Mapping[str, object]) -> None:
        self._guard, self._allowed = guard, allowed

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") and name != "__all__":
            raise AttributeError(name)
        return list(self._allowed) if name == "__all__" else self._allowed.get(name, self)

    def __call__(self, *arguments: object, **options: object) -> None:
        self._guard.halt(DELEGATED)


class StandIns:
    """The builtins of one subject. `own_module` gives the learner's own module or package of a name, or None.

    `lacked` names the modules whose stand-in may not do all that the code wanted of them.
    With `blanks_any`, one that is not installed gets a stand-in too.
    """

    def __init__(
        self, guard: Guard, world: World, lent: dict[str, Any], own_module: Callable[[str], object], blanks_any: bool
    ) -> None:
        self._blanks_any = blanks_any
        self._guard, self._world, self._lent, self._own_module = guard, world, lent, own_module
        tools = dict.fromkeys(LIBRARY_TOOLS, do_nothing)
        self.library = Forbidden(guard, ChainMap(lent, {**tools, "earlier_work": lent.get}))
        ours = [name for name in sys.modules if name.startswith(LIBRARY) and not name.startswith(ENGINE)]
        self._library_modules = {name: sys.modules[name] for name in ours}
        self._modules: dict[tuple[str, Any], object] = {}
        self.lacked: tuple[str, ...] = ()
        self.builtins: dict[str, Any] = vars(builtins) | {
            "__import__": self._import,
            "input": lambda *prompt, **named: builtins.input(*prompt, *named.values()),
            "open": world.files.open,
            "exit": sys.exit,
            "quit": sys.exit,
            "display": Printer(),
            "get_ipython": Blank(),
            RUN_TESTS: self._run_tests,
            TICK: guard.tick,
            LOOP: guard.loop,
            IDLE: guard.idle,
        }

    @contextmanager
    def library_hidden(self) -> Iterator[None]:
        """Close the ways to our library that pass by `import`, such as `importlib` and `sys.modules`."""
        sys.modules.update(dict.fromkeys(self._library_modules, cast(ModuleType, self.library)))
        try:
            yield
        finally:
            sys.modules.update(self._library_modules)

    def _import(self, name: str, scope: Any = None, names: Any = None, fromlist: Any = (), level: int = 0) -> object:
        package = name.partition(".")[0]
        if package == LIBRARY:
            return self.library
        if not name:  # `from . import words`
            return SimpleNamespace(**{each: self._import(each) for each in fromlist})
        if own := self._own_module(name):
            return own if fromlist else self._own_module(package)
        key = (name, tuple(fromlist or ()))
        if key not in self._modules:
            is_replaced = package in REPLACED or (package in DRAWING and self._blanks_any)
            self._modules[key] = self._blank(package) if is_replaced else self._installed(name, fromlist)
        return self._modules[key]

    def _run_tests(self, names: dict[str, Any]) -> None:
        self._world.imported("pytest")
        testing = self._world.imported(f"{LIBRARY}.running.world.libraries.testing", ["run_tests"])
        testing.run_tests(names, lambda name: self._own_module(name) or self._modules.get((name, ())))

    def _installed(self, name: str, fromlist: Any) -> object:
        try:
            return self._world.tamed(self._world.imported(name, fromlist))
        except ImportError as error:
            if not (self._blanks_any or error.name in DRAWING):
                raise
        return self._blank(name.partition(".")[0])

    def _blank(self, package: str) -> Blank:
        if package not in (*DECORATION, *self.lacked):
            self.lacked += (package,)
        missing = Blank()
        vars(missing).update(self._lent)
        return missing
