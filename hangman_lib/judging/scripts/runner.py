"""The examiner of code that prints: holds each of its runs to the mark scheme, and says how it differs."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from hangman_lib.judging.comparing.caller import Caller
from hangman_lib.judging.comparing.diagnosis import Diagnosis
from hangman_lib.judging.comparing.runs import about_files, other_course, shown_run
from hangman_lib.judging.comparing.trials import FILES, Same, Trial, Unsaid, seen
from hangman_lib.judging.criteria import Function
from hangman_lib.judging.scripts.layout import SHORTEST_RULE, first_absent
from hangman_lib.judging.scripts.output import Seen
from hangman_lib.judging.scripts.sayings import PhraseReading
from hangman_lib.judging.scripts.scheme import Due, Scheme
from hangman_lib.judging.scripts.values import Miss, Run, ValueReading
from hangman_lib.judging.tokens import STYLES, values_in
from hangman_lib.language import N_, tr
from hangman_lib.reporting.results import Finding
from hangman_lib.running.cases import Outcome
from hangman_lib.source.problems import EXITED
from hangman_lib.wording import shortened

MESSAGES = {
    "missing": N_("The answer `{text}` is missing from this run."),
    "order": N_("This run shows `{text}` out of its order."),
    "repeated": N_("This run shows `{text}` only where it repeats what it was given, and not as its answer."),
    "always": N_("Your code shows `{text}` whatever it is given. Show it only when it is the answer."),
    "rival": N_("This run also shows `{text}`, which is no answer here. Does a `print` run when it should not?"),
    "again": N_("This run shows `{text}` too often. Is a `print` inside a loop, when it belongs after it?"),
    "unsaid": N_("This run should say `{text}` here."),
    "not due": N_("This run says `{text}`, and should not say it here."),
    "alike": N_("This run should mean `{text}`, but says the same as runs that have another result."),
    "opposite": N_("This run should mean `{text}`, and says something else."),
    "silent": N_("This run should show a message here, in words of your choice."),
    "format": N_("The answer has to be written exactly as `{text}`."),
    "places": N_("The number is right, but not its decimal places. Show it as `{text}`."),
    "line": N_("The layout counts here, and this line is missing or differs: `{text}`"),
    "extra line": N_("The drawing has a line too many: `{text}`"),
    "new line": N_("The layout counts here: `{text}` has to start a new line."),
    "same line": N_("The layout counts here: `{text}` has to stay on the line of the answer before it."),
    "columns": N_("The layout counts here: the columns have to line up."),
}
OTHER_STYLE = re.compile(r"\d[,'\xa0\u202f]\d|\d[ .]\d{3}(?!\d)")


class Comparison:
    """Holds what one program prints to a scheme. Its `trials` show what each of its lines is for."""

    def __init__(self, scheme: Scheme, trials: Sequence[Trial]) -> None:
        self._scheme, self._trials = scheme, trials
        self._misses: dict[object, Unsaid | None] = {}

    def unsaid(self, trial: Trial) -> Unsaid | None:
        steps = [tuple(step.screens for step in (*each.earlier, each)) for each in (trial.got, trial.expected)]
        if steps[0] == steps[1] and trial.errors == (None, None):
            return None
        if (
            key := (id(dues := self._scheme.due(trial.arguments, trial.expected)), steps[0], trial.got.problem)
        ) not in self._misses:
            miss = self.reading.miss(Seen.of(trial.arguments, trial.got), dues)
            text = miss and shortened(miss.text.replace("`", "'"))
            self._misses[key] = miss and Unsaid(tr(MESSAGES[miss.kind], text=text), miss.turn)
        return self._misses[key]

    @cached_property
    def _runs(self) -> list[Run]:
        """Those that went the model's way. The others would only mislead."""
        fit = (each for each in self._trials if each.errors[0] in (None, EXITED, each.errors[1]))
        fit = (each for each in fit if len(each.got.prompts) == len(each.expected.prompts))
        return [(Seen.of(each.arguments, each.got), self._scheme.due(each.arguments, each.expected)) for each in fit]

    @cached_property
    def reading(self) -> "Reading":
        """Another way to write numbers, or answers that come before the last question, must explain far more."""
        best = Reading(self._scheme, self._runs, 0, is_early=False)
        lines = [(line, screen) for run, _ in self._runs for screen in run.screens for line in screen.lines]
        styles = range(1, len(STYLES)) if any(OTHER_STYLE.search(line.text) for line, _ in lines) else ()
        is_early = any(
            not (screen.is_first or screen.is_last) and values_in(line.text) and not line.is_prompt
            for line, screen in lines
        )
        for way in [*((style, False) for style in styles), *[(0, True)] * is_early]:
            if best.misses and 2 * (other := Reading(self._scheme, self._runs, *way)).misses < best.misses:
                best = other
        return best


class Reading:
    """One way to read a program's runs. Where it `is_early`, it shows its results before it has asked all that it asks."""

    def __init__(self, scheme: Scheme, runs: Sequence[Run], style: int, is_early: bool) -> None:
        self._scheme, self._is_early = scheme, is_early
        self._runs = [(self._gathered(*run), run[1]) for run in runs]
        self.phrases, self._values = PhraseReading(scheme, self._runs), ValueReading(scheme, self._runs, style)

    @cached_property
    def misses(self) -> int:
        return sum(bool(self.miss(*run)) for run in self._runs)

    def miss(self, run: Seen, dues: Sequence[Due]) -> Miss | None:
        run = self._gathered(run, dues)
        return self.phrases.miss(run, dues) or self._values.miss(run, dues) or self._ill_written(run, dues)

    def _gathered(self, run: Seen, dues: Sequence[Due]) -> Seen:
        if not self._is_early:
            return run
        *screens, last = run.screens
        turns = [
            n for n, due in enumerate(dues[: len(screens)]) if n and not (due.answers or due.phrases or due.must_speak)
        ]
        last = last._replace(lines=[*(line for turn in turns for line in screens[turn].lines), *last.lines])
        return run._replace(
            screens=[*(each._replace(lines=[]) if n in turns else each for n, each in enumerate(screens)), last]
        )

    def _ill_written(self, run: Seen, dues: Sequence[Due]) -> Miss | None:
        lesson, layout = self._scheme.lesson, self._scheme.layout
        for turn, (screen, due) in enumerate(zip(run.screens, dues, strict=False)):
            lines = [line.text for line in screen.lines]
            if piece := first_absent(due.written, "\n".join(lines), lesson.has_case):
                return Miss("format", piece, turn)
            wanted, left = due.whole_lines, iter(lines)
            if lesson.options.layout is False:
                wanted, lines = (["".join(line.split()) for line in each] for each in (wanted, lines))
                left = iter(lines)
            if line := next((each for each in wanted if each not in left), ""):
                return Miss("line", line, turn)
            drawn = [each for each in lines if layout.is_drawn(each) and not values_in(each) and not screen.is_first]
            extras = (each for each in drawn if drawn.count(each) > wanted.count(each) and not self._is_a_rule(each))
            if line := next(extras, ""):
                return Miss("extra line", line, turn)
        return None

    def _is_a_rule(self, text: str) -> bool:
        runs = ((line.text for screen in run.screens for line in screen.lines) for run, _ in self._runs)
        return len(text) >= SHORTEST_RULE and all(text in lines for lines in runs)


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
        if runs and not any(each.got.problem or "".join(each.got.screens) for each in runs):
            return Diagnosis(tr("Your program does nothing. If your code is in a function, call it on the last line."))
        return Diagnosis() if runs else super().diagnosis

    def finding(self, trial: Trial, diagnosis: str) -> Finding:
        finding = super().finding(trial, diagnosis)
        unsaid = not trial.judge and trial.errors == (None, None) and trial.wrong_aspect(self.spec.same) == "printed"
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
