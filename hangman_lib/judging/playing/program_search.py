"""Finds and judges the answer to a ProgramTask: a function of any name, a class or a script."""

from collections.abc import Sequence

from hangman_lib.judging.assignment import Assignment
from hangman_lib.judging.doubts import with_doubt
from hangman_lib.judging.judge import Answer, StartSubject, judge_program, no_marks, unjudged
from hangman_lib.judging.playing.steering import Table, Way, ways_to_play
from hangman_lib.kinds.program import ProgramTask
from hangman_lib.reporting.results import Finding, GameExample, Report
from hangman_lib.running.cases import Subject
from hangman_lib.source.code import Code
from hangman_lib.source.shapes import MOST_SHAPES, Shape, shapes_in
from hangman_lib.source.statements import Kind


def best_program(
    assignment: Assignment, task: ProgramTask, codes: Sequence[Code], seed: str, start: StartSubject
) -> Answer | None:
    """Return the verdict on the best of the programs in `codes`, or None if they hold none."""
    others, parameters = assignment.names - set(task.names), ["secret"] if task.secrets.values else []
    ours = [code for code in codes if _binds(code, set(task.names)) or not _binds(code, others)]
    shapes = [shape for code in ours for shape in shapes_in(code, parameters, task.names, others, asks_once=True)]
    if any(_binds(code, set(task.names), Kind.DEFINITION) for code in ours):  # an attempt at the name wins
        shapes = [shape for shape in shapes if shape.reach & set(task.names)]
    best: tuple[tuple[bool, float], Answer] | None = None
    played: list[Shape] = []
    for shape in shapes[:MOST_SHAPES]:
        if not any(
            shape.name in whole.reach and shape.name != whole.name and not whole.takes_secret for whole in played
        ):
            is_heeded, answer = _judged(assignment, task, shape, seed, start)
            if is_heeded:
                played.append(shape)
            best = max(filter(None, [best, ((is_heeded, answer.report.points), answer)]), key=lambda each: each[0])
            if answer.report.passed:
                break
    if best and (
        best[1].report.points or not any(_binds(code, set(task.names), Kind.STUB) for code in ours) or best[0][0]
    ):
        return best[1]
    for code in ours:
        for each in code.statements:
            if each.problem and "input(" in each.cell and not each.binds & others:
                return Answer(no_marks(task, each.problem), code.file.name, each.cell, 1)
    return best[1] if best and best[1].program and best[1].program.name in task.names else None


def _judged(
    assignment: Assignment, task: ProgramTask, shape: Shape, seed: str, start: StartSubject
) -> tuple[bool, Answer]:
    """Return whether the shape heeds its secret, and its verdict under the way of playing that suits it best."""
    verdicts: list[tuple[Report, Way]] = []

    def examine(subject: Subject) -> Report:
        verdicts.clear()
        for way in ways_to_play(subject, task.secrets, shape.takes_secret):
            verdicts.append((task.verdict(Table(subject, task.secrets, way)), way))
            if verdicts[-1][0].passed:
                break
        verdicts.sort(key=lambda each: -each[0].points)
        return verdicts[0][0] if verdicts else _unplayed(task, subject)

    program = shape.program(
        assignment.supplies_for(task), plantable=bool(task.secrets.values) and not shape.takes_secret
    )
    report, way = judge_program(task, program, seed, start, examine), verdicts[0][1] if verdicts else Way(heeded=False)
    if verdicts and not way.heeded and not report.problems:
        report = with_doubt(report, "The secret that the judge gave this program made no difference to its replies.")
    return way.heeded, Answer.of(shape, report, program, way.plant, way.opening)


def _unplayed(task: ProgramTask, subject: Subject) -> Report:
    moves = tuple(task.secrets.moves[:1])
    screens, _, problem, *_ = subject.play(tuple(task.secrets.pair[:1]), moves)
    game = GameExample(
        "Your program:", screens, moves[: len(screens) - 1], len(screens) - 1, tuple(task.secrets.pair[:1])
    )
    if problem:
        return unjudged(task, Finding("Your program broke before it could be played.", game, problem))
    advice = (
        "Draw the secret with `random`, keep it in a variable, and ask with `input`." if task.secrets.values else ""
    )
    report = unjudged(task, Finding("Your program could not be played.", game, diagnosis=advice))
    return with_doubt(report, "The judge found no way to play this program.")


def _binds(code: Code, names: set[str], kind: Kind | None = None) -> bool:
    """True if the code defines one of these names, as a stub or for real."""
    kinds = (kind,) if kind else (Kind.DEFINITION, Kind.STUB, Kind.BROKEN)
    return any(each.kind in kinds and each.binds & names for each in code.statements)
