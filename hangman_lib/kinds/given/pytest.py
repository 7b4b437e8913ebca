"""The little of pytest that a first course uses, and a way to run the tests."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import SimpleNamespace
from typing import Any


def N_(message: str) -> str:
    """Mark a message for translation, as `hangman_lib.language` does, which an answer cannot import."""
    return message


@contextmanager
def raises(kind: Any, match: str = "") -> Iterator[SimpleNamespace]:
    caught = SimpleNamespace()
    try:
        yield caught
    except kind as error:
        caught.value, caught.type = error, type(error)
    else:
        fail(N_("no error was raised"))


def fail(reason: str = "") -> None:
    raise AssertionError(reason)


class approx:
    def __init__(self, expected: Any, rel: float | None = None, abs: float | None = None) -> None:
        self.expected, self.rel, self.abs = expected, rel, abs

    def __eq__(self, got: Any) -> bool:
        if isinstance(self.expected, list | tuple):
            return list(got) == [approx(each, self.rel, self.abs) for each in self.expected]
        relative = self.rel or (1e-6 if self.abs is None else 0)
        return math.isclose(got, self.expected, rel_tol=relative, abs_tol=self.abs or 1e-12)


def _parametrize(names: Any, rows: Any, **options: object) -> Callable[[Any], Any]:
    names = names.replace(",", " ").split() if isinstance(names, str) else names

    def with_rows(test: Any) -> Any:
        def each_row(*own: object, **given: object) -> None:
            for row in rows:
                test(*own, **given, **dict(zip(names, row if names[1:] else [row], strict=True)))

        return each_row

    return with_rows


mark = SimpleNamespace(parametrize=_parametrize)


def main(*arguments: object) -> int:
    return 0


def run_tests(names: dict[str, Any]) -> None:
    for name, test in list(names.items()):
        if isinstance(test, type) and (name.startswith("Test") or hasattr(test, "setUp")):
            for method in (each for each in vars(test) if each.startswith("test")):
                getattr(own := test(), "setUp", int)()
                getattr(own, method)()
        elif name.startswith("test") and callable(test):
            test()
