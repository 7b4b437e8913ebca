"""What the world needs of each library that keeps something between calls, or would reach outside."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto
from typing import Any

from hangman_lib.running.world.files import FileSystem, Patches


class Look(Enum):
    """How closely to look at what a run draws."""

    NOT = auto()
    FIGURES = auto()
    PICTURES = auto()  # as well


class Library:
    module: Any = None  # that an `import` gives, if not the installed one

    def __init__(self, files: FileSystem) -> None:
        self.files = files
        self.look = Look.NOT

    @contextmanager
    def in_force(self) -> Iterator[None]:
        """Set aside what the learner's own session holds of it, and put that back afterwards."""
        yield

    def reset(self) -> None:
        """Begin a run."""

    def turn_the_page(self) -> None:
        """Forget what was drawn while the code was set up, as by a trial of it in another cell."""

    def finish(self) -> None:
        """End a run. An error here is the code's own."""

    @property
    def figures(self) -> list[Any]:
        """Return, as plain data, what the run has drawn."""
        return []


@contextmanager
def patched(patches: Patches) -> Iterator[None]:
    before = [(home, name, vars(home)[name]) for home, ours in patches for name in ours]
    for home, ours in patches:
        for name, value in ours.items():
            setattr(home, name, value)
    try:
        yield
    finally:
        for home, name, value in before:
            setattr(home, name, value)


def do_nothing(*arguments: object, **options: object) -> None:
    pass
