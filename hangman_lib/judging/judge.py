"""Judges one task in a learner's code. The notebook and the grader differ only in the subject that they start."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any

from hangman_lib.judging.task import Assignment, Task, result_of
from hangman_lib.reporting.results import Finding, Report, Result
from hangman_lib.running.evidence import DELEGATED, HOPELESS, Arguments, NoMarks, Outcome, Problem, Subject, Transcript
from hangman_lib.running.program import Statements, definition_of, needed_by, program_for
from hangman_lib.running.statements import Kind, Statement
from hangman_lib.running.subject import LocalSubject, Program

StartSubject = Callable[[Program], Subject]
VISIBLE_CASES = "visible"


@dataclass(frozen=True)
class Code:
    """The statements of one notebook, file or session, and of the modules that lie beside it."""

    statements: Statements
    siblings: Mapping[str, Statements] = field(default_factory=dict)


def judge(
    assignment: Assignment, task: Task[Any], code: Code, seed: str = VISIBLE_CASES, start: StartSubject = LocalSubject
) -> Report:
    """Return the verdict on `task` as `code` defines it."""
    if program := program_in(code, assignment, task):
        return judge_program(task, program, seed, start)
    attempts = [statement for statement in code.statements if statement.binds & set(task.names)]
    if broken := [statement.problem for statement in attempts if statement.problem]:
        return no_marks(task, broken[-1])
    if attempts and all(
        statement.kind is not Kind.STUB and "earlier_work" not in statement.reads for statement in attempts
    ):
        return not_attempted(task, f"`{task.name}` is only imported here. Write your own with `def`.")
    return not_attempted(
        task, misplaced_answer(assignment, task, code.statements) or f"There is no answer for `{task.name}` yet."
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
    others = {name for other in assignment.tasks for name in other.names} | assignment.helpers_of(task).keys()
    by_spelling = {name.lower(): name for name in sorted(defined - others)}
    if close := get_close_matches(task.name, by_spelling, n=1, cutoff=0.8):
        return f"Is `{by_spelling[close[0]]}` your answer? Name it exactly `{task.name}`, and run its cell again."
    return ""


def _fell_out_of(stub: Statement, statement: Statement, task: Task[Any]) -> bool:
    if statement.cell != stub.cell or statement.lines.start < stub.lines.stop or statement.reads & set(task.names):
        return False
    if statement.problem:
        return "outside function" in statement.problem.detail
    uses_argument = bool((statement.reads - statement.binds) & inspect.signature(task.model).parameters.keys())
    return uses_argument and statement.kind is not Kind.DEFINITION


def program_in(code: Code, assignment: Assignment, task: Task[Any]) -> Program | None:
    """Return the learner's answer to `task` ready to run, or None if `code` holds none."""
    if not (found := definition_of(task.names, code.statements)):
        return None
    return program_for(found[0], needed_by(found[0], code.statements), code.siblings, assignment.helpers_of(task))


def judge_program(task: Task[Any], program: Program, seed: str, start: StartSubject) -> Report:
    """Return the verdict on `program`. A criterion passes if it holds with correct helpers or with the learner's."""

    def report_with(prefer_lent: bool) -> Report:
        subject = _Witness(start(program._replace(prefer_lent=prefer_lent)))
        return Report(task.name, tuple(task.examine(subject, seed)), next_step=task.next_step)

    try:
        report = report_with(prefer_lent=True)
        if report.passed or not program.defines & program.lent.keys():
            return report
        worse, better = sorted([report_with(prefer_lent=False), report], key=lambda each: each.points)
    except NoMarks as reason:
        return no_marks(task, reason.problem)
    return Report(task.name, tuple(map(_kinder, better.results, worse.results)), next_step=task.next_step)


def not_attempted(task: Task[Any], message: str) -> Report:
    notice = Finding(message)
    results = tuple(result_of(criterion, "skipped", notice) for criterion in task.criteria)
    return Report(task.name, results, attempted=False, notice=notice)


def no_marks(task: Task[Any], problem: Problem) -> Report:
    notice = Finding(f"`{task.name}` could not be judged.", problem=problem)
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

    def call(self, arguments: Arguments, fresh: bool = True) -> Outcome:
        outcome = self._subject.call(arguments, fresh)
        _end_if_fatal(outcome.problem)
        return outcome

    def play(self, arguments: Arguments, inputs: Sequence[str]) -> Transcript:
        key = (arguments, tuple(inputs))
        if key not in self._games:
            self._games[key] = self._subject.play(arguments, inputs)
            _end_if_fatal(self._games[key].problem)
        return self._games[key]


def _end_if_fatal(problem: Problem | None) -> None:
    if problem and (problem.kind in (DELEGATED, "MemoryError") or problem.detail == HOPELESS):
        raise NoMarks(problem)
