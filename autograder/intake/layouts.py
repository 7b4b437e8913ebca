"""Recognises the layout of a download, and sorts its files by student."""

from contextlib import ExitStack, suppress
from dataclasses import replace
from datetime import datetime

from autograder.intake.archives import Refused, zip_entries
from autograder.intake.attempts import tasks_answered
from autograder.intake.handed_in import HandedIn
from autograder.intake.lms import is_a_class, sort_named, system_of
from autograder.intake.opening import LIMITS, Level, is_work, open_inner_zip
from autograder.intake.plain import CourseNames, sort_plain
from autograder.intake.submission import DEEPEST_ZIP, Submission
from hangman_lib.judging.assignment import Assignment

MOST_WRAPPERS = 10
FEW_ZIPS = 20  # more than this are students' zips, and not worth opening to see if they are whole downloads


def sort_download(level: Level, assignment: Assignment, stack: ExitStack, saved: datetime) -> HandedIn:
    names = CourseNames(assignment.course)
    levels = _unwrapped(level, names, stack)
    system = system_of(levels[-1].entries)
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
        sort_named(level.entries, into, saved)
    else:
        sort_plain(_without_downloads(level, into), assignment, names, into)
        into.notes += _doubts(into, assignment) or _about_wrapper(levels, into, assignment, names)
    return into


def _unwrapped(level: Level, names: CourseNames, stack: ExitStack) -> list[Level]:
    """Return `level`, and each level inside it for as long as there is only one way in."""
    levels, zips = [level], 0
    while len(levels) <= MOST_WRAPPERS and not system_of(level.entries):
        work = level.work
        if len({entry.path.parts[0] for entry in work}) != 1:
            break
        if len(work[0].path.parts) > 1:
            level = level.inside(work[0].path.parts[0])
        elif work[0].path.suffix.lower() == ".zip":
            if (zips := zips + 1) > DEEPEST_ZIP:
                raise Refused("{file} holds zips inside zips, more than {most} deep.", most=DEEPEST_ZIP)
            try:
                level = open_inner_zip(work[0], stack)
            except Refused as reason:
                if any(names.owner(entry) for wrapper in levels for entry in wrapper.work):
                    break  # a student's bad zip
                raise Refused("{file} holds {path}, which {reason}.", path=work[0].path, reason=reason) from None
        else:
            break
        levels.append(level)
    return levels


def _holds_students(level: Level, outer: Level, names: CourseNames) -> bool:
    owners = [names.owner(entry) for entry in level.work]
    students = set(owners) - {""}
    if not any(names.owner(entry) for entry in outer.work) or level.name.endswith("-submissions"):
        return bool(students)
    return len(students) > max(1, owners.count(""))


def _without_downloads(level: Level, into: HandedIn) -> Level:
    """A folder of several LMS downloads must not make a student of each."""
    zips = [entry for entry in level.entries if len(entry.path.parts) == 1 and entry.path.suffix.lower() == ".zip"]
    folders = level.filled_folders
    inner = {folder: level.inside(folder).entries for folder in folders if len(folders) <= FEW_ZIPS}
    if len(zips) <= FEW_ZIPS:
        for entry in zips:
            with suppress(Refused):
                # Only the names are kept, so that the zip itself leaves memory.
                inner[entry.path.name] = [replace(e, read=bytes, open=None) for e in zip_entries(entry.read(), LIMITS)]
    downloads = {name for name, entries in inner.items() if is_a_class(entries)}
    into.unplaced += [f"{name} is a whole download: grade it by itself." for name in sorted(downloads)]
    return replace(level, entries=[entry for entry in level.entries if entry.path.parts[0] not in downloads])


def _about_wrapper(levels: list[Level], into: HandedIn, assignment: Assignment, names: CourseNames) -> list[str]:
    level = levels[-1]
    is_few_files = len(level.entries) <= len(assignment.tasks) + 2 and not level.filled_folders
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
        submission.add(attempts[""].files)
        answered.append({task for file in submission.files for task in tasks_answered(assignment, file)})
    if sum(map(bool, answered)) < 2 or sum(map(len, answered)) > len(set().union(*answered)):
        return []
    return [
        f"{', '.join(into.students)} were taken as {len(answered)} students, but no two answer the same task. "
        "If they are one student's files, put them in one folder with the student's name."
    ]
