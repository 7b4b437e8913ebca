"""Decides what goes into each cell, and tells the instructor what was left alone."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from autograder.course.errors import CourseError
from autograder.course.roster import Roster
from autograder.grading.records import Standing
from autograder.scores.cautions import SECOND_PENALTY
from autograder.scores.export import EXCUSED
from autograder.scores.lms_files import moodle
from autograder.scores.lms_files.columns import column_maximum, grade_column, named_column, stated_maximum
from autograder.scores.lms_files.decimals import decimal_mark, read_number, write_number
from autograder.scores.lms_files.layout import Layout, is_points_row, read_layout
from autograder.scores.lms_files.matching import Matches, match
from autograder.scores.lms_files.rows import Row
from autograder.scores.lms_files.sheet import Sheet, read_sheet
from autograder.scores.lms_files.workbook import Workbook
from hangman_lib.judging.assignment import Assignment

# Any other text may be an excusal in some language, so it stays.
UNGRADED = re.compile(r"|-|(needs (grading|marking)|in progress)\s*(\(.*\))?", re.I)
REMARKS = {
    "unmatched": "No row was found for this work, so it has no grade here (--id-column says where the ids are)",
    "doubtful": "Not filled in, because more than one student or row fits, or the names disagree",
    "unclaimed": "No work was matched to these rows, so they are as they were",
    "unreadable": "Left as they were, because the work could not be read",
    "ungraded": "Left as they were, because the work has not been graded yet",
    "unmarked": "Left as they were, because an answer waits to be marked in Formgrader",
    "excused": "Left as they were, because you have excused them. Do so in the LMS too",
    "locked": "Left as they were, because the grade is locked",
    "text": "Left as they were, because the cell is excused or holds other text",
    "changed": "Existing grades were changed",
    "above": "Above the column's maximum, which the LMS may cap or skip",
    "by name": "Matched by name alone",
}
CANVAS_DUMMY = ("Student, Test (", "Test Student (")
Notes = dict[str, list[str]]  # who each remark is about


@dataclass(frozen=True)
class Filled:
    """`filled` counts the cells that now hold this course's grade, with those that already did.

    `absent` names the rows that no work was matched to.
    """

    data: bytes
    column: str
    filled: int
    remarks: list[str]
    absent: list[str]


def fill(
    data: bytes,
    assignment: Assignment,
    standings: Sequence[Standing],
    roster: Roster,
    column: str | None = None,
    id_column: str | None = None,
    maximum: float | None = None,
) -> Filled:
    """Return the gradebook `data` with the assignment's grades in it."""
    sheet = read_sheet(data)
    layout = read_layout(sheet)
    ids = None if id_column is None else named_column(layout, id_column, "--id-column")
    if ids is not None:
        layout = replace(layout, ids=[*layout.ids, ids])
    target = grade_column(layout, assignment, column)
    out_of = column_maximum(layout, target, maximum)
    matches = match(layout, standings, roster, ids)
    _refuse_strangers(layout, standings, matches)
    notes = _unmatched(layout, standings, roster, matches)
    locked = moodle.locked_rows(layout.header, layout.students, target) if layout.system == "moodle" else set()
    mark = _mark(sheet, layout, target)
    values, filled = {}, 0
    for standing, row in _pairs(standings, matches):
        who, old, grade = layout.describe(row), row[target], _grade(standing, out_of)
        if standing.status == "excused":
            if layout.system == "canvas" and UNGRADED.fullmatch(old):
                values[row.number] = EXCUSED
            elif not is_an_excusal(old):
                notes["excused"].append(who)
        elif grade is None:
            notes["unclaimed" if standing.status == "missing" else standing.status].append(who)
        elif standing.unmarked:
            notes["unmarked"].append(who)
        elif row.number in locked:
            notes["locked"].append(who)
        elif read_number(old) is None and not UNGRADED.fullmatch(old):
            notes["text"].append(f'{who} has "{" ".join(old.split())}"')
        else:
            filled += 1
            if read_number(old) != grade:
                values[row.number] = write_number(grade, mark)
            if read_number(old) not in (None, grade):
                notes["changed"].append(f"{who} from {old} to {values[row.number]}")
            if out_of and grade > round(out_of, 2):
                notes["above"].append(who)
            if standing.student in matches.by_name and layout.system != "brightspace":  # there it is the only way
                notes["by name"].append(who)
    remarks = [f"{remark}: {'; '.join(notes[kind])}." for kind, remark in REMARKS.items() if notes[kind]]
    remarks += _about_maximum(layout, target, out_of, max((each.max_points for each in standings), default=0))
    if layout.system == "canvas" and any(standing.penalty for standing in standings):
        remarks.append(SECOND_PENALTY)
    absent = [who.rpartition(" (row ")[0] for who in notes["unclaimed"] if not who.startswith(CANVAS_DUMMY)]
    return Filled(sheet.with_column(target, values), layout.header[target], filled, remarks, absent)


def is_an_excusal(cell: str) -> bool:
    return cell.casefold() in (EXCUSED.casefold(), "excused", "exempt", "exempted")


def _pairs(standings: Sequence[Standing], matches: Matches) -> list[tuple[Standing, Row]]:
    pairs = [(standing, matches.rows[standing.student]) for standing in standings if standing.student in matches.rows]
    return sorted(pairs, key=lambda pair: pair[1].number)


def _grade(standing: Standing, out_of: float | None) -> float | None:
    if standing.status != "graded" or standing.points is None:
        return None
    scale = out_of / standing.max_points if out_of and standing.max_points else 1
    return round(max(0.0, standing.points * scale), 2)


def _mark(sheet: Sheet | Workbook, layout: Layout, target: int) -> str:
    """Return the decimal mark of the column, else of the file, else the one that goes with the separator."""
    rows = [*layout.notes, *layout.students]
    others = (cell for row in rows for column, cell in enumerate(row.cells) if column not in layout.ids)
    usual = "," if sheet.separator == ";" else "."
    return decimal_mark(row[target] for row in rows) or decimal_mark(others) or usual


def _refuse_strangers(layout: Layout, standings: Sequence[Standing], matches: Matches) -> None:
    with_work = [standing.student for standing in standings if standing.status != "missing"]
    if with_work and not any(student in matches.rows or student in matches.doubtful for student in with_work):
        whose = "this assignment's worksheet" if layout.system == "moodle" else "this class's gradebook"
        raise CourseError(
            f"No row matches any student with work. Check that it is {whose} and that marking was not anonymous, "
            f'or give --id-column the column that holds ids such as "{with_work[0]}".'
        )


def _unmatched(layout: Layout, standings: Sequence[Standing], roster: Roster, matches: Matches) -> Notes:
    notes: Notes = defaultdict(list)
    for standing in standings:
        student = standing.student
        if standing.status != "missing" and student not in matches.rows:
            name = (roster[student].name if student in roster else "") or standing.name
            notes["doubtful" if student in matches.doubtful else "unmatched"].append(
                f"{name} ({student})" if name and name != student else student
            )
    taken = {row.number for row in matches.rows.values()}
    notes["unclaimed"] = [
        layout.describe(row) for row in layout.students if row.number not in taken and not is_points_row(row)
    ]
    return notes


def _about_maximum(layout: Layout, target: int, out_of: float | None, total: float) -> Iterator[str]:
    stated = stated_maximum(layout, target)
    if out_of is None:
        yield f"The column states no maximum, so grades are out of {total:g}; --maximum scales them."
    elif read_number(stated) not in (None, out_of):
        yield f"Grades are out of {out_of:g}, as --maximum says, though the file gives {stated}."
