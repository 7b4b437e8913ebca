"""Times `hangman-course grade` on a class of different submissions, and with --stock `nbgrader autograde` too."""

import argparse
import csv
import json
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import textwrap
import time
from itertools import product
from pathlib import Path

import psutil

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import autograder
from autograder.course.folder import Course
from autograder.demo import hand_in_for_class
from autograder.publishing.creation import create_course
from hangman_lib.source.replies import grade_id
from tests.plain.courses import PS1, RIGHT, hand_in, stock_course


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


def hand_in_plots(course: Path, students: int) -> None:
    """The example of a plot, with 20 cases. Two fifths are right, and each of the others gets a picture."""
    subprocess.run(["hangman-course", "new", "week4", "--example", "plot"], cwd=course, check=True, capture_output=True)
    (lesson,) = course.glob("assignments/week4/*.py")
    lesson.write_text(lesson.read_text(encoding="utf-8").replace("range(8)", "range(20)"), encoding="utf-8")
    subprocess.run(["hangman-course", "build", "week4"], cwd=course, check=True, capture_output=True)
    (path,) = course.glob("release/week4/*.ipynb")
    notebook = json.loads(path.read_bytes())
    cell = next(cell for cell in notebook["cells"] if grade_id(cell).endswith("_answer"))
    drawings = ["bar(x, y)", "bar(x, y, color='c')", "plot(x, y)", "barh(x, y)", "bar(x, [n + 1 for n in y])"]
    for number in range(students):
        lines = [f"x, y = list(rain), list(rain.values())  # {number}", f"plt.{drawings[number % 5]}"]
        lines += ["plt.title('Rainfall')", "plt.ylabel('mm')", "plt.show()"]
        cell["source"] = "\n    ".join(["def rain_chart(rain):", *lines])
        (folder := course / f"submitted/student{number}/week4").mkdir(parents=True)
        (folder / path.name).write_text(json.dumps(notebook), encoding="utf-8")


def hand_in_plain_notebooks(course: Path, students: int) -> None:
    """Adopt a course that was written for nbgrader alone. Two fifths of its students are right."""
    stock_course(course, {"ps1/squares.ipynb": PS1})
    squares = ["n * n", "n ** 2", "n + n", "n * abs(n)", "m * m"]
    for number in range(students):
        square = f"def square(n):\n    s{number} = {squares[number % 5]}\n    return s{number}"
        hand_in(course, f"student{number}", RIGHT | {"square": square, "why": "It does."})
    subprocess.run(["hangman-course", "init", course], check=True, capture_output=True)


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("students", type=int, nargs="?", default=200)
parser.add_argument("--tiny", action="store_true")
parser.add_argument("--stock", type=int, nargs="?", const=10**6, default=0, help="time nbgrader too, on so many")
parser.add_argument("--scripts", action="store_true", help="hand each game in as a script")
parser.add_argument("--own", action="store_true", help="grade an instructor's own task of one function")
parser.add_argument("--five-scripts", action="store_true", help="grade an instructor's own five scripts")
parser.add_argument("--plot", action="store_true", help="grade an instructor's own plot")
parser.add_argument("--plain", action="store_true", help="grade a plain nbgrader assignment")
options = parser.parse_args()
options.students = 1 if options.tiny else options.students
ASSIGNMENT = "ps1" if options.plain else "week4" if options.own or options.five_scripts or options.plot else "hangman"
os.environ["PATH"] = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]

with tempfile.TemporaryDirectory() as scratch:
    course = Course(Path(scratch) / "ours", "") if options.plain else create_course(Path(scratch) / "ours")
    if options.plain:
        hand_in_plain_notebooks(course.root, options.students)
    elif options.own:
        hand_in_own_task(course.root, options.students)
    elif options.plot:
        hand_in_plots(course.root, options.students)
    elif options.five_scripts:
        hand_in_five_scripts(course.root, options.students)
    else:
        hand_in_for_class(course, options.students, mishaps=False)
    if options.scripts:
        turn_into_scripts(course.root)
    stock = shutil.copytree(course.root, Path(scratch) / "stock", ignore=shutil.ignore_patterns("nbgrader_config.py"))
    for folder in sorted(stock.glob("submitted/*"))[options.stock :]:
        shutil.rmtree(folder)
    ours = timed(["hangman-course", "grade", ASSIGNMENT], course.root)
    if options.stock:
        theirs = timed(["nbgrader", "autograde", ASSIGNMENT], stock)
        our_scores, their_scores = scores(course.root), scores(stock)
        sample = [folder.name for folder in stock.glob("submitted/*")]
        equal = sum(our_scores[student] == their_scores[student] for student in sample)
        faster = theirs / len(sample) * options.students / ours
        print(f"{faster:.0f} times faster a student; {equal} of {len(sample)} scores equal")
