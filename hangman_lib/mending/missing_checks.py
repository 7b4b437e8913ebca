"""Edits that add an `if`: before a list is changed, or to refuse an input."""

import ast
from collections.abc import Iterator

from hangman_lib.language import N_
from hangman_lib.mending.drafts import POSSIBLE, Advice, Draft, Sources

# Translators: what a line that we add to a learner's game prints, when it refuses an input.
TRY_AGAIN = N_("Please try again.")


def missing_checks(draft: Draft, statement: ast.stmt) -> Sources:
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
