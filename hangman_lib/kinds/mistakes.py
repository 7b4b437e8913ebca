"""What the kinds share whose authors can write wrong programs, each with its advice."""

from collections.abc import Callable
from typing import Any, TypeVar

from hangman_lib.judging.comparing.diagnosis import Mistake
from hangman_lib.judging.criteria import Function
from hangman_lib.judging.task import Task

Decorated = TypeVar("Decorated", bound=Function)


class TaskWithMistakes(Task):
    """Each kind has its own way to tell that an answer behaves like one of the `mistakes`."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.mistakes: list[Mistake] = []

    def mistake(self, message: str) -> Callable[[Decorated], Decorated]:
        """Add a wrong program. A learner whose answer behaves just like it is told `message`."""

        def register(program: Decorated) -> Decorated:
            self.mistakes.append(Mistake(message, program))
            return program

        self._add_advice(message)
        return register

    def private_functions(self) -> list[Function]:
        return self._programs

    @property
    def _programs(self) -> list[Function]:
        return [self.model, *(mistake.program for mistake in self.mistakes)]

    def _add_advice(self, message: object) -> None:
        if not isinstance(message, str):
            raise TypeError('give the advice in brackets, as in @task.mistake("You count each vowel once.")')
        self.known_advice.add(message)
