"""Another operator between the same values, or another test in place of the one that was written."""

import ast
import re

from hangman_lib.language import N_
from hangman_lib.mending.drafts import LIKELY, POSSIBLE, REMOTE, SURE, Advice, Draft, Ideas, Sources
from hangman_lib.mending.missing_checks import collections_of

OPPOSITE = Advice(N_("The test on line {line} is true when it should be false, and the other way round."))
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
ARITHMETIC = {ast.Add: "- *", ast.Sub: "+", ast.Mult: "+ /", ast.Div: "// *", ast.FloorDiv: "/ %", ast.Mod: "//"}
ARITHMETIC |= {ast.BitXor: "**"}


def operators(draft: Draft, node: ast.expr) -> Sources:
    match node:
        case ast.Compare(
            one, [ast.In() | ast.NotIn() as sign, ast.Eq() | ast.NotEq() as then], [other, ast.Constant(truth)]
        ):
            advice = Advice(
                N_("Python reads line {line} as two tests in a chain. Use `in` or `not in` alone, with no `{truth}`."),
                truth=truth,
            )
            is_in = isinstance(sign, ast.In) == (isinstance(then, ast.Eq) == bool(truth))
            yield (
                SURE,
                advice,
                draft.replaced(node, f"{draft.text(one)} {'in' if is_in else 'not in'} {draft.text(other)}"),
            )
        case ast.Compare():
            yield from _parts_compared(draft, node)
            if len(node.ops) == 2 and all(isinstance(each, ast.Lt | ast.Gt) for each in node.ops):
                advice = Advice(N_("The test on line {line} leaves out the two ends of the range."))
                yield LIKELY, advice, draft.replaced(node, re.sub("[<>]", r"\g<0>=", draft.text(node)))
            for one, operator, other in zip([node.left, *node.comparators], node.ops, node.comparators, strict=False):
                yield from _comparisons(draft, one, operator, other)
        case ast.BoolOp(op=operator, values=[*_, left, right]):
            advice = Advice(N_("On line {line}, must both parts of the test hold, or is one enough?"))
            yield LIKELY, advice, draft.between(left, right, "or" if isinstance(operator, ast.And) else "and")
        case ast.BinOp(left=left, op=operator, right=right):
            order = Advice(
                N_("On line {line}, `*` and `/` are worked out before `+` and `-`. Is that the order you mean?")
            )
            is_sum = isinstance(operator, ast.Add | ast.Sub)
            if is_sum and isinstance(left, ast.BinOp):
                yield SURE, order, draft.bracketed(left.right, right)
            if is_sum and isinstance(right, ast.BinOp):
                yield SURE, order, draft.bracketed(left, right.left)
            if isinstance(operator, ast.Mult | ast.Add) and draft.clues:
                advice = Advice(
                    N_("On line {line}, `{code}` is a percentage. What share of 1 is that?"), code=draft.text(right)
                )
                yield REMOTE, advice, draft.replaced(right, f"{draft.atom(right)} / 100")
            for new in ARITHMETIC.get(type(operator), "").split():
                advice = Advice(N_("Work out line {line} by hand. Where would you write `{operator}`?"), operator=new)
                yield POSSIBLE, advice, draft.between(left, right, new)


def _parts_compared(draft: Draft, node: ast.Compare) -> Sources:
    text, left = draft.text(node), draft.text(node.left)
    advice = Advice(N_("Look at which part of each item line {line} compares."))
    for old, new in (("[0]", "[1]"), ("[1]", "[0]")):
        yield LIKELY, advice, draft.replaced(node, text.replace(old, new))
    if draft.clues and all(isinstance(each, ast.Name | ast.Subscript) for each in (node.left, *node.comparators)):
        advice = Advice(N_("Line {line} compares whole items. Which part of them matters?"))
        yield POSSIBLE, advice, draft.replaced(node, text.replace(left, f"{left}[1]", 1) + "[1]")


def _comparisons(draft: Draft, one: ast.expr, operator: ast.cmpop, other: ast.expr) -> Sources:
    for place, new in enumerate(COMPARISONS[type(operator)].split(",")):
        if new[0] in "<>" and isinstance(operator, ast.Eq | ast.NotEq) and type(getattr(other, "value", 0)) is str:
            continue  # it would pass only by an accident of the alphabet
        if new.endswith("in") and not isinstance(operator, ast.In | ast.NotIn):
            part, whole = draft.text(one), draft.text(other)
            advice = Advice(
                N_("Line {line} compares `{part}` with the whole of `{whole}`. Should it look inside?"),
                part=part,
                whole=whole,
            )
        elif place == 0 and new[0] in "<>":
            advice = Advice(
                N_("The test on line {line} goes the wrong way when its two sides are equal. Think of `{operator}`."),
                operator=new,
            )
        else:
            advice = Advice(
                N_("Say the comparison on line {line} in words. Then say it with `{operator}`. Which do you mean?"),
                operator=new,
            )
        rank = SURE if place == 0 else LIKELY if place < 4 else POSSIBLE
        yield rank, advice, draft.between(one, other, new)


def conditions(draft: Draft, node: ast.expr) -> Ideas:
    text, parent = draft.text(node), draft.parent[node]
    match node:
        case ast.UnaryOp(op=ast.Not(), operand=operand):
            yield LIKELY, OPPOSITE, draft.text(operand)
        case ast.Call() | ast.Name() if getattr(parent, "test", None) is node or isinstance(parent, ast.BoolOp):
            yield LIKELY, OPPOSITE, f"not {text}"
        case ast.BoolOp():
            yield from _joined_tests(draft, node)
        case ast.Compare(ops=[ast.In() | ast.NotIn()]):
            yield from _memberships(draft, node)
    match node:
        case ast.Call(func=ast.Attribute(value=typed, attr="isalpha")):
            advice = Advice(N_("On line {line}, `isalpha` is true of several letters too. What else must hold?"))
            yield SURE, advice, f"(len({draft.text(typed)}) == 1 and {text})"


def _joined_tests(draft: Draft, node: ast.BoolOp) -> Ideas:
    first, *others = node.values
    are_bare = isinstance(node.op, ast.Or) and all(isinstance(each, ast.Constant) for each in others)
    match first:
        case ast.Compare(left=left, ops=[sign], comparators=[value]) if are_bare:
            advice = Advice(N_("On line {line}, `or` joins whole tests. Each value needs a comparison of its own."))
            word = "in" if isinstance(sign, ast.Eq | ast.In) else "not in"
            yield SURE - 1, advice, f"{draft.text(left)} {word} ({', '.join(map(draft.text, [value, *others]))})"
        case _:
            for part in node.values:
                yield POSSIBLE, Advice(N_("The test on line {line} has a part that gets in the way.")), draft.text(part)


def _memberships(draft: Draft, node: ast.Compare) -> Ideas:
    text, one, other = draft.text(node), draft.text(node.left), draft.text(node.comparators[0])
    is_in = isinstance(node.ops[0], ast.In)
    negation = "" if is_in else "not "
    advice = Advice(N_("Line {line} looks for one thing inside another. Which should be inside which?"))
    yield LIKELY, advice, f"{other} {negation}in {one}"
    for kept in dict.fromkeys(collections_of(draft, one)):
        if kept != other:
            advice = Advice(
                N_("Line {line} looks for `{one}` only in `{other}`. It may be in `{collection}` too."),
                one=one,
                other=other,
                collection=kept,
            )
            yield SURE, advice, f"{one} {negation}in {draft.atom(node.comparators[0])} + {kept}"
    if isinstance(node.left, ast.Subscript):
        advice = Advice(N_("Line {line} looks anywhere in `{other}`. Does the place matter?"), other=other)
        yield LIKELY, advice, f"{one} {'==' if is_in else '!='} {other}[{draft.text(node.left.slice)}]"
    advice = Advice(
        N_("Line {line} looks for the whole of `{one}` in `{other}`. Look for each of its parts in turn."),
        one=one,
        other=other,
    )
    yield POSSIBLE, advice, f"{negation}all(each in {other} for each in {one})"
    advice = Advice(
        N_(
            'On line {line}, `in` finds a piece of any length in a string: `"fg" in "efgh"` is '
            'true, and so is `"" in "efgh"`. What else must hold of `{one}`?'
        ),
        one=one,
    )
    test = f"len({one}) == 1 and {text}" if is_in else f"len({one}) != 1 or {text}"
    yield LIKELY if draft.clues else SURE, advice, f"({test})" if isinstance(draft.parent[node], ast.expr) else test
