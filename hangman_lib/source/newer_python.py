"""Code that was written for a newer Python than this one: what can be reworded for it, and how to tell the rest."""

import ast
import re
import sys
from contextlib import suppress

from hangman_lib.source.problems import Problem

OURS = sys.version_info[:2]
OPENING = re.compile(r"""(?<!\w)([rRfFbBuU]{0,2})(\"\"\"|'''|"|')|()(\"\"\"|'''|"|')""")
# What a line looks like that needs this version.
NEW_SYNTAX = {
    (3, 12): r"""^type \w+(\[.*\])? *=|^(def|class) \w+\[|\b[rR]?[fF][rR]?(["'])((?!\3).)*\{[^}]*(\3|\\|#|$)""",
    (3, 14): r"""^except\*? [\w.]+,|\b[rR]?[tT][rR]?["'].*\{""",
}
NEW_IN_A_LIBRARY = re.compile(r"module '\w+' has no attr|cannot import name|unexpected keyword|No module named")


def version_needed(problem: Problem, written_in: tuple[int, ...]) -> tuple[int, ...]:
    """Return the newer Python in which this problem may not arise, or (). `written_in` is () where it is not known."""
    if written_in and written_in <= OURS:
        return ()
    if problem.kind != "SyntaxError":
        return written_in if NEW_IN_A_LIBRARY.search(problem.detail) else ()
    needs = [version for version, line in NEW_SYNTAX.items() if version > OURS and re.search(line, problem.code)]
    if written_in > max(NEW_SYNTAX) and problem.detail == "invalid syntax":
        return written_in
    return written_in or needs[0] if needs else ()


def with_older_f_strings(source: str) -> str:
    """Since 3.12, an f-string may hold any expression. Turn those that 3.11 refuses into calls of `format`."""
    with suppress(IndexError, RecursionError):  # something is never closed
        return _code(source, 0, "")[0] if OURS < (3, 12) else source
    return source


def _code(source: str, at: int, until: str) -> tuple[str, int]:
    """Return the code from `at` up to one of `until` outside brackets, reworded, and where it ends."""
    text, depth = "", 0
    while until or at < len(source):
        sign = source[at]
        if sign in until and not depth and source[at : at + 2] != "!=":
            break
        if opening := OPENING.match(source, at):
            piece, at = _string(source, opening)
        elif sign == "#":
            piece = source[at:].partition("\n")[0]
            at += len(piece)
        else:
            piece, at, depth = sign, at + 1, depth + (sign in "([{") - (sign in ")]}")
        text += piece
    return text, at


def _string(source: str, opening: re.Match[str]) -> tuple[str, int]:
    prefix, quote = (opening[1] or "").lower(), opening[2] or opening[4]
    at, form, values, depth = opening.end(), "", [], 0
    while not source.startswith(quote, at):
        if source[at] == "\n" and len(quote) == 1:
            return source[opening.start() : at], at  # a slip of the learner's, which Python will report
        if "f" in prefix and source[at] == "{" and (depth or source[at + 1] != "{"):
            value, at = _code(source, at + 1, "}!:")
            if re.search(r"[^=!<>]=\s*$", value):  # as in {name=}
                values += [repr(value), f"({value.rstrip().removesuffix('=')})"]
                form += "{}{!r" if source[at] == "}" else "{}{"
            else:
                values, form = [*values, f"({value})"], form + "{"
            depth += 1
            continue
        is_pair = source[at : at + 2] in ("{{", "}}") and not depth
        step = 2 if is_pair or (source[at] == "\\" and source[at + 1] not in "{}") else 1
        depth -= bool(depth and source[at] == "}")
        form, at = form + source[at : at + step], at + step
    written = source[opening.start() : (at := at + len(quote))]
    if values and not _parses(written):
        return f"{prefix.replace('f', '')}{quote}{form}{quote}.format({', '.join(values)})", at
    return written, at


def _parses(expression: str) -> bool:
    with suppress(SyntaxError, ValueError):
        return isinstance(ast.parse(expression, mode="eval").body, ast.JoinedStr)
    return False
