"""Edits that rewrite one statement which throws a value away, or does the wrong thing with it."""

import ast
from collections.abc import Iterator

from hangman_lib.judging.causes.scene import names_in
from hangman_lib.language import N_
from hangman_lib.mending.drafts import LIKELY, POSSIBLE, SURE, Advice, Draft, Edit, Ideas

CHANGE_IN_PLACE = ("append", "extend", "insert", "remove", "reverse", "sort", "add", "update", "clear")
OVERWRITES = N_("Each time line {line} runs, it throws away what `{name}` held before. Should it?")


def misuses(draft: Draft) -> Iterator[Edit]:
    for node in draft.nodes:
        if isinstance(node, ast.stmt):
            for rank, advice, text in (*_unused(draft, node), *_misused(draft, node)):
                yield Edit(rank, node.lineno, advice, draft.replaced(node, text))


def _unused(draft: Draft, node: ast.stmt) -> Ideas:
    """Yield other forms of a line that is only an expression."""
    match node:
        case ast.Expr(value=ast.Call(func=ast.Name(id="print"), args=arguments)):
            advice = Advice(N_("Line {line} only shows a value. It takes `return` to hand it back to the caller."))
            yield from ((LIKELY, advice, f"return {draft.text(shown)}") for shown in arguments[-1:] if draft.clues)
        case ast.Expr(value=ast.Compare(left=left, ops=[ast.Eq()], comparators=[right])):
            advice = Advice(
                N_(
                    "Line {line} asks whether two things are equal, and changes "
                    "neither. Did you mean it to store a value?"
                )
            )
            yield SURE, advice, f"{draft.text(left)} = {draft.text(right)}"
        case ast.Expr(value=ast.Call(func=ast.Attribute(value=owner, attr="append" | "add") as method, args=arguments)):
            advice = Advice(
                N_("`{method}` does not do what line {line} needs. Add with `+=`."), method=draft.text(method)
            )
            for item in map(draft.text, arguments):
                yield LIKELY, advice, f"{draft.text(owner)} += {item}"
                yield POSSIBLE, advice, f"{draft.text(owner)} += ({item},)"
                yield (
                    POSSIBLE,
                    Advice(N_("Look at which end line {line} adds to.")),
                    f"{draft.text(owner)}.insert(0, {item})",
                )
        case ast.Expr(value=ast.Constant(value=str())):
            pass
        case ast.Expr(value=value) if not changes_something(node):
            advice = Advice(N_("Line {line} works out a new value, but nothing keeps it."))
            for name in dict.fromkeys(names_in(value)):
                if name in draft.variables(node):
                    yield SURE, advice, f"{name} = {draft.text(value)}"
            yield LIKELY, advice, f"return {draft.text(value)}"


def _misused(draft: Draft, node: ast.stmt) -> Ideas:
    """Yield other forms of an assignment or a jump."""
    match node:
        case (
            ast.Assign(value=ast.Call(func=ast.Attribute(value=owner, attr=method)) as call)
            | ast.Return(value=ast.Call(func=ast.Attribute(value=owner, attr=method)) as call)
        ) if method in CHANGE_IN_PLACE:
            advice = Advice(
                N_(
                    "On line {line}, `{method}` changes `{owner}` where it is, and gives "
                    "back `None`. Where does that `None` go?"
                ),
                method=method,
                owner=draft.text(owner),
            )
            then = draft.text(node).replace(draft.text(call), draft.text(owner))
            is_same = isinstance(node, ast.Assign) and draft.text(node.targets[0]) == draft.text(owner)
            yield SURE, advice, draft.text(call) if is_same else f"{draft.text(call)}\n{draft.indent(node)}{then}"
            yield LIKELY, advice, draft.text(call)
        case ast.Assign(targets=[ast.Name(id=name)], value=value) if draft.loops(node):
            advice = Advice(OVERWRITES, name=name)
            for mark in "+-":
                yield LIKELY, advice, f"{name} {mark}= {draft.text(value).removeprefix(mark).strip()}"
            yield POSSIBLE, advice, f"{name}.append({draft.text(value)})"
        case ast.Assign(targets=[ast.Attribute() as target], value=value):
            name = draft.text(target)
            advice = Advice(OVERWRITES, name=name)
            yield from ((LIKELY, advice, f"{name} {mark}= {draft.text(value).lstrip('+- ')}") for mark in "+-")
        case ast.Assign(targets=[ast.Subscript(whole, index) as target], value=value) if draft.loops(node):
            name, part = draft.text(target), draft.text(value).removeprefix("+").strip()
            advice = Advice(OVERWRITES, name=name)
            yield LIKELY, advice, f"{name} += {part}"
            yield LIKELY, advice, f"{name} = {draft.text(whole)}.get({draft.text(index)}, 0) + {part}"
            advice = Advice(N_("Look at the first value that line {line} gives to `{name}`."), name=name)
            others = draft.variables(node) if isinstance(value, ast.Constant) else ()
            yield from ((POSSIBLE, advice, f"{name} = {other}") for other in others)
        case ast.AugAssign(target=target, op=sign, value=value):
            name, part, advice = (
                draft.text(target),
                draft.text(value),
                Advice(N_("Look at how line {line} changes its variable.")),
            )
            yield LIKELY, advice, f"{name} {'-' if isinstance(sign, ast.Add) else '+'}= {part}"
            yield POSSIBLE, advice, f"{name} = {part}"
            yield POSSIBLE, advice, f"{name} = {draft.atom(value)} + {name}"
            if isinstance(target, ast.Subscript):
                table, key = draft.text(target.value), draft.text(target.slice)
                advice = Advice(
                    N_("The first time, `{name}` on line {line} is not there yet. `{table}.get({key}, 0)` gives 0."),
                    name=name,
                    table=table,
                    key=key,
                )
                yield LIKELY, advice, f"{name} = {table}.get({key}, 0) + {draft.atom(value)}"
        case ast.Break() | ast.Continue() | ast.Pass() if draft.loops(node):
            advice = Advice(N_("After line {line}, should the loop go on or stop?"))
            yield from ((LIKELY, advice, jump) for jump in ("break", "continue") if jump != draft.text(node))
            advice = Advice(
                N_("`break` on line {line} leaves only the loop. To skip the lines below that too, `return`.")
            )
            yield from [(LIKELY, advice, "return")] * (isinstance(node, ast.Break) and not draft.clues)
        case ast.Return(value=None):
            advice = Advice(N_("Line {line} returns nothing. What should the caller get?"))
            yield from ((LIKELY, advice, f"return {answer}") for answer in answers(draft, node))
            yield POSSIBLE, Advice(N_("Line {line} ends the whole function. Should it?")), "continue"
        case ast.Return(value=ast.Call(func=ast.Name(id=kind)) as error) if kind.endswith(("Error", "Exception")):
            advice = Advice(N_("Line {line} hands an error back like any other value. Does that stop anything?"))
            yield SURE, advice, f"raise {draft.text(error)}"
        case ast.Return(value=value) if value:
            yield (
                POSSIBLE,
                Advice(N_("Line {line} hands a value back, but does not show it.")),
                f"print({draft.text(value)})",
            )


def answers(draft: Draft, node: ast.AST) -> list[str]:
    """Return what a function might return: its variables, the latest first, and the simplest values."""
    names, wanted = draft.variables(node)[::-1], {type(clue.expected) for clue in draft.clues}
    if wanted == {bool}:
        return [*names, "True", "False"]
    numbers = [*(f"len({name})" for name in names[::-1]), *(f"{name} + 1" for name in names), "0", "-1"]
    return names + numbers if wanted & {int, float} else names


def changes_something(node: ast.AST) -> bool:
    match node:
        case ast.Expr(value=ast.Call(func=ast.Attribute(attr=method))):
            return method in CHANGE_IN_PLACE
    return isinstance(node, ast.AugAssign)
