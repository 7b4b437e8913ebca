"""Honest work gets its marks, however it arrives, and the instructor is told what was recovered."""

import json
import shutil

import pytest

from autograder.course.storage import zipped
from tests.helpers import ROOT, changed, graded, model, models, notebook, stub, submit

FIRST, LAST = "1_is_word_guessed.ipynb", "4_hangman.ipynb"
GAME = model("hangman")


def code(source):
    return {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None, "source": source}


def edited(edit, name=FIRST):
    """Return a mishap that calls `edit(notebook, position of the answer cell)`."""

    def mishap(folder):
        content = json.loads((folder / name).read_text())
        position = next(n for n, cell in enumerate(content["cells"]) if cell["metadata"].get("nbgrader"))
        edit(content, position)
        (folder / name).write_text(json.dumps(content))

    return mishap


def with_cells(*sources, name=LAST):
    return edited(lambda content, at: content["cells"].__setitem__(slice(at, at + 1), map(code, sources)), name)


def replaced_by(name, make):
    def mishap(folder):
        files = {path.name: path.read_bytes() for path in folder.iterdir()}
        for path in files:
            (folder / path).unlink()
        (folder / name).write_bytes(make(files))

    return mishap


def saved_as(encoding):
    def mishap(folder):
        text = (folder / LAST).read_text().replace("Welcome", "Hé").replace("], ", "],\r\n")
        (folder / LAST).write_bytes(text.encode(encoding))

    return mishap


def versions(folder):
    (folder / FIRST).rename(folder / "1_is_word_guessed-1.ipynb")
    (folder / FIRST).write_text(notebook("def is_word_guessed(w, g): return set(w) == set(g)"))


def as_colab(content, at):
    content["nbformat_minor"] = 0
    for cell in content["cells"]:
        cell["metadata"]["id"] = cell.pop("id")


HUGE_OUTPUT = [{"output_type": "stream", "name": "stdout", "text": "again\n" * 1_000_000}]
MISHAPS = {
    "renamed": lambda folder: (folder / LAST).rename(folder / "my game (final).ipynb"),
    "renamed_by_browser": lambda folder: (folder / LAST).rename(folder / f"{LAST}.txt"),
    "one_notebook": replaced_by("all.ipynb", lambda files: notebook(*models().values()).encode()),
    "script": replaced_by("ps2.py", lambda files: "\n".join(models().values()).encode()),
    "zip": replaced_by("work.zip", lambda files: zipped({"__MACOSX/._a.ipynb": b"\0\5", "in.zip": zipped(files)})),
    "versions": versions,
    "copied_cell": edited(lambda content, at: content["cells"].extend(content["cells"][at : at + 3])),
    "deleted_check": edited(lambda content, at: content["cells"].__delitem__(slice(at + 1, None))),
    "reordered": edited(lambda content, at: content["cells"].reverse()),
    "retyped": edited(lambda content, at: content["cells"][at].update(cell_type="markdown")),
    "above_stub": with_cells(GAME, stub("hangman")),
    "below_stub": with_cells(stub("hangman"), GAME),
    "no_metadata": edited(lambda content, at: [cell.update(metadata={}) for cell in content["cells"]]),
    "altered_metadata": edited(
        lambda content, at: content["cells"][at].update(metadata={"nbgrader": {"grade_id": "x"}})
    ),
    "other_kernel": edited(lambda content, at: content["metadata"]["kernelspec"].update(name="conda-base-py")),
    "colab": edited(as_colab),
    "bom": saved_as("utf-8-sig"),
    "legacy_encoding": saved_as("cp1252"),
    "saved_output": edited(lambda content, at: content["cells"][at].update(outputs=HUGE_OUTPUT)),
    "magics": with_cells("%matplotlib inline\n!pip install numpy\n" + GAME),
    "missing_module": with_cells("import my_art\n" + changed(GAME, "print()", "print(my_art.gallows[1])")),
    "syntax_error": with_cells("print 'hello'", GAME),
    "endless_cell": with_cells("while True: pass", GAME),
    "left_over_game": with_cells(GAME + "hangman('apple')"),
    "input_above": with_cells("name = input('Name? ')\n" + changed(GAME, '"Welcome to Hangman!"', '"Hi", name')),
    "stderr": with_cells(
        "import sys\n" + changed(GAME, "        print()\n", "        print('debug', file=sys.stderr)\n")
    ),
    "clears_and_exits": with_cells(
        "import os, time\nfrom IPython.display import clear_output\n"
        + changed(GAME, "        print()\n", "        time.sleep(5); clear_output(); os.system('cls')\n")
        + "    exit()"
    ),
}
UNREADABLE = {
    "cut_short": (lambda folder: (folder / LAST).write_text((folder / LAST).read_text()[:900]), "cut short"),
    "pdf": (lambda folder: (folder / LAST).rename(folder / "game.pdf"), "game.pdf is not a notebook"),
    "bad_zip": (lambda folder: (folder / LAST).rename(folder / "game.zip"), "damaged zip"),
}


@pytest.fixture(scope="module")
def results(new_course, tmp_path_factory):
    course = shutil.copytree(new_course, tmp_path_factory.mktemp("honest") / "course")
    for student, mishap in [*MISHAPS.items(), *((name, mishap) for name, (mishap, _) in UNREADABLE.items())]:
        mishap(submit(course, student, models()))
    submit(course, "tidy", models())
    checkpoints = submit(course, "blank", {}) / ".ipynb_checkpoints"
    shutil.copytree(submit(course, "tidy", models()), checkpoints)
    shutil.copytree(ROOT / "hangman_lib", checkpoints.parent / "hangman_lib")
    grades = graded(course)
    return grades, (course / "results" / "hangman-notes.txt").read_text()


@pytest.mark.parametrize("student", MISHAPS)
def test_a_mishap_costs_nothing_and_is_noted(results, student):
    grades, notes = results
    assert (grades[student]["status"], grades[student]["points"]) == ("graded", "20")
    assert f"\n{student}: " in f"\n{notes}"


def test_tidy_work_needs_no_note(results):
    assert "tidy" not in results[1]


def test_checkpoints_and_a_copy_of_the_library_are_not_answers(results):
    assert (results[0]["blank"]["status"], results[0]["blank"]["points"]) == ("graded", "0")


@pytest.mark.parametrize("student", UNREADABLE)
def test_an_unreadable_file_withholds_the_total_but_not_the_other_tasks(results, student):
    grades, notes = results
    assert list(grades[student].values()) == [student, "unreadable", "", "20", "2", "2", "2", "", "0", "0"]
    assert UNREADABLE[student][1] in notes
