"""A question that the judge leaves to a person."""

from collections.abc import Sequence

from hangman_lib.judging.criteria import Criterion, require_points
from hangman_lib.judging.task import Task
from hangman_lib.language import N_, in_points, sentences, tr
from hangman_lib.source.replies import UNANSWERED

INSTRUCTION = N_("Double-click the next cell, and write your answer in it.")
CELLS = """\
{instruction}

<!-- #region question="{name}" -->
.
<!-- #endregion -->
"""


class WrittenQuestion(Task):
    """A question that a person marks. `name` heads its column in the export, and `answer` is a note for the marker."""

    private_arguments = ("answer",)
    judged_points = 0

    def __init__(self, name: str, points: float, answer: str = "") -> None:
        def reply() -> None:
            """It is marked by hand."""

        if not isinstance(name, str) or not name.isidentifier():
            raise ValueError("a question's name is like a variable's, as in WrittenQuestion(\"why_a_loop\", points=2)")
        require_points(points)
        criterion = Criterion.of(reply, points, lambda examiner: None)
        reply.__name__, self.answer = name, answer
        super().__init__(reply)
        self.names = self.lent_as = ()  # no code answers it
        self.add(criterion)

    def cells(self, earlier: Sequence[str]) -> str:
        marked = tr("Your teacher marks it ({points}).", points=in_points(self.max_points))
        return CELLS.format(name=self.name, instruction=sentences(tr(INSTRUCTION), marked))

    def answer_text(self, solved: bool) -> str:
        return (self.answer or "Mark this by hand.") if solved else tr(UNANSWERED)
