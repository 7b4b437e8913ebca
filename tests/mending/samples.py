"""Wrong answers, and the search for their mends."""

import re

from hangman_lib.judging.work import best_answer, codes_of
from hangman_lib.mending.search import mend_for
from hangman_lib.running.files import CodeFile
from hangman_lib.running.subject import LocalSubject
from tests.helpers import LEARNERS


def samples(name):
    """Return each sample's heading, as words, with its source."""
    _, *parts = re.split(r"(?m)^#### (.*)\n", (LEARNERS / name).read_text(encoding="utf-8"))
    return [(heading.split(), source) for heading, source in zip(parts[::2], parts[1::2], strict=True)]


def searcher(assignment, task, *cells):
    """Judge the cells, and return a function that searches for their mend."""
    codes = codes_of([CodeFile("work.py", cells)])
    answer = best_answer(assignment, task, codes)
    return lambda: mend_for(assignment, task, codes[0], answer, LocalSubject)
