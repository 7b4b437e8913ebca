"""`hand_in`, which bundles the saved work into one file."""

import base64
import io
import json
import sys
import zipfile
from collections.abc import Sequence
from pathlib import Path

from hangman_lib.judging.answer import VISIBLE_CASES
from hangman_lib.judging.assignment import Assignment
from hangman_lib.language import sentences, tr
from hangman_lib.notebook.output import say, show
from hangman_lib.notebook.saved_files import saved_work
from hangman_lib.notebook.saved_work import NOTHING_SAVED, questions_in, saved_reports, score_html, score_text
from hangman_lib.notebook.session import live_answer
from hangman_lib.notebook.this_course import this_course
from hangman_lib.reporting import rich_text
from hangman_lib.reporting.results import Report
from hangman_lib.running.subject import Namespace
from hangman_lib.settings import FILE
from hangman_lib.source.code import Code, named_in
from hangman_lib.source.code_file import MANIFEST


def hand_in(assignment: str | None = None) -> None:
    """Make one file to upload from your saved notebooks, and show the score that it gets.

    Without a name, it takes this folder's assignment, or else each one that you have started.
    """
    try:
        course = this_course()
    except LookupError as error:
        say(tr("Nothing was bundled."), str(error))
        return
    if assignment is not None and assignment not in course:
        known = tr("The assignments are: {names}.", names=", ".join(course.settings or course))
        say(tr("Nothing was bundled."), sentences(known, tr("Hand in any other notebooks as your teacher asks.")))
        return
    named = course.get(assignment or Path.cwd().name)
    scope, bundled = sys._getframe(1).f_globals, False
    for each in [named] if named else map(course.__getitem__, course.settings or course):
        codes = saved_work(each)
        reports = saved_reports(each, codes)
        if codes and (named or any(report.attempted for report in reports) or any(questions_in(codes).values())):
            _offer(each, codes, reports, _unsaved(reports, scope))
            bundled = True
    if not bundled:
        say(tr("Nothing was bundled."), tr(NOTHING_SAVED))


def _offer(assignment: Assignment, codes: Sequence[Code], reports: Sequence[Report], unsaved: list[str]) -> None:
    path, content = Path(f"{assignment.name}-hand-in.zip"), _bundle(assignment, codes)
    try:
        path.write_bytes(content)
        where = tr("Upload `{file}`. It is in the same folder as this notebook.", file=path)
    except OSError as error:
        where = tr(
            "`{file}` could not be saved in this folder ({error}). Download it, and upload that.",
            file=path,
            error=error.strerror,
        )
    advice = tr("Is a score lower than you expected? Save that notebook, and run this again.")
    if unsaved:
        names = ", ".join(f"`{name}`" for name in unsaved)
        advice = tr(
            "Your latest {names} is not saved, so it is not in the file. Save, and run this again.", names=names
        )
    address = f"data:application/zip;base64,{base64.b64encode(content).decode()}"
    label = rich_text.text(tr("Download it"))
    link = f'<a download="{path}" href="{address}" style="text-decoration:underline">{label}</a>.'
    questions = questions_in(codes)
    body = score_html(assignment, reports, questions) + rich_text.paragraph(f"{rich_text.text(where)} {link}")
    is_complete = all(report.attempted for report in reports) and all(questions.values())
    title = tr("Ready to hand in") if is_complete else tr("Bundled, but some tasks are empty")
    title = tr("Save first: this file is behind your work") if unsaved else title
    colour = rich_text.RED if unsaved else rich_text.BLUE
    html = rich_text.panel(colour, rich_text.text(title), body + rich_text.text(advice))
    show("\n".join([title, score_text(assignment, reports, questions), where, advice]), html)


def _bundle(assignment: Assignment, codes: Sequence[Code]) -> bytes:
    """Return a zip of the saved code, and of the data files that it names."""
    files = {code.file.name: code.file.data for code in codes}
    wanted = [*files, *(name for task in assignment.tasks for name in task.required_files)]
    files |= {name: codes[0].beside[name] for name in wanted if name in codes[0].beside}  # not a cell's older version
    source = "\n".join(cell for code in codes for cell in code.file.cells)
    data = named_in(source, (path for path in codes[0].beside if not path.endswith((".zip", FILE))))
    files |= {path: codes[0].beside.get(path, b"") for path in data}
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(MANIFEST, json.dumps({"format": 1, "assignment": assignment.name}))
        for name, content in files.items():
            archive.writestr(name, _without_outputs(content) if name.endswith(".ipynb") else content)
    return buffer.getvalue()


def _without_outputs(data: bytes) -> bytes:
    """Outputs can be huge, and one of them holds the last bundle."""
    try:
        notebook = json.loads(data)
        cells = [cell | {"outputs": []} if "outputs" in cell else cell for cell in notebook["cells"]]
    except (ValueError, KeyError, TypeError):
        return data
    notebook.get("metadata", {}).pop("widgets", None)
    return json.dumps(notebook | {"cells": cells}, indent=1).encode()


def _unsaved(reports: Sequence[Report], scope: Namespace) -> list[str]:
    answers = [(report, live_answer(report.task, scope)) for report in reports]
    return [saved.task for saved, live in answers if live.report(VISIBLE_CASES).points > saved.points]
