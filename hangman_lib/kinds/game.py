"""A game that is called with its secret, and played by an examiner of the author's own."""

from collections.abc import Collection
from typing import Any

from hangman_lib.judging.answer import Answer, Setup, Way
from hangman_lib.judging.doubts import with_doubt
from hangman_lib.judging.judge import judge_program, misplaced_answer
from hangman_lib.judging.playing.search import Attempt, Candidates, InteractiveTask
from hangman_lib.judging.playing.steering import Probe, Steering
from hangman_lib.language import N_, sentences, tr
from hangman_lib.reporting.results import Finding, GameExample, Report
from hangman_lib.running.cases import Case, Planted, Sighting, Subject
from hangman_lib.running.world.blanks import WINDOWS_AND_PAGES
from hangman_lib.source.code import Code
from hangman_lib.source.problems import OWN_SECRET, Problem
from hangman_lib.source.program import STAND_INS
from hangman_lib.source.shapes import Shape, shapes_in
from hangman_lib.source.statements import Kind

HARDLY_PLAYED = 0.2  # of the points
FEWEST_LINES = 12  # of code that may be a game, though nothing else says so

# Each message twice: for a secret that is a word, and for any other.
ASKS = (
    N_(
        "Your game asks for its own word on the line below. "
        "The judge put in a word there, and so could check the other rules."
    ),
    N_(
        "Your game asks for its own secret on the line below. "
        "The judge put in a secret there, and so could check the other rules."
    ),
)
PICKS = (
    N_(
        "Your game picks its own word on the line below. "
        "The judge put in a word there, and so could check the other rules."
    ),
    N_(
        "Your game picks its own secret on the line below. "
        "The judge put in a secret there, and so could check the other rules."
    ),
)
USE_THE_ARGUMENT = (
    N_(
        "Play with the argument `{name}`, and take the choice of a word out of the function. "
        "Whoever calls it then passes one in, as in `{call}`."
    ),
    N_(
        "Play with the argument `{name}`, and take the choice of a secret out of the function. "
        "Whoever calls it then passes one in, as in `{call}`."
    ),
)
UNPLAYED = (
    N_(
        "Your game could not be played. Put it in `{heading}`, play with the word that is passed in, "
        "ask with `input`, and answer with `print`."
    ),
    N_(
        "Your game could not be played. Put it in `{heading}`, play with the secret that is passed in, "
        "ask with `input`, and answer with `print`."
    ),
)


class GameTask(InteractiveTask):
    """The model's first parameter is the secret, and the first criterion must be that the game plays it.

    A game under another name loses nothing. One that finds its own secret fails that criterion alone.
    """

    probe: Probe

    def __init__(self, *arguments: Any, probe: Probe, stand_ins: Collection[str] = STAND_INS, **options: Any) -> None:
        super().__init__(*arguments, probe=probe, stand_ins=stand_ins, **options)
        self._heading = f"def {self.name}({', '.join(self.parameters)}):"

    def shapes_in(self, code: Code, others: set[str]) -> list[Shape]:
        return shapes_in(code, self.parameters, self.names, others)

    def is_attempted_in(self, code: Code, setup: Setup) -> bool:
        return super().is_attempted_in(code, setup) or bool(self.shapes_in(code, setup.others()))

    def examiner_for(self, subject: Subject, seed: str, way: Way) -> Any:
        return super().examiner_for(Planted(subject, way.plant) if way.plant else subject, seed, way)

    def played(self, subject: Subject, seed: str, attempt: Attempt) -> tuple[Report, Way] | None:
        steering = Steering(subject, self.probe, attempt.is_given)
        ways = steering.ways(most_an_opening=1)
        if not (first := next(ways, None)):
            return None
        if not first.plant:
            return self._with_the_name(self.examine(subject, seed), attempt.shape.name), Way()
        # The examiner tries each opening, so one plant has to serve them all.
        alike = [each.plant for each in (first, *ways) if each.plant and each.plant.capitals == first.plant.capitals]
        sites, turns = frozenset().union(*(each.sites for each in alike)), max(each.turns for each in alike)
        way, where = Way(first.plant._replace(sites=sites, turns=turns)), steering.sightings[first.plant]
        report = self.verdict(self.examiner_for(subject, seed, way))
        if report.results[0].state != "passed":
            return None
        if not where.typed and any(self._breaks_on_ours_alone(subject, each.finding) for each in report.failures):
            report = with_doubt(report, tr("The game broke on a secret that is not one of its own."))
        elif report.points < report.max_points * HARDLY_PLAYED:
            report = with_doubt(report, tr("The judge may have put its secret in the wrong place."))
        if attempt.passes_it_to:
            return self._with_the_name(report, attempt.passes_it_to), way
        return self._with_own_secret(report, attempt.shape, where), way

    def unplayed(self, setup: Setup, found: Candidates, named: Answer, best: Answer | None) -> Answer:
        codes, all_shapes, shapes, is_named = found
        if is_named and all_shapes and not shapes:
            cause = tr(
                "`{name}` never asks for input, and was judged in place of another game in this work.", name=self.name
            )
            return named._replace(report=with_doubt(named.report, cause))
        if is_named and (not shapes or any(map(self.is_plain_call, shapes))):
            is_unsteered = _asked_in_vain(named.report) and not self.is_given_its_secret(setup, shapes)
            return named._replace(report=self._unsteered(named.report)) if is_unsteered else named
        for code, answer in self.unparsable(setup, codes):
            if self._is_more_than_practice(answer.text, code):
                return answer
        for shape in sorted(shapes, key=lambda shape: (shape.takes_secret, bool(shape.name))):
            if advice := not shape.name and misplaced_answer(self, shape.code.cells[shape.place], setup):
                return Answer(self.unjudged(Finding(advice)), shape.code.file.name, shape.text, 1)
            if self._is_more_than_practice(shape.own_text, shape.code):
                report = judge_program(self, program := shape.program(setup.supplies, plantable=False), setup)
                report = self._unsteered(report if report.problems else None)
                return Answer(report, shape.code.file.name, shape.text, 1, program)
        for code in codes:
            if _may_be_a_game(code, {*setup.others(), *self.names}):
                return Answer(self._unsteered(None), code.file.name, "\n\n".join(code.file.cells), 1)
        return named

    def _with_own_secret(self, report: Report, shape: Shape, where: Sighting) -> Report:
        """Return `report` with its first rule failed, and the line on which the game gets its secret."""
        message = self._said(ASKS if where.typed else PICKS)
        has_the_heading = shape.name in self.names and shape.takes_secret
        advice = sentences(
            "" if has_the_heading else tr("Put the game in `{heading}`.", heading=self._heading),
            self._said(USE_THE_ARGUMENT, name=self.parameters[0], call=f"{self.name}({self.probe.arguments[0]!r})"),
        )
        finding = Finding(message, None, Problem(OWN_SECRET, "", where.line, where.code), advice)
        return report._replace(results=(self.criteria[0].result("failed", finding), *report.results[1:]))

    def _with_the_name(self, report: Report, name: str) -> Report:
        if name in self.names:
            remark = tr(
                "Your game has another heading. "
                "That costs no points, but other code will look for `{heading}`, so give it that one.",
                heading=self._heading,
            )
        else:
            remark = tr(
                "Your game is called `{name}`. "
                "That costs no points, but other code will look for `{heading}`, so give it that name.",
                name=name,
                heading=self._heading,
            )
        return report._replace(remarks=(remark, *report.remarks))

    def _unsteered(self, report: Report | None) -> Report:
        """Return `report`, or with none the advice on how to be playable, under a doubt."""
        report = report or self.unjudged(Finding(self._said(UNPLAYED, heading=self._heading)))
        cause = tr("The judge found no way to give this game its secret and play it.")
        return report if report.doubt else with_doubt(report, cause)

    def _said(self, messages: tuple[str, str], **blanks: object) -> str:
        of_a_word, of_any_other = messages
        return tr(of_a_word if self.probe.secret == "word" else of_any_other, **blanks)

    def _breaks_on_ours_alone(self, subject: Subject, finding: Finding | None) -> bool:
        match finding:
            case Finding(example=GameExample(inputs=inputs), problem=Problem("IndexError" | "KeyError") as problem):
                return subject.run(Case.game(self.probe.arguments, inputs)).problem != problem
        return False

    def _is_more_than_practice(self, text: str, code: Code) -> bool:
        """Beside the untouched stub, a few lines that ask for input are only a learner's try-out."""
        return not code.has(set(self.names), Kind.STUB) or text.count("\n") >= FEWEST_LINES


def _may_be_a_game(code: Code, task_names: set[str]) -> bool:
    """True for a program with windows, or a file of some length that has nothing to do with the lessons."""
    packages = {name.partition(".")[0] for statement in code.statements for name in statement.imports}
    is_a_lesson = any(each.kind is Kind.LIBRARY or each.binds & task_names for each in code.statements)
    lines = sum(len(each.lines) for each in code.statements if each.kind in (Kind.DEFINITION, Kind.OTHER))
    return lines >= FEWEST_LINES and bool(packages & WINDOWS_AND_PAGES or not is_a_lesson)


def _asked_in_vain(report: Report) -> bool:
    """True if the first rule failed on a game that took a move, and did not break."""
    finding = report.results[0].finding
    return bool(finding and not finding.problem and getattr(finding.example, "inputs", ()))
