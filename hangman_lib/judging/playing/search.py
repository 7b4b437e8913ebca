"""Finds an interactive program in code of any shape: a function of any name, a class or a script."""

import ast
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from hangman_lib.judging.answer import Answer, Setup, Way
from hangman_lib.judging.judge import judge_program
from hangman_lib.judging.playing.dialogue import Expecting
from hangman_lib.judging.playing.steering import Probe, Steering
from hangman_lib.judging.task import Task
from hangman_lib.language import N_, sentences
from hangman_lib.reporting.results import Report
from hangman_lib.running.cases import NoMarks, Planted, Subject
from hangman_lib.running.subject import LocalSubject
from hangman_lib.source.code import Code
from hangman_lib.source.program import TIME
from hangman_lib.source.shapes import Shape
from hangman_lib.source.statements import Kind, Statements

MOST_SHAPES = 12
MOST_EXPECTED = 12
CLEARLY_PLAYED = 0.75  # of the points; a game that takes one letter of the word for its secret earns over half


class Attempt(NamedTuple):
    """One shape to play: with the secret as its argument if it `is_given`, and else with the secret planted.

    `passes_it_to` names a function that the shape hands its own secret to, and that has been found to take ours.
    """

    shape: Shape
    is_given: bool
    passes_it_to: str = ""


class Candidates(NamedTuple):
    """`shapes` are those of `all_shapes` that may count: an attempt at the task's name wins over any other game."""

    codes: Sequence[Code]
    all_shapes: Sequence[Shape]
    shapes: Sequence[Shape]
    is_named: bool


class InteractiveTask(Task):
    """What the kinds that are played have in common. Each says what may be a game, how to play it, and why not."""

    try_out = (N_("Play your program"), "play")

    def __init__(self, *arguments: Any, probe: Probe | None, stand_ins: Collection[str], **options: Any) -> None:
        super().__init__(*arguments, stand_ins=stand_ins, **options)
        self.probe, self.stand_ins = probe, self.stand_ins | {TIME}
        self.lent_as = ()  # it would play a later game

    def shapes_in(self, code: Code, others: set[str]) -> list[Shape]:
        raise NotImplementedError

    def played(self, subject: Subject, seed: str, attempt: Attempt) -> tuple[Report, Way] | None:
        """Return the verdict on a shape, and the way in which it was played, unless there is none."""
        raise NotImplementedError

    def unplayed(self, setup: Setup, found: Candidates, named: Answer, best: Answer | None) -> Answer:
        """Return what to tell a learner when no shape earns a point."""
        raise NotImplementedError

    def find(self, setup: Setup, codes: Sequence[Code], named: Answer) -> Answer:
        named = self._with_expected_answers(setup, named)
        report, names, others = named.report, set(self.names), setup.others()
        if report.points >= report.max_points * CLEARLY_PLAYED or (report.notice and report.notice.problem):
            return named
        all_shapes = [shape for code in codes for shape in self.shapes_in(code, others)]
        is_named = report.attempted and any(code.has(names, Kind.DEFINITION) for code in codes)
        shapes = [shape for shape in all_shapes if shape.reach & names or not is_named]  # it may need its caller
        if report.points and self.is_given_its_secret(setup, shapes):
            return named
        answers = self._answers(setup, shapes[:MOST_SHAPES])
        best = max(answers, key=lambda answer: (answer.way.heeded, answer.report.points), default=None)
        if best and best.report.points > report.points:
            return best
        found = Candidates(codes, all_shapes, shapes, is_named)
        return named if report.points else self.unplayed(setup, found, named, best)

    def verdict(self, examiner: object) -> Report:
        """An examiner may have `doubts`: for a criterion that it let pass, by id, why a person should look."""
        report = super().verdict(examiner)
        doubts: Mapping[str, str] = getattr(examiner, "doubts", {})
        passed = (each.id for each in report.results if each.state == "passed" and each.id not in self.dropped)
        return report._replace(doubt=sentences(*dict.fromkeys(doubts.get(id_, "") for id_ in passed)))

    def found_subject(self, found: Callable[[], Answer]) -> Subject | None:
        answer = found()
        return answer.program and Planted(LocalSubject(answer.program), answer.way.plant)

    def is_plain_call(self, shape: Shape) -> bool:
        return shape.name in self.names and shape.is_plain_call

    def is_given_its_secret(self, setup: Setup, shapes: Sequence[Shape]) -> bool:
        """True if the function of the task's name is among `shapes`, and plays the secret that it is called with."""
        if not self.probe or not (shape := next(filter(self.is_plain_call, shapes), None)):
            return False
        with suppress(NoMarks):
            subject = setup.start(shape.program(setup.supplies, plantable=False)._replace(prefer_lent=True))
            return any(Steering(subject, self.probe, takes_secret=True).ways(1))
        return False

    def unparsable(self, setup: Setup, codes: Sequence[Code]) -> Iterator[tuple[Code, Answer]]:
        """Yield the verdict on each cell that asks for input, and that Python cannot read."""
        for code in codes:
            for each in code.statements:
                if each.problem and "input(" in each.cell and not each.binds & {*setup.others(), *self.names}:
                    yield code, Answer(self.no_marks(each.problem), code.file.name, each.cell, 1)

    def _with_expected_answers(self, setup: Setup, named: Answer) -> Answer:
        """Play a game that did badly again, with the answers that its code names: "Ready?" may want any word."""
        report, program = named.report, named.program
        if report.points >= report.max_points * CLEARLY_PLAYED or not program:
            return named
        if not (answers := _compared_in(program.statements)):
            return named
        again = judge_program(self, program, setup, lambda each: self.examine(Expecting(each, answers), setup.seed))
        return named._replace(report=again) if again.points > report.points else named

    def _answers(self, setup: Setup, shapes: Sequence[Shape]) -> Iterator[Answer]:
        """Yield the verdict on each shape, but for those that are only parts of one that has been played."""
        given: list[Shape] = []
        planted: list[Shape] = []
        attempts = [Attempt(shape, True) for shape in shapes if shape.takes_secret]
        attempts += [Attempt(shape, False) for shape in sorted(shapes, key=self._likeliest_to_draw)]
        for shape, is_given, _ in attempts:
            played = given if is_given else planted
            if shape not in given and not any(map(shape.is_part_of, played)):
                passes_it_to = next((each.name for each in given if each.name in shape.reach), "")
                answer = self._answer(setup, Attempt(shape, is_given, passes_it_to))
                if answer.way.heeded and answer.report.points:
                    played.append(shape)
                yield answer
                if answer.report.passed:
                    return

    def _answer(self, setup: Setup, attempt: Attempt) -> Answer:
        shape, ways = attempt.shape, [Way(heeded=False)]

        def examine(subject: Subject) -> Report | None:
            if verdict := self.played(Expecting(subject, _compared_in(program.statements)), setup.seed, attempt):
                ways.append(verdict[1])
            return verdict and verdict[0]

        program = shape.program(setup.supplies, plantable=bool(self.probe) and not attempt.is_given)
        report = judge_program(self, program, setup, examine)
        return Answer(report, shape.code.file.name, shape.text, 1, program, ways[-1])

    def _likeliest_to_draw(self, shape: Shape) -> int:
        """The task's own function comes first, and any other that is handed the secret last."""
        if shape.name in self.names and shape.is_called_by_name:
            return -2
        return -1 if self.is_plain_call(shape) else int(shape.takes_secret)


def _compared_in(statements: Statements) -> list[str]:
    """Return the words that the code tests for, as in `== "ja"`, `in ("s", "sí")` and `.startswith("o")`."""
    tested: list[ast.expr] = []
    for node in (node for each in statements if each.node for node in ast.walk(each.node)):
        match node:
            case ast.Compare(comparators=[ast.Tuple(items) | ast.List(items) | ast.Set(items)]):
                tested += items
            case ast.Compare(left, [ast.Eq() | ast.NotEq()], [right]):
                tested += [left, right]
            case ast.MatchValue(item) | ast.Call(ast.Attribute(attr="startswith"), [item]):
                tested.append(item)
    texts = (each.value for each in tested if isinstance(each, ast.Constant) and isinstance(each.value, str))
    return list(dict.fromkeys(text for text in texts if text[:1].isalpha()))[:MOST_EXPECTED]
