"""The resubmission rule: which files of earlier attempts are graded beside the latest."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from autograder.intake.submission import read_submission
from hangman_lib.judging.assignment import Assignment
from hangman_lib.judging.playing.search import shapes_for
from hangman_lib.source.code import Code
from hangman_lib.source.code_file import CodeFile
from hangman_lib.source.needs import definition_of
from hangman_lib.source.statements import Kind


def tasks_answered(assignment: Assignment, file: CodeFile) -> set[str]:
    """An answer with a syntax error counts, as does a game of any shape. A stub or a lent helper does not."""
    statements = [s for s in file.statements if s.kind not in (Kind.STUB, Kind.LIBRARY, Kind.IMPORT)]
    broken = {name for statement in statements if statement.problem for name in statement.binds}
    return {
        task.name
        for task in assignment.tasks
        if broken & set(task.names) or definition_of(task.names, statements) or shapes_for(assignment, task, Code(file))
    }


def carried_over(assignment: Assignment, folders: Sequence[Path], notes: list[str]) -> Iterator[tuple[str, bytes]]:
    """Yield the name and content of each earlier file that stays. `folders` hold the attempts, the latest last."""
    if len(folders) < 2:
        return
    covered = {task for file in read_submission(folders[-1]).files for task in tasks_answered(assignment, file)}
    lost: set[str] = set()
    damaged: list[str] = []
    for folder in reversed(folders[:-1]):
        earlier, newer = read_submission(folder), frozenset(covered)
        damaged += earlier.unreadable
        for file in earlier.files:  # those inside a zip too, each by itself
            tasks = tasks_answered(assignment, file)
            if tasks & newer:
                lost |= tasks
            elif tasks:
                covered |= tasks
                notes.append(f"{file.name}, from an earlier attempt, is still graded for {', '.join(sorted(tasks))}.")
                yield file.name, file.data
    if lost - covered:
        notes.append(f"Only a file that was replaced answers {', '.join(sorted(lost - covered))}. It is not graded.")
    if damaged and len(covered) < len(assignment.tasks):
        notes.append(f"Some tasks have no answer, and in an earlier attempt: {damaged[0]}")
