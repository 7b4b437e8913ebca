"""The plain colours that a lesson may ask for. Any shade will do that is nearer to one than to the others."""

from collections.abc import Sequence

GREY = (0.5, 0.5, 0.5)
HUES: dict[str, Sequence[float]] = {
    "red": (1, 0, 0),
    "green": (0, 0.5, 0),
    "blue": (0, 0, 1),
    "orange": (1, 0.647, 0),
    "yellow": (1, 1, 0),
}
HUES |= {"purple": (0.5, 0, 0.5), "black": (0, 0, 0), "grey": GREY, "gray": GREY}
# These are far from the pure ones: matplotlib's own blue and orange, and a screen's green.
SHADES = [*HUES.items(), ("blue", (0.122, 0.467, 0.706)), ("orange", (1, 0.498, 0.055)), ("green", (0, 1, 0))]


def names_of(colour: Sequence[float]) -> list[str]:
    """Return its names, if it is just one of them."""
    return [name for name, hue in HUES.items() if colour and _distance(colour, hue) < 0.01]


def is_a_shade_of(name: str, colour: Sequence[float]) -> bool:
    nearest, _ = min(SHADES, key=lambda each: _distance(colour, each[1]))
    return bool(colour) and HUES[nearest] == HUES.get(name)


def _distance(one: Sequence[float], other: Sequence[float]) -> float:
    return sum((a - b) ** 2 for a, b in zip(one, other, strict=False))
