"""Judges one task in a learner's code. The notebook and the grader differ only in the subject that they start."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from typing import Any

from hangman_lib.judging.assignment import Assignment
from hangman_lib.judging.doubts import with_doubt_for
from hangman_lib.judging.task import Task, result_of
from hangman_lib.reporting.results import Finding, Report, Result
from hangman_lib.running.cases import Arguments, NoMarks, Outcome, Plant, Subject, Transcript, call_each
from hangman_lib.source.code import Code
from hangman_lib.source.needs import definition_of, needed_by, program_for
from hangman_lib.source.problems import DELEGATED, HOPELESS, Problem
from hangman_lib.source.program import Program
from hangman_lib.source.shapes import Shape
from hangman_lib.source.statements import Kind, Statement, Statements

StartSubject = Callable[[Program], Subject]
VISIBLE_CASES = "visible"


@dataclass(frozen=True)
class Answer:
    """The verdict on a task, and the code that it was given for. `versions` counts the files that attempt it."""

    report: Report
    file: str = ""
    text: str = ""
    versions: int = 0
    program: Program | None = None
    plant: Plant | None = None
    opening: tuple[str, ...] = ()

    @classmethod
    def of(
        cls,
        shape: Shape,
        report: Report,
        program: Program | None = None,
        plant: Plant | None = None,
        opening: tuple[str, ...] = (),
    ) -> "Answer":
        return cls(report, shape.code.file.name, shape.text, 1, program, plant, opening)


def without_a_program(assignment: Assignment, task: Task[Any], statements: Statements) -> Report:
    """Return the verdict on statements that hold no answer which can be run."""
    attempts = [statement for statement in statements if statement.binds & set(task.names)]
    if broken := [statement.problem for statement in attempts if statement.problem]:
        return no_marks(task, broken[-1])
    if attempts and all(
        statement.kind is not Kind.STUB and "earlier_work" not in statement.reads for statement in attempts
    ):
        return not_attempted(task, f"`{task.name}` is only imported here. Write your own with `def`.")
    return not_attempted(
        task, misplaced_answer(assignment, task, statements) or f"There is no answer for `{task.name}` yet."
    )


def misplaced_answer(assignment: Assignment, task: Task[Any], statements: Statements) -> str:
    """Return advice if what looks like an answer to `task` lies outside its function, or under another name."""
    stubs = [statement for statement in statements if statement.kind is Kind.STUB and statement.binds & set(task.names)]
    if stubs and any(_fell_out_of(stubs[-1], statement, task) for statement in statements):
        return (
            f"Your code is outside `{task.name}`, since it starts at the left edge. Select it and press Tab to indent "
            "it. Delete any `raise NotImplementedError()`, and run the cell again."
        )
    defined = {name for statement in statements if statement.kind is Kind.DEFINITION for name in statement.binds}
    others = {name for other in assignment.all_tasks for name in other.names} | assignment.supplies_for(
        task
    ).helpers.keys()
    by_spelling = {name.lower(): name for name in sorted(defined - others)}
    if close := get_close_matches(task.name, by_spelling, n=1, cutoff=0.8):
        return f"Is `{by_spelling[close[0]]}` your answer? Name it exactly `{task.name}`, and run its cell again."
    return ""


def _fell_out_of(stub: Statement, statement: Statement, task: Task[Any]) -> bool:
    if statement.cell != stub.cell or statement.lines.start < stub.lines.stop or statement.reads & set(task.names):
        return False
    if statement.problem:
        return "outside function" in statement.problem.detail
    uses_argument = bool((statement.reads - statement.binds) & set(task.parameters))
    return uses_argument and statement.kind is not Kind.DEFINITION


def program_in(code: Code, assignment: Assignment, task: Task[Any]) -> Program | None:
    """Return the learner's answer to `task` ready to run, or None if `code` holds none."""
    if not (found := definition_of(task.names, code.statements)):
        return None
    program = program_for(found[0], needed_by(found[0], code.statements), code, assignment.supplies_for(task))
    return program._replace(is_game=task.is_interactive)


def judge_program(
    task: Task[Any],
    program: Program,
    seed: str,
    start: StartSubject,
    examine: Callable[[Subject], Report | None] | None = None,
) -> Report:
    """Return the verdict on `program`. A criterion passes if it holds with correct helpers or with the learner's.

    `examine` takes the place of the task's own, and gives None for a subject that it cannot play.
    """
    if task.is_interactive and not task.probe and not examine:  # only the search for its shape can play it
        return unjudged(task, Finding("Your program never asks for input.", diagnosis="Ask the player with `input`."))
    reports: list[Report] = []
    lacked: tuple[str, ...] = ()
    try:
        for prefer_lent in (True, False)[: 1 + bool(program.defines & program.lent.keys())]:
            witness = _Witness(start(program._replace(prefer_lent=prefer_lent)))
            report = examine(witness) if examine else task.examine(witness, seed)
            reports, lacked = [*reports, report] if report else reports, witness.lacked or lacked
            if report and report.passed:
                break
    except NoMarks as reason:
        return with_doubt_for(no_marks(task, reason.problem), lacked)
    if not reports:
        return not_attempted(task, "")
    worse, better = min(reports[::-1], key=lambda each: each.points), max(reports, key=lambda each: each.points)
    report = replace(better, results=tuple(map(_kinder, better.results, worse.results)))
    return task.vetted(with_doubt_for(report, lacked), program.statements)


def not_attempted(task: Task[Any], message: str) -> Report:
    notice = Finding(message)
    results = tuple(result_of(criterion, "skipped", notice) for criterion in task.criteria)
    return Report(task.name, results, attempted=False, notice=notice)


def no_marks(task: Task[Any], problem: Problem) -> Report:
    return unjudged(task, Finding(f"`{task.name}` could not be judged.", problem=problem))


def unjudged(task: Task[Any], notice: Finding) -> Report:
    first, *rest = task.criteria
    results = (result_of(first, "failed", notice), *(result_of(other, "skipped", notice) for other in rest))
    return Report(task.name, results, notice=notice)


def _kinder(first: Result, second: Result) -> Result:
    return second if second.state == "passed" else first


class _Witness:
    """A subject that remembers its answers, and ends the judging if it delegates, or wastes memory or time."""

    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        self._games: dict[object, Transcript] = {}
        self.lacked: tuple[str, ...] = ()

    def call(self, arguments: Arguments, fresh: bool = True) -> Outcome:
        outcome = self._subject.call(arguments, fresh)
        self._note(outcome)
        return outcome

    def calls(self, cases: Sequence[Arguments]) -> Iterator[Outcome]:
        for outcome in call_each(self._subject, cases):
            self._note(outcome)
            yield outcome

    def play(
        self, arguments: Arguments, inputs: Sequence[str], again: bool = False, plant: Plant | None = None
    ) -> Transcript:
        key = (arguments, tuple(inputs), again, plant)
        if key not in self._games:
            self._games[key] = self._subject.play(*key)
            self._note(self._games[key])
        return self._games[key]

    def _note(self, run: Outcome | Transcript) -> None:
        self.lacked, problem = run.lacked, run.problem
        if problem and (problem.kind in (DELEGATED, "MemoryError") or problem.detail == HOPELESS):
            raise NoMarks(problem)
