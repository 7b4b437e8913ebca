"""Proves the tasks of one assignment that have changed, and keeps the last build's proofs of the others."""

import ast
import hashlib
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import cached_property

from autograder.course.builds import Proof, digest, package_digest
from autograder.course.folder import Course
from autograder.publishing.graded_models import tasks_elsewhere
from autograder.publishing.proving import refusals
from autograder.publishing.proving.practice import practice_for
from autograder.publishing.proving.testing import Tested, tested
from autograder.publishing.withholding import for_students
from autograder.sandbox.launcher import Launcher
from autograder.sandbox.proof import proven_launcher
from hangman_lib.catalogue import Catalogue
from hangman_lib.judging.answer import VISIBLE_CASES
from hangman_lib.judging.assignment import Assignment
from hangman_lib.judging.task import Task
from hangman_lib.settings import Settings
from hangman_lib.source.code_file import CodeFile
from hangman_lib.source.newer_python import OURS as PYTHON


class Prover(ExitStack):
    """`proofs` are by task. Use it in a `with` block, which closes the sandbox if one was needed."""

    def __init__(self, course: Course, name: str, earlier_proofs: Mapping[str, Proof]) -> None:
        super().__init__()
        self._course, self._name, self._seed = course, name, course.hidden_cases(name)
        self.proofs = dict(earlier_proofs)
        self._changed: list[str] = []

    def pin_cases(self, assignment: Assignment, settings: Settings) -> Settings:
        """Test each changed task, and return the settings with the cases that every seed is to include."""
        for task in assignment.all_tasks:
            task.require_libraries()
        data = {name: hashlib.sha256(content).hexdigest() for name, content in _data_of(settings)}
        shared = [package_digest(), PYTHON, self._seed, settings.language, settings.messages, data]
        inputs = {task.name: digest([shared, _inputs_of(task)]) for task in assignment.all_tasks}
        kept = {name: proof for name, proof in self.proofs.items() if proof.inputs == inputs.get(name)}
        self._changed = [name for name in inputs if name not in kept]
        if not self._changed:
            self.proofs = kept
            return self._with_pins(settings)

        again = self._assignment(settings)
        twins = {task.name: task for task in again.all_tasks}
        for task in (each for each in assignment.tasks if each.name in self._changed):
            refusals.require_a_sound_model(assignment, task, twins[task.name], self._seed, self._launcher)
        found = {name: tested(twins[name], again, self._seed) for name in self._changed}
        self.proofs = kept | {name: _proof(inputs[name], twins[name], each) for name, each in found.items()}
        pinned = self._with_pins(settings)
        tasks, students = self._tasks(pinned), self._assignment(self._as_students_have_it(pinned))
        for_key = {task.name: task for task in students.all_tasks}
        for name in self._changed:
            summary = tasks[name].proof_summary() if tasks[name].judged_points else ""
            key = {**for_key[name].recorded_key(), **practice_for(for_key[name], students)}
            self.proofs[name] = replace(self.proofs[name], summary=summary, key=key)
        return pinned

    def handed_out(self, assignment: Assignment, settings: Settings, blank: Sequence[CodeFile]) -> Settings:
        """Return the students' settings, once they and the `blank` notebooks have been tried."""
        keys = {name: proof.key for name, proof in self.proofs.items()}
        withheld = for_students(assignment, settings, keys, tasks_elsewhere(self._course, self._name))
        notebooks, students = digest([each.cells for each in blank]), self._assignment(withheld)
        for task in assignment.tasks:
            if self.proofs[task.name].notebooks != notebooks:  # any lesson may give any task's answer away
                refusals.require_no_points_for_nothing(assignment, task, blank, self._seed, self._launcher)
                self.proofs[task.name] = replace(self.proofs[task.name], notebooks=notebooks)
            if task.name in self._changed:
                refusals.require_no_points_for_a_constant(assignment, task, self._seed, self._launcher)
        for task in (each for each in assignment.tasks if each.name in self._changed):
            refusals.require_a_check_that_passes(assignment, task, students, self._launcher)
        return withheld

    def verdicts(self, assignment: Assignment) -> Iterator[str]:
        for task in assignment.tasks:
            proof, lines = self.proofs[task.name], _written_lines(task)
            yield f"  {task.name} is {'not ' * bool(proof.weaknesses)}proved. {proof.summary}".rstrip()
            for place, text in proof.weaknesses:
                yield f"    {text}" if place is None else f"    {task.workshop.at(lines[place], text)}"

    def _as_students_have_it(self, settings: Settings) -> Settings:
        """Cases that were drawn beside the data for grading may not fit the students' data, and would give it away."""
        if not settings.grading_data:
            return settings
        theirs = settings._replace(grading_data={}, pinned={})
        assignment = self._assignment(theirs)
        changed = (task for task in assignment.all_tasks if task.name in self._changed)
        return theirs._replace(pinned={task.name: tested(task, assignment, VISIBLE_CASES).pinned for task in changed})

    def _with_pins(self, settings: Settings) -> Settings:
        return settings._replace(pinned={name: proof.pinned for name, proof in self.proofs.items() if proof.pinned})

    def _assignment(self, settings: Settings) -> Assignment:
        return Catalogue({self._name: settings})[self._name]

    def _tasks(self, settings: Settings) -> dict[str, Task]:
        return {task.name: task for task in self._assignment(settings).all_tasks}

    @cached_property
    def _launcher(self) -> Launcher:
        return self.enter_context(closing(proven_launcher([self._course.root])))


def _proof(inputs: str, task: Task, found: Tested) -> Proof:
    places = {line: place for place, line in enumerate(_written_lines(task))}
    return Proof(inputs, found.pinned, [(places.get(line), text) for line, text in found.weaknesses])


def _inputs_of(task: Task) -> list[object]:
    """Return all of its own that its proof rests on. Where its cell lies in the file is no part of that."""
    source = task.workshop.source
    names = set(re.findall(r"\w+", source))
    used = [_inputs_of(each) for each in task.earlier if names & set(each.lent_as)]
    return [ast.dump(ast.parse(source)), [line for line in source.split("\n") if line], task.lesson, task.worth, used]


def _written_lines(task: Task) -> list[int]:
    """Return the numbers of the lines that are not empty, since an edit above the task moves them all."""
    return [number for number, line in enumerate(task.workshop.source.split("\n"), 1) if line]


def _data_of(settings: Settings) -> Iterator[tuple[str, bytes]]:
    yield from settings._replace(grading_data={}).read_data().items()
    yield from ((f"for grading: {name}", text.encode()) for name, text in settings.grading_data.items())
