"""The troubles that stop every command alike, each with its one remedy."""

import os
import shlex
import sqlite3
from contextlib import closing
from pathlib import Path

from autograder.course.errors import CourseError
from autograder.course.hand_marks import FILE, FIRST_FILE
from autograder.course.storage import is_allowed

TABLES = {"assignment", "notebook", "student", "submitted_assignment", "submitted_notebook", "grade", "comment"}


def require_a_whole_gradebook(path: Path) -> None:
    """One that is absent or has no bytes is made anew, and whoever opens a locked one waits for it."""
    if not path.exists():
        return
    if not is_allowed(path, os.R_OK):
        raise not_writable(path.parent, path)
    try:
        with closing(sqlite3.connect(path, timeout=0)) as database:
            tables = {name for (name,) in database.execute("select name from sqlite_master")}
            is_sound = database.execute("pragma quick_check(1)").fetchone() == ("ok",)
    except sqlite3.Error as error:
        if error.sqlite_errorname.startswith(("SQLITE_BUSY", "SQLITE_READONLY")):
            return
        raise damaged(path, str(error)) from None
    if not is_sound:
        raise damaged(path, "database disk image is malformed")
    if path.stat().st_size and (lacking := TABLES - tables):
        raise damaged(path, f"no such table: {min(lacking)}")


def damaged(gradebook: Path, cause: str) -> CourseError:
    is_logged = any(gradebook.with_name(name).exists() for name in (FILE, FIRST_FILE))
    marks = f"Grading restores the marks given by hand, from {FILE}." if is_logged else "No mark by hand was logged."
    return CourseError(
        f"{gradebook} is damaged ({cause}). Put a backup in its place, or move it away. "
        f"Then run `hangman-course build`, and grade each assignment again. {marks}"
    )


def not_writable(root: Path, path: Path) -> CourseError:
    how = "" if os.name == "nt" else f", as its owner can with `chmod -R u+rwX {shlex.quote(str(root))}`"
    return CourseError(
        f"The course is read-only: you cannot write {path}. Make the course writable{how}, or work on a copy that is. "
        "As it is, `export` and `report` can still write elsewhere, with --out."
    )
