"""Notes the values that the line of an error was working on, without running any more of the learner's code."""

import ast
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from inspect import getattr_static
from types import FrameType, FunctionType, MethodType, ModuleType
from typing import Any

from hangman_lib.source.problems import Culprit, written_culprits
from hangman_lib.source.statements import UNPARSABLE, heading_of, statement_at
from hangman_lib.values import plain, shown
from hangman_lib.wording import shortened

MOST_CULPRITS, LONGEST_VALUE, MOST_ITEMS = 6, 60, 200
SIZED = (str, list, tuple, dict, set)


def culprits_on(frame: FrameType, line: int, source: str) -> str:
    found = []
    for text, node in _expressions_on(line, source):
        with suppress(LookupError, TypeError):
            found.append(_culprit(text, _value_of(node, frame)))
    return written_culprits(found[:MOST_CULPRITS])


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
def _expressions_on(line: int, source: str) -> list[tuple[str, ast.expr]]:
    try:
        tree = ast.parse(source)
    except UNPARSABLE:
        return []
    statement = statement_at(line, tree)
    overwritten = statement.targets if isinstance(statement, ast.Assign) else [getattr(statement, "target", None)]
    nodes = (node for part in heading_of(statement) for node in _read_in(part))
    is_added_to = isinstance(statement, ast.AugAssign)
    return list({ast.unparse(node): node for node in nodes if is_added_to or node not in overwritten}.items())


def _read_in(node: ast.AST) -> Iterator[ast.expr]:
    for child in ast.iter_child_nodes(node):
        yield from _read_in(child)
    if isinstance(node, ast.Name | ast.Attribute | ast.Subscript):
        yield node
