"""Compares errors. One that the author defines goes by its name if the lesson gives that, and else by its base."""

import re
from typing import TYPE_CHECKING

from hangman_lib.source.problems import Problem

if TYPE_CHECKING:
    from hangman_lib.judging.brief import Brief

EXTENDS = r"sub-?clas|inherit|extend|deriv|kind of|based on|hered"


def as_asked(problem: Problem, brief: "Brief") -> Problem:
    """Return the model's error with the kind that is due: `ValueError`, `Overdrawn` or `Overdrawn(ValueError)`."""
    own, base = problem.own, problem.kind
    if not re.search(rf"\b{own}\b", brief.text):
        return problem
    with_both = (each for each in brief.sentences if own in each and base in each)
    has_base = f"{own}({base})" in brief.text or any(re.search(EXTENDS, each) for each in with_both)
    return problem._replace(kind=f"{own}({base})" if has_base and base != "Exception" else own)


def kinds_of(got: Problem | None, expected: Problem | None) -> tuple[str | None, str | None]:
    """Return the two kinds of error, which are equal if `got` is the error that was asked for."""
    if got and expected and got.own and expected.kind in (got.own, f"{got.own}({got.kind})"):
        return expected.kind, expected.kind
    return got and got.kind, expected and expected.kind
