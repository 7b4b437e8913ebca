"""What a course has set for an assignment. A file in the assignment's folder brings it to the learner."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from hangman_lib.games.rules import USUAL, Rules, rules_of

FILE, FORMAT = "hangman-settings.json", 1
PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".pdf")  # for a lesson to show, and not for code to read


class BadSettings(LookupError, ValueError):
    """The file cannot be used. A check and a game each stop, since the usual rules may be the wrong ones."""


@dataclass(frozen=True)
class Settings:
    """`points` are by task or by "task.criterion", and `words` are for the boards.

    An instructor's own assignment has `files`, the name and code of each task, and `data`, which lies in `folder`.
    `keys` stand in for the model answers, by task, where those are withheld.
    """

    rules: Rules = USUAL
    points: Mapping[str, float] = field(default_factory=dict)
    words: tuple[str, ...] = ()
    model_answers: bool = True
    show_mends: bool = True
    files: tuple[tuple[str, str], ...] = ()
    data: tuple[str, ...] = ()
    keys: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    folder: Path = field(default=Path(), compare=False)

    @classmethod
    def of(cls, stored: Mapping[str, Any], folder: Path = Path()) -> "Settings":
        get = stored.get
        lists = {
            "words": tuple(get("words", ())),
            "files": tuple(map(tuple, get("files", ()))),
            "data": tuple(get("data", ())),
        }
        return cls(
            Rules(**get("rules", {})),
            dict(get("points", {})),
            model_answers=get("model_answers", True),
            show_mends=get("show_mends", True),
            keys=get("keys", {}),
            folder=folder,
            **lists,
        )

    @property
    def stored(self) -> dict[str, Any]:
        """All that differs from the usual, as plain data."""
        own = {
            name: value for name, value in vars(self).items() if name != "folder" and value != getattr(Settings(), name)
        }
        return own | ({"rules": asdict(self.rules)} if "rules" in own else {})

    def as_file(self, assignment: str) -> bytes:
        return json.dumps({"format": FORMAT, "assignment": assignment, **self.stored}).encode()

    def read_data(self) -> dict[str, bytes]:
        try:
            return {
                name: (self.folder / name).read_bytes() for name in self.data if not name.lower().endswith(PICTURES)
            }
        except OSError as error:
            raise BadSettings(
                f"{error.filename} is missing. Copy it again from the zip that your teacher gave you."
            ) from None

    def for_check(self, assignment: str, task: str) -> dict[str, Any]:
        """Return the little that one task's check needs, for a notebook that has been parted from the file."""
        rules = {
            name: value for name in rules_of(assignment) if (value := getattr(self.rules, name)) != getattr(USUAL, name)
        }
        points = {key: worth for key, worth in self.points.items() if key.partition(".")[0] == task}
        tables: dict[str, Any] = {name: table for name, table in (("rules", rules), ("points", points)) if table}
        return tables if self.show_mends else tables | {"show_mends": 0}


def nearby_settings() -> dict[str, Settings]:
    """Return the settings of this folder's assignment, last, and of those below or beside it."""
    here = Path.cwd()
    own = dict([_read(here / FILE)]) if (here / FILE).is_file() else {}
    top = here.parent if here.name in own else here
    others = [(path.parent.name, *_read(path)) for path in sorted(top.glob(f"*/{FILE}"))]
    return {name: settings for folder, name, settings in others if folder == name and name not in own} | own


def for_games(found: Mapping[str, Settings]) -> Settings:
    """Return one value for all the games. Weeks are released at different times, so each speaks for its own rules."""
    last = [Settings(), *found.values()][-1]
    own = {rule: getattr(each.rules, rule) for name, each in found.items() for rule in rules_of(name)}
    return replace(last, rules=replace(last.rules, **own))


def nearby_rules() -> Rules:
    return for_games(nearby_settings()).rules


def _read(path: Path) -> tuple[str, Settings]:
    try:
        data = json.loads(path.read_bytes())
        if data["format"] <= FORMAT:
            return str(data["assignment"]), Settings.of(data, path.parent)
    except (OSError, ValueError, LookupError, TypeError):
        raise BadSettings(f"{path} is damaged. Copy it again from the zip that your teacher gave you.") from None
    raise BadSettings(f"{path} needs a newer hangman_lib. Use the one in the zip that your teacher gave you.")
