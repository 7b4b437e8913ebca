"""The `rename` command."""

import re
from pathlib import Path
from typing import Annotated

import typer

from autograder.commands.options import CourseFolder
from autograder.course.builds import ONLY_FOR_STUDENTS, why_stale
from autograder.course.folder import Course
from autograder.course.nbgraders_own import CONFIG
from autograder.course.renaming import rename_assignment


def rename(
    old_name: Annotated[str, typer.Argument(metavar="OLD", help="One of your own assignments, or a plain one.")],
    new_name: Annotated[str, typer.Argument(metavar="NEW")],
    course_folder: CourseFolder = Path(),
) -> None:
    """Give an assignment another name. Its work, marks, deadline and hidden cases go with it."""
    course = Course.open(course_folder)
    with course.locked():
        rename_assignment(course, old_name, new_name)
        print(f"Renamed {old_name} to {new_name}.")
        _put_the_name_in_the_notebooks(Course.open(course_folder), new_name)
    config = course.root / CONFIG
    if config.is_file() and re.search(rb"""['"]%b['"]""" % re.escape(old_name.encode()), config.read_bytes()):
        print(f"{config} still names {old_name}. Change that before you grade again.")


def _put_the_name_in_the_notebooks(course: Course, name: str) -> None:
    """Edits that wait to be built may move a score, so then this is left to the next build."""
    if course.build(name).exists() and set(why_stale(course, name)) <= set(ONLY_FOR_STUDENTS):
        from autograder.publishing.building import build

        was_unfinished = course.unfinished(name).exists()
        build(course, [name], agree=print)
        if not was_unfinished:
            course.unfinished(name).unlink(missing_ok=True)
