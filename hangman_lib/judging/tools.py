"""Finds the use of a tool that a task forbids or requires. A learner's own thing of that name does not count."""

import ast
from collections.abc import Collection, Iterator

from hangman_lib.source.call_graph import global_loads
from hangman_lib.source.instruments import is_a_way_out
from hangman_lib.source.operators import OPERATORS, operators_in, text_variables
from hangman_lib.source.problems import FORBIDDEN, Problem
from hangman_lib.source.statements import Kind, Statement, Statements
from hangman_lib.wording import shortened

SYNTAX: dict[type, str] = {
    **dict.fromkeys((ast.ListComp, ast.DictComp, ast.GeneratorExp), "for comprehension"),
    **{ast.SetComp: "set for comprehension", ast.For: "for", ast.While: "while", ast.Set: "set", ast.Lambda: "lambda"},
    **{ast.Try: "try", ast.With: "with", ast.Yield: "yield", ast.YieldFrom: "yield", ast.If: "if", ast.IfExp: "if"},
}


def require_tools(tools: Collection[object]) -> None:
    """Raise ValueError unless each is a name, a construct or an operator."""
    if not tools:
        raise ValueError('name a tool, as in task.forbid("sorted")')
    for tool in tools:
        if not isinstance(tool, str) or not (tool.isidentifier() or tool in OPERATORS):
            example = 'task.forbid("sorted", "sort", "**")'
            raise ValueError(f"{tool!r} is not a name or an operator: name each tool by itself, as in {example}")
        for word in ("recursion", "comprehension"):
            if tool != word and tool.startswith(word[:7]):
                raise ValueError(f'write it as "{word}"')


def first_use(tools: Collection[str], statements: Statements) -> Problem | None:
    """Return the first use, with the tool as its detail."""
    nodes = [node for statement in statements if statement.node for node in ast.walk(statement.node)]
    in_classes = (each for node in nodes if isinstance(node, ast.ClassDef) for each in node.body)
    methods = {each.name for each in in_classes if isinstance(each, ast.FunctionDef)}
    stored = {node.attr for node in nodes if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)}
    written = [each for each in statements if each.kind is not Kind.IMPORT]
    own = {name for each in written for name in each.binds if each.kind is Kind.DEFINITION or name not in each.loads}
    mentioned = {name for each in written for name in each.reads}
    formats = text_variables(nodes)
    for statement in statements:
        if (
            statement.code
            and statement.node
            and (statement.kind is not Kind.IMPORT or statement.binds & {*mentioned, "*"})
        ):
            uses = [use for use in global_loads(statement.code) if use[1] not in own]
            uses += _written(statement, methods | stored)
            uses += operators_in(statement.node, formats)
            uses += [(statement.lines.start, "recursion")] if _recurses(statement, statements) else []
            if found := sorted(use for use in uses if use[1] in tools):
                line, tool = found[0]
                return Problem(FORBIDDEN, tool, line, shortened(statement.cell.split("\n")[line - 1].strip()))
    return None


def _recurses(statement: Statement, statements: Statements) -> bool:
    """True for a function that comes back to itself through others."""
    calls = {name: each.calls for each in statements if isinstance(each.node, ast.FunctionDef) for name in each.binds}
    reached = [name for name in statement.calls - statement.binds if name in calls]
    for name in reached:
        reached += [each for each in calls[name] if each in calls and each not in reached]
    return isinstance(statement.node, ast.FunctionDef) and bool(statement.binds & set(reached))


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
                yield from ((each.lineno, "recursion") for each in _mentions(name, node))
        if isinstance(node, ast.stmt | ast.expr) and not is_a_way_out(node):
            yield from ((node.lineno, tool) for tool in SYNTAX.get(type(node), "").split())


def _mentions(name: str, function: ast.FunctionDef) -> list[ast.expr]:
    """Return where a function calls itself, or hands itself to another such as `map`."""
    nodes = list(ast.walk(function))
    calls = [each for each in nodes if isinstance(each, ast.Call)]
    if [each.arg for each in function.args.args[:1]] == ["self"]:
        return [each for each in calls if ast.unparse(each.func) == f"self.{name}"]
    stored = (each.id for each in nodes if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store))
    is_hidden = name in {*stored, *(each.arg for each in nodes if isinstance(each, ast.arg))}
    used = (part for each in calls for part in (each.func, *each.args, *(named.value for named in each.keywords)))
    return [each for each in used if isinstance(each, ast.Name) and each.id == name and not is_hidden]
