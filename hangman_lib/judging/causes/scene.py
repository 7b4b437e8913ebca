"""The learner's code as syntax trees, and the place in it where an error happened."""

import ast
import re
from collections.abc import Collection, Iterable, Iterator
from difflib import get_close_matches
from typing import Any, TypeVar

from hangman_lib.source.places import expression_at, heading_of, statement_at, tree_of
from hangman_lib.source.problems import Culprit, Problem
from hangman_lib.source.program import Program
from hangman_lib.wording import shortened

Node = TypeVar("Node", bound=ast.AST)


class Listing:
    """`nodes` are those of every cell that the program comes from, and `own` those of the statements that it runs."""

    def __init__(self, program: Program) -> None:
        self.program = program
        cells = dict.fromkeys(each.cell for each in program.statements)
        self.trees = {cell: tree for cell in cells if (tree := tree_of(cell))}
        self.nodes: list[Any] = [node for tree in self.trees.values() for node in _in_order(tree)]
        self.parent = {child: node for node in self.nodes for child in ast.iter_child_nodes(node)}
        run = {(each.cell, line) for each in program.statements for line in each.lines}
        self.own: list[Any] = [
            node for cell, tree in self.trees.items() for node in _in_order(tree) if (cell, line_of(node)) in run
        ]

    def around(self, node: ast.AST | None, kind: type[Node]) -> Node | None:
        while node in self.parent:
            if isinstance(node := self.parent[node], kind):
                return node
        return None

    def classes(self, name: str) -> list[ast.ClassDef]:
        """Return the class of that name, and then those of the learner's that it extends."""
        found: list[ast.ClassDef] = []
        wanted = [name]
        for each in wanted:
            own = [e for e in self.nodes if isinstance(e, ast.ClassDef) and e.name == each and e not in found]
            found += own[-1:]
            wanted += [ast.unparse(base) for last in own[-1:] for base in last.bases]
        return found

    def stores(self, code: str, within: ast.AST | None = None) -> list[Any]:
        """Return each place where a variable or an attribute is given a value."""
        nodes = _in_order(within) if within else self.nodes
        stored = (e for e in nodes if isinstance(getattr(e, "ctx", None), ast.Store) and ast.unparse(e) == code)
        return [each for each in stored if not self.around(each, ast.comprehension)]


class Scene:
    """`here` are the nodes of the line that failed. There are none if that line was the judge's own.

    `failing` is the very expression, where that is known.
    """

    def __init__(self, problem: Problem, listing: Listing) -> None:
        self.problem, self.listing = problem, listing
        self.culprits = {each.code: each for each in problem.culprits}
        trees = (tree for cell, tree in listing.trees.items() if problem.line and _has_the_line(cell, problem))
        self.statement = next((statement_at(problem.line, tree) for tree in trees), None)
        self.here: list[Any] = [node for part in heading_of(self.statement) for node in ast.walk(part)]
        self.failing = expression_at(problem.span, self.statement)
        self.function = listing.around(self.statement, ast.FunctionDef)
        self.owner = listing.around(self.statement, ast.ClassDef)

    def says(self, pattern: str) -> re.Match[str] | None:
        return re.search(pattern, self.problem.detail)

    def culprit(self, node: ast.AST) -> Culprit | None:
        return self.culprits.get(ast.unparse(node))

    def of_kind(self, *kinds: str) -> list[Culprit]:
        return [each for each in self.culprits.values() if each.kind in kinds]

    def origins(self, code: str) -> list[ast.Assign]:
        """Return the lines that assign to a variable of this function, or to an attribute."""
        stores = self.listing.stores(code)
        own = (e for e in stores if "." in code or self.listing.around(e, ast.FunctionDef) is self.function)
        return [line for line in map(self.listing.parent.get, own) if isinstance(line, ast.Assign)]


def line_of(node: ast.AST) -> int:
    return getattr(node, "lineno", 0)


def called_by(node: ast.AST | None) -> str:
    """Return the name of the function or method, if `node` is a call."""
    match node:
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name)):
            return name
    return ""


def names_in(node: ast.AST) -> list[str]:
    return [part.id for part in ast.walk(node) if isinstance(part, ast.Name)]


def methods_of(classes: Iterable[ast.ClassDef]) -> dict[str, ast.FunctionDef]:
    bodies = (each for owner in reversed(list(classes)) for each in owner.body)
    return {each.name: each for each in bodies if isinstance(each, ast.FunctionDef)}


def attributes_of(classes: Iterable[ast.ClassDef]) -> dict[str, ast.Attribute]:
    """Return the first place where each attribute of `self` is given a value."""
    nodes = [node for owner in classes for node in _in_order(owner) if isinstance(node, ast.Attribute)]
    return {e.attr: e for e in reversed(nodes) if isinstance(e.ctx, ast.Store) and ast.unparse(e.value) == "self"}


def settings_of(classes: Iterable[ast.ClassDef]) -> list[str]:
    """Return the variables of the classes themselves, and a dataclass's fields."""
    lines = (each for owner in classes for each in owner.body if isinstance(each, ast.Assign | ast.AnnAssign))
    return [ast.unparse(each.targets[0] if isinstance(each, ast.Assign) else each.target) for each in lines]


def nearest(name: str, known: Collection[str]) -> str:
    """Return the one that `name` is likely to be a misspelling of, or nothing."""
    by_spelling = {each.lower().replace("_", ""): each for each in sorted(known) if each != name}
    close = get_close_matches(name.lower().replace("_", ""), by_spelling, n=1, cutoff=0.75)
    return by_spelling[close[0]] if close else ""


def _has_the_line(cell: str, problem: Problem) -> bool:
    return shortened("".join(cell.split("\n")[problem.line - 1 : problem.line]).strip()) == problem.code


def _in_order(tree: ast.AST) -> Iterator[ast.AST]:
    return iter(sorted(ast.walk(tree), key=line_of))
