"""Compares the data of two panels. One series may be drawn in many calls, and many in one."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import datetime
from itertools import combinations, product
from typing import Any, NamedTuple

from hangman_lib.judging.drawn.chart_marks import ChartMarks
from hangman_lib.judging.drawn.curves import are_one_curve
from hangman_lib.judging.drawn.viewer import Difference
from hangman_lib.judging.tokens import values_in
from hangman_lib.language import N_, sentences, tr
from hangman_lib.running.world.libraries import charts
from hangman_lib.running.world.libraries.charts import Coordinate, Series, written

BARS = (charts.BARS, charts.LYING_BARS)
IN_ORDER = (charts.LINE, charts.IMAGE)
MOST_SHOWN = 6
LAYOUTS = {
    "beside": N_("The bars of a group should stand side by side."),
    "stacked": N_("Each bar should start where the one under it ends."),
}


class Mark(NamedTuple):
    """One point, bar or slice. `place` is the other way to read its `x`."""

    x: Coordinate
    y: Coordinate
    place: Coordinate
    base: float
    series: Series


class Bar(NamedTuple):
    name: Coordinate
    middle: float
    breadth: float
    foot: float
    top: float


Pairs = list[tuple[Series, Series]]  # the learner's, and the model's


def difference_in(own: Sequence[Series], right: Sequence[Series], marks: ChartMarks, pairs: Pairs) -> Difference | None:
    """All are of one kind. The series that turn out to have the same data are added to `pairs`."""
    is_turned = (charts.DOWNWARDS in own[0].traits) != (charts.DOWNWARDS in right[0].traits)
    if right[0].kind == charts.IMAGE and is_turned and marks.counts("top"):
        return Difference(tr("The image is upside down."))
    if right[0].kind in IN_ORDER:
        return _in_lines(_joined(own) if len(own) > len(right) else own, right, pairs)
    is_named = len(right) == 1 and _has_names(own[0], right[0])
    got, expected = _marks(own, is_named), _marks(right, is_named)
    if not (matched := _matched(got, expected)):
        return _about_data(got, expected)
    pairs += {(id(one.series), id(other.series)): (one.series, other.series) for one, other in matched}.values()
    if right[0].kind not in BARS:
        return None
    if (layout := _layout_of(right)) != _layout_of(own) and layout in LAYOUTS:
        return Difference(tr(LAYOUTS[layout]))
    if (not layout or marks.counts("top")) and not all(_is_near(one.base, other.base) for one, other in matched):
        return Difference(tr("The bars are as long as they should be, but start in the wrong place."))
    names = list(dict.fromkeys(one.x for one, _ in sorted(matched, key=lambda pair: _key(pair[0].place))))
    due = list(dict.fromkeys(one.x for one, _ in sorted(matched, key=lambda pair: _key(pair[1].place))))
    names = names[::-1] if is_turned else names
    may_turn = right[0].kind == charts.LYING_BARS and not marks.counts("top")
    lengths = {one.x: other.y for one, other in matched}
    if len(lengths) == len(matched) and _is_sorted([lengths[each] for each in due]):  # bars that tie go either way
        own_order, right_order = ([lengths[each] for each in order] for order in (names, due))
    else:
        own_order, right_order = list(names), list(due)
    if marks.has_order and own_order != right_order and not (may_turn and own_order == right_order[::-1]):
        if right[0].kind == charts.LYING_BARS and charts.DOWNWARDS not in right[0].traits:  # as they are read
            names, due = names[::-1], due[::-1]
        return Difference(
            tr("The bars are right, but not their order."), *(_listed(map(written, e)) for e in (names, due))
        )
    return None


def _is_sorted(lengths: Sequence[Any]) -> bool:
    return len(set(map(type, lengths))) == 1 and list(lengths) in (sorted(lengths), sorted(lengths, reverse=True))


def _in_lines(own: Sequence[Series], right: Sequence[Series], pairs: Pairs) -> Difference | None:
    left = list(own)
    for series in right:
        expected = _marks([series])
        fits = [each for each in left if _is_the_line(_marks([each]), expected)]
        if not fits:
            others = [each for each in left if not any(_is_the_line(_marks([each]), _marks([e])) for e in right)]
            return _about_data(_marks(others[:1]), expected) if others else _too_few(len(own), len(right))
        pairs.append((min(fits, key=lambda each: each.label != series.label), series))
        left = [each for each in left if each is not pairs[-1][0]]
    return _too_few(len(own), len(right)) if left else None


def _too_few(got: int, expected: int) -> Difference:
    return Difference(tr("The plot has the wrong number of lines."), str(got), str(expected))


def _is_the_line(got: Sequence[Mark], expected: Sequence[Mark]) -> bool:
    is_a_line = expected[0].series.kind == charts.LINE
    if len(got) == len(expected) and any(
        all(map(_is_the_mark, e, expected)) for e in (got, got[::-1])[: 1 + is_a_line]
    ):
        return True
    points = [[(mark.x, mark.y) for mark in each] for each in (got, expected)]
    return (
        is_a_line
        and {type(part) for each in points for point in each for part in point} == {float}
        and are_one_curve(*points)
    )


def _joined(lines: Sequence[Series]) -> list[Series]:
    """A line may be drawn a piece at a time."""
    joined: list[Series] = []
    for line in lines:
        if joined and joined[-1].points[-1] == line.points[0]:
            last = joined.pop()
            line = last._replace(points=[*last.points, *line.points[1:]], places=[*last.places, *line.places[1:]])
        joined.append(line)
    return joined


def _has_names(own: Series, right: Series) -> bool:
    """Numbers that are plotted as text are names too, and the model's empty bar then leaves no gap."""
    is_text = any(x != place for (x, _), place in zip(own.points, own.places, strict=False))
    return any(isinstance(x, str) or (is_text and y == 0) for x, y in right.points)


def _marks(every: Sequence[Series], has_own_names: bool = False) -> list[Mark]:
    """A bar of no length cannot be seen, unless it has a name to itself. Bars that share a number stand around it."""
    is_grouped = every and every[0].kind in BARS and _layout_of(every) == "beside"
    marks = []
    for series in every:
        count = len(series.points)
        for (x, y), place, base in zip(
            series.points, series.places or [""] * count, series.bases or [0.0] * count, strict=True
        ):
            x = float(round(x)) if is_grouped and isinstance(x, float) and x == place else x
            marks += [Mark(x, y, place, base, series)] * (y != 0 or series.kind not in BARS or has_own_names)
    return marks


def _layout_of(every: Sequence[Series]) -> str:
    """Return how the bars of several series share their room, or nothing if they need not."""
    layout = ""
    for one, other in (pair for two in combinations(every[:20], 2) for pair in product(*map(_bars_of, two))):
        gap = abs(one.middle - other.middle)
        if gap < 0.4 * abs(one.breadth + other.breadth):
            if min(one.top, other.top) - max(one.foot, other.foot) > 1e-9 * abs(one.top):
                return "over each other"
            layout = "stacked"
        elif not layout and (one.name == other.name or (gap < 0.5 and one.name == one.middle)):
            layout = "beside"
    return layout


def _bars_of(series: Series) -> Iterator[Bar]:
    for (x, y), place, breadth, base in zip(
        series.points[:30], series.places, series.breadths, series.bases, strict=False
    ):
        if isinstance(y, float) and isinstance(place, float) and y:
            yield Bar(x, place, breadth, min(base, base + y), max(base, base + y))


def _matched(got: Sequence[Mark], expected: Sequence[Mark]) -> list[tuple[Mark, Mark]]:
    """Return each mark with its like, in any order, or nothing. Of marks that are alike, labels say which is which."""
    readings: list[Callable[[Mark], Coordinate]] = [lambda mark: mark.x, lambda mark: mark.place]
    due = sorted(expected, key=lambda mark: (_key(mark.x), _key(mark.y), _key(mark.series.label)))
    for reading in readings if len(got) == len(expected) else ():
        own = sorted(got, key=lambda mark: (_key(reading(mark)), _key(mark.y), _key(mark.series.label)))
        if all(map(_is_the_mark, own, due)):
            return list(zip(own, due, strict=True)) or [(blank := Mark("", "", "", 0, Series("", [])), blank)]
    return []


def _is_the_mark(got: Mark, expected: Mark) -> bool:
    """A name that the model leaves out is free."""
    is_unnamed = (
        expected.x == ""
        or (got.x == "" and got.series.kind == charts.LINE)
        or (expected.series.kind == charts.BOXES and expected.x == expected.place)
    )
    ways = (expected.x, expected.place) if isinstance(expected.place, datetime) else (expected.x,)
    is_there = is_unnamed or any(_is_near(each, way) for each in (got.x, got.place) for way in ways)
    return is_there and _is_near(got.y, expected.y)


def _is_near(got: object, expected: object) -> bool:
    if isinstance(got, float) and isinstance(expected, float):
        return math.isclose(got, expected, rel_tol=1e-6, abs_tol=1e-9) or (got != got and expected != expected)
    return _key(got) == _key(expected)


def _key(value: object) -> tuple[int, object]:
    if isinstance(value, str):
        return 1, " ".join(map(str, values_in(value))) or value
    return (0, float(f"{value:.7g}")) if isinstance(value, float) else (2, value)


def _about_data(got: Sequence[Mark], expected: Sequence[Mark]) -> Difference:
    message = sentences(tr("This plots the wrong data."), next(_causes(got, expected), ""))
    start = next((at for at, pair in enumerate(zip(got, expected, strict=False)) if not _is_the_mark(*pair)), None)
    start = max(0, (min(len(got), len(expected)) if start is None else start) - MOST_SHOWN + 2)
    shown = (
        _listed((f"{written(e.x)}: {written(e.y)}".removeprefix(": ") for e in each), start) for each in (got, expected)
    )
    return Difference(message, *shown)


def _causes(got: Sequence[Mark], expected: Sequence[Mark]) -> Iterator[str]:
    def has(marks: Sequence[Mark], part: int, kind: type) -> bool:
        return bool(marks) and all(isinstance(each[part], kind) for each in marks)

    if _matched([each._replace(x=each.y, y=each.x) for each in got], expected):
        yield tr("What goes across and what goes up have changed places.")
    if has(got, 0, str) and has(expected, 0, datetime):
        yield tr("Your dates are still text, so they are spaced evenly. Turn each into a date first.")
    if any(has(got, part, str) and has(expected, part, float) for part in (0, 1)):
        yield tr("Your numbers are still text, so they are spaced evenly. Turn each into a number first.")
    if _matched(got, expected):
        yield tr("The points are right, but the line joins them in the wrong order.")
    if len(got) == len(expected) and all(_is_near(one.y, other.y) for one, other in zip(got, expected, strict=True)):
        is_named = has(expected, 0, str)
        yield (
            tr("The values are right, but not their names.")
            if is_named
            else tr("The values are right, but not their places.")
        )


def _listed(texts: Iterable[str], start: int = 0) -> str:
    every = list(texts)
    return ", ".join(
        [*["…"] * bool(start), *every[start : start + MOST_SHOWN], *["…"] * (len(every) > start + MOST_SHOWN)]
    )
