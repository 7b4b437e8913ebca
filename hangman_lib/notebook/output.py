"""Shows a message in its rich form in a notebook, and in its plain form anywhere else."""

import os
import sys
from collections.abc import Callable
from typing import Any

from hangman_lib.reporting import rich_text


def shell() -> Any:
    """Return the running IPython shell, or None."""
    return sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None


def show(plain: str, html: str) -> None:
    if shell():
        sys.modules["IPython.display"].display({"text/plain": plain, "text/html": html}, raw=True)
    else:
        encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
        print(plain.encode(encoding, "replace").decode(encoding))


def show_widget(widget: object) -> None:
    sys.modules["IPython.display"].display(widget)


def say(title: str, message: str = "") -> None:
    html = rich_text.panel(rich_text.BLUE, rich_text.text(title), rich_text.prose(message))
    show(f"{title}\n{message}".strip(), html)


class Points(float):
    """The result of a check cell. nbgrader reads its plain form as the score, and a notebook shows nothing."""

    @property
    def _ipython_display_(self) -> Callable[[], None] | None:
        """For a person, show not even an empty prompt. A program that runs the notebook has no keyboard."""
        is_watched = sys.platform == "emscripten" or getattr(getattr(shell(), "kernel", None), "_allow_stdin", False)
        return (lambda: None) if is_watched and "NBGRADER_EXECUTION" not in os.environ else None

    def _repr_html_(self) -> str:
        return "<span></span>"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(repr(self))
