"""Why a value of the right type would not do: a text that is no number, a missing item or file, an endless loop."""

import ast
import re
from collections.abc import Iterator

from hangman_lib.judging.causes.operations import for_an_item_as_a_position
from hangman_lib.judging.causes.scene import Scene, called_by, nearest
from hangman_lib.language import ntr, tr
from hangman_lib.wording import as_code

CONVERTED = r"""^(?:invalid literal for int\(\) with base 10|could not convert string to float): (['"])(.*)\1$"""
NUMERAL = re.compile(r"\s*[-+]?\d*\.?\d+(\\n)?\s*")
LOOKS_ONLY = ("len", "lower", "upper", "strip", "isdigit", "int", "float", "abs")


def for_a_wrong_value(scene: Scene) -> Iterator[str]:
    if found := scene.says(CONVERTED):
        yield from _not_a_number(found[2], scene)
    if scene.says("values to unpack"):
        if (
            isinstance(loop := scene.statement, ast.For)
            and (whole := scene.culprit(loop.iter))
            and whole.kind == "dict"
        ):
            yield tr(
                "A loop over a dictionary gives only its keys. For keys and values, write `{code}.items()`.",
                code=whole.code,
            )
        yield tr("There have to be just as many names on the left as there are pieces to give them.")


def _not_a_number(text: str, scene: Scene) -> Iterator[str]:
    calls = [called_by(each) for each in scene.listing.own]
    if NUMERAL.fullmatch(text):
        yield tr("`int` reads only whole numbers, and this one has a decimal point. Use `float`.")
    if not re.search(r"\d", text):
        if text.strip() and any(isinstance(each, ast.Constant) and each.value == text for each in scene.listing.own):
            yield tr("`{text}` is not a number. Test for it first, and convert only after that.", text=text)
        if text.strip() and "open" in calls and "input" not in map(called_by, scene.here):
            yield tr(
                "`{text}` is not a number. If it is from the file's heading, skip that line. "
                "If not, see that you take the right column.",
                text=text,
            )
        yield tr("This text is not a number, so it cannot be converted. Test it first, or catch the error with `try`.")
    elif stray := re.search(r"[^-+\d.]", text.replace("\\n", "").strip()):
        is_inside = 0 < stray.start() < len(text) - 1
        if is_inside and "strip" in calls and "replace" not in calls:
            yield tr("`strip` takes characters only from the two ends. `replace` takes them out anywhere.")
        yield tr("The text still has {sign} in it, which is not a digit.", sign=as_code(repr(stray[0])))


def for_a_missing_position(scene: Scene) -> Iterator[str]:
    yield from for_an_item_as_a_position(scene)
    if not (isinstance(node := scene.failing, ast.Subscript) and (whole := scene.culprit(node.value))):
        return
    if scene.says("assignment") and not whole.size:
        yield tr(
            "`{code}` is a list, and `[...] =` can only replace an item that is there. "
            "To add one, use `append`. To store it under a key, start with `{{}}`.",
            code=whole.code,
        )
    if not whole.size:
        yield tr("`{code}` is empty here, so it has no position at all.", code=whole.code)
    if whole.size > 0:
        yield ntr(
            "`{code}` has {count} item, so its only position is {last}. This line asks for `{index}`.",
            "`{code}` has {count} items, so its positions run from 0 to {last}. This line asks for `{index}`.",
            whole.size,
            code=whole.code,
            last=whole.size - 1,
            index=ast.unparse(node.slice),
        )


def for_a_missing_key(scene: Scene) -> Iterator[str]:
    key = scene.problem.detail.strip("'")
    is_written_out = any(isinstance(each, ast.Constant) and each.value == key for each in scene.here)
    for culprit in scene.of_kind("dict") if is_written_out else ():
        if meant := nearest(key, re.findall(r"'([^']+)': ", culprit.value)):
            yield tr("`{code}` has no such key, but it has `'{meant}'`.", code=culprit.code, meant=meant)
    match scene.statement, scene.failing:
        case (
            (ast.AugAssign(target, value=added) | ast.Assign([target], ast.BinOp(right=added))),
            ast.Subscript() as lookup,
        ):
            if ast.unparse(target) == ast.unparse(lookup) and not isinstance(added, ast.List):
                yield tr(
                    "The first time, the key is not there yet. `{table}.get({key}, 0)` gives 0 for a missing key.",
                    table=ast.unparse(lookup.value),
                    key=ast.unparse(lookup.slice),
                )


def for_a_missing_file(scene: Scene) -> Iterator[str]:
    if found := scene.says(r": '([^/]+)'$"):
        if scene.listing.stores(found[1]):
            yield tr("`{name}` is one of your variables. Take the quotation marks off it.", name=found[1])
        if meant := nearest(found[1], scene.listing.program.data):
            yield tr("There is no file of that name, but there is one called `{name}`.", name=meant)


def for_an_endless_loop(scene: Scene) -> Iterator[str]:
    if not isinstance(loop := scene.statement, ast.While):
        return
    inside = [node for each in loop.body for node in ast.walk(each)]
    if any(isinstance(each, ast.Break | ast.Return | ast.Raise | ast.Yield) for each in inside):
        return
    if scene.listing.around(loop, ast.Try):  # an error may be its way out
        return
    if isinstance(loop.test, ast.Constant) and "exit" not in map(called_by, inside):
        yield tr("This loop has no `break`, so nothing can end it.")
    callees = [each.func for each in scene.here if isinstance(each, ast.Call)]
    tested = [each.id for each in scene.here if isinstance(each, ast.Name) and each not in callees]
    if not tested or any(_may_change(each, tested, scene) for each in (*scene.here, *inside)):
        return
    waits_for_a_reply = any(isinstance(each, ast.Eq | ast.NotEq) for each in scene.here)
    does_work = any(called_by(each) == "input" for each in inside) or any(map(_is_idle_sum, inside))
    for name in tested if waits_for_a_reply and not does_work else ():
        if any("input" in map(called_by, ast.walk(line)) for line in scene.origins(name)):
            yield tr(
                "Nothing inside this loop gives `{name}` a new value. Ask again at the end of the loop's body.",
                name=name,
            )
    yield tr("Nothing inside this loop gives `{name}` a new value.", name=tested[0])


def _may_change(node: ast.AST, variables: list[str], scene: Scene) -> bool:
    if isinstance(node, ast.Call) and called_by(node) not in LOOKS_ONLY:
        if node in scene.here or called_by(node) in scene.listing.program.defines:
            return True
        node = node.func
    elif not isinstance(getattr(node, "ctx", None), ast.Store | ast.Del):
        return False
    return any(isinstance(each, ast.Name) and each.id in variables for each in ast.walk(node))


def _is_idle_sum(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.BinOp)
