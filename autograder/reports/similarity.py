"""Finds answers that are more alike than a class's answers usually are. It gives leads, and never changes a score.

Two answers are alike as far as they share pieces of shape, and a piece counts for more the fewer answers have it.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import median

from rapidfuzz import fuzz, process

from autograder.grading.records import Record
from autograder.reports.code_shapes import Line, Shape, Work, work_of
from hangman_lib.judging.assignment import Assignment
from hangman_lib.judging.task import Task

FEWEST_TOKENS = 80  # there are only so many ways to write less
LOWEST_BAR = 0.5
MARGIN = 0.25  # how far a lead stands above the likeness of the typical answer to its nearest
FEWEST_FOR_A_NORM = 8
SHORTLIST = 6
RUN = 4

Piece = tuple[str, int]  # a run of shape, and which occurrence of it this is


@dataclass(frozen=True)
class Group:
    """Students joined by unusual likeness, with the pair that shows it best. Only `left` can be the model answer."""

    students: list[str]
    likeness: float
    left: Work
    right: Work


@dataclass(frozen=True)
class Comparison:
    """`usual` is the typical answer's likeness to its nearest, if there are enough answers to tell."""

    task: Task
    compared: int
    usual: float | None
    bar: float
    groups: list[Group]


def comparisons(assignment: Assignment, records: Mapping[str, Record]) -> list[Comparison]:
    """`records` have one piece of work for each group, so partners are not compared."""
    return [
        compare(assignment, task, {s: r.tasks[task.name].code for s, r in records.items() if task.name in r.tasks})
        for task in assignment.tasks
    ]


def compare(assignment: Assignment, task: Task, codes: Mapping[str, str]) -> Comparison:
    """Return the groups of unusually similar answers to `task`, given each student's code."""
    # A record holds the earlier tasks' functions too. They are compared as their own tasks.
    foundation = assignment.builds_on.all_tasks if assignment.builds_on else ()
    others = {name for other in (*foundation, *assignment.all_tasks) if other is not task for name in other.names}
    stub = {line.shape for line in work_of(None, task.answer_text(solved=False), others, ()).shape}
    model = re.sub(r"\n *### \w+ SOLUTION", "", task.answer_text(solved=True))
    sources: list[tuple[str | None, str]] = [(None, model), *sorted(codes.items())]
    # Exact copies count once, so that a much-copied answer does not make itself look usual.
    by_shape: dict[Shape, list[Work]] = defaultdict(list)
    for student, code in sources:
        work = work_of(student, code, others, stub)
        if sum(len(line.shape) for line in work.shape) >= FEWEST_TOKENS:
            by_shape[work.shape].append(work)
    twins = list(by_shape.values())
    near = _nearest(list(by_shape))
    usual = median(max(each.values()) for each in near) if len(near) >= FEWEST_FOR_A_NORM else None
    bar = max(LOWEST_BAR, (usual or 0) + MARGIN)
    links = _links(twins, near, bar) if bar <= 1 else _verbatim_links(twins)
    compared = sum(work.student is not None for works in twins for work in works)
    return Comparison(task, compared, usual, bar, _groups(list(links)))


def _pieces(shape: Shape) -> frozenset[Piece]:
    """Return each line alone, under its heading, and in short runs. None depends on the order of statements."""
    found: Counter[str] = Counter()
    above: list[Line] = []
    for line in shape:
        above = [heading for heading in above if heading.depth < line.depth]
        found.update([f"\n{line.shape}", f"{above[-1].shape if above else ''}\n\n{line.shape}"])
        found.update(line.shape[start : start + RUN] for start in range(len(line.shape) - RUN + 1))
        above.append(line)
    return frozenset((text, number) for text, count in found.items() for number in range(count))


def _nearest(shapes: Sequence[Shape]) -> list[dict[int, float]]:
    """Return for each shape its likeness, from 0 to 1, to the first (the model, if long enough) and its nearest."""
    pieces = [_pieces(shape) for shape in shapes]
    holders = Counter(piece for each in pieces for piece in each)
    # A tiny class is padded, or whatever two of three students share would look common.
    weight = {piece: math.log((len(shapes) + FEWEST_FOR_A_NORM) / count) for piece, count in holders.items()}
    totals = [math.fsum(map(weight.__getitem__, each)) for each in pieces]

    def likeness(a: int, b: int) -> float:
        return 2 * math.fsum(map(weight.__getitem__, pieces[a] & pieces[b])) / (totals[a] + totals[b])

    # Weighing every pair is too slow for a large class, so edit distance picks those worth weighing.
    texts = ["".join(sorted(line.shape for line in shape)) for shape in shapes]
    shortlists = (process.extract(text, texts, scorer=fuzz.ratio, limit=SHORTLIST + 1) for text in texts)
    return [
        {b: likeness(a, b) for b in sorted({0, *(match[2] for match in shortlist)} - {a})}
        for a, shortlist in enumerate(shortlists)
    ]


Link = tuple[float, Work, Work]


def _links(twins: Sequence[list[Work]], near: Sequence[Mapping[int, float]], bar: float) -> Iterator[Link]:
    for a, (first, *rest) in enumerate(twins):
        yield from ((1.0, first, work) for work in rest)
        for b, likeness in near[a].items():
            if likeness >= bar:
                yield likeness, twins[min(a, b)][0], twins[max(a, b)][0]


def _verbatim_links(twins: Sequence[list[Work]]) -> Iterator[Link]:
    """Where even the same shape is not unusual, link only answers that also have the same strings."""
    for works in twins:
        firsts: dict[tuple[str, ...], Work] = {}
        for work in works:
            if (first := firsts.setdefault(work.wording, work)) is not work:
                yield 1.0, first, work


def _groups(links: Sequence[Link]) -> list[Group]:
    """Return the sets that `links` join, each shown by its best link: those with the model first, then the closest."""
    members: dict[str | None, set[str | None]] = {}
    for _, left, right in links:
        small, large = sorted((members.setdefault(w.student, {w.student}) for w in (left, right)), key=len)
        if small is not large:
            large |= small
            members.update(dict.fromkeys(small, large))
    groups: dict[int, Group] = {}
    for likeness, left, right in sorted(links, key=lambda link: (link[1].student is not None, -link[0])):
        joined = members[right.student]
        if id(joined) not in groups:
            groups[id(joined)] = Group(sorted(each for each in joined if each is not None), likeness, left, right)
    return list(groups.values())
