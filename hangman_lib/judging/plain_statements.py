"""What the kinds have in common whose answer is plain statements in a cell or a file."""

from collections.abc import Collection, Sequence
from functools import cached_property
from itertools import islice

from hangman_lib.judging.answer import Answer, Setup
from hangman_lib.judging.judge import judge_program
from hangman_lib.judging.stubs import as_a_script, your_code_here
from hangman_lib.judging.task import Task
from hangman_lib.language import tr
from hangman_lib.reporting.results import Report
from hangman_lib.source.answer_cells import Script, marker_for, scripts_for
from hangman_lib.source.code import Code
from hangman_lib.source.program import Program

MOST_SCRIPTS = 12


class StatementsTask(Task):
    """The model is a function whose body is the answer."""

    try_out = None
    is_a_function = False
    tested: Collection[str] = ()  # names that the judge binds, whatever the answer does

    @property
    def takes_files(self) -> bool:
        return not self.tested

    @cached_property
    def model_source(self) -> str:
        return as_a_script(self.name, self.workshop.source_of(self.model))

    def own_stub(self) -> str:
        return f"{marker_for(self.name)}\n{self._starter or your_code_here()}"

    def answer_text(self, solved: bool) -> str:
        if self.required_files:
            return super().answer_text(solved)
        return f"{marker_for(self.name)}\n{super().answer_text(solved)}" if solved else self.own_stub()

    def is_attempted_in(self, code: Code, setup: Setup) -> bool:
        return any(scripts_for(self.name, setup.others(), [code]))

    def find(self, setup: Setup, codes: Sequence[Code], named: Answer) -> Answer:
        """Code that nothing marks as the answer counts if it earns something, or if nothing else is there."""
        scripts = list(islice(scripts_for(self.name, setup.others(), codes), MOST_SCRIPTS))
        modules = {file.name for code in codes for file in code.modules.values()}
        mains = [each for each in scripts if each.code.file.name not in modules]
        alone = mains if len(mains) == 1 and mains[0].code.file.name and not any(mains[0].code.file.labels) else []
        answers = []
        for script in [] if named.report.passed and not any(each.is_sure for each in scripts) else scripts:
            answer = self._answer(script, setup)
            was_just_run = not answer.file
            if script.is_sure or script in alone or answer.report.points or was_just_run:
                answers.append(answer)
            if answer.report.passed:
                break
        if not (answers or named.report.attempted):
            advice = tr("Write your answer in its cell, run that, and then run the check again.")
            return Answer(self.not_attempted(advice))
        return max([*answers, named], key=lambda each: each.report.points)

    def judged(self, program: Program, setup: Setup) -> Report:
        return judge_program(self, program, setup)

    def _answer(self, script: Script, setup: Setup) -> Answer:
        if broken := [each.problem for each in script.statements if each.problem]:
            return Answer(self.no_marks(broken[0]), script.code.file.name, script.text, 1)
        program = script.program(setup.supplies, self.tested)
        return Answer(self.judged(program, setup), script.code.file.name, script.text, 1, program)
