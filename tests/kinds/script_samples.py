"""The exercises in tests/learners/scripts/ and authors/, each with answers that are labelled right or wrong."""

import tempfile
from pathlib import Path

from autograder.course.task_files import lessons_in
from autograder.publishing.proving.testing import tested
from hangman_lib.catalogue import Catalogue
from hangman_lib.judging.judge import best_answer
from hangman_lib.settings import Settings
from hangman_lib.source.code import codes_of
from hangman_lib.source.code_file import CodeFile
from tests.helpers import LEARNERS
from tests.mending.samples import samples

BATCHES = [LEARNERS / "scripts", *sorted((LEARNERS / "authors").iterdir())]


def answers_in(batch, pinned=False):
    """Yield each answer's exercise, its label, its assignment and its code. `build`'s cases are added if `pinned`."""
    for path in sorted(batch.glob("*.txt")):
        (_, task), *parts = samples(path)
        data = {heading[1]: text for heading, text in parts if heading[0] == "data"}
        [lesson] = lessons_in("assignments/own", {"1.py": (task if "# %%" in task else f"# %%\n{task}").encode()})
        with tempfile.TemporaryDirectory() as folder:
            for name, text in data.items():
                Path(folder, name).write_text(text, encoding="utf-8")
            settings = Settings(
                files=tuple(lesson.tasks), lessons=tuple(lesson.texts), data=tuple(data), folder=Path(folder)
            )
            assignment = Catalogue({"own": settings})["own"]
            if pinned:
                pins = {task.name: tested(task, assignment, "grading").pinned for task in assignment.tasks[-1:]}
                assignment = Catalogue({"own": settings._replace(pinned=pins)})["own"]
            for label, source in parts[len(data) :]:
                yield path.stem, " ".join(label), assignment, codes_of([CodeFile("work.py", (source,))])


def verdicts(batch, pinned=False):
    """Yield each answer's exercise, its label, and its report."""
    for name, label, assignment, codes in answers_in(batch, pinned):
        yield name, label, best_answer(assignment, assignment.tasks[-1], codes, "grading").report


def is_misjudged(label, report):
    return report.passed != label.startswith("right")
