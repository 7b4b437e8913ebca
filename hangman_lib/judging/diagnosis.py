"""Names the misconception behind a function's wrong answers, from its behaviour alone."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from hangman_lib.judging.task import Function
from hangman_lib.running.evidence import Arguments, Opaque, Outcome, Problem

TYPE_NAMES = {str: "a string", bool: "True or False", list: "a list", int: "a number", float: "a number"}
PRINTS = (
    "You print the answer instead of returning it. `print` only shows a value to a person; "
    "`return` hands it to the code that called your function."
)


class Trial(NamedTuple):
    """One call of the learner's function, beside the same call of the model."""

    arguments: Arguments
    got: Outcome
    expected: Outcome

    @property
    def errors(self) -> tuple[str | None, str | None]:
        return (self.got.problem and self.got.problem.kind, self.expected.problem and self.expected.problem.kind)

    def is_right(self, same: Callable[[Any, Any], bool]) -> bool:
        got, expected = self.errors
        return got == expected and (got is not None or same(self.got.value, self.expected.value))


class Mistake(NamedTuple):
    message: str
    program: Function


class Symptom(NamedTuple):
    message: str
    shows: Callable[[Any, Any], bool]


def outcome_of(function: Function, arguments: Arguments) -> Outcome:
    """Return what one of our own functions does with `arguments`."""
    try:
        return Outcome(function(*arguments), "", arguments)
    except Exception as error:
        return Outcome(None, "", arguments, Problem(type(error).__name__))


def only_prints(outcome: Outcome) -> bool:
    return outcome.value is None and not outcome.problem and bool(outcome.printed.strip())


def diagnose(
    trials: Sequence[Trial], mistakes: Sequence[Mistake], symptoms: Sequence[Symptom], same: Callable[[Any, Any], bool]
) -> str:
    """Return the likeliest reason for the wrong answers among `trials`, or nothing."""
    for message, program in mistakes:
        if all(_alike(trial.got, outcome_of(program, trial.arguments), same) for trial in trials):
            return message
    unraised = [trial for trial in trials if trial.errors[1] and not trial.errors[0]]
    if unraised and all(isinstance(trial.got.value, Opaque) for trial in unraised):
        return "You `return` the error. Use `raise` instead, which stops the function."
    wrong = [trial for trial in trials if not trial.is_right(same) and trial.errors == (None, None)]
    if not wrong:
        # With `print` for `return`, every call runs on into the `raise` at the end.
        return PRINTS if all(trial.errors[0] == "ValueError" for trial in trials) and _prints_answer(trials) else ""
    if all(trial.got.value == Opaque("builtin_function_or_method") for trial in wrong):
        return "You return a method without calling it. Put round brackets after its name, as in `word.lower()`."
    if all(trial.got.value is None for trial in wrong):
        return _about_none(wrong, always=all(trial.got.value is None for trial in trials))
    for message, shows in symptoms:
        if all(shows(trial.got.value, trial.expected.value) for trial in wrong):
            return message
    if len({repr(trial.got.value) for trial in trials}) == 1:
        return "Your function gives the same answer whatever it is given. Work the answer out from its arguments."
    got, expected = _kind_of(wrong[0].got.value), _kind_of(wrong[0].expected.value)
    if got != expected:
        return f"You return {got}, but the answer should be {expected}."
    return ""


def _alike(got: Outcome, imitation: Outcome, same: Callable[[Any, Any], bool]) -> bool:
    return Trial((), got, imitation).is_right(lambda one, other: one == other or same(one, other))


def _prints_answer(trials: Sequence[Trial]) -> bool:
    return any(trial.got.printed.strip() == str(trial.expected.value) for trial in trials)


def _about_none(wrong: Sequence[Trial], always: bool) -> str:
    if any(only_prints(trial.got) for trial in wrong):
        return PRINTS
    if always:
        return "Your function returns nothing, which Python shows as `None`. End it with `return` and your answer."
    return "For some calls your function ends without reaching a `return`, so Python gives back `None`."


def _kind_of(value: Any) -> str:
    name = value.kind if isinstance(value, Opaque) else type(value).__name__
    return "nothing" if value is None else TYPE_NAMES.get(type(value), f"a value of type {name}")
