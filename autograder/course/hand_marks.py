"""The log of all that people have given by hand, in marks-by-hand.jsonl: one event a line, and it only grows.

The latest event on each mark counts, whatever the order of the lines. So `append(root, read(other_log))` merges two
logs, in either order and any number of times. `gradebook_view.py` keeps the gradebook in step with it.
"""

import json
import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from autograder.course.errors import CourseError
from autograder.course.storage import read_versioned, share

FILE, FORMAT = "marks-by-hand.jsonl", 2
FIRST_FILE = "marks-by-hand.json"  # format 1, which had only the latest marks
SCORE, EXTRA_CREDIT, COMMENT = PARTS = "manual_score", "extra_credit", "manual_comment"
EARLIER_ANSWER = "earlier"  # in place of a digest: the answer had changed by the time that the mark was logged
LINE_START = b'{"format": '


def now(after: str = "") -> str:
    """Return the time as events have it. It is later than `after`, even if the clock has been put back."""
    moment = datetime.now(UTC)
    if after:
        moment = max(moment, datetime.fromisoformat(after) + timedelta(milliseconds=1))
    return _as_text(moment)


@dataclass(frozen=True)
class Event:
    """Somebody set one of the PARTS of a student's cell, or with a `value` of None cleared it.

    `notebook` and `cell` are nbgrader's names. `answer` is a digest of the answer that was marked, `out_of` the cell's
    points then, and `row` the id of the gradebook's row in which it was entered. Those three may be unknown.
    """

    assignment: str
    student: str
    notebook: str
    cell: str
    part: str
    value: float | str | None
    by: str
    at: str = field(default_factory=now)
    answer: str = ""
    out_of: float | None = None
    row: str = ""

    def __post_init__(self) -> None:
        if self.part not in PARTS:
            raise ValueError(f"{self.part!r} is not one of {', '.join(PARTS)}")
        if not isinstance(self.value, str | None if self.part == COMMENT else int | float | None):
            raise ValueError(f"{self.value!r} cannot be a {self.part}")
        object.__setattr__(self, "at", _as_text(datetime.fromisoformat(self.at)))  # so that times sort as text

    @property
    def mark(self) -> tuple[str, ...]:
        """What the event is about."""
        return self.assignment, self.student, self.notebook, self.cell, self.part


@dataclass(frozen=True)
class Renaming:
    """The events that the assignment `renamed` had until then belong to the assignment `to`."""

    renamed: str
    to: str
    at: str


Entry = Event | Renaming


def read(path: Path) -> list[Entry]:
    """Return a log's entries, but for any line that a kill cut short."""
    entries: list[Entry] = []
    for number, line in enumerate(path.read_bytes().splitlines() if path.exists() else (), 1):
        try:
            fields = json.loads(line)
            if (version := fields.pop("format")) > FORMAT:
                raise CourseError(f"{path} was written by a newer hangman-course (format {version}). Upgrade.")
            entries.append(Renaming(**fields) if "renamed" in fields else Event(**fields))
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            start = line.strip(b"\0 ")[: len(LINE_START)]
            if not (isinstance(error, json.JSONDecodeError) and LINE_START.startswith(start)):
                raise CourseError(f"Line {number} of {path} is damaged. Mend that line, or delete it.") from None
    return entries


def append(root: Path, entries: Iterable[Entry]) -> None:
    """Add to a course's log those of the entries that it lacks. The next command shows them in the gradebook."""
    if not (entries := list(dict.fromkeys(entries))):
        return
    known = set(read(root / FILE))
    lines = "".join(json.dumps({"format": FORMAT, **vars(each)}) + "\n" for each in entries if each not in known)
    with (root / FILE).open("a+b") as log:
        log.seek(max(0, log.tell() - 1))
        was_cut_short = log.read(1) not in (b"", b"\n")
        log.write(b"\n" * was_cut_short + lines.encode())
        log.flush()
        os.fsync(log.fileno())
    share(root / FILE)


def history(entries: Iterable[Entry]) -> list[Event]:
    """Return the events under their assignments' present names, oldest first, so that the last on a mark counts."""
    entries = list(entries)
    events = [each for each in entries if isinstance(each, Event)]
    for step in sorted((each for each in entries if isinstance(each, Renaming)), key=lambda each: each.at):
        events = [
            replace(each, assignment=step.to) if each.assignment == step.renamed and each.at <= step.at else each
            for each in events
        ]
    return sorted(events, key=lambda each: (each.at, each.by, str(each.value)))


def events_of(root: Path, assignment: str) -> list[Event]:
    return [each for each in history(read(root / FILE)) if each.assignment == assignment]


def note_renaming(root: Path, old: str, new: str) -> None:
    if events := events_of(root, old):
        append(root, [Renaming(old, new, now(after=events[-1].at))])


def first_format_events(root: Path) -> list[Event]:
    def parse(fields: dict[str, Any]) -> list[Event]:
        entries = ((name, *each) for name, students in fields["marks"].items() for each in students.items())
        return [event for each in entries for event in _events_in(*each)]

    remedy = "Delete it, and the marks are taken from the gradebook."
    return read_versioned(root / FIRST_FILE, 1, parse, remedy) or []


def _events_in(assignment: str, student: str, entry: dict[str, Any]) -> Iterator[Event]:
    at = entry["as_of"].replace(" UTC", "Z")
    for notebook, cell, values in (*entry.get("grade", ()), *entry.get("comment", ())):
        answer = EARLIER_ANSWER if values.get("needs_manual_grade") else ""
        for part in PARTS:
            if (value := values.get(part)) or (part == SCORE and value == 0):
                yield Event(assignment, student, notebook, cell, part, value, "Formgrader", at, answer)


def _as_text(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")
