"""Commands that make a course."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from autograder.commands.options import CourseFolder
from autograder.course.errors import CourseError
from autograder.course.folder import Course
from autograder.course.storage import write_atomically
from autograder.course.task_files import require_a_free_name
from hangman_lib.catalogue import FIRST_WEEK
from hangman_lib.reporting.display import readable

Folder = Annotated[Path, typer.Argument(metavar="DIR", help="The folder for the new course.")]


def init(folder: Folder) -> None:
    """Make a course with our assignments, or adopt an nbgrader course as it is. Never overwrites anything."""
    from autograder.publishing.adoption import adopt, is_nbgraders
    from autograder.publishing.creation import create_course

    if is_nbgraders(folder):
        print(readable("\n".join(adopt(folder))))
        return
    course = create_course(folder)
    print(f"Made a course in {course.root}. Its rules and points are in course.toml.")
    print("There, `hangman-course release` makes the students' zip.")


EXAMPLES = {
    "function": "1_count_vowels.py",
    "script": "1_split_the_bill.py",
    "statements": "1_countdown.py",
    "class": "1_account.py",
    "tests": "1_test_is_leap.py",
    "chance": "1_roll_two.py",
    "table": "1_best_sellers.py",
    "plot": "1_rain_chart.py",
    "turtle": "1_draw_stairs.py",
    "questions": "1_quiz.py",
    "program": "1_guess_number.py",
}
Example = StrEnum("Example", list(EXAMPLES))  # type: ignore[misc]


def new(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The assignment's name, such as week4.")],
    example: Annotated[Example, typer.Option(help="The kind of task to start from.")] = Example.function,  # type: ignore[attr-defined]
    course_folder: CourseFolder = Path(),
) -> None:
    """Start an assignment of your own from a working example. Never overwrites one."""
    course = Course.open(course_folder)
    require_a_free_name(name)
    if name.casefold() in map(str.casefold, course.own_assignments) or course.source(name).exists():
        raise CourseError(f"The course already has {name}. Nothing was changed: choose another name.")
    path = course.authored(name) / EXAMPLES[example]
    write_atomically(path, (Path(__file__).parents[1] / "examples" / path.name).read_bytes())
    print(f"Wrote {path}. Make it your own, add a file for each further task, and run `hangman-course build {name}`.")


def translate(
    language: Annotated[str, typer.Argument(metavar="LANGUAGE", help="Its code, such as fr or pt-BR.")],
    course_folder: CourseFolder = Path(),
) -> None:
    """Write locale/LANGUAGE.po, in which to translate or reword what students read. Keeps what you have filled in."""
    from autograder.course import translations

    root = Course.open(course_folder).root
    if not (code := translations.code_of(language, root)):
        raise CourseError(f"{language!r} is not the code of a language, such as es, fr or pt-BR.")
    write_atomically(path := translations.file_of(root, code), translations.updated(root, code))
    print(f"Wrote {path.relative_to(root)}. Fill in the messages that you want.")
    print(f'With language = "{code}" in course.toml, run `hangman-course build`.')


def demo(
    folder: Folder,
    students: Annotated[int, typer.Option(min=1, help="The size of the class.")] = 30,
    canvas: Annotated[bool, typer.Option("--canvas", help="Give the work as a Canvas download and gradebook.")] = False,
) -> None:
    """Make a course with a made-up class that has handed in the first assignment."""
    from autograder.demo import download_from_canvas, hand_in_for_class
    from autograder.publishing.creation import create_course

    (download_from_canvas if canvas else hand_in_for_class)(create_course(folder), students)
    print(f"Made a course with {students} made-up students.")
    print(f"Next, in {folder}, run: hangman-course grade {FIRST_WEEK}{' submissions.zip' if canvas else ''}")
