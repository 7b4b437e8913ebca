"""Finds the learner's saved notebooks, and their functions in them."""

from collections.abc import Callable
from pathlib import Path

from hangman_lib.judging.assignment import Assignment
from hangman_lib.judging.judge import helper_in
from hangman_lib.judging.task import Task
from hangman_lib.language import sentences, tr
from hangman_lib.notebook.output import say
from hangman_lib.settings import FILE
from hangman_lib.source.code import Code, codes_of
from hangman_lib.source.code_file import GIVEN, Unreadable, read_code
from hangman_lib.source.program import ABSENT, Helper
from hangman_lib.source.saved_folder import Folder
from hangman_lib.source.statements import LIBRARY


def saved_folder(assignment: Assignment) -> Path | None:
    """Return where an assignment's notebooks are: in its folder, below or beside this one, or else here."""
    here = Path.cwd()
    beside = [here.parent / assignment.name] if here.name in assignment.course or (here / FILE).exists() else []
    folders = [here / assignment.name, here / "notebooks" / assignment.name, *beside, here]
    return next((folder for folder in folders if any(folder.glob("*.ipynb"))), None)


def saved_work(assignment: Assignment, say: Callable[[str, str], None] = say) -> list[Code]:
    """Return the code of an assignment. `say` is told of each file that cannot be read."""
    if not (folder := saved_folder(assignment)):
        return []
    files = []
    for path in sorted([*folder.glob("*.ipynb"), *folder.glob("*.py")]):
        try:
            file = read_code(path.name, path.read_bytes())
            if path.stem != LIBRARY:
                files.append(file)
        except (Unreadable, OSError) as error:
            why = error.about(path.name) if isinstance(error, Unreadable) else str(error)
            say(tr("`{file}` was left out.", file=path.name), why)
    return codes_of(files, Folder(folder))


def cells_given(assignment: Assignment) -> set[str]:
    """Return the text of each saved cell that came with a lesson, and is no answer's."""
    files = (code.file for code in saved_work(assignment, say=lambda *unreadable: None))
    cells = (each for file in files for each in zip(file.cells, file.labels, strict=True))
    return {cell.strip() for cell, label in cells if label == GIVEN}


def own_helper(assignment: Assignment, task: Task) -> Helper:
    """Return the learner's saved answer to `task`, for a later task to use, or else one that says it is missing."""
    if helper := helper_in(sorted(saved_work(assignment), key=lambda code: task.name not in code.file.name), task):
        return helper
    advice = tr("Write it in its notebook and save that, or paste it above this cell. Then run this cell again.")
    message = sentences(tr("Your {name} was not found.", name=task.name), advice)
    return Helper.of(ABSENT, f"def {ABSENT}(*arguments, **named): raise LookupError({message!r})")
