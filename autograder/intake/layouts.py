"""Recognises the layout of a download, and sorts its files by student."""

import re
from collections import defaultdict
from contextlib import ExitStack, suppress
from dataclasses import replace
from datetime import datetime
from pathlib import PurePosixPath

from autograder.intake.archives import Entry, Refused, zip_entries
from autograder.intake.attempts import tasks_answered
from autograder.intake.blackboard import sort_blackboard
from autograder.intake.handed_in import HandedIn
from autograder.intake.lms_names import READERS, Named
from autograder.intake.opening import LIMITS, Level, open_inner_zip
from autograder.intake.plain import CourseNames, is_work, sort_plain
from autograder.intake.submission import DEEPEST_ZIP, Submission
from autograder.intake.whole_download import with_canvas_numbers, with_moodle_times
from hangman_lib.judging.assignment import Assignment

MOST_WRAPPERS = 10
FEW_ZIPS = 20  # more than this are students' zips, and not worth opening to see if they are whole downloads


def sort_download(level: Level, assignment: Assignment, stack: ExitStack, saved: datetime) -> HandedIn:
    names = CourseNames(assignment.course)
    levels = _unwrapped(level, names, stack)
    system = _system_of(levels[-1].entries)
    if not system:
        # A class of one looks like a wrapper. Step back out to where a name tells whose work it is.
        while len(levels) > 1 and not _holds_students(levels[-1], levels[-2], names):
            levels.pop()
    *wrappers, level = levels
    into = HandedIn(system or "plain")
    for entry in (entry for wrapper in wrappers for entry in wrapper.entries if not is_work(entry)):
        into.leave(entry, "lies beside the download, not in it")
    into.unplaced += [f"{name}/ holds no files, or only hidden ones." for name in level.empty_folders]
    if system:
        _sort_named(level.entries, into, saved)
    else:
        sort_plain(_without_downloads(level, into), assignment, names, into)
        into.notes += _doubts(into, assignment) or _about_wrapper(levels, into, assignment, names)
    return into


def _unwrapped(level: Level, names: CourseNames, stack: ExitStack) -> list[Level]:
    """Return `level`, and each level inside it for as long as there is only one way in."""
    levels, zips = [level], 0
    while not _system_of(level.entries):
        work = [entry for entry in level.entries if is_work(entry)]
        if len({entry.path.parts[0] for entry in work}) != 1:
            break
        if len(work[0].path.parts) > 1:
            level = level.inside(work[0].path.parts[0])
        elif work[0].path.suffix.lower() == ".zip":
            if (zips := zips + 1) > DEEPEST_ZIP:
                raise Refused(f"holds zips inside zips, more than {DEEPEST_ZIP} deep")
            try:
                level = open_inner_zip(work[0], stack)
            except Refused as reason:
                if any(names.owner(entry) for wrapper in levels for entry in wrapper.entries if is_work(entry)):
                    break  # a student's bad zip
                raise Refused(f"holds {work[0].path}, which {reason}") from None
        else:
            break
        levels.append(level)
        if len(levels) > MOST_WRAPPERS:
            break
    return levels


def _holds_students(level: Level, outer: Level, names: CourseNames) -> bool:
    owners = [names.owner(entry) for entry in level.entries if is_work(entry)]
    students = set(owners) - {""}
    if not any(names.owner(entry) for entry in outer.entries if is_work(entry)) or level.name.endswith("-submissions"):
        return bool(students)
    return len(students) > max(1, owners.count(""))


def _system_of(entries: list[Entry]) -> str:
    tops = {entry.path.parts[0] for entry in entries}
    counts = {system: sum(_read(system, top) is not None for top in tops) for system in READERS}
    # Two numbers in a name are no proof of Canvas, as the other systems' words are of them.
    if counts["canvas"] * 2 < len({entry.path.parts[0] for entry in entries if is_work(entry)}):
        counts["canvas"] = 0
    return max(counts, key=counts.__getitem__) if any(counts.values()) else ""


def _read(system: str, name: str) -> Named | None:
    if system == "canvas" and re.match(r"\D*\d*_\d+_\d_[A-Za-z]", name) and not re.search(r"_\d+_\d+_\d_", name):
        return None  # NAME_NUMBER_1_is_word_guessed.ipynb, where the 1 is no file id
    return READERS[system](name)


def _sort_named(entries: list[Entry], into: HandedIn, saved: datetime) -> None:
    found, names = [], defaultdict(set)
    for entry in entries:
        if named := _read(into.system, entry.path.parts[0]):
            found.append((named, entry))
        elif (into.system, str(entry.path)) != ("brightspace", "index.html"):
            into.leave(entry, f"is not named as {into.system.title()} names a student's file")
    if into.system == "blackboard":
        sort_blackboard(found, into)
        return
    if into.system == "canvas":
        found = with_canvas_numbers(found)
    elif into.system == "moodle":
        found, notes = with_moodle_times(found, saved)
        into.notes += notes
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


def _without_downloads(level: Level, into: HandedIn) -> Level:
    """A folder of several LMS downloads must not make a student of each."""
    zips = [entry for entry in level.entries if len(entry.path.parts) == 1 and entry.path.suffix.lower() == ".zip"]
    inner = {e.path.parts[0]: level.inside(e.path.parts[0]).entries for e in _one_of_each_folder(level)}
    if len(zips) <= FEW_ZIPS:
        for entry in zips:
            with suppress(Refused):
                # Only the names are kept, so that the zip itself leaves memory.
                inner[entry.path.name] = [replace(e, read=bytes, open=None) for e in zip_entries(entry.read(), LIMITS)]
    downloads = {name for name, entries in inner.items() if _is_a_class(entries)}
    into.unplaced += [f"{name} is a whole download: grade it by itself." for name in sorted(downloads)]
    return replace(level, entries=[entry for entry in level.entries if entry.path.parts[0] not in downloads])


def _one_of_each_folder(level: Level) -> list[Entry]:
    folders = {entry.path.parts[0]: entry for entry in level.entries if len(entry.path.parts) > 1}
    return list(folders.values()) if len(folders) <= FEW_ZIPS else []


def _is_a_class(entries: list[Entry]) -> bool:
    system = _system_of(entries)
    return bool(system) and len({n.person.key for e in entries if (n := _read(system, e.path.parts[0]))}) > 1


def _about_wrapper(levels: list[Level], into: HandedIn, assignment: Assignment, names: CourseNames) -> list[str]:
    level = levels[-1]
    is_few_files = len(level.entries) <= len(assignment.tasks) + 2 and all(
        len(e.path.parts) == 1 for e in level.entries
    )
    if len(levels) > 1 and into.students and is_few_files and level.name not in names:
        return [f"{level.name} was taken to hold a file for each of {len(into.students)} students, not one's work."]
    return []


def _doubts(into: HandedIn, assignment: Assignment) -> list[str]:
    """One student's files under names of their own cannot be told from a small class, so say what was assumed."""
    if len(into.students) == 1:
        return [f"The download was taken as the work of one student, {next(iter(into.students))}."]
    if not 1 < len(into.students) <= len(assignment.tasks) + 2:
        return []
    answered = []
    for attempts in into.students.values():
        submission = Submission()
        submission.add(attempts[""].files, PurePosixPath())
        answered.append({task for file in submission.files for task in tasks_answered(assignment, file)})
    if sum(map(bool, answered)) < 2 or sum(map(len, answered)) > len(set().union(*answered)):
        return []
    return [
        f"{', '.join(into.students)} were taken as {len(answered)} students, but no two answer the same task. "
        "If they are one student's files, put them in one folder with the student's name."
    ]
