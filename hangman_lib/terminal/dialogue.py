"""What the two games' conversations share."""

import getpass
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

HINT = "?"
GOODBYE = "Goodbye!"


@contextmanager
def leaving_politely() -> Iterator[None]:
    """End a round without a traceback on Ctrl-C, a notebook's stop button, or the end of input."""
    try:
        yield
    except (KeyboardInterrupt, EOFError):
        print(f"\n{GOODBYE}")


def ask_hidden(clean: Callable[[str], str]) -> str:
    """Return a friend's word, typed unseen. A typing slip cannot be seen either, so it earns another try."""
    ask = getpass.getpass if sys.stdin.isatty() else input  # getpass would ignore a pipe and wait at the terminal
    while True:
        typed = ask("Secret word (hidden as you type): ")
        try:
            return clean(typed.strip())
        except ValueError as error:
            print(error)


def hint_text(fitting: int, guess: str) -> str:
    count = {0: "No word in the list fits", 1: "1 word still fits"}.get(fitting, f"{fitting} words still fit")
    return f"Hint: {count}. Try {guess.upper()}."
