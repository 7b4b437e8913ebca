"""The autograder that Gradescope runs. This side needs nothing beyond the standard library."""

import json
from pathlib import Path

from autograder.course.builds import last_build
from autograder.course.folder import Course
from autograder.course.libraries import requirements_of
from autograder.course.storage import files_in, zipped
from autograder.grading.one_student import released_notebooks
from autograder.sandbox.launcher import OUR_PACKAGES
from hangman_lib.judging.assignment import Assignment
from hangman_lib.language import N_, speaking, tr
from hangman_lib.source.newer_python import OURS
from hangman_lib.source.replies import Notebook, is_question

SETTINGS, DATA = "settings.json", "data"
FAILED = N_(
    "The autograder failed, so this 0 is not your mark. Please tell your teacher, who can see the cause in its log."
)


def with_questions(course: Course, assignment: Assignment) -> dict[str, Notebook]:
    """Return the released notebooks that have written questions."""
    return {
        name: each
        for name, each in released_notebooks(course, assignment).items()
        if any(map(is_question, each["cells"]))
    }


def autograder_zip(course: Course, assignment: Assignment) -> bytes:
    here = Path(__file__).parent
    scripts = {name: (here / name).read_text("utf-8").encode() for name in ("setup.sh", "run_autograder")}
    with speaking(assignment.language):
        explanation = json.dumps(tr(FAILED)).encode()
    scripts["run_autograder"] = scripts["run_autograder"].replace(b"EXPLANATION", explanation)
    scripts[".python-version"] = b"%d.%d\n" % OURS  # so that Gradescope gives the marks that `grade` gives here
    scripts["requirements.txt"] = "\n".join(["py-landlock", "pyseccomp", *requirements_of(assignment), ""]).encode()
    settings = {"format": 4, "assignment": assignment.name, "seed": course.hidden_cases(assignment.name)}
    built = last_build(course, assignment.name).settings
    settings |= built._replace(words=()).stored | {"questions": with_questions(course, assignment)}
    data = {f"{DATA}/{name}": content for name, content in built.read_data().items()}
    library, grader = (files_in(package, f"{package.name}/") for package in OUR_PACKAGES)
    return zipped(scripts | {SETTINGS: json.dumps(settings).encode()} | data | library | grader)
