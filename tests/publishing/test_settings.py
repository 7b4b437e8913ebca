"""One value in course.toml reaches everything."""

import json
import os
import re
import shutil
import subprocess

import pytest

from tests.helpers import answered, graded, models, rows, run, submit
from tests.publishing.editing import solutions, text_of, told

SETTINGS = """\
words = "words.txt"
[hangman.rules]
guesses = 8
vowel_cost = 1
warnings = 3
[hangman.points]
is_word_guessed = 5
get_guessed_word = 0
"hangman.score_is_right" = 0
[challenge.rules]
easy = 12
medium = 9
hard = 5
[challenge.points]
words_for = 0
custom_hangman = 10
[herdle.rules]
attempts = 4
[herdle.points]
word_of_the_day = 0
"""
TOTALS = {"hangman": 20, "challenge": 20, "herdle": 18}


@pytest.fixture(scope="module")
def built(new_course, tmp_path_factory):
    course = shutil.copytree(new_course, tmp_path_factory.mktemp("built") / "course")
    (course / "course.toml").write_text(SETTINGS)
    (course / "words.txt").write_text("zebra\nquokka\n")
    told(course, "build")
    return course


@pytest.fixture
def course(built, tmp_path):
    return shutil.copytree(built, tmp_path / "course")


def unpacked(course, *arguments):
    told(course, "release", *arguments)
    shutil.unpack_archive(course / "hangman-course.zip", course / "out")
    return course / "out/hangman-course"


@pytest.mark.parametrize(("assignment", "lost"), [("hangman", 2), ("challenge", 2.857), ("herdle", 1.5)])
def test_the_courses_own_model_gets_everything_and_the_usual_one_does_not(course, assignment, lost):
    submit(course, "own", solutions(course, assignment), assignment)
    submit(course, "usual", models(assignment), assignment)
    grades, total = graded(course, assignment=assignment), TOTALS[assignment]
    assert (grades["own"]["points"], grades["own"]["max_points"]) == (str(total), str(total))
    assert float(grades["usual"]["points"]) == pytest.approx(total - lost, abs=0.001)
    assert not {"get_guessed_word", "words_for", "word_of_the_day"} & set(grades["own"])


def test_the_lessons_state_the_courses_rules_and_no_others(built):
    game = text_of(built / "release/hangman/4_hangman.ipynb")
    for new in (
        "worth 13 points",
        "starts with 8 guesses",
        "u) costs 1.",
        "Guesses remaining: 7",
        "score: 21",
        "3 warnings",
    ):
        assert new in game
    assert not re.search(r"starts with 6|costs 2|remaining: [46]|however often|show the score", game)
    assert re.findall(r"(?m)^(\d+)\. ", game) == [str(number) for number in range(1, 22)]
    levels = text_of(built / "release/challenge/3_custom_hangman.ipynb")
    assert "mistake number 12, 9 and 5" in levels
    assert not re.search(r"11, 8 and 6|Lives: 6|7 points", levels)
    assert not re.search("(?i)(6|six|sixth) attempt", "".join(map(text_of, built.glob("source/herdle/*.ipynb"))))
    assert "(5 points)" in text_of(built / "release/hangman/1_is_word_guessed.ipynb")
    assert "words_for" not in text_of(built / "release/challenge/2_choosing_words.ipynb")


@pytest.mark.parametrize("assignments", [[], ["herdle"], ["hangman"]])
def test_a_release_has_no_dead_link_and_its_start_page_has_its_points(course, assignments):
    folder = unpacked(course, *assignments)
    links = [
        path.parent / link for path in folder.rglob("*.ipynb") for link in re.findall(r"\]\((\S+?)\)", text_of(path))
    ]
    assert [link for link in links if not link.exists()] == []
    assert set(folder.glob("*/*.ipynb")) <= set(links)
    totals = re.findall(r"\*\* \((\d+) points\)", text_of(folder / "start_here.ipynb"))
    assert totals == [str(TOTALS[name]) for name in assignments or TOTALS]


@pytest.mark.slow
def test_a_learners_check_hints_demo_boards_and_progress_follow_with_nothing_to_configure(course):
    folder = unpacked(course, "hangman")
    for path in folder.glob("hangman/*.ipynb"):
        path.write_text(answered(path, solutions(course)))
    script = "\n".join([*models().values(), "import hangman_lib", "hangman_lib.check(hangman)"])
    (folder / "hangman/mine.py").write_text(script + "\nfor _ in range(7): hangman_lib.hint(hangman)")
    shown = run("python", "-S", "-E", "mine.py", cwd=folder / "hangman").stdout
    for text in ("11 of 13 points", "[FAIL] The player starts with 8 guesses.", "costs one guess", "starting at 3"):
        assert text in shown
    script = "import hangman_lib; hangman_lib.progress(); hangman_lib.hangman('a')"
    shown = run("python", "-S", "-E", "-c", script, cwd=folder, input="7\na\n").stdout
    assert "Hangman: 20 of 20 points" in shown
    assert "Herdle" not in shown
    assert re.search("(?s)Guesses remaining: 8.*Warnings left: 2", shown)
    assert "in 4 attempts" in run("herdle", cwd=folder, input="q\n").stdout
    assert "Warnings left: 2." in run("hangman", "--classic", "--word=a", cwd=folder, input="7\na\n").stdout


def test_a_notebook_on_its_own_as_on_colab_still_checks_by_the_courses_rules(course, tmp_path):
    notebook = unpacked(course, "--package-url", "git+https://git.example.org/course") / "hangman/4_hangman.ipynb"
    cells = json.loads(answered(notebook, solutions(course)))["cells"]
    install, *code = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    (alone := tmp_path / "alone").mkdir()
    (alone / "cells.py").write_text("\n".join(code))
    assert "all correct, 13 of 13 points" in run("python", "cells.py", cwd=alone).stdout
    run("python", "-c", re.sub("%pip.*", "", install), cwd=alone)
    assert json.loads((alone / "hangman-settings.json").read_bytes())["words"] == ["zebra", "quokka"]


@pytest.mark.slow
def test_gradescope_stock_nbgrader_check_feedback_and_the_report_agree(course, tmp_path):
    assert "worth 20 points" in told(course, "gradescope", "hangman")
    shutil.unpack_archive(course / "hangman-gradescope.zip", tmp_path / "source")
    run("python", "-m", "venv", "--without-pip", tmp_path / "source/.venv")
    shutil.copytree(submit(course, "usual", models()), tmp_path / "submission")
    subprocess.run(
        ["bash", shutil.copy(tmp_path / "source/run_autograder", tmp_path)], env={"PATH": os.defpath}, check=True
    )
    results = json.loads((tmp_path / "results/results.json").read_bytes())
    assert [(test["score"], test["max_score"]) for test in results["tests"]] == [(5, 5), (2, 2), (11, 13)]
    assert "11 of 20" in told(course, "check", "submitted/usual/hangman/4_hangman.ipynb", "--course", ".")

    stock = shutil.copytree(course, tmp_path / "stock", ignore=shutil.ignore_patterns("nbgrader_config.py"))
    run("nbgrader", "autograde", "hangman", cwd=stock)
    run("nbgrader", "export", "--assignment=hangman", cwd=stock)
    assert [rows(stock / "grades.csv")["usual"][column] for column in ("score", "max_score")] == ["18.0", "20.0"]

    graded(course)
    told(course, "report", "hangman")
    for page in (
        "feedback_pages/hangman/usual.html",
        "hangman-report.html",
        "autograded/usual/hangman/4_hangman.ipynb",
    ):
        text = (course / page).read_text(encoding="utf-8")
        assert "The player starts with 8 guesses." in text
        assert "A win shows the score" not in text
