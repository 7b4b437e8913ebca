"""Finds the code behind a function in a running notebook or script."""

import inspect
import linecache
import re
import textwrap
from collections.abc import Sequence, Set
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import FunctionType

from hangman_lib.catalogue import FIRST_TASK
from hangman_lib.cell_runs import cell_runs
from hangman_lib.judging.answer import VISIBLE_CASES, Answer, Setup
from hangman_lib.judging.assignment import Assignment
from hangman_lib.judging.judge import best_answer, judge_program, misplaced_answer, program_in, without_a_program
from hangman_lib.judging.task import Task
from hangman_lib.language import tr
from hangman_lib.notebook.output import shell
from hangman_lib.notebook.saved_files import cells_given
from hangman_lib.notebook.this_course import this_course
from hangman_lib.reporting.results import Finding, Mend, Report
from hangman_lib.running.cases import Subject
from hangman_lib.running.subject import LocalSubject, Namespace
from hangman_lib.running.world.stand_ins import is_ours
from hangman_lib.source.answer_cells import MARKED, is_only_ours, our_cell_id
from hangman_lib.source.code import Code, codes_of
from hangman_lib.source.code_file import GIVEN, CodeFile
from hangman_lib.source.needs import definition_of, program_for
from hangman_lib.source.problems import DELEGATED, Problem
from hangman_lib.source.program import Program
from hangman_lib.source.replies import is_our_id
from hangman_lib.source.saved_folder import Folder
from hangman_lib.source.scripts import are_versions
from hangman_lib.source.statements import Kind, Statement, names_in, statements_in


class LiveAnswer:
    """A task, and the function that the learner's session holds for it, if any."""

    def __init__(self, assignment: Assignment, task: Task, function: FunctionType | None, file: str = "") -> None:
        """`file` is that of the script which is running, if this is no notebook."""
        self.assignment, self.task = assignment, task
        self._is_in_the_kernel = task.is_a_function and not task.required_files
        self.function = function if self._is_in_the_kernel else None
        self._file = file
        self._setup = assignment.setup_for(task)
        self._answers: dict[str, Answer] = {}

    def report(self, seed: str) -> Report:
        return self.task.weighed(self._answer(seed).report)

    def mend(self) -> Mend | None:
        from hangman_lib.mending.search import mend_for  # a right answer need not wait for it to load

        if self.report(VISIBLE_CASES).is_only_slow:
            return None
        code = self._codes()[0]
        answer = best_answer(self.assignment, self.task, [code])
        is_the_same = answer.report.points == self.report(VISIBLE_CASES).points and not self._is_overwritten()
        return mend_for(self.assignment, self.task, code, answer, LocalSubject) if is_the_same else None

    def versions_run(self) -> list[str]:
        """Return each text with which the answer's cell has been run, the latest last."""
        names = set(self.task.names)
        own = [] if self.task.is_imported else self._runs_of_its_cell(cells_run())
        return [c.strip() for c in cells_run() if c in own or any(each.binds & names for each in statements_in(c))]

    def _runs_of_its_cell(self, cells: Sequence[str]) -> list[str]:
        ids, name = _cell_ids(), self.task.name
        return [c for c in cells if ids.get(c.strip()) == our_cell_id(f"{name}_answer") or name in MARKED.findall(c)]

    def _answer(self, seed: str) -> Answer:
        if seed not in self._answers:
            self._answers[seed] = self._search(seed)
        return self._answers[seed]

    def _search(self, seed: str) -> Answer:
        if not self._is_in_the_kernel:
            return best_answer(self.assignment, self.task, self._codes(), seed)
        setup = self._setup._replace(seed=seed)
        named = Answer(self._report_by_name(setup))
        if named.report.passed or self._is_overwritten():
            return named
        codes = self._codes()
        if not named.report.attempted and any(definition_of(self.task.names, code.statements) for code in codes[1:]):
            return best_answer(self.assignment, self.task, codes[1:], seed)
        return self.task.find(setup, codes, named)

    def _codes(self) -> list[Code]:
        own = None if is_ours(self.function) else self.function
        run = cells_run() or ["".join(linecache.getlines(self._file))] * (not self.task.is_a_function)
        cells = _as_edited(_cells_behind(own, set(self.task.names)) if own else run)
        if (last := self._last_run()) and last.problem:  # the version that Python could not read is the one that counts
            others = (cell for cell in cells if cell != last.cell)
            cells = (*(cell for cell in others if not definition_of(self.task.names, statements_in(cell))), last.cell)
        return codes_of([CodeFile("", cells, labels=self._labels(cells))], Folder(Path()))

    def _labels(self, cells: Sequence[str]) -> tuple[str, ...]:
        """Mark the latest run of the answer's own cell. Of cells that we cannot place, only the latest may be it."""
        ids, name = _cell_ids(), self.task.name
        run = [cell for cell in cells_run() or cells if cell in cells]
        own = self._runs_of_its_cell(run)
        unknown = [c for c in run if not (is_our_id(ids.get(c.strip())) or MARKED.search(c) or is_only_ours(c))]
        if unknown and not self.task.is_imported:  # a lesson's example has no id if it ran before our import
            given = cells_given(self.assignment)
            is_blank = bool(own) and is_only_ours(own[-1])
            earlier = run[: len(run) - run[::-1].index(own[-1])] if is_blank else []
            unknown = [each for each in unknown if each.strip() not in given and each not in earlier]
        if own and unknown and not ids.get(own[-1].strip()) and run[::-1].index(unknown[-1]) < run[::-1].index(own[-1]):
            own = (
                unknown if are_versions(statements_in(own[-1]), statements_in(unknown[-1])) else own
            )  # the comment is gone
        others = (mark[1] if (mark := MARKED.search(c)) and mark[1] != name else GIVEN for c in cells)
        return tuple(
            name if [c] == own[-1:] else "" if [c] == unknown[-1:] else other
            for c, other in zip(cells, others, strict=True)
        )

    def _is_overwritten(self) -> bool:
        last = self._last_run()
        return bool(last and last.kind is Kind.STUB and definition_of(self.task.names, _history()))

    def _report_by_name(self, setup: Setup) -> Report:
        name = self.task.name
        if (last := self._last_run()) and last.problem:  # Python still holds an older version, which must not count
            return self.task.no_marks(last.problem)
        if self.function is None and self._unreadable_line():
            program = program_in(_code(cells_run()), self.task, setup)
            if program:
                return judge_program(self.task, program, setup)
            return without_a_program(self.task, _history(), setup)
        if is_ours(self.function):
            return self.task.no_marks(Problem(DELEGATED))
        if program := self.program():
            given = self._given(program)
            known = program._replace(defines=program.defines | given.keys())
            return judge_program(self.task, known, setup._replace(start=partial(LocalSubject, given=given)))
        advice = tr("Replace `raise NotImplementedError()` with your code, run that cell, and then run this one again.")
        if self.function is None:
            advice = tr(
                "Run the cell with `def {name}` first. If you have, see that it uses exactly that name.", name=name
            )
        elif definition_of(self.task.names, _history()):
            advice = tr(
                "The empty `{name}` was run after your own, and replaced it. Put your code into that cell.", name=name
            )
        return self.task.not_attempted(misplaced_answer(self.task, _history(), setup) or advice)

    def slip(self) -> Finding | None:
        """Return a fault in the layout of the answer's cell, which the function's answers would not explain."""
        if not (last := self._last_run()) or last.kind is not Kind.DEFINITION:
            return None
        if problem := self._unreadable_line():
            return Finding(tr("Python could not run your answer's cell."), problem=problem)
        if re.search(rf"^[ \t]+def {self.task.name}\(", last.text.partition("\n")[2], re.MULTILINE):
            advice = tr(
                "`def {name}` is there twice, one inside the other. Delete the inner `def` line, "
                "and move the lines below it left with Shift+Tab.",
                name=self.task.name,
            )
            return Finding(advice)
        return None

    def only_lent(self) -> list[str]:
        """Return the earlier tasks' functions that it calls, and that the check has but the session lacks."""
        if not (self.function and (program := self.program())):
            return []
        used = {name for each in program.statements for name in each.loads}
        return sorted((used & program.lent.keys()) - program.defines - self.function.__globals__.keys())

    def program(self) -> Program | None:
        """Return the function ready to run afresh, or None while it is a stub or has a syntax error."""
        if self.function is None or is_ours(self.function) or ((last := self._last_run()) and last.problem):
            return None
        names = {self.function.__name__} & set(self.task.names) or set(self.task.names)
        code = _code(_cells_behind(self.function, names))
        if own := [s for s in code.statements if s.binds & names and s.kind in (Kind.DEFINITION, Kind.STUB)]:
            return None if own[-1].kind is Kind.STUB else program_in(code, self.task, self._setup)
        if self.function.__code__.co_names == ("NotImplementedError",):
            return None
        return program_for(self.task.name, [], code, self._setup.supplies)

    def subject(self) -> Subject | None:
        """Return the function, guarded, for a board to run. The library's own is welcome there."""
        if self.function and is_ours(self.function):
            model = _code([self.task.model_source] if self.task.key is None else [])
            program = program_in(model, self.task, self._setup)
            return program and LocalSubject(program)
        if found := self.task.found_subject(lambda: self._answer(VISIBLE_CASES)):
            return found
        program = self.program() if self._is_in_the_kernel else self._answer(VISIBLE_CASES).program
        if program and not self.function:
            return LocalSubject(program)
        return program and LocalSubject(program, self._given(program))

    def _last_run(self) -> Statement | None:
        """Return the latest version of the answer that was typed into this session, even one with a syntax error."""
        if not self._is_in_the_kernel or (
            self.function and not (shell() and self.function.__globals__ is shell().user_global_ns)
        ):
            return None
        return next((statement for statement in reversed(_history()) if statement.binds & set(self.task.names)), None)

    def _unreadable_line(self) -> Problem | None:
        last = self._last_run()
        return next((s.problem for s in statements_in(last.cell) if s.problem), None) if last else None

    def _given(self, program: Program) -> Namespace:
        """Return the live values that the function uses and no statement of `program` defines."""
        assert self.function
        live = dict(self.function.__globals__)
        for name, cell in zip(self.function.__code__.co_freevars, self.function.__closure__ or (), strict=True):
            with suppress(ValueError):  # not yet assigned
                live[name] = cell.cell_contents
        live[program.name] = self.function
        wanted = {program.name}.union(*(names_in(step.code) for step in program.steps))
        given: Namespace = {}
        while names := (wanted & live.keys()) - program.defines - given.keys():
            given |= {name: live[name] for name in names}
            wanted = wanted.union(*(names_in(f.__code__) for f in given.values() if isinstance(f, FunctionType)))
        return {name: value for name, value in given.items() if not name.startswith("__")}


def live_answer(function: object, scope: Namespace) -> LiveAnswer:
    """Return the answer that `function` stands for: it is the learner's function, or its name in `scope`."""
    find_task = this_course().find
    function = function.__name__ if isinstance(function, type) else function
    if isinstance(function, str):
        assignment, task = find_task(function)
        found = [scope[name] for name in task.names if isinstance(scope.get(name), FunctionType)]
        answers = [LiveAnswer(assignment, task, each, scope.get("__file__", "")) for each in found or [None]]
        return next((answer for answer in answers[:0:-1] if answer.program() and not answers[0].program()), answers[0])
    if not isinstance(function, FunctionType):
        raise LookupError(
            tr("Give the name of your function with no brackets after it, as in `check({name})`.", name=FIRST_TASK)
        )
    for name in (function.__name__, *(name for name, value in scope.items() if value is function)):
        with suppress(LookupError):  # a lambda or a decorator has hidden the name
            return LiveAnswer(*find_task(name), function)
    return LiveAnswer(*find_task(function.__name__), function)


def cells_run() -> list[str]:
    return list(shell().history_manager.input_hist_raw) if shell() else []


def _cell_ids() -> dict[str, str]:
    """Return the id of the cell from which each text was last run, where the front end gives one."""
    return {text: id_ for text, (_, id_) in cell_runs(shell()).items() if id_} if shell() else {}


def _history() -> list[Statement]:
    return [statement for cell in cells_run() for statement in statements_in(cell)]


def _code(cells: Sequence[str]) -> Code:
    return Code(CodeFile("", tuple(cells)), Folder(Path()))


def _as_edited(history: Sequence[str]) -> tuple[str, ...]:
    """Return the cells as the notebook is likely to hold them now: a cell that was run again takes its old place."""
    ids = _cell_ids()

    def is_run_again(cell: str, other: str) -> bool:
        if cell.strip() in ids and other.strip() in ids:
            return ids[cell.strip()] == ids[other.strip()]
        statements = statements_in(cell)
        return any(each.binds for each in statements) and are_versions(statements, statements_in(other))

    cells: list[str] = []
    for cell in history:
        place = max((place for place, other in enumerate(cells) if is_run_again(cell, other)), default=len(cells))
        del cells[place : place + 1]
        is_hidden = any(_functions_in(cell) & _functions_in(other) for other in cells[place:])
        cells.insert(len(cells) if is_hidden else place, cell)  # the last `def` to be run is the one that Python holds
    return tuple(cells)


def _functions_in(cell: str) -> set[str]:
    return {name for each in statements_in(cell) if each.kind in (Kind.DEFINITION, Kind.STUB) for name in each.binds}


def _cells_behind(function: FunctionType, names: Set[str]) -> list[str]:
    """Return the session's cells or the function's file; failing those, its own text, if Python kept that."""
    if shell() and function.__globals__ is shell().user_global_ns:
        kinds = {statement.kind for statement in _history() if statement.binds & names}
        if kinds & {Kind.DEFINITION, Kind.STUB}:
            return cells_run()
    first_line, lines = function.__code__.co_firstlineno, list(linecache.getlines(function.__code__.co_filename))
    versions = [statement for statement in statements_in("".join(lines)) if statement.binds & names]
    others = [each for each in versions if first_line not in (each.lines.start, each.lines.start - 1)]
    if len(others) < len(versions):
        for other in others:
            lines[other.lines.start - 1 : other.lines.stop - 1] = ["\n"] * len(other.lines)
        return ["".join(lines)]
    with suppress(OSError):
        return ["\n" * (first_line - 1) + textwrap.dedent(inspect.getsource(function))]
    return []
