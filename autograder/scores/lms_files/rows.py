"""A row of a delimited file or of a workbook."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    """`raw` holds the cells as written, and `cells` their values. `number` is the one that a spreadsheet shows."""

    number: int
    raw: list[str]
    cells: list[str]
    end: str

    def __getitem__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def width(self) -> int:
        """Return the number of cells, not counting empty ones at the end."""
        return max((column + 1 for column, cell in enumerate(self.cells) if cell), default=0)
