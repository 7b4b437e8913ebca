"""Runs one student's notebooks, and scores their tests."""

import re
import sys
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from autograder.course.errors import CourseError
from autograder.course.folder import Course
from autograder.course.plain import PlainAssignment, code_before_tests
from autograder.course.plain_builds import PlainBuild
from autograder.course.storage import files_in
from autograder.grading.plain.aligning import Aligned, found_in
from autograder.grading.plain.doubts import limit_met, newer_python, path_elsewhere
from autograder.grading.plain.errors import errors_in, is_exhaustion, is_in, is_refusal
from autograder.grading.plain.scoring import scored, with_doubt
from autograder.grading.records import TaskRecord
from autograder.intake.archives import Refused, folder_entries, is_never_read
from autograder.intake.submission import ROOMY, Submission
from autograder.sandbox.notebooks.kernels import OUR_OWN, is_installed
from autograder.sandbox.notebooks.runner import NotebookRunner
from hangman_lib.language import tr
from hangman_lib.reporting.display import readable
from hangman_lib.source.replies import Cell, Notebook, grade_id, role_of, text_of

# These start no thread when they are imported, and so can be forked.
FORKABLE = "numpy pandas scipy matplotlib seaborn sympy sklearn networkx ipywidgets nose pytest PIL".split()


@dataclass
class Examined:
    """`unanswered` names the cells for answers that are as they were handed out.

    `errors` are those in our shell that may have cost marks.
    """

    notebooks: dict[str, Notebook] = field(default_factory=dict)
    tasks: dict[str, TaskRecord] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    unreadable: list[str] = field(default_factory=list)
    unanswered: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    is_missing: bool = False
    files: dict[str, bytes] = field(default_factory=dict)  # in the folder, where each notebook finds what the last left

    @property
    def status(self) -> str:
        return "missing" if self.is_missing else "unreadable" if self.unreadable else "graded"


class Retrial(NamedTuple):
    """`result` is the kernel's, if it replaces the shell's. `disproved` are the errors that it did not bear out."""

    result: Examined | None
    disproved: list[str]


class Examiner(ExitStack):
    """`protection` names those of the system's that are known to work."""

    def __init__(
        self, course: Course, assignment: PlainAssignment, build: PlainBuild, protection: Sequence[str]
    ) -> None:
        super().__init__()
        self._course, self._assignment, self._build, self._protection = course, assignment, build, protection
        source = files_in(course.source(assignment.name))
        self._in_source = {name for name in source if not name.endswith(".ipynb")}
        # The rest may hold the solutions.
        given = (name for name in self._in_source if name not in build.students_own and not build.is_ignored(name))
        self._given = {name: source[name] for name in sorted(given)}
        local = {Path(name).parts[0].removesuffix(".py") for name in source}
        self._modules = _imported_by(assignment.solved, local)
        self._runners: dict[str, NotebookRunner] = {}

    def examine(self, submission: Submission) -> Examined:
        return self._examined(submission, self._build.kernels)

    def in_a_kernel(self, submission: Submission, tasks: Mapping[str, TaskRecord], errors: Sequence[str]) -> Retrial:
        """Run the notebooks with `errors` in a real kernel, and compare that with the `tasks` that the shell gave."""
        names = [name for name in self._assignment.masters if any(is_in(error, name) for error in errors)]
        kernels = {name: kernel_for(self._assignment, name) for name in names}
        result = self._examined(submission, self._build.kernels | kernels)
        met = [error for name in names for error in errors_in(name, result.notebooks[name]["cells"])]
        gone = [error for error in errors if error not in met]
        before, after = ({name: task.points or 0 for name, task in each.items()} for each in (tasks, result.tasks))
        is_hindered = any(is_exhaustion(error) or (is_refusal(error) and error not in errors) for error in met)
        if is_hindered and sum(after.values()) <= sum(before.values()):
            return Retrial(None, gone)  # in the shell, a cell that meets one of our limits costs only itself
        if gone or before != after:
            return Retrial(result, gone or list(errors))
        return Retrial(None, [])

    def _examined(self, submission: Submission, kernels: Mapping[str, str]) -> Examined:
        masters = self._assignment.masters
        found = found_in(submission.files, masters, self._assignment.released, self._build.added)
        result = Examined(is_missing=submission.is_empty)
        damaged = [each for each in submission.unreadable if each not in submission.blank or ".ipynb" in each]
        used = {each.file for each in found.values()}
        strays = [each.name for each in submission.files if each.name not in used]
        if absent := [name for name in masters if name not in found]:
            others = strays + (submission.others if not found else [])
            suspects = [
                tr("{file} may hold the work, but is not {notebook}.", file=name, notebook=absent[0])
                for name in others
                if name not in self._in_source
            ]
            result.unreadable = [readable(each) for each in (damaged or suspects[:5] * (not found))]
            result.notes += [f"{name} was not handed in." for name in absent if found and not result.unreadable]
        for name in masters:
            self._add(name, found.get(name), kernels.get(name, ""), submission, result)
        return result

    def _add(self, name: str, own: Aligned | None, kernel: str, submission: Submission, result: Examined) -> None:
        assignment, master = self._assignment, self._assignment.masters[name]
        cells = (
            self._executed(own, kernel, submission, result.files) if own else list(map(_with_outputs, master["cells"]))
        )
        numbered = [cell | {"id": f"cell-{place}"} for place, cell in enumerate(cells)]
        result.notebooks[name] = master | {"cells": numbered, "nbformat": 4, "nbformat_minor": 5}
        result.notes += own.notes if own else []
        stubs = {grade_id(cell): text_of(cell) for cell in master["cells"]}
        for cell in cells if own or not result.unreadable else ():
            is_blank = role_of(cell).get("solution") and text_of(cell) in ("", stubs[grade_id(cell)])
            if is_blank or (grade_id(cell) and not own):
                result.unanswered.append(assignment.label(name, cell))
        given = frozenset(map(text_of, assignment.released[name]["cells"])) | (own.retired if own else set())
        not_theirs, last_failed = given | set(map(text_of, master["cells"])), -1
        code, places = code_before_tests(cells, given), {grade_id(cell): n for n, cell in enumerate(cells)}
        shown = (master if self._build.allowance.show_hidden_tests else assignment.released[name])["cells"]
        visible = {
            grade_id(cell): _without_hidden_tests(text_of(cell)) if shown is not master["cells"] else text_of(cell)
            for cell in shown
        }
        for task in (task for task in assignment.tests if task.notebook == name):
            if not own:
                result.tasks[task.name] = TaskRecord(None if result.unreadable else 0, task.max_points)
                continue
            place, text = places[id_ := grade_id(task.cell)], code[id_]
            record = scored(task, cells[place], visible[id_])
            is_attempted = bool(record.points) or not text or text != task.answer_text(solved=False)
            if is_attempted and record.faults:
                so_far = cells[: place + 1]
                python = next(file.python for file in submission.files if file.name == own.file)
                causes = [path_elsewhere(so_far, not_theirs, assignment.name), limit_met(so_far, self._build.harmless)]
                causes += [] if kernel else [newer_python(so_far, python)]
                record = with_doubt(record, own.doubt, self._build.unproved.get(task.name, ""), *causes)
            last_failed = max(last_failed, place) if record.faults else last_failed
            result.tasks[task.name] = replace(record, attempted=is_attempted, file=own.file, code=readable(text))
        result.errors += [] if kernel else errors_in(name, cells[: last_failed + 1])

    def _runner(self, kernel: str) -> NotebookRunner:
        if kernel not in self._runners:
            runner = NotebookRunner(self._course.root, self._protection, self._build.allowance, kernel, self._modules)
            self._runners[kernel] = self.enter_context(closing(runner))
        return self._runners[kernel]

    def _executed(self, own: Aligned, kernel: str, submission: Submission, files: dict[str, bytes]) -> list[Cell]:
        beside = submission.contents_of(PurePosixPath(own.file).parent)
        beside = {file: data for file, data in beside.items() if not self._build.is_ignored(file)}
        to_run = [
            cell
            for cell in own.cells
            if cell["cell_type"] == "code" and cell["source"].strip()
            if "skip-execution" not in cell["metadata"].get("tags", ())
        ]
        files |= beside | self._given | files

        def keep(folder: Path) -> None:
            if folder.is_symlink() or len(self._assignment.masters) == 1:
                return
            with suppress(Refused, OSError):
                for entry in folder_entries(folder, ROOMY, is_never_read):
                    with suppress(Refused):
                        files[str(entry.path)] = entry.read()

        runner = self._runner(kernel)
        outputs = runner.run(self._assignment.name, list(map(text_of, to_run)), files, self._build.seconds, keep)
        ran = {
            id(cell): {"outputs": each, "execution_count": n}
            for n, (cell, each) in enumerate(zip(to_run, outputs, strict=True), 1)
        }
        return [_with_outputs(cell) | ran.get(id(cell), {}) for cell in own.cells]


def kernel_for(assignment: PlainAssignment, notebook: str) -> str:
    """Return the notebook's kernel. A Python one that exists only on its author's machine is taken for ours."""
    if is_installed(name := assignment.kernel(notebook)):
        return name
    if assignment.is_python(notebook):
        return OUR_OWN
    raise CourseError(f"{notebook} needs the kernel {name!r}, which is not installed here. Install it, and try again.")


def _with_outputs(cell: Cell) -> Cell:
    return cell | {"outputs": [], "execution_count": None} if cell["cell_type"] == "code" else cell


def _without_hidden_tests(source: str) -> str:
    """A released cell has none, but where release/ is gone, the source stands in for it."""
    return re.sub(r"(?ms)^[^\n]*BEGIN HIDDEN TESTS.*?END HIDDEN TESTS[^\n]*", "", source)


def _imported_by(notebooks: Mapping[str, Notebook], local: set[str]) -> list[str]:
    text = "\n".join(
        text_of(cell) for each in notebooks.values() for cell in each["cells"] if cell["cell_type"] == "code"
    )
    if "sys.modules" in text:  # a test asks what the student has imported
        return []
    found = re.findall(r"(?m)^(?:import ([\w.]+)|from ([\w.]+) import (\w+))", text)
    names = {each for whole, package, part in found for each in (whole, package, part and f"{package}.{part}") if each}
    names |= {"matplotlib.pyplot"} if "%matplotlib" in text else set()
    forkable = {*FORKABLE, *sys.stdlib_module_names} - local - {"this", "antigravity", "__future__"}
    return sorted(name for name in names if name.partition(".")[0] in forkable)
