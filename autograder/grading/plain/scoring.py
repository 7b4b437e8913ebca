"""Scores a test cell from its outputs, exactly as nbgrader does, and says what went wrong."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from html import escape

from autograder.course.plain import PASSES, CellTask
from autograder.grading.records import Fault, TaskRecord
from autograder.sandbox.notebooks.outputs import ENDED, TIMED_OUT, Output
from hangman_lib.reporting.display import colourless, readable
from hangman_lib.reporting.results import PLACES
from hangman_lib.source.replies import Cell, text_of
from hangman_lib.wording import shortened

TITLE = "The test fails."
OUR_LIMITS = {
    "MemoryError": "A cell ran out of the memory that the grader allows.",
    "PermissionError": "A cell wanted a file or the network, which the grader does not allow.",
    "URLError": "A cell wanted the network, which the grader does not allow.",
    "ConnectionError": "A cell wanted the network, which the grader does not allow.",
    "ModuleNotFoundError": "A cell imports a module that the grader does not have.",
    ENDED: "A cell ended Python itself, and the notebook was run without it.",
}


def scored(task: CellTask, cell: Cell, visible: str) -> TaskRecord:
    """A student's page shows the `visible` part of the test, and nothing of the rest."""
    deciding = (
        each for each in cell["outputs"] if each["output_type"] != "display_data" and each.get("name") != "stdout"
    )
    first, most, doubt = next(deciding, None), task.max_points, ""
    points = most if first is None else _partial_credit(first, most)
    if points > most:
        points, doubt = 0, f"The test gave {points:g} points of {most:g}, which nbgrader would refuse."
    if first is None or (points == most and first["output_type"] == "execute_result"):
        return TaskRecord(points, most, states={PASSES: "passed"})
    return TaskRecord(points, most, states={PASSES: "failed"}, faults=[_fault(cell, first, visible)], doubt=doubt)


def with_doubt(record: TaskRecord, *causes: str) -> TaskRecord:
    return replace(record, doubt=record.doubt or next(filter(None, causes), "")) if record.faults else record


def limit_met(cells: list[Cell]) -> str:
    """Return why a failure after these cells may be our doing."""
    names = (each.get("ename") for cell in cells for each in cell.get("outputs", ()))
    return next((OUR_LIMITS[name] for name in names if name in OUR_LIMITS), "")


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
    told = f"A hidden part of this test ends in {kind}." if is_secret else f"{trace.strip() or said}"
    html = (
        f"<p>The test:</p><pre>{escape(visible)}</pre>" * bool(visible.strip()) + f"<pre>{escape(told[-4000:])}</pre>"
    )
    behaviour = re.sub(r"\W", "", kind) + (quoted[0] if len(quoted) == 1 else "")
    return Fault(PASSES, TITLE, "", readable(trace[-4000:] or said), readable(html), readable(behaviour), summary)


def _error(cell: Cell, output: Output) -> tuple[str, str]:
    if any(each.get("ename") == TIMED_OUT for each in cell["outputs"]):
        return "a time-out", ""
    if output["output_type"] == "execute_result":
        return "partial credit", output["data"]["text/plain"]
    if output["output_type"] == "stream":
        return "a warning, or other text on stderr", output["text"].strip().partition("\n")[0]
    return shortened(output["ename"], 60), output["evalue"].strip().partition("\n")[0]
