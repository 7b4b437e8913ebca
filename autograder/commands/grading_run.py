"""Grades a class: the workers mark while this process loads nbgrader and fills the gradebook."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from autograder.course.roster import load_roster
from autograder.course.storage import write_atomically
from autograder.grading.one_student import Marked, Marker
from autograder.grading.whole_class import marking
from hangman_lib.reporting.display import one_line

if TYPE_CHECKING:
    from autograder.scores.standings import Standing


@dataclass
class Summary:
    """`unreadable` and `notes` hold sentences by student."""

    unreadable: dict[str, list[str]] = field(default_factory=dict)
    notes: dict[str, list[str]] = field(default_factory=dict)
    unchanged: int = 0
    standings: list["Standing"] = field(default_factory=list)
    feedback: list[Path] = field(default_factory=list)

    def counting(self, results: Iterator[Marked], advance: Callable[[], None]) -> Iterator[Marked]:
        for marked in results:
            record = marked.record
            self.unchanged += not marked.judged_now
            if record.unreadable:
                self.unreadable[record.student] = record.unreadable
            if record.notes:
                self.notes[record.student] = record.notes
            advance()
            yield marked


def grade_class(marker: Marker, students: Sequence[str], force: bool, advance: Callable[[], None]) -> Summary:
    """Mark `students`, enter their scores and write their feedback. The caller holds the course's lock."""
    course, assignment, summary = marker.course, marker.assignment, Summary()
    roster = load_roster(course, assignment)
    write_atomically(course.unfinished(assignment.name), "")
    with marking(marker, students, force) as results:
        from autograder.reports.feedback import write_feedback
        from autograder.scores.gradebook import batches, open_book
        from autograder.scores.standings import standings_in

        with open_book(course, assignment) as book:
            for batch in batches(summary.counting(results, advance)):
                book.enter(batch, roster)
            summary.standings = standings_in(book, course, assignment)
    summary.feedback = write_feedback(course, assignment, summary.standings)
    doubts = [
        (each.student, [f"Look at {task}. {why}" for task, why in each.doubts.items()]) for each in summary.standings
    ]
    remarks = sorted([*summary.unreadable.items(), *summary.notes.items(), *doubts])
    lines = [one_line(f"{student}: {sentence}") + "\n" for student, sentences in remarks for sentence in sentences]
    write_atomically(course.notes(assignment), "".join(lines))
    course.unfinished(assignment.name).unlink()
    return summary
