"""Why an operation or a call refused the values that it was given."""

import ast
import builtins
from collections.abc import Iterator

from hangman_lib.judging.causes.in_place import CHANGING_METHODS
from hangman_lib.judging.causes.messages import NO_SELF
from hangman_lib.judging.causes.scene import Scene, attributes_of, called_by, methods_of
from hangman_lib.language import sentences, tr
from hangman_lib.source.problems import Culprit

FUNCTIONS = ("function", "method", "builtin_function_or_method")


def for_a_wrong_type(scene: Scene) -> Iterator[str]:
    if found := scene.says(r"^(__\w+__) returned non-string \(type (\w+)"):
        printing = tr("To `print` one is not enough.") if found[2] == "NoneType" else ""
        yield sentences(tr("`{method}` has to `return` a string.", method=found[1]), printing)
    if scene.says(r"^'\w+' object is not callable"):
        yield from _not_a_function(scene)
    if scene.says("indices must be"):
        yield from for_an_item_as_a_position(scene)
    if scene.says("^list indices must be.*not str") and (empty := [e for e in scene.of_kind("list") if not e.size]):
        yield tr("`{code}` is a list. To store values under keys, start it as `{{}}`.", code=empty[0].code)
    if scene.says("indices must be.*tuple"):
        yield tr("Square brackets take no comma here. A slice is written `[1:3]`, and an item of an item `[1][3]`.")
    yield from _ill_called(scene)
    yield from _not_called(scene)
    if scene.says("NoneType"):
        yield from for_none(scene)
    if scene.says(r"for \^.*'float'"):
        yield tr("In Python, `^` is not a power. Write `**`.")
    if scene.says(r"'str'|concatenate str|not str\b|multiply sequence|string formatting"):
        yield from _with_text(scene)
    yield from _not_a_whole_number(scene)


def for_none(scene: Scene) -> Iterator[str]:
    functions = (each for each in scene.listing.nodes if isinstance(each, ast.FunctionDef))
    open_ended = {each.name for each in functions if not isinstance(each.body[-1], ast.Return)}
    for culprit in scene.of_kind("NoneType"):
        for line in scene.origins(culprit.code):
            blanks = {"name": culprit.code, "line": line.lineno, "function": called_by(line.value)}
            if called_by(line.value) in open_ended and len(scene.origins(culprit.code)) == 1:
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
    if not isinstance(call := scene.failing, ast.Call):
        return
    if hasattr(builtins, code := ast.unparse(call.func)):
        restart = tr("Python remembers the old one, so then restart the kernel and run the cells again.")
        is_local = scene.function and scene.listing.stores(code, scene.function)
        hides = tr("Your variable `{name}` hides Python's function of that name. Rename it.", name=code)
        yield sentences(hides, "" if is_local else restart)
    elif scene.says("^'(int|float)'") and call.args:
        yield tr("`{code}` is a number. To multiply it by what is in the brackets, write `*` between.", code=code)
    elif scene.says("^'(list|dict|str|tuple)'") and call.args and isinstance(call.func, ast.Name | ast.Attribute):
        yield tr("To take an item out of `{code}`, use square brackets, and not round ones.", code=code)
    elif scene.says("^'module'"):
        yield tr("`{code}` is a module. Call one of its functions, by writing that name after a dot.", code=code)
    elif not call.args:
        yield tr("`{code}` is a value, and not a function. Leave out the round brackets after it.", code=code)


def _ill_called(scene: Scene) -> Iterator[str]:
    if not (found := scene.says(r"^(?:(\w+)\.)?(\w+)\(\) (takes|missing) .*positional argument")):
        return
    owner, name, verb = found.groups()
    functions = {e.name: e for e in scene.listing.own if isinstance(e, ast.FunctionDef)}
    if not (function := (methods_of(scene.listing.classes(owner)) if owner else functions).get(name)):
        return
    blanks = {"method": name, "line": function.lineno}
    if (
        owner
        and verb == "takes"
        and [each.arg for each in function.args.args[:1]] != ["self"]
        and not function.decorator_list
    ):
        yield tr(NO_SELF, **blanks)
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
    callees |= {ast.unparse(each.value) for each in scene.here if isinstance(each, ast.keyword)}
    for culprit in scene.of_kind(*FUNCTIONS) if scene.says("'(function|method)'|\"(function|method)\"") else ():
        if culprit.code not in callees:
            yield tr("`{code}` is named here, but not called. A call needs round brackets.", code=culprit.code)


def _with_text(scene: Scene) -> Iterator[str]:
    texts = [each for each in scene.of_kind("str") if _is_an_operand(each, scene)]
    sides = _sides_added(scene)
    if sides and scene.says(r"""concatenate str \(not "(int|float)|for \+: '(int|float)' and 'str'"""):
        words, number = sides if scene.says("concatenate") else sides[::-1]
        is_typed = any(map(_keeps_what_is_typed, scene.origins(ast.unparse(words))))
        is_a_numeral = (known := scene.culprit(words)) and _is_a_numeral(known)
        if not is_a_numeral:
            code = ast.unparse(number)
            yield tr(
                "`{code}` is a number, and `+` joins text only to text. Write `str({code})`, or use an f-string.",
                code=code,
            )
        elif not is_typed and scene.says("concatenate"):
            yield tr(
                "`{text}` is text, and `{code}` is a number. To join them, write `str({code})`. "
                "To add them, write `int({text})`.",
                text=ast.unparse(words),
                code=ast.unparse(number),
            )
    for text in (each for each in texts if _is_a_numeral(each)):
        for line in filter(_keeps_what_is_typed, scene.origins(text.code)):
            yield tr(
                "`input` always gives text, even if it looks like a number. "
                "On line {line}, turn `{name}` into a number with `int(...)` or `float(...)`.",
                line=line.lineno,
                name=text.code,
            )
        yield tr("`{code}` is text. Turn it into a number first, with `int(...)` or `float(...)`.", code=text.code)
    for items in scene.of_kind("list") if called_by(scene.failing) == "sum" else ():
        yield tr("`{code}` holds text. Turn each item into a number as you put it in.", code=items.code)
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
                "The loop gives `{item}` each item of `{whole}`, and not its position.",
                item=item,
                whole=whole,
            )


def _not_a_whole_number(scene: Scene) -> Iterator[str]:
    whole = scene.statement.iter if isinstance(scene.statement, ast.For) else None
    if whole and scene.says(r"^'int' object is not iterable") and called_by(whole) in ("", "len", "int"):
        yield tr(
            "A loop cannot go through a number. To count up to it, write `range({code})`.", code=ast.unparse(whole)
        )
    if scene.says(r"^'float' object cannot be interpreted as an integer|indices must be.*not '?float"):
        yield tr("A whole number is needed here. This is a float, as `float(...)` and `/` both give.")
    if found := scene.says(r"^'(list|str|tuple)' object cannot be interpreted as an integer"):
        given = map(scene.culprit, scene.failing.args if isinstance(scene.failing, ast.Call) else ())
        for culprit in (each for each in given if each and each.kind == found[1] and not _is_a_numeral(each)):
            yield tr("A number is needed here. To count the items, write `len({code})`.", code=culprit.code)


def _is_an_operand(culprit: Culprit, scene: Scene) -> bool:
    holders = (scene.listing.parent[each] for each in scene.here if ast.unparse(each) == culprit.code)
    return any(
        isinstance(each, ast.BinOp | ast.Compare | ast.AugAssign) or called_by(each) in ("range", "round")
        for each in holders
    )


def _sides_added(scene: Scene) -> list[ast.expr]:
    match scene.failing or scene.statement:
        case ast.BinOp(left, ast.Add(), right) | ast.AugAssign(left, ast.Add(), right):
            return [left, right]
    return []


def _is_a_numeral(culprit: Culprit) -> bool:
    digits = culprit.value[1:-1].removesuffix("\\n").strip().removeprefix("-").replace(".", "", 1)
    return culprit.kind == "str" and digits.isdecimal()
