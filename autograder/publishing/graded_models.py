"""Finds the tasks of writing tests whose right function is a graded task's model, which students must not get."""

import ast
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from autograder.course.builds import taught_in
from autograder.course.errors import CourseError
from autograder.course.folder import Course
from autograder.course.settings_file import SettingsFile
from autograder.course.storage import files_in
from autograder.course.task_files import lessons_in
from hangman_lib.catalogue import ASSIGNMENTS, OURS
from hangman_lib.judging.task import Task
from hangman_lib.kinds.tests import NO_PROGRAMS, TestsTask

Definition = ast.FunctionDef | ast.ClassDef


def keys_without_graded_models(tasks: Sequence[Task], cells: Iterable[str]) -> dict[str, dict[str, Any]]:
    """Return the keys to hand out in place of those that hold a model from `cells`, by task.

    The faults are left out too, since each is nearly the model.
    """
    testing = [task for task in tasks if isinstance(task, TestsTask)]
    models = [model for cell in cells for model in _models_in(cell)] if testing else []
    keys = {}
    for task in testing:
        _, tested, *_ = task.private_functions()
        parts = _definitions_in(task.workshop.source_of(tested))
        same = [(part.name, model.name) for part in parts for model in models if _are_alike(part, model)]
        if same:
            keys[task.name] = {**NO_PROGRAMS, "answer_to": dict(same).get(tested.__name__, tested.__name__)}
    return keys


def tasks_elsewhere(course: Course, name: str) -> Iterator[str]:
    """Yield the code of each task in the course's other assignments, built or not, whose model is withheld."""
    for other in (each for each in course.own_assignments if each != name):
        with suppress(CourseError):  # which its own build reports
            lessons = lessons_in(f"assignments/{other}", files_in(course.authored(other)))
            yield from (source for lesson in lessons for _, source in lesson.tasks)
    ours = [] if SettingsFile(course).model_answers else [each for each in taught_in(course) if each in OURS]
    for task in (task for each in ours for task in ASSIGNMENTS[each].tasks):
        yield f"{task.model_source}\ntask = Task({task.name})"


def _models_in(cell: str) -> list[Definition]:
    """Return what a task's cell names as its model. The cell is only read, since it may not be fit to run yet."""
    with suppress(SyntaxError):
        for node in ast.parse(cell).body:
            match node:
                case ast.Assign([ast.Name("task")], ast.Call(_, [ast.Name(name), *_])):
                    return [each for each in _definitions_in(cell) if each.name == name]
    return []


def _definitions_in(source: str) -> list[Definition]:
    return [each for each in ast.parse(source).body if isinstance(each, Definition)]


def _are_alike(one: Definition, other: Definition) -> bool:
    return one.name == other.name or _shape_of(one) == _shape_of(other)


def _shape_of(definition: Definition) -> list[str]:
    """Return its statements, without its docstring, and with a number for each name."""
    copy: Any = ast.parse(ast.unparse(definition)).body[0]
    own = [copy.name, *(node.arg for node in ast.walk(copy) if isinstance(node, ast.arg))]
    names = [node for node in ast.walk(copy) if isinstance(node, ast.Name)]
    own += [node.id for node in names if isinstance(node.ctx, ast.Store)]
    for node in names:
        node.id = str(own.index(node.id)) if node.id in own else node.id
    return list(map(ast.dump, copy.body[ast.get_docstring(copy) is not None :]))
