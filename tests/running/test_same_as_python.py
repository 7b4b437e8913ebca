"""Ordinary programs do the same under the judge, in a notebook's process and in the grader's, as under plain Python."""

import json
import os
import shutil
import sys
from contextlib import closing, nullcontext
from functools import cache

import pytest

from autograder.sandbox.launcher import PROTECTION_SETTING
from autograder.sandbox.proof import proven_launcher
from autograder.sandbox.remote import confined
from hangman_lib.judging.comparing.oracle import Run, case_of
from hangman_lib.judging.judge import best_answer
from hangman_lib.running.subject import LocalSubject
from hangman_lib.running.world.libraries.charts import Chart, Drawing
from hangman_lib.source.answer_cells import Script
from hangman_lib.source.code import Code, codes_of
from hangman_lib.source.code_file import CodeFile
from hangman_lib.source.needs import Supplies
from tests.helpers import ROOT, run
from tests.judging.authored import own_assignment
from tests.running.plain_python import HALF, comparable, ink, outline, programs

pytestmark = pytest.mark.slow
TESTS = f"{HALF}def test_half(): assert half(3) == 1\ntask = TestsTask(test_half, of=half)\n@task.fault()\ndef one(n): return 0"


@cache
def under_python(library):
    window = [shutil.which("xvfb-run"), "-a"] * (library == "turtle")
    if None in window and not os.environ.get("CI"):
        pytest.skip("Tk needs a screen: install xvfb")
    printed = run(*window, sys.executable, "-m", "tests.running.plain_python", library, cwd=ROOT).stdout
    return dict(map(json.loads, printed.splitlines()))


@pytest.fixture(scope="module", params=["notebook", "grader", "basic"])
def starting(request):
    """Gives a context in which subjects are started."""
    if request.param == "notebook":
        yield lambda: nullcontext(LocalSubject)
        return
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(PROTECTION_SETTING, request.param)
        with closing(proven_launcher()) as launcher:
            yield lambda: confined(launcher)


def under_the_judge(source, start, library):
    code = Code(CodeFile("main.py", (source,)))
    subject = start(Script(code, [0], True).program(Supplies(is_watched=True)))
    outcome = subject.run(case_of(Run()))
    if library in ("files", "chance"):
        assert subject.run(case_of(Run())).screens == outcome.screens
    lines = [line for each in outcome.figures if library == "turtle" for line in Drawing.of(each).lines]
    return {
        "printed": outcome.printed,
        "error": outcome.problem and [outcome.problem.kind, outcome.problem.detail[:200]],
        "figures": ink(lines) if library == "turtle" else [outline(Chart.of(each)) for each in outcome.figures],
        "files": comparable(dict(outcome.files)),
    }


@pytest.mark.parametrize("library", ["chance", "files", "matplotlib", "pandas", "seaborn", "turtle"])
def test_programs_agree_on_output_errors_figures_and_files(library, starting, tmp_path, monkeypatch):
    expected, differences = under_python(library), {}
    monkeypatch.chdir(tmp_path)
    for name, source in programs(library).items():
        with starting() as start:
            got = under_the_judge(source, start, library)
        differences |= {(name, part): (got[part], each) for part, each in expected[name].items() if got[part] != each}
    assert differences == {}
    assert not list(tmp_path.iterdir())


def test_a_learners_tests_pass_just_where_they_do_under_pytest(starting):
    assignment, passed = own_assignment(TESTS), {}
    for name, source in programs("pytest").items():
        with starting() as start:
            codes = codes_of([CodeFile("test_half.py", (source,))])
            passed[name] = (
                best_answer(assignment, assignment.tasks[0], codes, start=start).report.results[0].state == "passed"
            )
    assert passed == {name: each["passes"] for name, each in under_python("pytest").items()}


@pytest.mark.parametrize(
    ("library", "source"),
    [
        ("turtle", "import turtle\nturtle.Turtle().left(9)\nprint('fine')\nturtle.Turtle.left = 9"),
        ("seaborn", "import seaborn, matplotlib.colors as c\nprint('fine' * (c.to_hex('r') == '#ff0000'))\nseaborn.set_theme()"),
    ],
)  # fmt: skip
def test_what_one_program_does_to_a_library_is_gone_in_the_next(library, source, starting):
    with starting() as start:
        assert [under_the_judge(source, start, library)["printed"] for _ in range(2)] == ["fine\n"] * 2
