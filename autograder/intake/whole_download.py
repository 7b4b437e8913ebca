"""What only the whole download can tell of one file: which number is Canvas's, and whether Moodle's times are true."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from math import log1p
from statistics import median, median_low

from autograder.intake.archives import Entry
from autograder.intake.lms_names import Named, canvas_readings

Found = list[tuple[Named, Entry]]

MINUTE = timedelta(minutes=1)  # zipping one student's files takes less
MOST_MINUTES = 10


def with_canvas_numbers(found: Found) -> Found:
    """One assignment's file ids lie close together. The names with one reading show where."""
    readings = [canvas_readings(entry.path.parts[0]) for _, entry in found]
    sure = [log1p(int(each[0].rank)) for each in readings if len(each) == 1 and each[0].rank]

    def oddness(named: Named) -> float:
        return abs(log1p(int(named.rank)) - median(sure)) if sure and named.rank else 0

    chosen = [min(each, key=oddness) if each[1:] else each[0] for each in readings]
    return [(named, entry) for named, (_, entry) in zip(chosen, found, strict=True)]


def with_moodle_times(found: Found, saved: datetime) -> tuple[Found, list[str]]:
    """Give each student the time of their newest file, and return what to say of it. The zip was `saved` then.

    An older Moodle stamps every file with the time of the download. That still orders attempts, but makes none late.
    """
    stamps = defaultdict(list)
    for named, entry in found:
        if entry.stamped and "_assignsubmission_file" in entry.path.parts[0]:  # online text has the download's time
            stamps[named.person.key].append(entry.stamped)
    latest = {key: max(times) for key, times in stamps.items()}
    are_true = bool(latest) and not _are_of_the_download(list(latest.values()), saved)

    def timed(named: Named) -> Named:
        time = latest[named.person.key].isoformat() if named.person.key in latest else ""
        return replace(named, rank=time, person=replace(named.person, handed_in=time if are_true else ""))

    alone = "With one student, the time in the zip ({}) may be the download's. It was taken as when they handed in."
    notes = [alone.format(*latest.values())] if are_true and len(latest) == 1 else []
    return [(timed(named), entry) for named, entry in found], notes


def _are_of_the_download(times: Sequence[datetime], saved: datetime) -> bool:
    if len(times) == 1:  # the server's zone may differ from ours by some hours
        apart, hour = abs(saved - times[0]), timedelta(hours=1)
        return apart < 24 * hour and (apart + MINUTE) % hour < 3 * MINUTE
    # A few files may have been changed by hand, and the folder zipped again.
    middle = median_low(times)
    most = sorted(times, key=lambda time: abs(time - middle))[: len(times) - len(times) // 5]
    return max(most) - min(most) <= min(len(most) - 1, MOST_MINUTES) * MINUTE
