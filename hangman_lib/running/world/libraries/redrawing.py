"""Draws a chart from its plain data. A student's check has only that of the model's, and it is just what is marked."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from matplotlib.figure import Figure

from hangman_lib.running.world.libraries import charts
from hangman_lib.running.world.libraries.charts import Chart, Panel, Series
from hangman_lib.running.world.libraries.plotting import apart_from_the_session, picture_of


def redrawn(chart: Chart) -> bytes:
    rows, columns = (1 + int(max((each.place[part] for each in chart.panels), default=0)) for part in (0, 1))
    with apart_from_the_session():
        figure = Figure(figsize=(4.8 + 1.6 * columns, 3.6 + 1.2 * rows))
        grid, used = figure.add_gridspec(rows, columns, hspace=0.5, wspace=0.35), dict[object, Any]()
        for panel in chart.panels:
            place = int(panel.place[0]), int(panel.place[1])
            used[place] = used[place].twinx() if place in used else figure.add_subplot(grid[place])
            _draw(panel, used[place])
        figure.suptitle(chart.title)
        return picture_of(figure)


def _draw(panel: Panel, axes: Any) -> None:
    for series in panel.series:
        _draw_one(series, axes)
    for kind, set_ticks in ((charts.BARS, axes.set_xticks), (charts.LYING_BARS, axes.set_yticks)):
        _name_the_bars([each for each in panel.series if each.kind in (kind, charts.BOXES)], set_ticks, kind)
    axes.set(title=panel.title, xlabel=panel.xlabel, ylabel=panel.ylabel)
    axes.set(**{f"{name}scale": scale for name, scale in zip("xy", panel.scales, strict=True) if scale == "log"})
    if panel.limits[1] and panel.series[0].kind not in (charts.PIE, charts.IMAGE):
        axes.set_ylim(sorted(panel.limits[1]))
    axes.yaxis.set_inverted(any(charts.DOWNWARDS in each.traits for each in panel.series))
    if axes.get_legend_handles_labels()[0]:
        axes.legend()
    if any(isinstance(each.points[0][0], datetime) for each in panel.series):
        axes.tick_params("x", labelrotation=20, labelsize=8)
    axes.grid(panel.has_a_grid)


def _draw_one(series: Series, axes: Any) -> None:
    xs, ys = map(list, zip(*series.points, strict=True))
    look = {"label": series.label, "color": tuple(series.colour) or None}
    stroke = {"linestyle": "--" if charts.DASHED in series.traits else "-"}
    match series.kind:
        case charts.LINE:
            axes.plot(xs, ys, marker="o" if charts.MARKED in series.traits else "", **look, **stroke)
        case charts.DOTS:
            axes.scatter(xs, ys, **look)
        case charts.BARS | charts.LYING_BARS:
            draw = axes.bar if series.kind == charts.BARS else axes.barh
            draw(series.places, ys, series.breadths, series.bases, **look)
        case charts.PIE:
            axes.pie(ys, labels=xs)
        case charts.BOXES:
            numbers = dict(zip(("whislo", "q1", "med", "q3", "whishi"), ys, strict=True))
            axes.bxp([numbers], series.places[:1], widths=0.5, showfliers=False)
        case charts.IMAGE:
            rows = [
                [y for y, at in zip(ys, series.places, strict=True) if at == row] for row in sorted({*series.places})
            ]
            image = axes.imshow(rows, aspect="auto", origin="lower")
            if isinstance(xs[0], str):
                axes.set_yticks(range(len(rows)), xs[:: len(rows[0])])
            axes.figure.colorbar(image, label=series.label)
        case charts.LEVEL | charts.UPRIGHT:
            (axes.axhline if series.kind == charts.LEVEL else axes.axvline)(ys[0], **look, **stroke)
        case charts.AREA:
            ranges = {x: [y for own, y in series.points if own == x] for x in xs}
            axes.fill_between(list(ranges), *(list(map(end, ranges.values())) for end in (min, max)), alpha=0.4, **look)


def _name_the_bars(every: Sequence[Series], set_ticks: Any, kind: str) -> None:
    """The bars of one group share a name."""
    places: dict[object, list[Any]] = {}
    for series in (each for each in every if kind == charts.BARS or each.kind == kind):
        for (name, _), place in zip(series.points, series.places, strict=True):
            places.setdefault(name, []).append(place)
    if any(name not in own for name, own in places.items()):
        names = [charts.written(each) for each in places]
        set_ticks([sum(each) / len(each) for each in places.values()], names)
