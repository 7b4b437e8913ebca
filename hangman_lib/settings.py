"""What a course has set for an assignment. A file in the assignment's folder brings it to the learner."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from hangman_lib.language import ENGLISH, Language, speak, tr

FILE = "hangman-settings.json"
FORMAT = 3  # which differs from 1 and 2 in its answer keys alone, so a file with none is still written as 1
PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".pdf")  # for a lesson to show, and not for code to read


class BadSettings(LookupError, ValueError):
    """The file cannot be used. A check and a game each stop, since the usual rules may be the wrong ones."""


class Settings(NamedTuple):
    """`rules` are by name, `points` by task or by "task.criterion", and `words` are for the boards.

    An instructor's own assignment has `files`, the name and code of each task, and `data`, which lies in `folder`.
    `keys` stand in for the model answers, by task, where those are withheld. `grading_data` takes the place of data
    in grading, with each file's bytes as Latin-1. `language` and `messages` are the two parts of a Language.
    """

    rules: Mapping[str, int | None] = {}
    points: Mapping[str, float] = {}
    words: tuple[str, ...] = ()
    model_answers: bool = True
    show_mends: bool = True
    files: tuple[tuple[str, str], ...] = ()
    data: tuple[str, ...] = ()
    keys: Mapping[str, Mapping[str, Any]] = {}
    folder: Path = Path()
    title: str = ""
    description: str = ""
    grading_data: Mapping[str, str] = {}
    language: str = ENGLISH.code
    messages: str = ""
    lessons: tuple[str, ...] = ()  # for each of `files`, the text that sets its task
    pinned: Mapping[str, Mapping[str, Sequence[str]]] = {}  # by task and criterion: cases that every seed includes

    @classmethod
    def of(cls, stored: Mapping[str, Any], folder: Path = Path()) -> "Settings":
        fields = {name: type(usual)(stored.get(name, usual)) for name, usual in cls._field_defaults.items()}
        return cls(**fields)._replace(files=tuple(map(tuple, fields["files"])), folder=folder)

    @property
    def spoken(self) -> Language:
        return Language(self.language, self.messages)

    @property
    def stored(self) -> dict[str, Any]:
        """All that differs from the usual, as plain data."""
        fields = self._replace(folder=Path())._asdict()
        return {name: value for name, value in fields.items() if value != self._field_defaults[name]}

    def as_file(self, assignment: str) -> bytes:
        return json.dumps({"format": FORMAT if self.keys else 1, "assignment": assignment, **self.stored}).encode()

    def read_data(self) -> dict[str, bytes]:
        try:
            names = (name for name in self.data if not name.lower().endswith(PICTURES))
            own = {name: text.encode("latin-1") for name, text in self.grading_data.items()}
            return {name: (self.folder / name).read_bytes() for name in names} | own
        except OSError as error:
            missing = tr(
                "{file} is missing. Copy it again from the zip that your teacher gave you.", file=error.filename
            )
            raise BadSettings(missing) from None


def nearby_settings() -> dict[str, Settings]:
    """Return the settings of this folder's assignment, last, and of those below or beside it."""
    here = Path.cwd()
    own = dict([_read(here / FILE)]) if (here / FILE).is_file() else {}
    top = here.parent if here.name in own else here
    others = [(path.parent.name, *_read(path)) for path in sorted(top.glob(f"*/{FILE}"))]
    return {name: settings for folder, name, settings in others if folder == name and name not in own} | own


def latest(found: Mapping[str, Settings]) -> Settings:
    return [Settings(), *found.values()][-1]


def speak_as_the_course() -> None:
    """Put the language of the course in this folder in force, for a message that needs no more of the course."""
    with suppress(BadSettings):
        if found := nearby_settings():
            speak(latest(found).spoken)


def _read(path: Path) -> tuple[str, Settings]:
    try:
        data = json.loads(path.read_bytes())
        if data["format"] <= FORMAT:
            return str(data["assignment"]), Settings.of(data, path.parent)
    except (OSError, ValueError, LookupError, TypeError):
        damaged = tr("{file} is damaged. Copy it again from the zip that your teacher gave you.", file=path)
        raise BadSettings(damaged) from None
    raise BadSettings(
        tr("{file} needs a newer hangman_lib. Use the one in the zip that your teacher gave you.", file=path)
    )
