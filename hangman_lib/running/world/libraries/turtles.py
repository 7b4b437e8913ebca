"""Python's own `turtle`, with a canvas of ours in place of Tk's window. It draws at once, and never waits."""

import builtins
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib.machinery import PathFinder
from importlib.util import module_from_spec
from itertools import pairwise
from types import SimpleNamespace
from typing import Any

from hangman_lib.running.world.libraries.base import Library, Look, do_nothing
from hangman_lib.running.world.libraries.canvas import Canvas, TclError, Window, on_the_web
from hangman_lib.running.world.libraries.charts import Drawing

MOST_LINES = 20_000


class Paper:
    """Holds a copy of the module of its own, so that a check leaves the notebook's turtles where they are."""

    def __init__(self) -> None:
        if not (spec := PathFinder.find_spec("turtle")) or not spec.loader:
            raise ModuleNotFoundError("No module named 'turtle'", name="turtle")
        self.module: Any = module_from_spec(spec)
        vars(self.module)["__builtins__"] = vars(builtins) | {"__import__": _import}
        spec.loader.exec_module(self.module)
        screen = self.module.TurtleScreen
        set_tracer, set_up = screen.tracer, screen.clear

        def tracer(own: Any, n: int | None = None, delay: int | None = None) -> Any:
            return 1 if n is None else set_tracer(own, 0)

        def clear(own: Any) -> None:
            set_up(own)
            own._tracing = 0

        screen.tracer, screen.clear, screen.clearscreen = tracer, clear, clear
        self.module._Screen.bye = self.module._Screen.exitonclick = do_nothing
        vars(self.module)["_Root"] = lambda: _Root(self.canvas)
        self._names = dict(vars(self.module))
        own = (each for each in self._names.values() if isinstance(each, type) and each.__module__ == "turtle")
        self._classes = {each: dict(vars(each)) for each in own}
        self.start_afresh()

    def start_afresh(self) -> None:
        """`t = turtle.Turtle` and then `t.speed = 0` is a common slip, which would spoil every later run."""
        turtle, self.canvas = self.module, Canvas()
        vars(turtle).update(self._names)
        for kind, names in self._classes.items():
            for name in vars(kind).keys() - names.keys():
                delattr(kind, name)
            for name in (each for each in names if vars(kind).get(each) is not names[each]):
                setattr(kind, name, names[name])
        turtle.Turtle._pen = turtle.Turtle._screen = turtle._Screen._root = turtle._Screen._canvas = None
        turtle.RawTurtle.screens = []

    @property
    def screen(self) -> Any:
        """The screen with all drawn on it, or None if the code has made none."""
        if screen := self.module.Turtle._screen:
            screen.update()
        return screen

    @property
    def is_drawn_on(self) -> bool:
        turtles = self.screen.turtles() if self.module.Turtle._screen else ()
        items = (self.canvas.items.get(number) for each in turtles for number in (*each.items, *each.stampItems))
        return any(each and each.options.get("fill") for each in items)

    def turn_the_page(self) -> None:
        """Wipe the drawing, and bring each turtle home with the colours that it has."""
        for turtle in self.screen.turtles() if self.is_drawn_on else ():
            turtle.penup()
            turtle.home()
            turtle.clear()
            turtle.pendown()

    def drawing(self) -> Drawing:
        """A line in the paper's own colour cannot be seen, and a turtle's shape is no part of its drawing."""
        if not (screen := self.screen):
            return Drawing([])
        own = {each for turtle in screen.turtles() for each in turtle.items}
        items = [item for number, item in self.canvas.items.items() if number in own]
        paper = on_the_web(self.canvas.cget("bg"))
        seen = [(item, colour) for item in items if (colour := on_the_web(item.options.get("fill"))) not in ("", paper)]
        pairs = (pair for item, _ in seen if item.kind == "line" for pair in pairwise(item.points))
        lines = [[round(float(each), 3) + 0.0 for each in (x, -y, to_x, -to_y)] for (x, y), (to_x, to_y) in pairs]
        fills = Counter[str]()
        for item, colour in (each for each in seen if each[0].kind == "polygon"):
            corners = pairwise([*item.points, item.points[0]])
            fills[colour] += round(abs(sum(x * to_y - y * to_x for (x, y), (to_x, to_y) in corners)) / 2)
        colours = sorted({colour for item, colour in seen if item.kind == "line"})
        return Drawing(lines[:MOST_LINES], colours, sorted(fills.items()))


class Turtles(Library):
    @contextmanager
    def in_force(self) -> Iterator[None]:
        self.module = _paper().module
        yield

    def reset(self) -> None:
        _paper().start_afresh()

    def turn_the_page(self) -> None:
        _paper().turn_the_page()

    @property
    def figures(self) -> list[Any]:
        if self.look == Look.NOT or not (drawing := _paper().drawing()).lines:
            return []
        return [drawing._replace(picture=_paper().canvas.as_svg().encode() if self.look == Look.PICTURES else b"")]


@cache
def _paper() -> Paper:
    return Paper()


def warm_up() -> None:
    _paper()


class _Root(Window):
    def __init__(self, canvas: Canvas) -> None:
        self._getcanvas = lambda: canvas
        self.win_width, self.win_height = lambda: 1600, lambda: 800


def _import(name: str, *more: Any, **named: Any) -> Any:
    if name != "tkinter":
        return builtins.__import__(name, *more, **named)

    def asked(kind: type) -> Any:
        return lambda title, prompt, **options: kind(input(f"{prompt} "))

    return SimpleNamespace(
        **dict.fromkeys(("Tk", "Frame", "PhotoImage"), Window),
        Canvas=Canvas,
        TclError=TclError,
        ROUND="round",
        simpledialog=SimpleNamespace(askstring=asked(str), askfloat=asked(float)),
    )
