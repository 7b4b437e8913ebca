"""Makes a new course."""

import secrets
import tempfile
from pathlib import Path

from autograder.course.errors import CourseError
from autograder.course.folder import COURSE_ID, RECORD, Course
from autograder.course.gradebook_view import follow_log
from autograder.course.settings_file import NAME
from autograder.course.storage import make_folder, share
from autograder.publishing.building import build
from autograder.publishing.lesson_text import templated
from hangman_lib.catalogue import ASSIGNMENTS, rules_for

PARTS = ("source", "release", "builds", "gradebook.db", "nbgrader_config.py", NAME, RECORD)


def create_course(root: Path) -> Course:
    """Make a course in `root`. It is built aside and moved in, so a failure leaves no half of one."""
    if root.exists() and not root.is_dir():
        raise CourseError(f"{root} is a file. Name a folder for the course.")
    if taken := [part for part in PARTS if (root / part).exists()]:
        raise CourseError(f"{root} already holds {', '.join(taken)}. Nothing was changed: choose another folder.")
    root.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=root, prefix=".building-") as scratch:
        course = Course(Path(scratch).resolve(), secrets.token_hex(32))
        course.save()
        (course.root / NAME).write_text(usual_settings(), encoding="utf-8")
        build(course, list(ASSIGNMENTS), agree=print)
        follow_log(course.gradebook, seconds_to_wait=1)  # from now on, the gradebook stamps marks by hand
        (course.root / "nbgrader_config.py").write_text(templated("nbgrader_config.py", course_id=COURSE_ID), "utf-8")
        for part in PARTS:
            (course.root / part).rename(root / part)
            for path in (root / part, *sorted((root / part).rglob("*"))):
                share(path)
    make_folder(root / "submitted")
    return Course.open(root)


def usual_settings() -> str:
    return templated(NAME, assignments=ASSIGNMENTS.values(), rules_for=rules_for)
