"""Tries one edit and then two, the likeliest first, and keeps the plainest that the judge confirms."""

import ast
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cache, cached_property
from itertools import groupby
from typing import NamedTuple

from hangman_lib.judging.answer import VISIBLE_CASES, Answer, StartSubject
from hangman_lib.judging.assignment import Assignment
from hangman_lib.judging.comparing.oracle import CaseSet
from hangman_lib.judging.judge import best_answer
from hangman_lib.judging.task import Task
from hangman_lib.judging.workshop import TaskError
from hangman_lib.language import sentences, tr
from hangman_lib.mending.bench import COST, Bench, Promise, Screen, Spent, clues_in, screen_for
from hangman_lib.mending.drafts import LIKELY, SURE, Draft, Edit, indent_of
from hangman_lib.mending.edits import cuts_instead, edits_of, size, sparing
from hangman_lib.mending.missing_checks import TRY_AGAIN, printing
from hangman_lib.mending.proof import FEWEST, FEWEST_FOR_A_SLIP, fresh_cases, holds_on
from hangman_lib.mending.slips import slips, syntax_error_in
from hangman_lib.reporting.results import Change, Mend, Report
from hangman_lib.running.cases import Arguments, NoMarks
from hangman_lib.source.code import Code
from hangman_lib.source.statements import Kind, Statement

MOST_LINES = 400
MOST_SLIPS_JUDGED = 6


class Part(NamedTuple):
    """Lines of a cell that are edited as one, and the steps of the program that they make."""

    cell: str
    lines: range
    steps: range = range(0)

    @property
    def source(self) -> str:
        """The lines, at their own numbers."""
        own = self.cell.split("\n")[self.lines.start - 1 : self.lines.stop - 1]
        return "\n" * (self.lines.start - 1) + "\n".join(own)

    def cell_with(self, source: str) -> str:
        lines, first = self.cell.split("\n"), self.lines.start - 1
        return "\n".join([*lines[:first], *source.split("\n")[first:], *lines[self.lines.stop - 1 :]])


def mend_for(assignment: Assignment, task: Task, code: Code, answer: Answer, start: StartSubject) -> Mend | None:
    """Return the smallest edit of `code` that makes most of its failing rules hold and breaks none, if one is found."""
    if answer.report.passed or not answer.report.attempted:
        return None
    search = _Search(assignment, task, code, answer, start, Bench(start, answer.way.plant))
    with suppress(Spent, TaskError, RecursionError):
        search.run()
    return search.best


@dataclass
class _Search:
    assignment: Assignment
    task: Task
    code: Code
    answer: Answer
    start: StartSubject
    bench: Bench
    best: Mend | None = None

    def run(self) -> None:
        problem = self.answer.report.notice and self.answer.report.notice.problem
        broken = [each for each in self.code.statements if each.problem and each.problem == problem]
        cells = {each.cell for each in self.answer.program.statements} if self.answer.program else set()
        stray = (each for each in self.code.statements if each.problem and "outside function" in each.problem.detail)
        broken = broken or [each for each in stray if each.cell in cells]
        if broken:
            self._mend_syntax(broken[-1])
        elif self.answer.program and self.task.has_mends and (parts := list(self._parts())):
            self.bench.load(self.answer.program)
            with suppress(NoMarks):
                self._mend_behaviour(parts, screen_for(self.task, self.answer, self.bench))

    def _mend_behaviour(self, parts: Sequence[Part], screen: Screen) -> None:
        nearer: dict[object, tuple[Promise, Part, Edit]] = {}
        firsts, edits = [], {}
        for part in parts:
            remoteness = cache(screen.remoteness(part.steps, part.source, part.cell))
            edits[part] = self._edits(part.source, screen.start)
            firsts += [(edit.rank + remoteness(edit.line), part, edit) for edit in edits[part]]
        for _, part, edit in sorted(firsts, key=lambda each: each[0]):
            if promise := self._tried(screen, part, edit, screen.start, is_last_edit=False):
                if promise.is_worth_judging and self._mends(screen, (screen.start, promise), part, [edit], edits[part]):
                    return
                rival = nearer.setdefault(promise.behaviour, (promise, part, edit))
                if rival[1] == part and size(edit.source) < min(size(part.source), size(rival[2].source)):
                    nearer[promise.behaviour] = promise, part, edit
        hopes = sorted((each for each in nearer.values() if each[0].wrong), key=lambda each: -each[0].nearness)
        # It may mend some of the rules. Of a function, only an edit that is surely meant does so other than by luck.
        for _, part, edit in [each for each in hopes if each[2].rank <= SURE][:2]:
            self._is_kept(part, [edit])
        for promise, part, first in hopes:
            for second in (seconds := self._edits(first.source, promise)):
                then = self._tried(screen, part, second, promise, is_last_edit=True)
                if (
                    then
                    and then.is_worth_judging
                    and self._mends(screen, (promise, then), part, [first, second], seconds)
                ):
                    return

    def _mends(
        self, screen: Screen, step: tuple[Promise, Promise], part: Part, chain: list[Edit], others: Sequence[Edit]
    ) -> bool:
        """Judge the edits, and then each cut among `others` that does as the last does. True once all is right."""
        (before, after), (*earlier, last) = step, chain
        if not self._is_kept(part, chain):
            return False
        for cut in cuts_instead(earlier[-1].source if earlier else part.source, last, others):
            promise = self._tried(screen, part, cut, before, is_last_edit=True)
            is_alike = promise and promise.is_worth_judging and promise.behaviour == after.behaviour
            if is_alike and self._is_kept(part, [*earlier, cut], may_tie=True):
                break
        return self._is_whole

    @property
    def _is_whole(self) -> bool:
        return bool(self.best and self.best.is_whole)

    def _mend_syntax(self, broken: Statement) -> None:
        part = Part(broken.cell, range(1, broken.cell.count("\n") + 2))
        chains: list[list[Edit]] = [[]]
        for _ in range(2):
            tried = []
            for chain in chains[:MOST_SLIPS_JUDGED]:
                if error := syntax_error_in(source := chain[-1].source if chain else part.source):
                    distinct = {each.source: each for each in reversed(list(slips(source, error)))}
                    edits = sorted(distinct.values(), key=lambda each: each.rank)
                    tried += [([*chain, edit], syntax_error_in(edit.source), error) for edit in edits]
            for chain in [chain for chain, error, _ in tried if not error][:MOST_SLIPS_JUDGED]:
                if self._is_kept(part, chain) and self._is_whole:
                    return
            chains = [chain for chain, error, before in tried if error and (error.lineno or 0) > (before.lineno or 0)]
            if self.best:
                return

    def _parts(self) -> Iterator[Part]:
        """Yield each definition that the answer runs, the last first, or for a script each of its cells."""
        program = self.answer.program
        assert program
        statements = [each for each in program.statements if each in self.code.statements]
        own = {id(code): each for each in statements for code in (each.code, vars(each).get("code_with_sites"))}
        steps = [(place, own.get(id(step.code))) for place, step in enumerate(program.steps)]
        runs = groupby(steps, lambda step: step[1] and (step[1].cell if not program.start else id(step[1])))
        for run in reversed([list(run) for is_own, run in runs if is_own]):
            statements = [each for _, each in run if each]
            lines = range(statements[0].lines.start, statements[-1].lines.stop)
            part = Part(statements[0].cell, lines, range(run[0][0], run[-1][0] + 1))
            defining = [each.binds for each in statements if each.kind is not Kind.IMPORT]
            is_lent = all(names and names <= program.lent.keys() for names in defining)
            if not is_lent and len(part.lines) <= MOST_LINES and not syntax_error_in(part.source):
                yield part

    def _edits(self, source: str, promise: Promise) -> list[Edit]:
        program = self.answer.program
        assert program
        known: dict[str, Sequence[str]] = dict.fromkeys(program.defines, ())
        known |= {name: each.parameters for _, each in self.assignment.before(self.task) for name in each.names}
        functions = (each.node for each in program.statements if isinstance(each.node, ast.FunctionDef))
        known |= {node.name: [arg.arg for arg in node.args.args] for node in functions}
        draft = Draft(source, known, clues_in(promise))
        self.bench.spend(COST["line"] * len(draft.nodes))
        # A game's line that breaks is to be repaired. Deleting it would pass, since the judge asks for no wording.
        broken = {each.line for each in self.answer.report.problems if each.kind.endswith("Error")}
        is_raised = any("raise" in each.code for each in self.answer.report.problems)
        return edits_of(draft) if draft.clues or is_raised else sparing(broken, source, edits_of(draft))

    def _tried(self, screen: Screen, part: Part, edit: Edit, before: Promise, is_last_edit: bool) -> Promise | None:
        try:
            is_python = self.bench.revise(part.steps, edit.source, part.cell)
            return screen.promise(before, is_last_edit) if is_python else None
        except NoMarks:  # the edit killed the process that ran it
            self.bench.spend(COST["verdict"] * 10)
            self.bench.reload()
            return None

    def _is_kept(self, part: Part, edits: Sequence[Edit], may_tie: bool = False) -> bool:
        """Put the edited code before the judge, and keep it if it is the best so far."""
        self.bench.spend(COST["verdict"])
        cell = part.cell_with(edits[-1].source)
        cells = tuple(
            cell if statements and statements[0].cell == part.cell else text
            for text, statements in zip(self.code.file.cells, self.code.cells, strict=True)
        )
        edited = Code(self.code.file._replace(cells=cells), self.code.beside)
        answer = best_answer(self.assignment, self.task, [edited], VISIBLE_CASES, self.start)
        report, to_beat = answer.report, (self.best or self.answer.report).points
        before, after = _passed(self.answer.report), _passed(report)
        is_better = before < after and (report.points > to_beat or (may_tie and report.points == to_beat))
        is_harmless = report.passed or _hides_nothing(part.cell, cell, self.answer.report, report)
        if is_better := is_better and is_harmless and self._is_proved(edited, answer, edits):
            changes, difference = _changes(part.source, edits), _difference(part.cell, cell)
            self.best = Mend(
                changes, difference, "\n\n".join(cells), report.points, report.passed, after - before, len(edits)
            )
        if part.steps:  # the sandbox keeps one child at a time
            self.bench.reload()
        return is_better

    def _is_proved(self, edited: Code, answer: Answer, edits: Sequence[Edit]) -> bool:
        """True if the rules that the edited code passes hold on fresh cases too."""
        caller = answer.program and self.task.caller_for(self.start(answer.program._replace(prefer_lent=True)))
        if not caller:
            again = best_answer(self.assignment, self.task, [edited], "mend", self.start)
            return _passed(answer.report) <= _passed(again.report)
        cases, count = self._fresh_cases
        is_a_slip = answer.report.passed and len(edits) == 1 and (edits[0].rank <= LIKELY or edits[0].is_repeated)
        fewest = 0 if not self.answer.program else FEWEST_FOR_A_SLIP if is_a_slip else FEWEST
        return count >= fewest and holds_on(cases, caller)

    @cached_property
    def _fresh_cases(self) -> tuple[list[tuple[CaseSet, Arguments]], int]:
        visible = self.task.caller_for(self.bench)
        return fresh_cases(self.task, visible) if visible else ([], 0)


def _passed(report: Report) -> frozenset[str]:
    return frozenset(result.id for result in report.results if result.state == "passed")


def _hides_nothing(old: str, new: str, before: Report, after: Report) -> bool:
    """Of an edit that mends only some rules. A line that goes may be needed for the others.

    One that comes or moves may only keep the fault from showing, and then another rule is broken in a new way.
    """
    old_indents, new_indents = (list(map(indent_of, cell.split("\n"))) for cell in (old, new))
    if new_indents == old_indents:
        return True
    if len(new_indents) < len(old_indents):
        return False
    told = {each.id: each.finding.message for each in before.failures if each.finding and not each.finding.problem}
    return all(each.finding and each.finding.message == told[each.id] for each in after.failures if each.id in told)


def _changes(source: str, edits: Sequence[Edit]) -> tuple[Change, ...]:
    """Return the edits in the order of making, with their lines as the learner's own code numbers them."""
    original = source.split("\n")
    changes: list[Change] = []
    for edit, before in zip(edits, [source, *(each.source for each in edits)], strict=False):
        blocks = SequenceMatcher(None, original, before.split("\n"), autojunk=False).get_opcodes()
        _, first, stop, start, _ = next((block for block in blocks if block[3] < edit.line <= block[4]), blocks[-1])
        line = max(1, min(first + edit.line - start, max(stop, first + 1), len(original)))
        advice = sentences(edit.advice.about(line), tr("The same slip comes again further down.") * edit.is_repeated)
        if changes and changes[-1].line == line and before.split("\n")[edit.line - 1] != original[line - 1]:
            # It would quote the line as the first edit left it, which the learner has never seen.
            advice = sentences(changes[-1].advice, tr("That line needs a second change too."))
            changes[-1] = changes[-1]._replace(advice=advice)
        else:  # what it says may hold only once the first is made
            lead = tr("Once you have made that change, look here.") if changes else ""
            changes.append(Change(line, original[line - 1].strip(), sentences(lead, advice)))
    return tuple(changes)


def _difference(before: str, after: str) -> tuple[tuple[str, str], ...]:
    """Return the lines that go (-) and come (+), with one on each side."""
    old, new = before.split("\n"), after.split("\n")
    lines: list[tuple[str, str]] = []
    for group in SequenceMatcher(None, old, new, autojunk=False).get_grouped_opcodes(1):
        if lines:
            lines.append((" ", "..."))
        for kind, *ends in group:
            lines += [(" " if kind == "equal" else "-", line) for line in old[ends[0] : ends[1]]]
            lines += [("+", _translated(line, before)) for line in new[ends[2] : ends[3]] if kind != "equal"]
    return tuple(lines)


def _translated(line: str, own_code: str) -> str:
    """The one message that an edit may add is tried in English, and shown in the learner's language."""
    return line if TRY_AGAIN in own_code else line.replace(printing(TRY_AGAIN), printing(tr(TRY_AGAIN)))
