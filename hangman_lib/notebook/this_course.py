"""The course that this notebook belongs to."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from hangman_lib.catalogue import Catalogue
from hangman_lib.course import variants
from hangman_lib.games.hangman import Hangman
from hangman_lib.games.words import hangman_words
from hangman_lib.notebook.saved_files import own_helper
from hangman_lib.settings import Settings, for_games, nearby_settings
from hangman_lib.terminal import hangman_round


def this_course() -> Catalogue:
    """The files come first: a notebook may have been kept from an earlier release, and they are replaced by each."""
    return Catalogue(_from_check_cells() | nearby_settings(), borrow=own_helper)


def demo_game() -> Callable[[str], None]:
    """Return the model game, or where that is withheld one that runs on the library's own rules."""
    settings = for_games(this_course().settings)

    def hangman(secret_word: str) -> None:
        """Play one game of Hangman for secret_word, using input() and print()."""
        hangman_round.play(Hangman.classic(secret_word, settings.rules), hangman_words())

    return variants.hangman(settings.rules) if settings.model_answers else hangman


def note_settings(task: str, given: Mapping[str, Any]) -> None:
    """Keep what a check cell says of its course, for this session's other checks, hints and boards."""
    name = this_course().find(task)[0].name
    earlier = _from_check_cells().get(name, Settings()).points
    _from_check_cells()[name] = Settings.of({**given, "points": {**earlier, **given.get("points", {})}})


@cache
def _from_check_cells() -> dict[str, Settings]:
    return {}
