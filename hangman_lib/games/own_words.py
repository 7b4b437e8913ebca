"""Reads a teacher's own word list: one word a line, or a column of a spreadsheet saved as CSV."""

import csv
import io
import re
import unicodedata
from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from string import ascii_letters
from typing import NamedTuple

from hangman_lib.text import decode

DELIMITERS = "\t;,"
WORDS_HEADING = re.compile(r"(?:\w+[ _-])*(?:words?|word ?list|vocab|vocabulary|terms?|answers?|spellings?):?", re.I)
NOT_TEXT = "it is not plain text. Save a spreadsheet as CSV, and a document as .txt"
MOST_REPORTED = 20


class Skipped(NamedTuple):
    line: int
    entry: str
    reason: str


class WordList(NamedTuple):
    """The distinct words in lower case, in the file's order, and the entries that were left out."""

    words: tuple[str, ...]
    skipped: tuple[Skipped, ...]

    def report(self) -> str:
        """Return what was skipped and why, or nothing."""
        if not self.skipped:
            return ""
        count = len(self.skipped)
        lines = [f"  line {line}: {_quoted(entry)} {reason}" for line, entry, reason in self.skipped]
        return "\n".join([f"Skipped {count} {'entry' if count == 1 else 'entries'} of the word list:", *lines])


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))


def read_word_list(path: str | PathLike[str], length: int | None = None, column: str | int | None = None) -> WordList:
    """Return the words in a file, as `parse_word_list` does."""
    try:
        data = Path(path).expanduser().read_bytes()
    except (OSError, RuntimeError) as error:
        cause = getattr(error, "strerror", None) or "No such file"
        raise ValueError(f"The word list {str(path)!r} cannot be read: {cause.lower()}.") from None
    return parse_word_list(data, length, column)


def parse_word_list(data: bytes, length: int | None = None, column: str | int | None = None) -> WordList:
    """Return the words, only those of `length` letters if it is given, or raise ValueError with a one-line cause.

    `column` is a heading, or a number counted from 1. It is needed only when several columns could be the words.
    """
    rows = _rows(_text(data))
    if not rows:
        raise ValueError("The word list is empty.")
    chosen, heading = _find_column(rows, column)
    start = _first_line_of_words(rows, chosen, heading)
    words: dict[str, int] = {}
    skipped = []
    for row in rows:
        entry = row.cell(chosen)
        if reason := "is a title or heading" if row.line < start else _fault(entry, length, words):
            skipped.append(Skipped(row.line, entry or next(filter(None, row.cells)), reason))
        else:
            words[entry.lower()] = row.line
    if not words:
        line, entry, reason = next((skip for skip in skipped if skip.line >= start), skipped[0])
        raise ValueError(f"The word list holds no usable word: on line {line}, {_quoted(entry)} {reason}.")
    return WordList(tuple(words), tuple(skipped))


def _text(data: bytes) -> str:
    text = decode(data)[0].rstrip("\x1a\0")
    if "\0" in text or text.startswith(("PK\3\4", "%PDF", "{\\rtf")):
        raise ValueError(f"The word list cannot be read: {NOT_TEXT}.")
    # Text pasted from a web page or a PDF brings invisible marks, odd spaces and ligatures.
    text = re.sub("[\ufeff\u00ad\u200b-\u200f\u2060]", "", unicodedata.normalize("NFKC", text))
    return "\n".join(text.splitlines())


def _rows(text: str) -> list[Row]:
    """Return the rows that hold something, split at the delimiter that the most of them have."""
    if declared := re.match(r'"?sep=(.)"?\n', text):  # Excel's way of naming it
        return _split(text[declared.end() - 1 :], declared[1])
    tables = [_split(text, delimiter) for delimiter in DELIMITERS]
    table = max(tables, key=lambda rows: sum(len(row.cells) > 1 for row in rows))
    return table


def _split(text: str, delimiter: str) -> list[Row]:
    try:
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        records = [(reader.line_num - "".join(cells).count("\n"), cells) for cells in reader]
    except (csv.Error, ValueError, TypeError):
        records = []
    # A quotation mark that is never closed would swallow the rest of the list.
    if not records or "\n" in "".join(records[-1][1][-1:]) and text.count('"') % 2:
        records = [(number, line.split(delimiter)) for number, line in enumerate(text.split("\n"), 1)]
    rows = [Row(line, [cell.strip() for cell in cells]) for line, cells in records]
    return [row for row in rows if row.filled]


def _find_column(rows: Sequence[Row], column: str | int | None) -> tuple[int, Row | None]:
    """Return the index of the words' column, and the row of headings if that is how it was found."""
    width = max(len(row.cells) for row in rows)
    if column is not None:
        return _named_column(rows, str(column).strip(), width)
    wordy = [index for index in range(width) if _holds_words(rows, index)]
    if len(wordy) <= 1:
        return wordy[0] if wordy else max(range(width), key=lambda index: _count_words(rows, index)), None
    top = _top_row(rows)
    headed = [index for index in wordy if WORDS_HEADING.fullmatch(top.cell(index))]
    if len(headed) == 1:
        return headed[0], top
    choices = ", ".join(f"{index + 1} ({_quoted(top.cell(index))})" for index in wordy[:8])
    raise ValueError(f"Several columns of the word list hold words. Choose one with the `column` option: {choices}.")


def _named_column(rows: Sequence[Row], name: str, width: int) -> tuple[int, Row | None]:
    if name.isdecimal() and len(name) < 6 and 1 <= int(name) <= width:
        return int(name) - 1, None
    for row in rows[: rows.index(_top_row(rows)) + 3]:
        if name and name.casefold() in (headings := [cell.casefold() for cell in row.cells]):
            return headings.index(name.casefold()), row
    raise ValueError(f"The word list has no column {name!r}: `column` is a heading, or a number from 1 to {width}.")


def _holds_words(rows: Sequence[Row], column: int) -> bool:
    return _count_words(rows, column) > len(rows) / 3


def _count_words(rows: Sequence[Row], column: int) -> int:
    return sum(row.cell(column).isalpha() for row in rows)


def _top_row(rows: Sequence[Row]) -> Row:
    """Return the table's first row. Titles above it fill fewer cells than its rows usually do."""
    usual = sorted(row.filled for row in rows)[len(rows) // 2]
    return next(row for row in rows if row.filled >= usual)


def _first_line_of_words(rows: Sequence[Row], column: int, heading: Row | None) -> int:
    return (heading.line + 1) if heading else 1


def _fault(entry: str, length: int | None, seen: dict[str, int]) -> str:
    """Return why the entry is not a word to play, or nothing."""
    if not entry:
        return "has nothing in the column of words"
    if len(entry.split()) > 1:
        return "is more than one word"
    if strange := [character for character in entry if character not in ascii_letters]:
        return f"holds {strange[0]!r}, which is not a letter from a to z"
    if length is not None and len(entry) != length:
        return f"is not {length} letters long"
    return f"repeats line {seen[entry.lower()]}" if entry.lower() in seen else ""


def _quoted(entry: str) -> str:
    return repr(entry if len(entry) <= 40 else entry[:37] + "...")
