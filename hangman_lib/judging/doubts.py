"""Marks a verdict as doubtful where the cause of a lost mark may lie with us, and not with the learner."""

from collections.abc import Sequence

from hangman_lib.language import N_, sentences, tr
from hangman_lib.reporting.results import Finding, Report
from hangman_lib.source.code_file import CodeFile
from hangman_lib.source.newer_python import OURS, version_needed
from hangman_lib.source.problems import LIMITS

ASKED_TO_LOOK = N_(
    "If that is what costs you marks, it is not your fault: when this is graded, your teacher is asked to look."
)


def with_doubt_for(report: Report, lacked: Sequence[str]) -> Report:
    """Return `report` with a doubt, if it lost marks while a module, a file or more room was lacking."""
    if report.passed:
        return report
    if cause := next((each.finding.doubt for each in report.failures if each.finding and each.finding.doubt), ""):
        return report if report.doubt else with_doubt(report, cause)
    if lacked:
        names = ", ".join(f"`{name}`" for name in lacked)
        cause = tr(
            "The code uses {names}, which the judge does not have or cannot use, so a blank took its place.",
            names=names,
        )
        return with_doubt(report, cause)
    for problem in report.problems:
        if problem.kind in ("FileNotFoundError", "ModuleNotFoundError", "PermissionError"):
            cause = tr("The code needs something that the judge does not give it ({error}).", error=tr(problem.detail))
            return with_doubt(report, cause)
        if problem.kind in LIMITS:  # the problem's own explanation tells the learner
            cause = tr("The code was stopped at one of the judge's limits on steps, time, memory and output.")
            return report._replace(doubt=cause)
    return report


def with_doubt_about(report: Report, file: CodeFile) -> Report:
    """An error may come from our guess at a file's encoding, or from our Python being older than the learner's."""
    if report.passed:
        return report
    problem = report.notice and report.notice.problem
    if "utf" not in file.encoding and problem and problem.kind == "SyntaxError":
        cause = tr(
            "{file} is not saved in the UTF-8 encoding, and was read as {encoding}, which may be wrong.",
            file=file.name,
            encoding=file.encoding,
        )
        return with_doubt(report, cause)
    unread = [each.problem for each in file.statements if each.problem]
    if needed := max((version_needed(each, file.python) for each in (*report.problems, *unread)), default=()):
        theirs, ours = (".".join(map(str, version)) for version in (needed, OURS))
        cause = tr(
            "The code may need Python {newer}, and was judged in Python {older}. "
            "To be sure, install the course in Python {newer} or newer, and grade again.",
            newer=theirs,
            older=ours,
        )
        return with_doubt(report, cause)
    return report


def with_doubt(report: Report, cause: str) -> Report:
    """Return `report` with `cause` told beside every failure."""

    def told(finding: Finding | None) -> Finding | None:
        return finding and finding._replace(doubt=sentences(cause, tr(ASKED_TO_LOOK)))

    results = (each._replace(finding=told(each.finding)) if each.state == "failed" else each for each in report.results)
    return report._replace(results=tuple(results), notice=told(report.notice), doubt=cause)
