"""Finds, in a cell's syntax tree, the statement and the expression at which an error happened."""

import ast
from contextlib import suppress

from hangman_lib.source.statements import UNPARSABLE, without_magics


def tree_of(cell: str) -> ast.Module | None:
    for text in (cell, without_magics(cell)):
        with suppress(*UNPARSABLE):
            return ast.parse(text)
    return None


def statement_at(line: int, tree: ast.AST) -> ast.stmt | None:
    """Return the innermost statement on that line."""
    around = [e for e in ast.walk(tree) if isinstance(e, ast.stmt) and e.lineno <= line <= (e.end_lineno or 0)]
    return around[-1] if around else None


def heading_of(statement: ast.stmt | None) -> list[ast.AST]:
    """Return its parts, without the blocks under it."""
    parts = ast.iter_child_nodes(statement) if statement else ()
    return [each for each in parts if not isinstance(each, ast.stmt | ast.excepthandler)]


def expression_at(span: str, statement: ast.stmt | None) -> ast.expr | None:
    """`span` has its first and last lines, and then its first and last columns."""
    nodes = (node for part in heading_of(statement) for node in ast.walk(part) if isinstance(node, ast.expr))
    return next((e for e in nodes if f"{e.lineno} {e.end_lineno} {e.col_offset} {e.end_col_offset}" == span), None)
