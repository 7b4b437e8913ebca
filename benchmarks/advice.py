"""Prints what a check says of each answer in a batch of tests/learners/mistakes/, to be rated: `advice.py e1`."""

import statistics
import sys
import time
from itertools import islice
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from hangman_lib.judging.judge import best_answer
from hangman_lib.mending.search import mend_for
from hangman_lib.reporting.plain_text import report_text
from hangman_lib.running.subject import LocalSubject
from tests.helpers import LEARNERS
from tests.kinds.script_samples import answers_in

batch = next((each for each in sys.argv[1:] if not each.startswith("-")), "b1")
seconds = []
for name, label, assignment, codes in islice(
    answers_in(LEARNERS / "mistakes" / batch), 3 if "--tiny" in sys.argv else None
):
    started, task = time.perf_counter(), assignment.tasks[-1]
    answer = best_answer(assignment, task, codes)
    report = answer.report._replace(mend=mend_for(assignment, task, codes[0], answer, LocalSubject))
    seconds.append(time.perf_counter() - started)
    print(f"=== {name} {label}", *codes[0].file.cells, "---", report_text(report), sep="\n")
print(f"A check takes {statistics.median(seconds):.2f} s as a median, and at most {max(seconds):.2f} s")
