"""A question that the judge leaves to a person."""

from collections.abc import Sequence

from hangman_lib.judging.criteria import Criterion, require_points
from hangman_lib.judging.task import Task
from hangman_lib.wording import counted

CELLS = """\
Double-click the next cell, and write your answer in it. Your teacher marks it ({points}).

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
        return CELLS.format(name=self.name, points=counted(self.max_points, "point"))

    def answer_text(self, solved: bool) -> str:
        return (self.answer or "Mark this by hand.") if solved else "YOUR ANSWER HERE"
