"""Tells a wrong program that the cases miss from a change that changes nothing: only the first has an input to show.

No warning is given without one.
"""

import ast
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property, partial
from typing import Any

from autograder.publishing.proving import nearby
from autograder.publishing.proving.harnesses.base import Harness
from autograder.publishing.proving.pinning import LONGEST_PINNED, Attempt
from autograder.publishing.proving.pool import Pool
from autograder.publishing.proving.tracing import Pair, Trace
from hangman_lib.values import shown

MOST_EXAMPLES, MOST_VARIED = 80, 5


class Evidence:
    def __init__(self, harness: Harness, pools: Sequence[Pool]) -> None:
        self._harness, self._pools = harness, pools
        self._traces: dict[str, Trace | None] = {}
        self._at_the_boundary = cache(self._find_at_the_boundary)

    def against(self, attempt: Attempt) -> str:
        """Return sentences that show it to be wrong, or nothing."""
        for example in self._worth_trying(attempt):
            if found := attempt.variant.evidence(example):
                return found
        return attempt.variant.unnoticed

    def _worth_trying(self, attempt: Attempt) -> Iterator[Any]:
        """A made-up input may break a promise of the lesson, so each is one that the changed line itself speaks of."""
        model, node = self._harness.model, attempt.change.node
        statement = model.statement_of(node)
        for number, comparison in enumerate(self._harness.tracer.comparisons):
            if model.statement_of(comparison) is statement:
                yield from self._at_the_boundary(number)
        reaching = [case for case, trace in self._examples if attempt.branch in (None, *trace.events)][:MOST_VARIED]
        if isinstance(node, ast.BinOp | ast.AugAssign):
            yield from self._varied(reaching, nearby.nudged)
        if isinstance(node, ast.Assign | ast.Expr):
            yield from self._varied(reaching, nearby.disordered)
        yield from self._untried

    def _find_at_the_boundary(self, comparison: int) -> list[Any]:
        """Vary examples that take different courses, as another test may hide this one."""
        by_course = {trace.events: case for case, trace in self._examples[::-1] if comparison in trace.closest}
        cases = sorted(by_course.values(), key=lambda case: len(shown(case)))
        sides_on = partial(self._sides_on, comparison)
        spread = cases[:: max(1, len(cases) // MOST_VARIED)]
        found = self._varied(spread, partial(nearby.at_a_boundary, sides_on=sides_on, lowest=self._lowest))
        return list({shown(each): each for each in found if sides_on(each)}.values())

    def _varied(self, examples: Sequence[Any], vary: Callable[[Any], Iterator[Any]]) -> Iterator[Any]:
        made = (self._harness.made_whole(each, origin) for origin in examples for each in vary(origin))
        return (each for each in made if each is not None)

    def _sides_on(self, comparison: int, example: Any) -> Pair | None:
        trace = self._trace_of(example)
        return trace.closest.get(comparison) if trace and not trace.is_on_an_edge else None

    def _trace_of(self, example: Any) -> Trace | None:
        if (text := shown(example)) not in self._traces:
            self._traces[text] = self._harness.trace_of(example)
        return self._traces[text]

    @cached_property
    def _examples(self) -> list[tuple[Any, Trace]]:
        """The shortest first."""
        most = MOST_EXAMPLES // len(self._pools)
        entries = [(pool.criterion, each) for pool in self._pools for each in pool.telling()[:most]]
        cases = [(criterion, each.case) for criterion, each in entries if len(each.text) <= LONGEST_PINNED]
        examples = sorted(self._harness.examples(cases), key=lambda each: len(shown(each)))[:MOST_EXAMPLES]
        return [(each, trace) for each in examples if (trace := self._trace_of(each))]

    @cached_property
    def _untried(self) -> list[Any]:
        by_course = {trace.events: case for case, trace in self._examples[::-1]}
        return self._harness.untried(sorted(by_course.values(), key=lambda case: len(shown(case)))[: 3 * MOST_VARIED])

    @cached_property
    def _lowest(self) -> float:
        return nearby.lowest_in([case for case, _ in self._examples])
