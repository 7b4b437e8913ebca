"""What an author can set, to overrule what is read from the model and the lesson."""

from collections.abc import Sequence
from typing import NamedTuple, Self


class Options(NamedTuple):
    """None leaves it to the model and the lesson."""

    answers: Sequence[str] | None = None
    phrases: Sequence[str] | None = None
    tolerance: float | None = None
    layout: bool | None = None
    exact: bool | None = None
    exit_status: bool | None = None

    def checked(self) -> Self:
        for name, texts in (("answers", self.answers), ("phrases", self.phrases)):
            if texts is not None and not (isinstance(texts, list | tuple) and all(type(each) is str for each in texts)):
                raise TypeError(f'`{name}` must be a list of texts, as in {name}=["total"]')
        if self.tolerance is not None and not (type(self.tolerance) in (int, float) and self.tolerance >= 0):
            raise ValueError("`tolerance` must be a number that is not negative, as in tolerance=0.01")
        return self
