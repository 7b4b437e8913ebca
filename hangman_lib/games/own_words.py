"""Reads a teacher's own word list: one word a line, or a column of a spreadsheet saved as CSV."""

# ruff: noqa: RUF003 (the letters that look Latin are meant)

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from hangman_lib.games.alphabet import script_of, small
from hangman_lib.language import N_, ntr, tr
from hangman_lib.text import decode

DELIMITERS = "\t;,"
ENGLISH_HEADING = re.compile(r"(\w+[ _-])*(words?|word[ _-]?list|vocab|vocabulary|terms?|answers?|spellings?):?", re.I)
WORD = {"word", "words", "palabra", "palabras", "слово", "слова", "λέξη", "λέξεις"}
WORDS_HEADING = re.compile(rf"{ENGLISH_HEADING.pattern}|(\w+[ _-])*({'|'.join(sorted(WORD))}|vocabulario):?", re.I)
OTHER_HEADING = re.compile(r"(definition|meaning|hint|clue|note|category|topic|level|difficulty|translation)s?", re.I)
LIST_MARKER = re.compile(r"^(\d+[.)]\s*|[-*•]\s+)(?=\w)")
NOT_TEXT = N_("The word list cannot be read: it is not plain text. Save a spreadsheet as CSV, and a document as .txt.")
MOST_REPORTED = 20


class Skipped(NamedTuple):
    line: int
    entry: str
    reason: str  # a sentence that names the entry, without a full stop


class WordList(NamedTuple):
    """The distinct words in lower case, in the file's order, and the entries that were left out."""

    words: tuple[str, ...]
    skipped: tuple[Skipped, ...]

    def report(self) -> str:
        """Return what was skipped and why, or nothing."""
        if not self.skipped:
            return ""
        count = len(self.skipped)
        lines = [tr("line {line}: {reason}", line=line, reason=reason) for line, _, reason in self.skipped]
        if count > MOST_REPORTED:
            # Translators: ends a list of the entries that were skipped.
            lines[MOST_REPORTED:] = [ntr("and {count} more", "and {count} more", count - MOST_REPORTED)]
        heading = ntr("Skipped {count} entry of the word list:", "Skipped {count} entries of the word list:", count)
        return "\n  ".join([heading, *lines])


class Writing(NamedTuple):
    """How most of a list is written."""

    script: str
    is_turkish: bool
    is_unicode: bool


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
        name = repr(str(path))
        if isinstance(error, FileNotFoundError | RuntimeError):
            raise ValueError(tr("The word list {file} cannot be read: no such file or directory.", file=name)) from None
        cause = str(error.strerror).lower()
        raise ValueError(tr("The word list {file} cannot be read: {cause}.", file=name, cause=cause)) from None
    return parse_word_list(data, length, column)


def parse_word_list(data: bytes, length: int | None = None, column: str | int | None = None) -> WordList:
    """Return the words, only those of `length` letters if it is given, or raise ValueError with a one-line cause.

    `column` is a heading, or a number counted from 1. It is needed only when several columns could be the words.
    """
    text, encoding = decode(data)
    rows = _rows(_tidied(text))
    if not rows:
        raise ValueError(tr("The word list is empty."))
    if len(rows) == 1 and len(rows[0].cells) > 1 and WORDS_HEADING.fullmatch(rows[0].cells[0]):
        raise ValueError(tr("The word list has headings, but no words under them."))
    if len(rows) == 1 and column is None:  # "apple, banana, cherry"
        rows = [Row(rows[0].line, [cell]) for cell in rows[0].cells if cell]
    chosen, first = _find_column(rows) if column is None else _named_column(rows, str(column).strip())
    entries = [LIST_MARKER.sub("", row.cell(chosen)) for row in rows]
    writing = _writing_of(entries[first:], encoding)
    words: dict[str, int] = {}
    skipped = []
    for number, (row, entry) in enumerate(zip(rows, entries, strict=True)):
        word, shown = small(entry, writing.is_turkish), entry or next(filter(None, row.cells))
        if number < first or (row is rows[-1] and _is_total(row)):
            reason = tr("{entry} is a title, heading or total", entry=_quoted(shown))
        elif not entry:
            reason = tr("{entry} has nothing in the column of words", entry=_quoted(shown))
        else:
            reason = _fault(entry, writing, length, words.get(word))
        if reason:
            skipped.append(Skipped(row.line, shown, reason))
        else:
            words[word] = row.line
    if not words:
        line, _, reason = skipped[min(first, len(skipped) - 1)]
        raise ValueError(tr("The word list holds no usable word: on line {line}, {reason}.", line=line, reason=reason))
    return WordList(tuple(words), tuple(skipped))


def _writing_of(entries: Sequence[str], encoding: str) -> Writing:
    scripts = Counter(script_of(entry[0]) for entry in entries if entry and script_of(entry[0]))
    # One İstanbul does not make a list Turkish, where the small form of I is ı.
    turkish = sum(not set("ıİğĞşŞ").isdisjoint(entry) for entry in entries)
    script = max(scripts, key=lambda script: (scripts[script], script == "LATIN"), default="LATIN")
    return Writing(script, turkish > max(1, len(entries) / 10), encoding.startswith("utf"))


def _tidied(text: str) -> str:
    text = text.rstrip("\x1a\0")
    if "\0" in text or text.startswith(("PK\3\4", "%PDF", "{\\rtf")):
        raise ValueError(tr(NOT_TEXT))
    # Text pasted from a web page or a PDF brings invisible marks, odd spaces and ligatures.
    text = re.sub("[\ufeff\u00ad\u200b-\u200f\u2060]", "", unicodedata.normalize("NFKC", text))
    return "\n".join(text.splitlines())


def _rows(text: str) -> list[Row]:
    """Return the rows that hold something, split at the delimiter that best lays bare a column of words."""
    if declared := re.match(r'"?sep=([^\w"\n])"?\n', text):  # Excel's way of naming it
        return _split(text[declared.end() - 1 :], declared[1])
    tables = [rows for delimiter in DELIMITERS if _is_table(rows := _split(text, delimiter))]
    if not tables:
        return _split(text, "\v")  # `_tidied` leaves none of these, so each line is one cell
    return max(tables, key=lambda rows: max(_word_counts(rows).values(), default=0))


def _split(text: str, delimiter: str) -> list[Row]:
    try:
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        records = [(reader.line_num - "".join(cells).count("\n"), cells) for cells in reader]
    except csv.Error:
        records = []
    # A stray quotation mark would swallow the lines after it.
    if not records or (any("\n" in "".join(cells) for _, cells in records) and not _quotes_pair_up(text, delimiter)):
        records = [(number, line.split(delimiter)) for number, line in enumerate(text.split("\n"), 1)]
    rows = [Row(line, [cell.strip() for cell in cells]) for line, cells in records]
    return [row for row in rows if row.filled]


def _quotes_pair_up(text: str, delimiter: str) -> bool:
    try:
        list(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return False
    return True


def _is_table(rows: Sequence[Row]) -> bool:
    """Return whether the delimiter is a habit of the file, and not just something on a line or two."""
    wide = [row for row in rows if len(row.cells) > 1]
    return bool(wide) and (2 * len(wide) >= len(rows) or any(map(WORDS_HEADING.fullmatch, rows[0].cells[:-1])))


def _find_column(rows: Sequence[Row]) -> tuple[int, int]:
    """Return the index of the words' column, and that of their first row."""
    counts = _word_counts(rows)
    wordy = sorted(index for index, count in counts.items() if 2 * count >= max(counts.values())) or [0]
    top = _top_row(rows)
    headed = [index for index in sorted(counts) if WORDS_HEADING.fullmatch(top.cell(index))]
    headed = [index for index in headed if ENGLISH_HEADING.fullmatch(top.cell(index))] or headed
    if len(found := headed if len(headed) == 1 else wordy) == 1:
        return found[0], _first_row(rows, found[0])
    choices = ", ".join(f"{index + 1} ({_quoted(top.cell(index))})" for index in wordy[:8])
    raise ValueError(
        tr(
            "Several columns of the word list hold words. Choose one with the `column` option: {choices}.",
            choices=choices,
        )
    )


def _named_column(rows: Sequence[Row], name: str) -> tuple[int, int]:
    width = max(len(row.cells) for row in rows)
    if name in map(str, range(1, width + 1)):
        return int(name) - 1, _first_row(rows, int(name) - 1)
    for number, row in enumerate(rows[: rows.index(_top_row(rows)) + 1]):
        if name and name.casefold() in (headings := [cell.casefold() for cell in row.cells]):
            return headings.index(name.casefold()), number + 1
    raise ValueError(
        tr(
            "The word list has no column {name}: `column` is a heading, or a number from 1 to {last}.",
            name=repr(name),
            last=width,
        )
    )


def _word_counts(rows: Sequence[Row]) -> Counter[int]:
    """Return how many different words each column holds. A column of categories repeats itself."""
    cells = {(index, cell.lower()) for row in rows for index, cell in enumerate(row.cells)}
    return Counter(index for index, cell in cells if len(cell) > 1 and cell.isalpha())


def _top_row(rows: Sequence[Row]) -> Row:
    """Return the table's first row. A title above it fills one cell where rows fill more, or holds no word."""
    least = min(2, sorted(row.filled for row in rows)[len(rows) // 2])
    full = [row for row in rows if row.filled >= least]
    worded = [row for row in full if any(cell.isalpha() or _is_heading(cell) for cell in row.cells)] or full
    # The plain heading "Word" may stand under a title such as "Spelling words", or under a row of wider headings.
    titled = least > 1 or not worded[0].cell(0).isalpha()
    headed = [row for row in worded[: 1 + titled] if WORD & {cell.lower() for cell in row.cells}]
    return (headed or worded)[0]


def _is_heading(cell: str) -> bool:
    return bool(WORDS_HEADING.fullmatch(cell) or OTHER_HEADING.fullmatch(cell))


def _first_row(rows: Sequence[Row], column: int) -> int:
    """Return the index of the row after the headings, or 0 if nothing shows that there are any."""
    top = rows.index(_top_row(rows))
    cells, below = rows[top].cells, rows[top + 1 :]
    over_numbers = any(
        cell.isalpha() and all(row.cell(index)[:1].isdigit() for row in below[:5])
        for index, cell in enumerate(cells)
        if index != column
    )
    named = WORDS_HEADING.fullmatch(rows[top].cell(column)) or (len(cells) > 1 and any(map(_is_heading, cells)))
    return top + 1 if below and (named or over_numbers) else 0


def _is_total(row: Row) -> bool:
    label, *figures = filter(None, row.cells)
    return label.lower() == "total" and bool(figures) and not any(figure[0].isalpha() for figure in figures)


def _fault(entry: str, writing: Writing, length: int | None, earlier_line: int | None) -> str:
    """Return why the entry is not a word to play, or nothing."""
    quoted = _quoted(entry)
    if len(entry.split()) > 1:
        return tr("{entry} is more than one word", entry=quoted)
    if not writing.is_unicode and not any(map(str.isascii, entry)):  # Greek or Cyrillic, read as Windows-1252
        return tr("{entry} is garbled, so save the file as UTF-8", entry=quoted)
    if other := next((character for character in entry if script_of(character) != writing.script), ""):
        if script_of(other):
            return tr(
                "{entry} holds {other}, which is not in the alphabet of the other words",
                entry=quoted,
                other=repr(other),
            )
        if other.isalpha():
            return tr(
                "{entry} holds {other}, which is not a Latin, Greek or Cyrillic letter", entry=quoted, other=repr(other)
            )
        return tr("{entry} holds {other}, which is not a letter", entry=quoted, other=repr(other))
    if length is not None and len(entry) != length:
        return ntr("{entry} is not {count} letter long", "{entry} is not {count} letters long", length, entry=quoted)
    return tr("{entry} repeats line {line}", entry=quoted, line=earlier_line) if earlier_line else ""


def _quoted(entry: str) -> str:
    return repr(entry if len(entry) <= 40 else entry[:37] + "...")
