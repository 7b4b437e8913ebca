"""The plain CSV of grades."""

import csv
import io
from collections.abc import Iterable

from autograder.scores.standings import Standing
from hangman_lib.judging.task import Assignment


def grades_csv(assignment: Assignment, standings: Iterable[Standing]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL, lineterminator="\n")
    tasks = [task.name for task in assignment.tasks]
    writer.writerow(["student_id", "status", "points", "max_points", *tasks])
    for standing in standings:
        numbers = [standing.points, standing.max_points, *map(standing.tasks.get, tasks)]
        written = ["" if number is None else f"{number:g}" for number in numbers]
        writer.writerow([as_text(standing.student), standing.status, *written])
    return text.getvalue()


def as_text(cell: str) -> str:
    """Return `cell` in a form that no spreadsheet takes for a formula."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) or cell.startswith(("\t", "\r")) else cell
