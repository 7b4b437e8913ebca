"""Times `hangman-course build` of all three assignments, after a change to every rule, in a graded course."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from autograder.demo import hand_in_for_class
from autograder.publishing.creation import create_course

SETTINGS = (
    "hangman.rules.guesses = 8\nhangman.points.hangman = 10\nchallenge.rules.easy = 12\nherdle.rules.attempts = 7"
)

with tempfile.TemporaryDirectory() as scratch:
    course = create_course(Path(scratch) / "course")
    hand_in_for_class(course, 2 if "--tiny" in sys.argv else 200, mishaps=False)
    command = [sys.executable, "-m", "autograder"]
    subprocess.run([*command, "grade", "hangman"], cwd=course.root, check=True, capture_output=True)
    (course.root / "course.toml").write_text(SETTINGS)
    started = time.perf_counter()
    subprocess.run([*command, "build"], cwd=course.root, check=True)
    print(f"{time.perf_counter() - started:.1f} s")
