import json

from autograder.course.folder import Course
from hangman_lib.catalogue import ASSIGNMENTS
from tests.helpers import contents, run


def test_the_seed_stays_out_of_the_source_and_the_release(new_course):
    course = Course.open(new_course)
    source, release = (b"".join(contents(new_course / part).values()).decode() for part in ("source", "release"))
    assert course.seed not in source + release
    for assignment in ASSIGNMENTS:
        assert course.hidden_cases(assignment) in source
        assert course.hidden_cases(assignment) not in release
    assert "BEGIN SOLUTION" not in release


def test_a_course_is_never_overwritten(course):
    before = contents(course)
    assert "already holds" in run("hangman-course", "init", course, ok=False).stderr
    assert contents(course) == before


def test_the_course_records_its_format(new_course):
    assert json.loads((new_course / "hangman-course.json").read_text())["format"] == 1
