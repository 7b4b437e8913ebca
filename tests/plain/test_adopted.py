"""An nbgrader course is adopted as it is, and every command takes its assignments."""

import json
import re
import socket
import sys
import zipfile
from datetime import datetime

import pytest
from nbformat import v4

from autograder.course.storage import zipped
from autograder.course.times import moment_of
from autograder.reports.own_type import AS_TYPE
from tests.helpers import contents, graded, rows, run
from tests.plain.courses import PS1, RIGHT, cell, hand_in, hidden, write


def ours(root, *arguments, **options):
    return run("hangman-course", *arguments, cwd=root, **options)


def points(root, assignment="ps1"):
    return {student: row["points"] for student, row in graded(root, assignment=assignment).items()}


def test_adopting_adds_two_files_and_changes_none(stock):
    before = contents(stock)
    said = run("hangman-course", "init", stock).stdout
    after = contents(stock)
    assert {path.name for path in after.keys() - before.keys()} == {"course.toml", "hangman-course.json"}
    assert before.items() <= after.items()
    assert "Found 2 assignments" in said
    assert "already holds" in run("hangman-course", "init", stock, ok=False).stderr


def test_old_metadata_gets_the_command_that_updates_it(stock):
    path = stock / "source/ps3/old.ipynb"
    write(path, PS1)
    path.write_text(path.read_text().replace('"schema_version": 3', '"schema_version": 1'))
    assert "nbgrader update source/ps3" in run("hangman-course", "init", stock).stdout
    assert "nbgrader update source/ps3" in ours(stock, "grade", "ps3", ok=False).stderr


def test_a_course_with_folders_of_its_own_is_refused_by_the_setting(stock):
    (stock / "nbgrader_config.py").write_text("c.CourseDirectory.submitted_directory = 'inbox'")
    assert "submitted_directory" in run("hangman-course", "init", stock, ok=False).stderr
    assert not (stock / "course.toml").exists()


def test_an_assignment_that_nbgrader_has_not_generated_is_released_whatever_its_kernel(adopted):
    write(adopted / "source/ps3/new.ipynb", PS1, kernel="conda-env-teaching-py")
    ours(adopted, "release")
    names = zipfile.ZipFile(adopted / "cs101.zip").namelist()
    assert sorted(names) == [
        f"cs101/{each}"
        for each in ("START.html", "ps1/squares.ipynb", "ps2/again.ipynb", "ps3/new.ipynb", "start_here.ipynb")
    ]
    text = b"".join(map(zipfile.ZipFile(adopted / "cs101.zip").read, names)).lower()
    assert b"cs101: start here" in text
    assert not any(each in text for each in (b"hangman_lib", b"game", b"152399025"))
    hand_in(adopted, "ada", RIGHT, "ps3")
    assert points(adopted, "ps3") == {"ada": "6"}


def stripped(cells):
    return [{key: value for key, value in each.items() if key != "id"} | {"metadata": {}} for each in cells]


MISHAPS = {
    "copied": lambda cells: [*cells[:3], cells[2] | {"source": "# try again"}, cells[3], *cells[3:]],
    "retyped": lambda cells: [
        each | {"cell_type": "markdown"} if n in (2, 3) else each for n, each in enumerate(cells)
    ],
    "no_test": lambda cells: cells[:3] + cells[5:],
    "own_cell": lambda cells: [*cells[:2], v4.new_code_cell(RIGHT["square"]), *cells[3:]],
    "stripped": stripped,
    "bare": lambda cells: stripped([cells[1], cells[2], cells[6], cells[7], cells[8]]),
}


def test_damaged_notebooks_are_recovered_and_noted(adopted):
    for student, change in MISHAPS.items():
        hand_in(adopted, student, RIGHT, change=change)
    hand_in(adopted, "renamed", RIGHT, rename="my homework (1).ipynb")
    hand_in(adopted, "two", RIGHT | {"half": "half = abs"})
    hand_in(adopted, "two", RIGHT, rename="squares-Copy1.ipynb")
    hand_in(adopted, "cut", RIGHT)
    (adopted / "submitted/cut/ps1/squares.ipynb").write_text('{"cells": [')
    assert points(adopted) == dict.fromkeys([*MISHAPS, "renamed"], "6") | {"two": "5", "cut": ""}
    notes = (adopted / "results/ps1-notes.txt").read_text()
    assert {line.partition(":")[0] for line in notes.splitlines()} == {*MISHAPS, "renamed", "two", "cut"}
    assert "two: Look at halves. squares.ipynb was graded, but there are other answers in squares-Copy1" in notes


def test_a_runaway_cell_costs_only_its_own_tests(adopted):
    (adopted / "course.toml").write_text("[ps1]\nmemory = 300")
    runaways = {
        "loop": "while True: print('again')",
        "deaf": "while True:\n    try:\n        while True: pass\n    except BaseException: pass",
        "hog": "kept = []\nwhile True: kept.append(bytes(10**7))",
        "ends": "import os\nos._exit(0)",
    }
    for student, source in runaways.items():
        hand_in(adopted, student, RIGHT | {"square": source})
    assert points(adopted) == dict.fromkeys(runaways, "1")


@pytest.mark.parametrize("level", ["", "basic", "portable"])
def test_a_notebook_reaches_only_what_it_is_allowed(adopted, monkeypatch, level):
    monkeypatch.setenv("HANGMAN_COURSE_PROTECTION", level)
    (adopted / "data").mkdir()
    (adopted / "data/rain.csv").write_text("1")
    with socket.create_server(("127.0.0.1", 0)) as server:
        tries = {
            "gradebook": "open('../../../gradebook.db')",
            "source": "open('../../../source/ps1/squares.ipynb')",
            "others": "open('../../../submitted/source/ps1/squares.ipynb')",
            "data": "open('../../../data/rain.csv')",
            "network": f"import socket\nsocket.socket().connect({server.getsockname()})",
        }
        for student, line in tries.items():
            hand_in(adopted, student, RIGHT | {"half": f"{line}\n{RIGHT['half']}"})
        assert points(adopted) == dict.fromkeys(tries, "5")
        (adopted / "course.toml").write_text("[ps1]\nread = ['data']\nnetwork = true")
        assert points(adopted) == dict.fromkeys(tries, "5") | {"data": "6", "network": "6"}
        (adopted / "course.toml").write_text("[ps1]\nconfined = false")
        assert points(adopted) == dict.fromkeys(tries, "6")


def test_hidden_tests_stay_off_the_feedback_unless_asked_for_and_the_report_groups_errors(adopted):
    for student in ("ada", "bo"):
        hand_in(adopted, student, {"square": "def square(n): return n * abs(n)", "half": "def half(n): return n // 2"})
    assert points(adopted) == {"ada": "2", "bo": "2"}
    page = (adopted / "feedback_pages/ps1/ada.html").read_text()
    assert "isclose" in page
    assert "A hidden part" in page
    assert "152399025" not in page
    assert "secret" not in page
    ours(adopted, "report", "ps1")
    report = (adopted / "ps1-report.html").read_text()
    assert report.count("<b>2</b> students") == 2
    assert "AssertionError: secret" in report
    (adopted / "course.toml").write_text("[ps1]\nshow_hidden_tests = true")
    points(adopted)
    assert "152399025" in (adopted / "feedback_pages/ps1/ada.html").read_text()


def test_a_test_that_its_own_solution_fails_is_said_and_doubted(adopted):
    write(adopted / "source/ps3/a.ipynb", [*PS1[:4], cell("test", "lacks", "import no_such_package")])
    assert "Your own solution fails lacks" in ours(adopted, "build", "ps3").stdout
    hand_in(adopted, "ada", RIGHT, "ps3")
    assert "Look at lacks" in ours(adopted, "grade", "ps3").stdout


def test_a_changed_test_is_taken_up(adopted):
    hand_in(adopted, "ada", RIGHT)
    assert points(adopted) == {"ada": "6"}
    path = adopted / "source/ps1/squares.ipynb"
    path.write_text(path.read_text().replace("return n / 2", "return 2").replace("1.5", "2"))
    assert "source/ps1 has changed" in ours(adopted, "export", "ps1").stderr
    assert points(adopted) == {"ada": "5"}


def test_a_download_a_deadline_and_a_check(adopted, tmp_path):
    hand_in(adopted, "x", RIGHT)
    work = (adopted / "submitted/x/ps1/squares.ipynb").rename(tmp_path / "squares.ipynb")
    assert json.loads(ours(adopted, "check", work, "--course", ".", "--json").stdout)["points"] == 6
    assert "halves: 1 of 1" in ours(adopted, "check", work, "--course", ".").stdout
    with zipfile.ZipFile(tmp_path / "canvas.zip", "w") as download:
        download.write(work, "lovelaceada_LATE_101_9001_squares-1.ipynb")
        download.write(work, "hoppergrace_102_9002_squares.ipynb")
    ours(adopted, "due", "ps1", "2027-01-01", "--timezone", "UTC", "--penalty", "2")
    found = graded(adopted, tmp_path / "canvas.zip", assignment="ps1")
    assert sorted(row["points"] for row in found.values()) == ["", "4", "6"]
    late = next(student for student, row in found.items() if row["points"] == "4")
    ours(adopted, "extend", "ps1", late, "--days", "1")
    assert points(adopted)[late] == "6"


@pytest.fixture
def term(adopted):
    for student, first, second in (("ada", RIGHT, RIGHT), ("bo", RIGHT, {}), ("cy", {"half": RIGHT["half"]}, None)):
        hand_in(adopted, student, first)
        if second is not None:
            hand_in(adopted, student, second, "ps2")
    for name in ("ps1", "ps2"):
        ours(adopted, "grade", name)
    return adopted


def test_the_term_goes_by_points_or_by_weights(term):
    def percentages(settings):
        (term / "course.toml").write_text(settings)
        ours(term, "export", "--all", "--out", "term.csv")
        return [row["term"] for row in rows(term / "term.csv").values()]

    assert percentages("") == ["66.67", "50", "8.33"]
    assert rows(term / "term.csv")["cy"] == {"student_id": "cy", "ps1": "1", "ps2": "0", "term": "8.33"}
    assert percentages("[term]\nweights = { ps1 = 1, ps2 = 3 }") == ["90", "15", "2.5"]
    assert percentages("[term]\ndrop_lowest = 1") == ["100", "60", "10"]
    assert percentages("assignments = ['ps2']") == ["100", "0", "0"]
    (term / "course.toml").write_text("[term]\nweights = { ps9 = 1 }")
    assert "names ps9" in ours(term, "export", "--all", ok=False).stderr


def test_the_term_goes_into_an_lms_file_and_onto_one_page(term):
    (term / "lms.csv").write_text("id,PS 1,ps2,Term,Essay\nada,,,,7\nbo,,,,8\n")
    ours(term, "export", "--all", "--into", "lms.csv")
    assert (term / "lms.csv").read_text() == "id,PS 1,ps2,Term,Essay\nada,6,2,66.67,7\nbo,6,0,50,8\n"
    ours(term, "report", "--all")
    _, hardest, stopped, sliding, _ = (term / "term-report.html").read_text().split("<h2>")
    assert "<b>ps1</b>, with a mean of 43%" in hardest
    assert 'class="bar"' in hardest
    assert [[name for name in ("ada", "bo", "cy") if f">{name}<" in part] for part in (stopped, sliding)] == [
        ["cy"],
        ["bo"],
    ]


def test_a_course_of_ours_can_leave_the_games_out(course):
    ours(course, "new", "week4")
    (course / "course.toml").write_text('name = "Programming <One>"\nassignments = ["week4"]')
    ours(course, "release")
    with zipfile.ZipFile(course / "programming-one.zip") as release:
        notebooks = [name.partition("/")[2] for name in release.namelist() if name.endswith(".ipynb")]
        assert notebooks == ["start_here.ipynb", "week4/1_count_vowels.ipynb"]
        assert b"Programming &lt;One&gt;" in release.read("programming-one/START.html")


def test_notebooks_share_a_folder_and_may_run_its_programs_and_a_kernels_magics(adopted):
    write(adopted / "source/ps3/1.ipynb", [v4.new_code_cell("%autosave 60\nopen('made.txt', 'w').close()"), *PS1])
    checks = "import subprocess\nsubprocess.run('./check.sh', check=True)\nopen('made.txt')\n1 / 3"
    write(adopted / "source/ps3/2.ipynb", [cell("test", "finds", checks, 1 / 3)])
    (adopted / "source/ps3/check.sh").write_text("#!/bin/sh\n")
    ours(adopted, "build", "ps3")
    hand_in(adopted, "ada", RIGHT, "ps3")
    (adopted / "submitted/ada/ps3/proof.png").write_bytes(b"picture")
    assert points(adopted, "ps3") == {"ada": "6.33333"}
    assert (adopted / "autograded/ada/ps3/proof.png").exists()


def test_neither_a_mark_scheme_nor_a_hidden_line_like_a_visible_one_reaches_the_feedback(adopted):
    line = "assert square(n) == n * n, n"
    scheme = "Explain.\n=== BEGIN MARK SCHEME ===\nWant the word parabola.\n=== END MARK SCHEME ==="
    test = cell("test", "same", f"n = 2\n{line}\n" + hidden(f"n = 54321\n{line}"))
    write(adopted / "source/ps3/1.ipynb", [PS1[2], test, cell("task", "talk", scheme, 1, "markdown"), PS1[-1]])
    ours(adopted, "build", "ps3")
    hand_in(adopted, "ada", {"square": "def square(n): return 4", "why": "So."}, "ps3")
    assert points(adopted, "ps3") == {"ada": "0"}
    page = (adopted / "feedback_pages/ps3/ada.html").read_text()
    assert [each in page for each in ("Explain.", "parabola", "54321")] == [True, False, False]


def test_a_change_that_nbgrader_refuses_leaves_the_release_and_grading_as_they_were(adopted):
    hand_in(adopted, "ada", RIGHT)
    points(adopted)
    released = contents(adopted / "release")
    write(adopted / "source/ps1/squares.ipynb", [*PS1, cell("test", "new", "### BEGIN HIDDEN TESTS")])
    assert "used as it was" in ours(adopted, "grade", "ps1").stderr
    assert contents(adopted / "release") == released


def test_a_notebook_in_a_zip_finds_the_files_beside_it_and_a_changed_file_is_graded_again(adopted):
    reads = "import zipfile\nBY = int(open('.by').read()) * len(zipfile.ZipFile('a.zip').namelist())\n"
    hand_in(adopted, "ada", RIGHT | {"half": reads + "def half(n): return n / BY"})
    folder = adopted / "submitted/ada/ps1"
    files = {"squares.ipynb": (folder / "squares.ipynb").read_bytes(), "a.zip": zipped({"a": b""})}
    (folder / "squares.ipynb").unlink()
    for by, due in ((b"3", "5"), (b"2", "6")):
        inside = {f"ps1/{name}": data for name, data in (files | {".by": by}).items()}
        (folder / "work.zip").write_bytes(zipped(inside))
        assert points(adopted) == {"ada": due}


def doubts(root, student, assignment="ps1"):
    tasks = json.loads((root / f"results/{assignment}/{student}.json").read_bytes())["tasks"]
    return {name: task["doubt"] for name, task in tasks.items() if task["doubt"]}


def test_a_path_on_the_students_own_computer_gets_a_doubt(adopted):
    elsewhere = {
        "windows": r"open(r'C:\Users\ada\rain.csv')",
        "mac": "import os\nos.chdir('/Users/ada/ps1')",
        "home": "from pathlib import Path\n(Path.home() / 'Downloads' / 'rain.csv').read_text()",
        "caught": "import os\nassert os.path.exists('/content/drive/rain.csv')",
    }
    here = {"relative": "open('rain.csv')  # '/Users/ada'", "made": "import os\nopen(os.path.abspath('rain.csv'))"}
    for student, line in (elsewhere | here).items():
        hand_in(adopted, student, RIGHT | {"half": f"{line}\n{RIGHT['half']}"})
    assert set(points(adopted).values()) == {"5"}
    assert all("on another computer" in doubts(adopted, student)["halves"] for student in elsewhere)
    assert not any(doubts(adopted, student) for student in here)


@pytest.mark.skipif(sys.version_info >= (3, 12), reason="this Python has that syntax")
def test_syntax_from_the_students_newer_python_gets_a_doubt(adopted):
    hand_in(adopted, "ada", RIGHT | {"half": "def half[T](n): return n / 2"})
    path = adopted / "submitted/ada/ps1/squares.ipynb"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"metadata": {"language_info": {"version": "3.12"}}}))
    points(adopted)
    assert "may need Python 3.12" in doubts(adopted, "ada")["halves"]


def test_partial_credit_that_nbgrader_cannot_read_keeps_its_full_marks_and_gets_a_doubt(adopted):
    ends = {
        "mean": "np.mean([True, square(3) == 9])",
        "count": "np.sum([square(3) == 9])",
        "share": "Fraction(1 + (square(3) == 9), 2)",
    }
    imports = v4.new_code_cell("import numpy as np\nfrom fractions import Fraction")
    write(adopted / "source/ps3/a.ipynb", [imports, PS1[2], *(cell("test", *each) for each in ends.items())])
    ours(adopted, "build", "ps3")
    hand_in(adopted, "right", RIGHT, "ps3")
    hand_in(adopted, "wrong", {"square": "square = abs"}, "ps3")
    assert "Look at mean, whose marks may be too high: wrong." in ours(adopted, "grade", "ps3").stdout
    assert points(adopted, "ps3") == {"right": "3", "wrong": "3"}
    assert [list(doubts(adopted, each, "ps3")) for each in ("right", "wrong")] == [[], list(ends)]


def test_timestamps_are_read_in_the_zone_of_the_exchange(adopted):
    stamps = {"early": "22:29:00.000000 IST", "late": "22:32:00.000000 IST", "bare": "22:29:00"}
    for student, time in stamps.items():
        hand_in(adopted, student, RIGHT)
        (adopted / f"submitted/{student}/ps1/timestamp.txt").write_text(f"2027-02-05 {time}")
    (adopted / "nbgrader_config.py").write_text("c.Exchange.timezone = 'Mars/Olympus'")
    assert "Exchange.timezone" in ours(adopted, "grade", "ps1", ok=False).stderr
    (adopted / "nbgrader_config.py").write_text("c.Exchange.timezone = 'Asia/Kolkata'")
    ours(adopted, "due", "ps1", "2027-02-05 17:00", "--timezone", "UTC", "--penalty", "2")
    assert points(adopted) == {"early": "6", "late": "4", "bare": "6"}


@pytest.mark.parametrize(("name", "hour"), [("CDT", 6), ("CST", 7)])
def test_the_hour_that_comes_twice_is_told_by_the_zones_name(name, hour):
    assert moment_of(f"2027-11-07 01:30:00 {name}", "UTC", "America/Chicago") == datetime(2027, 11, 7, hour, 30)


def test_the_feedback_shows_the_students_plots_but_not_the_lessons_or_a_hidden_tests(adopted):
    def draws(number):
        return f"display({{'image/png': 'plot{number}'}}, raw=True)"

    cells = [
        v4.new_code_cell(draws(0)),
        PS1[2],
        cell("test", "open", draws(2)),
        cell("test", "secret", hidden(draws(3))),
        cell("manual", "sketch", "pass"),
        v4.new_code_cell(draws(5)),
    ]
    write(adopted / "source/ps3/a.ipynb", cells)
    (adopted / "nbgrader_config.py").write_text("")  # with the usual time for a cell
    ours(adopted, "build", "ps3")
    real = "import matplotlib.pyplot as plt\nplt.plot([1, 2])\n"
    forged = "display({'image/png': '\"><script>'}, raw=True)\n"
    hand_in(adopted, "ada", {"square": real + forged + RIGHT["square"], "sketch": draws(4)}, "ps3")
    points(adopted, "ps3")
    page = (adopted / "feedback_pages/ps3/ada.html").read_text()
    shown = [re.findall(r"base64,(.{5})", section) for section in page.split("<h2>")]
    assert shown == [[], ["iVBOR", "plot2"], [], ["plot4"], ["plot5"]]
    assert len(json.loads(AS_TYPE[".ipynb"](page))["cells"]) == 1 + 4
