"""What a course has set for an assignment. A file in the assignment's folder brings it to the learner."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from hangman_lib.games.rules import USUAL, Rules, rules_of

FILE, FORMAT = "hangman-settings.json", 1


class BadSettings(LookupError, ValueError):
    """The file cannot be used. A check and a game each stop, since the usual rules may be the wrong ones."""


@dataclass(frozen=True)
class Settings:
    """`points` are by task or by "task.criterion", and `words` are for the boards."""

    rules: Rules = USUAL
    points: Mapping[str, float] = field(default_factory=dict)
    words: tuple[str, ...] = ()

    @classmethod
    def of(cls, data: Mapping[str, Any]) -> "Settings":
        return cls(Rules(**data.get("rules", {})), dict(data.get("points", {})), tuple(data.get("words", ())))

    def as_file(self, assignment: str) -> bytes:
        return json.dumps({"format": FORMAT, "assignment": assignment, **asdict(self)}).encode()

    def for_check(self, assignment: str, task: str) -> dict[str, Any]:
        """Return the little that one task's check needs, for a notebook that has been parted from the file."""
        rules = {
            name: value for name in rules_of(assignment) if (value := getattr(self.rules, name)) != getattr(USUAL, name)
        }
        points = {key: worth for key, worth in self.points.items() if key.partition(".")[0] == task}
        return {name: table for name, table in (("rules", rules), ("points", points)) if table}


def nearby_settings() -> dict[str, Settings]:
    """Return the settings of this folder's assignment, last, and of those below or beside it."""
    here = Path.cwd()
    own = dict([_read(here / FILE)]) if (here / FILE).is_file() else {}
    others = [(path.parent.name, *_read(path)) for path in sorted((here.parent if own else here).glob(f"*/{FILE}"))]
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
            return str(data["assignment"]), Settings.of(data)
    except (OSError, ValueError, LookupError, TypeError):
        raise BadSettings(f"{path} is damaged. Copy it again from the zip that your teacher gave you.") from None
    raise BadSettings(f"{path} needs a newer hangman_lib. Use the one in the zip that your teacher gave you.")
