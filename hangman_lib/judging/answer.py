"""What judging one task starts from, and what it ends with."""

from collections.abc import Callable
from typing import NamedTuple

from hangman_lib.reporting.results import Report
from hangman_lib.running.cases import Inputs, Plant, Subject
from hangman_lib.source.needs import Supplies
from hangman_lib.source.program import Program

StartSubject = Callable[[Program], Subject]
VISIBLE_CASES = "visible"


class Setup(NamedTuple):
    """`others()` gives the names that belong to other tasks, and `seed` picks the random cases."""

    supplies: Supplies
    others: Callable[[], set[str]]
    seed: str
    start: StartSubject


class Way(NamedTuple):
    """One way to play a program. It is not `heeded` if the secret makes no difference that can be seen."""

    plant: Plant | None = None
    opening: Inputs = ()
    heeded: bool = True
    declines: bool = False  # an offer of another round counts as the end


class Answer(NamedTuple):
    """The verdict on a task, and the code that it was given for. `versions` counts the files that attempt it."""

    report: Report
    file: str = ""
    text: str = ""
    versions: int = 0
    program: Program | None = None
    way: Way = Way()
