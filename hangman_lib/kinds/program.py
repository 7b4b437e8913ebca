"""Tasks whose answer is an interactive program, in any shape and wording. Their rules are `assert` statements."""

import ast
import inspect
import re
import sys
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from copy import copy
from functools import cached_property, partial
from itertools import chain, islice
from random import Random
from traceback import walk_tb
from typing import Any

from hangman_lib.judging.answer import VISIBLE_CASES, Answer, Setup, Way
from hangman_lib.judging.criteria import Criterion, Failure, Function, require_parameters, require_points
from hangman_lib.judging.doubts import with_doubt
from hangman_lib.judging.playing.dialogue import ACCEPTING, DECLINING, Dialogue, Game, options_in, question_in
from hangman_lib.judging.playing.number_names import in_digits
from hangman_lib.judging.playing.numbers import numbers, spelt_out
from hangman_lib.judging.playing.search import Attempt, Candidates, InteractiveTask
from hangman_lib.judging.playing.steering import Probe, Steering
from hangman_lib.judging.task import Task
from hangman_lib.judging.tokens import NO_SPACES
from hangman_lib.kinds.mistakes import TaskWithMistakes
from hangman_lib.language import N_, tr
from hangman_lib.reporting.display import colourless
from hangman_lib.reporting.results import Finding, GameExample, Report
from hangman_lib.running.cases import Arguments, Case, Inputs, Planted, Subject
from hangman_lib.running.subject import LocalSubject
from hangman_lib.source.answer_cells import labels_in
from hangman_lib.source.code import Code
from hangman_lib.source.code_file import CodeFile
from hangman_lib.source.program import STAND_INS
from hangman_lib.source.shapes import Shape, shapes_in
from hangman_lib.source.statements import Kind
from hangman_lib.values import read

MOST_GAMES_SHOWN = 2
MOST_PLANTS, MOST_WAYS = 3, 24  # after one opening, and in all
DEFINED = (Kind.DEFINITION, Kind.STUB, Kind.BROKEN)


class Played:
    """One game, as a rule sees it. Questions that wanted no move, such as a name, were answered on the way."""

    def __init__(self, game: Game, moves: Inputs, secret: Any, rounds: int, line: int, reads_names: bool) -> None:
        took_all = len(game.moves) == len(moves)
        self.reply = game.screens[-1] if took_all else ""
        self.shown = "\n".join(game.screens)
        texts = (in_digits(text) if reads_names else text for text in (self.reply, self.shown))
        self.numbers, self.all_numbers = map(numbers, texts)
        self.asks_again, self.over = took_all and not game.over, took_all and game.over and not game.problem
        self.crashed = bool(game.problem)
        self.rounds, self.game, self.line = rounds, game, line
        self.moves, self.secret = moves, secret  # as the rule gave them


class Play:
    """What a rule is handed: `play(50, secret=20)` types these moves into a fresh game."""

    def __init__(self, subject: Subject, probe: Probe | None, way: Way, random: Callable[[], Random]) -> None:
        self.random = random
        self._subject, self._probe, self._way = Planted(subject, way.plant), probe, way
        self.games: list[Played] = []
        self.reads_names = False  # of numbers, beside their digits
        self.doubt = ""  # of the rule that is being tried
        self.doubts: dict[str, str] = {}  # by rule
        if probe:
            self._dialogue = Dialogue(self._subject, "", probe.unlike_moves)
            self._dialogue.begin(probe.arguments, way.opening, early_moves=[probe.first_move] if way.heeded else [])
            if not way.heeded:
                self._dialogue.wants_moves_after(probe.arguments, probe.first_move, probe.first_move * 2, ["?"])

    def __call__(self, *moves: object, secret: Any = None) -> Played:
        typed = tuple(map(str, moves))
        if self._probe:
            given = self._probe.arguments if secret is None else secret
            game, rounds = self._with_secrets(typed, tuple(given) if isinstance(given, list | tuple) else (given,))
        elif secret is None:
            game, rounds = _as_typed(self._subject, (), typed), 1
            game = game._replace(over=True) if self._way.declines and self._offers_another(game) else game
        else:
            raise ValueError("to plant a secret, give the ProgramTask its `secrets`")
        self.games.append(Played(game, typed, secret, rounds, sys._getframe(1).f_lineno, self.reads_names))
        return self.games[-1]

    def shows(self, due: Mapping[Played, int]) -> bool:
        """True if each game's reply has its number, and more often than a reply in which another is due.

        Words that change just as the numbers do count too, with a doubt. So give two unlike games for each number.
        A game that ended before its last move, as at a limit on attempts, is left out while two numbers remain.
        """
        finished = {game: number for game, number in due.items() if game.over or game.asks_again or game.crashed}
        due = finished if len(set(finished.values())) > 1 else due
        unshown = set()
        for game, number in due.items():
            elsewhere = min((other.numbers.count(number) for other in due if due[other] != number), default=0)
            if game.numbers.count(number) <= elsewhere:
                unshown.add(number)
        if not unshown:
            return True
        if not self.reads_names or not unshown <= spelt_out([(game.reply, number) for game, number in due.items()]):
            return False
        if len(set(due.values())) == 2 and len({len(game.reply.split()) for game in due}) > 1:
            return False  # any two messages would do, unless one word only takes the place of another
        self.doubt = tr("A number seems to be in words that the judge cannot read.")
        return True

    def _offers_another(self, game: Game) -> bool:
        """True if it waits at a new question, such as "Play again?": one answer starts afresh, and another ends it."""
        earlier = list(map(question_in, game.screens[:-1]))
        if game.over or not earlier or game.question in earlier:
            return False
        answers = [*ACCEPTING, *DECLINING, *options_in(game.screens[-1])]
        after = [self._subject.run(Case.game((), (*game.moves, answer))) for answer in dict.fromkeys(answers)]
        starts_again = any(each.waiting and question_in(each.screens[-1]) in earlier[:3] for each in after)
        return starts_again and any(not each.waiting and not each.problem for each in after)

    def _with_secrets(self, moves: Inputs, secrets: Arguments) -> tuple[Game, int]:
        """Return the game, and how many secrets it drew."""
        game = self._dialogue.play(secrets, moves)
        draws = self._subject.run(Case.game(secrets, game.record.inputs)).draws
        record = game.record._replace(call=_about_secrets(*map(str, secrets)))
        last_move = (-1, *game.screen_ends)[-2]
        # We agree to "play again?", for the sake of a rule with more moves to make. The game had ended all the same.
        was_asked = bool(moves and draws) and len(record.inputs) > last_move + 1
        is_new_round = was_asked and (draws[-1] > last_move or draws[0] > len(self._way.opening))
        return game._replace(over=game.over or is_new_round, record=record), max(1, len(draws))


class ProgramTask(TaskWithMistakes, InteractiveTask):
    """`secrets` are the numbers or words that the program may draw, and `moves` what a player types, if not those.

    With no secrets, every input is a move. With secrets it is a game, which gets all the stand-ins unless told which.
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
        stand_ins: Collection[str] | None = None,
    ) -> None:
        values = secrets if isinstance(secrets, range) else sorted(set(secrets))
        if isinstance(secrets, str) or len(values) == 1 or set(map(type, values[:99])) not in ({int}, {str}, set()):
            example = 'range(1, 7) or ["heads", "tails"]'
            raise ValueError(f"`secrets` must be two or more whole numbers or words, as in {example}")
        probe = _probe(values, list(moves) or values) if values else None
        stand_ins = (STAND_INS if probe else ()) if stand_ins is None else stand_ins
        super().__init__(model, title, hints, next_step=next_step, board="program", probe=probe, stand_ins=stand_ins)
        self.secrets = values
        self.rules: dict[str, Function] = {}

    def rule(self, points: float = 1) -> Callable[[Function], Function]:
        """Add a criterion: the decorated function, given `play` and perhaps `random`, fails no `assert`."""

        def register(rule: Function) -> Function:
            require_parameters(rule, 1 + _draws(rule), "A rule", "(play) or (play, random)")
            self.add(Criterion.of(rule, points, partial(self._expect, rule)))
            self.rules[rule.__name__] = rule
            return rule

        require_points(points)
        return register

    def recorded_key(self) -> Mapping[str, Any]:
        return {"mistakes": self._marks_of_mistakes, "pinned": self.pinned}

    def prove(self, twin: Task, seed: str) -> None:
        for (_, program), marks in zip(self.mistakes, self._marks_of_mistakes, strict=True):
            if not marks:
                raise self.workshop.about(program, f"No rule catches the mistake `{program.__name__}`.")

    def find(self, setup: Setup, codes: Sequence[Code], named: Answer) -> Answer:
        answer = super().find(setup, codes, named)
        report, known = answer.report, zip(self.mistakes, self._marks_of_mistakes, strict=True)
        if message := next((message for (message, _), marks in known if marks and marks == _marks_of(report)), ""):
            results = (
                each._replace(finding=each.finding and each.finding._replace(diagnosis=tr(message)))
                for each in report.results
            )
            return answer._replace(report=report._replace(results=tuple(results)))
        return answer

    @cached_property
    def _marks_of_mistakes(self) -> list[list[str]]:
        if self.key is not None:
            return self.key.get("mistakes", [])  # type: ignore[no-any-return]
        setup = Setup(self.supplies({}), set, VISIBLE_CASES, LocalSubject)
        sources = (f"{self.workshop.source_of(each)}\n{each.__name__}()" for _, each in self.mistakes)
        blank = Answer(self.not_attempted(""))
        return [
            _marks_of(InteractiveTask.find(self, setup, [Code(CodeFile("", (each,)))], blank).report)
            for each in sources
        ]

    def shapes_in(self, code: Code, others: set[str]) -> list[Shape]:
        parameters = ["secret"] if self.probe else []
        labels = labels_in(code)
        found = shapes_in(code, parameters, self.names, others, asks_once=True) if self._is_ours(code, others) else []
        return [shape for shape in found if shape.name or labels[shape.place] not in others]

    def examiner_for(self, subject: Subject, seed: str, way: Way) -> Play:
        return Play(subject, self.probe, way, partial(self.random_for, seed))

    def examine(self, subject: Subject, seed: str) -> Report:
        """This stands only if `find` meets no shape to play."""
        finding = Finding(tr("Your program never asks for input."))
        return self.unjudged(_advised(finding, N_("Ask the player with `input`.")))

    def played(self, subject: Subject, seed: str, attempt: Attempt) -> tuple[Report, Way]:
        verdicts = []
        for way in self._ways(subject, attempt.is_given):
            verdicts.append((self.verdict(self.examiner_for(subject, seed, way)), way))
            if verdicts[-1][0].passed:
                break
        if not verdicts:
            return self._no_way_to_play(subject), Way(heeded=False)
        report, way = max(verdicts, key=lambda each: each[0].points)
        if not way.heeded and not report.problems:
            cause = tr("The secret that the judge gave this program made no difference to its replies.")
            report = with_doubt(report, cause)
        return report, way

    def unplayed(self, setup: Setup, found: Candidates, named: Answer, best: Answer | None) -> Answer:
        """Beside the untouched stub, code that earns nothing is taken for a learner's try-out."""
        ours = [code for code in found.codes if self._is_ours(code, setup.others())]
        if best and (best.way.heeded or not any(code.has(set(self.names), Kind.STUB) for code in ours)):
            return best
        for _, answer in self.unparsable(setup, ours):
            return answer
        return best if best and best.program and best.program.name in self.names else named

    def _is_ours(self, code: Code, others: set[str]) -> bool:
        """False for another task's notebook, whose lesson may well ask for input."""
        return self.name in labels_in(code) or code.has(set(self.names), *DEFINED) or not code.has(others, *DEFINED)

    def _ways(self, subject: Subject, takes_secret: bool) -> Iterator[Way]:
        if not self.probe:
            yield from [Way(), Way(declines=True)] if subject.run(Case.game((), ())).waiting else []
            return
        steering = Steering(subject, self.probe, takes_secret)
        ways = islice(steering.ways(MOST_PLANTS), MOST_WAYS)
        yield from chain([first], ways) if (first := next(ways, None)) else steering.blind_ways()

    def _no_way_to_play(self, subject: Subject) -> Report:
        arguments = self.probe.arguments if self.probe else ()
        game = _as_typed(subject, arguments, self.probe.unlike_moves(arguments, (), "")[:1] if self.probe else ())
        if game.problem:
            return self.unjudged(
                Finding(tr("Your program broke before it could be played."), game.record, game.problem)
            )
        advice = N_("Draw the secret with `random`, keep it in a variable, and ask with `input`.") if self.probe else ""
        report = self.unjudged(_advised(Finding(tr("Your program could not be played."), game.record), advice))
        return with_doubt(report, tr("The judge found no way to play this program."))

    def _expect(self, rule: Function, play: Play) -> None:
        """A rule that draws its moves is also played with each seed that `build` has pinned for it."""
        pinned = self.pinned if self.key is None else self.key.get("pinned", {})
        play.doubt = ""
        self._expect_with(rule, play, play.random())
        for seed in pinned.get(rule.__name__, ()):
            self._expect_with(rule, play, self.random_for(read(seed)))
        play.doubts[rule.__name__] = play.doubt

    def _expect_with(self, rule: Function, play: Play, random: Random) -> None:
        play.games.clear()
        try:
            if rule(play, *[copy(random)] * _draws(rule)) is not None:
                raise self.workshop.about(rule, "A rule uses `assert`, and returns nothing.")
        except AssertionError as error:
            games = _behind(error, play.games, self.workshop.source)
            if _holds_with_names(rule, play, random):
                return
            crash = next((each for each in games if each.crashed), None)
            message = tr("Your program broke in this game.") if crash else tr("This rule does not hold here.")
            shown = tuple(each.game.example() for each in ([crash] if crash else games))
            problem = crash.game.problem if crash else None
            finding = Finding(message, next(iter(shown), None), problem, other_games=shown[1:])
            raise Failure(_advised(finding, str(error))) from None


def _holds_with_names(rule: Function, play: Play, random: Random) -> bool:
    """Try a rule again, with "six" read as 6. Digits go first, so that a stray "one" in the wording costs nothing."""
    again = copy(play)
    again.games, again.reads_names = [], True
    with suppress(AssertionError, LookupError, ValueError):  # a rule may count on how many numbers there are
        rule(again, *[random] * _draws(rule))
        play.doubt = again.doubt
        return True
    return False


def _about_secrets(first: str, *later: str) -> str:
    if later:
        return tr("The secret is {first}, and then {later}.", first=first, later=", ".join(later))
    return tr("The secret is {secret}.", secret=first)


def _advised(finding: Finding, advice: str) -> Finding:
    """The advice is also kept untranslated, as it tells one failed `assert` from another."""
    return finding._replace(diagnosis=tr(advice), behaviour=advice)


def _marks_of(report: Report) -> list[str]:
    """Return which rules are broken, and at which `assert`."""
    findings = ((each.id, each.finding) for each in report.failures if each.finding)
    return [f"{id_} {found.problem.kind if found.problem else found.behaviour}" for id_, found in findings]


def _draws(rule: Function) -> bool:
    return callable(rule) and "random" in list(inspect.signature(rule).parameters)[1:]


def _probe(secrets: Sequence[Any], moves: Sequence[object]) -> Probe:
    (one, two), (first, second) = _far_apart(secrets), map(str, _far_apart(moves))
    # Chinese and Japanese have no spaces, and Korean joins its endings to a number.
    letter = rf"[^\W{NO_SPACES}\uac00-\ud7a3]"
    either = "|".join(re.escape(str(each)) for each in (one, two, first, second))
    echo = re.compile(rf"(?<!{letter})({either})(?!{letter})", re.IGNORECASE)

    def unlike_moves(arguments: Arguments, inputs: Inputs, screen: str) -> tuple[str, str]:
        move = str(arguments[0]) if first == str(one) else first
        return move, first if move == second else second

    def heeds(subject: Subject, opening: Inputs) -> bool:
        """True if the reply to a first move depends on the move, and on the secret. Showing either is not enough."""

        def reply(secret: object, move: str) -> object:
            game = subject.run(Case.game((secret,), (*opening, move)))
            return echo.sub("", game.screens[-1]), len(game.screens), game.waiting

        heeds_the_secret = all(reply(one, move) != reply(two, move) for move in (first, second))
        return heeds_the_secret and reply(one, first) != reply(one, second)

    ends = [str(secrets[0]), str(secrets[-1])] if isinstance(one, int) else []  # it may ask for the range
    return Probe("secret", (one,), unlike_moves, heeds, ends, first_move=(second,))


def _far_apart(values: Sequence[Any]) -> tuple[Any, Any]:
    return values[len(values) // 5], values[-1 - len(values) // 5]


def _as_typed(subject: Subject, arguments: Arguments, moves: Inputs) -> Game:
    screens, waiting, problem, *_ = subject.run(Case.game(arguments, moves))
    typed = moves[: len(screens) - 1]
    record = GameExample(tr("Your program:"), screens, typed, len(typed), arguments)
    return Game(typed, colourless(screens), not waiting, problem, record, tuple(range(len(screens))))


def _behind(error: AssertionError, games: Sequence[Played], source: str) -> Sequence[Played]:
    """Return the games that the failed `assert` played or named."""
    frame, _ = list(walk_tb(error.__traceback__))[-1]
    asserts = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Assert))
    failed = [node for node in asserts if node.lineno <= frame.f_lineno <= (node.end_lineno or 0)]
    names = [part.id for node in failed for part in ast.walk(node) if isinstance(part, ast.Name)]
    named = [frame.f_locals.get(name) for name in names]
    lines = [line for node in failed for line in range(node.lineno, (node.end_lineno or 0) + 1)]
    found = [game for game in games if game.line in lines or any(game is each for each in named)]
    return found[-MOST_GAMES_SHOWN:] or games[-1:]
