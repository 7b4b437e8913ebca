"""The zip that students get."""

import base64
import json
import re
from collections.abc import Sequence

from autograder.course.builds import files_in
from autograder.course.bundles import zipped
from autograder.course.errors import CourseError
from autograder.course.folder import Course
from autograder.grading.one_student import released_notebooks
from autograder.intake.recovery import INSTALL_NOTE, Notebook
from autograder.publishing.notebooks import as_file, front_pages, notebooks_of
from autograder.publishing.withholding import library_files
from autograder.reports.pages import render
from hangman_lib.judging.assignment import Assignment
from hangman_lib.settings import FILE, Settings

FOLDER = "hangman-course"
# A notebook's Python looks for modules in the notebook's own folder, and not in the one above.
FINDER = '''"""Lets the notebooks in this folder use the hangman_lib folder above it. Leave this file where it is."""

import importlib
import sys
from pathlib import Path

above = Path(__file__).resolve().parent.parent
if not (above / "hangman_lib").is_dir():
    raise ImportError(f"The folder hangman_lib is missing from {above}. Unpack the whole zip, and keep it together.")
sys.path.insert(0, str(above))
del sys.modules[__name__]
importlib.import_module(__name__)
'''
UNPACK = """

# Colab opens a notebook without its folder, so this unpacks your course's settings and data beside it.
import base64, io, zipfile
zipfile.ZipFile(io.BytesIO(base64.b64decode("{}"))).extractall()"""


def students_files(course: Course | None, assignments: Sequence[Assignment]) -> dict[str, bytes]:
    """Return the course's released files, or without a course the usual ones, and the pages that lead to them."""
    weeks = [
        (each, released_notebooks(course, each) if course else notebooks_of(each, Settings())) for each in assignments
    ]
    files = {name: as_file(notebook) for name, notebook in front_pages(weeks).items()}
    for assignment, notebooks in weeks:
        own = (
            files_in(course.release(assignment.name))
            if course
            else {name: json.dumps(each, indent=1).encode() for name, each in notebooks.items()}
        )
        own.setdefault(FILE, Settings().as_file(assignment.name))
        files |= {f"{assignment.name}/{name}": content for name, content in own.items()}
    return files


def release_zip(
    course: Course | None, assignments: Sequence[Assignment], model_answers: bool, package_url: str | None
) -> bytes:
    files = students_files(course, assignments)
    for path in [path for path in files if path.endswith(".ipynb") and package_url]:
        folder = f"{path.partition('/')[0] if '/' in path else assignments[0].name}/"
        beside = {
            name.removeprefix(folder): files[name]
            for name in files
            if name.startswith(folder) and not name.endswith(".ipynb")
        }
        files[path] = json.dumps(
            _with_install_cell(json.loads(files[path]), package_url or "", beside), indent=1
        ).encode()
    files |= {f"{assignment.name}/hangman_lib.py": FINDER.encode() for assignment in assignments}
    files |= library_files(model_answers) | {"START.html": render("start.html", assignments=assignments).encode()}
    return zipped({f"{FOLDER}/{name}": content for name, content in sorted(files.items())})


def _with_install_cell(notebook: Notebook, package_url: str, beside: dict[str, bytes]) -> Notebook:
    if not re.fullmatch(r"[a-z+]+://[\w+:/.@#=%~?&-]+", package_url):  # nothing that a shell or IPython would expand
        raise CourseError(f"{package_url!r} is not a package's URL, such as git+https://github.com/OWNER/REPO.")
    source = f'{INSTALL_NOTE}\n%pip install -q "{package_url}"'
    if len(beside) > 1 or Settings.of(json.loads(beside[FILE])) != Settings():
        source += UNPACK.format(base64.b64encode(zipped(beside)).decode())
    cell: dict[str, object] = {
        "cell_type": "code",
        "id": "install",
        "metadata": {},
        "execution_count": None,
        "outputs": [],
        "source": source,
    }
    return notebook | {"cells": [cell, *notebook["cells"]]}
