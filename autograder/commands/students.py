"""Commands that decide something about a student. None deletes anything, and each can be undone."""

import getpass
import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from itertools import combinations
from pathlib import Path
from typing import Annotated

import typer

from autograder.commands.options import AssignmentName, CourseFolder, StudentId
from autograder.course.builds import check_name
from autograder.course.decisions import Arrangements, TermMark
from autograder.course.errors import CourseError
from autograder.course.folder import Course
from autograder.scores.groups import group_key, ids_of
from autograder.scores.lms_files.group_list import members_in
from autograder.scores.people import People
from hangman_lib.reporting.display import one_line
from hangman_lib.wording import counted

Undo = Annotated[bool, typer.Option("--undo", help="Take it back.")]
Reason = Annotated[str, typer.Option(help="Why. The student's page of the term shows it.")]


def excuse(
    assignment: AssignmentName,
    student: StudentId,
    reason: Reason = "",
    undo: Undo = False,
    course_folder: CourseFolder = Path(),
) -> None:
    """Work a student's term out without one assignment."""
    with _deciding(course_folder) as (course, people):
        check_name(assignment, course)
        student, arrangements = people.main(people.called(student)), Arrangements.load(course, assignment)
        in_lms = [each for each in arrangements.excused_in_lms if people.main(each) == student]
        arrangements.excused = {each: why for each, why in arrangements.excused.items() if people.main(each) != student}
        if undo:
            arrangements.excused_in_lms = [each for each in arrangements.excused_in_lms if each not in in_lms]
        else:
            arrangements.excused[student] = reason
        arrangements.save(course, assignment)
    print(one_line(f"{student} is {'not ' * undo}excused from {assignment}."))
    if undo and in_lms:
        print("Clear their EX in your LMS too, or the next `export --into` will excuse them again.")


def groups(
    assignment: AssignmentName,
    file: Annotated[Path | None, typer.Argument(metavar="FILE", help="A CSV or .xlsx of student and group.")] = None,
    undo: Undo = False,
    course_folder: CourseFolder = Path(),
) -> None:
    """Say who works together. One member's work marks them all."""
    if bool(file) == undo:
        raise CourseError("Give a file of students and their groups, or --undo.")
    members = members_in(file.read_bytes()) if file else []
    if file and not members:
        raise CourseError(f"{file} puts nobody in a group.")
    with _deciding(course_folder) as (course, people):
        check_name(assignment, course)
        ids, group_of = ids_of(members, people), dict[str, str]()
        for student, member in zip(ids, members, strict=True):
            if group_of.setdefault(student, member.group) != member.group:
                raise CourseError(one_line(f"{file} puts {student} in both {group_of[student]} and {member.group}."))
        replace(Arrangements.load(course, assignment), members=members).save(course, assignment)
    number = len({group_key(each.group) for each in members})
    print(f"{assignment} has {counted(number, 'group')}, with {counted(len(members), 'student')}.")
    if strangers := [each for each in ids if not people.find(each)]:
        print(one_line(f"New to the course, so check their spelling: {', '.join(strangers)}."))


def merge(
    students: Annotated[list[str], typer.Argument(metavar="ID OTHER_ID...", help="They go by the first from now on.")],
    undo: Annotated[bool, typer.Option("--undo", help="Say that they are different people.")] = False,
    course_folder: CourseFolder = Path(),
) -> None:
    """Join the ids that one student has into one row."""
    with _deciding(course_folder) as (course, people):
        # An address need not be anybody's id. It tells namesakes apart in an LMS's gradebook.
        ids = list(
            dict.fromkeys(each if "@" in each and place else people.called(each) for place, each in enumerate(students))
        )
        if len(ids) < 2:
            raise CourseError("Give two or more different ids.")
        decisions, everyone = people.decisions, list(dict.fromkeys([*ids, *(e for i in ids for e in people.ids(i))]))
        decisions.apart = [pair for pair in decisions.apart if not set(pair) <= set(ids if undo else everyone)]
        if undo:
            left = ([each for each in own if each not in ids[1:]] for own in decisions.merged)
            decisions.merged = [own for own in left if len(own) > 1]
            decisions.apart += map(list, combinations(ids, 2))
        else:
            decisions.merged = [*(own for own in decisions.merged if set(own).isdisjoint(everyone)), everyone]
        decisions.save(course)
    told = "are different people" if undo else f"are one student, {ids[0]}. Where both handed in, the better counts"
    print(one_line(f"{' and '.join(ids)} {told}."))


def drop(student: StudentId, undo: Undo = False, course_folder: CourseFolder = Path()) -> None:
    """Leave a student out of grading, exports and reports. Their work and marks are kept."""
    with _deciding(course_folder) as (course, people):
        ids, decisions = people.ids(people.called(student)), people.decisions
        decisions.dropped = [each for each in decisions.dropped if each not in ids] + ([] if undo else ids)
        decisions.save(course)
    back = "is back, with their marks. Run `hangman-course grade --all` for any newer work."
    print(one_line(f"{ids[0]} {back if undo else 'is dropped. --undo brings them back, with their marks.'}"))


def set_term(
    student: StudentId,
    percent: Annotated[float | None, typer.Argument(metavar="PERCENT", min=0, max=100)] = None,
    reason: Reason = "",
    undo: Undo = False,
    course_folder: CourseFolder = Path(),
) -> None:
    """Set a student's term mark by hand, in place of the one that is worked out."""
    if (percent is None) != undo or math.isnan(percent or 0):
        raise CourseError("Give a percentage from 0 to 100, or --undo.")
    if not (undo or reason.strip()):
        raise CourseError('Say why, as in --reason "Agreed by the exam board".')
    with _deciding(course_folder) as (course, people):
        student, now = people.main(people.called(student)), f"{datetime.now(UTC):%Y-%m-%d %H:%M}"
        people.decisions.term_marks.append(TermMark(student, percent, " ".join(reason.split()), getpass.getuser(), now))
        people.decisions.save(course)
    print(one_line(f"The term mark of {student} is {'worked out again' if undo else f'{percent:g}%'}."))


@contextmanager
def _deciding(folder: Path) -> Iterator[tuple[Course, People]]:
    course = Course.open(folder)
    with course.locked():
        yield course, People(course)
