"""Tasks whose function is called on cases, and whose answers are compared with the model's."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property, partial
from typing import Any, Self, TypeVar

from hangman_lib.judging.answer import VISIBLE_CASES, Way
from hangman_lib.judging.comparing.caller import Caller, Spec
from hangman_lib.judging.comparing.diagnosis import PRINTS, Mistake, Symptom
from hangman_lib.judging.comparing.oracle import CaseSet, Imitation, Oracle
from hangman_lib.judging.comparing.trials import ARGUMENTS, PRINTED, RETURNED, VERBS, Same, seen
from hangman_lib.judging.criteria import Criterion, Function, require_parameters, require_points
from hangman_lib.judging.forbidding import forbidden_use
from hangman_lib.judging.task import Task
from hangman_lib.reporting.results import Finding, Report
from hangman_lib.running.cases import Arguments, Subject
from hangman_lib.source.statements import Statements
from hangman_lib.values import KNOWN_TYPES, copied, equal, is_known, is_unchanged, shown, written
from hangman_lib.wording import listed, shortened

JUDGED_BY = {RETURNED: "what it returns", PRINTED: "what it prints", ARGUMENTS: "how it leaves its arguments"}

Decorated = TypeVar("Decorated", bound=Function)


class FunctionTask(Task):
    """`same(got, expected)` says whether an answer is right; `valid(*arguments)`, which calls the lesson promises.

    `valid_when` says that in words, to a learner who tries other arguments in the explorer. `compare` lists what is
    judged, of "returned", "printed" and "arguments". Without it, that is whatever the model gives.
    """

    private_arguments = ("valid", "about")

    def __init__(
        self,
        model: Function,
        title: str = "",
        hints: Sequence[str] = (),
        *,
        same: Same = equal,
        valid: Callable[..., object] | None = None,
        valid_when: str = "Compare the examples above.",
        compare: Sequence[str] = (),
        **options: Any,
    ) -> None:
        super().__init__(model, title, hints, **options)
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
        self.known_advice.add(PRINTS)

    def cases(
        self,
        points: float = 1,
        same: Same | None = None,
        about: Callable[..., object] | None = None,
        how: str = "",
        basic: bool = False,
    ) -> Callable[[Decorated], Decorated]:
        """Add a criterion: the answer is right on all the arguments that the decorated function yields.

        `how` says how to go about it, to a learner whose own mistake cannot be named. While a `basic` criterion
        fails, a later one may go wrong for that reason alone, so it is left unjudged and not crossed out.
        """

        def register(cases: Decorated) -> Decorated:
            require_parameters(cases, 1, "A set of cases", "(random)")
            require_parameters(same, 2, "`same`", "(got, expected)")
            case_set = CaseSet(cases, same or self.same, about, is_loose=same is not None, approach=how, is_basic=basic)
            self.case_sets.append(case_set)
            self.add(Criterion.of(cases, points, partial(self._expect_right, case_set)))
            return cases

        require_points(points)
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

        self._add_advice(message)
        return register

    def symptom(self, message: str) -> Callable[[Decorated], Decorated]:
        """Add a test of `(got, expected)`. A learner whose wrong answers all meet it is told `message`."""

        def register(shows: Decorated) -> Decorated:
            require_parameters(shows, 2, "A symptom", "(got, expected)")
            self.symptoms.append(Symptom(message, shows))
            return shows

        self._add_advice(message)
        return register

    def prove(self, twin: Self, seed: str) -> None:
        model, again = self._imitating(self.model, seed), twin._imitating(twin.model, seed)
        refusal, first_cases = self.workshop.about, self.case_sets[0].cases
        if written(list(model.cases.values())) != written(list(again.cases.values())):
            raise refusal(first_cases, "Two runs give different cases. Draw only from the `random` that is passed in.")
        for trial, other in zip(model.all_trials, again.all_trials, strict=True):
            case = shortened(shown(trial.arguments))
            if written(trial.answer) != written(other.answer):
                raise refusal(self.model, f"Two runs of the model differ on {case}.")
            if not is_known((trial.arguments, trial.answer)):
                gives = f"{case} gives {shortened(shown(trial.answer[0]))}"
                raise refusal(self.model, f"Cases and answers must be made of {KNOWN_TYPES}. {gives}.")
            if self.valid and not self.valid(*copied(trial.arguments)):
                raise refusal(self.valid, f"`valid` refuses the task's own case {case}.")
        trials = [(trial, case_set.same) for case_set, trials in model.trials.items() for trial in trials]
        for constant, _ in trials:
            if all(trial._replace(got=constant.got).is_right(same) for trial, same in trials):
                trouble = f"A constant, {shortened(shown(constant.answer[0]))}, is right on every case."
                raise refusal(first_cases, f"{trouble} Add cases with other answers.")
        for _, program in self.mistakes:
            if all(map(self._imitating(program, seed).passes, self.case_sets)):
                trouble = f"No case catches the mistake `{program.__name__}`."
                raise refusal(program, f"{trouble} Add a fixed one on which it goes wrong.")

    def proof_summary(self) -> str:
        return f"{super().proof_summary()} It is judged by {listed([JUDGED_BY[each] for each in self._spec.aspects])}."

    def private_functions(self) -> list[Function]:
        return [*self._programs, *(each.cases for each in self.case_sets)]

    def recorded_key(self) -> Mapping[str, Any]:
        """Record the visible cases, and the smallest call that shows each known mistake."""
        from hangman_lib.judging.comparing.answer_key import recorded

        model, *wrong = (self._imitating(program, VISIBLE_CASES) for program in self._programs)
        smallest = (each.smallest(each.all_trials, lambda trial: not model.accepts(trial)) for each in wrong)
        spares = [trial.arguments for trial in smallest if trial]
        return {"aspects": self._spec.aspects, **recorded(self.oracle, self._programs, model.cases, spares)}

    def examiner_for(self, subject: Subject, seed: str, way: Way) -> Caller:
        return self.caller_for(subject, seed)

    def caller_for(self, subject: Subject, seed: str = VISIBLE_CASES) -> Caller:
        with self.workshop.blamed():
            return Caller(self._spec, self._cases(seed), subject)

    def vetted(self, report: Report, statements: Statements) -> Report:
        report = super().vetted(report, statements)
        if not (use := self.forbidden and forbidden_use(self.forbidden, statements)):
            return report
        advice = f"Your code uses `{use.detail}`, which this task asks you to do without. Until then it earns nothing."
        results = [
            result if result.state == "failed" else criterion.result("skipped", Finding(advice))
            for criterion, result in zip(self.criteria, report.results, strict=True)
            if criterion.id != "allowed_tools"
        ]
        rule = next(each for each in self.criteria if each.id == "allowed_tools")
        return report._replace(results=(rule.result("failed", Finding(advice, problem=use)), *results))

    def _expect_right(self, case_set: CaseSet, caller: Caller) -> None:
        caller.expect_right(case_set)
        # Each case starts afresh, which would pass a function that is right only on its first call.
        if case_set is self.case_sets[-1] and "no_side_effects" not in self.worth:
            caller.expect_no_memory()

    def _add_advice(self, message: object) -> None:
        if not isinstance(message, str):
            raise TypeError('give the advice in brackets, as in @task.mistake("You count each vowel once.")')
        self.known_advice.add(message)

    def _imitating(self, program: Function, seed: str) -> Caller:
        return self.caller_for(Imitation(self.oracle, program), seed)

    @property
    def _programs(self) -> list[Function]:
        return [self.model, *(mistake.program for mistake in self.mistakes)]

    @cached_property
    def oracle(self) -> Oracle:
        if not self.key:
            return Oracle(self.model, self.workshop)
        from hangman_lib.judging.comparing.answer_key import AnswerKey

        return AnswerKey(self.key, self._programs, self.case_sets)

    @cached_property
    def _cases(self) -> Callable[[str], dict[CaseSet, list[Arguments]]]:
        """Gives the cases for a seed. A whole class gets the same, so they are drawn once."""

        def draw(seed: str) -> dict[CaseSet, list[Arguments]]:
            random = self.random_for(seed)
            return {each: self.oracle.cases(each, random) for each in self.case_sets}

        return cache(draw)

    @cached_property
    def _spec(self) -> Spec:
        aspects = self._compare or (self.key or {}).get("aspects") or self._models_aspects()
        valid = None if self.key else self.valid  # a key cannot answer a call that has been cut down
        advice = self.mistakes, self.symptoms
        return Spec(self.name, self.model, self.oracle, self.same, aspects, *advice, valid, self.valid_when)

    def _models_aspects(self) -> list[str]:
        """A model that sorts its argument on the way to an answer does not ask the same of a learner."""
        cases = [case for each in self._cases(VISIBLE_CASES).values() for case in each]
        outcomes = [self.oracle.outcome(self.model, case) for case in cases]
        returns = any(outcome.value is not None for outcome in outcomes)
        prints = any(seen(outcome, PRINTED) for outcome in outcomes)
        changes = not returns and not all(map(is_unchanged, (each.arguments for each in outcomes), cases))
        aspects = [aspect for aspect, has in ((RETURNED, returns), (PRINTED, prints), (ARGUMENTS, changes)) if has]
        return aspects or [RETURNED]
