"""Renames an assignment in the text of course.toml, and leaves its comments and layout alone."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from autograder.course.errors import CourseError
from hangman_lib.text import decode

Place = tuple[str | int, ...]  # the keys that lead to a value


def renamed_settings(path: Path, old: str, new: str) -> str | None:
    """Return the file's new text, or None if it needs no change.

    TOML has many ways to write a key. So each place where the name stands is tried, and changed if TOML then reads the
    same settings but for that name.
    """
    text = before = decode(path.read_bytes())[0] if path.exists() else ""
    try:
        wanted = _renamed(_parsed(text), old, new)
    except tomllib.TOMLDecodeError as error:
        raise CourseError(f"{path} cannot be read: {error}. Mend it, and run the command again.") from None
    for found in reversed(list(re.finditer(rf"(?<![\w-]){re.escape(old)}(?![\w-])", text))):
        for spelling in (new, f'"{new}"'):  # a key that is not in ASCII needs quotation marks
            tried = text[: found.start()] + spelling + text[found.end() :]
            with suppress(tomllib.TOMLDecodeError):
                if _parsed(tried) != _parsed(text) and _renamed(_parsed(tried), old, new) == wanted:
                    text = tried
                    break
    if dict(_values(_parsed(text))) != wanted:
        raise CourseError(f"{path} has settings for both {old} and {new}. Keep those of one, and try again.")
    return None if text == before else text


def _parsed(text: str) -> dict[str, Any]:
    return tomllib.loads(re.sub(r"\r\n?", "\n", text).replace("\N{NO-BREAK SPACE}", " "))


def _values(data: Any, place: Place = ()) -> Iterator[tuple[Place, Any]]:
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _values(value, (*place, key))
    else:
        yield place, data


def _renamed(settings: dict[str, Any], old: str, new: str) -> dict[Place, Any]:
    renamed = {}
    for place, value in _values(settings):
        if value == old and (place[0] == "assignments" or place[1:] == ("replaces",)):
            value = new
        if place[0] == old:
            place = (new, *place[1:])
        elif place == ("term", "weights", old):
            place = ("term", "weights", new)
        renamed[place] = value
    return renamed
