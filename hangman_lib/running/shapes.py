"""Finds the ways in which a learner's code might start a game: a function, a class, or its top level."""

import ast
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from hangman_lib.running.calls import KEYBOARD
from hangman_lib.running.code import Code
from hangman_lib.running.program import Cue, Lent, assembled, needed_by, program_for
from hangman_lib.running.scripts import game_cells, script_around
from hangman_lib.running.statements import Kind, Statement
from hangman_lib.running.subject import ARGUMENTS, Program


@dataclass(frozen=True, eq=False)
class Shape:
    """`start` is the call of the function or class `name`. A script has neither, and is the cell at `place`."""

    code: Code
    reach: set[str]
    name: str = ""
    start: str = ""
    place: int = 0

    @property
    def takes_arguments(self) -> bool:
        return ARGUMENTS in self.start

    @property
    def cues(self) -> list[Cue]:
        return (
            list(map(Cue, needed_by(self.name, self.code.statements)))
            if self.name
            else script_around(self.place, self.code)
        )

    @property
    def text(self) -> str:
        """The code as a marker should see it: whole cells, and the functions of the modules that they use."""
        statements = [cue.statement for cue in self.cues]
        parts = list(dict.fromkeys(each.cell for each in statements if each.kind not in (Kind.LIBRARY, Kind.STUB)))
        for name, module in self.code.imported_by(statements).items():
            if any(statement.kind is Kind.DEFINITION for statement in module):
                parts.append(f"# {self.code.modules[name].name}\n{module[0].cell}")
        return "\n\n".join(parts)

    def program(self, lent: Lent, plantable: bool) -> Program:
        if not self.name:
            return assembled("", self.cues, self.code, lent, plantable)._replace(is_game=True)
        needed = needed_by(self.name, self.code.statements)
        return program_for(self.name, needed, self.code, lent, self.start, plantable)._replace(is_game=True)


def shapes_in(code: Code, arguments: int, own: Collection[str], taken: Collection[str]) -> list[Shape]:
    """Return what may be a game of that many arguments: one that asks for input by its `own` name, or keeps asking.

    What belongs to one of the names that are `taken`, or leads to one, is another task's game.
    """
    calls = code.calls
    if not any(statement.reads & KEYBOARD for statement in code.statements) and not code.modules:
        return []
    others = {name for name in taken if calls.reach([name]) & KEYBOARD}
    theirs = calls.reach(others) - set(own)
    definitions = {name: each for each in code.statements if each.kind is Kind.DEFINITION for name in each.binds}
    called = [
        Shape(code, reach, name, start)
        for name, definition in reversed(definitions.items())
        if name not in theirs
        for start, names in _starts(name, definition, arguments)
        if calls.keeps_asking(reach := calls.reach(names)) or (name in own and reach & KEYBOARD)
    ]
    called.sort(key=lambda shape: (shape.name not in own, -len(shape.reach)))  # a caller before what it calls
    scripts = [
        Shape(code, set().union(*map(calls.run_by, code.cells[place])), place=place) for place in game_cells(code)
    ]
    shapes = sorted([*scripts, *called], key=lambda shape: not shape.takes_arguments)
    return [shape for shape in shapes if not shape.reach & others or shape.reach & set(own)]


def _starts(name: str, definition: Statement, most: int) -> Iterator[tuple[str, list[str]]]:
    """Yield each call that the definition would accept, with the names in it."""
    node = definition.node
    if isinstance(node, ast.FunctionDef):
        yield from ((f"{name}({given})", [name]) for given in _argument_lists(node, most))
    elif isinstance(node, ast.ClassDef):
        methods = {method.name: method for method in node.body if isinstance(method, ast.FunctionDef)}
        constructor = methods.pop("__init__", None)
        fields = bool(node.decorator_list)  # a dataclass
        for first in (
            _argument_lists(constructor, most, bound=1) if constructor else [f"*{ARGUMENTS}[:1]"] * fields + [""]
        ):
            yield f"{name}({first})", [name]
            for method, function in methods.items():
                for second in _argument_lists(function, 0 if first else most, bound=1):
                    yield f"{name}({first}).{method}({second})", [name, method]


def _argument_lists(function: ast.FunctionDef, most: int, bound: int = 0) -> list[str]:
    """Return the function's brackets filled with as many of the arguments as it takes, and empty if it allows that."""
    parameters = len(function.args.posonlyargs) + len(function.args.args) - bound
    required = parameters - len(function.args.defaults)
    taken = most if function.args.vararg else min(parameters, most)
    return [f"*{ARGUMENTS}[:{taken}]"] * (max(required, 1) <= taken) + [""] * (required <= 0)
