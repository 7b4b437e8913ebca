"""Cuts a cell of a learner's code into top-level statements, saving all it can from one that does not parse."""

import __future__

import ast
import re
import textwrap
import warnings
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property, lru_cache
from types import CodeType, EllipsisType
from typing import Any

from hangman_lib.source.instruments import Sites, add_ticks
from hangman_lib.source.newer_python import with_older_f_strings
from hangman_lib.source.problems import Problem
from hangman_lib.wording import shortened

LIBRARY = "hangman_lib"
MAGIC = re.compile(r"^([ \t]*)(?:(?:\w+ *= *)?[%!]+ ?[A-Za-z./].*|\?+[\w.]+|[\w.]+\?+)$", re.MULTILINE)
STARTS_STATEMENT = re.compile(r"(?!(?:else|elif|except|finally)\b)[^\s#)\]}]")
DEFINES = re.compile(r"\s*(?:def|class)\s+(\w+)")
NOT_RUN = re.compile(r"\s*%%(writefile|file|bash|sh|cmd|script|html|markdown|javascript|js|latex)\b")
IMPORTS = (ast.Import, ast.ImportFrom)
UNPARSABLE = (SyntaxError, ValueError, RecursionError, MemoryError)
MOST_PIECES_JOINED = 200


class Kind(Enum):
    DEFINITION = auto()  # of a function or a class
    STUB = auto()
    BROKEN = auto()
    IMPORT = auto()
    LIBRARY = auto()  # an import from our library, or something taken from it
    ASSIGNMENT = auto()
    OTHER = auto()


@dataclass(frozen=True, eq=False)
class Statement:
    """One top-level statement. `changes` are names whose values it, or calling what it defines, may alter.

    `reads` are all the global and attribute names that it mentions, and `loads` the variables whose values it takes.
    """

    kind: Kind
    cell: str
    lines: range
    binds: frozenset[str]
    reads: frozenset[str] = frozenset()
    changes: frozenset[str] = frozenset()
    code: CodeType | None = None
    problem: Problem | None = None
    calls: frozenset[str] = frozenset()
    loads: frozenset[str] = frozenset()
    imports: frozenset[str] = frozenset()  # dotted names, any of which may be a module
    guarded: bool = False  # by `if __name__ == "__main__"`
    node: ast.stmt | None = None

    @cached_property
    def code_with_sites(self) -> CodeType:
        """The code, made ready for a secret to be planted in it."""
        assert self.code and self.node
        with warnings.catch_warnings(action="ignore"):
            return _compiled(Sites(self.code.co_filename).visit(ast.Module([self.node], [])), self.code.co_filename)

    @property
    def text(self) -> str:
        return "\n".join(self.cell.split("\n")[self.lines.start - 1 : self.lines.stop - 1])


Statements = Sequence[Statement]


@lru_cache(maxsize=512)
def statements_in(cell: str) -> tuple[Statement, ...]:
    """Return the statements of a cell or file, with those under a main guard brought to the top."""
    cell = re.sub(r"\r\n?", "\n", cell).lstrip("\ufeff")
    if NOT_RUN.match(cell):
        return ()
    with warnings.catch_warnings(action="ignore"):  # about such things as the backslashes in a drawn gallows
        try:
            return tuple(_analysed(ast.parse(cell).body, cell))
        except UNPARSABLE:
            return tuple(_salvaged(cell))


def names_in(code: CodeType) -> set[str]:
    """Return the global and attribute names that `code`, and the functions inside it, mention."""
    return set(code.co_names).union(*(names_in(inner) for inner in code.co_consts if isinstance(inner, CodeType)))


def without_magics(cell: str) -> str:
    return MAGIC.sub(lambda magic: magic[1] and magic[1] + "pass", cell)


def _salvaged(cell: str) -> Iterator[Statement]:
    lines = textwrap.dedent(with_older_f_strings(without_magics(cell))).split("\n")
    if first := next((line for line in lines if line.strip()), ""):  # IPython forgives an indented first line
        indent = first[: len(first) - len(first.lstrip())]
        lines = [line.removeprefix(indent) for line in lines]
    cuts = [0, *(number for number, line in enumerate(lines) if number and STARTS_STATEMENT.match(line)), len(lines)]
    while len(cuts) > 1:
        start, pieces, errors = cuts[0], 1, []
        for joined, end in enumerate(cuts[1:MOST_PIECES_JOINED], 1):
            try:
                tree = ast.increment_lineno(ast.parse("\n".join(lines[start:end])), start)
            except UNPARSABLE as error:
                errors.append(error)
                if lines[start].startswith("@") or re.search("triple-quoted|never closed", str(error)):
                    continue
                break
            yield from _analysed(tree.body, cell)
            pieces, errors = joined, []
            break
        if errors:
            yield _broken(errors[0], cell, range(start + 1, cuts[1] + 1), offset=start)
        del cuts[:pieces]


def _broken(error: Exception, cell: str, lines: range, offset: int = 0) -> Statement:
    text = cell.split("\n")
    line = min(offset + (getattr(error, "lineno", 0) or lines.start - offset), len(text))
    detail = re.sub(r" (on|\(detected at) line \d+\)?", "", getattr(error, "msg", str(error)))
    problem = Problem("SyntaxError", detail, line, shortened(text[line - 1].strip()))
    defined = DEFINES.match("\n".join(text[lines.start - 1 : lines.stop - 1]))
    return Statement(Kind.BROKEN, cell, lines, frozenset(defined.groups() if defined else ()), problem=problem)


def _analysed(nodes: list[ast.stmt], cell: str, guarded: bool = False) -> Iterator[Statement]:
    filename = f"<learner {zlib.crc32(cell.encode(errors='replace')):x}>"
    for node in nodes:
        lines = range(node.lineno, (node.end_lineno or node.lineno) + 1)
        try:
            if isinstance(node, ast.If) and "'__main__'" in ast.unparse(node.test):
                yield from _analysed(node.body, cell, guarded=True)
                continue
            kind, binds, parts = _kind(node), frozenset(_bound(node)), list(ast.walk(node))
            if isinstance(node, ast.ClassDef) and _is_an_empty_class(node, cell):
                kind = Kind.STUB
            changes = frozenset(name for part in parts for name in _changed_by(part))
            calls = frozenset(part.func.id for part in parts if type(part) is ast.Call and type(part.func) is ast.Name)
            loads = frozenset(part.id for part in parts if type(part) is ast.Name and type(part.ctx) is ast.Load)
            imports = frozenset(name for part in parts if type(part) in IMPORTS for name in _imported_by(part))
            add_ticks(parts)
            code = _compiled(ast.Module([node], []), filename)
        except UNPARSABLE as error:
            yield _broken(error, cell, lines)
        else:
            reads = frozenset(names_in(code))
            yield Statement(kind, cell, lines, binds, reads, changes, code, None, calls, loads, imports, guarded, node)


def _compiled(module: ast.Module, filename: str) -> CodeType:
    code: CodeType = compile(module, filename, "exec", __future__.annotations.compiler_flag, dont_inherit=True)
    return code


def _imported_by(node: Any) -> list[str]:
    package = getattr(node, "module", None)
    return [f"{package}.{alias.name}" if package else alias.name for alias in node.names]


def _kind(node: ast.stmt) -> Kind:
    match node:
        case ast.FunctionDef(body=body) if all(map(_is_placeholder, body)):
            return Kind.STUB
        case ast.Assign(value=ast.Constant(value=EllipsisType())):
            return Kind.STUB
        case ast.FunctionDef() | ast.ClassDef() | ast.Assign(value=ast.Lambda()):
            return Kind.DEFINITION
        case ast.Import(names=[ast.alias(name=module), *_]) | ast.ImportFrom(module=module):
            return Kind.LIBRARY if (module or "").partition(".")[0] == LIBRARY else Kind.IMPORT
        case ast.Assign(value=value) | ast.AnnAssign(value=value):
            return Kind.LIBRARY if _root(value) in (LIBRARY, "earlier_work") else Kind.ASSIGNMENT
    return Kind.OTHER


def _is_an_empty_class(node: ast.ClassDef, cell: str) -> bool:
    """Only our comment tells it from a base class whose methods are left to its subclasses."""
    bodies = (each.body if isinstance(each, ast.FunctionDef) else [each] for each in node.body)
    text = "\n".join(cell.split("\n")[node.lineno : node.end_lineno])
    return bool(re.search("YOUR CODE HERE|# >>> .+ <<<", text)) and all(
        _is_placeholder(each) for body in bodies for each in body
    )


def _is_placeholder(node: ast.stmt) -> bool:
    match node:
        case ast.Pass() | ast.Expr(value=ast.Constant()):
            return True
    return isinstance(node, ast.Raise) and _root(node.exc) == "NotImplementedError"


def _root(node: ast.AST | None) -> str:
    """Return `a` for an expression such as `a.b[c](d)`."""
    while isinstance(node, ast.Attribute | ast.Subscript | ast.Call):
        node = node.func if isinstance(node, ast.Call) else node.value
    return node.id if isinstance(node, ast.Name) else ""


def _bound(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name) | ast.ClassDef(name=name):
            yield name
        case ast.Name(id=name, ctx=ast.Store()):
            yield name
        case ast.alias(name=name, asname=other_name):
            yield other_name or name.partition(".")[0]
        case ast.comprehension() | ast.Lambda():
            pass
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _bound(child)


def _changed_by(node: ast.AST) -> list[str]:
    match node:
        case ast.Global(names=names):
            return names
        case ast.Attribute(ctx=ast.Store() | ast.Del()) | ast.Subscript(ctx=ast.Store() | ast.Del()):
            return [_root(node)]
        case ast.Expr(value=ast.Call(func=function, args=arguments)) if _root(function) != "print":
            given = [argument.id for argument in arguments if isinstance(argument, ast.Name)]
            return given + ([_root(function)] if isinstance(function, ast.Attribute) else [])
    return []
