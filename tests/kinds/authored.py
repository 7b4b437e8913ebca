"""What the tests of several kinds share."""

from hangman_lib.reporting.plain_text import report_text
from tests.helpers import ROOT
from tests.judging.authored import answer_to, own_assignment


def example(name, withheld=False):
    source = (ROOT / f"autograder/examples/1_{name}.py").read_text(encoding="utf-8")
    return own_assignment(
        source.partition("# This cell is the author's")[2].partition("\n")[2].partition("# %%")[0], withheld=withheld
    )


def says(assignment, *cells, **options):
    return report_text(answer_to(assignment, *cells, **options).report)
