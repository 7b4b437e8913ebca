"""Finds the use of a tool that a task forbids. A learner's own function, method or variable of that name is no use."""

import ast
from collections.abc import Collection, Iterator

from hangman_lib.source.call_graph import global_loads
from hangman_lib.source.problems import FORBIDDEN, Problem
from hangman_lib.source.statements import Kind, Statement, Statements
from hangman_lib.wording import shortened

LOOPS = dict.fromkeys((ast.For, ast.ListComp, ast.DictComp, ast.GeneratorExp), "for")
SYNTAX = {**LOOPS, ast.While: "while", ast.Set: "set", ast.Lambda: "lambda"}


def forbidden_use(tools: Collection[str], statements: Statements) -> Problem | None:
    """Return the first use, with the tool as its detail."""
    nodes = [node for statement in statements if statement.node for node in ast.walk(statement.node)]
    in_classes = (each for node in nodes if isinstance(node, ast.ClassDef) for each in node.body)
    methods = {each.name for each in in_classes if isinstance(each, ast.FunctionDef)}
    stored = {node.attr for node in nodes if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)}
    written = [each for each in statements if each.kind is not Kind.IMPORT]
    own = {name for each in written for name in each.binds if each.kind is Kind.DEFINITION or name not in each.loads}
    mentioned = {name for each in written for name in each.reads}
    for statement in statements:
        if statement.code and (statement.kind is not Kind.IMPORT or statement.binds & {*mentioned, "*"}):
            uses = [use for use in global_loads(statement.code) if use[1] not in own]
            uses += _written(statement, methods | stored)
            if found := sorted(use for use in uses if use[1] in tools):
                line, tool = found[0]
                return Problem(FORBIDDEN, tool, line, shortened(statement.cell.split("\n")[line - 1].strip()))
    return None


def _written(statement: Statement, own_attributes: set[str]) -> Iterator[tuple[int, str]]:
    nodes = list(ast.walk(statement.node)) if statement.node else []
    idle = [node.value for node in nodes if isinstance(node, ast.Expr)]  # `lst.sort` with no brackets does nothing
    for node in nodes:
        match node:
            case ast.Attribute(attr=name) if name not in own_attributes and node not in idle:
                yield node.lineno, name
            case ast.Import(names=names) | ast.ImportFrom(names=names):
                dotted = [getattr(node, "module", None) or "", *(alias.name for alias in names)]
                yield from ((node.lineno, part) for name in dotted for part in name.split("."))
            case ast.FunctionDef(name=name):
                calls = (each for each in ast.walk(node) if isinstance(each, ast.Call))
                yield from ((each.lineno, "recursion") for each in calls if getattr(each.func, "id", "") == name)
            case ast.SetComp():
                yield from ((node.lineno, tool) for tool in ("set", "for"))
            case ast.stmt() | ast.expr() if type(node) in SYNTAX:
                yield node.lineno, SYNTAX[type(node)]
