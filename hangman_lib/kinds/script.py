"""Tasks whose answer is a whole small program, which reads its input and prints its answers."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from hangman_lib.judging.answer import Answer
from hangman_lib.judging.comparing.oracle import Run, files_written
from hangman_lib.judging.comparing.trials import FILES, PRINTED
from hangman_lib.judging.criteria import Function, require_parameters
from hangman_lib.judging.plain_statements import StatementsTask
from hangman_lib.judging.stubs import as_a_script
from hangman_lib.kinds.function import FunctionTask
from hangman_lib.running.cases import Subject
from hangman_lib.running.subject import LocalSubject
from hangman_lib.source.program import Helper


class ScriptTask(StatementsTask, FunctionTask):
    """The model uses `input`, `print`, `sys.argv` and `open`. It takes the options of a FunctionTask."""

    try_out = None
    is_a_function = False
    calls_directly = False
    case_forms = 'the lines to type, as in `yield ("20",)`, a Run'

    def __init__(self, model: Function, title: str = "", hints: Sequence[str] = (), **options: Any) -> None:
        super().__init__(model, title, hints, **options)
        require_parameters(model, 0, "A script's model", "no arguments")
        self.lent_as = ()

    @cached_property
    def also_needs(self) -> Sequence[str]:
        return ()

    def found_subject(self, found: Callable[[], Answer]) -> Subject | None:
        return (program := found().program) and LocalSubject(program)

    def _models_aspects(self) -> list[str]:
        writes = any(files_written(case, self.oracle.outcome(self.model, case)) for case in self.visible_cases)
        return [PRINTED, FILES] if writes else [PRINTED]

    def _as_a_case(self, case: Any, generator: Function) -> Any:
        if type(case) is tuple:
            return Run(*case)
        return case if isinstance(case, dict) and case.keys() == Run().keys() else super()._as_a_case(case, generator)

    def _subject_of(self, program: Function) -> Subject:
        return self._running(as_a_script(program.__name__, self.workshop.source_of(program)))

    def _running(self, source: str, stand_in: Helper | None = None) -> Subject:
        return LocalSubject(self.program_of(source)._replace(start=""))
