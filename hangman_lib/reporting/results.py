"""What the judge concludes: plain records, which `plain_text` and `rich_text` turn into words."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from hangman_lib.language import N_, tr
from hangman_lib.running.cases import Arguments, Case
from hangman_lib.source.problems import SLOW, Problem

State = Literal["passed", "failed", "skipped"]
PLACES = 6  # of a sum of points, so that all of a task's shares make exactly its whole


class CallExample(NamedTuple):
    """A call that went wrong, with all three parts written as Python."""

    call: str
    got: str = ""
    expected: str = ""
    verb: str = N_("returned")
    arguments: Arguments | None = None  # if the call alone shows the fault


class GameExample(NamedTuple):
    """A game that went wrong. The fault shows in `screens[marked]`."""

    call: str
    screens: tuple[str, ...]
    inputs: tuple[str, ...]
    marked: int
    arguments: Arguments = ()
    case: Case | None = None  # where there is more to it than arguments and inputs


class Finding(NamedTuple):
    """What happened, the shortest example of it, the likely reason, and any doubt of ours. Backticks mark code."""

    message: str
    example: CallExample | GameExample | None = None
    problem: Problem | None = None
    diagnosis: str = ""
    doubt: str = ""
    other_games: tuple[GameExample, ...] = ()  # to compare with the example
    behaviour: str = ""  # the same for functions that give the same answer to every case
    approach: str = ""  # how anyone might meet the rule, for when we cannot point at a line
    picture: str = ""  # as HTML
    sketch: str = ""  # what takes its place in plain text


class Result(NamedTuple):
    """The verdict on one criterion."""

    id: str
    title: str
    group: str
    max_points: float
    state: State
    finding: Finding | None = None
    share: float = 0  # of its points, that it earns although it failed

    @property
    def points(self) -> float:
        return self.max_points if self.state == "passed" else self.max_points * self.share


class Change(NamedTuple):
    """Where one edit goes, and the kind of trouble that is there."""

    line: int
    code: str
    advice: str


class Mend(NamedTuple):
    """An edit or two with which the code earns `points`. `difference` holds lines, each with "-", "+" or a space."""

    changes: tuple[Change, ...]
    difference: tuple[tuple[str, str], ...]
    source: str
    points: float
    is_whole: bool
    rules: frozenset[str]  # the ids of those that it mends
    edits: int

    @property
    def is_intricate(self) -> bool:
        """True if it would be hard to follow from words alone."""
        return self.edits > 1 or sum(sign == "+" for sign, _ in self.difference) > 1

    def sides(self) -> list[tuple[str, list[tuple[str, str]]]]:
        """Return the lines as they are, and as they would be, each under its heading."""
        views = ((tr("Before"), "+"), (tr("After"), "-"))
        return [(heading, [line for line in self.difference if line[0] != absent]) for heading, absent in views]


class Report(NamedTuple):
    """The verdict on one task. `notice` is set when there was nothing to judge, and says why.

    `remarks` cost nothing. `doubt` says why a lost mark may be our fault, so that a person should look.
    """

    task: str
    results: tuple[Result, ...]
    attempted: bool = True
    notice: Finding | None = None
    next_step: str = ""
    unread: bool = False  # the answer may lie in a file that could not be read
    remarks: tuple[str, ...] = ()
    doubt: str = ""
    mend: Mend | None = None
    is_kept_back: bool = False  # until grading
    steps: Mapping[str, str] = {}  # how to go about each group of rules

    @property
    def points(self) -> float:
        return round(sum(result.points for result in self.results), PLACES)

    @property
    def max_points(self) -> float:
        return round(sum(result.max_points for result in self.results), PLACES)

    @property
    def passed(self) -> bool:
        return all(result.state == "passed" for result in self.results)

    @property
    def failures(self) -> list[Result]:
        return [result for result in self.results if result.state == "failed"]

    @property
    def problems(self) -> list[Problem]:
        """What broke or stopped the code, for each failure that had such a cause."""
        return [each.finding.problem for each in self.failures if each.finding and each.finding.problem]

    @property
    def is_only_slow(self) -> bool:
        """True if it lacks nothing but speed, which no small edit gives."""
        return bool(self.failures) and [each.kind for each in self.problems] == [SLOW] * len(self.failures)

    @property
    def current_step(self) -> str:
        return next((result.group for result in (*self.failures, *self.results) if result.state != "passed"), "")

    @property
    def to_do(self) -> str:
        """How to go about the current step, while no more than half of it works."""
        states = [result.state for result in self.results if result.group == self.current_step]
        return self.steps.get(self.current_step, "") if 2 * states.count("passed") <= len(states) else ""

    @property
    def first_to_mend(self) -> tuple[str, Finding] | None:
        """The title and finding of the first broken rule that the mend is for, or else of the first unmet one."""
        mended = [each for each in self.failures if self.mend and each.id in self.mend.rules]
        is_mended = self.mend and self.mend.is_whole  # and so the fault is known, and is the learner's
        for result in (*mended, *self.failures, *self.results):
            if finding := result.finding:
                return result.title, finding._replace(approach="", doubt="") if is_mended else finding
        return None
