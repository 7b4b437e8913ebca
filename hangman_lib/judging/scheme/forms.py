"""Reads, in the model's source, the forms of all that it can print: words that it spells out, and holes between."""

import ast
import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import reduce
from itertools import pairwise
from typing import Literal, NamedTuple

from hangman_lib.judging.scheme.lesson import Lesson
from hangman_lib.judging.scheme.vocabulary import stems
from hangman_lib.judging.tokens import AS_PYTHON, WITH_THOUSANDS, Values, values_in, words_in

# What fills a hole: a variable that the lesson asks for, a constant, a `len`, or anything else.
# Where the author has listed the answers, it is one of those or it is not.
Filling = Literal["asked", "constant", "length", "computed", "listed", "unlisted"]
HOLE = "\0"
BLANKS = {ast.Call: re.compile(r"\{\w*(?:![rs])?(?::[^{}]*)?\}"), ast.BinOp: re.compile(r"%[-0-9.]*[sdfi]")}
SHOWS_TEXT = ("format", "join", "ljust", "rjust", "center", "upper", "title")  # of the methods of a string
INDENTS = re.compile(r"' +' \* [a-z(]|[\w)] \* ' +'")
PADS = re.compile(r"\{[^{}]*:(.?[<>^])?[1-9{][^{}]*\}|%-?[1-9]|\.([lr]just|center)\(")
WIDTH = re.compile(r"(?::(?:.?[<>^])?(?=\d+[,.\w]*\})|%-?|\.(?:[lr]just|center)\()([1-9]\d*)")
GROUPS_DIGITS = re.compile(r"[,_](\.\d+)?[df]?\}|[,_]\.\df'")
LONGEST_DATUM = 2  # words, of a string in a list or a dictionary. A longer one is a message


class Form(NamedTuple):
    """`text` has a HOLE for each of `holes`. For each, `names` has the lesson's words that are in its expression."""

    text: str
    holes: Sequence[Filling]
    names: Sequence[Sequence[str]] = ()


class Source(NamedTuple):
    """All that is read from a model. The longest form is first. `spacing` is "pads", "indents" or nothing."""

    forms: Sequence[Form]
    names: Collection[str] = ()  # in its code, that are words of its forms too
    spacing: str = ""
    style: int = WITH_THOUSANDS
    widths: Collection[int] = ()  # that it pads to

    @property
    def whole_texts(self) -> dict[Values, str]:
        return {values_in(form.text): form.text for form in self.forms if not form.holes}


def source_of(text: str, lesson: Lesson) -> Source:
    tree = ast.parse(text)
    code, forms = ast.unparse(tree), _forms_in(tree, lesson)
    names = {getattr(node, part, "") for node in ast.walk(tree) for part in ("id", "attr", "arg", "name")}
    return Source(
        sorted(forms, key=lambda form: (len(form.holes) - len(form.text), -len(form.holes))),
        sorted(names & {word for form in forms for word in words_in(form.text)}),
        "indents" if INDENTS.search(code) else "pads" if PADS.search(code) else "",
        WITH_THOUSANDS if GROUPS_DIGITS.search(code) else AS_PYTHON,
        sorted({int(each) for each in WIDTH.findall(code)}),
    )


def _forms_in(tree: ast.AST, lesson: Lesson) -> list[Form]:
    nodes = list(ast.walk(tree))
    stored = Counter(node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store))
    settings = (node for node in nodes if isinstance(node, ast.Assign) and isinstance(node.value, ast.Constant))
    constants = {name for node in settings if stored[name := ast.unparse(node.targets[0])] == 1}
    forms: dict[str, list[list[ast.expr]]] = {}  # all that fills each hole, as a form may be written twice
    for parts in map(_parts, _texts(tree)):
        holes = (part for part in parts if not isinstance(part, str))
        for line in "".join(part if isinstance(part, str) else HOLE for part in parts).split("\n"):
            for fillers in forms.setdefault(line.strip(), [[] for _ in range(line.count(HOLE))]):
                fillers.append(next(holes))
    return [
        Form(
            text,
            [reduce(_either, (_filling(each, constants, lesson) for each in fillers)) for fillers in holes],
            [_names_in(fillers, lesson) for fillers in holes],
        )
        for text, holes in forms.items()
        if holes or words_in(text)
    ]


def _names_in(expressions: Sequence[ast.expr], lesson: Lesson) -> list[str]:
    return sorted(map(str, stems(words_in(" ".join(map(ast.unparse, expressions)))) & lesson.asked))


def _filling(hole: ast.expr, constants: Collection[str], lesson: Lesson) -> Filling:
    text = ast.unparse(hole)
    if (listed := lesson.options.answers) is not None:
        return "listed" if {text, *re.findall(r"\w+", text)} & set(listed) else "unlisted"
    if text in constants or isinstance(hole, ast.Constant):
        return "constant"
    if re.fullmatch(r"len\([\w.]+\)", text):
        return "length"
    name = re.sub(r"^(round|str|int|format)\(|\(.*", "", text)
    named = stems(words_in(name)) & lesson.asked
    is_asked = named and not isinstance(hole, ast.BinOp) and any(map(named.issubset, lesson.asked_together))
    return "asked" if is_asked or name in lesson.letters else "computed"


def _either(one: Filling, other: Filling) -> Filling:
    """Of a hole in a form that is written twice."""
    both = {one, other}
    return one if one == other else "listed" if "listed" in both else "asked" if "asked" in both else "computed"


def _texts(node: ast.AST) -> Iterator[ast.expr]:
    """Yield what builds a text that may be shown. Prompts, data and strings that are only tested are left out."""
    inner = list(ast.iter_child_nodes(node))
    match node:
        case ast.Expr(ast.Constant()) | ast.Compare() | ast.MatchValue() | ast.Call(ast.Name("input" | "open")):
            return
        case ast.expr() if (parts := _parts(node)) != [node]:
            yield node
            inner = [part for part in parts if not isinstance(part, str)]
        case ast.Assign([ast.Tuple()], ast.Tuple(items)) | ast.Return(ast.Tuple(items)):
            inner = list(items)
        case ast.List() | ast.Tuple() | ast.Set() | ast.Dict() | ast.Subscript():
            data = [e for e in inner if isinstance(e, ast.Constant) and len(str(e.value).split()) <= LONGEST_DATUM]
            inner = [each for each in inner if each not in data]
        case ast.Call(ast.Attribute(owner, method), given) if hasattr(str, method) and method not in SHOWS_TEXT:
            inner = [each for each in (owner, *given) if not isinstance(each, ast.Constant)]
    for each in inner:
        yield from _texts(each)


def _parts(node: ast.expr) -> list[str | ast.expr]:
    """Return the strings that `node` spells out, and the expressions between them."""
    parts: list[str | ast.expr] = []
    match node:
        case ast.Constant(str(text)):
            return [text.replace(HOLE, "")]
        case ast.FormattedValue(value):
            return [value]
        case ast.JoinedStr(values):
            for pair in pairwise([ast.Constant(""), *values]):
                are_columns = type(pair[0]) is type(pair[1]) and PADS.search(ast.unparse(ast.JoinedStr(list(pair))))
                parts += [" "] * bool(are_columns) + _parts(pair[1])
            return parts
        case ast.BinOp(left, ast.Add(), right) if str in map(type, parts := _parts(left) + _parts(right)):
            return parts
        case ast.Call(ast.Name("print"), given, named):
            ways = {each.arg: str(getattr(each.value, "value", "")) for each in named}
            parts = [part for each in given for part in (ways.get("sep", " "), *_parts(each))]
            return [*parts[1:], ways.get("end", "")]
        case ast.Call(ast.Attribute(ast.Constant(str(text)), "format"), given):
            return _filled(BLANKS[ast.Call].split(text), given)
        case ast.BinOp(ast.Constant(str(text)), ast.Mod(), right):
            return _filled(BLANKS[ast.BinOp].split(text), right.elts if isinstance(right, ast.Tuple) else [right])
    return [node]


def _filled(texts: Sequence[str], given: Sequence[ast.expr]) -> list[str | ast.expr]:
    holes = [*given, *[ast.Name("")] * len(texts)]  # some may be given by name
    return [texts[0], *(part for pair in zip(holes, texts[1:], strict=False) for part in pair)]
