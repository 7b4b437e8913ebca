"""A recorded run as HTML that steps through itself. It needs no kernel, widget package or network."""

import json
from html import escape
from pathlib import Path

from hangman_lib.language import ntr, spoken, tr
from hangman_lib.reporting.abridging import abridged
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
    skipped = ntr("The first step is left out.", "The first {count} steps are left out.", trace.skipped)
    notes = [skipped] if trace.skipped else []
    if trace.is_cut:
        notes.append(tr("The run goes on for too long, so its later steps are left out."))
    ending = tr("The program waits for the next input.") if waiting else tr("The run is over.")
    data = {
        "title": readable(abridged(title)),
        "files": [readable(trace.sources[file]).split("\n") for file in files],
        "steps": [each._replace(file=files.index(each.file))._asdict() for each in trace.moments],  # type: ignore[arg-type]
        "screens": [screen[:LONGEST_SCREEN] for screen in screens],
        "inputs": trace.inputs[:typed],
        "start": max([0, *(place for place, each in enumerate(trace.moments) if each.turn < typed)]),
        "ending": readable(explain(problem).replace("`", "")) if problem else ending,
        "note": " ".join(notes),
        "texts": _texts(),
    }
    run = escape(json.dumps(data, separators=(",", ":")))
    fallback = escape(tr("To step through this run, run the cell again."))
    return f'<hangman-stepper lang="{escape(spoken().code)}" data-run="{run}">{fallback}</hangman-stepper>'


def _texts() -> dict[str, str]:
    """Return the words that the script draws. It fills in their blanks."""
    return {
        "about": tr("Step through your code"),
        # Translators: a heading, followed by a call.
        "heading": tr("Step through"),
        # Translators: a button that goes to the start of a run.
        "start": tr("Start"),
        # Translators: a button that goes one step back.
        "back": tr("Back"),
        # Translators: a button that goes one step on.
        "next": tr("Next"),
        # Translators: a button that goes to the end of a run.
        "end": tr("End"),
        # Translators: the name of the slider that picks a step of a run.
        "slider": tr("Step"),
        "code": tr("Your code"),
        "output": tr("Output so far"),
        # Translators: beside a variable's value that has just changed.
        "new": tr("new"),
        "place": tr("Step {step} of {steps}"),
        "called": tr("{name} is called."),
        "runs": tr("Line {line} runs next: {code}"),
        "returns": tr("{name} returns {value}."),
        "changed": tr("{name} is now {value}."),
        "inside": tr("Variables in {name}"),
        "outside": tr("Variables outside any function"),
    }
