"""Judges an assignment in a set of files, wherever among them each answer lies."""

from collections import ChainMap
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, cast

from hangman_lib.judging.assignment import Assignment
from hangman_lib.judging.doubts import with_doubt
from hangman_lib.judging.judge import VISIBLE_CASES, Answer, StartSubject, judge_program, program_in, without_a_program
from hangman_lib.judging.playing.search import after_search
from hangman_lib.judging.task import Task
from hangman_lib.running.subject import LocalSubject
from hangman_lib.source.code import Code
from hangman_lib.source.code_file import CodeFile
from hangman_lib.source.needs import definition_of, needed_by
from hangman_lib.source.statements import Kind

MOST_VERSIONS = 8


def codes_of(files: Sequence[CodeFile], beside: Mapping[str, bytes] | None = None) -> list[Code]:
    """Return the code of these files, and of those that they import, write or run. `beside` are the other files."""
    modules = {file.name: file.data or "".join(file.cells).encode(errors="replace") for file in files}
    everything = modules if beside is None else ChainMap(modules, cast(dict[str, bytes], beside))
    codes = [Code(file, everything) for file in files]
    known = {(file.name, file.cells) for file in files}
    for code in list(codes):
        for file in code.relatives:
            if (file.name, file.cells) not in known:
                known.add((file.name, file.cells))
                codes.append(Code(file, ChainMap(code.written, cast(dict[str, bytes], everything))))
    return codes


def best_answer(
    assignment: Assignment,
    task: Task[Any],
    codes: Sequence[Code],
    seed: str = VISIBLE_CASES,
    start: StartSubject = LocalSubject,
) -> Answer:
    """Return the answer to `task` that scores highest. Of equals, that in the task's own notebook is taken."""
    ordered = sorted(codes, key=lambda code: (task.name not in code.file.name, code.file.name))
    attempts: dict[str, Code] = {}
    for code in ordered:
        if text := _attempt(task, code):
            attempts.setdefault(text, code)
    answers = []
    for text, code in list(attempts.items())[:MOST_VERSIONS]:
        program = program_in(code, assignment, task)
        report = (
            judge_program(task, program, seed, start)
            if program
            else without_a_program(assignment, task, code.statements)
        )
        answers.append(Answer(report, code.file.name, text, len(attempts), program))
        if report.passed:
            break
    if not answers:
        statements = [statement for code in codes for statement in code.statements]
        answers.append(Answer(without_a_program(assignment, task, statements)))
    named = max(answers, key=lambda answer: task.weighed(answer.report).points)
    best = _with_encoding(after_search(assignment, task, ordered, named, seed, start), codes)
    return replace(best, report=task.weighed(best.report))


def _attempt(task: Task[Any], code: Code) -> str:
    """Return the text with which `code` attempts `task` by its name, or nothing."""
    statements = code.statements
    if found := definition_of(task.names, statements):
        shown = [statement for statement in needed_by(found[0], statements) if statement.kind is not Kind.LIBRARY]
        return "\n\n".join(statement.text for statement in shown if statement.kind is not Kind.STUB)
    broken = [statement for statement in statements if statement.problem and statement.binds & set(task.names)]
    return broken[-1].text if broken else ""


def _with_encoding(answer: Answer, codes: Sequence[Code]) -> Answer:
    """A syntax error in a file whose encoding had to be guessed may come from the guess."""
    notice = answer.report.notice
    encodings = [code.file.encoding for code in codes if code.file.name == answer.file]
    if not (notice and notice.problem and notice.problem.kind == "SyntaxError") or all(
        "utf" in each for each in encodings
    ):
        return answer
    cause = f"{answer.file} is not saved in the UTF-8 encoding, and was read as {encodings[0]}, which may be wrong."
    return replace(answer, report=with_doubt(answer.report, cause))
