"""Marks one student's work on a plain assignment."""

import json
from dataclasses import dataclass, replace
from pathlib import Path

from autograder.course.plain import PlainAssignment
from autograder.course.plain_builds import PlainBuild
from autograder.course.storage import write_atomically
from autograder.grading.one_student import Judged, Marked, Marker
from autograder.grading.plain.examiner import Examined, Examiner
from autograder.grading.plain.retrials import AGREED, GRADED, NO_KERNEL
from autograder.grading.records import Record
from autograder.grading.written import replies_of
from autograder.intake.submission import Submission, handed_in_by
from autograder.sandbox.confinement import AUDIT_HOOK
from autograder.sandbox.notebooks.runner import DidNotStart
from autograder.sandbox.notebooks.walls import described
from hangman_lib.language import speaking
from hangman_lib.source.replies import Notebook

PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".pdf")


@dataclass
class PlainMarker(Marker):
    assignment: PlainAssignment
    most_seconds = 0  # each cell has its own limit

    @property
    def protection(self) -> str:
        allowance = PlainBuild.load(self.course, self.assignment.name).allowance
        if not allowance.confined:
            return "none"
        is_open = allowance.programs and AUDIT_HOOK in self.launcher.protection
        return described(self.launcher) + ". With programs = true, what a notebook starts has your rights." * is_open

    def retry(self, student: str) -> Marked:
        """Try a student who has been marked in a real kernel, whose result counts if it is another."""
        path = self.course.record(self.assignment, student)
        record = Record.load(path)
        assert record
        with speaking(self.assignment.language):
            submission = handed_in_by(student, self.course, self.assignment)
            try:
                found, disproved = self._examiner.in_a_kernel(submission, record.tasks, record.errors)
            except DidNotStart:
                record = replace(record, retrial=NO_KERNEL)
            else:
                if found:
                    judged = self._as_judged(student, submission, found)._replace(errors=record.errors)
                    record = self._keep(student, submission, record.fingerprint, judged)
                record = replace(record, retrial=GRADED if found else AGREED, disproved=disproved)
        record.save(path)
        return Marked(record, judged_now=True)

    def close(self) -> None:
        """End the processes that ran the notebooks."""
        self._examiner.close()

    def _prepared(self) -> tuple[dict[str, Notebook], bytes]:
        build = PlainBuild.load(self.course, self.assignment.name)
        self._examiner = Examiner(self.course, self.assignment, build, self.launcher.protection)
        return self.assignment.masters, json.dumps(build.as_file()).encode()

    def _judged(self, student: str, submission: Submission) -> Judged:
        return self._as_judged(student, submission, self._examiner.examine(submission))

    def _as_judged(self, student: str, submission: Submission, found: Examined) -> Judged:
        for name, data in found.files.items():
            if Path(name).suffix.lower() in PICTURES:  # Formgrader looks for them beside the notebook
                write_atomically(self.course.autograded(self.assignment, student) / name, data)
        written = replies_of(submission, self.assignment.released)  # the masters still have their mark schemes
        notes = found.unreadable, found.notes
        return Judged(found.status, found.tasks, found.notebooks, *notes, written, found.unanswered, found.errors)
