"""Where a task's cases and expected answers come from: the author's live code, or a record of what it did."""

import dis
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from random import Random
from typing import Any, NamedTuple

from hangman_lib.judging.comparing.sessions import statements_of
from hangman_lib.judging.comparing.trials import is_comparable
from hangman_lib.judging.criteria import Function
from hangman_lib.judging.workshop import Endless, Workshop
from hangman_lib.running.cases import MOST_PRINTED, Arguments, Case, Outcome, Subject
from hangman_lib.source.problems import ENDLESS, LIMITS, WAITING, Problem, kind_of, own_name_of
from hangman_lib.values import copied, packed, plain, shown, written
from hangman_lib.wording import shortened

MOST_REMEMBERED = 20_000
ACCIDENTS = (*LIMITS, WAITING, "NameError", "UnboundLocalError", "ModuleNotFoundError", "SyntaxError")


class CaseSet(NamedTuple):
    """One criterion's cases. `about(*arguments)` is true of a call that has the feature which they were made to try."""

    cases: Callable[[Random], list[Any]]
    line: int
    same: Callable[[Any, Any], bool]
    about: Callable[..., object] | None
    is_loose: bool
    approach: str
    is_basic: bool


class Oracle:
    """Runs the author's code. Where students do not get that, an AnswerKey takes its place."""

    spares: Sequence[Arguments] = ()  # small calls to show in place of a case, where none can be made by shrinking

    def __init__(
        self,
        model: Function,
        workshop: Workshop,
        subject_of: Callable[[Function], Subject],
        nudged: Sequence[Subject],
        calls_directly: bool,
        as_asked: Callable[[Problem], Problem],
    ) -> None:
        """`subject_of` runs one of the author's programs as a learner's is run, as all but a plain call needs.

        `nudged` are the model with its rounding edges taken downwards, and upwards. `as_asked` names an error that
        the author has defined.
        """
        self.model, self.workshop, self._calls_directly = model, workshop, calls_directly
        self._subject_of, self._nudged, self._as_asked = cache(subject_of), nudged, as_asked
        self._outcomes: dict[tuple[Function, bytes], tuple[Outcome, BaseException | None]] = {}

    def cases(self, case_set: CaseSet, random: Random) -> list[Any]:
        cases, line = case_set.cases(random), case_set.line
        for case in cases:
            if not self._is_direct(case) and (trouble := _accident_in(self.outcome(self.model, case))):
                raise self.workshop.at(line, f"The model fails on the case {shortened(shown(case))}: {trouble}.")
            if accident := self._run(self.model, case)[1]:
                call = shortened(shown(case))
                if not self.workshop.line_of(accident):
                    raise self.workshop.at(line, f"The case {call} does not fit the model: {accident}.")
                advice = "Leave that case out, or use `raise` if learners are to raise an error too."
                advice = "This cell cannot see the lesson's cells." if isinstance(accident, NameError) else advice
                raise self.workshop.fault(accident, f"The model fails on the case {call}. {advice}")
        return cases

    def outcome(self, program: Function, arguments: Any) -> Outcome:
        """Return what the model, or a known mistake, does on a call that it `knows`."""
        return self._run(program, arguments)[0]

    def knows(self, arguments: Any) -> bool:
        outcome, accident = self._run(self.model, arguments)
        return not accident if self._is_direct(arguments) else not _accident_in(outcome)

    def is_about(self, case_set: CaseSet, arguments: Any) -> bool:
        return bool(case_set.about and type(arguments) is tuple and case_set.about(*copied(arguments)))

    def _run(self, program: Function, arguments: Any) -> tuple[Outcome, BaseException | None]:
        """Return the outcome, and any error that came by accident and not from a `raise`."""
        if (key := (program, packed(arguments))) not in self._outcomes:
            if len(self._outcomes) > MOST_REMEMBERED:
                self._outcomes.clear()
            if self._is_direct(arguments):
                outcome, accident = self._called(program, arguments)
            else:
                outcome, accident = self._subject_of(program).run(case_of(arguments)), None
            edges = (each.run(case_of(arguments)) for each in self._nudged if program is self.model and not accident)
            others = tuple(each for each in edges if _all_seen(each) != _all_seen(outcome))
            if others or outcome.problem or outcome.earlier:  # only for speed
                outcome = self._with_errors_named(outcome._replace(edges=others))
            self._outcomes[key] = outcome, accident
        return self._outcomes[key]

    def _with_errors_named(self, outcome: Outcome) -> Outcome:
        if outcome.problem and outcome.problem.own:
            outcome = outcome._replace(problem=self._as_asked(outcome.problem))
        earlier, edges = (tuple(map(self._with_errors_named, each)) for each in (outcome.earlier, outcome.edges))
        return outcome._replace(earlier=earlier, edges=edges)

    def _called(self, program: Function, arguments: Arguments) -> tuple[Outcome, BaseException | None]:
        own, value, problem, accident = copied(arguments), None, None, None
        with self.workshop.open() as printed:
            try:
                value = plain(program(*own))
            except (Exception, Endless) as error:
                problem = (
                    Problem(ENDLESS) if isinstance(error, Endless) else Problem(kind_of(error), own=own_name_of(error))
                )
                accident = None if self._is_meant(error) else error
        screen = printed.getvalue()[:MOST_PRINTED]
        return Outcome((screen,), False, problem, value, tuple(map(plain, own)), self.workshop.files_left()), accident

    def _is_direct(self, case: object) -> bool:
        return self._calls_directly and type(case) is tuple

    def _is_meant(self, error: BaseException) -> bool:
        traceback = error.__traceback__
        while traceback and traceback.tb_next:
            traceback = traceback.tb_next
        assert traceback
        code = traceback.tb_frame.f_code
        is_raised = dis.opname[code.co_code[traceback.tb_lasti]] in ("RAISE_VARARGS", "RERAISE")
        is_authors = self.workshop.file in ("", code.co_filename) or code.co_filename.startswith("assignments/")
        return is_raised and is_authors and not isinstance(error, AssertionError)


class Imitation(Subject):
    """A subject that answers a call as one of the author's own programs does."""

    def __init__(self, oracle: Oracle, program: Function) -> None:
        self._oracle, self._program = oracle, program

    def run(self, case: Case) -> Outcome:
        if case.ends_input:
            files = {name: content.decode() for name, content in case.files}
            return self._oracle.outcome(self._program, Run(*case.typed or (), argv=case.argv, files=files))
        last = case.statements[-1]
        return self._oracle.outcome(
            self._program, "\n".join(map(str, case.statements)) if isinstance(last, str) else tuple(last)
        )


def Run(*typed: object, argv: Iterable[object] = (), files: Mapping[str, str] = {}) -> dict[str, Any]:
    """One run of a script: the lines typed, the arguments after its name, and the text of the files that it finds."""
    if isinstance(argv, str) or not all(type(part) is str for pair in files.items() for part in pair):
        raise TypeError('write a run as Run("typed line", argv=["a.csv"], files={"a.csv": "its text"})')
    return {"typed": list(map(str, typed)), "argv": list(map(str, argv)), "files": dict(files)}


def case_of(yielded: Any) -> Case:
    """Return the case for what an author yields: a call's arguments, a string of statements, or a Run."""
    if isinstance(yielded, str):
        return Case(statements_of(yielded))
    if isinstance(yielded, dict):
        files = tuple((name, text.encode()) for name, text in yielded["files"].items())
        return Case(((),), tuple(yielded["typed"]), None, tuple(yielded["argv"]), files, ends_input=True)
    return Case.call(yielded)


def files_written(yielded: Any, outcome: Outcome) -> list[str]:
    """Return the names of the files that a run left, but for those that it was given and did not change."""
    written = (each for each in outcome.files if each not in case_of(yielded).files)
    return [name for name, content in written if is_comparable(name, content)]


def _all_seen(outcome: Outcome) -> str:
    steps = (*outcome.earlier, outcome)
    return written([(each.screens, each.value, each.arguments, each.files, each.figures) for each in steps])


def _accident_in(outcome: Outcome) -> str:
    """Return an error that no author means a case to end in."""
    problems = (each.problem for each in (*outcome.earlier, outcome) if each.problem)
    return next((f"{each.kind} {each.detail}".strip() for each in problems if each.kind in ACCIDENTS), "")
