"""Judges one student's files in the sandbox."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from autograder.sandbox.launcher import Launcher
from autograder.sandbox.remote import confined
from hangman_lib.checking.files import CodeFile
from hangman_lib.checking.plain_text import finding_text
from hangman_lib.checking.task import Assignment
from hangman_lib.checking.work import Answer, best_answer


@dataclass(frozen=True)
class Verdict:
    """`unreadable` says, for each file that could not be read, why not. Any such file withholds the total."""

    answers: Sequence[Answer]
    unreadable: Sequence[str] = ()

    @property
    def status(self) -> str:
        return "unreadable" if self.unreadable else "graded"

    @property
    def points(self) -> float | None:
        return None if self.unreadable else sum(answer.report.points for answer in self.answers)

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
            }
            for report in (answer.report for answer in self.answers)
        }


def judge_files(assignment: Assignment, files: Sequence[CodeFile], seed: str, launcher: Launcher) -> list[Answer]:
    with confined(launcher) as start:
        return [best_answer(assignment, task, files, seed, start) for task in assignment.tasks]
