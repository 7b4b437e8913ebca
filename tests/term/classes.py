"""Shorthands for a class whose scores are given."""

import csv
import io
import json
import zipfile

from tests.helpers import run
from tests.plain.courses import hand_in


def ours(course, *arguments, **options):
    return run("hangman-course", *arguments, cwd=course, **options)


def earning(course, **by_assignment):
    for name, scores in by_assignment.items():
        for student, points in scores.items():
            hand_in(course, student, {"n": f"n = {points}"}, name)
    return ours(course, "grade", "--all")


def downloaded(course, name, files):
    """Grade a zip in which each of these files earns these points."""
    notebook = json.loads((course / "release" / name / "work.ipynb").read_bytes())
    with zipfile.ZipFile(course / "download.zip", "w") as download:
        for file, points in files.items():
            notebook["cells"][0]["source"] = f"n = {points}"
            download.writestr(file, json.dumps(notebook))
    return ours(course, "grade", name, "download.zip")


def table(course, *arguments):
    rows = csv.DictReader(io.StringIO(ours(course, "export", *arguments or ["--all"]).stdout))
    return {row.pop("student_id"): row for row in rows}


def terms(course):
    return {student: row["term"] for student, row in table(course).items()}


def points(course, name):
    return {student: row["points"] for student, row in table(course, name).items()}


def filled(course, text, *arguments):
    """Return the lines of a gradebook after it has been filled, and all that was said."""
    (course / "lms.csv").write_text(text, encoding="utf-8")
    done = ours(course, "export", *arguments or ["--all"], "--into", "lms.csv")
    return (course / "lms.csv").read_text(encoding="utf-8").splitlines(), done.stdout + done.stderr
