"""All that the author of a task imports. docs/writing-a-task.md is the guide."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hangman_lib.judging.comparing.oracle import Run
    from hangman_lib.judging.criteria import CannotTell, Failure, restated
    from hangman_lib.judging.playing.dialogue import Dialogue, Game, fail
    from hangman_lib.judging.playing.numbers import numbers, spelt_out, whole_numbers
    from hangman_lib.judging.playing.steering import Probe
    from hangman_lib.judging.playing.words import (
        LATIN,
        MARKS,
        WORD,
        is_lone_letter,
        smallest_words,
        without_echoes,
        words_in,
    )
    from hangman_lib.judging.task import Task
    from hangman_lib.kinds.chance import ChanceTask
    from hangman_lib.kinds.classes import ClassTask
    from hangman_lib.kinds.function import FunctionTask
    from hangman_lib.kinds.game import GameTask
    from hangman_lib.kinds.plot import PlotTask
    from hangman_lib.kinds.program import ProgramTask
    from hangman_lib.kinds.questions import ChoiceQuestion, ShortQuestion
    from hangman_lib.kinds.script import ScriptTask
    from hangman_lib.kinds.tests import TestsTask
    from hangman_lib.kinds.turtle import TurtleScriptTask, TurtleTask
    from hangman_lib.kinds.written import WrittenQuestion
    from hangman_lib.reporting.results import CallExample, Finding
    from hangman_lib.running.cases import Case, Subject

# By module. The first are the kinds of task, and the rest is for an examiner of one's own.
_HOMES = {
    "kinds.function": ["FunctionTask"],
    "kinds.script": ["ScriptTask"],
    "kinds.classes": ["ClassTask"],
    "kinds.tests": ["TestsTask"],
    "kinds.chance": ["ChanceTask"],
    "kinds.plot": ["PlotTask"],
    "kinds.turtle": ["TurtleScriptTask", "TurtleTask"],
    "kinds.questions": ["ChoiceQuestion", "ShortQuestion"],
    "kinds.program": ["ProgramTask"],
    "kinds.written": ["WrittenQuestion"],
    "kinds.game": ["GameTask"],
    "judging.comparing.oracle": ["Run"],
    "judging.task": ["Task"],
    "judging.criteria": ["CannotTell", "Failure", "restated"],
    "judging.playing.dialogue": ["Dialogue", "Game", "fail"],
    "judging.playing.numbers": ["numbers", "spelt_out", "whole_numbers"],
    "judging.playing.words": [
        "LATIN",
        "MARKS",
        "WORD",
        "is_lone_letter",
        "smallest_words",
        "without_echoes",
        "words_in",
    ],
    "judging.playing.steering": ["Probe"],
    "reporting.results": ["CallExample", "Finding"],
    "running.cases": ["Case", "Subject"],
}
KINDS = [name for module, names in _HOMES.items() if module.startswith("kinds.") for name in names]
__all__ = [*KINDS, "Run"]


def __getattr__(name: str) -> object:
    """Load each name on first use, so that a check waits only for its own kind of task."""
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"hangman_lib.{module}"), name)
    raise AttributeError(f"hangman_lib.authoring has no {name!r}")
