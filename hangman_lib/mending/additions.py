"""Edits that supply a line which is missing, or keep a value which is thrown away."""

import ast
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import Any

from hangman_lib.language import N_
from hangman_lib.mending.drafts import (
    LIKELY,
    POSSIBLE,
    REMOTE,
    SURE,
    Advice,
    Draft,
    Edit,
    Ideas,
    Loop,
    Sources,
    at_line,
    names_in,
)

JUMPS = (ast.Return, ast.Break, ast.Continue, ast.Raise)
CHANGE_IN_PLACE = ("append", "extend", "insert", "remove", "reverse", "sort", "add", "update", "clear")
# Translators: what a line that we add to a learner's game prints, when it refuses an input.
TRY_AGAIN = N_("Please try again.")


def additions(draft: Draft) -> Iterator[Edit]:
    for node in draft.nodes:
        if isinstance(node, ast.stmt):
            for rank, advice, text in (*_unused(draft, node), *_misused(draft, node)):
                yield Edit(rank, node.lineno, advice, draft.replaced(node, text))
    for holder, block in draft.blocks:
        if isinstance(holder, ast.FunctionDef):
            yield from _last_return(draft, holder)
            yield from _empty_case(draft, holder)
            yield from _fresh_start(draft, holder)
        elif not isinstance(block[-1], JUMPS) and isinstance(holder, ast.If | Loop):
            yield from at_line(block[-1].end_lineno, _last_lines(draft, holder, block))
        if isinstance(holder, Loop) and not holder.orelse:
            yield from _never_left(draft, holder)
        yield from _exchanges(draft, block)
        if isinstance(holder, ast.If) and not holder.orelse:
            yield from _missing_else(draft, holder)
        for statement in block:
            yield from at_line(statement.lineno, _guards(draft, statement))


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
        case ast.Expr(value=value) if not _changes_something(node):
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
            advice = Advice(
                N_("Each time line {line} runs, it throws away what `{name}` held before. Should it?"), name=name
            )
            for mark in "+-":
                yield LIKELY, advice, f"{name} {mark}= {draft.text(value).removeprefix(mark).strip()}"
            yield POSSIBLE, advice, f"{name}.append({draft.text(value)})"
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
            yield from ((LIKELY, advice, f"return {answer}") for answer in _answers(draft, node))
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


def _answers(draft: Draft, node: ast.AST) -> list[str]:
    """Return what a function might return: its variables, the latest first, and the simplest values."""
    names, wanted = draft.variables(node)[::-1], {type(clue.expected) for clue in draft.clues}
    if wanted == {bool}:
        return [*names, "True", "False"]
    numbers = [*(f"len({name})" for name in names[::-1]), *(f"{name} + 1" for name in names), "0", "-1"]
    return names + numbers if wanted & {int, float} else names


def _last_return(draft: Draft, function: ast.FunctionDef) -> Iterator[Edit]:
    last: Any = function.body[-1]
    if not isinstance(last, ast.Return) and draft.clues:
        advice = Advice(N_("Your function can get past line {line} without a `return`. What should it give back then?"))
        for answer in _answers(draft, function):
            yield Edit(SURE, last.end_lineno, advice, draft.below(last, f"return {answer}"))


def _empty_case(draft: Draft, function: ast.FunctionDef) -> Iterator[Edit]:
    first = function.body[ast.get_docstring(function) is not None and len(function.body) > 1]
    for clue in draft.clues:
        for parameter, value in zip(function.args.args, clue.arguments, strict=False):
            if not value and value is not None and clue.expected is not None and len(repr(clue.expected)) < 6:
                name, is_number = parameter.arg, isinstance(value, int | float)
                test = f"{name} == 0" if is_number else f"len({name}) == 0"
                if_zero = Advice(N_("Deal with `{name}` being 0 first, above line {line}."), name=name)
                if_empty = Advice(N_("Deal with `{name}` being empty first, above line {line}."), name=name)
                source = draft.above(first, f"if {test}:", f"{draft.step}return {clue.expected!r}")
                yield Edit(POSSIBLE, first.lineno, if_zero if is_number else if_empty, source)


def _fresh_start(draft: Draft, function: ast.FunctionDef) -> Iterator[Edit]:
    """Yield a first value for a list that is added to, but is made outside the function or as a default."""
    parameters = [each.arg for each in function.args.args]
    required = parameters[: len(parameters) - len(function.args.defaults)]
    fresh = required + draft.variables(function)[len(parameters) :]
    for node in ast.walk(function):
        match node:
            case ast.Call(func=ast.Attribute(value=ast.Name(id=name), attr="append")) if name not in fresh:
                advice = Advice(
                    N_(
                        "Line {line} adds to `{name}`, which is not made afresh by each "
                        "call. What is in it the second time?"
                    ),
                    name=name,
                )
                yield Edit(LIKELY, node.lineno, advice, draft.above(function.body[0], f"{name} = []"))


def _never_left(draft: Draft, loop: Any) -> Iterator[Edit]:
    """Yield what might follow a loop that has looked for something, and not found it."""
    inside = list(ast.walk(loop))
    lines = [f"return {answer}" for answer in _answers(draft, loop)]
    for node in inside:
        match node:
            case ast.Call(func=ast.Attribute(value=owner, attr="insert"), args=[_, item]):
                lines.insert(0, f"{draft.text(owner)}.append({draft.text(item)})")
    advice = Advice(N_("The loop on line {line} may end without reaching its `break`. What should happen then?"))
    if any(isinstance(node, ast.Break) for node in inside):
        for line in lines:
            yield Edit(LIKELY, loop.lineno, advice, draft.below(loop, "else:", draft.step + line))


def _exchanges(draft: Draft, block: list[Any]) -> Iterator[Edit]:
    for one, other in pairwise(block):
        if isinstance(one, ast.Assign) and isinstance(other, ast.Assign):
            a, b = draft.text(one.targets[0]), draft.text(one.value)
            if (draft.text(other.targets[0]), draft.text(other.value)) == (b, a):
                advice = Advice(N_("Line {line} overwrites a value that the next line still needs."))
                swap = f"{draft.indent(one)}{a}, {b} = {b}, {a}"
                yield Edit(SURE, one.lineno, advice, draft.spliced(one.lineno, other.end_lineno, [swap]))


def _last_lines(draft: Draft, holder: Any, block: list[Any]) -> Sources:
    """Yield the source with one more line at the end of `block`."""
    ending = partial(draft.below, block[-1])
    loops = ([holder] if isinstance(holder, Loop) else []) + draft.loops(holder)
    if loops and isinstance(holder, ast.If):
        yield LIKELY, Advice(N_("After line {line}, the loop goes on. Should it?")), ending("break")
        yield LIKELY, Advice(N_("After line {line}, the rest of this pass still runs. Should it?")), ending("continue")
    tested = [name for loop in loops if isinstance(loop, ast.While) for name in names_in(loop.test)]
    for name in dict.fromkeys([*tested, *_counters(draft)]):
        if loops and name in draft.variables(holder):
            advice = Advice(
                N_("When the lines down to {line} have run, `{name}` has not changed. Should it have?"), name=name
            )
            yield from ((POSSIBLE, advice, ending(f"{name} {sign}= 1")) for sign in "+-")
    nearby = [node for node in draft.nodes if draft.scope(node) is draft.scope(holder)]
    others = {draft.text(node): node for node in nearby if _changes_something(node) and node not in block}
    for text, node in others.items():
        yield (
            POSSIBLE,
            Advice(
                N_("Something that line {other_line} does is also needed after line {line}."), other_line=node.lineno
            ),
            ending(text),
        )
    if loops:
        for collection, item in _looked_through(nearby):
            advice = Advice(
                N_("After line {line}, `{item}` is still in `{collection}`. Should it be?"),
                item=item,
                collection=collection,
            )
            yield POSSIBLE, advice, ending(f"{collection}.remove({item})")
            advice = Advice(
                N_("After line {line}, `{item}` has not been added to `{collection}`. Should it be?"),
                item=item,
                collection=collection,
            )
            yield POSSIBLE, advice, ending(f"{collection}.append({item})")


def _counters(draft: Draft) -> Iterator[str]:
    """Yield each variable that is set to a whole number."""
    for node in draft.nodes:
        match node:
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Constant(value=start)) if type(start) is int:
                yield name


def _changes_something(node: ast.AST) -> bool:
    match node:
        case ast.Expr(value=ast.Call(func=ast.Attribute(attr=method))):
            return method in CHANGE_IN_PLACE
    return isinstance(node, ast.AugAssign)


def _looked_through(nodes: list[ast.AST]) -> Iterator[tuple[str, str]]:
    """Yield each list that is searched or gone through, with an item that may belong to it."""
    for node in nodes:
        match node:
            case ast.Compare(left=ast.Name(id=item), ops=[ast.In() | ast.NotIn()], comparators=[ast.Name(id=name)]):
                yield name, item
            case ast.Assign(
                targets=[ast.Name(id=item)],
                value=ast.Subscript(value=ast.Name(id=name))
                | ast.Call(func=ast.Name(id="max" | "min"), args=[ast.Name(id=name)]),
            ):
                yield name, item


def _missing_else(draft: Draft, node: Any) -> Iterator[Edit]:
    last, advice = (
        node.body[-1],
        Advice(N_("When the test on line {line} is false, nothing happens. Should something?")),
    )
    lines = []
    match last:
        case (
            ast.AugAssign(value=value)
            | ast.Assign(value=ast.BinOp(right=value))
            | ast.Expr(value=ast.Call(args=[value]))
        ):
            before, _, after = draft.text(last).rpartition(draft.text(value))
            others = [*sorted(map(repr, draft.lacking_text)), *draft.variables(node)]
            lines = [before + other + after for other in others]
    if draft.loops(node):
        lines += [f"{name} += 1" for name in _counters(draft)]
    for line in lines:
        rank = LIKELY if "'" in line else REMOTE
        yield Edit(rank, node.lineno, advice, draft.below(node, "else:", draft.step + line))


def _guards(draft: Draft, statement: ast.stmt) -> Sources:
    """Yield the source with a test that `statement` lacks: before it changes a list, or after it reads input."""
    match statement:
        case ast.Expr(value=ast.Call(func=ast.Attribute(value=owner, attr="append" | "remove" as method), args=[item])):
            test = f"{draft.text(item)} {'not in' if method == 'append' else 'in'} {draft.text(owner)}"
            advice = Advice(
                N_("Line {line} runs whether or not `{item}` is in `{owner}`. Should it?"),
                item=draft.text(item),
                owner=draft.text(owner),
            )
            guarded = f"if {test}:\n{draft.indent(statement)}{draft.step}{draft.text(statement)}"
            yield POSSIBLE, advice, draft.replaced(statement, guarded)
        case ast.Assign(targets=[ast.Name(id=typed)], value=value) if "input(" in draft.text(value):
            if draft.loops(statement):
                refusal = (draft.step + printing(TRY_AGAIN), f"{draft.step}continue")
                for test, advice in _bad_inputs(draft, typed):
                    yield POSSIBLE, advice, draft.below(statement, f"if {test}:", *refusal)


def printing(text: str) -> str:
    return f"print({text!r})" if '"' in text else f'print("{text}")'


def _bad_inputs(draft: Draft, typed: str) -> Iterator[tuple[str, Advice]]:
    """Yield each test for an input that a program might refuse, with its advice."""
    advice = Advice(
        N_("Nothing after line {line} refuses an empty `{typed}`, or one of several characters."), typed=typed
    )
    yield f"len({typed}) != 1", advice
    yield (
        f"not {typed}.isalpha()",
        Advice(N_("Nothing after line {line} refuses a `{typed}` that is not made of letters."), typed=typed),
    )
    yield (
        f"not {typed}.isdigit()",
        Advice(N_("Nothing after line {line} refuses a `{typed}` that is not made of digits."), typed=typed),
    )
    advice = Advice(N_("Nothing after line {line} makes sure that `{typed}` is one letter."), typed=typed)
    yield f"len({typed}) != 1 or not {typed}.isalpha()", advice
    for kept in dict.fromkeys(collections_of(draft, typed)):
        advice = Advice(
            N_("After line {line}, a `{typed}` that is in `{collection}` already is treated like a new one."),
            typed=typed,
            collection=kept,
        )
        yield f"{typed} in {kept}", advice


def collections_of(draft: Draft, item: str) -> Iterator[str]:
    for node in draft.nodes:
        match node:
            case (
                ast.Call(func=ast.Attribute(value=kept, attr="append" | "add"), args=[added])
                | ast.AugAssign(target=kept, value=added)
            ) if item in draft.text(added):
                yield draft.text(kept)
