"""Runs the author's cell of a lesson, and gives its task."""

import ast
from collections.abc import Mapping
from types import CodeType
from typing import Any

from hangman_lib.judging.task import Function, Task
from hangman_lib.judging.workshop import Workshop
from hangman_lib.source.call_graph import global_loads
from hangman_lib.source.instruments import add_ticks
from hangman_lib.source.needs import needed_by
from hangman_lib.source.statements import Kind, statements_in


def load_task(file: str, source: str, earlier: Mapping[str, Function], data: Mapping[str, bytes]) -> Task[Any]:
    """`earlier` are the models of the tasks before it, which it may call. A fault in it raises TaskError."""
    workshop = Workshop(file, data)
    names: dict[str, Any] = {
        "__name__": "task",
        "__source__": source,
        "__file__": file.rpartition("/")[2],
        **earlier,
        **workshop.names,
    }
    with workshop.blamed(), workshop.open():
        tree = ast.parse(source, file)
        add_ticks(list(ast.walk(tree)))
        exec(compile(tree, file, "exec", optimize=0), names)  # its rules are `assert` statements
    last_line = source.rstrip().count("\n") + 1
    if not isinstance(task := names.get("task"), Task):
        raise workshop.at(last_line, "`task` must be a FunctionTask, a ProgramTask or a WrittenQuestion.")
    if not task.max_points:
        raise workshop.at(last_line, "The task earns no points yet. Add `@task.cases(points=1)`, or `@task.rule`.")
    task.workshop = workshop
    if not task.by_hand:
        statements = [each for each in statements_in(source) if each.code and not _is_about_the_task(each.code)]
        needed = [each for each in needed_by(task.name, statements) if each.kind is not Kind.LIBRARY]
        if not any(isinstance(each.node, ast.FunctionDef) and each.node.name == task.name for each in needed):
            raise workshop.at(last_line, f"Write the model, `{task.name}`, with `def` in this same cell.")
        written = ast.parse(source).body
        task.model_source = "\n\n\n".join(
            _text(node, source) for node in written if any(node.lineno in each.lines for each in needed)
        )
    return task


def _is_about_the_task(code: CodeType) -> bool:
    return "task" in code.co_names or any(name == "task" for _, name in global_loads(code))


def _text(node: ast.stmt, source: str) -> str:
    decorators = "".join(f"@{ast.unparse(each)}\n" for each in getattr(node, "decorator_list", ()))
    return f"{decorators}{ast.get_source_segment(source, node)}"
