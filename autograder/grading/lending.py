"""Judges with earlier tasks' models lent, and lets nothing but the marks out of those runs.

A student's code can read a function that it is lent, and print it, return it or raise it. So what the student is told
comes from a second judging, in a child that has seen no model, with their own earlier answers in the models' place.
"""

import re
from collections.abc import Collection, Sequence
from contextlib import ExitStack

from autograder.grading.safe_reports import of_tests, retold
from autograder.sandbox.launcher import Launcher
from autograder.sandbox.remote import confined
from hangman_lib.judging.answer import Answer, StartSubject
from hangman_lib.judging.assignment import Assignment
from hangman_lib.judging.judge import best_answer, helper_in
from hangman_lib.judging.task import Task
from hangman_lib.judging.workshop import MissingLibrary, TaskError
from hangman_lib.kinds.tests import TestsTask
from hangman_lib.language import tr
from hangman_lib.reporting.explanations import missing_package
from hangman_lib.running.cases import Subject
from hangman_lib.source.code import Code
from hangman_lib.source.program import Helper, Program

PLACE = re.compile(r".*?, line \d+")  # with which a TaskError begins


class LendingJudge(ExitStack):
    """Judges one student's tasks, in their order. Use it in a `with` block, which closes the last child."""

    def __init__(self, assignment: Assignment, codes: Sequence[Code], seed: str, launcher: Launcher) -> None:
        super().__init__()
        self._assignment, self._codes, self._seed, self._launcher = assignment, codes, seed, launcher
        self._answers: dict[str, Answer] = {}
        self._start: StartSubject = self.enter_context(confined(launcher))
        self._child_saw_a_model = self._task_was_lent_one = False

    def answer_to(self, task: Task, mend: bool) -> Answer:
        """Return an answer that its student may see all of. With `mend`, look for a small edit that mends it."""
        self._task_was_lent_one = False
        try:
            answer = self._judged(task, self._lending(task))
        except MissingLibrary:  # which names only well-known packages
            raise
        except TaskError as error:
            if not self._task_was_lent_one:
                raise
            self._judged(task, self._with_own_answers(task))  # which raises it in full, if it can be had that way
            raise TaskError(place[0] if (place := PLACE.match(str(error))) else task.workshop.file) from None
        report = answer.report
        if lacking := sorted(set(filter(None, map(missing_package, report.problems)))):
            raise MissingLibrary(tr("The answer to {name} cannot be judged here.", name=task.name), lacking)
        self._answers[task.name] = answer
        if self._task_was_lent_one and isinstance(task, TestsTask):
            return answer._replace(report=of_tests(report, answer.text))
        if report.passed and not (report.remarks or report.doubt):
            return answer
        if self._task_was_lent_one:
            return self._retold(task, answer, mend)
        return self._mended(task, answer) if mend else answer

    def _retold(self, task: Task, answer: Answer, mend: bool) -> Answer:
        try:
            own = self._judged_again(task, answer, in_full=mend or bool(answer.report.doubt))
        except TaskError:  # the marks stand
            own = Answer(task.weighed(task.not_attempted("")))
        used = _named_in([answer.text], self._models_for(task))
        right = {name for each in self._earlier(task) if self._is_right(each) for name in each.lent_as}
        if mend and _states(own) == _states(answer):
            own = self._mended(task, own)
        is_as_good = used <= right and own.report.attempted and own.text == answer.text
        return answer._replace(report=retold(answer.report, own.report, is_as_good, task.known_advice))

    def _judged_again(self, task: Task, answer: Answer, in_full: bool) -> Answer:
        """Only the faults need words, so try those alone first."""
        start = self._with_own_answers(task)
        if not in_full:
            own = self._judged(task.taking_for_granted(answer.report), start)
            if own.text == answer.text and _states(own) == _states(answer):
                return own
        return self._judged(task, start)

    def _mended(self, task: Task, answer: Answer) -> Answer:
        from hangman_lib.mending.search import mend_for

        code = next((code for code in self._codes if code.file.name == answer.file), None)
        if not code or answer.report.is_only_slow:
            return answer
        found = mend_for(self._assignment, task, code, answer, self._with_own_answers(task))
        return answer._replace(report=answer.report._replace(mend=found))

    def _judged(self, task: Task, start: StartSubject) -> Answer:
        return best_answer(self._assignment, task, self._codes, self._seed, start)

    def _lending(self, task: Task) -> StartSubject:
        """Lend the models only to a program that may need one, so that most answers are judged only once."""
        models = self._models_for(task)
        is_needed_by_the_task = isinstance(task, TestsTask) or _named_in(
            [task.workshop.source, *task.workshop.modules.values()], models
        )

        def start(program: Program) -> Subject:
            if program.lent and (is_needed_by_the_task or _named_in(list(program.sources.values()), models)):
                self._child_saw_a_model = self._task_was_lent_one = True
                return self._start(program)
            return self._start_without(models, program, {})

        return start

    def _with_own_answers(self, task: Task) -> StartSubject:
        models, own = self._models_for(task), dict[str, Helper]()
        for earlier in self._earlier(task):
            best = self._answers[earlier.name].file if earlier.name in self._answers else ""
            codes = [code for code in self._codes if code.file.name == best] or self._codes
            if helper := helper_in(codes, earlier):
                own |= dict.fromkeys(earlier.lent_as, helper)
        return lambda program: self._start_without(models, program, own)

    def _start_without(self, models: Collection[str], program: Program, own: dict[str, Helper]) -> Subject:
        if self._child_saw_a_model:  # a program can leave things behind in it
            self.close()
            self._start, self._child_saw_a_model = self.enter_context(confined(self._launcher)), False
        lent = {name: own.get(name) if name in models else helper for name, helper in program.lent.items()}
        return self._start(program._replace(lent={name: helper for name, helper in lent.items() if helper}))

    def _models_for(self, task: Task) -> set[str]:
        """Return the names under which the task's answer may be lent something that students do not have."""
        if self._assignment.are_models_public:
            return set()
        tested = task.tested if isinstance(task, TestsTask) else ()
        return {*tested, *(name for each in self._earlier(task) for name in each.lent_as)}

    def _earlier(self, task: Task) -> list[Task]:
        return [each for _, each in self._assignment.before(task)]

    def _is_right(self, task: Task) -> bool:
        return task.name in self._answers and self._answers[task.name].report.passed


def _named_in(texts: Sequence[str], names: Collection[str]) -> set[str]:
    return {name for name in names if any(name in text for text in texts)}


def _states(answer: Answer) -> list[str]:
    return [each.state for each in answer.report.results]
