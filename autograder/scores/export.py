"""The plain CSV of grades."""

import csv
import io
from collections.abc import Sequence

from autograder.grading.records import Standing
from hangman_lib.judging.assignment import Assignment
from hangman_lib.reporting.display import one_line

# The points are the sum of the tasks and questions, less the penalty. A task's column has its extra credit in it.
ADJUSTMENTS = ("late_penalty", "extra_credit_included")
EXCUSED = "EX"  # as Canvas writes it


def grades_csv(assignment: Assignment, standings: Sequence[Standing]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL, lineterminator="\n")
    tasks = [task.name for task in assignment.tasks]
    tasks += list(dict.fromkeys(cell for each in standings for cell in each.maxima if cell not in tasks))  # by hand
    writer.writerow(["student_id", "status", "points", "max_points", *map(as_text, tasks), *ADJUSTMENTS])
    for standing in standings:
        numbers = [standing.points, standing.max_points, *map(standing.tasks.get, tasks)]
        numbers += [standing.penalty, sum(standing.extra_credit.values())] if standing.tasks else [None, None]
        written = ["" if number is None else f"{number:g}" for number in numbers]
        writer.writerow([as_text(standing.student), standing.status, *written])
    return text.getvalue()


def as_text(cell: str) -> str:
    """Return `cell` in a form that no spreadsheet takes for a formula."""
    return ("'" if cell.lstrip().startswith(("=", "+", "-", "@")) else "") + one_line(cell)
