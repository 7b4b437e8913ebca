"""Finds answers that are more alike than a class's answers usually are. It gives leads, and never changes a score.

Code is reduced to its shape: a character a token, with all of the student's own names alike and all strings alike.
Two answers are alike as far as they share pieces of shape, and a piece counts for more the fewer answers have it.
"""

import ast
import builtins
import keyword
import math
import re
import warnings
import zlib
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import median
from typing import Any

from rapidfuzz import fuzz, process

from autograder.lessons import answer_source
from autograder.records import Record
from hangman_lib.checking.task import Assignment, Task

FEWEST_TOKENS = 80  # there are only so many ways to write less
MOST_CHARACTERS = 20_000
LOWEST_BAR = 0.5
MARGIN = 0.25  # how far a lead stands above the likeness of the typical answer to its nearest
FEWEST_FOR_A_NORM = 8
SHORTLIST = 6
RUN = 4

TOKEN = re.compile(
    r"""(?P<comment>\#.*)
    |(?P<string>[rbfuRBFU]{0,2}(?:"{3}[\s\S]*?(?:"{3}|\Z)|'{3}[\s\S]*?(?:'{3}|\Z)|"(?:\\.|[^"\n])*"?|'(?:\\.|[^'\n])*'?))
    |(?P<name>\.?[^\W\d]\w*)|\d+|[-+*/<>=!]=|\n|\S""",
    re.VERBOSE,
)
METHODS = {f".{name}" for kind in (str, list, set, dict) for name in dir(kind)}
BUILTINS = frozenset(dir(builtins))

Piece = tuple[str, int]  # a run of shape, and which occurrence of it this is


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


@dataclass(frozen=True)
class Group:
    """Students joined by unusual likeness, with the pair that shows it best. Only `left` can be the model answer."""

    students: list[str]
    likeness: float
    left: Work
    right: Work


@dataclass(frozen=True)
class Comparison:
    """`usual` is the typical answer's likeness to its nearest, if there are enough answers to tell."""

    task: Task[Any]
    compared: int
    usual: float | None
    bar: float
    groups: list[Group]


def comparisons(assignment: Assignment, records: Mapping[str, Record]) -> list[Comparison]:
    return [
        compare(assignment, task, {s: r.tasks[task.name].code for s, r in records.items() if task.name in r.tasks})
        for task in assignment.tasks
    ]


def compare(assignment: Assignment, task: Task[Any], codes: Mapping[str, str]) -> Comparison:
    """Return the groups of unusually similar answers to `task`, given each student's code."""
    # A record holds the earlier tasks' functions too. They are compared as their own tasks.
    foundation = assignment.builds_on.tasks if assignment.builds_on else ()
    others = {name for other in (*foundation, *assignment.tasks) if other is not task for name in other.names}
    stub = {line.shape for line in _work(None, answer_source(task, solved=False), others, ()).shape}
    model = re.sub(r"\n *### \w+ SOLUTION", "", answer_source(task, solved=True))
    sources: list[tuple[str | None, str]] = [(None, model), *sorted(codes.items())]
    # Exact copies count once, so that a much-copied answer does not make itself look usual.
    by_shape: dict[Shape, list[Work]] = defaultdict(list)
    for student, code in sources:
        work = _work(student, code, others, stub)
        if sum(len(line.shape) for line in work.shape) >= FEWEST_TOKENS:
            by_shape[work.shape].append(work)
    twins = list(by_shape.values())
    near = _nearest(list(by_shape))
    usual = median(max(each.values()) for each in near) if len(near) >= FEWEST_FOR_A_NORM else None
    bar = max(LOWEST_BAR, (usual or 0) + MARGIN)
    links = _links(twins, near, bar) if bar <= 1 else _verbatim_links(twins)
    compared = sum(work.student is not None for works in twins for work in works)
    return Comparison(task, compared, usual, bar, _groups(list(links)))


def marked_lines(code: str, other: str) -> list[tuple[str, bool]]:
    """Return each line of `code`, and whether `other` has a line of the same shape."""
    theirs = {line.shape for line in _lines(other) if len(line.shape) > 2}
    return [(text, line.shape in theirs) for text, line in zip(code.split("\n"), _lines(code), strict=True)]


def _work(student: str | None, code: str, others: Collection[str], stub: Collection[str]) -> Work:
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


def _pieces(shape: Shape) -> frozenset[Piece]:
    """Return each line alone, under its heading, and in short runs. None depends on the order of statements."""
    found: Counter[str] = Counter()
    above: list[Line] = []
    for line in shape:
        above = [heading for heading in above if heading.depth < line.depth]
        found.update([f"\n{line.shape}", f"{above[-1].shape if above else ''}\n\n{line.shape}"])
        found.update(line.shape[start : start + RUN] for start in range(len(line.shape) - RUN + 1))
        above.append(line)
    return frozenset((text, number) for text, count in found.items() for number in range(count))


def _nearest(shapes: Sequence[Shape]) -> list[dict[int, float]]:
    """Return for each shape its likeness, from 0 to 1, to the first (the model, if long enough) and its nearest."""
    pieces = [_pieces(shape) for shape in shapes]
    holders = Counter(piece for each in pieces for piece in each)
    # A tiny class is padded, or whatever two of three students share would look common.
    weight = {piece: math.log((len(shapes) + FEWEST_FOR_A_NORM) / count) for piece, count in holders.items()}
    totals = [math.fsum(map(weight.__getitem__, each)) for each in pieces]

    def likeness(a: int, b: int) -> float:
        return 2 * math.fsum(map(weight.__getitem__, pieces[a] & pieces[b])) / (totals[a] + totals[b])

    # Weighing every pair is too slow for a large class, so edit distance picks those worth weighing.
    texts = ["".join(sorted(line.shape for line in shape)) for shape in shapes]
    shortlists = (process.extract(text, texts, scorer=fuzz.ratio, limit=SHORTLIST + 1) for text in texts)
    return [
        {b: likeness(a, b) for b in sorted({0, *(match[2] for match in shortlist)} - {a})}
        for a, shortlist in enumerate(shortlists)
    ]


Link = tuple[float, Work, Work]


def _links(twins: Sequence[list[Work]], near: Sequence[Mapping[int, float]], bar: float) -> Iterator[Link]:
    for a, (first, *rest) in enumerate(twins):
        yield from ((1.0, first, work) for work in rest)
        for b, likeness in near[a].items():
            if likeness >= bar:
                yield likeness, twins[min(a, b)][0], twins[max(a, b)][0]


def _verbatim_links(twins: Sequence[list[Work]]) -> Iterator[Link]:
    """Where even the same shape is not unusual, link only answers that also have the same strings."""
    for works in twins:
        firsts: dict[tuple[str, ...], Work] = {}
        for work in works:
            if (first := firsts.setdefault(work.wording, work)) is not work:
                yield 1.0, first, work


def _groups(links: Sequence[Link]) -> list[Group]:
    """Return the sets that `links` join, each shown by its best link: those with the model first, then the closest."""
    members: dict[str | None, set[str | None]] = {}
    for _, left, right in links:
        small, large = sorted((members.setdefault(w.student, {w.student}) for w in (left, right)), key=len)
        if small is not large:
            large |= small
            members.update(dict.fromkeys(small, large))
    groups: dict[int, Group] = {}
    for likeness, left, right in sorted(links, key=lambda link: (link[1].student is not None, -link[0])):
        joined = members[right.student]
        if id(joined) not in groups:
            groups[id(joined)] = Group(sorted(each for each in joined if each is not None), likeness, left, right)
    return list(groups.values())
