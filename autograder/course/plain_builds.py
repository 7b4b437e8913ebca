"""How a plain assignment's notebooks are run, as last proved on their solutions. Kept in builds/plain/NAME.json."""

import json
import os
from dataclasses import asdict, dataclass, field
from fnmatch import fnmatch
from pathlib import Path
from typing import Any, NamedTuple

from autograder.course.folder import Course
from autograder.course.storage import read_versioned, write_atomically

FORMAT = 3  # 2 adds `ignored` and `added`, and 3 `harmless`, `programs`, `processes` and `disk`
USUALLY_IGNORED = [".ipynb_checkpoints", "*.pyc", "__pycache__", "feedback"]  # nbgrader's default


class Allowance(NamedTuple):
    """An assignment's table in course.toml. `read` names further folders, and `memory` and `disk` are in MB.

    `programs` lets a notebook start them even where they cannot be confined.
    """

    read: tuple[str, ...] = ()
    network: bool = False
    memory: int = 1024
    confined: bool = True
    show_hidden_tests: bool = False
    programs: bool = False
    processes: int = max(64, 2 * (os.cpu_count() or 1))  # a pool has one for each core
    disk: int = 1024


@dataclass(frozen=True)
class PlainBuild:
    """`source` is a digest of source/NAME, and `inputs` of all else too. `seconds` to `ignored` are nbgrader's config.

    `kernels` names the notebooks that need a real kernel, and `unproved` the tests that their own solution fails.
    `added` has the ids of the cells that came after work was handed in, so that no student is said to have deleted one.
    `harmless` are the refusals that the solution meets too, and passes every test in spite of.
    """

    source: str = ""
    inputs: str = ""
    seconds: float = 30
    students_own: list[str] = field(default_factory=list)  # files that those in source/ do not replace
    ignored: list[str] = field(default_factory=USUALLY_IGNORED.copy)  # patterns of names
    allowance: Allowance = Allowance()  # noqa: RUF009
    kernels: dict[str, str] = field(default_factory=dict)
    unproved: dict[str, str] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    added: list[str] = field(default_factory=list)
    harmless: list[str] = field(default_factory=list)

    def is_ignored(self, file: str) -> bool:
        """As in nbgrader, a pattern is held to each part of the path, and its `*` does not match a leading dot."""
        return any(
            fnmatch(part, pattern) and (pattern.startswith(".") or not part.startswith("."))
            for part in file.split("/")
            for pattern in self.ignored
        )

    def as_file(self) -> str:
        return json.dumps({"format": FORMAT, **asdict(self), "allowance": self.allowance._asdict()})

    def save(self, course: Course, name: str) -> None:
        write_atomically(_path(course, name), self.as_file())

    @classmethod
    def load(cls, course: Course, name: str) -> "PlainBuild":
        def parse(fields: dict[str, Any]) -> PlainBuild:
            return cls(allowance=Allowance(**fields.pop("allowance")), **fields)

        return read_versioned(_path(course, name), FORMAT, parse, "Delete it.") or cls()


def _path(course: Course, name: str) -> Path:
    return course.root / "builds" / "plain" / f"{name}.json"
