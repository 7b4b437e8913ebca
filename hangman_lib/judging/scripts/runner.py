"""The examiner of code that prints: holds each of its runs to the mark scheme, and says how it differs."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from hangman_lib.judging.comparing.caller import Caller
from hangman_lib.judging.comparing.diagnosis import Diagnosis
from hangman_lib.judging.comparing.misses import told_of
from hangman_lib.judging.comparing.runs import about_files, about_idleness, other_course, shown_run
from hangman_lib.judging.comparing.trials import FILES, PRINTED, Same, Trial, Unsaid, seen
from hangman_lib.judging.criteria import Function
from hangman_lib.judging.scheme.dues import Scheme
from hangman_lib.judging.scheme.screens import Seen
from hangman_lib.judging.scripts.reading import Reading, best_reading
from hangman_lib.language import tr
from hangman_lib.reporting.results import Finding
from hangman_lib.running.cases import Outcome
from hangman_lib.source.problems import EXITED


class Comparison:
    """Holds what one program prints to a scheme. Its `trials` show what each of its lines is for."""

    def __init__(self, scheme: Scheme, trials: Sequence[Trial]) -> None:
        self._scheme, self._trials = scheme, trials
        self._seen: dict[int, Seen] = {}  # by the id of the outcome, for those of `trials`
        self._known: dict[object, Unsaid | None] = {}

    def unsaid(self, trial: Trial) -> Unsaid | None:
        is_a_call = isinstance(trial.arguments, tuple)  # an earlier call is no part of it
        steps = ([each] if is_a_call else [*each.earlier, each] for each in (trial.got, trial.expected))
        got, expected = (tuple(step.screens for step in each) for each in steps)
        if got == expected and trial.errors == (None, None):
            return None
        dues = self._scheme.due(trial.arguments, trial.expected)
        if (key := (id(dues), got, trial.got.problem)) not in self._known:
            self._known[key] = None
            if found := self.reading.miss(self._seen.get(id(trial.got)) or Seen.of(trial.arguments, trial.got), dues):
                turn, (kind, text) = found
                self._known[key] = told_of(kind, text, trial, turn)
        return self._known[key]

    @cached_property
    def reading(self) -> Reading:
        """Goes by the runs that took the model's course. The others would only mislead."""
        fit = (each for each in self._trials if each.errors[0] in (None, EXITED, each.errors[1]))
        runs = []
        for trial in (each for each in fit if len(each.got.prompts) == len(each.expected.prompts)):
            self._seen[id(trial.got)] = run = Seen.of(trial.arguments, trial.got)
            runs.append((run, self._scheme.due(trial.arguments, trial.expected)))
        return best_reading(self._scheme, runs)


class Runner(Caller):
    """`scheme_of` gives the mark scheme that one of the author's programs makes."""

    scheme_of: Callable[[Function], Scheme]

    @cached_property
    def comparison(self) -> Comparison:
        return Comparison(self.scheme_of(self.spec.model), self.all_trials)

    @cached_property
    def diagnosis(self) -> Diagnosis:
        for message, program in self.spec.mistakes:
            trials = [
                each._replace(expected=self.spec.oracle.outcome(program, each.arguments)) for each in self.all_trials
            ]
            reads = Comparison(self.scheme_of(program), trials).unsaid
            if all(each._replace(reads=reads).is_right(self.spec.same) for each in trials):
                return Diagnosis(tr(message), is_exact=True)
        runs = [trial for trial in self.all_trials if isinstance(trial.arguments, dict)]
        return Diagnosis(about_idleness(runs)) if runs else super().diagnosis

    def finding(self, trial: Trial, diagnosis: str) -> Finding:
        finding = super().finding(trial, diagnosis)
        unsaid = not trial.judge and trial.errors == (None, None) and trial.wrong_aspect(self.spec.same) == PRINTED
        return finding._replace(message=found.message) if unsaid and (found := self._unsaid(trial)) else finding

    def _trial(self, arguments: Any, got: Outcome) -> Trial:
        return super()._trial(arguments, got)._replace(reads=self._unsaid)

    def _unsaid(self, trial: Trial) -> Unsaid | None:
        return self.comparison.unsaid(trial)

    def _judge_of(self, case: object) -> Callable[[Trial, Same], Finding | None] | None:
        return self._fault_in_run if isinstance(case, dict) else super()._judge_of(case)

    def _fault_in_run(self, trial: Trial, same: Same) -> Finding | None:
        assert trial.reads
        lesson = self.scheme_of(self.spec.model).lesson
        if finding := other_course(trial, lesson.has_status, lesson.speaks_of("message")):
            return finding
        if not any(seen(trial.got, FILES) == seen(each, FILES) for each in (trial.expected, *trial.expected.edges)):
            return about_files(trial)
        return (unsaid := trial.reads(trial)) and shown_run(unsaid.message, trial, unsaid.turn)
