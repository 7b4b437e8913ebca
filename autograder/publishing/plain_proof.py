"""Gets a plain assignment ready: has nbgrader enter it, and tries our way of running it on its own solutions."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace

from autograder.course.builds import assignment_named, digest, plain_source
from autograder.course.errors import CourseError
from autograder.course.folder import Course
from autograder.course.nbgraders_own import config_in, generate_assignment
from autograder.course.plain import PlainAssignment, entered_cells
from autograder.course.plain_builds import PlainBuild
from autograder.course.settings_file import NAME, SettingsFile
from autograder.course.storage import files_in, write_atomically
from autograder.grading.plain.examiner import Examiner
from autograder.grading.records import TaskRecord
from autograder.intake.submission import Submission
from autograder.publishing.adoption import require_current_metadata
from autograder.sandbox.proof import proven_launcher
from hangman_lib.source.code_file import CodeFile

NO_LIMIT = 3600  # seconds for a cell, where the config asks for no limit
UNPROVED = "The instructor's own solution does not pass this test here."


def prepare(course: Course, name: str, anew: bool = False) -> list[str]:
    """Return what the instructor should know. What nbgrader has already made is kept until the source changes."""
    before, source = PlainBuild.load(course, name), plain_source(course, name)
    is_made = entered_cells(course, name) and any(course.release(name).glob("*.ipynb"))
    if anew or not is_made or before.source not in ("", source):
        try:
            _generate(course, name)
        except CourseError as error:
            if anew or not is_made:
                raise
            return [f"{error}\nSo {name} is used as it was before its source changed.", *before.warnings]
    assignment, config = assignment_named(name, course), config_in(course.root)
    assert isinstance(assignment, PlainAssignment)
    seconds = config.Execute.get("timeout", config.ExecutePreprocessor.get("timeout", 30))
    kept = list(config.Autograde.get("exclude_overwriting", {}).get(name, []))
    allowance = SettingsFile(course).allowances[name]
    build = PlainBuild(source, "", seconds if seconds and seconds > 0 else NO_LIMIT, kept, allowance)
    masters = hashlib.sha256(json.dumps(assignment.masters).encode()).hexdigest()
    inputs = digest([build.as_file(), masters])
    if anew or before.inputs != inputs or before.unproved:  # a package may have been installed since
        before = _proved(course, assignment, replace(build, inputs=inputs))
        before.save(course, name)
    return before.warnings


def _generate(course: Course, name: str) -> None:
    """nbgrader empties release/NAME first, even if it then fails. What it does not make anew is put back."""
    require_current_metadata(course.root, name)
    before, is_done = files_in(course.release(name)), False
    try:
        generate_assignment(course.root, course.id, name)
        is_done = True
    finally:
        for file, content in before.items():
            path = course.release(name) / file
            if not is_done or not (path.exists() or file.endswith(".ipynb")):
                write_atomically(path, content)


def _proved(course: Course, assignment: PlainAssignment, build: PlainBuild) -> PlainBuild:
    with closing(proven_launcher([course.root])) as launcher:
        protection = launcher.protection

    def tried(kernels: dict[str, str]) -> dict[str, TaskRecord]:
        files = [CodeFile(name, (), data=json.dumps(each).encode()) for name, each in assignment.solved.items()]
        with Examiner(course, assignment, replace(build, kernels=kernels), protection) as examiner:
            return examiner.examine(Submission(files)).tasks

    def lost(records: dict[str, TaskRecord], notebook: str) -> float:
        own = (records[task.name] for task in assignment.tests if task.notebook == notebook)
        return sum(each.max_points - (each.points or 0) for each in own)

    kernels = {name: _kernel(assignment, name) for name in assignment.masters if not _is_python(assignment, name)}
    records = tried(kernels)
    if failing := [name for name in assignment.masters if name not in kernels and lost(records, name)]:
        others = {name: _kernel(assignment, name) for name in failing}
        in_kernels = tried(kernels | others)
        kernels |= {name: kernel for name, kernel in others.items() if lost(in_kernels, name) < lost(records, name)}
        records |= {task.name: in_kernels[task.name] for task in assignment.tests if task.notebook in kernels}
    unproved = {name: each for name, each in records.items() if each.faults and not each.points and each.max_points}
    build = replace(build, kernels=kernels, unproved=dict.fromkeys(unproved, UNPROVED))
    return replace(build, warnings=list(_warnings(assignment.name, build, unproved)))


def _warnings(name: str, build: PlainBuild, unproved: dict[str, TaskRecord]) -> Iterator[str]:
    how = "confined" if build.allowance.confined else "not confined"
    for notebook, kernel in build.kernels.items():
        yield f"{notebook} needs a real kernel ({kernel}), so nbgrader's own executor runs it: slower, and {how}."
    if not build.allowance.confined:
        yield f"{NAME} has confined = false for {name}, so students' code runs with all your rights."
    for test, record in unproved.items():
        yield f"Your own solution fails {test}. {record.faults[0].summary} {record.doubt}".strip()
    if unproved:
        yield f"If it needs a package, install that. To allow it a folder or the network, see [{name}] in {NAME}."


def _is_python(assignment: PlainAssignment, notebook: str) -> bool:
    return (
        str(assignment.masters[notebook]["metadata"].get("kernelspec", {}).get("language", "python"))
        .lower()
        .startswith("python")
    )


def _kernel(assignment: PlainAssignment, notebook: str) -> str:
    from jupyter_client.kernelspec import find_kernel_specs

    name = str(assignment.masters[notebook]["metadata"].get("kernelspec", {}).get("name", "")).lower()
    if name in find_kernel_specs():
        return name
    if _is_python(assignment, notebook):
        return "python3"
    raise CourseError(f"{notebook} needs the kernel {name!r}, which is not installed here. Install it, and try again.")
