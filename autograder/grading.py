"""Grades a class: the workers mark while this process loads nbgrader and fills the gradebook."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import TypeVar

from autograder.marking import Marked, Marker
from autograder.storage import write_atomically
from autograder.workers import marking

Item = TypeVar("Item")

STUDENTS_A_TRANSACTION = 50


@dataclass
class Summary:
    """`unreadable` and `notes` hold sentences by student."""

    points: list[float] = field(default_factory=list)
    unreadable: dict[str, list[str]] = field(default_factory=dict)
    notes: dict[str, list[str]] = field(default_factory=dict)
    missing: int = 0
    unchanged: int = 0

    def count(self, marked: Marked) -> None:
        record = marked.record
        self.unchanged += not marked.judged_now
        self.missing += record.status == "missing"
        if record.status == "graded":
            self.points.append(record.points)
        if record.unreadable:
            self.unreadable[record.student] = record.unreadable
        if record.notes:
            self.notes[record.student] = record.notes


def grade_class(marker: Marker, students: Sequence[str], force: bool, advance: Callable[[], None]) -> Summary:
    """Mark `students` and enter their scores. The caller holds the course's lock."""
    summary = Summary()

    def counted(results: Iterator[Marked]) -> Iterator[Marked]:
        for marked in results:
            summary.count(marked)
            advance()
            yield marked

    with marking(marker, students, force) as results:
        from autograder.gradebook import open_book

        with open_book(marker.course, marker.assignment) as book:
            for batch in batches(counted(results)):
                book.enter(batch)
    remarks = sorted([*summary.unreadable.items(), *summary.notes.items()])
    lines = [f"{student}: {sentence}\n" for student, sentences in remarks for sentence in sentences]
    write_atomically(marker.course.notes(marker.assignment), "".join(lines))
    return summary


def batches(items: Iterator[Item]) -> Iterator[list[Item]]:
    while batch := list(islice(items, STUDENTS_A_TRANSACTION)):
        yield batch
