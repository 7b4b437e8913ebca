"""A criterion is a function of an examiner. It raises Failure if its rule is broken, and its docstring is the rule."""

import inspect
import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from hangman_lib.language import tr
from hangman_lib.reporting.abridging import abridged_finding
from hangman_lib.reporting.results import Finding, Result, State

Function = Callable[..., Any]
Test = Callable[[Any], None]


class Failure(Exception):
    """Raised by a criterion that does not hold. It still earns `share` of its points, which is below 1."""

    def __init__(self, finding: Finding, share: float = 0) -> None:
        self.finding, self.share = finding, share


class CannotTell(Exception):
    """Raised by a criterion that another fault hides. Its text says what has to work first."""


class Criterion(NamedTuple):
    id: str
    title: str
    points: float
    test: Test
    group: str = ""
    gate: bool = False  # if it fails, the later criteria are skipped
    needs_a_pass: bool = False  # doing nothing satisfies it, so it counts only beside another pass
    comes_last: bool = False

    @classmethod
    def of(cls, named: Function, points: float, test: Test) -> "Criterion":
        """Return a criterion with the name and the docstring of `named`."""
        title = " ".join((named.__doc__ or f"{named.__name__.replace('_', ' ').capitalize()}.").split())
        return cls(named.__name__, title, points, test)

    def result(self, state: State, finding: Finding | None = None) -> Result:
        return Result(
            self.id, tr(self.title), tr(self.group), self.points, state, finding and abridged_finding(finding)
        )


def results_of(criteria: Sequence[Criterion], examiner: object) -> Iterator[Result]:
    closed, any_passed = False, False
    for criterion in criteria:
        try:
            if closed or (criterion.needs_a_pass and not any_passed):
                raise CannotTell(tr("Not judged until the first rule holds."))
            criterion.test(examiner)
        except Failure as failure:
            closed = criterion.gate
            yield criterion.result("failed", failure.finding)._replace(share=failure.share)
        except CannotTell as reason:
            yield criterion.result("skipped", Finding(str(reason)))
        else:
            any_passed = any_passed or bool(criterion.points)
            yield criterion.result("passed")


def restated(test: Test, title: str, id_: str = "") -> Test:
    """Return a criterion's test under the title that a course's rules call for."""

    def again(examiner: object) -> None:
        test(examiner)

    again.__name__, again.__doc__ = id_ or test.__name__, title
    return again


def require_points(points: object) -> None:
    if type(points) not in (int, float) or not 0 < points < math.inf:  # type: ignore[operator]
        raise ValueError("give the points in brackets, as a number above 0: (points=1)")


def require_a_switch(value: object, name: str) -> None:
    if not isinstance(value, bool):
        raise ValueError(f"`{name}` must be True or False")


def require_parameters(function: Function | None, number: int, what: str, example: str) -> None:
    try:
        if function:
            inspect.signature(function).bind(*range(number))
    except TypeError:
        raise TypeError(f"{what} must be a function that takes {example}") from None
