"""Compares two turtle drawings by where their ink is, so that the order and direction of the lines are free."""

import cmath
import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hangman_lib.judging.brief import Brief
from hangman_lib.judging.drawn.colours import is_a_shade_of
from hangman_lib.judging.drawn.viewer import Difference, Eye
from hangman_lib.language import sentences, tr
from hangman_lib.running.cases import Outcome
from hangman_lib.running.world.libraries.canvas import Canvas
from hangman_lib.running.world.libraries.charts import Drawing

Line = tuple[complex, complex]
REACH, CELL = 1.6, 12  # in steps of the turtle: how far ink may stray, as a circle's chords do; the side of a cell
MOST_SAMPLES, MOST_WAYS = 30_000, 200
# By what a lesson may pin a drawing down.
COORDINATES = r"\(\W*(-?\d+|x\w*)\W*, \W*(-?\d+|y\w*)\W*\)|coordinate|coordenada|\bgoto"
START = (
    r"\b(origin|home|origen)\b|where the turtle|turtle's (start|position|place)|start(s|ing)? (at|in|from|point|place)"
    r"|(cent(re|er)d?|middle) (of|in|on) the (screen|window|canvas|page|paper)"
)
SIDES = r"\b(left|right(?!-| angle)|(anti|counter)?-?clockwise|east|west|izquierda|derecha)"
UPRIGHT = r"\b(facing|north|south|up(?! to)|upwards?|down|above|below|top|bottom|horizontal|vertical|arriba|abajo)\b"


class Move(NamedTuple):
    """A point is first mirrored top to bottom, if at all, then turned about the start, and then shifted."""

    is_mirrored: bool
    turn: complex
    shift: complex

    def of(self, lines: Sequence[Line]) -> list[Line]:
        lines = [(a.conjugate(), b.conjugate()) for a, b in lines] if self.is_mirrored else lines
        return [(a * self.turn + self.shift, b * self.turn + self.shift) for a, b in lines]


class DrawingEye(Eye[Drawing]):
    """A drawing may be moved, turned and mirrored, as far as the lesson leaves that open. `is_placed` overrules it."""

    kind = Drawing

    def __init__(self, brief: Brief, is_placed: bool | None) -> None:
        self._brief = brief
        is_fixed = brief.is_bare or brief.asks(COORDINATES)
        self.has_a_start, self._has_sides, self._is_upright = (
            is_fixed or brief.asks(each) if is_placed is None else is_placed for each in (START, SIDES, UPRIGHT)
        )
        self.has_a_direction = self._has_sides or self._is_upright

    def heading(self) -> str:
        return tr("Your drawing")

    def picture_of(self, expected: Drawing) -> bytes:
        canvas, colours = Canvas(), self.colours_asked(expected.colours)
        for x, y, to_x, to_y in expected.lines:
            canvas.create_line(x, -y, to_x, -to_y, fill=colours[0] if len(colours) == 1 else "black", width=1.5)
        return canvas.as_svg().encode()

    def colours_asked(self, colours: Sequence[str]) -> list[str]:
        """Black is what the pen starts with."""
        return [each for each in colours if each != "black" and self._brief.asks(rf"\b{' ?'.join(each)}\b")]

    def difference(self, got: Outcome, expected: Outcome) -> Difference | None:
        own, right = (next(iter(self.figures_in(each)), Drawing([])) for each in (got, expected))
        if not own.lines and right.lines:
            return Difference(tr("This draws nothing."))
        if message := self._about_lines(*([(complex(*e[:2]), complex(*e[2:])) for e in d.lines] for d in (own, right))):
            return Difference(message)
        for name in self.colours_asked(right.colours):
            if not any(_is_colour(name, each) for each in own.colours):
                return Difference(tr("The lines are right, but some should be `{colour}`.", colour=name))
        asked = self.colours_asked([name for name, _ in sorted(right.fills, key=lambda each: each[1])])
        areas = [sum(area for each, area in own.fills if _is_colour(name, each)) for name in asked]
        for name, area, due in zip(asked, areas, sorted(areas), strict=True):
            if not area or area > 1.1 * due:  # a smaller part has taken a larger one's colour
                return Difference(tr("The lines are right, but look at what is filled with `{colour}`.", colour=name))
        return None

    def _about_lines(self, own: Sequence[Line], right: Sequence[Line]) -> str:
        missing, extra = _stray(right, Ink(own)), _stray(own, ink := Ink(right))
        if missing is None and extra is None:
            return ""
        moves = sorted(_moves_onto(own, right), key=self._allows, reverse=True) if own and right else []
        if move := next((each for each in moves if _are_alike(each.of(own), right, ink)), None):
            return (
                ""
                if self._allows(move)
                else tr("The shape is right, but it is in the wrong place, or faces the wrong way.")
            )
        if missing is not None and extra is None:
            return tr("Part of the drawing is missing, near {place}.", place=_written(missing))
        if extra is not None and missing is None:
            too_much = tr("The drawing has a line too many, near {place}.", place=_written(extra))
            return sentences(too_much, tr("To move without drawing, call `penup()` first."))
        scale = _length(right) / (_length(own) or 1)
        own = [(start * scale, end * scale) for start, end in own]
        if any(_are_alike(each.of(own), right, ink) for each in _moves_onto(own, right)):
            return tr("The shape is right, but not its size.")
        return tr("The drawing differs from the expected one. Look at the lengths and the angles.")

    def _allows(self, move: Move) -> bool:
        is_unturned = abs(move.turn - (-1 if move.is_mirrored else 1)) < 0.01  # mirrored and turned is left for right
        faces_well = not self.has_a_direction or (is_unturned and not (move.is_mirrored and self._has_sides))
        return faces_well and not (self.has_a_start and abs(move.shift) > REACH)


class Ink:
    """Lines, kept by the cells of a grid that they come near."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self._cells = defaultdict[tuple[int, int], set[Line]](set)
        for point, line in _samples(lines, CELL / 3):
            for x in {int((point.real + each) // CELL) for each in (-CELL / 3, CELL / 3)}:
                for y in {int((point.imag + each) // CELL) for each in (-CELL / 3, CELL / 3)}:
                    self._cells[x, y].add(line)

    def covers(self, point: complex) -> bool:
        near = self._cells.get((int(point.real // CELL), int(point.imag // CELL)), ())
        return any(_distance(point, *line) <= REACH for line in near)


def _is_colour(name: str, colour: str) -> bool:
    is_in_numbers = re.fullmatch("#[0-9a-f]{6}", colour)
    return is_a_shade_of(name, [each / 255 for each in bytes.fromhex(colour[1:])]) if is_in_numbers else name == colour


def _stray(lines: Sequence[Line], ink: Ink) -> complex | None:
    """Return the middle one of the points of `lines` that have no ink near them."""
    points = [point for point, _ in _samples(lines, 3 * REACH) if not ink.covers(point)]
    return points[len(points) // 2] if points else None


def _are_alike(own: Sequence[Line], right: Sequence[Line], ink: Ink) -> bool:
    ends = (end for line in own for end in line)
    return all(map(ink.covers, ends)) and _stray(own, ink) is None and _stray(right, Ink(own)) is None


def _moves_onto(own: Sequence[Line], right: Sequence[Line]) -> Iterator[Move]:
    """Yield the ways to lay `own` over `right`, with their middles together, and a far corner of each."""
    (middle, corners), (its_middle, its_corners) = _outline(own), _outline(right)
    far = [each for each in corners if abs(corners[0]) - abs(each) < REACH][:MOST_WAYS]
    for is_mirrored in (False, True) if abs(abs(corners[0]) - abs(its_corners[0])) <= 2 * REACH else ():
        sign = -1 if is_mirrored else 1
        to_keep_the_start = cmath.phase(its_middle) - sign * cmath.phase(middle)
        for angle in (
            0,
            math.pi,
            to_keep_the_start,
            *(cmath.phase(its_corners[0]) - sign * cmath.phase(e) for e in far),
        ):
            turn = cmath.rect(1, angle)
            yield Move(is_mirrored, turn, its_middle - (middle.conjugate() if is_mirrored else middle) * turn)


def _outline(lines: Sequence[Line]) -> tuple[complex, list[complex]]:
    """Return the middle of the smallest circle around the lines, and their ends from there, the farthest first."""
    ends = list({complex(round(end.real, 2), round(end.imag, 2)) for line in lines for end in line})
    middle = _smallest_circle(sorted(ends, key=hash))[0]
    return middle, sorted((each - middle for each in ends), key=abs, reverse=True)


def _smallest_circle(points: Sequence[complex], on_it: Sequence[complex] = ()) -> tuple[complex, float]:
    """Welzl's way. Unlike a centre of mass, its middle does not move when a line is drawn twice."""
    middle, radius = _circle_through(on_it) if on_it else (points[0], 0.0)
    for place, point in enumerate(points if len(on_it) < 3 else ()):
        if abs(point - middle) > radius + 1e-6:
            middle, radius = _smallest_circle(points[:place], [*on_it, point])
    return middle, radius


def _circle_through(points: Sequence[complex]) -> tuple[complex, float]:
    first, *others = points
    middle = sum(points) / len(points)
    if len(others) == 2 and abs((ratio := (others[1] - first) / (others[0] - first)).imag) > 1e-9:
        middle = first + (others[0] - first) * (ratio - abs(ratio) ** 2) / (2j * ratio.imag)
    return middle, abs(first - middle)


def _samples(lines: Sequence[Line], step: float) -> Iterator[tuple[complex, Line]]:
    step = max(step, _length(lines) / MOST_SAMPLES)
    for start, end in lines:
        count = math.ceil(abs(end - start) / step) or 1
        yield from ((start + (end - start) * part / count, (start, end)) for part in range(count + 1))


def _distance(point: complex, start: complex, end: complex) -> float:
    along = min(1, max(0, ((point - start) / (end - start)).real)) if start != end else 0
    return abs(start + (end - start) * along - point)


def _length(lines: Sequence[Line]) -> float:
    return sum(abs(end - start) for start, end in lines)


def _written(point: complex) -> str:
    return f"({round(point.real)}, {round(point.imag)})"
