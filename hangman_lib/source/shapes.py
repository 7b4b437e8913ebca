"""Finds the ways in which a learner's code might start a game: a function, a class, or its top level."""

import ast
import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from hangman_lib.source.call_graph import KEYBOARD
from hangman_lib.source.code import Code
from hangman_lib.source.needs import Cue, Supplies, assembled, needed_by, program_for
from hangman_lib.source.program import ARGUMENTS, Program
from hangman_lib.source.projects import Project
from hangman_lib.source.scripts import game_cells, script_around
from hangman_lib.source.statements import Kind, Statement


class Shape(NamedTuple):
    """`start` is the call of the function or class `name`. A script has neither, and is the cell at `place`."""

    code: Code
    reach: set[str]
    name: str = ""
    start: str = ""
    place: int = 0
    takes_secret: bool = False

    @property
    def is_plain_call(self) -> bool:
        return re.fullmatch(rf"\w+\(\*{ARGUMENTS}\S*\]\)", self.start) is not None

    @property
    def is_called_by_name(self) -> bool:
        """True if the parameters are in another order than the task's, or the secret is not among them."""
        return "**" in self.start

    def is_part_of(self, other: "Shape") -> bool:
        """True for a function that `other` calls, or is."""
        return bool(self.name) and self.reach <= other.reach

    @property
    def own_text(self) -> str:
        """The cell of a script, and the functions that the game comes to call."""
        used = [each.text for each in self.code.statements if each.kind is Kind.DEFINITION and each.binds & self.reach]
        return "\n".join(used if self.name else [self.code.file.cells[self.place], *used])

    @property
    def cues(self) -> list[Cue]:
        if not self.name:
            return script_around(self.place, self.code)
        return list(map(Cue, needed_by(self.name, self.code.statements)))

    @property
    def text(self) -> str:
        """The code as a marker should see it: whole cells, and the functions of the modules that they use."""
        statements = [cue.statement for cue in self.cues]
        parts = list(dict.fromkeys(each.cell for each in statements if each.kind not in (Kind.LIBRARY, Kind.STUB)))
        for name, module in self.code.imported_by(statements).items():
            if any(statement.kind is Kind.DEFINITION for statement in module):
                parts.append(f"# {self.code.modules[name].name}\n{module[0].cell}")
        return "\n\n".join(parts)

    def program(self, supplies: Supplies, plantable: bool) -> Program:
        if isinstance(self.code, Project):
            return self.code.running(supplies, plantable)
        if not self.name:
            return assembled("", self.cues, self.code, supplies, plantable)
        needed = needed_by(self.name, self.code.statements)
        return program_for(self.name, needed, self.code, supplies, self.start, plantable)


def shapes_in(
    code: Code, parameters: Sequence[str], own: Collection[str], taken: Collection[str], asks_once: bool = False
) -> list[Shape]:
    """Return what may be a game with those parameters: one that asks for input by its `own` name, or keeps asking.

    What belongs to one of the names that are `taken`, or leads to one, is another task's game. With `asks_once`, one
    question is enough.
    """
    calls = code.calls
    if isinstance(code, Project):  # which starts in only one way
        return [Shape(code, set().union(*map(calls.run_by, code.statements)))]
    if not any(statement.reads & KEYBOARD for statement in code.statements) and not code.modules:
        return []
    definitions = {name: each for each in code.statements if each.kind is Kind.DEFINITION for name in each.binds}
    settings = set(parameters[1:])
    ours_by_settings = {name for name, each in definitions.items() if settings & set(_parameters_of(each.node))}
    others = {name for name in taken if calls.reach([name]) & KEYBOARD} - ours_by_settings
    theirs = calls.reach(others) - set(own)
    called = [
        Shape(code, reach, name, start, takes_secret=takes_secret)
        for name, definition in reversed(definitions.items())
        if name not in theirs
        for start, takes_secret, names in _starts(name, definition, parameters)
        if calls.keeps_asking(reach := calls.reach(names)) or ((asks_once or name in own) and reach & KEYBOARD)
    ]
    called.sort(key=lambda shape: (shape.name not in own, -len(shape.reach)))  # a caller before what it calls
    places = game_cells(code, asks_once)
    scripts = [Shape(code, set().union(*map(calls.run_by, code.cells[place])), place=place) for place in places]
    shapes = sorted([*scripts, *called], key=lambda shape: not shape.takes_secret)
    return [shape for shape in shapes if not shape.reach & others or shape.reach & set(own)]


def _starts(name: str, definition: Statement, wanted: Sequence[str]) -> Iterator[tuple[str, bool, list[str]]]:
    """Yield each call that the definition would accept, whether it passes the secret, and the names in it."""
    node = definition.node
    if isinstance(node, ast.FunctionDef):
        yield from ((f"{name}({given})", secret, [name]) for given, secret in _argument_lists(node, wanted))
    elif isinstance(node, ast.ClassDef):
        methods = {method.name: method for method in node.body if isinstance(method, ast.FunctionDef)}
        constructor = methods.pop("__init__", None)
        implied = ([(f"*{ARGUMENTS}[:1]", True)] if node.decorator_list else []) + [("", False)]  # as a dataclass has
        for first, in_first in _argument_lists(constructor, wanted, bound=1) if constructor else implied:
            yield f"{name}({first})", in_first, [name]
            for method, function in methods.items():
                for second, in_second in _argument_lists(function, () if in_first else wanted, bound=1):
                    yield f"{name}({first}).{method}({second})", in_first or in_second, [name, method]


def _argument_lists(function: ast.FunctionDef, wanted: Sequence[str], bound: int = 0) -> Iterator[tuple[str, bool]]:
    """Yield what may stand in the function's brackets, and whether the secret is among it."""
    own = _parameters_of(function)[bound:]
    required = len(own) - len(function.args.defaults)
    by_name = [next((each for each in own if f"_{name}".endswith(f"_{each}")), "") for name in wanted]
    if any(by_name[1:]) and by_name != own[: len(wanted)] and set(own[:required]) <= set(by_name):
        yield f"**{{name: value for name, value in zip({by_name}, {ARGUMENTS}) if name}}", bool(by_name[0])
    taken = len(wanted) if function.args.vararg else min(len(own), len(wanted))
    if max(required, 1) <= taken:
        yield f"*{ARGUMENTS}[:{taken}]", True
    if required <= 0:
        yield "", False


def _parameters_of(node: ast.stmt | None) -> list[str]:
    return [each.arg for each in (*node.args.posonlyargs, *node.args.args)] if isinstance(node, ast.FunctionDef) else []
