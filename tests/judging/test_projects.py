"""Answers in several files, with and without a task that names them."""

import json
import shutil
import subprocess
import sys
import zipfile

import pytest

from hangman_lib.judging.judge import best_answer
from hangman_lib.judging.workshop import TaskError
from hangman_lib.reporting.plain_text import report_text
from hangman_lib.source.code import codes_of
from hangman_lib.source.code_file import read_code
from tests.helpers import graded, notebook, submit
from tests.judging.authored import API, own_assignment
from tests.notebook.conftest import session  # noqa: F401
from tests.publishing.editing import text_of, told

LONGEST = "def longest(words):\n    return max(words, key=len)\n"
FUNCTION = f"""{LONGEST}
task = FunctionTask(longest)
@task.cases(points=1)
def any_words(random):
    for _ in range(20):
        yield (random.sample("ox cat bird horse giraffe".split(), 3),)
"""
SCRIPT = """
def main():
    word = longest(input("Line: ").split())
    print(word, len(word))
task = ScriptTask(main)
@task.cases(points=1)
def any_line(random):
    for _ in range(20):
        yield (" ".join(random.sample("ox cat bird horse giraffe".split(), 3)),)
"""
NAMED = FUNCTION + "task.require_files('textstats.py')", SCRIPT + "task.require_files('main.py', 'textstats.py')"
BODY = "word = longest(input().split())\nprint(word, len(word))\n"
MAIN = f"from textstats import longest\n{BODY}"
FORGETS = f"import textstats\n{BODY}"
DOTTED = FORGETS.replace("= longest", "= textstats.longest")
DATACLASS = (
    "from __future__ import annotations\nimport dataclasses\n@dataclasses.dataclass\nclass A:\n    x: int\nA(1)\n"
)


def reports(assignment, files):
    codes = codes_of([read_code(name, text.encode()) for name, text in files.items()])
    return [best_answer(assignment, task, codes).report for task in assignment.tasks]


def points(assignment, files):
    return [each.points for each in reports(assignment, files)]


@pytest.fixture(scope="module")
def named():
    return own_assignment(*NAMED)


@pytest.mark.parametrize("script", ["main", "show_longest_word"])
def test_with_no_option_a_function_that_is_never_imported_is_not_lent(script):
    assignment = own_assignment(FUNCTION, SCRIPT.replace("main", script))
    function, main = reports(assignment, {"main.py": FORGETS, "textstats.py": LONGEST})
    assert (function.points, main.points, main.doubt) == (1, 0, "")
    assert "write `from textstats import longest`" in report_text(main)
    for right in (MAIN, DOTTED, f"from textstats import *\n{BODY}"):
        assert points(assignment, {"main.py": right, "textstats.py": LONGEST}) == [1, 1]


def test_with_no_option_an_earlier_function_is_still_lent():
    assignment = own_assignment(FUNCTION, SCRIPT)
    assert points(assignment, {"work.ipynb": notebook(BODY)}) == [0, 1]
    assert points(assignment, {"main.py": BODY, "longest.py": LONGEST}) == [1, 1]
    assert points(assignment, {"main.py": DOTTED, "textstats.py": LONGEST.replace("max", "min")}) == [0, 1]


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({}, ""),
        ({"main.py": DOTTED}, ""),
        ({"main.py": MAIN.replace("\n", "\r\n")}, ""),
        ({"textstats.py": f"{LONGEST}if __name__ == '__main__':\n    1 / 0"}, ""),
        ({"textstats.py": DATACLASS + LONGEST}, ""),
        (
            {"main.py": f"try:\n    import broken\nexcept ZeroDivisionError:\n    pass\n{MAIN}", "broken.py": "1 / 0"},
            "",
        ),
        (
            {
                "textstats.py": "from kit import longest",
                "kit/__init__.py": "from .words import *",
                "kit/words.py": LONGEST,
            },
            "",
        ),
        (
            {"textstats.py": "from kit.words import longest", "kit/__init__.py": "1 / 0", "kit/words.py": LONGEST},
            "by zero",
        ),
        ({"main.py": FORGETS}, "from textstats import longest"),
        ({"main.py": BODY}, "main.py, line 1"),
        ({"textstats.py": f"{LONGEST}print(1 / 0)"}, "textstats.py, line 3"),
        ({"textstats.py": f"{LONGEST}def unused(:"}, "textstats.py, line 3"),
        ({"textstats.py": f"import no_such_module\n{LONGEST}"}, "no_such_module"),
        ({"textstats.py": f"{LONGEST}input()"}, "input"),
        ({"textstats.py": LONGEST.replace("longest", "biggest")}, "has nothing of this name"),
        ({"textstats.py": LONGEST.replace("max", "min")}, "main"),
        ({"main.py": f"%matplotlib inline\n{MAIN}"}, "main.py, line 1"),
        ({"main.py": MAIN.replace("print", "display")}, "'display' is not defined"),
        ({"main.py": MAIN.replace("from ", "from .")}, "with no dot"),
        ({"main.py": f"def unused(x: Missing):\n    return x\n{MAIN}"}, "Missing" * (sys.version_info < (3, 14))),
        ({"main.py": "def main():\n    " + MAIN.replace("\n", "\n    ")}, "main"),
    ],
)
def test_a_project_earns_its_marks_just_when_real_python_runs_it_rightly(named, tmp_path, changes, reason):
    files = {"main.py": MAIN, "textstats.py": LONGEST} | changes
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(text.encode())
    real = subprocess.run([sys.executable, "main.py"], cwd=tmp_path, input="a ccc bb", capture_output=True, text=True)
    report = reports(named, files)[1]
    assert report.passed == (real.stdout == "ccc 3\n" and not real.returncode) == (not reason)
    assert reason in report_text(report)


@pytest.mark.parametrize(
    ("module", "reason"),
    [
        (f"{LONGEST}1 / 0", "textstats.py, line 3"),
        (f"{LONGEST}input()", '`if __name__ == "__main__":`'),
        (f"{LONGEST}while True:\n    pass", "never finishes"),
        ("", "no answer for `longest` in `textstats.py`"),
    ],
)
def test_a_function_is_imported_from_its_file(named, module, reason):
    report = reports(named, {"textstats.py": module, "other.py": LONGEST})[0]
    assert not report.points
    assert reason in report_text(report)


def test_only_what_the_function_uses_is_held_to_the_tools():
    assignment = own_assignment(f"{NAMED[0]}\ntask.forbid('sorted')")
    assert points(assignment, {"textstats.py": f"{LONGEST}def other(x):\n    return sorted(x)"}) == [1]
    assert points(assignment, {"textstats.py": LONGEST.replace("max(words", "max(sorted(words)")}) == [0]


def test_a_missing_file_is_named_but_a_folder_or_a_copys_number_costs_nothing(named):
    function, main = reports(named, {"program.py": MAIN, "stats.py": LONGEST})
    assert (function.attempted, function.points, main.points) == (True, 0, 0)
    assert "needs the files `main.py` and `textstats.py`" in report_text(main)
    assert points(named, {"work/main-1.py": MAIN, "work/textstats (2).py": LONGEST}) == [1, 1]
    assert not any(each.attempted for each in reports(named, {"empty.ipynb": notebook()}))


def test_cells_that_write_the_files_count(named):
    cells = notebook(f"%%writefile textstats.py\n{LONGEST}", f"%%writefile main.py\n{MAIN}")
    assert points(named, {"work.ipynb": cells}) == [1, 1]
    assert points(named, {"work.ipynb": cells, "main.py": FORGETS}) == [1, 1]


def test_a_class_and_an_interactive_program_can_be_files():
    box = "class Box:\n    def __init__(self, n):\n        self.size = 2 * n\n"
    cases = "@task.cases(points=1)\ndef sizes(random):\n    yield from ['Box(1).size', 'Box(4).size']\n"
    classes = own_assignment(f"{box}task = ClassTask(Box)\ntask.require_files('box.py')\n{cases}")
    assert [points(classes, {"box.py": each}) for each in (box, f"{box}Box()")] == [[1], [0]]
    coin = "import random\ndef coin():\n    side = random.choice(['heads', 'tails'])\n    print(input() == side)\n"
    game = own_assignment(
        f"{coin}task = ProgramTask(coin, secrets=['heads', 'tails'])\ntask.require_files('game.py')\n"
        "@task.rule(points=1)\ndef differs(play):\n"
        "    assert play('heads', secret='heads').reply != play('heads', secret='tails').reply"
    )
    starts = ("from rules import coin\ncoin()", "import rules\ncoin()", coin)
    assert [points(game, {"game.py": each, "rules.py": coin}) for each in starts] == [[1], [0], [0]]


@pytest.mark.parametrize(
    ("source", "trouble"),
    [
        (FUNCTION + "task.require_files('a.py, b.py')", "each Python file by itself"),
        (FUNCTION + "task.require_files('../a.py')", "each Python file by itself"),
        (FUNCTION + "task.require_files('text-stats.py')", "a module's name"),
        ("task = ShortQuestion('q', answer=1)\ntask.require_files('a.py')", "cannot ask for files"),
    ],
)
def test_files_that_cannot_be_asked_for_are_refused(source, trouble):
    with pytest.raises(TaskError, match=trouble):
        own_assignment(source).tasks  # noqa: B018


def test_a_project_goes_from_the_lesson_to_the_gradebook(course, session, monkeypatch, tmp_path):  # noqa: F811
    (folder := course / "assignments/project").mkdir(parents=True)
    (folder / "1_project.py").write_text("".join(f"# %%\n{API}{each}\n" for each in NAMED))
    told(course, "build", "project")
    lesson = text_of(course / "release/project/1_project.ipynb")
    assert "Hand in the files `main.py` and `textstats.py`." in lesson
    assert "    def longest(words):" in lesson

    monkeypatch.chdir(work := shutil.copytree(course / "release/project", tmp_path / "project"))
    check = "hangman_lib.check('main')"
    assert "needs the file `textstats.py`" in session(LONGEST, "hangman_lib.check(longest)")
    (work / "textstats.py").write_text(LONGEST)
    assert "all correct" in session("hangman_lib.check('longest')")
    wrong = session(f"%%writefile main.py\n{FORGETS}", check)
    assert "from textstats import longest" in wrong
    (work / "main.py").write_text(MAIN)
    assert "all correct" in session(check)
    assert "2 of 2 points" in session("hangman_lib.hand_in()")
    with zipfile.ZipFile(bundle := work / "project-hand-in.zip") as archive:
        assert archive.read("main.py").decode().splitlines() == MAIN.splitlines()

    for file in (bundle, work / "main.py"):
        assert (
            json.loads(told(course, "check", "--course", ".", "--assignment", "project", "--json", "--mend", file))[
                "points"
            ]
            == 2
        )
    shutil.copy(bundle, submit(course, "right", {}, "project"))
    crashes = submit(course, "crashes", {}, "project")
    (crashes / "main.py").write_text(FORGETS)
    (crashes / "textstats.py").write_text(LONGEST)
    submit(course, "blank", {}, "project")
    marks = {student: row["points"] for student, row in graded(course, assignment="project").items()}
    assert marks == {"right": "2", "crashes": "1", "blank": "0"}
    assert "main.py, line 2" in (course / "feedback_pages/project/crashes.html").read_text(encoding="utf-8")
