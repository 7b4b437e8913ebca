"""Tasks whose answer is a class. Its cases are statements that use it."""

import inspect
import textwrap
from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import Any

from hangman_lib.judging.comparing.sessions import statements_of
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
        """Each case starts afresh, which would pass objects that share a list. So some are run one after another."""
        cases = super()._drawn(generator, random)
        longest = _longest(cases)
        other = _longest([each for each in cases if each != longest]) or longest
        is_repeated = longest and generator in (self._generators[-1], self._busiest)
        return [*cases, "\n".join(map(textwrap.dedent, (longest, other)))] if is_repeated else cases

    @cached_property
    def _busiest(self) -> Function:
        """The generator with the most statements in a case. The last one's may store nothing."""
        drawn = super()._drawn
        return max(reversed(self._generators), key=lambda each: len(statements_of(_longest(drawn(each, Random(0))))))

    def _judged_by(self) -> str:
        return "what each statement gives, prints or raises"


def _longest(cases: Sequence[Any]) -> str:
    return max((each for each in cases if isinstance(each, str)), key=len, default="")
