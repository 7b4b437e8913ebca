"""The `check` command."""

import json
import re
import sys
from collections import Counter
from contextlib import closing, nullcontext, suppress
from functools import cache
from pathlib import Path, PurePosixPath
from typing import Annotated

import typer

from autograder.commands.building import up_to_date
from autograder.course.builds import assignment_named, names_in, taught_in
from autograder.course.folder import Course
from autograder.course.plain import PASSES, PlainAssignment, plain_names
from autograder.course.plain_builds import PlainBuild
from autograder.grading.one_submission import Verdict, judge_files, judge_submission
from autograder.grading.plain.examiner import Examiner
from autograder.intake.archives import Entry
from autograder.intake.submission import Submission
from autograder.sandbox.launcher import Launcher
from autograder.sandbox.notebooks.runner import DidNotStart
from autograder.sandbox.proof import proven_launcher
from hangman_lib.catalogue import FIRST_WEEK, OURS
from hangman_lib.judging.answer import VISIBLE_CASES
from hangman_lib.judging.assignment import Assignment
from hangman_lib.language import speaking
from hangman_lib.reporting.display import readable
from hangman_lib.reporting.plain_text import report_text
from hangman_lib.source.code import codes_of
from hangman_lib.source.code_file import Unreadable, read_code
from hangman_lib.source.saved_folder import Folder


def check(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Notebooks, Python files or hand-in zips.")],
    assignment: Annotated[
        str, typer.Option(help="The assignment to judge them by. Default: the first, or with --course theirs.")
    ] = "",
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON a file.")] = False,
    course_folder: Annotated[
        Path | None, typer.Option("--course", metavar="DIR", help="Judge by this course's settings.")
    ] = None,
    mend: Annotated[bool, typer.Option("--mend", help="Search for a small edit that mends each failing task.")] = False,
) -> None:
    """Judge files, and record nothing. Each is judged on its own, and can use the modules and data beside it."""
    course = Course.open(course_folder) if course_folder else None
    with course.locked() if course else nullcontext():
        name = assignment or (_likeliest(course, files) if course else FIRST_WEEK)
        chosen = up_to_date(course, name) if course else assignment_named(name)
    with speaking(chosen.language), closing(proven_launcher([course.root] if course else [])) as launcher:
        if launcher.broken:
            print(f"Protection: {launcher.describe()}", file=sys.stderr)
        if course and isinstance(chosen, PlainAssignment):
            with Examiner(course, chosen, PlainBuild.load(course, chosen.name), launcher.protection) as examiner:
                for name in files:
                    print(_examined(name, chosen, examiner, as_json), flush=True)
            return
        for name in files:
            verdict = _verdict(chosen, Path(name), launcher, mend)
            print((_json_line if as_json else _text)(name, chosen, verdict), flush=True)


def _likeliest(course: Course, files: list[str]) -> str:
    """Return the assignment whose functions most of the first files define, or else the first of all."""
    for name in (name for name in taught_in(course) if name in plain_names(course)):
        if any((course.source(name) / Path(file).name).is_file() for file in files):
            return name
    votes = Counter(dict.fromkeys(taught_in(course) or names_in(course), 0))
    tasks = {name: (assignment_named(name) if name in OURS else up_to_date(course, name)).all_tasks for name in votes}
    for file in files[:20]:
        with suppress(OSError):
            defined = set(re.findall(r"def +(\w+)", Path(file).read_text("latin-1")))
            votes.update(name for name in tasks if defined & {task.name for task in tasks[name]})
    return votes.most_common(1)[0][0]


def _verdict(assignment: Assignment, path: Path, launcher: Launcher, mend: bool) -> Verdict:
    try:
        data = path.read_bytes()
        if path.suffix.lower() == ".zip":
            submission = Submission()
            submission.add([Entry(PurePosixPath(path.name), len(data), lambda: data)])
            return judge_submission(assignment, submission, VISIBLE_CASES, launcher, mend)
        file = read_code(path.name, data)
    except Unreadable as error:
        return Verdict([], [error.about(path.name)])
    except OSError as error:
        return Verdict([], [f"{path.name} cannot be opened: {error.strerror}."])
    return judge_files(assignment, codes_of([file], _folder(path.parent)), VISIBLE_CASES, launcher, mend)


_folder = cache(Folder)  # a class's files often share one


def _json_line(name: str, assignment: Assignment, verdict: Verdict) -> str:
    cause = {"message": " ".join(verdict.unreadable)} if verdict.unreadable else {}
    score = {"status": verdict.status, "points": verdict.points, "max_points": assignment.max_points}
    return json.dumps({"file": name, **score, **cause, "tasks": verdict.tasks_json()})


def _text(name: str, assignment: Assignment, verdict: Verdict) -> str:
    score = "unreadable" if verdict.unreadable else f"{verdict.points:g} of {assignment.max_points:g} points"
    details = [*verdict.unreadable, *(report_text(answer.report) for answer in verdict.answers)]
    return readable("\n\n".join([f"== {name}: {score}", *details]) + "\n")


def _examined(name: str, assignment: PlainAssignment, examiner: Examiner, as_json: bool) -> str:
    """A notebook gets the files of source/, and none of those beside it."""
    path, submission = Path(name), Submission(is_whole_folder=True)
    try:
        submission.add_all(lambda *_: [Entry(PurePosixPath(path.name), path.stat().st_size, path.read_bytes)])
    except OSError as error:
        submission.unreadable.append(f"{path.name} cannot be opened: {error.strerror}.")
    found = examiner.examine(submission)
    if found.errors:
        with suppress(DidNotStart):
            found = examiner.in_a_kernel(submission, found.tasks, found.errors).result or found
    points = None if found.unreadable else sum(each.points or 0 for each in found.tasks.values())
    said = {test: " ".join(fault.summary for fault in each.faults) for test, each in found.tasks.items()}
    if as_json:
        tasks = {
            test: {"points": each.points, "max_points": each.max_points}
            | {"criteria": {PASSES: {"state": each.states.get(PASSES, "skipped"), "message": said[test]}}}
            | ({"doubt": each.doubt} if each.doubt else {})
            for test, each in found.tasks.items()
        }
        cause = {"message": " ".join(found.unreadable)} if found.unreadable else {}
        score = {"status": found.status, "points": points, "max_points": assignment.max_points}
        return json.dumps({"file": name, **score, **cause, "tasks": tasks})
    total = "unreadable" if points is None else f"{points:g} of {assignment.max_points:g} points from its tests"
    rows = [
        f"{test}: {each.points:g} of {each.max_points:g}. {said[test]} {each.doubt}".strip()
        for test, each in found.tasks.items()
        if each.states
    ]
    return readable("\n".join([f"== {name}: {total}", *found.unreadable, *found.notes, *rows]) + "\n")
