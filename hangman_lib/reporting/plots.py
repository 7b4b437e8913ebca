"""Sketches a learner's plot beside the expected one."""

import math
from collections.abc import Iterator, Sequence
from html import escape
from typing import Any

from hangman_lib.language import tr
from hangman_lib.reporting.display import readable
from hangman_lib.wording import shortened

Panel = dict[str, Any]
LEFT, RIGHT, TOP, BOTTOM = 48, 310, 26, 160
COLOURS = ("#388bfd", "#e08a2e", "#2ea043", "#a371f7")
MOST_POINTS, MOST_PANELS = 200, 4


def side_by_side(got: Sequence[Panel], expected: Sequence[Panel]) -> str:
    sides = (
        f'<div style="flex:1 1 18em;max-width:24em"><b>{heading}</b>{"".join(map(_sketch, panels[:MOST_PANELS]))}</div>'
        for heading, panels in ((escape(tr("Your plot")), got), (escape(tr("Expected")), expected))
    )
    return f'<div style="display:flex;flex-wrap:wrap;gap:0 1em">{"".join(sides)}</div>'


def _sketch(panel: Panel) -> str:
    """Every kind but a line and dots is drawn as upright bars."""
    series = [(each["kind"], [p for p in each["points"][:MOST_POINTS] if _is_number(p[1])]) for each in panel["series"]]
    xs, ys = ([point[axis] for _, points in series for point in points] for axis in (0, 1))
    if not xs:
        return ""
    names = list(dict.fromkeys(map(str, xs)))
    is_by_name = not all(map(_is_number, xs)) or any(kind not in ("line", "scatter") for kind, _ in series)
    low, high = min(0, *ys), max(0, *ys)

    def place(x: Any, y: float) -> tuple[float, float]:
        across = (names.index(str(x)) + 0.5) / len(names) if is_by_name else (x - min(xs)) / (max(xs) - min(xs) or 1)
        return round(LEFT + across * (RIGHT - LEFT), 1), round(
            BOTTOM - (y - low) / (high - low or 1) * (BOTTOM - TOP), 1
        )

    def marks(kind: str, points: Sequence[Any], colour: str) -> Iterator[str]:
        places, width = [place(*point) for point in points], 0.8 * (RIGHT - LEFT) / len(names)
        if kind == "line":
            path = " ".join(f"{x},{y}" for x, y in places)
            yield f'<polyline fill="none" stroke="{colour}" stroke-width="2" points="{path}"/>'
        for x, y in places:
            bar = f'<path stroke="{colour}" stroke-width="{width:.1f}" d="M{x} {y}V{place(xs[0], 0)[1]}"/>'
            yield f'<circle cx="{x}" cy="{y}" r="3" fill="{colour}"/>' if kind in ("line", "scatter") else bar

    ticks = xs[:: -(-len(xs) // 6)] if is_by_name else [min(xs), max(xs)]
    texts = [_text(each, place(each, 0)[0], BOTTOM + 14) for each in dict.fromkeys(map(_hashable, ticks))]
    texts += [_text(each, LEFT - 16, place(xs[0], each)[1] + 4) for each in (low, high)]
    texts += [_text(panel["title"], 180, 14, 40), _text(panel["xlabel"], 180, BOTTOM + 32, 40)]
    texts += [f'<g transform="rotate(-90 10 93)">{_text(panel["ylabel"], 10, 96, 24)}</g>']
    drawn = (mark for n, (kind, points) in enumerate(series) for mark in marks(kind, points, COLOURS[n % len(COLOURS)]))
    axes = f'<path fill="none" stroke="currentColor" d="M{LEFT} {TOP}V{BOTTOM}H{RIGHT}"/>'
    inside = "".join([axes, *drawn, *texts])
    label = escape(tr("A plot"))
    return f'<svg role="img" aria-label="{label}" viewBox="0 0 330 200" font-size="11">{inside}</svg>'


def _hashable(value: Any) -> Any:
    return value if _is_number(value) else str(value)


def _is_number(value: Any) -> bool:
    return type(value) in (int, float) and abs(value) < 1e300 and math.isfinite(value)


def _text(value: Any, x: float, y: float, most: int = 8) -> str:
    text = f"{value:.4g}" if _is_number(value) else shortened(readable(str(value)), most)
    return f'<text x="{x}" y="{y}" text-anchor="middle" fill="currentColor">{escape(text)}</text>'
