"""Notices a download that belongs to another assignment, before it becomes everyone's latest attempt."""

import re
from collections import Counter
from contextlib import suppress
from itertools import islice
from pathlib import PurePosixPath

from autograder.intake.handed_in import Attempt, HandedIn
from autograder.intake.submission import Submission
from hangman_lib.judging.assignment import Assignment

STUDENTS_SAMPLED = 5
LARGEST_SAMPLE = 5_000_000  # bytes


def meant_for(assignment: Assignment, handed_in: HandedIn) -> str | None:
    """Return the name of another assignment, if most of a sample of students worked on that and not on this."""
    sample = [[*attempts.values()][-1] for attempts in islice(handed_in.students.values(), STUDENTS_SAMPLED)]
    votes = Counter(_subject(assignment, _functions_in(attempt)) for attempt in sample)
    name, count = votes.most_common(1)[0]
    is_most = count > max(1, len(sample) / 2)  # one student's wrong upload is their slip, not the instructor's
    return name if is_most and name != assignment.name else None


def _subject(assignment: Assignment, functions: set[str]) -> str:
    """Return the assignment that these functions belong to. Any doubt goes to `assignment`."""
    if all(functions & set(task.names) for task in assignment.tasks):
        return assignment.name  # the usual case, which need not load the other assignments
    ours = _names(assignment)
    others = {other.name: _names(other) for other in assignment.course.values() if other.name != assignment.name}
    if functions & ours.difference(*others.values()):  # a name that two assignments share tells nothing
        return assignment.name
    return next((name for name, theirs in others.items() if functions & (theirs - ours)), assignment.name)


def _names(assignment: Assignment) -> set[str]:
    return {name for task in assignment.tasks for name in task.names}


def _functions_in(attempt: Attempt) -> set[str]:
    """Only a search of the text, since no student's file may stall or stop the process that takes in the class."""
    submission = Submission()
    if sum(entry.size for entry in attempt.files) <= LARGEST_SAMPLE:
        with suppress(Exception):  # whatever is wrong with the files, marking will report it
            submission.add(attempt.files, PurePosixPath())
    return {name.decode() for file in submission.files for name in re.findall(rb"def +(\w+)", file.data)}
