"""A learner's program, ready to run: all that a subject is handed, in this process or in a child."""

import __future__

from collections.abc import Mapping, Sequence
from functools import lru_cache
from types import CodeType
from typing import Any, NamedTuple

ARGUMENTS = "__arguments__"
RUN_TESTS = "__run_tests__"  # a builtin, which has pytest run the tests among some names
# The stand-ins that a task may ask for. Each would hide a real mistake in some exercise.
MODULES = "modules"  # a module that is not installed is a blank
WORD_FILE = "word file"  # a missing file that a game cannot do without is a list of words
TIME = "time"  # the date is fixed, and a long loop that only counts is cut short
STAND_INS = (MODULES, WORD_FILE, TIME)
NAMED_FILE = "<file "
ABSENT = "__absent__"  # the name of a Helper that only says that there is none to lend


def filename_for(path: str) -> str:
    """Return the name under which a project's file is compiled. Under its own, Python would look for it on the disk."""
    return f"{NAMED_FILE}{path}>"


def path_in(filename: str) -> str:
    return filename.removeprefix(NAMED_FILE).removesuffix(">") if filename.startswith(NAMED_FILE) else ""


class Step(NamedTuple):
    """One top-level statement, compiled with ticks.

    `inputs` are typed if it asks while a function is being loaded. In a script, the run goes on after an error in a
    step that `may_fail`, and nobody sees what one that is `muted` prints.
    """

    code: CodeType
    inputs: tuple[str, ...] = ()
    may_fail: bool = False
    muted: bool = False


class Helper(NamedTuple):
    """A function to lend: the code that defines it, and the name that it has there."""

    name: str
    steps: tuple[CodeType, ...]

    @staticmethod
    @lru_cache(maxsize=128)
    def of(name: str, source: str) -> "Helper":
        return Helper(name, (compile(source, "<helper>", "exec", __future__.annotations.compiler_flag),))


class Program(NamedTuple):
    """All that is needed to run an answer: `start` is a call of `name`, after the steps. A script has steps alone."""

    name: str
    steps: tuple[Step, ...]
    sources: Mapping[str, str]
    modules: Mapping[str, tuple[Step, ...]]
    data: Mapping[str, bytes]
    lent: Mapping[str, Helper]
    defines: frozenset[str]
    start: str = ""
    stand_ins: frozenset[str] = frozenset()
    prefer_lent: bool = False
    is_a_trial: bool = False  # of edits: nothing hangs on its finishing
    statements: Sequence[Any] = ()  # the learner's own, for those who read them: running needs none
    homes: Mapping[str, str] = {}  # for each name that the learner's own modules define, the module
    is_a_project: bool = False  # so it gets none of a notebook's builtins, and an error in a module is not forgiven
    libraries: frozenset[str] = frozenset()  # packages that it may use, though it need not import them itself
    is_watched: bool = False  # for what it draws
