"""Bar charts as plain SVG, in the page's own text colour, since the learner's side has no compiled packages."""

from collections.abc import Mapping
from html import escape

from hangman_lib.language import spoken

WIDTH, HEIGHT, TOP, BOTTOM = 520, 230, 46, 44
BAR_COLOUR = "#3b82c4"


def column_chart(title: str, values: Mapping[str, float], axis: str = "", number_format: str = "g") -> str:
    """Return upright bars, each with its label below and its value above."""
    step = WIDTH / max(1, len(values))
    scale = (HEIGHT - TOP - BOTTOM) / (max(values.values(), default=0) or 1)
    floor = HEIGHT - BOTTOM
    parts = [_text(0, 16, title, anchor="start", extra='font-weight="600" font-size="14"')]
    for number, (label, value) in enumerate(values.items()):
        middle, height = (number + 0.5) * step, value * scale
        parts += [
            f'<rect x="{middle - step * 0.4:.1f}" y="{floor - height:.1f}" width="{step * 0.8:.1f}" '
            f'height="{height:.1f}" rx="2" fill="{BAR_COLOUR}"/>',
            _text(middle, floor - height - 5, format(value, number_format)),
            _text(middle, floor + 16, label),
        ]
    parts += [f'<path d="M0 {floor}H{WIDTH}" stroke="currentColor" opacity=".4"/>', _text(WIDTH / 2, HEIGHT - 6, axis)]
    summary = f"{title}. " + ", ".join(f"{label}: {value:{number_format}}" for label, value in values.items())
    return (
        f'<svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label="{escape(summary)}" fill="currentColor" '
        f'lang="{escape(spoken().code)}" '
        f'font-size="12" style="width:100%;max-width:{WIDTH}px;margin:.5em 1em .5em 0">{"".join(parts)}</svg>'
    )


def _text(x: float, y: float, words: str, anchor: str = "middle", extra: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}" {extra}>{escape(words)}</text>'
