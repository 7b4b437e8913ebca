"""Sends `nbgrader autograde` and Formgrader's Autograde button through our judge. A course's config imports this.

Assignments that were made with nbgrader alone go the stock way.
"""

from contextlib import closing
from pathlib import Path
from typing import Any

from nbconvert.exporters import NotebookExporter
from traitlets.config import Config

from autograder.course.builds import MARKING_CHANGED, ONLY_FOR_STUDENTS, SETTINGS_CHANGED, catalogue_of, why_stale
from autograder.course.errors import CourseError
from autograder.course.folder import Course
from autograder.course.roster import load_roster
from autograder.grading.one_student import Marker, released_notebooks
from autograder.publishing.building import build
from autograder.sandbox.proof import proven_launcher
from autograder.scores.gradebook import open_book
from autograder.scores.penalties import enter_penalties


def configure(config: Config) -> None:
    config.Autograde.exporter_class = ConfinedExporter
    config.Autograde.pre_convert_hook = expect_every_notebook
    config.GenerateFeedback.preprocessors = [
        "nbgrader.preprocessors.ClearHiddenTests",
        "nbgrader.preprocessors.GetGrades",
        "nbconvert.preprocessors.CSSHTMLHeaderPreprocessor",
    ]


def expect_every_notebook(notebooks: list[str], **where: str) -> None:
    """Name the course's notebooks in place of the student's, since nbgrader would drop a renamed one."""
    folder = Path(notebooks[0]).parent
    course = Course.open(folder.parents[2])
    _build_if_marking_has_changed(course, folder.name)
    if assignment := catalogue_of(course).get(folder.name):
        released = released_notebooks(course, assignment)
        notebooks[:] = [str(folder / name) for name in released]


def _build_if_marking_has_changed(course: Course, name: str) -> None:
    """An upgrade is none of the instructor's doing, so it is not left to them. Their own edits are."""

    def refuse(loss: str) -> None:
        raise CourseError(f"{loss} Run `hangman-course build {name}`.")

    if name in catalogue_of(course) and set(why_stale(course, name)) - {*ONLY_FOR_STUDENTS} == {MARKING_CHANGED}:
        with course.locked():
            build(course, [name], refuse)


class ConfinedExporter(NotebookExporter):
    """An exporter is the one extension point that comes before nbgrader parses a notebook, and can refuse it."""

    def from_filename(self, filename: str, resources: Any = None, **options: Any) -> Any:
        where = resources["nbgrader"]
        course = Course.open(Path(filename).parents[3])
        if not (assignment := catalogue_of(course).get(where["assignment"])):
            return super().from_filename(filename, resources, **options)
        for cause in set(why_stale(course, assignment.name)) - {*ONLY_FOR_STUDENTS}:
            advice = f"{cause} since the last build. Run `hangman-course build {assignment.name}`."
            if cause in (SETTINGS_CHANGED, MARKING_CHANGED) or cause.startswith("assignments/"):
                raise CourseError(advice)
            self.log.warning(advice)
        launcher = proven_launcher([course.root])
        with closing(launcher), course.locked(), open_book(course, assignment) as book:
            marked = Marker(course, assignment, launcher).mark(where["student"])
            book.enter([marked], load_roster(course, assignment))
            enter_penalties(book, course, assignment, [where["student"]])
            if marked.judged_now:
                self.log.info("Judged %s. Protection: %s", where["student"], launcher.describe())
                for task, cause in marked.record.doubts.items():
                    self.log.warning("Look at %s's %s: %s", where["student"], task, cause)
                for cause in marked.record.unreadable:
                    self.log.warning("%s is unreadable: %s", where["student"], cause)
        graded = course.autograded(assignment, where["student"]) / Path(filename).name
        return graded.read_text(encoding="utf-8"), {**resources, "output_extension": ".ipynb"}
