"""Each student's percentage for the whole term."""

import csv
import io
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from autograder.course.errors import CourseError
from autograder.course.settings_file import NAME, Outline
from autograder.grading.records import Standing
from autograder.scores.export import as_text
from hangman_lib.judging.assignment import Assignment
from hangman_lib.reporting.display import one_line


class Part(NamedTuple):
    """One assignment, with each student's standing in it."""

    assignment: Assignment
    out_of: float
    standings: Mapping[str, Standing]

    def has_work(self, student: str) -> bool:
        return student in self.standings and self.standings[student].status != "missing"

    def points(self, student: str) -> float | None:
        """Work that was not handed in counts 0. Work that has no score yet gives None."""
        return self.standings[student].points if self.has_work(student) else 0

    def percent(self, student: str) -> float | None:
        return None if (points := self.points(student)) is None else 100 * points / (self.out_of or 1)


class Term:
    def __init__(self, parts: Sequence[Part], outline: Outline) -> None:
        self.parts, self._outline = parts, outline
        self.names: dict[str, str] = {}
        for each in (each for part in parts for each in part.standings.values()):
            self.names[each.student] = self.names.get(each.student) or each.name
        self.students = sorted(self.names)
        weights = (
            (part, outline.weights.get(part.assignment.name, 0) if outline.weights else part.out_of) for part in parts
        )
        self._weighed = [(part, weight) for part, weight in weights if weight]
        if len(self._weighed) <= outline.drop_lowest:
            raise CourseError(f"[term] in {NAME} leaves no assignment to count. Look at its weights and drop_lowest.")

    def percent(self, student: str) -> float | None:
        """Of assignments that are equally low, the heavier is dropped."""
        if any(part.percent(student) is None for part, _ in self._weighed):
            return None
        scores = sorted((part.percent(student) or 0, -weight) for part, weight in self._weighed)
        kept = scores[self._outline.drop_lowest :]
        return round(sum(score * weight for score, weight in kept) / sum(weight for _, weight in kept) + 0.0, 2)

    def standings(self) -> list[Standing]:
        """Return the term as if it were one assignment, out of 100."""

        def status(student: str) -> str:
            has_work = any(part.has_work(student) for part in self.parts)
            return "ungraded" if self.percent(student) is None else "graded" if has_work else "missing"

        return [Standing(each, self.names[each], status(each), 100, self.percent(each)) for each in self.students]

    def cautions(self) -> Iterator[str]:
        if waiting := [one_line(each) for each in self.students if self.percent(each) is None]:
            yield f"No term percentage, as some of their work is unreadable or not graded yet: {', '.join(waiting)}."
        counted = {part.assignment.name for part, _ in self._weighed}
        if unweighed := [part.assignment.name for part in self.parts if part.assignment.name not in counted]:
            yield f"These have no weight, and do not count for the term: {', '.join(unweighed)}."

    def as_csv(self) -> str:
        writer = csv.writer(text := io.StringIO(), quoting=csv.QUOTE_ALL, lineterminator="\n")
        writer.writerow(["student_id", *(as_text(part.assignment.name) for part in self.parts), "term"])
        for student in self.students:
            numbers = [*(part.points(student) for part in self.parts), self.percent(student)]
            writer.writerow([as_text(student), *("" if each is None else f"{each:g}" for each in numbers)])
        return text.getvalue()
