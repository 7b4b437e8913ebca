"""Finds a test of the learner's that can never fail."""

import ast
from collections.abc import Iterator

from hangman_lib.judging.causes.scene import Listing, called_by
from hangman_lib.language import tr


def idle_test_in(listing: Listing) -> str:
    return next(_idle_tests(listing), "")


def _idle_tests(listing: Listing) -> Iterator[str]:
    used = {each.id for each in listing.nodes if isinstance(each, ast.Name)} | set(map(called_by, listing.nodes))
    for node in listing.own:
        match node:
            case ast.Expr(ast.Compare()) | ast.Expr(ast.Call(ast.Name("print"), [ast.Compare()])):
                yield tr("Line {line} compares, but nothing fails if it is false. Use `assert`.", line=node.lineno)
            case ast.Assert(ast.Tuple([_, *_])):
                yield tr("The `assert` on line {line} always passes. Take the outer brackets off.", line=node.lineno)
            case ast.Assert(ast.Call(), ast.Constant(int() | float())):
                yield tr(
                    "On line {line}, what follows the comma is only a message. Compare with `==`.", line=node.lineno
                )
            case ast.FunctionDef(name) if not name.startswith("test") and name not in used and _asserts(node):
                yield tr("`{name}` is never run. The name of a test has to start with `test`.", name=name)


def _asserts(function: ast.FunctionDef) -> bool:
    return not function.decorator_list and any(isinstance(each, ast.Assert) for each in ast.walk(function))
