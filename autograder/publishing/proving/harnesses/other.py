"""The harness of an author's own kind of task, whose criteria can only be run as a whole.

It has no examples to vary, so it shows branches that are never reached and right programs that lose marks.
"""

from collections.abc import Sequence
from typing import Any

from autograder.publishing.proving.harnesses.base import RUN, Harness, Variant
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

    def variant(self, source: str) -> Variant:
        return OtherVariant(self, source)

    def traces(self, criterion: str, cases: Sequence[Any]) -> list[Trace]:
        self.judged(self.tracer.source, start=self.traced_subject)
        return [self.last_trace()]


class OtherVariant(Variant):
    def __init__(self, harness: OtherHarness, source: str) -> None:
        self._harness, self._source = harness, source

    def fails(self, criterion: str, case: Any) -> bool:
        self._harness.work += 100 * RUN
        return not self._harness.judged(self._source, start=self._harness.brief_subject).report.passed

    def evidence(self, example: Any) -> str:
        return ""
