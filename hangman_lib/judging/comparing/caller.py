"""Calls a learner's function on a task's cases, and finds the clearest call that goes wrong."""

import inspect
import re
import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from hangman_lib.judging.comparing.diagnosis import Diagnosis, Mistake, Symptom, diagnose, known_mistake
from hangman_lib.judging.comparing.near_misses import hard_calls
from hangman_lib.judging.comparing.oracle import CaseSet, Oracle, case_of
from hangman_lib.judging.comparing.sessions import fault_in_session, shorter_than
from hangman_lib.judging.comparing.shrinking import shrink
from hangman_lib.judging.comparing.slowness import as_too_slow, is_long, too_slow_in, was_tried
from hangman_lib.judging.comparing.trials import VERBS, Same, Trial, written_call
from hangman_lib.judging.criteria import CannotTell, Failure, Function
from hangman_lib.language import N_, tr
from hangman_lib.reporting.results import CallExample, Finding
from hangman_lib.running.cases import Arguments, Case, Outcome, Subject
from hangman_lib.tables import tables_in
from hangman_lib.values import copied, equal, is_known, is_unchanged, packed, shown, written

if TYPE_CHECKING:
    from hangman_lib.judging.comparing.tables import TableRules

FEWEST_FRESH = 12  # with fewer, an honest answer might pass the visible cases by luck
COPY_THE_TABLE = N_(
    "Whoever called you still needs it as it was. Work on `table.copy()`, and leave out `inplace=True`."
)


class Spec(NamedTuple):
    """What a function's calls are held to. `valid(*arguments)` is true of the calls that its lesson promises."""

    name: str
    model: Function
    oracle: Oracle
    same: Same
    aspects: Sequence[str]
    mistakes: Sequence[Mistake]
    symptoms: Sequence[Symptom]
    valid: Callable[..., object] | None
    valid_when: str
    tables: "TableRules | None" = None  # where the model gives any

    def promises(self, arguments: Any) -> bool:
        """True if the task has an answer to this call."""
        is_valid = not self.valid or type(arguments) is not tuple or self.valid(*copied(arguments))
        return bool(is_valid) and self.oracle.knows(arguments)


class Caller:
    """An examiner that calls a function, and compares what it does with the model."""

    def __init__(self, spec: Spec, cases: Mapping[CaseSet, list[Arguments]], subject: Subject) -> None:
        self.spec, self.cases, self.subject = spec, cases, subject
        self._wrong: dict[CaseSet, list[Trial]] = {}

    @cached_property
    def trials(self) -> dict[CaseSet, list[Trial]]:
        return {case_set: self.attempts(cases) for case_set, cases in self.cases.items()}

    @cached_property
    def all_trials(self) -> list[Trial]:
        return [trial for trials in self.trials.values() for trial in trials]

    @cached_property
    def diagnosis(self) -> Diagnosis:
        spec, trials = self.spec, self.all_trials
        if named := known_mistake(trials, spec.mistakes, spec.same, spec.oracle):
            return Diagnosis(named, is_exact=True)
        calls = self._calls
        wrong = [trial for trial in calls if not self.accepts(trial)]
        if not wrong:
            return Diagnosis()
        found = diagnose(calls, spec.symptoms, spec.same)
        parameters = list(inspect.signature(spec.model).parameters)
        return found if found.text else Diagnosis(hard_calls(calls, wrong, parameters))

    @cached_property
    def answers(self) -> list[str]:
        return [written(trial.answer) for trial in self.all_trials]

    @cached_property
    def _is_read(self) -> bool:
        """False if answers that look alike to us may differ."""
        return all(is_known(trial.answer) for trial in self.all_trials)

    @cached_property
    def _calls(self) -> list[Trial]:
        """Those from which a cause can be told."""
        return [
            trial for trial in self.all_trials if not trial.judge and was_tried(trial) and id(trial) not in self._slow
        ]

    @cached_property
    def _slow(self) -> dict[int, Trial]:
        """The trials that were stopped for the size of their case, by their ids."""
        return {id(each): each for trials in self.trials.values() for each in too_slow_in(trials, self.all_trials)}

    def accepts(self, trial: Trial) -> bool:
        return trial.is_right(self.spec.same)

    def attempt(self, arguments: Any) -> Trial:
        return self._trial(arguments, self.subject.run(case_of(arguments)))

    def attempts(self, cases: Sequence[Arguments]) -> list[Trial]:
        return list(map(self._trial, cases, self.subject.run_each(list(map(case_of, cases)))))

    def smallest(
        self, trials: Iterable[Trial], is_wrong: Callable[[Trial], bool], rule: CaseSet | None = None
    ) -> Trial | None:
        """Return the smallest trial that is wrong in the way that the first wrong one is.

        A call is cut down only where the task says which calls it promises. The example of a `rule` is never another's.
        """
        spec, wrong = self.spec, filter(is_wrong, trials)
        if not (first := next(wrong, None)):
            return None

        way = self._way_of(first)

        def is_alike(trial: Trial) -> bool:
            return is_wrong(trial) and self._way_of(trial) == way

        def still_fails(arguments: Any) -> bool:
            return (
                spec.promises(arguments)
                and not self._is_for_another(rule, arguments)
                and is_alike(self.attempt(arguments))
            )

        if spec.valid and not first.judge and not is_long(first.arguments):
            return self.attempt(shrink(first.arguments, still_fails))
        spares = self.attempts(
            [e for e in spec.oracle.spares if type(e) is type(first.arguments) and not self._is_for_another(rule, e)]
        )
        known = [each for each in (first, *wrong, *spares) if is_alike(each)]
        best = min(known, key=lambda trial: len(shown(trial.arguments)))
        while isinstance(best.arguments, str) and (cut := next(filter(still_fails, shorter_than(best.arguments)), "")):
            best = self.attempt(cut)
        return best

    def _way_of(self, trial: Trial) -> object:
        """Return what two wrong trials share if they show one fault: the error, or the statement but for its values."""
        if not trial.judge:
            return trial.errors
        finding = trial.judge(trial, self.spec.same) if isinstance(trial.arguments, str) else None
        if not (finding and isinstance(example := finding.example, CallExample)):
            return None
        statement = re.sub(r"[-\d.]*\d|'.*?'|\".*?\"", "", example.call.rpartition(">>> ")[2])
        return statement, example.expected.endswith("Error")

    def _is_for_another(self, rule: CaseSet | None, case: Any) -> bool:
        if not rule:
            return False
        key = packed(case)
        owners = [each for each, cases in self._packed_cases.items() if key in cases]
        return bool(owners) and rule not in owners

    @cached_property
    def _packed_cases(self) -> dict[CaseSet, set[bytes]]:
        return {rule: set(map(packed, cases)) for rule, cases in self.cases.items()}

    def expect_right(self, cases: CaseSet) -> None:
        """Fail on a wrong answer, unless the function is partly right and has paid for that fault already."""
        earlier = list(self.cases)[: list(self.cases).index(cases)]
        broken = [each for each in earlier if not self.passes(each)]
        charged = [each for each in broken if len(broken) < len(earlier) and not (each.is_loose and cases.is_loose)]

        def is_wrong(trial: Trial) -> bool:
            return not trial.is_right(cases.same) and not any(self._explains(each, trial) for each in charged)

        if not self.passes(cases) and (wrong := list(filter(is_wrong, self._wrong[cases]))):
            looser = [each for each in broken if each.is_loose and not cases.is_loose]
            is_form_unseen = looser and not any(trial.is_right(looser[0].same) for trial in wrong)
            if is_form_unseen or any(each.is_basic for each in broken):
                raise CannotTell(tr("Not judged until the rules above it hold."))
            wrong = self._unless_too_slow(wrong, cases)
            trial = self.smallest(wrong, is_wrong, cases) or wrong[0]
            behaviour = f"{zlib.crc32(ascii(self.answers).encode()):x}" if self._is_read else ""
            approach = tr(cases.approach) if self._needs_an_approach(trial) else ""
            raise Failure(self.finding(trial, self.diagnosis.text)._replace(behaviour=behaviour, approach=approach))
        if not all(map(self.passes, self.cases)) and len(set(self.answers)) == 1:
            if not self._is_read:
                raise CannotTell(tr("Not judged until the other rules hold."))
            raise CannotTell(tr("Not judged while your function gives the same answer to every call."))

    def is_a_table_of(self, visible: "Callable[[], Caller]") -> bool:
        """True if it is right on every case that the check shows, and yet wrong on most others of their kind."""
        if 4 * sum(not self.accepts(trial) for trial in self.all_trials) < len(self.all_trials):
            return False
        shown_cases = {written(case) for cases in visible().cases.values() for case in cases}
        fresh = [trial for trial in self.all_trials if written(trial.arguments) not in shown_cases]
        is_lost = len(fresh) >= FEWEST_FRESH and 2 * sum(map(self.accepts, fresh)) < len(fresh)
        return is_lost and all(map(visible().passes, self.cases))

    def _unless_too_slow(self, wrong: Sequence[Trial], cases: CaseSet) -> list[Trial]:
        """Return the trials that are wrong for another cause than speed, or fail if there are none."""
        if others := [trial for trial in wrong if id(trial) not in self._slow]:
            return sorted(others, key=lambda trial: not was_tried(trial))
        trial = next(filter(was_tried, wrong), wrong[0])
        is_only_slow = all(id(each) in self._slow or self.accepts(each) for each in self.all_trials)
        finding = as_too_slow(self.finding(trial, self.diagnosis.text if is_only_slow else ""), trial)
        raise Failure(finding._replace(approach=tr(cases.approach)))

    def _needs_an_approach(self, trial: Trial) -> bool:
        """Not if the mistake has been named, or is a mere slip of the pen."""
        is_no_slip = trial.errors[0] in (None, "IndexError", "KeyError", "ValueError") or is_long(trial.arguments)
        return is_no_slip and not self.diagnosis.is_exact

    def expect_no_side_effects(self) -> None:
        trial = self.smallest(self._calls, lambda trial: not is_unchanged(trial.got.arguments, trial.arguments))
        if trial:
            after = written_call(self.spec.name, trial.got.arguments)
            message = tr(
                "Your function changed what it was given. Afterwards the same call reads `{call}`.", call=after
            )
            advice = tr("Whoever called you still needs that list as it was. Only read it, or change a copy.")
            if tables_in(trial.got.arguments):
                message, advice = tr("Your function changed the table that it was given."), tr(COPY_THE_TABLE)
            example = CallExample(written_call(self.spec.name, trial.arguments), arguments=trial.arguments)
            raise Failure(Finding(message, example, None, advice))
        self.expect_no_memory()

    def expect_no_memory(self) -> None:
        spread = self._calls[:: max(1, len(self._calls) // 8)]
        pairs = list(zip(spread, [*spread[1:], *spread[:1]], strict=True))
        outcomes = list(self.subject.run_each([Case.call(one.arguments, other.arguments) for one, other in pairs]))
        for (earlier, later), outcome in zip(pairs, outcomes, strict=True):
            again = later._replace(got=outcome)
            if not earlier.expected.files and self.accepts(later) and not self.accepts(again):
                first = written_call(self.spec.name, earlier.arguments)
                message = tr("This call goes wrong if `{call}` comes first.", call=first)
                advice = tr("Something is kept from one call to the next. Create your variables inside the function.")
                raise Failure(Finding(message, self.example(again)._replace(arguments=None), again.got.problem, advice))

    def finding(self, trial: Trial, diagnosis: str) -> Finding:
        if trial.judge and (found := trial.judge(trial, self.spec.same)):
            return found._replace(diagnosis=diagnosis or found.diagnosis)
        got, expected = trial.errors
        if got == "ValueError" and not expected and trial.got.problem and "raise" in trial.got.problem.code:
            return Finding(
                tr("This call should not raise an error."), self.example(trial), trial.got.problem, diagnosis
            )
        if got == "Exception" and expected:
            advice = tr(
                "Write `raise {error}(...)`, since that is the kind that the caller will catch.",
                error=expected.partition("(")[0],
            )
            return Finding(
                tr("This call raises the wrong kind of error."), self.example(trial), trial.got.problem, advice
            )
        if trial.got.problem:
            return Finding(tr("This call did not finish."), self.example(trial), trial.got.problem, diagnosis)
        if self.spec.tables and (found := self.spec.tables.finding(trial, self.spec.name, self.spec.same)):
            is_about_none = trial.got.value is None and trial.expected.value is not None
            return found._replace(diagnosis=diagnosis if self.diagnosis.is_exact or is_about_none else "")
        message = (
            tr("This call should raise an error.")
            if trial.expected.problem
            else tr("This call gives the wrong answer.")
        )
        return Finding(message, self.example(trial), None, diagnosis)

    def example(self, trial: Trial) -> CallExample:
        aspect = (trial.errors == (None, None) and trial.wrong_aspect(self.spec.same)) or trial.aspects[0]
        got, expected = map(shown, trial.values(aspect))
        expected = trial.expected.problem.kind if trial.expected.problem else expected
        call = written_call(self.spec.name, trial.arguments)
        return CallExample(call, "" if trial.got.problem else got, expected, VERBS[aspect], trial.arguments)

    def _trial(self, arguments: Any, got: Outcome) -> Trial:
        expected = self.spec.oracle.outcome(self.spec.model, arguments)
        is_equal = self.spec.tables.same if self.spec.tables else equal
        return Trial(arguments, got, expected, self.spec.aspects, self._judge_of(arguments), is_equal=is_equal)

    def _judge_of(self, case: object) -> Callable[[Trial, Same], Finding | None] | None:
        return fault_in_session if isinstance(case, str) else None

    def passes(self, cases: CaseSet) -> bool:
        if cases not in self._wrong:
            wrong = (trial for trial in self.trials[cases] if not trial.is_right(cases.same))
            self._wrong[cases] = [trial for trial in wrong if not self._is_for_later(cases, trial)]
        return not self._wrong[cases]

    def _is_for_later(self, cases: CaseSet, trial: Trial) -> bool:
        """A crash on a call with the feature that a later set is about is charged there, if that set crashes too."""
        later = list(self.cases)[list(self.cases).index(cases) + 1 :] if trial.got.problem else []
        about = (each for each in later if self.spec.oracle.is_about(each, trial.arguments))
        return any(other.errors == trial.errors for each in about for other in self.trials[each])

    def _explains(self, cases: CaseSet, trial: Trial) -> bool:
        """True if the fault that fails this set would spoil `trial` too."""
        return self.spec.oracle.is_about(cases, trial.arguments) or (cases.is_loose and not trial.is_right(cases.same))
