"""Learn Python by building Hangman: the checks, the boards and the model answers."""

import sys
from importlib import import_module

TYPE_CHECKING = False  # as `typing.TYPE_CHECKING`, without the cost of importing it
if TYPE_CHECKING:
    from hangman_lib.course.hangman.answers import get_available_letters, get_guessed_word, is_word_guessed
    from hangman_lib.notebook.boards import explore, play
    from hangman_lib.notebook.checks import check, hint
    from hangman_lib.notebook.handing_in import hand_in
    from hangman_lib.notebook.saved_work import earlier_work, progress
    from hangman_lib.notebook.stepping import predict, step_through

    def hangman(secret_word: str) -> None: ...


_HOMES = {
    "course.hangman.answers": ["get_available_letters", "get_guessed_word", "is_word_guessed"],
    "notebook.boards": ["explore", "play"],
    "notebook.checks": ["check", "hint"],
    "notebook.handing_in": ["hand_in"],
    "notebook.saved_work": ["earlier_work", "progress"],
    "notebook.stepping": ["predict", "step_through"],
}
_MODULES = {name: module for module, names in _HOMES.items() for name in names}
__all__ = sorted(["hangman", *_MODULES])

if "IPython" in sys.modules and (_shell := sys.modules["IPython"].get_ipython()):
    import_module(f"{__name__}.floods").watch_output(_shell)
    import_module(f"{__name__}.cell_runs").cell_runs(_shell)
    import_module(f"{__name__}.notebook.turtles").offer_turtle(_shell)


def __getattr__(name: str) -> object:
    """Load each name on first use: the import is then instant, and the grader's child never holds an answer."""
    if name not in __all__:
        raise AttributeError(f"hangman_lib has no {name!r}. It has: {', '.join(__all__)}")
    if name == "hangman":
        course = import_module(f"{__name__}.notebook.this_course").this_course()
        return import_module(f"{__name__}.terminal.model_game").model_game(course.settings)
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
