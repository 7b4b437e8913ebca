"""Says whether two lines of a plot look the same, though they go through different points."""

from collections.abc import Sequence
from typing import Any

FEWEST_SAMPLES = 20  # of a curve. With fewer, the points are data, and only a straight stretch may have other ones
SAMPLED, EXACT = 0.01, 1e-6  # of the plot's width and height
MOST_TRIED = 400


def are_one_curve(own: Sequence[Any], right: Sequence[Any]) -> bool:
    import numpy as np  # which matplotlib needs too

    def farthest(points: Any, line: Any) -> float:
        points = points[:: 1 + len(points) // MOST_TRIED, None]
        starts, steps = line[:-1], np.diff(line, axis=0)
        along = ((points - starts) * steps).sum(axis=2) / np.maximum((steps**2).sum(axis=1), 1e-300)
        gaps = points - starts - along.clip(0, 1)[..., None] * steps
        return float(np.sqrt((gaps**2).sum(axis=2)).min(axis=1).max())

    sizes = np.maximum(np.ptp(right, axis=0), 1e-6 * np.abs(right).max(axis=0) + 1e-12)
    one, other = np.array(own) / sizes, np.array(right) / sizes
    has_its_ends = all(abs(end(one[:, 0]) - end(other[:, 0])) < EXACT for end in (min, max))
    reach = SAMPLED if len(own) != len(right) >= FEWEST_SAMPLES else EXACT
    return has_its_ends and max(farthest(one, other), farthest(other, one)) <= reach
