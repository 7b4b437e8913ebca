"""Reads, in the model's source, the forms of all that it can print: words that it spells out, and holes between."""

import ast
import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from hangman_lib.judging.tokens import AS_PYTHON, LETTER, WITH_THOUSANDS, Value, Values, values_in, words_in

# What fills a hole. Where the author lists the answers, each is NAMED or UNNAMED.
COMPUTED, FIXED, COUNT, NAMED, UNNAMED = "computed", "fixed", "count", "named", "unnamed"
HOLE = "\0"
BLANKS = re.compile(r"\{\w*(?:![rs])?(?::[^{}]*)?\}"), re.compile(r"%[-0-9.]*[sdfi]")
SHOWS_TEXT = ("format", "join", "ljust", "rjust", "center", "upper", "title")  # of the methods of a string
INDENTS, PADS = r"' +' \* [a-z(]|[\w)] \* ' +'", r"\{[^{}]*:(.?[<>^])?[1-9{][^{}]*\}|%-?[1-9]|\.([lr]just|center)\(|\\t"
GROUPS_DIGITS = r"[,_](\.\d+)?[df]?[}]|[,_]\.\df'"
Key = tuple[object, ...]  # a hole, with those that it lies in


class Form(NamedTuple):
    """`text` has HOLE for each of `holes`."""

    text: str
    holes: Sequence[str]


class Piece(NamedTuple):
    """Part of a line. It is spelled out, or else what fills it is of this `kind`."""

    start: int
    end: int
    key: Key
    kind: str = ""


class Source(NamedTuple):
    """All that is read from a model. The longest form is first. `spacing` is "pads", "indents" or nothing."""

    forms: Sequence[Form]
    names: Collection[str] = ()  # of its variables, where one is a word of a form too
    spacing: str = ""
    style: int = WITH_THOUSANDS

    @property
    def whole_texts(self) -> dict[Values, str]:
        return {values_in(form.text): form.text for form in self.forms if not form.holes}

    @property
    def has_named_answers(self) -> bool:
        return any({NAMED, UNNAMED} & set(form.holes) for form in self.forms)


def source_of(text: str, answers: Collection[str] | None = None) -> Source:
    """`answers` are the variables or expressions that the author has named."""
    nodes = list(ast.walk(ast.parse(text)))
    code, forms = (
        ast.unparse(nodes[0]),
        sorted(_forms_in(nodes, answers), key=lambda each: len(each.holes) * 0.9 - len(each.text)),
    )
    names = {node.id for node in nodes if isinstance(node, ast.Name)} & {
        w for each in forms for w in words_in(each.text)
    }
    spacing = "indents" if re.search(INDENTS, code) else "pads" if re.search(PADS, code) else ""
    return Source(forms, sorted(names), spacing, WITH_THOUSANDS if re.search(GROUPS_DIGITS, code) else AS_PYTHON)


def _forms_in(nodes: Sequence[ast.AST], answers: Collection[str] | None) -> list[Form]:
    stored = Counter(node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store))
    constants = (node for node in nodes if isinstance(node, ast.Assign) and isinstance(node.value, ast.Constant))
    fixed = {name for node in constants if stored[name := ast.unparse(node.targets[0])] == 1}

    def kind_of(hole: ast.expr) -> str:
        text = ast.unparse(hole)
        if answers is not None:
            return NAMED if {text, *re.findall(r"\w+", text)} & set(answers) else UNNAMED
        if text in fixed or isinstance(hole, ast.Constant):
            return FIXED
        return COUNT if re.fullmatch(r"len\([\w.]+\)", text) else COMPUTED

    forms: dict[str, list[str]] = {}
    for parts in map(_parts, _texts(nodes[0])):
        kinds = (kind_of(part) for part in parts if not isinstance(part, str))
        for line in "".join(part if isinstance(part, str) else HOLE for part in parts).split("\n"):
            own = [next(kinds) for _ in range(line.count(HOLE))]
            known = forms.setdefault(line.strip(), own)
            known[:] = [
                a if a == b else NAMED if NAMED in (a, b) else COMPUTED for a, b in zip(known, own, strict=True)
            ]
    return [Form(text, holes) for text, holes in forms.items() if holes or words_in(text)]


def _texts(node: ast.AST) -> Iterator[ast.expr]:
    """Yield what builds a text that may be shown. Prompts, data and strings that are only tested are left out."""
    inner = list(ast.iter_child_nodes(node))
    match node:
        case ast.Expr(ast.Constant()) | ast.Compare() | ast.MatchValue() | ast.Call(ast.Name("input" | "open" | "Path")):
            return
        case ast.expr() if (parts := _parts(node)) != [node]:
            yield node
            inner = [part for part in parts if not isinstance(part, str)]
        case ast.Assign([ast.Tuple()], ast.Tuple(items)) | ast.Return(ast.Tuple(items)):
            inner = list(items)
        case ast.List() | ast.Tuple() | ast.Set() | ast.Dict() | ast.Subscript():
            inner = [each for each in inner if not isinstance(each, ast.Constant) or str(each.value).count(" ") > 1]
        case ast.Call(ast.Attribute(owner, method), given) if hasattr(str, method) and method not in SHOWS_TEXT:
            inner = [each for each in (owner, *given) if not isinstance(each, ast.Constant)]
    for each in inner:
        yield from _texts(each)


def _parts(node: ast.expr) -> list[str | ast.expr]:
    """Return the strings that `node` spells out, and the expressions between them."""
    match node:
        case ast.Constant(str(text)):
            return [text.replace(HOLE, "")]
        case ast.JoinedStr(values):
            parts: list[str | ast.expr] = []
            for before, each in pairwise([None, *values]):
                is_apart = isinstance(before, type(each)) and re.search(
                    PADS, ast.unparse(ast.JoinedStr([before, each]))
                )
                parts += [" "] * bool(is_apart) + _parts(each)
            return parts
        case ast.FormattedValue(value):
            return [value]
        case ast.BinOp(left, ast.Add(), right) if any(type(each) is str for each in _parts(left) + _parts(right)):
            return _parts(left) + _parts(right)
        case ast.Call(ast.Name("print"), given, named):
            ways = {each.arg: getattr(each.value, "value", "") for each in named}
            parts = [part for each in given for part in (str(ways.get("sep", " ")), *_parts(each))]
            return [*parts[1:], str(ways.get("end", ""))]
        case ast.Call(ast.Attribute(ast.Constant(str(text)), "format"), given) | ast.BinOp(
            ast.Constant(str(text)), ast.Mod(), ast.Tuple(given) | (ast.expr() as given)
        ):
            first, *rest = BLANKS[isinstance(node, ast.BinOp)].split(text)
            holes = [*(given if isinstance(given, list) else [given]), *[ast.Name("")] * len(rest)]
            return [first, *(part for pair in zip(holes, rest, strict=False) for part in pair)]
    return [node]


@cache
def _pattern(text: str) -> re.Pattern[str]:
    """No word or number is cut in two at its ends, nor a number at its decimal point."""
    literals = (re.sub(r"(\\\s)+", r"\\s+", re.escape(each)) for each in text.split(HOLE))
    inner = "(.*?)".join(rf"(?!(?<=\d)[.,]\d){each}" for each in literals)
    return re.compile(rf"(?<!{LETTER})(?<!\d[.,]){inner}(?!{LETTER}(?<={LETTER}.)){'$' * text.endswith(HOLE)}")


def pieces_of(line: str, forms: Sequence[Form], given: frozenset[Value]) -> Iterator[Piece]:
    """Cut a printed line by the form that explains most of it, and each hole in turn. `forms` has the longest first."""
    uncut = [Piece(0, len(line), (), COMPUTED)]
    while uncut:
        start, end, key, kind = uncut.pop()
        text = line[start:end].strip()
        start = line.index(text, start)
        if not kind:
            yield Piece(start, start + len(text), key)
        elif text and (fit := next(_fits(text, forms, given, key), None)):
            form, found = fit
            holes = (at for number in range(len(form.holes)) for at in found.span(number + 1))
            cuts = [start + at for at in (0, found.start(), *holes, found.end(), len(text))]
            kinds = [NAMED if kind == NAMED else each for each in form.holes]
            parts = [Piece(*ends, (*key, form.text, place)) for place, ends in enumerate(pairwise(cuts))]
            parts[2:-1:2] = [part._replace(kind=each) for part, each in zip(parts[2:-1:2], kinds, strict=True)]
            parts[0], parts[-1] = (part._replace(key=key, kind=kind) for part in (parts[0], parts[-1]))
            uncut += parts[::-1]
        elif text:
            yield Piece(start, start + len(text), key, kind)


def _fits(text: str, forms: Sequence[Form], given: frozenset[Value], key: Key) -> Iterator[tuple[Form, re.Match[str]]]:
    """A form with no words can only explain a whole line, and words that were typed are not the model's own."""
    for form in (each for each in forms if each.text not in key and (words_in(each.text) or not key)):
        if all(each in text for each in form.text.replace(HOLE, " ").split()):
            pattern = _pattern(form.text)
            if found := pattern.fullmatch(text) or (not given >= set(words_in(form.text)) and pattern.search(text)):
                yield form, found
