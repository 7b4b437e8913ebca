"""Model games are written out under a course's rules, so that the solved notebook still shows plain code."""

import linecache
from collections.abc import Callable
from functools import cache
from typing import Any

from hangman_lib.language import Language, spoken

CODE = "\0"  # fills the blank of a message in whose place `quoted` puts code


def as_written(write: Callable[[Any], str]) -> Callable[[Any], Callable[..., None]]:
    """Turn a function that gives the text of its namesake under some rules into one that gives that function."""

    @cache
    def make(rules: Any, language: Language) -> Callable[..., None]:
        source = write(rules)
        file = f"<{write.__name__} {hash(source):x}>"
        linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
        made: dict[str, Callable[..., None]] = {}
        exec(compile(source, file, "exec"), write.__globals__, made)
        return made[write.__name__]

    return lambda rules: make(rules, spoken())


def quoted(text: str, code: str = "") -> str:
    """Return `text` as a string literal, or as an f-string that has `code` in the place of CODE."""
    if not code:
        return f'"{_escaped(text)}"'
    parts = (_escaped(part).replace("{", "{{").replace("}", "}}") for part in text.split(CODE))
    return 'f"' + f"{{{code}}}".join(parts) + '"'


def docstring(text: str) -> str:
    return f'"""{_escaped(text)}"""'


def _escaped(text: str) -> str:
    return "".join('\\"' if each == '"' else repr(each)[1:-1] for each in text)
