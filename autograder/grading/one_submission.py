"""Judges one student's files in the sandbox."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from autograder.grading.lending import LendingJudge
from autograder.intake.submission import Submission
from autograder.sandbox.launcher import Launcher
from hangman_lib.judging.answer import Answer
from hangman_lib.judging.assignment import Assignment
from hangman_lib.judging.task import Task
from hangman_lib.judging.workshop import MissingLibrary, TaskError
from hangman_lib.language import tr
from hangman_lib.reporting.display import readable
from hangman_lib.reporting.plain_text import finding_text
from hangman_lib.reporting.results import PLACES, Report
from hangman_lib.source.code import Code, codes_of


@dataclass(frozen=True)
class Verdict:
    """`unreadable` says, for each file that could not be read, why not. Any such file withholds the total."""

    answers: Sequence[Answer]
    unreadable: Sequence[str] = ()
    missing: bool = False

    @property
    def status(self) -> str:
        return "missing" if self.missing else "unreadable" if self.unreadable else "graded"

    @property
    def points(self) -> float | None:
        return None if self.unreadable else self.points_so_far

    @property
    def points_so_far(self) -> float:
        return round(sum(answer.report.points for answer in self.answers), PLACES)

    def tasks_json(self) -> dict[str, Any]:
        return {answer.report.task: _as_json(answer.report) for answer in self.answers}


def _as_json(report: Report) -> dict[str, object]:
    criteria = {
        each.id: {"state": each.state, "message": finding_text(each.finding) if each.finding else each.title}
        for each in report.results
    }
    optional: dict[str, object] = {"remarks": report.remarks, "doubt": report.doubt}
    if mend := report.mend:
        advice = " ".join(each.advice for each in mend.changes)
        optional["mend"] = {"line": mend.changes[0].line, "advice": advice, "source": mend.source}
    always = {"points": report.points, "max_points": report.max_points, "criteria": criteria}
    return always | {name: value for name, value in optional.items() if value}


def judge_files(
    assignment: Assignment, codes: Sequence[Code], seed: str, launcher: Launcher, mend: bool = False
) -> Verdict:
    """A fault in a task's own file, or a library that is not installed, leaves that task open."""
    answers, faults = [], []
    with LendingJudge(assignment, codes, seed, launcher) as judge:
        for task in assignment.tasks:
            try:
                answers.append(judge.answer_to(task, mend))
            except MissingLibrary as error:
                faults.append(str(error))
                answers.append(_left_open(task, faults[-1]))
            except TaskError as error:
                fault = tr(
                    "The task {name} has a fault of its own, and not the student's: {error}",
                    name=task.name,
                    error=error,
                )
                faults.append(readable(fault))
                answers.append(_left_open(task, faults[-1]))
    return Verdict(answers, faults)


def _left_open(task: Task, reason: str) -> Answer:
    return Answer(task.weighed(task.not_attempted(reason))._replace(unread=True))


def judge_submission(
    assignment: Assignment, submission: Submission, seed: str, launcher: Launcher, mend: bool = False
) -> Verdict:
    """Return the verdict on all that a student handed in. A task that may lie in an unreadable file is left open."""
    judged = judge_files(assignment, codes_of(submission.files, submission.data), seed, launcher, mend)
    answers = {answer.report.task: answer for answer in judged.answers}
    blank = [task for task in assignment.tasks if not answers[task.name].report.attempted]
    absent = [task for task in blank if not _mentions(submission, task)]
    causes = [cause for cause in submission.unreadable if blank or cause not in submission.blank]
    unreadable = [readable(cause) for cause in (*causes, *(_perhaps_answers(submission) if absent else ()))]
    if unreadable or submission.is_empty:
        reason = " ".join(unreadable) or tr("Nothing was handed in.")
        answers |= {task.name: _left_open(task, reason) for task in absent}
    return Verdict(list(answers.values()), [*unreadable, *judged.unreadable], submission.is_empty)


def _mentions(submission: Submission, task: Task) -> bool:
    """True if some readable file has an answer to `task`, or at least its stub."""
    statements = (statement for file in submission.files for statement in file.statements)
    return any(statement.binds & set(task.names) and "earlier_work" not in statement.reads for statement in statements)


def _perhaps_answers(submission: Submission) -> list[str]:
    """An answer that is nowhere else may be in a PDF, a picture or a .rar, and must not become a silent 0."""
    suspects = [name for name in submission.unused if not (submission.files and name.endswith((".txt", ".md", ".csv")))]
    return [tr("{file} is not a notebook, a Python file or a zip.", file=name) for name in suspects[:10]]
