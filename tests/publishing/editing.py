"""Edits a course as an instructor would."""

import json
import re
import shlex
from contextlib import contextmanager

from nbgrader.api import Gradebook

from tests.helpers import run

GAME, FIRST = "source/hangman/4_hangman.ipynb", "source/hangman/1_is_word_guessed.ipynb"


@contextmanager
def cells_of(path):
    notebook = json.loads(path.read_bytes())
    for cell in notebook["cells"]:
        cell["source"] = "".join(cell["source"])
    yield notebook["cells"]
    path.write_text(json.dumps(notebook), encoding="utf-8")


def cell_with(cells, text):
    return next(cell for cell in cells if text in cell["source"])


def question(name, points=3):
    role = {"grade": True, "solution": True, "locked": False, "points": points, "schema_version": 3, "grade_id": name}
    return {"cell_type": "markdown", "id": name, "metadata": {"nbgrader": role}, "source": f"The answer to {name}."}


def text_of(path):
    return "\n".join("".join(cell["source"]) for cell in json.loads(path.read_bytes())["cells"])


def solutions(course, assignment="hangman"):
    cells = [
        cell for path in course.glob(f"source/{assignment}/*.ipynb") for cell in json.loads(path.read_bytes())["cells"]
    ]
    named = {cell["metadata"].get("nbgrader", {}).get("grade_id", ""): "".join(cell["source"]) for cell in cells}
    return {name.removesuffix("_answer"): source for name, source in named.items() if name.endswith("_answer")}


@contextmanager
def gradebook_of(course):
    with Gradebook(f"sqlite:///{course}/gradebook.db", "hangman_course") as gradebook:
        yield gradebook
        gradebook.db.commit()


def told(course, *arguments, **options):
    done = run("hangman-course", *arguments, cwd=course, **options)
    return done.stdout + done.stderr


def follow(course, advice):
    """Run the last command that a message advises, as it is typed there."""
    return told(course, *shlex.split(re.findall(r"`hangman-course ([^`]*)`", advice)[-1]))
