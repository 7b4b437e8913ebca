"""Stand-ins for modules that decorate, that exist on one system alone, or that are missing."""

import re
import sys
from collections.abc import Iterator
from typing import Any

from hangman_lib.source.call_graph import ASKING

# Their stand-ins show and ask all that a game needs of them.
DECORATION = frozenset(
    """IPython colorama ctypes getpass google ipytest msvcrt playsound replit termcolor termios tty webbrowser
    winreg winsound""".split()
)
# A program may be played through these, where the judge cannot follow.
WINDOWS_AND_PAGES = frozenset(
    "PyQt5 PyQt6 PySide6 PySimpleGUI curses customtkinter flask ipywidgets kivy pygame streamlit tkinter".split()
)
# Never loaded, even where they are installed: they would open windows, or reach the network, in every replay.
REPLACED = DECORATION | WINDOWS_AND_PAGES | {"requests", "rich", "urllib"}
# These take too long for a game's many replays. Where a task is not about them, no answer needs them installed.
DRAWING = frozenset({"matplotlib", "turtle"})

COLOURS = ("black", "red", "green", "yellow", "blue", "magenta", "cyan", "white")


class Blank(str):
    """Any part of such a module: it adds nothing to text, and passes text through, in colour if that was asked for."""

    __all__ = ("Back", "Fore", "HTML", "Markdown", "Style", "clear_output", "colored", "cprint", "init")

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        if name in ("getch", "getche"):
            return lambda: _Key(input()[:1] or "\r")
        if name in ASKING:
            return lambda prompt="", **options: input(prompt)
        if name == "kbhit":
            return _key_is_waiting
        return Printer() if name in ("print", "cprint", "display") else Blank(_colour_code(name))

    def __call__(self, text: object = "", *arguments: object, **options: object) -> str:
        if isinstance(text, list | tuple | dict):  # a table
            return "\n".join(_cells([options.get("headers", ""), text]))
        if not isinstance(text, str | int | float):
            return Blank()
        colour = "".join(_colour_code(each) for each in (*arguments, *options.values()) if isinstance(each, str))
        return Blank(f"{colour}{text}\x1b[0m" if colour else text)

    def __getitem__(self, key: Any) -> str:
        return str(self)[key] if self else self

    def __enter__(self) -> "Blank":
        return self

    def __exit__(self, *error: object) -> None:
        pass


def presented(value: Any) -> Any:
    """A notebook shows a figure that is displayed or returned, even if it has been closed."""
    if type(value).__module__ == "matplotlib.figure" and type(value).__name__ == "Figure":
        value.show()
    return value


class Printer(Blank):
    """A missing module's way to print. It is a Blank too, since IPython's `display` is also the name of a module."""

    def __call__(self, *things: object, **options: object) -> str:
        colours = [_colour_code(each) for each in (*things[1:], *options.values()) if isinstance(each, str)]
        shown = [thing for place, thing in enumerate(things) if not place or not _colour_code(str(thing))]
        print("".join(colours) + " ".join(map(str, map(presented, shown))), end=str(options.get("end", "\n")))
        return Blank()


class _Key(str):
    """What `getch` gives: bytes from `msvcrt`, and text from its look-alikes."""

    def decode(self, *arguments: object, **options: object) -> str:
        return str(self)


def _key_is_waiting() -> bool:
    """As `kbhit`. No and yes by turns end both a wait for a key and a loop that throws keys away."""
    caller = sys._getframe(1).f_globals
    waiting = caller["__key_is_waiting__"] = not caller.get("__key_is_waiting__", True)
    return waiting


def _colour_code(name: str) -> str:
    """Return the escape code for a name such as `RED`, `on_red` or `LIGHTRED_EX`, or nothing."""
    colour = re.sub("^(on_)?(light_?)?|_ex$", "", name.lower())
    return f"\x1b[{30 + COLOURS.index(colour)}m" if colour in COLOURS else ""


def _cells(table: object) -> Iterator[str]:
    if isinstance(table, dict):
        table = list(table.items())
    if isinstance(table, list | tuple):
        for part in table:
            yield from _cells(part)
    else:
        yield str(table)
