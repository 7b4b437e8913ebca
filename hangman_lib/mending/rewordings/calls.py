"""Another function or method, other arguments, or a call where there was none."""

import ast
from difflib import get_close_matches

from hangman_lib.mending.additions import CHANGE_IN_PLACE
from hangman_lib.mending.drafts import LIKELY, POSSIBLE, SURE, Draft, Ideas
from hangman_lib.mending.rewordings.common import METHODS, WRONG_BRACKETS, WRONG_KIND

MIXED_UP = "min/max any/all append/extend remove/pop lower/upper index/count isalpha/isalnum tuple/list sum/len".split()


def calls(draft: Draft, node: ast.expr) -> Ideas:
    match node:
        case ast.Name(id=name) | ast.Attribute(attr=name):
            if getattr(draft.parent[node], "func", None) is node:
                yield from _mixed_up(draft.text(node), name)
            elif name in draft.known or (isinstance(node, ast.Attribute) and name in METHODS):
                yield from _not_called(draft, node, name)
        case ast.Call():
            yield from _orders(draft, node)
            yield from _arguments(draft, node)


def _mixed_up(text: str, name: str) -> Ideas:
    for one, other in (each.split("/") for each in MIXED_UP):
        if name in (one, other):
            advice = f"Line {{line}} calls `{name}`. Does that do what you need here?"
            yield LIKELY, advice, text.removesuffix(name) + (other if name == one else one)


def _not_called(draft: Draft, node: ast.expr, name: str) -> Ideas:
    advice = f"Line {{line}} names `{name}`, but does not call it. A call needs round brackets."
    names = draft.variables(node)
    given = [next(iter(get_close_matches(each, names, 1, 0)), each) for each in draft.known.get(name, ())]
    endings = dict.fromkeys([given[-1], *names]) if given else [""]
    for last in endings:
        yield SURE, advice, f"{draft.text(node)}({', '.join([*given[:-1], last])})"


def _orders(draft: Draft, node: ast.Call) -> Ideas:
    text, called = draft.text(node), draft.text(node.func).rpartition(".")[2]
    if called == "set":
        advice = "Line {line} makes a set, and a set forgets the order of its items."
        yield LIKELY, advice, text.replace("set", "dict.fromkeys", 1)
    elif called in ("sort", "sorted", "max", "min"):
        opening = text[:-1] + (", " if node.args or node.keywords else "")
        for option in ("key=lambda item: item[1]", "reverse=True"):
            yield LIKELY, "Look at the order that line {line} goes by.", f"{opening}{option})"


def _arguments(draft: Draft, node: ast.Call) -> Ideas:
    text, function, parent = draft.text, draft.text(node.func), draft.parent[node]
    needless = "Line {{line}} passes a value through `{}`. Do you need that?".format
    match node.func, node.args:
        case ast.Attribute(attr="append"), [one, other]:
            advice = "On line {line}, `append` takes one item, and gets two."
            yield SURE, advice, f"{function}(({text(one)}, {text(other)}))"
        case _, [one, other] if function != "print" and not node.keywords:
            advice = "Look at the order of the arguments on line {line}."
            yield LIKELY, advice, f"{function}({text(other)}, {text(one)})"
        case ast.Name(id=name), [only] if name in draft.variables(node):
            yield SURE, WRONG_BRACKETS, f"{name}[{text(only)}]"
        case ast.Name(id="input"), _ if not text(parent).endswith((".lower", ".upper")):
            advice = "Line {line} keeps exactly what was typed. What if that has a capital letter?"
            yield SURE, advice, f"{text(node)}.lower()"
            advice = "What line {line} gets from `input` is always a string, even when it looks like a number."
            yield LIKELY, advice, f"int({text(node)})"
        case ast.Name(id="range"), [ast.Call(func=ast.Name(id="len"), args=[items])]:
            advice = "The loop on line {line} gives positions. Does its body need positions, or the items?"
            yield LIKELY, advice, text(items)
        case ast.Name(id="len"), [items]:
            yield LIKELY, "Line {line} counts every copy of an item. Should it?", f"len(set({text(items)}))"
            yield POSSIBLE, WRONG_KIND, text(items)
        case ast.Name(id=name), [only] if name != "print":
            yield POSSIBLE, needless(name), draft.atom(only)
        case ast.Attribute(value=owner, attr=name), [ast.Name(id=given)] if name not in CHANGE_IN_PLACE:
            yield POSSIBLE, "Look at which way round line {line} has its two values.", f"{given}.{name}({text(owner)})"
        case ast.Attribute(value=owner, attr=name), []:
            yield POSSIBLE, needless(name), text(owner)
        case ast.Attribute(value=owner, attr="append" | "extend"), [item] if isinstance(parent, ast.expr):
            yield POSSIBLE, WRONG_KIND, f"{text(owner)} + [{text(item)}]"
