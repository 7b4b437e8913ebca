"""For work of our own that comes in the middle of a run: its paths are led nowhere else, and nothing is refused."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import get_ident

_threads: list[int] = []


@contextmanager
def on_the_real_disk() -> Iterator[None]:
    _threads.append(get_ident())
    try:
        yield
    finally:
        _threads.remove(get_ident())


def is_on_the_real_disk() -> bool:
    return get_ident() in _threads
