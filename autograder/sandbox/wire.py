"""Cases to a child, and a line of JSON back for each. The child is not trusted, so every part is checked."""

import json
from collections.abc import Sequence
from typing import Any

from hangman_lib.running.cases import Case, Outcome, Plant, Sighting
from hangman_lib.running.console import MOST_CHARACTERS, MOST_ENDS
from hangman_lib.running.planter import MOST_SIGHTINGS
from hangman_lib.source.problems import Problem
from hangman_lib.values import MOST_ITEMS, packed, read, tagged

LONGEST_REPLY = 4_000_000
LONGEST_TEXT = 1_000


def request(cases: Sequence[Case]) -> bytes:
    return packed([(statements, typed, plant and tuple(plant), *rest) for statements, typed, plant, *rest in cases])


def cases_in(request: list[Any]) -> list[Case]:
    return [Case(statements, typed, plant and Plant(*plant), *rest) for statements, typed, plant, *rest in request]


def encode(outcome: Outcome) -> bytes:
    return json.dumps(_fields(outcome)).encode() + b"\n"


def decode(line: bytes, case: Case) -> Outcome:
    """Raise ValueError unless `line` is an outcome that the case could have had."""
    try:
        outcome = _outcome(read(line.decode(), is_ours=False), len(case.typed or ()) + MOST_ENDS * case.ends_input)
    except (TypeError, RecursionError) as error:
        raise ValueError("not an outcome") from error
    if len(outcome.earlier) != len(case.statements) - 1:
        raise ValueError("not this case's outcome")
    return outcome


def _fields(outcome: Outcome) -> list[Any]:
    screens, waiting, problem, value, arguments, files, lacked, sightings, draws, earlier, *rest, figures, _ = outcome
    usual = [screens, waiting, problem, *tagged([value, list(arguments)])]
    if not any(outcome[len(usual) :]):
        return usual
    return [*usual, tagged(files), lacked, sightings, draws, list(map(_fields, earlier)), *rest, tagged(figures)]


def _outcome(fields: Any, inputs: int) -> Outcome:
    screens, waiting, problem, value, arguments, *rare = fields
    screens = _all_of(str, screens)
    is_possible = len(screens) == inputs + 1 or (0 < len(screens) <= inputs and not waiting)
    if not is_possible or sum(map(len, screens)) > MOST_CHARACTERS + 2 * MOST_ITEMS:
        raise ValueError("not what was shown")
    problem = None if problem is None else _record(Problem, problem)._replace(reason="")
    outcome = Outcome(screens, waiting is True, problem, value, tuple(arguments))
    if not rare:
        return outcome
    files, lacked, sightings, draws, earlier, prompts, sites, figures = rare
    return outcome._replace(
        files=tuple((*_all_of(str, [path]), *_all_of(bytes, [content])) for path, content in files),
        lacked=tuple(name[:100] for name in _all_of(str, lacked)[:10]),
        sightings=tuple(_record(Sighting, each) for each in sightings[:MOST_SIGHTINGS]),
        draws=_all_of(int, draws),
        earlier=tuple(_outcome(each, inputs) for each in earlier),
        prompts=_all_of(int, prompts),
        sites=_all_of(int, sites),
        figures=tuple(figures),  # whoever reads one checks it
    )


def _all_of(kind: type, items: Any) -> tuple[Any, ...]:
    if type(items) is not list or not set(map(type, items)) <= {kind}:
        raise ValueError(f"not a list of {kind.__name__}")
    return tuple(items)


def _record(kind: Any, fields: Any) -> Any:
    """Return a Problem or a Sighting, if each field has the type that it declares."""
    if list(map(type, fields)) != list(kind.__annotations__.values()):
        raise ValueError(f"not a {kind.__name__}")
    return kind(*(field[:LONGEST_TEXT] if type(field) is str else field for field in fields))
