"""The instructor's side, installed with the `course` extra."""

import json
import zipfile

import pytest

from tests.helpers import answered, changed, model, models, rows

READER = """
def is_word_guessed(word, guesses):
    import io
    assert io.FileIO({path!r}).read()
    return set(word) <= set(guesses)
"""


@pytest.fixture(params=["from_wheel", "from_git"])
def instructor(request):
    return request.getfixturevalue(request.param)


def test_a_course_is_made_released_graded_and_reported(instructor):
    instructor.run("hangman-course", "init", "course")
    course = instructor.home / "course"
    instructor.run("hangman-course", "release", cwd=course)
    released = zipfile.ZipFile(course / "hangman-course.zip").namelist()
    for name in ("START.html", "herdle/3_arrows.ipynb", "hangman_lib/widgets/static/board.js"):
        assert f"hangman-course/{name}" in released
    slip = changed(model("hangman"), "-= 2", "-= 1", "Good guess", "Très bien ✓")
    for student, answers in {"ada": models(), "ben": models() | {"hangman": slip}}.items():
        for path in (course / "release/hangman").glob("*.ipynb"):
            instructor.write(f"download/{student}/{path.name}", answered(path, answers))
    instructor.run("hangman-course", "grade", "hangman", "../download", cwd=course)
    instructor.run("hangman-course", "export", "hangman", "--out", "marks.csv", cwd=course)
    assert {name: row["points"] for name, row in rows(course / "marks.csv").items()} == {"ada": "20", "ben": "19"}
    instructor.run("hangman-course", "report", "hangman", "--out", "report.html", cwd=course)
    assert "ben" in (course / "report.html").read_text(encoding="utf-8")


def test_a_file_is_checked(instructor):
    instructor.write("right.py", "\n".join(models().values()))
    assert "right.py: 20 of 20 points" in instructor.run("hangman-course", "check", "right.py")


@pytest.mark.parametrize("level", ["", "basic", "portable"], ids=["full", "basic", "portable"])
def test_a_students_code_can_read_other_packages_but_not_the_model_answers(instructor, level):
    reference = instructor.packages / "hangman_lib/course/hangman"
    link = instructor.home / f"link{level}"
    link.symlink_to(reference)
    paths = {
        "other_package.py": instructor.packages / "rich/__init__.py",
        "source.py": reference / "answers.py",
        "bytecode.py": next(reference.glob("__pycache__/answers.*.pyc")),
        "roundabout.py": instructor.packages / "rich/../hangman_lib/course/hangman/answers.py",
        "linked.py": link / "answers.py",
        "grader.py": instructor.packages / "autograder/demo.py",
    }
    instructor.run("python", "-c", "import sys; [open(path, 'rb').read() for path in sys.argv[1:]]", *paths.values())
    for name, path in paths.items():
        instructor.write(name, READER.format(path=str(path)))
    printed = instructor.run("hangman-course", "check", "--json", *paths, HANGMAN_COURSE_PROTECTION=level)
    allowed, *refused = map(json.loads, printed.splitlines())
    assert allowed["points"] == 2
    assert [(each["points"], "PermissionError" in str(each)) for each in refused] == [(0, True)] * (len(paths) - 1)
