"""The harness of the kinds that are compared with their model on cases: functions, scripts, classes and plots."""

import ast
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property, partial
from random import Random
from types import FrameType
from typing import Any

from autograder.publishing.proving.harnesses.base import RUN, Harness, Variant, behaviour, error_of
from autograder.publishing.proving.substance import Substance
from autograder.publishing.proving.tracing import Trace
from hangman_lib.judging.assignment import Assignment
from hangman_lib.judging.comparing.caller import Caller
from hangman_lib.judging.comparing.oracle import CaseSet, case_of
from hangman_lib.judging.comparing.sessions import statements_of
from hangman_lib.judging.plain_statements import StatementsTask
from hangman_lib.judging.workshop import Endless
from hangman_lib.kinds.function import FunctionTask
from hangman_lib.running.cases import Case, Outcome, Subject
from hangman_lib.running.subject import LocalSubject
from hangman_lib.running.world.libraries.loading import work_of
from hangman_lib.source.instruments import LOOP, TICK
from hangman_lib.source.problems import EXITED, LIMITS
from hangman_lib.source.program import Program
from hangman_lib.values import is_known, read, shown, written
from hangman_lib.wording import shortened

MOST_OBSERVERS, FEW = 12, 4
MOST_PASSES = 10  # runs that print other text and pass. After them, a change is taken to be one of wording
BY_HAND = "List the phrases that count in `phrases=`. If this stays, look for that fault by hand."
SLOW_RUN, MOST_ALIKE = 10_000, 4
JUDGING = 4  # the work of judging a run, in runs


class FunctionHarness(Harness):
    task: FunctionTask
    remedy_for_a_branch = "Add a case that does."
    remedy_for_chatter = 'Say what counts with `answers=` and `phrases=`, or leave "printed" out of `compare=`.'

    def __init__(self, assignment: Assignment, task: FunctionTask) -> None:
        super().__init__(assignment, task)
        generators = task.private_functions()[-len(task.case_sets) :] if task.case_sets else []
        named = zip((each.__name__ for each in generators), task.case_sets, strict=True)
        self.case_sets = {criterion: case_set for criterion, case_set in named if task.worth[criterion]}
        self._model = self.traced_subject(self.program(self.tracer.source))
        self._outcomes: dict[str, Outcome] = {}
        self._costs: dict[str, int] = {}
        self._examiner = task.caller_for(self._model)
        self.visible = {criterion: self._examiner.cases[each] for criterion, each in self.case_sets.items()}
        self._loading = self._work_out_of_sight() + work_of(task.libraries)
        self.most_alike = MOST_ALIKE if work_of(task.libraries) > SLOW_RUN else self.most_alike
        self._authors_names = generators[0].__globals__ if generators else {}

    def program(self, source: str) -> Program:
        program = self.task.program_of(self.answer_text(source))
        return program._replace(start="") if isinstance(self.task, StatementsTask) else program

    def variant(self, source: str) -> Variant:
        return FunctionVariant(self, self.brief_subject(self.program(source)))

    def draw(self, criterion: str, random: Random) -> list[Any]:
        """A generator's own loops count as work. One that breaks on a seed of ours gives nothing."""
        ticks = {name: self._authors_names[name] for name in (TICK, LOOP)}
        self._authors_names.update({name: partial(self._counted, tick) for name, tick in ticks.items()})
        try:
            cases = self.case_sets[criterion].cases(random)
        except (Exception, Endless, SystemExit):
            cases = []
        finally:
            self._authors_names.update(ticks)
        self.work += RUN + sum(self._size(case) // 3 for case in cases)
        return cases

    def traces(self, criterion: str, cases: Sequence[Any]) -> list[Trace]:
        self.tracer.trace()
        with self._model.attached():
            return [self._traced(case) for case in cases]

    def expected(self, case: Any) -> Outcome:
        if (text := shown(case)) not in self._outcomes:
            self.traces("", [case])
        return self._outcomes[text]

    def cost_of(self, case: Any) -> int:
        return self._costs[shown(case)]

    def examiner_of(self, subject: Subject, cases: Sequence[tuple[CaseSet, Any]]) -> Caller:
        """The judge learns a program's wording from its runs on `cases`, which is most of the work of judging it."""
        examiner = self.task.caller_for(subject)
        examiner.cases = {each: [case for owner, case in cases if owner is each] for each in examiner.cases}
        self.work += JUDGING * sum(self.cost_of(case) for _, case in cases if any(self.expected(case).screens))
        return examiner

    @cached_property
    def all_cases(self) -> list[tuple[CaseSet, Any]]:
        return [(self.case_sets[criterion], case) for criterion, each in self.visible.items() for case in each]

    @cached_property
    def few_cases(self) -> list[tuple[CaseSet, Any]]:
        """Some of the visible cases, spread over the half that is quicker to run."""
        cases = sorted(self.all_cases, key=lambda each: self.cost_of(each[1]))
        return cases[:: max(1, len(cases) // (2 * FEW))][:FEW]

    @cached_property
    def substance(self) -> Substance:
        constants = (each.value for each in self.model.nodes if isinstance(each, ast.Constant))
        outcomes = [self.expected(case) for _, case in self.all_cases]
        return Substance(self.task.kept_words(), outcomes, [each for each in constants if isinstance(each, str)])

    def is_fair(self, criterion: str, case: Any) -> bool:
        return _is_stored_faithfully(case) and self._is_promised(case) and self._is_passed(criterion, case)

    def examples(self, cases: Sequence[tuple[str, Any]]) -> list[Any]:
        return [case for _, case in cases]

    def untried(self, examples: Sequence[Any]) -> list[Any]:
        """Return sessions with one more statement, which looks at what they leave behind."""
        sessions = [each for each in examples if isinstance(each, str)]
        longer = (f"{each}\n{look}" for each in sessions for look in self._observers(each, sessions))
        return [each for each in longer if self._is_promised(each)]

    def trace_of(self, example: Any) -> Trace:
        return self.traces("", [example])[0]

    def made_whole(self, example: Any, origin: Any) -> Any:
        """A typed line that has changed may be asked for again, or may end the run sooner."""
        if isinstance(example, dict) and example["typed"] != origin["typed"]:
            typed, before = example["typed"], origin["typed"]
            changed = next(place for place, line in enumerate(typed) if line != before[place])
            if not self._is_promised(example):
                example = example | {"typed": [*typed[: changed + 1], *before[changed:]]}
            example = example | {"typed": example["typed"][: len(self.expected(example).screens) - 1]}
        return example if self._is_promised(example) else None

    def is_constant(self) -> bool:
        cases = self.all_cases
        outcomes = [self.expected(case) for _, case in cases]
        takes_input = any(any(case.values()) if isinstance(case, dict) else case for _, case in cases)
        if not takes_input or len({len(each.earlier) for each in outcomes}) > 1:
            return False
        parrot = self.task.caller_for(_Parrot(outcomes[0]))
        return all(parrot.attempt(case).is_right(case_set.same) for case_set, case in cases)

    def is_caught_otherwise(self, source: str) -> bool:
        return not self.task.weighed(self.judged(source).report).passed

    def _traced(self, case: Any) -> Trace:
        text, before = shown(case), self.work
        outcome = self._outcomes[text] = self._model.run(case_of(case))
        self.work += self._loading + self._size(case) + sum(map(len, outcome.screens)) // 4
        trace = self.last_trace()
        self._costs[text] = self.work - before
        return trace

    def _is_promised(self, case: Any) -> bool:
        """False if `valid` refuses the case, or the model breaks on it in a way that the author has not seen."""
        outcome = self.expected(case)
        problems = [each.problem for each in (*outcome.earlier, outcome) if each.problem]
        meant = (each.kind in (EXITED, *self._visible_errors) or each.code.startswith("raise") for each in problems)
        with suppress(Exception, Endless):  # an author's `valid` need not foresee a made-up case
            is_read = type(case) is not tuple or is_known(outcome.value)
            return all(meant) and is_read and self._examiner.spec.promises(case)
        return False

    def _is_passed(self, criterion: str, case: Any) -> bool:
        with suppress(Exception, Endless):
            return self._examiner.attempt(case).is_right(self.case_sets[criterion].same)
        return False

    def _observers(self, session: str, sessions: Sequence[str]) -> Iterator[str]:
        """Yield the statements of other sessions that give a value, and the attributes that the lesson names."""
        variables = re.findall(r"(?m)^(\w+) = ", session)
        stored = (each.attr for each in self.model.nodes if isinstance(each, ast.Attribute))
        named = [name for name in stored if re.search(rf"[`.]{name}(?![\w(])", self.task.lesson)]
        looks = [f"{variable}.{name}" for variable in variables for name in named]
        looks += [line for each in sessions for line in statements_of(each) if re.fullmatch(r"[^\d\n=]*", line)]
        yield from list(dict.fromkeys(looks))[:MOST_OBSERVERS]

    @cached_property
    def _visible_errors(self) -> set[str]:
        outcomes = (self.expected(case) for cases in self.visible.values() for case in cases)
        return {error_of(each) for outcome in outcomes for each in (*outcome.earlier, outcome)} - {""}

    def _work_out_of_sight(self) -> int:
        """Return what a run spends on data, modules and earlier tasks, where the tracer does not see."""
        lines = 0

        def count(frame: FrameType, event: str, argument: object) -> Any:
            nonlocal lines
            lines += frame.f_code.co_filename.startswith(("<helper", "<learner"))
            return count

        subject = LocalSubject(self.program(self.model.source({})))
        subject.tracer = count
        samples = [min(cases, key=self._size) for cases in self.visible.values()]
        for case in samples:
            subject.run(case_of(case))
        text = self.tracer.source + shown(samples)
        data = sum(len(content) for name, content in self.task.workshop.data.items() if name in text)
        return lines // (10 * len(samples) or 1) + (data + sum(map(len, self.task.workshop.modules.values()))) // 10

    def _counted(self, tick: Callable[[], bool]) -> bool:
        self.work += 1
        return tick()

    def _size(self, case: Any) -> int:
        """A session has to be compiled."""
        return 4 * len(case) if isinstance(case, str) else len(shown(case)) // 2


class FunctionVariant(Variant):
    def __init__(self, harness: FunctionHarness, subject: Subject) -> None:
        self._harness, self._subject = harness, subject
        self._passes = Counter[tuple[str, bool]]()

    def fails(self, criterion: str, case: Any) -> bool:
        """The judge is asked only about a run that differs from the model's, and that has not simply broken."""
        harness = self._harness
        got, expected = self._subject.run(case_of(case)), harness.expected(case)
        harness.work += harness.cost_of(case) // 2
        if behaviour(got) == behaviour(expected):
            return False
        if error_of(got) in LIMITS or (error_of(got) not in ("", EXITED, "EOFError") and not expected.problem):
            return True
        misspoken = harness.substance.misspoken(got, expected)
        may_matter = misspoken or harness.substance.has_other_numbers(got, expected, shown(case))
        is_all_print = error_of(got) == error_of(expected) and _unprinted(got) == _unprinted(expected)
        if is_all_print and self._passes[criterion, bool(may_matter)] >= MOST_PASSES:
            return False
        if self._is_wrong(self._brief_examiner, criterion, case):
            return True
        if may_matter and self._is_wrong(self._examiner, criterion, case):
            return True
        self._passes[criterion, bool(may_matter)] += is_all_print
        if misspoken and not self.unnoticed:
            self.unnoticed = f"On the case `{shortened(_as_written(case))}` it {misspoken}. {BY_HAND}"
        return False

    def evidence(self, example: Any) -> str:
        if any(self.fails(criterion, example) for criterion in self._harness.case_sets):
            return f"Add a case that shows it, such as `yield {shortened(_as_written(example), 300)}`."
        return ""

    def _is_wrong(self, examiner: Caller, criterion: str, case: Any) -> bool:
        self._harness.work += JUDGING * self._harness.cost_of(case)
        with suppress(Exception, Endless):  # from an author's `same`
            return not examiner.attempt(case).is_right(self._harness.case_sets[criterion].same)
        return False

    @cached_property
    def _brief_examiner(self) -> Caller:
        return self._harness.examiner_of(self._subject, self._harness.few_cases)

    @cached_property
    def _examiner(self) -> Caller:
        return self._harness.examiner_of(self._subject, self._harness.all_cases)


class _Parrot(Subject):
    """Does the same on every case."""

    def __init__(self, outcome: Outcome) -> None:
        self._outcome = outcome

    def run(self, case: Case) -> Outcome:
        return self._outcome


def _unprinted(outcome: Outcome) -> str:
    """Return all that a run did, but for the text that it printed."""
    steps = (*outcome.earlier, outcome)
    return shown([(len(each.screens), each.value, each.arguments, each.files, each.figures) for each in steps])


def _as_written(case: Any) -> str:
    if not isinstance(case, dict):
        return shown(case)
    named = [f"{name}={value!r}" for name, value in case.items() if value and name != "typed"]
    return f"Run({', '.join([*map(repr, case['typed']), *named])})" if named else repr(tuple(case["typed"]))


def _is_stored_faithfully(case: Any) -> bool:
    """False for such as a Counter, which is read back as a plain dict, or for one list that is given twice."""
    containers: list[int] = []

    def is_same(one: Any, other: Any) -> bool:
        containers.extend([id(one)] * isinstance(one, list | dict | set | bytearray))
        if isinstance(one, tuple | list | dict) and type(one).__name__ == type(other).__name__:
            parts = (each.values() if isinstance(each, dict) else each for each in (one, other))
            return all(map(is_same, *parts))
        return type(one) is type(other)

    with suppress(ValueError):
        return is_known(case) and is_same(case, read(written(case))) and len(set(containers)) == len(containers)
    return False
