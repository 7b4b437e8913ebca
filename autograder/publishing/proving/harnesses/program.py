"""The harness of an interactive program. A rule's case is the seed of its `random`, and an example is one game."""

import inspect
import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import cached_property, partial
from random import Random
from typing import Any

from autograder.publishing.proving.harnesses.base import RUN, Harness, Variant
from autograder.publishing.proving.tracing import Trace
from hangman_lib.judging.answer import VISIBLE_CASES, StartSubject
from hangman_lib.judging.assignment import Assignment
from hangman_lib.judging.criteria import Failure
from hangman_lib.judging.workshop import TaskError
from hangman_lib.kinds.program import Play, Played, ProgramTask
from hangman_lib.wording import listed

GAME = 6 * RUN  # the work of playing one
LONG_GAME = 15  # times that a move is made again, to reach a limit on the number of tries

Example = tuple[tuple[str, ...], Any]  # the moves, and the secret


class ProgramHarness(Harness):
    task: ProgramTask
    remedy_for_a_branch = "Add a rule that plays such a game."
    remedy_for_words = "Name in the lesson the words that a rule looks for, or let the rule compare two replies."
    remedy_for_rounding = "Let the rule allow for a small difference."

    def __init__(self, assignment: Assignment, task: ProgramTask) -> None:
        super().__init__(assignment, task)
        self.visible = {criterion: [VISIBLE_CASES] for criterion in task.rules if task.worth[criterion]}
        self.right_one = ProgramVariant(self, self.tracer.source, self.traced_subject)

    def variant(self, source: str) -> Variant:
        return ProgramVariant(self, source, self.brief_subject)

    def draw(self, criterion: str, random: Random) -> list[Any]:
        draws = "random" in inspect.signature(self.task.rules[criterion]).parameters
        return [f"{random.getrandbits(32):x}"] if draws else self.visible[criterion]

    def traces(self, criterion: str, cases: Sequence[Any]) -> list[Trace]:
        def traced(seed: str) -> Trace:
            self.tracer.trace()
            self.right_one.breaks(criterion, seed)
            return self.last_trace()

        return list(map(traced, cases))

    def is_fair(self, criterion: str, case: Any) -> bool:
        return self.right_one.breaks(criterion, case) is False

    def examples(self, cases: Sequence[tuple[str, Any]]) -> list[Any]:
        games: list[Example] = []
        for criterion, seed in cases:
            self.right_one.breaks(criterion, seed)
            games += [
                (each.moves, each.secret) for each in self.right_one.games if (each.moves, each.secret) not in games
            ]
        return games

    def untried(self, examples: Sequence[Any]) -> list[Any]:
        longer = [(moves[:1] * LONG_GAME + moves[1:], secret) for moves, secret in examples]
        played = filter(None, map(self.right_one.played, [*examples, *longer]))
        return [(each.game.moves, each.secret) for each in played if not each.crashed]

    def trace_of(self, example: Any) -> Trace | None:
        self.tracer.trace()
        return self.last_trace() if self.right_one.played(example) else None

    def made_whole(self, example: Any, origin: Any) -> Any:
        secrets = example[1] if isinstance(example[1], list | tuple) else [example[1]]
        game = all(each is None or each in self.task.secrets for each in secrets) and self.right_one.played(example)
        return example if game and not game.crashed else None

    def kept_words(self) -> Collection[str]:
        """A rule may look for any word that learners can read."""
        titles = (each.title for each in self.task.criteria)
        words = [each for each in self.task.secrets[:1000] if isinstance(each, str)]
        return [self.task.lesson, self.task.model.__doc__ or "", *titles, *words]


class ProgramVariant(Variant):
    def __init__(self, harness: ProgramHarness, source: str, start: StartSubject) -> None:
        self._harness, self._start = harness, start
        self._replies: dict[object, tuple[Example, object]] = {}  # by its own reply: a game, and the model's reply
        self._answer = harness.judged(source, start=start)
        harness.work += 10 * GAME * len(harness.visible)

    @property
    def games(self) -> list[Played]:
        """Those that the last rule played."""
        return self._play.games if self._play else []

    def fails(self, criterion: str, case: Any) -> bool:
        if case == VISIBLE_CASES:
            return any(each.id == criterion and each.state != "passed" for each in self._answer.report.results)
        return bool(self.breaks(criterion, case))

    def breaks(self, criterion: str, seed: str) -> bool | None:
        """Return whether the rule fails with this seed, or None if the rule itself has a fault."""
        if not self._play:
            return True
        task = self._harness.task
        self._play.random = partial(task.random_for, seed)
        try:
            with task.workshop.blamed():
                next(each for each in task.criteria if each.id == criterion).test(self._play)
        except Failure:
            return True
        except TaskError:
            return None
        finally:
            self._harness.work += GAME * len(self.games)
        return False

    def played(self, example: Example) -> Played | None:
        self._harness.work += GAME
        with suppress(Failure):
            return self._play(*example[0], secret=example[1]) if self._play else None
        return None

    def evidence(self, example: Any) -> str:
        got, expected = self.played(example), self._harness.right_one.played(example)
        if not got or not expected:
            return ""
        if difference := self._difference(got, expected):
            return f"In {_as_written(example)} it {difference}. Add a rule about that."
        # Wording is free, but two games that the model tells apart must not end in one reply.
        other, other_reply = self._replies.setdefault(_gist(got), (example, _gist(expected)))
        if other_reply != _gist(expected):
            both = f"{_as_written(other)} and {_as_written(example)}"
            return f"It gives one reply in {both}. Add a rule that compares them."
        return ""

    def _difference(self, got: Played, expected: Played) -> str:
        """Say how a game differs in more than its wording."""
        if got.crashed:
            return "crashes"
        if (len(got.game.moves), got.game.over) != (len(expected.game.moves), expected.game.over):
            return "ends too soon" if got.game.over and not got.asks_again else "goes on too long"
        if len(got.numbers) == len(expected.numbers) and got.numbers != expected.numbers:
            own, right = ([f"{each:g}" for each in game.numbers] for game in (got, expected))
            return f"shows {listed(own)} in place of {listed(right)}"
        return ""

    @cached_property
    def _play(self) -> Play | None:
        program, way = self._answer.program, self._answer.way
        return program and self._harness.task.examiner_for(self._start(program), VISIBLE_CASES, way)


def _gist(game: Played) -> object:
    """Return the words of the last reply, less those that repeat the moves or the secret, and whether the game ends."""
    echoes = set(re.findall(r"\w+", f"{game.moves} {game.secret}".casefold()))
    words = re.findall(r"[^\W\d]+", game.reply.casefold())
    return tuple(word for word in words if word not in echoes), game.over


def _as_written(example: Example) -> str:
    moves, secret = example
    return f"`play({', '.join([*map(repr, moves), *[f'secret={secret!r}'] * (secret is not None)])})`"
