"""Gives each finding of a report the reasons that hold for it."""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import chain

from hangman_lib.judging.causes import attributes, contents, names, operations
from hangman_lib.judging.causes.idle_tests import idle_test_in
from hangman_lib.judging.causes.in_place import why_unchanged
from hangman_lib.judging.causes.scene import Listing, Scene
from hangman_lib.judging.causes.slips import misspelt_method, slips_in
from hangman_lib.judging.causes.suspects import suspects_in
from hangman_lib.judging.comparing.diagnosis import UNCHANGED
from hangman_lib.language import sentences, tr
from hangman_lib.reporting.results import Finding, Report
from hangman_lib.source.problems import ENDLESS, FLOOD, Problem
from hangman_lib.source.program import Program

# Each yields the reasons that it can show to be true, the most telling first.
REASONS: dict[str, Callable[[Scene], Iterable[str]]] = {
    "NameError": names.for_an_unknown_name,
    "UnboundLocalError": names.for_an_unset_variable,
    "AttributeError": attributes.for_a_missing_attribute,
    "TypeError": operations.for_a_wrong_type,
    "ValueError": contents.for_a_wrong_value,
    "IndexError": contents.for_a_missing_position,
    "KeyError": contents.for_a_missing_key,
    "FileNotFoundError": contents.for_a_missing_file,
    ENDLESS: contents.for_an_endless_loop,
    FLOOD: contents.for_an_endless_loop,
}
AFTER_A_SLIP = ("TypeError", "ValueError", ENDLESS, FLOOD)  # what a line that went wrong in silence may lead to


def explained(report: Report, program: Program, are_tests: bool) -> Report:
    listing = Listing(program)
    slip = idle_test_in(listing) if are_tests else next(chain(slips_in(listing), suspects_in(listing)), "")
    misspelt = misspelt_method(listing)

    @cache
    def with_reason(problem: Problem) -> Problem:
        reasons = REASONS[problem.kind](Scene(problem, listing)) if problem.kind in REASONS else ()
        return problem._replace(reason=problem.reason or next(iter(reasons), ""))

    def told(finding: Finding | None) -> Finding | None:
        if not finding:
            return None
        finding = finding._replace(problem=finding.problem and with_reason(finding.problem))
        if finding.diagnosis == tr(UNCHANGED):
            return finding._replace(diagnosis=sentences(finding.diagnosis, why_unchanged(listing.own)))
        finding = finding._replace(diagnosis=finding.diagnosis or misspelt)
        if finding.problem and (finding.problem.reason or finding.problem.kind not in AFTER_A_SLIP):
            return finding
        return finding._replace(approach=slip if slip and are_tests else sentences(slip, finding.approach))

    results = (each._replace(finding=told(each.finding)) if each.state == "failed" else each for each in report.results)
    return report._replace(results=tuple(results), notice=told(report.notice))
