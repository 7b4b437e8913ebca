"""Picks the statements that make up a game which is written at the top level, in a file or over a notebook's cells."""

import builtins
from collections.abc import Iterator, Sequence

from hangman_lib.source.code import Code
from hangman_lib.source.needs import ACTIONS, SETTINGS, Cue
from hangman_lib.source.statements import Kind, Statement, Statements


def game_cells(code: Code, asks_once: bool) -> Iterator[int]:
    """Yield the place of each cell that may play a game, the last first. Of versions of one game, the last counts.

    Two short programs, which may ask only once, have too much in common to be taken for versions.
    """
    calls = code.calls
    later: list[Statements] = []
    for place, cell in reversed(list(enumerate(code.cells))):
        plays = any(calls.asks(each) if asks_once else calls.keeps_asking(calls.run_by(each)) for each in cell)
        if plays and (asks_once or not any(are_versions(cell, other) for other in later)):
            later.append(cell)
            yield place


def are_versions(one: Statements, other: Statements) -> bool:
    """True if the two cells have most of their names in common, as after an edit."""

    def overlap(first: set[str], second: set[str]) -> bool:
        return len(first & second) >= 0.6 * len(first | second)

    binds = [{name for statement in cell for name in statement.binds} for cell in (one, other)]
    reads = [{name for statement in cell for name in statement.reads} for cell in (one, other)]
    return overlap(*binds) and overlap(*reads)


def script_around(place: int, code: Code) -> list[Cue]:
    """Return the cell at `place`, with what sets it up and what tells its ending. Rehearsals are left out."""
    game = code.cells[place]
    names = {name for each in game for name in code.calls.run_by(each) | each.binds} - set(vars(builtins))
    cues = [*_setting_up(code.cells[:place], game, set(names), code), *map(Cue, game)]
    for cell in code.cells[place + 1 :]:
        if any(map(code.calls.asks, cell)):
            break
        cues += [Cue(statement, may_fail=True) for statement in cell if _belongs(statement, names, code)]
        names.update(*(cue.statement.binds for cue in cues if cue.may_fail))
    wanted = set[str]().union(*(cue.statement.loads for cue in cues))
    # A module that nothing uses cannot be missed. The learner's own may do its work on being imported.
    unused = {each for each, *_ in cues if each.kind is Kind.IMPORT and not each.binds & {*wanted, "*"}}
    return [cue for cue in cues if cue.statement not in unused or code.imported_by([cue.statement])]


def _setting_up(cells: Sequence[Statements], game: Statements, names: set[str], code: Code) -> list[Cue]:
    """Go back from the game. A question stays if the game needs its answer. Nothing above a rehearsal is shown."""
    unset: set[str] = set()
    for statement in reversed(game):
        unset = _unset_before(statement, unset, code)
    cues: list[Cue] = []
    muted = False
    for cell in reversed(cells):
        kept = []
        for statement in reversed(cell):
            asks = code.calls.asks(statement)
            if asks and not (statement.binds | statement.changes) & unset:
                muted = True
            elif asks or _belongs(statement, names, code):
                kept.append(statement)
                names |= code.calls.run_by(statement) - vars(builtins).keys()
                if statement.binds & unset:
                    unset = _unset_before(statement, unset, code)
        cues += [Cue(statement, may_fail=True, muted=muted) for statement in kept]
    return cues[::-1]


def _unset_before(statement: Statement, unset: set[str], code: Code) -> set[str]:
    """Return the variables that must have values before `statement`, if `unset` must have them after it."""
    if statement.kind not in ACTIONS:
        return unset
    needs = code.calls.reach(statement.loads) - statement.binds
    return unset - statement.binds | needs | (statement.loads if statement.kind is Kind.ASSIGNMENT else set())


def _belongs(statement: Statement, names: set[str], code: Code) -> bool:
    """True for a definition, a line that has to do with the game's variables, and one that saves or only prints."""
    if statement.kind not in ACTIONS or statement.reads & SETTINGS:
        return True
    has_to_do = (statement.binds | code.calls.reach(statement.loads)) & names & code.variables
    saves, only_prints = statement.reads & {"open", "write_text"}, statement.reads == {"print"}
    return bool(has_to_do or statement.changes & names or saves or only_prints)
