"""Edits of how text is read, turned into numbers, cut and shown."""

import ast
import re
from collections.abc import Iterator

from hangman_lib.judging.causes.scene import called_by, names_in
from hangman_lib.language import N_
from hangman_lib.mending.drafts import LIKELY, POSSIBLE, SURE, Advice, Draft, Edit, Sources, at_line
from hangman_lib.mending.rewordings.values import OFF_BY_ONE

ALWAYS_TEXT = Advice(N_("What line {line} gets from `input` is always a string, even when it looks like a number."))
NOT_WHOLE = Advice(N_("On line {line}, `int` allows only whole numbers. For others, there is `float`."))
NOT_FILLED = Advice(N_("On line {line}, what stands in curly brackets is filled in only if an `f` comes first."))


def texts(draft: Draft) -> Iterator[Edit]:
    inputs = [each for each in draft.nodes if called_by(each) == "input"]
    raw = [each for each in inputs if called_by(draft.parent[each]) not in ("int", "float")]
    summed = [each for each in raw if _is_worked_on(draft, draft.parent[each])]
    for convert in ("float", "int") if draft.clues else ("int", "float"):  # the cases may lack a decimal by chance
        for chosen in (raw, summed):
            yield from _each_and_all(draft, ALWAYS_TEXT, {each: f"{convert}({draft.text(each)})" for each in chosen})
    whole = (each.func for each in draft.nodes if called_by(each) == "int")
    yield from _each_and_all(draft, NOT_WHOLE, dict.fromkeys(whole, "float"))
    strings = (each for each in draft.nodes if isinstance(each, ast.Constant) and isinstance(each.value, str))
    unfilled = (
        e for e in strings if re.search(r"{[^\W\d].*}", str(e.value)) and not isinstance(draft.parent[e], ast.Expr)
    )
    yield from _each_and_all(draft, NOT_FILLED, {each: f"f{draft.text(each)}" for each in unfilled})
    for node in draft.nodes:
        for kind in (_kept_input, _other_method, _quoted, _other_fields):
            yield from at_line(getattr(node, "lineno", 0), kind(draft, node))


def _each_and_all(draft: Draft, advice: Advice, changes: dict[ast.expr, str]) -> Iterator[Edit]:
    """Such a slip is often made on every line that could have it."""
    for node, text in changes.items():
        yield Edit(LIKELY, node.lineno, advice, draft.replaced(node, text))
    if len(changes) > 1:
        first = min(each.lineno for each in changes)
        yield Edit(POSSIBLE, first, advice, draft.all_replaced(changes), is_repeated=True)


def _is_worked_on(draft: Draft, line: ast.AST) -> bool:
    sums = (each for each in draft.nodes if isinstance(each, ast.BinOp | ast.Compare) or called_by(each) == "range")
    numeric = (e for e in sums if not any(isinstance(getattr(part, "value", 0), str) for part in ast.walk(e)))
    return isinstance(line, ast.Assign) and any(set(names_in(line.targets[0])) & set(names_in(e)) for e in numeric)


def _kept_input(draft: Draft, node: ast.AST) -> Sources:
    match node:
        case ast.Expr(value) if called_by(value) in ("input", "int", "float") and "input(" in draft.text(value):
            advice = Advice(N_("Line {line} asks for input, but no variable keeps what is typed."))
            read = (e.id for e in draft.nodes if isinstance(e, ast.Name) and called_by(draft.parent[e]) != e.id)
            for name in dict.fromkeys(read):
                rank = LIKELY if name in draft.variables(node) else SURE
                yield rank, advice, draft.replaced(node, f"{name} = {draft.text(value)}")
        case ast.While(test, body) if draft.starts_a_line(body[-1]) and "input(" not in draft.text(node):
            advice = Advice(N_("The loop on line {line} tests the same input again and again. Where does it ask anew?"))
            for line in (each for each in draft.nodes if isinstance(each, ast.Assign) and "input(" in draft.text(each)):
                if set(names_in(line.targets[0])) & set(names_in(test)) and node not in draft.loops(line):
                    yield SURE, advice, draft.below(body[-1], draft.text(line))


def _other_method(draft: Draft, node: ast.AST) -> Sources:
    match node:
        case ast.Call(ast.Attribute(owner, "strip" | "remove" as method), given) if len(given) < 2:
            advice = Advice(N_("On line {line}, `strip` works only at the two ends. `replace` works all through."))
            if method == "remove":
                advice = Advice(N_("On line {line}, a string has no `remove`. `replace` makes a new one."))
            part, whole = draft.text(given[0]) if given else '" "', draft.text(owner)
            signs = [repr(each) for each in str(getattr(given[0], "value", ""))] if given else []
            store = f"{whole} = " if isinstance(draft.parent[node], ast.Expr) else ""
            for parts in ([part], signs[:6]):
                yield LIKELY, advice, draft.replaced(node, store + whole + "".join(f'.replace({e}, "")' for e in parts))
        case ast.Call(ast.Attribute(owner, "read" | "readline" as method), []):
            advice = Advice(
                N_("On line {line}, `{method}` gives one string, and a loop takes that letter by letter."),
                method=method,
            )
            yield LIKELY, advice, draft.replaced(node, f"{draft.text(owner)}.readlines()")
        case ast.BinOp(left, ast.Sub(), right) if any(isinstance(each.expected, str) for each in draft.clues):
            advice = Advice(N_("Line {line} subtracts from a string. `replace` takes a part out of one."))
            yield POSSIBLE, advice, draft.replaced(node, f'{draft.atom(left)}.replace({draft.text(right)}, "")')


def _quoted(draft: Draft, node: ast.AST) -> Sources:
    match node:
        case ast.Name(name, ast.Load()) if not draft.is_defined(node) and called_by(draft.parent[node]) != name:
            advice = Advice(
                N_("On line {line}, `{name}` is read as a variable. Text needs quotation marks."), name=name
            )
            yield LIKELY, advice, draft.replaced(node, f'"{name}"')
        case ast.Compare(one, [ast.Lt() | ast.Gt() | ast.LtE() | ast.GtE()], [other]):
            advice = Advice(N_('Line {line} compares texts, which go by the alphabet: `"9"` comes after `"10"`.'))
            yield POSSIBLE, advice, draft.all_replaced({each: f"float({draft.text(each)})" for each in (one, other)})
        case ast.Compare(_, [ast.Eq() | ast.NotEq() | ast.In() | ast.NotIn()]):
            test = next((e for e in (draft.parent[node], node) if isinstance(e, ast.BoolOp | ast.Compare)), node)
            numbers = [e for e in ast.walk(test) if isinstance(e, ast.Constant) and type(e.value) is int]
            advice = Advice(N_('Line {line} compares text with a number. To Python, `"1"` and `1` are different.'))
            yield (
                LIKELY,
                advice,
                draft.all_replaced({each: f'"{each.value!r}"' for each in numbers if each in draft.parent}),
            )


def _other_fields(draft: Draft, node: ast.AST) -> Sources:
    """Before Python 3.12, what is inside an f-string does not know its place, so it is found by its text."""
    text = draft.text(node) if isinstance(node, ast.JoinedStr) else ""
    for field in re.finditer(r"(?<=\{)[^\W\d]\w*(?=[:}])", text):
        name = field[0]
        off_by_one = Advice(OFF_BY_ONE, code=name)
        another = Advice(N_("Line {line} uses `{name}`. Is that the variable you mean?"), name=name)
        others = [(LIKELY, off_by_one, f"{name} + 1"), *((POSSIBLE, another, each) for each in draft.variables(node))]
        for rank, advice, new in others:
            yield rank, advice, draft.replaced(node, text[: field.start()] + new + text[field.end() :])
