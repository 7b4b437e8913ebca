"""Takes the answers out of what students get, and records what their checks need in their place."""

import ast
import inspect
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from types import CodeType
from typing import Any

import hangman_lib
from autograder.course.bundles import package_files
from hangman_lib.catalogue import ASSIGNMENTS, OURS
from hangman_lib.judging.assignment import Assignment
from hangman_lib.judging.comparing.caller import Caller
from hangman_lib.judging.comparing.oracle import recorded
from hangman_lib.judging.judge import VISIBLE_CASES
from hangman_lib.judging.task import Function, Task
from hangman_lib.kinds.function import FunctionTask
from hangman_lib.running.cases import Arguments, Outcome
from hangman_lib.settings import Settings
from hangman_lib.source.call_graph import global_loads

WITHHELD = 'raise LookupError("Your course keeps this answer to itself.")'
NO_VARIANTS = """from hangman_lib.course.challenge import answers as challenge
from hangman_lib.course.hangman import answers as classic
from hangman_lib.course.herdle import answers as herdle

hangman = lambda rules: classic.hangman
custom_hangman = lambda rules: challenge.custom_hangman
herdle_game = lambda rules: herdle.herdle_game
"""


class Imitation:
    """A subject that answers as one of the author's own programs does."""

    def __init__(self, task: FunctionTask, program: Function) -> None:
        self._task, self._program = task, program

    def call(self, arguments: Arguments, fresh: bool = True) -> Outcome:
        return self._task.oracle.outcome(self._program, arguments)

    def play(self, *arguments: Any, **options: Any) -> Any:
        raise NotImplementedError


def for_students(assignment: Assignment, settings: Settings) -> Settings:
    """Return the settings to put beside the notebooks."""
    if assignment.name in OURS and settings.model_answers:
        return settings
    tasks = assignment.all_tasks
    files = [
        (file, without_answers(source, _secrets_of(task, file)))
        for (file, source), task in zip(settings.files, tasks, strict=False)
    ]
    return replace(settings, files=tuple(files), keys={task.name: _key(task) for task in tasks})


def library_files(model_answers: bool) -> dict[str, bytes]:
    """Return hangman_lib as students get it."""
    files = package_files(hangman_lib)
    if model_answers:
        return files
    root = Path(hangman_lib.__path__[0])
    for path in (*root.glob("course/*/answers.py"), root / "course/variants.py"):
        source = path.read_text(encoding="utf-8")
        tree = ast.parse(source)
        for node in tree.body:
            _blank(node)
        files[path.relative_to(root.parent).as_posix()] = (
            NO_VARIANTS if path.stem == "variants" else ast.unparse(tree)
        ).encode()
    for name, assignment in ASSIGNMENTS.items():
        for task in (each for each in assignment.all_tasks if isinstance(each, FunctionTask)):
            path = root / "course" / name / f"{task.name}.py"
            source = without_answers(path.read_text(encoding="utf-8"), _secrets_of(task, str(path)))
            files[path.relative_to(root.parent).as_posix()] = source.encode()
    return files


def without_answers(source: str, secrets: Iterable[CodeType]) -> str:
    """Return a task's code with these functions emptied, less comments and all that the task then has no need of."""
    tree, starts = ast.parse(source), {(code.co_name, code.co_firstlineno) for code in secrets}
    for node in ast.walk(tree):
        match node:
            case ast.FunctionDef() if (
                node.name,
                min([node.lineno, *(each.lineno for each in node.decorator_list)]),
            ) in starts:
                _blank(node)
            case ast.Call(func=ast.Call(func=ast.Attribute(attr="mistake" | "cases")), args=[ast.Lambda() as function]):
                function.body = ast.Constant(None)
            case ast.Call(func=ast.Name(id="WrittenQuestion") | ast.Attribute(attr="WrittenQuestion")):
                node.args, node.keywords = node.args[:2], [each for each in node.keywords if each.arg != "answer"]
            case ast.Call(func=ast.Name(id="FunctionTask") | ast.Attribute(attr="FunctionTask" | "cases")):
                node.keywords = [each for each in node.keywords if each.arg not in ("valid", "about")]
    kept = [
        node for node in tree.body if "task" in _names(node) | _sets(node) and not isinstance(node, ast.Assert | ast.If)
    ]
    for node in kept:
        kept += [other for other in tree.body if other not in kept and _sets(other) & {*_names(node), "*"}]
    return ast.unparse(ast.Module([node for node in tree.body if node in kept], []))


def _blank(node: ast.stmt) -> None:
    if isinstance(node, ast.FunctionDef):
        node.body[ast.get_docstring(node) is not None :] = ast.parse(WITHHELD).body
        node.returns = None
        for parameter in node.args.args:
            parameter.annotation = (
                parameter.annotation
                if isinstance(parameter.annotation, ast.Name) and parameter.annotation.id == "object"
                else None
            )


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
    changed = (
        part.value.func
        for part in ast.walk(node)
        if isinstance(part, ast.Expr)
        and isinstance(part.value, ast.Call)
        and isinstance(part.value.func, ast.Attribute)
    )
    return {ast.unparse(part).partition("[")[0].partition(".")[0] for part in (*stored, *changed)}


def _secrets_of(task: Task[Any], file: str) -> list[CodeType]:
    functions = (
        [*task.programs, *(each.cases for each in task.case_sets)] if isinstance(task, FunctionTask) else [task.model]
    )
    codes = (getattr(inspect.unwrap(function), "__code__", None) for function in functions)
    return [code for code in codes if code and code.co_filename == file]


def _key(task: Task[Any]) -> Mapping[str, Any]:
    """Record the visible cases, and the smallest call that shows each known mistake."""
    if not isinstance(task, FunctionTask):
        return {}
    callers = [Caller(task, Imitation(task, program), task.random_for(VISIBLE_CASES)) for program in task.programs]
    cases = {each: [trial.arguments for trial in trials] for each, trials in callers[0].trials.items()}
    smallest = (each.smallest(each.all_trials, lambda trial: not task.accepts(trial)) for each in callers[1:])
    spares = [trial.arguments for trial in smallest if trial]
    return {"aspects": task.aspects, **recorded(task.oracle, task.programs, cases, spares)}
