"""The autograder that Gradescope runs. This side needs nothing beyond the standard library."""

import json
from pathlib import Path

import autograder
import hangman_lib
from autograder.course.builds import last_build
from autograder.course.bundles import package_files, zipped
from autograder.course.folder import Course
from hangman_lib.judging.assignment import Assignment

SETTINGS, DATA = "settings.json", "data"


def autograder_zip(course: Course, assignment: Assignment) -> bytes:
    scripts = {
        name: Path(__file__).with_name(name).read_text("utf-8").encode() for name in ("setup.sh", "run_autograder")
    }
    settings = {"format": 2, "assignment": assignment.name, "seed": course.hidden_cases(assignment.name)}
    built = last_build(course, assignment.name).settings
    settings |= built._replace(words=()).stored
    data = {f"{DATA}/{name}": content for name, content in built.read_data().items()}
    packages = package_files(hangman_lib) | package_files(autograder)
    return zipped(scripts | {SETTINGS: json.dumps(settings).encode()} | data | packages)
