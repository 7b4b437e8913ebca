"""Times `import hangman_lib`, and `check` on each right answer, each in a fresh Python."""

import compileall
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from hangman_lib.catalogue import ASSIGNMENTS

RUNS = 1 if "--tiny" in sys.argv else 7
IMPORT = "import time; started = time.perf_counter(); import hangman_lib; print(time.perf_counter() - started)"
CHECK = """
import time, hangman_lib, IPython.display  # a kernel has loaded IPython already
{answer}
for attempt in range(2):
    started = time.perf_counter()
    points = hangman_lib.check({name})
    print(time.perf_counter() - started, file=__import__("sys").stderr)
assert points == {points}
"""


def milliseconds(script: str) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "timed.py"
        path.write_text(script, encoding="utf-8")
        runs = [subprocess.run([sys.executable, path], capture_output=True, text=True, check=True) for _ in range(RUNS)]
    timings = [map(float, (run.stderr or run.stdout).split()) for run in runs]
    return [f"{statistics.median(column) * 1000:.1f} ms" for column in zip(*timings, strict=True)]


compileall.compile_dir(Path(__file__).parent.parent / "hangman_lib", quiet=1)  # as pip does on installing
print("import hangman_lib:", *milliseconds(IMPORT))
for assignment in ASSIGNMENTS.values():
    for task in assignment.tasks:
        first, later = milliseconds(CHECK.format(answer=task.answer_text(True), name=task.name, points=task.max_points))
        print(f"check({task.name}): {first} the first time, then {later}")
