"""Rewrites the report of a run with a lent model, so that it holds no text which came out of that run."""

import builtins
from collections.abc import Collection

from hangman_lib.language import N_, sentences, tr
from hangman_lib.reporting.plain_text import finding_text
from hangman_lib.reporting.results import CallExample, Finding, GameExample, Report, Result
from hangman_lib.source.problems import DELEGATED, FORBIDDEN, LIMITS, WAITING, Problem
from hangman_lib.wording import shortened

UNSHOWN = N_(
    "Your code was marked with correct functions for the earlier tasks, so what it gave is not shown. "
    "To see that, get your own earlier functions right, and run the check in your notebook."
)
UNSURE = N_("The judge is unsure of a run in which this code was lent one of the course's own functions.")


def retold(marked: Report, own: Report, is_as_good: bool, known_advice: Collection[str]) -> Report:
    """Return the marks of `marked`, in the words of `own`, the report of a run with the student's earlier answers.

    A finding of `own` is told where both runs agree on it, or where those answers are `is_as_good` as the models.
    """
    advice = set(map(tr, known_advice))

    def told(finding: Finding, other: Finding | None) -> Finding:
        if other and (is_as_good or _agree(other, finding)):
            return other
        diagnosis = finding.diagnosis if finding.diagnosis in advice else ""
        return Finding(sentences(_what_was_tried(finding.example), tr(UNSHOWN)), diagnosis=diagnosis)

    def result(one: Result) -> Result:
        other = next((each.finding for each in own.results if (each.id, each.state) == (one.id, one.state)), None)
        return one._replace(finding=one.finding and told(one.finding, other))

    return marked._replace(
        results=tuple(map(result, marked.results)),
        notice=marked.notice and told(marked.notice, own.notice),
        remarks=tuple(each for each in own.remarks if is_as_good or each in marked.remarks),
        doubt=marked.doubt and (own.doubt if own.doubt == marked.doubt else tr(UNSURE)),
        mend=own.mend if is_as_good or own.points == marked.points else None,
    )


def of_tests(marked: Report, tests: str) -> Report:
    """Return the report on a student's `tests`, which names only a line of their own and the kind of error there."""
    lines = {line.strip() for line in tests.split("\n")}

    def bare(problem: Problem) -> Problem:
        is_known = problem.kind in (*LIMITS, DELEGATED, FORBIDDEN, WAITING) or problem.kind in vars(builtins)
        place = (problem.line, problem.code) if problem.code.strip() in lines and problem.line < 1000 else ()
        return Problem(problem.kind if is_known else "Exception", "", *place)

    def told(finding: Finding | None) -> Finding | None:
        return finding and finding._replace(problem=finding.problem and bare(finding.problem), doubt="")

    results = tuple(each._replace(finding=told(each.finding)) for each in marked.results)
    return marked._replace(results=results, notice=told(marked.notice), doubt=marked.doubt and tr(UNSURE))


def _agree(one: Finding, other: Finding) -> bool:
    """A game's message says what was measured, so its screens may differ. A call's needs its values too."""
    is_a_game = isinstance(one.example, GameExample) and not (one.problem or other.problem)
    return one.message == other.message if is_a_game else finding_text(one) == finding_text(other)


def _what_was_tried(example: CallExample | GameExample | None) -> str:
    """The call and the typed lines are the judge's own, unless it took a line from what the program had shown."""
    if isinstance(example, CallExample) and example.arguments is not None:
        return tr("It goes wrong on `{call}`.", call=example.call)
    if not isinstance(example, GameExample) or not example.inputs:
        return ""
    for turn, line in enumerate(example.inputs, 1):
        if line[1:] and line.casefold() in "".join(example.screens[:turn]).casefold():
            return ""
    typed = shortened(", ".join(map(repr, example.inputs)), 300)
    if "(" not in example.call:  # a heading
        return tr("It goes wrong when this is typed: `{lines}`.", lines=typed)
    return tr("It goes wrong on `{call}`, when this is typed: `{lines}`.", call=example.call, lines=typed)
