"""Reads a finished matplotlib figure, whichever library drew it. It goes by what is there, and not by the calls."""

import weakref
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from matplotlib import collections, container, patches
from matplotlib.colors import to_rgba, to_rgba_array
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from hangman_lib.running.world.libraries import charts
from hangman_lib.running.world.libraries.charts import Chart, Panel, Series
from hangman_lib.running.world.libraries.scales import Scale

MOST_POINTS, MOST_SERIES = 20_000, 300
MOST_COLOURS = 20  # of dots. More are the shades of one scale
NO_STYLE = ("None", "none", "", " ", None)
# The statistics and the parts of each box plot. A finished one is only a heap of lines.
BOXES_OF = weakref.WeakKeyDictionary[Any, list[tuple[Any, dict[str, list[Any]]]]]()
Colour = tuple[float, ...]


def chart_of(figure: Figure) -> Chart:
    every = [each for each in figure.axes if each.get_visible() and each.get_label() != "<colorbar>"]
    read = [(axes.get_position(original=True), _Reader(axes).panel()) for axes in every]
    drawn = [box for box, panel in read if panel.series]
    tops, lefts = sorted({round(-each.y1, 2) for each in drawn}), sorted({round(each.x0, 2) for each in drawn})
    panels = [
        panel._replace(place=(tops.index(round(-box.y1, 2)), lefts.index(round(box.x0, 2)))) if panel.series else panel
        for box, panel in read
        if panel.series or panel.title or panel.xlabel or panel.ylabel
    ]
    return Chart(sorted(panels, key=lambda each: tuple(each.place)), _heading(figure, "_suptitle"))


class _Reader:
    def __init__(self, axes: Any) -> None:
        self._axes, self._x, self._y = axes, Scale(axes.xaxis), Scale(axes.yaxis)
        boxes = (parts for _, each in BOXES_OF.get(axes, ()) for parts in each.values())
        errors = (each for each in axes.containers if isinstance(each, container.ErrorbarContainer))
        self._parts = {part for parts in boxes for part in parts} | {
            part for each in errors for part in (*each.lines[1], *each.lines[2])
        }
        twins = (each for each in axes.figure.axes if each.get_position(True).bounds == axes.get_position(True).bounds)
        legends = filter(None, (*(each.get_legend() for each in twins), *axes.figure.legends))
        self._legend = [
            (_look_of(handle), text.get_text())
            for legend in legends
            for handle, text in zip(legend.legend_handles, legend.texts, strict=False)
            if legend.get_visible() and handle is not None
        ]

    def panel(self) -> Panel:
        axes = self._axes
        readers = (self._lines, self._dots, self._bars, self._steps, self._pie, self._boxes, self._images, self._others)
        series = [each for reader in readers for each in reader() if each.points][:MOST_SERIES]
        limits = ((axes.get_autoscalex_on(), axes.get_xlim), (axes.get_autoscaley_on(), axes.get_ylim))
        return Panel(
            series,
            " ".join(filter(None, map(axes.get_title, ("left", "center", "right")))),
            axes.get_xlabel() or _heading(axes.figure, "_supxlabel"),
            axes.get_ylabel() or _heading(axes.figure, "_supylabel"),
            scales=(axes.get_xscale(), axes.get_yscale()),
            limits=[() if is_automatic else tuple(map(float, get())) for is_automatic, get in limits],
            notes=[each.get_text() for each in axes.texts[:MOST_SERIES] if each.get_visible() and each.get_text()],
            has_a_grid=any(each._major_tick_kw.get("gridOn") for each in (axes.xaxis, axes.yaxis)),
        )

    def _lines(self) -> Iterator[Series]:
        for line in self._shown(self._axes.lines):
            is_joined = line.get_linestyle() not in NO_STYLE and line.get_linewidth() > 0
            is_marked, data = line.get_marker() not in NO_STYLE, _finite(line.get_xydata())
            traits = [charts.DASHED] * (is_joined and line.get_linestyle() != "-") + [charts.MARKED] * is_marked
            if not all(line.get_transform().contains_branch_seperately(self._axes.transData)):
                series = self._rule(data)
            else:
                series = self._points(charts.LINE if is_joined and len(data) > 1 else charts.DOTS, data)
            if is_marked or (is_joined and len(data) > 1):
                yield self._styled(series, _look_of(line))._replace(traits=traits)

    def _dots(self) -> Iterator[Series]:
        """One call may draw several series, told apart by their colours."""
        for dots in self._shown(self._axes.collections, collections.PathCollection):
            dots.update_scalarmappable()
            data, colours = np.ma.filled(dots.get_offsets().astype(float), np.nan), _colours_of(dots)
            groups = defaultdict[Colour, list[int]](list)
            colours = colours if len(set(colours)) <= MOST_COLOURS else [()]
            for place in range(min(len(data), MOST_POINTS)):
                groups[colours[place % len(colours)]].append(place)
            for colour, places in groups.items():
                yield self._styled(self._points(charts.DOTS, _finite(data[places])), (colour, "None"))

    def _bars(self) -> Iterator[Series]:
        for bars in (each for each in self._axes.containers if isinstance(each, container.BarContainer)):
            lies, groups = bars.orientation == "horizontal", defaultdict[Any, list[Any]](list)
            for bar in self._shown(each for each in bars if each.axes):
                x, y, width, height = map(float, (*bar.get_xy(), bar.get_width(), bar.get_height()))
                shape = (y + height / 2, width, x, height) if lies else (x + width / 2, height, y, width)
                groups[_look_of(bar)] += [shape] if np.isfinite(shape).all() and shape[3] else []
            for look, shapes in groups.items():
                yield self._styled(self._bars_of(shapes, lies), look)

    def _steps(self) -> Iterator[Series]:
        """A histogram that is drawn as one outline."""
        for outline in self._shown(self._axes.patches, (patches.Polygon, patches.StepPatch)):
            edges = list(pairwise(outline.get_path().vertices.tolist()))
            if len(edges) > 4 and all(one[0] == other[0] or one[1] == other[1] for one, other in edges[:-1]):
                shapes = [((x + to) / 2, y, 0.0, to - x) for (x, y), (to, level) in edges if to > x and y == level]
                yield self._styled(self._bars_of(shapes, lies=False), _look_of(outline))

    def _pie(self) -> Iterator[Series]:
        """A slice is named beside it, or in the legend."""
        texts, points = {each.get_text() for each in self._axes.texts}, list[charts.Point]()
        for wedge in self._shown(self._axes.patches, patches.Wedge):
            name = wedge.get_label() if wedge.get_label() in texts else ""
            points.append((name or self._label_of(_look_of(wedge)), float(wedge.theta2 - wedge.theta1) / 360))
        yield Series(charts.PIE, points)

    def _boxes(self) -> Iterator[Series]:
        for statistics, parts in BOXES_OF.get(self._axes, ()):
            for box, median in zip(statistics, parts["medians"], strict=False):
                (x, y), (to_x, to_y) = median.get_xydata()
                scale, middle = (self._y, (y + to_y) / 2) if x == to_x else (self._x, (x + to_x) / 2)
                (name,) = scale.of_bars([float(middle)])
                numbers = (float(box[each]) for each in ("whislo", "q1", "med", "q3", "whishi"))
                yield Series(charts.BOXES, [(name, each) for each in numbers], places=[float(middle)] * 5)

    def _images(self) -> Iterator[Series]:
        for image in (*self._shown(self._axes.images), *self._shown(self._axes.collections, collections.QuadMesh)):
            cells = np.ma.filled(np.ma.atleast_2d(image.get_array()).astype(float), np.nan)
            cells = cells.reshape(len(cells), -1)
            every = 1 + int((cells.size / MOST_POINTS) ** 0.5)
            is_a_mesh = isinstance(image, collections.QuadMesh)
            rows = [float(each) for each in range(0, len(cells), every)]
            names = self._y.of_bars([each + 0.5 * is_a_mesh for each in rows])
            names = list(rows) if all(isinstance(each, float) for each in names) else names
            values = cells[::every, ::every].tolist()
            points = [(name, each) for name, own in zip(names, values, strict=True) for each in own]
            traits = [charts.DOWNWARDS] * bool(self._axes.yaxis_inverted()) + [charts.KEYED] * bool(image.colorbar)
            label = image.colorbar.ax.get_ylabel() or image.colorbar.ax.get_xlabel() if image.colorbar else ""
            yield Series(charts.IMAGE, points, label, places=[row for row in rows for _ in values[0]], traits=traits)

    def _others(self) -> Iterator[Series]:
        for bars in (each for each in self._axes.containers if isinstance(each, container.ErrorbarContainer)):
            ends = (point for lines in bars.lines[2] for segment in lines.get_segments() for point in segment)
            yield Series(charts.ERRORS, [(y, y) for _, y in _finite(np.reshape(list(ends), (-1, 2))).tolist()])
        for lines in self._shown(self._axes.collections, collections.LineCollection):
            is_dashed = any(dashes for _, dashes in lines.get_linestyle())
            look = _colours_of(lines)[0], "--" if is_dashed else "-"
            for rule in (self._rule(_finite(segment)) for segment in lines.get_segments()[:MOST_SERIES]):
                yield self._styled(rule, look)._replace(traits=[charts.DASHED] * is_dashed)
        for area in self._shown(self._axes.collections, collections.PolyCollection):
            corners = np.concatenate([np.empty((0, 2)), *(path.vertices for path in area.get_paths())])
            yield self._styled(self._points(charts.AREA, np.unique(_finite(corners), axis=0)), _look_of(area))

    def _rule(self, ends: Any) -> Series:
        """A line right across or right up has only a level."""
        if len(ends) == 2 and ends[0][1] == ends[1][1]:
            return Series(charts.LEVEL, [("", self._y.values([float(ends[0][1])])[0])])
        is_upright = len(ends) == 2 and ends[0][0] == ends[1][0]
        return Series(charts.UPRIGHT, [("", self._x.values([float(ends[0][0])])[0])] if is_upright else [])

    def _points(self, kind: str, data: Any) -> Series:
        xs, ys = data[:, 0].tolist(), data[:, 1].tolist()
        points = list(zip(self._x.of_points(xs), self._y.values(ys), strict=True))
        return Series(kind, points, places=self._x.places(xs))

    def _bars_of(self, shapes: Sequence[Sequence[float]], lies: bool) -> Series:
        """Each shape is a bar's middle, length, base and breadth."""
        middles, lengths, bases, breadths = ([each[part] for each in shapes] for part in range(4))
        along, across = (self._y, self._x) if lies else (self._x, self._y)
        gaps = np.diff(middles)
        is_touching = len(gaps) and np.allclose(gaps, (np.array(breadths[1:]) + breadths[:-1]) / 2)
        points = list(zip(along.of_bars(middles), across.values(lengths), strict=True))
        kind, traits = charts.LYING_BARS if lies else charts.BARS, [charts.TOUCHING] * bool(is_touching)
        traits += [charts.DOWNWARDS] * bool(lies and self._axes.yaxis_inverted())
        return Series(kind, points, places=middles, bases=bases, breadths=breadths, traits=traits)

    def _styled(self, series: Series, look: tuple[Any, ...]) -> Series:
        return series._replace(label=self._label_of(look), colour=look[0])

    def _label_of(self, look: tuple[Any, ...]) -> str:
        """A reader finds a series in the legend by its colour, and then by its line and its marker."""
        alike = [(own, text) for own, text in self._legend if own[0] == look[0]]
        likeness = [sum(one == other for one, other in zip(own, look, strict=False)) for own, _ in alike]
        return alike[likeness.index(max(likeness))][1] if alike else ""

    def _shown(self, artists: Any, kind: Any = object) -> list[Any]:
        wanted = (each for each in artists if isinstance(each, kind) and each not in self._parts)
        return [each for each in wanted if each.get_visible() and each.get_alpha() != 0]


def _look_of(artist: Any) -> tuple[Any, ...]:
    """Return its colour, and then the style of its line and its marker, if it has those."""
    if isinstance(artist, Line2D):
        is_joined = artist.get_linestyle() not in NO_STYLE
        colour = (
            artist.get_color() if is_joined or artist.get_markerfacecolor() == "none" else artist.get_markerfacecolor()
        )
        return _rounded(to_rgba(colour)), artist.get_linestyle(), str(artist.get_marker())
    return _colours_of(artist)[0], "None" if isinstance(artist, collections.PathCollection) else "patch"


def _colours_of(artist: Any) -> list[Colour]:
    for colours in map(to_rgba_array, (artist.get_facecolor(), artist.get_edgecolor())):
        if len(colours) and colours[:, 3].any():
            return list(map(_rounded, colours[:MOST_POINTS]))
    return [()]


def _rounded(colour: Sequence[float]) -> Colour:
    return tuple(round(float(each), 3) for each in colour[:3])


def _finite(points: Any) -> Any:
    points = np.asarray(points, float).reshape(-1, 2)
    return points[np.isfinite(points).all(axis=1)][:MOST_POINTS]


def _heading(figure: Any, name: str) -> str:
    text = getattr(figure, name, None)
    return str(text.get_text()) if text else ""
