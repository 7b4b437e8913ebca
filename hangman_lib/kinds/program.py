"""Tasks whose answer is an interactive program, in any shape and wording. Their rules are `assert` statements."""

import ast
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from traceback import walk_tb
from typing import Any

from hangman_lib.judging.playing.dialogue import Game
from hangman_lib.judging.playing.numbers import numbers
from hangman_lib.judging.playing.steering import Secrets, Table, Way
from hangman_lib.judging.task import Criterion, Failure, Function, Task, require_parameters
from hangman_lib.reporting.results import Finding
from hangman_lib.running.cases import Plant, Subject

MOST_GAMES_SHOWN = 2


@dataclass(frozen=True)
class Played:
    """One game, as a rule sees it. Questions that wanted no move, such as a name, were answered on the way."""

    reply: str  # what followed the last move, or nothing if the program never took that move
    shown: str  # everything, from the start
    asks_again: bool  # it took every move, and waits for another
    over: bool  # it took every move, and then ended without a crash
    crashed: bool
    rounds: int  # how many secrets it drew
    game: Game = field(repr=False)
    line: int = field(repr=False)

    @property
    def numbers(self) -> list[int]:
        """The whole numbers in the reply."""
        return numbers(self.reply)

    @property
    def all_numbers(self) -> list[int]:
        return numbers(self.shown)


class Play:
    """What a rule is handed: `play(50, secret=20)` types these moves into a fresh game."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self.games: list[Played] = []

    def __call__(self, *moves: object, secret: Any = None) -> Played:
        game, rounds = self._table.play([str(move) for move in moves], secret)
        took_all = len(game.moves) == len(moves)
        played = Played(
            reply=game.screens[-1] if took_all else "",
            shown="\n".join(game.screens),
            asks_again=took_all and not game.over,
            over=took_all and game.over and not game.problem,
            crashed=bool(game.problem),
            rounds=rounds,
            game=game,
            line=sys._getframe(1).f_lineno,
        )
        self.games.append(played)
        return played


class ProgramTask(Task[Table]):
    """`secrets` are the numbers or words that the program may draw, and `moves` what a player types, if not those.

    With no secrets, every input is a move.
    """

    def __init__(
        self,
        model: Function,
        title: str = "",
        hints: Sequence[str] = (),
        *,
        secrets: Iterable[int | str] = (),
        moves: Iterable[object] = (),
        next_step: str = "",
    ) -> None:
        super().__init__(model, title, hints, next_step=next_step, board="program")
        self.secrets = Secrets.of(secrets, moves)

    @property
    def is_interactive(self) -> bool:
        return True

    def rule(self, points: float = 1) -> Callable[[Function], Function]:
        """Add a criterion: the decorated function, given `play`, fails no `assert`."""

        def register(rule: Function) -> Function:
            require_parameters(rule, 1, "A rule", "(play)")
            self.add(Criterion.of(rule, points, lambda table: self._expect(rule, Play(table))))
            return rule

        self.require_points(points)
        return register

    def examiner_like(self, subject: Subject, plant: Plant | None, opening: tuple[str, ...], seed: str) -> Table:
        return Table(subject, self.secrets, Way(plant, opening))

    def _expect(self, rule: Function, play: Play) -> None:
        try:
            if rule(play) is not None:
                raise self.workshop.at(rule.__code__.co_firstlineno, "A rule uses `assert`, and returns nothing.")
        except AssertionError as error:
            games = _behind(error, play.games)
            crash = next((each for each in games if each.crashed), None)
            message = "Your program broke in this game." if crash else "This rule does not hold here."
            shown = tuple(each.game.example() for each in ([crash] if crash else games))
            problem = crash.game.problem if crash else None
            raise Failure(
                Finding(message, next(iter(shown), None), problem, str(error), other_games=shown[1:])
            ) from None


def _behind(error: AssertionError, games: Sequence[Played]) -> Sequence[Played]:
    """Return the games that the failed `assert` played or named."""
    frame, _ = list(walk_tb(error.__traceback__))[-1]
    tree = ast.parse(frame.f_globals.get("__source__", ""))
    failed = [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.Assert) and node.lineno <= frame.f_lineno <= (node.end_lineno or 0)
    ]
    names = [part.id for node in failed for part in ast.walk(node) if isinstance(part, ast.Name)]
    named = [frame.f_locals.get(name) for name in names]
    lines = [line for node in failed for line in range(node.lineno, (node.end_lineno or 0) + 1)]
    found = [game for game in games if game.line in lines or any(game is each for each in named)]
    return found[-MOST_GAMES_SHOWN:] or games[-1:]
