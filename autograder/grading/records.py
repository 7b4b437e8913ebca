"""What the grader found in one submission, kept in results/ASSIGNMENT/STUDENT.json, and how its student then stands.

The gradebook is the system of record for scores. A record adds what it has no column for, and lets a second run skip
the judging. It is written after the student's other files, so one that exists vouches for them.
"""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from autograder.course.errors import CourseError
from autograder.course.storage import read_versioned, write_atomically
from hangman_lib.judging.answer import Answer
from hangman_lib.judging.doubts import ASKED_TO_LOOK
from hangman_lib.language import N_, tr
from hangman_lib.reporting.display import difference, readable
from hangman_lib.reporting.plain_text import finding_text
from hangman_lib.reporting.results import CallExample, Finding, Result
from hangman_lib.reporting.rich_text import finding_html
from hangman_lib.source.problems import DELEGATED, EXITED, FORBIDDEN, OWN_SECRET, SLOW, WAITING, Problem
from hangman_lib.wording import shortened

FORMAT = 2  # adds `errors`, `retrial` and `disproved`
RUNS = N_("The code runs to its end.")
WHY_STOPPED = {
    DELEGATED: "The code hands the task to our library.",
    EXITED: "The code ends the whole program.",
    WAITING: "The code waits for input.",
    SLOW: "The code is too slow on large cases.",
    OWN_SECRET: "The game picks its own secret.",
}


@dataclass(frozen=True)
class Fault:
    """A criterion that failed. `details` is the finding in plain text, with its example, and `html` its rich form."""

    criterion: str
    title: str
    diagnosis: str
    details: str
    html: str = ""
    behaviour: str = ""  # the same for answers that behave alike
    summary: str = ""

    @classmethod
    def of(cls, result: Result, finding: Finding) -> "Fault":
        # That a teacher will look is true only until they have, so the page says it and not the record.
        finding = finding._replace(doubt=finding.doubt.removesuffix(tr(ASKED_TO_LOOK)).rstrip())
        shown = finding_text(finding), finding_html(finding)
        return cls(result.id, result.title, finding.diagnosis, *shown, finding.behaviour, _summary(finding))


@dataclass(frozen=True)
class TaskRecord:
    """`points` is None where an unreadable file may hold the answer."""

    points: float | None
    max_points: float
    attempted: bool = False
    file: str = ""
    code: str = ""
    states: dict[str, str] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    doubt: str = ""
    next_step: str = ""

    @classmethod
    def of(cls, answer: Answer) -> "TaskRecord":
        report = answer.report
        if report.unread:
            return cls(None, report.max_points)
        faults = [Fault.of(result, result.finding) for result in report.failures if result.finding]
        states: dict[str, str] = {result.id: result.state for result in report.results}
        if report.problems and len(report.problems) == len(report.failures) and "passed" not in states.values():
            problem = report.problems[0]
            faults = [replace(faults[0], behaviour=problem.kind, summary=_why_stopped(problem))]
            if problem.kind != FORBIDDEN:  # it never got as far as any rule, so it is filed under none
                faults, states = [replace(faults[0], title=tr(RUNS))], dict.fromkeys(states, "skipped")
        score = report.points, report.max_points, report.attempted
        asides = list(map(readable, report.remarks)), readable(report.doubt), report.next_step
        return cls(*score, answer.file, readable(answer.text), states, faults, *asides)


@dataclass(frozen=True)
class Record:
    student: str
    status: str
    fingerprint: str
    tasks: dict[str, TaskRecord]
    timestamp: str = ""
    unreadable: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    work: str = ""  # the submission's digest
    replies: dict[str, str] = field(default_factory=dict)  # a digest of each answer
    changed: list[str] = field(default_factory=list)  # answers that are new, until the gradebook has been told
    written: dict[str, list[str]] = field(default_factory=dict)  # each question, and the student's answer
    python: list[int] = field(default_factory=list)  # the newest version that the notebooks were run in
    unanswered: list[str] | None = None  # of a plain assignment: the cells that are as they were handed out
    errors: list[str] = field(default_factory=list)  # of a plain assignment: those in our shell that may cost marks
    retrial: str = ""  # how it went in a real kernel, if it was tried in one
    disproved: list[str] = field(default_factory=list)  # the errors that the kernel did not bear out

    @property
    def points(self) -> float:
        return sum(task.points or 0 for task in self.tasks.values())

    @property
    def doubts(self) -> dict[str, str]:
        """Why marks may have been lost through no fault of the student's, by task."""
        return {name: task.doubt for name, task in self.tasks.items() if task.doubt}

    def save(self, path: Path) -> None:
        write_atomically(path, json.dumps({"format": FORMAT, **vars(self)}, default=vars))

    @classmethod
    def load(cls, path: Path) -> "Record | None":
        """Return the record at `path`, or None if there is none that this release can use."""

        def parse(fields: dict[str, Any]) -> Record:
            for name, task in fields["tasks"].items():
                fields["tasks"][name] = TaskRecord(**task | {"faults": [Fault(**fault) for fault in task["faults"]]})
            return cls(**fields)

        try:
            return read_versioned(path, FORMAT, parse, remedy="")
        except CourseError:  # grading makes it again
            return None


def _why_stopped(problem: Problem) -> str:
    if problem.kind == FORBIDDEN:
        return f"The code uses `{problem.detail}`, which the task forbids."
    if problem.kind.endswith("Error"):
        return readable(f"The code does not run: `{problem.kind}: {shortened(problem.detail, 120)}`")
    return WHY_STOPPED.get(problem.kind, "The code had to be stopped.")


def _summary(finding: Finding) -> str:
    """Return the smallest failing call, and what it did, in one line."""
    if finding.problem and finding.problem.kind == SLOW:
        return WHY_STOPPED[SLOW]
    if not isinstance(call := finding.example, CallExample) or not finding.behaviour:
        return ""
    stopped = f"stopped ({finding.problem.kind if finding.problem else ''})"
    start = max(0, difference(call.got, call.expected)[0] - 40) if len(call.got + call.expected) > 120 else 0
    got, expected = (shortened(text, 80, start) for text in (call.got, call.expected))
    did = f"{call.verb} `{got}`" if call.got else stopped
    return readable(f"`{shortened(call.call, 120)}` {did}, where `{expected}` is expected.")


@dataclass(frozen=True)
class Standing:
    """The status is `graded`, `unreadable`, `ungraded`, `missing` or `excused`.

    `points` is None unless it is `graded`, and has any late penalty taken off. `tasks` include any extra credit.
    """

    student: str
    name: str
    status: str
    max_points: float
    points: float | None = None
    penalty: float = 0
    tasks: dict[str, float | None] = field(default_factory=dict)
    comments: dict[str, str] = field(default_factory=dict)
    maxima: dict[str, float] = field(default_factory=dict)
    bad_timestamp: bool = False
    doubts: dict[str, str] = field(default_factory=dict)  # by task, until it has a manual score
    to_review: Sequence[str] = ()  # manual scores that were given before the work or the points changed
    by_hand: Collection[str] = ()
    extra_credit: dict[str, float] = field(default_factory=dict)
    record: Record | None = None
    is_late: bool = False
    group: str = ""
    work_of: str = ""  # the partner who handed it in, if it was not they
    is_outdone: bool = False  # they handed in work of their own too, which scores less
    other_ids: Sequence[str] = ()

    @property
    def sum_so_far(self) -> float:
        """What the gradebook adds up, even where there is no total."""
        return round(sum(score or 0 for score in self.tasks.values()) - self.penalty, 6)

    @property
    def unmarked(self) -> float:
        """The points of the questions that wait for a person."""
        return sum(self.maxima[name] for name, points in self.tasks.items() if points is None)
