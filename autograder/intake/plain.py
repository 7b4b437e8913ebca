"""Sorts a download that no LMS made: a file or a folder for each student, or GitHub Classroom's repositories."""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path

from autograder.course.roster import Person
from autograder.intake.archives import Entry
from autograder.intake.handed_in import HandedIn
from autograder.intake.lms_names import Named
from autograder.intake.opening import Level
from hangman_lib.catalogue import ASSIGNMENTS
from hangman_lib.judging.task import Assignment

WORK = re.compile(r"(.+?)(?:\.zip|\.(?:ipynb|py)(?:\.(?:txt|json|bin|download|zip))?)", re.IGNORECASE | re.DOTALL)
COPY = r"(?: ?\(\d+\)|-\d+|-Copy\d+)?"


@cache
def lesson_names() -> str:
    """Return a pattern for the names of the course's numbered notebooks."""
    lessons = (Path(__file__).parents[1] / "lessons").glob("*/[0-9]*.md")
    return "|".join(sorted(re.escape(lesson.stem) for lesson in lessons))


def is_course_name(name: str) -> bool:
    """True for a name that a file or folder has from the course, and which so tells nothing of whose it is."""
    return _course_names().fullmatch(name) is not None


def is_work(entry: Entry) -> bool:
    is_link_to_folder = entry.open is None and not entry.path.suffix
    return len(entry.path.parts) > 1 or is_link_to_folder or WORK.fullmatch(entry.path.name) is not None


def owner(entry: Entry) -> str:
    """Return whose file it is by its name, or nothing."""
    if len(entry.path.parts) > 1:
        name = entry.path.parts[0]
    else:
        name = found[1] if (found := WORK.fullmatch(entry.path.name)) else entry.path.stem
        name = re.sub(rf"[ _-]+(?:{lesson_names()}){COPY}$", "", name)
    return "" if is_course_name(name) else name


def sort_plain(level: Level, assignment: Assignment, into: HandedIn) -> None:
    owners = {owner(entry) for entry in level.entries if is_work(entry)} - {""}
    if _is_one_students(level, owners):
        level, owners = replace(level, entries=sorted(level.entries, key=owner)), set()
    prefix = _classroom_prefix(level, assignment)
    for entry in level.entries:
        if (name := owner(entry)) in owners:
            key = name.removeprefix(prefix) or name
            file = "" if len(entry.path.parts) > 1 else entry.path.name
            into.place(Named(Person("plain", key, key), key, file), entry)
        elif name:
            into.leave(entry, "is not a notebook, a Python file or a zip, and lies in no student's folder")
        else:
            into.leave(entry, "has a name from the course, which does not tell whose it is")


def _is_one_students(level: Level, owners: set[str]) -> bool:
    """Beside the course's own notebooks, helpers.py is no student."""
    loose = [entry for entry in level.entries if len(entry.path.parts) == 1 and is_work(entry)]
    return sum(not owner(entry) for entry in loose) > max(1, len(owners))


def _classroom_prefix(level: Level, assignment: Assignment) -> str:
    prefix = level.name.removesuffix("submissions") if level.name.endswith("-submissions") else f"{assignment.name}-"
    folders = {entry.path.parts[0] for entry in level.entries if len(entry.path.parts) > 1}
    return prefix if folders and all(folder.startswith(prefix) for folder in folders) else ""


@cache
def _course_names() -> re.Pattern[str]:
    tasks = [task.name for assignment in ASSIGNMENTS.values() for task in assignment.tasks]
    general = ["start_here", "play", "notebooks", "submissions?", "submitted", "downloads?", r"untitled\d*"]
    return re.compile(
        f"(?:{'|'.join([lesson_names(), *ASSIGNMENTS, *tasks, *general])})(?:-hand-in)?{COPY}", re.IGNORECASE
    )
