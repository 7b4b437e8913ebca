"""Notes the values that the line of an error was working on, without running any more of the learner's code."""

import ast
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from inspect import getattr_static
from itertools import islice
from types import FrameType, FunctionType, MethodType, ModuleType, TracebackType
from typing import Any

from hangman_lib.source.places import expression_at, heading_of, statement_at, tree_of
from hangman_lib.source.problems import Culprit, Problem, written_culprits
from hangman_lib.source.statements import UNPARSABLE
from hangman_lib.values import plain, shown
from hangman_lib.wording import shortened

MOST_CULPRITS, LONGEST_VALUE, MOST_ITEMS = 6, 60, 200
SIZED = (str, list, tuple, dict, set)


def with_culprits(problem: Problem, traceback: TracebackType, source: str) -> Problem:
    """`traceback` ends at the learner's line, and `source` is the cell that has it."""
    frame, found = traceback.tb_frame, []
    positions = islice(frame.f_code.co_positions(), traceback.tb_lasti // 2, None)
    span = " ".join(map(str, next(positions, ())))
    for text, node in _expressions_at(problem.line, span, source):
        with suppress(LookupError, TypeError):
            found.append(_culprit(text, _value_of(node, frame)))
    return problem._replace(span=span, values=written_culprits(found[:MOST_CULPRITS]))


def _culprit(text: str, value: Any) -> Culprit:
    kind = type(value)
    size = len(value) if kind in SIZED else -1
    is_shown = kind in (int, float, bool, type(None)) or 0 <= size <= MOST_ITEMS
    return Culprit(text, kind.__name__, size, shortened(shown(plain(value)), LONGEST_VALUE) if is_shown else "")


def _value_of(node: ast.expr, frame: FrameType) -> Any:
    """Raise LookupError for what could only be found by running code."""
    match node:
        case ast.Constant(value):
            return value
        case ast.Name(name):
            return frame.f_locals[name] if name in frame.f_locals else frame.f_globals[name]
        case ast.Attribute(owner, name):
            return _attribute_of(_value_of(owner, frame), name)
        case ast.Subscript(owner, index):
            whole, key = _value_of(owner, frame), _value_of(index, frame)
            if type(whole) in SIZED and type(key) in (int, str):
                return whole[key]
    raise LookupError


def _attribute_of(owner: Any, name: str) -> Any:
    if isinstance(owner, ModuleType) or type(owner).__module__ == "builtins":
        raise LookupError
    try:
        found = getattr_static(owner, name)
    except AttributeError:
        raise LookupError from None
    if isinstance(found, property):
        raise LookupError
    return MethodType(found, owner) if isinstance(found, FunctionType) else found


@lru_cache(maxsize=64)
def _expressions_at(line: int, span: str, source: str) -> list[tuple[str, ast.expr]]:
    statement = statement_at(line, tree) if (tree := tree_of(source)) else None
    parts = [failing] if (failing := expression_at(span, statement)) else heading_of(statement)
    targets = statement.targets if isinstance(statement, ast.Assign) else [getattr(statement, "target", None)]
    overwritten = [] if isinstance(statement, ast.AugAssign) else targets
    if isinstance(statement, ast.For):  # whose items may be what its variables could not take
        parts.append(statement.iter)
    with suppress(*UNPARSABLE):  # not all that Python reads can be written back
        return list({ast.unparse(e): e for part in parts for e in _read_in(part) if e not in overwritten}.items())
    return []


def _read_in(node: ast.AST) -> Iterator[ast.expr]:
    for child in ast.iter_child_nodes(node):
        yield from _read_in(child)
    if isinstance(node, ast.Name | ast.Attribute | ast.Subscript):
        yield node
