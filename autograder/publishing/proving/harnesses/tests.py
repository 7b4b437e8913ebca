"""The harness of a task whose answer is tests. It changes the function under test, and runs the author's tests.

A fault that the author's own tests miss is one that the task cannot be asking learners to catch.
"""

import ast
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from autograder.publishing.proving.harnesses.base import RUN, Harness, Variant, error_of
from autograder.publishing.proving.tracing import TRACER, Trace
from hangman_lib.judging.assignment import Assignment
from hangman_lib.judging.comparing.trials import written_call
from hangman_lib.kinds.tests import TestsTask, with_its_tests_run
from hangman_lib.running.cases import Arguments, Case, Outcome
from hangman_lib.running.subject import LocalSubject
from hangman_lib.source.program import ARGUMENTS, Program
from hangman_lib.values import copied, equal, is_known
from hangman_lib.wording import shortened

EVERY_TEST = ""
RUN_ONCE = Case(((),), (), ends_input=True)
NOTING = "__noting__"


class TestsHarness(Harness):
    task: TestsTask
    passes = "A wrong function that {} passes your own tests."
    remedy_for_a_branch = "Add an `assert` that does to your own tests, and a `@task.fault` that only it catches."

    def __init__(self, assignment: Assignment, task: TestsTask) -> None:
        _, tested, *_ = task.private_functions()
        super().__init__(assignment, task, task.workshop.source_of(tested))
        self.visible, self.name, self._is_a_class = {EVERY_TEST: [EVERY_TEST]}, tested.__name__, type(tested) is type
        its_own = set(map(ast.dump, self.model.tree.body))
        self._tests = "\n".join(
            ast.unparse(each) for each in ast.parse(task.model_source).body if ast.dump(each) not in its_own
        )
        self._calls: list[Arguments] = []
        self._model = self.traced_subject(self.function(self.tracer.source))

    def with_tests(self, source: str) -> Program:
        program = self.task.program_of(f"{source}\n{self._tests}")
        return with_its_tests_run(program)._replace(start="")

    def function(self, source: str) -> Program:
        return self.task.program_of(source)._replace(name=self.name, start=f"{self.name}(*{ARGUMENTS})")

    def variant(self, source: str) -> Variant:
        return TestsVariant(self, source)

    def traces(self, criterion: str, cases: Sequence[Any]) -> list[Trace]:
        noted = "" if self._is_a_class else f"{self.name} = {NOTING}({self.name})"
        given = {TRACER: self.tracer, NOTING: self._noting}
        LocalSubject(self.with_tests(f"{self.tracer.source}\n{noted}"), given).run(RUN_ONCE)
        return [self.last_trace()]

    def examples(self, cases: Sequence[tuple[str, Any]]) -> list[Any]:
        return self._calls

    def trace_of(self, example: Any) -> Trace:
        self.tracer.trace()
        self.expected(example)
        return self.last_trace()

    def made_whole(self, example: Any, origin: Any) -> Any:
        problem = self.expected(example).problem
        return example if not problem or problem.code.startswith("raise") else None

    def expected(self, call: Arguments) -> Outcome:
        return self._model.run(Case.call(call))

    def kept_words(self) -> None:
        return None

    def _noting(self, function: Callable[..., Any]) -> Callable[..., Any]:
        def noted(*arguments: Any, **named: Any) -> Any:
            with suppress(Exception):
                self._calls += [copied(arguments)] if is_known(arguments) and not named else []
            return function(*arguments, **named)

        return noted


class TestsVariant(Variant):
    def __init__(self, harness: TestsHarness, source: str) -> None:
        self._harness, self._source = harness, source
        self._function = harness.brief_subject(harness.function(source))

    def fails(self, criterion: str, case: Any) -> bool:
        self._harness.work += 30 * RUN
        return bool(self._harness.brief_subject(self._harness.with_tests(self._source)).run(RUN_ONCE).problem)

    def evidence(self, example: Any) -> str:
        self._harness.work += 2 * RUN
        got, expected = self._function.run(Case.call(example)), self._harness.expected(example)
        if error_of(got) == error_of(expected) and equal(got.value, expected.value):
            return ""
        call = shortened(written_call(self._harness.name, example))
        return f"Add an `assert` about `{call}` to them, and this change as a `@task.fault`."
