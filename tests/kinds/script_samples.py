"""The exercises in tests/learners/scripts/, each with answers that are labelled right or wrong."""

from hangman_lib.judging.judge import best_answer
from hangman_lib.source.code import codes_of
from hangman_lib.source.code_file import CodeFile
from tests.helpers import LEARNERS
from tests.judging.authored import own_assignment
from tests.mending.samples import samples


def verdicts(folder=LEARNERS / "scripts", seed="grading"):
    """Yield each answer's exercise, its label, its source and its report."""
    for path in sorted(folder.glob("*.txt")):
        (_, task), *answers = samples(path)
        assignment = own_assignment(task)
        for label, source in answers:
            codes = codes_of([CodeFile("work.py", (source,))])
            yield path.stem, " ".join(label), source, best_answer(assignment, assignment.tasks[0], codes, seed).report
