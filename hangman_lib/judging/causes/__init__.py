"""Adds the reason for a failure where the code shows it, and its behaviour cannot."""

from contextlib import suppress

from hangman_lib.reporting.results import Report
from hangman_lib.source.program import Program
from hangman_lib.source.statements import UNPARSABLE


def with_causes(report: Report, program: Program, are_tests: bool = False) -> Report:
    if not report.failures:
        return report
    from hangman_lib.judging.causes.findings import explained  # a right answer need not wait for it to load

    with suppress(*UNPARSABLE):  # not all that Python reads can be written back
        return explained(report, program, are_tests)
    return report
