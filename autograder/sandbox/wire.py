"""Replies from a child, a line of JSON each. The child is not trusted, so every part is checked on arrival."""

import json
from typing import Any

from hangman_lib.running.cases import MOST_ITEMS, MOST_PRINTED, Opaque, Outcome, Sighting, Transcript, plain
from hangman_lib.running.console import MOST_CHARACTERS
from hangman_lib.running.planter import MOST_SIGHTINGS
from hangman_lib.source.problems import Problem

LONGEST_REPLY = 4_000_000


def encode(reply: Outcome | Transcript) -> bytes:
    if isinstance(reply, Outcome):
        return _line(
            [_tagged(reply.value), reply.printed[:MOST_PRINTED], _tagged(reply.arguments), reply.problem, reply.lacked]
        )
    return _line(reply)


def decode_outcome(line: bytes) -> Outcome:
    match _loaded(line):
        case [value, str(printed), tuple(arguments), problem, lacked]:
            return Outcome(value, printed, arguments, _problem(problem), _names(lacked))
        case [value, str(printed), Opaque() as arguments, problem, lacked]:
            return Outcome(value, printed, (arguments,), _problem(problem), _names(lacked))
    raise ValueError("not an outcome")


def decode_transcript(line: bytes, inputs: int) -> Transcript:
    match _loaded(line):
        case [list(screens), bool(waiting), problem, lacked, list(sightings)] if all(
            isinstance(screen, str) for screen in screens
        ):
            possible = len(screens) == inputs + 1 or (0 < len(screens) <= inputs and not waiting)
            if possible and sum(map(len, screens)) <= MOST_CHARACTERS + 2 * MOST_ITEMS:
                return Transcript(
                    tuple(screens),
                    waiting,
                    _problem(problem),
                    _names(lacked),
                    tuple(map(_sighting, sightings[:MOST_SIGHTINGS])),
                )
    raise ValueError("not a transcript")


def _line(data: object) -> bytes:
    return json.dumps(data).encode() + b"\n"


def _tagged(value: Any) -> Any:
    match value:
        case Opaque(kind):
            return {"opaque": [kind]}
        case list():
            return [item if type(item) is str else _tagged(item) for item in value]
        case tuple() | set():
            return {type(value).__name__: _tagged(list(value))}
        case dict():
            return {"dict": [_tagged(list(item)) for item in value.items()]}
    return value


def _untagged(tagged: dict[str, Any]) -> Any:
    match tagged:
        case {"opaque": [str(kind)]}:
            return Opaque(kind[:100])
        case {"tuple": list(items)}:
            return tuple(items)
        case {"set": list(items)} if len(items) < 5000:  # a larger one could be made slow to hash
            return set(items)
        case {"dict": list(items)} if len(items) < 5000:
            return dict(items)
    return Opaque("huge value")


_DECODER = json.JSONDecoder(object_hook=_untagged, parse_int=lambda digits: plain(int(digits)))


def _loaded(line: bytes) -> Any:
    try:
        return _DECODER.decode(line.decode())
    except (TypeError, RecursionError) as error:
        raise ValueError("not plain data") from error


def _problem(data: Any) -> Problem | None:
    match data:
        case None:
            return None
        case [str(kind), str(detail), int(line), str(code)]:
            return Problem(kind[:100], detail[:300], line, code[:200])
    raise ValueError("not a problem")


def _names(data: Any) -> tuple[str, ...]:
    if isinstance(data, list) and all(isinstance(name, str) for name in data):
        return tuple(name[:100] for name in data[:10])
    raise ValueError("not names")


def _sighting(data: Any) -> Sighting:
    match data:
        case [str(site), str(value), int(turn), bool(typed), int(line), str(code)]:
            return Sighting(site[:1000], value[:200], turn, typed, line, code[:200])
    raise ValueError("not a sighting")
