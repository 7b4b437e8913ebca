"""Lines that are right in some programs, and a common mistake in others. What is said of one holds either way."""

import ast
from collections.abc import Iterator

from hangman_lib.judging.causes.scene import Listing, called_by, names_in
from hangman_lib.language import tr
from hangman_lib.source.instruments import DRAWS, Loop


def suspects_in(listing: Listing) -> Iterator[str]:
    for node in listing.own:
        for kind in (_changed_before_a_refusal, _overwritten_total, _drawn_once, _tuple_for_text, _read_twice):
            yield from kind(node, listing)


def _changed_before_a_refusal(node: ast.AST, listing: Listing) -> Iterator[str]:
    method = listing.around(node, ast.FunctionDef) if isinstance(node, ast.Raise) else None
    if not method or method.name == "__init__" or not isinstance(test := listing.parent[node], ast.If):
        return
    earlier = (
        each for each in method.body if isinstance(each, ast.Assign | ast.AugAssign) and each.lineno < test.lineno
    )
    for line in (each for each in earlier if ast.unparse(each).startswith("self.")):
        yield tr(
            "Line {line} changes the object before line {other_line} can refuse. "
            "If a refusal should change nothing, test first.",
            line=line.lineno,
            other_line=test.lineno,
        )


def _overwritten_total(node: ast.AST, listing: Listing) -> Iterator[str]:
    match node:
        case ast.Assign([ast.Name(name)], value) if not isinstance(value, ast.Constant):
            loop = listing.around(node, ast.For) or listing.around(node, ast.While)
            uses = [each for each in ast.walk(loop) if isinstance(each, ast.Name) and each.id == name] if loop else []
            starts = (ast.unparse(listing.parent[each]) for each in listing.stores(name) if each not in uses)
            if len(uses) == 1 and f"{name} = 0" in starts:
                yield tr(
                    "Each pass through line {line} replaces `{name}`. If it should add up, write `+=`.",
                    line=node.lineno,
                    name=name,
                )


def _drawn_once(node: ast.AST, listing: Listing) -> Iterator[str]:
    match node:
        case ast.Assign([ast.Name(name)], value) if DRAWS & set(map(called_by, ast.walk(value))):
            block = getattr(listing.parent[node], "body", [])
            loops = (each for each in block if isinstance(each, Loop) and each.lineno > node.lineno)
            added = (
                e for loop in loops for e in ast.walk(loop) if isinstance(e, ast.AugAssign) or called_by(e) == "append"
            )
            is_a_secret = "input" in map(called_by, listing.own)
            if len(listing.stores(name)) == 1 and not is_a_secret and any(name in names_in(each) for each in added):
                yield tr("Line {line} draws once, before the loop, so every pass gets the same.", line=node.lineno)


def _tuple_for_text(node: ast.AST, listing: Listing) -> Iterator[str]:
    match node:
        case ast.Return(ast.Tuple([_, _, _, *_] as parts)) if any(map(_is_prose, parts)):
            yield tr("The commas on line {line} make a tuple. For one string, use an f-string.", line=node.lineno)


def _is_prose(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and " " in str(node.value)


def _read_twice(node: ast.AST, listing: Listing) -> Iterator[str]:
    match node:
        case ast.With([ast.withitem(opening, ast.Name(name))]) | ast.Assign([ast.Name(name)], opening):
            loops = [each for each in listing.own if isinstance(each, ast.For) and ast.unparse(each.iter) == name]
            is_read_on = len(listing.stores(name)) == 1 and "seek" not in map(called_by, listing.own)
            if called_by(opening) == "open" and len(loops) > 1 and is_read_on:
                yield tr(
                    "A file is used up once it has been read. The loop on line {line} gets only what is left.",
                    line=loops[1].lineno,
                )
