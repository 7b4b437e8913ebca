"""What the two commands share: their parser, and how they end."""

import argparse
import io
import os
import sys
from collections.abc import Callable
from typing import NoReturn

from hangman_lib.terminal.dialogue import GOODBYE

INTERRUPTED = 130  # what shells expect after Ctrl-C


class Parser(argparse.ArgumentParser):
    """Reports a bad option in one line, where argparse would print the whole usage."""

    def __init__(self, name: str, description: str) -> None:
        # An abbreviation that worked today would be broken by tomorrow's new option.
        super().__init__(prog=name, description=description, allow_abbrev=False)

    def add_word_options(self) -> None:
        self.add_argument("--friend", action="store_true", help="type a word, hidden, for someone else to solve")
        self.add_argument("--words", metavar="FILE", help="your own list: one word a line, or a CSV file")
        self.add_argument("--column", help="the CSV column that holds the words: its heading, or its number from 1")

    def error(self, message: str) -> NoReturn:
        if message.startswith("unrecognized"):
            options = [action.option_strings[-1] for action in self._actions if action.option_strings]
            message += f". The options are {', '.join(options)}."
        self.exit(2, f"{self.prog}: {' '.join(message.splitlines())}\n")


def run(parser: Parser, play: Callable[[], None]) -> int:
    """Play a round and return the exit status. No way of leaving shows a traceback."""
    _tolerate_any_encoding()
    try:
        play()
        sys.stdout.flush()
    except ValueError as error:
        parser.error(str(error))
    except (EOFError, KeyboardInterrupt) as reason:
        print(f"\n{GOODBYE}")
        return 0 if isinstance(reason, EOFError) else INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python's last flush fails too
        return 1
    return 0


def _tolerate_any_encoding() -> None:
    """Let a stray byte be a refused guess, and a skipped word be shown, whatever the locale."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
