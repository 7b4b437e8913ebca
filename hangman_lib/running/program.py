"""Picks, from all of a learner's statements, those that one function needs.

The rest never run, so an endless loop, a trial game or a crash in an unrelated cell costs neither marks nor time.
"""

import builtins
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence

from hangman_lib.running.statements import Kind, Statement
from hangman_lib.running.subject import Program, Step

Statements = Sequence[Statement]

# Typed for a line such as `name = input()` above the function; `int()` accepts it too.
ANY_ANSWER = ("1",)


def definition_of(names: Sequence[str], statements: Statements) -> tuple[str, Statement] | None:
    """Return the first of `names` that the learner really defines, with its last definition."""
    for name in names:
        binding = [statement for statement in statements if name in statement.binds]
        for kinds in ((Kind.DEFINITION,), (Kind.ASSIGNMENT, Kind.OTHER)):
            if found := [statement for statement in binding if statement.kind in kinds]:
                return name, found[-1]
    return None


def needed_by(name: str, statements: Statements) -> list[Statement]:
    """Return the statements to run, in order, so that `name` is defined and finds all that it uses."""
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

    needed = reached([*binders[name], *binders["*"]])
    actions = [statement for statement in statements if statement.kind in (Kind.ASSIGNMENT, Kind.OTHER)]
    while True:
        functions = {bound for s in needed if s.kind in (Kind.IMPORT, Kind.LIBRARY) for bound in s.binds} | {name}
        data = {read for statement in needed for read in statement.reads} - functions
        setters = [
            action
            for action in actions
            if action not in needed and any(data & part.changes for part in reached([action], [Kind.DEFINITION]))
        ]
        if not setters:
            return [statement for statement in statements if statement in needed]
        needed |= reached(setters)


def program_for(
    name: str, needed: Statements, siblings: Mapping[str, Statements], lent: Mapping[str, Callable[..., object]]
) -> Program:
    """Return the runnable form of `needed`. `siblings` are the learner's other modules, by name."""
    needed = [s for s in needed if s.kind is not Kind.STUB or not s.binds <= lent.keys()]
    imported: dict[str, Statements] = {}
    used = list(needed)
    for statement in used:
        for module in siblings.keys() & statement.reads - imported.keys():
            imported[module] = [s for s in _current(siblings[module]) if s.kind is not Kind.OTHER or s.binds]
            used += imported[module]
    own = [statement for statement in used if statement.kind not in (Kind.LIBRARY, Kind.STUB)]
    sources = {statement.code.co_filename: statement.cell for statement in used if statement.code}
    return Program(
        name,
        _steps(needed),
        sources,
        siblings={module: _steps(statements) for module, statements in imported.items()},
        lent={helper: (model.__code__, model.__defaults__) for helper, model in lent.items()},
        defines=frozenset().union(*(statement.binds for statement in own)),
    )


def _steps(statements: Statements) -> tuple[Step, ...]:
    return tuple(
        Step(statement.code, ANY_ANSWER if statement.kind is Kind.ASSIGNMENT else ())
        for statement in statements
        if statement.code
    )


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
    return sorted(kept, key=lambda statement: statement.kind not in (Kind.LIBRARY, Kind.STUB))
