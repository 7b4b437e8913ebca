"""Lines that run without an error, and are a mistake wherever they stand. Each may be why an answer is wrong."""

import ast
import re
from collections.abc import Iterator
from difflib import get_close_matches

from hangman_lib.judging.causes.in_place import CHANGING_METHODS
from hangman_lib.judging.causes.messages import NESTED_METHOD, NOT_CALLED, PLAIN_VARIABLE
from hangman_lib.judging.causes.scene import Listing, attributes_of, called_by, line_of
from hangman_lib.language import tr

SPECIAL_METHODS = """init str repr eq ne lt le gt ge len add sub mul truediv neg abs iter next contains getitem setitem
    call bool hash int float""".split()
MAKE_A_VALUE = "lower upper strip lstrip rstrip replace capitalize split round int float str sorted abs".split()
NEVER_VALUES = "lower upper strip split isdigit isalpha isupper islower sort reverse close".split()
PLOT_LABELS = ("title", "xlabel", "ylabel", "legend")


def slips_in(listing: Listing) -> Iterator[str]:
    """Yield each, from the top down."""
    for cell, tree in listing.trees.items():
        lines, own = cell.split("\n"), set(listing.own)
        for node in sorted((each for each in ast.walk(tree) if hasattr(each, "lineno")), key=line_of):
            if node in own:
                yield from _thrown_away(node, listing)
                yield from _miswritten(node, lines[line_of(node) - 1], listing)
                yield from _in_a_class(node, listing)
            elif isinstance(node, ast.Return) and not listing.around(node, ast.FunctionDef):
                yield tr("The `return` on line {line} is outside the function. Indent it.", line=node.lineno)


def _thrown_away(node: ast.AST, listing: Listing) -> Iterator[str]:
    if not isinstance(node, ast.Expr) or listing.around(node, ast.Try) or listing.around(node, ast.With):
        return
    is_last = isinstance(cell := listing.parent[node], ast.Module) and node is cell.body[-1]  # a notebook shows it
    if isinstance(node.value, ast.Compare) and not is_last:
        yield tr("Line {line} compares two values, and changes neither. To store one, write one `=`.", line=node.lineno)
    name, code = called_by(node.value), ast.unparse(node)
    is_in_place = is_last or name in listing.program.defines or "inplace" in code or code.startswith("os.")
    if name in MAKE_A_VALUE and not is_in_place:
        yield tr(
            "On line {line}, `{name}` makes a new value, and nothing keeps it. Store it with `=`.",
            line=node.lineno,
            name=name,
        )


def _miswritten(node: ast.AST, text: str, listing: Listing) -> Iterator[str]:
    line, holder = line_of(node), listing.parent[node]
    match node:
        case ast.BoolOp(ast.Or(), [ast.Compare(), ast.Constant(value), *_]) if value and not isinstance(value, bool):
            yield tr(
                "On line {line}, the value after `or` always counts as true. Each value needs a comparison of its own.",
                line=line,
            )
        case ast.BoolOp(ast.Or(), [ast.Compare(one, [ast.NotEq()]), ast.Compare(other, [ast.NotEq()]), *_]):
            if ast.dump(one) == ast.dump(other):
                yield tr("On line {line}, one of the two `!=` tests always holds. Do you mean `and`?", line=line)
        case ast.BinOp(ast.BinOp(_, ast.Pow(), ast.Constant(1)), ast.Div()):
            yield tr("On line {line}, `**` is worked out before `/`. Put the fraction in brackets.", line=line)
        case ast.BinOp(_, ast.BitXor(), ast.Constant() | ast.Name()) if not re.search(r"<<|>>|&|set\(|\bord\(", text):
            yield tr("Line {line} has `^`, which is not a power in Python. A power is written `**`.", line=line)
        case ast.Assign(_, stored) if "=+" in text and ast.unparse(stored).startswith("+"):
            yield tr("On line {line}, `=+` only stores a value. To add one, write `+=`.", line=line)
        case ast.Call(ast.Name("open"), [ast.Constant(), ast.Constant("w")]) if listing.around(node, ast.For):
            yield tr(
                'Line {line} opens the file with `"w"` on every pass, which empties it. Open it once, above the loop.',
                line=line,
            )
        case ast.Assign([ast.Attribute(ast.Name("plt"), name)]) if name in PLOT_LABELS:
            yield tr(
                "Line {line} replaces the function `plt.{name}`. Call it instead: `plt.{name}(...)`. "
                "Then restart the kernel, which brings the function back.",
                line=line,
                name=name,
            )
        case ast.Attribute(_, name, ast.Load()) if name in NEVER_VALUES and not isinstance(
            holder, ast.Call | ast.keyword
        ):
            is_a_value = listing.stores(code := ast.unparse(node)) or code.startswith("str.")
            if not is_a_value and not listing.around(node, ast.ClassDef):
                yield tr(NOT_CALLED, line=line, name=name)
        case ast.Constant(str(value)) if not isinstance(holder, ast.JoinedStr | ast.Attribute | ast.Expr):
            fields = (name for name in re.findall(r"\{((?:self\.)?\w+)[:}]", value) if listing.stores(name))
            if "format" not in map(called_by, listing.own) and (name := next(fields, "")):
                yield tr(
                    "On line {line}, `{name}` is filled in only if you put an `f` before the quotes.",
                    line=line,
                    name=name,
                )


def _in_a_class(node: ast.AST, listing: Listing) -> Iterator[str]:
    owner, method = listing.around(node, ast.ClassDef), listing.around(node, ast.FunctionDef)
    if not owner:
        return
    attributes, line = attributes_of(listing.classes(owner.name)), line_of(node)
    match node:
        case ast.Assign([ast.Name(name)], ast.List() | ast.Dict()) if not method and name not in attributes:
            changed = (each.func for each in ast.walk(owner) if isinstance(each, ast.Call))
            stored = (e for e in ast.walk(owner) if isinstance(e, ast.Subscript) and isinstance(e.ctx, ast.Store))
            methods = (e for e in changed if isinstance(e, ast.Attribute) and e.attr in CHANGING_METHODS)
            if f"self.{name}" in map(ast.unparse, [*(e.value for e in methods), *(e.value for e in stored)]):
                yield tr(
                    "Line {line} makes one `{name}` that all the objects share. "
                    "To give each its own, set `self.{name}` in `__init__`.",
                    line=line,
                    name=name,
                )
        case ast.FunctionDef(name, ast.arguments(args=[ast.arg("self"), *_])) if method and not _is_used(
            name, method, 0
        ):
            yield tr(NESTED_METHOD, name=name, line=line, other=method.name)
        case ast.Attribute(ast.Name("self"), name, ast.Load()) if name in _plain_methods_of(owner) - attributes.keys():
            if _is_shown_or_tested(listing.parent[node]):
                yield tr(NOT_CALLED, line=line, name=name)
        case ast.Assign([ast.Name(name)]) if method and name in attributes and not _is_used(name, method, after=line):
            yield tr(PLAIN_VARIABLE, line=line, name=name)


def _plain_methods_of(owner: ast.ClassDef) -> set[str]:
    return {each.name for each in owner.body if isinstance(each, ast.FunctionDef) and not each.decorator_list}


def _is_shown_or_tested(holder: ast.AST) -> bool:
    return isinstance(holder, ast.FormattedValue | ast.If) or called_by(holder) in ("str", "format")


def _is_used(name: str, method: ast.FunctionDef, after: int) -> bool:
    return any(isinstance(each, ast.Name) and each.id == name and each.lineno > after for each in ast.walk(method))


def misspelt_method(listing: Listing) -> str:
    """Name a method that nothing calls, and whose name is nearly that of one which Python would call."""
    nodes = listing.own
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
    word = method.name.strip("_").lower()
    sets_up = any(isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store) for node in ast.walk(method))
    if word == "init" or (sets_up and word != method.name and get_close_matches(word, ["init"], cutoff=0.75)):
        return "__init__"
    is_a_helper = method.name.lower() in (word, f"_{word}")
    return f"__{word}__" if word in SPECIAL_METHODS and not is_a_helper else ""


def _is_super(node: ast.expr) -> bool:
    return isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id == "super"
