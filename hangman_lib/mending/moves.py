"""Edits that move or re-indent the learner's own lines."""

import ast
from collections.abc import Iterator
from typing import Any

from hangman_lib.language import N_
from hangman_lib.mending.cuts import opposite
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
    is_text,
)

EVERY_PASS = Advice(N_("Line {line} runs again on every pass. Does it belong inside the loop?"))
ENDS_EARLY = Advice(
    N_("Line {line} can end the function before the loop has seen everything. When are you sure of that answer?")
)
ONLY_SOMETIMES = Advice(N_("Line {line} runs only when the test above it allows. Should it depend on that test?"))
TOO_EARLY = Advice(N_("Line {line} runs too early. Which of the lines below it has to come first?"))
TOO_LATE = Advice(N_("Line {line} runs too late. Which of the lines above it needs it to have run?"))


def moves(draft: Draft) -> Iterator[Edit]:
    for holder, block in draft.blocks:
        for place, statement in enumerate(block):
            if not isinstance(statement, ast.FunctionDef | ast.ClassDef | ast.Pass) and not is_text(statement):
                yield from at_line(statement.lineno, _outwards(draft, holder, block, place))
                for kind in (_inwards, _along):
                    yield from at_line(statement.lineno, kind(draft, block, place))
    for node in draft.nodes:
        if isinstance(node, ast.If | Loop) and draft.starts_a_line(node):
            yield from _other_else(draft, node)
            yield from at_line(node.lineno, _other_keyword(draft, node))


def _outwards(draft: Draft, holder: Any, block: list[Any], place: int) -> Sources:
    """Yield the source with a statement taken out of the tests and loops around it."""
    statement = block[place]
    holders = (each for each in draft.around(statement) if isinstance(each, ast.If | Loop | ast.Try))
    outer = [each for each in holders if not draft.is_elif(each)]
    for depth, around in enumerate(outer[:3]):
        indent, is_loop = draft.indent(around), isinstance(around, Loop)
        is_early_return = is_loop and isinstance(statement, ast.Return)
        advice = ENDS_EARLY if is_early_return else EVERY_PASS if is_loop else ONLY_SOMETIMES
        is_last = block[-1].end_lineno == around.end_lineno
        if len(block) > 1:
            if place and is_last:
                rank = LIKELY - (statement is block[-1] and is_early_return) + bool(depth and not is_loop)
                yield rank, advice, draft.moved(block[place:], around.end_lineno, indent)
            if not depth and not (is_last and statement is block[-1]):
                yield POSSIBLE, advice, draft.moved([statement], around.end_lineno, indent)
            if not isinstance(statement, ast.Return | ast.Break | ast.Continue | ast.If | Loop):
                rank = SURE if is_loop and isinstance(statement, ast.Assign) and not place else POSSIBLE + bool(depth)
                yield rank, advice, draft.moved([statement], around.lineno - 1, indent)
        elif is_early_return and _is_a_first_branch(draft, holder, block, around):
            lines = draft.replaced(holder.test, opposite(draft, holder.test)).split("\n")
            lines.insert(around.end_lineno or 0, indent + draft.text(statement))
            del lines[statement.lineno - 1 : draft.else_line(holder)]
            yield SURE, advice, "\n".join(lines)
        elif is_last and isinstance(holder, ast.If) and block is holder.orelse:
            piece = draft.shifted(statement.lineno, statement.end_lineno, draft.indent(statement), indent)
            yield LIKELY - is_loop, advice, draft.spliced(draft.else_line(holder), statement.end_lineno, piece)


def _is_a_first_branch(draft: Draft, holder: Any, block: list[Any], loop: Any) -> bool:
    """True under an `if` that has an `else`, and that ends the loop's body."""
    return (
        holder is loop.body[-1] and block is holder.body and bool(holder.orelse) and not draft.is_elif(holder.orelse[0])
    )


def _inwards(draft: Draft, block: list[Any], place: int) -> Sources:
    statement, below = block[place], block[place + 1 : place + 4]
    if place:
        yield from _into_the_block_above(draft, statement, block[place - 1])
    if below and isinstance(below[0], ast.If) and not isinstance(statement, ast.If | Loop):
        advice = Advice(N_("Line {line} runs before the test below it, and so whichever way that goes. Should it?"))
        for inner in _blocks_in(draft, below[0]):
            yield LIKELY, advice, _at_the_top(draft, statement, inner)
    if place:
        yield from _under_a_new_else(draft, block, place)
    for loop in below:
        if isinstance(statement, ast.Assign) and isinstance(loop, Loop) and draft.starts_a_line(loop.body[0]):
            advice = Advice(N_("Line {line} runs only once, before the loop. Does each pass need it afresh?"))
            yield LIKELY, advice, _at_the_top(draft, statement, loop.body)


def _into_the_block_above(draft: Draft, statement: Any, above: Any) -> Sources:
    if isinstance(above, Loop):
        advice = Advice(N_("Line {line} runs only once the loop above it is over. Should it run on each pass?"))
    else:
        advice = Advice(N_("Line {line} runs whichever way the test above it went. Should it run every time?"))
    for inner in _blocks_in(draft, above):
        is_next = inner[-1].end_lineno == above.end_lineno
        if is_next or not isinstance(statement, ast.If | Loop):
            source = draft.moved([statement], inner[-1].end_lineno, draft.indent(inner[0]))
            yield LIKELY if is_next else POSSIBLE, advice, source


def _under_a_new_else(draft: Draft, block: list[Any], place: int) -> Sources:
    statement, test = block[place], block[place - 1]
    while isinstance(test, ast.If) and test.orelse and draft.is_elif(test.orelse[0]):
        test = test.orelse[0]
    if isinstance(test, ast.If) and not test.orelse:
        indent = draft.indent(statement)
        advice = Advice(
            N_("Line {line} also runs when the test above it was true. Should it run only when that test is false?")
        )
        for end in {statement.end_lineno, block[-1].end_lineno}:
            lines = [f"{indent}else:", *draft.shifted(statement.lineno, end, indent, indent + draft.step)]
            yield LIKELY, advice, draft.spliced(statement.lineno, end, lines)


def _blocks_in(draft: Draft, statement: ast.stmt) -> Iterator[list[Any]]:
    return (block for holder, block in draft.blocks if holder is statement or statement in draft.around(holder))


def _at_the_top(draft: Draft, statement: Any, block: list[Any]) -> str:
    return draft.moved([statement], block[0].lineno - 1, draft.indent(block[0]))


def _along(draft: Draft, block: list[Any], place: int) -> Sources:
    statement, indent = block[place], draft.indent(block[place])
    if not isinstance(statement, ast.If | Loop):
        for distance, other in enumerate(block[place + 1 : place + 5]):
            yield LIKELY + bool(distance), TOO_EARLY, draft.moved([statement], other.end_lineno, indent)
        for other in block[max(0, place - 3) : place]:
            yield POSSIBLE, TOO_LATE, draft.moved([statement], other.lineno - 1, indent)
    elif place and isinstance(statement, ast.If) and isinstance(block[place - 1], ast.If | Loop):
        yield POSSIBLE, TOO_LATE, draft.moved([statement], block[place - 1].lineno - 1, indent)


def _other_else(draft: Draft, node: Any) -> Iterator[Edit]:
    if not node.orelse:
        return
    line = node.orelse[0].lineno if draft.is_elif(node.orelse[0]) else draft.else_line(node)
    if isinstance(node, Loop) and isinstance(inner := node.body[-1], ast.If):
        advice = Advice(
            N_(
                "The `else` on line {line} is lined up with the loop, so it runs "
                "once, after the last pass. Whose is it?"
            )
        )
        piece = draft.shifted(line, node.end_lineno, draft.indent(node), draft.indent(inner))
        yield Edit(SURE, line, advice, draft.spliced(line, node.end_lineno, piece))
    if isinstance(node, ast.If) and draft.is_elif(other := node.orelse[0]) and draft.starts_a_line(other.body[0]):
        first = draft.lines[node.lineno - 1 : other.lineno - 1]
        second = draft.lines[other.lineno - 1 : other.body[-1].end_lineno]
        first[0], second[0] = (
            draft.indent(node) + "elif" + first[0].lstrip().removeprefix("el").removeprefix("if"),
            draft.indent(node) + ("el" if draft.is_elif(node) else "") + second[0].lstrip().removeprefix("el"),
        )
        advice = Advice(
            N_("The test on line {line} is reached only if the one above it is false. Which should come first?")
        )
        yield Edit(LIKELY, other.lineno, advice, draft.spliced(node.lineno, other.body[-1].end_lineno, second + first))


def _other_keyword(draft: Draft, node: Any) -> Sources:
    def keyword(old: str, new: str) -> str:
        return draft.spliced(node.lineno, node.lineno, [draft.lines[node.lineno - 1].replace(old, new, 1)])

    if draft.is_elif(node):
        yield (
            POSSIBLE,
            Advice(N_("Line {line} is not tested when a test above it is true. Should it be?")),
            keyword("elif", "if"),
        )
    elif isinstance(node, ast.If):
        yield (
            LIKELY,
            Advice(N_("Line {line} is tested even when the test above it was true. Should it be?")),
            keyword("if", "elif"),
        )
        rank = REMOTE if node.orelse else POSSIBLE
        yield rank, Advice(N_("Line {line} is tested only once. Is once enough?")), keyword("if", "while")
    elif isinstance(node, ast.While):
        yield POSSIBLE, Advice(N_("Line {line} repeats. Should it be tested only once?")), keyword("while", "if")
