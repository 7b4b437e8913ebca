"""Reads what each system writes into the names at the top of its download."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from autograder.course.roster import Person

CANVAS_TAIL = r"_(?:(?P<file_id>\d+)_(?P<file>.+)|(?P<text>(?:text|link)\.html))"
CANVAS_ANONYMOUS = re.compile(rf"(?P<prefix>(?P<late>(?i:late)_)?anon_(?P<key>[A-Za-z0-9]+)){CANVAS_TAIL}", re.DOTALL)
CANVAS = re.compile(rf"(?P<prefix>(?P<name>[^ .A-Z]*?)(?P<late>_(?i:late))?_(?P<key>\d+)){CANVAS_TAIL}", re.DOTALL)
CANVAS_GROUP = re.compile(rf"(?P<prefix>(?P<name>[^ .A-Z]*?_\d+)(?P<late>)_(?P<key>\d+)){CANVAS_TAIL}", re.DOTALL)
MOODLE = re.compile(
    r"(?P<prefix>(?P<name>.*?)(?:_(?P<key>\d+))?)_assignsubmission_[a-z0-9]+(?:_(?P<file>.*))?", re.DOTALL
)
BLACKBOARD = re.compile(r"(?P<head>.+?_.+?)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?:\.txt|_(?P<file>.+))", re.DOTALL)
BRIGHTSPACE = [  # by the look of a time, or else by the place of one
    re.compile(rf"(?P<key>\d+)-\d+ ?- ?(?P<name>.+?){before}(?P<time>{time})(?: - (?P<file>.+))?", re.DOTALL)
    for before, time in (
        (" ?- ", r"(?:\d\d? [^\W\d]+\.?|[^\W\d]+\.? \d\d?),? \d{4},? \d\d?[:_.]?\d\d\s*(?i:[ap]\.?m\.?)?"),
        (" - ", r"(?:(?! - ).)*\d{4}.*?"),
    )
]
MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()  # strptime's would depend on the locale


@dataclass(frozen=True)
class Named:
    """What a name tells. `file` is the student's own name for the file, and is empty for a folder or a receipt."""

    person: Person
    label: str  # what the student's id is made from
    file: str = ""
    attempt: str = ""  # the same for all that was handed in together
    rank: str = ""  # sorts a student's attempts, where the system tells their order


def canvas(name: str) -> Named | None:
    if re.match(r"\D*\d*_\d+_\d_[A-Za-z]", name) and not re.search(r"_\d+_\d+_\d_", name):
        return None  # NAME_NUMBER_1_is_word_guessed.ipynb, where the 1 is no file id
    return next(iter(canvas_readings(name)), None)


def canvas_readings(name: str) -> list[Named]:
    """Return the likelier first. In lab_101_48001_9000101_a.py, a group's name or the file's has one of the numbers."""
    if not (found := CANVAS_ANONYMOUS.fullmatch(name) or CANVAS.fullmatch(name)):
        return []
    group = CANVAS_GROUP.fullmatch(name)
    if not group or group["name"] != found["prefix"] or found["late"]:
        return [_canvas_named(found)]
    is_group = len(found["key"]) <= 3 < len(group["key"]) <= len(group["file_id"] or group["key"])
    return [_canvas_named(each) for each in ((group, found) if is_group else (found, group))]


def _canvas_named(found: re.Match[str]) -> Named:
    who, file_id = found.groupdict().get("name"), found["file_id"] or ""
    feedback = found[0] if file_id else ""  # Canvas takes none for work that is only text
    person = Person("canvas", found["key"], who or "", marked_late=bool(found["late"]), feedback_name=feedback)
    label = f"{who or 'anon'}_{found['key']}"
    return Named(person, label, found["file"] or found["text"], rank=file_id and file_id.zfill(20))


def moodle(name: str) -> Named | None:
    if not (found := MOODLE.fullmatch(name)):
        return None
    who = "" if found["name"] == "Participant" else found["name"]
    feedback = f"{found['prefix']}_assignsubmission_file_feedback.html"
    person = Person("moodle", found["key"] or found["name"], who, feedback_name=feedback)
    return Named(person, found["prefix"], found["file"] or "")


def blackboard(name: str) -> Named | None:
    """The key is still TITLE_USERNAME: it takes the receipts to tell where the title ends."""
    if not (found := BLACKBOARD.fullmatch(name)):
        return None
    time = _iso(*map(int, found["time"].split("-")))
    person = Person("blackboard", found["head"], handed_in=time)
    return Named(person, found["head"], found["file"] or "", found["time"], time)


def brightspace(name: str) -> Named | None:
    if not (found := BRIGHTSPACE[0].fullmatch(name) or BRIGHTSPACE[1].fullmatch(name)):
        return None
    time = _brightspace_time(found["time"])
    # Some sites put the student's number before or after the name.
    parts = [part for part in found["name"].split(" - ") if not re.fullmatch(r"\S*\d\S*", part)]
    who = " - ".join(parts) or found["name"]
    person = Person("brightspace", found["key"], who, time)
    return Named(person, f"{who}_{found['key']}", found["file"] or "", found["time"], time)


READERS = {reader.__name__: reader for reader in (moodle, blackboard, brightspace, canvas)}


def _brightspace_time(text: str) -> str:
    text = re.sub(r"^(\d\d?) ([^\W\d]+)", r"\2 \1", text.lower())
    found = re.fullmatch(r"([a-z]{3})[a-z]*\.? (\d\d?),? (\d{4}),? (\d\d?)[:_.]?(\d\d)\s*(?:([ap])\.?m\.?)?", text)
    if not found or found[1] not in MONTHS:
        return ""
    hour = int(found[4]) % 12 + 12 * (found[6] == "p") if found[6] else int(found[4])
    return _iso(int(found[3]), MONTHS.index(found[1]) + 1, int(found[2]), hour, int(found[5]), 0)


def _iso(year: int, month: int, day: int, hour: int, minute: int, second: int) -> str:
    with suppress(ValueError):
        return datetime(year, month, day, hour, minute, second).isoformat()
    return ""
