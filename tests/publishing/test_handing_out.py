"""The zips for students and for Gradescope."""

import json
import os
import shutil
import subprocess
import zipfile

import pytest

from autograder.course.folder import Course
from hangman_lib.catalogue import ASSIGNMENTS
from tests.helpers import answered, changed, contents, graded, models, notebook, run


@pytest.fixture(scope="module")
def released(new_course, tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    run("hangman-course", "release", "--course", new_course, "--out", folder / "release.zip")
    shutil.unpack_archive(folder / "release.zip", folder)
    return folder / "hangman-course"


def test_the_release_holds_no_seed_no_grader_and_no_solved_notebook(released, new_course):
    files, course = contents(released), Course.open(new_course)
    assert {path.name for path in released.iterdir()} == {
        "START.html",
        "start_here.ipynb",
        "play.ipynb",
        "warm_up.ipynb",
        "voila.json",
        ".lab",
        "hangman_lib",
        *ASSIGNMENTS,
    }
    everything = b"".join(files.values()).decode()
    for secret in (course.seed, *map(course.hidden_cases, ASSIGNMENTS), "  ### BEGIN SOLUTION", "HIDDEN TESTS"):
        assert secret not in everything
    cells = [cell for path in released.glob("*/*.ipynb") for cell in json.loads(files[path])["cells"]]
    answers = ["".join(cell["source"]) for cell in cells if cell["metadata"].get("nbgrader", {}).get("solution")]
    assert len(answers) == 17
    assert all(answer.endswith("raise NotImplementedError()") for answer in answers)


def test_a_student_works_in_the_release_with_nothing_installed_and_the_grader_agrees(released, course, tmp_path):
    folder = shutil.copytree(released, tmp_path / "mine") / "hangman"
    for path in folder.glob("*.ipynb"):
        path.write_text(answered(path, models() | {"hangman": changed(models()["hangman"], "-= 2", "-= 1")}))
    script = "import hangman_lib; print(hangman_lib.__file__); hangman_lib.hand_in()"
    shown = run("python", "-S", "-E", "-c", script, cwd=folder).stdout
    assert shown.startswith(str(folder.parent / "hangman_lib"))
    assert "Hangman: 19 of 20 points" in shown
    (course / "submitted/ada/hangman").mkdir(parents=True)
    shutil.copy(folder / "hangman-hand-in.zip", course / "submitted/ada/hangman")
    assert graded(course)["ada"]["points"] == "19"


@pytest.fixture(scope="module")
def gradescope(new_course, tmp_path_factory):
    """Gradescope's /autograder folder, as it is once the image is built."""
    root = tmp_path_factory.mktemp("autograder")
    run("hangman-course", "gradescope", "hangman", "--course", new_course, "--out", root / "upload.zip")
    with zipfile.ZipFile(root / "upload.zip") as upload:
        upload.extractall(root / "source")
    shutil.copy(root / "source" / "run_autograder", root)
    (root / "run_autograder").chmod(0o755)
    # setup.sh downloads packages. In its place goes a Python that has none, not even this project.
    run("python", "-m", "venv", "--without-pip", root / "source" / ".venv")
    return root


SPY = "import io\ndef is_word_guessed(w, g):\n    io.open('{root}/source/settings.json')\n    return set(w) <= set(g)"


@pytest.mark.parametrize(
    ("files", "score", "output"),
    [
        ({"work.ipynb": notebook(*models().values())}, 20, ""),
        ({"work.py": SPY}, 0, ""),
        ({}, 0, "Nothing was handed in"),
        ({"a.ipynb": "{", "b.py": models()["hangman"]}, 14, "a.ipynb is damaged"),
    ],
    ids=["right", "reads the seed", "empty", "unreadable"],
)
def test_run_autograder_writes_the_results(gradescope, files, score, output):
    shutil.rmtree(gradescope / "submission", ignore_errors=True)
    (gradescope / "submission").mkdir()
    for name, text in files.items():
        (gradescope / "submission" / name).write_text(text.replace("{root}", str(gradescope)))
    subprocess.run([gradescope / "run_autograder"], cwd=gradescope, env={"PATH": os.defpath}, check=True)
    results = json.loads((gradescope / "results" / "results.json").read_text())
    assert results["score"] == sum(test["score"] for test in results["tests"]) == score
    assert sum(test["max_score"] for test in results["tests"]) == 20
    assert output in results["output"]
    assert results["output_format"] == "text"


def test_a_grader_that_breaks_still_leaves_results(gradescope, tmp_path):
    root = shutil.copytree(gradescope, tmp_path / "autograder", symlinks=True)
    (root / "source/settings.json").write_text("{")
    assert subprocess.run([root / "run_autograder"], capture_output=True).returncode
    assert "not your mark" in json.loads((root / "results/results.json").read_text())["output"]


def test_a_package_url_becomes_an_install_cell_that_the_grader_passes_over(course, tmp_path):
    url = "git+https://git.example.org/course.git@v1"
    run("hangman-course", "release", "hangman", "--package-url", url, cwd=course)
    shutil.unpack_archive(course / "hangman-course.zip", tmp_path)
    folder = course / "submitted/ada/hangman"
    folder.mkdir(parents=True)
    for path in (tmp_path / "hangman-course/hangman").glob("*.ipynb"):
        assert f'%pip install -q "{url}"\n' in json.loads(path.read_text())["cells"][0]["source"]
        (folder / path.name).write_text(answered(path, models()))
    assert graded(course)["ada"]["points"] == "20"
    assert (course / "results/hangman-notes.txt").read_text() == ""
    assert (
        "not a package" in run("hangman-course", "release", "--package-url", "x; rm $HOME", cwd=course, ok=False).stderr
    )
