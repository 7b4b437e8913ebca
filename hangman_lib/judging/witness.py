"""Stands between the criteria and a subject, and remembers what it saw."""

from collections.abc import Iterator, Sequence

from hangman_lib.running.cases import Case, Inputs, NoMarks, Outcome, Subject
from hangman_lib.source.problems import DELEGATED, HOPELESS


class Witness(Subject):
    """Plays no game whose outcome is known, and ends the judging if the code delegates, or wastes memory or time."""

    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        self._games: dict[Case, Outcome] = {}
        self._begun: dict[tuple[object, Inputs], Outcome] = {}  # a game, by its statements and each of its beginnings
        self.lacked: tuple[str, ...] = ()

    def run(self, case: Case) -> Outcome:
        if case.typed is None:
            return self._noted(self._subject.run(case))
        if not (outcome := self._games.get(case)):
            outcome = self._games[case] = self._played(case, case.typed)
        return outcome

    def run_each(self, cases: Sequence[Case]) -> Iterator[Outcome]:
        return map(self._noted, self._subject.run_each(cases))

    def _played(self, case: Case, typed: Inputs) -> Outcome:
        """Every replay is the same game, so a longer one tells how it begins."""
        is_plain = len(case.statements) == 1 and not any(case[2:])
        if longer := is_plain and self._begun.get((case.statements, typed)):
            goes_on = len(longer.screens) > len(typed) + 1
            return Outcome(longer.screens[: len(typed) + 1], waiting=True, lacked=longer.lacked) if goes_on else longer
        outcome = self._noted(self._subject.run(case))
        if is_plain and not outcome.files:
            self._begun.update({(case.statements, typed[:turn]): outcome for turn in range(len(outcome.screens))})
        return outcome

    def _noted(self, outcome: Outcome) -> Outcome:
        self.lacked, problem = outcome.lacked, outcome.problem
        if problem and (problem.kind in (DELEGATED, "MemoryError") or problem.detail == HOPELESS):
            raise NoMarks(problem)
        return outcome
