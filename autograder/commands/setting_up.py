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


def demo(folder: Folder, students: Annotated[int, typer.Option(min=1, help="The size of the class.")] = 30) -> None:
    """Make a course with a made-up class that has handed in Hangman."""
    from autograder.creation import create_course
    from autograder.demo import hand_in_for_class

    hand_in_for_class(create_course(folder), students)
    print(f"Made a course with {students} made-up students. Next: hangman-course grade hangman --course {folder}")
