"""Tasks in which the learner writes the tests. They must pass a right function, and catch each wrong one."""

import ast
import base64
import hashlib
import json
import math
import re
import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, partial
from typing import Any

from hangman_lib.judging.answer import Answer, Setup
from hangman_lib.judging.causes import with_causes
from hangman_lib.judging.causes.idle_tests import idle_test_in
from hangman_lib.judging.causes.scene import Listing
from hangman_lib.judging.criteria import CannotTell, Criterion, Failure, Function, require_a_switch, require_points
from hangman_lib.judging.doubts import with_doubt_for
from hangman_lib.judging.plain_statements import StatementsTask
from hangman_lib.language import N_, sentences, tr
from hangman_lib.reporting.results import Finding, Report
from hangman_lib.running.cases import Case, NoMarks, Subject
from hangman_lib.source.code import Code
from hangman_lib.source.needs import Supplies
from hangman_lib.source.problems import LIMITS, Problem
from hangman_lib.source.program import RUN_TESTS, Helper, Program, Step
from hangman_lib.source.statements import statements_in

RUN_THEM = Step(compile(f"{RUN_TESTS}(globals())", "<tests>", "exec"))
KEY_FORMAT = 2  # 1 always had all the programs, and nothing for practice
NO_PROGRAMS = {"format": KEY_FORMAT}
KEPT_BACK = N_("In grading, your tests are run on the faults that the lesson lists.")
Tester = Callable[[Helper], Problem | None]  # gives what stops the tests, when they are lent this to test


class TestsTask(StatementsTask):
    """The model is the author's own tests, as `assert` statements. `of` is the function or class that they test.

    The faults stay with the author, and a check practises on others, unless `marked_at_once=True` hands them out.
    """

    __test__ = False  # for pytest, which would take it for tests

    def __init__(
        self,
        model: Function,
        title: str = "",
        hints: Sequence[str] = (),
        *,
        of: Function,
        marked_at_once: bool = False,
        **options: Any,
    ) -> None:
        require_a_switch(marked_at_once, "marked_at_once")
        super().__init__(model, title, hints, **options)
        self._programs, self.lent_as, self.tested = [of], (), [of.__name__]
        self.is_marked_at_once = marked_at_once
        title = tr("The tests pass a right `{name}`.", name=of.__name__)
        self.add(Criterion("right_one_passes", title, 0, self._expect_a_pass, gate=True))

    def fault(self, points: float = 1) -> Callable[[Function], Function]:
        """Add a wrong program for the tests to catch. Its docstring is the rule that the learner reads."""

        def register(program: Function) -> Function:
            self.add(Criterion.of(program, points, partial(self._expect_to_catch, len(self._programs))))
            self._programs.append(program)
            return program

        require_points(points)
        return register

    @cached_property
    def model_source(self) -> str:
        """The author's tests alone, without the function that they test."""
        nodes = ast.parse(super().model_source).body
        return "\n".join(ast.unparse(each) for each in nodes if getattr(each, "name", "") not in self.tested)

    @cached_property
    def libraries(self) -> frozenset[str]:
        """A student who writes only `assert` lines can check them without pytest."""
        return super().libraries | (set() if self.key is not None else {"pytest"})

    def supplies(self, lent: Mapping[str, Helper]) -> Supplies:
        return (supplies := super().supplies(lent))._replace(libraries=supplies.libraries - {"pytest"})

    def cells(self, earlier: Sequence[str]) -> str:
        instruction = tr("Run this cell, so that you can use the function to test.")
        line = f'{self._programs[0].__name__} = hangman_lib.earlier_work("{self.name}")'
        return f"{instruction}\n\n```python\n{line}\n```\n\n{super().cells(())}"

    def told(self) -> list[str]:
        return [*(each.title for each in self.criteria if each.points or each.gate), *super().told()]

    @property
    def own_answer_to(self) -> str:
        return str((self.key or {}).get("answer_to", ""))

    def handed_out(self) -> Function:
        scope: dict[str, Any] = {"__name__": "__main__"}
        exec((helper := self._right_one).steps[0], scope)
        return scope[helper.name]  # type: ignore[no-any-return]

    def private_functions(self) -> list[Function]:
        return [self.model, *self._programs]

    def recorded_key(self) -> Mapping[str, Any]:
        return _key_with(self._sources if self.is_marked_at_once else self._sources[:1])

    def grading_key(self) -> Mapping[str, Any]:
        return _key_with(self._sources)

    def practice_key(self, wrong_ones: Iterable[str], most: int) -> Mapping[str, Any]:
        """Return what to add to the key, so that a check can try some of these wrong versions of the right program."""
        disguised = (_disguised(self._programs[0].__name__, each) for each in wrong_ones)
        others = [each for each in disguised if _bare(each[1]) not in {_bare(fault) for _, fault in self._sources}]
        return {"practice": _packed(others[:: math.ceil(len(others) / most)])} if others else {}

    def find(self, setup: Setup, codes: Sequence[Code], named: Answer) -> Answer:
        return super().find(setup, codes, Answer(self.not_attempted("")))._replace(program=None)

    def examine(self, subject: Subject, seed: str) -> Report:
        return self.not_attempted("")

    def judged(self, program: Program, setup: Setup) -> Report:
        def stop_on(helper: Helper) -> Problem | None:
            lent = {**program.lent, **dict.fromkeys(self.tested, helper)}
            subject = setup.start(with_its_tests_run(program)._replace(lent=lent))
            return subject.run(Case(((),), (), ends_input=True)).problem

        try:
            report = self.vetted(with_doubt_for(self.verdict(stop_on), ()), program.statements)
        except NoMarks as reason:
            return with_doubt_for(self.no_marks(reason.problem), ())
        if report.failures or len(self._sources) == len(self._programs):
            return with_causes(report, program, are_tests=True)
        notice = Finding(sentences(self._practised(stop_on), tr(KEPT_BACK)), approach=idle_test_in(Listing(program)))
        return report._replace(notice=notice, is_kept_back=True)

    def _practised(self, stop_on: Tester) -> str:
        name = self._programs[0].__name__
        if not self._sources:
            return tr("Your tests are noted. To try them, run them on your own `{name}`.", name=name)
        passes = tr("Your tests pass a right `{name}`.", name=name)
        if not self.key or "practice" not in self.key:
            return passes
        wrong_ones = [self._altered(*each) for each in _unpacked(self.key["practice"])]
        caught = sum(_catches(stop_on, each) for each in wrong_ones)
        score = tr("Of some wrong ones for practice, they catch {part} of {whole}.", part=caught, whole=len(wrong_ones))
        return sentences(passes, score)

    def _expect_a_pass(self, stop_on: Tester) -> None:
        if not self._sources:
            raise CannotTell(tr(KEPT_BACK))
        problem = stop_on(self._right_one)
        # Tests that only recognise the function which was handed out would seem to catch every fault.
        if not problem and (other := stop_on(self._altered(*self._sources[0]))) and other.kind not in LIMITS:
            advice = tr("Test what the function does, and not how it is written.")
            raise Failure(Finding(tr("Your tests fail on a function that is right."), None, other, advice))
        if problem:
            advice = ""
            if problem.kind == "AssertionError":
                advice = tr("The function is right, so this test expects the wrong thing.")
            elif f"raise {problem.own or problem.kind}" in self._sources[0][1]:
                advice = tr(
                    "If the function is meant to raise this, put the call under `with pytest.raises({error}):`.",
                    error=problem.own or problem.kind,
                )
            problem = problem._replace(detail=problem.detail.replace("tested(", f"{self._programs[0].__name__}("))
            raise Failure(Finding(tr("Your tests fail on a function that is right."), None, problem, advice))

    def _expect_to_catch(self, number: int, stop_on: Tester) -> None:
        if number >= len(self._sources):
            raise CannotTell(tr(KEPT_BACK))
        if not stop_on(self._altered(*self._sources[number])):
            approach = tr("Add a test on which it would fail.")
            raise Failure(Finding(tr("A function with this fault passes all your tests."), approach=approach))

    @property
    def _right_one(self) -> Helper:
        return Helper.of(*self._sources[0])

    def _altered(self, name: str, source: str) -> Helper:
        """Return the program with a line that only grading knows, and with ticks, since a wrong one may never end."""
        tree, mark = ast.parse(source), hashlib.sha256(repr(self._sources).encode()).hexdigest()[:8]
        for node in ast.walk(tree):
            if isinstance(node, ast.FunctionDef):
                node.body[:0] = ast.parse(f"unused_{mark} = {mark!r}").body
        return Helper(name, tuple(each.code for each in statements_in(ast.unparse(tree)) if each.code))

    @cached_property
    def _sources(self) -> list[list[str]]:
        """The right program, and then the faults. A student's key may have only the first, or none."""
        if self.key is not None:
            return _unpacked(self.key["programs"]) if "programs" in self.key else []
        return [_disguised(each.__name__, self.workshop.source_of(each)) for each in self._programs]


def with_its_tests_run(program: Program) -> Program:
    """Plain `assert` lines have run by the end, and need no pytest."""
    defined = [each.node for each in program.statements if isinstance(each.node, ast.FunctionDef | ast.ClassDef)]
    if not any(isinstance(each, ast.ClassDef) or each.name.startswith("test") for each in defined):
        return program
    return program._replace(steps=(*program.steps, RUN_THEM), libraries=program.libraries | {"pytest"})


def _catches(stop_on: Tester, wrong_one: Helper) -> bool:
    try:
        return bool(stop_on(wrong_one))
    except NoMarks:  # the wrong one ran away, which is no fault of the tests
        return True


def _key_with(programs: list[list[str]]) -> Mapping[str, Any]:
    return {**NO_PROGRAMS, "programs": _packed(programs)}


def _packed(programs: list[list[str]]) -> str:
    return base64.b85encode(zlib.compress(json.dumps(programs).encode())).decode()


def _unpacked(text: str) -> list[list[str]]:
    return json.loads(zlib.decompress(base64.b85decode(text)))  # type: ignore[no-any-return]


def _bare(source: str) -> str:
    """Return a disguised source without the lines that took its docstrings' place."""
    return re.sub(r"(?m)^ *pass\n", "", source)


def _disguised(name: str, source: str) -> list[str]:
    """Return the name and the source, without the docstrings and the name that would tell the fault."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and ast.get_docstring(node):
            node.body[0] = ast.Pass()
    return ["tested", re.sub(rf"(?<![\w.]){name}\b", "tested", ast.unparse(tree))]
