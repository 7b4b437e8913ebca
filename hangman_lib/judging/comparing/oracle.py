"""Where a task's cases and expected answers come from: the author's live code, or a record of what it did."""

import dis
import pickle
from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any, NamedTuple

from hangman_lib.judging.criteria import Function
from hangman_lib.judging.workshop import Endless, Workshop
from hangman_lib.running.cases import MOST_PRINTED, Arguments, Case, Outcome, Subject
from hangman_lib.source.problems import ENDLESS, Problem, kind_of
from hangman_lib.values import copied, packed, plain, shown
from hangman_lib.wording import shortened

MOST_REMEMBERED = 20_000


class CaseSet(NamedTuple):
    """One criterion's cases. `about(*arguments)` is true of a call that has the feature which they were made to try."""

    cases: Callable[[Random], Iterable[Arguments]]
    same: Callable[[Any, Any], bool]
    about: Callable[..., object] | None
    is_loose: bool
    approach: str
    is_basic: bool


class Oracle:
    """Runs the author's code. Where students do not get that, an AnswerKey takes its place."""

    spares: Sequence[Arguments] = ()  # small calls to show in place of a case, where none can be made by shrinking

    def __init__(self, model: Function, workshop: Workshop) -> None:
        self.model, self.workshop = model, workshop
        self._outcomes: dict[tuple[Function, bytes], tuple[Outcome, BaseException | None]] = {}

    def cases(self, case_set: CaseSet, random: Random) -> list[Arguments]:
        with self.workshop.open():
            # Copied as they come, since a generator may go on to change what it yielded.
            cases = [_copy_or_none(case) for case in case_set.cases(random) or ()]
        line, name = case_set.cases.__code__.co_firstlineno, case_set.cases.__name__
        if not cases or not all(type(case) is tuple for case in cases):
            trouble = f"`{name}` must yield a tuple of plain values for each call, as in `yield (3,)`."
            raise self.workshop.at(line, trouble)
        for case in cases:
            if accident := self._run(self.model, case)[1]:
                written = shortened(shown(case))
                if not self.workshop.line_of(accident):
                    raise self.workshop.at(line, f"The case {written} does not fit the model: {accident}.")
                advice = "Leave that case out, or use `raise` if learners are to raise an error too."
                advice = "This cell cannot see the lesson's cells." if isinstance(accident, NameError) else advice
                raise self.workshop.fault(accident, f"The model fails on the case {written}. {advice}")
        return cases

    def outcome(self, program: Function, arguments: Arguments) -> Outcome:
        """Return what the model, or a known mistake, does on a call that it `knows`."""
        return self._run(program, arguments)[0]

    def knows(self, arguments: Arguments) -> bool:
        return not self._run(self.model, arguments)[1]

    def is_about(self, case_set: CaseSet, arguments: Arguments) -> bool:
        return bool(case_set.about and case_set.about(*copied(arguments)))

    def _run(self, program: Function, arguments: Arguments) -> tuple[Outcome, BaseException | None]:
        """Return the outcome, and any error that came by accident and not from a `raise`."""
        if (key := (program, packed(arguments))) not in self._outcomes:
            if len(self._outcomes) > MOST_REMEMBERED:
                self._outcomes.clear()
            own, value, problem, accident = copied(arguments), None, None, None
            with self.workshop.open() as printed:
                try:
                    value = plain(program(*own))
                except (Exception, Endless) as error:
                    problem = Problem(ENDLESS if isinstance(error, Endless) else kind_of(error))
                    accident = None if self._is_meant(error) else error
            screen = printed.getvalue()[:MOST_PRINTED]
            self._outcomes[key] = Outcome((screen,), False, problem, value, tuple(map(plain, own))), accident
        return self._outcomes[key]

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
        return self._oracle.outcome(self._program, tuple(case.statements[-1]))


def _copy_or_none(case: Any) -> Any:
    try:
        return copied(case)
    except (pickle.PicklingError, TypeError, AttributeError):
        return None
