"""What the two commands share: their parser, and how they end."""

import argparse
import io
import os
import re
import sys
from collections.abc import Callable, Sequence
from typing import Any, NoReturn

from hangman_lib.language import ENGLISH, LOCALE, Language, one_of, speak, tr
from hangman_lib.settings import latest, nearby_settings
from hangman_lib.terminal.dialogue import GOODBYE

INTERRUPTED = 130  # what shells expect after Ctrl-C


class Help(argparse.HelpFormatter):
    def add_usage(self, usage: Any, actions: Any, groups: Any, prefix: str | None = None) -> None:
        # Translators: begins a command's --help.
        super().add_usage(usage, actions, groups, f"{tr('usage:')} " if prefix is None else prefix)


class Parser(argparse.ArgumentParser):
    """Speaks the player's language, and raises ValueError for a bad option, where argparse would print the usage."""

    def __init__(self, name: str, description: str = "") -> None:
        # An abbreviation that worked today would be broken by tomorrow's new option.
        super().__init__(name, description=description, formatter_class=Help, allow_abbrev=False, add_help=False)
        # Translators: a heading in a command's --help.
        self._by_position = self.add_argument_group(tr("positional arguments"))
        # Translators: a heading in a command's --help.
        self._by_name = self.add_argument_group(tr("options"))
        if description:  # without one, it only looks ahead for the language
            self.add("-h", "--help", action="help", help=tr("show this help message and exit"))

    def add(self, *names: str, help: str, **details: Any) -> None:
        group = self._by_name if names[0].startswith("-") else self._by_position
        group.add_argument(*names, help=help.replace("%", "%%"), **details)

    def add_shared_options(self) -> None:
        self.add("--friend", action="store_true", help=tr("type a word, hidden, for someone else to solve"))
        self.add("--words", metavar="FILE", help=tr("your own list: one word a line, or a CSV file"))
        self.add("--column", help=tr("the CSV column that holds the words: its heading, or its number from 1"))
        self.add("--language", metavar="CODE", help=tr("the language to play in, such as en or es"))

    def read(self, arguments: Sequence[str]) -> argparse.Namespace:
        # Left to itself, argparse would cut off as many characters as the English prefix has.
        self.usage = self.format_usage().removeprefix(tr("usage:")).strip()
        options, unknown = self.parse_known_intermixed_args(arguments)
        if unknown:
            given = " ".join(unknown)
            known = ", ".join(action.option_strings[-1] for action in self._actions if action.option_strings)
            self.error(tr("unrecognized arguments: {given}. The options are {known}.", given=given, known=known))
        return options

    def error(self, message: str) -> NoReturn:
        if bare := re.fullmatch(r"argument (\S+): expected one argument", message):  # argparse's own, always in English
            message = tr("argument {option}: expected one argument", option=bare[1])
        raise ValueError(message)


def run(name: str, play: Callable[[], None]) -> int:
    """Play a round and return the exit status. No way of leaving shows a traceback."""
    _tolerate_any_encoding()
    try:
        _choose_language(name)
        play()
        sys.stdout.flush()
    except ValueError as error:
        print(f"{name}: {' '.join(str(error).splitlines())}", file=sys.stderr)
        return 2
    except (EOFError, KeyboardInterrupt) as reason:
        print(f"\n{tr(GOODBYE)}")
        return 0 if isinstance(reason, EOFError) else INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python's last flush fails too
        return 1
    return 0


def _choose_language(name: str) -> None:
    """Speak the course's language, or the one asked for. This comes first, since --help is in it too."""
    speak(course := latest(nearby_settings()).spoken)
    parser = Parser(name)
    parser.add_argument("--language")
    if (code := parser.parse_known_args()[0].language) is None:
        return
    ours = [ENGLISH, *(Language(folder.name) for folder in LOCALE.glob("*") if folder.is_dir())]
    known = {language.base: language for language in [*ours, course]}
    if not (chosen := known.get(re.split("[-_]", code.strip().lower())[0])):
        codes = one_of(sorted(known))
        raise ValueError(tr("--language must be {codes}, not {given}.", codes=codes, given=repr(code)))
    speak(chosen)


def _tolerate_any_encoding() -> None:
    """Let a stray byte be a refused guess, and a skipped word be shown, whatever the locale."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
