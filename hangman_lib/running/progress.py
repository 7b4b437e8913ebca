"""Tells a `while` loop that is stuck from one that is only slow: nothing changes that could make it end."""

import ast
from contextlib import suppress
from functools import lru_cache
from types import FrameType, FunctionType, ModuleType, NoneType

from hangman_lib.source.statements import UNPARSABLE


def state_of(loop: FrameType, source: str) -> list[object] | None:
    """Return the values on which the end of the loop at this frame's line hangs, or None if they cannot be known."""
    names = _deciding_names(source, loop.f_lineno)
    if names is None:
        return None
    variables = {**loop.f_globals, **loop.f_locals}
    return [_summary(variables.get(name)) for name in names]


def _summary(value: object) -> object:
    if type(value) in (int, float, bool, str, NoneType, FunctionType, ModuleType):
        return value
    if type(value) in (list, tuple, set, dict):
        return id(value), len(value)  # type: ignore[arg-type]
    return object()  # which equals nothing, since an object may have changed inside


@lru_cache(maxsize=32)
def _deciding_names(source: str, line: int) -> tuple[str, ...] | None:
    """Return the variables in the loop's conditions, and those from which it works them out."""
    with suppress(*UNPARSABLE, StopIteration):
        loop = next(node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.While) and node.lineno == line)
        nodes = list(ast.walk(loop))
        if any(isinstance(node, ast.Yield | ast.Try) for node in nodes):  # it may end with no condition of its own
            return None
        names = {name for node in nodes if isinstance(node, ast.While | ast.If) for name in _names(node.test)}
        assignments = [node for node in nodes if isinstance(node, ast.Assign | ast.AugAssign)]
        for _ in assignments:
            names |= {name for each in assignments if _names(each, ast.Store) & names for name in _names(each)}
        return tuple(names)
    return None


def _names(tree: ast.AST, use: type = ast.expr_context) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and isinstance(node.ctx, use)}
