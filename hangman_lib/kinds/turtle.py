"""Tasks that are drawn with `turtle`, by a function or by a whole small program."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from hangman_lib.judging.criteria import Function
from hangman_lib.judging.drawn.drawings import DrawingEye
from hangman_lib.kinds.drawn import DrawnTask
from hangman_lib.kinds.script import ScriptTask
from hangman_lib.language import all_of, tr
from hangman_lib.wording import as_code


class TurtleTask(DrawnTask):
    """It takes cases as a FunctionTask does. `placed` says whether a drawing's place and direction count."""

    own_libraries = frozenset({"turtle"})

    def __init__(
        self, model: Function, title: str = "", hints: Sequence[str] = (), *, placed: bool | None = None, **options: Any
    ) -> None:
        super().__init__(model, title, hints, **options)
        self._placed = placed

    @cached_property
    def eye(self) -> DrawingEye:
        return DrawingEye(self.brief, self._placed)

    def cells(self, earlier: Sequence[str]) -> str:
        instruction = tr("Run this cell, so that the turtle draws here in the notebook.")
        return f"{instruction}\n\n```python\nimport hangman_lib\nimport turtle\n```\n\n{super().cells(earlier)}"

    def _marked(self) -> list[str]:
        drawings = [drawing for each in self.outcomes for drawing in self.eye.figures_in(each)]
        colours = self.eye.colours_asked(
            sorted({name for each in drawings for name in (*each.colours, *dict(each.fills))})
        )
        return [
            tr("The lines that are drawn, in any order and direction."),
            tr("Its place counts. The turtle starts in the middle.")
            if self.eye.has_a_start
            else tr("It may be anywhere."),
            tr("The way that it faces counts.") if self.eye.has_a_direction else tr("It may face any way."),
            *([tr("The colours: {colours}.", colours=all_of(list(map(as_code, colours))))] if colours else ()),
        ]


class TurtleScriptTask(TurtleTask, ScriptTask):
    """It takes cases as a ScriptTask does. If the program asks for nothing, its one case is `yield ()`."""
