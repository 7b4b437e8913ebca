"""Marks one student's work on a plain assignment."""

import json
from dataclasses import dataclass
from pathlib import Path

from autograder.course.plain import PlainAssignment
from autograder.course.plain_builds import PlainBuild
from autograder.course.storage import files_in, write_atomically
from autograder.grading.one_student import Judged, Marker
from autograder.grading.plain.examiner import Examiner
from autograder.intake.submission import Submission
from hangman_lib.source.replies import Notebook

PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".svg")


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
        source = files_in(self.course.source(self.assignment.name))
        self._pictures = {name: data for name, data in source.items() if Path(name).suffix.lower() in PICTURES}
        return self.assignment.masters, json.dumps(build.as_file()).encode()

    def _judged(self, student: str, submission: Submission) -> Judged:
        found = self._examiner.examine(submission)
        for name, data in self._pictures.items():  # Formgrader looks for them beside the notebook
            write_atomically(self.course.autograded(self.assignment, student) / name, data)
        return Judged(found.status, found.tasks, found.notebooks, found.unreadable, found.notes, found.unanswered)
