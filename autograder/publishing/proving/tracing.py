"""Makes a model report what happens in a run: which branches it takes, and how near each comparison comes."""

import ast
import math
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from autograder.publishing.proving.model import Model, blocks_of, is_placeholder

TRACER = "__tracer__"
NUMBERS = (int, float)
MOST_PAIRS = 200  # that are kept of one comparison in one run
MOST_ITEMS = 10_000_000  # that one range counts as

Pair = tuple[float, float]


class Standing(NamedTuple):
    """How a comparison's sides stood. `sign` is that of their difference.

    If they were within 1 of each other and one is a number of the model's, that is the `boundary`, since one comparison
    may serve a whole table.
    """

    comparison: int
    sign: int
    is_near: bool
    boundary: float | None


class Trace(NamedTuple):
    """What one run did. Branches and comparisons go by their numbers in the Tracer.

    `events` are the branches, each Standing, and whether texts were equal. `closest` has the sides that came nearest.
    A run `is_on_an_edge` if only a rounding error kept two sides apart.
    """

    events: frozenset[object]
    closest: dict[int, Pair]
    steps: int
    is_on_an_edge: bool


class Tracer:
    """`source` is the model with calls to this object, which it must be given under the name TRACER."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self.branches: dict[Any, int] = {node: number for number, node in enumerate(_branches_of(model))}
        self.comparisons: list[ast.expr] = []  # a chain is there once for each of its links
        self.gives_floats: set[ast.AST] = set()
        self._constants = {node.value for node in model.nodes if isinstance(node, ast.Constant)}
        self._sums = [node for node in model.nodes if isinstance(node, ast.BinOp) and _is_nested(node)]
        self._taken: list[int] = []
        self._lefts: dict[int, Any] = {}
        self._pairs: dict[int, list[Pair]] = {}
        self._ties: set[tuple[int, bool]] = set()
        self._items = 0
        self.take = self._taken.append
        self.source = model.source(self._probes())

    def branch_of(self, node: ast.AST) -> int | None:
        """Return the branch that a run takes on its way to `node`, or None if every run gets there."""
        return self.branches[node] if node in self.branches else self.branch_before(node)

    def branch_before(self, node: ast.AST) -> int | None:
        """As `branch_of`, but passing over one that starts at `node` itself."""
        if not (around := self._model.parents.get(node)):
            return None
        block: list[Any] = next((each for each in blocks_of(around) if node in each), [node])
        above = [each for each in block[: block.index(node)] if each in self.branches]
        return self.branches[above[-1]] if above else self.branch_of(around)

    def trace(self) -> Trace:
        """Return what has happened since this was last called."""
        events: set[object] = {*self._taken, *self._ties}
        closest, is_on_an_edge = {}, False
        for comparison, pairs in self._pairs.items():
            closest[comparison] = min(pairs, key=lambda pair: abs(pair[0] - pair[1]))
            for left, right in set(pairs):
                gap = left - right
                is_on_an_edge |= type(gap) is float and gap != 0 and math.isclose(left, right, abs_tol=1e-9)
                is_near = abs(gap) <= 1
                boundary = next(filter(self._constants.__contains__, (right, left)), None) if is_near else None
                events.add(Standing(comparison, (gap > 0) - (gap < 0), is_near, boundary))
        trace = Trace(frozenset(events), closest, len(self._taken) + self._items // 100, is_on_an_edge)
        self._items = 0
        for notes in (self._taken, self._pairs, self._ties):
            notes.clear()
        return trace

    # What the model calls. Each gives its value back.

    def left(self, comparison: int, value: Any) -> Any:
        self._lefts[comparison] = value
        return value

    def right(self, comparison: int, value: Any) -> Any:
        left = self._lefts[comparison]
        if type(left) in NUMBERS and type(value) in NUMBERS:
            pairs = self._pairs.setdefault(comparison, [])
            if (len(pairs) < MOST_PAIRS or left == value) and abs(left) < 1e300 > abs(value):
                pairs.append((left, value))
        elif type(left) is str:
            self._ties.add((comparison, left == value))
        return value

    def result(self, place: int, value: Any) -> Any:
        if type(value) is float:
            self.gives_floats.add(self._sums[place])
        return value

    def made(self, most: int, items: Any) -> Any:
        self._items += len(items[:most])
        return items

    def _probes(self) -> dict[ast.AST, Any]:
        probes: dict[ast.AST, Any] = {node: _call("result", place, node) for place, node in enumerate(self._sums)}
        bulk = [node for node in self._model.nodes if isinstance(node, ast.expr) and self._is_bulk(node)]
        probes |= {node: _call("made", MOST_ITEMS, node) for node in bulk}
        for node in self._model.nodes:
            for left, right in pairwise(_sides_of(node)):
                probes[left] = _call("left", len(self.comparisons), probes.get(left, left))
                probes[right] = _call("right", len(self.comparisons), probes.get(right, right))
                self.comparisons.append(node)  # type: ignore[arg-type]
        for node, number in self.branches.items():
            if isinstance(node, ast.stmt):
                probes[node] = [ast.Expr(_call("take", number)), node]
            else:
                probes[node] = ast.BoolOp(ast.Or(), [_call("take", number), probes.get(node, node)])
        return probes

    def _is_bulk(self, node: ast.AST) -> bool:
        """True for such as the `range` in `sum(range(n))`, which is work without a loop to count."""
        match node:
            case ast.Call(ast.Name("range")):
                return isinstance(self._model.parents[node], ast.Call)
            case ast.BinOp(ast.List(), ast.Mult()):
                return True
        return False


def _branches_of(model: Model) -> Iterator[ast.stmt | ast.expr]:
    """Yield each statement or expression that a run may pass by, though it reaches the one before."""
    for node in model.parents:
        for block in () if isinstance(node, ast.ClassDef) else blocks_of(node):
            lines = [each for each in block if not is_placeholder(each)]
            yield from lines[:1]
            yield from (line for above, line in pairwise(lines) if _may_leave(above))
        match node:
            case ast.IfExp(_, one, other):
                yield from (one, other)
            case ast.BoolOp(_, [_, *later]):
                yield from later
            case ast.ListComp(item) | ast.SetComp(item) | ast.GeneratorExp(item) | ast.DictComp(item):
                yield item


def _may_leave(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.If | ast.For | ast.While | ast.Try | ast.With | ast.Match)


def _sides_of(node: ast.AST) -> list[ast.expr]:
    match node:
        case ast.Compare(left, _, others):
            return [left, *others]
        case ast.Call(ast.Name("min" | "max"), [one, other], []) if ast.Starred not in (type(one), type(other)):
            return [one, other]
    return []


def _is_nested(node: ast.BinOp) -> bool:
    return isinstance(node.left, ast.BinOp) or isinstance(node.right, ast.BinOp)


def _call(method: str, number: int, *values: ast.expr) -> ast.Call:
    return ast.Call(ast.Attribute(ast.Name(TRACER), method), [ast.Constant(number), *values], [])
