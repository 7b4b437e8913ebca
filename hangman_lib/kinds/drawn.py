"""What the kinds have in common that are judged by what they draw."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any, Self

from hangman_lib.judging.comparing.caller import Caller, Spec
from hangman_lib.judging.comparing.oracle import CaseSet
from hangman_lib.judging.comparing.trials import DRAWN, PRINTED, RETURNED
from hangman_lib.judging.drawn.viewer import Eye, Viewer
from hangman_lib.judging.task import Task
from hangman_lib.kinds.function import FunctionTask
from hangman_lib.kinds.printing import Printing
from hangman_lib.language import sentences
from hangman_lib.running.cases import Arguments, Outcome, Subject
from hangman_lib.values import is_known

ASKS_TO_PRINT = r"\b(print|say|tell|imprim|diga)"


class DrawnTask(FunctionTask):
    """A plain value that the model returns counts too, and so does what it prints, if the lesson asks for that."""

    try_out = None
    calls_directly = False
    is_watched = True

    @cached_property
    def eye(self) -> Eye[Any]:
        raise NotImplementedError

    @cached_property
    def outcomes(self) -> list[Outcome]:
        """The model's, on the visible cases."""
        return [self.oracle.outcome(self.model, case) for case in self.visible_cases]

    def prove(self, twin: Self, seed: str) -> None:
        if not any(map(self.eye.figures_in, self.outcomes)):
            raise self.workshop.about(self.model, "The model draws nothing.")
        super().prove(twin, seed)

    @cached_property
    def printing(self) -> Printing | None:
        return super().printing if PRINTED in self._spec.aspects else None

    def told(self) -> list[str]:
        return [*self._marked(), *(self.printing.told() if self.printing else ()), *Task.told(self)]

    def proof_summary(self) -> str:
        printed = self.printing.summary if self.printing else ""
        return sentences(f"It is judged by {self._judged_by()}.", *self._marked(), printed)

    def _marked(self) -> Iterable[str]:
        """Return what counts in a figure, as sentences for students."""
        raise NotImplementedError

    def _models_aspects(self) -> list[str]:
        values = [each.value for each in self.outcomes]
        returns = any(each is not None for each in values) and is_known(values)
        prints = self.brief.asks(ASKS_TO_PRINT) and any("".join(each.screens).strip() for each in self.outcomes)
        return [DRAWN, *[RETURNED] * returns, *[PRINTED] * prints]

    def _caller(self, spec: Spec, cases: Mapping[CaseSet, list[Arguments]], subject: Subject) -> Caller:
        viewer = Viewer(spec, cases, subject)
        viewer.eye = self.eye
        if self.printing:
            viewer.prints, viewer.scheme_of = True, self.printing.scheme_of
        return viewer
