"""Shortens what is too large to read. A value is shown by its first items and its size."""

import ast
import re
from contextlib import suppress

from hangman_lib.language import ntr
from hangman_lib.reporting.display import characters_in_all, difference
from hangman_lib.reporting.results import CallExample, Finding, GameExample
from hangman_lib.source.statements import UNPARSABLE
from hangman_lib.wording import shortened

LONGEST_LINE, MOST_LINES = 600, 60
ITEMS_SHOWN, CHARACTERS_SHOWN = 5, 40


def abridged_finding(finding: Finding) -> Finding:
    return finding._replace(
        message=abridged_message(finding.message),
        diagnosis=abridged_message(finding.diagnosis),
        example=abridged_call(each) if isinstance(each := finding.example, CallExample) else each and _game(each),
        other_games=tuple(map(_game, finding.other_games)),
    )


def abridged_message(message: str) -> str:
    """Return `message` with any long code between backticks made short."""
    return shortened(re.sub("`([^`]+)`", lambda code: f"`{abridged(code[1])}`", message), 4 * LONGEST_LINE)


def abridged(code: str) -> str:
    """Return a value, a call or some statements, each written as Python, in a length that can be read."""
    lines = code.split("\n")
    if len(lines) > MOST_LINES:
        lines[MOST_LINES // 2 : -MOST_LINES // 2] = ["[...]"]
    return "\n".join(map(_line, lines))


def _line(line: str) -> str:
    if len(line) <= LONGEST_LINE:
        return line
    code = line.removeprefix(">>> ")
    with suppress(*UNPARSABLE):
        if len(short := ast.unparse(_BySize().visit(ast.parse(code)))) <= LONGEST_LINE:
            return line.removesuffix(code) + short
    return f"{line[: 3 * CHARACTERS_SHOWN]}… ({characters_in_all(len(line))})"


class _BySize(ast.NodeTransformer):
    def visit(self, node: ast.AST) -> ast.AST:
        match node:
            case ast.List(items) | ast.Tuple(items) | ast.Set(items) if len(items) > 2 * ITEMS_SHOWN:
                items[ITEMS_SHOWN:] = [ast.Name(f"… {_items(len(items))}")]
            case ast.Dict(keys, values) if len(keys) > 2 * ITEMS_SHOWN:
                pairs = ast.unparse(self.generic_visit(ast.Dict(keys[:ITEMS_SHOWN], values[:ITEMS_SHOWN])))
                return ast.Name(f"{pairs.removesuffix('}')}, … {_items(len(keys))}}}")
            case ast.Constant(str(text) | bytes(text)) if len(text) > 2 * CHARACTERS_SHOWN:
                return ast.Name(f"{text[:CHARACTERS_SHOWN]!r}… ({characters_in_all(len(text))})")
        return self.generic_visit(node)


def _items(count: int) -> str:
    return ntr("{count} item in all", "{count} items in all", count)


def abridged_call(example: CallExample) -> CallExample:
    """Two long values are shown from just before the place where they first differ."""
    call, got, expected = abridged(example.call), example.got, example.expected
    if max(len(got), len(expected)) > LONGEST_LINE:
        start, _ = difference(got, expected)
        got, expected = (_around(start, each) if got and expected else abridged(each) for each in (got, expected))
    return example._replace(call=call, got=got, expected=expected)


def _around(place: int, value: str) -> str:
    part, size = shortened(value, 2 * CHARACTERS_SHOWN, max(0, place - CHARACTERS_SHOWN)), characters_in_all(len(value))
    with suppress(*UNPARSABLE):
        match ast.parse(value, mode="eval").body:
            case ast.List(items) | ast.Tuple(items) | ast.Set(items) | ast.Dict(items):
                size = _items(len(items))
            case ast.Constant(str(text)):
                size = characters_in_all(len(text))
    return f"{part} ({size})"


def _game(game: GameExample) -> GameExample:
    """Its screens and inputs are needed to play it again, so they are shortened only when shown."""
    return game._replace(call=abridged(game.call))
