"""Edits within one line: another test, number, variable or method."""

import ast
from collections.abc import Iterator

from hangman_lib.mending.drafts import Draft, Edit, at_line
from hangman_lib.mending.rewordings.names import calls, exchanged, other_targets, unknown_names
from hangman_lib.mending.rewordings.operators import conditions, operators
from hangman_lib.mending.rewordings.values import conversions, values


def rewordings(draft: Draft) -> Iterator[Edit]:
    for node in draft.nodes:
        if isinstance(node, ast.Assign):
            yield from at_line(node.lineno, other_targets(draft, node))
        elif isinstance(node, ast.FunctionDef) and draft.clues:
            yield from exchanged(draft, node)
        elif _is_prose(draft, node):
            continue
        elif isinstance(node, ast.expr) and not isinstance(getattr(node, "ctx", None), ast.Store):
            for kind in (conditions, values, calls, conversions):
                for rank, advice, text in kind(draft, node):
                    yield Edit(rank, node.lineno, advice, draft.replaced(node, text))
            yield from at_line(node.lineno, [*operators(draft, node), *unknown_names(draft, node)])


def _is_prose(draft: Draft, node: ast.AST) -> bool:
    match node, draft.parent[node]:
        case ast.Constant(value=str()), ast.Expr():
            return True
        case ast.Constant(value=str(text)), ast.Call(func=ast.Name(id="print" | "input")):
            return not draft.clues and not text.isidentifier()
    return False
