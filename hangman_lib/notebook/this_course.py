"""The course that this notebook belongs to."""

import os
from collections.abc import Mapping
from functools import cache
from typing import Any

from hangman_lib.catalogue import OURS, Catalogue
from hangman_lib.language import speak
from hangman_lib.notebook.saved_files import own_helper
from hangman_lib.settings import Settings, latest, nearby_settings


def this_course() -> Catalogue:
    """Return the course, and speak its language from now on.

    The files come first: a notebook may have been kept from an earlier release, and they are replaced by each.
    """
    found = _from_check_cells() | nearby_settings()
    if os.environ.get("NBGRADER_EXECUTION") == "autograde":  # with its library's models, it can try hidden cases
        found |= {name: each._replace(keys={}) for name, each in found.items() if name in OURS}
    speak(latest(found).spoken)
    return Catalogue(found, borrow=own_helper)


def note_settings(task: str, given: Mapping[str, Any]) -> None:
    """Keep what a check cell says of its course, for this session's other checks, hints and boards."""
    name = this_course().find(task)[0].name
    earlier = _from_check_cells().get(name, Settings()).points
    _from_check_cells()[name] = Settings.of({**given, "points": {**earlier, **given.get("points", {})}})


@cache
def _from_check_cells() -> dict[str, Settings]:
    return {}
