"""Tasks whose answer is a class. Its cases are statements that use it."""

import inspect
from collections.abc import Sequence
from random import Random
from typing import Any

from hangman_lib.judging.criteria import Function
from hangman_lib.judging.stubs import stub_of
from hangman_lib.kinds.function import FunctionTask


class ClassTask(FunctionTask):
    """The stub has the class's public methods and docstrings, and any other class that a case names."""

    try_out = None
    is_a_function = False
    calls_directly = False

    def __init__(self, model: type, title: str = "", hints: Sequence[str] = (), **options: Any) -> None:
        if not inspect.isclass(model):
            raise TypeError("the first argument must be the model answer: the name of a class")
        super().__init__(model, title or model.__name__, hints, **options)

    def own_stub(self) -> str:
        bases = {base.__name__ for base in inspect.getmro(self.model)}  # type: ignore[arg-type]
        return self._starter or stub_of(self.model_source, {*bases, *self.also_needs})

    def _drawn(self, generator: Function, random: Random) -> list[Any]:
        """Each case starts afresh, which would pass objects that share a list. So one of the last is run twice over."""
        cases = super()._drawn(generator, random)
        longest = max((each for each in cases if isinstance(each, str)), key=len, default="")
        return [*cases, f"{longest}\n{longest}"] if longest and generator is self._generators[-1] else cases

    def _judged_by(self) -> str:
        return "what each statement gives, prints or raises"
