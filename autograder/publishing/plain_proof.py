"""Gets a plain assignment ready: has nbgrader enter it, and tries our way of running it on its own solutions."""

import hashlib
import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import PurePosixPath

from autograder.course.builds import assignment_named, digest, plain_source
from autograder.course.folder import Course
from autograder.course.nbgraders_own import NotGenerated, config_in, setting
from autograder.course.plain import PlainAssignment, entered_cells
from autograder.course.plain_builds import USUALLY_IGNORED, PlainBuild
from autograder.course.settings_file import NAME, SettingsFile
from autograder.course.storage import files_in, write_atomically
from autograder.grading.plain.doubts import refusals_met
from autograder.grading.plain.examiner import Examiner, kernel_for
from autograder.grading.records import TaskRecord
from autograder.intake.archives import Entry
from autograder.intake.submission import ROOMY, Submission
from autograder.publishing.plain_cells import generate
from autograder.sandbox.launcher import PROTECTION_SETTING
from autograder.sandbox.notebooks.audit_hook import PROGRAM
from autograder.sandbox.notebooks.kernels import other_python
from autograder.sandbox.notebooks.runner import DidNotStart
from autograder.sandbox.proof import proven_launcher

NO_LIMIT = 3600  # seconds for a cell, where the config asks for no limit
UNPROVED = "The instructor's own solution does not pass this test here."


def prepare(course: Course, name: str, agree: Callable[[str], None], anew: bool = False) -> list[str]:
    """Return what the instructor should know. What nbgrader has already made is kept until the source changes.

    `agree` raises unless a loss of manual marks is accepted.
    """
    before, source, news = PlainBuild.load(course, name), plain_source(course, name), list[str]()
    is_made = entered_cells(course, name) and any(course.release(name).glob("*.ipynb"))
    has_changed = before.source not in ("", source)
    if anew or not is_made or has_changed:
        try:
            added, news = generate(course, name, agree)
        except NotGenerated as error:
            if anew or not is_made:
                raise
            return [f"{error}\nSo {name} is used as it was before its source changed.", *before.warnings]
        before = replace(before, added=sorted({*before.added, *added}))
        if (has_changed or added) and any(course.root.glob(f"results/{name}/*.json")):
            write_atomically(course.unfinished(name), cause := f"{name} was built again after grading")
            news += [f"{cause}. Run `hangman-course grade {name}` to bring the scores up to date."] * anew
    assignment = assignment_named(name, course)
    assert isinstance(assignment, PlainAssignment)
    build = replace(_configured(course, name), source=source, added=before.added)
    masters = hashlib.sha256(json.dumps(assignment.masters).encode()).hexdigest()
    kernels = {notebook: kernel_for(assignment, notebook) for notebook in assignment.masters}
    pythons = {
        kernel: other_python(kernel) for kernel in {kernels[each] for each in kernels if assignment.is_python(each)}
    }
    inputs = digest([build.as_file(), masters, kernels, pythons, sys.platform, os.environ.get(PROTECTION_SETTING)])
    if anew or before.inputs != inputs or before.unproved:  # a package may have been installed since
        before = _proved(course, assignment, replace(build, inputs=inputs), kernels, pythons)
        before.save(course, name)
    return news + before.warnings


def _configured(course: Course, name: str) -> PlainBuild:
    config = config_in(course.root)
    seconds = setting(config, "timeout", 30, "Execute", "ExecutePreprocessor")
    return PlainBuild(
        seconds=seconds if seconds and seconds > 0 else NO_LIMIT,
        students_own=list(setting(config, "exclude_overwriting", {}, "Autograde").get(name, [])),
        ignored=list(setting(config, "ignore", USUALLY_IGNORED, "CourseDirectory")),
        allowance=SettingsFile(course).allowances[name],
    )


def _proved(
    course: Course, assignment: PlainAssignment, build: PlainBuild, kernels: dict[str, str], pythons: dict[str, str]
) -> PlainBuild:
    """`kernels` has each notebook's, and `pythons` the version of each kernel that is another Python than ours."""
    with closing(proven_launcher([course.root])) as launcher:
        protection = launcher.protection
    solution, warnings = _solution(course, assignment, build), []
    refusals: set[str] = set()

    def tried(names: list[str]) -> dict[str, TaskRecord]:
        chosen = replace(build, kernels={name: kernels[name] for name in names})
        with Examiner(course, assignment, chosen, protection) as examiner:
            found = examiner.examine(solution)
        refusals.update(*(refusals_met(notebook["cells"]) for notebook in found.notebooks.values()))
        return found.tasks

    def lost(records: dict[str, TaskRecord], notebook: str) -> float:
        own = (records[task.name] for task in assignment.tests if task.notebook == notebook)
        return sum(each.max_points - (each.points or 0) for each in own)

    needing = [name for name in kernels if not assignment.is_python(name)]
    records = tried(needing)
    if others := [name for name in kernels if name not in needing and (lost(records, name) or pythons[kernels[name]])]:
        try:
            in_kernels = tried(needing + others)
        except DidNotStart as error:
            warnings.append(f"{error} So {assignment.name} is run by the Python that runs this command.")
        else:
            for name in others:
                gain = lost(records, name) - lost(in_kernels, name)
                if gain > 0 or (gain == 0 and pythons[kernels[name]]):  # students may use what only that Python has
                    needing.append(name)
            records |= {task.name: in_kernels[task.name] for task in assignment.tests if task.notebook in needing}
    unproved = {name: each for name, each in records.items() if each.faults and not each.points and each.max_points}
    build = replace(
        build,
        kernels={name: kernels[name] for name in needing},
        unproved={name: f"{UNPROVED} {record.doubt}".strip() for name, record in unproved.items()},
        harmless=[] if any(record.faults for record in records.values()) else sorted(refusals),
    )
    if commands := sorted(what for kind, _, what in (each.partition(" ") for each in refusals) if kind == PROGRAM):
        warnings.append(
            f"{assignment.name} starts a program that is not run, as it cannot be confined here: {commands[0]}. "
            f"If the tests need it, put `programs = true` under [{assignment.name}] in {NAME}."
        )
    return replace(build, warnings=[*warnings, *_warnings(assignment.name, build, unproved, pythons)])


def _solution(course: Course, assignment: PlainAssignment, build: PlainBuild) -> Submission:
    """Return what the instructor would hand in: the solved notebooks, and the files that are students' to write."""
    files = {
        name: data for name, data in files_in(course.source(assignment.name)).items() if name in build.students_own
    }
    files |= {name: json.dumps(each).encode() for name, each in assignment.solved.items()}
    entries = [Entry(PurePosixPath(name), len(data), partial(bytes, data)) for name, data in files.items()]
    submission = Submission(room=ROOMY, is_whole_folder=True)
    submission.add_all(lambda *_: entries)
    return submission


def _warnings(name: str, build: PlainBuild, unproved: dict[str, TaskRecord], pythons: dict[str, str]) -> Iterator[str]:
    how = "confined" if build.allowance.confined else "not confined"
    for notebook, kernel in build.kernels.items():
        which = f"{kernel}, Python {pythons[kernel]}" if pythons.get(kernel) else kernel
        yield f"{notebook} needs a real kernel ({which}), so nbgrader's executor runs it: slower, and {how}."
    if not build.allowance.confined:
        yield f"{NAME} has confined = false for {name}, so students' code runs with all your rights."
    for test, record in unproved.items():
        yield f"Your own solution fails {test}. {record.faults[0].summary} {record.doubt}".strip()
    if unproved:
        yield f"If it needs a package, install that. To allow it a folder or the network, see [{name}] in {NAME}."
