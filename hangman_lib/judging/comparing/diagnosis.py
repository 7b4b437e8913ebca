"""Names the misconception behind a function's wrong answers, from its behaviour alone."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from hangman_lib.judging.comparing.near_misses import near_miss, odd_text
from hangman_lib.judging.comparing.oracle import Oracle
from hangman_lib.judging.comparing.trials import FILES, PRINTED, RETURNED, Same, Trial
from hangman_lib.judging.criteria import Function
from hangman_lib.running.cases import Outcome
from hangman_lib.values import Opaque, any_number_of_digits, is_known, is_unchanged, shown

TYPE_NAMES = {str: "a string", bool: "True or False", list: "a list", int: "a number", float: "a number"}
PRINTS = (
    "You print the answer instead of returning it. `print` only shows a value to a person; "
    "`return` hands it to the code that called your function."
)


class Mistake(NamedTuple):
    message: str
    program: Function


class Symptom(NamedTuple):
    message: str
    shows: Callable[[Any, Any], bool]


def only_prints(outcome: Outcome) -> bool:
    return outcome.value is None and not outcome.problem and bool(outcome.printed.strip())


def known_mistake(trials: Sequence[Trial], mistakes: Sequence[Mistake], same: Same, oracle: Oracle) -> str:
    """Return the message of a wrong program that does as the learner's does in every trial."""
    for message, program in mistakes:
        imitated = (trial._replace(expected=oracle.outcome(program, trial.arguments)) for trial in trials)
        if all(trial.is_right(lambda one, other: one == other or same(one, other)) for trial in imitated):
            return message
    return ""


def diagnose(trials: Sequence[Trial], symptoms: Sequence[Symptom], same: Same) -> str:
    """Return the likeliest reason for the wrong answers among these calls, or nothing."""
    unraised = [trial for trial in trials if trial.errors[1] and not trial.errors[0]]
    if unraised and all(_is_an_error(trial.got.value) for trial in unraised):
        return "You `return` the error. Use `raise` instead, which stops the function."
    wrong = [trial for trial in trials if not trial.is_right(same) and trial.errors == (None, None)]
    if not wrong:
        # With `print` for `return`, every call runs on into the `raise` at the end.
        return PRINTS if all(trial.errors[0] == "ValueError" for trial in trials) and _prints_answer(trials) else ""
    if (aspect := wrong[0].wrong_aspect(same)) != RETURNED:
        return _shared_symptom(wrong, symptoms) or _about_effects(wrong, aspect)
    if all(trial.got.value == Opaque("builtin_function_or_method") for trial in wrong):
        return "You return a method without calling it. Put round brackets after its name, as in `word.lower()`."
    if all(trial.got.value is None for trial in wrong):
        return _about_none(wrong, always=all(trial.got.value is None for trial in trials))
    if unread := next((trial for trial in wrong if not is_known(trial.got.value)), None):
        return _about_unread(*unread.values())
    if message := _shared_symptom(wrong, symptoms) or near_miss(wrong) or odd_text(trials, wrong):
        return message
    if len({shown(trial.answer) for trial in trials}) == 1:
        return "Your function gave the same answer to every call that was tried."
    got, expected = _kind_of(wrong[0].got.value), _kind_of(wrong[0].expected.value)
    if got != expected:
        return f"You return {got}, but the answer should be {expected}."
    return ""


def _is_an_error(value: object) -> bool:
    return isinstance(value, Opaque) and value.kind.endswith(("Error", "Exception"))


def _about_unread(got: object, expected: object) -> str:
    """Of a value that we cannot read, we know only the type."""
    if isinstance(got, Opaque) and got.kind.startswith("huge"):
        return "Your answer is far larger than the right one, and too large to show."
    if isinstance(got, Opaque):
        return f"You return {_kind_of(got)}, but the answer should be {_kind_of(expected)}."
    return "Your answer holds a value that the check cannot read. Its type stands between `<` and `>` above."


def _shared_symptom(wrong: Sequence[Trial], symptoms: Sequence[Symptom]) -> str:
    for message, shows in symptoms:
        with suppress(Exception):  # it was written for another make of answer
            if all(shows(*trial.values()) for trial in wrong):
                return message
    return ""


def _about_effects(wrong: Sequence[Trial], aspect: str) -> str:
    """For a function that should print, or change what it is given."""
    returns = any(trial.got.value is not None and trial.expected.value is None for trial in wrong)
    if aspect == PRINTED and not any(trial.got.printed for trial in wrong):
        instead = " This one should `print` its answer, and not return it." if returns else ""
        return f"Your function prints nothing.{instead}"
    if aspect == FILES:
        return "" if any(trial.got.files for trial in wrong) else 'Your function writes no file. Use `open(name, "w")`.'
    if aspect != PRINTED and all(is_unchanged(trial.got.arguments, trial.arguments) for trial in wrong):
        advice = "Change it where it is: a new value, even under the same name, is a copy."
        return f"What you were given is unchanged. {advice}"
    return ""


def _prints_answer(trials: Sequence[Trial]) -> bool:
    with any_number_of_digits():
        return any(trial.got.printed.strip() == str(trial.expected.value) for trial in trials)


def _about_none(wrong: Sequence[Trial], always: bool) -> str:
    if any(only_prints(trial.got) for trial in wrong):
        return PRINTS
    if always:
        return "Your function always gives back `None`, which means no value. It needs to `return` your answer."
    return "For some calls you get `None`, as when a function ends without reaching a `return`."


def _kind_of(value: Any) -> str:
    name = value.kind if isinstance(value, Opaque) else type(value).__name__
    return "nothing" if value is None else TYPE_NAMES.get(type(value), f"a value of type {name}")
