"""Reads course.toml."""

import math
import re
import tomllib
from collections.abc import Collection, Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NoReturn

from autograder.course.errors import CourseError
from autograder.course.folder import Course
from hangman_lib.catalogue import OURS, rules_for
from hangman_lib.games.own_words import WordList, read_word_list
from hangman_lib.judging.assignment import Assignment
from hangman_lib.settings import Settings
from hangman_lib.text import decode

NAME = "course.toml"
TOP_LEVEL = ("model_answers", "show_mends", "words")
TEXTS = ("title", "description")
MOST_POINTS = 10_000


class SettingsFile:
    """`settings` holds each assignment's, and `word_list` what was read for the boards. No file is no settings."""

    def __init__(self, course: Course) -> None:
        self._path, names = course.root / NAME, [*OURS, *course.own_assignments]
        retired = [path.stem for path in course.root.glob("builds/*.json")]
        data = self._table("", self._parsed(), dict.fromkeys([*TOP_LEVEL, *names, *retired]))
        assignments = (name for name in names if name not in TOP_LEVEL)
        tables = {name: self._table(name, data.get(name, {}), ("rules", "points", *TEXTS)) for name in assignments}
        usual = {name: rule.usual for each in OURS for name, rule in rules_for(each).items()}
        rules = dict(usual)
        for name, table in tables.items():
            rules |= self._rules(name, table.get("rules", {}))
        self.word_list = self._word_list(data["words"]) if "words" in data else WordList((), ())
        self.model_answers: bool | None = data.get("model_answers")
        switches = {key: data.get(key, True) for key in ("model_answers", "show_mends")}
        for key in (key for key, value in switches.items() if type(value) is not bool):
            self._refuse(key, f"is {_written(data[key])}, and must be true or false")
        shared = Settings({} if rules == usual else rules, words=self.word_list.words, **switches)
        points = {name: self._points(name, table.get("points", {})) for name, table in tables.items()}
        self.settings = {
            name: shared._replace(points=own, **self._texts(name, tables[name])) for name, own in points.items()
        }

    def _texts(self, assignment: str, table: Mapping[str, Any]) -> dict[str, Any]:
        for key in (key for key in TEXTS if not isinstance(table.get(key, ""), str)):
            self._refuse(f"{assignment}.{key}", f"is {_written(table[key])}, and must be text in quotation marks")
        return {key: " ".join(table.get(key, "").split()) for key in TEXTS}

    def check_points(self, assignment: Assignment) -> None:
        """Refuse points that do not fit the assignment's tasks."""
        where, tasks = f"{assignment.name}.points", assignment.all_tasks
        known = [key for task in tasks for key in (task.name, *(f"{task.name}.{each.id}" for each in task.criteria))]
        self._table(where, self.settings[assignment.name].points, known)
        for task in tasks:
            try:
                task.max_points  # noqa: B018
            except ValueError as error:
                self._refuse(f"{where}.{task.name}", f"cannot hold: {error}. Change them, or leave this key out")
        if not any(task.max_points for task in tasks):
            self._refuse(where, "leaves nothing to earn. Give some task points, or do not release this assignment")

    def _parsed(self) -> dict[str, Any]:
        if (misnamed := self._path.with_name(f"{NAME}.txt")).exists():
            raise CourseError(f"{misnamed} would not be read. Notepad adds the .txt: rename the file to {NAME}.")
        try:
            text = re.sub(r"\r\n?", "\n", decode(self._path.read_bytes())[0]) if self._path.exists() else ""
            return tomllib.loads(text.replace("\N{NO-BREAK SPACE}", " "))
        except tomllib.TOMLDecodeError as error:
            place = re.search(r"line (\d+)", str(error))
            line = text.split("\n")[int(place[1]) - 1] if place else text.strip().rpartition("\n")[2]
            advice = 'Write key = 2.5 for a number and key = "text" for text, and give each key and [table] once.'
            advice = "Write a path with / in place of \\." if "\\" in line else advice
            raise CourseError(f"{self._path} cannot be read: {error}.\n    {line.strip()}\n{advice}") from None

    def _table(self, key: str, table: Any, known: Collection[str]) -> dict[str, Any]:
        if not isinstance(table, dict):
            self._refuse(key, f"must be a table. Write [{key}] on a line, and its keys below it")
        for name in table:
            if name not in known:
                self._refuse(f"{key}.{name}".lstrip("."), f"is not a setting. {_what_would_do(name, known)}")
        return table

    def _rules(self, assignment: str, table: Any) -> dict[str, int]:
        known = rules_for(assignment)
        for name, value in self._table(f"{assignment}.rules", table, known).items():
            allowed = known[name].allowed
            if type(value) is not int or value not in allowed:
                why = ": the judge cannot measure a game outside that" if type(value) is int else ""
                must = f"a whole number from {allowed[0]} to {allowed[-1]}"
                self._refuse(f"{assignment}.rules.{name}", f"is {_written(value)}, and must be {must}{why}")
        return dict(table)

    def _points(self, assignment: str, table: Any) -> dict[str, float]:
        points = dict(_flattened(self._table(f"{assignment}.points", table, table)))
        for key, value in points.items():
            if key in TOP_LEVEL and type(value) in (str, bool):
                self._refuse(f"{assignment}.points.{key}", f"is not a setting. {_what_would_do(key, ())}")
            if type(value) not in (int, float) or not math.isfinite(value) or not 0 <= value <= MOST_POINTS:
                must = f"must be a number from 0 to {MOST_POINTS}"
                self._refuse(f"{assignment}.points.{key}", f"is {_written(value)}, and {must}")
        return points

    def _word_list(self, name: object) -> WordList:
        if not isinstance(name, str) or not name:
            self._refuse("words", f'is {_written(name)}, and must name a file, as in words = "words.txt"')
        try:
            return read_word_list(self._path.parent / Path(name).expanduser())
        except (ValueError, RuntimeError) as error:
            self._refuse("words", f"names a file that cannot be used. {str(error).removesuffix('.')}")

    def _refuse(self, key: str, trouble: str) -> NoReturn:
        raise CourseError(f"{self._path}: {key} {trouble}{'' if trouble.endswith('?') else '.'}")


def _flattened(table: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """Take task.criterion without its quotation marks too."""
    for key, value in table.items():
        inner = {f"{key}.{name}": each for name, each in value.items()} if type(value) is dict else {key: value}
        yield from inner.items()


def _what_would_do(name: str, known: Collection[str]) -> str:
    if name in TOP_LEVEL:
        return "Move it to the top of the file, above the first [table]"
    if home := next((each for each in OURS if name in rules_for(each)), ""):
        return f"It belongs under [{home}.rules]"
    close = [each for each in known if each.endswith(f".{name}")] or get_close_matches(name.lower(), known, 1, 0.75)
    if close:
        return f'Did you mean "{close[0]}"?' if "." in close[0] else f"Did you mean {close[0]}?"
    choices = [each for each in known if each.startswith(f"{name.partition('.')[0]}.")]
    return f"These would do: {', '.join(choices or [each for each in known if '.' not in each]) or 'none'}"


def _written(value: object) -> str:
    return f'the text "{value}"' if isinstance(value, str) else str(value).lower()
