"""The `check` command."""

import json
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from autograder.course.folder import assignment_named
from autograder.grading.one_submission import Verdict, judge_files
from autograder.sandbox.launcher import Launcher
from hangman_lib.judging.judge import VISIBLE_CASES
from hangman_lib.judging.task import Assignment
from hangman_lib.reporting.display import readable
from hangman_lib.reporting.plain_text import report_text
from hangman_lib.running.files import Unreadable, read_code


def check(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Notebooks or Python files.")],
    assignment: Annotated[str, typer.Option(help="The assignment to judge them by.")] = "hangman",
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON a file.")] = False,
) -> None:
    """Judge .ipynb or .py files, each on its own, with no course."""
    chosen = assignment_named(assignment)
    with closing(Launcher()) as launcher:
        for name in files:
            verdict = _verdict(chosen, Path(name), launcher)
            print((_json_line if as_json else _text)(name, chosen, verdict), flush=True)


def _verdict(assignment: Assignment, path: Path, launcher: Launcher) -> Verdict:
    try:
        file = read_code(path.name, path.read_bytes())
    except Unreadable as error:
        return Verdict([], [f"{path.name} {error}."])
    except OSError as error:
        return Verdict([], [f"{path.name} cannot be opened: {error.strerror}."])
    return Verdict(judge_files(assignment, [file], VISIBLE_CASES, launcher))


def _json_line(name: str, assignment: Assignment, verdict: Verdict) -> str:
    cause = {"message": " ".join(verdict.unreadable)} if verdict.unreadable else {}
    score = {"status": verdict.status, "points": verdict.points, "max_points": assignment.max_points}
    return json.dumps({"file": name, **score, **cause, "tasks": verdict.tasks_json()})


def _text(name: str, assignment: Assignment, verdict: Verdict) -> str:
    score = "unreadable" if verdict.unreadable else f"{verdict.points:g} of {assignment.max_points:g} points"
    details = [*verdict.unreadable, *(report_text(answer.report) for answer in verdict.answers)]
    return readable("\n\n".join([f"== {name}: {score}", *details]) + "\n")
