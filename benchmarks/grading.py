"""Times `hangman-course grade` on a class of different submissions, and with --stock `nbgrader autograde` too."""

import argparse
import csv
import json
import os
import shutil
import subprocess
import sysconfig
import tempfile
import textwrap
import time
from itertools import product
from pathlib import Path

import psutil

import autograder
from autograder.demo import hand_in_for_class
from autograder.publishing.creation import create_course
from hangman_lib.source.replies import grade_id


def timed(command: list[str], folder: Path) -> float:
    """Run a command, print what it took, and return its seconds. Memory is the peak sum over all its processes."""
    started, peak, before = time.perf_counter(), 0, os.times()
    process = psutil.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while process.poll() is None:
        try:
            peak = max(peak, sum(each.memory_info().rss for each in [process, *process.children(recursive=True)]))
            process.wait(0.25)
        except psutil.Error:
            continue
    seconds = time.perf_counter() - started
    processor = sum(os.times()[2:4]) - sum(before[2:4])
    print(f"{' '.join(command)}: {seconds:.1f} s ({processor:.1f} s of processor), {peak / 2**20:.0f} MB", flush=True)
    assert process.returncode == 0
    return seconds


def scores(folder: Path) -> dict[str, str]:
    subprocess.run(["nbgrader", "export", f"--assignment={ASSIGNMENT}"], cwd=folder, check=True, capture_output=True)
    with (folder / "grades.csv").open() as file:
        return {row["student_id"]: row["score"] for row in csv.DictReader(file)}


def turn_into_scripts(course: Path) -> None:
    """Put each student's game at the top level, with a word that it draws itself."""
    for path in course.glob("submitted/*/hangman/4_hangman.ipynb"):
        notebook = json.loads(path.read_bytes())
        cell = next(cell for cell in notebook["cells"] if grade_id(cell) == "hangman_answer")
        body = textwrap.dedent(cell["source"].partition("\n")[2]).replace("return", "exit()")
        cell["source"] = f"import random\nsecret_word = random.choice(['otter', 'plank', 'gravel'])\n{body}"
        path.write_text(json.dumps(notebook), encoding="utf-8")


def hand_in_own_task(course: Path, students: int) -> None:
    """Every answer has a source of its own, and two fifths are right."""
    for command in (["new", "week4"], ["build", "week4"]):
        subprocess.run(["hangman-course", *command], cwd=course, check=True, capture_output=True)
    (path,) = course.glob("release/week4/*.ipynb")
    notebook = json.loads(path.read_bytes())
    cell = next(cell for cell in notebook["cells"] if grade_id(cell).endswith("_answer"))
    tests = ["c in 'aeiouAEIOU'", "c in 'aeiou'", "c.lower() in 'aeiou'", "c.lower() in 'aeiouy'", "c == 'a' or 'e'"]
    for number in range(students):
        loop = f"    for c in text:\n        if {tests[number % 5]}:\n            n{number} += 1"
        cell["source"] = f"def count_vowels(text):\n    n{number} = 0\n{loop}\n    return n{number}"
        (folder := course / f"submitted/student{number}/week4").mkdir(parents=True)
        (folder / path.name).write_text(json.dumps(notebook), encoding="utf-8")


def hand_in_five_scripts(course: Path, students: int) -> None:
    """Each is the example of a script under another name, in a notebook of its own. Two fifths are right."""
    example = (Path(autograder.__file__).with_name("examples") / "1_split_the_bill.py").read_text(encoding="utf-8")
    (course / "assignments/week4").mkdir(parents=True)
    for number in range(5):
        (course / f"assignments/week4/{number}.py").write_text(example.replace("split_the_bill", f"bill{number}"))
    subprocess.run(["hangman-course", "build", "week4"], cwd=course, check=True, capture_output=True)
    shares = ["b / p", "round(b / p, 2)", "b // p", "b * p", "round(b / p)"]
    for student, path in product(range(students), sorted(course.glob("release/week4/*.ipynb"))):
        notebook, name = json.loads(path.read_bytes()), f"share{student}_{path.stem}"
        cell = next(cell for cell in notebook["cells"] if grade_id(cell).endswith("_answer"))
        asking = "b = float(input('Bill: '))\np = 0\nwhile p < 1:\n    p = int(input('People: '))"
        cell["source"] = f"{asking}\n{name} = {shares[(student + int(path.stem)) % 5]}\nprint('Each:', {name})"
        (folder := course / f"submitted/student{student}/week4").mkdir(parents=True, exist_ok=True)
        (folder / path.name).write_text(json.dumps(notebook), encoding="utf-8")


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("students", type=int, nargs="?", default=200)
parser.add_argument("--tiny", action="store_true")
parser.add_argument("--stock", action="store_true")
parser.add_argument("--scripts", action="store_true", help="hand each game in as a script")
parser.add_argument("--own", action="store_true", help="grade an instructor's own task of one function")
parser.add_argument("--five-scripts", action="store_true", help="grade an instructor's own five scripts")
options = parser.parse_args()
options.students = 1 if options.tiny else options.students
ASSIGNMENT = "week4" if options.own or options.five_scripts else "hangman"
os.environ["PATH"] = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]

with tempfile.TemporaryDirectory() as scratch:
    course = create_course(Path(scratch) / "ours")
    if options.own:
        hand_in_own_task(course.root, options.students)
    elif options.five_scripts:
        hand_in_five_scripts(course.root, options.students)
    else:
        hand_in_for_class(course, options.students, mishaps=False)
    if options.scripts:
        turn_into_scripts(course.root)
    stock = shutil.copytree(course.root, Path(scratch) / "stock", ignore=shutil.ignore_patterns("nbgrader_config.py"))
    ours = timed(["hangman-course", "grade", ASSIGNMENT], course.root)
    if options.stock:
        theirs = timed(["nbgrader", "autograde", ASSIGNMENT], stock)
        our_scores, their_scores = scores(course.root), scores(stock)
        equal = sum(our_scores[student] == their_scores[student] for student in our_scores)
        print(f"{theirs / ours:.0f} times faster; {equal} of {len(our_scores)} scores equal")
