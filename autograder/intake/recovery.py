"""Tells the instructor what was unusual about a submission that was graded all the same."""

import codecs
import re
from collections.abc import Iterator, Sequence
from importlib.util import find_spec
from pathlib import PurePosixPath

from autograder.intake.archives import MB
from autograder.intake.submission import Submission
from hangman_lib.judging.answer import Answer
from hangman_lib.running.world.blanks import REPLACED
from hangman_lib.source.code import Code
from hangman_lib.source.code_file import CodeFile
from hangman_lib.source.program import TIME
from hangman_lib.source.replies import Notebook, grade_id, parsed_notebook, text_of
from hangman_lib.source.statements import MAGIC, Kind

INSTALLS_OURS = re.compile(r'(?m)^%pip install -q "[a-z+]+://')  # `release` can add this cell, so it is no oddity
USUAL_KERNELS = ("python3", "python")  # the second is JupyterLite's
REPLACED_CALLS = re.compile(r"\b(sleep|clear_output|os\.system|exit|quit|stderr)\b[(.)]")


def notes_on(submission: Submission, answers: Sequence[Answer], released: dict[str, Notebook]) -> Iterator[str]:
    """Yield a sentence for each thing that was recovered. `released` holds the course's notebooks by file name."""
    folders = ["", *(f"{each}/" for each in submission.hand_ins)]
    places = {folder + name: each for name, each in released.items() for folder in folders}
    in_cells = [each for each in answers if not (each.program and each.program.is_a_project)]
    if strays := [a.file for a in in_cells if a.file and a.report.task not in graded_ids(places.get(a.file))]:
        yield f"Answers were found in {', '.join(dict.fromkeys(strays))}."
    for answer in answers:
        task = answer.report.task
        if answer.versions > 1:
            yield f"{task} came in {answer.versions} versions; that in {answer.file} scores highest, and counts."
        if calls := sorted(set(REPLACED_CALLS.findall(answer.text))):
            yield f"{task} uses {', '.join(calls)}, which was made harmless."
        if absent := _not_installed(answer.text, submission):
            yield f"{task} imports {', '.join(absent)}, which is not installed. If it matters, install it and regrade."
    tasks = {answer.report.task for answer in answers}
    games = {answer.report.task for answer in answers if answer.program and TIME in answer.program.stand_ins}
    scripts = [
        answer.text for answer in answers if answer.program and (answer not in in_cells or not answer.program.name)
    ]
    for file in submission.files:
        course_copy = released.get(PurePosixPath(file.name).name)
        oddities = [*_about_saving(file, course_copy), *_about_code(file, tasks, games, course_copy, scripts)]
        if oddities:
            yield f"{file.name} {', and '.join(oddities)}."
    if all(answer.report.attempted for answer in answers):
        yield from submission.blank
    if submission.unused:
        yield f"Not read, as they hold no code: {', '.join(submission.unused[:10])}."


def _not_installed(code: str, submission: Submission) -> list[str]:
    paths = (path for file in submission.files for path in (file.name, *Code(file).written))
    at_hand = {part for path in paths for part in PurePosixPath(path).with_suffix("").parts} | REPLACED
    imported = set(re.findall(r"(?m)^\s*(?:import|from) ([A-Za-z]\w*)", code)) - at_hand
    return sorted(module for module in imported if not find_spec(module))


def graded_ids(notebook: Notebook | None) -> list[str]:
    return [name for cell in (notebook or {}).get("cells", []) if (name := grade_id(cell))]


def _shape(notebook: Notebook) -> list[tuple[str, object]]:
    cells = [cell for cell in notebook["cells"] if not INSTALLS_OURS.search(text_of(cell))]
    return [(grade_id(cell), cell.get("cell_type")) for cell in cells]


def _about_saving(file: CodeFile, course_copy: Notebook | None) -> Iterator[str]:
    data = file.data
    if not file.encoding.startswith("utf-8"):
        yield f"was read as {file.encoding}"
    if data.startswith(codecs.BOM_UTF8):
        yield "has a byte-order mark"
    if len(data) > MB:
        yield f"is {len(data) / MB:.0f} MB with its saved output"
    if course_copy and (notebook := parsed_notebook(data)):
        if not graded_ids(notebook):
            yield "has lost its nbgrader metadata"
        elif _shape(notebook) != _shape(course_copy):
            yield "has cells added, deleted, moved or retyped"
        match notebook:
            case {"metadata": {"kernelspec": {"name": name}}} if name not in USUAL_KERNELS:
                yield "names another kernel"
        if notebook.get("nbformat_minor") != course_copy["nbformat_minor"]:
            yield "is in another version of the notebook format"


def _about_code(
    file: CodeFile, tasks: set[str], games: set[str], course_copy: Notebook | None, scripts: Sequence[str]
) -> Iterator[str]:
    given = {"".join(cell["source"]) for cell in (course_copy or {}).get("cells", [])}
    own = [each for each in file.statements if each.cell not in given and not INSTALLS_OURS.search(each.cell)]
    if any(statement.problem and not statement.binds & tasks for statement in own):
        yield "has a syntax error outside the answers"
    if any(MAGIC.search(cell) for cell in file.cells if cell not in given and not INSTALLS_OURS.search(cell)):
        yield "has magics or shell lines, which were dropped"
    loose = [each for each in own if not any(each.cell in script for script in scripts)]
    actions = [statement for statement in loose if statement.kind in (Kind.OTHER, Kind.ASSIGNMENT)]
    if any(statement.reads & {"input", *games} or "while" in statement.text for statement in actions):
        yield "has a game, an input or a loop left at the top level"
