"""What a learner's code finds in place of things that wait, draw, touch files or exist only on its own computer."""

import builtins
import io
import os
import random
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from types import ModuleType
from typing import IO, Any, cast

from hangman_lib.running.evidence import DELEGATED, KILLED
from hangman_lib.running.guard import LOOP, TICK, Guard

LIBRARY = "hangman_lib"
LIBRARY_TOOLS = ("check", "hint", "progress", "hand_in", "explore", "play")
DECORATION = frozenset(
    """IPython colorama getpass google ipywidgets matplotlib playsound pygame rich termcolor tkinter turtle
    webbrowser""".split()
)
WORD_LIST = ("almond", "basket", "candle", "dolphin", "forest", "guitar", "island", "jacket", "lemon", "pencil")


def do_nothing(*arguments: object, **options: object) -> int:
    return 0


def print_at_once(*values: object, sep: Any = None, end: Any = None, file: Any = None, flush: object = False) -> None:
    """As `print`, but with one write and not two a value, since writing is most of what judging a game costs."""
    text = (" " if sep is None else sep).join(map(str, values)) + ("\n" if end is None else end)
    (sys.stdout if file is None else file).write(text)


print_at_once.__qualname__ = "print"  # as the learner should read it in an error


class Blank(str):
    """Any part of a module that only decorates, or is missing: it adds nothing to text, and passes text through."""

    __all__ = ("Back", "Fore", "HTML", "Markdown", "Style", "clear_output", "colored", "cprint", "init")

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        if name in ("input", "getpass", "ask", "getch", "getwch"):
            return lambda prompt="", **options: input(prompt)
        return Printer() if name in ("print", "cprint", "display") else Blank()

    def __call__(self, text: object = "", *arguments: object, **options: object) -> str:
        return text if isinstance(text, str) and text else Blank()

    def __getitem__(self, key: object) -> str:
        return self


class Printer(Blank):
    """A missing module's way to print. It is a Blank too, since IPython's `display` is also the name of a module."""

    def __call__(self, *things: object, **options: object) -> str:
        print(*things, end=str(options.get("end", "\n")))
        return Blank()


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
    """The builtins of one subject. `load_sibling` gives the learner's own module of a name, or None."""

    def __init__(self, guard: Guard, lent: Mapping[str, Any], load_sibling: Callable[[str], object]) -> None:
        self._guard, self._lent, self._load_sibling = guard, lent, load_sibling
        tools = dict.fromkeys(LIBRARY_TOOLS, do_nothing)
        self.library = Forbidden(guard, {**tools, "earlier_work": lent.get, **lent})
        self._library_modules = {name: module for name, module in sys.modules.items() if name.startswith(LIBRARY)}
        self._random = random.Random(0)
        self._modules: dict[str, object] = {}
        self._written: dict[str, _MemoryFile] = {}
        self.builtins: dict[str, Any] = vars(builtins) | {
            "__import__": self._import,
            "input": lambda *prompt, **named: builtins.input(*prompt, *named.values()),
            "open": self._open,
            "print": print_at_once,
            "exit": sys.exit,
            "quit": sys.exit,
            "display": Printer(),
            "get_ipython": Blank(),
            TICK: guard.tick,
            LOOP: guard.loop,
        }

    def reset(self) -> None:
        """Forget written files and repeat the same random numbers, so that a replay is the same game."""
        self._written.clear()
        if "random" in self._modules:
            self._random.seed(0)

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
        if sibling := self._load_sibling(name):
            return sibling
        if name not in self._modules or name != package:
            self._modules[name] = self._find(name, fromlist)
        return self._modules[name]

    def _find(self, name: str, fromlist: Any) -> object:
        if name and name.partition(".")[0] not in DECORATION:
            try:
                with self._guard.paused():
                    return self._tamed(builtins.__import__(name, fromlist=fromlist))
            except ImportError:
                pass
        missing = Blank()
        vars(missing).update(self._lent)
        return missing

    def _tamed(self, module: ModuleType) -> ModuleType:
        changes: dict[str, object]
        match module.__name__:
            case "time":
                changes = {"sleep": do_nothing}
            case "subprocess":
                changes = {"run": do_nothing, "call": do_nothing}
            case "os":
                changes = {
                    "system": do_nothing,
                    "chdir": do_nothing,
                    "get_terminal_size": lambda *file: os.terminal_size((80, 24)),
                    "_exit": lambda *status: self._guard.halt(KILLED, "It calls `os._exit`, which kills Python."),
                    "abort": lambda: self._guard.halt(KILLED, "It calls `os.abort`, which kills Python."),
                }
            case "random":
                changes = {name: getattr(self._random, name) for name in random.__all__ if hasattr(self._random, name)}
                changes["seed"] = do_nothing
            case _:
                return module
        tamed = ModuleType(module.__name__)
        vars(tamed).update(vars(module) | changes)
        return tamed

    def _open(self, file: Any, mode: str = "r", *arguments: Any, **options: Any) -> IO[Any]:
        name = str(file)
        if set(mode) & set("wax+"):
            return io.BytesIO() if "b" in mode else self._written.setdefault(name, _MemoryFile())
        if name in self._written:
            return io.StringIO(self._written[name].getvalue())
        try:
            return builtins.open(file, mode, *arguments, **options)  # noqa: PTH123
        except OSError:
            # A text file is taken for the word list, unless it is the game's own record of scores.
            if name.lower().endswith((".txt", ".csv")) and "score" not in name.lower():
                return io.StringIO("\n".join(WORD_LIST) + "\n")
            raise FileNotFoundError(2, "No such file or directory", name) from None


class _MemoryFile(io.StringIO):
    def close(self) -> None:
        """Stay readable, as a file on disk would."""
