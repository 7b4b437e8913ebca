"""Reports as HTML. Colours are translucent and styles inline, so they suit any theme and any notebook viewer."""

import re
from html import escape
from itertools import groupby

from hangman_lib.language import N_, sentences, spoken, tr
from hangman_lib.reporting.abridging import abridged_call, abridged_message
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
from hangman_lib.reporting.results import CallExample, Finding, GameExample, Mend, Report, Result

GREEN, RED, GREY, BLUE = "46,160,67", "229,83,75", "128,128,128", "56,139,253"
MARKS = {"passed": ("✓", GREEN), "failed": ("✗", RED), "skipped": ("–", GREY)}
# Translators: what a screen reader says of a rule.
STATES = {"passed": N_("passed"), "failed": N_("failed"), "skipped": N_("not judged yet")}
GAINS = {  # by whether there are several changes, and whether they mend everything
    (False, True): N_("A small change here makes your code pass."),
    (False, False): N_("A small change here earns more points."),
    (True, True): N_("A small change in each of these places makes your code pass."),
    (True, False): N_("A small change in each of these places earns more points."),
}
CODE = (
    "margin:.4em 0;padding:.5em .7em;border-radius:4px;background:rgba(128,128,128,.12);color:inherit;"
    "white-space:pre-wrap;overflow-wrap:anywhere;font-family:monospace;line-height:1.4"
)


def text(words: str) -> str:
    """Return `words` escaped, with what stands in backticks as code."""
    return re.sub("`([^`]+)`", r"<code>\1</code>", escape(readable(words)))


def panel(colour: str, title: str, body: str) -> str:
    # The two classes keep MathJax from reading a learner's dollar signs as formulas.
    return (
        f'<div class="hangman-panel tex2jax_ignore mathjax_ignore" lang="{escape(spoken().code)}" '
        f'style="border-left:4px solid rgb({colour});'
        f'background:rgba({colour},.07);border-radius:4px;padding:.6em 1em;max-width:56em;line-height:1.5">'
        f'<div style="font-weight:600">{title}</div>{body}</div>'
    )


def paragraph(html: str) -> str:
    return f'<div style="margin:.4em 0;white-space:pre-wrap">{html}</div>' if html else ""


def prose(words: str) -> str:
    return paragraph(text(words))


def report_html(report: Report) -> str:
    """Return the checklist, and the details of the first broken rule."""
    title = f"<code>{report.task}</code>: {text(headline(report))}"
    if report.notice:
        return panel(
            RED if report.attempted and not report.is_kept_back else GREY,
            title,
            finding_html(report.notice) + _mend_html(report.mend),
        )
    body = checklist_html(report) + "".join(_labelled(tr("Note:"), remark) for remark in report.remarks)
    if first := report.first_to_mend:
        body += _labelled(tr("Mend this first: {rule}", rule=first[0])) + finding_html(first[1])
        body += _mend_html(report.mend) + (_labelled(tr("Next:"), report.to_do) if report.to_do else "")
    else:
        body += prose(report.next_step)
    return panel(GREEN if report.passed else RED, title, body)


def checklist_html(report: Report) -> str:
    """Of several steps, only the first that is not yet done is opened."""
    groups = [(group, list(results)) for group, results in groupby(report.results, lambda result: result.group)]
    if len(groups) == 1:
        return f'<div style="margin:.4em 0">{"".join(map(_item, report.results))}</div>'
    html = ""
    for group, results in groups:
        passed = sum(result.state == "passed" for result in results)
        # Translators: of a step whose rules all hold.
        mark = f'<b style="color:rgb({GREEN})">✓</b> {text(tr("done"))}'
        if passed < len(results):
            mark = text(tr("{part} of {whole}", part=passed, whole=len(results)))
        html += (
            f"<details{' open' if group == report.current_step else ''}>"
            f'<summary style="cursor:pointer;display:list-item"><b>{text(group)}</b> · {mark}</summary>'
            f'<div style="margin:.2em 0 .5em 1.1em">{"".join(map(_item, results))}</div></details>'
        )
    return f'<div style="margin:.4em 0">{html}</div>'


def finding_html(finding: Finding) -> str:
    html = prose(abridged_message(finding.message))
    if isinstance(finding.example, CallExample):
        html += call_html(finding.example)
    elif finding.example:
        html += "".join(_code(_game(game)) for game in (finding.example, *finding.other_games))
    html += finding.picture
    if problem := finding.problem:
        html += _line(problem.line, problem.code, problem.file) * bool(problem.line)
        html += prose(explain(problem))
    return html + "".join(prose(each) for each in (finding.diagnosis, finding.approach, finding.doubt))


def difference_html(mend: Mend) -> str:
    def row(sign: str, line: str) -> str:
        tag, colour = {"-": ("del", f"{RED},0.2"), "+": ("ins", f"{GREEN},0.2"), " ": ("span", "0,0,0,0.0")}[sign]
        style = f"display:block;text-decoration:none;background:rgba({colour})"
        return f'<{tag} style="{style}">{sign} {escape(readable(line))}</{tag}>'

    return side_by_side([(heading, _code("".join(row(*each) for each in lines))) for heading, lines in mend.sides()])


def side_by_side(sides: list[tuple[str, str]]) -> str:
    """Each side is a heading and some HTML."""
    boxes = (f'<div style="flex:1 1 22em;min-width:0"><b>{text(heading)}</b>{html}</div>' for heading, html in sides)
    return f'<div style="display:flex;flex-wrap:wrap;gap:0 1em">{"".join(boxes)}</div>'


def _mend_html(mend: Mend | None) -> str:
    if not mend:
        return ""
    changes = (_line(each.line, each.code) + prose(each.advice) for each in mend.changes)
    return (
        _labelled(tr(GAINS[len(mend.changes) > 1, mend.is_whole]))
        + "".join(changes)
        + (difference_html(mend) if mend.difference else "")
    )


def _item(result: Result) -> str:
    mark, colour = MARKS[result.state]
    state = escape(tr(STATES[result.state]))
    return (
        f'<div style="display:flex"><b role="img" aria-label="{state}" title="{state}" '
        f'style="flex:none;width:1.4em;color:rgb({colour})">{mark}</b><span>{text(result.title)}</span></div>'
    )


def _labelled(label: str, words: str = "") -> str:
    return paragraph(sentences(f"<b>{text(label)}</b>", text(words)))


def _line(line: int, code: str, file: str = "") -> str:
    return _code(f"<b>{text(line_label(line, file))}</b> {escape(readable(code))}")


def _code(html: str) -> str:
    return f'<div style="{CODE}">{html}</div>'


def call_html(example: CallExample) -> str:
    example = abridged_call(example)  # the explorer's come from no criterion
    call, (gave, should_give) = escape(readable(example.call)), map(escape, row_labels(example))
    if not example.got:
        return _code(call + (f"\n{should_give}{escape(example.expected)}" if example.expected else ""))
    is_sequence = example.got[0] in "'\"["
    start, end = difference(example.got, example.expected) if is_sequence or example.got == example.expected else (0, 0)

    def marked(written: str, colour: str) -> str:
        shown, stop = with_visible_spaces(written, start), len(written) - end
        before, differing, after = (escape(readable(part)) for part in (shown[:start], shown[start:stop], shown[stop:]))
        if example.got == example.expected:
            return before
        box = f"background:rgba({colour},.25);outline:1px solid rgb({colour})"  # an underline would hide a blank
        return f'{before}<b style="{box}">{differing}</b>{after}'

    rows = f"{gave}{marked(example.got, RED)}\n{should_give}{marked(example.expected, GREEN)}"
    return _code(f"{call}\n{rows}" + (f"\n<i>{text(legend(rows))}</i>" if legend(rows) else ""))


def _game(game: GameExample) -> str:
    html = f"<div><b>{escape(game.call)}</b></div>"
    for screen, typed, marked in turns(game):
        shown = escape(screen)
        if typed is not None:
            key = escape(typed or tr("(just Enter)"))
            shown += f'<b style="padding:0 .4em;border-radius:3px;background:rgba({BLUE},.25)">{key}</b>'
        shown = shown or f"<i>{text(tr('(nothing more was shown)'))}</i>"
        if marked:
            style = f"margin:.2em 0;padding:.2em .5em;border:2px solid rgb({RED});border-radius:4px"
            html += f'<div style="{style}"><b style="float:right">◀ {text(tr("look here"))}</b>{shown}</div>'
        else:
            html += f"<div>{shown}</div>"
    return html
