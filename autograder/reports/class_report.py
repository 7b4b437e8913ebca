"""The class report: one page on how an assignment went, and what to teach next."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import median

from autograder.grading.records import Fault, Record, Standing, TaskRecord
from autograder.reports.code_shapes import marked_lines
from autograder.reports.pages import render
from autograder.reports.similarity import comparisons
from hangman_lib.judging.assignment import Assignment
from hangman_lib.judging.task import Task
from hangman_lib.language import speaking, tr
from hangman_lib.widgets.charts import column_chart

# These keep the page small whatever the class's size. The page says what each one leaves out.
MOST = {"misconceptions": 10, "names": 60, "rows": 25, "groups": 8, "lines": 80, "characters": 300}
BANDS = 10


@dataclass(frozen=True)
class Misconception:
    """`fault` and `code` are the example, taken from the work of `shown`."""

    task: str
    students: list[str]
    shown: str
    fault: Fault
    code: str


def report_page(
    assignment: Assignment,
    standings: Sequence[Standing],
    records: Mapping[str, Record],
    cautions: Sequence[str] = (),
    absent: Sequence[str] | None = None,
    are_models_public: bool = False,
    course_name: str = "",
) -> str:
    """Return the report as one HTML page that loads nothing.

    `records` are by student id. `absent` names those who handed in nothing, if the whole class is known.
    """
    if absent is not None:
        rows = [Standing(f"absent {number}", name, "missing", 0) for number, name in enumerate(absent)]
        standings = [*(each for each in standings if each.status != "missing"), *rows]
    scores = [standing.points for standing in standings if standing.points is not None]
    out_of = max((each.max_points for each in standings), default=0) or assignment.max_points
    answers = {task.name: _answers(task, records) for task in assignment.tasks}
    with speaking(assignment.language):
        misconceptions = [each for task in assignment.tasks for each in _misconceptions_in(task, answers[task.name])]
    # Neither a late penalty nor an unmarked question says anything of what a student understood.
    graded = [each for each in standings if each.points is not None]
    low = [each for each in graded if (each.points or 0) + each.penalty < (each.max_points - each.unmarked) / 2]
    return render(
        "report.html",
        assignment=assignment,
        course_name=course_name,
        names={student: student for student in records} | _names(standings),
        statuses=Counter(standing.status for standing in standings),
        cautions=cautions,
        knows_class=absent is not None,
        out_of=out_of,
        median=median(scores) if scores else None,
        full_marks=sum(score >= out_of for score in scores),
        chart=column_chart("Students by score", _bands(scores, out_of), "Points, rounded down to the nearest label"),
        answers=answers,
        misconceptions=sorted(misconceptions, key=lambda each: -len(each.students)),
        standings=standings,
        low=sorted(low, key=lambda each: each.points or 0),
        records=records,
        where_stuck=_where_stuck,
        comparisons=comparisons(assignment, records),
        marked_lines=marked_lines,
        most=MOST,
        are_models_public=are_models_public,
    )


def _names(standings: Sequence[Standing]) -> dict[str, str]:
    """Return what to call each student: their name, with their id if another has that name too."""
    bearers = Counter(standing.name for standing in standings)
    shared = {each.student: f"{each.name} ({each.student})" for each in standings if bearers[each.name] > 1}
    return {each.student: shared.get(each.student, each.name) if each.name else each.student for each in standings}


def _bands(scores: Sequence[float], out_of: float) -> dict[str, float]:
    """Return how many scores lie in each tenth of the range, by its lower end. Full marks have a band of their own."""
    counts = Counter(min(BANDS, max(0, int(round(score * BANDS / (out_of or 1), 6)))) for score in scores)
    return {f"{round(band * out_of / BANDS, 2):g}": counts[band] for band in range(BANDS + 1)}


def _answers(task: Task, records: Mapping[str, Record]) -> dict[str, TaskRecord]:
    found = {student: record.tasks.get(task.name) for student, record in sorted(records.items())}
    return {student: answer for student, answer in found.items() if answer and answer.attempted}


def _misconceptions_in(task: Task, answers: Mapping[str, TaskRecord]) -> list[Misconception]:
    # One mistake can break several rules, and a student still counts once.
    holders: dict[str, dict[str, Fault]] = defaultdict(dict)
    for student, answer in answers.items():
        for fault in answer.faults:
            is_known = fault.diagnosis in map(tr, task.known_advice)
            shared = fault.diagnosis if is_known else fault.behaviour or fault.diagnosis or fault.title
            holders[shared].setdefault(student, fault)
    found = []
    for faults in holders.values():
        # The clearest example has the least else wrong with it.
        shown = min(faults, key=lambda student: (len(answers[student].faults), len(answers[student].code)))
        found.append(Misconception(task.name, list(faults), shown, faults[shown], answers[shown].code))
    return found


def _where_stuck(standing: Standing, record: Record | None) -> str:
    """Return the task or question that cost most, and the first thing wrong with it."""
    judged = record.tasks if record else {}
    lost = {name: task.max_points - (task.points or 0) for name, task in judged.items()}
    lost |= {
        name: standing.maxima[name] - (points or 0) for name, points in standing.tasks.items() if points is not None
    }
    if not lost:
        return ""
    name = max(lost, key=lost.__getitem__)
    if name in standing.by_hand:
        return f"Lost most in `{name}`, whose score was set by hand."
    if name not in judged:
        return f"Lost most in `{name}`."
    if not judged[name].attempted:
        return f"`{name}` was not attempted."
    reasons = (each.diagnosis or each.summary or f"Breaks the rule: {each.title}" for each in judged[name].faults)
    return f"Lost most in `{name}`. {next(reasons, '')}"
