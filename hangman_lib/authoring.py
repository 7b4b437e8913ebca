"""All that the author of a task imports. docs/writing-a-task.md is the guide."""

from hangman_lib.kinds.function import FunctionTask
from hangman_lib.kinds.program import ProgramTask
from hangman_lib.kinds.written import WrittenQuestion

__all__ = ["FunctionTask", "ProgramTask", "WrittenQuestion"]
