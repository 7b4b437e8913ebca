"""Times `hangman-course build`.

First of all three assignments, after a change to every rule, in a graded course. Then of each example task, when it
is new and so is proved, and again when nothing has changed.
"""

import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import autograder
from autograder.demo import hand_in_for_class
from autograder.publishing.creation import create_course

SETTINGS = (
    "hangman.rules.guesses = 8\nhangman.points.hangman = 10\nchallenge.rules.easy = 12\nherdle.rules.attempts = 7"
)
COMMAND, IS_TINY = [sys.executable, "-m", "autograder"], "--tiny" in sys.argv
EXAMPLES = sorted(Path(autograder.__file__).with_name("examples").glob("*.py"))


def seconds_to_build(root: Path, *names: str) -> float:
    started = time.perf_counter()
    subprocess.run([*COMMAND, "build", *names], cwd=root, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - started


with tempfile.TemporaryDirectory() as scratch:
    course = create_course(Path(scratch) / "course")
    hand_in_for_class(course, 2 if IS_TINY else 200, mishaps=False)
    subprocess.run([*COMMAND, "grade", "hangman"], cwd=course.root, check=True, capture_output=True)
    (course.root / "course.toml").write_text(SETTINGS)
    print(f"our three assignments: {seconds_to_build(course.root):.1f} s")
    for example in EXAMPLES[:1] if IS_TINY else EXAMPLES:
        name = example.stem.removeprefix("1_")
        course.authored(name).mkdir(parents=True)
        shutil.copy(example, course.authored(name))
        new, unchanged = seconds_to_build(course.root, name), seconds_to_build(course.root, name)
        print(f"{name}: {new:.1f} s when new, {unchanged:.1f} s unchanged")
