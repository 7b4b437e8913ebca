"""Sorts a download that an LMS made. Some things about a file can only be told from the whole download."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from math import log1p
from os.path import commonprefix
from pathlib import PurePosixPath
from statistics import median, median_low

from autograder.intake.archives import Entry, Refused, refused_entry
from autograder.intake.handed_in import HandedIn
from autograder.intake.lms_names import READERS, Named, blackboard, canvas_readings
from autograder.intake.opening import is_work
from hangman_lib.language import N_
from hangman_lib.text import decode

Found = list[tuple[Named, Entry]]

MINUTE = timedelta(minutes=1)  # zipping one student's files takes less
MOST_MINUTES = 10


def system_of(entries: list[Entry]) -> str:
    tops = {entry.path.parts[0] for entry in entries}
    counts = {system: sum(READERS[system](top) is not None for top in tops) for system in READERS}
    # Two numbers in a name are no proof of Canvas, as the other systems' words are of them.
    if counts["canvas"] * 2 < len({entry.path.parts[0] for entry in entries if is_work(entry)}):
        counts["canvas"] = 0
    return max(counts, key=counts.__getitem__) if any(counts.values()) else ""


def is_a_class(entries: list[Entry]) -> bool:
    system = system_of(entries)
    return bool(system) and len({n.person.key for e in entries if (n := READERS[system](e.path.parts[0]))}) > 1


def sort_named(entries: list[Entry], into: HandedIn, saved: datetime) -> None:
    found, names = [], defaultdict(set)
    for entry in entries:
        if named := READERS[into.system](entry.path.parts[0]):
            found.append((named, entry))
        elif (into.system, str(entry.path)) != ("brightspace", "index.html"):
            into.leave(entry, f"is not named as {into.system.title()} names a student's file")
    if into.system == "blackboard":
        _sort_blackboard(found, into)
        return
    if into.system == "canvas":
        found = _with_canvas_numbers(found)
    elif into.system == "moodle":
        found = _with_moodle_times(_with_moodle_teams(found), saved, into.notes)
    for named, _ in found:
        names[named.person.key].add(named.person.name)
    for named, entry in found:
        if len(names[named.person.key]) > 1:
            into.leave(entry, f"has the number {named.person.key}, which the download gives to several names")
        else:
            into.place(named, entry)
    for attempts in into.students.values():
        if undated := [a.named for a in attempts.values() if a.named.attempt and not a.named.rank]:
            into.notes.append(
                f"{undated[0].label}: the time {undated[0].attempt!r} was not understood, so it tells neither "
                "lateness nor which attempt is the latest."
            )


def _with_canvas_numbers(found: Found) -> Found:
    """Where a name can be read in two ways, choose the reading whose file id is nearer to the rest of the class's."""
    readings = [canvas_readings(entry.path.parts[0]) for _, entry in found]
    sure = [log1p(int(each[0].rank)) for each in readings if len(each) == 1 and each[0].rank]

    def oddness(named: Named) -> float:
        return abs(log1p(int(named.rank)) - median(sure)) if sure and named.rank else 0

    chosen = [min(each, key=oddness) if each[1:] else each[0] for each in readings]
    return [(named, entry) for named, (_, entry) in zip(chosen, found, strict=True)]


def _with_moodle_teams(found: Found) -> Found:
    """An older Moodle gives each member their team's files, under a name such as "Team Red-Mina Okafor".

    A hyphen may be part of a name. So every name has to have one, and some that start alike the same files.
    """
    files = defaultdict[str, set[tuple[str, int]]](set)
    for named, entry in found:
        files[named.person.name].add((named.file or entry.path.name, entry.size))
    teams = defaultdict(list)
    for name, own in files.items():
        teams[frozenset(own), name.partition("-")[0]].append(name)
    if not all("-" in name for name in files) or len(teams) == len(files):
        return found
    team_of: dict[str, str] = {}
    for (_, start), names in teams.items():
        shared = commonprefix(names).rpartition("-")[0]  # noqa: RUF071 (these are no paths)
        team_of |= dict.fromkeys(names, shared if names[1:] else start)

    def parted(named: Named) -> Named:
        team = team_of[named.person.name]
        person = replace(named.person, name=named.person.name.removeprefix(f"{team}-"), group=team)
        return replace(named, person=person, label=named.label.removeprefix(f"{team}-"))

    return [(parted(named), entry) for named, entry in found]


def _with_moodle_times(found: Found, saved: datetime, notes: list[str]) -> Found:
    """Give each student the time of their newest file. `saved` is when the instructor saved the zip.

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

    if are_true and len(latest) == 1:
        alone = "With one student, the time in the zip ({}) may be the download's. It was taken as when they handed in."
        notes.append(alone.format(*latest.values()))
    return [(timed(named), entry) for named, entry in found]


def _are_of_the_download(times: Sequence[datetime], saved: datetime) -> bool:
    if len(times) == 1:  # the server's zone may differ from ours by some hours
        apart, hour = abs(saved - times[0]), timedelta(hours=1)
        return apart < 24 * hour and (apart + MINUTE) % hour < 3 * MINUTE
    # A few files may have been changed by hand, and the folder zipped again.
    middle = median_low(times)
    most = sorted(times, key=lambda time: abs(time - middle))[: len(times) - len(times) // 5]
    return max(most) - min(most) <= min(len(most) - 1, MOST_MINUTES) * MINUTE


@dataclass(frozen=True)
class Receipt:
    name: str
    username: str
    originals: dict[str, str]  # by the file's name in the download


def _sort_blackboard(found: Found, into: HandedIn) -> None:
    """Blackboard's receipts tell the names, the usernames and the files' original names."""
    receipts = {
        (named.label, named.attempt): receipt
        for named, entry in found
        if not named.file and (receipt := _read_receipt(entry, named.label))
    }
    people = {head: receipt for (head, _), receipt in receipts.items()}
    titles = {head.removesuffix(receipt.username) for head, receipt in people.items()}
    titles = titles or _shared_title({named.label for named, _ in found}, into)
    for named, entry in found:
        known, receipt = people.get(named.label), receipts.get((named.label, named.attempt))
        if not (username := known.username if known else _username(named.label, titles)):
            into.leave(entry, "has no receipt to tell where the assignment's title ends and the username begins")
            continue
        person = replace(named.person, key=username, name=known.name if known else "")
        original = receipt.originals.get(entry.path.name) if receipt else None
        named = replace(named, person=person, label=username, file=original or named.file)
        if named.file:
            into.place(named, entry)
        else:
            into.attempt(named).receipt = entry
    for (_, time), receipt in receipts.items():
        files = into.students[receipt.username][time].files
        if len(files) < len(receipt.originals):
            absent = sorted(set(receipt.originals.values()) - {str(entry.path) for entry in files})
            reason = Refused(N_("{file} is on the receipt, but not in the download."))
            files += [refused_entry(PurePosixPath(name), reason) for name in absent]


def _read_receipt(entry: Entry, head: str) -> Receipt | None:
    """Sites translate the labels, so only the shape of the lines is relied on."""
    try:
        text = decode(entry.read())[0].replace("\r", "")
    except Refused:
        return None
    who = re.fullmatch(r"[^:]*: *(.*)\(([^()]+)\)\s*", text.partition("\n")[0][:500])
    if not who or not head.endswith(f"_{who[2]}"):
        return None
    pairs = re.findall(r"(?m)^\t[^:\n]*: (.+)\n\t[^:\n]*: (.+)$", text)
    originals = {stored: re.split(r"[/\\]", original)[-1] for original, stored in pairs if blackboard(stored)}
    return Receipt(who[1].strip(), who[2], originals)


def _shared_title(heads: set[str], into: HandedIn) -> set[str]:
    title = commonprefix(list(heads)).rpartition("_")[0]  # noqa: RUF071 (these are no paths)
    if len(heads) < 2 or not title:
        return set()
    if "_" in title:
        into.notes.append(f"There are no receipts, so the usernames were taken to be what follows {title}_.")
    return {f"{title}_"}


def _username(head: str, titles: Collection[str]) -> str:
    if fitting := [title for title in titles if head.startswith(title)]:
        return head.removeprefix(max(fitting, key=len))
    return head.partition("_")[2] if head.count("_") == 1 else ""
