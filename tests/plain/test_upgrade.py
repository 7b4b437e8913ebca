"""A course that the release ad44272 adopted and graded opens whole."""

import shutil
from pathlib import Path

from tests.helpers import exported, graded


def test_its_scores_and_penalties_are_the_same_before_and_after_grading_again(tmp_path):
    shutil.unpack_archive(Path(__file__).with_name("third_release_course.tar.xz"), tmp_path)
    stored = exported(tmp_path / "course", "ps1")
    marks = {student: (row["points"], row["late_penalty"]) for student, row in stored.items()}
    assert marks == {"ada": ("5", "1"), "ben": ("5", "0")}
    assert graded(tmp_path / "course", assignment="ps1") == stored
