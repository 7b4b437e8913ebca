import pytest

from autograder.course.folder import Course
from autograder.intake.download import take_in
from tests.intake.taking import HANGMAN, zipped


@pytest.fixture
def course(tmp_path):
    return Course(tmp_path / "course", "seed")


@pytest.fixture
def take(course, tmp_path):
    def take(members, assignment=HANGMAN):
        (tmp_path / "download.zip").write_bytes(members if isinstance(members, bytes) else zipped(members))
        return take_in(course, assignment, tmp_path / "download.zip")

    return take
