"""What the search for wrong programs needs of a kind of task."""

import math
from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from random import Random
from typing import Any

from autograder.publishing.proving.model import Model
from autograder.publishing.proving.tracing import TRACER, Trace, Tracer
from hangman_lib.judging.answer import VISIBLE_CASES, Answer, StartSubject
from hangman_lib.judging.assignment import Assignment
from hangman_lib.judging.judge import best_answer
from hangman_lib.judging.plain_statements import StatementsTask
from hangman_lib.judging.stubs import as_a_script
from hangman_lib.judging.task import Task
from hangman_lib.running.cases import Outcome
from hangman_lib.running.guard import STEPS
from hangman_lib.running.subject import LocalSubject
from hangman_lib.source.code import codes_of
from hangman_lib.source.code_file import CodeFile
from hangman_lib.source.program import Program
from hangman_lib.values import shown

FEWEST_STEPS, TIMES_THE_MODEL = 20_000, 20  # that a changed model may take before it counts as endless
RUN = 80  # the work of starting a run. A unit of work is about a microsecond, but it is counted and never timed


class Variant:
    """A changed model, ready to run. `unnoticed` tells of a case that it has passed, and plainly should not have."""

    unnoticed = ""

    def fails(self, criterion: str, case: Any) -> bool:
        """True if the judge marks it wrong on one of the criterion's cases."""
        return False

    def evidence(self, example: Any) -> str:
        """If it goes wrong on this example, return sentences that say so, and how to catch it."""
        return ""


class Harness(ABC):
    """`visible` has each criterion's visible cases. `work` counts all that has been run through this harness.

    An example is an input of the model, which can be varied in search of evidence. For most kinds it is a case.
    """

    visible: dict[str, list[Any]]
    most_alike: float = math.inf  # cases that take one course through the model, on which a variant is tried
    passes = "A wrong answer that {} gets full marks."
    remedy_for_a_branch: str
    remedy_for_chatter = "Let the task pass over text that is no answer."
    remedy_for_words = "If an answer must use these words, quote them in the lesson."
    remedy_for_rounding = "Change the cases that lie on a rounding edge, or allow for a small difference with `same=`."

    def __init__(self, assignment: Assignment, task: Task, source: str = "") -> None:
        self.assignment, self.task = assignment, task
        self.model = Model(task.workshop, source or task.workshop.source_of(task.model, task.also_needs))
        self.tracer = Tracer(self.model)
        self.work = self._longest_run = 0

    @abstractmethod
    def traces(self, criterion: str, cases: Sequence[Any]) -> list[Trace]:
        """Return what the model does on each case."""

    def variant(self, source: str) -> Variant:
        return Variant()

    def draw(self, criterion: str, random: Random) -> list[Any]:
        """Return the cases that some course's seed might give."""
        return self.visible[criterion]

    def is_fair(self, criterion: str, case: Any) -> bool:
        """True if every learner can be held to this case."""
        return True

    def examples(self, cases: Sequence[tuple[str, Any]]) -> list[Any]:
        """Return the examples in these cases, each of which comes after its criterion."""
        return []

    def untried(self, examples: Sequence[Any]) -> list[Any]:
        """Return the examples on which a variant may be wrong, though it passes every case."""
        return []

    def trace_of(self, example: Any) -> Trace | None:
        """Return what the model does on an example, if that can be run by itself."""
        return None

    def made_whole(self, example: Any, origin: Any) -> Any:
        """Return a variation of `origin` as an author could use it, or None if the model was not written for it."""
        return example

    def is_constant(self) -> bool:
        """True if every case expects the same."""
        return False

    def is_caught_otherwise(self, source: str) -> bool:
        """True if a variant that passes each case by itself still loses marks, as it may for a side effect."""
        return False

    def kept_words(self) -> Collection[str] | None:
        """Return the words that a right answer must keep, or None if the model is not what learners write."""
        return self.task.kept_words()

    def answer_text(self, source: str) -> str:
        """Return a changed model as a learner would hand it in."""
        return as_a_script(self.task.name, source) if isinstance(self.task, StatementsTask) else source

    def judged(self, source: str, seed: str = VISIBLE_CASES, start: StartSubject = LocalSubject) -> Answer:
        codes = codes_of([CodeFile(f"{self.task.name}.py", (self.answer_text(source),))])
        return best_answer(self.assignment, self.task, codes, seed, start)

    def traced_subject(self, program: Program) -> LocalSubject:
        return LocalSubject(program, {TRACER: self.tracer})

    def brief_subject(self, program: Program) -> LocalSubject:
        """Return a subject that is soon stopped, since many a changed model never ends."""
        subject = LocalSubject(program)
        subject.guard.most_steps = min(STEPS, FEWEST_STEPS + TIMES_THE_MODEL * self._longest_run)
        return subject

    def last_trace(self) -> Trace:
        trace = self.tracer.trace()
        self._longest_run = max(self._longest_run, trace.steps)
        self.work += RUN + 3 * trace.steps
        return trace


def behaviour(outcome: Outcome) -> str:
    """Return all that a run could be judged by, as text."""
    steps = (*outcome.earlier, outcome)
    return shown(
        [(each.screens, each.value, each.arguments, each.files, each.figures, error_of(each)) for each in steps]
    )


def error_of(outcome: Outcome) -> str:
    return outcome.problem.kind if outcome.problem else ""
