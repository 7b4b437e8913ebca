"""Commands that make a course."""

from pathlib import Path
from typing import Annotated

import typer

Folder = Annotated[Path, typer.Argument(metavar="DIR", help="The folder for the new course.")]


def init(folder: Folder) -> None:
    """Make an nbgrader course with all the assignments. Never overwrites one."""
    from autograder.publishing.creation import create_course

    course = create_course(folder)
    print(f"Made a course in {course.root}. Its rules and points are in course.toml.")
    print("There, `hangman-course release` makes the students' zip.")


def demo(
    folder: Folder,
    students: Annotated[int, typer.Option(min=1, help="The size of the class.")] = 30,
    canvas: Annotated[bool, typer.Option("--canvas", help="Give the work as a Canvas download and gradebook.")] = False,
) -> None:
    """Make a course with a made-up class that has handed in Hangman."""
    from autograder.demo import download_from_canvas, hand_in_for_class
    from autograder.publishing.creation import create_course

    (download_from_canvas if canvas else hand_in_for_class)(create_course(folder), students)
    print(f"Made a course with {students} made-up students.")
    print(f"Next, in {folder}, run: hangman-course grade hangman{' submissions.zip' * canvas}")
