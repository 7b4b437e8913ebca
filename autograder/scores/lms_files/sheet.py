"""A delimited file that can be written back byte for byte, which the `csv` module cannot do."""

import codecs
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from autograder.course.errors import CourseError
from autograder.scores.lms_files.rows import Row
from autograder.scores.lms_files.workbook import Workbook
from hangman_lib.text import decode

BOMS = {
    codecs.BOM_UTF32_LE: "utf-32-le",  # first, as it starts with UTF-16's
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
ZIP, OLD_WORKBOOK = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
SEPARATORS = "\t;,|"  # in a tie the first wins: commas also occur in names and numbers
TOP = 30  # the rows in which to look for the header and the separator


@dataclass(frozen=True)
class Sheet:
    bom: bytes
    encoding: str
    preamble: str  # Excel's `sep=` line
    separator: str
    rows: list[Row]

    def with_column(self, column: int, values: Mapping[int, str]) -> bytes:
        """Return the file with `values`, given by row number, put into `column`."""
        lines = [self.preamble]
        for row in self.rows:
            raw = self._replaced(row.raw, column, values[row.number]) if row.number in values else row.raw
            lines.append(self.separator.join(raw) + row.end)
        return self.bom + "".join(lines).encode(self.encoding)

    def _replaced(self, raw: list[str], column: int, value: str) -> list[str]:
        raw = raw + [""] * (column + 1 - len(raw))  # Excel leaves off the empty cells at the end of some rows
        quoted = raw[column].lstrip().startswith('"') or self.separator in value
        raw[column] = f'"{value}"' if quoted else value
        return raw


def read_sheet(data: bytes, what: str = "gradebook") -> Sheet | Workbook:
    if data.startswith(ZIP):
        return Workbook.read(data, what)
    if data.startswith(OLD_WORKBOOK):
        raise CourseError(f"The {what} is an older Excel workbook, or has a password. Save it as .xlsx or as CSV.")
    bom = next((bom for bom in BOMS if data.startswith(bom)), b"")
    text, encoding = _decoded(data[len(bom) :], BOMS.get(bom))
    if "\0" in text or text.lstrip().startswith(("%PDF", "<?xml", "<html", "<!DOCTYPE")):
        raise CourseError(f"The {what} is not CSV text, or is damaged. Download or save it again.")
    declared = re.match(r'"?sep=([^\w"\r\n])"?[,;\t]*(?:\r\n|\r|\n)', text, re.I)
    preamble = declared[0] if declared else ""
    text = text[len(preamble) :]
    separator = declared[1] if declared else max(SEPARATORS, key=lambda separator: _fit(text, separator))
    return Sheet(bom, encoding, preamble, separator, list(_rows(text, separator)))


def _decoded(data: bytes, marked: str | None) -> tuple[str, str]:
    """Return the text, and an encoding that gives the same bytes back."""
    if marked:
        with suppress(UnicodeError):
            return data.decode(marked), marked
    text, encoding = decode(data)
    with suppress(UnicodeError):
        if text.encode(encoding) == data:
            return text, encoding
    return data.decode("latin-1"), "latin-1"


def _fit(text: str, separator: str) -> tuple[int, int]:
    """Return how many of the top rows `separator` cuts cleanly into the same number of cells, and that number."""
    rows = [row for row in islice(_rows(text, separator), TOP) if not any(map(_stray_quote, row.raw))]
    widths = Counter(len(row.raw) for row in rows if len(row.raw) > 1)
    return max(((count, width) for width, count in widths.items()), default=(0, 0))


def _stray_quote(raw: str) -> bool:
    return raw.startswith('"') and not re.fullmatch(r'"(?:[^"]|"")*+" *', raw)


def _rows(text: str, separator: str) -> Iterator[Row]:
    mark = re.escape(separator)
    cell = re.compile(rf'( *"((?:[^"]|"")*+)" *|[^{mark}\r\n]*)({mark}|\r*\n|\r|\Z)')
    number, raw, cells = 1, [], []
    for found in cell.finditer(text):
        raw.append(found[1])
        cells.append((found[1] if found[2] is None else found[2].replace('""', '"')).strip().strip("\ufeff\u200b"))
        if found[3] != separator:
            yield Row(number, raw, cells, found[3])
            number, raw, cells = number + 1, [], []
