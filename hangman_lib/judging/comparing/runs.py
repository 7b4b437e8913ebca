"""A case that is one run of a script. Compares how often it asks, how it ends, and the files that it leaves."""

from collections.abc import Sequence
from typing import Any

from hangman_lib.judging.comparing.oracle import case_of, files_written
from hangman_lib.judging.comparing.trials import FILES, VERBS, Trial
from hangman_lib.language import N_, ntr, sentences, tr
from hangman_lib.reporting.results import CallExample, Finding, GameExample
from hangman_lib.running.cases import Outcome
from hangman_lib.source.problems import EXITED, LIMITS, WAITING
from hangman_lib.values import shown
from hangman_lib.wording import shortened

# Translators: stands in a program's run where nothing is left to type.
END = N_("(the end of the input)")


def other_course(trial: Trial, has_status: bool, wants_a_message: bool) -> Finding | None:
    """Say how the run's questions or its ending differ. An exit is a normal end, unless the task `has_status`."""
    got, expected = (None if each == EXITED and not has_status else each for each in trial.errors)
    asks, wanted, typed = len(trial.got.prompts), len(trial.expected.prompts), len(trial.arguments["typed"])
    if expected == "EOFError" and asks >= wanted:  # the model is left asking too
        return None
    if got in LIMITS:
        return shown_run(tr("This run had to be stopped."), trial)._replace(problem=trial.got.problem)
    if trial.got.problem and got not in (None, EXITED, WAITING, "EOFError"):
        is_by_accident = "raise" not in trial.got.problem.code and expected == EXITED and wants_a_message
        if not expected or asks < wanted or is_by_accident:
            return shown_run(tr("This run ends in an error."), trial)._replace(problem=trial.got.problem)
    if asks > wanted > typed:
        message = tr("This run goes on asking after the end of the input. Catch `EOFError`, and leave the loop.")
    elif asks != wanted:
        message = sentences(
            ntr("This run asks for input {count} time.", "This run asks for input {count} times.", asks),
            ntr("It should ask {count} time.", "It should ask {count} times.", wanted),
        )
    elif got == "EOFError" and not expected:
        message = tr("At the end of the input, `input` raises `EOFError`. Catch it.")
    elif got and not expected:
        message = tr("This run ends with an error status, and should end normally.")
    elif expected and not trial.errors[0]:
        message = tr('This run should end with an error, as `sys.exit("a message")` does.')
    else:
        return None
    return shown_run(message, trial)


def about_idleness(trials: Sequence[Trial]) -> str:
    """Return advice if no run asks, shows or writes anything."""
    for trial in trials:
        got = trial.got
        if got.problem or got.prompts or "".join(got.screens) or files_written(trial.arguments, got):
            return ""
    return tr("Your program shows nothing. If your code is in a function, call it on the last line.")


def about_files(trial: Trial) -> Finding:
    got, expected = trial.values(FILES)
    name = next(name for name in (*expected, *got) if got.get(name) != expected.get(name))
    if name not in got and (others := [each for each in got if each not in expected]):
        return shown_run(tr("This run writes `{other}`, and should write `{name}`.", other=others[0], name=name), trial)
    if name not in got:
        return shown_run(tr("This run should write the file `{name}`.", name=name), trial)
    if name not in expected:
        return shown_run(tr("This run should not write the file `{name}`.", name=name), trial)
    example = CallExample(_own_heading(trial.arguments), shown(got[name]), shown(expected[name]), VERBS[FILES])
    return Finding(tr("This run leaves the wrong text in `{name}`.", name=name), example)


def shown_run(message: str, trial: Trial, turn: int | None = None) -> Finding:
    """Return the learner's run above the model's, with the screen of that `turn` marked, or else the last."""
    case = trial.arguments

    def example(outcome: Outcome, heading: str, marked: int) -> GameExample:
        inputs = (*case["typed"], *[tr(END)] * len(outcome.screens))[: len(outcome.screens) - 1]
        farewell = outcome.problem.detail if outcome.problem and outcome.problem.kind == EXITED else ""
        screens = (*outcome.screens[:-1], outcome.screens[-1] + farewell)
        return GameExample(heading, screens, inputs, marked, (), case_of(case))

    own = example(trial.got, _own_heading(case), len(trial.got.screens) - 1 if turn is None else turn)
    return Finding(message, own, other_games=(example(trial.expected, _models_heading(case), -1),))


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
