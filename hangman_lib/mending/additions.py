"""Edits that supply a line which is missing."""

import ast
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import Any

from hangman_lib.judging.causes.scene import names_in
from hangman_lib.language import N_
from hangman_lib.mending.drafts import (
    LIKELY,
    POSSIBLE,
    REMOTE,
    SURE,
    Advice,
    Draft,
    Edit,
    Loop,
    Sources,
    at_line,
)
from hangman_lib.mending.missing_checks import missing_checks
from hangman_lib.mending.misuses import answers, changes_something

JUMPS = (ast.Return, ast.Break, ast.Continue, ast.Raise)


def additions(draft: Draft) -> Iterator[Edit]:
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
            yield from at_line(statement.lineno, missing_checks(draft, statement))


def _last_return(draft: Draft, function: ast.FunctionDef) -> Iterator[Edit]:
    last: Any = function.body[-1]
    if not isinstance(last, ast.Return) and draft.clues:
        advice = Advice(N_("Your function can get past line {line} without a `return`. What should it give back then?"))
        for answer in answers(draft, function):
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
    lines = [f"return {answer}" for answer in answers(draft, loop)]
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
    others = {draft.text(node): node for node in nearby if changes_something(node) and node not in block}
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
