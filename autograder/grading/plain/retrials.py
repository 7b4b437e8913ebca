"""Decides which students a real kernel has to grade, since our shell is only very like one.

The first student with each distinct error is tried in a kernel. If it goes otherwise there, so is everyone with that
error. Who is tried depends only on the class's work, and not on the workers or on what was graded before.
"""

from collections.abc import Callable, Iterable, Iterator

from autograder.grading.one_student import Marked
from autograder.grading.records import Record
from hangman_lib.wording import counted

AGREED, GRADED, NO_KERNEL = "agreed", "graded", "no kernel"  # how a student's retrial went
MOST_NAMED = 3

Pending = Callable[[], Marked]


def with_retrials(results: Iterable[Marked], retry: Callable[[str], Pending]) -> Iterator[Marked]:
    """Yield each student's final result. `retry` starts a retrial, and returns what waits for its end."""

    def retried(marked: Marked) -> Pending:
        return (lambda: marked) if marked.record.retrial in (AGREED, GRADED) else retry(marked.record.student)

    seen: set[str] = set()
    trials, waiting = [], []
    for marked in results:
        if not marked.record.errors:
            yield marked
        elif seen.issuperset(marked.record.errors):
            waiting.append(marked)
        else:
            seen.update(marked.record.errors)
            trials.append(retried(marked))
    disproved: set[str] = set()
    for trial in trials:
        yield (marked := trial())
        disproved.update(marked.record.disproved)
    trials = [retried(marked) for marked in waiting if disproved.intersection(marked.record.errors)]
    yield from (marked for marked in waiting if disproved.isdisjoint(marked.record.errors))
    yield from (trial() for trial in trials)


def told_of_retrials(records: Iterable[Record]) -> Iterator[str]:
    """Yield what the instructor should know."""
    tried = [record for record in records if record.retrial]
    if graded := [record for record in tried if record.retrial == GRADED]:
        errors = sorted({error for record in graded for error in record.disproved})
        more = f", and {len(errors) - MOST_NAMED} more" if len(errors) > MOST_NAMED else ""
        yield (
            f"A real kernel graded {counted(len(graded), 'student')}, whose work went otherwise there than in our "
            f"faster shell. The shell gave: {'; '.join(errors[:MOST_NAMED])}{more}."
        )
    if any(record.retrial == NO_KERNEL for record in tried):
        yield (
            "The course's kernel did not start, so students' errors were not confirmed in it. "
            "See that it starts in Jupyter, and grade again."
        )
