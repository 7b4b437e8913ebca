import shutil

import pytest
from hypothesis import settings

from hangman_lib.language import ENGLISH, speaking
from tests.helpers import run

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
SLOW = (
    "browser",
    "kinds/test_labelled_batches.py",
    "transcripts",
    "grading/test_stock_nbgrader.py",
    "test_benchmarks.py",
    "test_binder.py",
)
collect_ignore = ["installed", "learners", "site", "windows"]  # their own targets in the Makefile name them


def pytest_itemcollected(item):
    if item.nodeid.removeprefix("tests/").startswith(SLOW):
        item.add_marker("slow")


def pytest_collection_modifyitems(items):
    """A worker takes a whole file, so the longest goes first, while the others have work beside it."""
    items.sort(key=lambda item: not item.nodeid.startswith("tests/transcripts/"))


@pytest.fixture(autouse=True)
def in_english():
    """A check or a game leaves its course's language in force."""
    with speaking(ENGLISH):
        yield


@pytest.fixture(scope="session")
def new_course(tmp_path_factory):
    """A course as `init` leaves it. Tests must not change it."""
    root = tmp_path_factory.mktemp("new") / "course"
    run("hangman-course", "init", root, env={"PATH": "/usr/bin:/bin"})
    return root


@pytest.fixture
def course(new_course, tmp_path):
    return shutil.copytree(new_course, tmp_path / "course")


@pytest.fixture(scope="session")
def graded_week(new_course, tmp_path_factory):
    from tests.scores.marking import make_graded_week  # it needs nbgrader, which the learner's tests do without

    return make_graded_week(shutil.copytree(new_course, tmp_path_factory.mktemp("week") / "course"))


@pytest.fixture
def week(graded_week, tmp_path):
    return shutil.copytree(graded_week, tmp_path / "course")
