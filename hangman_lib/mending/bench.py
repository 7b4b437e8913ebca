"""Tries edited code quickly, to pick out the few edits that are worth the judge's whole attention."""

import ast
import re
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from hangman_lib.judging.answer import VISIBLE_CASES, Answer, StartSubject
from hangman_lib.judging.comparing.caller import Caller
from hangman_lib.judging.comparing.trials import Trial
from hangman_lib.judging.criteria import CannotTell, Failure
from hangman_lib.judging.task import Task
from hangman_lib.mending.drafts import Clue
from hangman_lib.reporting.results import GameExample
from hangman_lib.running.cases import Case, Outcome, Plant, Subject
from hangman_lib.running.world.libraries.loading import work_of
from hangman_lib.source.instruments import SEE, add_ticks
from hangman_lib.source.problems import ENDLESS
from hangman_lib.source.program import Program
from hangman_lib.values import plain, shown

# The search is bounded by work, and not by time. A unit is about one small call.
WORK, MICROSECONDS = 19_000, 40
COST = {"line": 1, "call": 1, "endless": 12, "play": 2, "move": 0.5, "verdict": 600}
MARK = "\x1e"
SMALL_POWER = "lambda a, b: 1 / 0 if a.__class__ is b.__class__ is (0).__class__ and a.bit_length() * b > 1e5 else a**b"
FIRST_TRIALS, MOST_TRIALS = 3, 16


class Spent(Exception):
    """The search has done all the work that it may."""


class Bench(Subject):
    """A subject in which some of the program's steps can be swapped for others. It counts the work done."""

    is_for_guesses = True

    def __init__(self, start: StartSubject, plant: Plant | None) -> None:
        self._start, self._plant, self._left = start, plant, float(WORK)
        self._games: dict[Case, Outcome] = {}

    def spend(self, work: float) -> None:
        self._left -= work
        if self._left < 0:
            raise Spent

    def load(self, program: Program) -> None:
        self._program = program._replace(prefer_lent=True, is_a_trial=True)
        self._subject: Any = self._start(self._program)
        self._is_revised = False
        self._warm_up: list[Case] = []

    def reload(self) -> None:
        """Start again, and repeat some runs of the unedited code, by which the steps allowed to an edit are set."""
        self._subject = self._start(self._program)
        for case in self._warm_up:
            self._subject.run(case)

    def revise(self, steps: range, source: str, original: str, marked: bool = False) -> bool:
        """Run `source` in place of these steps from now on, if it is Python. `marked` lines print their numbers."""
        self.spend(COST["line"] * (2 + source.strip().count("\n")))
        filename = self._program.steps[steps.start].code.co_filename
        if self._plant:
            for site in self._plant.sites:
                if site.startswith(filename) and (drawn := _text_at(site.removeprefix(filename), original)):
                    source = source.replace(drawn, f"{SEE}({site!r}, {drawn})", 1)
        with suppress(SyntaxError, ValueError), warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source)
            if re.search(r"\*\*|pow", source):
                _SmallPowers().visit(tree)
            add_ticks(list(ast.walk(tree) if re.search(r"\S +for ", source) else _statements(tree.body)))
            if marked:
                for holder in [tree, *_statements(tree.body)]:
                    for block in (getattr(holder, part, []) for part in ("body", "orelse")):
                        block[:] = [each for statement in block for each in (_mark(statement), statement)]
            self._subject.revise(steps, compile(tree, filename, "exec"))
            self._games.clear()
            self._is_revised = True
            return True
        return False

    def run(self, case: Case) -> Outcome:
        if not self._is_revised and case not in self._warm_up:
            self._warm_up.append(case)
        if case.typed is None:
            return self._counted(case, self._subject.run(case))
        if case not in self._games:
            self._games[case] = self._counted(case, self._subject.run(case))
        return self._games[case]

    def run_each(self, cases: Sequence[Case]) -> Iterator[Outcome]:
        self._warm_up = self._warm_up if self._is_revised else list(cases)
        return iter(list(map(self._counted, cases, self._subject.run_each(cases))))

    def _counted(self, case: Case, outcome: Outcome) -> Outcome:
        if case.typed is None:
            work = COST["call"] + sum(len(each) for each in outcome.arguments if type(each) is list) / 50
            work += sum(len(each.value) for each in (*outcome.earlier, outcome) if type(each.value) is list) // 100 * 10
            work += len(outcome.earlier) / 2
        else:
            work = COST["play"] + COST["move"] * len(outcome.screens)
        work += work_of(self._program.libraries) / MICROSECONDS
        self.spend(work + (COST["endless"] if outcome.problem and outcome.problem.kind == ENDLESS else 0))
        return outcome


class _SmallPowers(ast.NodeTransformer):
    """A guess such as `2 ** total` can fill the memory in a single step, which nothing could stop."""

    def visit(self, node: ast.AST) -> ast.AST:
        match node := self.generic_visit(node):
            case ast.BinOp(base, ast.Pow(), power) | ast.Call(ast.Name("pow"), [base, power]):
                function = ast.parse(SMALL_POWER, mode="eval").body
                for part in ast.walk(function):
                    ast.copy_location(part, node)
                return ast.copy_location(ast.Call(function, [base, power], []), node)
        return node


def _statements(body: Sequence[Any]) -> Iterator[ast.AST]:
    for node in body:
        yield node
        for part in ("body", "orelse", "handlers", "finalbody", "cases"):
            if part in node._fields:
                yield from _statements(getattr(node, part))


def _mark(statement: ast.stmt) -> ast.stmt:
    return ast.parse(f"print(end='{MARK}{statement.lineno}{MARK}')").body[0]


def _text_at(place: str, source: str) -> str:
    first, start, last, end = map(int, place.split()[:4])
    if first != last:
        return ""
    return "".join(source.split("\n")[first - 1 : first]).encode()[start:end].decode(errors="ignore")


class Promise(NamedTuple):
    """How near to right some code is. Code with the same `behaviour` is no different as far as was seen."""

    nearness: float
    is_worth_judging: bool
    behaviour: object = None
    wrong: Sequence[Trial] = ()


class CallScreen:
    """Tries the calls that went wrong first, which turns most edits down at once."""

    def __init__(self, caller: Caller, wrong: Sequence[Trial]) -> None:
        self._caller = caller
        right = [trial for trial in caller.all_trials if caller.accepts(trial)]
        chosen = (*_spread(_by_size(wrong), 10), *_spread(_by_size(right), MOST_TRIALS - 10))
        self._cases = [trial.arguments for trial in chosen]
        self.start = self._promise_of(caller.attempts(self._cases))

    def promise(self, before: Promise, is_last_edit: bool) -> Promise | None:
        """Return the promise of the code on the bench, or None if it is no nearer than it was `before`."""
        first = before.wrong[-1:] if is_last_edit else _spread(before.wrong, FIRST_TRIALS)
        now = self._caller.attempts([trial.arguments for trial in first])
        if is_last_edit and not all(map(self._caller.accepts, now)):
            return None
        if not any(self._nearness(new) > self._nearness(old) for new, old in zip(now, first, strict=True)):
            return None
        return self._promise_of(self._caller.attempts(self._cases))

    def remoteness(self, steps: range, source: str, original: str) -> Callable[[int], float]:
        return lambda line: 0

    def _promise_of(self, trials: Sequence[Trial]) -> Promise:
        wrong = _by_size(trial for trial in trials if not self._caller.accepts(trial))
        return Promise(sum(map(self._nearness, trials)), not wrong, shown([trial.answer for trial in trials]), wrong)

    def _nearness(self, trial: Trial) -> float:
        if self._caller.accepts(trial):
            return 1
        if trial.judge and not trial.got.problem:
            return 0.3
        if trial.got.problem:
            return trial.got.problem.line / 1000 * (trial.got.problem.kind != ENDLESS)
        got, expected = trial.values()
        if not (isinstance(got, list | tuple | str) and isinstance(expected, list | tuple | str)):
            return 0.1 + 0.2 * (type(got) is type(expected))
        shared = sum(item in list(got) for item in expected) / max(len(got), len(expected), 1)
        return 0.2 + 0.1 * (type(got) is type(expected)) + 0.1 * (len(got) == len(expected)) + 0.2 * shared


def clues_in(promise: Promise) -> list[Clue]:
    trials = _spread(promise.wrong, 5)
    return [Clue(() if each.judge else tuple(map(plain, each.arguments)), *each.values()) for each in trials]


def _by_size(trials: Iterable[Trial]) -> list[Trial]:
    distinct = {shown(trial.arguments): trial for trial in trials}
    return [distinct[call] for call in sorted(distinct, key=len)]


def _spread(trials: Sequence[Trial], most: int) -> list[Trial]:
    """Return the first, the last and some between."""
    places = {round(n * (len(trials) - 1) / (most - 1)) for n in range(most) if trials}
    return [trials[place] for place in sorted(places)]


class RuleScreen:
    """Plays the games that went wrong, and tries a broken rule again only if its game has changed."""

    def __init__(self, task: Task, answer: Answer, bench: Bench) -> None:
        self._task, self._answer, self._bench = task, answer, bench
        tests = {criterion.id: criterion.test for criterion in task.criteria}
        failures = [
            (tests[each.id], each.finding and each.finding.example)
            for each in answer.report.failures
            if each.finding and (each.finding.example or not answer.way.plant)
        ]
        self._rules = [(test, example if isinstance(example, GameExample) else None) for test, example in failures[:3]]
        self._seen = [{self._replayed(example)} for _, example in self._rules]
        self.start = Promise(0, False)
        for test in (test for test, example in self._rules if not example):  # this sets the steps allowed to an edit
            with suppress(Failure, CannotTell):
                test(task.examiner_for(bench, VISIBLE_CASES, answer.way))

    def promise(self, before: Promise, is_last_edit: bool) -> Promise | None:
        examiner = None
        for (test, example), seen in zip(self._rules, self._seen, strict=True):
            game = self._replayed(example)
            if game and (game in seen or game.problem):
                continue
            with suppress(Failure, CannotTell):
                examiner = examiner or self._task.examiner_for(self._bench, VISIBLE_CASES, self._answer.way)
                test(examiner)
                # What a game says at its end is left out: a line may be moved there only to be out of the way.
                play = game and game.screens[: None if game.waiting else -1]
                return Promise(1, self._keeps_the_rest(examiner), play)
        return None

    def remoteness(self, steps: range, source: str, original: str) -> Callable[[int], float]:
        """Return how far each line seems from the fault, in ranks. Nearest is one that first ran on the bad move."""
        self._bench.revise(steps, source, original, marked=True)
        far: dict[int, float] = {}
        for game in filter(None, (self._replayed(example) for _, example in self._rules)):
            *earlier, last = ({int(line) for line in re.findall(f"{MARK}(\\d+){MARK}", each)} for each in game.screens)
            before = set().union(*earlier)
            for line in before | last:
                far[line] = min(far.get(line, 2), 0.5 if line not in last else 0 if line in before else -1.2)
        starts = sorted(node.lineno for node in _statements(ast.parse(source).body) if isinstance(node, ast.stmt))
        return lambda line: far.get(max((start for start in starts if start <= line), default=0), 1.7) if far else 0

    def _keeps_the_rest(self, examiner: Any) -> bool:
        passed = {each.id for each in self._answer.report.results if each.state == "passed"}
        try:
            for criterion in self._task.criteria:
                if criterion.id in passed:
                    criterion.test(examiner)
        except (Failure, CannotTell):
            return False
        return True

    def _replayed(self, example: GameExample | None) -> Outcome | None:
        return example and self._bench.run(Case.game(example.arguments, example.inputs, self._answer.way.plant))


Screen = CallScreen | RuleScreen


def screen_for(task: Task, answer: Answer, bench: Bench) -> Screen:
    caller = task.caller_for(bench)
    if caller and (wrong := [trial for trial in caller.all_trials if not caller.accepts(trial)]):
        return CallScreen(caller, wrong)
    return RuleScreen(task, answer, bench)
