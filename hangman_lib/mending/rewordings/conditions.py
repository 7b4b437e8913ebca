"""Another test in place of the one that was written."""

import ast

from hangman_lib.mending.drafts import LIKELY, POSSIBLE, SURE, Draft, Ideas

OPPOSITE = "The test on line {line} is true when it should be false, and the other way round."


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
            advice = "On line {line}, `isalpha` is true of several letters too. What else must hold?"
            yield SURE, advice, f"(len({draft.text(typed)}) == 1 and {text})"


def _joined_tests(draft: Draft, node: ast.BoolOp) -> Ideas:
    first, *others = node.values
    are_bare = isinstance(node.op, ast.Or) and all(isinstance(each, ast.Constant) for each in others)
    match first:
        case ast.Compare(left=left, ops=[sign], comparators=[value]) if are_bare:
            advice = "On line {line}, `or` joins whole tests. A value that stands alone after it counts as true."
            word = "in" if isinstance(sign, ast.Eq | ast.In) else "not in"
            yield SURE, advice, f"{draft.text(left)} {word} ({', '.join(map(draft.text, [value, *others]))})"
        case _:
            for part in node.values:
                yield POSSIBLE, "The test on line {line} has a part that gets in the way.", draft.text(part)


def _memberships(draft: Draft, node: ast.Compare) -> Ideas:
    text, one, other = draft.text(node), draft.text(node.left), draft.text(node.comparators[0])
    is_in = isinstance(node.ops[0], ast.In)
    negation = "" if is_in else "not "
    advice = "Line {line} looks for one thing inside another. Which should be inside which?"
    yield LIKELY, advice, f"{other} {negation}in {one}"
    if isinstance(node.left, ast.Subscript):
        advice = f"Line {{line}} looks anywhere in `{other}`. Does the place matter?"
        yield LIKELY, advice, f"{one} {'==' if is_in else '!='} {other}[{draft.text(node.left.slice)}]"
    advice = f"Line {{line}} looks for the whole of `{one}`, as one item of `{other}`. Should it ask about each part?"
    yield POSSIBLE, advice, f"{negation}all(each in {other} for each in {one})"
    advice = (
        'On line {line}, `in` finds a piece of any length in a string: `"fg" in "efgh"` is true, '
        f'and so is `"" in "efgh"`. What else must hold of `{one}`?'
    )
    test = f"len({one}) == 1 and {text}" if is_in else f"len({one}) != 1 or {text}"
    yield LIKELY if draft.clues else SURE, advice, f"({test})" if isinstance(draft.parent[node], ast.expr) else test
