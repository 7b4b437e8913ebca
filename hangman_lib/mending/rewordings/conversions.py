"""A value made into something near it, in the places where that could matter."""

import ast

from hangman_lib.mending.drafts import LIKELY, POSSIBLE, REMOTE, Draft, Ideas
from hangman_lib.mending.rewordings.common import OFF_BY_ONE, WRONG_KIND, WRONG_PART

WAYS_TO_MAKE = {
    list: ["list({})", "[{}]"],
    tuple: ["tuple({})"],
    str: ['"".join({})', "str({})"],
    int: ["len({})"],
    bool: ["bool({})"],
}


def conversions(draft: Draft, node: ast.expr) -> Ideas:
    parent, text = draft.parent[node], draft.text(node)
    is_value = isinstance(node, ast.Name | ast.Call | ast.Subscript | ast.BinOp | ast.ListComp)
    if not is_value or getattr(parent, "func", None) is node:
        return
    is_looped_over = getattr(parent, "iter", None) is node
    yield from _counts(draft, node)
    if isinstance(node, ast.Name) and (is_looped_over or getattr(parent, "left", None) is node):
        yield POSSIBLE, f"On line {{line}}, what if `{text}` has a capital letter?", f"{text}.lower()"
    if is_looped_over and not text.startswith("range"):
        yield from _looped_over(text, draft.atom(node))
    elif isinstance(parent, ast.Return):
        yield from _returned(draft, node)
    elif isinstance(parent, ast.Assign) and isinstance(node, ast.Name):
        advice = f"Line {{line}} gives `{text}` a second name, and makes no copy: changing one changes both."
        yield LIKELY, advice, f"list({text})"
    elif isinstance(parent, ast.AugAssign) or (isinstance(parent, ast.BinOp) and isinstance(parent.op, ast.Add)):
        yield from ((POSSIBLE, WRONG_KIND, form.format(text)) for form in ("[{}]", "({},)", "str({})", "list({})"))
    yield from _items(draft, node)


def _is_position(draft: Draft, node: ast.expr) -> bool:
    match draft.parent[node]:
        case ast.Slice() | ast.Call(func=ast.Name(id="range")):
            return True
        case ast.Subscript(slice=index):
            return index is node
    return False


def _counts(draft: Draft, node: ast.expr) -> Ideas:
    parent, text, is_position = draft.parent[node], draft.text(node), _is_position(draft, node)
    if is_position or text.startswith("len(") or (draft.clues and isinstance(parent, ast.Compare | ast.Return)):
        for near in (f"{text} + 1", f"{text} - 1"):
            yield (
                LIKELY if is_position else POSSIBLE,
                OFF_BY_ONE,
                f"({near})" if isinstance(parent, ast.BinOp) else near,
            )
    if isinstance(node, ast.Name) and draft.clues and (is_position or isinstance(parent, ast.Compare | ast.BinOp)):
        yield POSSIBLE, WRONG_KIND, f"len({text})"


def _looped_over(text: str, atom: str) -> Ideas:
    yield (
        LIKELY,
        "The loop on line {line} goes through a list that changes as it goes, so it skips items.",
        f"{atom}[:]",
    )
    advice = "The loop on line {line} gives the items themselves. Does its body need items, or positions?"
    yield LIKELY, advice, f"range(len({text}))"
    yield LIKELY, WRONG_KIND, f"range({text})"
    yield LIKELY, "The loop on line {line} meets every copy of an item. Should it?", f"set({text})"
    yield POSSIBLE, "Look at the direction of the loop on line {line}.", f"{atom}[::-1]"


def _returned(draft: Draft, node: ast.expr) -> Ideas:
    atom, names, kinds = draft.atom(node), draft.variables(node), {type(clue.expected) for clue in draft.clues}
    forms = (form for kind, ways in WAYS_TO_MAKE.items() if kind in kinds for form in ways)
    yield from ((LIKELY, WRONG_KIND, form.format(draft.text(node))) for form in forms)
    if kinds & {list, tuple, str}:
        yield POSSIBLE, "Look at the order of what line {line} returns.", f"{atom}[::-1]"
        for name in names:
            yield POSSIBLE, "Line {line} leaves something out of what it returns.", f"{atom} + {name}"
        for name in names:
            yield POSSIBLE, "Line {line} returns more than was asked for.", f"{atom}[:{name}]"


def _items(draft: Draft, node: ast.expr) -> Ideas:
    """Yield a part of the value, or what it stands for in another list."""
    parent, text = draft.parent[node], draft.text(node)
    is_kept = isinstance(node, ast.Name) and isinstance(parent, ast.Assign | ast.Return | ast.AugAssign)
    is_operand = not _is_position(draft, node) and getattr(parent, "value", None) is not node
    if is_kept or (isinstance(node, ast.Name | ast.Subscript) and draft.clues and is_operand):
        yield from ((REMOTE, WRONG_PART, f"{text}[{place}]") for place in (0, 1))
        lists = [name for name in draft.variables(node)[:2] if name != text and isinstance(node, ast.Name)]
        yield from (
            (REMOTE, WRONG_PART, each) for name in lists for each in (f"{name}[{text}]", f"{name}.index({text})")
        )
