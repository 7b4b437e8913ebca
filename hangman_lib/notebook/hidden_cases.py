"""Finds the seed of the hidden cases, and the keys that students lack, for a check that stock nbgrader runs.

nbgrader shows students the hidden tests in its feedback, so they can hold neither. Both lie in a notebook in a
subfolder of source/ASSIGNMENT, the one kind of file there that nbgrader copies nowhere.
"""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

HIDDEN = "the-hidden-cases"  # what a hidden test says in place of the seed
HIDDEN_FILE = ".hidden-cases/seed.ipynb"


class Hidden(NamedTuple):
    """`keys` are by task, for those that are marked only in grading."""

    seed: str
    keys: Mapping[str, Any] = {}

    def as_file(self) -> bytes:
        metadata = {"hangman_course": {"format": 1, **self._asdict()}}
        return json.dumps({"cells": [], "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}).encode()


def hidden_for(cases: str, assignment: str) -> Hidden:
    """Where the kernel cannot see source/, as in a container, the hidden cases are drawn afresh."""
    if cases != HIDDEN:
        return Hidden(cases)
    here = Path.cwd()
    sources = [folder / "source" / name for folder in here.parents for name in (here.name, assignment)]
    for path in (folder / HIDDEN_FILE for folder in sources):
        if path.is_file():
            fields = json.loads(path.read_bytes())["metadata"]["hangman_course"]
            return Hidden(fields["seed"], fields["keys"])
    return Hidden(os.urandom(12).hex())
