"""Judges an assignment in a set of files, wherever among them each answer lies."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Any

from hangman_lib.judging.judge import VISIBLE_CASES, Code, StartSubject, judge
from hangman_lib.judging.task import Assignment, Task
from hangman_lib.reporting.results import Report
from hangman_lib.running.files import CodeFile
from hangman_lib.running.program import definition_of, needed_by
from hangman_lib.running.statements import Kind
from hangman_lib.running.subject import LocalSubject

MOST_VERSIONS = 8


@dataclass(frozen=True)
class Answer:
    """The verdict on a task, and the code that it was given for. `versions` counts the files that attempt it."""

    report: Report
    file: str = ""
    text: str = ""
    versions: int = 0


def code_in(file: CodeFile, files: Sequence[CodeFile]) -> Code:
    modules = [other for other in files if other is not file and other.name.endswith(".py")]
    return Code(file.statements, {PurePosixPath(module.name).stem: module.statements for module in modules})


def best_answer(
    assignment: Assignment,
    task: Task[Any],
    files: Sequence[CodeFile],
    seed: str = VISIBLE_CASES,
    start: StartSubject = LocalSubject,
) -> Answer:
    """Return the answer to `task` that scores highest. Of equals, that in the task's own notebook is taken."""
    ordered = sorted(files, key=lambda file: (task.name not in file.name, file.name))
    attempts = {text: file for file in reversed(ordered) if (text := _attempt(task, file))}
    answers = []
    for text, file in sorted(attempts.items(), key=lambda attempt: ordered.index(attempt[1]))[:MOST_VERSIONS]:
        report = judge(assignment, task, code_in(file, files), seed, start)
        answers.append(Answer(report, file.name, text, len(attempts)))
        if report.passed:
            break
    if not answers:
        return Answer(judge(assignment, task, Code([statement for file in files for statement in file.statements])))
    return max(answers, key=lambda answer: answer.report.points)


def _attempt(task: Task[Any], file: CodeFile) -> str:
    """Return the code with which `file` attempts `task`, or nothing."""
    statements = file.statements
    if found := definition_of(task.names, statements):
        shown = [statement for statement in needed_by(found[0], statements) if statement.kind is not Kind.LIBRARY]
        return "\n\n".join(statement.text for statement in shown if statement.kind is not Kind.STUB)
    broken = [statement for statement in statements if statement.problem and statement.binds & set(task.names)]
    return broken[-1].text if broken else ""
