"""The harness of a function that draws at random. Its one case is all of the task's calls."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from autograder.publishing.proving.harnesses.base import Harness, Variant, behaviour
from autograder.publishing.proving.tracing import Trace
from hangman_lib.judging.answer import VISIBLE_CASES, Way
from hangman_lib.judging.assignment import Assignment
from hangman_lib.judging.comparing.trials import written_call
from hangman_lib.judging.criteria import Failure
from hangman_lib.kinds.chance import BATCH, DRAWS, ChanceTask
from hangman_lib.running.cases import Case, Subject
from hangman_lib.values import shown
from hangman_lib.wording import shortened

EVERY_CALL = ""
CALL = 4  # the work of one
FEWEST_STRAYS = 10  # of DRAWS. If the model could give them too, it would have done so in its far more draws


class ChanceHarness(Harness):
    task: ChanceTask
    remedy_for_a_branch = "Add arguments that do to `calls`."
    remedy_for_rounding = "Let the rules allow for a small difference."

    def __init__(self, assignment: Assignment, task: ChanceTask) -> None:
        super().__init__(assignment, task)
        self.visible = {EVERY_CALL: [EVERY_CALL]}
        self.batches = tuple(f"[{written_call(task.name, each)} for _ in range({BATCH})]" for each in task.calls)
        self.expected = ""
        self.cost = DRAWS * CALL * len(task.calls)

    def variant(self, source: str) -> Variant:
        return ChanceVariant(self, source)

    def traces(self, criterion: str, cases: Sequence[Any]) -> list[Trace]:
        subject = self.traced_subject(self.task.program_of(self.tracer.source))
        self.expected = behaviour(subject.run(Case(self.batches)))
        subject.run(Case(self.batches * (DRAWS // BATCH)))
        trace = self.last_trace()
        self.cost += trace.steps
        return [trace]

    def untried(self, examples: Sequence[Any]) -> list[Any]:
        return list(range(len(self.task.calls)))


class ChanceVariant(Variant):
    def __init__(self, harness: ChanceHarness, source: str) -> None:
        self._harness, self._task = harness, harness.task
        self._subject: Subject = harness.brief_subject(self._task.program_of(source))

    def fails(self, criterion: str, case: Any) -> bool:
        """Every run draws the same numbers, so one batch tells a change that changes nothing."""
        outcome = self._subject.run(Case(self._harness.batches))
        if behaviour(outcome) == self._harness.expected:
            return False
        if any(each.problem for each in (*outcome.earlier, outcome)):
            return True
        self._harness.work += self._harness.cost
        return not self._task.weighed(self._task.verdict(self._sample)).passed

    def evidence(self, example: Any) -> str:
        call = written_call(self._task.name, self._task.calls[example])
        try:
            results = self._sample(example)
        except Failure:
            return ""
        if self._task.has_other_chances(results, example):
            return f"Its `{call}` has other chances than the model's. Add `task.same_chances(points=1)`."
        strays = self._task.never_given(results, example)
        if len(strays) >= FEWEST_STRAYS:
            return f"Its `{call}` can give {shortened(shown(strays[0]), 60)}. Add a `@task.always` that refuses that."
        return ""

    @cached_property
    def _sample(self) -> Any:
        return self._task.examiner_for(self._subject, VISIBLE_CASES, Way())
