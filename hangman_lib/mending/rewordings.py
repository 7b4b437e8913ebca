"""Edits within one line: another test, number, variable or method."""

import ast
import builtins
import math
import random
import re
import string
import sys
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any

from hangman_lib.mending.additions import CHANGE_IN_PLACE, lacking
from hangman_lib.mending.drafts import LIKELY, POSSIBLE, REMOTE, SURE, Draft, Edit

# For each operator, what it is often written in place of, the likeliest first.
COMPARISONS: dict[type, str] = {
    ast.Lt: "<=,>,>=,!=",
    ast.LtE: "<,>=,>,==",
    ast.Gt: ">=,<,<=,!=",
    ast.GtE: ">,<=,<,==",
    ast.Eq: "in,!=,<=,>=,>,<",
    ast.NotEq: "not in,==,>,<",
    ast.In: "not in,==",
    ast.NotIn: "in,!=",
    ast.Is: "==,in",
    ast.IsNot: "!=,not in",
}
ARITHMETIC: dict[type, str] = {
    ast.Add: "- *",
    ast.Sub: "+",
    ast.Mult: "+",
    ast.Div: "//",
    ast.FloorDiv: "/ %",
    ast.Mod: "//",
}
MIXED_UP = "min/max any/all append/extend remove/pop lower/upper index/count isalpha/isalnum tuple/list sum/len".split()
METHODS = sorted({name for kind in (str, list, dict, set) for name in dir(kind) if not name.startswith("_")})
OFF_BY_ONE = "A number on line {line} is out by one. Work the example through by hand."
WRONG_KIND = "A value on line {line} is not the kind of thing that is needed there. What is it, and what should it be?"


def rewordings(draft: Draft) -> Iterator[Edit]:
    for node in draft.nodes:
        if (
            isinstance(node, ast.expr)
            and not isinstance(getattr(node, "ctx", None), ast.Store)
            and not _is_prose(draft, node)
        ):
            for kind in (_tests, _values, _calls, _conversions):
                for rank, advice, text in kind(draft, node):
                    yield Edit(rank, node.lineno, advice, draft.replaced(node, text))
            yield from _operators(draft, node)
            yield from _unknown(draft, node)
        elif isinstance(node, ast.Constant) and re.search(r"{\w.*}", draft.text(node)):
            advice = "On line {line}, what stands in curly brackets is printed as it is, and not filled in."
            yield Edit(SURE, node.lineno, advice, draft.replaced(node, f"f{draft.text(node)}"))
        elif isinstance(node, ast.Assign) and isinstance(target := node.targets[0], ast.Name):
            if hasattr(builtins, target.id):
                advice = (
                    f"Line {{line}} makes `{target.id}` a variable, which hides Python's own function of that name."
                )
                yield Edit(
                    SURE,
                    node.lineno,
                    advice,
                    re.sub(rf"(?<![\w.'\"]){target.id}\b(?!\()", f"my_{target.id}", draft.source),
                )
            advice = f"Line {{line}} gives its value to `{target.id}`. Is that the variable you mean?"
            for name in (each for each in draft.variables(node) if each != target.id):
                yield Edit(REMOTE, node.lineno, advice, draft.replaced(target, name))


def _is_prose(draft: Draft, node: ast.expr) -> bool:
    parent = draft.parent[node]
    is_shown = (
        isinstance(parent, ast.Call) and draft.text(parent.func) in ("print", "input") and node is not parent.func
    )
    return (
        isinstance(node, ast.Constant)
        and type(node.value) is str
        and (isinstance(parent, ast.Expr) or (is_shown and not draft.clues and not node.value.isidentifier()))
    )


def _operators(draft: Draft, node: ast.expr) -> Iterator[Edit]:
    match node:
        case ast.Compare(left=left, ops=operators, comparators=others):
            for old, new in (("[0]", "[1]"), ("[1]", "[0]")):
                yield Edit(
                    LIKELY,
                    node.lineno,
                    "Look at which part of each item line {line} compares.",
                    draft.replaced(node, draft.text(node).replace(old, new)),
                )
            if all(isinstance(each, ast.Name | ast.Subscript) for each in (left, *others)) and draft.clues:
                yield Edit(
                    POSSIBLE,
                    node.lineno,
                    "Line {line} compares whole items. Which part of them matters?",
                    draft.replaced(
                        node, draft.text(node).replace(draft.text(left), draft.text(left) + "[1]", 1) + "[1]"
                    ),
                )
            for one, operator, other in zip([left, *others], operators, others, strict=False):
                for place, new in enumerate(COMPARISONS[type(operator)].split(",")):
                    advice = "Say the comparison on line {line} in words. Is that the question you mean to ask?"
                    if new.endswith("in") and not isinstance(operator, ast.In | ast.NotIn):
                        advice = (
                            f"Line {{line}} compares `{draft.text(one)}` with the whole of "
                            f"`{draft.text(other)}`. Should it look inside?"
                        )
                    elif not place and new[0] in "<>":
                        advice = "What should the comparison on line {line} say when its two sides are equal?"
                    yield Edit(
                        SURE if not place else LIKELY + (place > 3), node.lineno, advice, draft.between(one, other, new)
                    )
        case ast.BoolOp(op=operator, values=[*_, left, right]):
            advice = "On line {line}, must both parts of the test hold, or is one enough?"
            yield Edit(
                LIKELY,
                node.lineno,
                advice,
                draft.between(left, right, "or" if isinstance(operator, ast.And) else "and"),
            )
        case ast.BinOp(left=left, op=operator, right=right):
            order = "On line {line}, `*` and `/` are worked out before `+` and `-`. Is that the order you mean?"
            if isinstance(operator, ast.Add | ast.Sub):
                for inner in (each for each in (left, right) if isinstance(each, ast.BinOp)):
                    first, last = (left, inner.left) if inner is right else (inner.right, right)
                    yield Edit(SURE, node.lineno, order, draft.bracketed(first, last))
            for new in ARITHMETIC.get(type(operator), "").split():
                yield Edit(
                    POSSIBLE, node.lineno, "Work out the sum on line {line} by hand.", draft.between(left, right, new)
                )


def _tests(draft: Draft, node: Any) -> Iterator[tuple[int, str, str]]:
    text, parent = draft.text(node), draft.parent[node]
    opposite = "The test on line {line} is true when it should be false, and the other way round."
    match node:
        case ast.UnaryOp(op=ast.Not(), operand=operand):
            yield LIKELY, opposite, draft.text(operand)
        case ast.Call() | ast.Name() if getattr(parent, "test", None) is node or isinstance(parent, ast.BoolOp):
            yield LIKELY, opposite, f"not {text}"
        case ast.BoolOp(op=ast.Or(), values=[ast.Compare(left=left, ops=[sign], comparators=[first]), *others]) if all(
            isinstance(each, ast.Constant) for each in others
        ):
            advice = "On line {line}, `or` joins whole tests. A value that stands alone after it counts as true."
            yield (
                SURE,
                advice,
                f"{draft.text(left)} {'in' if isinstance(sign, ast.Eq | ast.In) else 'not in'} "
                f"({', '.join(map(draft.text, [first, *others]))})",
            )
        case ast.BoolOp(values=values):
            yield from (
                (POSSIBLE, "The test on line {line} has a part that gets in the way.", draft.text(each))
                for each in values
            )
        case ast.Compare(left=left, ops=[ast.In() | ast.NotIn() as sign], comparators=[right]):
            word, one, other = "in" if isinstance(sign, ast.In) else "not in", draft.text(left), draft.text(right)
            yield (
                LIKELY,
                "Line {line} looks for one thing inside another. Which should be inside which?",
                f"{other} {word} {one}",
            )
            if isinstance(left, ast.Subscript):
                advice = f"Line {{line}} looks anywhere in `{other}`. Does the place matter?"
                yield LIKELY, advice, f"{one} {'==' if word == 'in' else '!='} {other}[{draft.text(left.slice)}]"
            whole = (
                f"Line {{line}} looks for the whole of `{one}`, as one item of "
                f"`{other}`. Should it ask about each part?"
            )
            yield POSSIBLE, whole, f"{'not ' * (word != 'in')}all(each in {other} for each in {one})"
            piece = (
                'On line {line}, `in` finds a piece of any length in a string: `"fg" in "efgh"` is true, '
                f'and so is `"" in "efgh"`. What else must hold of `{one}`?'
            )
            yield (
                SURE + bool(draft.clues),
                piece,
                _joined(parent, f"len({one}) == 1 and {text}" if word == "in" else f"len({one}) != 1 or {text}"),
            )
    match node:
        case ast.Call(func=ast.Attribute(value=typed, attr="isalpha")):
            advice = "On line {line}, `isalpha` is true of several letters too. What else must hold?"
            yield SURE, advice, f"(len({draft.text(typed)}) == 1 and {text})"


def _joined(parent: ast.AST, test: str) -> str:
    return f"({test})" if isinstance(parent, ast.expr) else test


def _values(draft: Draft, node: Any) -> Iterator[tuple[int, str, str]]:
    parent, names, value = (
        draft.parent[node],
        draft.variables(node),
        "Look at the value on line {line}. Is it the one you need?",
    )
    is_answer = isinstance(parent, ast.Return)
    match node:
        case ast.Constant(value=bool(truth)):
            yield LIKELY, value, str(not truth)
        case ast.Constant(value=None):
            yield from (
                (LIKELY, "`None` on line {line} means no value at all. What is the answer there?", each)
                for each in ("False", "True", "0", "[]")
            )
        case ast.Constant(value=int(number)):
            yield from ((LIKELY, OFF_BY_ONE, str(each)) for each in (number + 1, number - 1))
            yield from (
                (POSSIBLE, value, str(each)) for each in (0, 1, number + 2, number - 2) if abs(each - number) > 1
            )
            for name in names if isinstance(parent, ast.Assign) and draft.clues and not draft.loops(node) else ():
                yield (
                    POSSIBLE,
                    "Line {line} starts from a fixed number. Is that a safe start for every call?",
                    f"{name}[0]",
                )
        case ast.Constant(value=str(text)):
            yield from _strings(draft, text, names)
            if joined := re.fullmatch(r"""(["'].*?["'])\s+(["'].*)""", draft.text(node)):
                yield (
                    SURE,
                    "On line {line}, two strings with no comma between them become one.",
                    f"{joined[1]}, {joined[2]}",
                )
            yield from ((POSSIBLE, value, name) for name in names if isinstance(parent, ast.Subscript))
        case ast.List(elts=[]) | ast.Tuple(elts=[]) | ast.Dict(keys=[]):
            yield from ((LIKELY, WRONG_KIND, each) for each in ("[]", "()", '""'))
        case ast.List(elts=[inner]) | ast.Tuple(elts=[inner]):
            yield from ((POSSIBLE, WRONG_KIND, form.format(draft.text(inner))) for form in ("{}", "[{}]", "({},)"))
        case ast.BinOp(left=left, op=ast.Add() | ast.Sub(), right=ast.Constant(value=1)):
            yield LIKELY, OFF_BY_ONE, draft.text(left)
        case ast.BinOp(left=left, op=ast.Add() | ast.Sub() as sign, right=right):
            yield (
                POSSIBLE,
                "Look at the order of the two parts on line {line}.",
                f"{draft.atom(right)} {'+' if isinstance(sign, ast.Add) else '-'} {draft.atom(left)}",
            )
        case ast.Subscript(value=whole, slice=ast.Slice() as cut):
            yield POSSIBLE, "Look at which part line {line} cuts out.", draft.text(whole)
            if bool(cut.lower) != bool(cut.upper) and not cut.step:
                ends = f":{draft.text(cut.lower)}" if cut.lower else f"{draft.text(cut.upper)}:"
                yield POSSIBLE, "Look at which part line {line} cuts out.", f"{draft.text(whole)}[{ends}]"
        case ast.Subscript(value=whole, slice=index):
            yield (
                POSSIBLE,
                "Line {line} looks up something that may not be there yet.",
                f"{draft.text(whole)}.get({draft.text(index)}, 0)",
            )
            advice = "On line {line}, do you need a position, an item, or a part of the item?"
            yield from (
                (POSSIBLE, advice, each)
                for each in (draft.text(whole), draft.text(index), f"{draft.text(whole)}[:{draft.text(index)}]")
            )
            yield (
                LIKELY + isinstance(whole, ast.Name),
                "Look at the kind of brackets on line {line}.",
                f"{draft.text(whole)}({draft.text(index)})",
            )
        case ast.Name(id=name) if name in names:
            is_likely = (
                is_answer
                or getattr(parent, "iter", None) is node
                or (isinstance(parent, ast.Call) and name not in draft.known and draft.text(parent.func) == "len")
            )
            advice = (
                f"Line {{line}} goes through `{name}`. Is that what you need to look at, piece by piece?"
                if getattr(parent, "iter", None) is node
                else f"Line {{line}} uses `{name}`. Is that the variable you mean?"
            )
            yield from ((POSSIBLE - is_likely, advice, other) for other in names if other != name)
    if is_answer and not isinstance(node, ast.Name):
        lengths = [f"len({name})" for name in names if any(type(clue.expected) is int for clue in draft.clues)]
        yield from (
            (POSSIBLE, "Look at what line {line} returns. Is it the answer there?", each)
            for each in (*names, *lengths, "0", "[]")
        )


def _strings(draft: Draft, text: str, names: list[str]) -> Iterator[tuple[int, str, str]]:
    if text in names or text.title() in ("True", "False", "None") or text.isdigit():
        yield (
            SURE,
            "On line {line}, quotation marks make something plain text. Do you mean the text, or what it stands for?",
            text if text in names else text.title(),
        )
    others = {text + " ", text.strip(), text.swapcase(), text[:-1], text[1:], text.replace(" ", "")}
    others |= {
        piece
        for clue in draft.clues
        if type(clue.expected) is type(clue.got) is str
        for piece in lacking(clue.got, clue.expected)
    }
    others |= {whole for whole in ("aeiou", "abcdefghijklmnopqrstuvwxyz") if get_close_matches(text, [whole])}
    for other in sorted(others - {text}, key=lambda each: (-len(each), each)):
        yield (
            LIKELY + (len(text) > 2 and len(other) < len(text) + 1 and other != "aeiou"),
            "Look closely at each character between the quotation marks on line {line}.",
            f'"{other}"' if other.isprintable() and not set(other) & set('"\\') else repr(other),
        )
    if not text:
        yield POSSIBLE, WRONG_KIND, "[]"


def _calls(draft: Draft, node: Any) -> Iterator[tuple[int, str, str]]:
    parent, text = draft.parent[node], draft.text(node)
    is_called = getattr(parent, "func", None) is node
    name = node.attr if isinstance(node, ast.Attribute) else node.id if isinstance(node, ast.Name) else ""
    if is_called:
        for pair in (each.split("/") for each in MIXED_UP):
            if name in pair:
                yield (
                    LIKELY,
                    f"Line {{line}} calls `{name}`. Does that do what you need here?",
                    text.removesuffix(name) + pair[pair[0] == name],
                )
    elif name in draft.known or (isinstance(node, ast.Attribute) and name in METHODS):
        advice, wanted = (
            f"Line {{line}} names `{name}`, but does not call it. A call needs round brackets.",
            draft.known.get(name, ()),
        )
        names = draft.variables(node)
        given = [next(iter(get_close_matches(each, names, 1, 0)), each) for each in wanted]
        for last in dict.fromkeys([*given[-1:], *names]) if given else [""]:
            yield SURE, advice, f"{text}({', '.join([*given[:-1], last])})"
    if isinstance(node, ast.Call) and (called := draft.text(node.func).rpartition(".")[2]) in (
        "set",
        "sort",
        "sorted",
        "max",
        "min",
    ):
        more = ", " * bool(node.args or node.keywords)
        if called == "set":
            yield (
                LIKELY,
                "Line {line} makes a set, and a set forgets the order of its items.",
                text.replace("set", "dict.fromkeys", 1),
            )
        else:
            yield LIKELY, "Look at the order that line {line} goes by.", f"{text[:-1]}{more}key=lambda item: item[1])"
            yield LIKELY, "Look at the order that line {line} goes by.", f"{text[:-1]}{more}reverse=True)"
    match node:
        case ast.Call(func=ast.Attribute(attr="append") as function, args=[one, other]):
            yield (
                SURE,
                "On line {line}, `append` takes one item, and gets two.",
                f"{draft.text(function)}(({draft.text(one)}, {draft.text(other)}))",
            )
        case ast.Call(func=function, args=[one, other], keywords=[]) if draft.text(function) != "print":
            yield (
                LIKELY,
                "Look at the order of the arguments on line {line}.",
                f"{draft.text(function)}({draft.text(other)}, {draft.text(one)})",
            )
        case ast.Call(func=ast.Name(id=name), args=[only]) if name in draft.variables(node):
            yield SURE, "Look at the kind of brackets on line {line}.", f"{name}[{draft.text(only)}]"
        case ast.Call(func=ast.Name(id="input")) if not draft.text(parent).endswith((".lower", ".upper")):
            yield (
                SURE,
                "Line {line} keeps exactly what was typed. What if that has a capital letter?",
                f"{text}.lower()",
            )
            yield (
                LIKELY,
                "What line {line} gets from `input` is always a string, even when it looks like a number.",
                f"int({text})",
            )
        case ast.Call(func=ast.Name(id="range"), args=[ast.Call(func=ast.Name(id="len"), args=[items])]):
            yield (
                LIKELY,
                "The loop on line {line} gives positions. Does its body need positions, or the items?",
                draft.text(items),
            )
        case ast.Call(func=ast.Name(id="len"), args=[items]):
            yield LIKELY, "Line {line} counts every copy of an item. Should it?", f"len(set({draft.text(items)}))"
            yield POSSIBLE, WRONG_KIND, draft.text(items)
        case ast.Call(func=ast.Name(id=name), args=[only]) if name != "print":
            yield POSSIBLE, f"Line {{line}} passes a value through `{name}`. Do you need that?", draft.atom(only)
        case ast.Call(func=ast.Attribute(value=owner, attr=name), args=[ast.Name() as other]) if (
            name not in CHANGE_IN_PLACE
        ):
            yield (
                POSSIBLE,
                "Look at which way round line {line} has its two values.",
                f"{other.id}.{name}({draft.text(owner)})",
            )
        case ast.Call(func=ast.Attribute(value=owner, attr=name), args=[]):
            yield POSSIBLE, f"Line {{line}} passes a value through `{name}`. Do you need that?", draft.text(owner)
        case ast.Call(func=ast.Attribute(value=owner, attr=name), args=[item]) if name in (
            "append",
            "extend",
        ) and isinstance(parent, ast.expr):
            yield POSSIBLE, WRONG_KIND, f"{draft.text(owner)} + [{draft.text(item)}]"


def _conversions(draft: Draft, node: Any) -> Iterator[tuple[int, str, str]]:
    """Yield the value made into something near it, in the places where that could matter."""
    parent, text, atom = draft.parent[node], draft.text(node), draft.atom(node)
    if (
        not isinstance(node, ast.Name | ast.Call | ast.Subscript | ast.BinOp | ast.ListComp)
        or getattr(parent, "func", None) is node
    ):
        return
    is_bound = (
        isinstance(parent, ast.Slice)
        or getattr(parent, "slice", None) is node
        or (isinstance(parent, ast.Call) and draft.text(parent.func) == "range")
    )
    is_count = text.startswith("len(") or isinstance(parent, ast.Compare | ast.Return)
    if is_bound or (is_count and (draft.clues or text.startswith("len("))):
        yield from (
            (
                POSSIBLE - is_bound,
                OFF_BY_ONE,
                _joined(parent, f"{text} {sign} 1") if isinstance(parent, ast.BinOp) else f"{text} {sign} 1",
            )
            for sign in "+-"
        )
    if isinstance(node, ast.Name) and (is_bound or isinstance(parent, ast.Compare | ast.BinOp)) and draft.clues:
        yield POSSIBLE, WRONG_KIND, f"len({text})"
    if isinstance(node, ast.Name) and (getattr(parent, "left", None) is node or getattr(parent, "iter", None) is node):
        yield POSSIBLE, f"On line {{line}}, what if `{text}` has a capital letter?", f"{text}.lower()"
    if getattr(parent, "iter", None) is node and not text.startswith("range"):
        yield (
            LIKELY,
            "The loop on line {line} goes through a list that changes as it goes, so it skips items.",
            f"{atom}[:]",
        )
        yield (
            LIKELY,
            "The loop on line {line} gives the items themselves. Does its body need items, or positions?",
            f"range(len({text}))",
        )
        yield LIKELY, WRONG_KIND, f"range({text})"
        yield LIKELY, "The loop on line {line} meets every copy of an item. Should it?", f"set({text})"
        yield POSSIBLE, "Look at the direction of the loop on line {line}.", f"{atom}[::-1]"
    elif isinstance(parent, ast.Return):
        kinds = {type(clue.expected) for clue in draft.clues}
        forms = {
            list: ["list({})", "[{}]"],
            tuple: ["tuple({})"],
            str: ['"".join({})', "str({})"],
            int: ["len({})"],
            bool: ["bool({})"],
        }
        yield from ((LIKELY, WRONG_KIND, form.format(text)) for kind in forms if kind in kinds for form in forms[kind])
        if kinds & {list, tuple, str}:
            yield POSSIBLE, "Look at the order of what line {line} returns.", f"{atom}[::-1]"
            yield from (
                (POSSIBLE, "Line {line} leaves something out of what it returns.", f"{atom} + {name}")
                for name in draft.variables(node)
            )
            yield from (
                (POSSIBLE, "Line {line} returns more than was asked for.", f"{atom}[:{name}]")
                for name in draft.variables(node)
            )
    elif isinstance(parent, ast.Assign) and isinstance(node, ast.Name):
        yield (
            LIKELY,
            f"Line {{line}} gives `{text}` a second name, and makes no copy: changing one changes both.",
            f"list({text})",
        )
    elif isinstance(parent, ast.AugAssign) or (isinstance(parent, ast.BinOp) and isinstance(parent.op, ast.Add)):
        yield from ((POSSIBLE, WRONG_KIND, form.format(text)) for form in ("[{}]", "({},)", "str({})", "list({})"))
    if (
        isinstance(node, ast.Name | ast.Subscript)
        and draft.clues
        and not is_bound
        and getattr(parent, "value", None) is not node
    ) or (isinstance(parent, ast.Assign | ast.Return | ast.AugAssign) and isinstance(node, ast.Name)):
        advice = "On line {line}, do you need a position, an item, or a part of the item?"
        yield from ((REMOTE, advice, f"{atom}[{place}]") for place in ("0", "1"))
        for name in draft.variables(node)[:2] if isinstance(node, ast.Name) else ():
            yield from ((REMOTE, advice, each) for each in (f"{name}[{text}]", f"{name}.index({text})") if name != text)


def _unknown(draft: Draft, node: ast.expr) -> Iterator[Edit]:
    """Yield mends for a name that nothing defines, or a variable that has no first value."""
    names = draft.variables(node)
    if isinstance(node, ast.Attribute) and node.attr not in METHODS and draft.text(node.value) in names:
        for method in [*get_close_matches(node.attr.lower(), METHODS, 2), "append"]:
            yield Edit(
                LIKELY,
                node.lineno,
                f"Check the name `{node.attr}` on line {{line}}.",
                draft.replaced(node, f"{draft.text(node.value)}.{method}"),
            )
    if (
        not isinstance(node, ast.Name)
        or node.id in (*names, *draft.known, *draft.variables(draft.tree))
        or (hasattr(builtins, node.id) and getattr(draft.parent[node], "func", None) is node)
    ):
        return
    advice, first = (
        f"Line {{line}} uses `{node.id}`, which has no value here. Check its spelling.",
        draft.scope(node).body[0],
    )
    close = get_close_matches(node.id, [*names, *draft.known, *dir(builtins)], 2) + [node.id.title()] * (
        node.id in ("true", "false", "none")
    )
    for name in dict.fromkeys([*close, *names]):
        yield Edit(
            SURE + (name not in close), node.lineno, advice, re.sub(rf"(?<![\w.'\"]){node.id}\b", name, draft.source)
        )
    advice = f"Line {{line}} uses `{node.id}` before anything has given it a value."
    starts = (
        [f"import {node.id}"]
        if node.id in sys.stdlib_module_names
        else [f"{node.id} = {start}" for start in ("[]", "0", '""')]
    )
    starts[:0] = [
        f"from {module.__name__} import {node.id}" for module in (string, math, random) if hasattr(module, node.id)
    ]
    for start in starts:
        yield Edit(LIKELY, node.lineno, advice, draft.inserted(first.lineno - 1, draft.indent(first), start))
