"""The window that Python's own `turtle` draws in, when there is none. It keeps what is drawn, and gives it as SVG."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from html import escape
from itertools import count
from typing import Any

# The web's colours, which Tk knows too. It allows spaces, capitals and a shade's number.
COLOURS = frozenset(
    """aliceblue antiquewhite aqua aquamarine azure beige bisque black blanchedalmond blue blueviolet brown burlywood
    cadetblue chartreuse chocolate coral cornflowerblue cornsilk crimson cyan darkblue darkcyan darkgoldenrod darkgray
    darkgreen darkkhaki darkmagenta darkolivegreen darkorange darkorchid darkred darksalmon darkseagreen darkslateblue
    darkslategray darkturquoise darkviolet deeppink deepskyblue dimgray dodgerblue firebrick floralwhite forestgreen
    fuchsia gainsboro ghostwhite gold goldenrod gray green greenyellow honeydew hotpink indianred indigo ivory khaki
    lavender lavenderblush lawngreen lemonchiffon lightblue lightcoral lightcyan lightgoldenrodyellow lightgray
    lightgreen lightpink lightsalmon lightseagreen lightskyblue lightslategray lightsteelblue lightyellow lime limegreen
    linen magenta maroon mediumaquamarine mediumblue mediumorchid mediumpurple mediumseagreen mediumslateblue
    mediumspringgreen mediumturquoise mediumvioletred midnightblue mintcream mistyrose moccasin navajowhite navy oldlace
    olive olivedrab orange orangered orchid palegoldenrod palegreen paleturquoise palevioletred papayawhip peachpuff
    peru pink plum powderblue purple red rosybrown royalblue saddlebrown salmon sandybrown seagreen seashell sienna
    silver skyblue slateblue slategray snow springgreen steelblue tan teal thistle tomato turquoise violet wheat white
    whitesmoke yellow yellowgreen""".split()
)
ONLY_IN_TK = {"navyblue": "navy", "violetred": "#d02090", "lightgoldenrod": "#eedd82", "lightslateblue": "#8470ff"}
MARGIN, LEAST_SIDE = 20, 160


class TclError(Exception):
    pass


@dataclass
class Item:
    kind: str
    coordinates: list[float]
    options: dict[str, Any]

    @property
    def points(self) -> list[tuple[float, float]]:
        return list(zip(self.coordinates[::2], self.coordinates[1::2], strict=False))


class Window:
    """Takes every call that only a person at a screen would notice, such as one that waits for a click."""

    def __init__(self, *arguments: object, **options: object) -> None:
        pass

    def __getattr__(self, name: str) -> "Window":
        if name.startswith("__"):
            raise AttributeError(name)
        return Window()

    def __call__(self, *arguments: object, **options: object) -> "Window":
        return self


class Canvas(Window):
    """The part of Tk's canvas that `turtle` uses. `items` are in the order in which they lie on each other."""

    def __init__(self) -> None:
        self.items: dict[int, Item] = {}
        self._options: dict[str, Any] = {"width": 400, "height": 300, "bg": "white"}
        self._numbers = count(1)

    def create_line(self, *coordinates: float, **options: Any) -> int:
        return self._add("line", coordinates, options)

    def create_polygon(self, coordinates: Any, **options: Any) -> int:
        return self._add("polygon", coordinates, options)

    def create_text(self, *coordinates: float, **options: Any) -> int:
        return self._add("text", coordinates, options)

    def create_image(self, *coordinates: float, **options: Any) -> int:
        return self._add("image", (), options)

    def coords(self, item: int, *coordinates: Any) -> list[float]:
        if item in self.items and len(coordinates) > 1:
            self.items[item].coordinates = list(map(float, coordinates))
        return self.items[item].coordinates if item in self.items else []

    def itemconfigure(self, item: int, **options: Any) -> None:
        if item in self.items:
            self.items[item].options |= options

    def tag_raise(self, item: int) -> None:
        if item in self.items:
            self.items[item] = self.items.pop(item)

    def delete(self, item: int | str) -> None:
        self.items = {} if item == "all" else self.items
        self.items.pop(item, None)  # type: ignore[arg-type]

    def find_all(self) -> list[int]:
        return list(self.items)

    def type(self, item: int) -> str:
        return self.items[item].kind

    def bbox(self, item: int) -> tuple[float, ...]:
        (x, y), options = self.items[item].coordinates, self.items[item].options
        return x, y, x + 0.8 * _size_of(options["font"]) * len(options["text"]), y

    def config(self, **options: Any) -> None:
        self._options |= options

    def cget(self, name: str) -> Any:
        return self._options[name]

    def winfo_width(self) -> int:
        return 800

    def winfo_height(self) -> int:
        return 600

    def winfo_rgb(self, colour: str) -> None:
        if not on_the_web(colour):
            raise TclError

    def as_svg(self) -> str:
        """It is cut to the drawing, so that none of that is out of sight."""
        shown = [each for each in self.items.values() if each.options.get("fill") or each.options.get("outline")]
        ends = [self.bbox(number)[2:] for number, each in self.items.items() if each.kind == "text"]
        margin = MARGIN + max((float(each.options.get("width", 0)) / 2 for each in shown), default=0)
        points = [(0.0, 0.0), *ends, *(point for each in shown for point in each.points)]
        (left, width), (top, height) = (_span([each[part] for each in points], margin) for part in (0, 1))
        box = f'x="{left:g}" y="{top:g}" width="{width:g}" height="{height:g}"'
        scale = min(1, 460 / max(width, height))
        size = f'width="{width * scale:g}" height="{height * scale:g}" viewBox="{left:g} {top:g} {width:g} {height:g}"'
        style = 'stroke-linecap="round" stroke-linejoin="round" font-family="sans-serif"'
        paper = f'<rect {box} fill="{on_the_web(self.cget("bg"))}"/>'
        return f'<svg xmlns="http://www.w3.org/2000/svg" {size} {style}>{paper}{"".join(_shapes(shown))}</svg>'

    def _add(self, kind: str, coordinates: Any, options: dict[str, Any]) -> int:
        self.items[number := next(self._numbers)] = Item(kind, list(map(float, coordinates)), options)
        return number


def on_the_web(colour: object) -> str:
    """Return Tk's colour as a browser knows it, or nothing if it is none."""
    name = str(colour).lower().replace(" ", "").replace("grey", "gray")
    if re.fullmatch(r"#([0-9a-f]{3}){1,4}", name):
        digits = len(name) // 3
        return "#" + "".join((name[at : at + digits] * 2)[:2] for at in range(1, len(name), digits))
    if shade := re.fullmatch(r"gray(\d\d?|100)", name):
        return "#" + f"{round(int(shade[1]) * 2.55):02x}" * 3
    name = re.sub("[1-4]$", "", name)
    return name if name in COLOURS else ONLY_IN_TK.get(name, "")


def _shapes(items: list[Item]) -> Iterator[str]:
    for item in items:
        options, points = item.options, " ".join(f"{x:.1f},{y:.1f}" for x, y in item.points)
        fill, outline = (on_the_web(options.get(each)) or "none" for each in ("fill", "outline"))
        width = f'stroke-width="{float(options.get("width", 1)):g}"'
        if item.kind == "line":
            yield f'<polyline points="{points}" fill="none" stroke="{fill}" {width}/>'
        elif item.kind == "polygon":
            yield f'<polygon points="{points}" fill="{fill}" fill-rule="evenodd" stroke="{outline}" {width}/>'
        elif item.kind == "text":
            (x, y), anchor = item.points[0], {"sw": "start", "s": "middle", "se": "end"}[options["anchor"]]
            style = f'fill="{fill}" text-anchor="{anchor}" font-size="{_size_of(options["font"]):g}pt"'
            yield f'<text x="{x:g}" y="{y - 3:g}" {style}>{escape(options["text"])}</text>'


def _size_of(font: Any) -> float:
    return float(next(iter(re.findall(r"\b\d+\b", str(font))), 8))


def _span(values: list[float], margin: float) -> tuple[float, float]:
    length = max(max(values) - min(values) + 2 * margin, LEAST_SIDE)
    return (max(values) + min(values) - length) / 2, length
