"""Finds a model's rounding edges. There, right arithmetic in another order may round the other way."""

import ast
import re

NUDGE = 1e-11  # of a number: far more than floats lose on the way, and far less than anyone rounds to
NUDGED = "__nudged__"
DEFINITION = """
def {name}(value):
    if type(value) is tuple:
        return tuple(map({name}, value))
    if type(value).__name__ == "DataFrame":
        return value.apply({name})
    return value * {factor!r} if type(value) is float or str(getattr(value, "dtype", "")) == "float64" else value
"""


def nudged(source: str) -> list[str]:
    """Return `source` with each number made a hair smaller before it is rounded, and a hair larger. If none is, []."""
    tree, found = ast.parse(source), False
    for node in list(ast.walk(tree)):
        match node:
            case ast.FormattedValue(format_spec=ast.expr() as spec) if _rounds(spec):
                node.value = _through_nudge(node.value)
            case ast.BinOp(ast.Constant() as text, ast.Mod()) if _rounds(text):
                node.right = _through_nudge(node.right)
            case ast.Call(ast.Attribute(text, "format")) if _rounds(text):
                node.args = [each if isinstance(each, ast.Starred) else _through_nudge(each) for each in node.args]
            case ast.Call(ast.Name("round" | "format"), [number, *_]) if not isinstance(number, ast.Starred):
                node.args[0] = _through_nudge(number)
            case ast.Call(ast.Attribute(owner, "round") as method) if ast.unparse(owner) not in ("np", "numpy"):
                method.value = _through_nudge(owner)
            case _:
                continue
        found = True
    factors = (1 - NUDGE, 1 + NUDGE) if found else ()
    return [DEFINITION.format(name=NUDGED, factor=each) + ast.unparse(tree) for each in factors]


def _rounds(template: ast.expr) -> bool:
    return bool(re.search(r"\.[\d{]", ast.unparse(template)))


def _through_nudge(number: ast.expr) -> ast.expr:
    return ast.Call(ast.Name(NUDGED, ast.Load()), [number], [])
