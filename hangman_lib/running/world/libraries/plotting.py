"""Runs matplotlib with no window. As in a notebook, `show()` ends a figure, and so does the end of the code."""

import io
import os
import re
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import matplotlib as mpl
import matplotlib.pylab
import matplotlib.pyplot as plt
import pylab  # type: ignore[import-untyped]
from matplotlib._pylab_helpers import Gcf
from matplotlib.axes import Axes
from matplotlib.colors import get_named_colors_mapping
from matplotlib.figure import Figure
from matplotlib.text import Text

from hangman_lib.running.world.libraries.base import Library, Look, do_nothing, patched
from hangman_lib.running.world.libraries.charts import Chart
from hangman_lib.running.world.libraries.figures import BOXES_OF, chart_of

MOST_FIGURES, MOST_PICTURES, WIDTH = 12, 4, 460  # and pixels
SAVE, CLEAR, LAY_OUT, DRAW_BOXES = Figure.savefig, Figure.clear, Figure.tight_layout, Axes.bxp
FRONTS = plt, pylab, matplotlib.pylab  # each has names of its own for the same functions


@contextmanager
def apart_from_the_session() -> Iterator[None]:
    """Draw with no window and with matplotlib's own style, and leave the session's figures and backend as they are."""
    backend, figures = mpl.get_backend(), Gcf.figs.copy()
    Gcf.figs.clear()
    plt.switch_backend(backend)  # a notebook's sets itself up only if it is the one in use when it is first loaded
    names = dict(vars(plt))
    try:
        with mpl.rc_context():
            if backend.lower() != "agg":
                plt.switch_backend("agg")
            mpl.rcdefaults()
            mpl.interactive(False)
            yield
    finally:
        Gcf.figs.clear()
        vars(plt).update(names)
        if backend.lower() != "agg":
            plt.switch_backend(backend)
        Gcf.figs.update(figures)


def picture_of(figure: Figure) -> bytes:
    SAVE(figure, stream := io.BytesIO(), format="png", dpi=WIDTH / max(figure.get_size_inches()), facecolor="white")
    return stream.getvalue()


def warm_up() -> None:
    """Keep to the fonts that come with matplotlib, which are the same everywhere and which a sandbox can read."""
    fonts = mpl.font_manager.fontManager
    fonts.ttflist = [each for each in fonts.ttflist if each.fname.startswith(mpl.get_data_path())]
    with apart_from_the_session():
        plt.bar(["a"], [1], label="$a$")
        plt.legend()
        picture_of(plt.gcf())


class Plotting(Library):
    @contextmanager
    def in_force(self) -> Iterator[None]:
        def save(figure: Figure, fname: Any, *arguments: Any, **options: Any) -> None:
            SAVE(figure, fname, *arguments, **options)
            is_named = isinstance(fname, str | os.PathLike)
            self._saved.setdefault(figure, []).extend([re.split(r"[/\\]", os.fspath(fname))[-1]] if is_named else [])

        def clear(figure: Figure, *arguments: Any, **options: Any) -> None:
            self._keep_if_saved(figure)
            CLEAR(figure, *arguments, **options)

        def lay_out(figure: Figure, **margins: Any) -> None:
            """It takes longer than all the rest, and only a picture shows it."""
            if self.look == Look.PICTURES or not set(margins) <= {"pad", "h_pad", "w_pad", "rect"}:
                LAY_OUT(figure, **margins)

        def present(figure: Figure, warn: bool = True) -> None:
            """It has been seen, whether it is closed before or after."""
            if figure not in self._kept:
                self._saved.setdefault(figure, [])
                if figure.canvas.manager not in Gcf.figs.values():
                    self._keep_if_saved(figure)

        def destroy(manager: Any) -> None:
            self._keep_if_saved(manager.canvas.figure)

        def draw_boxes(axes: Axes, bxpstats: Any, *arguments: Any, **options: Any) -> Any:
            parts = DRAW_BOXES(axes, bxpstats, *arguments, **options)
            BOXES_OF.setdefault(axes, []).append((bxpstats, parts))
            return parts

        windowless = {"show": self._show, "pause": do_nothing, "switch_backend": do_nothing, "ion": do_nothing}
        patches: Any = [
            *((each, windowless) for each in FRONTS),
            (mpl, {"use": do_nothing}),
            (Figure, {"savefig": save, "clear": clear, "tight_layout": lay_out, "show": present}),
            (mpl.backend_bases.FigureManagerBase, {"destroy": destroy}),
            (Axes, {"bxp": draw_boxes}),
        ]
        with apart_from_the_session(), patched(patches):
            self._names = {each: dict(vars(each)) for each in FRONTS}
            self._style, self._colours = dict(dict.items(mpl.rcParams)), dict(get_named_colors_mapping())
            self.reset()
            try:
                yield
            finally:
                self.reset()

    def reset(self) -> None:
        """`plt.title = "Rain"` is a common slip, which would spoil every later run."""
        self._finished: list[Chart] = []
        self._saved, self._kept = weakref.WeakKeyDictionary[Figure, list[str]](), weakref.WeakSet[Figure]()
        Gcf.figs.clear()
        for front, names in self._names.items():
            vars(front).update(names)
        dict.update(mpl.rcParams, self._style)
        if (colours := get_named_colors_mapping()) != self._colours:  # seaborn has its own idea of "r"
            for name, colour in self._colours.items():
                colours[name] = colour

    def turn_the_page(self) -> None:
        self._finished.clear()
        for number, manager in list(Gcf.figs.items()):
            if any(axes.has_data() for axes in manager.canvas.figure.axes):
                del Gcf.figs[number]

    def finish(self) -> None:
        self._show()

    @property
    def figures(self) -> list[Any]:
        return [each for each in self._finished if each.panels or each.title]

    def _show(self, close: object = None, block: object = None) -> None:
        shown = [manager.canvas.figure for _, manager in sorted(Gcf.figs.items())]
        Gcf.figs.clear()
        for figure in shown[: MOST_FIGURES - len(self._finished)]:
            if any(map(_may_not_render, _texts_in(figure))):
                figure.draw_without_rendering()
            self._keep(figure)

    def _keep_if_saved(self, figure: Figure) -> None:
        """A figure that is closed unseen is lost, unless it is in a file or has been presented."""
        if figure in self._saved and len(self._finished) < MOST_FIGURES:
            self._keep(figure)

    def _keep(self, figure: Figure) -> None:
        files = self._saved.pop(figure, [])
        self._kept.add(figure)
        if self.look != Look.NOT:
            is_pictured = self.look == Look.PICTURES and len(self._finished) < MOST_PICTURES
            chart = chart_of(figure)._replace(files=[each if "." in each else f"{each}.png" for each in files])
            self._finished.append(chart._replace(picture=picture_of(figure)) if is_pictured else chart)


def _texts_in(figure: Figure) -> Iterator[Text]:
    yield from figure.texts
    for axes in figure.axes:
        legend = axes.get_legend()
        yield from (axes.title, axes.xaxis.label, axes.yaxis.label, *axes.texts, *(legend.texts if legend else ()))


def _may_not_render(text: Text) -> bool:
    """Drawing takes longer than all the rest, and only a formula can go wrong so late."""
    return "$" in text.get_text()
