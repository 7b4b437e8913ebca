"""An edit can fit the cases that it was found on by luck. This tries it on many others."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import Any

from hangman_lib.judging.comparing.caller import Caller
from hangman_lib.judging.comparing.oracle import CaseSet
from hangman_lib.judging.task import Task
from hangman_lib.running.cases import Arguments
from hangman_lib.values import written

WANTED = 150  # different cases to draw
FEWEST, FEWEST_FOR_A_SLIP = 20, 6  # that prove any edits, and one likely edit that mends everything
MOST_SEEDS = 25
MARGIN = 3  # by which a made-up number may lie outside those of the task's own cases

Fresh = dict[str, tuple[CaseSet, Arguments]]  # by the case as it is written


def fresh_cases(task: Task, visible: Caller) -> tuple[list[tuple[CaseSet, Arguments]], int]:
    """Return cases other than the visible ones, and how many there are with those."""
    cases = _cases_of(visible)
    known = len(cases)
    for seed in range(MOST_SEEDS):
        if len(cases) < known + WANTED and (caller := task.caller_for(visible.subject, f"mend {seed}")):
            cases |= _cases_of(caller)
    if len(cases) < WANTED:
        cases |= {written(case): (case_set, case) for case_set, case in _made_up(visible)}
    return list(cases.values())[known:], len(cases)


def holds_on(cases: Sequence[tuple[CaseSet, Arguments]], caller: Caller) -> bool:
    """True if each set of cases that the function passes is still passed with these."""
    claimed = [(case_set, case) for case_set, case in cases if caller.passes(case_set)]
    trials = caller.attempts([case for _, case in claimed])
    return all(trial.is_right(case_set.same) for (case_set, _), trial in zip(claimed, trials, strict=True))


def _cases_of(caller: Caller) -> Fresh:
    return {written(case): (case_set, case) for case_set, cases in caller.cases.items() for case in cases}


def _made_up(caller: Caller) -> Iterator[tuple[CaseSet, Arguments]]:
    """Yield calls that look like the task's own, and that it has an answer to. An answer key has none."""
    random = Random(0)
    for case_set, cases in caller.cases.items():
        cases = [case for case in cases if type(case) is tuple]
        for _ in range(2 * WANTED // len(caller.cases) if cases else 0):
            with suppress(Exception):  # an author's `valid` need not foresee such a call
                if caller.spec.promises(case := _like(cases, random, is_record=True)):
                    yield case_set, case


def _like(examples: Sequence[Any], random: Random, is_record: bool = False) -> Any:
    """Return a value of the make of one of `examples`, with parts taken from all of them."""
    one = random.choice(examples)
    kind = type(one)
    alike = [each for each in examples if type(each) is kind]
    if kind is int or kind is float:
        low, high = min(alike) - MARGIN * (min(alike) < 0), max(alike) + MARGIN
        return random.randint(low, high) if kind is int else round(random.uniform(low, high), 2)
    if kind is tuple and (is_record or len(set(map(len, alike))) == 1):
        return tuple(_like(column, random) for column in zip(*(e for e in alike if len(e) == len(one)), strict=True))
    if kind is dict:
        return dict(_like([list(each.items()) for each in alike], random))
    if kind not in (str, list, tuple, set) or not one or (kind is str and random.random() < 0.5):
        return one
    parts = [part for each in alike for part in each]
    if kind is str:
        return "".join(random.choices(parts, k=len(one)))
    items = [_like(parts, random) for _ in one]
    with suppress(TypeError):
        items = sorted(items) if all(list(each) == sorted(each) for each in alike) else items
    return kind(items)
