"""Judges a game that is not simply the task's function: it has another name or shape, or finds its own secret."""

import inspect
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from hangman_lib.judging.doubts import with_doubt
from hangman_lib.judging.judge import StartSubject, judge_program, no_marks, unjudged
from hangman_lib.judging.planting import Planted, find_plant, takes_the_secret
from hangman_lib.judging.task import Assignment, Probe, Task, result_of
from hangman_lib.reporting.results import Finding, GameExample, Report
from hangman_lib.running.blanks import WINDOWS_AND_PAGES
from hangman_lib.running.code import Code
from hangman_lib.running.evidence import OWN_SECRET, NoMarks, Plant, Problem, Sighting, Subject
from hangman_lib.running.shapes import Shape, shapes_in
from hangman_lib.running.statements import Kind
from hangman_lib.running.subject import Program

CLEARLY_PLAYED = 0.75  # of the points; a game that takes one letter of the word for its secret earns over half
HARDLY_PLAYED = 0.2
MOST_SHAPES = 12
FEWEST_LINES = 12  # of a file that may be a game, though it never asks for input


@dataclass(frozen=True)
class Answer:
    """The verdict on a task, and the code that it was given for. `versions` counts the files that attempt it."""

    report: Report
    file: str = ""
    text: str = ""
    versions: int = 0
    program: Program | None = None
    plant: Plant | None = None


def shapes_for(assignment: Assignment, task: Task[Any], code: Code) -> list[Shape]:
    taken = {*assignment.games, *(name for other in assignment.tasks for name in other.names)} - set(task.names)
    return shapes_in(code, len(task.probe.arguments), task.names, taken) if task.probe else []


def after_search(
    assignment: Assignment, task: Task[Any], codes: Sequence[Code], plain: Answer, seed: str, start: StartSubject
) -> Answer:
    """Return `plain`, the answer that goes by the task's name, unless a game fares better in another shape."""
    report = plain.report
    if not task.probe or report.points >= report.max_points * CLEARLY_PLAYED or (report.attempted and report.notice):
        return plain
    shapes = [shape for code in codes for shape in shapes_for(assignment, task, code)]
    definitions = (each for code in codes for each in code.statements if each.kind is Kind.DEFINITION)
    is_named = report.attempted and any(definition.binds & set(task.names) for definition in definitions)
    if is_named:  # it wins over any other game, but may need its caller
        shapes = [shape for shape in shapes if shape.reach & set(task.names)]
    search = _Search(assignment, task, task.probe, seed, start)
    if report.points and (not shapes or search.is_played_as_named(shapes[0])):
        return plain
    best = max([plain, *search.answers(shapes[:MOST_SHAPES])], key=lambda answer: answer.report.points)
    if best.report.points:
        return best
    if is_named and (not shapes or any(shape.name in task.names and shape.takes_arguments for shape in shapes)):
        return search.doubted(plain) if _asked_in_vain(report) else plain
    return search.unplayed(shapes, codes) or plain


@dataclass(frozen=True)
class _Search:
    assignment: Assignment
    task: Task[Any]
    probe: Probe
    seed: str
    start: StartSubject

    def answers(self, shapes: Sequence[Shape]) -> Iterator[Answer]:
        """Yield the verdict on each shape that can be played, passing over those that are parts of another."""
        given: list[Shape] = []
        for shape in shapes:
            is_new = shape.name not in self.task.names or "." in shape.start
            if shape.takes_arguments and is_new and not any(shape.reach <= other.reach for other in given):
                answer = self._as_given(shape)
                if answer.report.points:
                    given.append(shape)
                    yield answer
                if answer.report.passed:
                    return
        planted: list[Shape] = []
        for shape in sorted(shapes, key=self._likeliest_to_draw):
            if shape not in given and not any(self._is_covered(shape, other) for other in planted):
                answer = self._as_planted(
                    shape, passes_it_to=next((other.name for other in given if other.name in shape.reach), "")
                )
                if answer.report.points:
                    planted.append(shape)
                    yield answer

    def is_played_as_named(self, shape: Shape) -> bool:
        program = shape.program(self.assignment.helpers_of(self.task), plantable=False)._replace(prefer_lent=True)
        with suppress(NoMarks):
            return shape.name in self.task.names and takes_the_secret(self.start(program), self.probe)
        return False

    def unplayed(self, shapes: Sequence[Shape], codes: Sequence[Code]) -> Answer | None:
        """Return the verdict on what looks like a game but could not be played, if there is such code."""
        for code in codes:
            for statement in code.statements:
                if statement.problem and "input(" in statement.cell and not self._is_another_tasks(statement.binds):
                    return Answer(no_marks(self.task, statement.problem), code.file.name, statement.cell, 1)
        if shapes:
            shape = min(shapes, key=lambda shape: (shape.takes_arguments, bool(shape.name)))
            program = shape.program(self.assignment.helpers_of(self.task), plantable=False)
            report = judge_program(self.task, program, self.seed, self.start)
            if any(each.finding and each.finding.problem for each in report.failures):
                return self.doubted(self._answer(report, shape, program))
            return self.doubted(self._answer(unjudged(self.task, Finding(self._how_to_reshape())), shape, program))
        for code in filter(self._may_be_a_game, codes):
            text = "\n\n".join(code.file.cells)
            return self.doubted(Answer(unjudged(self.task, Finding(self._how_to_reshape())), code.file.name, text, 1))
        return None

    def doubted(self, answer: Answer) -> Answer:
        cause = f"The judge found no way to give this game its {self.probe.secret} and play it."
        return answer if answer.report.doubt else replace(answer, report=with_doubt(answer.report, cause))

    def _as_given(self, shape: Shape) -> Answer:
        def examine(subject: Subject) -> Report | None:
            return self.task.examine(subject, self.seed) if takes_the_secret(subject, self.probe) else None

        program = shape.program(self.assignment.helpers_of(self.task), plantable=False)
        report = judge_program(self.task, program, self.seed, self.start, examine)
        return self._answer(self._with_the_name(report, shape.name), shape, program)

    def _as_planted(self, shape: Shape, passes_it_to: str) -> Answer:
        """`passes_it_to` names the function, if any, that the shape hands its secret to and that takes ours as well."""
        plants: list[Plant] = []

        def examine(subject: Subject) -> Report | None:
            if not (found := find_plant(subject, self.probe)):
                return None
            plants.append(found[0])
            report = self.task.examine(Planted(subject, found[0]), self.seed)
            if not found[1].typed and any(
                self._breaks_on_ours_alone(subject, each.finding) for each in report.failures
            ):
                report = with_doubt(report, f"The game broke on a {self.probe.secret} that is not one of its own.")
            elif report.points < report.max_points * HARDLY_PLAYED:
                report = with_doubt(report, f"The judge may have put its {self.probe.secret} in the wrong place.")
            if passes_it_to:
                return self._with_the_name(report, passes_it_to)
            return self._with_own_secret(report, shape, found[1]) if report.results[0].state == "passed" else None

        program = shape.program(self.assignment.helpers_of(self.task), plantable=True)
        report = judge_program(self.task, program, self.seed, self.start, examine)
        return replace(self._answer(report, shape, program), plant=plants[-1] if plants else None)

    def _breaks_on_ours_alone(self, subject: Subject, finding: Finding | None) -> bool:
        if not (finding and finding.problem and isinstance(finding.example, GameExample)):
            return False
        may_be_the_secret = finding.problem.kind in ("IndexError", "KeyError")
        return (
            may_be_the_secret and subject.play(self.probe.arguments, finding.example.inputs).problem != finding.problem
        )

    def _with_own_secret(self, report: Report, shape: Shape, where: Sighting) -> Report:
        secret, parameter = self.probe.secret, next(iter(inspect.signature(self.task.model).parameters))
        message = (
            f"Your game {'asks for' if where.typed else 'picks'} its own {secret} on the line below. "
            f"The judge put in a {secret} there, and so could check the other rules."
        )
        first_step = (
            "" if shape.name in self.task.names and shape.takes_arguments else f"Put the game in `{self._heading()}`. "
        )
        advice = (
            f"{first_step}Play with the argument `{parameter}`, and take the choice of a {secret} out of the function. "
            f"Whoever calls it then passes one in, as in `{self.task.name}({self.probe.arguments[0]!r})`."
        )
        finding = Finding(message, None, Problem(OWN_SECRET, "", where.line, where.code), advice)
        return replace(report, results=(result_of(self.task.criteria[0], "failed", finding), *report.results[1:]))

    def _with_the_name(self, report: Report, name: str) -> Report:
        remark = (
            f"Your game is called `{name}`. That costs no points, but other code will look for it as "
            f"`{self._heading()}`, so give it that name."
        )
        return replace(report, remarks=(remark, *report.remarks))

    def _how_to_reshape(self) -> str:
        return (
            f"Your game could not be played. Put it in `{self._heading()}`, play with the {self.probe.secret} that "
            "is passed in, ask with `input`, and answer with `print`."
        )

    def _heading(self) -> str:
        return f"def {self.task.name}({', '.join(inspect.signature(self.task.model).parameters)}):"

    def _answer(self, report: Report, shape: Shape, program: Program) -> Answer:
        return Answer(report, shape.code.file.name, shape.text, 1, program)

    def _likeliest_to_draw(self, shape: Shape) -> int:
        """The task's own function comes first, and any other that has parameters last."""
        return 0 if not shape.takes_arguments else -1 if shape.name in self.task.names else 1

    def _is_covered(self, shape: Shape, played: Shape) -> bool:
        """A script that has been played covers its file's functions, and a function covers those that it calls."""
        if shape.name:
            return shape.name in played.reach or shape.reach <= played.reach
        return bool(played.name) and played.name in shape.reach

    def _is_another_tasks(self, names: frozenset[str]) -> bool:
        return bool(names & {*self.assignment.games, *(name for task in self.assignment.tasks for name in task.names)})

    def _may_be_a_game(self, code: Code) -> bool:
        """True for a program with windows, or a file of some length that has nothing to do with our lessons."""
        packages = {name.partition(".")[0] for statement in code.statements for name in statement.imports}
        is_a_lesson = any(each.kind is Kind.LIBRARY or self._is_another_tasks(each.binds) for each in code.statements)
        lines = sum(len(each.lines) for each in code.statements if each.kind in (Kind.DEFINITION, Kind.OTHER))
        return lines >= FEWEST_LINES and bool(packages & WINDOWS_AND_PAGES or not is_a_lesson)


def _asked_in_vain(report: Report) -> bool:
    """True if the first rule failed on a game that took a move, and did not break."""
    finding = report.results[0].finding
    return bool(finding and not finding.problem and getattr(finding.example, "inputs", ()))
