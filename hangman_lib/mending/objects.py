"""Edits of a class: what belongs to the object, and what is only a variable."""

import ast
from collections.abc import Iterator

from hangman_lib.judging.causes.messages import NOT_CALLED
from hangman_lib.judging.causes.scene import attributes_of, methods_of
from hangman_lib.language import N_
from hangman_lib.mending.drafts import LIKELY, POSSIBLE, SURE, Advice, Draft, Edit, Sources, at_line

NOT_KEPT = N_("The value on line {line} is lost when the method ends. To keep it, store it in `self.{name}`.")


def objects(draft: Draft) -> Iterator[Edit]:
    for owner in (each for each in draft.nodes if isinstance(each, ast.ClassDef)):
        for method in methods_of([owner]).values():
            yield from at_line(method.lineno, _with_self(draft, method))
            for node in (each for each in draft.nodes if draft.scope(each) is method):
                yield from at_line(getattr(node, "lineno", 0), _stored(draft, node, owner))
                yield from at_line(getattr(node, "lineno", 0), _of_the_object(draft, node, owner))


def _with_self(draft: Draft, method: ast.FunctionDef) -> Sources:
    if [each.arg for each in method.args.args[:1]] != ["self"]:
        heading = draft.lines[method.lineno - 1].replace("(", "(self, " if method.args.args else "(self", 1)
        advice = Advice(N_("The method on line {line} is given the object too. Which parameter takes it?"))
        yield SURE, advice, draft.spliced(method.lineno, method.lineno, [heading])


def _stored(draft: Draft, node: ast.AST, owner: ast.ClassDef) -> Sources:
    """Yield the source with a value kept in the object, where it was only returned or put into a variable."""
    match node:
        case ast.Assign([ast.Name(name)], ast.Attribute(ast.Name("self"), attribute)):
            advice = Advice(N_("Line {line} is the wrong way round. What gets the value stands on the left of `=`."))
            yield SURE, advice, draft.replaced(node, f"self.{attribute} = {name}")
    match node:
        case ast.Return(value) | ast.Expr(ast.BinOp() as value) | ast.Assign([ast.Name()], value) if value:
            read = (each.attr for each in ast.walk(value) if isinstance(each, ast.Attribute) and each is not value)
            for name in (each for each in dict.fromkeys(read) if each in attributes_of([owner])):
                yield LIKELY, Advice(NOT_KEPT, name=name), draft.replaced(node, f"self.{name} = {draft.text(value)}")
                if isinstance(node, ast.Assign):
                    kept = draft.below(node, f"self.{name} = {draft.text(node.targets[0])}")
                    yield LIKELY, Advice(NOT_KEPT, name=name), kept
                elif isinstance(node, ast.Return):
                    lines = f"self.{name} = {draft.text(value)}\n{draft.indent(node)}return self.{name}"
                    yield POSSIBLE, Advice(NOT_KEPT, name=name), draft.replaced(node, lines)


def _of_the_object(draft: Draft, node: ast.AST, owner: ast.ClassDef) -> Sources:
    attributes, methods = attributes_of([owner]), methods_of([owner])
    match node:
        case ast.Name(name, ast.Store()):
            yield SURE, Advice(NOT_KEPT, name=name), draft.replaced(node, f"self.{name}")
            yield LIKELY, Advice(NOT_KEPT, name=name), _with_self_before(name, draft, owner, node)
        case ast.Name(name) if name in attributes or name in methods:
            advice = Advice(N_("Line {line} uses `{name}`, where it needs the object's own `self.{name}`."), name=name)
            yield SURE, advice, draft.replaced(node, f"self.{name}")
            yield LIKELY, advice, _with_self_before(name, draft, owner, node)
        case ast.Attribute(ast.Name("self"), name) if getattr(draft.parent[node], "func", None) is not node:
            if name in methods:
                advice = Advice(NOT_CALLED, name=name)
                yield SURE, advice, draft.replaced(node, f"self.{name}()")
            advice = Advice(N_("Line {line} uses `{name}`. Is that the variable you mean?"), name=f"self.{name}")
            asked = (f"{each}()" for each in methods if not each.startswith("_") and len(methods[each].args.args) == 1)
            for other in (*attributes, *asked):
                yield LIKELY + (name in attributes), advice, draft.replaced(node, f"self.{other}")


def _with_self_before(name: str, draft: Draft, owner: ast.ClassDef, first: ast.AST) -> str:
    """Return the source with `self.` before that name all through the class, but where it is a parameter."""
    uses = (each for each in draft.nodes if isinstance(each, ast.Name) and each.id == name)
    inside = (each for each in uses if draft.parent.get(draft.scope(each)) is owner)
    return draft.all_replaced({e: f"self.{name}" for e in inside if e is first or name not in draft.parameters(e)})
