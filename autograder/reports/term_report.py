"""Pages on the term: one on the class, with who has stopped handing in or is sliding, and one on a student's mark."""

from collections.abc import Iterator, Sequence
from statistics import mean

from autograder.reports.pages import render
from autograder.scores.term import Line, Part, Term, written
from hangman_lib.language import N_, tr

SLIDE = 20  # percentage points, beyond any fall of the whole class
ROOM = 60  # for the letters of all the assignments' names, side by side
WHY_NOT = {
    "dropped": N_("It is dropped, as leaving it out helps most."),
    "excused": N_("You are excused from it."),
    "not due": N_("It does not count yet."),
    "no weight": N_("It does not count for the term."),
    "resit": N_("It is a resit, and counts only where it is better than the first attempt."),
}


def term_page(name: str, term: Term, cautions: Sequence[str]) -> str:
    due = [part for part in term.parts if term.is_due(part) and part.assignment.name not in term.outline.resits]
    scores = {part.assignment.name: _scores(part) for part in due}
    means = {assignment: mean(each.values()) for assignment, each in scores.items() if each}
    return render(
        "term.html",
        name=name,
        term=term,
        written=written,
        is_crowded=sum(len(part.assignment.name) for part in term.parts) > ROOM,
        cautions=cautions,
        means=means,
        hardest=min(means, key=means.__getitem__, default=None),
        stopped=list(_stopped(term, due)),
        sliding=sorted(_sliding(term.students, scores, means), key=lambda each: each[2] - each[1]),
        slide=SLIDE,
    )


def student_page(name: str, term: Term, student: str) -> str:
    """It has nothing of anyone else's, so it can be given to them."""
    lines = term.lines(student)
    rows = [(line, list(_notes_on(line, student))) for line in lines]
    counted = [line for line in lines if line.state == "counts"]
    return render("student_term.html", name=name, term=term, student=student, rows=rows, counted=counted)


def _notes_on(line: Line, student: str) -> Iterator[str]:
    part, standing = line.part, line.part.standings.get(student)
    if line.state != "counts":
        yield tr(WHY_NOT[line.state])
    if line.state == "excused":
        yield part.excusals.get(student, "")
    elif not (standing and part.has_work(student)):
        yield tr("Nothing was handed in.") if line.state in ("counts", "dropped") else ""
    elif standing.points is None:
        yield tr("It has no total yet.")
    else:
        yield tr("This is the work of the group {group}.", group=standing.group) if standing.group else ""
        yield tr("Points taken off for lateness: {points}.", points=f"{standing.penalty:g}") if standing.penalty else ""
        yield tr("A question is not marked yet, and counts 0 so far.") if standing.unmarked else ""
    if line.resit:
        yield tr("The score is that of the resit, {resit}.", resit=line.resit.assignment.title)
        if line.percent != line.resit.percent(student):
            yield tr("A resit earns at most {cap}%.", cap=f"{line.percent:g}")


def _scores(part: Part) -> dict[str, float]:
    """Neither a late penalty nor an unmarked question says anything of how hard the work was."""
    graded = {student: each for student, each in part.standings.items() if each.points is not None}
    return {
        student: 100 * ((each.points or 0) + each.penalty) / (each.max_points - each.unmarked)
        for student, each in graded.items()
        if each.max_points > each.unmarked
    }


def _stopped(term: Term, parts: Sequence[Part]) -> Iterator[tuple[str, str]]:
    """Yield those who lack the latest assignment that they owe, each with the last that they did.

    Until half the class has handed one in, its work may only be waiting to be downloaded.
    """
    in_full_swing = [part for part in parts if 2 * sum(map(part.has_work, term.students)) >= len(term.students)]
    for student in term.students:
        owed = [part for part in in_full_swing if term.is_due(part, student) and not part.is_excused(student)]
        later = term.parts[term.parts.index(owed[-1]) :] if owed else []
        if later and not any(part.has_work(student) for part in later):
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
