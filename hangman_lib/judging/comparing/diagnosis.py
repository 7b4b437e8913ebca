"""Names the misconception behind a function's wrong answers, from its behaviour alone."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from hangman_lib.judging.comparing.near_misses import cut_short, near_miss, odd_text
from hangman_lib.judging.comparing.oracle import Oracle
from hangman_lib.judging.comparing.trials import FILES, PRINTED, RETURNED, Same, Trial
from hangman_lib.judging.criteria import Function
from hangman_lib.language import N_, sentences, tr
from hangman_lib.running.cases import Outcome
from hangman_lib.values import Opaque, any_number_of_digits, is_known, is_unchanged, shown

# For each type: what to say of an answer that has it, and of one that should.
KINDS = {
    str: (N_("You return a string."), N_("The answer should be a string.")),
    bool: (N_("You return True or False."), N_("The answer should be True or False.")),
    list: (N_("You return a list."), N_("The answer should be a list.")),
    type(None): (N_("You return nothing."), N_("Your function should return nothing.")),
    **dict.fromkeys((int, float), (N_("You return a number."), N_("The answer should be a number."))),
}
OTHER_KIND = N_("You return a value of type {name}."), N_("The answer should be a value of type {name}.")
PRINTS = N_(
    "You print the answer instead of returning it. `print` only shows a value to a person; "
    "`return` hands it to the code that called your function."
)
UNCHANGED = N_("What you were given is unchanged.")


class Mistake(NamedTuple):
    message: str
    program: Function


class Symptom(NamedTuple):
    message: str
    shows: Callable[[Any, Any], bool]


class Diagnosis(NamedTuple):
    """Where it `is_exact`, it names the very mistake, and the learner needs no general advice beside it."""

    text: str = ""
    is_exact: bool = False


def only_prints(outcome: Outcome) -> bool:
    return outcome.value is None and not outcome.problem and bool(outcome.printed.strip())


def known_mistake(trials: Sequence[Trial], mistakes: Sequence[Mistake], same: Same, oracle: Oracle) -> str:
    """Return the message of a wrong program that does as the learner's does in every trial."""
    for message, program in mistakes:
        imitated = (trial._replace(expected=oracle.outcome(program, trial.arguments)) for trial in trials)
        if all(trial.is_right(lambda one, other: one == other or same(one, other)) for trial in imitated):
            return tr(message)
    return ""


def diagnose(trials: Sequence[Trial], symptoms: Sequence[Symptom], same: Same) -> Diagnosis:
    """Return the likeliest reason for the wrong answers among these calls. It may have no text."""
    unraised = [trial for trial in trials if trial.errors[1] and not trial.errors[0]]
    if unraised and all(_is_an_error(trial.got.value) for trial in unraised):
        return Diagnosis(tr("You `return` the error. Use `raise` instead, which stops the function."))
    wrong = [trial for trial in trials if not trial.is_right(same) and trial.errors == (None, None)]
    if not wrong:
        # With `print` for `return`, every call runs on into the `raise` at the end.
        prints = all(trial.errors[0] == "ValueError" for trial in trials) and _prints_answer(trials)
        return Diagnosis(tr(PRINTS), is_exact=True) if prints else Diagnosis()
    if (aspect := wrong[0].wrong_aspect(same)) != RETURNED:
        return Diagnosis(_shared_symptom(wrong, symptoms) or _about_effects(wrong, aspect))
    if all(trial.got.value == Opaque("builtin_function_or_method") for trial in wrong):
        return Diagnosis(
            tr("You return a method without calling it. Put round brackets after its name, as in `word.lower()`.")
        )
    if all(trial.got.value is None for trial in wrong):
        crashes = any(trial.errors[0] and not trial.errors[1] for trial in trials)  # which tells more
        return Diagnosis() if crashes else _about_none(wrong, always=all(trial.got.value is None for trial in trials))
    if unread := next((trial for trial in wrong if not is_known(trial.got.value)), None):
        return Diagnosis(_about_unread(*unread.values()))
    if message := _shared_symptom(wrong, symptoms):
        return Diagnosis(message)
    if message := near_miss(wrong):
        return Diagnosis(message, is_exact=True)
    return Diagnosis(
        cut_short(wrong)
        or odd_text(trials, wrong)
        or _about_constant(trials)
        or _about_kinds(*wrong[0].values(RETURNED))
    )


def _is_an_error(value: object) -> bool:
    return isinstance(value, Opaque) and value.kind.endswith(("Error", "Exception"))


def _about_unread(got: object, expected: object) -> str:
    """Of a value that we cannot read, we know only the type."""
    if isinstance(got, Opaque) and got.kind.startswith("huge"):
        return tr("Your answer is far larger than the right one, and too large to show.")
    if isinstance(got, Opaque):
        return _about_kinds(got, expected)
    return tr("Your answer holds a value that the check cannot read. Its type stands between `<` and `>` above.")


def _shared_symptom(wrong: Sequence[Trial], symptoms: Sequence[Symptom]) -> str:
    for message, shows in symptoms:
        with suppress(Exception):  # it was written for another make of answer
            if all(shows(*trial.values()) for trial in wrong):
                return tr(message)
    return ""


def _about_effects(wrong: Sequence[Trial], aspect: str) -> str:
    """For a function that should print, or change what it is given."""
    returns = any(trial.got.value is not None and trial.expected.value is None for trial in wrong)
    if aspect == PRINTED and not any(trial.got.printed for trial in wrong):
        instead = tr("This one should `print` its answer, and not return it.") if returns else ""
        return sentences(tr("Your function prints nothing."), instead)
    if aspect == FILES:
        return (
            ""
            if any(trial.got.files for trial in wrong)
            else tr('Your function writes no file. Use `open(name, "w")`.')
        )
    if aspect != PRINTED and all(is_unchanged(trial.got.arguments, trial.arguments) for trial in wrong):
        return tr(UNCHANGED)
    return ""


def _prints_answer(trials: Sequence[Trial]) -> bool:
    with any_number_of_digits():
        return any(trial.got.printed.strip() == str(trial.expected.value) for trial in trials)


def _about_none(wrong: Sequence[Trial], always: bool) -> Diagnosis:
    if any(only_prints(trial.got) for trial in wrong):
        return Diagnosis(tr(PRINTS), is_exact=True)
    if always:
        return Diagnosis(
            tr("Your function always gives back `None`, which means no value. It needs to `return` your answer.")
        )
    return Diagnosis(tr("For some calls you get `None`, as when a function ends without reaching a `return`."))


def _about_constant(trials: Sequence[Trial]) -> str:
    is_constant = len({shown(trial.answer) for trial in trials}) == 1
    return tr("Your function gave the same answer to every call that was tried.") if is_constant else ""


def _about_kinds(got: Any, expected: Any) -> str:
    own, right = (each.kind if isinstance(each, Opaque) else type(each).__name__ for each in (got, expected))
    if own == right or {own, right} == {"int", "float"}:
        return ""
    (has, _), (_, needs) = (KINDS.get(type(each), OTHER_KIND) for each in (got, expected))
    commas = tr("Commas between values make a tuple.") if own == "tuple" else ""
    return sentences(tr(has, name=own), commas, tr(needs, name=right))
