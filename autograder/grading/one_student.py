"""Marks one student: reads the submission, judges it, and writes the files. It never touches the gradebook."""

import hashlib
import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, NamedTuple

from autograder.course.builds import last_build
from autograder.course.errors import CourseError
from autograder.course.folder import Course
from autograder.course.libraries import well_known_here
from autograder.course.storage import write_atomically
from autograder.grading.formgrader_copy import graded_notebook, replies_in, with_free_ids
from autograder.grading.one_submission import judge_submission
from autograder.grading.records import Record, TaskRecord
from autograder.grading.written import Reply, replies_of
from autograder.intake.recovery import graded_ids, notes_on
from autograder.intake.submission import STAMPS, Submission, handed_in_by
from autograder.sandbox.launcher import OUR_PACKAGES, Launcher
from hangman_lib.judging.assignment import Assignment
from hangman_lib.language import speaking, tr
from hangman_lib.reporting.display import readable
from hangman_lib.source.replies import Notebook, parsed_notebook
from hangman_lib.text import decode


class Marked(NamedTuple):
    record: Record
    judged_now: bool


class Judged(NamedTuple):
    """`notebooks` are for Formgrader. The rest goes into the record."""

    status: str
    tasks: dict[str, TaskRecord]
    notebooks: dict[str, Notebook]
    unreadable: list[str]
    notes: list[str]
    written: list[Reply]
    unanswered: list[str] | None = None
    errors: Sequence[str] = ()


@dataclass
class Marker:
    course: Course
    assignment: Assignment
    launcher: Launcher
    most_seconds: ClassVar = 300  # for one student

    def __post_init__(self) -> None:
        self._released, settings = self._prepared()
        self._seed = self.course.hidden_cases(self.assignment.name)
        parts = sorted(
            path for each in OUR_PACKAGES for kind in ("py", "txt", "mo") for path in each.rglob(f"*.{kind}")
        )
        self._criteria = hashlib.sha256(json.dumps([self._seed, self._released, well_known_here()]).encode())
        self._criteria.update(settings + ascii(self.assignment.language).encode())
        for path in parts:
            self._criteria.update(path.read_bytes())

    @property
    def protection(self) -> str:
        return self.launcher.describe()

    def mark(self, student: str, force: bool = False) -> Marked:
        """Return the student's record: the stored one, if it holds no doubt and nothing has changed."""
        with speaking(self.assignment.language):
            return self._marked(student, force)

    def _marked(self, student: str, force: bool) -> Marked:
        submission = handed_in_by(student, self.course, self.assignment)
        fingerprint = self._criteria.copy()
        fingerprint.update(submission.digest.encode())
        stored = Record.load(self.course.record(self.assignment, student))
        is_current = stored and stored.fingerprint == fingerprint.hexdigest() and not (force or stored.doubts)
        if stored and is_current and self._has_whole_notebooks(student):
            return Marked(stored, judged_now=False)
        return Marked(self._keep(student, submission, fingerprint.hexdigest()), judged_now=True)

    def give_up(self, student: str, cause: str) -> Marked:
        """Record that the submission broke the grader. With no fingerprint, the next run tries it again."""
        with speaking(self.assignment.language):
            submission = Submission(
                unreadable=[tr("The grader could not finish this submission: {error}.", error=tr(cause))]
            )
            return Marked(self._keep(student, submission, ""), judged_now=True)

    def _prepared(self) -> tuple[dict[str, Notebook], bytes]:
        """Return the course's notebooks, and all else that a score depends on."""
        released, build = (
            released_notebooks(self.course, self.assignment),
            last_build(self.course, self.assignment.name),
        )
        return released, build.settings.as_file(build.inputs.get("tasks", ""))

    def _judged(self, student: str, submission: Submission) -> Judged:
        verdict = judge_submission(self.assignment, submission, self._seed, self.launcher)
        answers, written = verdict.answers, replies_of(submission, self._released)
        return Judged(
            verdict.status,
            {answer.report.task: TaskRecord.of(answer) for answer in answers},
            {name: graded_notebook(name, each, answers, written, submission) for name, each in self._released.items()},
            list(verdict.unreadable),
            list(notes_on(submission, answers, self._released)),
            written,
        )

    def _graded_notebooks(self, student: str) -> dict[str, Notebook]:
        paths = (self.course.autograded(self.assignment, student) / name for name in self._released)
        return {path.name: found for path in paths if path.is_file() and (found := parsed_notebook(path.read_bytes()))}

    def _has_whole_notebooks(self, student: str) -> bool:
        graded = self._graded_notebooks(student)
        released = self._released.items()
        return all(
            name in graded and sorted(graded_ids(graded[name])) == sorted(graded_ids(each)) for name, each in released
        )

    def _keep(self, student: str, submission: Submission, fingerprint: str, judged: Judged | None = None) -> Record:
        judged = judged or self._judged(student, submission)
        notebooks, written = judged.notebooks, judged.written
        stored, replies = Record.load(self.course.record(self.assignment, student)), replies_in(notebooks.values())
        before = (stored and stored.replies) or replies_in(self._graded_notebooks(student).values())
        changed = {name for name, reply in replies.items() if reply != before.get(name, reply)}
        record = Record(
            student,
            judged.status,
            fingerprint,
            judged.tasks,
            timestamp=decode(submission.stamps.get("timestamp.txt", b""))[0].strip("\ufeff \t\r\n"),
            unreadable=judged.unreadable,
            notes=list(map(readable, judged.notes)),
            unanswered=judged.unanswered,
            errors=list(judged.errors),
            work=fingerprint and submission.digest,
            replies=replies,
            changed=sorted(changed.union(stored.changed if stored else ())),
            written={f"{Path(each.notebook).stem}.{each.name}": [each.question, each.answer] for each in written},
            python=list(max((file.python for file in submission.files), default=())),
        )
        self._write(record, submission, notebooks)
        return record

    def _write(self, record: Record, submission: Submission, notebooks: dict[str, Notebook]) -> None:
        path = self.course.record(self.assignment, record.student)
        path.unlink(missing_ok=True)
        folder = self.course.autograded(self.assignment, record.student)
        for name, notebook in notebooks.items():
            write_atomically(folder / name, json.dumps(with_free_ids(notebook)))
        for left_over in folder.glob("*.ipynb"):
            if left_over.name not in self._released:
                left_over.unlink()
        for name in STAMPS:
            if name in submission.stamps:
                write_atomically(folder / name, submission.stamps[name])
            else:
                (folder / name).unlink(missing_ok=True)
        record.save(path)


def released_notebooks(course: Course, assignment: Assignment) -> dict[str, Notebook]:
    folder = course.release(assignment.name)
    with suppress(ValueError):
        if notebooks := {path.name: json.loads(path.read_bytes()) for path in sorted(folder.glob("*.ipynb"))}:
            return notebooks
    raise CourseError(f"{folder} is missing or damaged. Run `hangman-course build {assignment.name}`.")
