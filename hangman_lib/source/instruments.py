"""Rewrites a learner's syntax tree so that the running code reports to us. Line numbers stay as they were."""

import ast
import copy
from collections.abc import Iterable
from typing import Any, TypeVar

# The names under which instrumented code finds `Guard.tick`, `Guard.loop`, `Guard.idle` and `Planter.see`.
TICK, LOOP, IDLE, SEE = "__tick__", "__loop__", "__idle__", "__see__"

DRAWS = {"choice", "choices", "sample", "randint", "randrange", "random", "randbelow", "integers", "uniform"}
DRAWN = " drawn"  # ends the name of a site that calls one of them
WHOLE = " whole"  # in the name of a site that is all of an assigned value, which is where a number is final
FIXED = " fixed"

Loop = ast.For | ast.While
New = TypeVar("New", bound=ast.stmt)


def add_ticks(parts: Iterable[ast.AST]) -> None:
    """Put a tick into every loop, function and `except` handler, and a way out into every loop that only counts."""
    idle: set[ast.AST] = set()
    for node in parts:  # outer ones first
        match node:
            case ast.While() | ast.For():
                if node not in idle and _only_counts(node):
                    nest = [part for part in ast.walk(node) if isinstance(part, Loop)]
                    idle.update(nest)
                    _add_ways_out(nest)
                node.body.insert(0, _count(LOOP, node.lineno))
            case ast.FunctionDef() | ast.ExceptHandler():
                has_docstring = isinstance(node, ast.FunctionDef) and ast.get_docstring(node, clean=False) is not None
                node.body.insert(has_docstring, _count(TICK, node.lineno))
            case ast.comprehension():
                node.ifs.insert(0, _count(TICK, node.iter.lineno).value)


def _count(name: str, line: int) -> ast.Expr:
    place: dict[str, Any] = {"lineno": line, "end_lineno": line, "col_offset": 0, "end_col_offset": 0}
    return ast.Expr(ast.Call(ast.Name(name, ast.Load(), **place), [], [], **place), **place)


def _only_counts(node: ast.stmt) -> bool:
    """True for a statement that is sure to end, and does nothing but work on plain variables."""
    match node:
        case ast.For(iter=ast.Call(func=ast.Name(id="range"), args=bounds), body=body):
            return all(map(_is_arithmetic, bounds)) and all(map(_only_counts, body))
        case ast.While(test=ast.Compare(left=ast.Name(id=name), ops=[order], comparators=[bound]), body=body):
            towards = ast.Sub if isinstance(order, ast.Gt | ast.GtE) else ast.Add
            steps = [_step_of(name, statement) for statement in body]
            return towards in steps and _is_arithmetic(bound) and all(map(_only_counts, body))
        case ast.While(test=ast.Name(id=name), body=body):
            return ast.Sub in [_step_of(name, statement) for statement in body] and all(map(_only_counts, body))
        case ast.Assign(targets=[ast.Name()], value=value) | ast.AugAssign(target=ast.Name(), value=value):
            return _is_arithmetic(value)
        case ast.Expr(value=value):
            return _is_arithmetic(value)
    return isinstance(node, ast.Pass | ast.Continue)


def _is_arithmetic(node: ast.expr) -> bool:
    called = (ast.unparse(part.func) for part in ast.walk(node) if isinstance(part, ast.Call))
    return all(name in ("abs", "int", "pow", "sqrt") or name.startswith("math.") for name in called)


def _step_of(name: str, node: ast.stmt) -> type[ast.operator] | None:
    match node:
        case (
            ast.AugAssign(target=ast.Name(id=target), op=step, value=ast.Constant(value=size))
            | ast.Assign(targets=[ast.Name(id=target)], value=ast.BinOp(ast.Name(), step, ast.Constant(value=size)))
        ) if target == name and size:
            return type(step)
    return None


def _add_ways_out(nest: list[Loop]) -> None:
    for loop in nest:
        loop.body.insert(0, _at(loop, ast.If(_call(IDLE, ast.Constant(False)), [ast.Break()], [])))
    # A `break` passes over the `else`, so the count is put back on both ways out of the outermost loop.
    done = _at(nest[0], ast.Expr(_call(IDLE, ast.Constant(True))))
    nest[0].orelse.append(done)
    way_out = nest[0].body[0]
    assert isinstance(way_out, ast.If)
    way_out.body.insert(0, done)


def is_a_way_out(node: ast.AST) -> bool:
    """True for an `if` that `add_ticks` put in, and the learner never wrote."""
    match node:
        case ast.If(test=ast.Call(func=ast.Name(id=name))):
            return name == IDLE
    return False


class Sites(ast.NodeTransformer):
    """Passes each value that might be a game's secret through `Planter.see`, with a name for its place."""

    def __init__(self, filename: str) -> None:
        self._filename = filename

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        if isinstance(node.func, ast.Name) and node.func.id in (TICK, LOOP, IDLE, "print", "input", "len", "range"):
            return node
        node.args = [self._if_written_out(argument) for argument in node.args]
        for keyword in node.keywords:
            keyword.value = self._if_written_out(keyword.value)
        return self._seen(node)

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        self.generic_visit(node)
        return self._seen(node) if isinstance(node.ctx, ast.Load) else node

    def visit_arguments(self, node: ast.arguments) -> ast.AST:
        self.generic_visit(node)
        node.defaults = [self._if_written_out(default) for default in node.defaults]
        return node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        self.generic_visit(node)
        node.value = node.value and self._if_written_out(node.value)
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        self.generic_visit(node)
        node.value = node.value and self._assigned(node.value)
        return node

    def visit_Assign(self, node: ast.Assign) -> list[ast.stmt]:
        self.generic_visit(node)
        node.value = self._assigned(node.value)
        unpacked = (target for target in node.targets if isinstance(target, ast.Tuple))
        return [node, *(again for target in unpacked for again in self._rebound(target))]

    def visit_For(self, node: ast.For) -> ast.AST:
        self.generic_visit(node)
        node.body[:0] = self._rebound(node.target)
        return node

    def visit_While(self, node: ast.While) -> list[ast.stmt]:
        """A loop that draws until it likes the value may like none of ours, so the value is seen after it too."""
        tested = {part.id for part in ast.walk(node.test) if isinstance(part, ast.Name)}
        first = next((each for each in node.body if isinstance(each, ast.Assign)), None)
        self.generic_visit(node)
        is_drawn_first = isinstance(node.test, ast.Constant) and first in node.body[:2]
        match first:
            case ast.Assign(targets=[ast.Name(id=name) as target]) if name in tested or is_drawn_first:
                return [node, *self._rebound(target)]
        return [node]

    def _assigned(self, node: ast.expr) -> ast.expr:
        return self._seen(self._if_written_out(node), WHOLE + FIXED * isinstance(node, ast.Constant))

    def _if_written_out(self, node: ast.expr) -> ast.expr:
        match node:
            case ast.Constant(value=str(text)) if len(text) > 2 and text.replace(" ", "").isalpha():
                return self._seen(node)
            case ast.List(elts=[ast.Constant(value=str(letter)), *_]) if len(letter) == 1:
                return self._seen(node)
            case ast.IfExp():
                node.body, node.orelse = self._if_written_out(node.body), self._if_written_out(node.orelse)
        return node

    def _rebound(self, target: ast.expr) -> list[ast.stmt]:
        """Return `name = name`, seen on the way, for what a loop or an unpacking binds."""
        again: list[ast.stmt] = []
        for part in target.elts if isinstance(target, ast.Tuple) else [target]:
            if isinstance(part, ast.Name | ast.Attribute):
                read = copy.copy(part)
                read.ctx = ast.Load()
                again.append(_at(part, ast.Assign([part], self._seen(read))))
        return again

    def _seen(self, node: ast.expr, kind: str = "") -> ast.expr:
        site = f"{self._filename} {node.lineno} {node.col_offset} {node.end_lineno} {node.end_col_offset}{kind}"
        functions = (part.func for part in ast.walk(node) if type(part) is ast.Call)
        called = {getattr(each, "attr", getattr(each, "id", "")) for each in functions}
        if called & DRAWS:
            site += DRAWN
        return ast.fix_missing_locations(ast.copy_location(_call(SEE, ast.Constant(site), node), node))


def _call(name: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(name, ast.Load()), list(arguments), [])


def _at(place: ast.stmt | ast.expr | ast.excepthandler, node: New) -> New:
    node.lineno = node.end_lineno = place.lineno
    node.col_offset = node.end_col_offset = 0
    return ast.fix_missing_locations(node)
