"""Marks a verdict as doubtful where the cause of a lost mark may lie with us, and not with the learner."""

from collections.abc import Sequence
from dataclasses import replace

from hangman_lib.reporting.results import Finding, Report
from hangman_lib.source.problems import LIMITS

ASKED_TO_LOOK = (
    "If that is what costs you marks, it is not your fault: when this is graded, your teacher is asked to look."
)


def with_doubt_for(report: Report, lacked: Sequence[str]) -> Report:
    """Return `report` with a doubt, if it lost marks while a module, a file or more room was lacking."""
    if report.passed:
        return report
    if lacked:
        names = ", ".join(f"`{name}`" for name in lacked)
        return with_doubt(
            report, f"The code uses {names}, which the judge does not have or cannot use, so a blank took its place."
        )
    for problem in report.problems:
        if problem.kind in ("FileNotFoundError", "PermissionError"):
            return with_doubt(report, f"The code needs something that the judge does not give it ({problem.detail}).")
        if problem.kind in LIMITS:  # the problem's own explanation tells the learner
            return replace(
                report, doubt="The code was stopped at one of the judge's limits on steps, time, memory and output."
            )
    return report


def with_doubt(report: Report, cause: str) -> Report:
    """Return `report` with `cause` told beside every failure."""

    def told(finding: Finding | None) -> Finding | None:
        return finding and replace(finding, doubt=f"{cause} {ASKED_TO_LOOK}")

    results = tuple(
        replace(each, finding=told(each.finding)) if each.state == "failed" else each for each in report.results
    )
    return replace(report, results=results, notice=told(report.notice), doubt=cause)
