"""The `build` command, and the building that other commands do before they use what it makes."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated

import typer

from autograder.commands.options import AssignmentNames, CourseFolder
from autograder.course.builds import (
    ONLY_FOR_STUDENTS,
    assignment_named,
    check_name,
    last_build,
    names_in,
    taught_in,
    why_stale,
)
from autograder.course.errors import CourseError
from autograder.course.folder import Course
from autograder.course.plain import plain_names
from autograder.course.renaming import renamed_by_hand
from autograder.course.settings_file import SettingsFile
from autograder.scores.outline import left_out, retire_unused_games
from hangman_lib.judging.assignment import Assignment
from hangman_lib.language import ENGLISH
from hangman_lib.reporting.display import readable


def build(
    assignments: AssignmentNames = None,
    course_folder: CourseFolder = Path(),
    yes: Annotated[bool, typer.Option("--yes", help="Remove a question even if it holds marks given by hand.")] = False,
) -> None:
    """Bring source/, release/ and the gradebook up to date with course.toml and your edits. Safe at any time."""
    course = Course.open(course_folder)
    if not yes:
        _refuse_if_renamed_by_hand(course, assignments or names_in(course))
    names = list(dict.fromkeys(assignments or taught_in(course)))
    for name in names:
        check_name(name, course)
        if name not in names_in(course):
            raise CourseError(f"{course.authored(name)} is gone, so {name} stays as it was last built.")
    with course.locked():
        plain = [name for name in names if name in plain_names(course)]
        if others := [name for name in names if name not in plain]:
            print("\n".join(_built(course, others, yes)))
        for name in plain:
            news = _prepared(course, name, anew=True, yes=yes)
            print("\n".join([*news, f"Built {name}, and tried it on its own solutions."]))
        retire_unused_games(course)
    for sentence in () if assignments else left_out(course, "the build"):
        print(sentence, file=sys.stderr)
    if (language := SettingsFile(course).language) != ENGLISH:
        from autograder.course.translations import coverage

        print(readable("\n".join(coverage(course.root, language))))


@contextmanager
def opened(folder: Path, name: str) -> Iterator[tuple[Course, Assignment]]:
    """Give the course, locked, and its assignment up to date."""
    course = Course.open(folder)
    with course.locked():
        yield course, up_to_date(course, name)


def up_to_date(course: Course, name: str, for_students: bool = False) -> Assignment:
    """Return the assignment, after building it if it is stale. Only what goes to students needs our newest lessons."""
    check_name(name, course)
    _refuse_if_renamed_by_hand(course, [name])
    if name in plain_names(course):
        for sentence in _prepared(course, name):
            print(sentence, file=sys.stderr)
        return assignment_named(name, course)
    causes = [cause for cause in why_stale(course, name) if for_students or cause not in ONLY_FOR_STUDENTS]
    if causes:
        print(f"{causes[0]}, so {name} is built first.", file=sys.stderr)
    for sentence in _built(course, [name], yes=False) if causes else last_build(course, name).warnings:
        if for_students or "`hangman-course grade" not in sentence or "anew" in sentence:
            print(sentence, file=sys.stderr)
    return assignment_named(name, course)


def _refuse_if_renamed_by_hand(course: Course, names: Sequence[str]) -> None:
    for name, sentence in renamed_by_hand(course).items():
        if name in names:
            raise CourseError(f"{sentence} If it is another assignment, build it with --yes.")


def _prepared(course: Course, name: str, anew: bool = False, yes: bool = False) -> list[str]:
    from autograder.publishing.plain_proof import prepare

    return list(map(readable, prepare(course, name, _asking([name], yes), anew)))


def _built(course: Course, names: Sequence[str], yes: bool) -> list[str]:
    from autograder.publishing import building

    return list(map(readable, building.build(course, names, _asking(names, yes))))


def _asking(names: Sequence[str], yes: bool) -> Callable[[str], None]:
    def agree(loss: str) -> None:
        print(readable(loss), file=sys.stderr)
        with suppress(typer.Abort):
            if yes or typer.confirm("Go on?", err=True):
                return
        raise CourseError(f"Nothing was changed. To go on, run `hangman-course build {' '.join(names)} --yes`.")

    return agree
