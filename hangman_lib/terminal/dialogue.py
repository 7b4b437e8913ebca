"""What the two games' conversations share."""

import getpass
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from hangman_lib.language import N_, ntr, speaking, spoken, tr
from hangman_lib.settings import latest, nearby_settings

HINT = "?"
GOODBYE = N_("Goodbye!")


@contextmanager
def one_round() -> Iterator[None]:
    """Speak the course's language, and end without a traceback on Ctrl-C, a notebook's stop button or no more input."""
    found = nearby_settings()
    with speaking(latest(found).spoken if found else spoken()):
        try:
            yield
        except (KeyboardInterrupt, EOFError):
            print(f"\n{tr(GOODBYE)}")


def ask_hidden(clean: Callable[[str], str]) -> str:
    """Return a friend's word, typed unseen. A typing slip cannot be seen either, so it earns another try."""
    ask = getpass.getpass if sys.stdin.isatty() else input  # getpass would ignore a pipe and wait at the terminal
    while True:
        typed = ask(tr("Secret word (hidden as you type):") + " ")
        try:
            return clean(typed.strip())
        except ValueError as error:
            print(error)


def hint_text(fitting: int, guess: str) -> str:
    if not fitting:
        return tr("Hint: No word in the list fits. Try {guess}.", guess=guess)
    return ntr(
        "Hint: {fitting} word still fits. Try {guess}.",
        "Hint: {fitting} words still fit. Try {guess}.",
        fitting,
        fitting=fitting,
        guess=guess,
    )
