"""An author's model as a syntax tree with the line numbers of the author's file, and the changes made to it."""

import ast
import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from hangman_lib.judging.workshop import Workshop
from hangman_lib.wording import shortened

NOT_TESTED = "# not tested"
# An answer is given these, or they are not worked out, so no change to them is a learner's mistake.
LEFT_ALONE = ("annotation", "returns", "decorator_list", "format_spec", "pattern", "defaults", "kw_defaults")
SIGNS = (ast.expr_context, ast.operator, ast.unaryop, ast.boolop, ast.cmpop)  # each is shared by all its uses

Replacements = Mapping[ast.AST, ast.AST | list[ast.stmt]]


class Change(NamedTuple):
    """One edit of the model. `node` is where it is made, and `said` ends the sentence "An answer that ..."."""

    node: ast.stmt | ast.expr
    said: str
    replacements: Replacements

    @classmethod
    def of(cls, old: ast.expr, new: ast.expr) -> "Change":
        return cls(old, f"has {quoted(new)} in place of {quoted(old)}", {old: new})


class Model:
    """`source` is the part of the workshop's cell that is to be changed."""

    def __init__(self, workshop: Workshop, source: str) -> None:
        wanted = set(map(ast.dump, ast.parse(source).body))
        self.tree = ast.Module([each for each in ast.parse(workshop.source).body if ast.dump(each) in wanted], [])
        self.parents = dict(_with_parents(self.tree))
        self.nodes = [each for each in self.parents if isinstance(each, ast.stmt | ast.expr)]
        lines = enumerate(workshop.source.split("\n"), 1)
        self._untested = {number for number, line in lines if re.search(NOT_TESTED, line, re.IGNORECASE)}

    def source(self, replacements: Replacements) -> str:
        return ast.unparse(ast.fix_missing_locations(_copied(self.tree, replacements)))

    def outwards(self, node: ast.AST) -> Iterator[ast.AST]:
        """Yield the node, and then each that holds it."""
        while node in self.parents:
            yield node
            node = self.parents[node]

    def statement_of(self, node: ast.AST) -> ast.stmt:
        return next(each for each in self.outwards(node) if isinstance(each, ast.stmt))

    def is_excused(self, node: ast.AST) -> bool:
        """True if the author has said that this line, or one that it stands under, needs no case."""
        return any(getattr(each, "lineno", 0) in self._untested for each in self.outwards(node))


def quoted(node: ast.AST) -> str:
    """Return an expression, or the first line of a statement, as a message shows it."""
    first = ast.unparse(ast.fix_missing_locations(node)).partition("\n")[0]
    return f"`{shortened(first, 60)}`"


def blocks_of(node: ast.AST) -> list[list[ast.stmt]]:
    """Return the lists of statements that stand directly under `node`."""
    blocks = (getattr(node, field, None) for field in ("body", "orelse", "finalbody"))
    return [block for block in blocks if isinstance(block, list) and block]


def is_placeholder(statement: ast.stmt) -> bool:
    """True for a docstring, `pass`, and the body of a method that is left to a subclass."""
    match statement:
        case ast.Pass() | ast.Expr(ast.Constant()):
            return True
    return isinstance(statement, ast.Raise) and "NotImplementedError" in ast.unparse(statement)


def _with_parents(node: ast.AST) -> Iterator[tuple[ast.AST, ast.AST]]:
    for field, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST) and not isinstance(child, SIGNS) and field not in LEFT_ALONE:
                yield child, node
                yield from _with_parents(child)


def _copied(node: Any, replacements: Replacements) -> Any:
    """A replacement may hold the node that it replaces. A list of statements takes the place of one."""
    if isinstance(node, list):
        copies = [_copied(each, replacements) for each in node]
        return [part for each in copies for part in (each if isinstance(each, list) else [each])]
    if not isinstance(node, ast.AST) or isinstance(node, SIGNS):
        return node
    if node in replacements:
        return _copied(replacements[node], {old: new for old, new in replacements.items() if old is not node})
    return type(node)(**{field: _copied(value, replacements) for field, value in ast.iter_fields(node)})
