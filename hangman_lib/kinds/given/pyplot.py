"""Stands in for matplotlib.pyplot. It draws nothing, and writes what would be drawn to a file."""

import json
from itertools import pairwise
from typing import Any

FILE = "figure.json"
panels: list["Axes"] = []


def _plain(values: Any) -> Any:
    values = values.tolist() if hasattr(values, "tolist") else values
    if hasattr(values, "__iter__") and not isinstance(values, str):
        return [_plain(each) for each in values]
    return values if isinstance(values, int | float | str) else str(values)


class Anything:
    """Takes every call that changes only how a plot looks."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return Anything()

    def __call__(self, *arguments: Any, **options: Any) -> "Anything":
        return self

    def __iter__(self) -> Any:
        return iter([self])

    def __setitem__(self, key: Any, value: Any) -> None:
        pass


class Axes(Anything):
    def __init__(self) -> None:
        self.drawn: dict[str, Any] = {"series": [], "title": "", "xlabel": "", "ylabel": "", "legend": False}
        panels.append(self)

    def plot(self, *parts: Any, label: str = "", **options: Any) -> Anything:
        data = [_plain(part) for part in parts if not isinstance(part, str)]
        style = "".join(part for part in parts if isinstance(part, str))
        has_no_line = options.get("linestyle", options.get("ls")) in ("", "none", "None") or (
            set(style) & set("o.x+s^*") and not set(style) & set("-:")
        )
        for x, y in zip(data[::2], data[1::2], strict=True) if data[1:] else [(range(len(data[0])), data[0])]:
            self._add("scatter" if has_no_line else "line", x, y, label)
        return Anything()

    def scatter(self, x: Any, y: Any, *more: Any, label: str = "", **options: Any) -> Anything:
        return self._add("scatter", x, y, label)

    def bar(self, x: Any, height: Any, *more: Any, label: str = "", tick_label: Any = None, **options: Any) -> Anything:
        return self._add("bar", x if tick_label is None else tick_label, height, label)

    def barh(self, y: Any, width: Any, *more: Any, label: str = "", **options: Any) -> Anything:
        return self._add("horizontal bar", y, width, label)

    def pie(self, x: Any, *more: Any, labels: Any = None, **options: Any) -> Anything:
        sizes = _plain(x)
        return self._add(
            "pie", range(len(sizes)) if labels is None else labels, [each / sum(sizes) for each in sizes], ""
        )

    def hist(self, x: Any, bins: Any = 10, *more: Any, label: str = "", **options: Any) -> tuple[Anything, ...]:
        values, edges = _plain(x), _plain(bins)
        if not isinstance(edges, list):
            low, high = options.get("range") or (min(values, default=0), max(values, default=1))
            count = edges if isinstance(edges, int) else 10
            edges = [low + (high - low) * n / count for n in range(count)] + [high]
        counts = [
            sum(low <= each < high or each == high == edges[-1] for each in values) for low, high in pairwise(edges)
        ]
        return (self._add("histogram", edges[:-1], counts, label),) * 3

    def set_xticks(self, ticks: Any = (), labels: Any = None, **options: Any) -> None:
        self._ticks = _plain(ticks)
        if labels is not None:
            self.set_xticklabels(labels)

    def set_xticklabels(self, labels: Any, **options: Any) -> None:
        for series in self.drawn["series"]:
            names = dict(zip(vars(self).get("_ticks", series["x"]), _plain(labels), strict=False))
            if set(series["x"]) <= set(names) and not set(series["x"]) <= set(names.values()):
                series["x"] = [names[each] for each in series["x"]]
        self.set()

    def set_title(self, label: str, *more: Any, **options: Any) -> None:
        self.set(title=label)

    def set_xlabel(self, xlabel: str, *more: Any, **options: Any) -> None:
        self.set(xlabel=xlabel)

    def set_ylabel(self, ylabel: str, *more: Any, **options: Any) -> None:
        self.set(ylabel=ylabel)

    def legend(self, *parts: Any, labels: Any = (), **options: Any) -> None:
        for series, label in zip(self.drawn["series"], parts[-1] if parts else labels, strict=False):
            series["label"] = str(label)
        self.set(legend=True)

    def set(self, **options: Any) -> None:
        self.drawn |= {
            name: value if name == "legend" else str(value) for name, value in options.items() if name in self.drawn
        }
        with open(FILE, "w") as file:  # noqa: PTH123
            json.dump([each.drawn for each in panels if each.drawn["series"]], file)

    def _add(self, kind: str, x: Any, y: Any, label: object) -> Anything:
        x, y = (each if isinstance(each, list) else [each] for each in (_plain(x), _plain(y)))
        if len(x) != len(y):
            raise ValueError(f"x and y must have the same length, but have {len(x)} and {len(y)}")
        self.drawn["series"].append({"kind": kind, "x": x, "y": y, "label": str(label)})
        self.set()
        return Anything()


class Figure(Anything):
    def add_subplot(self, *arguments: Any, **options: Any) -> Axes:
        return Axes()

    def gca(self) -> Axes:
        return gca()

    def suptitle(self, title: str, **options: Any) -> None:
        if not gca().drawn["title"]:
            gca().set(title=title)

    add_axes = add_subplot


def gca() -> Axes:
    return panels[-1] if panels else Axes()


def figure(*arguments: Any, **options: Any) -> Figure:
    Axes()
    return Figure()


def subplots(nrows: int = 1, ncols: int = 1, **options: Any) -> tuple[Figure, Any]:
    axes = [Axes() for _ in range(nrows * ncols)]
    return Figure(), axes if axes[1:] else axes[0]


def title(label: str, *more: Any, **options: Any) -> None:
    gca().set(title=label)


def xlabel(xlabel: str, *more: Any, **options: Any) -> None:
    gca().set(xlabel=xlabel)


def ylabel(ylabel: str, *more: Any, **options: Any) -> None:
    gca().set(ylabel=ylabel)


def _on_the_axes(name: str) -> Any:
    return lambda *arguments, **options: getattr(gca(), name)(*arguments, **options)


plot, scatter, bar, barh, pie, hist, legend, xticks = map(
    _on_the_axes, "plot scatter bar barh pie hist legend set_xticks".split()
)
subplot, axes, suptitle, gcf = Figure().add_subplot, Figure().add_subplot, Figure().suptitle, Figure
show = savefig = close = clf = grid = tight_layout = xlim = ylim = yticks = axis = text = annotate = Anything()
style = rcParams = rc = cm = colorbar = axhline = axvline = fill_between = xscale = yscale = margins = use = Anything()
