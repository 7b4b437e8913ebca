"""Why a function left an argument as it was, when it should have changed it."""

import ast
from collections.abc import Iterator, Sequence

from hangman_lib.language import tr

CHANGING_METHODS = {"append", "extend", "insert", "remove", "pop", "sort", "reverse", "clear", "add", "update"}


def why_unchanged(nodes: Sequence[ast.AST]) -> str:
    functions = [node for node in nodes if isinstance(node, ast.FunctionDef)]
    if lines := [line for function in functions for line in _changes_in_place(function)]:
        return tr(
            "Line {line} can change it. So either that line is not reached, or one change undoes another, "
            "as when the same two items are swapped twice.",
            line=min(lines),
        )
    if any(isinstance(node, ast.Assign | ast.AugAssign | ast.Return) for node in nodes):
        return tr("Change it where it is: a new value, even under the same name, is a copy.")
    return ""


def _changes_in_place(function: ast.FunctionDef) -> Iterator[int]:
    """Yield the lines that alter an argument, or a part of one, and not a copy."""
    nodes, given = list(ast.walk(function)), {each.arg for each in function.args.args}
    for node in nodes:
        match node:
            case ast.Assign([ast.Name(name)], source) | ast.For(ast.Name(name), source):
                given = given | {name} if _owner(source) in given else given - {name}
    for node in nodes:
        match node:
            case ast.Subscript(whole, ctx=ast.Store() | ast.Del()) if _owner(whole) in given:
                yield node.lineno
            case ast.Call(ast.Attribute(whole, method)) if method in CHANGING_METHODS and _owner(whole) in given:
                yield node.lineno


def _owner(node: ast.expr) -> str:
    """Return `a` for `a[i][j]`. A slice is a copy, and has no owner."""
    while isinstance(node, ast.Subscript) and not isinstance(node.slice, ast.Slice):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""
