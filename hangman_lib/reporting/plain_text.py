"""Reports as plain text, for terminals, JSON and screen readers."""

from itertools import groupby
from textwrap import indent

from hangman_lib.language import N_, tr
from hangman_lib.reporting.display import (
    difference,
    headline,
    legend,
    line_label,
    readable,
    row_labels,
    turns,
    with_visible_spaces,
)
from hangman_lib.reporting.explanations import explain
from hangman_lib.reporting.results import CallExample, Finding, GameExample, Mend, Report

# Translators: the marks of a checklist in plain text. Keep them to six characters.
MARKS = {"passed": N_("[pass]"), "failed": N_("[FAIL]"), "skipped": "[ -- ]"}


def report_text(report: Report) -> str:
    """Return the checklist, and the details of the first broken rule."""
    lines = [f"{report.task}: {headline(report)}"]
    if report.notice:
        return "\n".join([*lines, finding_text(report.notice), *_mend_lines(report)])
    for group, results in groupby(report.results, lambda result: result.group):
        lines += ([group] if group else []) + [f"  {tr(MARKS[result.state])} {result.title}" for result in results]
    lines += [f"\n{tr('Note:')} {readable(remark)}" for remark in report.remarks]
    if first := report.first_to_mend:
        lines += ["", tr("Mend this first: {rule}", rule=first[0]), finding_text(first[1]), *_mend_lines(report)]
        if report.to_do:
            lines += ["", f"{tr('Next:')} {report.to_do}"]
    elif report.next_step:
        lines += ["", report.next_step]
    return "\n".join(lines)


def finding_text(finding: Finding) -> str:
    parts = [finding.message]
    if isinstance(finding.example, CallExample):
        parts.append(indent(_call(finding.example), "  "))
    elif finding.example:
        parts += map(_game, (finding.example, *finding.other_games))
    parts.append(finding.sketch)
    if problem := finding.problem:
        if problem.line:
            parts.append(f"{line_label(problem.line, problem.file)} {problem.code}".removesuffix(": "))
        parts.append(explain(problem))
    return readable("\n".join(filter(None, [*parts, finding.diagnosis, finding.approach, finding.doubt])))


def difference_text(mend: Mend) -> str:
    sides = ([heading, *(f"{sign} {line}" for sign, line in lines)] for heading, lines in mend.sides())
    return readable("\n".join(line for side in sides for line in side))


def _mend_lines(report: Report) -> list[str]:
    if not (mend := report.mend):
        return []
    places = (tr("Look at line {line}: {code}", line=each.line, code=each.code) for each in mend.changes)
    lines = [readable(f"\n{place}\n{each.advice}") for place, each in zip(places, mend.changes, strict=True)]
    return [*lines, "", difference_text(mend)] if mend.difference else lines


def _call(example: CallExample) -> str:
    gave, should_give = row_labels(example)
    if not example.got:
        return example.call + (f"\n{should_give}{example.expected}" if example.expected else "")
    start, _ = difference(example.got, example.expected)
    got, expected = with_visible_spaces(example.got, start), with_visible_spaces(example.expected, start)
    pointer = f"{' ' * (len(gave) + start)}^  {legend(got + expected)}".rstrip()
    return f"{example.call}\n{gave}{got}\n{should_give}{expected}\n{pointer}"


def _game(game: GameExample) -> str:
    lines = [f"  {game.call}"]
    for screen, typed, marked in turns(game):
        text = screen if typed is None else screen + tr("[typed: {text}]", text=repr(typed))
        text = text or tr("(nothing more was shown)")
        lines += [f"{'>' if marked else ' '} | {line}" for line in text.split("\n")]
    return "\n".join(lines)
