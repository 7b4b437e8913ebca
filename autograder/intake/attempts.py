"""The resubmission rule: which files of earlier attempts are graded beside the latest."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from autograder.intake.submission import read_submission
from hangman_lib.judging.assignment import Assignment
from hangman_lib.source.code import Code
from hangman_lib.source.code_file import CodeFile


def tasks_answered(assignment: Assignment, file: CodeFile) -> set[str]:
    return {task.name for task in assignment.tasks if task.is_attempted_in(Code(file), assignment.setup_for(task))}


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
