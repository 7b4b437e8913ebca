"""Edits that only take code away. Where one of these will do, it is the mend that a teacher would make."""

import ast
from collections.abc import Iterator
from typing import Any

from hangman_lib.judging.causes.scene import names_in
from hangman_lib.language import N_, all_of
from hangman_lib.mending.drafts import LIKELY, POSSIBLE, SURE, Advice, Draft, Edit, Loop, is_text

OPPOSITES = {ast.In: "not in", ast.NotIn: "in", ast.Eq: "!=", ast.NotEq: "==", ast.Lt: ">=", ast.GtE: "<"}
OPPOSITES |= {ast.Gt: "<=", ast.LtE: ">", ast.Is: "is not", ast.IsNot: "is"}
DELETE = Advice(N_("Line {line} gets in the way. Delete it."))


def cuts(draft: Draft) -> Iterator[Edit]:
    for holder, block in draft.blocks:
        if isinstance(holder, ast.FunctionDef):
            yield from _leftovers(draft, holder)
        for statement in block:
            if not isinstance(statement, ast.FunctionDef | ast.ClassDef | ast.Pass) and not is_text(statement):
                yield from _deleted(draft, statement) if len(block) > 1 else _only_line(draft, holder, statement)
    for node in draft.nodes:
        if isinstance(node, ast.If | Loop | ast.Try) and draft.starts_a_line(node):
            yield from _unwrapped(draft, node)
            yield from _branches(draft, node)
        elif isinstance(node, ast.IfExp):
            advice = Advice(
                N_("Line {line} does not need the test `{test}`. One of its two values will do."),
                test=draft.text(node.test),
            )
            for kept in (node.orelse, node.body):
                yield Edit(POSSIBLE, node.lineno, advice, draft.replaced(node, draft.text(kept)))
        elif (
            isinstance(node, ast.BinOp)
            and isinstance(node.op, ast.Add | ast.Sub)
            and (draft.clues or _is_one(node.right))
        ):
            sign = "+" if isinstance(node.op, ast.Add) else "-"
            for kept, other in ((node.left, node.right), (node.right, node.left)):
                part = f"{sign} {draft.text(other)}" if other is node.right else f"{draft.text(other)} {sign}"
                advice = Advice(N_("On line {line}, `{part}` is not wanted. Take it out."), part=part)
                rank = LIKELY if isinstance(other, ast.Constant) else POSSIBLE
                yield Edit(rank, node.lineno, advice, draft.replaced(node, draft.text(kept)))


def _is_one(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and node.value == 1


def _leftovers(draft: Draft, function: ast.FunctionDef) -> Iterator[Edit]:
    """Yield the function without the lines that overwrite its arguments before anything has read them."""
    unread, found = {each.arg for each in function.args.args}, {}
    for statement in function.body:
        match statement:
            case ast.Assign(targets=[ast.Name(id=name)], value=value) if name in unread - {*names_in(value)}:
                found[statement] = name
            case _:
                unread -= {*names_in(statement)}
    if found and len(found) < len(function.body):
        gone = {number for each in found for number in range(each.lineno, (each.end_lineno or 0) + 1)}
        source = "\n".join(line for number, line in enumerate(draft.lines, 1) if number not in gone)
        names = all_of([f"`{name}`" for name in dict.fromkeys(found.values())])
        advice = Advice(
            N_("Line {line} throws away the {names} that your function was given. Delete that line."), names=names
        )
        if len(found) > 1:
            advice = Advice(
                N_("From line {line} on, you overwrite the {names} that you were given. Delete those lines."),
                names=names,
            )
        yield Edit(SURE - 2, min(gone), advice, source)


def _deleted(draft: Draft, statement: Any) -> Iterator[Edit]:
    rank = (
        LIKELY
        if isinstance(statement, ast.Break | ast.Raise | ast.AugAssign)
        else POSSIBLE + isinstance(statement, Loop)
    )
    advice = Advice(N_("Line {line} gets in the way. Delete it, with the lines that belong to it."))
    advice = advice if hasattr(statement, "body") else DELETE
    yield Edit(rank, statement.lineno, advice, draft.spliced(statement.lineno, statement.end_lineno, []))


def _only_line(draft: Draft, test: Any, statement: Any) -> Iterator[Edit]:
    """Yield an `if` that has lost its only line, turned round so that it has no need of `pass`."""
    if (
        isinstance(test, ast.If)
        and test.body == [statement]
        and not hasattr(statement, "body")
        and test.orelse
        and not draft.is_elif(test.orelse[0])
    ):
        lines = draft.replaced(test.test, opposite(draft, test.test)).split("\n")
        del lines[statement.lineno - 1 : draft.else_line(test)]
        advice = Advice(
            N_("Line {line} gets in the way. Delete it, and turn its test round so that you need no `else`.")
        )
        yield Edit(POSSIBLE, statement.lineno, advice, "\n".join(lines))


def opposite(draft: Draft, test: ast.expr) -> str:
    match test:
        case ast.Compare(left=left, ops=[operator], comparators=[right]):
            return f"{draft.text(left)} {OPPOSITES[type(operator)]} {draft.text(right)}"
        case ast.UnaryOp(op=ast.Not(), operand=operand):
            return draft.text(operand)
    return f"not {draft.atom(test)}"


def _unwrapped(draft: Draft, node: Any) -> Iterator[Edit]:
    """Yield the source with the body of `node` in its place."""
    if not draft.is_elif(node) and draft.starts_a_line(node.body[0]):
        advice = Advice(N_("The test on line {line} gets in the way. The lines under it should always run."))
        if isinstance(node, Loop):
            advice = Advice(N_("The loop on line {line} gets in the way. The lines under it should run only once."))
        elif isinstance(node, ast.Try):
            advice = Advice(
                N_("The `try` on line {line} catches the error, so the caller never gets it. Do without `try`.")
            )
        yield Edit(POSSIBLE, node.lineno, advice, _in_place_of(draft, node, node.body))


def _branches(draft: Draft, node: Any) -> Iterator[Edit]:
    """Yield the source without the first branch of `node`, and without all but the first."""
    if not node.orelse or isinstance(node, ast.Try):
        return
    following = node.orelse[0]
    line = following.lineno if draft.is_elif(following) else draft.else_line(node)
    advice = Advice(N_("The branch on line {line} gets in the way. Delete it, with the lines that belong to it."))
    if not getattr(following, "orelse", None) or not draft.is_elif(following):
        yield Edit(POSSIBLE, line, advice, draft.spliced(line, node.end_lineno, []))
    if draft.is_elif(node):
        yield Edit(POSSIBLE, node.lineno, advice, draft.spliced(node.lineno, line - 1, []))
    elif isinstance(node, ast.If) and draft.is_elif(following):
        heading = draft.lines[line - 1].replace("elif", "if", 1)
        yield Edit(POSSIBLE, node.lineno, advice, draft.spliced(node.lineno, line, [heading]))
    elif isinstance(node, ast.If) and draft.starts_a_line(following):
        advice = Advice(
            N_("The test on line {line} gets in the way. Delete it, and keep only what stands under its `else`.")
        )
        yield Edit(POSSIBLE, node.lineno, advice, _in_place_of(draft, node, node.orelse))


def _in_place_of(draft: Draft, node: Any, block: list[Any]) -> str:
    piece = draft.shifted(block[0].lineno, block[-1].end_lineno, draft.indent(block[0]), draft.indent(node))
    return draft.spliced(node.lineno, node.end_lineno, piece)
