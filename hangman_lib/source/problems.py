"""Why code could not be read, or did not run to its end."""

import re
from collections.abc import Iterable
from typing import NamedTuple

# The kinds of Problem that are not the name of an exception.
ENDLESS = "endless"
FLOOD = "flood"
OVERFULL = "overfull"  # it wrote too much to its folder
WAITING = "waiting"
EXITED = "exited"
KILLED = "killed"
TIMED_OUT = "timed out"  # killed by the grader's watchdog
SLOW = "slow"  # stopped on a large case, by code that finishes small ones
DELEGATED = "delegated"
FORBIDDEN = "forbidden"
OWN_SECRET = "own secret"
# These are where the judge stopped the code, which might have gone on to a right answer.
LIMITS = (ENDLESS, FLOOD, OVERFULL, KILLED, TIMED_OUT, "MemoryError")
# What may be known of a run that is ENDLESS, as its detail.
HOPELESS = "hopeless"  # it takes too long to stop again and again
STUCK = "stuck"  # nothing changes that could end its loop
UNTRIED = "untried"  # it was not run, since a smaller case had been stopped


class Problem(NamedTuple):
    """Why code did not run to its end, and the learner's line where that happened.

    Only a project has a `file`. `own` names an exception that is not Python's, whose `kind` is the one that it extends.
    `span` places the expression that failed, and `values` are its Culprits, as text. `reason` is what the judge makes
    of those, and of the code.
    """

    kind: str
    detail: str = ""
    line: int = 0
    code: str = ""
    file: str = ""
    own: str = ""
    span: str = ""
    values: str = ""
    reason: str = ""

    @property
    def culprits(self) -> "list[Culprit]":
        """The text may come from a confined child, so a line that is not well formed is left out."""
        rows = re.findall(r"(?m)^([^\t\n]+)\t(\w+)\t(-?\d{1,9})\t(.*)$", self.values)
        return [Culprit(code, kind, int(size), value) for code, kind, size, value in rows]


class Culprit(NamedTuple):
    """What some `code` on the line of an error stood for. `size` is its length or -1, and only data has a `value`."""

    code: str
    kind: str
    size: int
    value: str


def written_culprits(culprits: Iterable[Culprit]) -> str:
    return "\n".join("\t".join(map(str, each)) for each in culprits)


def kind_of(error: BaseException) -> str:
    """Return the name of the nearest of Python's own exceptions."""
    return next(base.__name__ for base in type(error).__mro__ if base.__module__ == "builtins")


def own_name_of(error: BaseException) -> str:
    return "" if type(error).__module__ == "builtins" else type(error).__name__
