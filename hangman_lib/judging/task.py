"""A task is a model answer, hints and criteria. Each kind of task is a subclass, in `kinds/`."""

import ast
import copy
import inspect
import json
import re
import textwrap
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from random import Random
from typing import Any, ClassVar, Self

from hangman_lib.judging.answer import VISIBLE_CASES, Answer, Setup, Way
from hangman_lib.judging.comparing.caller import Caller
from hangman_lib.judging.comparing.slowness import told_of_speed
from hangman_lib.judging.criteria import Criterion, Function, Test, require_points, results_of
from hangman_lib.judging.named_files import instruction_for, placeholder_for, require_file_names, told_of_files
from hangman_lib.judging.points import shares, weighed
from hangman_lib.judging.stubs import function_text, solution, stub_of
from hangman_lib.judging.tools import first_use, require_tools
from hangman_lib.judging.workshop import MissingLibrary, TaskError, Workshop
from hangman_lib.language import N_, all_of, ntr, one_of, sentences, tr
from hangman_lib.reporting.results import PLACES, Finding, Report
from hangman_lib.running.cases import Subject
from hangman_lib.running.world.libraries.loading import is_installed
from hangman_lib.source.code import Code
from hangman_lib.source.code_file import CodeFile
from hangman_lib.source.needs import Supplies, program_for
from hangman_lib.source.problems import Problem
from hangman_lib.source.program import STAND_INS, Helper, Program
from hangman_lib.source.statements import Kind, Statements, statements_in
from hangman_lib.wording import listed

RUN_THE_CHECK = N_("Run the check. Whenever you change your answer, run the answer cell again first.")
STUCK = N_("Stuck? Remove the `#` below. Each run shows one more hint.")


class Task:
    """A function, judged by criteria that are each handed `examiner(subject, random)`.

    `stand_ins` are those of STAND_INS that it wants. `board` names the board that shows it, if not the explorer.
    """

    private_arguments: ClassVar[Collection[str]] = ()  # of the constructor, which students must not get
    try_out: ClassVar[tuple[str, str] | None] = (N_("Try your function on arguments of your own"), "explore")
    is_a_function: ClassVar = True  # which a check can take from the kernel, whatever made it
    own_libraries: ClassVar = frozenset[str]()  # packages that every task of the kind needs
    is_watched: ClassVar = False  # for what an answer draws
    is_checked = True  # by a student's own check, and not only in grading

    def __init__(
        self,
        model: Function,
        title: str = "",
        hints: Sequence[str] = (),
        *,
        examiner: Callable[[Subject, Random], object] = lambda subject, random: subject,
        next_step: str = "",
        aliases: Sequence[str] = (),
        stand_ins: Collection[str] = (),
        board: str = "",
    ) -> None:
        if (
            not (inspect.isfunction(inspect.unwrap(model)) or (inspect.isclass(model) and not self.is_a_function))
            or model.__name__ == "<lambda>"
        ):
            raise TypeError("the first argument must be the model answer: the name of a function made with `def`")
        if not set(stand_ins) <= set(STAND_INS):
            raise ValueError(f"`stand_ins` must be a list of any of {listed(list(map(repr, STAND_INS)))}")
        self.model, self.name = model, model.__name__
        self.names: tuple[str, ...] = (self.name, *aliases)  # that an answer may have
        self.lent_as = self.names  # to the answers of later tasks
        self.title = title or self.name.replace("_", " ").capitalize()
        self.hints = [hints] if isinstance(hints, str) else [str(hint) for hint in hints]
        self.examiner, self.next_step, self.board, self.stand_ins = examiner, next_step, board, frozenset(stand_ins)
        self.criteria: list[Criterion] = []
        self.steps: dict[str, str] = {}  # how to go about each group of criteria
        self.remarks: Sequence[Callable[[Any], str]] = ()  # each gives advice that costs nothing, or no text
        self.also_lent: Sequence[Function] = ()  # like a model answer, each may use only builtins and earlier tasks
        self.secrets: Sequence[Any] = ()  # for a board to deal
        self.known_advice: set[str] = set()  # each names one misconception, by which a class can be grouped
        self.workshop = Workshop()
        self.earlier: Sequence[Task] = ()  # in its assignment
        self._starter, self._forbidden, self._required = "", list[str](), list[str]()
        self.required_files: tuple[str, ...] = ()  # the first holds the answer
        self.points: Mapping[str, float] = {}  # the course's own, by task or "task.criterion"
        self.key: Mapping[str, Any] | None = None  # what was recorded of the model, where that is withheld
        self.lesson = ""  # the text that sets it, as Markdown
        self.pinned: Mapping[str, Sequence[str]] = {}  # by criterion: the cases, written out, that every seed includes

    # What a kind of task may override, in the order of a task's life.

    def cells(self, earlier: Sequence[str]) -> str:
        """Return, as Jupytext Markdown, what a lesson has in place of the author's cell.

        `earlier` names the functions from other notebooks that an answer may call.
        """
        used = [name for name in earlier if re.search(rf"\b{name}\b", self.model_source) and not self.required_files]
        lines = "".join(f'{name} = hangman_lib.earlier_work("{name}")\n' for name in used)
        instruction = (
            tr("Write your answer in this cell, and run it.")
            if self.own_stub()
            else tr("Replace the last two lines of this cell with your code, and run it.")
        )
        if self.required_files:
            instruction = instruction_for(
                self.required_files, self._empty_answer() if self.is_imported else self._starter
            )
        worth = ntr("It is worth {count} point.", "It is worth {count} points.", self.max_points)
        cells = [(tr("Run this cell, so that you can use what you wrote earlier."), "", lines)] if used else []
        told = "".join(f"- {each}\n" for each in self.told())
        marked = f"**{tr('What is marked')}**\n\n{told}\n" if told else ""
        cells += [(marked + sentences(instruction, worth), f' answer="{self.name}"', "")]
        cells += [(tr(RUN_THE_CHECK), f' check="{self.name}"', "")]
        cells += [(tr(STUCK), f' hint="{self.name}"', "")] if self.hints else []
        if self.try_out:
            lead = sentences(f"{tr(self.try_out[0])}.", tr("After you change it, run this cell again."))
            cells += [(lead, "", f'hangman_lib.{self.try_out[1]}("{self.name}")\n')]
        return "\n".join(f"{text}\n\n```python{role}\n{code}```\n" for text, role, code in cells)

    def told(self) -> list[str]:
        """Return what an answer is held to, beyond the lesson's own words. Each is an item of a list under it."""
        tools = [each.title for each in self.criteria if each.id in ("allowed_tools", "required_tools")]
        files = told_of_files(self.required_files, self.name if self.is_imported else "") if self.required_files else []
        return [*files, *tools, *told_of_speed(self._visible_cases())]

    def _visible_cases(self) -> list[Any]:
        with suppress(TaskError):  # which the proof reports, in the order of the tasks
            if caller := self.caller_for(Subject()):
                return [case for cases in caller.cases.values() for case in cases]
        return []

    def kept_words(self) -> Collection[str]:
        """Return the pieces of the model's own text that an answer has to say too. All the rest is wording."""
        return ()

    def answer_text(self, solved: bool) -> str:
        """Return the stub, or the model answer in its place."""
        if self.required_files:
            return placeholder_for(self.required_files) + (f"\n{solution(self.model_source)}" if solved else "")
        if not solved:
            return self._empty_answer()
        return solution(self.model_source) if self.own_stub() else function_text(self.name, self.model_source, solved)

    def _empty_answer(self) -> str:
        return self.own_stub() or function_text(self.name, self.model_source, solved=False)

    def own_stub(self) -> str:
        """Return what students start from, if that is not the model's heading with nothing under it."""
        return self._starter or (stub_of(self.model_source, {self.name, *self.also_needs}) if self.also_needs else "")

    @cached_property
    def also_needs(self) -> Sequence[str]:
        """The names that an answer has to define beside the task's own."""
        return ()

    @property
    def takes_files(self) -> bool:
        """True if an answer can be a file that Python runs or imports."""
        return bool(self.names)

    def handed_out(self) -> Function | None:
        """Return a function that students get under this task's name, to work with."""
        return None

    @property
    def own_answer_to(self) -> str:
        """The graded task whose model `handed_out` would give away. Students work with their own answer to it."""
        return ""

    def prove(self, twin: Self, seed: str) -> None:
        """Raise TaskError for a fault that judging the model would not show. `twin` is this task, loaded again."""

    def proof_summary(self) -> str:
        """Return what `build` tells the author of how the task is judged."""
        return ""

    def private_functions(self) -> list[Function]:
        """Return the author's functions that students get only empty."""
        return [self.model]

    def recorded_key(self) -> Mapping[str, Any]:
        """Return, as JSON, what a student's check needs in place of those functions."""
        return {}

    def grading_key(self) -> Mapping[str, Any] | None:
        """Return the key that stock nbgrader needs, if students' own is not enough to mark by."""
        return None

    def is_attempted_in(self, code: Code, setup: Setup) -> bool:
        """Say, without running it. An answer with a syntax error counts. A stub or a lent helper does not."""
        return code.has(set(self.names), Kind.DEFINITION, Kind.ASSIGNMENT, Kind.OTHER, Kind.BROKEN)

    def find(self, setup: Setup, codes: Sequence[Code], named: Answer) -> Answer:
        """Return the best answer in `codes`. `named` is the verdict on the function that has the task's name."""
        return named

    def found_subject(self, found: Callable[[], Answer]) -> Subject | None:
        """Return what a board should run, if that may be other than the function of the task's name."""
        return None

    def examiner_for(self, subject: Subject, seed: str, way: Way) -> Any:
        """Return what the criteria are handed."""
        return self.examiner(subject, self.random_for(seed))

    def examine(self, subject: Subject, seed: str) -> Report:
        """Return the verdict on the function that has the task's name."""
        return self.verdict(self.examiner_for(subject, seed, Way()))

    def caller_for(self, subject: Subject, seed: str = VISIBLE_CASES) -> Caller | None:
        """Return a way to compare any call with the model's, for the explorer and the search for mends."""
        return None

    def vetted(self, report: Report, statements: Statements) -> Report:
        """Return `report` after a look at the code itself, which may already use what the next step would offer."""
        offered = re.findall(r"`(?:[^`]*\.)?(\w+)[^`]*`", self.next_step)[:1]
        is_used = any(name in each.reads for each in statements for name in offered)
        report = report._replace(next_step="") if is_used else report
        if use := self._forbidden and first_use(self._forbidden, statements):
            advice = tr(
                "Your code uses `{tool}`, which this task asks you to do without. Until then it earns nothing.",
                tool=use.detail,
            )
            return self._forfeited(report, Finding(advice, problem=use), "allowed_tools")
        if absent := [f"`{tool}`" for tool in self._required if not first_use([tool], statements)]:
            advice = tr(
                "This task asks you to use {tools}. Until your code does, it earns nothing.", tools=all_of(absent)
            )
            return self._forfeited(report, Finding(advice), "required_tools")
        if self._starter and _trees(statements) <= _trees(statements_in(self._starter)):
            return self._forfeited(report, Finding(tr("This is still the code that you were given.")), "")
        return report

    def _forfeited(self, report: Report, finding: Finding, rule: str) -> Report:
        """Return `report` with no points, and with the criterion `rule` failed and first."""
        pairs = list(zip(self.criteria, report.results, strict=True))
        first = [each.result("failed", finding) for each, _ in pairs if each.id == rule]
        rest = [
            was._replace(share=0) if was.state == "failed" else each.result("skipped", finding)
            for each, was in pairs
            if each.id != rule
        ]
        return report._replace(results=(*first, *rest))

    @property
    def judged_points(self) -> float:
        """The points that the judge gives, and not a person."""
        return self.max_points

    # What all kinds share.

    @cached_property
    def model_source(self) -> str:
        """The model's text, with all that it needs but earlier tasks."""
        return self.workshop.source_of(self.model, self.also_needs)

    @cached_property
    def helper(self) -> Helper | None:
        """What later tasks are lent under this one's name."""
        return None if self.key is not None else Helper.of(self.name, self.model_source)

    @property
    def has_mends(self) -> bool:
        """False if edits take too long to try, or if one would give the answer away."""
        return not self.is_watched

    @property
    def is_imported(self) -> bool:
        """True if other code uses an answer by its name, and False if it is a program to run."""
        return bool(self.lent_as)

    @property
    def parameters(self) -> list[str]:
        return list(inspect.signature(self.model).parameters) if self.is_a_function else []

    @property
    def worth(self) -> dict[str, float]:
        """Each criterion's points in this course."""
        return shares(self.name, {criterion.id: criterion.points for criterion in self.criteria}, self.points)

    @property
    def max_points(self) -> float:
        return round(sum(self.worth.values()), PLACES)

    @property
    def dropped(self) -> set[str]:
        """The criteria that the course has given no points. A task with none at all is practice, and keeps them."""
        worth = self.worth
        return {each.id for each in self.criteria if each.points and not worth[each.id] and any(worth.values())}

    def in_course(self, points: Mapping[str, float], key: Mapping[str, Any] | None = None) -> Self:
        task = copy.copy(self)
        task.points, task.key = points, key
        return task

    def add(self, criterion: Criterion) -> None:
        if criterion.id in self.worth:
            raise ValueError(f"two criteria are called `{criterion.id}`. Rename one")
        self.criteria = sorted([*self.criteria, criterion], key=lambda each: each.comes_last)

    def criterion(self, points: float, group: str = "", gate: bool = False) -> Callable[[Test], Test]:
        """Register the decorated function as a criterion."""

        def register(test: Test) -> Test:
            self.add(Criterion.of(test, points, test)._replace(group=group, gate=gate))
            return test

        require_points(points)
        return register

    def step(self, group: str, points: Mapping[Test, float], gate: bool = False, how: str = "") -> None:
        """Register criteria that the checklist shows under one heading. With `gate`, the first is one."""
        self.steps[group] = how
        for position, (test, worth) in enumerate(points.items()):
            self.criterion(worth, group, gate and position == 0)(test)

    def forbid(self, *tools: str) -> None:
        """Forbid functions, methods or modules by name, a construct such as `while`, or an operator such as `**`."""
        self._forbidden += tools
        self._add_tools("allowed_tools", N_("It does not use {tools}."), self._forbidden, one_of)

    def require(self, *tools: str) -> None:
        """Ask for what `forbid` would refuse."""
        self._required += tools
        self._add_tools("required_tools", N_("It uses {tools}."), self._required, all_of)

    def require_files(self, *names: str) -> None:
        """Ask for Python files by name. The first is run, or the answer is imported from it, just as Python would."""
        if not self.takes_files:
            raise ValueError(f"a {type(self).__name__} is answered in its cell, so it cannot ask for files")
        require_file_names([*self.required_files, *names], self.is_imported)
        self.required_files = tuple(dict.fromkeys([*self.required_files, *names]))

    def _add_tools(self, id_: str, title: str, tools: Sequence[str], joined: Callable[[list[str]], str]) -> None:
        require_tools(tools)
        self.criteria = [each for each in self.criteria if each.id != id_]
        title = tr(title, tools=joined([f"`{tool}`" for tool in tools]))
        self.add(Criterion(id_, title, 0, lambda examiner: None, comes_last=True))

    def starter(self, code: str) -> None:
        """Give students this code to finish or debug, in place of the stub. Left as it is, it earns nothing."""
        if not isinstance(code, str):
            raise TypeError("give the code as text, between triple quotation marks")
        self._starter = textwrap.dedent(code).strip("\n").rstrip()

    def program_of(self, source: str, stand_in: Helper | None = None) -> Program:
        """Return the author's own code, ready to run as a learner's would. `stand_in` takes the model's place."""
        lent = {name: each.helper for each in self.earlier for name in each.lent_as if each.helper}
        lent |= {self.name: stand_in} if stand_in else {}
        code = Code(CodeFile("", (source,)))
        return program_for(self.name, code.statements, code, self.supplies(lent))._replace(prefer_lent=bool(stand_in))

    def supplies(self, lent: Mapping[str, Helper]) -> Supplies:
        return Supplies(
            lent, self.workshop.data, self.stand_ins, self.workshop.modules, self.libraries, self.is_watched
        )

    @cached_property
    def libraries(self) -> frozenset[str]:
        """The packages that judging it takes. A student's check takes only those that its key's cases are made with."""
        if self.key is not None:
            return self.own_libraries | {
                each for each in ("numpy", "pandas") if f'{{\\"{each}\\": ' in json.dumps(self.key)
            }
        used = (each.libraries for each in self.earlier if any(name in self.workshop.source for name in each.lent_as))
        return self.own_libraries.union(self.workshop.libraries, *used)

    def require_libraries(self) -> None:
        if missing := [each for each in sorted(self.libraries) if not is_installed(each)]:
            raise MissingLibrary(tr("The task {name} cannot be judged here.", name=self.name), missing)

    def random_for(self, seed: str) -> Random:
        return Random(f"{self.name} {seed}")

    def verdict(self, examiner: object) -> Report:
        with self.workshop.blamed():
            results = tuple(results_of(self.criteria, examiner))
        remarks = tuple(filter(None, (remark(examiner) for remark in self.remarks if results[0].state == "passed")))
        steps = {tr(group): tr(how) for group, how in self.steps.items()}
        return Report(self.name, results, next_step=tr(self.next_step), remarks=remarks, steps=steps)

    def taking_for_granted(self, report: Report) -> Self:
        """Return a task that spends no time on the criteria which `report` has passed."""
        passed, task = {each.id for each in report.results if each.state == "passed"}, copy.copy(self)
        task.criteria = [each._replace(test=lambda _: None) if each.id in passed else each for each in self.criteria]
        return task

    def weighed(self, report: Report) -> Report:
        return weighed(report, self.worth, self.dropped) if self.points else report

    def not_attempted(self, message: str) -> Report:
        notice = Finding(message)
        return Report(self.name, tuple(each.result("skipped", notice) for each in self.criteria), False, notice)

    def unjudged(self, notice: Finding) -> Report:
        first, *rest = self.criteria
        results = (first.result("failed", notice), *(other.result("skipped", notice) for other in rest))
        return Report(self.name, results, notice=notice)

    def no_marks(self, problem: Problem) -> Report:
        return self.unjudged(Finding(tr("`{name}` could not be judged.", name=self.name), problem=problem))


def _trees(statements: Statements) -> set[str]:
    """Return what is left of the statements without their comments and layout."""
    return {ast.dump(each.node) if each.node else each.text for each in statements if each.kind is not Kind.IMPORT}
