"""Builds notebooks from the Jupytext files beside this one, which are the only source of every copy.

An empty code cell marked `answer="TASK"`, `check="TASK"` or `hint="TASK"` is filled in here.
"""

import ast
import inspect
import re
from pathlib import Path
from typing import Any

import jupytext
import nbformat
from nbformat import NotebookNode

from hangman_lib.judging.task import Task
from hangman_lib.tasks import find_task

LESSONS = Path(__file__).parent
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
    "hangman_course": {"format": 1},
}
STUB = "    # YOUR CODE HERE\n    raise NotImplementedError()"


def notebooks(folder: str = "", hidden_cases: str | None = None) -> dict[Path, NotebookNode]:
    """Return the notebooks under `folder` by path: the learner's copies, or with `hidden_cases` the solved ones."""
    paths = sorted((LESSONS / folder).rglob("*.md"))
    return {path.relative_to(LESSONS).with_suffix(".ipynb"): build(path, hidden_cases) for path in paths}


def write(built: dict[Path, NotebookNode], root: Path) -> None:
    for path, notebook in built.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")


def build(lesson: Path, hidden_cases: str | None = None) -> NotebookNode:
    notebook: NotebookNode = jupytext.reads(lesson.read_text(encoding="utf-8"), fmt="md")
    notebook.metadata = nbformat.from_dict(METADATA)
    for number, cell in enumerate(notebook.cells, 1):
        marks, cell.metadata, cell.id = cell.metadata, {}, f"cell-{number}"
        if "answer" in marks:
            task = find_task(marks["answer"])[1]
            cell.source = answer_source(task, solved=hidden_cases is not None)
            cell.metadata = _for_nbgrader(f"{task.name}_answer", solution=True)
        elif "check" in marks:
            task = find_task(marks["check"])[1]
            cell.source = _check_source(task, hidden_cases)
            cell.metadata = _for_nbgrader(task.name, grade=True, locked=True, points=task.max_points)
        elif "hint" in marks:
            cell.source = f'# hangman_lib.hint("{marks["hint"]}")'
    return notebook


def answer_source(task: Task[Any], solved: bool) -> str:
    """Return the model answer, or its stub, without the annotations that a beginner has not met."""
    source = inspect.getsource(task.model)
    function = ast.parse(source).body[0]
    assert isinstance(function, ast.FunctionDef)
    for parameter in function.args.args:
        parameter.annotation = None
    lines, docstring = source.splitlines(), function.body[0]
    signature = f"def {task.name}({ast.unparse(function.args)}):".replace("'", '"')
    body = re.sub(r"(?m)^( +\w+): [\w\[\], |]+ = ", r"\1 = ", "\n".join(lines[docstring.end_lineno :]))
    solution = f"    ### BEGIN SOLUTION\n{body}\n    ### END SOLUTION" if solved else STUB
    return "\n".join([signature, *lines[docstring.lineno - 1 : docstring.end_lineno], solution])


def _check_source(task: Task[Any], hidden_cases: str | None) -> str:
    # The task is named in quotes, so that a cell that was never run gets advice and not a NameError.
    visible = f'import hangman_lib\n\nhangman_lib.check("{task.name}")'
    hidden = f'### BEGIN HIDDEN TESTS\nhangman_lib.check("{task.name}", cases="{hidden_cases}")\n### END HIDDEN TESTS'
    return visible if hidden_cases is None else f"{visible}\n{hidden}"


def _for_nbgrader(grade_id: str, **role: object) -> dict[str, object]:
    fields = {"grade": False, "solution": False, "locked": False, "task": False, "schema_version": 3}
    editable = {"editable": False} if role.get("locked") else {}
    return {"deletable": False, **editable, "nbgrader": {**fields, **role, "grade_id": grade_id}}
