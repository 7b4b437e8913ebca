"""Judges a game that is not simply the task's function: it has another name or shape, or finds its own secret."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from hangman_lib.judging.assignment import Assignment
from hangman_lib.judging.doubts import with_doubt
from hangman_lib.judging.judge import Answer, StartSubject, judge_program, misplaced_answer, no_marks, unjudged
from hangman_lib.judging.playing import reshaping
from hangman_lib.judging.playing.planting import find_plant, takes_the_secret
from hangman_lib.judging.playing.program_search import best_program
from hangman_lib.judging.task import Probe, Task
from hangman_lib.kinds.program import ProgramTask
from hangman_lib.reporting.results import Finding, GameExample, Report
from hangman_lib.running.cases import NoMarks, Plant, Planted, Subject
from hangman_lib.running.world.blanks import WINDOWS_AND_PAGES
from hangman_lib.source.code import Code
from hangman_lib.source.program import Program
from hangman_lib.source.shapes import MOST_SHAPES, Shape, shapes_in
from hangman_lib.source.statements import Kind

CLEARLY_PLAYED = 0.75  # of the points; a game that takes one letter of the word for its secret earns over half
HARDLY_PLAYED = 0.2
FEWEST_LINES = 12  # of code that may be a game, though nothing else says so


def shapes_for(assignment: Assignment, task: Task[Any], code: Code) -> list[Shape]:
    return shapes_in(code, task.parameters, task.names, assignment.names - set(task.names)) if task.probe else []


def after_search(
    assignment: Assignment, task: Task[Any], codes: Sequence[Code], plain: Answer, seed: str, start: StartSubject
) -> Answer:
    """Return `plain`, the answer that goes by the task's name, unless a game fares better in another shape."""
    report = plain.report
    if isinstance(task, ProgramTask):
        return (
            plain
            if report.notice and report.notice.problem
            else best_program(assignment, task, codes, seed, start) or plain
        )
    if not task.probe or report.points >= report.max_points * CLEARLY_PLAYED or (report.attempted and report.notice):
        return plain
    search = _Search(assignment, task, task.probe, seed, start)
    all_shapes = [shape for code in codes for shape in shapes_for(assignment, task, code)]
    definitions = (each for code in codes for each in code.statements if each.kind is Kind.DEFINITION)
    is_named = report.attempted and any(definition.binds & set(task.names) for definition in definitions)
    # An attempt at the name wins over any other game, but it may need its caller.
    shapes = [shape for shape in all_shapes if shape.reach & set(task.names) or not is_named]
    as_named = next(filter(search.is_as_named, shapes), None)
    if report.points and (not shapes or (as_named and search.heeds_the_secret(as_named))):
        return plain
    best = max([plain, *search.answers(shapes[:MOST_SHAPES])], key=lambda answer: answer.report.points)
    if best.report.points:
        return best
    if is_named and all_shapes and not shapes:
        cause = f"`{task.name}` never asks for input, and was judged in place of another game in this work."
        return replace(plain, report=with_doubt(report, cause))
    if is_named and (as_named or not shapes):
        is_unsteered = _asked_in_vain(report) and not (as_named and search.heeds_the_secret(as_named))
        return replace(plain, report=reshaping.unsteered(report, task.probe)) if is_unsteered else plain
    return search.unplayed(shapes, codes) or plain


@dataclass(frozen=True)
class _Search:
    assignment: Assignment
    task: Task[Any]
    probe: Probe
    seed: str
    start: StartSubject

    def is_as_named(self, shape: Shape) -> bool:
        """True for the plain call of the task's own function, which has been judged already."""
        return shape.name in self.task.names and shape.is_plain_call

    def heeds_the_secret(self, shape: Shape) -> bool:
        with suppress(NoMarks):
            return takes_the_secret(self.start(self._program(shape)._replace(prefer_lent=True)), self.probe)
        return False

    def answers(self, shapes: Sequence[Shape]) -> Iterator[Answer]:
        """Yield the verdict on each shape that can be played, passing over those that are parts of another."""
        given: list[Shape] = []
        for shape in shapes:
            if shape.takes_secret and not self.is_as_named(shape) and not any(map(shape.is_part_of, given)):
                answer = self._as_given(shape)
                if answer.report.points:
                    given.append(shape)
                    yield answer
                if answer.report.passed:
                    return
        planted: list[Shape] = []
        for shape in sorted(shapes, key=self._likeliest_to_draw):
            if shape not in given and not any(shape.is_part_of(other) or other.is_part_of(shape) for other in planted):
                answer = self._as_planted(shape, next((each.name for each in given if each.name in shape.reach), ""))
                if answer.report.points:
                    planted.append(shape)
                    yield answer

    def unplayed(self, shapes: Sequence[Shape], codes: Sequence[Code]) -> Answer | None:
        """Return the verdict on what looks like a game but could not be played, if there is such code."""
        for code in codes:
            for each in code.statements:
                is_a_game = "input(" in each.cell and self._is_more_than_practice(each.cell, code)
                if each.problem and is_a_game and not each.binds & self.assignment.names:
                    return Answer(no_marks(self.task, each.problem), code.file.name, each.cell, 1)
        unplayable = unjudged(self.task, reshaping.unplayable(self.task, self.probe))
        for shape in sorted(shapes, key=lambda shape: (shape.takes_secret, bool(shape.name))):
            if advice := not shape.name and misplaced_answer(self.assignment, self.task, shape.code.cells[shape.place]):
                return Answer.of(shape, unjudged(self.task, Finding(advice)))
            if self._is_more_than_practice(shape.own_text, shape.code):
                report = judge_program(self.task, program := self._program(shape), self.seed, self.start)
                report = reshaping.unsteered(report if report.problems else unplayable, self.probe)
                return Answer.of(shape, report, program)
        for code in filter(self._may_be_a_game, codes):
            return Answer(reshaping.unsteered(unplayable, self.probe), code.file.name, "\n\n".join(code.file.cells), 1)
        return None

    def _as_given(self, shape: Shape) -> Answer:
        def examine(subject: Subject) -> Report | None:
            return self.task.examine(subject, self.seed) if takes_the_secret(subject, self.probe) else None

        report = judge_program(self.task, program := self._program(shape), self.seed, self.start, examine)
        return Answer.of(shape, reshaping.with_the_name(report, self.task, shape.name), program)

    def _as_planted(self, shape: Shape, passes_it_to: str) -> Answer:
        """`passes_it_to` names the function, if any, that the shape hands its secret to and that takes ours as well."""
        plants: list[Plant] = []

        def examine(subject: Subject) -> Report | None:
            if not (found := find_plant(subject, self.probe)):
                return None
            plant, where = found
            report = self.task.examine(Planted(subject, plant), self.seed)
            if report.results[0].state != "passed":
                return None
            plants.append(plant)
            if not where.typed and any(self._breaks_on_ours_alone(subject, each.finding) for each in report.failures):
                report = with_doubt(report, f"The game broke on a {self.probe.secret} that is not one of its own.")
            elif report.points < report.max_points * HARDLY_PLAYED:
                report = with_doubt(report, f"The judge may have put its {self.probe.secret} in the wrong place.")
            if passes_it_to:
                return reshaping.with_the_name(report, self.task, passes_it_to)
            return reshaping.with_own_secret(report, self.task, self.probe, shape, where)

        program = self._program(shape, plantable=True)
        report = judge_program(self.task, program, self.seed, self.start, examine)
        return Answer.of(shape, report, program, plants[-1] if plants else None)

    def _breaks_on_ours_alone(self, subject: Subject, finding: Finding | None) -> bool:
        match finding:
            case Finding(example=GameExample(inputs=inputs), problem=problem) if problem:
                may_be_the_secret = problem.kind in ("IndexError", "KeyError")
                return may_be_the_secret and subject.play(self.probe.arguments, inputs).problem != problem
        return False

    def _program(self, shape: Shape, plantable: bool = False) -> Program:
        return shape.program(self.assignment.supplies_for(self.task), plantable)

    def _likeliest_to_draw(self, shape: Shape) -> int:
        """The task's own function comes first, and any other that is handed the secret last."""
        if shape.name in self.task.names and shape.is_called_by_name:
            return -2
        return -1 if self.is_as_named(shape) else int(shape.takes_secret)

    def _is_more_than_practice(self, text: str, code: Code) -> bool:
        """Beside the untouched stub, a few lines that ask for input are only a learner's try-out."""
        has_stub = any(each.kind is Kind.STUB and each.binds & set(self.task.names) for each in code.statements)
        return not has_stub or text.count("\n") >= FEWEST_LINES

    def _may_be_a_game(self, code: Code) -> bool:
        """True for a program with windows, or a file of some length that has nothing to do with our lessons."""
        packages = {name.partition(".")[0] for statement in code.statements for name in statement.imports}
        is_a_lesson = any(each.kind is Kind.LIBRARY or each.binds & self.assignment.names for each in code.statements)
        lines = sum(len(each.lines) for each in code.statements if each.kind in (Kind.DEFINITION, Kind.OTHER))
        return lines >= FEWEST_LINES and bool(packages & WINDOWS_AND_PAGES or not is_a_lesson)


def _asked_in_vain(report: Report) -> bool:
    """True if the first rule failed on a game that took a move, and did not break."""
    finding = report.results[0].finding
    return bool(finding and not finding.problem and getattr(finding.example, "inputs", ()))
