"""Proves an instructor's tasks before students meet them. A fault raises TaskError, with its file and line."""

import inspect
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NoReturn

from autograder.publishing.withholding import Imitation
from autograder.sandbox.launcher import Launcher
from autograder.sandbox.remote import confined
from hangman_lib.judging.answers import best_answer, codes_of
from hangman_lib.judging.assignment import Assignment
from hangman_lib.judging.comparing.caller import Caller
from hangman_lib.judging.comparing.oracle import read_back, written
from hangman_lib.judging.comparing.trials import Trial
from hangman_lib.judging.judge import VISIBLE_CASES
from hangman_lib.judging.task import Function, Task
from hangman_lib.kinds.function import FunctionTask
from hangman_lib.reporting.plain_text import finding_text
from hangman_lib.reporting.results import Report
from hangman_lib.source.code_file import CodeFile

CONSTANT = "def {name}(*arguments):\n    print(1)\n    return 1"


def prove(assignment: Assignment, again: Assignment, blank: Sequence[CodeFile], seed: str, launcher: Launcher) -> None:
    """`again` is the assignment loaded a second time, and `blank` its notebooks as students get them."""
    for task, twin in zip(assignment.tasks, again.tasks, strict=True):
        for cases in (VISIBLE_CASES, seed):
            with task.workshop.blamed():
                if isinstance(task, FunctionTask) and isinstance(twin, FunctionTask):
                    _prove_cases(task, twin, cases)
            model = CodeFile("model.py", (task.model_source,))
            if first := _judged(assignment, task, [model], cases, launcher).first_to_mend:
                _refuse(task, task.model, f"The model fails its own task: {first[0]}\n{finding_text(first[1])}")
        constant = CodeFile("constant.py", (CONSTANT.format(name=task.name),))
        for name, files in (("the untouched notebooks", blank), ("a constant", [constant])):
            if _judged(assignment, task, files, seed, launcher).points:
                _refuse(task, task.model, f"Points would go to {name}. Is the answer in the lesson?")


def prove_without_answers(assignment: Assignment, students: Assignment, launcher: Launcher) -> None:
    """See that a learner's check, which has only the answer key, passes the model too."""
    for place, task in enumerate(assignment.tasks):
        models = tuple(each.model_source for each in (*(earlier for _, earlier in assignment.before(task)), task))
        with suppress(LookupError):
            if _judged(
                students, students.tasks[place], [CodeFile("models.py", models)], VISIBLE_CASES, launcher
            ).passed:
                continue
        _refuse(task, task.model, "Students get no model answer, so `same` and the rules must not call one.")


def _judged(
    assignment: Assignment, task: Task[Any], files: Sequence[CodeFile], seed: str, launcher: Launcher
) -> Report:
    with confined(launcher) as start:
        return best_answer(assignment, task, codes_of(files), seed, start).report


def _prove_cases(task: FunctionTask, twin: FunctionTask, seed: str) -> None:
    def trials_of(task: FunctionTask, program: Function) -> list[Trial]:
        return Caller(task, Imitation(task, program), task.random_for(seed)).all_trials

    trials = trials_of(task, task.model)
    for trial, other in zip(trials, [*trials_of(twin, twin.model), *[None] * len(trials)], strict=False):
        if not other or written(trial.arguments) != written(other.arguments):
            _refuse(
                task,
                task.case_sets[0].cases,
                "Two runs give different cases. Draw only from the `random` that is passed in.",
            )
        if written(trial.answer) != written(other.answer):
            _refuse(task, task.model, f"Two runs of the model differ on {trial.arguments!r:.200}.")
        if written(trial.answer).count("Opaque(") > repr(trial.answer).count("Opaque(") or not _is_plain(
            trial.arguments
        ):
            kinds = "numbers, strings, lists, tuples, sets, dictionaries, True, False and None"
            _refuse(
                task,
                task.model,
                f"Cases and answers must be made of {kinds}. {trial.arguments!r:.100} gives {trial.answer[0]!r:.100}.",
            )
        if task.valid and not task.valid(*trial.arguments):
            _refuse(task, task.valid, f"`valid` refuses the task's own case {trial.arguments!r:.200}.")
    sets = Caller(task, Imitation(task, task.model), task.random_for(seed)).trials
    for constant in {written(trial.answer): trial for trial in trials}.values():
        outcome = constant.got
        if all(trial._replace(got=outcome).is_right(each.same) for each in sets for trial in sets[each]):
            _refuse(
                task,
                task.case_sets[0].cases,
                f"A constant, {constant.answer[0]!r:.100}, is right on every case. Add cases with other answers.",
            )
    for _, program in task.mistakes:
        sets = Caller(task, Imitation(task, program), task.random_for(seed)).trials
        if all(trial.is_right(each.same) for each in sets for trial in sets[each]):
            _refuse(
                task,
                program,
                f"No case catches the mistake `{program.__name__}`. Add a fixed one on which it goes wrong.",
            )


def _is_plain(value: object) -> bool:
    try:
        return written(read_back(written(value))) == written(value)
    except Exception:
        return False


def _refuse(task: Task[Any], at: Function, trouble: str) -> NoReturn:
    code = getattr(inspect.unwrap(at), "__code__", inspect.unwrap(task.model).__code__)
    raise task.workshop.at(code.co_firstlineno, trouble)
