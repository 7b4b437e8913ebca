"""How each kind of task runs a changed model, and tells whether it has gone wrong."""

from autograder.publishing.proving.harnesses.base import Harness
from autograder.publishing.proving.harnesses.chance import ChanceHarness
from autograder.publishing.proving.harnesses.function import FunctionHarness
from autograder.publishing.proving.harnesses.other import OtherHarness
from autograder.publishing.proving.harnesses.program import ProgramHarness
from autograder.publishing.proving.harnesses.tests import TestsHarness
from hangman_lib.judging.assignment import Assignment
from hangman_lib.judging.task import Task
from hangman_lib.kinds.chance import ChanceTask
from hangman_lib.kinds.function import FunctionTask
from hangman_lib.kinds.program import ProgramTask
from hangman_lib.kinds.questions import ShortQuestion
from hangman_lib.kinds.tests import TestsTask
from hangman_lib.kinds.written import WrittenQuestion


def harness_for(assignment: Assignment, task: Task) -> Harness | None:
    """Return None for a question, which has no code to change."""
    match task:
        case FunctionTask():
            return FunctionHarness(assignment, task)
        case ChanceTask():
            return ChanceHarness(assignment, task)
        case ProgramTask():
            return ProgramHarness(assignment, task)
        case TestsTask():
            return TestsHarness(assignment, task)
        case ShortQuestion() | WrittenQuestion():
            return None
    return OtherHarness(assignment, task)
