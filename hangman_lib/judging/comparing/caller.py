"""Calls a learner's function on a task's cases, and finds the clearest call that goes wrong."""

import zlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from hangman_lib.judging.comparing.diagnosis import diagnose
from hangman_lib.judging.comparing.oracle import CaseSet, written
from hangman_lib.judging.comparing.shrinking import shrink
from hangman_lib.judging.comparing.trials import VERBS, Trial
from hangman_lib.judging.task import CannotTell, Failure
from hangman_lib.reporting.results import CallExample, Finding
from hangman_lib.running.cases import Arguments, Outcome, Subject, call_each, plain

if TYPE_CHECKING:
    from hangman_lib.kinds.function import FunctionTask


def written_call(name: str, arguments: Arguments) -> str:
    return f"{name}({', '.join(map(repr, arguments))})"


@dataclass
class Caller:
    """The examiner of a FunctionTask."""

    task: "FunctionTask"
    subject: Subject
    random: Random = field(default_factory=Random)

    @cached_property
    def trials(self) -> dict[CaseSet, list[Trial]]:
        return {each: self.attempts(self.task.oracle.cases(each, self.random)) for each in self.task.case_sets}

    @cached_property
    def all_trials(self) -> list[Trial]:
        return [trial for trials in self.trials.values() for trial in trials]

    @cached_property
    def diagnosis(self) -> str:
        task = self.task
        return diagnose(self.all_trials, task.mistakes, task.symptoms, task.same, task.oracle)

    @cached_property
    def answers(self) -> list[str]:
        return [written(trial.answer) for trial in self.all_trials]

    def attempt(self, arguments: Arguments, fresh: bool = True) -> Trial:
        return self._trial(arguments, self.subject.call(arguments, fresh))

    def attempts(self, cases: Sequence[Arguments]) -> list[Trial]:
        return [self._trial(*each) for each in zip(cases, call_each(self.subject, cases), strict=True)]

    def smallest(self, trials: Iterable[Trial], is_wrong: Callable[[Trial], bool]) -> Trial | None:
        """Return the smallest trial that is wrong in the way that the first wrong one is.

        A call is cut down only where the task says which calls it promises.
        """
        if not (wrong := list(filter(is_wrong, trials))):
            return None
        task, first = self.task, wrong[0]

        def is_alike(trial: Trial) -> bool:
            return is_wrong(trial) and trial.errors == first.errors

        def still_fails(arguments: Arguments) -> bool:
            return task.promises(arguments) and is_alike(self.attempt(arguments))

        if task.valid and not task.key:
            return self.attempt(shrink(first.arguments, still_fails))
        known = filter(is_alike, [*wrong, *map(self.attempt, task.oracle.spares)])
        return min(known, key=lambda trial: len(repr(trial.arguments)))

    def expect_right(self, cases: CaseSet) -> None:
        """Fail on a wrong answer, unless the function is partly right and has paid for that fault already."""
        task = self.task
        earlier = task.case_sets[: task.case_sets.index(cases)]
        broken = [each for each in earlier if not self._passes(each)]
        charged = [each for each in broken if len(broken) < len(earlier) and not (each.is_loose and cases.is_loose)]

        def is_wrong(trial: Trial) -> bool:
            return not trial.is_right(cases.same) and not any(self._explains(each, trial) for each in charged)

        if trial := self.smallest(self.trials[cases], is_wrong):
            behaviour = f"{zlib.crc32(ascii(self.answers).encode()):x}"
            raise Failure(replace(self.finding(trial, self.diagnosis), behaviour=behaviour))
        if len(set(self.answers)) == 1 and not all(map(self._passes, task.case_sets)):
            raise CannotTell("Not judged while your function gives the same answer to every call.")
        # Each case starts afresh, which would pass a function that is right only on its first call.
        if cases is task.case_sets[-1] and "no_side_effects" not in task.worth:
            self.expect_no_memory()

    def expect_no_side_effects(self) -> None:
        if trial := self.smallest(self.all_trials, lambda trial: trial.got.arguments != plain(trial.arguments)):
            after = written_call(self.task.name, trial.got.arguments)
            message = f"Your function changed what it was given. Afterwards the same call reads `{after}`."
            advice = "Whoever called you still needs that list as it was. Only read it, or change a copy."
            raise Failure(
                Finding(
                    message,
                    CallExample(written_call(self.task.name, trial.arguments), arguments=trial.arguments),
                    None,
                    advice,
                )
            )
        self.expect_no_memory()

    def expect_no_memory(self) -> None:
        spread = self.all_trials[:: max(1, len(self.all_trials) // 8)]
        for earlier, later in zip(spread, [*spread[1:], spread[0]], strict=True):
            self.subject.call(earlier.arguments)
            again = self.attempt(later.arguments, fresh=False)
            if self.task.accepts(later) and not self.task.accepts(again):
                message = f"This call goes wrong if `{written_call(self.task.name, earlier.arguments)}` comes first."
                advice = "Something is kept from one call to the next. Create your variables inside the function."
                raise Failure(Finding(message, replace(self.example(again), arguments=None), again.got.problem, advice))

    def finding(self, trial: Trial, diagnosis: str) -> Finding:
        got, expected = trial.errors
        if got == "ValueError" and not expected and trial.got.problem and "raise" in trial.got.problem.code:
            return Finding("This call should not raise an error.", self.example(trial), trial.got.problem, diagnosis)
        if got == "Exception" and expected:
            advice = f"Write `raise {expected}(...)`, since that is the kind that the caller will catch."
            return Finding("This call raises the wrong kind of error.", self.example(trial), trial.got.problem, advice)
        if trial.got.problem:
            return Finding("This call did not finish.", self.example(trial), trial.got.problem, diagnosis)
        message = "This call should raise an error." if trial.expected.problem else "This call gives the wrong answer."
        return Finding(message, self.example(trial), None, diagnosis)

    def example(self, trial: Trial) -> CallExample:
        aspect = (trial.errors == (None, None) and trial.wrong_aspect(self.task.same)) or trial.aspects[0]
        got, expected = map(repr, trial.values(aspect))
        expected = trial.expected.problem.kind if trial.expected.problem else expected
        return CallExample(
            written_call(self.task.name, trial.arguments),
            "" if trial.got.problem else got,
            expected,
            VERBS[aspect],
            trial.arguments,
        )

    def _trial(self, arguments: Arguments, got: Outcome) -> Trial:
        return Trial(arguments, got, self.task.oracle.outcome(self.task.model, arguments), self.task.aspects)

    def _passes(self, cases: CaseSet) -> bool:
        return all(trial.is_right(cases.same) for trial in self.trials[cases])

    def _explains(self, cases: CaseSet, trial: Trial) -> bool:
        """True if the fault that fails this set would spoil `trial` too."""
        return self.task.oracle.is_about(cases, trial.arguments) or (cases.is_loose and not trial.is_right(cases.same))
