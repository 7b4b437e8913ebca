"""Reduces code to its shape: a character a token, with all of a student's own names alike and all strings alike."""

import ast
import builtins
import keyword
import re
import warnings
import zlib
from collections.abc import Collection
from dataclasses import dataclass

TOKEN = re.compile(
    r"""(?P<comment>\#.*)
    |(?P<string>[rbfuRBFU]{0,2}(?:"{3}[\s\S]*?(?:"{3}|\Z)|'{3}[\s\S]*?(?:'{3}|\Z)|"(?:\\.|[^"\n])*"?|'(?:\\.|[^'\n])*'?))
    |(?P<name>\.?[^\W\d]\w*)|\d+|[-+*/<>=!]=|\n|\S""",
    re.VERBOSE,
)
METHODS = {f".{name}" for kind in (str, list, set, dict) for name in dir(kind)}
BUILTINS = frozenset(dir(builtins))

MOST_CHARACTERS = 20_000


@dataclass(frozen=True)
class Line:
    depth: int
    shape: str


Shape = tuple[Line, ...]


@dataclass(frozen=True)
class Work:
    """`student` is None for the model answer. `wording` is the strings in the code."""

    student: str | None
    code: str
    shape: Shape
    wording: tuple[str, ...]


def marked_lines(code: str, other: str) -> list[tuple[str, bool]]:
    """Return each line of `code`, and whether `other` has a line of the same shape."""
    theirs = {line.shape for line in _lines(other) if len(line.shape) > 2}
    return [(text, line.shape in theirs) for text, line in zip(code.split("\n"), _lines(code), strict=True)]


def work_of(student: str | None, code: str, others: Collection[str], stub: Collection[str]) -> Work:
    code = _without(others, code[:MOST_CHARACTERS])
    tidy = _tidied(code)
    # A line that is one string is a docstring, in code that could not be tidied.
    shape = tuple(line for line in _lines(tidy) if line.shape not in ("", '"') and line.shape not in stub)
    wording = tuple(token[0] for token in TOKEN.finditer(tidy) if token.lastgroup == "string")
    return Work(student, code, shape, wording)


def _parsed(code: str) -> ast.Module | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(code)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def _without(functions: Collection[str], code: str) -> str:
    tree = _parsed(code) if any(f"def {name}" in code for name in functions) else None
    lines = code.split("\n")
    for node in reversed(tree.body if tree else []):
        if isinstance(node, ast.FunctionDef) and node.name in functions:
            del lines[node.lineno - 1 : node.end_lineno]
    return "\n".join(lines).strip("\n")


def _tidied(code: str) -> str:
    """Return `code` laid out in one standard way. If it does not parse, do so to those of its lines that do."""
    return _unparsed(code) or re.sub(r"(?m)\S.*", lambda line: _unparsed(line[0]) or line[0], code)


def _unparsed(code: str) -> str:
    tree = _parsed(code)
    try:
        return ast.unparse(_Tidier().visit(tree)) if tree else ""
    except (RecursionError, ValueError):
        return ""


class _Tidier(ast.NodeTransformer):
    """Undoes the changes that disguise a copy at no cost in thought."""

    def visit_arg(self, node: ast.arg) -> ast.arg:
        return ast.arg(node.arg)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        if ast.get_docstring(node) is not None:
            del node.body[0]
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        if not node.value:
            return node
        return self.generic_visit(ast.copy_location(ast.Assign([node.target], node.value), node))

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        spelt_out = ast.Assign([node.target], ast.BinOp(node.target, node.op, node.value))
        return self.generic_visit(ast.copy_location(spelt_out, node))

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        values = [part.value for part in node.values if isinstance(part, ast.FormattedValue)]
        words = "".join(str(part.value) for part in node.values if isinstance(part, ast.Constant))
        return ast.Tuple([ast.Constant(words), *values]) if values else ast.Constant(words)


def _lines(code: str) -> list[Line]:
    """Return a Line for each line of `code`. A pattern reads the tokens, since `tokenize` gives up on broken code."""
    shapes = [""]
    for token in TOKEN.finditer(code):
        shapes[-1] += _symbol(token)
        shapes += [""] * token[0].count("\n")
    texts = code.split("\n")
    return [Line(len(text) - len(text.lstrip()), shape) for text, shape in zip(texts, shapes, strict=True)]


def _symbol(token: re.Match[str]) -> str:
    text, kind = token[0], token.lastgroup
    if kind == "comment" or text == "\n":
        return ""
    if kind == "string":
        return '"'
    # A builtin that is not called is a beginner's variable, such as `sum` or `list`.
    called = text in BUILTINS and token.string.startswith("(", token.end())
    if kind == "name" and not (called or keyword.iskeyword(text) or text in METHODS):
        return "v"
    return text if len(text) == 1 else chr(0x100 + zlib.crc32(text.encode(errors="replace")) % 0xD000)
