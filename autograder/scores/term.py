"""Each student's percentage for the whole term, and how it was reached."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from fractions import Fraction
from functools import cache
from typing import Literal, NamedTuple

from autograder.course.decisions import TermMark
from autograder.course.errors import CourseError
from autograder.course.settings_file import NAME, Outline
from autograder.grading.records import Standing
from autograder.scores.export import EXCUSED, as_text
from hangman_lib.catalogue import OURS
from hangman_lib.judging.assignment import Assignment
from hangman_lib.reporting.display import one_line

State = Literal["counts", "dropped", "excused", "not due", "no weight", "resit"]


class Part(NamedTuple):
    """One assignment. `standings` and `extensions` are by each person's main id, and `due` is in UTC."""

    assignment: Assignment
    out_of: float
    standings: Mapping[str, Standing]
    due: datetime | None = None
    extensions: Mapping[str, timedelta] = {}
    excusals: Mapping[str, str] = {}  # the reasons

    def has_work(self, student: str) -> bool:
        return student in self.standings and self.standings[student].status not in ("missing", "excused")

    def is_excused(self, student: str) -> bool:
        return student in self.standings and self.standings[student].status == "excused"

    def points(self, student: str) -> float | None:
        """Work that was not handed in counts 0. Work that has no score yet gives None."""
        return self.standings[student].points if self.has_work(student) else 0

    def percent(self, student: str) -> float | None:
        return None if (points := self.points(student)) is None else 100 * points / (self.out_of or 1)


class Line(NamedTuple):
    """What one assignment does for one student. `resit` is the one whose `percent` has taken its place, if any."""

    part: Part
    state: State
    weight: float
    percent: float | None
    resit: Part | None = None


class Term:
    """`marks` are those set by hand, and `now` is in UTC."""

    def __init__(self, parts: Sequence[Part], outline: Outline, marks: Mapping[str, TermMark], now: datetime) -> None:
        self.parts, self.outline, self.marks, self._now = _in_order(parts, outline.assignments), outline, marks, now
        self.names: dict[str, str] = {}
        for student, each in (pair for part in parts for pair in part.standings.items()):
            self.names[student] = self.names.get(student) or each.name
        self.students = sorted(self.names)
        graded = (part for part in parts if any(each.points is not None for each in part.standings.values()))
        begun = {part.assignment.name for part in graded if not part.due}
        self._due = begun | {part.assignment.name for part in parts if part.due and part.due <= now}
        self.lines = cache(self._lines)
        if sum(bool(self.weight(part)) for part in parts) <= outline.drop_lowest:
            raise CourseError(f"[term] in {NAME} leaves no assignment to count. Look at its weights and drop_lowest.")

    def weight(self, part: Part) -> float:
        name, weights = part.assignment.name, self.outline.weights
        return 0 if name in self.outline.resits else weights.get(name, 0) if weights else part.out_of

    def is_due(self, part: Part, student: str = "") -> bool:
        """With no date, it is due once it has been graded. An extension puts that off until they hand in."""
        is_extended = part.due and part.due + part.extensions.get(student, timedelta()) > self._now
        return part.assignment.name in self._due and (part.has_work(student) or not is_extended)

    def percent(self, student: str) -> float | None:
        return self.marks[student].percent if student in self.marks else self.worked_out(student)

    def worked_out(self, student: str) -> float | None:
        counted = [line for line in self.lines(student) if line.state == "counts"]
        if not counted or any(line.percent is None for line in counted):
            return None
        return round(float(_mean(counted)), 2)

    def _lines(self, student: str) -> list[Line]:
        lines = [self._line(part, student) for part in self.parts]
        counted = [line for line in lines if line.state == "counts"]
        if any(line.percent is None for line in counted):
            return lines
        kept = {id(line) for line in _best_of(counted, len(counted) - self.outline.drop_lowest)}
        return [e._replace(state="dropped") if e.state == "counts" and id(e) not in kept else e for e in lines]

    def _line(self, part: Part, student: str) -> Line:
        line = Line(part, self._state(part, student), self.weight(part), part.percent(student))
        for other in self.parts if line.state == "counts" else ():
            resit = self.outline.resits.get(other.assignment.name)
            if resit and resit.replaces == part.assignment.name and self.is_due(other, student):
                percent = other.percent(student)
                if percent is None or line.percent is None:
                    line = line._replace(percent=None)
                elif min(percent, resit.cap) > line.percent:
                    line = line._replace(percent=min(percent, resit.cap), resit=other)
        return line

    def _state(self, part: Part, student: str) -> State:
        if part.is_excused(student):
            return "excused"
        if not self.is_due(part, student):
            return "not due"
        if part.assignment.name in self.outline.resits:
            return "resit"
        return "counts" if self.weight(part) else "no weight"

    def cell(self, part: Part, student: str) -> str:
        """Return their points as the export and the report show them."""
        if part.is_excused(student):
            return EXCUSED
        is_owed = self._state(part, student) not in ("not due", "resit")
        return written(part.points(student)) if is_owed or part.has_work(student) else ""

    def is_final(self, student: str) -> bool:
        """False while an answer of theirs that may count waits to be marked by hand."""
        parts = (line.part for line in self.lines(student) if line.state in ("counts", "dropped", "resit"))
        return student in self.marks or not any(e.has_work(student) and e.standings[student].unmarked for e in parts)

    def standings(self) -> list[Standing]:
        """Return the term as if it were one assignment, out of 100. A mark that is not final is none."""
        standings = []
        for student in self.students:
            percent = self.percent(student) if self.is_final(student) else None
            own = [part.standings[student] for part in self.parts if student in part.standings]
            has_a_mark = student in self.marks or any(each.status != "missing" for each in own)
            status = "ungraded" if percent is None else "graded" if has_a_mark else "missing"
            ids = sorted({id_ for each in own for id_ in (each.student, *each.other_ids)} - {student})
            standings.append(Standing(student, self.names[student], status, 100, percent, other_ids=ids))
        return standings

    def cautions(self) -> Iterator[str]:
        def named(names: Sequence[str], trouble: str) -> Iterator[str]:
            return iter([f"{trouble}: {', '.join(map(one_line, names))}."] if names else [])

        without = [each for each in self.students if self.percent(each) is None]
        waiting = [each for each in without if any(line.state == "counts" for line in self.lines(each))]
        yield from named(waiting, "No term percentage, as some of their work is unreadable or not graded yet")
        yield from named([each for each in without if each not in waiting], "No term percentage, as nothing counts yet")
        parts = {part.assignment.name: part for part in self.parts if part.assignment.name not in self.outline.resits}
        unweighed = [name for name, part in parts.items() if not self.weight(part)]
        yield from named(unweighed, "These have no weight, and do not count for the term")
        later = [name for name in parts if name not in self._due and name not in unweighed]
        yield from named(later, "These do not count yet, as they are not due, or have neither a date nor graded work")
        for part in self.parts:
            if (resit := self.outline.resits.get(part.assignment.name)) and resit.replaces in parts:
                both = [
                    each for each in self.students if part.has_work(each) and parts[resit.replaces].is_excused(each)
                ]
                yield from named(both, f"{part.assignment.name} does not count for those excused from {resit.replaces}")
        yield from named([f"{each} ({mark.reason})" for each, mark in self.marks.items()], "Term marks set by hand")

    def as_csv(self) -> str:
        writer = csv.writer(text := io.StringIO(), quoting=csv.QUOTE_ALL, lineterminator="\n")
        writer.writerow(["student_id", *(as_text(part.assignment.name) for part in self.parts), "term"])
        for student in self.students:
            cells = (self.cell(part, student) for part in self.parts)
            writer.writerow([as_text(student), *cells, written(self.percent(student))])
        return text.getvalue()


def written(number: float | None) -> str:
    return "" if number is None else f"{number:g}"


def _mean(lines: Sequence[Line]) -> Fraction:
    weighed = sum(Fraction(line.percent or 0) * Fraction(line.weight) for line in lines)
    return weighed / sum((Fraction(line.weight) for line in lines), Fraction())


def _best_of(lines: Sequence[Line], count: int) -> Sequence[Line]:
    """Return the `count` lines, or at least one, with the highest mean. The lowest scores need not be the ones to go.

    Each pass keeps those that do most to lift the mean so far, until that stops rising (Dinkelbach's method).
    """
    kept, mean = lines[: max(1, count)], None
    while len(kept) < len(lines) and mean != _mean(kept):
        mean = _mean(kept)
        lifts = [(Fraction(line.percent or 0) - mean) * Fraction(line.weight) for line in lines]
        kept = [lines[n] for n in sorted(range(len(lines)), key=lifts.__getitem__, reverse=True)[: len(kept)]]
    return kept


def _in_order(parts: Sequence[Part], listed: Sequence[str]) -> list[Part]:
    """By due date, and then as they are listed, or else with ps9 before ps10. One with no date stays where it was."""
    order = list(listed or OURS)

    def place(part: Part) -> tuple[int, list[str | int]]:
        name = part.assignment.name
        natural = [int(each) if each.isdecimal() else each for each in re.split(r"(\d+)", name.casefold())]
        return order.index(name) if name in order else len(order), natural

    dated, date = [], datetime.min
    for part in sorted(parts, key=place):
        dated.append((date := part.due or date, part))
    return [part for _, part in sorted(dated, key=lambda each: each[0])]
