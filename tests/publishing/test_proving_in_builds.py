"""What `build` says of a task, what it keeps of a proof, and who gets the pinned cases."""

import json
import shutil
import zipfile

import pytest

from autograder.course.builds import MARKING_CHANGED, last_build
from autograder.course.folder import Course
from autograder.publishing import building
from autograder.publishing.proving import prover, refusals
from tests.helpers import ROOT, changed, graded, submit
from tests.publishing.editing import told

FEE = "def fee(age):\n    if age < 700:\n        return 5\n    return 9"
TASK = """\
# %% [markdown]
# # {name}
# Write `{name}`.

# %%
from hangman_lib.authoring import FunctionTask

{model}

task = FunctionTask({name})

@task.cases(points=1)
def any_age(random):
    yield from {cases}
"""
ANY_AGE = "[(3,), (900,), *[(random.randint(0, 1000),) for _ in range(20)]]"
STRONG = TASK.format(name="fee", model=FEE, cases=ANY_AGE)
WEAK = TASK.format(name="fare", model=FEE.replace("fee", "fare"), cases="[(3,), (900,)]")
LATER = TASK.format(name="twice", model="def twice(age):\n    return 2 * fee(age)", cases="[(3,), (900,)]")
FILE = "assignments/week4/1_fees.py"


@pytest.fixture(scope="module")
def built(new_course, tmp_path_factory):
    course = shutil.copytree(new_course, tmp_path_factory.mktemp("proved") / "course")
    (course / FILE).parent.mkdir(parents=True)
    (course / FILE).write_text(f"{STRONG}\n{WEAK}\n{LATER}")
    told(course, "build", "week4")
    return course


@pytest.fixture
def course(built, tmp_path):
    return shutil.copytree(built, tmp_path / "course")


@pytest.fixture
def rebuild(course, monkeypatch):
    """Gives what a build says, and the tasks of which it tried the model or the tests."""
    tried = set()
    tested, require_a_sound_model = prover.tested, refusals.require_a_sound_model
    monkeypatch.setattr(prover, "tested", lambda task, *more: tried.add(task.name) or tested(task, *more))
    monkeypatch.setattr(
        refusals,
        "require_a_sound_model",
        lambda assignment, task, *more: tried.add(task.name) or require_a_sound_model(assignment, task, *more),
    )
    return lambda: ("\n".join(building.build(Course.open(course), ["week4"], print)), tried)


def test_a_weak_task_builds_with_its_warnings_and_is_not_called_proved(course):
    said = told(course, "build", "week4")
    line = (course / FILE).read_text().split("\n").index("def fare(age):") + 2
    assert "  fee is proved. It is judged by what it returns.\n" in said
    assert f"  fare is not proved. It is judged by what it returns.\n    {FILE}, line {line}: A wrong answer" in said
    assert "fare is proved" not in said
    assert "# not tested" in said


def test_an_unchanged_assignment_is_not_proved_again_and_starts_no_sandbox(course, rebuild, monkeypatch):
    before = (course / "builds/week4.json").read_bytes(), (course / "release/week4/hangman-settings.json").read_bytes()
    monkeypatch.setattr(prover, "proven_launcher", None)
    said, tried = rebuild()
    assert "fare is not proved" in said
    assert not tried
    assert before == tuple((course / each).read_bytes() for each in ("builds/week4.json", "release/week4/hangman-settings.json"))  # fmt: skip


def test_an_edit_proves_its_task_and_those_that_call_it_and_moves_the_others_warnings(course, rebuild):
    text = changed((course / FILE).read_text(), "def fee(age):\n", "def fee(age):\n    # one\n    # two\n")
    (course / FILE).write_text(text)
    said, tried = rebuild()
    assert tried == {"fee", "twice"}
    assert f"line {text.splitlines().index('def fare(age):') + 2}: A wrong answer" in said


def test_an_answer_that_another_tasks_lesson_gives_away_is_still_refused(course):
    (course / FILE).with_stem("2_more").write_text(f"# %% [markdown]\n# Look:\n\n# %%\n{FEE}\n")
    assert "Is the answer in the lesson?" in told(course, "build", "week4", ok=False)


def test_grading_the_key_and_gradescope_have_the_pinned_case_and_students_get_no_more(course):
    submit(course, "ada", {"fee": FEE}, "week4")
    submit(course, "ben", {"fee": changed(FEE, "<", "<=")}, "week4")
    assert {name: row["fee"] for name, row in graded(course, assignment="week4").items()} == {"ada": "1", "ben": "0"}
    students = json.loads((course / "release/week4/hangman-settings.json").read_bytes())
    assert '{"tuple": [700]}' in students["keys"]["fee"]["cases"][0]
    assert not {"pinned", "lessons"} & students.keys()
    told(course, "gradescope", "week4")
    with zipfile.ZipFile(course / "week4-gradescope.zip") as archive:
        assert '{"tuple": [700]}' in json.loads(archive.read("settings.json"))["pinned"]["fee"]["any_age"]


def test_cases_that_come_from_the_data_for_grading_stay_out_of_the_key(course):
    model = "def shout(word):\n    return word * 2"
    cases = "[(word,) for word in random.sample(open('words.txt').read().split(), 3)]"
    (course / FILE).write_text(TASK.format(name="shout", model=model, cases=cases))
    (course / FILE).with_name("words.txt").write_text("one two three four five six")
    (hidden := (course / FILE).with_name("_grading")).mkdir()
    (hidden / "words.txt").write_text(" ".join(f"classified{n}" for n in range(9)))
    told(course, "build", "week4", "--yes")
    assert "classified" in str(last_build(Course.open(course), "week4").settings.pinned)
    assert "classified" not in (course / "release/week4/hangman-settings.json").read_text()


def test_a_course_that_was_built_before_cases_were_pinned_is_built_again_before_grading(course):
    build = json.loads((course / "builds/week4.json").read_bytes())
    del build["proofs"], build["inputs"]["marking"], build["settings"]["pinned"], build["settings"]["lessons"]
    build["format"], build["inputs"]["package"] = 1, "older"
    (course / "builds/week4.json").write_text(json.dumps(build))
    submit(course, "ben", {"fee": changed(FEE, "<", "<=")}, "week4")
    assert f"{MARKING_CHANGED}, so week4 is built first." in told(course, "grade", "week4")
    assert graded(course, assignment="week4")["ben"]["fee"] == "0"
    assert "built first" not in told(course, "grade", "week4")


@pytest.mark.slow
def test_every_example_is_proved(course):
    shutil.copytree(ROOT / "autograder/examples", course / "assignments/examples")
    said = told(course, "build", "examples")
    assert said.count("is proved") == 12, said
