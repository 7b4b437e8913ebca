"""Model games are written out under a course's rules, so that the solved notebook still shows plain code."""

import linecache
from collections.abc import Callable
from functools import cache
from typing import Any


def as_written(write: Callable[[Any], str]) -> Callable[[Any], Callable[..., None]]:
    """Turn a function that gives the text of its namesake under some rules into one that gives that function."""

    @cache
    def make(rules: Any) -> Callable[..., None]:
        source = write(rules)
        file = f"<{write.__name__} {hash(source):x}>"
        linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
        made: dict[str, Callable[..., None]] = {}
        exec(compile(source, file, "exec"), write.__globals__, made)
        return made[write.__name__]

    return make
