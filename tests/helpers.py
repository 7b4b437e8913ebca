"""Shorthands that the tests share."""

import csv
import io
import json
import os
import subprocess
import sys
import textwrap
from contextlib import chdir
from pathlib import Path
from unittest.mock import patch

import pytest

from hangman_lib.catalogue import ASSIGNMENTS
from hangman_lib.judging.answer import VISIBLE_CASES
from hangman_lib.judging.judge import best_answer
from hangman_lib.reporting.plain_text import report_text
from hangman_lib.source.code import codes_of
from hangman_lib.source.code_file import CodeFile
from hangman_lib.source.replies import grade_id

ROOT = Path(__file__).parent.parent
LEARNERS = ROOT / "tests" / "learners"
BIN = Path(sys.executable).parent
find_task = ASSIGNMENTS.find
TASKS = [task for assignment in ASSIGNMENTS.values() for task in assignment.tasks]


def model(name):
    return find_task(name)[1].answer_text(solved=True) + "\n"


def as_script(name):
    """Return the body of a model answer, at the left edge."""
    return textwrap.dedent(model(name).partition("SOLUTION\n")[2].partition("    ### END")[0])


def stub(name):
    return find_task(name)[1].answer_text(solved=False) + "\n"


def changed(source, *replacements):
    """Return `source` with each old text replaced by the new text that follows it."""
    for old, new in zip(replacements[::2], replacements[1::2], strict=True):
        assert old in source, old
        source = source.replace(old, new)
    return source


def judged(name, *cells, seed=VISIBLE_CASES):
    file = CodeFile("work.ipynb", tuple(map(textwrap.dedent, cells)))
    return best_answer(*find_task(name), codes_of([file]), seed).report


def told(name, *cells):
    return report_text(judged(name, *cells))


def failed(report):
    return {result.id for result in report.failures}


def unmet(report):
    return {result.id for result in report.results if result.state != "passed"}


def notebook(*cells):
    """Return the text of a bare notebook with these code cells."""
    cells = [{"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None, "source": c} for c in cells]
    return json.dumps({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 0})


def answered(path, answers):
    """Return the text of a released notebook with its stubs replaced, by task name."""
    content = json.loads(path.read_text(encoding="utf-8"))
    for cell in content["cells"]:
        name = grade_id(cell)
        if name.endswith("_answer"):
            cell["source"] = answers.get(name.removesuffix("_answer"), cell["source"])
    return json.dumps(content)


def submit(course, student, answers, assignment="hangman"):
    """Hand in the released notebooks with these answers, and return their folder."""
    folder = course / "submitted" / student / assignment
    folder.mkdir(parents=True, exist_ok=True)
    for path in (course / "release" / assignment).glob("*.ipynb"):
        (folder / path.name).write_text(answered(path, answers), encoding="utf-8")
    return folder


def models(assignment="hangman"):
    return {task.name: model(task.name) for task in ASSIGNMENTS[assignment].tasks}


def run(command, *arguments, cwd=None, ok=True, env=None, input=""):
    """Run a command. Ours is called in this process, unless it is given an environment."""
    environment = {**os.environ, "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}", "COLUMNS": "200", **(env or {})}
    line = [BIN / command, *map(str, arguments)]
    if command == "hangman-course" and env is None:
        done = _called(line, cwd, environment, input)
    else:
        done = subprocess.run(line, cwd=cwd, env=environment, input=input, capture_output=True, text=True, timeout=600)
    assert (done.returncode == 0) == ok, done.stdout + done.stderr
    return done


def _called(line, cwd, environment, typed):
    from autograder.commands import run

    streams = {name: io.TextIOWrapper(io.BytesIO(), "utf-8") for name in ("stdout", "stderr")}
    with (
        chdir(cwd or "."),
        patch.dict(os.environ, environment),
        patch.multiple(sys, argv=list(map(str, line)), stdin=io.StringIO(typed), **streams),
        pytest.raises(SystemExit) as ending,
    ):
        run()
    status = ending.value.code or 0
    if isinstance(status, str):
        print(status, file=streams["stderr"])
    return subprocess.CompletedProcess(line, status, *(each.detach().getvalue().decode() for each in streams.values()))


def rows(path, key="student_id"):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return {row[key] if key else number: row for number, row in enumerate(csv.DictReader(file))}


def graded(course, *arguments, assignment="hangman", **options):
    """Grade a course, and return the rows of its export."""
    run("hangman-course", "grade", assignment, *arguments, "--course", course, **options)
    return exported(course, assignment)


def exported(course, assignment="hangman"):
    run("hangman-course", "export", assignment, "--course", course, "--out", course / "out.csv")
    return rows(course / "out.csv")


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
