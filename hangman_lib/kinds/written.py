"""The one kind of task that the judge leaves to a person."""

from hangman_lib.judging.task import Criterion, Task


class WrittenQuestion(Task[None]):
    """A question that a person marks. `name` heads its column in the export, and `answer` is a note for the marker."""

    by_hand = True

    def __init__(self, name: str, points: float, answer: str = "") -> None:
        def reply() -> None: ...

        if not isinstance(name, str) or not (name.isidentifier() and name.isascii()):
            raise ValueError("a question's name is like a variable's, as in WrittenQuestion(\"why_a_loop\", points=2)")
        self.require_points(points)
        reply.__name__, self.answer = name, answer
        super().__init__(reply, "", (), criteria=[Criterion("reply", "It is marked by hand.", points, lambda _: None)])
