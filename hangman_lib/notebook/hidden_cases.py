"""Finds the seed of the hidden cases, for a check that stock nbgrader runs.

nbgrader shows students the hidden tests in its feedback, so they cannot hold the seed. It lies in a notebook in a
subfolder of source/ASSIGNMENT, the one kind of file there that nbgrader copies nowhere.
"""

import json
import secrets
from pathlib import Path

HIDDEN = "the-hidden-cases"  # what a hidden test says in place of the seed
SEED_FILE = ".hidden-cases/seed.ipynb"


def seed_file(seed: str) -> bytes:
    metadata = {"hangman_course": {"format": 1, "seed": seed}}
    return json.dumps({"cells": [], "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}).encode()


def seed_for(cases: str, assignment: str) -> str:
    """Where the kernel cannot see source/, as in a container, the hidden cases are drawn afresh."""
    if cases != HIDDEN:
        return cases
    here = Path.cwd()
    sources = [folder / "source" / name for folder in here.parents for name in (here.name, assignment)]
    for path in (folder / SEED_FILE for folder in sources):
        if path.is_file():
            return str(json.loads(path.read_bytes())["metadata"]["hangman_course"]["seed"])
    return secrets.token_hex(12)
