"""A made-up class, for trying the grader and for benchmarks."""

import json
from collections.abc import Iterator
from random import Random

from autograder.course.folder import Course
from autograder.course.storage import write_atomically, zipped
from autograder.grading.one_student import released_notebooks
from hangman_lib.catalogue import ASSIGNMENTS, FIRST_WEEK, part_of
from hangman_lib.source.replies import grade_id

Files = dict[str, bytes]

DEMO = ASSIGNMENTS[FIRST_WEEK]
COPIED, COPIER = 17, 22


def hand_in_for_class(course: Course, size: int, mishaps: bool = True) -> None:
    for student, files in _class_work(course, size, mishaps):
        for name, content in files.items():
            write_atomically(course.submitted(DEMO, student) / name, content)


def download_from_canvas(course: Course, size: int) -> None:
    """Write the two files that an instructor would fetch from Canvas."""
    uploads = {
        f"student{number:03}_{48000 + number}_{file_id}_{name}": content
        for number, (_, files) in enumerate(_class_work(course, size, mishaps=True), 1)
        for file_id, (name, content) in enumerate(files.items(), 9_000_000 + 100 * number)
    }
    (course.root / "submissions.zip").write_bytes(zipped(uploads))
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
        yield f"student{number:0{max(3, len(str(size)))}}", _with_mishap(files, number) if mishaps else files


def _with_mishap(files: Files, number: int) -> Files:
    match number % 30:
        case 4:
            return {name.replace(".ipynb", " (1).ipynb"): content for name, content in files.items()}
        case 8:
            return {"homework.zip": zipped({f"homework/{name}": content for name, content in files.items()})}
        case 12:
            return files | {max(files): files[max(files)][:2000]}
        case 19:
            cells = [cell for content in files.values() for cell in json.loads(content)["cells"]]
            answers = [cell["source"] for cell in cells if grade_id(cell).endswith("_answer")]
            return {f"{DEMO.name}.py": "\n\n".join(answers).encode()}
    return files
