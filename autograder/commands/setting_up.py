"""Commands that make a course."""

from pathlib import Path
from typing import Annotated

import typer

Folder = Annotated[Path, typer.Argument(metavar="DIR", help="The folder for the new course.")]


def init(folder: Folder) -> None:
    """Make an nbgrader course with all the assignments. Never overwrites one."""
    from autograder.creation import create_course

    course = create_course(folder)
    print(f"Made a course in {course.root}. The students' notebooks are in its release folder.")
