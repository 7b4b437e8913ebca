"""Notes which cell of the notebook each piece of code was run from, where the front end says so."""

from functools import cache
from typing import Any


@cache
def cell_ids(shell: Any) -> dict[str, str]:
    """Return the id of the cell for each text that is run, as the history has it, from the first call on."""
    ids: dict[str, str] = {}

    def note(cell: Any) -> None:
        if getattr(cell, "cell_id", None):
            ids[cell.raw_cell.rstrip("\n")] = cell.cell_id

    shell.events.register("pre_run_cell", note)
    return ids
