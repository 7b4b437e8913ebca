"""Runs programs with none of the judge around them. Given a library's name, it prints what each of those did."""

import io
import json
import os
import sys
import tempfile
import warnings
from contextlib import redirect_stderr, redirect_stdout
from importlib import import_module
from itertools import pairwise
from pathlib import Path

from hangman_lib.source.problems import kind_of
from hangman_lib.values import written
from tests.mending.samples import samples

HALF = "def half(n):\n    if n < 0:\n        raise ValueError('negative numbers are refused')\n    return n // 2\n"


def programs(library):
    return {name: source for (name,), source in samples(f"libraries/{library}.txt")}


def as_a_script(source, figures):
    """`figures` is called when it has ended."""
    printed, error, names = io.StringIO(), None, {"__name__": "__main__"}
    with redirect_stdout(printed), redirect_stderr(printed), warnings.catch_warnings(action="ignore"):
        try:
            exec(source, names)
        except Exception as raised:
            error = [kind_of(raised), str(raised)[:200]]
        drawn = figures()
        names.clear()
    return {"printed": printed.getvalue(), "error": error, "figures": drawn}


def with_matplotlib(source):
    """A notebook shows each figure and closes it. One that is closed before that is seen only if it was saved."""
    import matplotlib.pyplot as plt
    from matplotlib.figure import Figure

    from hangman_lib.running.world.libraries.figures import chart_of

    shown, save = {}, Figure.savefig

    def keep(figure, name):
        figure.draw_without_rendering()
        shown[name] = chart_of(figure)

    def show():
        for figure in map(plt.figure, plt.get_fignums()):
            keep(figure, figure)
        plt.close("all")
        return [outline(each) for each in shown.values() if each.panels or each.title]

    plt.show = lambda: show() and None
    Figure.savefig = lambda figure, *given, **named: save(figure, *given, **named) or keep(figure, figure)
    return as_a_script(source, show)


def outline(chart):
    """The parts of a box plot are told from other lines only under the judge."""
    is_boxed = any(len(each.series) >= 5 and not each.series[0].label for each in chart.panels)
    is_boxed |= any(series.kind == "box" for each in chart.panels for series in each.series)
    panels = [each._replace(series=[]) if is_boxed else each for each in chart.panels]
    parts = [([(s.kind, s.points, s.label) for s in e.series], e.title, e.xlabel, e.ylabel, e.place) for e in panels]
    return written([chart.title, parts])


def with_turtle(source):
    """It draws in a real window of Tk's, which closes at once."""
    import tkinter
    import turtle

    def lines():
        turtle.update()
        canvas, own = turtle.getcanvas(), (item for each in turtle.turtles() for item in each.items)
        drawn = (
            e for e in own if canvas.type(e) == "line" and canvas.itemcget(e, "fill") not in ("", turtle.bgcolor())
        )
        points = (zip(at[::2], at[1::2], strict=True) for at in map(canvas.coords, drawn))
        return ink([(x, -y, to_x, -to_y) for each in points for (x, y), (to_x, to_y) in pairwise(each)])

    tkinter.Misc.after = turtle.TurtleScreenBase.mainloop = lambda *arguments: None
    return as_a_script(source, lines)


def ink(lines):
    return sorted(map(list, {tuple(round(round(each, 3), 1) + 0.0 for each in line) for line in lines}))


def with_pytest(source):
    Path("test_it.py").write_text(HALF + source, encoding="utf-8")
    with redirect_stdout(io.StringIO()):
        return {"passes": import_module("pytest").main(["-p", "no:cacheprovider", "test_it.py"]) == 0}


def files_in(folder):
    return {each.relative_to(folder).as_posix(): each.read_bytes() for each in folder.rglob("*") if each.is_file()}


def comparable(files):
    """Some formats hold the time at which they were written."""
    return {name: "" if b"\0" in content else content.decode("latin-1") for name, content in sorted(files.items())}


def main(library):
    os.environ.update(MPLBACKEND="agg", PYTEST_DISABLE_PLUGIN_AUTOLOAD="1", OPENBLAS_NUM_THREADS="1")
    runners = {"turtle": with_turtle, "pytest": with_pytest}
    for module in {"turtle": [], "pytest": ["pytest"]}.get(library, ["matplotlib.pyplot", "seaborn"]):
        import_module(module)
    if library not in runners:
        import_module("pandas").set_option("display.max_columns", 20)  # as in a notebook
    for name, source in programs(library).items():
        with tempfile.TemporaryDirectory() as folder:
            if not os.fork():
                os.chdir(folder)
                seen = runners.get(library, with_matplotlib)(source)
                print(json.dumps([name, seen | {"files": comparable(files_in(Path(folder)))}]), flush=True)
                os._exit(0)
            os.wait()


if __name__ == "__main__":
    main(sys.argv[1])
