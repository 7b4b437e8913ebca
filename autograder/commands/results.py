"""Commands that read the gradebook."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from autograder.commands.options import CourseFolder, OutFile
from autograder.course.builds import assignment_named, last_build, taught_in
from autograder.course.errors import CourseError
from autograder.course.folder import Course
from autograder.course.plain import entered_cells
from autograder.course.roster import load_absentees, load_roster, save_absentees
from autograder.course.settings_file import SettingsFile, course_name
from autograder.course.storage import write_atomically
from autograder.grading.records import Standing
from autograder.scores.cautions import cautions, changed_since_grading
from autograder.scores.export import grades_csv
from autograder.scores.term import Part, Term
from hangman_lib.catalogue import COURSE_NAME, OURS
from hangman_lib.judging.assignment import Assignment
from hangman_lib.reporting.display import readable

OneAssignment = Annotated[str | None, typer.Argument(metavar="[ASSIGNMENT]", help="Leave it out with --all.")]
WholeTerm = Annotated[bool, typer.Option("--all", help="Every assignment, and the term's percentage.")]


def export(
    assignment: OneAssignment = None,
    course_folder: CourseFolder = Path(),
    out: OutFile = None,
    into: Annotated[Path | None, typer.Option(metavar="CSV", help="An LMS's gradebook file to fill.")] = None,
    column: Annotated[str | None, typer.Option(help="With --into: the column to fill. With --all, the term's.")] = None,
    id_column: Annotated[str | None, typer.Option(help="With --into: the column that tells students apart.")] = None,
    maximum: Annotated[float | None, typer.Option(help="With --into: full marks in that column.")] = None,
    whole_term: WholeTerm = False,
) -> None:
    """Print the grades as CSV, or fill them into an LMS's own gradebook file."""
    if not into and (column or id_column or maximum):
        raise CourseError("--column, --id-column and --maximum go with --into.")
    before = into.read_bytes() if into else b""
    course = _opened(course_folder, assignment, whole_term)
    if assignment:
        chosen, standings, warnings = _scores(course, assignment)
    else:
        term, warnings = _term(course)
    _warn(warnings)
    if not into:
        text = grades_csv(chosen, standings) if assignment else term.as_csv()
        if out:
            write_atomically(out, text)
        print(f"Wrote {out}.\n" if out else text, end="")
        return
    from autograder.scores.lms_files.filling import fill
    from autograder.scores.lms_files.whole_term import fill_term

    if assignment:
        fills = [fill(before, chosen, standings, load_roster(course, chosen), column, id_column, maximum)]
        notes: list[str] = []
    else:
        fills, notes = fill_term(before, course, term, column, id_column, maximum)
    if (out or into).resolve() == into.resolve() and fills[-1].data != before:
        print(f"The file as it was is kept in {_back_up(into, before)}.")
    write_atomically(out or into, fills[-1].data)
    if assignment:
        save_absentees(course, chosen, fills[0].absent)
    for filled in fills:
        print(
            readable(
                "\n".join([f"Grades filled into {filled.column!r} of {out or into}: {filled.filled}", *filled.remarks])
            )
        )
    for sentence in notes:
        print(readable(sentence))


def report(
    assignment: OneAssignment = None,
    course_folder: CourseFolder = Path(),
    out: OutFile = None,
    whole_term: WholeTerm = False,
) -> None:
    """Write one page on the class: scores, misconceptions, who needs attention, and similar work."""
    from autograder.reports.class_report import report_page
    from autograder.reports.term_report import term_page

    course = _opened(course_folder, assignment, whole_term)
    if assignment:
        chosen, standings, warnings = _scores(course, assignment)
        records = {each.student: each.record for each in standings if each.record}
        are_public = chosen.name in OURS and last_build(course, chosen.name).settings.model_answers
        page = report_page(
            chosen, standings, records, warnings, load_absentees(course, chosen), are_public, course_name(course)
        )
    else:
        term, warnings = _term(course)
        page = term_page(course_name(course) or COURSE_NAME, term, warnings)
    _warn(warnings)
    out = out or course_folder / f"{assignment or 'term'}-report.html"
    write_atomically(out, page)
    print(f"Wrote {out}.")


def _opened(folder: Path, assignment: str | None, whole_term: bool) -> Course:
    if bool(assignment) == whole_term:
        raise CourseError("Name one assignment, or give --all.")
    return Course.open(folder)


def _scores(course: Course, name: str) -> tuple[Assignment, list[Standing], list[str]]:
    """The last part is the cautions about the standings."""
    from autograder.reports.feedback import write_feedback
    from autograder.scores.gradebook import book_to_read
    from autograder.scores.standings import standings_in

    assignment = assignment_named(name, course)
    with book_to_read(course, assignment) as book:
        standings = standings_in(book, course, assignment)
        if not course.is_read_only:  # marks may have been given in Formgrader since
            write_feedback(course, assignment, standings)
        warnings = [*cautions(course, assignment, standings), *changed_since_grading(course, assignment, standings)]
    return assignment, standings, warnings


def _term(course: Course) -> tuple[Term, list[str]]:
    parts, warnings = [], []
    for name in taught_in(course):
        if not entered_cells(course, name):
            warnings.append(
                f"{name} is left out, as it is not in the gradebook yet. Run `hangman-course build {name}`."
            )
            continue
        assignment, standings, own = _scores(course, name)
        out_of = max((each.max_points for each in standings), default=assignment.max_points)
        parts.append(Part(assignment, out_of, {each.student: each for each in standings}))
        warnings += [f"{name}: {sentence}" for sentence in own]
    if not parts:
        raise CourseError("The gradebook has no assignment yet. Run `hangman-course grade` on one first.")
    term = Term(parts, SettingsFile(course).outline)
    return term, [*warnings, *term.cautions()]


def _warn(warnings: Iterable[str]) -> None:
    for sentence in warnings:
        print(readable(sentence), file=sys.stderr)


def _back_up(path: Path, content: bytes) -> Path:
    backup = path.with_name(f"{path.name}.bak")
    while backup.exists() and backup.read_bytes() != content:
        backup = backup.with_name(f"{backup.name}.bak")
    write_atomically(backup, content)
    return backup
