"""Finds, by trying, how to reach an interactive program's first move and where to put its secret."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

from hangman_lib.judging.playing.dialogue import Dialogue, Game, Inputs, question_in
from hangman_lib.reporting.display import COLOUR_CODE
from hangman_lib.reporting.results import GameExample
from hangman_lib.running.cases import Arguments, Plant, Planted, Sighting, Subject
from hangman_lib.source.instruments import DRAWN

MOST_OPENINGS, MOST_PLANTS, MOST_SITES = 8, 3, 16


class Secrets(NamedTuple):
    """All that a task's program may draw, and that its player may type."""

    values: Sequence[Any]
    moves: Sequence[str]

    @classmethod
    def of(cls, secrets: Iterable[Any], moves: Iterable[object]) -> "Secrets":
        values = secrets if isinstance(secrets, range) else sorted(set(secrets))
        if (
            isinstance(secrets, str)
            or len(values) == 1
            or {type(each) for each in values[:99]} not in ({int}, {str}, set())
        ):
            raise ValueError(
                '`secrets` must be two or more whole numbers or words, as in range(1, 7) or ["heads", "tails"]'
            )
        return cls(values, [str(move) for move in _far_apart(list(moves) or values)])

    @property
    def pair(self) -> Sequence[Any]:
        return _far_apart(self.values)

    def unlike_moves(self, arguments: Arguments, inputs: Inputs, screen: str) -> tuple[str, str]:
        first = str(arguments[0]) if self.moves[0] == str(self.pair[0]) else self.moves[0]
        return first, next(move for move in reversed(self.moves) if move != first)


def _far_apart(values: Sequence[Any]) -> Sequence[Any]:
    return (values[len(values) // 5], values[-1 - len(values) // 5]) if values else ()


class Way(NamedTuple):
    """One way to play a program. It is not `heeded` if the secret makes no difference that can be seen."""

    plant: Plant | None = None
    opening: Inputs = ()
    heeded: bool = True


class Table:
    """Plays a program, in one way, by its moves."""

    def __init__(self, subject: Subject, secrets: Secrets, way: Way) -> None:
        self._subject, self._secrets, self._way = Planted(subject, way.plant), secrets, way
        self._dialogue = Dialogue(self._subject, "", secrets.unlike_moves)
        if secrets.values:
            arguments, other = (secrets.pair[0],), secrets.moves[1]
            self._dialogue.begin(arguments, way.opening, early_moves=[(other,)] if way.heeded else [])
            if not way.heeded:
                self._dialogue.wants_moves_after(arguments, [other], [other, other], ["?"])

    def play(self, moves: Sequence[str], secret: Any) -> tuple[Game, int]:
        """Return the game, and how many secrets it drew. A list of secrets is for one round after another."""
        if not self._secrets.values:
            if secret is not None:
                raise ValueError("to plant a secret, give the ProgramTask its `secrets`")
            return self._as_typed(moves), 1
        secrets = (
            tuple(secret)
            if isinstance(secret, list | tuple)
            else (self._secrets.pair[0] if secret is None else secret,)
        )
        game = self._dialogue.play(secrets, moves)
        draws = self._subject.play(secrets, game.record.inputs).sightings
        heading = f"The secret is {', and then '.join(map(str, secrets))}."
        last_move = (-1, *game.screen_ends)[-2]
        # We agree to "play again?", for the sake of a rule with more moves to make. The game had ended all the same.
        was_asked = bool(moves and draws) and len(game.record.inputs) > last_move + 1
        is_new_round = was_asked and (draws[-1].turn > last_move or draws[0].turn > len(self._way.opening))
        return replace(game, over=game.over or is_new_round, record=replace(game.record, call=heading)), max(
            1, len(draws)
        )

    def _as_typed(self, moves: Sequence[str]) -> Game:
        screens, waiting, problem, *_ = self._subject.play((), moves)
        typed = tuple(moves[: len(screens) - 1])
        record = GameExample("Your program:", screens, typed, len(typed))
        plain = tuple(COLOUR_CODE.sub("", screen) for screen in screens)
        return Game(typed, plain, not waiting, problem, record, tuple(range(len(screens))))


def ways_to_play(subject: Subject, secrets: Secrets, takes_secret: bool) -> Iterator[Way]:
    """Yield the ways under which the program heeds its secret, or failing those one in which it at least draws it."""
    if not secrets.values:
        if subject.play((), ()).waiting:
            yield Way()
        return
    arguments, surveyed = (secrets.pair[0],), Planted(subject, None if takes_secret else Plant(goes_on=True))
    ends = [str(secrets.values[end]) for end in (0, -1) if isinstance(secrets.values[0], int)]
    dialogue = Dialogue(surveyed, "", secrets.unlike_moves, answers=ends)  # it may ask for the range
    found: dict[Inputs, list[Way]] = {}

    def candidates(opening: Inputs) -> list[Way]:
        game = surveyed.play(arguments, (*opening, secrets.moves[1]))
        # A crash may have come before the draw, from taking the move for the end of a range.
        sightings = [each for each in game.sightings if DRAWN in each.site or not game.problem]
        return [Way(None, opening)] if takes_secret else list(islice(_plants(sightings, opening), MOST_SITES))

    def is_heeded(opening: Inputs) -> bool:
        found[opening] = list(
            islice((way for way in candidates(opening) if _heeds(subject, secrets, way)), MOST_PLANTS)
        )
        return bool(found[opening])

    def keeps_asking(opening: Inputs) -> bool:
        games = [surveyed.play(arguments, (*opening, *[secrets.moves[1]] * moves)) for moves in (1, 2)]
        return len(games[0].screens) > len(opening) + 1 and (
            not games[0].waiting or question_in(games[0].screens[-1]) == question_in(games[1].screens[-1])
        )

    if openings := list(islice(dialogue.openings(arguments, is_heeded), MOST_OPENINGS)):
        yield from (way for opening in openings for way in found[opening])
        return
    for opening in islice(dialogue.openings(arguments, keeps_asking), 1):
        drawn = [way for way in candidates(opening) if not way.plant or any(DRAWN in site for site in way.plant.sites)]
        yield from (way._replace(heeded=False) for way in drawn[:1])


def _plants(sightings: Sequence[Sighting], opening: Inputs) -> Iterator[Way]:
    for each in sightings:
        if not each.typed or each.turn < len(opening):
            typed = opening[: each.turn] + opening[each.turn + 1 :] if each.typed else opening
            yield Way(Plant(frozenset([each.site]), turns=len(typed), goes_on=True), typed)


def _heeds(subject: Subject, secrets: Secrets, way: Way) -> bool:
    """True if the reply to a first move depends on the move, and on the secret. Merely showing either is not enough."""
    echo = re.compile(
        rf"\b({'|'.join(re.escape(str(each)) for each in (*secrets.pair, *secrets.moves))})\b", re.IGNORECASE
    )

    def reply(secret: object, move: str) -> object:
        game = subject.play((secret,), (*way.opening, move), plant=way.plant)
        return echo.sub("", game.screens[-1]), len(game.screens), game.waiting

    (one, two), (first, second) = secrets.pair, secrets.moves
    return all(reply(one, move) != reply(two, move) for move in (first, second)) and reply(one, first) != reply(
        one, second
    )
