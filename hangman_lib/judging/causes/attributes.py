"""Why a value has no such attribute."""

import ast
import sys
from collections.abc import Iterator

from hangman_lib.judging.causes.messages import DID_YOU_MEAN, NESTED_METHOD, PLAIN_VARIABLE
from hangman_lib.judging.causes.operations import for_none
from hangman_lib.judging.causes.scene import Scene, attributes_of, called_by, methods_of, nearest, settings_of
from hangman_lib.language import all_of, tr

BUILT_IN = {each.__name__: each for each in (str, list, dict, set, tuple, int, float)}
FROM_OTHER_LANGUAGES = {("list", "add"): "append", ("list", "push"): "append", ("set", "append"): "add"}


def for_a_missing_attribute(scene: Scene) -> Iterator[str]:
    if found := scene.says(r"^module '([\w.]+)' has no attribute '(\w+)'"):
        module = sys.modules.get(found[1]) if found[1] in sys.stdlib_module_names else None
        if meant := module and nearest(found[2], vars(module)):
            yield tr(DID_YOU_MEAN, meant=meant)
    elif found := scene.says(r"^'(\w+)' object has no attribute '(?!__)(\w+)'"):
        kind, name = found.groups()
        if classes := scene.listing.classes(kind):
            yield from _of_a_class(name, classes, scene)
        elif kind == "NoneType":
            yield from for_none(scene)
        elif kind in BUILT_IN:
            yield from _of_a_built_in(name, kind, scene)


def _of_a_class(name: str, classes: list[ast.ClassDef], scene: Scene) -> Iterator[str]:
    listing, methods, attributes = scene.listing, methods_of(classes), attributes_of(classes)
    if isinstance(scene.statement, ast.Assign) and ast.unparse(scene.statement) == f"{name} = self.{name}":
        yield tr("This line is the wrong way round. Write `self.{name} = {name}`.", name=name)
    suspects = [method for each, method in methods.items() if each == "__init__" or name not in attributes]
    for store in (each for method in suspects for each in listing.stores(name, method)):
        yield tr(PLAIN_VARIABLE, line=store.lineno, name=name)
    if name in attributes:
        yield from _not_stored_yet(attributes[name], classes, scene)
    for function in (each for each in listing.nodes if isinstance(each, ast.FunctionDef) and each.name == name):
        if holder := listing.around(function, ast.FunctionDef):
            yield tr(NESTED_METHOD, name=name, line=function.lineno, other=holder.name)
        elif not listing.around(function, ast.ClassDef):
            yield tr(
                "`def {name}` on line {line} is outside the class. Indent it, to line up with the other methods.",
                name=name,
                line=function.lineno,
            )
    own = list({*attributes, *methods, *settings_of(classes)})
    if meant := nearest(name, own):
        yield tr(DID_YOU_MEAN, meant=meant) if scene.statement else _misnamed(meant, name)
    if "__init__" in methods and name in (each.arg for each in methods["__init__"].args.args):
        yield tr("`__init__` is given `{name}`, and does not keep it. Add `self.{name} = {name}` there.", name=name)
    if public := [f"`{each}`" for each in own if not each.startswith("__")]:
        yield tr("Your class has nothing called `{name}`. It has {names}.", name=name, names=all_of(sorted(public)))
    yield tr("Your class has nothing called `{name}` yet.", name=name)


def _misnamed(own: str, asked: str) -> str:
    return tr("Your class calls it `{own}`. The task needs the name `{name}`.", own=own, name=asked)


def _not_stored_yet(store: ast.Attribute, classes: list[ast.ClassDef], scene: Scene) -> Iterator[str]:
    method, start = scene.listing.around(store, ast.FunctionDef), methods_of(classes).get("__init__")
    is_inherited = method and method.name == "__init__" and method is not start
    if is_inherited and start and "__init__" not in map(called_by, ast.walk(start)):
        yield tr(
            "The `__init__` on line {line} takes the place of the one that sets `{name}`. "
            "Have it call `super().__init__(...)`.",
            line=start.lineno,
            name=store.attr,
        )
    if isinstance(scene.listing.parent[store], ast.AugAssign):
        yield tr("Nothing gives `self.{name}` its first value. Do that in `__init__`.", name=store.attr)
    yield tr(
        "Line {line} gives `self.{name}` a value, but it had not run when `{name}` was needed. "
        "See that `__init__` always gives it a first value.",
        line=store.lineno,
        name=store.attr,
    )


def _of_a_built_in(name: str, kind: str, scene: Scene) -> Iterator[str]:
    if not scene.statement:
        yield tr(
            "Your code gave a value of type `{kind}`, where the task needs one that has `{name}`.", kind=kind, name=name
        )
    owners = (each.value for each in scene.here if isinstance(each, ast.Attribute) and each.attr == name)
    code = next(map(ast.unparse, owners), "x")
    if name in ("len", "length", "size"):
        yield tr("`len` is a function, and not a method. Write `len({code})`.", code=code)
    if kind == "str" and name in ("remove", "pop", "delete"):
        yield tr(
            "`{code}` is a string, and nothing can be taken out of one in place. "
            '`{code}.replace(part, "")` makes a new one without that part, which you then have to store.',
            code=code,
        )
    if kind == "str" and name in ("append", "add", "insert", "extend"):
        yield tr("`{code}` is a string, and not a list. Add to it with `+=`, or start it as `[]`.", code=code)
    if kind == "list" and name == "join":
        yield tr('`join` belongs to the text that goes between the items. Write `" ".join({code})`.', code=code)
    if meant := FROM_OTHER_LANGUAGES.get((kind, name)):
        yield tr("For a `{kind}`, that method is called `{meant}`.", kind=kind, meant=meant)
    if others := [each for each in BUILT_IN if hasattr(BUILT_IN[each], name)]:
        yield tr(
            "`{code}` is of type `{kind}` here, and `{name}` belongs to the type `{other}`.",
            code=code,
            kind=kind,
            name=name,
            other=others[0],
        )
    if meant := nearest(name, [each for each in dir(BUILT_IN[kind]) if not each.startswith("_")]):
        yield tr(DID_YOU_MEAN, meant=meant)
