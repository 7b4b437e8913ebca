"""Finds the operators in a piece of code, by the signs or words that a person writes for them."""

import ast
from collections.abc import Collection, Iterator, Sequence

ARITHMETIC: dict[type, str] = {
    **{ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//", ast.Mod: "%", ast.Pow: "**"},
    **{ast.MatMult: "@", ast.LShift: "<<", ast.RShift: ">>", ast.BitAnd: "&", ast.BitOr: "|", ast.BitXor: "^"},
}
OTHERS: dict[type, tuple[str, ...]] = {
    **{ast.Eq: ("==",), ast.NotEq: ("!=",), ast.Lt: ("<",), ast.LtE: ("<=",), ast.Gt: (">",), ast.GtE: (">=",)},
    **{ast.In: ("in",), ast.NotIn: ("in", "not in"), ast.Is: ("is",), ast.IsNot: ("is", "is not")},
    **{ast.And: ("and",), ast.Or: ("or",), ast.Not: ("not",), ast.Invert: ("~",), ast.USub: ("-",), ast.UAdd: ("+",)},
}
OPERATORS = frozenset(
    [":=", *ARITHMETIC.values(), *(f"{sign}=" for sign in ARITHMETIC.values())]
    + [sign for signs in OTHERS.values() for sign in signs]
)


def operators_in(tree: ast.AST, formats: Collection[str]) -> Iterator[tuple[int, str]]:
    """Yield each operator with its line. `formats` are the variables that hold text, after which `%` only formats."""
    annotations = (getattr(node, part, None) for node in ast.walk(tree) for part in ("annotation", "returns"))
    in_annotations = {part for each in annotations if each for part in ast.walk(each)}
    for node in ast.walk(tree):
        if isinstance(node, ast.expr | ast.stmt) and node not in in_annotations:
            yield from ((node.lineno, sign) for sign in _signs(node, formats))


def text_variables(nodes: Sequence[ast.AST]) -> set[str]:
    """Return the variables that are only ever given a text that is written out."""
    assignments = [node for node in nodes if isinstance(node, ast.Assign) and _is_text(node.value, ())]
    given_text = {target for each in assignments for target in each.targets}
    given_text |= {node.target for node in nodes if isinstance(node, ast.AugAssign)}  # which keeps a text a text
    stores = [node for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)]
    texts = {target.id for each in assignments for target in each.targets if isinstance(target, ast.Name)}
    parameters = {node.arg for node in nodes if isinstance(node, ast.arg)}
    return texts - parameters - {node.id for node in stores if node not in given_text}


def _signs(node: ast.AST, formats: Collection[str]) -> Sequence[str]:
    match node:
        case ast.BinOp(left, ast.Mod(), right) | ast.AugAssign(left, ast.Mod(), right) if (
            _is_text(left, formats) or _is_text(right, formats) or isinstance(right, ast.Tuple | ast.Dict)
        ):
            return ()
        case ast.UnaryOp(ast.USub() | ast.UAdd(), ast.Constant()):  # -1 is a number, and nothing is worked out
            return ()
        case ast.BinOp(op=operator):
            return [ARITHMETIC[type(operator)]]
        case ast.AugAssign(op=operator):
            return [ARITHMETIC[type(operator)], f"{ARITHMETIC[type(operator)]}="]
        case ast.Compare(ops=comparisons):
            return [sign for each in comparisons for sign in OTHERS[type(each)]]
        case ast.BoolOp() | ast.UnaryOp():
            return OTHERS[type(node.op)]
        case ast.NamedExpr():
            return [":="]
    return ()


def _is_text(node: ast.expr, formats: Collection[str]) -> bool:
    match node:
        case ast.Constant(value=str() | bytes()) | ast.JoinedStr():
            return True
        case ast.BinOp(left, ast.Add() | ast.Mult(), right):
            return _is_text(left, formats) or _is_text(right, formats)
    return isinstance(node, ast.Name) and node.id in formats
