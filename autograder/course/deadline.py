"""An assignment's terms for late work, kept in deadlines/ASSIGNMENT.json.

The due date, extensions and penalties themselves go into the gradebook, so that both exports agree. This file holds
what it has no column for: the time zone, the rate, and extensions given before a student has handed in. It also has a
copy of the due date, which format 1 lacks. Format 3 adds `lms_zone` and `to_the_second`,
4 `exchange_zone`, and 5 `is_in_percent`.
"""

import json
from dataclasses import asdict, dataclass, field, replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from dateutil.tz import gettz

from autograder.course.errors import CourseError
from autograder.course.folder import Course
from autograder.course.nbgraders_own import CONFIG, config_in, setting
from autograder.course.roster import load_roster
from autograder.course.storage import read_versioned, write_atomically
from hangman_lib.judging.assignment import Assignment

FILE, FORMAT = "deadlines/{}.json", 5
OUR_ENDING = b".000000 UTC"


@dataclass(frozen=True)
class Terms:
    zone: str = "UTC"
    points_a_day: float = 0
    extensions: dict[str, float] = field(default_factory=dict)  # days, by student
    due: str = ""  # in UTC
    entered_in: str = ""  # the id of the gradebook's row that last had it
    lms_zone: str = ""  # of the times in a download, if not the deadline's
    to_the_second: bool = False  # else the minute of the deadline is still on time
    exchange_zone: str = ""  # in which `nbgrader submit` writes timestamp.txt, if its config names one
    is_in_percent: bool = False  # of the maximum, and then so is `points_a_day`

    def penalty_a_day(self, max_points: float) -> float:
        return self.points_a_day * max_points / 100 if self.is_in_percent else self.points_a_day

    def in_utc(self, moment: datetime, zone: str = "") -> datetime:
        """Return `moment` as nbgrader keeps times. One without a zone is read in `zone`, or else in the course's."""
        return (
            moment.replace(tzinfo=moment.tzinfo or zone_named(zone or self.zone)).astimezone(UTC).replace(tzinfo=None)
        )

    def days_late(self, handed_in: datetime, due: datetime, extension: timedelta) -> int:
        """Count days, and parts of one, on the deadline's own clock: where that changes, a day has 23 or 25 hours."""
        clock = due.replace(tzinfo=UTC).astimezone(zone_named(self.zone))
        grace = timedelta(microseconds=1) if self.to_the_second or due.second else timedelta(minutes=1)
        days = max(0, (handed_in - due - extension).days - 1)
        while handed_in >= grace + (self.in_utc(clock + extension + timedelta(days)) if days or extension else due):
            days += 1
        return days


def zone_named(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise CourseError(f"{name!r} is not a time zone. Name one such as Europe/London, or UTC.") from None


def load_terms(course: Course, assignment: Assignment) -> Terms:
    remedy = "Delete it, and set the due date and extensions again."
    return read_versioned(course.file(FILE, assignment), FORMAT, lambda fields: Terms(**fields), remedy) or Terms()


def save_terms(course: Course, assignment: Assignment, terms: Terms) -> None:
    write_atomically(course.file(FILE, assignment), json.dumps({"format": FORMAT, **asdict(terms)}, indent=1))


def note_lms_zone(course: Course, assignment: Assignment, zone: str | None) -> None:
    if zone is not None:
        save_terms(course, assignment, replace(load_terms(course, assignment), lms_zone=zone and zone_named(zone).key))


def note_exchange_zone(course: Course, assignment: Assignment) -> None:
    """Keep a copy, so that scores can be read without running the config."""
    if not any(course.root.glob(f"submitted/*/{assignment.name}/timestamp.txt")):
        return
    zone = str(setting(config_in(course.root), "timezone", "", "ExchangeSubmit", "Exchange", "TransferApp"))
    if zone and not gettz(zone):
        raise CourseError(f"Exchange.timezone in {CONFIG} is {zone!r}. Name a time zone, such as Europe/London.")
    if (terms := load_terms(course, assignment)).exchange_zone != zone:
        save_terms(course, assignment, replace(terms, exchange_zone=zone))


def stamp_downloads(course: Course, assignment: Assignment) -> None:
    """Give each submission whose download had a time the timestamp.txt that nbgrader reads. One by hand stays."""
    terms = load_terms(course, assignment)
    for student, person in load_roster(course, assignment).items():
        path = course.submitted(assignment, student) / "timestamp.txt"
        if person.handed_in and path.parent.is_dir():
            moment = terms.in_utc(datetime.fromisoformat(person.handed_in), terms.lms_zone)
            stamp = f"{moment:%Y-%m-%d %H:%M:%S}".encode() + OUR_ENDING
            if not path.exists() or (_is_ours(path) and path.read_bytes() != stamp):
                write_atomically(path, stamp)


def take_back_stamp(folder: Path) -> None:
    if (path := folder / "timestamp.txt").exists() and _is_ours(path):
        path.unlink()


def _is_ours(stamp: Path) -> bool:
    return stamp.read_bytes().endswith(OUR_ENDING)
