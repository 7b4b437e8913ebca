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

TIME_TO_ZIP = timedelta(seconds=30)


def with_canvas_numbers(found: Found) -> Found:
    """A class's user ids are of about one size, and so are its file ids. Names with one reading show the sizes."""
    readings = [canvas_readings(entry.path.parts[0]) for _, entry in found]
    sure = [_sizes(each[0]) for each in readings if len(each) == 1 and each[0].person.key.isdecimal() and each[0].rank]
    usual = [median(sizes) for sizes in zip(*sure, strict=True)]

    def oddness(named: Named) -> float:
        return sum(abs(size - typical) for size, typical in zip(_sizes(named), usual, strict=False))

    chosen = [min(each, key=oddness) if each[1:] else each[0] for each in readings]
    return [(named, entry) for named, (_, entry) in zip(chosen, found, strict=True)]


def _sizes(named: Named) -> list[float]:
    return [log1p(int(number)) for number in (named.person.key, named.rank) if number]


def with_moodle_times(found: Found, saved: datetime) -> tuple[Found, list[str]]:
    """Give each student the time of their newest file, and return what to say of it. The zip was `saved` then.

    An older Moodle stamps every file with the time of the download. That still orders attempts, but makes none late.
    """
    stamps = defaultdict(list)
    for named, entry in found:
        if entry.stamped:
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
        return apart < 24 * hour and (apart + TIME_TO_ZIP) % hour < 4 * TIME_TO_ZIP
    middle = median_low(times)
    return 2 * sum(abs(time - middle) <= TIME_TO_ZIP for time in times) > len(times)
