"""An instructor's own assignment, from its files to the report."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import jupytext
import pytest

from tests.helpers import answered, changed, contents, graded, models, run, submit
from tests.publishing.editing import follow, gradebook_of, solutions, text_of, told

NO_REPEATS = '''\
# %% [markdown]
# # No repeats
# Write `remove_extras(lst)`.

# %%
from hangman_lib.authoring import FunctionTask


def remove_extras(lst):
    return list(dict.fromkeys(lst))


task = FunctionTask(remove_extras)  # a title and hints are optional
task.forbid("set")                  # criterion `allowed_tools`, worth nothing itself: using one forfeits the task


@task.cases(points=1)
def any_list(random):
    """Only the first of each is kept."""
    yield ([1, 1, 2],)
    for _ in range(60):
        yield ([random.randint(1, 5) for _ in range(random.randint(0, 8))],)
'''
IN_A_FILE = '''\
# Different words

```python
from hangman_lib.authoring import FunctionTask, WrittenQuestion

def secret_split(path):  # secret comment
    return open(path).read().split()

def different_words(path):
    """Return how many different words the file has."""
    return len(remove_extras(secret_split(path)))

task = FunctionTask(different_words, hints=["Use your `remove_extras`."])
```

```python
@task.cases(points=2)
def poems(random):
    yield from [("rose.txt",), ("more/owl.txt",)]

@task.mistake("You count repeats too.")
def all_words(path):
    return len(secret_split(path)) + 0 * len("secret")
```

Why does a loop help?

```python
task = WrittenQuestion("why_a_loop", points=4, answer="A secret note.")
```
'''
ANSWERS = {
    "remove_extras": "def remove_extras(lst): return [x for n, x in enumerate(lst) if x not in lst[:n]]",
    "different_words": "def different_words(path): return len(remove_extras(open(path).read().split()))",
}
FILE = "assignments/week4/1_remove_extras.py"


@pytest.fixture(scope="module")
def built(new_course, tmp_path_factory):
    course = shutil.copytree(new_course, tmp_path_factory.mktemp("own") / "course")
    files = {"1_remove_extras.py": NO_REPEATS, "1_remove_extras.py.bak": NO_REPEATS, "2_words.md": IN_A_FILE}
    for name, text in (files | {"rose.txt": "a rose is a rose", "more/owl.txt": "whoo whoo"}).items():
        (course / "assignments/week4" / name).parent.mkdir(parents=True, exist_ok=True)
        (course / "assignments/week4" / name).write_text(text)
    assert "Built week4: 2 notebooks, 7 points." in told(course, "build", "week4")
    return course


@pytest.fixture
def course(built, tmp_path):
    return shutil.copytree(built, tmp_path / "course")


def released(course, *arguments):
    message = told(course, "release", *arguments)
    shutil.unpack_archive(course / "hangman-course.zip", course / "out")
    return course / "out/hangman-course", message


def run_notebook(path, answers, *more):
    """Save these answers in a released notebook, and run its code with nothing installed."""
    path.write_text(answered(path, answers), encoding="utf-8")
    cells = ["".join(cell["source"]) for cell in json.loads(path.read_bytes())["cells"] if cell["cell_type"] == "code"]
    script = path.with_name("cells.txt")
    script.write_text("\n".join([*cells, *more]), encoding="utf-8")
    shown = run("python", "-S", "-E", script, cwd=path.parent, input="a\n").stdout
    script.unlink()
    return shown


def test_students_get_no_model_and_their_check_still_names_a_mistake(course):
    folder, _ = released(course, "week4")
    everything = b"".join(data for path, data in contents(folder).items() if "hangman_lib" not in path.parts).decode()
    assert not [part for part in ("fromkeys", "secret", "randint") if part in everything.replace("secret word", "")]
    first, second = sorted(folder.glob("week4/*.ipynb"))
    assert "`remove_extras` is not saved here yet" in run_notebook(second, {})
    assert "returned  [" in run_notebook(first, {"remove_extras": "def remove_extras(lst): return lst"})
    assert "You count repeats too." in run_notebook(second, ANSWERS)
    assert "all correct, 1 of 1 point" in run_notebook(first, ANSWERS)
    shown = run_notebook(
        second,
        ANSWERS,
        "print(different_words('rose.txt'), 'words'); hangman_lib.hint('different_words')",
        "hangman_lib.hand_in()",
    )
    for text in ("all correct, 2 of 2 points", "3 words", "Use your", "Week4: 3 of 3 points"):
        assert text in shown
    (course / "download").mkdir()
    shutil.copy(folder / "week4/week4-hand-in.zip", course / "download/ada.zip")
    shutil.copy(first, course / "download/ben_1_remove_extras.ipynb")
    grades = graded(course, course / "download", assignment="week4")
    assert {name: row["points"] for name, row in grades.items()} == {"ada": "3", "ben": "1"}


def test_an_answer_key_of_the_second_release_still_checks_and_names_a_mistake(tmp_path):
    shutil.unpack_archive(Path(__file__).with_name("second_release_week.tar.xz"), tmp_path)
    answer = """def weekends(days):
    found = {day.day for day in days if day.weekday() >= 5}
    return {"days": found, "share": (len(found) / len(days) if days else float("inf"), -1)}
"""

    def checked(cell):
        (tmp_path / "cells.txt").write_text(cell + "import hangman_lib; hangman_lib.check('weekends')")
        return run("python", "cells.txt", cwd=tmp_path).stdout

    assert "all correct, 2 of 2 points" in checked(answer)
    assert "Sunday is a weekend day too." in checked(changed(answer, ">=", "=="))


def test_grading_deadlines_a_question_the_report_and_an_edit_to_the_task(course):
    wrong = ["def remove_extras(lst): return lst"] * 3 + [
        "def remove_extras(lst): return list(dict.fromkeys(lst[::-1]))"
    ] * 2
    for number, source in enumerate(wrong):
        submit(course, f"s{number}", ANSWERS | {"remove_extras": source}, "week4")
    folder = submit(course, "ada", ANSWERS, "week4")
    (folder / "timestamp.txt").write_text("2027-02-06 12:00:00 UTC")
    (folder / "2_words.ipynb").write_text(
        changed((folder / "2_words.ipynb").read_text(), "YOUR ANSWER HERE", "It repeats.")
    )
    told(course, "due", "week4", "2027-02-05", "--timezone=UTC", "--penalty=1")
    assert "It repeats." in text_of(course / "autograded/ada/week4/2_words.ipynb")
    with gradebook_of(course) as gradebook:
        gradebook.find_grade("why_a_loop", "2_words", "week4", "ada").manual_score = 3
    grades = graded(course, assignment="week4")
    assert [grades["ada"][column] for column in ("points", "max_points", "remove_extras", "why_a_loop")] == [
        "5",
        "7",
        "1",
        "3",
    ]
    assert grades["s0"]["points"] == "2"
    assert "fromkeys" not in (course / "feedback_pages/week4/s0.html").read_text(encoding="utf-8")
    told(course, "report", "week4")
    page = (course / "week4-report.html").read_text(encoding="utf-8")
    assert all(text in page for text in ("<b>3</b> students", "<b>2</b> students", "<h3><code>remove_extras(["))

    (course / FILE).unlink()
    (course / FILE).with_stem("0_first").write_text(
        changed(NO_REPEATS, "fromkeys(lst)", "fromkeys(lst[::-1])", "# %%\n", "# %%\nprint(1)\n\n# %%\n")
    )
    grades = graded(course, assignment="week4")
    assert [grades[name]["remove_extras"] for name in ("ada", "s0", "s4")] + [grades["ada"]["why_a_loop"]] == list(
        "0013"
    )
    assert sorted(path.name for path in course.glob("release/week4/*.ipynb")) == ["0_first.ipynb", "2_words.ipynb"]


def test_a_cell_added_to_a_lesson_takes_its_place(course):
    (course / FILE).write_text(
        changed(NO_REPEATS, "# %%\n", "# %%\nprint('example')\n\n# %% [markdown]\n# Now you.\n\n# %%\n")
    )
    told(course, "build", "week4")
    rebuilt = text_of(course / "release/week4/1_remove_extras.ipynb")
    shutil.rmtree(course / "source/week4")
    told(course, "build", "week4")
    assert rebuilt == text_of(course / "release/week4/1_remove_extras.ipynb")


@pytest.mark.slow
def test_every_way_to_grade_is_confined_and_agrees(course, tmp_path):
    spy = f"import io\ndef remove_extras(lst):\n    io.FileIO({str(course / FILE)!r})\n    return list(dict.fromkeys(lst))"
    folder = submit(course, "spy", ANSWERS | {"remove_extras": spy}, "week4")
    run("nbgrader", "autograde", "week4", cwd=course)
    with gradebook_of(course) as gradebook:
        assert gradebook.find_submission("week4", "spy").score == 2
    (tmp_path / "both.py").write_text("\n".join(ANSWERS.values()))
    assert json.loads(told(course, "check", tmp_path / "both.py", "--course=.", "--json"))["points"] == 3
    told(course, "gradescope", "week4")
    shutil.unpack_archive(course / "week4-gradescope.zip", tmp_path / "source")
    run("python", "-m", "venv", "--without-pip", tmp_path / "source/.venv")
    shutil.copytree(folder, tmp_path / "submission")
    subprocess.run(
        ["bash", shutil.copy(tmp_path / "source/run_autograder", tmp_path)], env={"PATH": os.defpath}, check=True
    )
    assert json.loads((tmp_path / "results/results.json").read_bytes())["score"] == 2


def test_on_colab_the_first_cell_brings_the_task_and_its_data(course, tmp_path):
    folder, _ = released(course, "week4", "--package-url", "git+https://git.example.org/course")
    (alone := tmp_path / "alone").mkdir()
    cells = json.loads(answered(folder / "week4/2_words.ipynb", {"different_words": "\n".join(ANSWERS.values())}))[
        "cells"
    ]
    (alone / "cells.py").write_text(
        "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code").replace("%pip", "#")
    )
    assert "all correct, 2 of 2" in run("python", "cells.py", cwd=alone).stdout


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("list(dict.fromkeys(lst))", "list(set(lst))", "line 9: The model fails its own task: It does not use `set`"),
        ("list(dict.fromkeys(lst))", "[]", "A constant, [], is right on every case"),
        ("list(dict.fromkeys(lst))", "iter(lst)", "must be made of numbers"),
        ("[random.randint(1, 5)", "[__import__('random').randint(1, 5)", "line 17: Two runs give different cases"),
        ("range(60)", "range(sixty)", "line 21: NameError"),
        (
            "(remove_extras)",
            "(remove_extras, same=lambda got, expected: got == remove_extras(expected))",
            "must not call one",
        ),
        (
            "@task.cases",
            "@task.mistake('No.')\ndef fine(lst): return remove_extras(lst)\n@task.cases",
            "line 17: No case catches",
        ),
        ("# %%\n", "# %%\ndef remove_extras(a): return list(dict.fromkeys(a))\n# %%\n", "Is the answer in the lesson?"),
        ("# %%\n", "", "inside a cell of text"),
        ("task = ", "exercise = ", "a line that starts `task = `"),
        (
            "range(60)",
            "range(60):\n        pass\n# %%\ntask2 = FunctionTask(len)\nfor _ in ()",
            "a line that starts `task = `",
        ),
    ],
)
def test_build_proves_a_task_and_a_fault_changes_nothing(course, old, new, message):
    (course / FILE).write_text(changed(NO_REPEATS, old, new))
    before = contents(course)
    refusal = told(course, "build", "week4", ok=False)
    assert FILE in refusal
    assert message in refusal
    assert contents(course) == before


def test_a_fault_that_only_a_students_answer_meets_costs_no_mark(course):
    rule = "@task.rule()\ndef greets(play):\n    assert play('Al').reply.split()[1] == 'Al'"
    task = f"from hangman_lib.authoring import ProgramTask\ndef greet(): print('Hi', input())\ntask = ProgramTask(greet)\n{rule}"
    (course / "assignments/week4/3_greet.py").write_text(task)
    told(course, "build", "week4")
    submit(course, "ada", ANSWERS | {"greet": "input()"}, "week4")
    assert "assignments/week4/3_greet.py, line 6: IndexError" in told(course, "grade", "week4")
    assert [graded(course, assignment="week4")["ada"][column] for column in ("points", "greet", "remove_extras")] == [
        "",
        "",
        "1",
    ]


@pytest.mark.parametrize("saved_as", ["ipynb", "utf-16"])
def test_a_task_may_be_a_notebook_or_saved_by_notepad(course, saved_as):
    before = text_of(course / "release/week4/1_remove_extras.ipynb")
    if saved_as == "ipynb":
        jupytext.write(jupytext.read(course / FILE), (course / FILE).with_suffix(".ipynb"))
        (course / FILE).unlink()
    else:
        (course / FILE).write_bytes(NO_REPEATS.replace("\n", "\r\n").encode(saved_as))
    told(course, "build", "week4")
    assert text_of(course / "release/week4/1_remove_extras.ipynb") == before


@pytest.mark.parametrize(("example", "points"), [("function", "3"), ("program", "6")])
def test_new_writes_a_working_example_and_never_overwrites(course, example, points):
    assert "is proved" in follow(course, told(course, "new", "week5", "--example", example))
    submit(course, "right", solutions(course, "week5"), "week5")
    submit(course, "blank", {}, "week5")
    assert {name: row["points"] for name, row in graded(course, assignment="week5").items()} == {
        "right": points,
        "blank": "0",
    }
    for name in ("week5", "Hangman", "../x"):
        told(course, "new", name, ok=False)


@pytest.mark.slow
def test_our_own_answers_are_left_out_and_the_lessons_still_work(course):
    (course / "course.toml").write_text("[hangman.rules]\nguesses = 7")
    folder, _ = released(course)
    everything = b"".join(contents(folder).values()).decode()
    for line in (
        "guesses_left -= ",
        "shown += letter",
        "available += ",
        'marks += "Y"',
        "best_count",
        "return secret_word[0]",
        "lends you",
    ):
        assert line not in everything
    game = folder / "hangman/4_hangman.ipynb"
    assert "Guesses remaining: 7" in run_notebook(game, {}, "hangman_lib.hangman('a')")
    first_only = {"is_word_guessed": "def is_word_guessed(word, letters): return word[0] in letters"}
    assert "only the first letter" in run_notebook(folder / "hangman/1_is_word_guessed.ipynb", first_only)
    for name in ("hangman", "challenge", "herdle"):
        for path in sorted(folder.glob(f"{name}/*.ipynb")):
            shown = run_notebook(path, solutions(course, name))
            assert shown.count("all correct") == text_of(path).count("hangman_lib.check("), shown
    assert (
        run("python", "-S", "-E", "-c", "import hangman_lib; hangman_lib.progress()", cwd=folder).stdout.count(
            "20 of 20"
        )
        == 3
    )
    submit(course, "ada", models() | first_only | {"hangman": solutions(course)["hangman"]})
    assert graded(course)["ada"]["hangman"] == "14"
