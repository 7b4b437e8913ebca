"""The examiner of a script: runs it on each case, and says how a run differs from the model's."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from hangman_lib.judging.comparing.caller import Caller
from hangman_lib.judging.comparing.diagnosis import Diagnosis
from hangman_lib.judging.comparing.oracle import case_of
from hangman_lib.judging.comparing.trials import FILES, VERBS, Same, Trial, seen
from hangman_lib.judging.criteria import Function
from hangman_lib.judging.scripts.model_answers import ModelAnswers
from hangman_lib.judging.scripts.output import STYLES, Seen, lines_of
from hangman_lib.judging.scripts.reading import Miss, Reading
from hangman_lib.language import N_, ntr, sentences, tr
from hangman_lib.reporting.results import CallExample, Finding, GameExample
from hangman_lib.running.cases import Outcome
from hangman_lib.source.problems import EXITED, LIMITS, WAITING
from hangman_lib.values import shown
from hangman_lib.wording import shortened

# Translators: stands in a program's run where nothing is left to type.
END = N_("(the end of the input)")
MESSAGES = {
    "missing": N_("The answer `{text}` is missing from this run, or out of its order."),
    "format": N_("The answer has to be written exactly as `{text}`."),
    "rival": N_("This run also shows `{text}`, which is no answer here. Is a `print` left over from testing?"),
    "silent": N_("This run shows no answer."),
}
UNSURE = N_("The judge cannot tell here what is an answer, and what is only wording.")


class Comparison:
    """Holds one program's runs to those of `model`."""

    def __init__(self, model: ModelAnswers, trials: Sequence[Trial]) -> None:
        self._model = model
        self._runs = [
            (Seen.of(each.arguments, each.got), model.of(Seen.of(each.arguments, each.expected))) for each in trials
        ]
        self._reading = best = Reading(model, self._runs, 0)
        fewest = self._misses(best)
        for style in range(1, len(STYLES)):  # another way to write numbers is believed only if it explains everything
            if fewest and any(token.is_number for _, expected in self._runs for token in expected.answers):
                reading = Reading(model, self._runs, style)
                if 2 * (misses := self._misses(reading)) < fewest and (style < len(STYLES) - 1 or not misses):
                    self._reading, fewest = reading, misses

    def fault(self, trial: Trial) -> Finding | None:
        got, expected = trial.got, trial.expected
        if message := _other_course(got, expected, len(trial.arguments["typed"])):
            is_crash = got.problem and got.problem.kind not in (EXITED, WAITING, "EOFError")
            return _finding(message, trial)._replace(problem=got.problem if is_crash else None)
        if seen(got, FILES) != seen(expected, FILES):
            return _about_files(trial)
        got = got._replace(screens=got.screens[: len(expected.screens)])
        answers = self._model.of(Seen.of(trial.arguments, expected))
        if not (miss := self._reading.miss(Seen.of(trial.arguments, got), answers)):
            return None
        doubt = tr(UNSURE) if miss.is_unsure or self._is_reworded(miss) else ""
        return _finding(tr(MESSAGES[miss.kind], text=shortened(miss.text)), trial)._replace(doubt=doubt)

    def _misses(self, reading: Reading) -> int:
        return sum(bool(reading.miss(*run)) for run in self._runs if not run[0].outcome.problem)

    def _is_reworded(self, miss: Miss) -> bool:
        """True if its replies sort the cases just as the model's do, but in words that the model never uses."""
        if miss.kind != "missing" or miss.text[-1:].isdigit():
            return False
        pairs = set()
        for run, expected in self._runs:
            lines = (line for line in lines_of(run.outcome) if line.screen == len(run.outcome.prompts))
            words = {token.value for line in lines for token in line.tokens if not token.is_number} - set(run.given)
            wanted = frozenset(token.value for token in expected.answers if not token.is_number)
            pairs.add((wanted, frozenset(words)))
        is_swapped = any(
            other <= words and not wanted <= words for wanted, words in pairs for other, _ in pairs if other
        )
        return (
            not is_swapped
            and 1
            < len(pairs)
            == len({one for one, _ in pairs})
            == len({two for _, two in pairs})
            <= len(self._runs) / 2
        )


class Runner(Caller):
    """`answers_of` gives what is known of one of the author's programs from its runs on these cases."""

    answers_of: Callable[[Function], ModelAnswers]

    @cached_property
    def diagnosis(self) -> Diagnosis:
        runs = [trial for trial in self.all_trials if isinstance(trial.arguments, dict)]
        for message, program in self.spec.mistakes if runs else ():
            imitated = [each._replace(expected=self.spec.oracle.outcome(program, each.arguments)) for each in runs]
            if not any(map(Comparison(self.answers_of(program), imitated).fault, imitated)):
                return Diagnosis(tr(message), is_exact=True)
        if runs and not any(each.got.problem or "".join(each.got.screens) for each in runs):
            return Diagnosis(tr("Your program does nothing. If your code is in a function, call it on the last line."))
        return Diagnosis() if runs else super().diagnosis

    @cached_property
    def _comparison(self) -> Comparison:
        runs = [trial for trial in self.all_trials if isinstance(trial.arguments, dict)]
        return Comparison(self.answers_of(self.spec.model), runs)

    def _judge_of(self, case: object) -> Callable[[Trial, Same], Finding | None] | None:
        return self._fault if isinstance(case, dict) else super()._judge_of(case)

    def _fault(self, trial: Trial, same: Same) -> Finding | None:
        if (key := (shown(trial.arguments), trial.got)) not in self._faults:
            self._faults[key] = self._comparison.fault(trial)
        return self._faults[key]

    @cached_property
    def _faults(self) -> dict[object, Finding | None]:
        return {}


def _other_course(got: Outcome, expected: Outcome, typed: int) -> str:
    """Say how the run's questions or its ending differ. The kind of an error is the learner's own choice."""
    asks, wanted = len(got.prompts), len(expected.prompts)
    is_left_asking = expected.problem and expected.problem.kind == "EOFError"
    if is_left_asking and asks >= wanted:
        return ""
    if got.problem and got.problem.kind in LIMITS:
        return tr("This run had to be stopped.")
    if (
        got.problem
        and got.problem.kind not in (EXITED, WAITING, "EOFError")
        and (not expected.problem or asks < wanted)
    ):
        return tr("This run ends in an error.")
    if asks != wanted:
        if asks > wanted > typed or (got.problem and asks == wanted > typed):
            return tr("This run goes on asking after the end of the input. Catch `EOFError`, and leave the loop.")
        return sentences(
            ntr("This run asks for input {count} time.", "This run asks for input {count} times.", asks),
            ntr("It should ask {count} time.", "It should ask {count} times.", wanted),
        )
    if got.problem and not expected.problem:
        is_uncaught = got.problem.kind == "EOFError"
        return (
            tr("At the end of the input, `input` raises `EOFError`. Catch it.")
            if is_uncaught
            else tr("This run ends with an error status, and should end normally.")
        )
    if expected.problem and not got.problem:
        return tr('This run should end with an error, as `sys.exit("a message")` does.')
    return ""


def _about_files(trial: Trial) -> Finding:
    got, expected = trial.values(FILES)
    name = next(name for name in (*expected, *got) if got.get(name) != expected.get(name))
    if name not in got:
        return _finding(tr("This run should write the file `{name}`.", name=name), trial)
    if name not in expected:
        return _finding(tr("This run should not write the file `{name}`.", name=name), trial)
    example = CallExample(_own_heading(trial.arguments), shown(got[name]), shown(expected[name]), VERBS[FILES])
    return Finding(tr("This run leaves the wrong text in `{name}`.", name=name), example)


def _finding(message: str, trial: Trial) -> Finding:
    case = trial.arguments

    def example(outcome: Outcome, heading: str) -> GameExample:
        inputs = (*case["typed"], *[tr(END)] * len(outcome.screens))[: len(outcome.screens) - 1]
        marked = len(inputs) if outcome is trial.got else -1
        return GameExample(heading, outcome.screens, inputs, marked, (), case_of(case))

    right = example(trial.expected, _models_heading(case))
    return Finding(message, example(trial.got, _own_heading(case)), other_games=(right,))


def _own_heading(case: dict[str, Any]) -> str:
    files = [
        tr("The file {name} holds {text}.", name=name, text=shortened(repr(text)))
        for name, text in case["files"].items()
    ]
    if arguments := " ".join(case["argv"]):
        return sentences(*files, tr("Your program, with the arguments {arguments}:", arguments=arguments))
    return sentences(*files, tr("Your program:"))


def _models_heading(case: dict[str, Any]) -> str:
    if arguments := " ".join(case["argv"]):
        return tr("A right program, whose wording is its own, with the arguments {arguments}:", arguments=arguments)
    return tr("A right program, whose wording is its own:")
