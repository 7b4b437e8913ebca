"""Makes the text of an answer cell from a model answer."""

import ast
import re
from collections.abc import Collection
from contextlib import suppress
from textwrap import indent

from hangman_lib.language import tr
from hangman_lib.source.statements import Kind, statements_in

INDENT = "    "


def your_code_here() -> str:
    """Return the comment in a stub. A translated one is known by its signs, and not its words."""
    words = " ".join(tr("YOUR CODE HERE").split())
    return f"# {words}" if words == "YOUR CODE HERE" else f"# >>> {words} <<<"


def empty_body() -> str:
    return f"{your_code_here()}\nraise NotImplementedError()"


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
    if docstring := tr(ast.get_docstring(function) or ""):
        parts.append(indent(repr(docstring) if re.search(r'"""|\\|"$', docstring) else f'"""{docstring}"""', INDENT))
    if not solved:
        return "\n".join([*parts, indent(empty_body(), INDENT)])
    body = function.body[ast.get_docstring(function) is not None :]
    support = [indent(ast.unparse(each), INDENT) for each in statements if each is not function]
    if body and body[0].col_offset == len(INDENT) and body[0].lineno > function.lineno:  # it keeps its comments
        text = "\n".join(source.split("\n")[body[0].lineno - 1 : function.end_lineno])
    else:
        text = "\n".join(indent(ast.unparse(each), INDENT) for each in body)
    text = re.sub(r"(?m)^( +\w+): [\w\[\], |]+ = ", r"\1 = ", text)
    return "\n".join([*parts, f"{INDENT}### BEGIN SOLUTION", *support, text, f"{INDENT}### END SOLUTION"])


def stub_of(source: str, names: Collection[str]) -> str:
    """Return the classes, functions and variables of these names, emptied, after the imports that they need."""
    nodes = [node for node in ast.parse(source).body if not isinstance(node, ast.Import | ast.ImportFrom)]
    stubs: dict[str, str] = {}
    for node in nodes:
        for name in sorted(statements_in(ast.unparse(node))[0].binds & set(names)):
            stubs[name] = _emptied(node) if isinstance(node, ast.FunctionDef | ast.ClassDef) else f"{name} = ..."
    mentioned = set(re.findall(r"\w+", re.sub(r'(?s)""".*?"""', "", "\n".join(stubs.values()))))
    imports = [each.text for each in statements_in(source) if each.kind is Kind.IMPORT and each.binds & mentioned]
    return "\n\n\n".join([*["\n".join(imports)] * bool(imports), *stubs.values()])


def solution(source: str) -> str:
    """Return code between the lines by which nbgrader takes it out."""
    return f"### BEGIN SOLUTION\n{source}\n### END SOLUTION"


def as_a_script(name: str, source: str) -> str:
    """Return the body of the function `name` as plain statements, or else the function and a call of it."""
    *_, function = (each for each in ast.parse(source).body if isinstance(each, ast.FunctionDef) and each.name == name)
    body, lines = function.body[ast.get_docstring(function) is not None :], source.split("\n")
    inline = "\n".join(map(ast.unparse, body))
    with suppress(SyntaxError):  # from `return`, `global` or `nonlocal`
        compile(inline, "", "exec")
        if name not in re.findall(r"\w+(?=\()", inline):
            return "\n".join([*lines[: function.lineno - 1], *lines[function.end_lineno :], inline]).strip()
    return f"{source}\n\n\n{name}()"


def _emptied(node: ast.FunctionDef | ast.ClassDef) -> str:
    """A class keeps its public methods, and those that are left to a subclass stay as they are."""
    if statements_in(text := ast.unparse(node))[0].kind is Kind.STUB:
        return text
    decorators = [f"@{ast.unparse(each)}" for each in node.decorator_list]
    if isinstance(node, ast.FunctionDef):
        return "\n".join([*decorators, function_text(node.name, text, solved=False)])
    heading = f"class {node.name}" + f"({', '.join(map(ast.unparse, node.bases))})" * bool(node.bases) + ":"
    methods = (each for each in node.body if isinstance(each, ast.FunctionDef))
    parts = [f'"""{docstring}"""'] if (docstring := ast.get_docstring(node)) else []
    parts += [_emptied(each) for each in methods if not re.fullmatch(r"_+.*[^_]", each.name)]
    if not parts or not any(isinstance(each, ast.FunctionDef) for each in node.body):
        parts.append("pass" if len(node.body) == 1 and node.bases else f"{your_code_here()}\npass")
    return "\n".join([*decorators, heading, indent("\n\n".join(parts), INDENT)])
