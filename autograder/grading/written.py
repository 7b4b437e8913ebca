"""Finds each written question of an assignment, with a student's answer to it."""

import re
from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from autograder.intake.submission import Submission
from hangman_lib.kinds.written import INSTRUCTION
from hangman_lib.language import tr
from hangman_lib.reporting.display import readable
from hangman_lib.source.replies import Cell, Notebook, grade_id, is_question, parsed_notebook, reply_at, text_of


class Reply(NamedTuple):
    notebook: str
    name: str
    points: float
    question: str
    answer: str


def replies_of(submission: Submission, released: Mapping[str, Notebook]) -> list[Reply]:
    questions = [
        (name, n) for name, each in released.items() for n, cell in enumerate(each["cells"]) if is_question(cell)
    ]
    handed_in = {
        file.name: each["cells"] for file in submission.files if questions and (each := parsed_notebook(file.data))
    }
    replies = []
    for name, place in questions:
        given = released[name]["cells"]
        files = sorted(handed_in, key=lambda file: PurePosixPath(file).name != name)
        is_shared = sum(grade_id(released[other]["cells"][n]) == grade_id(given[place]) for other, n in questions) > 1
        if is_shared and files and PurePosixPath(files[0]).name == name:
            del files[1:]  # another notebook has a question of the same name
        answer = next(filter(None, (_answer(given, place, handed_in[file]) for file in files)), "")
        points = given[place]["metadata"]["nbgrader"].get("points", 0)
        replies.append(Reply(name, grade_id(given[place]), points, _question(given[:place]), readable(answer)))
    return replies


def _question(above: Sequence[Cell]) -> str:
    """Return the text above an answer's cell, from its last heading on."""
    texts = [text_of(cell) for cell in above[-2:] if cell["cell_type"] == "markdown" and not is_question(cell)]
    texts = [text for text in texts if not text.startswith((INSTRUCTION, tr(INSTRUCTION)))]
    return re.split(r"(?m)^(?=#+ )", texts[-1])[-1].strip() if texts else ""


def _answer(given: Sequence[Cell], place: int, cells: Sequence[Cell]) -> str:
    """If the answer's cell has lost its metadata or been deleted, the answer follows what was above it."""
    wanted, ids, texts = given[place], {cell.get("id") for cell in given} - {None}, set(map(text_of, given))

    def is_it(cell: Cell) -> bool:
        return grade_id(cell) == grade_id(wanted) or cell.get("id", "") == wanted.get("id")

    def is_given(cell: Cell) -> bool:
        return not is_it(cell) and bool(
            grade_id(cell) or str(cell.get("id")) in ids or text_of(cell) in texts - {text_of(wanted)}
        )

    if places := [n for n, cell in enumerate(cells) if is_it(cell)]:
        answer = "\n\n".join(dict.fromkeys(filter(None, (reply_at(n, cells, is_given) for n in places))))
    else:
        lead = list(map(text_of, given[max(0, place - 2) : place]))
        after = (
            n for n in range(len(lead), len(cells)) if lead and list(map(text_of, cells[n - len(lead) : n])) == lead
        )
        answer = next((reply_at(n, cells, is_given) for n in after if not is_given(cells[n])), "")
    return "" if answer == text_of(wanted).strip() else answer
