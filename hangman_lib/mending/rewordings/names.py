"""Another name for a variable, function or method, and other ways to call one."""

import ast
import builtins
import math
import random
import re
import string
import sys
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import combinations

from hangman_lib.language import N_
from hangman_lib.mending.drafts import LIKELY, POSSIBLE, REMOTE, SURE, Advice, Draft, Edit, Ideas, Sources
from hangman_lib.mending.misuses import CHANGE_IN_PLACE
from hangman_lib.mending.rewordings.values import WRONG_BRACKETS

METHODS = sorted({name for kind in (str, list, dict, set) for name in dir(kind) if not name.startswith("_")})
MIXED_UP = "min/max any/all append/extend remove/pop lower/upper index/count isalpha/isalnum tuple/list sum/len".split()
MIXED_UP += ["ascii_lowercase/ascii_uppercase", "ascii_lowercase/ascii_letters"]
NEEDLESS = N_("Line {line} passes a value through `{name}`. Do you need that?")
STARTS_AT_0 = N_("The loop on line {line} starts at 0. Is that where it should start?")


def other_targets(draft: Draft, node: ast.Assign) -> Sources:
    """Yield the source with another variable assigned to, or this one renamed if it hides one of Python's own."""
    if not isinstance(target := node.targets[0], ast.Name):
        return
    if hasattr(builtins, target.id):
        advice = Advice(
            N_("Line {line} makes `{name}` a variable, which hides Python's own function of that name."), name=target.id
        )
        yield SURE, advice, re.sub(rf"(?<![\w.'\"]){target.id}\b(?!\()", f"my_{target.id}", draft.source)
    advice = Advice(N_("Line {line} gives its value to `{name}`. Is that the variable you mean?"), name=target.id)
    for name in (each for each in draft.variables(node) if each != target.id):
        yield REMOTE, advice, draft.replaced(target, name)


def exchanged(draft: Draft, function: ast.FunctionDef) -> Iterator[Edit]:
    """Yield the source with two of the function's parameters in each other's places."""
    first = function.body[ast.get_docstring(function) is not None and len(function.body) > 1].lineno
    for one, other in combinations([each.arg for each in function.args.args], 2):
        pieces = re.split(r"(\w+)", "\n".join(draft.lines[first - 1 : function.end_lineno]))
        lines = ["".join({one: other, other: one}.get(piece, piece) for piece in pieces)]
        advice = Advice(
            N_("All through your function, `{one}` and `{other}` are in each other's places."), one=one, other=other
        )
        uses = (each.lineno for each in ast.walk(function) if isinstance(each, ast.Name) and each.id in (one, other))
        yield Edit(REMOTE + 1, min(uses, default=first), advice, draft.spliced(first, function.end_lineno, lines))


def unknown_names(draft: Draft, node: ast.expr) -> Sources:
    """Yield the source with a misspelt name corrected, or a name that has no value given one."""
    names = draft.variables(node)
    match node:
        case ast.Attribute(value=ast.Name(id=owner), attr=method) if method not in METHODS and owner in names:
            for other in [*get_close_matches(method.lower(), METHODS, 2), "append"]:
                yield (
                    LIKELY,
                    Advice(N_("Check the name `{method}` on line {line}."), method=method),
                    draft.replaced(node, f"{owner}.{other}"),
                )
        case ast.Name(id=name) if name not in (*names, *draft.known, *draft.variables(draft.tree)):
            if not (hasattr(builtins, name) and getattr(draft.parent[node], "func", None) is node):
                yield from _spellings(draft, name, names)
                yield from _first_values(draft, name, draft.scope(node).body[0])


def _spellings(draft: Draft, name: str, variables: list[str]) -> Sources:
    advice = Advice(N_("Line {line} uses `{name}`, which has no value here. Check its spelling."), name=name)
    close = get_close_matches(name, [*variables, *draft.known, *dir(builtins)], 2)
    if name in ("true", "false", "none"):
        close.append(name.title())
    for other in dict.fromkeys([*close, *variables]):
        yield SURE if other in close else LIKELY, advice, re.sub(rf"(?<![\w.'\"]){name}\b", other, draft.source)


def _first_values(draft: Draft, name: str, first: ast.stmt) -> Sources:
    advice = Advice(N_("Line {line} uses `{name}` before anything has given it a value."), name=name)
    lines = [f"from {module.__name__} import {name}" for module in (string, math, random) if hasattr(module, name)]
    if name in sys.stdlib_module_names:
        lines.append(f"import {name}")
    else:
        lines += [f"{name} = {start}" for start in ("[]", "0", '""')]
    for line in lines:
        yield LIKELY, advice, draft.above(first, line)


def calls(draft: Draft, node: ast.expr) -> Ideas:
    """Yield another function or method, other arguments, or a call where there was none."""
    match node:
        case ast.Name(id=name) | ast.Attribute(attr=name):
            if getattr(draft.parent[node], "func", None) is node or name.startswith("ascii_"):
                yield from _mixed_up(draft.text(node), name)
            elif name in METHODS if isinstance(node, ast.Attribute) else _is_a_function(draft, name):
                yield from _not_called(draft, node, name)
        case ast.Call():
            yield from _orders(draft, node)
            yield from _arguments(draft, node)


def _is_a_function(draft: Draft, name: str) -> bool:
    return name in draft.known and name not in draft.variables(draft.tree)


def _mixed_up(text: str, name: str) -> Ideas:
    for one, other in (each.split("/") for each in MIXED_UP):
        if name in (one, other):
            meant = other if name == one else one
            advice = Advice(N_("Line {line} uses `{name}`. Do you mean `{meant}`?"), name=name, meant=meant)
            yield LIKELY, advice, text.removesuffix(name) + meant


def _not_called(draft: Draft, node: ast.expr, name: str) -> Ideas:
    advice = Advice(N_("Line {line} names `{name}`, but does not call it. A call needs round brackets."), name=name)
    names = draft.variables(node)
    given = [next(iter(get_close_matches(each, names, 1, 0)), each) for each in draft.known.get(name, ())]
    endings = dict.fromkeys([given[-1], *names]) if given else [""]
    for last in endings:
        yield SURE, advice, f"{draft.text(node)}({', '.join([*given[:-1], last])})"


def _orders(draft: Draft, node: ast.Call) -> Ideas:
    text, called = draft.text(node), draft.text(node.func).rpartition(".")[2]
    if called == "set":
        advice = Advice(N_("Line {line} makes a set, and a set forgets the order of its items."))
        yield LIKELY, advice, text.replace("set", "dict.fromkeys", 1)
    elif called in ("sort", "sorted", "max", "min"):
        opening = text[:-1] + (", " if node.args or node.keywords else "")
        for option in ("key=lambda item: item[1]", "reverse=True"):
            yield LIKELY, Advice(N_("Look at the order that line {line} goes by.")), f"{opening}{option})"
        for table in (each.id for each in node.args[:1] if isinstance(each, ast.Name)):
            advice = Advice(
                N_("Line {line} compares the keys of `{table}`. To go by their values, add `key={table}.get`."),
                table=table,
            )
            yield LIKELY, advice, f"{opening}key={table}.get)"


def _arguments(draft: Draft, node: ast.Call) -> Ideas:
    text, function, parent = draft.text, draft.text(node.func), draft.parent[node]
    match node.func, node.args:
        case ast.Attribute(attr="append"), [one, other]:
            advice = Advice(N_("On line {line}, `append` takes one item, and gets two."))
            yield SURE, advice, f"{function}(({text(one)}, {text(other)}))"
        case ast.Name(id="isinstance"), [value, ast.Name(id="list" | "tuple" as kind)]:
            only_lists = Advice(N_("Line {line} accepts only a list. `isinstance` can take both: `(list, tuple)`."))
            only_tuples = Advice(N_("Line {line} accepts only a tuple. `isinstance` can take both: `(list, tuple)`."))
            advice = only_lists if kind == "list" else only_tuples
            yield LIKELY, advice, f"isinstance({text(value)}, (list, tuple))"
        case _, [one, other] if function != "print" and not node.keywords:
            advice = Advice(N_("Look at the order of the arguments on line {line}."))
            yield LIKELY, advice, f"{function}({text(other)}, {text(one)})"
        case ast.Name(id=name), [only] if name in draft.variables(node):
            yield SURE, WRONG_BRACKETS, f"{name}[{text(only)}]"
        case ast.Name(id="input"), _ if not text(parent).endswith((".lower", ".upper")):
            advice = Advice(N_("Line {line} keeps exactly what was typed. What if that has a capital letter?"))
            yield SURE, advice, f"{text(node)}.lower()"
        case ast.Name(id="enumerate"), [items] if not node.keywords:
            advice = Advice(STARTS_AT_0)
            yield LIKELY, advice, f"enumerate({text(items)}, 1)"
        case ast.Name(id="range"), [stop] if isinstance(parent, ast.For | ast.comprehension) and not isinstance(
            stop, ast.Starred
        ):
            advice = Advice(STARTS_AT_0)
            yield from ((LIKELY, advice, f"range(1, {text(stop)}{more})") for more in ("", " + 1"))
    match node.func, node.args:
        case ast.Name(id="range"), [ast.Call(func=ast.Name(id="len"), args=[items])]:
            advice = Advice(N_("The loop on line {line} gives positions. Does its body need positions, or the items?"))
            yield LIKELY, advice, text(items)
        case ast.Name(id="len"), [items]:
            yield (
                LIKELY,
                Advice(N_("Line {line} counts every copy of an item. A `set` holds each only once.")),
                f"len(set({text(items)}))",
            )
            yield (
                POSSIBLE,
                Advice(N_("Line {line} needs `{items}` itself, and not its length."), items=text(items)),
                text(items),
            )
        case ast.Name(id=name), [only] if name != "print":
            if name == "list":
                advice = Advice(N_("On line {line}, `list` takes its value apart. Square brackets keep it whole."))
                yield LIKELY, advice, f"[{text(only)}]"
            if name == "str":
                advice = Advice(
                    N_('On line {line}, `str` keeps the brackets and commas. `"".join` makes one string of the items.')
                )
                yield LIKELY, advice, f'"".join({text(only)})'
            yield POSSIBLE, Advice(NEEDLESS, name=name), draft.atom(only)
        case ast.Attribute(value=owner, attr=name), [ast.Name(id=given)] if name not in CHANGE_IN_PLACE:
            yield (
                POSSIBLE,
                Advice(N_("Look at which way round line {line} has its two values.")),
                f"{given}.{name}({text(owner)})",
            )
        case ast.Attribute(value=owner, attr=name), []:
            yield POSSIBLE, Advice(NEEDLESS, name=name), text(owner)
        case ast.Attribute(value=owner, attr="append" | "extend"), [item] if isinstance(parent, ast.expr):
            yield (
                POSSIBLE,
                Advice(N_("On line {line}, `{function}` gives back `None`."), function=function),
                f"{text(owner)} + [{text(item)}]",
            )
