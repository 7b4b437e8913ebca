import shutil

import pytest

from tests.helpers import run
from tests.plain.courses import PS1, stock_course


@pytest.fixture(scope="session")
def new_stock(tmp_path_factory):
    notebooks = {"ps1/squares.ipynb": PS1, "ps2/again.ipynb": PS1[:4]}
    return stock_course(tmp_path_factory.mktemp("stock") / "course", notebooks, "c.ExecutePreprocessor.timeout = 2")


@pytest.fixture
def stock(new_stock, tmp_path):
    return shutil.copytree(new_stock, tmp_path / "course")


@pytest.fixture
def adopted(stock):
    run("hangman-course", "init", stock)
    return stock
