"""Reads the parts of an answer key that earlier formats wrote in another way."""

import ast
import builtins
import datetime
import json
from typing import Any

from hangman_lib.running.world.libraries import charts
from hangman_lib.running.world.libraries.charts import Chart, Panel, Series
from hangman_lib.values import Opaque

OLD_NAMES = {
    **{name: getattr(builtins, name) for name in ("set", "frozenset", "range", "bytearray")},
    **{f"datetime.{name}": getattr(datetime, name) for name in ("date", "datetime", "time", "timedelta", "timezone")},
    **{"datetime.timezone.utc": datetime.UTC, "inf": float("inf"), "nan": float("nan"), "Opaque": Opaque},
}


def old_charts(file: bytes) -> list[Chart]:
    """Such a key knows no grid, so its plots are put in a row."""

    def series(kind: str, x: list[Any], y: list[Any], label: str) -> Series:
        xs: list[Any] = [each if isinstance(each, str) else float(each) for each in x]
        ys = [each if isinstance(each, str) else float(each) for each in y]
        if kind == "histogram":  # which has each bin's left edge
            kind, xs = charts.BARS, [each + (xs[1] - xs[0]) / 2 for each in xs] if xs[1:] else xs
        xs = [""] * len(xs) if kind == charts.PIE and x == list(range(len(x))) else list(map(charts.value_of, xs))
        places = [each if isinstance(each, float) else float(place) for place, each in enumerate(xs)]
        return Series(kind, list(zip(xs, ys, strict=True)), label, places, [0.0] * len(xs), [0.8] * len(xs))

    panels = [
        Panel(
            [series(**one | {"label": one["label"] * each["legend"]}) for one in each["series"] if one["x"]],
            each["title"],
            each["xlabel"],
            each["ylabel"],
            (0, place),
        )
        for place, each in enumerate(json.loads(file))
    ]
    return [Chart(panels)] if panels else []


def old_value(node: ast.expr) -> Any:
    """Read a value of format 1, without running it."""
    match node:
        case ast.List(items) | ast.Tuple(items) | ast.Set(items):
            return {ast.List: list, ast.Tuple: tuple, ast.Set: set}[type(node)](map(old_value, items))
        case ast.Dict(keys, values):
            return {old_value(key): old_value(value) for key, value in zip(keys, values, strict=True) if key}
        case ast.UnaryOp(ast.USub(), ast.Name() as infinity):
            return -old_value(infinity)
        case ast.Name() | ast.Attribute():
            return OLD_NAMES[ast.unparse(node)]
        case ast.Call(maker, parts, named):
            options = {str(each.arg): old_value(each.value) for each in named}
            return old_value(maker)(*map(old_value, parts), **options)
    return ast.literal_eval(node)
