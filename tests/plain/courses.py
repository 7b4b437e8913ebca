"""Courses that were written for nbgrader alone."""

import json
import sqlite3
from contextlib import closing

from nbformat import v4, writes

from tests.helpers import run

ROLES = {"answer": "s", "test": "gl", "manual": "gs", "locked": "l", "task": "tl"}


def cell(role, name, source, points=1, kind="code"):
    flags = {each: each[0] in ROLES[role] for each in ("grade", "solution", "locked", "task")}
    worth = {"points": points} if flags["grade"] or flags["task"] else {}
    make = v4.new_code_cell if kind == "code" else v4.new_markdown_cell
    return make(source, metadata={"nbgrader": {"grade_id": name, "schema_version": 3, **flags, **worth}})


def solution(head, body):
    indent = "    " * bool(head)
    return f"{head}\n{indent}### BEGIN SOLUTION\n{indent}{body}\n{indent}### END SOLUTION".strip()


def hidden(source):
    return f"### BEGIN HIDDEN TESTS\n{source}\n### END HIDDEN TESTS"


def write(path, cells, kernel="python3", language="python"):
    path.parent.mkdir(parents=True, exist_ok=True)
    metadata = {"kernelspec": {"name": kernel, "display_name": kernel, "language": language}}
    path.write_text(writes(v4.new_notebook(cells=cells, metadata=metadata)), encoding="utf-8")


PS1 = [
    v4.new_markdown_cell("# Squares\nWrite `square`."),
    v4.new_code_cell("import math"),
    cell("answer", "square", solution("def square(n):", "return n * n")),
    cell("test", "small", "assert square(2) == 4", 2),
    cell("test", "large", "assert square(0) == 0\n" + hidden("assert square(-12345) == 152399025, 'secret'"), 3),
    v4.new_markdown_cell("Now `half`."),
    cell("answer", "half", solution("def half(n):", "return n / 2")),
    cell("test", "halves", "assert math.isclose(half(3), 1.5)", 1),
    v4.new_markdown_cell("Why does it work?"),
    cell("manual", "why", "Because.", 4, "markdown"),
]
RIGHT = {"square": "def square(n):\n    return n ** 2", "half": "def half(n):\n    return n * 0.5"}


def stock_course(root, notebooks, config="", files=None):
    """`notebooks` has the cells of each, by its path in source/."""
    root.mkdir(parents=True, exist_ok=True)
    (root / "nbgrader_config.py").write_text(f"c = get_config()\nc.CourseDirectory.course_id = 'cs101'\n{config}")
    for name, cells in notebooks.items():
        write(root / "source" / name, cells)
    for name, text in (files or {}).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    run("nbgrader", "generate_assignment", "*", cwd=root)
    return root


def hand_in(root, student, answers, assignment="ps1", change=None, rename=None):
    """`answers` has the text of cells by their ids, and `change` may do anything to the list of cells."""
    for path in sorted((root / "release" / assignment).glob("*.ipynb")):
        notebook = json.loads(path.read_bytes())
        for each in notebook["cells"]:
            each["source"] = answers.get(each["metadata"].get("nbgrader", {}).get("grade_id"), each["source"])
        notebook["cells"] = change(notebook["cells"]) if change else notebook["cells"]
        (folder := root / "submitted" / student / assignment).mkdir(parents=True, exist_ok=True)
        (folder / (rename or path.name)).write_text(json.dumps(notebook), encoding="utf-8")


def entered(root):
    """Return each cell's automatic score, and whether it waits for a person."""
    query = """select a.student_id, n.name, c.name, g.auto_score, g.needs_manual_grade
        from grade g, base_cell c, notebook n, submitted_notebook s, submitted_assignment a
        where g.cell_id = c.id and c.notebook_id = n.id and g.notebook_id = s.id and s.assignment_id = a.id"""
    with closing(sqlite3.connect(root / "gradebook.db")) as database:
        return {row[:3]: row[3:] for row in database.execute(query)}
