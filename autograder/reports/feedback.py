"""Writes each student's page of feedback, and the zips that an LMS takes them back in."""

from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from autograder.course.folder import Course
from autograder.course.plain import PlainAssignment
from autograder.course.plain_builds import PlainBuild
from autograder.course.roster import Person, load_roster
from autograder.course.settings_file import course_name
from autograder.course.storage import write_atomically, zipped
from autograder.grading.records import Standing
from autograder.intake.submission import STAMPS
from autograder.reports.own_type import AS_TYPE
from autograder.reports.pages import render
from autograder.reports.plots import plots_of
from hangman_lib.judging.assignment import Assignment
from hangman_lib.language import speaking


def write_feedback(
    course: Course, assignment: Assignment, standings: Iterable[Standing]
) -> tuple[list[Path], list[str]]:
    """Return the folder of pages with any zips, and who on Canvas uploaded nothing of a type that we can write.

    nbgrader's own feedback/ folder is left to nbgrader.
    """
    with speaking(assignment.language):
        return _write(course, assignment, standings)


def _write(course: Course, assignment: Assignment, standings: Iterable[Standing]) -> tuple[list[Path], list[str]]:
    folder = course.root / "feedback_pages" / assignment.name
    pages, title = {}, course_name(course)
    shows_hidden = PlainBuild.load(course, assignment.name).allowance.show_hidden_tests
    for standing in standings:
        if standing.record:
            # A question is known by its notebook only where another has the same name.
            replies = standing.record.written.items()
            questions = {name if name in standing.tasks else name.rpartition(".")[2]: each for name, each in replies}
            plots = {}
            if isinstance(assignment, PlainAssignment):
                sections = {*standing.record.tasks, *questions}
                plots = plots_of(course, assignment, standing.student, sections, shows_hidden)
            page = render(
                "feedback.html",
                course_name=title,
                assignment=assignment,
                standing=standing,
                record=standing.record,
                questions=questions,
                plots=plots,
            )
            pages[standing.student] = folder / f"{standing.student}.html"
            write_atomically(pages[standing.student], page)
    roster = load_roster(course, assignment)
    names = {student: _name(person, course.submitted(assignment, student)) for student, person in roster.items()}
    written = [folder]
    for system in sorted({person.system for person in roster.values() if person.feedback_name}):
        files = {}
        for student, name in names.items():
            if name and student in pages and roster[student].system == system:
                content = AS_TYPE[name.suffix.lower()](pages[student].read_text(encoding="utf-8"))
                files[str(name)] = content.encode() if isinstance(content, str) else content
        written.append(folder.with_name(f"{assignment.name}-{system}.zip"))
        write_atomically(written[-1], zipped(files))
    return written, [student for student, name in names.items() if not name and roster[student].system == "canvas"]


def _name(person: Person, folder: Path) -> PurePosixPath | None:
    name = PurePosixPath(person.feedback_name)
    if person.system == "canvas" and name.name.endswith("_feedback.html"):
        # The first release did not note the upload's type. The files tell it, if they are all of one.
        suffixes = {path.suffix for path in folder.glob("[!.]*.*") if path.name not in STAMPS}
        is_file = len(suffixes) == 1 and not {path.name for path in folder.glob("*.html")} & {"text.html", "link.html"}
        name = name.with_suffix(suffixes.pop() if is_file else "")
    return name if name.suffix.lower() in AS_TYPE else None
