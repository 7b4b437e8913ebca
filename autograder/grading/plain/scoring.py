"""Scores a test cell from its outputs, exactly as nbgrader does, and says what went wrong."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from html import escape

from autograder.course.plain import PASSES, CellTask
from autograder.grading.plain.doubts import unread_credit
from autograder.grading.records import Fault, TaskRecord
from autograder.sandbox.notebooks.outputs import TIMED_OUT, Output
from hangman_lib.language import N_, tr
from hangman_lib.reporting.display import colourless, readable
from hangman_lib.reporting.results import PLACES
from hangman_lib.source.replies import Cell, text_of
from hangman_lib.wording import shortened

TITLE = N_("The test fails.")


def scored(task: CellTask, cell: Cell, visible: str) -> TaskRecord:
    """A student's page shows the `visible` part of the test, and nothing of the rest."""
    deciding = (
        each for each in cell["outputs"] if each["output_type"] != "display_data" and each.get("name") != "stdout"
    )
    first, most, doubt = next(deciding, None), task.max_points, ""
    points = most if first is None else _partial_credit(first, most)
    if points > most:
        doubt = tr(
            "The test gave {given} points of {most}, which nbgrader would refuse.",
            given=f"{points:g}",
            most=f"{most:g}",
        )
        points = 0
    if first is None or (points == most and first["output_type"] == "execute_result"):
        return TaskRecord(points, most, states={PASSES: "passed"}, doubt=unread_credit(first, most) if first else "")
    return TaskRecord(points, most, states={PASSES: "failed"}, faults=[_fault(cell, first, visible)], doubt=doubt)


def with_doubt(record: TaskRecord, *causes: str) -> TaskRecord:
    return replace(record, doubt=record.doubt or next(filter(None, causes), "")) if record.faults else record


def _partial_credit(output: Output, most: float) -> float:
    if output["output_type"] != "execute_result":
        return 0
    with suppress(ValueError):
        if (given := float(output["data"].get("text/plain", ""))) >= 0:
            return round(given, PLACES)
    return most


def _fault(cell: Cell, output: Output, visible: str) -> Fault:
    trace = colourless(["\n".join(output.get("traceback", [output.get("text", "")]))])[0]
    lines = [line.strip() for line in text_of(cell).splitlines() if len(line.strip()) > 3]
    quoted, shown = [line for line in lines if line in trace], Counter(map(str.strip, visible.splitlines()))
    kind, detail = _error(cell, output)
    said = f"{kind}: {shortened(detail, 200)}" if detail else kind
    where = f"`{shortened(quoted[0], 120)}`" if len(quoted) == 1 else "The test"
    summary = readable(f"{where} ends in `{said}`")
    is_secret = bool(Counter(quoted or lines) - shown)
    told = (
        tr("A hidden part of this test ends in {error}.", error=tr(kind))
        if is_secret
        else trace.strip() or said.replace(kind, tr(kind), 1)
    )
    html = f"<p>{escape(tr('The test:'))}</p><pre>{escape(visible)}</pre>" * bool(visible.strip())
    html += f"<pre>{escape(told[-4000:])}</pre>"
    behaviour = re.sub(r"\W", "", kind) + (quoted[0] if len(quoted) == 1 else "")
    return Fault(PASSES, tr(TITLE), "", readable(trace[-4000:] or said), readable(html), readable(behaviour), summary)


def _error(cell: Cell, output: Output) -> tuple[str, str]:
    if any(each.get("ename") == TIMED_OUT for each in cell["outputs"]):
        return N_("a time-out"), ""
    if output["output_type"] == "execute_result":
        return N_("partial credit"), output["data"]["text/plain"]
    if output["output_type"] == "stream":
        return N_("a warning, or other text on stderr"), output["text"].strip().partition("\n")[0]
    return shortened(output["ename"], 60), output["evalue"].strip().partition("\n")[0]
