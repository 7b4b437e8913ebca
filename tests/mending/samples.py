"""Wrong answers, and the search for their mends."""

import re

from hangman_lib.games.difficulty import TILE_VALUES
from hangman_lib.judging.judge import best_answer
from hangman_lib.mending.search import mend_for
from hangman_lib.running.subject import LocalSubject
from hangman_lib.source.code import codes_of
from hangman_lib.source.code_file import CodeFile
from tests.helpers import LEARNERS
from tests.judging.authored import function_task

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


def samples(name):
    """Return each sample's heading, as words, with its source."""
    _, *parts = re.split(r"(?m)^#### (.*)\n", (LEARNERS / name).read_text(encoding="utf-8"))
    return [(heading.split(), source) for heading, source in zip(parts[::2], parts[1::2], strict=True)]


def searcher(assignment, task, *cells):
    """Judge the cells, and return a function that searches for their mend."""
    codes = codes_of([CodeFile("work.py", cells)])
    answer = best_answer(assignment, task, codes)
    return lambda: mend_for(assignment, task, codes[0], answer, LocalSubject)


def wrong_answers(half):
    """Yield each answer's task, the lines that a teacher would point at, its cell as it stands and its fault."""
    for (name, *lines), text in samples(f"wrong_answers/{half}.txt"):
        source, _, fault = text.partition("# Fault: ")
        yield (
            name,
            lines,
            [f"TILE_VALUES = {dict(TILE_VALUES)}", source],
            fault.strip(),
        )  # a lesson's cell has the tiles
