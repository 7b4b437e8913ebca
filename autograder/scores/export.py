"""The plain CSV of grades."""

import csv
import io
from collections.abc import Sequence

from autograder.scores.standings import Standing
from hangman_lib.judging.task import Assignment


def grades_csv(assignment: Assignment, standings: Sequence[Standing]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL, lineterminator="\n")
    tasks = [task.name for task in assignment.tasks]
    tasks += list(dict.fromkeys(cell for each in standings for cell in each.maxima if cell not in tasks))  # by hand
    writer.writerow(["student_id", "status", "points", "max_points", *map(as_text, tasks)])
    for standing in standings:
        numbers = [standing.points, standing.max_points, *map(standing.tasks.get, tasks)]
        written = ["" if number is None else f"{number:g}" for number in numbers]
        writer.writerow([as_text(standing.student), standing.status, *written])
    return text.getvalue()


def as_text(cell: str) -> str:
    """Return `cell` in a form that no spreadsheet takes for a formula."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) or cell.startswith(("\t", "\r")) else cell
