"""Another number, string, variable or part of a list, or the same value made into something near it."""

import ast
import re
import string
from difflib import get_close_matches

from hangman_lib.judging.causes.scene import called_by
from hangman_lib.language import N_
from hangman_lib.mending.drafts import LIKELY, POSSIBLE, REMOTE, SURE, Advice, Draft, Ideas

OFF_BY_ONE = N_("On line {line}, `{code}` is out by one. Work the example through by hand.")
WRONG_KIND = N_("On line {line}, `{code}` is not the kind of value that is needed there.")
WRONG_PART = N_("Look at `{code}` on line {line}. Do you need a position there, an item, or a part of the item?")
WRONG_BRACKETS = Advice(N_("Look at the kind of brackets on line {line}."))
WRONG_VALUE = N_("On line {line}, `{code}` is not the value that you need.")
WAYS_TO_MAKE = {
    list: (Advice(N_("What line {line} returns has to be made into a list first.")), ["list({})", "[{}]"]),
    tuple: (Advice(N_("What line {line} returns has to be made into a tuple first.")), ["tuple({})"]),
    str: (Advice(N_("What line {line} returns has to be made into one string first.")), ['"".join({})']),
    int: (Advice(N_("What line {line} returns has to be made into a whole number first.")), ["len({})"]),
    bool: (Advice(N_("What line {line} returns has to be made into True or False first.")), ["bool({})"]),
}


def values(draft: Draft, node: ast.expr) -> Ideas:
    match node:
        case ast.Constant(value=bool(truth)):
            yield LIKELY, Advice(WRONG_VALUE, code=truth), str(not truth)
        case ast.Constant(value=None):
            for other in ("False", "True", "0", "[]"):
                yield (
                    LIKELY,
                    Advice(N_("`None` on line {line} means no value at all. What is the answer there?")),
                    other,
                )
        case ast.Constant(value=int(number)):
            yield from _numbers(draft, node, number)
        case ast.Constant(value=str(text)):
            yield from _strings(draft, node, text)
        case ast.List(elts=[]) | ast.Tuple(elts=[]) | ast.Dict(keys=[]):
            yield from ((LIKELY, Advice(WRONG_KIND, code=draft.text(node)), each) for each in ("[]", "()", '""', "{}"))
        case ast.List(elts=[inner]) | ast.Tuple(elts=[inner]):
            advice = Advice(WRONG_KIND, code=draft.text(node))
            yield from ((POSSIBLE, advice, form.format(draft.text(inner))) for form in ("{}", "[{}]", "({},)"))
        case ast.BinOp(left=left, op=ast.Add() | ast.Sub() as sign, right=right):
            advice = Advice(N_("Look at the order of the two parts on line {line}."))
            mark = "+" if isinstance(sign, ast.Add) else "-"
            yield POSSIBLE, advice, f"{draft.atom(right)} {mark} {draft.atom(left)}"
        case ast.Subscript():
            yield from _parts(draft, node)
        case ast.Name(id=name) if name in draft.variables(node):
            yield from _variables(draft, node)
        case ast.Name(id=name) if name in draft.known and getattr(draft.parent[node], "func", None) is not node:
            advice = Advice(
                N_("Line {line} uses `{name}` from outside the function. Use what the function is given."), name=name
            )
            yield from ((LIKELY, advice, other) for other in draft.parameters(node))
    if isinstance(draft.parent[node], ast.Return) and not isinstance(node, ast.Name):
        names = draft.variables(node)
        lengths = [f"len({name})" for name in names if any(type(clue.expected) is int for clue in draft.clues)]
        for other in (*names, *lengths, "0", "[]"):
            yield POSSIBLE, Advice(N_("Look at what line {line} returns. Is it the answer there?")), other


def _numbers(draft: Draft, node: ast.expr, number: int) -> Ideas:
    if number > 1 and (draft.clues or isinstance(draft.parent[node], ast.Call)):
        for name in draft.parameters(node):
            advice = Advice(
                N_("Line {line} has a fixed {number}, which is right only sometimes. It depends on `{name}`."),
                number=number,
                name=name,
            )
            yield LIKELY, advice, f"len({name})"
    for other in (number + 1, number - 1, 0, 1, number + 2, number - 2):
        if other or not isinstance(draft.parent[node], ast.AugAssign):  # rather than add 0, delete the line
            is_next = abs(other - number) == 1
            yield (
                (LIKELY, Advice(OFF_BY_ONE, code=number), str(other))
                if is_next
                else (POSSIBLE, Advice(WRONG_VALUE, code=number), str(other))
            )
    if isinstance(draft.parent[node], ast.Assign) and draft.clues and not draft.loops(node):
        advice = Advice(N_("Line {line} starts from a fixed number. Is that a safe start for every call?"))
        yield from ((POSSIBLE, advice, f"{name}[0]") for name in draft.variables(node))


def _strings(draft: Draft, node: ast.expr, text: str) -> Ideas:
    names = draft.variables(node)
    if text in names or text.title() in ("True", "False", "None") or text.isdigit():
        advice = Advice(
            N_("On line {line}, the quotation marks make `{code}` plain text. Take them off."), code=draft.text(node)
        )
        yield SURE, advice, text if text in names else text.title()
    others = {text + " ", text.strip(), text.swapcase(), text[:-1], text[1:], text.replace(" ", "")}
    others |= {text[::-1], ""} if len(text) == 2 else set()
    others |= {whole for whole in ("aeiou", string.ascii_lowercase) if get_close_matches(text, [whole])}
    others = (others | draft.lacking_text) - ({""} if isinstance(draft.parent[node], ast.BoolOp) else set())
    advice = Advice(
        N_("On line {line}, `{code}` has a character that is wrong, missing or not wanted."), code=draft.text(node)
    )
    for other in sorted(others - {text}, key=lambda each: (-len(each), each)):
        rank = LIKELY if len(text) <= 2 or len(other) > len(text) or other == "aeiou" else POSSIBLE
        yield rank, advice, f'"{other}"' if other.isprintable() and not set(other) & set('"\\') else repr(other)
    if not text:
        yield POSSIBLE, Advice(WRONG_KIND, code=draft.text(node)), "[]"
    if len(text) > 1 and (draft.clues or text.isalpha()):
        for name in draft.parameters(node):
            yield (
                POSSIBLE,
                Advice(N_("Line {line} has a fixed text where it needs the argument `{name}`."), name=name),
                name,
            )
    if joined := re.fullmatch(r"""(["'].*?["'])\s+(["'].*)""", draft.text(node)):
        yield (
            SURE,
            Advice(N_("On line {line}, two strings with no comma between them become one.")),
            f"{joined[1]}, {joined[2]}",
        )
    if isinstance(draft.parent[node], ast.Subscript):
        yield from ((POSSIBLE, Advice(WRONG_VALUE, code=draft.text(node)), name) for name in names)


def _parts(draft: Draft, node: ast.Subscript) -> Ideas:
    whole = draft.text(node.value)
    if isinstance(cut := node.slice, ast.Slice):
        advice = Advice(N_("Look at which part line {line} cuts out."))
        yield POSSIBLE, advice, whole
        if bool(cut.lower) != bool(cut.upper) and not cut.step:
            ends = f":{draft.text(cut.lower)}" if cut.lower else f"{draft.text(cut.upper)}:"
            yield POSSIBLE, advice, f"{whole}[{ends}]"
    else:
        index = draft.text(node.slice)
        yield (
            POSSIBLE,
            Advice(N_("Line {line} looks up something that may not be there yet.")),
            f"{whole}.get({index}, 0)",
        )
        yield from (
            (POSSIBLE, Advice(WRONG_PART, code=draft.text(node)), each) for each in (whole, index, f"{whole}[:{index}]")
        )
        yield POSSIBLE if isinstance(node.value, ast.Name) else LIKELY, WRONG_BRACKETS, f"{whole}({index})"


def _variables(draft: Draft, node: ast.Name) -> Ideas:
    parent, name = draft.parent[node], node.id
    if getattr(parent, "iter", None) is node:
        rank, advice = (
            LIKELY,
            Advice(
                N_("Line {line} goes through `{name}`. Is that what you need to look at, piece by piece?"), name=name
            ),
        )
    else:
        is_counted = isinstance(parent, ast.Call) and name not in draft.known and draft.text(parent.func) == "len"
        rank = LIKELY if is_counted or isinstance(parent, ast.Return) else POSSIBLE
        advice = Advice(N_("Line {line} uses `{name}`. Is that the variable you mean?"), name=name)
    fitting = _given_as(draft, _parameter_for(draft, node))
    yield from ((SURE if other in fitting else rank, advice, other) for other in draft.variables(node) if other != name)


def _parameter_for(draft: Draft, node: ast.AST) -> str:
    """Return the name of the parameter that `node` is the argument for, if that is known."""
    match draft.parent[node]:
        case ast.Call(ast.Name(function), arguments):
            pairs = zip(arguments, draft.known.get(function, ()), strict=False)
            return next((parameter for argument, parameter in pairs if argument is node), "")
    return ""


def _given_as(draft: Draft, parameter: str) -> set[str]:
    """Return that name, and those of the variables that any call gives for it."""
    names = (each for each in draft.nodes if parameter and isinstance(each, ast.Name))
    return {parameter, *(each.id for each in names if _parameter_for(draft, each) == parameter)}


def conversions(draft: Draft, node: ast.expr) -> Ideas:
    """Yield the value made into something near it, in the places where that could matter."""
    parent, text = draft.parent[node], draft.text(node)
    is_value = isinstance(node, ast.Name | ast.Call | ast.Subscript | ast.BinOp | ast.ListComp)
    if not is_value or getattr(parent, "func", None) is node:
        return
    is_looped_over = getattr(parent, "iter", None) is node
    yield from _counts(draft, node)
    if isinstance(node, ast.Name) and (is_looped_over or getattr(parent, "left", None) is node):
        yield (
            POSSIBLE,
            Advice(N_("On line {line}, what if `{code}` has a capital letter?"), code=text),
            f"{text}.lower()",
        )
    if is_looped_over and isinstance(getattr(parent, "target", None), ast.Tuple):
        advice = Advice(N_("The loop on line {line} gets only the keys. `.items()` gives each with its value."))
        yield SURE, advice, f"{draft.atom(node)}.items()"
    if is_looped_over and isinstance(node, ast.Name) and draft.clues:
        advice = Advice(N_("The loop on line {line} goes letter by letter. `split` gives the words."))
        yield LIKELY, advice, f"{text}.split()"
    if called_by(parent) in ("str", "print") and isinstance(node, ast.Name) and draft.loops(node):
        yield LIKELY, Advice(OFF_BY_ONE, code=text), f"{text} + 1"
    if is_looped_over and not text.startswith("range"):
        yield from _looped_over(text, draft.atom(node))
    elif isinstance(parent, ast.Return):
        yield from _returned(draft, node)
    elif isinstance(parent, ast.Assign) and isinstance(node, ast.Name):
        advice = Advice(
            N_("Line {line} makes no new list. For one that you can change on its own, write `list({code})`."),
            code=text,
        )
        yield LIKELY, advice, f"list({text})"
    elif isinstance(parent, ast.AugAssign) or (isinstance(parent, ast.BinOp) and isinstance(parent.op, ast.Add)):
        if any(isinstance(each, ast.Constant) and type(each.value) is str for each in ast.iter_child_nodes(parent)):
            yield (
                SURE,
                Advice(N_("On line {line}, `+` joins text only to text. Write `str({code})`."), code=text),
                f"str({text})",
            )
        yield from (
            (POSSIBLE, Advice(WRONG_KIND, code=text), form.format(text))
            for form in ("[{}]", "({},)", "str({})", "list({})")
        )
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
        rank = LIKELY if is_position else POSSIBLE
        for near in (f"{text} + 1", f"{text} - 1"):
            yield rank, Advice(OFF_BY_ONE, code=text), f"({near})" if isinstance(parent, ast.BinOp) else near
    if isinstance(node, ast.Name) and draft.clues and (is_position or isinstance(parent, ast.Compare | ast.BinOp)):
        yield (
            POSSIBLE,
            Advice(N_("Line {line} needs the length of `{code}`, and not `{code}` itself."), code=text),
            f"len({text})",
        )


def _looped_over(text: str, atom: str) -> Ideas:
    advice = Advice(N_("The loop on line {line} goes through a list that changes as it goes, so it skips items."))
    yield LIKELY, advice, f"{atom}[:]"
    advice = Advice(N_("The loop on line {line} gives the items themselves. Does its body need items, or positions?"))
    yield LIKELY, advice, f"range(len({text}))"
    yield (
        LIKELY,
        Advice(N_("A loop cannot go through the number `{code}`. Line {line} needs `range`."), code=text),
        f"range({text})",
    )
    yield LIKELY, Advice(N_("The loop on line {line} meets every copy of an item. Should it?")), f"set({text})"
    yield POSSIBLE, Advice(N_("Look at the direction of the loop on line {line}.")), f"{atom}[::-1]"


def _returned(draft: Draft, node: ast.expr) -> Ideas:
    atom, names, kinds = draft.atom(node), draft.variables(node), {type(clue.expected) for clue in draft.clues}
    for kind, (advice, forms) in WAYS_TO_MAKE.items():
        if kind in kinds:
            yield from ((LIKELY, advice, form.format(draft.text(node))) for form in forms)
    if kinds & {int, float} and any(type(clue.got) is str for clue in draft.clues):
        advice = Advice(N_("Line {line} returns text, and the answer is a number."))
        yield from ((LIKELY, advice, f"{kind}({draft.text(node)})") for kind in ("int", "float"))
    if str in kinds and any(type(clue.got) in (int, float) for clue in draft.clues):
        yield LIKELY, Advice(N_("Line {line} returns a number, and the answer is text.")), f"str({draft.text(node)})"
    if kinds & {list, tuple, str}:
        yield POSSIBLE, Advice(N_("Look at the order of what line {line} returns.")), f"{atom}[::-1]"
        for name in names:
            yield POSSIBLE, Advice(N_("Line {line} leaves something out of what it returns.")), f"{atom} + {name}"
        for name in names:
            yield POSSIBLE, Advice(N_("Line {line} returns more than was asked for.")), f"{atom}[:{name}]"


def _items(draft: Draft, node: ast.expr) -> Ideas:
    """Yield a part of the value, or what it stands for in another list."""
    parent, text = draft.parent[node], draft.text(node)
    is_kept = isinstance(node, ast.Name | ast.Subscript) and isinstance(parent, ast.Assign | ast.Return | ast.AugAssign)
    is_operand = not _is_position(draft, node) and getattr(parent, "value", None) is not node
    if is_kept or (isinstance(node, ast.Name | ast.Subscript) and draft.clues and is_operand):
        advice = Advice(
            N_("On line {line}, you need only one part of `{code}`. Take it out with square brackets."), code=text
        )
        yield from ((REMOTE, advice, f"{text}[{place}]") for place in (0, 1))
        for name in draft.variables(node)[:2]:
            if name != text and isinstance(node, ast.Name):
                advice = Advice(
                    N_("On line {line}, `{code}` is a position. You need the item at that position."), code=text
                )
                yield REMOTE, advice, f"{name}[{text}]"
                yield (
                    REMOTE,
                    Advice(N_("On line {line}, `{code}` is an item. You need its position."), code=text),
                    f"{name}.index({text})",
                )
