"""A made-up class, for trying the grader and for benchmarks."""

import io
import json
import zipfile
from collections.abc import Callable
from random import Random

from autograder.course import Course
from autograder.demo.programs import answers
from autograder.intake.recovery import grade_id
from autograder.marking import released_notebooks
from hangman_lib.tasks import ASSIGNMENTS

Files = dict[str, bytes]


def hand_in_for_class(course: Course, size: int, mishaps: bool = True) -> None:
    """Fill submitted/ with different Hangman answers, two fifths of them right. With `mishaps`, some arrive oddly."""
    assignment = ASSIGNMENTS["hangman"]
    released = released_notebooks(course, assignment)
    for number in range(1, size + 1):
        written = answers(Random(number), right=number % 5 in (1, 3), serial=number)
        files = {}
        for name, notebook in released.items():
            cells = [cell | {"source": written.get(grade_id(cell), cell["source"])} for cell in notebook["cells"]]
            files[name] = json.dumps(notebook | {"cells": cells}, indent=1).encode()
        if mishaps and number % 30 in MISHAPS:
            files = MISHAPS[number % 30](files)
        folder = course.submitted(assignment, f"student{number:0{max(3, len(str(size)))}}")
        folder.mkdir(parents=True)
        for name, content in files.items():
            (folder / name).write_bytes(content)


def _renamed(files: Files) -> Files:
    return {name.replace(".ipynb", " (1).ipynb"): content for name, content in files.items()}


def _zipped(files: Files) -> Files:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(f"homework/{name}", content)
    return {"homework.zip": buffer.getvalue()}


def _as_script(files: Files) -> Files:
    cells = [cell for content in files.values() for cell in json.loads(content)["cells"]]
    return {"hangman.py": "\n\n".join(cell["source"] for cell in cells if grade_id(cell).endswith("_answer")).encode()}


def _cut_short(files: Files) -> Files:
    return files | {max(files): files[max(files)][:2000]}


MISHAPS: dict[int, Callable[[Files], Files]] = {4: _renamed, 8: _zipped, 12: _cut_short, 19: _as_script}
