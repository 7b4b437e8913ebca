"""A finished figure as plain data: what a reader would see in it."""

import math
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any, NamedTuple, Self

Coordinate = float | str | datetime
Point = tuple[Coordinate, Coordinate]

LINE, DOTS, BARS, LYING_BARS, PIE, BOXES, IMAGE = "line", "scatter", "bar", "horizontal bar", "pie", "box", "image"
LEVEL, UPRIGHT, AREA, ERRORS = "horizontal line", "vertical line", "area", "error bars"
# What a series may have besides.
DASHED, MARKED, TOUCHING, DOWNWARDS, KEYED = "dashed", "marked", "touching", "downwards", "with a colour bar"
FARTHEST = 1e9  # that a turtle is followed


class Series(NamedTuple):
    """`label` is the legend's. A point has the name or the date under it, and `places` has its plain position.

    One that lies between two names has "". A bar is its name and its length, from one of `bases`. A box is five
    points, and an image has one for each cell, with the name of its row.
    """

    kind: str
    points: Sequence[Point]
    label: str = ""
    places: Sequence[Coordinate] = ()
    bases: Sequence[float] = ()
    breadths: Sequence[float] = ()
    colour: Sequence[float] = ()
    traits: Sequence[str] = ()


class Panel(NamedTuple):
    """One pair of axes. `place` is its row and column, and `limits` are those that the code has set itself."""

    series: Sequence[Series]
    title: str = ""
    xlabel: str = ""
    ylabel: str = ""
    place: Sequence[float] = (0, 0)
    scales: Sequence[str] = ("linear", "linear")
    limits: Sequence[Sequence[float]] = ((), ())
    notes: Sequence[str] = ()
    has_a_grid: bool = False


class Chart(NamedTuple):
    """`picture` is a PNG, where that was asked for, and `files` are those that it was saved in."""

    panels: Sequence[Panel]
    title: str = ""
    files: Sequence[str] = ()
    picture: bytes = b""

    @classmethod
    def of(cls, data: Any) -> Self:
        """It may come from a learner's process, so raise ValueError or TypeError unless each part is sound."""
        panels, title, files, picture = data
        _all([title, *files], str)
        return cls(list(map(_panel, panels)), title, files, _all([picture], bytes)[0])


class Drawing(NamedTuple):
    """What a turtle drew. Each line is x, y, x, y, each fill a colour and its area, and `picture` an SVG."""

    lines: Sequence[Sequence[float]]
    colours: Sequence[str] = ()
    fills: Sequence[tuple[str, float]] = ()
    picture: bytes = b""

    @classmethod
    def of(cls, data: Any) -> Self:
        lines, colours, fills, picture = data
        checked = [_all((x, y, to_x, to_y), float) for x, y, to_x, to_y in lines]
        checked = [each for each in checked if all(abs(part) < FARTHEST for part in each)]
        return cls(
            checked, _all(colours, str), [(str(name), float(area)) for name, area in fills], _all([picture], bytes)[0]
        )


def value_of(text: Coordinate) -> Coordinate:
    """Return the number or the date that a name spells, if it does."""
    if isinstance(text, str):
        with suppress(ValueError):
            return number if math.isfinite(number := float(text.replace("−", "-"))) else text
        with suppress(ValueError):
            return datetime.fromisoformat(text).replace(tzinfo=None)
    return text


def written(value: object) -> str:
    """Return a coordinate as a learner reads it."""
    return f"{value:.6g}" if isinstance(value, float) else str(value).removesuffix(" 00:00:00")


def _panel(data: Any) -> Panel:
    series, title, xlabel, ylabel, (row, column), (across, up), (xs, ys), notes, has_a_grid = data
    _all([title, xlabel, ylabel, across, up, *notes], str)
    place, limits = _all([row, column], int), (_all(xs, float), _all(ys, float))
    return Panel(
        list(map(_series, series)), title, xlabel, ylabel, place, (across, up), limits, notes, bool(has_a_grid)
    )


def _series(data: Any) -> Series:
    kind, points, label, places, bases, breadths, colour, traits = data
    if {len(places), len(bases), len(breadths)} - {0, len(points)} or len(colour) not in (0, 3) or not points:
        raise ValueError("not a series")
    _all([kind, label, *traits], str)
    _all([*bases, *breadths, *colour], float)
    _all([*places, *(part for x, y in points for part in (x, y))], float, str, datetime)
    return Series(kind, list(map(tuple, points)), label, places, bases, breadths, colour, traits)


def _all(items: Any, *kinds: type) -> Any:
    if not set(map(type, items)) <= set(kinds):
        raise ValueError("not part of a figure")
    return tuple(items)
