"""Another name where one is misspelt, has no value yet, or hides one of Python's own."""

import ast
import builtins
import math
import random
import re
import string
import sys
from collections.abc import Iterator
from difflib import get_close_matches

from hangman_lib.mending.drafts import LIKELY, REMOTE, SURE, Draft, Edit, Ideas
from hangman_lib.mending.rewordings.common import METHODS


def other_targets(draft: Draft, node: ast.Assign) -> Iterator[Edit]:
    if not isinstance(target := node.targets[0], ast.Name):
        return
    if hasattr(builtins, target.id):
        advice = f"Line {{line}} makes `{target.id}` a variable, which hides Python's own function of that name."
        renamed = re.sub(rf"(?<![\w.'\"]){target.id}\b(?!\()", f"my_{target.id}", draft.source)
        yield Edit(SURE, node.lineno, advice, renamed)
    advice = f"Line {{line}} gives its value to `{target.id}`. Is that the variable you mean?"
    for name in (each for each in draft.variables(node) if each != target.id):
        yield Edit(REMOTE, node.lineno, advice, draft.replaced(target, name))


def unknown_names(draft: Draft, node: ast.expr) -> Ideas:
    """Yield whole sources."""
    names = draft.variables(node)
    match node:
        case ast.Attribute(value=ast.Name(id=owner), attr=method) if method not in METHODS and owner in names:
            for other in [*get_close_matches(method.lower(), METHODS, 2), "append"]:
                yield LIKELY, f"Check the name `{method}` on line {{line}}.", draft.replaced(node, f"{owner}.{other}")
        case ast.Name(id=name) if name not in (*names, *draft.known, *draft.variables(draft.tree)):
            if not (hasattr(builtins, name) and getattr(draft.parent[node], "func", None) is node):
                yield from _spellings(draft, name, names)
                yield from _first_values(draft, name, draft.scope(node).body[0])


def _spellings(draft: Draft, name: str, variables: list[str]) -> Ideas:
    advice = f"Line {{line}} uses `{name}`, which has no value here. Check its spelling."
    close = get_close_matches(name, [*variables, *draft.known, *dir(builtins)], 2)
    if name in ("true", "false", "none"):
        close.append(name.title())
    for other in dict.fromkeys([*close, *variables]):
        yield SURE if other in close else LIKELY, advice, re.sub(rf"(?<![\w.'\"]){name}\b", other, draft.source)


def _first_values(draft: Draft, name: str, first: ast.stmt) -> Ideas:
    advice = f"Line {{line}} uses `{name}` before anything has given it a value."
    lines = [f"from {module.__name__} import {name}" for module in (string, math, random) if hasattr(module, name)]
    if name in sys.stdlib_module_names:
        lines.append(f"import {name}")
    else:
        lines += [f"{name} = {start}" for start in ("[]", "0", '""')]
    for line in lines:
        yield LIKELY, advice, draft.inserted(first.lineno - 1, draft.indent(first), line)
