"""Reads an assignment: a folder with a file a lesson, and any data."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path, PurePosixPath
from typing import Any

from autograder.course.errors import CourseError
from autograder.course.settings_file import TOP_LEVEL
from hangman_lib import authoring
from hangman_lib.catalogue import OURS
from hangman_lib.text import decode

FORMATS = {".py": "py:percent", ".md": "md", ".ipynb": "ipynb"}
FOR_GRADING = "_grading/"
TEMPLATE = ".jinja"  # ends the name of a lesson that is filled in first
MAKES_A_TASK = re.compile(r"(?m)^task\s*(?::[^=\n]+)?=\s*[\w.]*(?:Task|Question)\s*\(")
ANY_TASK = re.compile(rf"\b(?:{'|'.join(authoring.KINDS)})\s*\(")
USES_THE_API = re.compile(r"(?m)^\s*(?:from|import)\s+hangman_lib(?:\.authoring|\s+import\s+authoring)")
# Jupytext's own pattern would also take "# copy the list" and "# why?" for commands.
COMMENTED_MAGIC = re.compile(r"(?m)^([ \t]*)# ?(?=%{1,2}[a-z]|![a-z])")
GOES_ON_WITH_A_TASK = re.compile(
    r"(?m)^\s*@?task\.(?:cases|mistake|symptom|rule|forbid|require|starter|fault|always|same_chances|criterion)"
)


@dataclass
class Lesson:
    """`cells` are those for the learner, with None in the place of each of `tasks`: a file's name, and its code."""

    name: str
    cells: list[Any] = field(default_factory=list)
    tasks: list[tuple[str, str]] = field(default_factory=list)

    @property
    def texts(self) -> list[str]:
        """The text that sets each task: all since the task before it, and for the last one all that follows too.

        A paragraph that leads up to an example of code is left out, as it teaches and does not ask.
        """
        parts: list[list[str]] = [[]]
        for cell, following in pairwise([*self.cells, None]):
            if cell is None and len(parts) < len(self.tasks):
                parts.append([])
            elif cell is not None and cell.cell_type == "markdown":
                leads_up = following and following.cell_type == "code" and cell.source.rstrip().endswith(":")
                parts[-1].append(cell.source.rstrip().rpartition("\n\n")[0] if leads_up else cell.source)
        return ["\n\n".join(part) for part in parts[: len(self.tasks)]]


def require_a_free_name(name: str) -> None:
    if name.lower() in (*OURS, *TOP_LEVEL, "hangman_lib", "notebooks"):
        raise CourseError(f"An assignment of your own cannot be called {name}, as that name is in use. Choose another.")
    if not re.fullmatch(r"[^\W_][\w-]{0,59}", name):
        raise CourseError(f"{name!r} cannot name an assignment. Use letters, digits, - and _, as in week4.")


def lessons_in(folder: str, files: dict[str, bytes], fill: Callable[[str], str] = str) -> list[Lesson]:
    """`files` are those of `folder`, by their paths there. `fill` gives the text of a template, or none to drop it."""
    names = _lessons_among(files)
    for name in names:
        if twins := [other for other in names if other > name and _stem(other).casefold() == _stem(name).casefold()]:
            raise CourseError(f"{folder}/{name} and {twins[0]} would both become one notebook. Keep one of them.")
    lessons = []
    for name in sorted(names, key=in_name_order):
        text = re.sub(r"\r\n?", "\n", decode(files[name])[0])
        if not name.endswith(TEMPLATE) or (text := fill(text)):
            lessons.append(_lesson(f"{folder}/{name}", text))
    return lessons


def in_name_order(name: str) -> list[str | int]:
    """2_b comes before 10_c, as in a file manager."""
    return [int(part) if part.isdecimal() else part for part in re.split(r"(\d+)", name)]


def data_in(files: dict[str, bytes]) -> dict[str, bytes]:
    """Return what goes to students as it is. An editor's spare copy of a task would give its answer away."""
    lessons = _lessons_among(files)
    others = {name: data for name, data in files.items() if name not in lessons and not _is_hidden(name)}
    return {name: data for name, data in others.items() if b"hangman_lib.authoring" not in data.replace(b"\0", b"")}


def grading_data_in(files: dict[str, bytes]) -> dict[str, str]:
    """Return the files that only grading has, as Settings keeps them."""
    inside = {name.removeprefix(FOR_GRADING): data for name, data in files.items() if name.startswith(FOR_GRADING)}
    return {name: data.decode("latin-1") for name, data in inside.items() if not _is_hidden(name)}


def _lessons_among(files: dict[str, bytes]) -> list[str]:
    """A Python file that has no task, and that a lesson imports, is a module for the students."""
    texts = {name: decode(data)[0] for name, data in files.items() if _is_lesson(name)}
    imported = {f"{name}.py" for text in texts.values() for name in re.findall(r"\b(?:import|from) +(\w+)", text)}
    return [name for name, text in texts.items() if name not in imported or "hangman_lib" in text or "# %%" in text]


def _is_hidden(name: str) -> bool:
    return any(part.startswith((".", "_", "#")) or part.endswith("~") for part in PurePosixPath(name).parts)


def _is_lesson(name: str) -> bool:
    return "/" not in name and bool(_format_of(name)) and not _is_hidden(name)


def _format_of(name: str) -> str | None:
    return FORMATS.get(Path(name.removesuffix(TEMPLATE)).suffix.lower())


def _stem(name: str) -> str:
    return Path(name.removesuffix(TEMPLATE)).stem


def _lesson(file: str, text: str) -> Lesson:
    import jupytext
    from jupytext.formats import long_form_one_format

    form = _format_of(file)
    try:
        cells = jupytext.reads(text, fmt=long_form_one_format(form) | {"comment_magics": False}).cells
    except Exception as error:
        raise CourseError(f"{file} cannot be read as a notebook: {str(error)[:200]}") from None
    lesson, imports, searched = Lesson(f"{_stem(file)}.ipynb"), "", 0
    for number, cell in enumerate(cells, 1):
        if form == "py:percent" and cell.cell_type == "code":
            cell.source = COMMENTED_MAGIC.sub(r"\1", cell.source)
        source = cell.source if cell.cell_type == "code" else ""
        made = len(ANY_TASK.findall(re.sub(r"(?m)^\s*#.*", "", source) or cell.source))
        if made and not source:
            trouble = "a task is inside a cell of text, which students would get"
            raise CourseError(f"{file}: {trouble}. Start a code cell above it, with # %% or ```python.")
        if made > bool(MAKES_A_TASK.search(source)):
            raise CourseError(f"{file}: give each task a cell of its own, with a line that starts `task = `.")
        if not any(pattern.search(source) for pattern in (MAKES_A_TASK, USES_THE_API, GOES_ON_WITH_A_TASK)):
            cell.metadata = cell.metadata if file.endswith(TEMPLATE) else {}  # which marks the cells to fill in
            lesson.cells.append(cell)
            continue
        start = max(searched, text.find(source.strip().partition("\n")[0], searched))
        searched = start + len(source) // 2
        line = 0 if form == "ipynb" else text.count("\n", 0, start) - len(re.findall(r"^\n*", source)[0])
        if MAKES_A_TASK.search(source):
            lesson.cells.append(None)
            lesson.tasks.append((f"{file}, cell {number}" if form == "ipynb" else file, _joined(imports, source, line)))
        elif GOES_ON_WITH_A_TASK.search(source) and lesson.tasks:
            lesson.tasks[-1] = (lesson.tasks[-1][0], _joined(lesson.tasks[-1][1], source, line))
        else:
            imports = _joined(imports, source, line)
        if not imports:
            imports = "\n".join(line for line in source.split("\n") if USES_THE_API.match(line) and "(" not in line)
    if not lesson.tasks and (imports or not any(cell.cell_type == "markdown" for cell in cells)):
        raise CourseError(
            f"{file} has no cell with `task = FunctionTask(...)`, so students would get all of it. "
            "Give it a task, or start its name with _ to leave it out. A module must be imported in a lesson."
        )
    return lesson


def _joined(before: str, source: str, line: int) -> str:
    """Return both, with `source` on its own line of the file where it can be."""
    return before + "\n" * max(bool(before), line - before.count("\n")) + source
