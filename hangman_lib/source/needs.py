"""Picks, from all of a learner's statements, those that one function needs.

The rest never run, so an endless loop, a trial game or a crash in an unrelated cell costs neither marks nor time.
"""

import builtins
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from hangman_lib.source.code import Code
from hangman_lib.source.program import ABSENT, ARGUMENTS, Helper, Program, Step
from hangman_lib.source.statements import Kind, Statement, Statements, statements_in

# Typed for a line such as `name = input()` above the function; `int()` accepts it too.
ANY_ANSWER = ("1",)
ACTIONS = (Kind.ASSIGNMENT, Kind.OTHER)
# A line that calls one of these changes how Python runs all the rest.
SETTINGS = {"setrecursionlimit", "set_int_max_str_digits", "getcontext", "setcontext"}


class Supplies(NamedTuple):
    """What an assignment gives to every answer: functions by name, data files, stand-ins and modules."""

    helpers: Mapping[str, Helper] = {}
    data: Mapping[str, bytes] = {}
    stand_ins: frozenset[str] = frozenset()
    modules: Mapping[str, str] = {}  # their sources, by name
    libraries: frozenset[str] = frozenset()  # that its cases, or the functions that it is lent, may use
    is_watched: bool = False


class Cue(NamedTuple):
    """A statement to run, and how: see `Step`."""

    statement: Statement
    inputs: tuple[str, ...] = ()
    may_fail: bool = False
    muted: bool = False


def definition_of(names: Sequence[str], statements: Statements) -> tuple[str, Statement] | None:
    """Return the first of `names` that the learner really defines, with its last definition."""
    for name in names:
        binding = [statement for statement in statements if name in statement.binds]
        for kinds in ((Kind.DEFINITION,), (Kind.ASSIGNMENT, Kind.OTHER)):
            if found := [statement for statement in binding if statement.kind in kinds]:
                return name, found[-1]
    return None


def needed_by(name: str, statements: Statements, more: Collection[str] = ()) -> list[Statement]:
    """Return the statements to run, in order, so that `name` and any `more` are defined, and find all that they use."""
    statements = _current(_without_later_shadows(name, statements))
    binders: dict[str, list[Statement]] = defaultdict(list)
    for statement in statements:
        for bound in statement.binds:
            binders[bound].append(statement)

    def reached(start: Iterable[Statement], through: Iterable[Kind] = Kind) -> set[Statement]:
        found, queue, followed = set(start), list(start), set[str]()
        while queue:
            for read in binders.keys() & queue.pop().reads - followed:
                followed.add(read)
                new = {binder for binder in binders[read] if binder.kind in through} - found
                found |= new
                queue += new
        return found

    settings = [each for each in statements if each.kind in ACTIONS and each.reads & SETTINGS]
    needed = reached([*binders[name], *binders["*"], *settings, *(each for other in more for each in binders[other])])
    actions = [statement for statement in statements if statement.kind in ACTIONS]
    while True:
        functions = {bound for s in needed if s.kind in (Kind.IMPORT, Kind.LIBRARY) for bound in s.binds} | {name}
        data = {*more, *(read for statement in needed for read in statement.reads)} - functions
        left_out = (action for action in actions if action not in needed)
        setters = [each for each in left_out if any(data & part.changes for part in reached([each], [Kind.DEFINITION]))]
        if not setters:
            return [statement for statement in statements if statement in needed]
        needed |= reached(setters)


def program_for(
    name: str, needed: Statements, code: Code, supplies: Supplies, start: str = "", plantable: bool = False
) -> Program:
    """Return the runnable form of `needed`. `start` is the call that plays it, if that is not `name(*arguments)`."""
    cues = [Cue(statement, ANY_ANSWER if statement.kind is Kind.ASSIGNMENT else ()) for statement in needed]
    return assembled(name, cues, code, supplies, plantable)._replace(start=start or f"{name}(*{ARGUMENTS})")


def assembled(name: str, cues: Sequence[Cue], code: Code, supplies: Supplies, plantable: bool) -> Program:
    """Return the program that runs `cues` in order, with the modules and data that they use.

    An earlier task's function is lent, unless the learner keeps it in a module, and forgets to take it from there.
    """

    def compiled(cues: Iterable[Cue]) -> tuple[Step, ...]:
        return tuple(
            Step(statement.code_with_sites if plantable else statement.code, inputs, may_fail, muted)
            for statement, inputs, may_fail, muted in cues
            if statement.code and (statement.kind is not Kind.STUB or not statement.binds <= supplies.helpers.keys())
        )

    found = code.imported_by(cue.statement for cue in cues)
    modules = {module: statements for module, statements in found.items() if module not in supplies.modules}
    given = {module: compiled(map(Cue, statements_in(source))) for module, source in supplies.modules.items()}
    used = [*(cue.statement for cue in cues), *(statement for module in modules.values() for statement in module)]
    own = [statement for statement in used if statement.kind not in (Kind.LIBRARY, Kind.STUB)]
    sources = {statement.code.co_filename: statement.cell for statement in used if statement.code}
    defines = frozenset().union(*(statement.binds for statement in own))
    lent = {name: each for name, each in supplies.helpers.items() if not (each.name == ABSENT and name in defines)}
    return Program(
        name,
        compiled(cues),
        sources,
        modules={module: compiled(map(Cue, _on_import(statements, code))) for module, statements in modules.items()}
        | given,
        data={**code.data_for(sources.values()), **supplies.data},
        lent={name: helper for name, helper in lent.items() if name not in code.never_imported},
        defines=defines,
        stand_ins=supplies.stand_ins,
        statements=tuple(own),
        homes=code.homes,
        libraries=supplies.libraries | libraries_in(own, supplies.libraries),
        is_watched=supplies.is_watched,
    )


def libraries_in(statements: Iterable[Statement], given: Collection[str] = ()) -> frozenset[str]:
    """Return the packages that they import. pandas imports matplotlib by itself, when it is asked to plot."""
    statements = list(statements)
    packages = {name.partition(".")[0] for each in statements for name in each.imports}
    plots = "pandas" in {*packages, *given} and any(each.reads & {"plot", "hist", "boxplot"} for each in statements)
    return frozenset(packages | ({"matplotlib"} if plots else set()))


def _on_import(statements: Statements, code: Code) -> list[Statement]:
    """Return what runs of a module that is imported. A game of its own is left out, as the importer's is judged."""
    silent = (statement for statement in _current(statements) if not code.calls.asks(statement))
    return [statement for statement in silent if statement.binds or not statement.guarded]


def _without_later_shadows(name: str, statements: Statements) -> Statements:
    """Drop lines such as `list = [...]` below the answer. It worked when it was checked, and they would break it."""
    definitions = [statement for statement in statements if statement.kind is Kind.DEFINITION]
    if not (answers := [definition for definition in definitions if name in definition.binds]):
        return statements
    defined = set(vars(builtins)).union(*(definition.binds for definition in definitions))
    functions = defined & {name}.union(*(definition.calls for definition in definitions))
    end = len(statements) - statements[::-1].index(answers[-1])
    later = [s for s in statements[end:] if s.kind is not Kind.ASSIGNMENT or not s.binds & functions]
    return [*statements[:end], *later]


def _current(statements: Statements) -> list[Statement]:
    """Drop what a later definition replaced unused. Stubs and our library go first, so they displace nothing."""
    replaced: set[str] = set()
    kept: list[Statement] = []
    for statement in reversed(statements):
        if statement.kind is Kind.DEFINITION:
            if statement.binds <= replaced:
                continue
            replaced |= statement.binds
        elif statement.kind in (Kind.ASSIGNMENT, Kind.OTHER) and statement.binds:
            replaced -= statement.reads
        if statement.code:
            kept.insert(0, statement)
    first = {each.text: each for each in kept[::-1] if each.kind is Kind.LIBRARY}  # every cell of a lesson imports it
    kept = [each for each in kept if each.kind is not Kind.LIBRARY or each is first[each.text]]
    return sorted(kept, key=lambda statement: statement.kind not in (Kind.LIBRARY, Kind.STUB))
