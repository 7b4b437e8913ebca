"""Takes the answers out of what students get, and records what their checks need in their place."""

import ast
import inspect
import json
from collections.abc import Iterable, Mapping
from itertools import chain, takewhile
from typing import Any

from autograder.course.storage import files_in
from autograder.course.task_files import TEMPLATE
from autograder.publishing.graded_models import keys_without_graded_models
from hangman_lib.catalogue import ASSIGNMENTS, OUR_FOLDER, OUR_KEYS, OURS, Catalogue
from hangman_lib.judging.assignment import Assignment
from hangman_lib.judging.task import Task
from hangman_lib.language import ENGLISH, LOCALE, Language
from hangman_lib.settings import Settings
from hangman_lib.source.call_graph import global_loads

FOR_INSTRUCTORS = (TEMPLATE, "/demo.py", "/demo.toml", ".po", ".pot")
WITHHELD = 'raise LookupError("Your course keeps this answer to itself.")'

Keys = Mapping[str, Mapping[str, Any]]  # by task


def for_students(
    assignment: Assignment, settings: Settings, keys: Keys | None = None, elsewhere: Iterable[str] = ()
) -> Settings:
    """Return the settings to put beside the notebooks.

    `keys` are the tasks' answer keys, if they are at hand, and `elsewhere` the code of the course's other tasks.
    """
    if assignment.name in OURS and settings.model_answers:
        return settings
    if settings.grading_data:  # the key must be of the data that students have
        settings = settings._replace(grading_data={}, pinned={})
        assignment = Catalogue({assignment.name: settings})[assignment.name]
    tasks = assignment.all_tasks
    sources = zip(settings.files, tasks, strict=False)
    files = [(file, without_answers(source, task, file)) for (file, source), task in sources]
    keys = {task.name: keys[task.name] if keys else task.recorded_key() for task in tasks}
    keys |= keys_without_graded_models(tasks, chain((source for _, source in settings.files), elsewhere))
    return settings._replace(files=tuple(files), lessons=(), pinned={}, keys=keys)


def library_files(model_answers: bool, language: Language = ENGLISH) -> dict[str, bytes]:
    """Return hangman_lib as students get it, with no language but theirs."""
    everything = files_in(OUR_FOLDER.parent, "hangman_lib/")
    foreign = [f"hangman_lib/locale/{each.name}/" for each in LOCALE.iterdir() if each != language.folder]
    files = {
        name: content
        for name, content in everything.items()
        if not name.endswith(FOR_INSTRUCTORS) and not name.startswith(tuple(foreign))
    }
    for name, assignment in () if model_answers else ASSIGNMENTS.items():
        folder, tasks = OUR_FOLDER / name, {task.name: task for task in assignment.all_tasks}
        sources = {"answers": _emptied((folder / "answers.py").read_text(encoding="utf-8"), tasks)}
        for task in tasks.values():
            if _starts_of_secrets(task, str(path := folder / f"{task.name}.py")):
                sources[task.name] = without_answers(path.read_text(encoding="utf-8"), task, str(path))
        inside = folder.relative_to(OUR_FOLDER.parents[1]).as_posix()
        files |= {f"{inside}/{module}.py": source.encode() for module, source in sources.items()}
        for task in tasks.values():
            file = (OUR_KEYS / f"{task.name}.json").relative_to(OUR_FOLDER.parents[1]).as_posix()
            files[file] = json.dumps({"format": 1, "key": task.recorded_key()}).encode()
    return files


def _emptied(answers: str, tasks: Mapping[str, Task]) -> str:
    """Return a module of model answers, less the answers. A decorated one gives its model as text."""
    tree = ast.parse(answers)
    for node in tree.body:
        if isinstance(node, ast.FunctionDef) and node.decorator_list:
            node.body = [ast.Return(ast.Constant(_emptied(tasks[node.name].model_source, {})))]
        elif isinstance(node, ast.FunctionDef):
            _blank(node)
    return ast.unparse(tree)


def without_answers(source: str, task: Task, file: str) -> str:
    """Return a task's code with its private parts emptied, less comments and all that it then has no need of."""
    tree, starts = ast.parse(source), _starts_of_secrets(task, file)
    parameters = inspect.signature(type(task)).parameters
    public = len(list(takewhile(lambda name: name not in task.private_arguments, parameters)))
    for node in ast.walk(tree):
        match node:
            case ast.FunctionDef(name, decorator_list=above) if (name, (above[0] if above else node).lineno) in starts:
                _blank(node)
            case ast.ClassDef(name) if (name, 0) in starts:
                node.decorator_list = [each for each in node.decorator_list if ast.unparse(each).startswith("task.")]
                node.bases, node.body[ast.get_docstring(node) is not None :] = [], [ast.Pass()]
            case ast.Call(func=ast.Call(func=ast.Attribute(attr="mistake" | "cases")), args=[ast.Lambda() as function]):
                function.body = ast.Constant(None)
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name)) if name in (type(task).__name__, "cases"):
                node.args = node.args[:public]
                node.keywords = [each for each in node.keywords if each.arg not in task.private_arguments]
    statements = (node for node in tree.body if not isinstance(node, ast.Assert | ast.If))
    kept = [node for node in statements if "task" in _names(node) | _sets(node)]
    for node in kept:
        kept += [other for other in tree.body if other not in kept and _sets(other) & {*_names(node), "*"}]
    return ast.unparse(ast.Module([node for node in tree.body if node in kept], []))


def _starts_of_secrets(task: Task, file: str) -> set[tuple[str, int]]:
    codes = (getattr(inspect.unwrap(function), "__code__", None) for function in task.private_functions())
    classes = {(each.__name__, 0) for each in task.private_functions() if inspect.isclass(each)}
    return classes | {(code.co_name, code.co_firstlineno) for code in codes if code and code.co_filename == file}


def _blank(node: ast.FunctionDef) -> None:
    node.body[ast.get_docstring(node) is not None :] = ast.parse(WITHHELD).body
    node.returns = None
    for parameter in node.args.args:
        if getattr(parameter.annotation, "id", "") != "object":  # by which the explorer knows to take any value
            parameter.annotation = None


def _names(node: ast.stmt) -> set[str]:
    """Return the global names that a statement reads. A local variable may have the name of the author's helper."""
    code = compile(ast.fix_missing_locations(ast.Module([node], [])), "", "exec")
    return {name for _, name in global_loads(code)}


def _sets(node: ast.stmt) -> set[str]:
    """Return the names that a statement defines, or may fill in."""
    match node:
        case ast.FunctionDef() | ast.ClassDef():
            return {node.name}
        case ast.Import() | ast.ImportFrom():
            return {alias.asname or alias.name.partition(".")[0] for alias in node.names}
    stored = (part for part in ast.walk(node) if isinstance(getattr(part, "ctx", None), ast.Store))
    done = (part.value for part in ast.walk(node) if isinstance(part, ast.Expr))
    changed = (each.func for each in done if isinstance(each, ast.Call) and isinstance(each.func, ast.Attribute))
    return {ast.unparse(part).partition("[")[0].partition(".")[0] for part in (*stored, *changed)}
