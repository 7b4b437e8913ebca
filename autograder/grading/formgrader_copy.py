"""Rebuilds the notebooks that Formgrader shows: the course's own copy, with the student's code and our feedback."""

from collections.abc import Iterable, Sequence
from pathlib import PurePosixPath
from typing import Any

from autograder.grading.written import Reply
from autograder.intake.portable import short_hash
from autograder.intake.submission import Submission
from hangman_lib.judging.answer import Answer
from hangman_lib.reporting.display import readable
from hangman_lib.reporting.plain_text import report_text
from hangman_lib.reporting.rich_text import report_html
from hangman_lib.source.replies import Notebook, grade_id, is_question, parsed_notebook

# Formgrader finds each box for a score or a comment by its HTML id, and saves nothing if something above has that id
# too: a heading, a student's own HTML, or a part of Formgrader's page. This takes the id from all but the box.
FREE_THE_IDS = """<script>
document.addEventListener("DOMContentLoaded", () => {
  const boxes = [...document.querySelectorAll(".nbgrader_cell input.score, .nbgrader_cell textarea.comment")];
  for (const other of document.querySelectorAll("[id]")) {
    if (!boxes.includes(other) && boxes.some((box) => box.id === other.id)) other.removeAttribute("id");
  }
});
</script>"""


def with_free_ids(notebook: Notebook) -> Notebook:
    cell = {"cell_type": "markdown", "metadata": {}, "source": FREE_THE_IDS}
    has_ids = notebook.get("nbformat_minor", 0) >= 5
    return notebook | {"cells": [*notebook["cells"], cell | {"id": "for-formgrader"} if has_ids else cell]}


def graded_notebook(
    name: str, released: Notebook, answers: Sequence[Answer], replies: Sequence[Reply], submission: Submission
) -> Notebook:
    written = {reply.name: reply.answer for reply in replies if reply.notebook == name}
    by_task = {answer.report.task: answer for answer in answers}

    def filled(cell: dict[str, Any]) -> dict[str, Any]:
        if answer := by_task.get(grade_id(cell)):
            data = {"text/plain": report_text(answer.report), "text/html": report_html(answer.report)}
            return cell | {"outputs": [{"output_type": "display_data", "metadata": {}, "data": data}]}
        if answer := by_task.get(grade_id(cell).removesuffix("_answer")):
            return cell | {"source": readable(answer.text) or cell["source"]}
        if is_question(cell):
            return cell | {"source": written[grade_id(cell)] or cell["source"]}
        if grade_id(cell) and cell["metadata"]["nbgrader"].get("solution"):
            return cell | {"source": _students_cell(name, grade_id(cell), submission) or cell["source"]}
        return cell

    return released | {"cells": list(map(filled, released["cells"]))}


def replies_in(notebooks: Iterable[Notebook]) -> dict[str, str]:
    """Return a digest of each answer in graded notebooks, by its task or question."""
    replies: dict[str, str] = {}
    for cell in (cell for notebook in notebooks for cell in notebook["cells"] if grade_id(cell)):
        if cell["metadata"]["nbgrader"].get("solution"):
            name, text = grade_id(cell).removesuffix("_answer"), "".join(cell.get("source") or "")
            replies[name] = short_hash(replies.get(name, "") + text.strip(), 16)
    return replies


def _students_cell(notebook_name: str, cell_id: str, submission: Submission) -> str:
    """Return what the student wrote in an unmarked cell that the instructor added."""
    for file in sorted(submission.files, key=lambda file: PurePosixPath(file.name).name != notebook_name):
        for cell in (parsed_notebook(file.data) or {}).get("cells", []):
            if grade_id(cell) == cell_id:
                return readable("".join(cell.get("source") or ""))
    return ""
