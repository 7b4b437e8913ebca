"""Times a student's check of each kind's example, and counts the verdicts on the labelled scripts.

With `--pinned`, each task has the cases that `build` would add.
"""

import statistics
import subprocess
import sys
import tempfile
from collections import Counter
from itertools import islice
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from autograder.commands.setting_up import EXAMPLES
from autograder.course.builds import assignment_named
from autograder.course.folder import Course
from tests.helpers import run
from tests.kinds.script_samples import BATCHES, is_misjudged, verdicts

IS_TINY = "--tiny" in sys.argv
CHECK = """
import sys, time
from IPython import InteractiveShell
shell = InteractiveShell.instance()
shell.run_cell("import hangman_lib")
shell.history_manager.input_hist_raw.append({answer!r})
shell.run_cell({answer!r} if {is_a_function} else "")
started = time.perf_counter()
assert shell.run_cell("hangman_lib.check({name!r})").result == {points}
print(time.perf_counter() - started, file=sys.stderr)
"""

with tempfile.TemporaryDirectory() as scratch:
    run("hangman-course", "init", scratch)
    for kind in islice(EXAMPLES, 1 if IS_TINY else None):
        run("hangman-course", "new", kind, "--example", kind, cwd=scratch)
        run("hangman-course", "build", kind, cwd=scratch)
        task = assignment_named(kind, Course.open(Path(scratch))).tasks[0]
        script = CHECK.format(
            answer=task.answer_text(True), is_a_function=task.is_a_function, name=task.name, points=task.max_points
        )
        runs = [
            subprocess.run(
                [sys.executable, "-c", script], cwd=f"{scratch}/release/{kind}", capture_output=True, check=True
            )
            for _ in range(1 if IS_TINY else 5)
        ]
        print(f"{kind}: {statistics.median(float(each.stderr) for each in runs) * 1000:.0f} ms for the first check")

for batch in BATCHES[: 1 if IS_TINY else None]:
    judged = islice(verdicts(batch, pinned="--pinned" in sys.argv), 3 if IS_TINY else None)
    counts = Counter((label.startswith("right"), is_misjudged(label, report)) for _, label, report in judged)
    right, wrong = (f"{counts[each, True]} of {counts[each, True] + counts[each, False]}" for each in (True, False))
    print(f"{batch.name}: {right} right answers lose marks, and {wrong} wrong ones lose none")
