"""Compares a learner's DataFrame or Series with the model's, and names the common slips."""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from numbers import Real
from typing import Any, NamedTuple

from hangman_lib.judging.brief import ORDER, Brief
from hangman_lib.judging.comparing.trials import ARGUMENTS, RETURNED, Same, Trial, written_call
from hangman_lib.language import all_of, ntr, sentences, tr
from hangman_lib.reporting.results import CallExample, Finding
from hangman_lib.reporting.tables import tables_html, tables_text
from hangman_lib.tables import Table, is_a_table, tables_in, with_each
from hangman_lib.values import equal, shown
from hangman_lib.wording import as_code

INDEX = -1  # as a column's place
TIES = r"\bties?\b|\btied\b|then by|then (in )?alphabetical|\b(equal|same)\b[^.]*(order|first|sort)|empat"


class Difference(NamedTuple):
    """`cell` is the row and the column of the first wrong one in the learner's table, and `due` in the model's."""

    message: str
    cell: tuple[int, int] | None = None
    due: tuple[int, int] | None = None


class TableRules:
    """`tables` are the model's, on the visible cases. `row_order` and `index` overrule what the brief says."""

    def __init__(self, brief: Brief, tables: Sequence[Table], row_order: bool | None, index: bool | None) -> None:
        is_ordered = brief.asks(rf"^(?!.*columns[^.]*(this|that) order)(?=.*({ORDER}))") or brief.asks(r"\bsort")
        is_ordered |= brief.is_bare and not brief.frees(ORDER)
        self.has_row_order = is_ordered if row_order is None else row_order
        self.has_column_order = brief.asks(
            r"columns?\b.*\b(this|that|the following|same) order|order of (the )?columns"
        )
        has_labels = any(each.index_names != [None] or not _are_positions(each.index) for each in tables)
        is_indexed = brief.asks(r"\b(index|índice)") or (has_labels and not brief.frees(r"\bindex"))
        self.has_index = is_indexed if index is None else index
        self._sorted_by = [] if brief.asks(TIES) else _always_sorted(tables)

    def same(self, got: Any, expected: Any) -> bool:
        own, right = tables_in(got), tables_in(expected)
        if not equal(*(with_each(each, is_a_table, lambda table: Table) for each in (got, expected))):
            return False
        return not any(map(self.difference, own, right))

    def finding(self, trial: Trial, name: str, same: Same) -> Finding | None:
        """Return what is wrong with the first table of a call's result that differs, if any does."""
        if trial.errors != (None, None) or (aspect := trial.wrong_aspect(same)) not in (RETURNED, ARGUMENTS):
            return None
        got, expected = trial.values(aspect)
        pairs = [(got, expected)] if is_a_table(expected) else zip(tables_in(got), tables_in(expected), strict=False)
        for own, right in pairs:
            if found := self.difference(own, right):
                sides = own if is_a_table(own) else None, right, found.cell, found.due
                example = CallExample(written_call(name, trial.arguments))
                return Finding(found.message, example, picture=tables_html(*sides), sketch=tables_text(*sides))
        return None

    def told(self) -> list[str]:
        return [
            tr("The order of the rows counts.") if self.has_row_order else tr("The rows may be in any order."),
            tr("The index counts.") if self.has_index else tr("The index does not count."),
            *[tr("The order of the columns counts.")] * self.has_column_order,
        ]

    def difference(self, got: Any, expected: Table) -> Difference | None:
        if not isinstance(got, Table) or got.is_a_series != expected.is_a_series:
            return Difference(_about_its_kind(got, expected))
        places = [0] if expected.is_a_series else [_place_in(got.columns, name) for name in expected.columns]
        if None in places or len(got.columns) > len(places):
            return _about_columns(got, expected)
        if self.has_column_order and places != sorted(places):  # type: ignore[type-var]
            return Difference(tr("The columns are right, but not their order."))
        return next(self._about_rows(got, expected, places), None)  # type: ignore[arg-type]

    def _about_rows(self, got: Table, expected: Table, places: Sequence[int]) -> Iterator[Difference]:
        """Each row is compared with its index last."""
        own = [(*(row[place] for place in places), at) for row, at in zip(got.rows, got.index, strict=True)]
        right = [(*row, at) for row, at in zip(expected.rows, expected.index, strict=True)]
        # A Series of plain numbers means nothing without one or the other.
        is_ordered = self.has_row_order or (expected.is_a_series and not self.has_index and not _alike(own, right))
        width = len(places) + self.has_index

        def first_wrong(pairs: Sequence[tuple[int, int]], width: int) -> tuple[int, int, int] | None:
            cells = ((one, other, column) for one, other in pairs for column in range(width))
            return next((each for each in cells if not equal(own[each[0]][each[2]], right[each[1]][each[2]])), None)

        def marked(message: str, one: int, other: int, column: int) -> Difference:
            is_index = column == len(places)
            return Difference(
                message, (one, INDEX if is_index else places[column]), (other, INDEX if is_index else column)
            )

        in_order = list(enumerate(range(min(len(own), len(right)))))
        if len(own) != len(right):
            yield _about_the_count(own, right, width)
        elif wrong := first_wrong(in_order, width):
            if not first_wrong(_paired(own, right, width), width):
                keys = [expected.columns.index(each) for each in self._sorted_by if each in expected.columns]
                is_only_ties = keys and all(
                    equal(a[key], b[key]) for a, b in zip(own, right, strict=True) for key in keys
                )
                if is_ordered and not is_only_ties:
                    yield marked(
                        sentences(tr("The rows are right, but not their order."), _how_to_sort(own, right)), *wrong
                    )
            elif not first_wrong(in_order, len(places)):
                yield marked(_about_the_index(got, expected), *wrong)
            else:
                ways = (in_order, *(_paired(own, right, width, by) for by in range(len(places) + 1)))
                nearest = min(
                    ways, key=lambda pairs: sum(not equal(own[a][:width], right[b][:width]) for a, b in pairs)
                )
                one, other, column = first_wrong(nearest, width) or wrong
                yield marked(_about_a_cell(own[one][column], right[other][column]), one, other, column)


def _about_its_kind(got: Any, expected: Table) -> str:
    if not isinstance(got, Table):
        return tr("The answer should be a {kind} of pandas.", kind="Series" if expected.is_a_series else "DataFrame")
    if got.is_a_series:
        return tr(
            "You return a Series, and the answer should be a DataFrame. `.reset_index()` or `.to_frame()` gives one."
        )
    return tr('You return a DataFrame, and the answer should be a Series. `table["name"]` gives one.')


def _about_columns(got: Table, expected: Table) -> Difference:
    missing = [name for name in expected.columns if _place_in(got.columns, name) is None]
    extra = [name for name in got.columns if _place_in(expected.columns, name) is None]
    if not missing:
        names = all_of([as_code(str(each)) for each in extra or [Counter(map(str, got.columns)).most_common()[0][0]]])
        return Difference(
            ntr(
                "The column {names} is one too many.", "The columns {names} are too many.", len(extra) or 1, names=names
            )
        )
    names = all_of([as_code(str(each)) for each in missing[:5]])
    message = ntr("The column {names} is missing.", "The columns {names} are missing.", len(missing), names=names)
    if missing[0] in got.index_names:
        return Difference(sentences(message, tr("It is in the index. `.reset_index()` makes it a column again.")))
    advice = tr("Should `{name}` have that name?", name=extra[0]) if len(extra) == len(missing) == 1 else ""
    return Difference(sentences(message, advice))


def _about_the_count(own: Sequence[Any], right: Sequence[Any], width: int) -> Difference:
    message = sentences(
        ntr("Your table has {count} row.", "Your table has {count} rows.", len(own)),
        ntr("It should have {count}.", "It should have {count}.", len(right)),
    )
    longer, shorter = (own, right) if len(own) > len(right) else (right, own)
    left = Counter(_key(row[:width]) for row in shorter)
    for place, row in enumerate(longer):
        left[_key(row[:width])] -= 1
        if left[_key(row[:width])] < 0:
            return Difference(message, (place, INDEX)) if longer is own else Difference(message, None, (place, INDEX))
    return Difference(message)


def _about_the_index(got: Table, expected: Table) -> str:
    is_counted = expected.index == list(range(len(expected.index)))
    advice = tr("`.reset_index(drop=True)` numbers the rows from 0.") if is_counted else ""
    return sentences(tr("The values are right, but not the index."), advice)


def _about_a_cell(got: Any, expected: Any) -> str:
    if got is None:
        return tr("The marked cell is missing its value, and should be `{expected}`.", expected=shown(expected))
    if expected is None:
        return tr("The marked cell is `{got}`, and should have no value.", got=shown(got))
    return tr("The marked cell is `{got}`, and should be `{expected}`.", got=shown(got), expected=shown(expected))


def _how_to_sort(own: Sequence[Any], right: Sequence[Any]) -> str:
    if _alike([row[:-1] for row in own[::-1]], [row[:-1] for row in right], in_order=True):
        return tr("They are the other way round: look at `ascending=`.")
    return tr("`sort_values` gives a new table, and leaves the old one as it was.")


def _alike(own: Sequence[Any], right: Sequence[Any], in_order: bool = False) -> bool:
    return equal(*(list(each) if in_order else sorted(each, key=_key) for each in (own, right)))


def _paired(own: Sequence[Any], right: Sequence[Any], width: int, by: int | None = None) -> list[tuple[int, int]]:
    """Return the places of the rows that go together when both are sorted, first `by` one column."""

    def order(rows: Sequence[Any]) -> list[int]:
        return sorted(
            range(len(rows)), key=lambda at: _key((*([] if by is None else [rows[at][by]]), *rows[at][:width]))
        )

    return sorted(zip(order(own), order(right), strict=True))


def _key(row: Sequence[Any]) -> tuple[Any, ...]:
    """Any two can be put in order by this, and floats that are all but equal stay together."""
    return tuple((0, _rounded(each)) if isinstance(each, Real) else (1, shown(each)) for each in row)


def _rounded(number: Any) -> Any:
    return number if abs(number) > sys.float_info.max else float(f"{float(number):.9g}")


def _place_in(names: Sequence[Any], name: Any) -> int | None:
    return next((place for place, each in enumerate(names) if each == name), None)


def _are_positions(index: Sequence[Any]) -> bool:
    return all(type(each) is int for each in index)


def _always_sorted(tables: Sequence[Table]) -> list[Any]:
    """Return the columns that the model sorts by. Rows that are equal in those may come in any order."""

    def is_sorted(cells: Sequence[Any]) -> bool:
        steps = [
            (_key([after]) > _key([before])) - (_key([after]) < _key([before])) for before, after in pairwise(cells)
        ]
        return not {1, -1} <= set(steps)

    columns = [(name, cells) for each in tables for name, cells in zip(each.columns, each.cells, strict=True)]

    def sorted_among(varied: list[Any]) -> list[Any]:
        names = {shown(each): each for each in varied}.values()
        return [name for name in names if all(is_sorted(cells) for other, cells in columns if other == name)]

    values = [(name, len(set(map(shown, cells)))) for name, cells in columns]
    # One with only two values may well be sorted by chance, so it counts only if no other is.
    return sorted_among([name for name, count in values if count > 2]) or sorted_among(
        [name for name, count in values if count > 1]
    )
