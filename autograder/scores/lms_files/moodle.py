"""Moodle's offline grading worksheet. Its headers are translated, so it is mostly read by its shape."""

import re

from autograder.course.errors import CourseError
from autograder.scores.lms_files.decimals import read_number
from autograder.scores.lms_files.rows import Row
from autograder.scores.names import fold, repaired, words

PARTICIPANT = re.compile(r"(\D{2,}?)\s*(\d+)")
YES = set(fold("yes ja oui sí sì sim tak ano áno kyllä igen evet da да так ναί はい 是 예 نعم כן").split())
NO = set(fold("no nein non nee não nej nei nie ne ei nem hayir nu нет ні όχι いいえ 否 아니오 아니요 لا לא").split())


def is_worksheet(header: Row, body: list[Row]) -> bool:
    if _labelled(header, "identifier") is not None and _labelled(header, "grade") is not None:
        return True
    rows = [row for row in body if row.width > 1]
    prefixes = {found[1] if (found := PARTICIPANT.fullmatch(row[0])) else None for row in rows}
    is_header = not PARTICIPANT.fullmatch(header[0])
    return is_header and len(prefixes) == 1 and None not in prefixes and bool(_by_shape(header, rows))


def participant(cell: str) -> str:
    found = PARTICIPANT.fullmatch(cell)
    return found[2] if found else cell


def grade_columns(header: Row, students: list[Row]) -> list[int]:
    grade = _labelled(header, "grade")
    return _by_shape(header, students) if grade is None else [grade]


def maximum(header: Row, students: list[Row], grade: int) -> str:
    column = _labelled(header, "maximum grade")
    key = _labelled(header, "identifier") or 0
    cells = (row[grade + 1 if column is None else column] for row in students if participant(row[key]).isdecimal())
    stated = {value: cell for cell in cells if (value := read_number(cell)) is not None}
    return stated.popitem()[1] if len(stated) == 1 else ""


def locked_rows(header: Row, students: list[Row], grade: int) -> set[int]:
    column = _labelled(header, "grade can be changed")
    if column is None and _labelled(header, "identifier") is not None:
        return set()
    # A marking workflow's state may stand between the maximum and this column.
    columns = [grade + 2, grade + 3] if column is None else [column]
    answers = [{row.number: fold(repaired(row[column])) for row in students if row[column]} for column in columns]
    for answer in answers:
        if answer and set(answer.values()) <= YES | NO:
            return {number for number, word in answer.items() if word in NO}
    if len(set(answers[0].values())) > 1:
        raise CourseError(
            f'Cannot tell from "{header[columns[0]]}" which grades are locked. Download the worksheet in English.'
        )
    return set()


def _labelled(header: Row, label: str) -> int | None:
    return next((column for column, cell in enumerate(header.cells) if words(cell) == label.split()), None)


def _by_shape(header: Row, students: list[Row]) -> list[int]:
    """Return the columns of grades that are followed by one maximum for all, a word, and room for two dates."""
    students = [row for row in students if row.width > 1]
    return [
        column
        for column in range(2, header.width - 4)
        if all(row[column] in ("", "-") or read_number(row[column]) is not None for row in students)
        and len(maxima := {read_number(row[column + 1]) for row in students}) == 1
        and all(maxima)
        and all(row[column + 2] and read_number(row[column + 2]) is None for row in students)
    ]
