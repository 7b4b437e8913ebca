"""The zip that students get."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

import hangman_lib
from autograder import lessons
from autograder.course.bundles import package_files, zipped
from autograder.course.errors import CourseError
from autograder.course.folder import Course
from autograder.grading.one_student import released_notebooks
from autograder.intake.recovery import INSTALL_NOTE, Notebook
from autograder.reports.pages import render
from hangman_lib.judging.task import Assignment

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


def release_zip(course: Course | None, assignments: Sequence[Assignment], package_url: str | None = None) -> bytes:
    """Return the course's released notebooks, or without a course the standard ones, with all that they need."""
    built = lessons.notebooks()
    notebooks: dict[Path, Notebook] = {path: notebook for path, notebook in built.items() if path.parent == Path()}
    files = package_files(hangman_lib) | {"START.html": render("start.html", assignments=assignments).encode()}
    for assignment in assignments:
        standard = {path.name: notebook for path, notebook in built.items() if path.parent.name == assignment.name}
        own = released_notebooks(course, assignment) if course else standard
        notebooks |= {Path(assignment.name, name): notebook for name, notebook in own.items()}
        files[f"{assignment.name}/hangman_lib.py"] = FINDER.encode()
    if package_url:
        notebooks = {path: _with_install_cell(notebook, package_url) for path, notebook in notebooks.items()}
    files |= {path.as_posix(): json.dumps(notebook, indent=1).encode() for path, notebook in notebooks.items()}
    return zipped({f"{FOLDER}/{name}": content for name, content in sorted(files.items())})


def _with_install_cell(notebook: Notebook, package_url: str) -> Notebook:
    if not re.fullmatch(r"[a-z+]+://[\w+:/.@#=%~?&-]+", package_url):  # nothing that a shell or IPython would expand
        raise CourseError(f"{package_url!r} is not a package's URL, such as git+https://github.com/OWNER/REPO.")
    source = f'{INSTALL_NOTE}\n%pip install -q "{package_url}"'
    cell: dict[str, object] = {
        "cell_type": "code",
        "id": "install",
        "metadata": {},
        "execution_count": None,
        "outputs": [],
        "source": source,
    }
    return notebook | {"cells": [cell, *notebook["cells"]]}
