"""Tasks whose answer is a whole small program, which reads its input and prints its answers."""

import ast
import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property, partial
from typing import Any

from hangman_lib.judging.answer import VISIBLE_CASES, Answer
from hangman_lib.judging.comparing.caller import Caller
from hangman_lib.judging.comparing.oracle import Run
from hangman_lib.judging.criteria import Function, require_parameters
from hangman_lib.judging.plain_statements import StatementsTask
from hangman_lib.judging.scripts.model_answers import ModelAnswers
from hangman_lib.judging.scripts.output import Seen, lines_of, tokens_in
from hangman_lib.judging.scripts.runner import Runner
from hangman_lib.judging.stubs import as_a_script
from hangman_lib.kinds.function import FunctionTask
from hangman_lib.running.cases import Subject
from hangman_lib.running.subject import LocalSubject
from hangman_lib.wording import listed, shortened

MOST_ANSWERS_NAMED = 6


class ScriptTask(StatementsTask, FunctionTask):
    """The model uses `input`, `print`, `sys.argv` and `open`. With `exact`, an answer's case and format count too."""

    try_out = None
    is_a_function = False
    calls_directly = False
    examiner_type = Runner
    case_forms = 'the lines to type, as in `yield ("20",)`, a Run'

    def __init__(
        self, model: Function, title: str = "", hints: Sequence[str] = (), *, exact: bool = False, **options: Any
    ) -> None:
        super().__init__(model, title, hints, **options)
        require_parameters(model, 0, "A script's model", "no arguments")
        self.exact, self.lent_as = exact, ()

    @cached_property
    def also_needs(self) -> Sequence[str]:
        return ()

    def caller_for(self, subject: Subject, seed: str = VISIBLE_CASES) -> Caller:
        runner = super().caller_for(subject, seed)
        assert isinstance(runner, Runner)
        runner.answers_of = partial(self._answers, seed)
        return runner

    def found_subject(self, found: Callable[[], Answer]) -> Subject | None:
        return (program := found().program) and LocalSubject(program)

    def proof_summary(self) -> str:
        """Show what was taken for the answers, so that an author can see at once if that is not what they meant."""
        runs = self._runs(VISIBLE_CASES, self.model)
        answers = (self._answers(VISIBLE_CASES, self.model).of(run) for run in runs)
        named = list(dict.fromkeys(shortened(" ".join(each.pieces), 40) for each in answers if each.pieces))
        found = f" Its answers are taken to be such as {listed([repr(each) for each in named[:MOST_ANSWERS_NAMED]])}."
        return f"{self.name} is proved.{found * bool(named)}{self._errors_expected()}"

    def recorded_key(self) -> Mapping[str, Any]:
        runs = (run for program in self._programs for run in self._runs(VISIBLE_CASES, program))
        shown = {token.value for run in runs for line in lines_of(run.outcome) for token in line.tokens}
        return {**super().recorded_key(), "spelled": sorted(self._spelled & shown)}

    def _as_a_case(self, case: Any, generator: Function) -> Any:
        if type(case) is tuple:
            return Run(*case)
        return case if isinstance(case, dict) and case.keys() == Run().keys() else super()._as_a_case(case, generator)

    def _subject_of(self, program: Function) -> Subject:
        source = as_a_script(program.__name__, self.workshop.source_of(program))
        return LocalSubject(self.program_of(source)._replace(start=""))

    def _runs(self, seed: str, program: Function) -> list[Seen]:
        cases = (case for each in self._cases(seed).values() for case in each if isinstance(case, dict))
        return [Seen.of(case, self.oracle.outcome(program, case)) for case in cases]

    @cached_property
    def _answers(self) -> Callable[[str, Function], ModelAnswers]:
        """Gives what is known of a program's answers on a seed's cases. A whole class gets the same."""
        quotations = re.findall(r'["`“„«»「]([^"`“”«»」]*)["`“”«»」]', self.model.__doc__ or "")
        quoted = {token.value for each in quotations for token in tokens_in(each)}
        return cache(lambda seed, program: ModelAnswers(self._runs(seed, program), self._spelled, quoted, self.exact))

    @cached_property
    def _spelled(self) -> set[str]:
        """The words in the strings of the author's programs."""
        if self.key is not None:
            return set(self.key.get("spelled", ()))
        sources = (*map(self.workshop.source_of, self._programs), *self.modules.values())
        texts = (node.value for each in sources for node in ast.walk(ast.parse(each)) if isinstance(node, ast.Constant))
        return {each.value for text in texts for each in tokens_in(str(text)) if isinstance(each.value, str)}
