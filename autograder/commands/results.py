"""Commands that read the gradebook."""

import sys
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from autograder.commands.options import CourseFolder, OneAssignment, OutFile
from autograder.course.builds import last_build
from autograder.course.errors import CourseError
from autograder.course.folder import Course
from autograder.course.roster import load_absentees, save_absentees
from autograder.course.settings_file import course_language, course_name
from autograder.course.storage import write_atomically
from autograder.scores.cautions import namesakes
from autograder.scores.export import grades_csv
from autograder.scores.lms_files.columns import grade_column
from autograder.scores.lms_files.filling import Filled, fill
from autograder.scores.lms_files.group_list import teams_in
from autograder.scores.lms_files.layout import read_layout
from autograder.scores.lms_files.sheet import read_sheet
from autograder.scores.lms_files.whole_term import TermFile, excused_in
from autograder.scores.people import People
from hangman_lib.catalogue import COURSE_NAME, OURS
from hangman_lib.language import speaking
from hangman_lib.reporting.display import readable

if TYPE_CHECKING:
    from autograder.scores.results import Results
    from autograder.scores.term import Term

WholeTerm = Annotated[bool, typer.Option("--all", help="Every assignment, and the term's percentage.")]


def export(
    assignment: OneAssignment = None,
    course_folder: CourseFolder = Path(),
    out: OutFile = None,
    into: Annotated[Path | None, typer.Option(metavar="FILE", help="An LMS's gradebook to fill: CSV or .xlsx.")] = None,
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
    results = _read(course, assignment)
    if not into:
        text = _own_csv(results[assignment]) if assignment else _term(course, results)[0].as_csv()
        if out:
            write_atomically(out, text)
        print(f"Wrote {out}.\n" if out else text, end="")
        return
    if assignment:
        fills, notes = [_fill_one(results[assignment], before, column, id_column, maximum)], list[str]()
    else:
        fills, notes = _fill_term(course, results, TermFile(before, People(course), column, id_column), maximum)
    if (out or into).resolve() == into.resolve() and fills[-1].data != before:
        print(f"The file as it was is kept in {_back_up(into, before)}.")
    write_atomically(out or into, fills[-1].data)
    for filled in fills:
        done = f"Grades filled into {filled.column!r} of {out or into}: {filled.filled}"
        print(readable("\n".join([done, *filled.remarks])))
    for sentence in notes:
        print(readable(sentence))


def report(
    assignment: OneAssignment = None,
    course_folder: CourseFolder = Path(),
    out: OutFile = None,
    whole_term: WholeTerm = False,
    student: Annotated[str | None, typer.Option(metavar="ID", help="How one student's term mark was reached.")] = None,
) -> None:
    """Write one page on the class: scores, misconceptions, who needs attention, and similar work."""
    from autograder.reports.term_report import student_page, term_page

    if student and assignment:
        raise CourseError("--student shows the whole term, so name no assignment.")
    course = _opened(course_folder, assignment, whole_term or bool(student))
    people, name = People(course), course_name(course)
    student = student and people.main(people.called(student))
    results = _read(course, assignment)
    if assignment:
        page = _own_page(results[assignment], name)
    else:
        term, warnings = _term(course, results)
        if student and student not in term.names:
            raise CourseError(f"{student} is not in the term. If they were dropped, `drop --undo` brings them back.")
        with speaking(course_language(course if student else None)):
            page = student_page(name, term, student) if student else term_page(name or COURSE_NAME, term, warnings)
    out = out or course_folder / (f"term-{student}.html" if student else f"{assignment or 'term'}-report.html")
    write_atomically(out, page)
    print(readable(f"Wrote {out}."))


def _opened(folder: Path, assignment: str | None, whole_term: bool) -> Course:
    if bool(assignment) == whole_term:
        raise CourseError("Name one assignment, or give --all.")
    return Course.open(folder)


def _read(course: Course, assignment: str | None) -> "dict[str, Results]":
    from autograder.scores.results import Results, all_results

    return {assignment: Results.read(course, assignment)} if assignment else all_results(course)


def _own_csv(results: "Results") -> str:
    _settle(results)
    return grades_csv(results.assignment, results.standings)


def _own_page(results: "Results", name: str) -> str:
    from autograder.reports.class_report import report_page

    course, chosen, standings = results.course, results.assignment, results.standings
    # One piece of work for each group, under the name of a member who handed it in.
    works = {each.group or (each.student,): each for each in sorted(standings, key=lambda each: not each.work_of)}
    records = {each.student: each.record for each in works.values() if each.record}
    are_public = chosen.name in OURS and last_build(course, chosen.name).settings.model_answers
    return report_page(chosen, standings, records, _settle(results), load_absentees(course, chosen), are_public, name)


def _fill_one(results: "Results", data: bytes, column: str | None, id_column: str | None, most: float | None) -> Filled:
    """The file may know what we do not: who is excused, and who is in which of Moodle's teams."""
    layout = read_layout(read_sheet(data))
    if not results.arranged.arrangements.members and (members := teams_in(layout, data, results.roster)):
        results = results.with_arrangements(replace(results.arranged.arrangements, members=members))
    target = grade_column(layout, results.assignment, column)
    results = results.with_excusals(excused_in(layout, target, results.standings, results.roster, id_column))
    _settle(results)
    filled = fill(data, results.assignment, results.standings, results.roster, column, id_column, most)
    save_absentees(results.course, results.assignment, filled.absent)
    return filled


def _fill_term(
    course: Course, results: "dict[str, Results]", file: TermFile, maximum: float | None
) -> tuple[list[Filled], list[str]]:
    from autograder.scores.results import term_of

    excusals = file.excusals(term_of(course, results))
    results = results | {name: results[name].with_excusals(students) for name, students in excusals}
    return file.fill(_term(course, results)[0], {name: each.roster for name, each in results.items()}, maximum)


def _settle(results: "Results") -> list[str]:
    """Bring the feedback up to date, and give the warnings."""
    _write_feedback(results)
    return _warned([*results.cautions(), *namesakes(results.arranged.people)])


def _term(course: Course, results: "dict[str, Results]") -> "tuple[Term, list[str]]":
    from autograder.scores.results import term_cautions, term_of

    for each in results.values():
        _write_feedback(each)
    term = term_of(course, results)
    return term, _warned([*term_cautions(course, results, term), *namesakes(People(course))])


def _write_feedback(results: "Results") -> None:
    from autograder.reports.feedback import write_feedback

    if not results.course.is_read_only:  # marks may have been given in Formgrader since
        with results.course.locked():
            write_feedback(results.course, results.assignment, results.standings)


def _warned(warnings: Iterable[str]) -> list[str]:
    for sentence in (warnings := list(warnings)):
        print(readable(sentence), file=sys.stderr)
    return warnings


def _back_up(path: Path, content: bytes) -> Path:
    backup = path.with_name(f"{path.name}.bak")
    while backup.exists() and backup.read_bytes() != content:
        backup = backup.with_name(f"{backup.name}.bak")
    write_atomically(backup, content)
    return backup
