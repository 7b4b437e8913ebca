"""Runs cases so that code which is too slow for the large ones still earns the marks for the others."""

from collections.abc import Callable, Iterator, Sequence

from hangman_lib.running.cases import Case, NoMarks, Outcome, Subject
from hangman_lib.running.sizes import LARGE, is_large, items_in, size_of
from hangman_lib.source.problems import ENDLESS, HOPELESS, STUCK, TIMED_OUT, UNTRIED, Problem
from hangman_lib.values import plain

MOST_STARTS = 8


def stop_in(outcome: Outcome) -> Problem | None:
    """Return where the run was first stopped for taking too many steps or too long."""
    problems = (each.problem for each in (*outcome.earlier, outcome))
    return next((each for each in problems if each and each.kind == ENDLESS), None)


class Pacer(Subject):
    """Whichever limit a large case meets, its outcome is that it was stopped, and the judging goes on.

    `start` gives a fresh subject. One that has been stopped allows fewer steps, or has been killed.
    """

    def __init__(self, start: Callable[[], Subject]) -> None:
        self._start, self._subject, self._starts = start, start(), 1
        self._finished: list[Case] = []
        self._last_stop: Problem | None = None
        self._is_spent = False

    def run(self, case: Case) -> Outcome:
        if case.typed is not None and not case.ends_input:  # a game, which has no size
            return self._subject.run(case)
        if self._is_spent or (self._last_stop and is_large(case)):
            self._start_afresh()
        try:
            return self._noted(case, self._subject.run(case))
        except NoMarks as reason:
            if not self._may_be_for_size(reason.problem, [case]):
                raise
            self._is_spent = True
            return _stopped(case, reason.problem._replace(detail=""))

    def run_each(self, cases: Sequence[Case]) -> Iterator[Outcome]:
        stop = self._last_stop
        if self._is_spent or (stop and (stop.detail != STUCK or any(map(is_large, cases)))):
            self._start_afresh()
        outcomes: list[Outcome] = []
        if all(items_in(case) < LARGE for case in cases):
            try:
                for case, outcome in zip(cases, self._subject.run_each(cases), strict=True):
                    outcomes.append(self._noted(case, outcome))
            except NoMarks as reason:
                if not self._may_be_for_size(reason.problem, cases[len(outcomes) :]):
                    raise
                self._is_spent = True
        return iter([*outcomes, *self._smallest_first(cases[len(outcomes) :])])

    def _smallest_first(self, cases: Sequence[Case]) -> list[Outcome]:
        """Once a case has proved too large, no time is spent on the larger ones."""
        outcomes: dict[int, Outcome] = {}
        too_large: Problem | None = None
        for place, case in sorted(enumerate(cases), key=lambda each: size_of(each[1])):
            outcomes[place] = _stopped(case, too_large._replace(detail=UNTRIED)) if too_large else self.run(case)
            if (stop := stop_in(outcomes[place])) and (self._is_spent or is_large(case)):
                too_large = stop
        return [outcomes[place] for place in range(len(cases))]

    def _noted(self, case: Case, outcome: Outcome) -> Outcome:
        if (problem := outcome.problem) and (problem.kind == "MemoryError" or problem.detail == HOPELESS):
            raise NoMarks(problem)
        if stop := stop_in(outcome):
            self._last_stop = stop
        elif not problem:
            self._finished.append(case)
        return outcome

    def _may_be_for_size(self, problem: Problem, cases: Sequence[Case]) -> bool:
        if self._starts >= MOST_STARTS or problem.kind not in (ENDLESS, TIMED_OUT, "MemoryError"):
            return False
        size = max(map(size_of, cases))
        return size >= LARGE or (problem.kind == ENDLESS and any(2 * size_of(each) <= size for each in self._finished))

    def _start_afresh(self) -> None:
        if self._is_spent or self._starts < MOST_STARTS:
            self._subject, self._starts = self._start(), self._starts + 1
            self._last_stop, self._is_spent = None, False


def _stopped(case: Case, problem: Problem) -> Outcome:
    call = case.statements[-1]
    arguments = () if isinstance(call, str) else tuple(map(plain, call))
    return Outcome(("",), problem=problem._replace(kind=ENDLESS), arguments=arguments)
