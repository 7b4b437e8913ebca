"""Marks one student's work on a plain assignment."""

import json
from dataclasses import dataclass
from pathlib import Path

from autograder.course.plain import PlainAssignment
from autograder.course.plain_builds import PlainBuild
from autograder.course.storage import write_atomically
from autograder.grading.one_student import Judged, Marker
from autograder.grading.plain.examiner import Examiner
from autograder.grading.written import replies_of
from autograder.intake.submission import Submission
from hangman_lib.source.replies import Notebook

PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".pdf")


@dataclass
class PlainMarker(Marker):
    assignment: PlainAssignment
    most_seconds = 0  # each cell has its own limit

    @property
    def protection(self) -> str:
        return super().protection if PlainBuild.load(self.course, self.assignment.name).allowance.confined else "none"

    def _prepared(self) -> tuple[dict[str, Notebook], bytes]:
        build = PlainBuild.load(self.course, self.assignment.name)
        self._examiner = Examiner(self.course, self.assignment, build, self.launcher.protection)
        return self.assignment.masters, json.dumps(build.as_file()).encode()

    def _judged(self, student: str, submission: Submission) -> Judged:
        found = self._examiner.examine(submission)
        for name, data in found.files.items():
            if Path(name).suffix.lower() in PICTURES:  # Formgrader looks for them beside the notebook
                write_atomically(self.course.autograded(self.assignment, student) / name, data)
        written = replies_of(submission, self.assignment.released)  # the masters still have their mark schemes
        notes = found.unreadable, found.notes
        return Judged(found.status, found.tasks, found.notebooks, *notes, written, found.unanswered)
