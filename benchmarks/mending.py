"""Counts and times the mends that are found for the wrong answers in tests/learners/."""

import statistics
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tests.helpers import find_task
from tests.judging.authored import function_task, own_assignment
from tests.mending.samples import samples, searcher

NUMBERS = "[random.randint(-5, 9) for _ in range(random.randint(0, 7))]"
PEOPLE = "[(random.choice('MF'), age) for age in random.sample(range(1, 60), random.randint(0, 7))]"
UNSORTED = "task.forbid('sort', 'sorted')"
EXERCISES = {
    "search": function_task(
        "def search(x, seq): return sum(item < x for item in seq)",
        f"[(random.randint(-6, 10), random.choice([list, tuple])(sorted({NUMBERS}))) for _ in range(60)]",
    ),
    "remove_extras": function_task(
        "def remove_extras(lst): return list(dict.fromkeys(lst))", f"[({NUMBERS},) for _ in range(60)]"
    ),
    "sort_age": function_task(
        "def sort_age(lst): return [each for age in range(60, 0, -1) for each in lst if each[1] == age]",
        f"[({PEOPLE},) for _ in range(60)]",
        more=UNSORTED,
    ),
    "top_k": function_task(
        "def top_k(lst, k): return [n for value in range(9, -6, -1) for n in lst if n == value][:k]",
        f"[(lst, random.randint(0, len(lst))) for lst in [{NUMBERS} for _ in range(60)]]",
        more=UNSORTED,
    ),
}


def measure(title, searches):
    """`searches` are pairs of a search, and a test of what it finds."""
    seconds, good = [], 0
    for search, is_good in searches:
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
