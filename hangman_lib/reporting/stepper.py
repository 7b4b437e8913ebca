"""A recorded run as HTML that steps through itself. It needs no kernel, widget package or network."""

import json
from html import escape
from pathlib import Path

from hangman_lib.reporting.display import readable
from hangman_lib.reporting.explanations import explain
from hangman_lib.running.tracing import Trace

LONGEST_SCREEN = 4000


def stepper_script() -> str:
    """Return the definition of the element, which a page needs once."""
    return f"<script>{Path(__file__).with_name('stepper.js').read_text(encoding='utf-8')}</script>"


def stepper_html(title: str, trace: Trace) -> str:
    """A game opens just after its last input, and a call at its start."""
    if not trace.moments:
        return ""
    files = list(dict.fromkeys(moment.file for moment in trace.moments))
    screens, waiting, problem, *_ = trace.outcome
    typed = len(screens) - 1
    notes = [f"The first {trace.skipped:,} steps are left out."] if trace.skipped else []
    if trace.is_cut:
        notes.append("The run goes on for too long, so its later steps are left out.")
    ending = "The program waits for the next input." if waiting else "The run is over."
    data = {
        "title": readable(title),
        "files": [readable(trace.sources[file]).split("\n") for file in files],
        "steps": [each._replace(file=files.index(each.file))._asdict() for each in trace.moments],  # type: ignore[arg-type]
        "screens": [screen[:LONGEST_SCREEN] for screen in screens],
        "inputs": trace.inputs[:typed],
        "start": max([0, *(place for place, each in enumerate(trace.moments) if each.turn < typed)]),
        "ending": readable(explain(problem).replace("`", "")) if problem else ending,
        "note": " ".join(notes),
    }
    fallback = "To step through this run, run the cell again."
    return f'<hangman-stepper data-run="{escape(json.dumps(data, separators=(",", ":")))}">{fallback}</hangman-stepper>'
