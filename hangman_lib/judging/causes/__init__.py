"""Adds the reason for a failure where the code shows it, and its behaviour cannot."""

from hangman_lib.reporting.results import Report
from hangman_lib.source.program import Program


def with_causes(report: Report, program: Program, are_tests: bool = False) -> Report:
    if not report.failures:
        return report
    from hangman_lib.judging.causes.findings import explained  # a right answer need not wait for it to load

    return explained(report, program, are_tests)
