"""Sends `nbgrader autograde` and Formgrader's Autograde button through our grader. A course's config imports this."""

from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

from nbconvert.exporters import NotebookExporter
from nbformat.v4 import new_notebook
from traitlets import Set
from traitlets.config import Config
from traitlets.utils.importstring import import_item

from autograder.course.builds import (
    MARKING_CHANGED,
    ONLY_FOR_STUDENTS,
    SETTINGS_CHANGED,
    assignment_named,
    catalogue_of,
    why_stale,
)
from autograder.course.deadline import note_exchange_zone
from autograder.course.errors import CourseError
from autograder.course.folder import Course
from autograder.course.nbgraders_own import setting
from autograder.course.plain import PlainAssignment, plain_names
from autograder.course.roster import load_roster
from autograder.grading.one_student import Marked, Marker, released_notebooks
from autograder.grading.plain.marker import PlainMarker
from autograder.grading.whole_class import marker_for
from autograder.publishing.building import build
from autograder.publishing.plain_proof import prepare
from autograder.sandbox.proof import proven_launcher
from autograder.scores.gradebook import log_marks_as_they_are_saved, open_book
from autograder.scores.penalties import enter_penalties


def configure(config: Config) -> None:
    """Set up a course that `init` created."""
    confine_autograde(config)
    config.GenerateFeedback.preprocessors = [
        "nbgrader.preprocessors.ClearHiddenTests",
        "nbgrader.preprocessors.GetGrades",
        "nbconvert.preprocessors.CSSHTMLHeaderPreprocessor",
    ]


def confine_autograde(config: Config) -> None:
    """Change how students' code is run, and log marks by hand. A hook that the config has set is still called."""
    log_marks_as_they_are_saved()
    own_hook = setting(config, "pre_convert_hook", None, "Autograde", "BaseConverter")
    config.Autograde.exporter_class = ConfinedExporter
    config.Autograde.pre_convert_hook = partial(_before_converting, own_hook)


def _before_converting(own_hook: Callable[..., None] | str | None, **arguments: Any) -> None:
    try:
        if own_hook:
            (import_item(own_hook) if isinstance(own_hook, str) else own_hook)(**arguments)
    finally:
        expect_every_notebook(arguments["notebooks"])


def expect_every_notebook(notebooks: list[str]) -> None:
    """Name the course's notebooks in place of the student's, since nbgrader would drop a renamed one."""
    folder = Path(notebooks[0]).parent
    course, name = Course.open(folder.parents[2]), folder.name
    if name not in plain_names(course):
        _build_if_marking_has_changed(course, name)
    elif why_stale(course, name):
        with course.locked():
            prepare(course, name, partial(_refuse, name))
    assignment = assignment_named(name, course)
    names = assignment.masters if isinstance(assignment, PlainAssignment) else released_notebooks(course, assignment)
    notebooks[:] = [str(folder / each) for each in names]


def _build_if_marking_has_changed(course: Course, name: str) -> None:
    """An upgrade is none of the instructor's doing, so it is not left to them. Their own edits are."""
    if name in catalogue_of(course) and set(why_stale(course, name)) - {*ONLY_FOR_STUDENTS} == {MARKING_CHANGED}:
        with course.locked():
            build(course, [name], partial(_refuse, name))


def _refuse(name: str, loss: str) -> NoReturn:
    raise CourseError(f"{loss} Run `hangman-course build {name}`.")


class ConfinedExporter(NotebookExporter):
    """An exporter is the one extension point that comes before nbgrader parses a notebook, and can refuse it.

    One serves a whole run, and is called twice for each notebook. We grade all of a student's at the first call.
    """

    _ready = Set()  # assignments
    _graded = Set()  # assignments, each with a student

    def from_filename(self, filename: str, resources: Any = None, **options: Any) -> Any:
        name, student = resources["nbgrader"]["assignment"], resources["nbgrader"]["student"]
        course = Course.open(Path(filename).parents[3])
        if (name, student) not in self._graded:
            with course.locked():
                if name not in self._ready:
                    self._get_ready(course, name)
                    self._ready.add(name)
                self._grade(course, name, resources)
            self._graded.add((name, student))
        graded = course.root / "autograded" / student / name / Path(filename).name
        return graded.read_text(encoding="utf-8"), {**resources, "output_extension": ".ipynb"}

    def _get_ready(self, course: Course, name: str) -> None:
        if name in plain_names(course):
            for sentence in prepare(course, name, partial(_refuse, name)):
                self.log.warning(sentence)
            note_exchange_zone(course, assignment_named(name, course))
            return
        for cause in set(why_stale(course, name)) - {*ONLY_FOR_STUDENTS}:
            advice = f"{cause} since the last build. Run `hangman-course build {name}`."
            if cause in (SETTINGS_CHANGED, MARKING_CHANGED) or cause.startswith("assignments/"):
                raise CourseError(advice)
            self.log.warning(advice)

    def _grade(self, course: Course, name: str, resources: Any) -> None:
        assignment, student = assignment_named(name, course), resources["nbgrader"]["student"]
        with closing(proven_launcher([course.root])) as launcher:
            marker = marker_for(course, assignment, launcher)
            marked = _marked(marker, student)
        with open_book(course, assignment) as book:
            book.enter([marked], load_roster(course, assignment))
        if isinstance(assignment, PlainAssignment):
            self._enter_nbgraders_penalties(assignment, resources["nbgrader"])
        with open_book(course, assignment) as book:
            enter_penalties(book, course, assignment, [student])
        if marked.judged_now:
            self.log.info("Judged %s. Protection: %s", student, marker.protection)
            for task, cause in marked.record.doubts.items():
                self.log.warning("Look at %s's %s: %s", student, task, cause)
            for cause in marked.record.unreadable:
                self.log.warning("%s is unreadable: %s", student, cause)

    def _enter_nbgraders_penalties(self, assignment: PlainAssignment, where: dict[str, str]) -> None:
        """The config's late plugin charges as it would without us, unless `due --penalty` then takes its place."""
        from nbgrader.preprocessors import AssignLatePenalties

        if self.config.AssignLatePenalties or self.config.LateSubmissionPlugin:
            for notebook in assignment.masters:
                resources: Any = {"nbgrader": where | {"notebook": Path(notebook).stem}}
                AssignLatePenalties(parent=self).preprocess(new_notebook(), resources)


def _marked(marker: Marker, student: str) -> Marked:
    """With no class to compare, any error that our shell may have caused is tried in a real kernel."""
    if not isinstance(marker, PlainMarker):
        return marker.mark(student)
    with closing(marker):
        marked = marker.mark(student)
        return marker.retry(student) if marked.record.errors and marked.judged_now else marked
