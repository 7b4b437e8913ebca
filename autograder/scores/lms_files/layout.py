"""Recognises whose file a sheet is, and finds its header, its students and the columns that identify them."""

import re
from dataclasses import dataclass

from autograder.course.errors import CourseError
from autograder.scores.lms_files import moodle
from autograder.scores.lms_files.rows import Row
from autograder.scores.lms_files.sheet import TOP, Sheet
from autograder.scores.lms_files.workbook import Workbook
from autograder.scores.names import plain_name

ID_HEADER = re.compile(
    r"(student|sis|sisuser|sislogin|user|login|integration|orgdefined)?id|idnumber|student(number|no)|login"
    r"|username|e?mail(address|adresse)?|benutzername|anmeldename|nomdutilisateur|nombredeusuario|gebruikersnaam"
)
MOODLE_ITEM = re.compile(r"[^:]+: .+ \([^\W\d]+\)|.+ \(Real\)")
WHOLE_NAME = {"student", "name", "fullname", "studentname"}
FIRST_NAME = {"firstname", "givenname", "forename", "first", "vorname", "prenom", "nombre", "voornaam", "nome"}
LAST_NAME = {"lastname", "familyname", "surname", "last", "nachname", "nom", "nomdefamille", "apellido", "apellidos"}
LAST_NAME |= {"achternaam", "sobrenome", "cognome"}


@dataclass(frozen=True)
class Layout:
    system: str  # as in the roster
    header: Row
    notes: list[Row]  # Canvas's posting and Points Possible rows
    students: list[Row]
    key: int | None  # the column that holds the key of the system's download
    ids: list[int]
    names: list[int]

    @property
    def is_moodles_gradebook(self) -> bool:
        """It is read as a plain file, but for its headers, such as "Assignment: Project (Real)"."""
        return self.system == "plain" and any(MOODLE_ITEM.fullmatch(cell) for cell in self.header.cells)

    def name_in(self, row: Row) -> str:
        return " ".join(filter(None, (row[column] for column in self.names)))

    def describe(self, row: Row) -> str:
        label = self.name_in(row) or next(filter(None, [*(row[column] for column in self.ids), *row.cells]))
        return f"{' '.join(label.split())} (row {row.number})"


def read_layout(sheet: Sheet | Workbook) -> Layout:
    rows = [row for row in sheet.rows if row.width]
    system, start = _header(rows)
    header = rows[start]
    body = [row for row in rows[start + 1 :] if row.cells != header.cells]
    _refuse_shifted(header, body)
    labels = list(map(plain_name, header.cells))
    key = _key(system, labels)
    notes = [row for row in body if system == "canvas" and key is not None and not row[key]]
    noted = {row.number for row in notes}
    students = [row for row in body if row.number not in noted]
    if not students:
        raise CourseError("The gradebook has a header and no students. Download it again with the class in it.")
    ids = [
        column
        for column, label in enumerate(labels)
        if column == key or ID_HEADER.fullmatch(label) or _holds_ids(system, [row[column] for row in students])
    ]
    return Layout(system, header, notes, students, key, ids, name_columns(system, labels, ids))


def _header(rows: list[Row]) -> tuple[str, int]:
    """Return the system and the index of the header, which may have a title above it."""
    filled = [sum(map(bool, row.cells)) for row in rows[:TOP]]
    wide = [index for index, count in enumerate(filled) if count > 1]
    if not wide:
        raise CourseError("The gradebook has no table in it. Give --into a CSV with a header and a row per student.")
    for index in wide:
        if system := _system(rows[index], rows[index + 1 :]):
            return system, index
    return "plain", next(index for index in wide if 2 * filled[index] > max(filled))


def _system(header: Row, body: list[Row]) -> str | None:
    """Go by shape where possible, since headers may be translated."""
    labels = list(map(plain_name, header.cells))
    if any(re.search(r"\]\s*\|\s*\d+$", cell) for cell in header.cells):
        return "blackboard"
    if "endoflineindicator" in labels or any(re.search(r"<[^<>]*:\s*\d[^<>]*>$", cell) for cell in header.cells):
        return "brightspace"
    if "id" in labels:
        numbered = any(re.search(r"\(\d+\)$", cell) for cell in header.cells)
        points_row = any(row.raw[0].lstrip('"').startswith("    ") or is_points_row(row) for row in body[:3])
        if "sisloginid" in labels or (numbered and (points_row or "section" in labels)):
            return "canvas"
    return "moodle" if moodle.is_worksheet(header, body) else None


def is_points_row(row: Row) -> bool:
    return any(cell.casefold() == "points possible" for cell in row.cells)


def _refuse_shifted(header: Row, body: list[Row]) -> None:
    for row in body:
        if row.width > len(header.cells):
            raise CourseError(
                f"Row {row.number} of the gradebook has more cells than the header, so its columns cannot be told "
                "apart. Put quotes around the cell that holds the separator, or download the file again."
            )


def _key(system: str, labels: list[str]) -> int | None:
    if system == "canvas":
        return labels.index("id")
    if system == "blackboard":
        translated = 2 if len(labels) > 3 else 0  # its place in a download, and in a file cut down for upload
        return labels.index("username") if "username" in labels else translated
    if system == "moodle":
        return labels.index("identifier") if "identifier" in labels else 0
    return None


def _holds_ids(system: str, cells: list[str]) -> bool:
    filled = [cell for cell in cells if cell]
    pattern = r"#(?!N/A$)[^#!?]+|[^@\s]+@[^@\s]+" if system == "brightspace" else r"[^@\s]+@[^@\s]+"
    return bool(filled) and all(re.fullmatch(pattern, cell) for cell in filled)


def name_columns(system: str, labels: list[str], ids: list[int]) -> list[int]:
    first, last, whole = (
        [column for column, label in enumerate(labels) if label in known][:1]
        for known in (FIRST_NAME, LAST_NAME, WHOLE_NAME)
    )
    if first and (last or whole):
        return first + (last or whole)
    if system == "canvas" and not whole:
        return list(range(min(2, labels.index("id"))))
    if system == "blackboard" and min(ids) == 2:
        return [1, 0]
    if system == "moodle" and not whole and 1 not in ids and 2 in ids:
        return [1]  # before the email address; an anonymous worksheet has neither
    return whole or first or last
