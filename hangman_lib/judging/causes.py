"""Adds the reason for a failure where the code shows it, and its behaviour cannot."""

import ast
import re
from collections.abc import Iterator, Sequence

from hangman_lib.judging.comparing.diagnosis import UNCHANGED
from hangman_lib.language import sentences, tr
from hangman_lib.reporting.results import Finding, Report
from hangman_lib.source.program import Program

SPECIAL_METHODS = """init str repr eq ne lt le gt ge len add sub mul truediv neg abs iter next contains getitem setitem
    call bool hash int float""".split()
CHANGING_METHODS = {"append", "extend", "insert", "remove", "pop", "sort", "reverse", "clear", "add", "update"}


def with_causes(report: Report, program: Program) -> Report:
    if not report.failures:
        return report
    nodes = [node for each in program.statements if each.node for node in ast.walk(each.node)]

    def explained(finding: Finding | None) -> Finding | None:
        if finding and finding.diagnosis == tr(UNCHANGED):
            return finding._replace(diagnosis=sentences(finding.diagnosis, _why_unchanged(nodes)))
        if finding and not finding.diagnosis:
            return finding._replace(diagnosis=_not_imported(finding, program) or _misspelt_method(nodes))
        return finding

    results = (
        each._replace(finding=explained(each.finding)) if each.state == "failed" else each for each in report.results
    )
    return report._replace(results=tuple(results), notice=explained(report.notice))


def _not_imported(finding: Finding, program: Program) -> str:
    unknown = finding.problem and re.fullmatch(r"name '(\w+)' is not defined", finding.problem.detail)
    if not unknown or unknown[1] not in program.homes:
        return ""
    return tr(
        "`{name}` is in your module `{module}`. To use it by that name alone, write `from {module} import {name}`.",
        name=unknown[1],
        module=program.homes[unknown[1]],
    )


def _misspelt_method(nodes: Sequence[ast.AST]) -> str:
    """Name a method that nothing calls, and whose name is nearly that of one which Python would call."""
    called = {node.attr for node in nodes if isinstance(node, ast.Attribute) and not _is_super(node.value)}
    for body in (node.body for node in nodes if isinstance(node, ast.ClassDef)):
        methods = {each.name: each for each in body if isinstance(each, ast.FunctionDef)}
        for name, method in methods.items():
            if name not in called and (meant := _special_name_for(method)) and meant not in methods:
                return tr(
                    "Python never calls `{name}` by itself. Name it `{special}`, with two underscores on each side.",
                    name=name,
                    special=meant,
                )
    return ""


def _special_name_for(method: ast.FunctionDef) -> str:
    from difflib import get_close_matches  # a right answer need not wait for it to load

    word = method.name.strip("_").lower()
    sets_up = any(isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store) for node in ast.walk(method))
    if word == "init" or (sets_up and word != method.name and get_close_matches(word, ["init"], cutoff=0.75)):
        return "__init__"
    return f"__{word}__" if word in SPECIAL_METHODS and word != method.name.lower() else ""


def _is_super(node: ast.expr) -> bool:
    return isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id == "super"


def _why_unchanged(nodes: Sequence[ast.AST]) -> str:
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
