"""How wrong answers differ from the right ones, where all differ in one way. It holds for any task."""

import ast
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from hangman_lib.judging.comparing.trials import Trial
from hangman_lib.language import N_, ntr, tr
from hangman_lib.values import equal, shown

# What to say, if this makes every wrong answer right.
REPAIRS: list[tuple[str, Callable[[Any], Any]]] = [
    (
        N_(
            "The answer is right, but it is the one item of a list. "
            "Return the item itself, without the square brackets."
        ),
        lambda got: got[0] if type(got) is list and len(got) == 1 else ...,
    ),
    (
        N_('The items are right, but `str` of a list keeps its brackets and commas. `"".join(items)` leaves them out.'),
        lambda got: "".join(ast.literal_eval(got)) if got[0] == "[" else ...,
    ),
    (
        N_("The text is right, but you put quotation marks into it. Python only shows those around a string."),
        lambda got: got[1:-1] if got[0] == got[-1] in "'\"" else ...,
    ),
    (N_("The letters are right, but they should be small letters, and not capitals."), str.lower),
    (N_("The letters are right, but they should be capitals."), str.upper),
    (N_("The text is right, but for the spaces or line breaks at its ends."), str.strip),
    (N_("The number is right, but it is in a string. Return the number itself."), lambda got: float(got + "")),
    (N_("Where your answer is wrong, it is the right one backwards."), lambda got: got[::-1]),
    (N_("Where your answer is wrong, it has one piece too many, at its end."), lambda got: got[:-1]),
    (N_("Where your answer is wrong, it has one piece too many, at its start."), lambda got: got[1:]),
    (N_("Where your answer is wrong, it is one too large."), lambda got: got - 1 if type(got) is int else ...),
    (N_("Where your answer is wrong, it is one too small."), lambda got: got + 1 if type(got) is int else ...),
]


def near_miss(wrong: Sequence[Trial]) -> str:
    for message, repair in REPAIRS:
        with suppress(Exception):  # it is for another make of answer
            if all(equal(repair(trial.got.value), trial.expected.value) for trial in wrong):
                return tr(message)
    return ""


def cut_short(wrong: Sequence[Trial]) -> str:
    with suppress(TypeError, KeyError):  # it is for another make of answer
        if all(equal(trial.got.value, trial.expected.value[:-1]) for trial in wrong):
            return tr("Where your answer is wrong, it lacks only its last piece.")
        if all(equal(trial.got.value, trial.expected.value[1:]) for trial in wrong):
            return tr("Where your answer is wrong, it lacks only its first piece.")
    return ""


def odd_text(trials: Sequence[Trial], wrong: Sequence[Trial]) -> str:
    """Name what all the wrong strings have, and no right one."""
    if not all(type(trial.got.value) is type(trial.expected.value) is str for trial in wrong):
        return ""
    right = [trial.expected.value for trial in trials if type(trial.expected.value) is str]
    given = "".join(shown(trial.arguments).strip("()") for trial in trials)
    strange = [set(trial.got.value) - set("".join(right)) for trial in wrong]
    if all(any(map(str.isupper, each)) for each in strange) and not any(map(str.isupper, "".join(right) + given)):
        return tr("Your answer has capital letters, and no right answer does. To Python, `A` and `a` are different.")
    if len(lengths := set(map(len, right))) == 1 and all(len(trial.got.value) not in lengths for trial in wrong):
        return ntr(
            "The answer always has {count} character. Where yours is wrong, it has another number.",
            "The answer always has {count} characters. Where yours is wrong, it has another number.",
            lengths.pop(),
        )
    return ""


def hard_calls(trials: Sequence[Trial], wrong: Sequence[Trial], parameters: Sequence[str]) -> str:
    """Name what the calls that go wrong have in common, if plenty of the others lack it."""
    features: list[tuple[str, Callable[[Any], bool]]] = [
        (N_("In the calls that were tried, it goes wrong only when `{name}` is empty."), lambda value: len(value) == 0),
        (
            N_("In the calls that were tried, it goes wrong only when `{name}` is a tuple."),
            lambda value: type(value) is tuple,
        ),
        (
            N_("In the calls that were tried, it goes wrong only when `{name}` has a repeated letter."),
            lambda value: type(value) is str and value.isalpha() and len(set(value)) < len(value),
        ),
        (
            N_("In the calls that were tried, it goes wrong only when `{name}` has a repeated item."),
            lambda value: type(value) in (list, tuple) and len(set(value)) < len(value),
        ),
        (N_("In the calls that were tried, it goes wrong only when `{name}` is 0."), lambda value: value == 0),
        (N_("In the calls that were tried, it goes wrong only when `{name}` is negative."), lambda value: value < 0),
    ]
    for message, has in features:
        for place, name in enumerate(parameters):
            with suppress(Exception):  # it is for another make of argument
                lacking = sum(not has(trial.arguments[place]) for trial in trials)
                if wrong and lacking >= len(trials) / 3 and all(has(trial.arguments[place]) for trial in wrong):
                    return tr(message, name=name)
    return ""
