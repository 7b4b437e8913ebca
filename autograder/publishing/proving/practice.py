"""Makes the wrong programs on which a student's check tries their tests. The author's faults are kept for grading."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from autograder.publishing.proving.harnesses.tests import EVERY_TEST, TestsHarness
from autograder.publishing.proving.wrong_programs import wrong_changes
from hangman_lib.judging.assignment import Assignment
from hangman_lib.judging.task import Task
from hangman_lib.judging.workshop import Endless
from hangman_lib.kinds.tests import TestsTask

MOST_TRIED, MOST_HANDED_OUT = 60, 10


def practice_for(task: Task, assignment: Assignment) -> Mapping[str, Any]:
    """Return what to add to the task's key. The author's own tests catch each program, so a student's can too."""
    if not isinstance(task, TestsTask) or task.is_marked_at_once:
        return {}
    caught: list[str] = []
    with suppress(Exception, Endless):  # the proof meets the same fault, and reports it
        harness = TestsHarness(assignment, task)
        for change in wrong_changes(harness.model)[:MOST_TRIED]:
            source = harness.model.source(change.replacements)
            if source not in caught and harness.variant(source).fails(EVERY_TEST, EVERY_TEST):
                caught.append(source)
    return task.practice_key(caught, MOST_HANDED_OUT)
