"""Makes the text of an answer cell from a model answer."""

import ast
import re
from textwrap import indent

from hangman_lib.source.statements import statements_in

INDENT = "    "
STUB = "    # YOUR CODE HERE\n    raise NotImplementedError()"


def function_text(name: str, source: str, solved: bool) -> str:
    """Return the model answer as one function, or its stub, without the annotations that a beginner has not met."""
    statements = ast.parse(source).body
    function = [each for each in statements if isinstance(each, ast.FunctionDef) and each.name == name][-1]
    for parameter in (each for each in ast.walk(function.args) if isinstance(each, ast.arg)):
        parameter.annotation = None
    heading = f"def {name}({ast.unparse(function.args)}):"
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
