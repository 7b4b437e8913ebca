"""Reads the time in a timestamp.txt. nbgrader's own reader mistakes -0800, 5:00 PM and PST."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from dateutil import parser
from dateutil.tz import gettz

# Hours ahead of UTC. CST, IST, BST and the like mean several things, so only the course's own zones can settle them.
ZONES = {
    **dict.fromkeys(("UTC", "GMT", "Z", "WET"), 0),
    **{"HST": -10, "AKST": -9, "AKDT": -8, "PST": -8, "PDT": -7, "MST": -7, "MDT": -6, "EST": -5, "EDT": -4},
    **{"WEST": 1, "CET": 1, "CEST": 2, "EET": 2, "EEST": 3, "SAST": 2, "MSK": 3, "HKT": 8, "SGT": 8, "JST": 9},
    **{"KST": 9, "AWST": 8, "AEST": 10, "AEDT": 11, "NZST": 12, "NZDT": 13},
}


def moment_of(text: str, course_zone: str, exchange_zone: str = "") -> datetime | None:
    """Return the time as nbgrader keeps it, in UTC, or None if it is in doubt.

    One that names no zone is in that of nbgrader's exchange, which is usually UTC.
    """
    usual = (gettz(exchange_zone) if exchange_zone else None) or UTC
    text = re.sub(r"(?<=[\d ])[A-Z]{3,4} ?(?=[+-]\d[\d:]*$)", "", text)  # dateutil turns the sign of UTC+2 round
    text = re.sub(r"^(\d{4}-\d\d-\d\d)-(\d\d)-(\d\d)-(\d\d)$", r"\1 \2:\3:\4", text)  # as Blackboard writes it
    with suppress(ValueError, OverflowError, KeyError, OSError):
        place = re.search(r"\b[A-Za-z]+(?:/[A-Za-z][\w+-]*)+", text)
        text, zone = (text.replace(place[0], ""), ZoneInfo(place[0])) if place else (text, usual)
        local = _parsed(text, ignoretz=True)
        # When the clocks go back, an hour comes twice, and the zone's name tells which is meant.
        homes = [local.replace(tzinfo=each, fold=fold) for each in (usual, ZoneInfo(course_zone)) for fold in (0, 1)]

        def zone_called(name: str | None, offset: int | None) -> tzinfo:
            if offset is not None:
                return timezone(timedelta(seconds=offset))
            if not name:
                return zone
            if home := next((each for each in homes if each.tzname() == name), None):
                return timezone(home.utcoffset() or timedelta())
            return timezone(timedelta(hours=ZONES[name]))

        return _parsed(text, tzinfos=zone_called).astimezone(UTC).replace(tzinfo=None)
    return None


def _parsed(text: str, **options: object) -> datetime:
    """Refuse a date with a part left out, or one such as 05/10/2026 that can be read in two ways."""
    is_year_first = bool(re.match(r"\s*\d{4}", text))
    one: datetime = parser.parse(text, default=datetime(2000, 1, 1), **options)
    other = parser.parse(text, default=datetime(2004, 3, 3), dayfirst=not is_year_first, **options)
    if str(one.year) not in text or one != other:
        raise ValueError(text)
    return one
