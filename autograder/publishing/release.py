"""The zip that students get."""

import json
import re
from collections.abc import Sequence

import hangman_lib
from autograder.course.builds import files_in
from autograder.course.bundles import package_files, zipped
from autograder.course.errors import CourseError
from autograder.course.folder import Course
from autograder.grading.one_student import released_notebooks
from autograder.intake.recovery import INSTALL_NOTE, Notebook
from autograder.publishing.notebooks import front_pages, notebooks_of
from autograder.reports.pages import render
from hangman_lib.judging.task import Assignment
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


def release_zip(course: Course | None, assignments: Sequence[Assignment], package_url: str | None = None) -> bytes:
    """Return the course's released notebooks, or without a course the standard ones, with all that they need."""
    files = package_files(hangman_lib) | {"START.html": render("start.html", assignments=assignments).encode()}
    weeks = [
        (each, released_notebooks(course, each) if course else notebooks_of(each, Settings())) for each in assignments
    ]
    notebooks: dict[str, Notebook] = dict(front_pages(weeks))
    carried: dict[str, dict[str, bytes]] = {}  # what a notebook in each folder needs beside it
    for assignment, own in weeks:
        name = assignment.name
        beside = files_in(course.release(name)) if course else {FILE: Settings().as_file(name)}
        carried[name] = {file: data for file, data in beside.items() if file not in own}
        notebooks |= {f"{name}/{file}": notebook for file, notebook in own.items()}
        files |= {f"{name}/{file}": data for file, data in carried[name].items()}
        files[f"{name}/hangman_lib.py"] = FINDER.encode()
    for path, notebook in notebooks.items() if package_url else ():
        settings = carried.get(path.partition("/")[0], carried[assignments[0].name])[FILE]
        notebooks[path] = _with_install_cell(notebook, package_url or "", settings)
    files |= {path: json.dumps(notebook, indent=1).encode() for path, notebook in notebooks.items()}
    return zipped({f"{FOLDER}/{name}": content for name, content in sorted(files.items())})


def _with_install_cell(notebook: Notebook, package_url: str, settings: bytes) -> Notebook:
    if not re.fullmatch(r"[a-z+]+://[\w+:/.@#=%~?&-]+", package_url):  # nothing that a shell or IPython would expand
        raise CourseError(f"{package_url!r} is not a package's URL, such as git+https://github.com/OWNER/REPO.")
    source = f'{INSTALL_NOTE}\n%pip install -q "{package_url}"'
    if Settings.of(json.loads(settings)) != Settings():
        source += "\n\n# Colab opens a notebook without its folder, so this puts your course's settings beside it.\n"
        source += f'with open("{FILE}", "wb") as file:\n    file.write({settings!r})'
    cell: dict[str, object] = {
        "cell_type": "code",
        "id": "install",
        "metadata": {},
        "execution_count": None,
        "outputs": [],
        "source": source,
    }
    return notebook | {"cells": [cell, *notebook["cells"]]}
