"""Another operator between the same values."""

import ast

from hangman_lib.mending.drafts import LIKELY, POSSIBLE, SURE, Draft, Ideas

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


def operators(draft: Draft, node: ast.expr) -> Ideas:
    """Yield whole sources."""
    match node:
        case ast.Compare():
            yield from _parts_compared(draft, node)
            for one, operator, other in zip([node.left, *node.comparators], node.ops, node.comparators, strict=False):
                yield from _comparisons(draft, one, operator, other)
        case ast.BoolOp(op=operator, values=[*_, left, right]):
            advice = "On line {line}, must both parts of the test hold, or is one enough?"
            yield LIKELY, advice, draft.between(left, right, "or" if isinstance(operator, ast.And) else "and")
        case ast.BinOp(left=left, op=operator, right=right):
            order = "On line {line}, `*` and `/` are worked out before `+` and `-`. Is that the order you mean?"
            is_sum = isinstance(operator, ast.Add | ast.Sub)
            if is_sum and isinstance(left, ast.BinOp):
                yield SURE, order, draft.bracketed(left.right, right)
            if is_sum and isinstance(right, ast.BinOp):
                yield SURE, order, draft.bracketed(left, right.left)
            for new in ARITHMETIC.get(type(operator), "").split():
                yield POSSIBLE, "Work out the sum on line {line} by hand.", draft.between(left, right, new)


def _parts_compared(draft: Draft, node: ast.Compare) -> Ideas:
    text, left = draft.text(node), draft.text(node.left)
    advice = "Look at which part of each item line {line} compares."
    for old, new in (("[0]", "[1]"), ("[1]", "[0]")):
        yield LIKELY, advice, draft.replaced(node, text.replace(old, new))
    if draft.clues and all(isinstance(each, ast.Name | ast.Subscript) for each in (node.left, *node.comparators)):
        advice = "Line {line} compares whole items. Which part of them matters?"
        yield POSSIBLE, advice, draft.replaced(node, text.replace(left, f"{left}[1]", 1) + "[1]")


def _comparisons(draft: Draft, one: ast.expr, operator: ast.cmpop, other: ast.expr) -> Ideas:
    for place, new in enumerate(COMPARISONS[type(operator)].split(",")):
        if new.endswith("in") and not isinstance(operator, ast.In | ast.NotIn):
            part, whole = draft.text(one), draft.text(other)
            advice = f"Line {{line}} compares `{part}` with the whole of `{whole}`. Should it look inside?"
        elif place == 0 and new[0] in "<>":
            advice = "What should the comparison on line {line} say when its two sides are equal?"
        else:
            advice = "Say the comparison on line {line} in words. Is that the question you mean to ask?"
        rank = SURE if place == 0 else LIKELY if place < 4 else POSSIBLE
        yield rank, advice, draft.between(one, other, new)
