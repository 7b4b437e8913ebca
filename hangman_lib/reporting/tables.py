"""Shows a learner's table beside the expected one: a few rows of each, around the first wrong cell."""

from collections.abc import Sequence
from html import escape
from typing import Any

from hangman_lib.language import ntr, tr
from hangman_lib.reporting.display import readable
from hangman_lib.reporting.rich_text import GREEN, RED, side_by_side
from hangman_lib.tables import Table
from hangman_lib.wording import shortened

Cell = tuple[int, int] | None  # a row and a column, which is -1 for the index
Grid = list[list[tuple[str, bool]]]  # each cell's text, and whether it is marked
MOST_ROWS, MOST_COLUMNS, WIDEST = 6, 6, 22


def tables_html(got: Table | None, expected: Table, cell: Cell, due: Cell) -> str:
    def table(each: Table, marked: Cell, colour: str) -> str:
        def row(cells: Sequence[tuple[str, bool]], tag: str) -> str:
            box = f";background:rgba({colour},.25);outline:1px solid rgb({colour});font-weight:600"
            style = "padding:.15em .6em;text-align:right;border:0"
            return "".join(f'<{tag} style="{style}{box * is_it}">{escape(text)}</{tag}>' for text, is_it in cells)

        head, *body = _grid(each, marked, cell or due)
        rows = "".join(f"<tr>{each}</tr>" for each in (row(head, "th"), *(row(cells, "td") for cells in body)))
        style = "margin:.3em 0;border-collapse:collapse;width:auto;font-family:monospace"
        return f'<div style="overflow-x:auto"><table style="{style}">{rows}</table></div>{escape(_size(each))}'

    own = [(tr("Your table"), table(got, cell, RED))] if got else []
    return side_by_side([*own, (tr("Expected"), table(expected, due, GREEN))])


def tables_text(got: Table | None, expected: Table, cell: Cell, due: Cell) -> str:
    def table(heading: str, each: Table, marked: Cell) -> list[str]:
        rows = [[f">{text}<" if is_it else text for text, is_it in row] for row in _grid(each, marked, cell or due)]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = ["  ".join(map(str.rjust, row, widths)) for row in rows]
        return [f"  {heading}", *(f"    {line}" for line in (*lines, _size(each)) if line)]

    return "\n".join([*(table(tr("Your table"), got, cell) if got else ()), *table(tr("Expected"), expected, due)])


def _grid(table: Table, marked: Cell, near: Cell) -> Grid:
    row, column = marked or near or (0, 0)
    rows, columns = _around(row, len(table.index), MOST_ROWS), _around(column, len(table.columns), MOST_COLUMNS)
    names = ", ".join(str(each) for each in table.index_names if each is not None)
    head = [
        (_text(each) if each is not None else "", False) for each in (names, *(table.columns[at] for at in columns))
    ]
    cells = [*table.cells, table.index]
    return [head, *([(_text(cells[at][place]), marked == (place, at)) for at in (-1, *columns)] for place in rows)]


def _around(place: int, length: int, most: int) -> range:
    start = max(0, min(place - most + 2, length - most))
    return range(start, min(length, start + most))


def _size(table: Table) -> str:
    rows = ntr("{count} row in all", "{count} rows in all", len(table.index)) * (len(table.index) > MOST_ROWS)
    columns = ntr("{count} column in all", "{count} columns in all", len(table.columns))
    return ", ".join(filter(None, [rows, columns * (len(table.columns) > MOST_COLUMNS)]))


def _text(value: Any) -> str:
    text = "NaN" if value is None else repr(round(value, 6)) if type(value) is float else str(value)
    return shortened(readable(text.removesuffix(" 00:00:00")).replace("\n", " "), WIDEST)
