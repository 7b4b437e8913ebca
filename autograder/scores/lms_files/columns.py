"""Chooses the column to fill, and finds its maximum."""

import math
import re

from autograder.course.errors import CourseError
from autograder.scores.lms_files import moodle
from autograder.scores.lms_files.decimals import NUMBER, read_number
from autograder.scores.lms_files.layout import Layout, is_points_row
from autograder.scores.names import words
from hangman_lib.catalogue import ASSIGNMENTS, COURSE_NAME
from hangman_lib.judging.assignment import Assignment

OUT_OF = rf"(?:/|out of|max\w*:?)\s*({NUMBER})\s*[)\]]?$|[(\[]({NUMBER})\s*(?:points|pts|marks)[)\]]$"
TAILS = {  # what each system adds to the title that the instructor gave
    "canvas": r"\(\d+\)$",
    "blackboard": r"(\[[^\[\]]*\])?\s*\|\s*\d+$",
    "brightspace": r"(Points Grade)?\s*(<[^<>]*>)?$",
    "plain": rf"{OUT_OF}|\(\d+\)$",
}
TOTALS = {
    "canvas": r"(Current|Final) (Score|Points|Grade)$",
    "blackboard": r"\[[^\[\]]*up to|^(Weighted )?Total \[",
    "brightspace": r"(Numerator|Denominator|Scheme Symbol|Weighted Grade|End-of-Line Indicator)\s*(<[^<>]*>)?$",
}
# In Moodle's whole gradebook: what stands round a title, and the columns that are not points for one piece of work.
MOODLES_FRAME = r"^[^:]+: |\([^\W\d]+\)$"
MOODLES_OWN = r"^[^:]*\b(total|gesamt)\b[^:]*$|\((percentage|letter|feedback|porcentaje|letra)\)$|^last downloaded"
# Words that leave no doubt about a title. Any other, as in "Hangman quiz", may make it a different piece of work.
NEUTRAL = set(
    "the a p assignment homework hw lab project problem set ps pset exercise week unit task python notebook game "
    "grade score points mark".split()
)


def named_column(layout: Layout, wanted: str, option: str) -> int:
    """Return the column with this header, title, id or position."""
    headers = {column: cell for column, cell in enumerate(layout.header.cells) if cell}
    wanted = wanted.strip()
    by_id = re.compile(rf"[(|]\s*{re.escape(wanted)}\)?$")
    found = (
        [column for column, cell in headers.items() if cell == wanted]
        or [column for column, cell in headers.items() if words(wanted) in (words(cell), _title(layout, column))]
        or [column for column, cell in headers.items() if wanted.isdecimal() and by_id.search(cell)]
        or [column for column in headers if wanted == str(column + 1)]
    )
    if len(found) != 1:
        problem = "Several columns are" if found else "No column is"
        choices = listed(layout, found or list(headers))
        raise CourseError(f'{problem} called "{wanted}". Give {option} the header or number of one of: {choices}.')
    return found[0]


def grade_column(layout: Layout, assignment: Assignment, wanted: str | None) -> int:
    writable = [column for column in range(layout.header.width) if _is_writable(layout, column)]
    if wanted is not None:
        column = named_column(layout, wanted, "--column")
        if column not in writable:
            raise CourseError(
                f"{listed(layout, [column])} identifies students or is worked out by the LMS, so it takes no grades. "
                "Give --column the assignment's own column."
            )
        return column
    mentions = [column for column in writable if _subject(_title(layout, column)) == assignment.name]
    certain = own_columns(layout, assignment)
    if layout.system == "moodle" and not certain:
        certain = [column for column in moodle.grade_columns(layout.header, layout.students) if column in writable]
    if len(certain) == 1:
        return certain[0]
    if not writable:
        raise CourseError("The gradebook has no column for grades. Add the assignment in the LMS, and export again.")
    raise CourseError(
        f"Cannot tell which column is for {assignment.name}. "
        f"Give --column the header or number of one of: {listed(layout, mentions or writable)}."
    )


def own_columns(layout: Layout, assignment: Assignment) -> list[int]:
    """Return the columns whose titles leave no doubt that they are the assignment's."""
    titles = {each: _title(layout, each) for each in range(layout.header.width) if _is_writable(layout, each)}
    if assignment.name in ASSIGNMENTS:
        return _certain(
            layout, assignment, [each for each, title in titles.items() if _subject(title) == assignment.name]
        )
    names = {"".join(words(assignment.name)), "".join(words(assignment.title))}
    return [each for each, title in titles.items() if "".join(title) in names]


def listed(layout: Layout, columns: list[int]) -> str:
    return ", ".join(f'"{" ".join(layout.header[column].split())}" (column {column + 1})' for column in columns)


def column_maximum(layout: Layout, column: int, given: float | None) -> float | None:
    """Return what the column is out of, or None for a plain file that does not say."""
    if given is not None:
        if not (math.isfinite(given) and given > 0):
            raise CourseError(f"--maximum must be a number above 0, not {given:g}.")
        return given
    label = listed(layout, [column])
    if layout.system == "blackboard" and re.search(r"(Percentage|Letter|Text|Incomplete)\]", layout.header[column]):
        raise CourseError(f"{label} is not shown as a score. Make it one in Blackboard, or give --maximum.")
    stated = stated_maximum(layout, column)
    if layout.system == "plain" and not stated:
        return None
    if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", stated):
        raise CourseError(f"The maximum of {label} is {stated}, which can be read in two ways. Give --maximum.")
    value = read_number(stated)
    if value is None or not 0 < value < math.inf:
        raise CourseError(f"The gradebook gives no maximum above 0 for {label}. Give --maximum.")
    return value


def stated_maximum(layout: Layout, column: int) -> str:
    if layout.system == "moodle":
        return moodle.maximum(layout.header, layout.students, column)
    if layout.system == "canvas":
        above = [row for row in layout.notes if is_points_row(row) or row.number < layout.students[0].number]
        return next((row[column] for row in above if read_number(row[column]) is not None), "")
    patterns = {"blackboard": rf"\[[^\[\]\d]*({NUMBER})[^\[\]]*\]\s*\|", "brightspace": rf"<[^<>:]*:\s*({NUMBER})"}
    if found := re.search(patterns.get(layout.system, OUT_OF), layout.header[column], re.I):
        return found[found.lastindex or 0]
    rows = [row for row in layout.students if is_points_row(row)]
    return rows[0][column] if rows else ""


def _title(layout: Layout, column: int) -> list[str]:
    frame = MOODLES_FRAME if layout.is_moodles_gradebook else TAILS.get(layout.system, "$")
    return words(re.sub(frame, "", layout.header[column], flags=re.I))


def _is_writable(layout: Layout, column: int) -> bool:
    header = layout.header[column]
    if not header or column in layout.ids or column in layout.names:
        return False
    if layout.system in TOTALS and re.search(TOTALS[layout.system], header, re.I):
        return False
    if layout.is_moodles_gradebook and re.search(MOODLES_OWN, header, re.I):
        return False
    if layout.system == "canvas" and words(header) in (["section"], ["root", "account"]):
        return False
    return not any(re.fullmatch(r"\(\D+\)", row[column]) for row in layout.notes)  # "(read only)" in any language


def _subject(title: list[str]) -> str | None:
    """Return the assignment that a title names. The course has the name of one of them, so another outranks that."""
    named = [name for name in ASSIGNMENTS if name in title]
    named = [name for name in named if name != COURSE_NAME.lower()] or named
    return named[0] if len(named) == 1 else None


def _certain(layout: Layout, assignment: Assignment, mentions: list[int]) -> list[int]:
    full = set(words(assignment.title)) - {"the"}
    titles = {column: set(_title(layout, column)) - {"the"} for column in mentions}
    exact = [column for column, title in titles.items() if title in (full, {assignment.name})]
    return exact or [
        column
        for column, title in titles.items()
        if all(word.isdecimal() or word in NEUTRAL or word in full or word == COURSE_NAME.lower() for word in title)
    ]
