"""Notes when each piece of code was run, and from which cell of the notebook."""

from functools import cache
from time import time
from typing import Any


@cache
def cell_runs(shell: Any) -> dict[str, tuple[float, str | None]]:
    """Return, from the first call on, each text's last time and its cell's id. Not every front end gives an id."""
    runs: dict[str, tuple[float, str | None]] = {}

    def note(cell: Any) -> None:
        runs[cell.raw_cell.strip()] = time(), getattr(cell, "cell_id", None)

    shell.events.register("pre_run_cell", note)
    return runs
