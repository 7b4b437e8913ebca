"""The Jupytext sources of every notebook, as Jinja templates. `publishing.notebooks` fills them in.

An empty code cell marked `answer="TASK"`, `check="TASK"` or `hint="TASK"` gets that task's code. The comment under a
lesson's title is its line on the start page.
"""

import ast
import inspect
import re
from pathlib import Path
from typing import Any

from hangman_lib.judging.task import Task

LESSONS = Path(__file__).parent
STUB = "    # YOUR CODE HERE\n    raise NotImplementedError()"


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
