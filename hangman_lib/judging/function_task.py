"""Tasks whose function returns a value: it is called on cases, and its answers are compared with the model's."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any, NamedTuple, TypeVar

from hangman_lib.judging.diagnosis import Mistake, Symptom, Trial, diagnose, outcome_of
from hangman_lib.judging.shrinking import shrink
from hangman_lib.judging.task import Criterion, Failure, Function, Task
from hangman_lib.reporting.results import CallExample, Finding
from hangman_lib.running.evidence import Arguments, Subject, plain

Cases = Callable[[Random], Iterable[Arguments]]
Same = Callable[[Any, Any], bool]
Decorated = TypeVar("Decorated", bound=Function)


def equal(got: Any, expected: Any) -> bool:
    """True if `got` has the expected type and value. Where a float is expected, any close number will do."""
    if type(expected) is float:
        return type(got) in (int, float) and math.isclose(got, expected, abs_tol=1e-9)
    return type(got) is type(expected) and bool(got == expected)


def written_call(name: str, arguments: Arguments) -> str:
    return f"{name}({', '.join(map(repr, arguments))})"


class CaseSet(NamedTuple):
    """One criterion's cases. `about(*arguments)` is true of a call that has the feature which they were made to try."""

    cases: Cases
    same: Same
    about: Callable[..., object]
    is_loose: bool

    def explains(self, trial: Trial) -> bool:
        """True if the fault that fails this set would spoil `trial` too."""
        return bool(self.about(*trial.arguments)) or (self.is_loose and not trial.is_right(self.same))


@dataclass
class Caller:
    """The examiner of a FunctionTask."""

    task: "FunctionTask"
    subject: Subject
    random: Random = field(default_factory=Random)

    @cached_property
    def trials(self) -> dict[CaseSet, list[Trial]]:
        return {each: [self.attempt(case) for case in each.cases(self.random)] for each in self.task.case_sets}

    @cached_property
    def all_trials(self) -> list[Trial]:
        return [trial for trials in self.trials.values() for trial in trials]

    @cached_property
    def diagnosis(self) -> str:
        return diagnose(self.all_trials, self.task.mistakes, self.task.symptoms, self.task.same)

    def attempt(self, arguments: Arguments, fresh: bool = True) -> Trial:
        return Trial(arguments, self.subject.call(arguments, fresh), outcome_of(self.task.model, arguments))

    def smallest(self, trials: Iterable[Trial], is_wrong: Callable[[Trial], bool]) -> Trial | None:
        """Return the smallest trial that is wrong in the way that the first wrong one is."""
        if not (first := next(filter(is_wrong, trials), None)):
            return None

        def still_fails(arguments: Arguments) -> bool:
            if not self.task.valid(*arguments):
                return False
            trial = self.attempt(arguments)
            return is_wrong(trial) and trial.errors == first.errors

        return self.attempt(shrink(first.arguments, still_fails))

    def expect_right(self, cases: CaseSet) -> None:
        """Fail on a wrong answer, unless the function is partly right and has paid for that fault already."""
        earlier = self.task.case_sets[: self.task.case_sets.index(cases)]
        broken = [each for each in earlier if not all(trial.is_right(each.same) for trial in self.trials[each])]
        charged = [each for each in broken if len(broken) < len(earlier) and not (each.is_loose and cases.is_loose)]

        def is_wrong(trial: Trial) -> bool:
            return not trial.is_right(cases.same) and not any(each.explains(trial) for each in charged)

        if trial := self.smallest(self.trials[cases], is_wrong):
            raise Failure(self.finding(trial, self.diagnosis))

    def expect_no_side_effects(self) -> None:
        if trial := self.smallest(self.all_trials, lambda trial: trial.got.arguments != plain(trial.arguments)):
            after = written_call(self.task.name, trial.got.arguments)
            message = f"Your function changed what it was given. Afterwards the same call reads `{after}`."
            advice = "Whoever called you still needs that list as it was. Only read it, or change a copy."
            raise Failure(Finding(message, CallExample(written_call(self.task.name, trial.arguments)), None, advice))
        self.expect_no_memory()

    def expect_no_memory(self) -> None:
        spread = self.all_trials[:: max(1, len(self.all_trials) // 8)]
        for earlier, later in zip(spread, [*spread[1:], spread[0]], strict=True):
            self.subject.call(earlier.arguments)
            again = self.attempt(later.arguments, fresh=False)
            if self.task.accepts(later) and not self.task.accepts(again):
                message = f"This call goes wrong if `{written_call(self.task.name, earlier.arguments)}` comes first."
                advice = "Something is kept from one call to the next. Create your variables inside the function."
                raise Failure(Finding(message, self.example(again), again.got.problem, advice))

    def finding(self, trial: Trial, diagnosis: str) -> Finding:
        if trial.errors == ("ValueError", None):
            return Finding("This call should not raise an error.", self.example(trial), trial.got.problem, diagnosis)
        if trial.errors == ("Exception", "ValueError"):
            advice = "Write `raise ValueError(...)`, since that is the kind that the caller will catch."
            return Finding("This call raises the wrong kind of error.", self.example(trial), trial.got.problem, advice)
        if trial.got.problem:
            return Finding("This call did not finish.", self.example(trial), trial.got.problem, diagnosis)
        message = "This call should raise an error." if trial.expected.problem else "This call gives the wrong answer."
        return Finding(message, self.example(trial), None, diagnosis)

    def example(self, trial: Trial) -> CallExample:
        expected = trial.expected.problem.kind if trial.expected.problem else repr(trial.expected.value)
        got = "" if trial.got.problem else repr(trial.got.value)
        return CallExample(written_call(self.task.name, trial.arguments), got, expected)


class FunctionTask(Task[Caller]):
    """`same(got, expected)` says whether an answer is right; `valid(*arguments)`, which calls may be examples.

    `valid_when` says in words what `valid` asks for, to a learner who tries other arguments in the explorer.
    """

    def __init__(
        self,
        model: Function,
        title: str,
        hints: Sequence[str],
        next_step: str = "",
        aliases: Sequence[str] = (),
        same: Same = equal,
        valid: Callable[..., object] = lambda *arguments: True,
        valid_when: str = "Compare the examples above.",
    ) -> None:
        super().__init__(model, title, hints, lambda subject, random: Caller(self, subject, random), next_step, aliases)
        self.same, self.valid, self.valid_when = same, valid, valid_when
        self.case_sets: list[CaseSet] = []
        self.mistakes: list[Mistake] = []
        self.symptoms: list[Symptom] = []

    @property
    def example(self) -> Arguments:
        """The first case, which an explorer starts on."""
        return next(iter(self.case_sets[0].cases(Random(0))))

    def accepts(self, trial: Trial) -> bool:
        return trial.is_right(self.same)

    def cases(
        self, points: float, same: Same | None = None, about: Callable[..., object] = lambda *arguments: False
    ) -> Callable[[Decorated], Decorated]:
        """Add a criterion: the answer is right on all the arguments that the decorated function yields."""

        def register(cases: Decorated) -> Decorated:
            case_set = CaseSet(cases, same or self.same, about, is_loose=same is not None)

            def test(caller: Caller) -> None:
                caller.expect_right(case_set)
                # Each case starts afresh, which would pass a function that is right only on its first call.
                if self.criteria[-1].test is test:
                    caller.expect_no_memory()

            self.case_sets.append(case_set)
            self.criteria.append(Criterion(cases.__name__, cases.__doc__ or "", points, test))
            return cases

        return register

    def forbid_side_effects(self, points: float) -> None:
        """Add the criterion that a call leaves nothing changed. It goes after the others."""
        title = "A call changes neither its arguments nor the next call's answer."
        self.criteria.append(
            Criterion("no_side_effects", title, points, Caller.expect_no_side_effects, needs_a_pass=True)
        )

    def mistake(self, message: str) -> Callable[[Decorated], Decorated]:
        """Add a wrong program. A learner whose function behaves just like it is told `message`."""

        def register(program: Decorated) -> Decorated:
            self.mistakes.append(Mistake(message, program))
            return program

        return register

    def symptom(self, message: str) -> Callable[[Decorated], Decorated]:
        """Add a test of `(got, expected)`. A learner whose wrong answers all meet it is told `message`."""

        def register(shows: Decorated) -> Decorated:
            self.symptoms.append(Symptom(message, shows))
            return shows

        return register
