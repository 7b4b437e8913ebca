"""One page on the term: who has stopped handing in, who is sliding, and which assignment was hardest."""

from collections.abc import Iterator, Sequence
from statistics import mean

from autograder.reports.pages import render
from autograder.scores.term import Part, Term
from hangman_lib.widgets.charts import column_chart

SLIDE = 20  # percentage points, beyond any fall of the whole class


def term_page(name: str, term: Term, cautions: Sequence[str]) -> str:
    scores = {part.assignment.name: _scores(part) for part in term.parts}
    means = {assignment: mean(each.values()) for assignment, each in scores.items() if each}
    begun = [part for part in term.parts if any(map(part.has_work, term.students))]
    return render(
        "term.html",
        name=name,
        term=term,
        cautions=cautions,
        means=means,
        hardest=min(means, key=means.__getitem__, default=None),
        chart=column_chart("Mean score of the work handed in", means, "Percent, by assignment", ".0f"),
        stopped=list(_stopped(term.students, begun)),
        sliding=sorted(_sliding(term.students, scores, means), key=lambda each: each[2] - each[1]),
        slide=SLIDE,
    )


def _scores(part: Part) -> dict[str, float]:
    """Neither a late penalty nor an unmarked question says anything of how hard the work was."""
    graded = (each for each in part.standings.values() if each.points is not None and each.max_points > each.unmarked)
    return {
        each.student: 100 * ((each.points or 0) + each.penalty) / (each.max_points - each.unmarked) for each in graded
    }


def _stopped(students: Sequence[str], parts: Sequence[Part]) -> Iterator[tuple[str, str]]:
    """Yield those who lack the latest assignment that anyone has handed in, each with the last that they did."""
    for student in students:
        if parts and not parts[-1].has_work(student):
            yield student, next((part.assignment.title for part in reversed(parts) if part.has_work(student)), "")


def _sliding(
    students: Sequence[str], scores: dict[str, dict[str, float]], means: dict[str, float]
) -> Iterator[tuple[str, float, float]]:
    """Yield each student whose latest score is far below their earlier ones, with the mean of those and the latest."""
    for student in students:
        own = {name: each[student] for name, each in scores.items() if student in each}
        if len(own) > 1:
            *earlier, latest = own
            fall = mean(own[name] for name in earlier) - own[latest]
            if min(fall, fall - (mean(means[name] for name in earlier) - means[latest])) >= SLIDE:
                yield student, own[latest] + fall, own[latest]
