"""Lists the changes that give a model one of a beginner's faults. Some turn out to change nothing."""

import ast
from collections.abc import Iterator
from itertools import takewhile

from autograder.publishing.proving.model import Change, Model, blocks_of, is_placeholder, quoted

BOUNDARIES: dict[type, type] = {ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt}
SWAPS: dict[type, type] = {
    **{ast.Add: ast.Sub, ast.Sub: ast.Add, ast.Mult: ast.Add, ast.Pow: ast.Mult},
    **{ast.Div: ast.FloorDiv, ast.FloorDiv: ast.Div, ast.Mod: ast.FloorDiv, ast.And: ast.Or, ast.Or: ast.And},
    **{ast.Eq: ast.NotEq, ast.NotEq: ast.Eq, ast.In: ast.NotIn, ast.NotIn: ast.In},
    **{ast.Lt: ast.Gt, ast.Gt: ast.Lt, ast.LtE: ast.GtE, ast.GtE: ast.LtE},
}
OPPOSITES = {"min": "max", "max": "min", "any": "all", "all": "any"}
DROPPED = (ast.Assign, ast.AugAssign, ast.Expr, ast.Return, ast.Raise, ast.Break, ast.Continue, ast.Delete)


def wrong_changes(model: Model) -> list[Change]:
    """Those that the fewest cases would show come first."""
    makers = (_moved_boundaries, _dropped_branches, _moved_numbers, _dropped_lines, _swaps, _moves_into_a_loop)
    return [change for maker in makers for node in model.nodes for change in maker(node, model)]


def _moved_boundaries(node: ast.AST, model: Model) -> Iterator[Change]:
    match node:
        case ast.Compare():
            yield from _other_comparisons(node, BOUNDARIES)
        case ast.Call(ast.Name("range") as function, ends):
            for place, end in enumerate(ends[:2]):
                for step in (-1, 1):
                    moved = [*ends[:place], _plus(end, step), *ends[place + 1 :]]
                    yield Change.of(node, ast.Call(function, moved, []))


def _moved_numbers(node: ast.AST, model: Model) -> Iterator[Change]:
    if not isinstance(node, ast.Constant) or type(node.value) not in (int, float):
        return
    around = model.parents[node]
    if isinstance(around, ast.Call) and ast.unparse(around.func) in ("range", "exit", "sys.exit"):
        return
    for step in (-1, 1):
        moved = _plus(node, step)
        yield Change(node, f"has {quoted(moved)} in place of {quoted(node)} in {quoted(around)}", {node: moved})


def _swaps(node: ast.AST, model: Model) -> Iterator[Change]:
    match node:
        case ast.Compare():
            yield from _other_comparisons(node, SWAPS)
        case ast.BinOp(left, operator, right) if type(operator) in SWAPS:
            yield Change.of(node, ast.BinOp(left, SWAPS[type(operator)](), right))
        case ast.BoolOp(operator, parts):
            yield Change.of(node, ast.BoolOp(SWAPS[type(operator)](), parts))
        case ast.Call(ast.Name(name), arguments, keywords) if name in OPPOSITES:
            yield Change.of(node, ast.Call(ast.Name(OPPOSITES[name]), arguments, keywords))
        case ast.AugAssign(target, operator, value) if type(operator) in SWAPS:
            for new in (ast.AugAssign(target, SWAPS[type(operator)](), value), ast.Assign([target], value)):
                yield Change(node, f"has {quoted(new)} in place of {quoted(node)}", {node: new})


def _dropped_branches(node: ast.AST, model: Model) -> Iterator[Change]:
    match node:
        case ast.If(test, body, otherwise):
            yield Change(test, f"has no branch for {quoted(test)}", {node: otherwise or [ast.Pass()]})
            yield Change(test, f"takes {quoted(test)} to be always true", {node: body})
        case ast.While(test, body, []) if not isinstance(test, ast.Constant):
            once = ast.While(test, [*body, ast.Break()], [])
            yield Change(test, f"has `if` in place of `while` before {quoted(test)}", {node: once})
        case ast.IfExp(_, one, other):
            yield from (Change.of(node, one), Change.of(node, other))
        case ast.comprehension(ifs=tests):
            yield from (Change(each, f"leaves out the test {quoted(each)}", {each: ast.Constant(1)}) for each in tests)
        case ast.BoolOp(operator, parts):
            for part in parts:
                rest = [each for each in parts if each is not part]
                yield Change.of(node, ast.BoolOp(operator, rest) if rest[1:] else rest[0])
        case ast.Call(ast.Name("min" | "max"), [one, other], []):
            yield from (Change.of(node, one), Change.of(node, other))
        case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
            yield from (change for each in node.generators for change in _dropped_branches(each, model))


def _dropped_lines(node: ast.AST, model: Model) -> Iterator[Change]:
    if isinstance(node, DROPPED) and not is_placeholder(node):
        yield Change(node, f"leaves out {quoted(node)}", {node: ast.Pass()})


def _moves_into_a_loop(node: ast.AST, model: Model) -> Iterator[Change]:
    """What sets a loop up moves to its start, and what reports on it moves to its end."""
    if not isinstance(node, ast.For | ast.While):
        return
    block = next(each for each in blocks_of(model.parents[node]) if node in each)
    above, below = block[: block.index(node)], block[block.index(node) + 1 :]
    first, last = node.body[0], node.body[-1]
    for line in takewhile(lambda each: isinstance(each, ast.Assign), reversed(above)):
        yield Change(line, f"has {quoted(line)} again inside the loop below it", {first: [line, first]})
    for line in takewhile(lambda each: isinstance(each, DROPPED), below):
        if not isinstance(last, ast.Return | ast.Raise | ast.Break | ast.Continue):
            moved = ast.parse(ast.unparse(line)).body[0]  # a copy, as `line` itself is replaced
            yield Change(node, f"has {quoted(line)} inside this loop", {last: [last, moved], line: ast.Pass()})


def _other_comparisons(node: ast.Compare, others: dict[type, type]) -> Iterator[Change]:
    for place, operator in enumerate(node.ops):
        if type(operator) in others:
            operators = [*node.ops[:place], others[type(operator)](), *node.ops[place + 1 :]]
            yield Change.of(node, ast.Compare(node.left, operators, node.comparators))


def _plus(node: ast.expr, step: int) -> ast.expr:
    match node:
        case ast.Constant(int() | float() as number):
            moved = round(number + step, 12)
            return ast.Constant(moved) if moved >= 0 else ast.UnaryOp(ast.USub(), ast.Constant(-moved))
        case ast.BinOp(left, ast.Add() | ast.Sub() as sign, ast.Constant(1)) if isinstance(sign, ast.Add) == (step < 0):
            return left
    return ast.BinOp(node, ast.Add() if step > 0 else ast.Sub(), ast.Constant(1))
