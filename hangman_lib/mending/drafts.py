"""A piece of a learner's code, and the ways to cut and paste its text so that the rest stays as they wrote it."""

import ast
import builtins
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import accumulate
from typing import Any, NamedTuple

from hangman_lib.language import tr

Loop = ast.For | ast.While

# How likely a kind of edit is to be what the learner meant. The likelier is tried first, and so is preferred.
SURE, LIKELY, POSSIBLE, REMOTE = range(4)


class Advice:
    """A message that stays in English while the search runs, so that every language gets the same mend."""

    def __init__(self, message: str, /, **blanks: object) -> None:
        self.message, self.blanks = message, blanks

    def about(self, line: int) -> str:
        return tr(self.message, line=line, **self.blanks)


Ideas = Iterator[tuple[int, Advice, str]]  # a rank, advice, and the new text of one node
Sources = Iterator[tuple[int, Advice, str]]  # a rank, advice, and the whole new source


class Edit(NamedTuple):
    """`advice` claims only what holds if the edit works. It says {line} for the line's number."""

    rank: int
    line: int
    advice: Advice
    source: str
    is_repeated: bool = False  # on lines further down


class Clue(NamedTuple):
    """A call that goes wrong: its arguments by parameter, what it gave, and what it should have."""

    arguments: Sequence[Any]
    got: Any
    expected: Any


def at_line(line: int, sources: Iterable[tuple[int, Advice, str]]) -> Iterator[Edit]:
    return (Edit(rank, line, advice, source) for rank, advice, source in sources)


def is_text(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


def indent_of(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


class Draft:
    """`known` are the names that the code is given, with the parameters of those that are functions."""

    def __init__(self, source: str, known: dict[str, Sequence[str]], clues: Sequence[Clue] = ()) -> None:
        self.source, self.clues, self.tree = source, clues, ast.parse(source)
        self.lines = source.split("\n")
        self._starts = [0, *accumulate(len(line) + 1 for line in self.lines)]
        self.parent: dict[ast.AST, ast.AST] = {}
        self.nodes: list[Any] = list(self._walk(self.tree))
        functions = (node for node in self.nodes if isinstance(node, ast.FunctionDef))
        self.known = known | {node.name: [each.arg for each in node.args.args] for node in functions}

    def text(self, node: Any) -> str:
        return self.source[self._start(node) : self._end(node)]

    def atom(self, node: ast.expr) -> str:
        """Return the text of `node`, in brackets if an operator beside it could split it."""
        is_whole = isinstance(node, ast.Name | ast.Constant | ast.Call | ast.Subscript | ast.Attribute | ast.List)
        return self.text(node) if is_whole else f"({self.text(node)})"

    def replaced(self, node: Any, text: str) -> str:
        return self.source[: self._start(node)] + text + self.source[self._end(node) :]

    def all_replaced(self, texts: Mapping[Any, str]) -> str:
        """Return the source with each of these nodes replaced. None may lie inside another."""
        source = self.source
        for node in sorted(texts, key=self._start, reverse=True):
            source = source[: self._start(node)] + texts[node] + source[self._end(node) :]
        return source

    def between(self, left: ast.expr, right: ast.expr, operator: str) -> str:
        """Return the source with another operator between these two, keeping any brackets."""
        gap = self.source[self._end(left) : self._start(right)]
        middle = f"{')' * gap.count(')')} {operator} {'(' * gap.count('(')}"
        return self.source[: self._end(left)] + middle + self.source[self._start(right) :]

    def bracketed(self, first: ast.expr, last: ast.expr) -> str:
        start, end = self._start(first), self._end(last)
        return f"{self.source[:start]}({self.source[start:end]}){self.source[end:]}"

    def around(self, node: ast.AST) -> Iterator[ast.AST]:
        """Yield what holds `node`, from the inside out, up to its function."""
        while node in self.parent:
            yield (node := self.parent[node])
            if isinstance(node, ast.FunctionDef):
                return

    def scope(self, node: ast.AST) -> Any:
        return [self.tree, *self.around(node)][-1]

    def loops(self, node: ast.AST) -> list[Any]:
        return [each for each in self.around(node) if isinstance(each, Loop)]

    def variables(self, node: ast.AST) -> list[str]:
        """Return the variables of the function that `node` is, or is in."""
        return list(self._variables[node if isinstance(node, ast.FunctionDef) else self.scope(node)])

    def is_defined(self, name: ast.Name) -> bool:
        return name.id in (*self.variables(name), *self.known, *self.variables(self.tree), *vars(builtins))

    def parameters(self, node: ast.AST) -> list[str]:
        """Return the parameters of the function that `node` is in."""
        function = self.scope(node)
        return [each.arg for each in function.args.args] if isinstance(function, ast.FunctionDef) else []

    @cached_property
    def blocks(self) -> list[tuple[Any, list[Any]]]:
        """Each run of statements that have lines of their own, with what holds it."""
        found = ((node, getattr(node, part, None)) for node in (self.tree, *self.nodes) for part in ("body", "orelse"))
        blocks = ((node, block) for node, block in found if block and type(block) is list)
        return [(node, run) for node, run in blocks if all(map(self.starts_a_line, run)) and not self.is_elif(run[0])]

    def starts_a_line(self, node: ast.stmt) -> bool:
        return not self.lines[node.lineno - 1][: node.col_offset].strip()

    def is_elif(self, node: ast.stmt) -> bool:
        return isinstance(node, ast.If) and self.lines[node.lineno - 1].lstrip().startswith("elif")

    def indent(self, node: ast.stmt) -> str:
        return indent_of(self.lines[node.lineno - 1])

    def else_line(self, node: Any) -> int:
        """Return the line of the `else` that belongs to `node`."""
        lines = range(node.orelse[0].lineno, node.body[-1].end_lineno, -1)
        return next((line for line in lines if self.lines[line - 1].lstrip().startswith("else")), node.orelse[0].lineno)

    def shifted(self, first: int, last: Any, old: str, new: str) -> list[str]:
        """Return these lines with another indent."""
        return [new + line.removeprefix(old) if line.strip() else line for line in self.lines[first - 1 : last]]

    def spliced(self, first: int, last: Any, lines: Sequence[str]) -> str:
        return "\n".join([*self.lines[: first - 1], *lines, *self.lines[last:]])

    def above(self, statement: ast.stmt, *lines: str) -> str:
        """Return the source with these lines above `statement`, at its indent."""
        return self.spliced(statement.lineno, statement.lineno - 1, [self.indent(statement) + line for line in lines])

    def below(self, statement: Any, *lines: str) -> str:
        last = statement.end_lineno
        return self.spliced(last + 1, last, [self.indent(statement) + line for line in lines])

    def moved(self, statements: Sequence[Any], after: Any, indent: str) -> str:
        """Return the source with `statements` below the line `after`."""
        first, last, old = statements[0].lineno, statements[-1].end_lineno, self.indent(statements[0])
        piece = self.shifted(first, last, old, indent)
        if after < first:
            return self.spliced(after + 1, last, [*piece, *self.lines[after : first - 1]])
        return self.spliced(first, after, [*self.lines[last:after], *piece])

    @cached_property
    def step(self) -> str:
        """One level of indent, as this learner writes it."""
        inner = ((node, block[0]) for node, block in self.blocks if isinstance(node, ast.stmt))
        return next((self.indent(first).removeprefix(self.indent(node)) for node, first in inner), "") or "    "

    @cached_property
    def lacking_text(self) -> set[str]:
        """The short pieces of the expected strings that are made of characters which the answers do not have."""
        strings = [clue for clue in self.clues if type(clue.expected) is type(clue.got) is str]
        marked = ("".join("\0" if each in got else each for each in expected) for _, got, expected in strings)
        return {piece[:length] for text in marked for piece in text.split("\0") for length in (1, 2) if piece}

    @cached_property
    def _variables(self) -> dict[ast.AST, dict[str, None]]:
        found: dict[ast.AST, dict[str, None]] = defaultdict(dict)
        for node in self.nodes:
            if isinstance(node, ast.arg) or (isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)):
                found[self.scope(node)][node.arg if isinstance(node, ast.arg) else node.id] = None
        return found

    def _walk(self, node: ast.AST) -> Iterator[ast.AST]:
        for child in ast.iter_child_nodes(node):
            if hasattr(child, "lineno") or isinstance(child, ast.arguments | ast.comprehension):
                self.parent[child] = node
                yield child
                # Before Python 3.12, what is inside an f-string does not know its place.
                yield from () if isinstance(child, ast.JoinedStr) else self._walk(child)

    def _start(self, node: Any) -> int:
        return self._offset(node.lineno, node.col_offset)

    def _end(self, node: Any) -> int:
        return self._offset(node.end_lineno, node.end_col_offset)

    def _offset(self, line: int, column: int) -> int:
        text = self.lines[line - 1]
        return self._starts[line - 1] + (column if text.isascii() else len(text.encode()[:column].decode()))
