"""The harness of an author's own kind of task, whose criteria can only be run as a whole.

Nothing could show a changed model to be wrong, so only its branches and its right programs are tried.
"""

from collections.abc import Sequence
from typing import Any

from autograder.publishing.proving.harnesses.base import Harness
from autograder.publishing.proving.tracing import Trace
from hangman_lib.judging.assignment import Assignment
from hangman_lib.judging.task import Task

EVERY_CRITERION = ""


class OtherHarness(Harness):
    remedy_for_a_branch = "Add a criterion that does."
    remedy_for_rounding = "Let the criterion allow for a small difference."

    def __init__(self, assignment: Assignment, task: Task) -> None:
        super().__init__(assignment, task)
        self.visible = {EVERY_CRITERION: [EVERY_CRITERION]}

    def traces(self, criterion: str, cases: Sequence[Any]) -> list[Trace]:
        self.judged(self.tracer.source, start=self.traced_subject)
        return [self.last_trace()]
