"""What a release holds when the instructor has asked for nothing."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from hangman_lib.kinds.tests import _unpacked
from tests.helpers import changed, contents, graded, model, run, submit
from tests.judging.authored import answer_to, function_task, own_assignment
from tests.notebook.conftest import session  # noqa: F401
from tests.publishing.editing import solutions, text_of, told

LEAP = "def is_leap(year):\n    return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)"
TESTS = f"""{LEAP}
def test_it(): assert not is_leap(1900)
task = TestsTask(test_it, of=is_leap)
@task.fault()
def every_fourth(year): return year % 4 == 0
"""


def in_python(folder, script, *options):
    return run("python", *options, "-c", f"import hangman_lib\n{script}", cwd=folder).stdout


def key_of(course, assignment, task):
    return json.loads((course / f"release/{assignment}/hangman-settings.json").read_bytes())["keys"][task]


@pytest.fixture(scope="module")
def course(new_course, tmp_path_factory):
    course = shutil.copytree(new_course, tmp_path_factory.mktemp("leaks") / "course")
    told(course, "new", "quiz", "--example", "questions")
    told(course, "new", "testing", "--example", "tests")
    told(course, "build", "quiz", "testing")
    return course


def test_a_week_that_is_released_alone_and_with_no_course_holds_no_model_and_can_be_checked(tmp_path):
    run("hangman-course", "release", "challenge", cwd=tmp_path)
    shutil.unpack_archive(tmp_path / "hangman-course.zip", tmp_path)
    everything = b"".join(contents(folder := tmp_path / "hangman-course").values()).decode()
    assert not [line for line in ("shown += letter", "best_count", "lends you") if line in everything]
    (folder / "challenge/mine.py").write_text(
        f"import hangman_lib\nhangman_lib.earlier_work('get_guessed_word')\n{model('is_word_guessed')}"
        "hangman_lib.check(is_word_guessed)\n"
        "def words_for(*given): return scrabble_score('a')\nhangman_lib.check(words_for)"
    )
    shown = run("python", "-S", "-E", "mine.py", cwd=folder / "challenge").stdout
    assert "`get_guessed_word` is not saved here yet" in shown
    assert "all correct" in shown
    assert "Your scrabble_score was not found." in shown


def test_the_whole_library_lends_nothing_beside_a_release_as_on_colab(course, tmp_path):
    folder = shutil.copytree(course / "release/challenge", tmp_path / "content")
    assert "is not saved here yet" in in_python(folder, "hangman_lib.earlier_work('is_word_guessed')")


def test_the_models_go_out_when_asked_for_and_grading_need_not_wait(new_course, tmp_path):
    course = shutil.copytree(new_course, tmp_path / "course")
    (course / "course.toml").write_text("model_answers = true")
    submit(course, "ada", {})
    assert "built first" not in told(course, "grade", "hangman")
    told(course, "release", "hangman")
    shutil.unpack_archive(course / "hangman-course.zip", tmp_path)
    script = "print(hangman_lib.earlier_work('is_word_guessed')('a', ['a']))"
    assert in_python(tmp_path / "hangman-course/hangman", script, "-S", "-E").endswith("True\n")


def test_gradescope_hides_a_questions_mark_until_grades_are_published(course, tmp_path):
    assert key_of(course, "quiz", "which_numbers") == {}
    told(course, "gradescope", "quiz")
    shutil.unpack_archive(course / "quiz-gradescope.zip", tmp_path / "source")
    (tmp_path / "submission").mkdir()
    (tmp_path / "submission/work.py").write_text("which_numbers = 'b'")
    command = [sys.executable, "-m", "autograder.publishing.gradescope", tmp_path]
    subprocess.run(command, cwd=tmp_path / "source", check=True)
    found = json.loads((tmp_path / "results/results.json").read_text())
    assert [(each["score"], each.get("visibility")) for each in found["tests"]] == [(1, "after_published"), (0, None)]
    assert "publishes the grades: which_numbers." in found["output"]


def test_stock_nbgrader_gives_no_silent_zero_to_a_question_whose_key_it_cannot_see(course, tmp_path):
    script = "which_numbers = 'b'\nhangman_lib.check('which_numbers', cases='seed')"
    (work := tmp_path / "work.py").write_text(f"import hangman_lib\n{script}")
    done = run("python", work, cwd=course / "release/quiz", env={"NBGRADER_EXECUTION": "autograde"}, ok=False)
    assert "which the kernel cannot see" in done.stderr


def test_the_hidden_tests_that_stock_feedback_shows_hold_no_key(course):
    for notebook in (*course.glob("source/quiz/*.ipynb"), *course.glob("source/testing/*.ipynb")):
        hidden = re.findall(r"BEGIN HIDDEN TESTS\n(.*)", text_of(notebook))
        assert all(re.fullmatch(r'hangman_lib.check\("\w+", cases="the-hidden-cases"\)', each) for each in hidden)
    assert hidden


def test_students_get_none_of_the_faults_and_the_lesson_lists_them(course):
    key = key_of(course, "testing", "test_is_leap")
    endings = [source.rpartition("return ")[2] for _, source in _unpacked(key["programs"]) + _unpacked(key["practice"])]
    assert len(endings) > 5
    assert not {"year % 4 == 0", "year % 100 != 0 or year % 400 == 0", "year % 4 == 0 and year % 100 != 0"} & {*endings}
    assert "no century as a leap year" in text_of(course / "release/testing/1_test_is_leap.ipynb")


def test_an_author_may_hand_the_faults_out():
    students = own_assignment(changed(TESTS, "of=is_leap", "of=is_leap, marked_at_once=True"), withheld=True)
    assert answer_to(students, "assert not is_leap(1900)").report.passed


@pytest.mark.parametrize("name", ["is_leap", "leap"])
def test_a_right_function_that_is_a_graded_model_is_not_handed_out(name):
    graded_task = function_task(changed(LEAP, "is_leap", name, "year", "y"), "[(1900,), (2000,)]")
    students = own_assignment(graded_task, TESTS, withheld=True)
    assert students.tasks[1].key == {"format": 2, "answer_to": name}
    assert answer_to(students, "# Your answer to test_it\nassert not is_leap(1900)").report.is_kept_back


def test_nor_is_the_model_of_another_assignment(course, tmp_path, session, monkeypatch):  # noqa: F811
    course = shutil.copytree(course, tmp_path / "course")
    (course / "assignments/later").mkdir()
    task = function_task(LEAP, "[(1900,), (2000,)]")
    (course / "assignments/later/1.py").write_text(f"# %%\nfrom hangman_lib.authoring import FunctionTask\n{task}")
    told(course, "release", "testing")
    assert "programs" not in key_of(course, "testing", "test_is_leap")
    submit(course, "ada", tests := solutions(course, "testing"), "testing")
    assert graded(course, assignment="testing")["ada"]["points"] == "3"
    monkeypatch.chdir(course / "release/testing")
    assert "Write your own `is_leap`" in session("is_leap = hangman_lib.earlier_work('test_is_leap')")
    assert "on your own `is_leap`" in session(LEAP, tests["test_is_leap"], "hangman_lib.check('test_is_leap')")
