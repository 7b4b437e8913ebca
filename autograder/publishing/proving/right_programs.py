"""Lists the changes that leave a model right: other wording, added chatter, and another order of arithmetic."""

import ast
import codecs
import re
from collections.abc import Collection, Iterator

from autograder.publishing.proving.model import Change, Model, is_placeholder, quoted

CHATTER = ast.parse('print("Here we go.")').body[0]
WORD_OR_BLANK = re.compile(r"\{.*?\}|%\S+|\x1b\S*?m|([^\W\d_]{2,})")  # a template's blanks and colours are no words
PURE_FUNCTIONS = ("len", "sum", "abs", "min", "max", "int", "float", "round")


def rewordings(model: Model, kept_words: Collection[str]) -> list[Change]:
    """Return a change for each message. A new word is as long as the old one, so that the layout stays."""
    messages = {node: list(_texts_of(node)) for node in model.nodes if isinstance(node, ast.Call)}
    shown = {text for texts in messages.values() for text in texts}
    tests = (node for node in model.nodes if isinstance(node, ast.Compare))
    commands = [str(each.value) for test in tests for each in ast.walk(test) if isinstance(each, ast.Constant)]
    kept = {word.casefold() for text in (*kept_words, *commands) for word in WORD_OR_BLANK.findall(text)}

    def reworded(match: re.Match[str]) -> str:
        return codecs.encode(match[0], "rot13") if match[1] and match[1].casefold() not in kept else match[0]

    others = {text: ast.Constant(WORD_OR_BLANK.sub(reworded, str(text.value))) for text in shown}
    return [
        Change(node, f"has other words in {quoted(node)}", {text: others[text] for text in texts})
        for node, texts in messages.items()
        if any(others[text].value != text.value for text in texts)
    ]


def chatter(model: Model, name: str) -> list[Change]:
    """Return the change that prints a greeting when the function `name` starts, or an object of that class is made."""
    for node in model.tree.body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name == name:
            methods = [each for each in node.body if getattr(each, "name", "") == "__init__"]
            starts = methods if isinstance(node, ast.ClassDef) else [node]
            calls_itself = any(isinstance(each, ast.Name) and each.id == name for each in ast.walk(node))
            lines = [line for each in starts for line in getattr(each, "body", ()) if not is_placeholder(line)]
            if lines and not calls_itself:
                return [Change(lines[0], "prints a message of its own first", {lines[0]: [CHATTER, lines[0]]})]
    return []


def reorderings(model: Model, gives_floats: Collection[ast.AST]) -> list[Change]:
    """Return the other ways to write each sum or product. They are equal on paper, and may round differently."""
    sums = (node for node in model.nodes if isinstance(node, ast.BinOp) and node in gives_floats and _is_pure(node))
    return [Change.of(node, other) for node in sums for other in _other_orders(node)]


def _texts_of(call: ast.Call) -> Iterator[ast.Constant]:
    match call:
        case ast.Call(ast.Name("print" | "input"), arguments) if all(each.arg != "file" for each in call.keywords):
            for argument in arguments:
                yield from _texts_in(argument)


def _texts_in(node: ast.expr) -> Iterator[ast.Constant]:
    """Yield the strings that are shown as they are written."""
    match node:
        case ast.Constant(str()):
            yield node
        case ast.JoinedStr(parts):
            yield from (text for part in parts for text in _texts_in(part))
        case ast.BinOp(one, ast.Add(), other) | ast.IfExp(_, one, other):
            yield from (*_texts_in(one), *_texts_in(other))
        case ast.BinOp(template, ast.Mod()) | ast.Call(ast.Attribute(template, "format")):
            yield from _texts_in(template)


def _other_orders(node: ast.BinOp) -> Iterator[ast.expr]:
    times, plus = ast.Mult(), ast.Add()
    match node:
        case ast.BinOp(ast.BinOp(a, ast.Mult(), b), ast.Mult() | ast.Div() as last, c):
            yield ast.BinOp(a, times, ast.BinOp(b, last, c))
            yield ast.BinOp(ast.BinOp(a, last, c), times, b)
        case ast.BinOp(ast.BinOp(a, ast.Div() as over, b), ast.Mult(), c):
            yield ast.BinOp(ast.BinOp(a, times, c), over, b)
        case ast.BinOp(ast.BinOp(a, ast.Add(), b), ast.Add() | ast.Sub() as last, c):
            yield ast.BinOp(a, plus, ast.BinOp(b, last, c))
        case ast.BinOp(ast.BinOp(a, ast.Sub() as minus, b), ast.Sub(), c):
            yield ast.BinOp(a, minus, ast.BinOp(b, plus, c))
        case ast.BinOp(ast.BinOp(a, ast.Add() | ast.Sub() as sign, b), ast.Mult() | ast.Div() as last, c):
            yield ast.BinOp(ast.BinOp(a, last, c), sign, ast.BinOp(b, last, c))
        case ast.BinOp(a, ast.Mult(), ast.BinOp(b, ast.Add() | ast.Sub() as sign, c)):
            yield ast.BinOp(ast.BinOp(a, times, b), sign, ast.BinOp(a, times, c))


def _is_pure(node: ast.expr) -> bool:
    """True if it may be worked out twice, and in any order."""
    calls = (each for each in ast.walk(node) if isinstance(each, ast.Call))
    return all(ast.unparse(each.func) in PURE_FUNCTIONS for each in calls)
