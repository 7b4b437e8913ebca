"""Why a name has no value."""

import ast
import builtins
import datetime
import math
import random
import sys
from collections.abc import Iterator

from hangman_lib.judging.causes.messages import DID_YOU_MEAN, NO_SELF
from hangman_lib.judging.causes.scene import Scene, attributes_of, called_by, methods_of, names_in, nearest, settings_of
from hangman_lib.language import tr


def for_an_unknown_name(scene: Scene) -> Iterator[str]:
    if not (unknown := scene.says(r"^name '(\w+)' is not defined")):
        return
    name, listing = unknown[1], scene.listing
    if module := listing.program.homes.get(name):
        yield tr(
            "`{name}` is in your module `{module}`. To use it by that name alone, write `from {module} import {name}`.",
            name=name,
            module=module,
        )
    yield from _of_the_object(name, scene)
    yield from _made_elsewhere(name, scene)
    is_a_tool = name == "pi" or _is_called(name, scene)
    for each in (each for each in (math, random, datetime) if name in vars(each) and is_a_tool):
        yield tr(
            "`{name}` is in the module `{module}`. Add the line `from {module} import {name}` at the top.",
            name=name,
            module=each.__name__,
        )
    uses = [each for each in scene.here if isinstance(each, ast.Name) and each.id == name]
    holder = listing.parent[uses[0]] if uses else None
    if isinstance(holder, ast.Attribute) and called_by(listing.parent[holder]) == "open":
        yield tr('A file\'s name is text, so it needs quotation marks: `"{text}"`.', text=ast.unparse(holder))
    if isinstance(holder, ast.Attribute) and name in sys.stdlib_module_names:
        yield tr("Add the line `import {name}` at the top of your code.", name=name)
    if meant := nearest(name, _names_in_reach(name, scene)):
        yield tr(DID_YOU_MEAN, meant=meant)
    for dropped in (e for e in listing.own if isinstance(e, ast.Expr) and "input(" in ast.unparse(e)):
        if called_by(dropped.value) in ("input", "int", "float"):
            yield tr(
                "Line {line} asks for input, but does not keep it. If it is for `{name}`, start it with `{name} =`.",
                line=dropped.lineno,
                name=name,
            )
    if uses and not isinstance(holder, ast.Attribute | ast.Subscript) and called_by(holder) != name:
        yield tr(
            "Nothing here gives `{name}` a value. If you mean the text itself, put it in quotation marks: "
            '`"{name}"`. If it is a variable, give it a value first, or run the cell that does.',
            name=name,
        )


def for_an_unset_variable(scene: Scene) -> Iterator[str]:
    if not (scene.function and (unset := scene.says(r"variable '(\w+)'"))):
        return
    name, listing = unset[1], scene.listing
    yield from _of_the_object(name, scene)
    outside = (None, listing.around(scene.function, ast.FunctionDef))
    if any(listing.around(each, ast.FunctionDef) in outside for each in listing.stores(name)):
        yield tr(
            "The function assigns to `{name}`, so it has a `{name}` of its own, and not the one outside. "
            "Give it its first value inside the function.",
            name=name,
        )
    yield from _not_set_yet(name, scene)


def _of_the_object(name: str, scene: Scene) -> Iterator[str]:
    if not (scene.owner and scene.function):
        return
    classes = scene.listing.classes(scene.owner.name)
    if name == "self":
        yield tr(NO_SELF, method=scene.function.name, line=scene.function.lineno)
    if name in {*attributes_of(classes), *methods_of(classes), *settings_of(classes)}:
        yield tr("`{name}` belongs to the object. Inside a method, write `self.{name}`.", name=name)
    if (start := methods_of(classes).get("__init__")) and start is not scene.function and name in _variables_of(start):
        yield tr(
            "`{name}` is a variable of `__init__`, and is gone when that ends. Store it as `self.{name}` there, "
            "and write `self.{name}` here too.",
            name=name,
        )


def _made_elsewhere(name: str, scene: Scene) -> Iterator[str]:
    listing = scene.listing
    functions = [each for each in listing.nodes if isinstance(each, ast.FunctionDef)]
    yield from _not_set_yet(name, scene)
    for function in (each for each in functions if each.name == name and each.lineno > scene.problem.line > 0):
        if not scene.function and not listing.around(function, ast.ClassDef):
            yield tr(
                "`def {name}` is on line {line}, which has not run yet. Move it above the lines that use it.",
                name=name,
                line=function.lineno,
            )
    for function in (each for each in functions if each is not scene.function and name in _variables_of(each)):
        if scene.statement and not nearest(name, _variables_of(scene.function)):
            yield tr(
                "`{name}` is a variable of `{function}`, and exists only inside that. "
                "To use its value elsewhere, return it or pass it on.",
                name=name,
                function=function.name,
            )


def _not_set_yet(name: str, scene: Scene) -> Iterator[str]:
    listing = scene.listing
    stores = [each for each in listing.stores(name) if listing.around(each, ast.FunctionDef) is scene.function]
    if not (stores and scene.statement):
        return
    first = listing.parent[stores[0]]
    builds_on_it = isinstance(first, ast.AugAssign) or (isinstance(first, ast.Assign) and name in names_in(first.value))
    if builds_on_it:
        yield tr(
            "Line {line} builds on the old value of `{name}`, and it has none yet. "
            "Give it a first value further up, before any loop.",
            name=name,
            line=stores[0].lineno,
        )
    yield tr(
        "Line {line} gives `{name}` a value, but it had not run when this line did. "
        "See that `{name}` gets a value first, whichever way the code goes.",
        name=name,
        line=stores[0].lineno,
    )


def _variables_of(scope: ast.AST | None) -> set[str]:
    nodes = list(ast.walk(scope)) if scope else []
    stored = {each.id for each in nodes if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)}
    return stored | {each.arg for each in nodes if isinstance(each, ast.arg)}


def _is_called(name: str, scene: Scene) -> bool:
    return name in map(called_by, scene.here)


def _names_in_reach(name: str, scene: Scene) -> set[str]:
    program = scene.listing.program
    functions = {each for each in vars(builtins) if _is_called(name, scene) and not each.startswith("_")}
    return {*_variables_of(scene.function), *program.defines, *program.lent, *functions}
