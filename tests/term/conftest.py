import shutil

import pytest

from tests.helpers import run
from tests.plain.courses import cell, solution, stock_course

CELLS = [cell("answer", "n", solution("", "n = 10"))]
CELLS += [cell("test", f"at_least_{least}", f"assert n >= {least}", 2) for least in range(2, 11, 2)]


@pytest.fixture(scope="session")
def new_term(tmp_path_factory):
    """Four assignments of ten points, in which the answer `n = 6` earns 6."""
    names = ("ps1", "ps9", "ps10", "resit")
    root = stock_course(tmp_path_factory.mktemp("term") / "course", {f"{name}/work.ipynb": CELLS for name in names})
    run("hangman-course", "init", root)
    run("hangman-course", "build", cwd=root)
    return root


@pytest.fixture
def course(new_term, tmp_path):
    return shutil.copytree(new_term, tmp_path / "course")
