"""Finds the plots that a student's plain notebooks drew when they were graded, for their page of feedback."""

import base64
import re
from collections.abc import Container

from autograder.course.folder import Course
from autograder.course.plain import PlainAssignment, is_test
from hangman_lib.source.replies import Cell, grade_id, parsed_notebook, role_of, text_of

KINDS = ("image/png", "image/jpeg", "image/svg+xml")
MOST_PLOTS = 30
BASE64 = re.compile(r"[A-Za-z0-9+/]+=*")


def plots_of(
    course: Course, assignment: PlainAssignment, student: str, sections: Container[str], shows_hidden: bool
) -> dict[str, list[str]]:
    """Return each plot as a data URL, under the next of the page's `sections` in its notebook, or else under ""."""
    plots: dict[str, list[str]] = {}
    room = MOST_PLOTS
    for name, master in assignment.masters.items():
        path = course.autograded(assignment, student) / name
        data = path.read_bytes() if path.is_file() else b""
        notebook = parsed_notebook(data) if b'"image/' in data else None
        given = set(map(text_of, master["cells"]))
        waiting, has_begun = list[str](), False
        for cell in notebook["cells"] if notebook else ():
            # A plot above all that the student wrote is the lesson's own.
            has_begun = has_begun or bool(role_of(cell).get("solution")) or text_of(cell) not in given
            if has_begun and (shows_hidden or not _has_hidden_tests(cell, assignment.released[name]["cells"])):
                drawn = _drawn_by(cell)[:room]
                waiting, room = waiting + drawn, room - len(drawn)
            if grade_id(cell) and (label := assignment.label(name, cell)) in sections:
                plots[label], waiting = waiting, []
        plots[""] = plots.get("", []) + waiting
    return plots


def _has_hidden_tests(cell: Cell, released: list[Cell]) -> bool:
    """What such a cell draws would give its cases away."""
    if "HIDDEN TESTS" in text_of(cell):
        return True
    return is_test(cell) and text_of(cell) not in map(text_of, released)


def _drawn_by(cell: Cell) -> list[str]:
    urls = []
    for output in cell.get("outputs", ()):
        if kind := next((each for each in KINDS if each in output.get("data", {})), None):
            text = "".join(output["data"][kind])
            encoded = (
                base64.b64encode(text.encode(errors="replace")).decode() if "svg" in kind else "".join(text.split())
            )
            if BASE64.fullmatch(encoded):  # the student's code could have put anything there
                urls.append(f"data:{kind};base64,{encoded}")
    return urls
