"""Judges one student's files in the sandbox."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from autograder.intake.submission import Submission
from autograder.sandbox.launcher import Launcher
from autograder.sandbox.remote import confined
from hangman_lib.judging.answer import Answer, StartSubject
from hangman_lib.judging.assignment import Assignment
from hangman_lib.judging.judge import best_answer
from hangman_lib.judging.task import Task
from hangman_lib.judging.workshop import TaskError
from hangman_lib.reporting.display import readable
from hangman_lib.reporting.plain_text import finding_text
from hangman_lib.reporting.results import PLACES, Mend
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
        return {
            report.task: {
                "points": report.points,
                "max_points": report.max_points,
                "criteria": {
                    result.id: {
                        "state": result.state,
                        "message": finding_text(result.finding) if result.finding else result.title,
                    }
                    for result in report.results
                },
                **({"remarks": report.remarks} if report.remarks else {}),
                **({"doubt": report.doubt} if report.doubt else {}),
                **({"mend": _mend_json(report.mend)} if report.mend else {}),
            }
            for report in (answer.report for answer in self.answers)
        }


def _mend_json(mend: Mend) -> dict[str, object]:
    return {
        "line": mend.changes[0].line,
        "advice": " ".join(each.advice for each in mend.changes),
        "source": mend.source,
    }


def judge_files(
    assignment: Assignment, codes: Sequence[Code], seed: str, launcher: Launcher, mend: bool = False
) -> Verdict:
    """A fault in a task's own file leaves that task open."""
    answers, faults = [], []
    with confined(launcher) as start:
        for task in assignment.tasks:
            try:
                answer = best_answer(assignment, task, codes, seed, start)
                answers.append(_with_mend(assignment, task, codes, answer, start) if mend else answer)
            except TaskError as error:
                faults.append(readable(f"The task {task.name} has a fault of its own, and not the student's: {error}"))
                answers.append(_left_open(task, faults[-1]))
    return Verdict(answers, faults)


def _with_mend(
    assignment: Assignment, task: Task, codes: Sequence[Code], answer: Answer, start: StartSubject
) -> Answer:
    from hangman_lib.mending.search import mend_for

    code = next((code for code in codes if code.file.name == answer.file), None)
    mend = mend_for(assignment, task, code, answer, start) if code else None
    return answer._replace(report=answer.report._replace(mend=mend))


def _left_open(task: Task, reason: str) -> Answer:
    return Answer(task.weighed(task.not_attempted(reason))._replace(unread=True))


def judge_submission(
    assignment: Assignment, submission: Submission, seed: str, launcher: Launcher, mend: bool = False
) -> Verdict:
    """Return the verdict on all that a student handed in. A task that may lie in an unreadable file is left open."""
    judged = judge_files(assignment, codes_of(submission.files, submission.data), seed, launcher, mend)
    answers = judged.answers
    absent = {
        task.name
        for task, answer in zip(assignment.tasks, answers, strict=True)
        if not answer.report.attempted and not _mentions(submission, task)
    }
    is_complete = all(answer.report.attempted for answer in answers)
    causes = [cause for cause in submission.unreadable if not (is_complete and cause in submission.blank)]
    unreadable = [readable(cause) for cause in (*causes, *_perhaps_answers(submission, absent))]
    if unreadable or submission.is_empty:
        reason = " ".join(unreadable) or "Nothing was handed in."
        answers = [
            _left_open(task, reason) if task.name in absent else answer
            for task, answer in zip(assignment.tasks, answers, strict=True)
        ]
    return Verdict(answers, [*unreadable, *judged.unreadable], submission.is_empty)


def _mentions(submission: Submission, task: Task) -> bool:
    """True if some readable file has an answer to `task`, or at least its stub."""
    statements = (statement for file in submission.files for statement in file.statements)
    return any(statement.binds & set(task.names) and "earlier_work" not in statement.reads for statement in statements)


def _perhaps_answers(submission: Submission, absent: set[str]) -> list[str]:
    """An answer that is nowhere else may be in a PDF, a picture or a .rar, and must not become a silent 0."""
    suspects = [name for name in submission.unused if not (submission.files and name.endswith((".txt", ".md", ".csv")))]
    return [f"{name} is not a notebook, a Python file or a zip." for name in suspects[:10]] if absent else []
