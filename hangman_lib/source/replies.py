"""Finds a student's answers to written questions in their notebooks."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from itertools import takewhile
from typing import Any

from hangman_lib.language import N_, tr
from hangman_lib.text import decode

Cell = dict[str, Any]
Notebook = dict[str, Any]
ENCODED = "xn--"
PLACEHOLDERS = re.compile(r"(?m)^[#/ ]*YOUR (?:ANSWER|CODE) HERE|^# >>> .+ <<<$|^raise NotImplementedError\(\)$")
UNANSWERED = N_("YOUR ANSWER HERE")


def parsed_notebook(data: bytes) -> Notebook | None:
    with suppress(ValueError, RecursionError):
        notebook = json.loads(decode(data)[0], strict=False)
        if isinstance(notebook, dict) and isinstance(notebook.get("cells"), list):
            return notebook
    return None


def grade_id(cell: Any) -> str:
    match cell:
        case {"metadata": {"nbgrader": {"grade_id": str(name)}}}:
            return task_called(name)
    return ""


def id_for(name: str) -> str:
    """Return a cell's name as nbgrader can have it, which is in ASCII."""
    return name if name.isascii() else f"{ENCODED}{name.encode('punycode').decode()}"


def task_called(id_: str) -> str:
    with suppress(UnicodeError):
        return id_.removeprefix(ENCODED).encode().decode("punycode") if id_.startswith(ENCODED) else id_
    return id_


def is_our_id(cell_id: object) -> bool:
    """True for the id of a cell that a lesson came with."""
    return bool(re.fullmatch("[0-9a-f]{12}", str(cell_id)))


def text_of(cell: Cell) -> str:
    return "".join(cell.get("source") or "")


def role_of(cell: Any) -> Mapping[str, Any]:
    return cell["metadata"]["nbgrader"] if grade_id(cell) else {}


def is_graded(cell: Any) -> bool:
    return bool(role_of(cell).get("grade") or role_of(cell).get("task"))


def points_of(cell: Any) -> float:
    points = role_of(cell).get("points") if is_graded(cell) else 0
    return points if isinstance(points, int | float) else 0


def is_question(cell: Any) -> bool:
    """True for a cell that the student fills in and a person marks."""
    return bool(role_of(cell).get("solution") and role_of(cell).get("grade"))


def reply_at(place: int, cells: Sequence[Cell], is_given: Callable[[Cell], bool]) -> str:
    """Return what stands in the cell at `place`, and in the cells that the student has added next to it."""
    above, below = (
        list(takewhile(lambda cell: not is_given(cell), run)) for run in (cells[:place][::-1], cells[place + 1 :])
    )
    texts = (_without_placeholders(text_of(cell)) for cell in (*above[::-1], cells[place], *below))
    return "\n\n".join(dict.fromkeys(filter(None, texts)))


def _without_placeholders(text: str) -> str:
    lines = (line for line in text.split("\n") if line.strip() != tr(UNANSWERED))
    return PLACEHOLDERS.sub("", "\n".join(lines)).strip()


def saved_replies(notebook: Notebook) -> dict[str, str]:
    """Return the answers by question, without a released copy to compare with. Our cells are known by their ids."""
    replies: dict[str, str] = {}
    for place, cell in enumerate(cells := notebook["cells"]):
        if is_question(cell):
            is_given = (
                (lambda other: is_our_id(other.get("id")) or is_question(other)) if is_our_id(cell.get("id")) else bool
            )
            replies[grade_id(cell)] = replies.get(grade_id(cell)) or reply_at(place, cells, is_given)
    return replies
