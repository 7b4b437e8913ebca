"""The Jupytext sources of every notebook, as Jinja templates. `publishing.notebooks` fills them in.

An empty code cell marked `answer="TASK"`, `check="TASK"` or `hint="TASK"` gets that task's code. The comment under a
lesson's title is its line on the start page.
"""

import ast
import re
from pathlib import Path
from textwrap import indent
from typing import Any

from hangman_lib.judging.task import Task
from hangman_lib.source.statements import statements_in

LESSONS = Path(__file__).parent
EXAMPLES = {"function": "1_count_vowels.py", "program": "1_guess_number.py"}  # in examples/, for `new`
INDENT = "    "
STUB = "    # YOUR CODE HERE\n    raise NotImplementedError()"


def answer_source(task: Task[Any], solved: bool) -> str:
    """Return the model answer as one function, or its stub, without the annotations that a beginner has not met."""
    source = task.model_source
    statements = ast.parse(source).body
    function = [each for each in statements if isinstance(each, ast.FunctionDef) and each.name == task.name][-1]
    for parameter in (each for each in ast.walk(function.args) if isinstance(each, ast.arg)):
        parameter.annotation = None
    heading = f"def {task.name}({ast.unparse(function.args)}):"
    defaults = {each.id for each in ast.walk(function.args) if isinstance(each, ast.Name)}
    parts = [ast.unparse(each) for each in statements if statements_in(ast.unparse(each))[0].binds & defaults]
    parts += ([""] if parts else []) + [heading if '"' in heading else heading.replace("'", '"')]
    if docstring := ast.get_docstring(function):
        parts.append(indent(repr(docstring) if re.search(r'"""|\\|"$', docstring) else f'"""{docstring}"""', INDENT))
    if not solved:
        return "\n".join([*parts, STUB])
    body = function.body[docstring is not None :]
    support = [indent(ast.unparse(each), INDENT) for each in statements if each is not function]
    if body and body[0].col_offset == len(INDENT) and body[0].lineno > function.lineno:  # it keeps its comments
        text = "\n".join(source.split("\n")[body[0].lineno - 1 : function.end_lineno])
    else:
        text = "\n".join(indent(ast.unparse(each), INDENT) for each in body)
    text = re.sub(r"(?m)^( +\w+): [\w\[\], |]+ = ", r"\1 = ", text)
    return "\n".join([*parts, f"{INDENT}### BEGIN SOLUTION", *support, text, f"{INDENT}### END SOLUTION"])
