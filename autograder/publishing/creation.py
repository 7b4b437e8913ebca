"""Makes a new course."""

import logging
import os
import secrets
import sysconfig
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from nbgrader.converters import GenerateAssignment
from nbgrader.coursedir import CourseDirectory

from autograder import lessons
from autograder.course.errors import CourseError
from autograder.course.folder import COURSE_ID, RECORD, Course
from hangman_lib.tasks import ASSIGNMENTS

PARTS = ("source", "release", "gradebook.db", "nbgrader_config.py", RECORD)
CONFIG = f'''\
from pathlib import Path

from autograder.nbgrader_hooks import configure

c = get_config()  # noqa: F821
c.CourseDirectory.root = str(Path(__file__).resolve().parent)
c.CourseDirectory.course_id = "{COURSE_ID}"

# Sends `nbgrader autograde` through the confined judge, and keeps hidden tests out of the feedback.
configure(c)
'''


def create_course(root: Path) -> Course:
    """Make a course in `root`. It is built aside and moved in, so a failure leaves no half of one."""
    if root.exists() and not root.is_dir():
        raise CourseError(f"{root} is a file. Name a folder for the course.")
    if taken := [part for part in PARTS if (root / part).exists()]:
        raise CourseError(f"{root} already holds {', '.join(taken)}. Nothing was changed: choose another folder.")
    root.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=root, prefix=".building-") as scratch, _scripts_on_path():
        course = Course(Path(scratch).resolve(), secrets.token_hex(32))
        course.save()
        (course.root / "nbgrader_config.py").write_text(CONFIG, encoding="utf-8")
        for assignment in ASSIGNMENTS.values():
            lessons.write(lessons.notebooks(assignment.name, course.hidden_cases(assignment)), course.root / "source")
            folders = CourseDirectory(root=str(course.root), course_id=COURSE_ID, assignment_id=assignment.name)
            folders.student_id = "."
            GenerateAssignment(coursedir=folders, log=logging.getLogger(__name__)).start()
        for part in PARTS:
            (course.root / part).rename(root / part)
    (root / "submitted").mkdir(exist_ok=True)
    return Course.open(root)


@contextmanager
def _scripts_on_path() -> Iterator[None]:
    """nbgrader runs the `alembic` command to make a gradebook, and the environment may not be activated."""
    before = os.environ.get("PATH", "")
    schemes = (sysconfig.get_default_scheme(), sysconfig.get_preferred_scheme("user"))
    os.environ["PATH"] = os.pathsep.join([*(sysconfig.get_path("scripts", scheme) for scheme in schemes), before])
    try:
        yield
    finally:
        os.environ["PATH"] = before
