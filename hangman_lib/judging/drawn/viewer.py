"""The examiner of code that draws. It shows the learner their own picture beside the expected one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from hangman_lib.judging.comparing.caller import Caller
from hangman_lib.judging.comparing.diagnosis import PRINTS, Diagnosis, known_mistake, only_prints
from hangman_lib.judging.comparing.oracle import case_of
from hangman_lib.judging.comparing.runs import other_course, shown_run
from hangman_lib.judging.comparing.sessions import fault_in_session
from hangman_lib.judging.comparing.trials import PRINTED, RETURNED, Same, Trial, Unsaid, written_call
from hangman_lib.judging.scripts.runner import Runner
from hangman_lib.language import N_, tr
from hangman_lib.reporting.pictures import pictures_html
from hangman_lib.reporting.results import CallExample, Finding
from hangman_lib.running.cases import Outcome
from hangman_lib.running.world.libraries.charts import Chart, Drawing
from hangman_lib.values import is_known, shown

# Translators: stands between a call and what it plotted.
DREW = N_("drew")
Figure = TypeVar("Figure", Chart, Drawing)


class Difference(NamedTuple):
    """`got` and `expected` are the parts that differ, as a learner reads them."""

    message: str
    got: str = ""
    expected: str = ""


class Eye(ABC, Generic[Figure]):
    """Knows one sort of figure, and what a task marks in it."""

    kind: type[Figure]

    @abstractmethod
    def difference(self, got: Outcome, expected: Outcome) -> Difference | None:
        """Return the first thing that is wrong in what a run drew."""

    @abstractmethod
    def picture_of(self, expected: Figure) -> bytes:
        """Draw the model's figure from its plain data."""

    @abstractmethod
    def heading(self) -> str:
        """Return what stands above the learner's picture."""

    def figures_in(self, outcome: Outcome) -> list[Figure]:
        figures = []
        for each in outcome.figures:
            with suppress(ValueError, TypeError):  # it is of the other sort, or made up
                figures.append(self.kind.of(each))
        return figures


class Viewer(Runner):
    """What is printed counts too, if `prints`. Then it has to be given a `scheme_of`."""

    eye: Eye[Any]
    prints = False

    @cached_property
    def diagnosis(self) -> Diagnosis:
        spec = self.spec
        return Diagnosis(named := known_mistake(self.all_trials, spec.mistakes, spec.same, spec.oracle), bool(named))

    def smallest(self, trials: Iterable[Trial], is_wrong: Callable[[Trial], bool], rule: object = None) -> Trial | None:
        """A case on which something is drawn tells more."""
        wrong = list(filter(is_wrong, trials))
        drawn = [each for each in wrong if each.got.figures and not each.got.problem]
        return min(drawn or wrong, key=lambda each: len(shown(each.arguments)), default=None)

    def finding(self, trial: Trial, diagnosis: str) -> Finding:
        """A picture takes longer to make than a verdict, so the one case that is shown is run again for it."""
        finding = Caller.finding(self, trial, diagnosis)
        if trial.got.problem or not self._difference(trial):
            return finding
        eye, again = self.eye, self.subject.run(case_of(trial.arguments)._replace(with_pictures=True))
        own = [each.picture for each in eye.figures_in(again) if each.picture]
        expected = list(filter(None, map(eye.picture_of, eye.figures_in(trial.expected)[:4])))
        return finding._replace(picture=pictures_html(own, expected, eye.heading()))

    def _judge_of(self, case: object) -> Callable[[Trial, Same], Finding | None]:
        return self._fault

    def _fault(self, trial: Trial, same: Same) -> Finding | None:
        case = trial.arguments
        if finding := self._fault_in_its_course(trial, same):
            return finding
        if not (found := self._difference(trial)):
            return self._fault_in_its_value(trial, same) or self._fault_in_its_text(trial)
        if isinstance(case, dict) and any(case.values()):
            return shown_run(found.message, trial)._replace(other_games=())
        call = case if isinstance(case, str) else "" if isinstance(case, dict) else written_call(self.spec.name, case)
        return Finding(found.message, CallExample(call, found.got, found.expected, DREW) if call else None)

    def _fault_in_its_course(self, trial: Trial, same: Same) -> Finding | None:
        if isinstance(trial.arguments, str):
            return fault_in_session(trial, same)
        if isinstance(trial.arguments, dict):
            return other_course(trial, has_status=False, wants_a_message=False)
        return self._as_a_call(trial) if trial.errors[0] != trial.errors[1] else None

    def _fault_in_its_value(self, trial: Trial, same: Same) -> Finding | None:
        is_marked = type(trial.arguments) is tuple and RETURNED in self.spec.aspects and is_known(trial.expected.value)
        return (
            self._as_a_call(trial)
            if is_marked and not trial._replace(judge=None, aspects=[RETURNED]).is_right(same)
            else None
        )

    def _fault_in_its_text(self, trial: Trial) -> Finding | None:
        if not (unsaid := self._unsaid(trial)):
            return None
        if isinstance(trial.arguments, dict):
            return shown_run(unsaid.message, trial, unsaid.turn)
        return Finding(unsaid.message, self.example(trial._replace(judge=None, aspects=[PRINTED])))

    def _unsaid(self, trial: Trial) -> Unsaid | None:
        return super()._unsaid(trial) if self.prints else None

    @cached_property
    def _differences(self) -> dict[tuple[int, int], tuple[Trial, Difference | None]]:
        return {}

    def _as_a_call(self, trial: Trial) -> Finding:
        advice = tr(PRINTS) if only_prints(trial.got) and trial.expected.value is not None else ""
        finding = Caller.finding(self, trial._replace(judge=None, aspects=[RETURNED]), advice)
        example = CallExample(written_call(self.spec.name, trial.arguments))
        is_about_a_value = trial.expected.problem or RETURNED in self.spec.aspects
        return finding if is_about_a_value else finding._replace(example=example)

    def _difference(self, trial: Trial) -> Difference | None:
        """The trial is kept too, so that its ids stay its own."""
        if (key := (id(trial.got), id(trial.expected))) not in self._differences:
            outcomes: Sequence[Outcome] = (trial.expected, *trial.expected.edges)
            found = [self.eye.difference(trial.got, each) for each in outcomes]
            self._differences[key] = trial, found[0] if all(found) else None
        return self._differences[key][1]
