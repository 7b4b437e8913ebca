"""Makes an assignment's notebooks, and the pages that lead to them, from the lessons."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote

import jupytext
import nbformat
from nbformat import NotebookNode

from autograder.course.plain import PlainAssignment
from autograder.course.storage import files_in
from autograder.course.task_files import TEMPLATE, in_name_order, lessons_in
from autograder.publishing.lesson_text import lesson_text, templated
from hangman_lib.catalogue import OUR_FOLDER, OURS, rules_for
from hangman_lib.judging.assignment import Assignment
from hangman_lib.language import ENGLISH, speaking, tr
from hangman_lib.settings import Settings
from hangman_lib.source.answer_cells import our_cell_id
from hangman_lib.source.replies import Notebook, grade_id, id_for, points_of

Notebooks = dict[str, NotebookNode]  # by file name

METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
    "hangman_course": {"format": 1},
}
HEADINGS = (r"(?m)^#{1,6} +(?P<text>.+?)(?=[ #]*$)", r"(?m)^(?P<text>.+?)(?= *\n[=-]+ *$)")
UNSEEN = " <!-- -->"  # changes a heading's id, and not its looks


def notebooks_of(assignment: Assignment, settings: Settings, hidden_cases: str | None = None) -> Notebooks:
    """Return the learner's copies, or with `hidden_cases` the solved ones. A lesson with no task left is left out."""
    with speaking(assignment.language):
        return _finished(_drafts(assignment, settings), assignment, settings, hidden_cases)


def _finished(drafts: Notebooks, assignment: Assignment, settings: Settings, hidden_cases: str | None) -> Notebooks:
    for name, following in zip(drafts, [*list(drafts)[1:], ""], strict=False):
        title = _title(drafts[following], following) if following else ""
        ending = _read(templated("ending.md", file=link_to(following), title=title, name=assignment.name))
        drafts[name].cells += ending.cells
        for cell in drafts[name].cells:
            _fill(cell, assignment, settings, hidden_cases)
        _with_ids(name, drafts[name])
        _set_headings_apart(drafts[name])
    return drafts


def _set_headings_apart(notebook: NotebookNode) -> None:
    """Formgrader gives a heading its text as an HTML id, and saves nothing in a box that has the same id.

    Our own copies for Formgrader mend that by themselves. This is for those that stock nbgrader makes.
    """
    names = {grade_id(cell) for cell in notebook.cells if grade_id(cell)}
    taken = names | {f"{name}-comment" for name in names}

    def set_apart(heading: re.Match[str]) -> str:
        return heading[0] + UNSEEN * (re.sub("[`*]", "", heading["text"]).replace(" ", "-") in taken)

    for cell in (each for each in notebook.cells if each.cell_type == "markdown"):
        for pattern in HEADINGS:
            cell.source = re.sub(pattern, set_apart, cell.source)


def _drafts(assignment: Assignment, settings: Settings) -> Notebooks:
    """Return each lesson with its tasks' cells in place of the author's, unless it has placed them itself."""
    folder = OUR_FOLDER / assignment.name if assignment.name in OURS else settings.folder
    files = {name: data for name, data in files_in(folder).items() if settings.files or name.endswith(TEMPLATE)}
    drafts, tasks = {}, iter(assignment.all_tasks)
    for lesson in lessons_in(f"assignments/{assignment.name}", files, partial(lesson_text, assignment, settings)):
        notebook = _read("")
        notebook.cells, here = [], set[str]()
        placed = {cell.metadata.get("answer") for cell in lesson.cells if cell}
        for cell in lesson.cells:
            if cell is not None:
                pictures = {"attachments": cell["attachments"]} if cell.get("attachments") else {}
                notebook.cells.append(getattr(nbformat.v4, f"new_{cell.cell_type}_cell")(cell.source, **pictures))
                notebook.cells[-1].metadata = cell.metadata
            elif (task := next(tasks)).max_points:
                earlier = [each.name for _, each in assignment.before(task) if each.name not in here]
                notebook.cells += [] if task.name in placed else _read(task.cells(earlier)).cells
                here.add(task.name)
        if here or not lesson.tasks:
            drafts[lesson.name] = notebook
    return drafts


def front_pages(
    weeks: Sequence[tuple[Assignment, Mapping[str, Notebook]]], course: str = "", has_games: bool = True
) -> Notebooks:
    """Return the start page for these assignments, as their notebooks stand, and with games their page and warm-up."""

    def row(assignment: Assignment, name: str, notebook: Notebook) -> dict[str, object]:
        lesson = (OUR_FOLDER / assignment.name / name).with_suffix(f".md{TEMPLATE}")
        summary = lesson.is_file() and re.search(r"{# (.*) #}", lesson.read_text(encoding="utf-8"))
        return {
            "title": _title(notebook, name),
            "link": f"{assignment.name}/{link_to(name)}",
            "summary": tr(summary[1]) if summary else "",
            "points": sum(map(points_of, notebook["cells"])),
        }

    tables = [(each, [row(each, name, own[name]) for name in sorted(own, key=in_name_order)]) for each, own in weeks]
    has_checks = not all(isinstance(each, PlainAssignment) for each, _ in weeks)
    values: dict[str, Any] = {
        "weeks": tables,
        "course": re.sub(r"([\\`*_<>$[\]])", r"\\\1", course),
        "has_games": has_games,
        "has_checks": has_checks,
    }
    pages = {
        f"{name}.ipynb": _with_ids(f"{name}.ipynb", _read(templated(f"{name}.md", OUR_FOLDER, **values)), has_checks)
        for name in ("start_here", *("play", "warm_up") * has_games)
    }
    if play := pages.get("play.ipynb"):
        play.metadata["title"] = _title(play, "play.ipynb")  # for Voilà's page
    return pages


def as_file(notebook: NotebookNode) -> bytes:
    return str(nbformat.writes(notebook) + "\n").encode()


def cell_ids(notebook_name: str, cells: Iterable[NotebookNode]) -> list[str]:
    """Name each cell by its heading and its place under it, which most changes to a lesson leave as they were."""
    ids, heading, seen = [], "", Counter[tuple[str, str]]()
    for cell in cells:
        if cell.cell_type == "markdown":
            heading = ["", heading, *re.findall(r"(?m)^##+ (.*)", cell.source)][-1]
        seen[heading, cell.cell_type] += not grade_id(cell)
        place = grade_id(cell) or f"{notebook_name} {heading} {cell.cell_type} {seen[heading, cell.cell_type]}"
        ids.append(our_cell_id(place))
    return ids


def _read(text: str) -> NotebookNode:
    notebook: NotebookNode = jupytext.reads(text, fmt="md")
    notebook.metadata = nbformat.from_dict(METADATA)
    return notebook


def _title(notebook: Notebook, name: str) -> str:
    """Return the notebook's first heading, as the text of a link."""
    text = "\n".join("".join(cell["source"]) for cell in notebook["cells"] if cell["cell_type"] == "markdown")
    return re.sub(
        r"[|\[\]]", r"\\\g<0>", next(iter(re.findall(r"(?m)^# +(.*)", text.replace(UNSEEN, ""))), Path(name).stem)
    )


def link_to(name: str) -> str:
    return re.sub(r"[ ()#%?]", lambda character: quote(character[0]), name)


def _with_ids(name: str, notebook: NotebookNode, has_library: bool = True) -> NotebookNode:
    for cell in [each for each in notebook.cells if each.cell_type == "code" and not each.source.startswith("%%")][:1]:
        if has_library and "hangman_lib" not in cell.source:
            why = tr("stops a cell that prints without end")
            cell.source = f"import hangman_lib  # {why}\n\n{cell.source}"
    for cell, id_ in zip(notebook.cells, cell_ids(name, notebook.cells), strict=True):
        cell.id = id_
        if cell.cell_type == "code" and "hangman_lib." in cell.source and "import hangman_lib" not in cell.source:
            cell.source = f"import hangman_lib\n\n{cell.source}"  # any cell may be the first that is run
    return notebook


def _fill(cell: NotebookNode, assignment: Assignment, settings: Settings, hidden_cases: str | None) -> None:
    tasks = {task.name: task for task in assignment.all_tasks}
    marks, cell.metadata = cell.metadata, {}
    if "answer" in marks:
        cell.source = tasks[marks["answer"]].answer_text(solved=hidden_cases is not None)
        cell.metadata = _for_nbgrader(f"{marks['answer']}_answer", solution=True)
    elif name := marks.get("check"):
        cell.source = _check_source(name, _for_check(assignment.name, name, settings), hidden_cases)
        cell.metadata = _for_nbgrader(name, grade=True, locked=True, points=tasks[name].max_points)
    elif "hint" in marks:
        cell.source = f'# hangman_lib.hint("{marks["hint"]}")'
    elif name := marks.get("question"):
        cell.source = tasks[name].answer_text(solved=hidden_cases is not None)
        cell.metadata = _for_nbgrader(name, grade=True, solution=True, points=tasks[name].max_points)


def _for_check(assignment: str, task: str, settings: Settings) -> dict[str, Any]:
    """Return the little that one task's check needs, for a notebook that has been parted from its settings file."""
    own = rules_for(assignment)
    rules = {name: value for name, value in settings.rules.items() if name in own and value != own[name].usual}
    points = {key: worth for key, worth in settings.points.items() if key.partition(".")[0] == task}
    tables: dict[str, Any] = {name: table for name, table in (("rules", rules), ("points", points)) if table}
    tables |= {} if settings.language == ENGLISH.code else {"language": settings.language}
    return tables if settings.show_mends else tables | {"show_mends": 0}


def _check_source(task: str, settings: Mapping[str, Any], hidden_cases: str | None) -> str:
    # The task is named in quotes, so that a cell that was never run gets advice and not a NameError.
    call = f'hangman_lib.check("{task}"' + (f", settings={json.dumps(settings)}" if settings else "")
    hidden = f'\n### BEGIN HIDDEN TESTS\n{call}, cases="{hidden_cases}")\n### END HIDDEN TESTS'
    return f"import hangman_lib\n\n{call})" + ("" if hidden_cases is None else hidden)


def _for_nbgrader(grade_id: str, **role: object) -> dict[str, object]:
    fields = {"grade": False, "solution": False, "locked": False, "task": False, "schema_version": 3}
    editable = {"editable": False} if role.get("locked") else {}
    return {"deletable": False, **editable, "nbgrader": {**fields, **role, "grade_id": id_for(grade_id)}}
