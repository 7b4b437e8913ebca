"""All that the author of a task imports. docs/writing-a-task.md is the guide."""

from hangman_lib.judging.function_task import FunctionTask
from hangman_lib.judging.program_task import ProgramTask
from hangman_lib.judging.written_question import WrittenQuestion

__all__ = ["FunctionTask", "ProgramTask", "WrittenQuestion"]
