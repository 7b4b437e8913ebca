"""Sorts a download that no LMS made: a file or a folder for each student, or GitHub Classroom's repositories."""

import re
from collections.abc import Mapping
from pathlib import Path

from autograder.course.roster import Person
from autograder.intake.archives import Entry
from autograder.intake.handed_in import HandedIn
from autograder.intake.lms_names import Named
from autograder.intake.opening import WORK, Level
from hangman_lib.catalogue import OUR_FOLDER
from hangman_lib.judging.assignment import Assignment

COPY = r"(?: ?\(\d+\)|-\d+|-Copy\d+)?"


class CourseNames:
    """The names that files and folders have from the course, which so tell nothing of whose they are."""

    def __init__(self, course: Mapping[str, Assignment]) -> None:
        tasks = [task for assignment in course.values() for task in assignment.all_tasks]
        files = [path.with_suffix("") for path in OUR_FOLDER.glob("*/[0-9]*.jinja")]
        files += [Path(task.workshop.file.partition(", cell")[0].removesuffix(".jinja")) for task in tasks]
        self._lessons = "|".join(sorted({re.escape(file.stem) for file in files} - {""}))
        general = ["start_here", "play", "notebooks", "submissions?", "submitted", "downloads?", r"untitled\d*"]
        names = "|".join([self._lessons, *map(re.escape, course), *(re.escape(task.name) for task in tasks), *general])
        self._any = re.compile(f"(?:{names})(?:-hand-in)?{COPY}", re.IGNORECASE)

    def __contains__(self, name: str) -> bool:
        return self._any.fullmatch(name) is not None

    def owner(self, entry: Entry) -> str:
        """Return whose file it is by its name, or nothing."""
        if len(entry.path.parts) > 1:
            name = entry.path.parts[0]
        else:
            name = found[1] if (found := WORK.fullmatch(entry.path.name)) else entry.path.stem
            name = re.sub(rf"[ _-]+(?:{self._lessons}){COPY}$", "", name)
        return "" if name in self else name


def sort_plain(level: Level, assignment: Assignment, names: CourseNames, into: HandedIn) -> None:
    entries, owners = level.entries, set(map(names.owner, level.work)) - {""}
    ownerless = [entry for entry in level.work if len(entry.path.parts) == 1 and not names.owner(entry)]
    if len(ownerless) > max(1, len(owners)):  # beside the course's own notebooks, helpers.py is no student
        entries, owners = sorted(entries, key=names.owner), set()
    prefix = _classroom_prefix(level, assignment)
    for entry in entries:
        if (name := names.owner(entry)) in owners:
            key = name.removeprefix(prefix) or name
            file = "" if len(entry.path.parts) > 1 else entry.path.name
            into.place(Named(Person("plain", key, key), key, file), entry)
        elif name:
            into.leave(entry, "is not a notebook, a Python file or a zip, and lies in no student's folder")
        else:
            into.leave(entry, "has a name from the course, which does not tell whose it is")


def _classroom_prefix(level: Level, assignment: Assignment) -> str:
    prefix = level.name.removesuffix("submissions") if level.name.endswith("-submissions") else f"{assignment.name}-"
    folders = level.filled_folders
    return prefix if folders and all(folder.startswith(prefix) for folder in folders) else ""
