"""A pandas DataFrame or Series as plain data, and the way back. pandas is loaded only to make a real one."""

from collections.abc import Callable
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any, Self


@dataclass
class Table:
    """`cells` has a list for each of the `columns`, with None for a missing value. A Series has its name as its column.

    Each of `kinds` is the name of a column's type, or a list of its categories after whether they have an order.
    If the index is one of periods or of regular times, its type and its step come last.
    """

    is_a_series: bool
    columns: list[Any]
    cells: list[list[Any]]
    index: list[Any]
    index_names: list[Any] = field(default_factory=lambda: [None])
    kinds: list[Any] = field(default_factory=list, compare=False)

    def __post_init__(self) -> None:
        """It may come from a learner's process."""
        is_whole = all(type(each) is list for each in (*self.parts[1:], *self.cells)) and self.index_names
        if not is_whole or list(map(len, self.cells)) != [len(self.index)] * len(self.columns):
            raise ValueError("not a table")
        if self.is_a_series and len(self.columns) != 1:
            raise ValueError("not a Series")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Table) and self.parts[:4] == other.parts[:4]

    def __repr__(self) -> str:
        index = "" if self.index == list(range(len(self.index))) else f", index={self.index!r}"
        if self.is_a_series:
            return f"pd.Series({self.cells[0]!r}{index})"
        columns = ", ".join(f"{name!r}: {cells!r}" for name, cells in zip(self.columns, self.cells, strict=True))
        return f"pd.DataFrame({{{columns}}}{index})"

    @property
    def parts(self) -> list[Any]:
        return [self.is_a_series, self.columns, self.cells, self.index, self.index_names, self.kinds]

    @property
    def rows(self) -> list[tuple[Any, ...]]:
        return list(zip(*self.cells, strict=True)) if self.cells else [()] * len(self.index)

    @classmethod
    def of(cls, real: Any) -> Self:
        is_a_series = type(real).__name__ == "Series"
        columns = [(real.name, real)] if is_a_series else list(real.items())
        return cls(
            is_a_series,
            [cell_of(name) for name, _ in columns],
            [list(map(cell_of, column.tolist())) for _, column in columns],
            list(map(cell_of, real.index.tolist())),
            list(real.index.names),
            [*(_kind_of(column.dtype) for _, column in columns), *_timing_of(real.index)],
        )

    def real(self) -> Any:
        pandas = import_module("pandas")
        if self.index_names[1:]:
            index = pandas.MultiIndex.from_tuples(self.index, names=self.index_names)
        else:
            is_counted = self.index == list(range(len(self.index)))
            index = pandas.Index(range(len(self.index)) if is_counted else self.index, name=self.index_names[0])
        own, timing = self.kinds[: len(self.columns)], self.kinds[len(self.columns) :]
        if timing:
            index = getattr(pandas, timing[0])(self.index, freq=timing[1], name=self.index_names[0])
        kinds = (pandas.CategoricalDtype(each[1:], each[0]) if type(each) is list else each for each in own)
        columns = [pandas.Series(cells, dtype=kind or None) for cells, kind in zip(self.cells, kinds, strict=True)]
        if self.is_a_series:
            return columns[0].set_axis(index).rename(self.columns[0])
        frame = pandas.DataFrame(dict(enumerate(columns)), index=range(len(index)))
        return frame.set_axis(index).set_axis(pandas.Index(self.columns), axis="columns")


def is_from_pandas(kind: type) -> bool:
    return kind.__module__.startswith("pandas")


def is_a_real_table(value: Any) -> bool:
    return type(value).__name__ in ("DataFrame", "Series") and is_from_pandas(type(value))


def cell_of(value: Any) -> Any:
    """Return one of pandas's own values as Python's."""
    kind = type(value)
    if kind is tuple:
        return tuple(map(cell_of, value))
    if kind.__name__ in ("NAType", "NaTType") or (isinstance(value, float) and value != value):
        return None
    if not is_from_pandas(kind):
        return value.item() if kind.__module__ == "numpy" and not value.shape else value
    if kind.__name__ in ("Timestamp", "Timedelta"):
        return value.to_pydatetime(warn=False) if kind.__name__ == "Timestamp" else value.to_pytimedelta()
    return list(map(cell_of, value.tolist())) if hasattr(value, "tolist") else str(value)


def with_each(value: Any, is_wanted: Callable[[Any], bool], change: Callable[[Any], Any], depth: int = 3) -> Any:
    """Return `value` with what is wanted changed, in it or in the tuples, lists and dictionaries near its top."""
    if is_wanted(value):
        return change(value)
    if not depth or type(value) not in (tuple, list, dict) or len(value) > 100:
        return value
    if type(value) is dict:
        return {key: with_each(part, is_wanted, change, depth - 1) for key, part in value.items()}
    return type(value)(with_each(part, is_wanted, change, depth - 1) for part in value)


def tables_in(value: Any) -> list[Table]:
    found: list[Table] = []
    with_each(value, is_a_table, found.append)
    return found


def is_a_table(value: Any) -> bool:
    return type(value) is Table


def _timing_of(index: Any) -> list[str]:
    return [type(index).__name__, index.freqstr] if getattr(index, "freqstr", None) else []


def _kind_of(dtype: Any) -> Any:
    """Each version of pandas has its own type for text, and is left to choose it."""
    if str(dtype) == "category":
        return [bool(dtype.ordered), *map(cell_of, dtype.categories.tolist())]
    return "" if str(dtype).startswith(("object", "str", "interval")) else str(dtype)
