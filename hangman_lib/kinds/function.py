"""Tasks whose function is called on cases, and whose answers are compared with the model's."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import TypeVar

from hangman_lib.judging.comparing.caller import Caller
from hangman_lib.judging.comparing.diagnosis import Mistake, Symptom
from hangman_lib.judging.comparing.oracle import AnswerKey, CaseSet, LiveOracle, Oracle
from hangman_lib.judging.comparing.trials import ARGUMENTS, PRINTED, RETURNED, VERBS, Same, Trial, equal, seen
from hangman_lib.judging.forbidding import forbidden_use
from hangman_lib.judging.task import Criterion, Function, Task, require_parameters, result_of
from hangman_lib.reporting.results import Finding, Report, State
from hangman_lib.running.cases import Arguments, Subject, plain
from hangman_lib.source.statements import Statements
from hangman_lib.wording import listed

Decorated = TypeVar("Decorated", bound=Function)


class FunctionTask(Task[Caller]):
    """`same(got, expected)` says whether an answer is right; `valid(*arguments)`, which calls the lesson promises.

    `valid_when` says that in words, to a learner who tries other arguments in the explorer. `compare` lists what is
    judged, of "returned", "printed" and "arguments". Without it, that is whatever the model gives.
    """

    def __init__(
        self,
        model: Function,
        title: str = "",
        hints: Sequence[str] = (),
        *,
        next_step: str = "",
        aliases: Sequence[str] = (),
        same: Same = equal,
        valid: Callable[..., object] | None = None,
        valid_when: str = "Compare the examples above.",
        compare: Sequence[str] = (),
        board: str = "",
    ) -> None:
        super().__init__(model, title, hints, next_step=next_step, aliases=aliases, board=board)
        self.same, self.valid, self.valid_when = same, valid, valid_when
        require_parameters(same, 2, "`same`", "(got, expected)")
        require_parameters(valid, len(self.parameters), "`valid`", "the model's arguments")
        self._compare = [compare] if isinstance(compare, str) else list(compare)
        if not set(self._compare) <= set(VERBS):
            raise ValueError(f"`compare` may list {listed(list(VERBS))}")
        self.case_sets: list[CaseSet] = []
        self.mistakes: list[Mistake] = []
        self.symptoms: list[Symptom] = []
        self.forbidden: list[str] = []

    def cases(
        self, points: float = 1, same: Same | None = None, about: Callable[..., object] | None = None
    ) -> Callable[[Decorated], Decorated]:
        """Add a criterion: the answer is right on all the arguments that the decorated function yields."""

        def register(cases: Decorated) -> Decorated:
            require_parameters(cases, 1, "A set of cases", "(random)")
            require_parameters(same, 2, "`same`", "(got, expected)")
            case_set = CaseSet(cases, same or self.same, about, is_loose=same is not None)
            self.case_sets.append(case_set)
            self.add(Criterion.of(cases, points, lambda caller: caller.expect_right(case_set)))
            return cases

        self.require_points(points)
        return register

    def forbid(self, *tools: str) -> None:
        """Forbid functions, methods or modules by name, or `for`, `while`, `lambda` or `recursion`."""
        if not tools or not all(isinstance(tool, str) and tool.isidentifier() for tool in tools):
            raise ValueError('name each tool by itself, as in task.forbid("sorted", "sort")')
        self.forbidden += tools
        self.criteria = [each for each in self.criteria if each.id != "allowed_tools"]
        title = f"It does not use {listed([f'`{tool}`' for tool in self.forbidden], 'or')}."
        self.add(Criterion("allowed_tools", title, 0, lambda caller: None, comes_last=True))

    def forbid_side_effects(self, points: float = 1) -> None:
        """Add the criterion that a call leaves nothing changed."""
        title = "A call changes neither its arguments nor the next call's answer."
        test = Caller.expect_no_side_effects
        self.add(Criterion("no_side_effects", title, points, test, needs_a_pass=True, comes_last=True))

    def mistake(self, message: str) -> Callable[[Decorated], Decorated]:
        """Add a wrong program. A learner whose function behaves just like it is told `message`."""

        def register(program: Decorated) -> Decorated:
            self.mistakes.append(Mistake(message, program))
            return program

        _require_text(message)
        return register

    def symptom(self, message: str) -> Callable[[Decorated], Decorated]:
        """Add a test of `(got, expected)`. A learner whose wrong answers all meet it is told `message`."""

        def register(shows: Decorated) -> Decorated:
            require_parameters(shows, 2, "A symptom", "(got, expected)")
            self.symptoms.append(Symptom(message, shows))
            return shows

        _require_text(message)
        return register

    @property
    def programs(self) -> list[Function]:
        return [self.model, *(mistake.program for mistake in self.mistakes)]

    @cached_property
    def oracle(self) -> Oracle:
        return AnswerKey(self.key, self.programs, self.case_sets) if self.key else LiveOracle(self.model, self.workshop)

    @cached_property
    def aspects(self) -> Sequence[str]:
        """A model that sorts its argument on the way to an answer does not ask the same of a learner."""
        if aspects := self._compare or (self.key or {}).get("aspects"):
            return aspects
        random = self.random_for("visible")
        calls = [
            (case, self.oracle.outcome(self.model, case))
            for each in self.case_sets
            for case in self.oracle.cases(each, random)
        ]
        returns = any(outcome.value is not None for _, outcome in calls)
        prints = any(seen(outcome, PRINTED) for _, outcome in calls)
        changes = not returns and any(outcome.arguments != plain(case) for case, outcome in calls)
        return [aspect for aspect, has in ((RETURNED, returns), (PRINTED, prints), (ARGUMENTS, changes)) if has] or [
            RETURNED
        ]

    @property
    def example(self) -> Arguments:
        """The first case, which an explorer starts on."""
        return self.oracle.cases(self.case_sets[0], Random(0))[0]

    def promises(self, arguments: Arguments) -> bool:
        """True if the task has an answer to this call."""
        return bool(self.key or not self.valid or self.valid(*arguments)) and self.oracle.knows(arguments)

    def accepts(self, trial: Trial) -> bool:
        return trial.is_right(self.same)

    def examiner_for(self, subject: Subject, random: Random) -> Caller:
        return Caller(self, subject, random)

    def vetted(self, report: Report, statements: Statements) -> Report:
        report = super().vetted(report, statements)
        if not (use := self.forbidden and forbidden_use(self.forbidden, statements)):
            return report
        advice = f"Your code uses `{use.detail}`, which this task asks you to do without. Until then it earns nothing."
        found: dict[bool, tuple[State, Finding]] = {
            True: ("failed", Finding(advice, problem=use)),
            False: ("skipped", Finding(advice)),
        }
        results = [
            result if result.state == "failed" else result_of(criterion, *found[criterion.id == "allowed_tools"])
            for criterion, result in zip(self.criteria, report.results, strict=True)
        ]
        return replace(report, results=tuple(sorted(results, key=lambda result: result.id != "allowed_tools")))


def _require_text(message: object) -> None:
    if not isinstance(message, str):
        raise TypeError('give the advice in brackets, as in @task.mistake("You count each vowel once.")')
