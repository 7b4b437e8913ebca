"""Runs each benchmark at a tiny size, so that none breaks unseen. Nothing here is timed."""

import re

import pytest

from tests.helpers import ROOT, run

LINES = [path.name for path in sorted((ROOT / "benchmarks").glob("*.py"))]


@pytest.mark.parametrize(
    "line",
    [*LINES, "grading.py --scripts", "grading.py --five-scripts", "grading.py --own --stock", "grading.py --plain"],
)
def test_a_benchmark_runs_to_its_figures(line):
    assert re.search(r"\d m?s\b", run("python", *line.split(), "--tiny", cwd=ROOT / "benchmarks").stdout)
