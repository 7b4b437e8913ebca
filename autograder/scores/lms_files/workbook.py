"""An .xlsx workbook, read and written as a delimited file is."""

import io
import warnings
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from autograder.course.errors import CourseError
from autograder.scores.lms_files.decimals import read_number
from autograder.scores.lms_files.rows import Row


@dataclass(frozen=True)
class Workbook:
    """`rows` are those of the sheet that was open when it was saved."""

    data: bytes
    rows: list[Row]
    separator = ","

    @classmethod
    def read(cls, data: bytes, what: str) -> "Workbook":
        try:
            written, worked_out = (_loaded(data, data_only).active.values for data_only in (False, True))
            table = [list(map(_text, *pair)) for pair in zip(written, worked_out, strict=True)]
        except Exception:  # openpyxl lets through whatever its zip and XML readers raise
            raise CourseError(f"The {what} is a zip, but no .xlsx workbook. Save it as .xlsx or as CSV.") from None
        return cls(data, [Row(number, cells, cells, "") for number, cells in enumerate(table, 1)])

    def with_column(self, column: int, values: Mapping[int, str]) -> bytes:
        """Return the file with `values`, given by row number, put into `column`."""
        if not values:
            return self.data
        book = _loaded(self.data, data_only=False)
        for row, text in values.items():
            book.active.cell(row, column + 1).value = text if (number := read_number(text)) is None else number
        book.save(saved := io.BytesIO())
        return saved.getvalue()


def _loaded(data: bytes, data_only: bool) -> Any:
    from openpyxl import load_workbook

    with warnings.catch_warnings(action="ignore"):  # about styles and extensions
        return load_workbook(io.BytesIO(data), data_only=data_only, rich_text=not data_only)


def _text(written: Any, worked_out: Any) -> str:
    """A formula for a number stays a formula, so that no grade is put over it."""
    value = worked_out if isinstance(worked_out, str) else written
    if isinstance(value, float):
        value = int(value) if value.is_integer() else round(value, 10)
    return "" if value is None else str(value).strip()
