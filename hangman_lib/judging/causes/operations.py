"""Why an operation or a call refused the values that it was given."""

import ast
import builtins
from collections.abc import Iterator

from hangman_lib.judging.causes.in_place import CHANGING_METHODS
from hangman_lib.judging.causes.scene import Scene, attributes_of, called_by, methods_of
from hangman_lib.language import tr
from hangman_lib.source.problems import Culprit

NUMBERS = ("int", "float")
FUNCTIONS = ("function", "method", "builtin_function_or_method")


def for_a_wrong_type(scene: Scene) -> Iterator[str]:
    if found := scene.says(r"^(__\w+__) returned non-string"):
        yield tr("`{method}` has to `return` a string. To `print` one is not enough.", method=found[1])
    if scene.says(r"^'\w+' object is not callable"):
        yield from _not_a_function(scene)
    if scene.says("indices must be"):
        yield from for_an_item_as_a_position(scene)
    if scene.says("indices must be.*tuple"):
        yield tr("A slice has a colon between its two ends, and not a comma.")
    yield from _ill_called(scene)
    yield from _not_called(scene)
    if scene.says("NoneType"):
        yield from for_none(scene)
    if scene.says(r"for \^"):
        yield tr("In Python, `^` is not a power. Write `**`.")
    if scene.says(r"'str'|concatenate str|not str\b|multiply sequence|string formatting"):
        yield from _with_text(scene)
    yield from _not_a_whole_number(scene)


def for_none(scene: Scene) -> Iterator[str]:
    functions = {each.name for each in scene.listing.nodes if isinstance(each, ast.FunctionDef)}
    for culprit in scene.of_kind("NoneType"):
        for line in scene.origins(culprit.code):
            blanks = {"name": culprit.code, "line": line.lineno, "function": called_by(line.value)}
            if called_by(line.value) in functions:
                yield tr(
                    "Line {line} stores what `{function}` gives back in `{name}`. "
                    "That is `None` when it ends without a `return`.",
                    **blanks,
                )
            elif called_by(line.value) in (CHANGING_METHODS | {"print", "shuffle"}) - {"pop"}:
                yield tr(
                    "Line {line} stores what `{function}` gives back in `{name}`, and that is always `None`. "
                    "Call it on a line of its own, with no `=`.",
                    **blanks,
                )


def _not_a_function(scene: Scene) -> Iterator[str]:
    for owner in (each for each in scene.listing.own if isinstance(each, ast.ClassDef)):
        attributes, called = attributes_of([owner]), set(map(called_by, scene.here))
        for name in sorted(attributes.keys() & methods_of([owner]).keys() & (called or attributes.keys())):
            yield tr(
                "Line {line} stores a value as `self.{name}`, which hides the method `{name}`. "
                "Give that value another name.",
                line=attributes[name].lineno,
                name=name,
            )
    for call in (each for each in scene.here if isinstance(each, ast.Call)):
        code, culprit = ast.unparse(call.func), scene.culprit(call.func)
        kind = culprit.kind if culprit else "int" if isinstance(call.func, ast.Constant | ast.BinOp) else ""
        if not scene.says(f"^'{kind}'") and (culprit or not kind):
            continue
        if hasattr(builtins, code):
            yield tr(
                "Your variable `{name}` hides Python's function of that name. Rename it. "
                "Python remembers the old one, so then restart the kernel and run the cells again.",
                name=code,
            )
        elif kind in NUMBERS and call.args:
            yield tr("`{code}` is a number. To multiply it by what is in the brackets, write `*` between.", code=code)
        elif kind in ("list", "dict", "str", "tuple") and call.args:
            yield tr("To take an item out of `{code}`, use square brackets, and not round ones.", code=code)
        else:
            yield tr("`{code}` is a value, and not a function. Leave out the round brackets after it.", code=code)


def _ill_called(scene: Scene) -> Iterator[str]:
    if not (found := scene.says(r"^(?:(\w+)\.)?(\w+)\(\) (takes|missing) .*positional argument")):
        return
    owner, name, verb = found.groups()
    functions = {e.name: e for e in scene.listing.own if isinstance(e, ast.FunctionDef)}
    if not (function := (methods_of(scene.listing.classes(owner)) if owner else functions).get(name)):
        return
    blanks = {"method": name, "line": function.lineno}
    if owner and [each.arg for each in function.args.args[:1]] != ["self"] and not function.decorator_list:
        yield tr(
            "`self` has to be the first parameter of each method. Add it to `def {method}` on line {line}.", **blanks
        )
    if owner and any(ast.unparse(e.func) == f"{owner}.{name}" for e in scene.here if isinstance(e, ast.Call)):
        yield tr("This calls `{method}` on the class itself. Call it on an object, such as `self`.", method=name)
    for call in (each for each in scene.here if called_by(each) == name and ast.unparse(each).startswith("super()")):
        if verb == "takes" and list(map(ast.unparse, call.args[:1])) == ["self"]:
            yield tr("`super()` passes `self` on by itself. Take `self` out of this call.")
    if verb == "missing":
        yield tr("`def {method}` on line {line} has more parameters than this call gives values for.", **blanks)
    yield tr("This call gives more values than `def {method}` on line {line} has parameters for.", **blanks)


def _not_called(scene: Scene) -> Iterator[str]:
    callees = {ast.unparse(each.func) for each in scene.here if isinstance(each, ast.Call)}
    for culprit in scene.of_kind(*FUNCTIONS) if scene.says("'(function|method)'|\"(function|method)\"") else ():
        if culprit.code not in callees:
            yield tr("`{code}` is named here, but not called. A call needs round brackets.", code=culprit.code)


def _with_text(scene: Scene) -> Iterator[str]:
    texts = [each for each in scene.of_kind("str") if _is_an_operand(each, scene)]
    is_joined = scene.says(r"concatenate|for \+") and any(
        isinstance(each, ast.Constant) and isinstance(each.value, str) and _is_added(each, scene) for each in scene.here
    )
    if is_joined:
        for number in (each for each in scene.of_kind(*NUMBERS) if _is_an_operand(each, scene)):
            yield tr("`{code}` is a number, and `+` joins text only to text. Write `str({code})`.", code=number.code)
        return
    for text in (each for each in texts if _is_a_numeral(each)):
        for line in filter(_keeps_what_is_typed, scene.origins(text.code)):
            yield tr(
                "`input` always gives text, even if it looks like a number. "
                "On line {line}, turn `{name}` into a number with `int(...)` or `float(...)`.",
                line=line.lineno,
                name=text.code,
            )
        yield tr("`{code}` is text. Turn it into a number first, with `int(...)` or `float(...)`.", code=text.code)
    if scene.says(r"for -=?: 'str' and 'str'"):
        yield tr('Strings cannot be subtracted. `text.replace(part, "")` makes a new one without that part.')


def _keeps_what_is_typed(line: ast.Assign) -> bool:
    calls = set(map(called_by, ast.walk(line)))
    return "input" in calls and calls.isdisjoint(("int", "float", "eval"))


def for_an_item_as_a_position(scene: Scene) -> Iterator[str]:
    lookups = {
        (ast.unparse(each.slice), ast.unparse(each.value)) for each in scene.here if isinstance(each, ast.Subscript)
    }
    loop: ast.AST | None = scene.statement
    while loop := scene.listing.around(loop, ast.For):
        if (item := ast.unparse(loop.target), whole := ast.unparse(loop.iter)) in lookups:
            yield tr(
                "The loop gives `{item}` each item of `{whole}`, and not its position. Use `{item}` by itself.",
                item=item,
                whole=whole,
            )


def _not_a_whole_number(scene: Scene) -> Iterator[str]:
    if scene.says(r"^'int' object is not iterable") and isinstance(scene.statement, ast.For):
        code = ast.unparse(scene.statement.iter)
        yield tr("A loop cannot go through a number. To count up to it, write `range({code})`.", code=code)
    if scene.says(r"^'float' object cannot be interpreted as an integer|indices must be.*not '?float"):
        yield tr("A whole number is needed here. `/` and `float` never give one, and `//` and `int` do.")
    if scene.says(r"^'(list|str|tuple)' object cannot be interpreted as an integer"):
        for culprit in (each for each in scene.of_kind("list", "str", "tuple") if not _is_a_numeral(each)):
            yield tr("A number is needed here. To count the items, write `len({code})`.", code=culprit.code)


def _is_an_operand(culprit: Culprit, scene: Scene) -> bool:
    holders = (scene.listing.parent[each] for each in scene.here if ast.unparse(each) == culprit.code)
    return any(
        isinstance(each, ast.BinOp | ast.Compare | ast.AugAssign) or called_by(each) in ("range", "round")
        for each in holders
    )


def _is_added(node: ast.AST, scene: Scene) -> bool:
    return isinstance(getattr(scene.listing.parent[node], "op", None), ast.Add)


def _is_a_numeral(culprit: Culprit) -> bool:
    digits = culprit.value[1:-1].removesuffix("\\n").strip().removeprefix("-").replace(".", "", 1)
    return culprit.kind == "str" and digits.isdecimal()
