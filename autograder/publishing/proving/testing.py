"""Tests one task's tests: marks wrong programs and right ones that are made from its model."""

import ast
import gc
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from autograder.publishing.proving import right_programs
from autograder.publishing.proving.evidence import Evidence
from autograder.publishing.proving.harnesses import harness_for
from autograder.publishing.proving.harnesses.base import Harness
from autograder.publishing.proving.model import NOT_TESTED, Change, quoted
from autograder.publishing.proving.pinning import Attempt, Pins
from autograder.publishing.proving.pool import Pool
from autograder.publishing.proving.wrong_programs import wrong_changes
from hangman_lib.judging.answer import VISIBLE_CASES
from hangman_lib.judging.assignment import Assignment
from hangman_lib.judging.task import Task
from hangman_lib.judging.workshop import Endless, TaskError
from hangman_lib.reporting.results import Result
from hangman_lib.values import written
from hangman_lib.wording import counted, shortened

SEARCH = 700_000  # the work that goes into drawing cases
LONG_SEARCH = 1_800_000  # and into drawing more, for a boundary that would otherwise be a weakness
MOST_WORK = 12_000_000
MOST_REORDERINGS, MOST_BLAMED = 8, 12
EXCUSE = f"If the lesson rules out the input that a line is about, end that line with `{NOT_TESTED}`."


class Weakness(NamedTuple):
    """`line` is that of the author's file, or 0."""

    line: int
    text: str


class Tested(NamedTuple):
    pinned: dict[str, list[str]]
    weaknesses: list[Weakness]


def tested(task: Task, assignment: Assignment, seed: str) -> Tested:
    """Return the cases to pin and what is still amiss. `seed` is the course's, on which right programs are marked."""
    gc.disable()  # a collection in the middle of a run would count against that run's time
    try:
        harness = harness_for(assignment, task) if task.judged_points else None
        return _tested(harness, seed) if harness else Tested({}, [])
    except (Exception, Endless) as error:  # the task has passed all that it can be refused for
        cause = shortened(f"{type(error).__name__}: {error}")
        return Tested({}, [Weakness(0, f"Its tests could not be tested, so try some wrong answers yourself. {cause}")])
    finally:
        gc.enable()


def _tested(harness: Harness, seed: str) -> Tested:
    pools = [Pool(harness, criterion) for criterion in harness.visible]
    if not pools:
        return Tested({}, [])
    losses, right_ones = _right_programs(harness, seed)
    wrong_ones = [Attempt(harness, change) for change in wrong_changes(harness.model)]

    def searched(growing: Sequence[Pool], work: int) -> tuple[list[Pins], list[Weakness]]:
        _grow(growing, work)
        all_pins = [Pins(harness, pool, right_ones) for pool in pools]
        return all_pins, [*_unreached(harness, pools), *_still_passing(harness, pools, all_pins, wrong_ones)]

    all_pins, gaps = searched(pools, SEARCH)
    if gaps and not all(pool.is_exhausted for pool in pools) and harness.work < MOST_WORK / 2:
        lines = {each.line for each in gaps}
        in_doubt = [number for number, node in enumerate(harness.tracer.comparisons) if node.lineno in lines]
        promising = [pool for pool in pools if pool.straddles(in_doubt)]
        all_pins, gaps = searched(promising, LONG_SEARCH) if promising else searched(pools, SEARCH // 2)
    for pins in all_pins:
        pins.thin_out()
    pinned = {pins.criterion: [written(each.case) for each in pins.entries] for pins in all_pins if pins.entries}
    by_line = sorted([*gaps, *losses], key=lambda each: each.line)
    return Tested(pinned, [*_one_answer(harness), *by_line, *[Weakness(0, EXCUSE)] * bool(gaps)])


def _grow(pools: Sequence[Pool], work: int) -> None:
    """Share the work among the generators that have more to give."""
    for pool in pools:
        pool.grow(1)
    growing = [pool for pool in pools if not pool.is_exhausted]
    for pool in growing:
        pool.grow(work // len(growing))


def _one_answer(harness: Harness) -> Iterator[Weakness]:
    if harness.is_constant():
        text = "Every case expects the same answer, so a program that always gives it gets full marks."
        yield Weakness(harness.model.tree.body[-1].lineno, f"{text} Add cases with other answers.")


def _unreached(harness: Harness, pools: Sequence[Pool]) -> Iterator[Weakness]:
    """Name the outermost of the branches that no case takes."""
    courses = {each.trace.events for pool in pools for each in pool.entries.values()}
    taken = frozenset({None}).union(*courses)
    model, tracer = harness.model, harness.tracer
    for node, branch in tracer.branches.items():
        around = model.parents[node]
        is_a_branch = isinstance(node, ast.stmt) or (isinstance(around, ast.IfExp) and not _is_a_suffix(around))
        if branch not in taken and tracer.branch_before(node) in taken and is_a_branch and not model.is_excused(node):
            yield Weakness(node.lineno, f"No case reaches {quoted(node)}. {harness.remedy_for_a_branch}")


def _is_a_suffix(choice: ast.IfExp) -> bool:
    """True for such as `"" if count == 1 else "s"`, which is wording."""
    texts = [each.value for each in (choice.body, choice.orelse) if isinstance(each, ast.Constant)]
    return len(texts) == 2 and "" in texts


def _still_passing(
    harness: Harness, pools: Sequence[Pool], all_pins: Sequence[Pins], wrong_ones: Sequence[Attempt]
) -> Iterator[Weakness]:
    """Pin what can be pinned, and name the rest. Of a line's changes that one case would catch, only the first is."""
    evidence, named = Evidence(harness, pools), set[object]()
    for place, wrong in enumerate(wrong_ones):
        node = wrong.change.node
        if harness.work > MOST_WORK:
            untried = counted(len(wrong_ones) - place, "wrong program")
            yield Weakness(node.lineno, f"{untried} took too long to try. Make the task or its cases smaller.")
            return
        try:
            is_caught = [pins.catch(wrong) for pins in all_pins]  # each criterion pins its own
            found = "" if any(is_caught) or harness.model.is_excused(node) else evidence.against(wrong)
        except TaskError as error:
            yield from [_breaks_the_task(wrong.change, error)] * (str(error) not in named)
            named.add(str(error))
            continue
        if found and (node.lineno, found) not in named and not _loses_marks_anyway(harness, all_pins, wrong):
            named.add((node.lineno, found))
            yield Weakness(node.lineno, f"{harness.passes.format(wrong.change.said)} {found}")


def _loses_marks_anyway(harness: Harness, all_pins: Sequence[Pins], wrong: Attempt) -> bool:
    return any(pins.is_caught_by_luck(wrong) for pins in all_pins) or harness.is_caught_otherwise(wrong.source)


def _breaks_the_task(change: Change, error: TaskError) -> Weakness:
    *_, line, cause = re.split(r", line (\d+): ", str(error), maxsplit=1)
    text = f"An answer that {change.said} makes this line fail, and its student would get no total. {cause}"
    return Weakness(int(line), f"{text} Let it allow for any answer.")


def _right_programs(harness: Harness, seed: str) -> tuple[list[Weakness], list[Attempt]]:
    """Return a weakness for each kind of right program that loses marks, and the programs that pins must spare."""
    model, kept = harness.model, harness.kept_words()
    if kept is None:
        return [], []
    reorderings = right_programs.reorderings(model, harness.tracer.gives_floats)[:MOST_REORDERINGS]
    kinds = [
        (right_programs.rewordings(model, kept), harness.remedy_for_words),
        (right_programs.chatter(model, harness.task.name), harness.remedy_for_chatter),
        *(([each], harness.remedy_for_rounding) for each in reorderings),
    ]
    losses: dict[str, Weakness] = {}
    for changes, remedy in kinds:
        if changes and remedy not in losses and (loss := _loss(harness, changes, remedy, seed)):
            losses[remedy] = loss
    # A kind of wording that fails already would fail every case, and leave none to pin.
    spared = [_together(changes) for changes, remedy in kinds[:2] if changes and remedy not in losses]
    return list(losses.values()), [Attempt(harness, each, is_in_one_place=False) for each in (*spared, *reorderings)]


def _loss(harness: Harness, changes: Sequence[Change], remedy: str, seed: str) -> Weakness | None:
    """Make all the changes at once, and only if that loses marks look for the one to blame."""
    change = _together(changes)
    try:
        if not (lost := _lost_by(harness, change, seed)):
            return None
        change = next((each for each in changes[:MOST_BLAMED] if _lost_by(harness, each, seed)), change)
    except TaskError as error:
        return _breaks_the_task(change, error)
    return Weakness(change.node.lineno, f'A right answer that {change.said} fails "{lost.title}" {remedy}')


def _together(changes: Sequence[Change]) -> Change:
    replacements = {old: new for each in changes for old, new in each.replacements.items()}
    return Change(changes[0].node, "has other words in its messages", replacements) if changes[1:] else changes[0]


def _lost_by(harness: Harness, change: Change, seed: str) -> Result | None:
    """Return the first criterion that the changed model fails. One about its tools, which has no points, is fair."""
    source = harness.model.source(change.replacements)
    for cases in (VISIBLE_CASES, seed):
        failures = harness.judged(source, cases).report.failures
        if failures and all(each.max_points for each in failures):
            return failures[0]
    return None
