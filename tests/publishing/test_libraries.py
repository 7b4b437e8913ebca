"""A task's library is missing here, on Gradescope or on the site. All are told what to install, and none gets 0."""

import hashlib
import json
import sys
import zipfile
from importlib.metadata import version

import pytest

from autograder.publishing.site_packages import FROM_PYODIDE, Stock
from tests.helpers import graded, run, submit
from tests.notebook.conftest import session  # noqa: F401
from tests.publishing.editing import solutions, told


@pytest.fixture
def plots(course):
    told(course, "new", "plots", "--example", "plot")
    told(course, "build", "plots")
    submit(course, "ann", solutions(course, "plots"), "plots")
    return course


def test_build_grade_and_the_check_say_what_to_install(plots, session, monkeypatch):  # noqa: F811
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    for command in ("build", "grade"):
        assert "pip install matplotlib" in run("hangman-course", command, "plots", cwd=plots, ok=False).stderr
    assert not list(plots.glob("results/plots/*"))
    monkeypatch.chdir(plots / "release/plots")
    assert "%pip install matplotlib" in session("def rain_chart(rain): return 1", "hangman_lib.check('rain_chart')")


def test_an_answer_whose_own_library_is_missing_gets_no_total(plots):
    submit(plots, "bo", {"rain_chart": "import sklearn\ndef rain_chart(rain): return sklearn.x"}, "plots")
    rows = graded(plots, assignment="plots")
    assert (rows["ann"]["points"], rows["bo"]["points"]) == ("2", "")
    assert "pip install scikit-learn" in (plots / "results/plots/bo.json").read_text(encoding="utf-8")


def test_gradescope_installs_the_versions_that_are_here(plots):
    for name in ("plots", "hangman"):
        told(plots, "gradescope", name)
    wanted, usual = (
        zipfile.ZipFile(plots / f"{e}-gradescope.zip").read("requirements.txt") for e in ("plots", "hangman")
    )
    assert {f"{each}=={version(each)}" for each in ("matplotlib", "pandas", "seaborn")} < set(wanted.decode().split())
    assert usual.split() == [b"py-landlock", b"pyseccomp"]


def test_a_site_takes_compiled_libraries_from_pyodides_distribution_or_says_why_not(tmp_path):
    def entry(name, *depends, ending="wasm32.whl"):
        digest = hashlib.sha256(name.encode()).hexdigest()
        return {"name": name, "version": "1", "file_name": f"{name}-1-{ending}", "sha256": digest, "depends": depends}

    entries = [entry(name, ending="py3-none-any.whl") for name in (*FROM_PYODIDE, "pytz")]
    entries += [entry("numpy"), entry("pandas", "numpy", "pytz"), entry("matplotlib", "numpy"), entry("scipy")]
    lock = tmp_path / "pyodide-lock.json"
    lock.write_text(json.dumps({"info": {"python": "3.14"}, "packages": {each["name"]: each for each in entries}}))
    (mirror := tmp_path / "mirror").mkdir()
    for name, content in {"numpy": "numpy", "pandas": "pandas", "scipy": "damaged"}.items():
        (mirror / f"{name}-1-wasm32.whl").write_text(content)
    stock, asked = Stock(tmp_path, mirror.as_uri()), []
    reasons = [stock.add(each) for each in ("pandas", "seaborn", "scipy", "strange")]
    assert stock.finish([], lambda pure, python: asked.extend(pure)) == ["numpy", "pandas"]
    assert "pytz==1" in asked and (tmp_path / "pandas-1-wasm32.whl").read_text() == "pandas"
    assert not reasons[0] and "could not be fetched" in reasons[1] and "is not the file" in reasons[2]
    assert reasons[3] == "Pyodide does not have it"
