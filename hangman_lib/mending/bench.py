"""Tries edited code quickly, to pick out the few edits that are worth the judge's whole attention."""

import ast
import warnings
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, Protocol

from hangman_lib.judging.caller import Caller
from hangman_lib.judging.function_task import FunctionTask
from hangman_lib.judging.judge import VISIBLE_CASES, Answer, StartSubject
from hangman_lib.judging.task import CannotTell, Failure, Task
from hangman_lib.judging.trials import Trial
from hangman_lib.mending.drafts import Clue
from hangman_lib.reporting.results import GameExample
from hangman_lib.running.evidence import ENDLESS, Arguments, Outcome, Plant, Transcript, call_each
from hangman_lib.running.instruments import SEE, add_ticks
from hangman_lib.running.subject import Program

# The search is bounded by work, and not by time. A unit is about one small call.
WORK = 24_000
COST = {"line": 1, "call": 1, "endless": 6, "play": 2, "move": 0.5, "verdict": 600}
FIRST_TRIALS, MOST_TRIALS = 3, 16


class Spent(Exception):
    """The search has done all the work that it may."""


class Bench:
    """A Subject in which some of the program's steps can be swapped for others. It counts the work done."""

    def __init__(self, start: StartSubject, plant: Plant | None) -> None:
        self._start, self._plant, self._left = start, plant, float(WORK)
        self._games: dict[object, Transcript] = {}

    def spend(self, work: float) -> None:
        self._left -= work
        if self._left < 0:
            raise Spent

    def load(self, program: Program) -> None:
        self._subject: Any = self._start(program._replace(prefer_lent=True))
        self._program = program

    def reload(self) -> None:
        self.load(self._program)

    def revise(self, steps: range, source: str, original: str) -> bool:
        """Run `source` in place of these steps from now on, unless it is not Python."""
        self.spend(COST["line"] * (2 + source.strip().count("\n")))
        filename = self._program.steps[steps.start].code.co_filename
        for site in self._plant.sites if self._plant else ():
            if site.startswith(filename) and (drawn := _text_at(site.removeprefix(filename), original)):
                source = source.replace(drawn, f"{SEE}({site!r}, {drawn})", 1)
        with suppress(SyntaxError, ValueError), warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source)
            add_ticks(
                list(
                    ast.walk(tree)
                    if ("[" in source and " for " in source) or ("(" in source and ") for " in source)
                    else _statements(tree.body)
                )
            )
            self._subject.revise(steps, compile(tree, filename, "exec"))
            self._games.clear()
            return True
        return False

    def call(self, arguments: Arguments, fresh: bool = True) -> Outcome:
        return self._counted(self._subject.call(arguments, fresh))

    def calls(self, cases: Sequence[Arguments]) -> Iterator[Outcome]:
        return iter([self._counted(outcome) for outcome in call_each(self._subject, cases)])

    def play(
        self, arguments: Arguments, inputs: Sequence[str], again: bool = False, plant: Plant | None = None
    ) -> Transcript:
        if (key := (arguments, tuple(inputs), again, plant)) not in self._games:
            game = self._games[key] = self._subject.play(*key)
            self.spend(COST["play"] + COST["move"] * len(game.screens) + _waste(game))
        return self._games[key]

    def _counted(self, outcome: Outcome) -> Outcome:
        self.spend(
            COST["call"] + _waste(outcome) + sum(len(each) for each in outcome.arguments if type(each) is list) / 50
        )
        return outcome


def _waste(run: Outcome | Transcript) -> float:
    return COST["endless"] if run.problem and run.problem.kind == ENDLESS else 0


def _statements(body: Sequence[Any]) -> Iterator[ast.AST]:
    for node in body:
        yield node
        for part in ("body", "orelse", "handlers", "finalbody", "cases"):
            yield from _statements(getattr(node, part, ()))


def _text_at(place: str, source: str) -> str:
    first, start, last, end = map(int, place.split()[:4])
    return "".join(source.split("\n")[first - 1 : first]).encode()[start:end].decode(errors="ignore") * (first == last)


class Promise(NamedTuple):
    """How near to right some code is. Code with the same `behaviour` is no different as far as was seen."""

    nearness: float
    is_worth_judging: bool
    behaviour: object = None
    wrong: Sequence[Trial] = ()


class Screen(Protocol):
    start: Promise

    def promise(self, before: Promise, is_last_edit: bool) -> Promise | None:
        """Return the promise of the code on the bench, or None if it is no nearer than it was `before`."""


class CallScreen(Screen):
    """Tries the calls that went wrong first, which turns most edits down at once."""

    def __init__(self, caller: Caller, wrong: Sequence[Trial]) -> None:
        self._caller = caller
        right = [trial for trial in caller.all_trials if caller.task.accepts(trial)]
        self._cases = [trial.arguments for trial in (*_varied(wrong, 10), *_varied(right, MOST_TRIALS))][:MOST_TRIALS]
        self.start = self._promise_of(caller.attempts(self._cases))

    def promise(self, before: Promise, is_last_edit: bool) -> Promise | None:
        first = _varied(before.wrong, FIRST_TRIALS)
        first = first[-1:] if is_last_edit else first
        now = self._caller.attempts([trial.arguments for trial in first])
        if is_last_edit and not all(map(self._caller.task.accepts, now)):
            return None
        if not any(self._nearness(new) > self._nearness(old) for new, old in zip(now, first, strict=True)):
            return None
        return self._promise_of(self._caller.attempts(self._cases))

    def _promise_of(self, trials: Sequence[Trial]) -> Promise:
        wrong = [trial for trial in trials if not self._caller.task.accepts(trial)]
        return Promise(sum(map(self._nearness, trials)), not wrong, repr([trial.answer for trial in trials]), wrong)

    def _nearness(self, trial: Trial) -> float:
        if self._caller.task.accepts(trial):
            return 1
        if trial.got.problem:
            return trial.got.problem.line / 1000 * (trial.got.problem.kind != ENDLESS)
        got, expected = trial.values()
        if not (isinstance(got, list | tuple | str) and isinstance(expected, list | tuple | str)):
            return 0.1 + 0.2 * (type(got) is type(expected))
        shared = sum(item in list(got) for item in expected) / max(len(got), len(expected), 1)
        return 0.2 + 0.1 * (type(got) is type(expected)) + 0.1 * (len(got) == len(expected)) + 0.2 * shared


def clues_in(promise: Promise) -> list[Clue]:
    return [Clue(trial.arguments, *trial.values()) for trial in _varied(promise.wrong, 5)]


def _varied(trials: Sequence[Trial], most: int) -> list[Trial]:
    """Return the smallest, the largest and some between."""
    by_size = sorted(
        {repr(trial.arguments): trial for trial in trials}.values(), key=lambda trial: len(repr(trial.arguments))
    )
    return [
        by_size[place] for place in sorted({round(n * (len(by_size) - 1) / (most - 1)) for n in range(most)}) if by_size
    ]


class RuleScreen(Screen):
    """Plays the games that went wrong, and tries a broken rule again only if its game has changed."""

    def __init__(self, task: Task[Any], answer: Answer, bench: Bench) -> None:
        self._task, self._answer, self._bench = task, answer, bench
        tests = {criterion.id: criterion.test for criterion in task.criteria}
        failures = [
            (tests[each.id], each.finding and each.finding.example)
            for each in answer.report.failures
            if each.finding and (each.finding.example or not answer.plant)
        ]
        self._rules = [(test, example if isinstance(example, GameExample) else None) for test, example in failures[:3]]
        self._seen = [{self._replayed(example)} for _, example in self._rules]
        self.start = Promise(0, False)

    def promise(self, before: Promise, is_last_edit: bool) -> Promise | None:
        examiner = None
        for (test, example), seen in zip(self._rules, self._seen, strict=True):
            game = self._replayed(example)
            if game and (game in seen or game.problem):
                continue
            with suppress(Failure, CannotTell):
                examiner = examiner or self._task.examiner_like(
                    self._bench, self._answer.plant, self._answer.opening, VISIBLE_CASES
                )
                test(examiner)
                return Promise(1, self._keeps_the_rest(examiner))
        return None

    def _keeps_the_rest(self, examiner: Any) -> bool:
        passed = {each.id for each in self._answer.report.results if each.state == "passed"}
        try:
            for criterion in self._task.criteria:
                if criterion.id in passed:
                    criterion.test(examiner)
        except (Failure, CannotTell):
            return False
        return True

    def _replayed(self, example: GameExample | None) -> Transcript | None:
        return self._bench.play(example.arguments, example.inputs, plant=self._answer.plant) if example else None


def screen_for(task: Task[Any], answer: Answer, bench: Bench) -> Screen:
    if isinstance(task, FunctionTask):
        caller = Caller(task, bench, task.random_for(VISIBLE_CASES))
        if wrong := [trial for trial in caller.all_trials if not task.accepts(trial)]:
            return CallScreen(caller, wrong)
    return RuleScreen(task, answer, bench)
