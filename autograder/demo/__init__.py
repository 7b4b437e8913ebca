"""A made-up class, for trying the grader and for benchmarks."""

import json
from collections.abc import Callable, Iterator
from random import Random

from autograder.course.bundles import zipped
from autograder.course.folder import Course
from autograder.demo.downloads import Files, write_download
from autograder.grading.one_student import released_notebooks
from autograder.intake.recovery import grade_id
from hangman_lib.catalogue import ASSIGNMENTS, FIRST_WEEK, part_of

DEMO = ASSIGNMENTS[FIRST_WEEK]
COPIED, COPIER = 17, 22


def hand_in_for_class(course: Course, size: int, mishaps: bool = True) -> None:
    for student, files in _class_work(course, size, mishaps):
        folder = course.submitted(DEMO, student)
        folder.mkdir(parents=True)
        for name, content in files.items():
            (folder / name).write_bytes(content)


def download_from_canvas(course: Course, size: int) -> None:
    """Write the two files that an instructor would fetch from Canvas."""
    write_download("canvas", dict(_class_work(course, size, mishaps=True)), course.root / "submissions.zip")
    rows = [f'"{number:03}, Student",{48000 + number},Section A,\n' for number in range(1, size + 1)]
    heading = f"Student,ID,Section,{DEMO.title} (5521)\n    Points Possible,,,10.00\n"
    (course.root / "gradebook.csv").write_text(heading + "".join(rows), encoding="utf-8")


def _class_work(course: Course, size: int, mishaps: bool) -> Iterator[tuple[str, Files]]:
    """Yield different answers, two fifths right. With `mishaps`, some arrive oddly and one is a copy."""
    released = released_notebooks(course, DEMO)
    for number in range(1, size + 1):
        author = COPIED if mishaps and number == COPIER else number
        written = part_of(DEMO.name, "demo").answers(Random(author), right=number % 5 in (1, 3), serial=number)
        files = {}
        for name, notebook in released.items():
            cells = [cell | {"source": written.get(grade_id(cell), cell["source"])} for cell in notebook["cells"]]
            files[name] = json.dumps(notebook | {"cells": cells}, indent=1).encode()
        mishap = MISHAPS.get(number % 30) if mishaps else None
        yield f"student{number:0{max(3, len(str(size)))}}", mishap(files) if mishap else files


def _renamed(files: Files) -> Files:
    return {name.replace(".ipynb", " (1).ipynb"): content for name, content in files.items()}


def _zipped(files: Files) -> Files:
    return {"homework.zip": zipped({f"homework/{name}": content for name, content in files.items()})}


def _as_script(files: Files) -> Files:
    cells = [cell for content in files.values() for cell in json.loads(content)["cells"]]
    return {
        f"{DEMO.name}.py": "\n\n".join(cell["source"] for cell in cells if grade_id(cell).endswith("_answer")).encode()
    }


def _cut_short(files: Files) -> Files:
    return files | {max(files): files[max(files)][:2000]}


MISHAPS: dict[int, Callable[[Files], Files]] = {4: _renamed, 8: _zipped, 12: _cut_short, 19: _as_script}
