"""Counts and times the mends that are found for the wrong answers in tests/learners/."""

import statistics
import sys
import time
from itertools import islice
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tests.helpers import find_task
from tests.judging.authored import own_assignment
from tests.mending.samples import EXERCISES, samples, searcher, wrong_answers


def measure(title, searches):
    """`searches` are pairs of a search, and a test of what it finds."""
    seconds, good = [], 0
    for search, is_good in islice(searches, 3 if "--tiny" in sys.argv else None):
        started = time.perf_counter()
        mend = search()
        seconds.append(time.perf_counter() - started)
        good += bool(mend and is_good(mend))
    times = f"mean {statistics.mean(seconds):.2f} s, 95% within {statistics.quantiles(seconds, n=20)[-1]:.2f} s"
    print(f"{title}: {good} of {len(seconds)}; {times}, longest {max(seconds):.2f} s")


own = {name: own_assignment(task) for name, task in EXERCISES.items()}
measure(
    "List exercises, wholly mended",
    (
        (searcher(own[name], own[name].tasks[0], source), lambda mend: mend.is_whole)
        for (name,), source in samples("wrong_lists.txt")
    ),
)
measure(
    "Single slips, right line named",
    (
        (searcher(*find_task(name), source), lambda mend, lines=lines: str(mend.changes[0].line) in lines)
        for (name, *lines), source in samples("single_slips.txt")
    ),
)
measure(
    "Beginners' wrong answers, wholly mended",
    (
        (searcher(*find_task(name), *cells), lambda mend: mend.is_whole)
        for half in ("seen", "unseen")
        for name, _, cells, _ in wrong_answers(half)
    ),
)
