"""Tasks in which the learner writes the tests. They must pass a right function, and catch each wrong one."""

import ast
import base64
import json
import re
import zlib
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from typing import Any

from hangman_lib.judging.answer import Answer, Setup
from hangman_lib.judging.criteria import Criterion, Failure, Function, require_points
from hangman_lib.judging.doubts import with_doubt_for
from hangman_lib.judging.plain_statements import StatementsTask
from hangman_lib.language import tr
from hangman_lib.reporting.results import Finding, Report
from hangman_lib.running.cases import Case, NoMarks, Subject
from hangman_lib.source.code import Code
from hangman_lib.source.needs import Supplies
from hangman_lib.source.problems import Problem
from hangman_lib.source.program import RUN_TESTS, Helper, Program, Step
from hangman_lib.source.statements import statements_in

RUN_THEM = Step(compile(f"{RUN_TESTS}(globals())", "<tests>", "exec"))
Tester = Callable[[int], Problem | None]  # gives what stops the tests on one of the programs. 0 is the right one


class TestsTask(StatementsTask):
    """The model is the author's own tests, as `assert` statements. `of` is the function or class that they test."""

    __test__ = False  # for pytest, which would take it for tests

    def __init__(
        self, model: Function, title: str = "", hints: Sequence[str] = (), *, of: Function, **options: Any
    ) -> None:
        super().__init__(model, title, hints, **options)
        self._programs, self.lent_as, self.tested = [of], (), [of.__name__]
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

    def handed_out(self) -> Function:
        scope: dict[str, Any] = {"__name__": "__main__"}
        exec((helper := self._helper(0)).steps[0], scope)
        return scope[helper.name]  # type: ignore[no-any-return]

    def private_functions(self) -> list[Function]:
        return [self.model, *self._programs]

    def recorded_key(self) -> Mapping[str, Any]:
        """A check has to run the programs, so they go along, packed and without a word on what is wrong with them."""
        return {"programs": base64.b85encode(zlib.compress(json.dumps(self._sources).encode())).decode()}

    def find(self, setup: Setup, codes: Sequence[Code], named: Answer) -> Answer:
        return super().find(setup, codes, Answer(self.not_attempted("")))._replace(program=None)

    def examine(self, subject: Subject, seed: str) -> Report:
        return self.not_attempted("")

    def judged(self, program: Program, setup: Setup) -> Report:
        def stop_on(number: int) -> Problem | None:
            lent = {**program.lent, **dict.fromkeys(self.tested, self._helper(number))}
            subject = setup.start(with_its_tests_run(program)._replace(lent=lent))
            return subject.run(Case(((),), (), ends_input=True)).problem

        try:
            return self.vetted(with_doubt_for(self.verdict(stop_on), ()), program.statements)
        except NoMarks as reason:
            return with_doubt_for(self.no_marks(reason.problem), ())

    def _expect_a_pass(self, stop_on: Tester) -> None:
        if problem := stop_on(0):
            advice = tr("The function is right, so this test expects the wrong thing.") * (
                problem.kind == "AssertionError"
            )
            raise Failure(Finding(tr("Your tests fail on a function that is right."), None, problem, advice))

    def _expect_to_catch(self, number: int, stop_on: Tester) -> None:
        if not stop_on(number):
            raise Failure(
                Finding(tr("A function with this fault passes all your tests. Add a test on which it would fail."))
            )

    def _helper(self, number: int) -> Helper:
        name, source = self._sources[number]
        # With ticks, since a wrong program may never end.
        return (
            Helper(name, tuple(each.code for each in statements_in(source) if each.code))
            if number
            else Helper.of(name, source)
        )

    @cached_property
    def _sources(self) -> list[list[str]]:
        if self.key is not None:
            return json.loads(zlib.decompress(base64.b85decode(self.key["programs"])))  # type: ignore[no-any-return]
        return [_disguised(each.__name__, self.workshop.source_of(each)) for each in self._programs]


def with_its_tests_run(program: Program) -> Program:
    """Plain `assert` lines have run by the end, and need no pytest."""
    defined = [each.node for each in program.statements if isinstance(each.node, ast.FunctionDef | ast.ClassDef)]
    if not any(isinstance(each, ast.ClassDef) or each.name.startswith("test") for each in defined):
        return program
    return program._replace(steps=(*program.steps, RUN_THEM), libraries=program.libraries | {"pytest"})


def _disguised(name: str, source: str) -> list[str]:
    """Return the name and the source, without the docstrings and the name that would tell the fault."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and ast.get_docstring(node):
            node.body[0] = ast.Pass()
    return ["tested", re.sub(rf"(?<![\w.]){name}\b", "tested", ast.unparse(tree))]
