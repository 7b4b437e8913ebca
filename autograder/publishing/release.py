"""The zip that students get."""

import base64
import json
import re
from collections.abc import Sequence
from typing import Any

from nbformat.v4 import new_code_cell

from autograder.course.builds import taught_in
from autograder.course.errors import CourseError
from autograder.course.folder import Course
from autograder.course.plain import PlainAssignment
from autograder.course.settings_file import course_language, course_name
from autograder.course.storage import files_in, zipped
from autograder.grading.one_student import released_notebooks
from autograder.publishing.lesson_text import templated
from autograder.publishing.notebooks import as_file, front_pages, notebooks_of
from autograder.publishing.servers import lab_files, voila_files
from autograder.publishing.withholding import for_students, library_files
from autograder.reports.pages import render
from hangman_lib.catalogue import OURS
from hangman_lib.judging.assignment import Assignment
from hangman_lib.language import speaking, spoken
from hangman_lib.settings import FILE, Settings

FOLDER = "hangman-course"
USUAL = Settings(model_answers=False)  # as in a course that has set nothing


def students_files(course: Course | None, assignments: Sequence[Assignment]) -> dict[str, bytes]:
    """Return the course's released files, or without a course the usual ones, and the pages that lead to them."""
    weeks: list[tuple[Assignment, Any]] = [
        (each, released_notebooks(course, each) if course else notebooks_of(each, USUAL)) for each in assignments
    ]
    with speaking(course_language(course)):
        pages = front_pages(weeks, course_name(course), has_games(course, assignments))
    files = {name: as_file(notebook) for name, notebook in pages.items()}
    for assignment, notebooks in weeks:
        own = files_in(course.release(assignment.name)) if course else {n: as_file(x) for n, x in notebooks.items()}
        if not isinstance(assignment, PlainAssignment) and FILE not in own:
            own[FILE] = for_students(assignment, USUAL).as_file(assignment.name)
        files |= {f"{assignment.name}/{name}": content for name, content in own.items()}
    return files


def release_zip(
    course: Course | None, assignments: Sequence[Assignment], model_answers: bool, package_url: str | None
) -> bytes:
    with speaking(course_language(course)):
        files = _all_files(course, assignments, model_answers, package_url)
    return zipped({f"{folder_name(course)}/{name}": content for name, content in sorted(files.items())})


def _all_files(
    course: Course | None, assignments: Sequence[Assignment], model_answers: bool, package_url: str | None
) -> dict[str, bytes]:
    files = students_files(course, assignments)
    ours = [each.name for each in assignments if not isinstance(each, PlainAssignment)]
    if package_url and ours:
        notebooks = [
            path for path in files if path.endswith(".ipynb") and ("/" not in path or path.partition("/")[0] in ours)
        ]
        for path in notebooks:
            folder = f"{path.partition('/')[0] if '/' in path else ours[0]}/"
            beside = [name for name in files if name.startswith(folder) and name not in notebooks]
            cell = _install_cell(package_url, {name.removeprefix(folder): files[name] for name in beside})
            notebook = json.loads(files[path])
            files[path] = json.dumps(notebook | {"cells": [cell, *notebook["cells"]]}, indent=1).encode()
    files |= {f"{name}/hangman_lib.py": templated("hangman_lib.py").encode() for name in ours}
    files |= library_files(model_answers, spoken()) if ours else {}
    files |= lab_files() if ours else {}
    files |= voila_files() if "play.ipynb" in files else {}
    kinds = {"has_checks": bool(ours), "has_plain": len(ours) < len(assignments)}
    files["START.html"] = render("start.html", name=course_name(course), assignments=assignments, **kinds).encode()
    return files


def folder_name(course: Course | None) -> str:
    return "-".join(re.findall(r"\w+", course_name(course).lower()))[:60] or FOLDER


def has_games(course: Course | None, assignments: Sequence[Assignment]) -> bool:
    return not OURS.keys().isdisjoint([*taught_in(course), *(each.name for each in assignments)])


def _install_cell(package_url: str, beside: dict[str, bytes]) -> Any:
    if not re.fullmatch(r"[a-z+]+://[\w+:/.@#=%~?&-]+", package_url):  # nothing that a shell or IPython would expand
        raise CourseError(f"{package_url!r} is not a package's URL, such as git+https://github.com/OWNER/REPO.")
    is_usual = len(beside) == 1 and Settings.of(json.loads(beside[FILE])) == Settings()
    packed = "" if is_usual else base64.b64encode(zipped(beside)).decode()
    source = templated("install.py", url=package_url, files=packed)
    return new_code_cell(source.strip(), id="install")
