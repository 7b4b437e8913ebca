"""Reads course.toml."""

import math
import re
import tomllib
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

from autograder.course.errors import CourseError
from autograder.course.folder import Course
from autograder.course.plain import plain_names
from autograder.course.plain_builds import Allowance
from hangman_lib.catalogue import OURS, rules_for
from hangman_lib.games.own_words import WordList, read_word_list
from hangman_lib.judging.assignment import Assignment
from hangman_lib.language import ENGLISH, Language
from hangman_lib.settings import Settings
from hangman_lib.text import decode

NAME = "course.toml"
TOP_LEVEL = ("model_answers", "show_mends", "words")
OF_THE_COURSE = ("name", "assignments", "language")  # each gives way to an assignment of its name
TEXTS = ("title", "description")
MOST_POINTS = 10_000
PRIVATE = "source assignments builds submitted autograded results feedback feedback_pages gradebook.db".split()


class Resit(NamedTuple):
    replaces: str
    cap: float = math.inf  # per cent


class Outline(NamedTuple):
    """What is said of the course as a whole."""

    name: str
    assignments: list[str]
    weights: dict[str, float]
    drop_lowest: int
    resits: Mapping[str, Resit] = {}


class SettingsFile:
    """`settings` holds each assignment's, and `word_list` what was read for the boards. No file is no settings."""

    def __init__(self, course: Course) -> None:
        plain = plain_names(course)
        self._path, names = course.root / NAME, list(dict.fromkeys([*OURS, *course.own_assignments, *plain]))
        retired = [path.stem for path in course.root.glob("builds/*.json")]
        data = self._table("", self._parsed(), dict.fromkeys([*TOP_LEVEL, *OF_THE_COURSE, "term", *names, *retired]))
        keys = {
            name: Allowance._fields if name in plain else ("rules", "points") for name in names if name not in TOP_LEVEL
        }
        tables = {
            name: self._table(name, data.get(name, {}), (*own, *TEXTS, *Resit._fields)) for name, own in keys.items()
        }
        self.allowances = {name: self._allowance(name, tables.get(name, {})) for name in plain}
        of_the_course = {key: each for key, each in data.items() if key not in names}
        self.outline = self._outline(of_the_course, [*names, *retired])
        self.outline = self.outline._replace(resits=self._resits(tables, self.outline.assignments or names))
        self.language = self._language(of_the_course.get("language", ENGLISH.code))
        usual = {name: rule.usual for each in OURS for name, rule in rules_for(each).items()}
        rules = dict(usual)
        for name, table in tables.items():
            rules |= self._rules(name, table.get("rules", {}))
        self.word_list = self._word_list(data["words"]) if "words" in data else WordList((), ())
        switches = {key: data.get(key, usual) for key, usual in (("model_answers", False), ("show_mends", True))}
        self.model_answers: bool = switches["model_answers"]
        for key in (key for key, value in switches.items() if type(value) is not bool):
            self._refuse(key, f"is {_written(data[key])}, and must be true or false")
        shared = Settings({} if rules == usual else rules, words=self.word_list.words, **switches)
        shared = shared._replace(language=self.language.code, messages=self.language.messages)
        points = {name: self._points(name, table.get("points", {})) for name, table in tables.items()}
        self.settings = {
            name: shared._replace(points=own, **self._texts(name, tables[name])) for name, own in points.items()
        }

    def _outline(self, data: Mapping[str, Any], names: Collection[str]) -> Outline:
        term = self._table("term", data.get("term", {}), ("weights", "drop_lowest"))
        outline = Outline(
            data.get("name", ""), data.get("assignments", []), term.get("weights", {}), term.get("drop_lowest", 0)
        )
        self._require("name", outline.name, type(outline.name) is str, "text in quotation marks")
        self._require(
            "assignments", outline.assignments, _are_texts(outline.assignments), 'a list such as ["ps1", "ps2"]'
        )
        for name in (name for name in outline.assignments if name not in names):
            self._refuse("assignments", f"names {name}, which is no assignment. {_what_would_do(name, names)}")
        if not isinstance(outline.weights, dict):
            self._refuse("term.weights", "must be written as weights = { ps1 = 2, ps2 = 1 }")
        for name, weight in outline.weights.items():
            if name not in (known := outline.assignments or names):
                self._refuse(
                    "term.weights",
                    f"names {name}, which is no assignment of this course. {_what_would_do(name, known)}",
                )
            self._require(
                f"term.weights.{name}",
                weight,
                type(weight) in (int, float) and 0 <= weight < math.inf,
                "a number, 0 or more",
            )
        dropped = outline.drop_lowest
        self._require("term.drop_lowest", dropped, type(dropped) is int and dropped >= 0, "a whole number, 0 or more")
        return outline._replace(
            name=" ".join(outline.name.split()), assignments=list(dict.fromkeys(outline.assignments))
        )

    def _resits(self, tables: Mapping[str, Mapping[str, Any]], names: Collection[str]) -> dict[str, Resit]:
        resits = {}
        for name, table in ((name, table) for name, table in tables.items() if table.keys() & Resit._fields):
            if "replaces" not in table:
                self._refuse(f"{name}.cap", 'is for a resit. Say what it resits, as in replaces = "labtest"')
            first, cap = table["replaces"], table.get("cap", 100)
            self._require(f"{name}.replaces", first, type(first) is str, "an assignment's name in quotation marks")
            if first not in names:
                self._refuse(
                    f"{name}.replaces", f"names {first}, which is no assignment. {_what_would_do(first, names)}"
                )
            if "replaces" in tables.get(first, {}):
                self._refuse(f"{name}.replaces", f"names {first}, which is itself a resit. Name the first attempt")
            self._require(f"{name}.cap", cap, type(cap) in (int, float) and 0 <= cap <= 100, "per cent, from 0 to 100")
            if self.outline.weights.get(name):
                self._refuse(f"term.weights.{name}", f"is not needed, as a resit counts under the weight of {first}")
            resits[name] = Resit(first, table.get("cap", math.inf))
        return resits

    def _language(self, code: Any) -> Language:
        if code == ENGLISH.code and not (self._path.parent / "locale").exists():
            return ENGLISH
        from autograder.course import translations  # an English course need not wait for Babel

        known = type(code) is str and translations.code_of(code, self._path.parent)
        self._require("language", code, bool(known), 'the code of a language, such as "es", "fr" or "pt-BR"')
        return translations.language_of(self._path.parent, str(known))

    def _allowance(self, name: str, table: Mapping[str, Any]) -> Allowance:
        allowance = Allowance(**{key: value for key, value in table.items() if key in Allowance._fields})
        for key in (key for key, usual in Allowance._field_defaults.items() if type(usual) is bool):
            self._require(f"{name}.{key}", value := getattr(allowance, key), type(value) is bool, "true or false")
        self._require(
            f"{name}.memory", size := allowance.memory, type(size) is int and size >= 200, "200 or more, in MB"
        )
        self._require(f"{name}.read", allowance.read, _are_texts(allowance.read), 'a list of folders, such as ["data"]')
        root = self._path.parent
        for folder in allowance.read:
            if not (path := (root / folder).resolve()).exists():
                self._refuse(f"{name}.read", f"names {path}, which does not exist")
            if root.is_relative_to(path) or any(path.is_relative_to(root / each) for each in PRIVATE):
                self._refuse(f"{name}.read", f"names {folder}, which holds solutions, scores or students' work")
        return allowance

    def _require(self, key: str, value: object, holds: bool, must_be: str) -> None:
        if not holds:
            self._refuse(key, f"is {_written(value)}, and must be {must_be}")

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


def course_name(course: Course | None) -> str:
    """Return the name that course.toml gives, if any. Scores can be read whatever has happened to that file."""
    with suppress(CourseError):
        return SettingsFile(course).outline.name if course else ""
    return ""


def course_language(course: Course | None) -> Language:
    return SettingsFile(course).language if course else ENGLISH


def _are_texts(value: object) -> bool:
    return isinstance(value, list | tuple) and all(type(each) is str for each in value)


def _flattened(table: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """Take task.criterion without its quotation marks too."""
    for key, value in table.items():
        inner = {f"{key}.{name}": each for name, each in value.items()} if type(value) is dict else {key: value}
        yield from inner.items()


def _what_would_do(name: str, known: Collection[str]) -> str:
    if name in (*TOP_LEVEL, *OF_THE_COURSE):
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
