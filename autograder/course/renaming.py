"""Gives an assignment another name, wherever the course has it. Each step can be taken again after a kill."""

import json
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from autograder.course.builds import last_build, names_in
from autograder.course.errors import CourseError
from autograder.course.folder import Course
from autograder.course.hand_marks import events_of, note_renaming
from autograder.course.plain import entered_cells, plain_names
from autograder.course.renamed_settings import renamed_settings
from autograder.course.settings_file import NAME, OF_THE_COURSE
from autograder.course.storage import files_in, read_versioned, write_atomically
from autograder.course.task_files import require_a_free_name
from hangman_lib.catalogue import OURS
from hangman_lib.source.replies import task_called

UNDER_WAY, FORMAT = ".renaming.json", 1
FOLDERS = ("assignments", "source", "release", "results", "feedback_pages", "downloaded")
STUDENTS_FOLDERS = ("submitted", "autograded", "feedback")
FILES = (
    *(f"{folder}/{{}}.json" for folder in ("builds", "builds/plain", "rosters", "deadlines", "arrangements")),
    *("results/{}-notes.txt", "results/{}-absent.json", "results/.{}-unfinished"),
    *(f"feedback_pages/{{}}-{system}.zip" for system in ("canvas", "moodle", "blackboard", "brightspace")),
)


def rename_assignment(course: Course, old: str, new: str) -> None:
    """The caller holds the course's lock, and opens the course again afterwards."""
    settings = renamed_settings(course.root / NAME, old, new)
    if not (course.root / UNDER_WAY).exists():
        _require_possible(course, old, new)
        fields = {"format": FORMAT, "old": old, "new": new, "first": course.first_name(old)}
        write_atomically(course.root / UNDER_WAY, json.dumps(fields))
    course.with_first_name(new, _under_way(course)["first"], instead_of=old).save()
    note_renaming(course.root, old, new)
    if entered_cells(course, old):
        try:
            with closing(sqlite3.connect(course.gradebook, timeout=60)) as database, database:
                database.execute("update assignment set name = ? where name = ?", [new, old])
        except sqlite3.Error as error:
            raise CourseError(f"The gradebook cannot be used: {error}. Mend that, and run the command again.") from None
    for before, after in _moves(course, old, new):
        if before.exists():
            before.rename(after)
    if settings is not None:
        write_atomically(course.root / NAME, settings)
    (course.root / UNDER_WAY).unlink()


def require_no_other_renaming(course: Course, old: str | None, new: str | None) -> None:
    if (names := _under_way(course)) and (names["old"], names["new"]) != (old, new):
        remedy = f"Run `hangman-course rename {names['old']} {names['new']}` again."
        raise CourseError(f"The renaming of {names['old']} did not finish. {remedy}")


def renamed_by_hand(course: Course) -> dict[str, str]:
    """Return what to say of each assignment, not yet built, that looks like one with work whose folder has gone."""
    names, found = names_in(course), {}
    gone = sorted({path.name for path in course.root.glob("release/*/")} - {*names})
    for old in (name for name in gone if any(course.root.glob(f"submitted/*/{name}"))):
        for new in (name for name in names if name not in OURS and not course.release(name).exists()):
            if _is_alike(course, old, new):
                found[new] = (
                    f"{new} looks like {old}, with only its folder renamed. The marks and the students' work are "
                    f"still under {old}. To bring them over, run `hangman-course rename {old} {new}`."
                )
    return found


def _is_alike(course: Course, old: str, new: str) -> bool:
    """An own assignment is known by its tasks' names, and a plain one by its notebooks'."""
    if new in plain_names(course):
        return any((course.source(new) / path.name).exists() for path in course.release(old).glob("*.ipynb"))
    words = set(re.findall(r"\w+", b" ".join(files_in(course.authored(new)).values()).decode(errors="replace")))
    return any(task_called(cell) in words for _, cell, _ in last_build(course, old).graded)


def _under_way(course: Course) -> dict[str, str]:
    remedy = "Delete it, and run `hangman-course rename` again."
    return read_versioned(course.root / UNDER_WAY, FORMAT, dict, remedy) or {}


def _moves(course: Course, old: str, new: str) -> Iterator[tuple[Path, Path]]:
    students = (each for folder in STUDENTS_FOLDERS for each in sorted(course.root.glob(f"{folder}/*/")))
    for folder in (*(course.root / each for each in FOLDERS), *students):
        yield folder / old, folder / new
    for pattern in FILES:
        yield course.root / pattern.format(old), course.root / pattern.format(new)


def _require_possible(course: Course, old: str, new: str) -> None:
    names = names_in(course)
    if old in OURS and old not in plain_names(course):
        raise CourseError(f"{old} is built in, and keeps its name. Give it a title under [{old}] in {NAME}.")
    if old not in names and old not in [path.name for path in course.root.glob("release/*")]:
        raise CourseError(f"There is no assignment {old!r}. The assignments are: {', '.join(names)}.")
    require_a_free_name(new)
    if new in (*OF_THE_COURSE, "term"):
        raise CourseError(f"An assignment cannot be renamed {new}, as that is a key of {NAME}. Choose another name.")
    # If the old name is not among the course's, its folder has been renamed by hand, and so has the new one already.
    others = {name.casefold() for name in names if name != old and (name != new or old in names)}
    if new == old or new.casefold() in others or entered_cells(course, new) or events_of(course.root, new):
        raise CourseError(f"The course already has {new}. Nothing was changed: choose another name.")
    for before, after in _moves(course, old, new):
        if before.exists() and after.exists() and not before.samefile(after):
            raise CourseError(f"{after} is in the way. Nothing was changed: move it away, or choose another name.")
